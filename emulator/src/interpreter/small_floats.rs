//! The intrinsics on floats of 8, 6 and 4 bits, and those that round stochastically.

use gcnc_frontend::ir::{self, Conversion8, Intrinsic, Scalar, Scaled, ScaledConversion};
use gcnc_frontend::ssa::Value;

use super::device::Device;
use super::format::Format;
use super::packed::Packed;
use super::wave::Wave;
use crate::bits::each_lane;
use crate::isa::conversion::Conversion;
use crate::isa::element::{self, Element};
use crate::isa::ops::float8::dot_product;
use crate::isa::ops::floating::{stochastic_bfloat, stochastic_half};
use crate::isa::small_float::Float8::{Bf8, Fp8};
use crate::isa::small_float::SmallFloat;
use crate::processor::Features;

impl Wave<'_> {
    /// Runs `inst` in `lanes`. Returns false, having done nothing, unless it is one of these intrinsics.
    pub fn on_small_floats(&mut self, inst: Value, intrinsic: Intrinsic, lanes: u64, device: &Device) -> bool {
        use Intrinsic::*;
        let is_ocp = device.loaded.processor.has(Features::OCP_FLOAT8);
        let [fp8, bf8] = [Fp8, Bf8].map(|name| name.format(is_ocp));
        let compute: &dyn Fn(&[Packed]) -> Packed = match intrinsic {
            Float8(float8) => &move |args| convert(float8.conversion, if float8.is_bf8 { bf8 } else { fp8 }, args),
            Scaled(scaled) => &move |args| convert_with_scale(scaled, args),
            AmdCvtSrF16 => &|args| round_into_half(stochastic_half, args),
            AmdCvtSrBf16 => &|args| round_into_half(stochastic_bfloat, args),
            AmdDot4Fp8Fp8 => &|args| dot([fp8, fp8], args),
            AmdDot4Fp8Bf8 => &|args| dot([fp8, bf8], args),
            AmdDot4Bf8Fp8 => &|args| dot([bf8, fp8], args),
            AmdDot4Bf8Bf8 => &|args| dot([bf8, bf8], args),
            _ => return false,
        };
        let args = self.frame.body.args(inst);
        for lane in each_lane(lanes) {
            let packed: Vec<_> = args.iter().map(|&arg| self.packed(arg, lane, device)).collect();
            self.set_packed(inst, lane, compute(&packed), device);
            if args.iter().chain([&inst]).any(|&value| self.may_be_flushed(value, lane)) {
                self.leave_open(inst, 1 << lane);
            }
        }
        true
    }

    fn may_be_flushed(&self, value: Value, lane: usize) -> bool {
        self.frame.body[value].ty.element().and_then(Format::of).is_some_and(|format| {
            let has_denormal = self.frame.get(value, lane).iter().any(|cell| format.is_denormal(cell.bits));
            has_denormal && format.is_flushed(&self.frame.function.attributes)
        })
    }
}

fn single(packed: &Packed) -> f32 {
    f32::from_bits(packed.dword(0))
}

/// A result of one dword that follows from all of `args`.
fn from_all(args: &[Packed], bits: u32) -> Packed {
    Packed::from_dwords([bits], args.iter().all(Packed::is_exact))
}

fn convert(conversion: Conversion8, format: SmallFloat, args: &[Packed]) -> Packed {
    let widen = |count| {
        let codes = args[0].part(args[1].dword(0), count);
        Packed::from_dwords(codes.0.iter().map(|code| format.decode(code.bits.into()).to_bits()), codes.is_exact())
    };
    let insert = |count, codes| args[2].with_part(args[3].dword(0), count, &from_all(&args[..2], codes));
    let narrow = |arg: usize| format.encode(single(&args[arg]).into(), false);
    match conversion {
        Conversion8::Widen => widen(1),
        Conversion8::WidenPair => widen(2),
        Conversion8::NarrowPair => insert(2, narrow(0) | narrow(1) << 8),
        Conversion8::NarrowStochastic => {
            insert(1, format.encode_stochastic(single(&args[0]).into(), args[1].dword(0), false))
        }
    }
}

fn round_into_half(round: fn(f32, u32) -> u16, args: &[Packed]) -> Packed {
    let rounded = round(single(&args[1]), args[2].dword(0));
    args[0].with_part(args[3].dword(0), 2, &from_all(&args[1..], rounded.into()))
}

fn dot(formats: [SmallFloat; 2], args: &[Packed]) -> Packed {
    from_all(args, dot_product(formats, args[0].dword(0), args[1].dword(0), single(&args[2])).to_bits())
}

/// Where the numbers or the result take less than a dword, a selector says which part of one they take.
fn convert_with_scale(scaled: Scaled, args: &[Packed]) -> Packed {
    let conversion = conversion_of(scaled);
    let replaces_part = conversion.result_bits() < 32;
    let (operands, selectors) = args[usize::from(replaces_part)..].split_at(conversion.scale_operand() + 1);
    let mut selectors = selectors.iter().map(|selector| selector.dword(0));
    let mut operands = operands.to_vec();
    if matches!(conversion.from, Element::Small(_)) && conversion.source_bits() < 32 {
        operands[0] = operands[0].part(selectors.next().unwrap_or(0), conversion.source_bits() / 8);
    }
    let dwords = conversion.apply(false, |operand, dword| operands[operand].dword(dword), |_, value| value);
    let result = Packed::from_dwords(dwords, operands.iter().all(Packed::is_exact));
    match selectors.next() {
        Some(index) => args[0].with_part(index, conversion.result_bits() / 8, &result),
        None => result,
    }
}

fn conversion_of(scaled: Scaled) -> Conversion {
    let small = match scaled.small {
        ir::SmallFloat::Fp8 => element::FP8,
        ir::SmallFloat::Bf8 => element::BF8,
        ir::SmallFloat::Fp6 => element::FP6,
        ir::SmallFloat::Bf6 => element::BF6,
        ir::SmallFloat::Fp4 => element::FP4,
    };
    let wide = match scaled.wide {
        Scalar::Half => Element::F16,
        Scalar::BFloat => Element::Bf16,
        _ => Element::F32,
    };
    let count = scaled.count().into();
    match scaled.conversion {
        ScaledConversion::WidenOne | ScaledConversion::Widen => Conversion::plain(count, wide, small),
        ScaledConversion::Narrow if wide == Element::F32 => Conversion::interleaving(count, small, wide),
        ScaledConversion::Narrow => Conversion::plain(count, small, wide),
        ScaledConversion::NarrowStochastic => Conversion::stochastic(count, small, wide),
    }
}
