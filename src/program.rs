//! A compiled module.

use crate::pipeline::guarded;
use crate::workers::Workers;
use crate::{Error, ErrorKind, Warning};
use gcnc_emit::{FileType, Threads};
use std::sync::{Arc, Weak};

/// The forms that a program can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text in LLVM's syntax.
    Assembly,
    /// A relocatable ELF object, for a linker.
    Object,
    /// An ELF code object that a runtime loads as it is.
    CodeObject,
}

/// What a kernel needs, with all that it can call, and what it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kernel {
    /// Its symbol.
    pub name: String,
    /// The instructions of the kernel itself.
    pub instructions: u32,
    /// As `.vgpr_count` counts them, which includes the AGPRs.
    pub vgprs: u32,
    /// The accumulation registers.
    pub agprs: u32,
    /// As `.sgpr_count` counts them, which includes VCC and the like.
    pub sgprs: u32,
    /// How many vector values were spilled.
    pub vgpr_spills: u32,
    /// How many scalar values were spilled.
    pub sgpr_spills: u32,
    /// For each work-item.
    pub scratch_bytes: u32,
    /// Whether it may need more scratch than that.
    pub dynamic_stack: bool,
    /// For each work-group, without the dynamic part.
    pub lds_bytes: u32,
    /// How many of its waves fit on a SIMD.
    pub occupancy: u32,
    /// The size of the argument segment.
    pub argument_bytes: u32,
    /// The explicit arguments, then the hidden ones.
    pub arguments: Vec<Argument>,
}

/// One of a kernel's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// Its name, if the IR gives one.
    pub name: Option<String>,
    /// Its `.value_kind` in the code object's metadata, such as `global_buffer`.
    pub kind: &'static str,
    /// In the argument segment.
    pub offset: u32,
    /// In bytes.
    pub size: u32,
}

/// A compiled module, which can be written in any [`Format`].
#[derive(Clone, Debug)]
pub struct Program {
    machine: gcnc_machine::Program,
    kernels: std::sync::OnceLock<Vec<Kernel>>,
    warnings: Vec<Warning>,
    /// The compiler's, which end when it is dropped.
    workers: Weak<Workers>,
}

impl Program {
    pub(crate) fn new(machine: gcnc_machine::Program, warnings: Vec<Warning>, workers: Option<Arc<Workers>>) -> Self {
        let workers = workers.as_ref().map_or_else(Weak::new, Arc::downgrade);
        Self { machine, kernels: std::sync::OnceLock::new(), warnings, workers }
    }

    /// Fails for a code object that would call a function which the module only declares.
    pub fn emit(&self, format: Format) -> Result<Vec<u8>, Error> {
        let file_type = match format {
            Format::Assembly => FileType::Assembly,
            Format::Object => FileType::Object,
            Format::CodeObject => FileType::CodeObject,
        };
        let workers = self.workers.upgrade();
        let write = || match workers.as_deref().and_then(Workers::pool) {
            Some(pool) => pool.install(|| gcnc_emit::write(&self.machine, file_type, Threads::Pool)),
            None => gcnc_emit::write(&self.machine, file_type, Threads::Calling),
        };
        guarded(|| "emission".into(), || write().map_err(|error| Error::new(ErrorKind::Input, error)))
    }

    /// What has been ignored, and may be a mistake.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// In the module's order.
    pub fn kernels(&self) -> &[Kernel] {
        self.kernels
            .get_or_init(|| self.machine.functions.iter().filter_map(|function| self.describe(function)).collect())
    }

    fn describe(&self, function: &gcnc_machine::Definition) -> Option<Kernel> {
        let gcnc_machine::Kernel { descriptor, metadata } = function.kernel.as_ref()?;
        let target = self.machine.target_of(function.symbol);
        let text = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).into_owned();
        let vgprs = descriptor.vgpr_count(target);
        let sgprs = descriptor.sgpr_count(target);
        let arguments = metadata.args.iter().map(|arg| Argument {
            name: arg.name.as_ref().map(text),
            kind: arg.kind.name(),
            offset: arg.offset,
            size: arg.size,
        });
        Some(Kernel {
            name: text(&self.machine.symbols[function.symbol].name),
            instructions: function.code.blocks.values().map(|insts| insts.len() as u32).sum(),
            vgprs,
            agprs: descriptor.agprs,
            sgprs,
            vgpr_spills: metadata.vgpr_spills,
            sgpr_spills: metadata.sgpr_spills,
            scratch_bytes: descriptor.scratch_bytes,
            dynamic_stack: descriptor.dynamic_stack,
            lds_bytes: descriptor.lds_bytes,
            occupancy: target.occupancy(vgprs, sgprs, descriptor.lds_bytes, metadata.max_flat_workgroup_size),
            argument_bytes: descriptor.kernarg_bytes,
            arguments: arguments.collect(),
        })
    }
}
