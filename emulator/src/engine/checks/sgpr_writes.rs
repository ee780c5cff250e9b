//! On RDNA 4, once the vector ALU has read either SGPR of a pair, what is written to that pair later is not forwarded.
//! It must not be read until `s_wait_alu` has waited for the write (section 5.7 of the manual).
//!
//! LLVM knows two more cures, which count here too: a scalar, buffer or image access waits for all writes, and a read
//! by the scalar ALU waits for those of the vector ALU.

use crate::error::Fault;
use crate::isa::access::{Address, MemoryAccess};
use crate::isa::control::{AluAccesses, Control};
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::register::{Reg, ScalarSet, first_scalar, scalar_set};
use crate::isa::usage::Unit;

const VCC: ScalarSet = 3 << Reg::SGPRS;
const FIRST_OF_EACH_PAIR: ScalarSet = ScalarSet::MAX / 3;
/// M0, exec and the null register are never affected.
const BEFORE_M0: ScalarSet = (1 << 124) - 1;

#[derive(Default)]
pub struct SgprWrites {
    /// The pairs that the vector ALU has read.
    affected: ScalarSet,
    /// Those of their registers with a write that has not been waited for, by the ALU that it comes from.
    by_scalar: ScalarSet,
    by_vector: ScalarSet,
}

impl SgprWrites {
    pub fn issue(&mut self, Instruction { op, usage, .. }: &Instruction) -> Result<(), Fault> {
        match (op, usage.unit) {
            (&Op::Control(Control::WaitForAlu(accesses)), _) => self.wait(accesses),
            (Op::Memory(MemoryAccess { address: Address::Buffer { .. }, .. }), _)
            | (Op::Graphics(_), Unit::VectorMemory)
            | (_, Unit::ScalarMemory) => self.wait(AluAccesses::all()),
            // A callee returns through its link without a wait, as in LLVM's code.
            (Op::Control(Control::Jump { to: Some(_), .. }), _) => {
                check(scalar_set(&usage.reads) & self.by_scalar, "scalar")?
            }
            (_, Unit::Scalar) => {
                let reads = scalar_set(&usage.reads);
                check(reads & self.by_scalar, "scalar")?;
                for group in [VCC, BEFORE_M0 & !VCC].into_iter().filter(|group| reads & group != 0) {
                    self.by_vector &= !group;
                }
                self.by_scalar |= scalar_set(&usage.writes) & self.affected;
                self.by_vector &= !(scalar_set(&usage.writes) & VCC);
            }
            (_, Unit::Vector(_)) => {
                let reads = scalar_set(&usage.reads);
                check(reads & self.by_scalar, "scalar")?;
                check(reads & self.by_vector, "vector")?;
                self.affected |= ((reads | reads >> 1) & FIRST_OF_EACH_PAIR & BEFORE_M0) * 3;
                self.by_vector |= scalar_set(&usage.writes) & self.affected;
                self.by_scalar &= !(scalar_set(&usage.writes) & VCC);
            }
            _ => {}
        }
        Ok(())
    }

    fn wait(&mut self, accesses: AluAccesses) {
        if accesses.contains(AluAccesses::SCALAR_WRITES) {
            self.by_scalar = 0;
        }
        if accesses.contains(AluAccesses::VECTOR_WRITES_OF_VCC) {
            self.by_vector &= !VCC;
        }
        if accesses.contains(AluAccesses::VECTOR_WRITES_OF_SGPRS) {
            self.by_vector &= VCC;
        }
    }
}

fn check(early_reads: ScalarSet, writer: &str) -> Result<(), Fault> {
    let Some(reg) = first_scalar(early_reads) else { return Ok(()) };
    Err(format!("{reg} is read before s_wait_alu has waited for the {writer} ALU's write to it"))
}
