//! The hazards of RDNA 1, in which one unit overtakes another. No count of wait states cures them: each has its own
//! instructions that do. The manual does not list them, and LLVM and Mesa do.

use crate::error::Fault;
use crate::isa::access::{Action, Address, Atomic, MemoryAccess};
use crate::isa::control::{AluAccesses, Control, Counts};
use crate::isa::graphics::Graphics;
use crate::isa::instruction::Instruction;
use crate::isa::op::Op;
use crate::isa::operand::Source;
use crate::isa::register::{ScalarSet, Span, first_scalar, scalar_set};
use crate::isa::usage::{Unit, Usage};

/// The wait states between a float atomic and `s_denorm_mode`.
const AFTER_FLOAT_ATOMIC: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Memory {
    Lds,
    Global,
}

#[derive(Default)]
pub struct Interlocks {
    /// The scalar registers that each kind of access may still have to read.
    read_by_loads: ScalarSet,
    read_by_stores: ScalarSet,
    read_by_lds: ScalarSet,
    read_by_scalar_loads: ScalarSet,
    /// Whether a unit other than the vector ALU may still have to read exec.
    is_exec_being_read: bool,
    /// Where the last access went that was not flat, and whether a branch has come since.
    last_access: Option<Memory>,
    has_branched: bool,
    /// The wait states that `s_denorm_mode` would still need.
    before_mode_change: u8,
    /// The instructions that the last `s_clause` still covers.
    left_in_clause: u8,
}

impl Interlocks {
    pub fn issue(&mut self, instruction: &Instruction) -> Result<(), Fault> {
        let Instruction { op, usage, .. } = instruction;
        self.scalar_write_after_access(op, usage)?;
        self.vector_write_after_scalar_load(op, usage)?;
        self.compare_after_read_of_exec(op, usage)?;
        self.access_after_branch(op, usage)?;
        self.mode_change_after_atomic(op, usage)?;
        self.address_list_in_clause(op)
    }

    fn scalar_write_after_access(&mut self, op: &Op, usage: &Usage) -> Result<(), Fault> {
        let reads = || scalar_set(&usage.reads) | scalar_set(&[Span::EXEC]);
        let finished = match (op, usage.unit) {
            (_, Unit::Vector(_)) => Counts::IDLE,
            (Op::Control(Control::WaitForAlu(accesses)), _) if accesses.contains(AluAccesses::MEMORY_READS) => {
                Counts::IDLE
            }
            (Op::Control(Control::Wait(Counts { vm: Some(0), lgkm: Some(0), exp: Some(0), .. })), _) => Counts::IDLE,
            (&Op::Control(Control::Wait(counts)), _) => counts,
            _ => Counts::default(),
        };
        let sets = [&mut self.read_by_loads, &mut self.read_by_stores, &mut self.read_by_lds];
        for (set, count) in sets.into_iter().zip([finished.vm, finished.stores, finished.lgkm]) {
            if count == Some(0) {
                *set = 0;
            }
        }
        match usage.unit {
            _ if matches!(op, Op::Control(Control::VectorCache(_))) => {}
            Unit::VectorMemory if usage.result().is_empty() => self.read_by_stores |= reads(),
            Unit::VectorMemory => self.read_by_loads |= reads(),
            Unit::Lds => self.read_by_lds |= reads(),
            Unit::Scalar | Unit::ScalarMemory => {
                let pending = self.read_by_loads | self.read_by_stores | self.read_by_lds;
                // LLVM does not look at the write to exec that `s_and_saveexec` and its like make besides their result.
                if let Some(reg) = first_scalar(pending & scalar_set(&[usage.result()])) {
                    return Err(format!("{reg} is overwritten while a memory instruction may still have to read it"));
                }
            }
            Unit::Vector(_) | Unit::Matrix(_) | Unit::Export => {}
        }
        Ok(())
    }

