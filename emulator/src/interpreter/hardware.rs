//! The intrinsics that each stand for one arithmetic instruction.

use gcnc_frontend::ir::Intrinsic::{self, *};

use super::bits::{mask, signed};
use super::cell::{Cell, Operand, Results};
use super::format::Format;
use super::real::Scalars;
use crate::isa::float::{self, Float};
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};

/// `None` unless the intrinsic is one of these.
pub fn on_scalars(intrinsic: Intrinsic, x: &mut Scalars) -> Option<Results> {
    let bits = match intrinsic {
        AmdDivScale | AmdDivFmas | AmdDivFixup => {
            return Some(match x.format() {
                Format::HALF => division_step::<half::f16>(intrinsic, x.bits),
                Format::FLOAT => division_step::<f32>(intrinsic, x.bits),
                _ => division_step::<f64>(intrinsic, x.bits),
            });
        }
        _ => on_integers(intrinsic, x).or_else(|| on_floats(intrinsic, x))?,
    };
    Some(Cell::new(bits).into())
}

fn division_step<F: Float>(intrinsic: Intrinsic, bits: [u128; 4]) -> Results {
    let [a, b, c, _] = bits.map(|bits| F::with_bits(bits as u64));
    match intrinsic {
        AmdDivScale => {
            let scales_numerator = bits[2] == 1;
            let (value, is_scaled) = float::div_scale(if scales_numerator { a } else { b }, b, a);
            Results::two(Cell::new(value.bits()), Cell::new(is_scaled))
        }
        AmdDivFmas => Cell::new(float::div_fmas(a, b, c, bits[3] == 1).bits()).into(),
        _ => Cell::new(float::div_fixup(a, b, c).bits()).into(),
    }
}

fn on_floats(intrinsic: Intrinsic, x: &mut Scalars) -> Option<u128> {
    let format = x.format();
    Some(match intrinsic {
        AmdRcp => x.approximate(f64::recip),
        AmdRsq => x.approximate(|x| x.sqrt().recip()),
        AmdRsqClamp => {
            let most = format.below(f64::INFINITY);
            x.approximate(|x| x.sqrt().recip().clamp(-most, most))
        }
        AmdSqrt => x.approximate(f64::sqrt),
        AmdSin => x.approximate(float::sin_turns),
        AmdCos => x.approximate(float::cos_turns),
        AmdLog => x.approximate(libm::log2),
        AmdExp2 => x.approximate(libm::exp2),
        AmdFdivFast => {
            let divisor = x.real(1);
            x.approximate(|x| x / divisor)
        }
        AmdFract => x.exactly(|x| (x - x.floor()).clamp(0.0, format.below(1.0))),
        AmdFrexpMant => x.exactly(float::mantissa),
        AmdFrexpExp => float::exponent(x.real(0)) as u128,
        AmdFmed3 => {
            let mut values = [0, 1, 2].map(|index| x.real(index));
            let has_nan = values.iter().any(|value| value.is_nan());
            values.sort_by(f64::total_cmp);
            x.open |= has_nan || values[1] == 0.0;
            x.rounded(if has_nan { values[0].min(values[1]).min(values[2]) } else { values[1] })
        }
        AmdFmulLegacy => {
            let b = x.real(1);
            x.exactly(|a| if a == 0.0 || b == 0.0 { 0.0 } else { a * b })
        }
        AmdTrigPreop => float::trig_preop(x.real(0), x.bits[1] as u32).to_bits().into(),
        AmdCubeid | AmdCubema | AmdCubesc | AmdCubetc => {
            let [a, b, c] = [0, 1, 2].map(|index| x.real(index));
            let flip = |value: f64, by: f64| if by < 0.0 { -value } else { value };
            let (face, major, s, t) = if c.abs() >= a.abs() && c.abs() >= b.abs() {
                (4, c, flip(a, c), -b)
            } else if b.abs() >= a.abs() {
                (2, b, a, flip(c, b))
            } else {
                (0, a, flip(-c, a), -b)
            };
            x.rounded(match intrinsic {
                AmdCubeid => (face + u8::from(major < 0.0)).into(),
                AmdCubema => 2.0 * major,
                AmdCubesc => s,
                _ => t,
            })
        }
        AmdCvtPkU8F32 => {
            let shift = x.bits[1] % 4 * 8;
            x.bits[2] & !(0xff << shift) | u128::from(x.real(0) as u8) << shift
        }
        _ => return None,
    })
}

