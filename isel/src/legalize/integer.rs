//! Integer instructions and intrinsics.

use super::parts::element;
use super::wide::Int;
use super::{Legalizer, Node, Source};
use crate::legal::{Alu, Byte, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntOp, IntPredicate, IntPredicate::*, Intrinsic, Scalar, Type};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{ModFlags, Modifiers, Opcode};
use smallvec::SmallVec;

fn is_packed_16(ty: Type) -> bool {
    matches!(ty, Type::Vector(Scalar::Int(16), 2..))
}

impl Legalizer<'_> {
    /// Applies `each` to the corresponding elements of integer operands.
    fn map_ints(&self, args: &[Source], each: impl Fn(&[Int]) -> Int) -> Result<Values> {
        self.elementwise(args, |elements| {
            let ints =
                elements.iter().zip(args).map(|(parts, &arg)| self.int_of(parts, element(self.source[arg].ty).bits()));
            Ok(self.int_parts(each(&ints.collect::<SmallVec<[Int; 3]>>())))
        })
    }

    pub(super) fn integer(&self, op: IntOp, node: &Node, args: &[Source]) -> Result<Values> {
        let bits = element(node.ty).bits();
        let by_words =
            |op: &dyn Fn(Value, Value) -> Value| self.wordwise(node.ty, args, |words| op(words[0], words[1]));
        let packed = |opcode, order: [usize; 2]| {
            let single = |it: &[Value]| {
                self.int_op(op, &Int::new(it[order[0]], 16), &Int::new(it[order[1]], 16), Flags::empty()).top()
            };
            self.pairwise(opcode, Modifiers::default(), Flags::empty(), &order.map(|index| args[index]), single)
        };
        let is_small_vector = bits == 1 || (bits <= 16 && node.ty.lanes() > 1);
        match op {
            IntOp::And if is_small_vector => by_words(&|a, b| self.and(a, b)),
            IntOp::Or if is_small_vector => by_words(&|a, b| self.or(a, b)),
            IntOp::Xor if is_small_vector => by_words(&|a, b| self.xor(a, b)),
            IntOp::Add if is_packed_16(node.ty) => packed(Opcode::v_pk_add_u16, [0, 1]),
            IntOp::Sub if is_packed_16(node.ty) => packed(Opcode::v_pk_sub_u16, [0, 1]),
            IntOp::Mul if is_packed_16(node.ty) => packed(Opcode::v_pk_mul_lo_u16, [0, 1]),
            IntOp::Shl if is_packed_16(node.ty) => packed(Opcode::v_pk_lshlrev_b16, [1, 0]),
            IntOp::LShr if is_packed_16(node.ty) => packed(Opcode::v_pk_lshrrev_b16, [1, 0]),
            IntOp::AShr if is_packed_16(node.ty) => packed(Opcode::v_pk_ashrrev_i16, [1, 0]),
            _ if node.ty.lanes() == 1 => {
                let (a, b) = (self.int_of(&self.parts(args[0])?, bits), self.int_of(&self.parts(args[1])?, bits));
                Ok(self.int_parts(self.int_op(op, &a, &b, node.flags)))
            }
            _ => self.map_ints(args, |it| self.int_op(op, &it[0], &it[1], node.flags)),
        }
    }

    pub(super) fn integer_compare(&self, predicate: IntPredicate, args: &[Source]) -> Result<Values> {
        let bits = element(self.source[args[0]].ty).bits();
        self.elementwise(args, |it| {
            Ok(Values::from_slice(&[match predicate {
                Eq if bits == 1 => self.not(self.xor(it[0][0], it[1][0])),
                Ne if bits == 1 => self.xor(it[0][0], it[1][0]),
                _ => self.int_cmp(predicate, &self.int_of(it[0], bits), &self.int_of(it[1], bits)),
            }]))
        })
    }

    pub(super) fn min_max_intrinsic(&self, op: Alu, packed: Opcode, ty: Type, args: &[Source]) -> Result<Values> {
        if is_packed_16(ty) {
            let single = |it: &[Value]| self.int_min_max(op, &Int::new(it[0], 16), &Int::new(it[1], 16)).top();
            return self.pairwise(packed, Modifiers::default(), Flags::empty(), args, single);
        }
        self.map_ints(args, |it| self.int_min_max(op, &it[0], &it[1]))
    }

    pub(super) fn bit_intrinsic(&self, intrinsic: Intrinsic, ty: Type, args: &[Source]) -> Result<Values> {
        let bits = element(ty).bits();
        let count = |count| self.resize(&Int::new(count, 32), bits, false);
        let may_be_zero = || self.source.unsigned(args[1]) == Some(0);
        match intrinsic {
            Intrinsic::Abs => self.map_ints(&args[..1], |it| match bits {
                ..=32 => Int::new(self.unary(Alu::Abs, self.extended(&it[0], true).top()), bits),
                _ => self.int_negate_if(self.is_negative(&it[0]), &it[0]),
            }),
            Intrinsic::Ctpop => self.map_ints(args, |it| {
                let words = self.int_dwords(&self.extended(&it[0], false));
                count(words.iter().fold(self.int(0), |sum, &word| self.add(sum, self.unary(Alu::Popcount, word))))
            }),
            Intrinsic::Ctlz => {
                self.map_ints(&args[..1], |it| count(self.count_zeros(Alu::LeadingZeros, &it[0], may_be_zero())))
            }
            Intrinsic::Cttz => {
                self.map_ints(&args[..1], |it| count(self.count_zeros(Alu::TrailingZeros, &it[0], may_be_zero())))
            }
            Intrinsic::Bitreverse => self.map_ints(args, |it| {
                let words: Values =
                    self.int_dwords(&it[0]).iter().rev().map(|&word| self.unary(Alu::Reverse, word)).collect();
                let reversed = self.int_from_dwords(&words, 32 * words.len() as u32);
                self.resize(&self.shift(IntOp::LShr, &reversed, self.int(reversed.bits - bits)), bits, false)
            }),
            Intrinsic::Bswap => self.map_ints(args, |it| {
                let words = self.int_dwords(&it[0]);
                let byte = |index: usize| {
                    (bits as usize / 8)
                        .checked_sub(index + 1)
                        .map_or(Byte::Any, |from| self.byte(words[from / 4], from as u8 % 4))
                };
                let swapped =
                    (0..words.len()).map(|word| self.gather(std::array::from_fn(|index| byte(4 * word + index))));
                self.int_from_dwords(&swapped.collect::<Values>(), bits)
            }),
            Intrinsic::Scmp | Intrinsic::Ucmp => self.map_ints(args, |it| {
                let less = if intrinsic == Intrinsic::Scmp { Slt } else { Ult };
                let above = self.choose(self.int_cmp(less, &it[1], &it[0]), 1, 0);
                self.resize(&Int::new(self.choose(self.int_cmp(less, &it[0], &it[1]), -1, above), 32), bits, true)
            }),
            _ => self.map_ints(args, |it| self.funnel_shift(intrinsic == Intrinsic::Fshl, &it[0], &it[1], &it[2])),
        }
    }

    fn funnel_shift(&self, left: bool, high: &Int, low: &Int, amount: &Int) -> Int {
        let bits = high.bits;
        let amount = match bits.is_power_of_two() {
            true => self.and(self.truncate(amount.limbs[0]), bits - 1),
            false => self
                .resize(
                    &self.int_op(IntOp::URem, amount, &self.int_constant(bits, bits.into()), Flags::empty()),
                    32,
                    false,
                )
                .top(),
        };
        match (bits, self.constant(amount).map(|by| by as u32)) {
            (_, Some(0)) => if left { high } else { low }.clone(),
            (32 | 64, Some(by)) => {
                let by = if left { bits - by } else { by };
                let words: Values = self.int_dwords(low).into_iter().chain(self.int_dwords(high)).collect();
                let shifted = words[by as usize / 32..]
                    .windows(2)
                    .take(bits as usize / 32)
                    .map(|pair| self.funnel(pair[1], pair[0], by % 32));
                self.int_from_dwords(&shifted.collect::<Values>(), bits)
            }
            (32, None) if !left => Int::new(self.funnel(high.top(), low.top(), amount), 32),
            (32, None) if high.top() == low.top() => {
                Int::new(self.funnel(high.top(), low.top(), self.neg(self.low_bits(amount, 5))), 32)
            }
            _ => {
                // In two steps, so that an amount of zero shifts the other half out.
                let (near, far, towards, away) =
                    if left { (high, low, IntOp::Shl, IntOp::LShr) } else { (low, high, IntOp::LShr, IntOp::Shl) };
                let far = self.shift(away, &self.shift(away, far, self.int(1)), self.sub(self.int(bits - 1), amount));
                self.int_op(IntOp::Or, &self.shift(towards, near, amount), &far, Flags::empty())
            }
        }
    }

    /// The wrapped result, and whether it has wrapped.
    fn checked(&self, op: IntOp, signed: bool, a: &Int, b: &Int) -> (Int, Value) {
        let result = self.int_op(op, a, b, Flags::empty());
        let wrapped = match (op, signed) {
            (IntOp::Add, false) => self.int_cmp(Ult, &result, a),
            (IntOp::Sub, false) => self.int_cmp(Ult, a, b),
            (IntOp::Add, true) => self.xor(self.int_cmp(Slt, &result, a), self.is_negative(b)),
            (IntOp::Sub, true) => self.xor(self.int_cmp(Sgt, &result, a), self.is_negative(b)),
            (IntOp::Shl, _) => self.int_cmp(
                Ne,
                &self.int_op(if signed { IntOp::AShr } else { IntOp::LShr }, &result, b, Flags::empty()),
                a,
            ),
            _ => {
                let wide = |int| self.resize(int, 2 * a.bits, signed);
                self.int_cmp(Ne, &self.int_op(op, &wide(a), &wide(b), Flags::empty()), &wide(&result))
            }
        };
        (result, wrapped)
    }

    pub(super) fn with_overflow(&self, op: IntOp, signed: bool, args: &[Source]) -> Result<Values> {
        let (bits, mut flags) = (element(self.source[args[0]].ty).bits(), Values::new());
        let mut results = self.elementwise(args, |it| {
            let (result, wrapped) = self.checked(op, signed, &self.int_of(it[0], bits), &self.int_of(it[1], bits));
            flags.push(wrapped);
            Ok(self.int_parts(result))
        })?;
        results.extend(flags);
        Ok(results)
    }

    pub(super) fn saturating(&self, op: IntOp, signed: bool, ty: Type, args: &[Source]) -> Result<Values> {
        use Opcode::*;
        let (bits, clamp) = (element(ty).bits(), Modifiers::flags(ModFlags::CLAMP));
        let natives = match (op, signed) {
            (IntOp::Add, false) => Some([v_add_u32, v_add_u16, v_pk_add_u16]),
            (IntOp::Add, true) => Some([v_add_i32, v_add_i16, v_pk_add_i16]),
            (IntOp::Sub, false) => Some([v_sub_u32, v_sub_u16, v_pk_sub_u16]),
            (IntOp::Sub, true) => Some([v_sub_i32, v_sub_i16, v_pk_sub_i16]),
            _ => None,
        };
        let native = |op, args: &[Value]| self.valu_with(op, args, clamp, Flags::empty());
        match (natives, bits) {
            (Some([_, half, packed]), 16) if is_packed_16(ty) => {
                self.pairwise(packed, clamp, Flags::empty(), args, |it| native(half, it))
            }
            (Some([_, half, _]), 16) => self.map(args, |it| native(half, it)),
            (Some([full, ..]), 2..=32) => self.map(args, |it| {
                self.lshr(native(full, &[self.shl(it[0], 32 - bits), self.shl(it[1], 32 - bits)]), 32 - bits)
            }),
            _ => self.map_ints(args, |it| {
                let (result, wrapped) = self.checked(op, signed, &it[0], &it[1]);
                let most = self.int_mask(bits, bits - u32::from(signed));
                let least = self.int_op(IntOp::Xor, &most, &self.int_constant(bits, -1), Flags::empty());
                let downwards = if signed { self.is_negative(&it[0]) } else { self.boolean(op == IntOp::Sub) };
                self.int_select(wrapped, &self.int_select(downwards, &least, &most), &result)
            }),
        }
    }
}
