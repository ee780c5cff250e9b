//! Image accesses: the opcode, and the address packed as the hardware reads it.

use crate::legal::{Nature, Op, Ty, Value, Values};
use crate::legalize::intrinsic::Call;
use crate::legalize::parts::element;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::ir::{Image, ImageOp, Level, RmwOp, Type};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    CachePolicy, Extra, Feature, ImageAccess, ImageDim, ImageFlags, ModFlags, Modifiers, Opcode, Opcode::*,
};

// The bits of the argument that says which failures a load is to report.
const REPORT_TEXELS: u64 = 1;
const REPORT_LEVEL: u64 = 2;
const ALL_CHANNELS: u8 = 0b1111;

/// `tail` ends the name of a sample.
fn opcode(op: ImageOp, tail: &str) -> Option<Opcode> {
    let variant = |stem: &str, suffixes: [&str; 4]| {
        let name = stem.to_owned() + &suffixes.concat().replace('.', "_") + tail;
        Opcode::ALL[image_sample as usize..].iter().copied().find(|op| op.name() == name)
    };
    Some(match op {
        ImageOp::Sample(sampling) => variant(image_sample.name(), sampling.suffixes())?,
        ImageOp::Gather(sampling) => variant(image_gather4.name(), sampling.suffixes())?,
        ImageOp::Load { mip: false } => image_load,
        ImageOp::Load { mip: true } => image_load_mip,
        ImageOp::Store { mip: false } => image_store,
        ImageOp::Store { mip: true } => image_store_mip,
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
        ImageOp::Atomic(RmwOp::FAdd) => image_atomic_add_flt,
        ImageOp::AddPairs { is_bfloat: false } => image_atomic_pk_add_f16,
        ImageOp::AddPairs { is_bfloat: true } => image_atomic_pk_add_bf16,
        ImageOp::Atomic(_) => return None,
    })
}

/// The arguments of an image intrinsic, by name.
struct Arguments<'a> {
    data: &'a [Source],
    /// An atomic has none.
    channels: Option<u8>,
    address: &'a [Source],
    descriptor: Source,
    sampler: Option<Source>,
    is_unnormalized: bool,
    failures: u64,
    policy: u64,
}

impl<'a> Arguments<'a> {
    fn of(image: Image, call: Call<'a>) -> Self {
        let count = call.args.len();
        let data = image.data_args();
        let address = if image.is_atomic() { data } else { data + 1 };
        let descriptor = count - if image.has_sampler() { 5 } else { 3 };
        Self {
            data: &call.args[..data],
            channels: (!image.is_atomic()).then(|| call.immediate(data) as u8 & ALL_CHANNELS),
            address: &call.args[address..descriptor],
            descriptor: call.args[descriptor],
            sampler: image.has_sampler().then_some(call.args[descriptor + 1]),
            is_unnormalized: !image.has_sampler() || call.is_set(descriptor + 2),
            failures: call.immediate(count - 2),
            policy: call.immediate(count - 1),
        }
    }

    /// Whether the instruction gives a status after its channels.
    fn reports(&self) -> bool {
        self.failures & (REPORT_TEXELS | REPORT_LEVEL) != 0
    }

    /// Whether the instruction can move data of type `ty`.
    fn can_move(&self, image: Image, ty: Type) -> bool {
        if self.failures != 0 && !self.data.is_empty() {
            return false;
        }
        if image.is_atomic() {
            return matches!(ty.bits(), 32 | 64);
        }
        let takes_halves = match image.op {
            ImageOp::Size | ImageOp::Lod => false,
            ImageOp::Gather(_) => !self.reports(),
            _ => true,
        };
        let bits = ty.element().map(|element| element.bits());
        (bits == Some(32) || (bits == Some(16) && takes_halves)) && ty.lanes() <= 4
    }
}

struct Address {
    words: Value,
    has_half_coordinates: bool,
    has_half_slopes: bool,
}