    fn vector_write_after_scalar_load(&mut self, op: &Op, usage: &Usage) -> Result<(), Fault> {
        match (op, usage.unit) {
            (_, Unit::ScalarMemory) => self.read_by_scalar_loads |= scalar_set(&usage.reads),
            (_, Unit::Vector(_)) => {
                if let Some(reg) = first_scalar(self.read_by_scalar_loads & scalar_set(&usage.writes)) {
                    return Err(format!("{reg} is overwritten while a scalar load may still have to read it"));
                }
            }
            (Op::Scalar(_), _)
            | (Op::Control(Control::Wait(Counts { lgkm: Some(0), .. })), _)
            | (Op::Control(Control::Jump { .. } | Control::MoveRelative { .. }), _)
            | (Op::Control(Control::GetField { .. } | Control::SetField { .. }), _) => {
                self.read_by_scalar_loads = 0;
            }
            _ => {}
        }
        Ok(())
    }

    fn compare_after_read_of_exec(&mut self, op: &Op, usage: &Usage) -> Result<(), Fault> {
        let has_exec = |spans: &[Span]| spans.iter().any(|span| span.overlaps(Span::EXEC));
        match (op, usage.unit) {
            (_, Unit::Vector(_)) if self.is_exec_being_read && has_exec(&usage.writes) => {
                return Err("exec is overwritten while another unit may still have to read it".into());
            }
            (_, Unit::Vector(_)) => {
                self.is_exec_being_read &= usage.scalar_results().iter().all(|span| span.is_empty())
            }
            (Op::Control(Control::WaitForAlu(accesses)), _) => {
                self.is_exec_being_read &= !accesses.contains(AluAccesses::SCALAR_WRITES);
            }
            (Op::Control(Control::Branch { on: Source::ExecIsZero, .. }), _) => self.is_exec_being_read = true,
            (_, Unit::Scalar | Unit::ScalarMemory) => self.is_exec_being_read |= has_exec(&usage.reads),
            _ => self.is_exec_being_read = true,
        }
        Ok(())
    }

    fn access_after_branch(&mut self, op: &Op, usage: &Usage) -> Result<(), Fault> {
        let access = match (op, usage.unit) {
            (Op::Control(Control::Branch { .. }), _) => {
                self.has_branched = true;
                return Ok(());
            }
            // LLVM does not follow this hazard into or out of a function.
            (Op::Control(Control::Wait(Counts { stores: Some(0), .. }) | Control::Jump { to: Some(_), .. }), _) => None,
            (Op::Memory(MemoryAccess { address: Address::Flat { .. }, .. }), _) => return Ok(()),
            (_, Unit::Lds) => Some(Memory::Lds),
            (_, Unit::VectorMemory) => Some(Memory::Global),
            _ => return Ok(()),
        };
        if self.has_branched && access.zip(self.last_access).is_some_and(|(now, before)| now != before) {
            return Err(
                "accesses to LDS and to memory have a branch between them, and no s_waitcnt_vscnt null, 0".into()
            );
        }
        self.last_access = access;
        self.has_branched = false;
        Ok(())
    }

    fn mode_change_after_atomic(&mut self, op: &Op, usage: &Usage) -> Result<(), Fault> {
        use Atomic::{FloatCompareSwap, FloatMax, FloatMin};
        self.before_mode_change = match (op, usage.unit) {
            (Op::Control(Control::SetField { field, .. }), _)
                if self.before_mode_change > 0 && field.is_denormal_mode() =>
            {
                return Err(format!(
                    "the denormal mode changes within {AFTER_FLOAT_ATOMIC} wait states of a float atomic"
                ));
            }
            (
                Op::Memory(MemoryAccess {
                    action: Action::Atomic { op: FloatMin | FloatMax | FloatCompareSwap, .. },
                    ..
                }),
                Unit::VectorMemory,
            ) => AFTER_FLOAT_ATOMIC,
            (_, Unit::Vector(_)) | (Op::Control(Control::Wait(_)), _) => 0,
            (&Op::Control(Control::Nop(count)), _) => self.before_mode_change.saturating_sub(count),
            _ => self.before_mode_change.saturating_sub(1),
        };
        Ok(())
    }

    fn address_list_in_clause(&mut self, op: &Op) -> Result<(), Fault> {
        if let Op::Graphics(graphics) = op
            && matches!(&**graphics, Graphics::Image(image) if image.addresses.len() > 1)
            && self.left_in_clause > 0
        {
            return Err("an image instruction in a clause cannot list its address registers".into());
        }
        self.left_in_clause = match *op {
            Op::Control(Control::Clause(length)) => length,
            _ => self.left_in_clause.saturating_sub(1),
        };
        Ok(())
    }
}
