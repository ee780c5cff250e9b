//! Builds machine instructions, taking changes of sign into their source modifiers.

use super::{Alu, Builder, Nature, Op, Ty, Value, Values, low_mask};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{Modifiers, Opcode, OperandType};

/// The type of an opcode's first result.
fn result_type(op: Opcode) -> Ty {
    match op.info().defs().first() {
        Some(kind) if kind.ty == OperandType::LaneMask => Ty::Bool,
        Some(kind) => Ty::Dwords(kind.dwords),
        None => Ty::VOID,
    }
}

impl Builder {
    pub fn machine(&self, op: Opcode, mods: Modifiers, nature: Nature, args: &[Value]) -> Value {
        self.emit(Op::Machine(op, mods, nature), result_type(op), args)
    }

    /// An instruction without modifiers that must run, and keeps its place.
    pub fn in_order(&self, op: Opcode, args: &[Value]) -> Value {
        self.machine(op, Modifiers::default(), Nature::Ordered, args)
    }

    /// A pure operation, named by its vector opcode.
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

    /// Replaces each flipped or cleared sign among the operands by a modifier.
    fn take_signs(&self, op: Opcode, args: &[Value], mut mods: Modifiers) -> (Values, Modifiers) {
        let info = op.info();
        // An instruction with a second result has no room for `abs`.
        let takes_abs = info.defs().len() == 1;
        let mut args = Values::from_slice(args);
        for (index, arg) in args.iter_mut().enumerate().filter(|&(index, _)| info.takes_source_modifiers(index)) {
            // The bits of the dword that has the sign.
            let width = match info.uses()[index].ty {
                OperandType::F16 => 16,
                OperandType::F32 | OperandType::F64 => 32,
                _ => continue,
            };
            let is_double = self.ty(*arg) == Ty::B64;
            if is_double && self.op(*arg) != Op::Compose {
                continue;
            }
            let mut word = if is_double { self.high(*arg) } else { self.low_bits(*arg, width) };
            let sign = 1 << (width - 1);
            if let Some(inner) = self.without_mask(word, Alu::Xor, sign, width) {
                word = inner;
                mods.neg ^= 1 << index;
            }
            if takes_abs && let Some(inner) = self.without_mask(word, Alu::And, sign - 1, width) {
                word = inner;
                mods.abs |= 1 << index;
            }
            *arg = if is_double { self.pair(self.low(*arg), word) } else { word };
        }
        (args, mods)
    }

    /// The other operand of `word`, if it is `op` with a constant whose low `width` bits are `mask`.
    fn without_mask(&self, word: Value, op: Alu, mask: u64, width: u32) -> Option<Value> {
        let (inner, bits) = self.with_constant(word, op)?;
        (bits & low_mask(width) == mask).then_some(inner)
    }
}
