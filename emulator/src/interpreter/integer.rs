//! Integer operations of up to 128 bits.

use std::cmp::Ordering;

use gcnc_frontend::ir::{IntOp, IntPredicate, Intrinsic};
use gcnc_frontend::ssa::Flags;

use super::bits::{mask, signed};
use super::cell::{Cell, Results};

/// An integer type, by its bits.
#[derive(Clone, Copy)]
pub struct Width(pub u32);

impl Width {
    pub fn wrap(self, value: u128) -> Cell {
        Cell::new(value & mask(self.0))
    }

    pub fn signed(self, value: u128) -> i128 {
        signed(value, self.0)
    }

    /// The largest signed value.
    pub fn most(self) -> i128 {
        mask(self.0 - 1) as i128
    }

    fn overflows_unsigned(self, op: IntOp, a: u128, b: u128) -> bool {
        let exact = match op {
            IntOp::Add => a.checked_add(b),
            IntOp::Sub => a.checked_sub(b),
            IntOp::Mul => a.checked_mul(b),
            _ => a.checked_mul(1 << (b % 128)),
        };
        exact.is_none_or(|exact| exact > mask(self.0))
    }

    fn overflows_signed(self, op: IntOp, a: u128, b: u128) -> bool {
        let x = self.signed(a);
        let y = self.signed(b);
        let exact = match op {
            IntOp::Add => x.checked_add(y),
            IntOp::Sub => x.checked_sub(y),
            IntOp::Mul => x.checked_mul(y),
            _ => Some(x << (b % 128)).filter(|shifted| shifted >> (b % 128) == x),
        };
        exact.is_none_or(|exact| exact > self.most() || exact < !self.most())
    }

    /// Whether a division has undefined behaviour.
    pub fn traps(self, op: IntOp, a: u128, b: u128) -> bool {
        match op {
            IntOp::UDiv | IntOp::URem => b == 0,
            IntOp::SDiv | IntOp::SRem => b == 0 || (self.signed(a) == !self.most() && self.signed(b) == -1),
            _ => false,
        }
    }

    pub fn binary(self, op: IntOp, flags: Flags, a: u128, b: u128) -> Cell {
        use IntOp::*;
        if self.traps(op, a, b) {
            return Cell::OPEN;
        }
        let x = self.signed(a);
        let y = self.signed(b);
        let shift = || (b % u128::from(self.0)) as u32;
        let result = match op {
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mul => a.wrapping_mul(b),
            UDiv => a / b,
            SDiv => (x / y) as u128,
            URem => a % b,
            SRem => (x % y) as u128,
            Shl => a << shift(),
            LShr => a >> shift(),
            AShr => (x >> shift()) as u128,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
        };
        let poison = match op {
            Shl | LShr | AShr if b >= self.0.into() => true,
            Add | Sub | Mul | Shl => {
                (flags.contains(Flags::NUW) && self.overflows_unsigned(op, a, b))
                    || (flags.contains(Flags::NSW) && self.overflows_signed(op, a, b))
            }
            UDiv => flags.contains(Flags::EXACT) && !a.is_multiple_of(b),
            SDiv => flags.contains(Flags::EXACT) && x % y != 0,
            LShr | AShr => flags.contains(Flags::EXACT) && a & mask(shift()) != 0,
            Or => flags.contains(Flags::DISJOINT) && a & b != 0,
            URem | SRem | And | Xor => false,
        };
        self.wrap(result).open_if(poison)
    }

    /// The address `index` steps of `stride` bytes from `base`. It is poison where it wraps against its flags.
    pub fn advance(self, base: u128, index: i128, stride: u64, flags: Flags) -> Cell {
        let is_signed = flags.intersects(Flags::IN_BOUNDS | Flags::NSW);
        let wrapping = flags & Flags::NUW | if is_signed { Flags::NSW } else { Flags::empty() };
        let offset = self.binary(IntOp::Mul, wrapping, self.wrap(index as u128).bits, self.wrap(stride.into()).bits);
        let signed_sum = base.checked_add_signed(self.signed(offset.bits));
        let wraps = is_signed && signed_sum.is_none_or(|sum| sum > mask(self.0));
        self.binary(IntOp::Add, flags & Flags::NUW, base, offset.bits).open_if(wraps || !offset.exact)
    }

    pub fn compare(self, predicate: IntPredicate, a: u128, b: u128) -> bool {
        holds(predicate, if predicate.is_signed() { self.signed(a).cmp(&self.signed(b)) } else { a.cmp(&b) })
    }

    /// `None` unless the intrinsic is one on integers. `self` is the type of the first argument.
    pub fn intrinsic(self, intrinsic: Intrinsic, [a, b, c]: [u128; 3], result: Width) -> Option<Results> {
        use Intrinsic::*;
        let bits = self.0;
        let x = self.signed(a);
        let y = self.signed(b);
        let plain = |op| self.binary(op, Flags::empty(), a, b);
        let checked_unsigned = |op| Some(Results::two(plain(op), Cell::new(self.overflows_unsigned(op, a, b))));
        let checked_signed = |op| Some(Results::two(plain(op), Cell::new(self.overflows_signed(op, a, b))));
        let clamp_unsigned = |op, limit| if self.overflows_unsigned(op, a, b) { limit } else { plain(op).bits };
        let signed_limit = if x < 0 { !self.most() } else { self.most() } as u128;
        let clamp_signed = |op| if self.overflows_signed(op, a, b) { signed_limit } else { plain(op).bits };
        let turn = || (c % u128::from(bits)) as u32;
        let value = match intrinsic {
            Abs => x.unsigned_abs(),
            Smax => x.max(y) as u128,
            Smin => x.min(y) as u128,
            Umax => a.max(b),
            Umin => a.min(b),
            Scmp => x.cmp(&y) as i128 as u128,
            Ucmp => a.cmp(&b) as i128 as u128,
            Bitreverse => a.reverse_bits() >> (128 - bits),
            Bswap => a.swap_bytes() >> (128 - bits),
            Ctpop => a.count_ones().into(),
            Ctlz => (a.leading_zeros() - (128 - bits)).into(),
            Cttz => a.trailing_zeros().min(bits).into(),
            Fshl => a << turn() | b.unbounded_shr(bits - turn()),
            Fshr => a.unbounded_shl(bits - turn()) | b >> turn(),
            SaddSat => clamp_signed(IntOp::Add),
            SsubSat => clamp_signed(IntOp::Sub),
            SshlSat => clamp_signed(IntOp::Shl),
            UaddSat => clamp_unsigned(IntOp::Add, u128::MAX),
            UsubSat => clamp_unsigned(IntOp::Sub, 0),
            UshlSat => clamp_unsigned(IntOp::Shl, u128::MAX),
            SaddWithOverflow => return checked_signed(IntOp::Add),
            SsubWithOverflow => return checked_signed(IntOp::Sub),
            SmulWithOverflow => return checked_signed(IntOp::Mul),
            UaddWithOverflow => return checked_unsigned(IntOp::Add),
            UsubWithOverflow => return checked_unsigned(IntOp::Sub),
            UmulWithOverflow => return checked_unsigned(IntOp::Mul),
            _ => return None,
        };
        let poison = match intrinsic {
            Abs => b == 1 && x == !self.most(),
            Ctlz | Cttz => b == 1 && a == 0,
            SshlSat | UshlSat => b >= bits.into(),
            _ => false,
        };
        Some(result.wrap(value).open_if(poison).into())
    }
}

pub fn holds(predicate: IntPredicate, order: Ordering) -> bool {
    use IntPredicate::*;
    match predicate {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
    }
}
