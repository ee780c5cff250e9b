//! What is known of a value's bits. It rests on no flag, so it holds of poison too.

use super::{Alu, MemTraits, Op, PERM_ZERO, Reach, Ty};
use gcnc_machine::{ModFlags, Opcode, STACK_ALIGN};

/// The bits of each factor that the fast multiplications read.
pub const FAST_FACTOR_BITS: u32 = 24;
/// No work-item has as much as 2 to this power of scratch.
const SCRATCH_ADDRESS_BITS: u32 = 20;
/// No processor has as much as 2 to this power of LDS.
const LDS_ADDRESS_BITS: u32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// The bits that may be set, which also bounds the value from above.
    pub ones: u64,
    /// How many low bits hold the value as a signed number.
    pub signed_width: u8,
}

impl Default for Known {
    fn default() -> Self {
        Self { ones: u64::MAX, signed_width: 64 }
    }
}

/// The lowest `count` bits.
pub fn low_mask(count: u32) -> u64 {
    u64::MAX.checked_shr(64u32.saturating_sub(count)).unwrap_or(0)
}

impl Known {
    /// How many low bits hold the value as an unsigned number.
    pub fn width(self) -> u32 {
        64 - self.ones.leading_zeros()
    }

    pub fn is_low_half_zero(self) -> bool {
        self.ones as u32 == 0
    }

    pub fn up_to(most: u64) -> Self {
        Self::bits(low_mask(64 - most.leading_zeros()))
    }

    pub fn bits(ones: u64) -> Self {
        Self { ones, signed_width: 64 }
    }

    fn signed(ones: u64, width: u32) -> Self {
        Self { ones, signed_width: width.clamp(1, 64) as u8 }
    }

    /// Of a constant.
    pub fn exactly(bits: u64, ty: Ty) -> Self {
        let value = ty.signed(bits);
        let magnitude = value ^ value >> 63;
        Self::signed(bits, 65 - magnitude.leading_zeros()).within(ty)
    }

    /// Uses each field to tighten the other, for a value of this type.
    pub fn within(self, ty: Ty) -> Self {
        let ones = self.ones & ty.mask();
        let with_sign = Self::bits(ones).width() + 1;
        Self { ones, signed_width: self.signed_width.min(with_sign.min(ty.bits()) as u8) }
    }

    /// Of a value that is one or the other.
    pub fn either(self, other: Self) -> Self {
        Self { ones: self.ones | other.ones, signed_width: self.signed_width.max(other.signed_width) }
    }

    /// Of a value of which both hold.
    pub fn and(self, other: Self) -> Self {
        Self { ones: self.ones & other.ones, signed_width: self.signed_width.min(other.signed_width) }
    }

    /// Of an instruction. `arg` says what is known of each argument, and `constant` what it is, if it is constant.
    pub fn of(op: Op, ty: Ty, arg: impl Fn(usize) -> Self, constant: impl Fn(usize) -> Option<u64>) -> Self {
        let known = match op {
            Op::Compose if ty == Ty::B64 => Self::bits(arg(0).ones | arg(1).ones << 32),
            Op::Alu(Alu::Popcount) => Self::up_to(32),
            // From -1 to 31.
            Op::Alu(Alu::LeadingZeros | Alu::TrailingZeros) => Self::signed(!0, 6),
            Op::Alu(Alu::Abs) => Self::bits(low_mask(arg(0).signed_width.into())),
            Op::Alu(Alu::Reverse) => Self::bits((arg(0).ones as u32).reverse_bits().into()),
            Op::Alu(op @ (Alu::Shl | Alu::LShr | Alu::AShr)) => match constant(1) {
                Some(by) => arg(0).shifted_by(op, by as u32 % ty.bits(), ty),
                None => arg(0).shifted(op, arg(1)),
            },
            // The offset and width of a field, and a selector, are constants: their bits that may be set are set.
            Op::Alu(Alu::BfeU) => Self::bits(arg(0).ones >> arg(1).ones & low_mask(arg(2).ones as u32)),
            Op::Alu(Alu::BfeS) => Self::signed(!0, arg(2).ones as u32),
            Op::Alu(Alu::Perm) => Self::permuted(arg(0), arg(1), arg(2).ones as u32),
            Op::Alu(op) => Self::of_binary(op, ty, arg(0), arg(1)),
            Op::Select => arg(1).either(arg(2)),
            Op::PreferScalar | Op::Freeze => arg(0),
            Op::Load(mem) if mem.bytes < 4 && mem.traits.contains(MemTraits::SIGNED) => {
                Self::signed(!0, 8 * u32::from(mem.bytes))
            }
            Op::Load(mem) if mem.bytes < 4 => Self::bits(low_mask(8 * u32::from(mem.bytes))),
            Op::Symbol(_, Reach::Lds(align)) => Self::bits(low_mask(LDS_ADDRESS_BITS) & !(align.bytes() - 1)),
            Op::FrameAddress(_) => Self::bits(low_mask(SCRATCH_ADDRESS_BITS) & !u64::from(STACK_ALIGN - 1)),
            Op::Machine(_, mods, _) if mods.has(ModFlags::TFE) => Self::default(),
            Op::Machine(Opcode::buffer_load_ubyte, ..) => Self::bits(0xff),
            Op::Machine(Opcode::buffer_load_ushort, ..) => Self::bits(0xffff),
            Op::Machine(Opcode::v_mbcnt_lo_u32_b32 | Opcode::v_mbcnt_hi_u32_b32, ..) => Self::up_to(arg(1).ones + 32),
            Op::Machine(Opcode::v_readfirstlane_b32, ..) => arg(0),
            _ => Self::default(),
        };
        known.within(ty)
    }

