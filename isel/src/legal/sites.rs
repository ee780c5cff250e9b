//! What does not fit in an operation: the registers of a call, of inline assembly and of a shader's arguments.

use gcnc_frontend::ir::Type;
use gcnc_machine::{InlineAsm, Phys, RegFile};

/// Mesa gives every shader a pointer to its own buffers first.
pub const MESA_BUFFERS: Phys = Phys::sgprs(0, 2);

/// The sources of a buffer or image instruction that must be in SGPRs: its descriptor, and its offset or sampler.
pub const SCALAR_SOURCES: [usize; 2] = [1, 2];

pub struct CallSite {
    /// One for each dword of the arguments. The results come back in v0 and on.
    pub registers: Vec<Phys>,
    pub is_jump: bool,
}

/// What a shader's configuration must say about its arguments.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShaderInputs {
    pub sgprs: u8,
    pub vgprs: u8,
    /// A bit for each pixel input that has registers.
    pub allocated: u32,
    /// A bit for each that the hardware is to fill.
    pub enabled: u32,
}

/// A piece of inline assembly. Its operation has an argument for each input. The text numbers the operands with the
/// outputs first, and then the inputs.
#[derive(Default)]
pub struct AsmCall {
    pub asm: InlineAsm,
    pub outputs: Vec<AsmOutput>,
    pub inputs: Vec<AsmInput>,
    pub clobbers: Vec<Phys>,
    /// Exec and the base of flat scratch, where the clobbers list them.
    pub clobbered_state: Vec<Phys>,
}

#[derive(Clone, Copy)]
pub struct AsmOutput {
    pub registers: AsmRegisters,
    /// It is written before all inputs have been read.
    pub is_early: bool,
    pub ty: Type,
}

#[derive(Clone, Copy)]
pub enum AsmInput {
    Registers(AsmRegisters),
    /// In the registers of this output.
    Tied(usize),
}

#[derive(Clone, Copy)]
pub struct AsmRegisters {
    pub file: RegFile,
    pub dwords: u8,
    /// The first register, where the constraint names them.
    pub fixed: Option<u8>,
    /// They are SGPRs so far, and the constraint also allows VGPRs.
    pub may_be_vector: bool,
}

impl AsmCall {
    pub fn registers_of(&self, input: AsmInput) -> AsmRegisters {
        match input {
            AsmInput::Registers(registers) => registers,
            AsmInput::Tied(output) => self.outputs[output].registers,
        }
    }

    pub fn output_dwords(&self) -> usize {
        self.outputs.iter().map(|output| usize::from(output.registers.dwords)).sum()
    }
}

impl AsmRegisters {
    pub fn at(named: Phys) -> Self {
        Self { file: named.file, dwords: named.len, fixed: Some(named.first), may_be_vector: false }
    }

    pub fn named(self) -> Option<Phys> {
        self.fixed.map(|first| Phys { file: self.file, first, len: self.dwords })
    }
}
