//! Image accesses: the opcode, and the address packed as the hardware reads it.

use super::parts::element;
use super::{Legalizer, Source};
use crate::legal::{Byte, Nature, Op, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Image, ImageOp, Intrinsic, Level, RmwOp, Type};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{
    CachePolicy, Extra, Feature, ImageAccess, ImageDim, ImageFlags, ModFlags, Modifiers, Opcode, Opcode::*,
};

/// `tail` ends the name of a sample.
fn opcode(op: ImageOp, tail: &str) -> Option<Opcode> {
    let variant = |stem: &str, suffixes: [&str; 4]| {
        let name = stem.to_owned() + &suffixes.concat().replace('.', "_") + tail;
        Opcode::ALL[image_sample as usize..].iter().copied().find(|op| op.name() == name)
    };
    Some(match op {
        ImageOp::Sample(sampling) => variant(image_sample.name(), sampling.suffixes())?,
        ImageOp::Gather(sampling) => variant(image_gather4.name(), sampling.suffixes())?,
        ImageOp::Load { mip } => [image_load, image_load_mip][usize::from(mip)],
        ImageOp::Store { mip } => [image_store, image_store_mip][usize::from(mip)],
        ImageOp::Size => image_get_resinfo,
        ImageOp::Lod => image_get_lod,
        ImageOp::CmpSwap => image_atomic_cmpswap,
        ImageOp::Atomic(RmwOp::Xchg) => image_atomic_swap,
        ImageOp::Atomic(RmwOp::Add) => image_atomic_add,
        ImageOp::Atomic(RmwOp::Sub) => image_atomic_sub,
        ImageOp::Atomic(RmwOp::Min) => image_atomic_smin,
        ImageOp::Atomic(RmwOp::UMin) => image_atomic_umin,
        ImageOp::Atomic(RmwOp::Max) => image_atomic_smax,
        ImageOp::Atomic(RmwOp::UMax) => image_atomic_umax,
        ImageOp::Atomic(RmwOp::And) => image_atomic_and,
        ImageOp::Atomic(RmwOp::Or) => image_atomic_or,
        ImageOp::Atomic(RmwOp::Xor) => image_atomic_xor,
        ImageOp::Atomic(RmwOp::UIncWrap) => image_atomic_inc,
        ImageOp::Atomic(RmwOp::UDecWrap) => image_atomic_dec,
        ImageOp::Atomic(RmwOp::FMin) => image_atomic_fmin,
        ImageOp::Atomic(RmwOp::FMax) => image_atomic_fmax,
        ImageOp::Atomic(_) => return None,
    })
}

