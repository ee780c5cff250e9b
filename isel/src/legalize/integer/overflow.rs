//! Arithmetic that reports overflow, or saturates.

use super::{Int, Signed, Signedness, Unsigned, has_pairs_of_shorts};
use crate::legal::{Value, Values};
use crate::legalize::parts::Packed;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntOp, IntPredicate::*};
use gcnc_frontend::ssa::Flags;
use gcnc_machine::{ModFlags, Modifiers, Opcode, Opcode::*};

/// The instructions that saturate when they are told to clamp.
struct Clamping {
    dword: Opcode,
    short: Opcode,
    packed: Opcode,
}

fn clamping(op: IntOp, signedness: Signedness) -> Option<Clamping> {
    Some(match (op, signedness) {
        (IntOp::Add, Unsigned) => Clamping { dword: v_add_u32, short: v_add_u16, packed: v_pk_add_u16 },
        (IntOp::Add, Signed) => Clamping { dword: v_add_i32, short: v_add_i16, packed: v_pk_add_i16 },
        (IntOp::Sub, Unsigned) => Clamping { dword: v_sub_u32, short: v_sub_u16, packed: v_pk_sub_u16 },
        (IntOp::Sub, Signed) => Clamping { dword: v_sub_i32, short: v_sub_i16, packed: v_pk_sub_i16 },
        _ => return None,
    })
}

impl Legalizer<'_> {
    /// Whether `op` on `a` and `b` has wrapped to give `result`.
    fn has_wrapped(&self, op: IntOp, signedness: Signedness, a: &Int, b: &Int, result: &Int) -> Value {
        match (op, signedness) {
            (IntOp::Add, Unsigned) => self.int_cmp(Ult, result, a),
            (IntOp::Sub, Unsigned) => self.int_cmp(Ult, a, b),
            (IntOp::Add, Signed) => self.xor(self.int_cmp(Slt, result, a), self.is_negative(b)),
            (IntOp::Sub, Signed) => self.xor(self.int_cmp(Sgt, result, a), self.is_negative(b)),
            (IntOp::Shl, _) => {
                let shifted_back = self.wrapping(signedness.pick(IntOp::AShr, IntOp::LShr), result, b);
                self.int_cmp(Ne, &shifted_back, a)
            }
            _ => {
                let wide = |int| self.resize(int, 2 * a.bits, signedness);
                let exact = self.wrapping(op, &wide(a), &wide(b));
                self.int_cmp(Ne, &exact, &wide(result))
            }
        }
    }

    /// The wrapped results, and after them whether each has wrapped.
    pub fn with_overflow(&self, op: IntOp, signedness: Signedness, args: &[Source]) -> Result<Values> {
        let bits = self.element_of(args[0]).bits();
        let mut overflows = Values::new();
        let mut parts = self.elementwise(args, |[a, b]| {
            let a = self.int_of(a, bits);
            let b = self.int_of(b, bits);
            let result = self.wrapping(op, &a, &b);
            overflows.push(self.has_wrapped(op, signedness, &a, &b, &result));
            Ok(self.int_parts(result))
        })?;
        parts.extend(overflows);
        Ok(parts)
    }

    pub fn saturating(&self, op: IntOp, signedness: Signedness, args: &[Source]) -> Result<Values> {
        let bits = self.element_of(args[0]).bits();
        let fits = |opcodes: &Clamping| {
            (2..=32).contains(&bits) && self.target.supports(if bits == 16 { opcodes.short } else { opcodes.dword })
        };
        let Some(opcodes) = clamping(op, signedness).filter(fits) else {
            return self.map_ints(args, |[a, b]| self.saturate_by_selects(op, signedness, a, b));
        };
        let mods = Modifiers::flags(ModFlags::CLAMP);
        let clamped = |op, a, b| self.valu_with(op, &[a, b], mods, Flags::empty());
        if has_pairs_of_shorts(self.source[args[0]].ty) {
            let packed = Packed { mods, ..Packed::new(opcodes.packed) };
            return self.pairwise(packed, args, |[a, b]| clamped(opcodes.short, a, b));
        }
        if bits == 16 {
            return self.map(args, |[a, b]| clamped(opcodes.short, a, b));
        }
        // At the top of a dword, a narrower number saturates where the dword does.
        let room = 32 - bits;
        self.map(args, |[a, b]| self.lshr(clamped(opcodes.dword, self.shl(a, room), self.shl(b, room)), room))
    }

    fn saturate_by_selects(&self, op: IntOp, signedness: Signedness, a: &Int, b: &Int) -> Int {
        let result = self.wrapping(op, a, b);
        let has_wrapped = self.has_wrapped(op, signedness, a, b, &result);
        let most = self.int_most(a.bits, signedness);
        let least = self.int_least(a.bits, signedness);
        let goes_down = if signedness == Signed { self.is_negative(a) } else { self.boolean(op == IntOp::Sub) };
        self.int_select(has_wrapped, &self.int_select(goes_down, &least, &most), &result)
    }
}
