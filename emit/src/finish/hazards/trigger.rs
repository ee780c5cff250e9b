//! What an instruction has done that a later one may have to wait for.

use gcnc_machine::{Opcode, Phys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A VALU instruction wrote VGPRs or AGPRs.
    ValuResult,
    /// The same, but SDWA or `op_sel` moved the result to another part of the register.
    PartialResult,
    /// A VALU result that is not forwarded to memory instructions, as a matrix-unit instruction came right after it.
    ShadowedResult,
    /// A VALU instruction wrote SGPRs, VCC or exec.
    ValuScalarResult,
    ScalarWriteOfM0,
    /// An SALU instruction wrote other SGPRs.
    SaluResult,
    SetReg {
        register: u8,
        skips_vector_code: bool,
    },
    /// A store of more than two dwords has yet to read these registers.
    WideStoreData,
    MatrixResult {
        passes: u8,
    },
    /// A matrix instruction has yet to read all of its addend.
    MatrixAddend,
    /// A matrix instruction holds the f64 multiplier.
    DoubleMatrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub cause: Cause,
    pub op: Opcode,
    pub regs: Phys,
    /// The wait states since its instruction.
    pub age: u8,
    /// The age at which it matters to no instruction.
    pub reach: u8,
}

impl Trigger {
    /// The last instruction before a call or return may have written any VGPR but the last, which passes no value.
    pub const AFTER_JUMP: Self =
        Self { cause: Cause::ValuResult, op: Opcode::v_mov_b32, regs: Phys::vgprs(0, 255), age: 1, reach: 2 };

    pub fn is_vector_result(&self) -> bool {
        matches!(self.cause, Cause::ValuResult | Cause::PartialResult)
    }
}