impl Legalizer<'_> {
    pub(super) fn image(&self, image: Image, inst: Source) -> Result<Values> {
        let unsupported = |what: &str| {
            format!("{} does not support {what}llvm.{}", self.target.name(), Intrinsic::Image(image).name())
        };
        let supported = |tail| opcode(image.op, tail).filter(|&op| self.target.supports(op));
        let Some(op) = supported("") else { return self.refuse(unsupported("")) };
        let number = |value: Source| self.source.unsigned(value).unwrap_or(0);
        let (data, rest) = self.source.args(inst).split_at(image.data_args());
        let (dmask, rest) = rest.split_at(usize::from(!image.is_atomic()));
        let (address, rest) = rest.split_at(rest.len() - if image.has_sampler() { 5 } else { 3 });
        let (failure, policy) = (number(rest[rest.len() - 2]), number(rest[rest.len() - 1]));

        if failure & 1 != 0 && !self.has(Feature::Graphics) {
            return self.refuse(unsupported("a status from "));
        }

        let result = self.source[inst].ty;
        let (ty, has_status) =
            data.first().map_or_else(|| self.without_status(result), |&data| (self.source[data].ty, false));
        let bits = ty.element().map_or(0, |element| element.bits());
        let is_gather = matches!(image.op, ImageOp::Gather(_));
        let takes_halves = !(matches!(image.op, ImageOp::Size | ImageOp::Lod) || is_gather && failure & 3 != 0);
        let are_texels = (bits == 32 || bits == 16 && takes_halves) && ty.lanes() <= 4;
        let fits = if image.is_atomic() { matches!(ty.bits(), 32 | 64) } else { are_texels };
        let Some(address) = self.image_address(image, address)?.filter(|_| fits && (failure == 0 || data.is_empty()))
        else {
            return self.refuse(unsupported("these types for "));
        };
        let op = if address.has_half_slopes { supported("_g16").unwrap_or(op) } else { op };
        let mut words = Values::new();
        for &value in data {
            words.extend(self.words(self.packed(value)?));
        }

        let mut access = ImageAccess {
            dmask: dmask.first().map_or((1 << words.len()) - 1, |&mask| number(mask) as u8 & 15),
            dim: ImageDim::ALL[image.dim as usize],
            flags: address.flags,
        };
        access.flags.set(ImageFlags::UNORM, !image.has_sampler() || number(rest[2]) != 0);
        access.flags.set(ImageFlags::D16, bits == 16 && !image.is_atomic());
        access.flags.set(ImageFlags::LWE, failure & 2 != 0);
        let flags = if failure & 1 != 0 { ModFlags::TFE } else { ModFlags::empty() };
        let cache = self.target.fit_cache_policy(op, CachePolicy::stated(policy));
        let reports = failure & 3 != 0;
        if access.dmask == 0 && data.is_empty() && !reports {
            return Ok(self.filled(result, |ty| self.undef(ty)));
        }
        access.dmask = access.dmask.max(1);
        if is_gather && !access.dmask.is_power_of_two() {
            return self.refuse("a gather's dmask must name one channel");
        }
        let channels = if is_gather { 4 } else { access.dmask.count_ones() as usize };
        let is_padded = is_gather && self.has(Feature::GatherHalvesBug);
        let dwords = if access.flags.contains(ImageFlags::D16) && !is_padded { channels.div_ceil(2) } else { channels };

        let sampler = if image.has_sampler() { self.packed(rest[1])? } else { self.absent() };
        let mut operands = Values::from_slice(&[address.words, self.packed(rest[0])?, sampler]);
        // A load that fails leaves its channels as they were.
        words
            .resize(if reports { dwords + 1 } else { dwords }, if reports { self.int(0) } else { self.undef(Ty::B32) });
        operands.extend((reports || !data.is_empty()).then(|| self.compose(&words)));
        let nature = if data.is_empty() { Nature::Reads } else { Nature::Writes };
        let mods = Modifiers { extra: Extra::Image(access), cache, ..Modifiers::flags(flags) };
        let outcome = self.emit(
            Op::Machine(op, mods, nature),
            Ty::Dwords(if result == Type::Void { 0 } else { words.len() as u8 }),
            &operands,
        );
        if result == Type::Void {
            return Ok(Values::new());
        }
        let mut words = self.words(outcome);
        let status = if reports { words.pop() } else { None };
        words.resize(ty.bits().div_ceil(32) as usize, self.undef(Ty::B32));
        let mut parts = self.unpack(&words, ty);
        parts.extend(has_status.then(|| status.unwrap_or_else(|| self.int(0))));
        Ok(parts)
    }

    /// None for widths that the processor does not take.
    fn image_address(&self, image: Image, args: &[Source]) -> Result<Option<Address>> {
        let bits = |arg: Source| element(self.source[arg].ty).bits();
        let (leading, coordinates) = args.split_at(args.len() - image.coordinate_args());
        let (singles, derivatives) = leading.split_at(leading.len() - 2 * image.derivative_args());
        let width = bits(coordinates[0]);
        let bias = image.sampling().filter(|it| it.level == Level::Biased).map(|it| singles[usize::from(it.offset)]);
        let slope_width = derivatives.first().map_or(width, |&slope| bits(slope));
        // RDNA has opcodes for derivatives that are halves, whatever the coordinates are.
        let are_slopes_free = self.target.supports(image_sample_d_g16) && matches!(slope_width, 16 | 32);
        if !matches!(width, 16 | 32)
            || bias.is_some_and(|arg| bits(arg) != width)
            || (slope_width != width && !are_slopes_free)
        {
            return Ok(None);
        }
        // Halves share a dword only within a group.
        let groups = singles.chunks(1).chain(derivatives.chunks(image.derivative_args().max(1))).chain([coordinates]);
        let mut words = Values::new();
        for sharing in groups.flat_map(|group| group.chunks(32 / bits(group[0]).clamp(16, 32) as usize)) {
            let low = self.scalar(sharing[0])?;
            let high = sharing.get(1).map(|&high| self.scalar(high)).transpose()?;
            let both = |high: Value| -> [Byte; 4] {
                [self.byte(low, 0), self.byte(low, 1), self.byte(high, 0), self.byte(high, 1)]
            };
            words.push(high.map_or(low, |high| self.gather(both(high))));
        }
        words.resize(self.target.image_address_dwords(words.len()), self.undef(Ty::B32));
        Ok(Some(Address {
            words: self.compose(&words),
            has_half_slopes: slope_width == 16 && !derivatives.is_empty(),
            flags: if width == 16 { ImageFlags::A16 } else { ImageFlags::empty() },
        }))
    }
}

struct Address {
    words: Value,
    flags: ImageFlags,
    has_half_slopes: bool,
}
