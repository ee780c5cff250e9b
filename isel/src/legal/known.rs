//! What is known of a value's bits.

use super::{Alu, MemTraits, Op, Ty};
use gcnc_machine::{ModFlags, Opcode};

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

    pub fn up_to(most: u64) -> Self {
        Self::bits(low_mask(64 - most.leading_zeros()))
    }

    pub fn bits(ones: u64) -> Self {
        Self { ones, signed_width: 64 }
    }

    /// Uses each field to tighten the other, for a value of this type.
    pub fn within(self, ty: Ty) -> Self {
        let ones = self.ones & ty.mask();
        Self { ones, signed_width: self.signed_width.min((65 - ones.leading_zeros()).min(ty.bits()) as u8) }
    }

    fn signed(ones: u64, width: u32) -> Self {
        Self { ones, signed_width: width.clamp(1, 64) as u8 }
    }

    /// Of a value that is one or the other.
    pub fn either(self, other: Self) -> Self {
        Self { ones: self.ones | other.ones, signed_width: self.signed_width.max(other.signed_width) }
    }

    /// `arg` gives what is known of an argument, with its value if it is constant.
    pub fn of(op: Op, ty: Ty, arg: impl Fn(usize) -> (Self, Option<u64>)) -> Self {
        let known = match op {
            Op::Const(bits) => {
                let signed = (bits << (64 - ty.bits())) as i64 >> (64 - ty.bits());
                Self::signed(bits, 65 - (signed ^ signed >> 63).leading_zeros())
            }
            Op::Compose if ty == Ty::B64 => Self::bits(arg(0).0.ones | arg(1).0.ones << 32),
            Op::Alu(op) => Self::of_alu(op, ty, arg),
            Op::Select => arg(1).0.either(arg(2).0),
            Op::PreferScalar | Op::Freeze => arg(0).0,
            Op::Load(mem) if mem.bytes < 4 && mem.traits.contains(MemTraits::SIGNED) => {
                Self::signed(!0, 8 * u32::from(mem.bytes))
            }
            Op::Load(mem) if mem.bytes < 4 => Self::bits(low_mask(8 * u32::from(mem.bytes))),
            Op::FrameAddress(_) => Self::bits(low_mask(20) & !15),
            Op::Machine(_, mods, _) if mods.has(ModFlags::TFE) => Self::default(),
            Op::Machine(Opcode::buffer_load_ubyte, ..) => Self::bits(0xff),
            Op::Machine(Opcode::buffer_load_ushort, ..) => Self::bits(0xffff),
            Op::Machine(Opcode::v_mbcnt_lo_u32_b32 | Opcode::v_mbcnt_hi_u32_b32, ..) => Self::up_to(arg(1).0.ones + 32),
            Op::Machine(Opcode::v_readfirstlane_b32, ..) => arg(0).0,
            _ => Self::default(),
        };
        known.within(ty)
    }

    fn of_alu(op: Alu, ty: Ty, arg: impl Fn(usize) -> (Self, Option<u64>)) -> Self {
        let a = arg(0).0;
        let a_signed = u32::from(a.signed_width);
        match op {
            Alu::Popcount => return Self::up_to(32),
            Alu::LeadingZeros | Alu::TrailingZeros => return Self::signed(!0, 6),
            Alu::Abs => return Self::bits(low_mask(a_signed)),
            Alu::Reverse => return Self::bits((a.ones as u32).reverse_bits().into()),
            _ => {}
        }
        let (b, amount) = arg(1);
        let b_signed = u32::from(b.signed_width);
        let amount = amount.map(|amount| amount as u32 % ty.bits());
        let aligned = !low_mask((a.ones | b.ones).trailing_zeros());
        let is_natural = |known: Self| known.width() < ty.bits();
        match (op, amount) {
            (Alu::Add, _) => {
                Self::signed(Self::up_to(a.ones.saturating_add(b.ones)).ones & aligned, a_signed.max(b_signed) + 1)
            }
            (Alu::Sub, _) => Self::signed(aligned, a_signed.max(b_signed) + 1),
            (Alu::Mul | Alu::MulWideU | Alu::MulWideS, _) => {
                let as_unsigned = op != Alu::MulWideS || (a.ones | b.ones) >> 31 == 0;
                let most = if as_unsigned { a.ones.saturating_mul(b.ones) } else { !0 };
                let aligned = !low_mask(a.ones.trailing_zeros() + b.ones.trailing_zeros());
                Self::signed(
                    Self::up_to(most).ones & aligned,
                    if op == Alu::MulWideU { 64 } else { a_signed + b_signed },
                )
            }
            (Alu::MulHiU, _) => Self::up_to((a.ones * b.ones) >> 32),
            (Alu::And, _) => Self { ones: a.ones & b.ones, ..a.either(b) },
            (Alu::Or | Alu::Xor | Alu::SMin, _) => a.either(b),
            (Alu::SMax, _) if is_natural(a) || is_natural(b) => {
                Self { ones: (a.ones | b.ones) & ty.mask() >> 1, ..a.either(b) }
            }
            (Alu::SMax | Alu::UMax, _) => a.either(b),
            (Alu::UMin, _) => Self { ones: (a.ones | b.ones) & Self::up_to(a.ones.min(b.ones)).ones, ..a.either(b) },
            (Alu::Shl, Some(by)) => Self::signed(a.ones << by, a_signed + by),
            (Alu::Shl, None) => {
                Self::bits(low_mask(a.width() + b.ones.min(64) as u32) & !low_mask(a.ones.trailing_zeros()))
            }
            (Alu::LShr, Some(by)) => Self::bits(a.ones >> by),
            (Alu::LShr, None) => Self::up_to(a.ones),
            (Alu::AShr, Some(by)) => Self::signed(a.ones >> by | !(ty.mask() >> by), a_signed.saturating_sub(by)),
            (Alu::AShr, None) => Self::signed(!0, a_signed),
            (Alu::BfeU, Some(by)) => Self::bits(a.ones >> by & low_mask(arg(2).0.ones as u32)),
            (Alu::BfeS, _) => Self::signed(!0, arg(2).0.ones as u32),
            (Alu::Perm, _) => {
                let sources = a.ones << 32 | b.ones;
                let byte = |selector: u8| match selector {
                    0..8 => (sources >> (8 * selector)) as u8,
                    12 => 0,
                    _ => 0xff,
                };
                Self::bits(u32::from_le_bytes((arg(2).0.ones as u32).to_le_bytes().map(byte)).into())
            }
            _ => Self::default(),
        }
    }
}
