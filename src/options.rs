//! How to compile.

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
        }
    }
}