impl Legalizer<'_> {
    pub fn image(&self, image: Image, call: Call) -> Result<Values> {
        let supported = |tail| opcode(image.op, tail).filter(|&op| self.target.supports(op));
        let op = supported("").ok_or_else(|| self.unsupported_image("", call))?;
        let args = Arguments::of(image, call);
        if args.failures & REPORT_TEXELS != 0 && !self.has(Feature::Graphics) {
            return Err(self.unsupported_image("a status from ", call));
        }
        let ty = match args.data.first() {
            Some(&data) => self.source[data].ty,
            None => self.without_status(call.ty).unwrap_or(call.ty),
        };
        let Some(address) = self.image_address(image, args.address)?.filter(|_| args.can_move(image, ty)) else {
            return Err(self.unsupported_image("these types for ", call));
        };
        let op = if address.has_half_slopes { supported("_g16").unwrap_or(op) } else { op };
        let mut data = match *args.data {
            [channels] if !image.is_atomic() => self.to_channels(channels)?,
            _ => self.all_packed(args.data)?,
        };
        if args.channels == Some(0) && data.is_empty() && !args.reports() {
            return Ok(self.undefined(call.ty));
        }

        let mut flags = ImageFlags::empty();
        flags.set(ImageFlags::A16, address.has_half_coordinates);
        flags.set(ImageFlags::UNORM, args.is_unnormalized);
        if !image.is_atomic() && element(ty).bits() == 16 {
            let is_miscounted = ty.lanes() > 1 && !data.is_empty() && self.has(Feature::StoreHalvesBug);
            if self.target.half_data_flags().is_empty() || is_miscounted {
                return Err(self.unsupported_image("halves as the data of ", call));
            }
            flags |= self.target.half_data_flags();
        }
        flags.set(ImageFlags::LWE, args.failures & REPORT_LEVEL != 0);
        if flags.contains(ImageFlags::LWE) && !self.target.image_flags(op).contains(ImageFlags::LWE) {
            return Err(self.unsupported_image("a warning of the level from ", call));
        }
        flags &= self.target.image_flags(op);
        let dmask = args.channels.unwrap_or((1 << data.len()) - 1).max(1);
        let access = ImageAccess { dmask, dim: ImageDim::ALL[image.dim as usize], flags };
        let dwords = self.image_dwords(image, access)? + usize::from(args.reports());
        let mut mods = Modifiers::extra(Extra::Image(access));
        mods.cache = self.target.fit_cache_policy(op, CachePolicy::stated(args.policy));
        mods.flags.set(ModFlags::TFE, args.failures & REPORT_TEXELS != 0);

        let sampler = match args.sampler {
            Some(sampler) => self.packed(sampler)?,
            None => self.absent(),
        };
        let mut operands = Values::from_slice(&[address.words, self.packed(args.descriptor)?, sampler]);
        if args.reports() || !data.is_empty() {
            // A load that fails leaves its channels as they were, which is to be zero.
            data.resize(dwords, if args.reports() { self.int(0) } else { self.undef(Ty::B32) });
            operands.push(self.compose(&data));
        }
        let nature = if args.data.is_empty() { Nature::Reads } else { Nature::Writes };
        if call.ty == Type::Void {
            self.effect(Op::Machine(op, mods, nature), &operands);
            return Ok(Values::new());
        }
        let result = self.emit(Op::Machine(op, mods, nature), Ty::Dwords(dwords as u8), &operands);
        Ok(self.image_results(call, ty, result, args.reports()))
    }

    fn unsupported_image(&self, what: &str, call: Call) -> Error {
        self.error(format!("{} does not support {what}{call}", self.target.name()))
    }

    /// How many registers the channels take.
    fn image_dwords(&self, image: Image, access: ImageAccess) -> Result<usize> {
        let is_gather = matches!(image.op, ImageOp::Gather(_));
        if is_gather && !access.dmask.is_power_of_two() {
            return self.refuse("a gather's dmask must name one channel");
        }
        let channels = if is_gather { 4 } else { access.dmask.count_ones() as usize };
        let is_padded = is_gather && self.has(Feature::GatherHalvesBug);
        Ok(if access.flags.packs_halves() && !is_padded { channels.div_ceil(2) } else { channels })
    }

    /// The parts of data of type `ty`, and then the status if the call has room for one.
    fn image_results(&self, call: Call, ty: Type, result: Value, has_status: bool) -> Values {
        let mut words = self.words(result);
        let status = if has_status { words.pop() } else { None };
        let mut words = self.off_channels(&words, ty);
        words.resize(ty.bits().div_ceil(32) as usize, self.undef(Ty::B32));
        let mut parts = self.unpack(&words, ty);
        if self.without_status(call.ty).is_some() {
            parts.push(status.unwrap_or(self.int(0)));
        }
        parts
    }

    /// None for widths that the processor does not take.
    fn image_address(&self, image: Image, args: &[Source]) -> Result<Option<Address>> {
        let bits = |arg: Source| self.element_of(arg).bits();
        let (leading, coordinates) = args.split_at(args.len() - image.coordinate_args());
        let (singles, slopes) = leading.split_at(leading.len() - 2 * image.derivative_args());
        let width = bits(coordinates[0]);
        let slope_width = slopes.first().map_or(width, |&slope| bits(slope));
        let bias_width = match image.sampling() {
            Some(sampling) if sampling.level == Level::Biased => bits(singles[usize::from(sampling.offset)]),
            _ => width,
        };
        // RDNA has opcodes for derivatives that are halves, whatever the coordinates are.
        let are_slopes_free = self.target.supports(image_sample_d_g16) && matches!(slope_width, 16 | 32);
        let takes_width = width == 32 || (width == 16 && self.has(Feature::HalfAddresses));
        if !takes_width || bias_width != width || (slope_width != width && !are_slopes_free) {
            return Ok(None);
        }

        // Halves share a dword only within a group.
        let groups = singles.chunks(1).chain(slopes.chunks(image.derivative_args().max(1))).chain([coordinates]);
        let mut words = Values::new();
        for group in groups {
            for sharing in group.chunks(if bits(group[0]) <= 16 { 2 } else { 1 }) {
                words.push(self.address_dword(sharing)?);
            }
        }
        words.resize(self.target.image_address_dwords(words.len()), self.undef(Ty::B32));
        Ok(Some(Address {
            words: self.compose(&words),
            has_half_coordinates: width == 16,
            has_half_slopes: slope_width == 16 && !slopes.is_empty(),
        }))
    }

    /// From one argument, or from two that are halves.
    fn address_dword(&self, args: &[Source]) -> Result<Value> {
        if let [only] = *args {
            return self.scalar(only);
        }
        let [low, high] = self.scalars(args)?;
        Ok(self.gather([self.byte(low, 0), self.byte(low, 1), self.byte(high, 0), self.byte(high, 1)]))
    }
}
