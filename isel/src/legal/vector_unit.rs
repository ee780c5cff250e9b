//! Builds machine instructions, taking changes of sign into their source modifiers.

use super::{Alu, Builder, Nature, Op, Ty, Values};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{Modifiers, Opcode, OperandType};

/// The type of an opcode's first result.
fn result_type(op: Opcode) -> Ty {
    match op.info().defs().first() {
        Some(kind) if kind.ty == OperandType::LaneMask => Ty::Bool,
        kind => Ty::Dwords(kind.map_or(0, |kind| kind.dwords)),
    }
}

impl Builder {
    pub fn machine(&self, op: Opcode, mods: Modifiers, nature: Nature, args: &[Value]) -> Value {
        self.emit(Op::Machine(op, mods, nature), result_type(op), args)
    }

    /// A pure vector instruction.
    pub fn valu(&self, op: Opcode, args: &[Value]) -> Value {
        self.valu_with(op, args, Modifiers::default(), Flags::empty())
    }

    pub fn valu_with(&self, op: Opcode, args: &[Value], mods: Modifiers, flags: Flags) -> Value {
        let (args, mods) = self.take_signs(op, args, mods);
        self.emit_with(Op::Machine(op, mods, Nature::Pure), result_type(op), &args, flags)
    }

    /// A vector instruction that stays where it is, because the float mode is not the usual one there.
    pub fn valu_in_place(&self, op: Opcode, args: &[Value]) -> Value {
        let (args, mods) = self.take_signs(op, args, Modifiers::default());
        self.machine(op, mods, Nature::Ordered, &args)
    }

    /// The second result of an instruction.
    pub fn flag(&self, inst: Value) -> Value {
        self.emit(Op::Flag, Ty::Bool, &[inst])
    }

    fn take_signs(&self, op: Opcode, args: &[Value], mut mods: Modifiers) -> (Values, Modifiers) {
        let (info, mut args) = (op.info(), Values::from_slice(args));
        for (index, arg) in args.iter_mut().enumerate().filter(|&(index, _)| info.takes_source_modifiers(index)) {
            let (sign, bit) = match info.uses()[index].ty {
                OperandType::F16 => (0x8000, 1 << index),
                OperandType::F32 | OperandType::F64 => (0x8000_0000, 1 << index),
                _ => continue,
            };
            let width = u64::ilog2(sign) + 1;
            let is_double = self.ty(*arg) == Ty::B64;
            if is_double && self.op(*arg) != Op::Compose {
                continue;
            }
            let mut word = if is_double { self.high(*arg) } else { self.low_bits(*arg, width) };
            let matches = |word, op, bits: u64| {
                self.with_constant(word, op).filter(|it| it.1 & (2 * sign - 1) == bits).map(|it| it.0)
            };
            if let Some(inner) = matches(word, Alu::Xor, sign) {
                (word, mods.neg) = (inner, mods.neg ^ bit);
            }
            if let Some(inner) = matches(word, Alu::And, sign - 1).filter(|_| info.defs().len() == 1) {
                (word, mods.abs) = (inner, mods.abs | bit);
            }
            *arg = if is_double { self.pair(self.low(*arg), word) } else { word };
        }
        (args, mods)
    }
}