    fn of_binary(op: Alu, ty: Ty, a: Self, b: Self) -> Self {
        let either = a.either(b);
        // A sum keeps the low zeros that both terms have, and may grow by a bit.
        let sum_bits = !low_mask(either.ones.trailing_zeros());
        let sum_width = u32::from(either.signed_width) + 1;
        match op {
            Alu::Add => Self::signed(Self::up_to(a.ones.saturating_add(b.ones)).ones & sum_bits, sum_width),
            Alu::Sub => Self::signed(sum_bits, sum_width),
            Alu::Mul | Alu::MulWideU | Alu::MulWideS => Self::of_product(op, a, b),
            Alu::MulHiU => Self::up_to((a.ones * b.ones) >> 32),
            Alu::And => Self { ones: a.ones & b.ones, ..either },
            Alu::SMax if a.width().min(b.width()) < ty.bits() => Self { ones: either.ones & ty.mask() >> 1, ..either },
            Alu::Or | Alu::Xor | Alu::SMin | Alu::SMax | Alu::UMax => either,
            Alu::UMin => Self { ones: either.ones & Self::up_to(a.ones.min(b.ones)).ones, ..either },
            _ => Self::default(),
        }
    }

    fn of_product(op: Alu, a: Self, b: Self) -> Self {
        let may_be_negative = op == Alu::MulWideS && a.either(b).width() > 31;
        let most = if may_be_negative { u64::MAX } else { a.ones.saturating_mul(b.ones) };
        let low_zeros = a.ones.trailing_zeros() + b.ones.trailing_zeros();
        let signed_width = if op == Alu::MulWideU { 64 } else { u32::from(a.signed_width + b.signed_width) };
        Self::signed(Self::up_to(most).ones & !low_mask(low_zeros), signed_width)
    }

    fn shifted_by(self, op: Alu, by: u32, ty: Ty) -> Self {
        let signed_width = u32::from(self.signed_width);
        match op {
            Alu::Shl => Self::signed(self.ones << by, signed_width + by),
            Alu::LShr => Self::bits(self.ones >> by),
            _ => Self::signed(self.ones >> by | !(ty.mask() >> by), signed_width.saturating_sub(by)),
        }
    }

    /// By an amount that is not constant.
    fn shifted(self, op: Alu, amount: Self) -> Self {
        match op {
            Alu::Shl => {
                let widest = self.width() + amount.ones.min(64) as u32;
                Self::bits(low_mask(widest) & !low_mask(self.ones.trailing_zeros()))
            }
            Alu::LShr => Self::up_to(self.ones),
            _ => Self::signed(!0, self.signed_width.into()),
        }
    }

    fn permuted(high: Self, low: Self, selector: u32) -> Self {
        let sources = high.ones << 32 | low.ones;
        let byte = |choice: u8| match choice {
            0..8 => (sources >> (8 * choice)) as u8,
            PERM_ZERO => 0,
            _ => 0xff,
        };
        Self::bits(u32::from_le_bytes(selector.to_le_bytes().map(byte)).into())
    }
}
