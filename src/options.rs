//! How to compile.

use crate::Library;
use std::path::PathBuf;

/// When a multiplication and an addition may become one operation, which rounds once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contraction {
    /// Wherever they meet.
    Fast,
    /// Where the IR allows it, with `contract` or `llvm.fmuladd`.
    #[default]
    On,
    /// Never.
    Off,
}

/// Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether to run the passes that are optional. They are on by default.
    pub optimize: bool,
    /// When multiplications and additions may be fused.
    pub contraction: Contraction,
    /// A cap on each function's VGPRs, as `.vgpr_count` counts them.
    pub max_vgprs: Option<u32>,
    /// A cap on each function's SGPRs, as `.sgpr_count` counts them.
    pub max_sgprs: Option<u32>,
    /// How many functions are compiled at once. With 1, the default, no thread is started. The output is the same
    /// for every number.
    pub threads: usize,
    /// Whether to run every verifier after every pass.
    pub verify: bool,
    /// The version of the code object, 4, 5 or 6, for a module that states none. Otherwise that is 6.
    pub code_object_version: Option<u8>,
    /// The keys and values of attributes, such as `denormal-fp-math-f32` and `preserve-sign`, that each function has
    /// unless it states another value. Modules from the [`builder`](crate::builder) do not get them.
    pub default_attributes: Vec<(String, String)>,
    /// Whether each function has a section of its own in assembly and objects, so that a linker can drop it.
    pub function_sections: bool,
    /// The same for each variable.
    pub data_sections: bool,
    /// Whether the IR has met no optimiser yet, so that gcnc's runs first. It does not without [`optimize`](Self::optimize).
    pub optimize_ir: bool,
    /// Whether, of the functions, only kernels and shaders stay visible.
    pub internalize: bool,
    /// Where to find what the inputs use and do not define. The first library that defines a name gives it, as internal.
    pub libraries: Vec<Library>,
    /// A folder with ROCm's device libraries, which are searched after the others.
    pub device_libs: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            optimize: true,
            contraction: Contraction::On,
            max_vgprs: None,
            max_sgprs: None,
            threads: 1,
            verify: false,
            code_object_version: None,
            default_attributes: Vec::new(),
            function_sections: false,
            data_sections: false,
            optimize_ir: false,
            internalize: false,
            libraries: Vec::new(),
            device_libs: None,
        }
    }
}