fn on_integers(intrinsic: Intrinsic, x: &Scalars) -> Option<u128> {
    let [a, b, c, clamps] = x.bits;
    let width = x.result.bits();
    // The pairs of elements that `a` and `b` hold, for elements of this many bits.
    let parts = |bits: u32| (0..32).step_by(bits as usize).map(move |at| (a >> at & mask(bits), b >> at & mask(bits)));
    let distance = |bits| parts(bits).map(|(a, b)| a.abs_diff(b)).sum::<u128>();
    let signed_dot = |bits| parts(bits).map(|(a, b)| signed(a, bits) * signed(b, bits)).sum::<i128>() + signed(c, 32);
    let unsigned_dot = |bits| parts(bits).map(|(a, b)| a * b).sum::<u128>() + c;
    let clamp_signed = |sum: i128| if clamps == 1 { sum.clamp(i32::MIN.into(), i32::MAX.into()) } else { sum } as u128;
    let clamp_unsigned = |sum: u128| if clamps == 1 { sum.min(mask(32)) } else { sum };
    let offset = b as u32 % width;
    let count = c as u32 % width;
    Some(match intrinsic {
        AmdUbfe => a >> offset & mask(count),
        AmdSbfe if count == 0 => 0,
        AmdSbfe => signed((x.signed(0) >> offset) as u128, count) as u128,
        AmdSffbh if matches!(x.signed(0), 0 | -1) => u128::MAX,
        AmdSffbh => ((x.signed(0) ^ x.signed(0) >> 127).leading_zeros() - (128 - width)).into(),
        AmdMulI24 => (signed(a, 24) * signed(b, 24)) as u128,
        AmdMulU24 => (a & mask(24)) * (b & mask(24)),
        AmdMulhiI24 => ((signed(a, 24) * signed(b, 24)) >> 32) as u128,
        AmdMulhiU24 => ((a & mask(24)) * (b & mask(24))) >> 32,
        AmdBitop3 => {
            let row = |bit: u32| (a >> bit & 1) << 2 | (b >> bit & 1) << 1 | c >> bit & 1;
            (0..width).map(|bit| (x.bits[3] >> row(bit) & 1) << bit).sum()
        }
        AmdPrng => a << 1 & mask(32) ^ if a >> 31 == 1 { 197 } else { 0 },
        AmdAshrPkI8 | AmdAshrPkU8 => {
            let least = if intrinsic == AmdAshrPkI8 { -128 } else { 0 };
            let byte = |bits| (signed(bits, 32) >> (c % 32)).clamp(least, least + 255) as u128 & mask(8);
            byte(b) << 8 | byte(a)
        }
        AmdAlignbyte => (a << 32 | b) >> (c % 4 * 8),
        AmdPerm => (0..4).map(|index| permuted_byte(a << 32 | b, (c >> (8 * index)) as u8) << (8 * index)).sum(),
        AmdLerp => parts(8).zip(0..).map(|((a, b), index)| (a + b + (c >> (8 * index) & 1)) >> 1 << (8 * index)).sum(),
        AmdSadU8 => distance(8) + c,
        AmdSadHiU8 => (distance(8) << 16) + c,
        AmdSadU16 => distance(16) + c,
        AmdMsadU8 => parts(8).filter(|&(_, b)| b != 0).map(|(a, b)| a.abs_diff(b)).sum::<u128>() + c,
        AmdSdot2 => clamp_signed(signed_dot(16)),
        AmdSdot4 => clamp_signed(signed_dot(8)),
        AmdSdot8 => clamp_signed(signed_dot(4)),
        AmdUdot2 => clamp_unsigned(unsigned_dot(16)),
        AmdUdot4 => clamp_unsigned(unsigned_dot(8)),
        AmdUdot8 => clamp_unsigned(unsigned_dot(4)),
        AmdIsShared => (a as u64 >> 32 == SHARED_APERTURE >> 32).into(),
        AmdIsPrivate => (a as u64 >> 32 == PRIVATE_APERTURE >> 32).into(),
        AmdMakeBufferRsrc => a & mask(48) | b << 48 | (c & mask(32)) << 64 | x.bits[3] << 96,
        Ptrmask => a & (b | !mask(x.types[1].bits())),
        _ => return None,
    })
}

/// A selector picks one of eight bytes, the sign of one of four halves, zeros or ones.
fn permuted_byte(bytes: u128, selector: u8) -> u128 {
    match selector {
        0..8 => bytes >> (8 * selector) & 0xff,
        8..12 => (bytes >> (16 * (selector - 8) + 15) & 1) * 0xff,
        12 => 0,
        _ => 0xff,
    }
}

/// The intrinsics that take or give a pair of 16-bit elements, which do not work element by element.
pub fn on_pairs(intrinsic: Intrinsic, args: &[Operand], scalars: &mut Scalars, out: &mut Vec<Cell>) -> Option<()> {
    let exact = args.iter().flat_map(|arg| arg.cells).all(|cell| cell.exact);
    let mut pack = |convert: fn(u128) -> u128| {
        out.extend(args.iter().map(|arg| Cell { bits: convert(arg.cells[0].bits) & 0xffff, exact }))
    };
    match intrinsic {
        AmdCvtPkrtz => pack(|x| Format::HALF.round_toward_zero(Format::FLOAT.value(x))),
        AmdCvtPknormI16 => pack(|x| (Format::FLOAT.value(x).clamp(-1.0, 1.0) * 32767.0).round_ties_even() as i16 as _),
        AmdCvtPknormU16 => pack(|x| (Format::FLOAT.value(x).clamp(0.0, 1.0) * 65535.0).round_ties_even() as u128),
        AmdCvtPkI16 => pack(|x| signed(x, 32).clamp(-0x8000, 0x7fff) as u128),
        AmdCvtPkU16 => pack(|x| x.min(0xffff)),
        AmdFdot2 | AmdFdot2Bf16 | AmdFdot2cBf16 => {
            let format = if intrinsic == AmdFdot2 { Format::HALF } else { Format::BFLOAT };
            let half = |arg: usize, index: usize| format.value(args[arg].cells[index].bits);
            let sum = half(0, 0) * half(1, 0) + half(0, 1) * half(1, 1) + scalars.real(2);
            let sum = if scalars.bits[3] == 1 { sum.clamp(0.0, 1.0) } else { sum };
            out.push(Cell { bits: Format::FLOAT.round(sum), exact: false });
        }
        AmdSdot2 | AmdUdot2 => {
            // `scalars` has the first element of each pair.
            for (bits, pair) in scalars.bits.iter_mut().zip(&args[..2]) {
                *bits |= pair.cells[1].bits << 16;
            }
            out.push(Cell { bits: on_integers(intrinsic, scalars)? & mask(32), exact });
        }
        _ => return None,
    }
    Some(())
}
