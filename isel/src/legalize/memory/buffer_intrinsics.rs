//! The intrinsics that make buffer descriptors, and access memory through them.

use super::atomic::{atomic_op, combining_op};
use super::buffer::{BufferPlace, sized_opcode};
use super::{Place, Way};
use crate::legal::{AtomicOp, MemTraits, Nature, SCALAR_BUFFER_LOADS, Space, Ty, Value, Values};
use crate::legalize::intrinsic::Call;
use crate::legalize::parts::element;
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Align, Buffer, BufferFormat, BufferOp, RmwOp, Type};
use gcnc_machine::{CacheHint, CachePolicy, Extra, Feature, Format, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*};

/// Of the second dword of a descriptor, so many bits are the top of the base address. The stride is above them.
const BASE_HIGH_BITS: u32 = 16;
/// The bytes of the widest scalar load, all of which the immediate must reach once loads are merged.
const WIDEST_SCALAR_LOAD: u64 = 64;

/// The opcodes for one to four components. `halves` says that those have 16 bits.
#[rustfmt::skip]
fn format_opcodes(way: Way, format: BufferFormat, halves: bool) -> [Opcode; 4] {
    match (way, format == BufferFormat::Immediate, halves) {
        (Way::Load, false, false) => [buffer_load_format_x, buffer_load_format_xy, buffer_load_format_xyz, buffer_load_format_xyzw],
        (Way::Load, false, true) => [buffer_load_format_d16_x, buffer_load_format_d16_xy, buffer_load_format_d16_xyz, buffer_load_format_d16_xyzw],
        (Way::Load, true, false) => [tbuffer_load_format_x, tbuffer_load_format_xy, tbuffer_load_format_xyz, tbuffer_load_format_xyzw],
        (Way::Load, true, true) => [tbuffer_load_format_d16_x, tbuffer_load_format_d16_xy, tbuffer_load_format_d16_xyz, tbuffer_load_format_d16_xyzw],
        (Way::Store, false, false) => [buffer_store_format_x, buffer_store_format_xy, buffer_store_format_xyz, buffer_store_format_xyzw],
        (Way::Store, false, true) => [buffer_store_format_d16_x, buffer_store_format_d16_xy, buffer_store_format_d16_xyz, buffer_store_format_d16_xyzw],
        (Way::Store, true, false) => [tbuffer_store_format_x, tbuffer_store_format_xy, tbuffer_store_format_xyz, tbuffer_store_format_xyzw],
        (Way::Store, true, true) => [tbuffer_store_format_d16_x, tbuffer_store_format_d16_xy, tbuffer_store_format_d16_xyz, tbuffer_store_format_d16_xyzw],
    }
}

/// The same for halves that take a register each.
#[rustfmt::skip]
fn unpacked_opcodes(way: Way, format: BufferFormat) -> [Opcode; 4] {
    match (way, format == BufferFormat::Immediate) {
        (Way::Load, false) => [buffer_load_format_d16_x, buffer_load_format_d16_xy_unpacked, buffer_load_format_d16_xyz_unpacked, buffer_load_format_d16_xyzw_unpacked],
        (Way::Load, true) => [tbuffer_load_format_d16_x, tbuffer_load_format_d16_xy_unpacked, tbuffer_load_format_d16_xyz_unpacked, tbuffer_load_format_d16_xyzw_unpacked],
        (Way::Store, false) => [buffer_store_format_d16_x, buffer_store_format_d16_xy_unpacked, buffer_store_format_d16_xyz_unpacked, buffer_store_format_d16_xyzw_unpacked],
        (Way::Store, true) => [tbuffer_store_format_d16_x, tbuffer_store_format_d16_xy_unpacked, tbuffer_store_format_d16_xyz_unpacked, tbuffer_store_format_d16_xyzw_unpacked],
    }
}

/// The arguments of a buffer intrinsic, by name.
struct Arguments<'a> {
    data: &'a [Source],
    descriptor: Source,
    /// For a load to LDS, its address there and its size.
    destination: &'a [Source],
    index: Option<Source>,
    offset: Source,
    scalar_offset: Source,
    /// The format of a typed access, or the constant offset of a load to LDS. No other access reads it.
    immediate: u64,
    policy: u64,
}

impl<'a> Arguments<'a> {
    fn of(buffer: Buffer, call: Call<'a>) -> Self {
        let descriptor = buffer.data_args();
        let index = descriptor + if matches!(buffer.op, BufferOp::LoadToLds { .. }) { 3 } else { 1 };
        let offset = index + usize::from(buffer.indexed);
        Self {
            data: &call.args[..descriptor],
            descriptor: call.args[descriptor],
            destination: &call.args[descriptor + 1..index],
            index: buffer.indexed.then_some(call.args[index]),
            offset: call.args[offset],
            scalar_offset: call.args[offset + 1],
            immediate: call.immediate(offset + 2),
            policy: call.immediate(call.args.len() - 1),
        }
    }
}

impl Legalizer<'_> {
    pub fn buffer(&self, buffer: Buffer, call: Call) -> Result<Values> {
        let args = Arguments::of(buffer, call);
        let data_type = args.data.first().map_or(call.ty, |&data| self.source[data].ty);
        let before_status = self.without_status(data_type);
        let ty = before_status.unwrap_or(data_type);
        if matches!(ty, Type::Aggregate(_)) {
            return self.refuse("a buffer load's result is data, or a struct of data and an i32");
        }
        let place = self.buffer_place(buffer, &args)?;
        // Neighbouring dwords of a swizzled buffer are not one access.
        let nature = if buffer.volatile || place.is_swizzled { Nature::Ordered } else { Nature::Reads };
        let mut words = match buffer.op {
            BufferOp::Load(format) if before_status.is_some() => self.load_with_status(format, place, nature, ty)?,
            BufferOp::Load(BufferFormat::None) => self.load_from_buffer(place, ty, nature)?,
            BufferOp::Load(format) => self.load_formatted(format, place, nature, ty)?,
            BufferOp::Store(format) => self.store_formatted(format, place, args.data[0])?,
            BufferOp::Atomic(op) => self.buffer_atomic(op, buffer, call, place)?,
            BufferOp::CmpSwap => self.buffer_compare_swap(call, args.data, place)?,
            BufferOp::LoadToLds { is_async } => self.buffer_load_to_lds(&args, place, is_async)?,
        };
        if buffer.volatile {
            let is_load = matches!(buffer.op, BufferOp::Load(_) | BufferOp::LoadToLds { .. });
            self.complete_volatile(if is_load { Way::Load } else { Way::Store });
        }
        if call.ty == Type::Void {
            return Ok(Values::new());
        }
        let status = before_status.and_then(|_| words.pop());
        let mut parts = self.unpack(&words, ty);
        parts.extend(status);
        Ok(parts)
    }

    /// The type of the data, if `ty` is that of a load that also says whether its memory is resident.
    pub fn without_status(&self, ty: Type) -> Option<Type> {
        match [0, 1, 2].map(|index| self.types.find_member(ty, index)) {
            [Some((data, _)), Some((Type::I32, _)), None] => Some(data),
            _ => None,
        }
    }

    fn buffer_place(&self, buffer: Buffer, args: &Arguments) -> Result<BufferPlace> {
        let hint = if buffer.volatile { CacheHint::Volatile } else { CacheHint::None };
        let mut mods = Modifiers::cache(CachePolicy { hint, ..CachePolicy::stated(args.policy) });
        if let BufferOp::Load(BufferFormat::Immediate) | BufferOp::Store(BufferFormat::Immediate) = buffer.op {
            let format = args.immediate as u8 & gcnc_machine::BufferFormat::LAST;
            mods.extra = Extra::BufferFormat(gcnc_machine::BufferFormat(format));
        }
        Ok(BufferPlace {
            descriptor: self.packed(args.descriptor)?,
            index: args.index.map(|index| self.scalar(index)).transpose()?,
            offset: self.scalar(args.offset)?,
            scalar_offset: self.scalar(args.scalar_offset)?,
            mods,
            is_swizzled: args.policy & self.target.swizzle_bit() != 0,
        })
    }

    fn format_opcode(&self, way: Way, format: BufferFormat, ty: Type) -> Result<Opcode> {
        match (element(ty).bits(), ty.lanes() as usize) {
            (16, count @ 1..=4) if self.has(Feature::UnpackedHalfData) => Ok(unpacked_opcodes(way, format)[count - 1]),
            (16, _) if !self.has(Feature::PackedHalfData) => {
                self.refuse(format!("{} has no formatted buffer access of halves", self.target.name()))
            }
            (bits @ (16 | 32), count @ 1..=4) => Ok(format_opcodes(way, format, bits == 16)[count - 1]),
            _ => self.refuse("a formatted buffer access has up to four components of 16 or 32 bits"),
        }
    }

    fn load_formatted(&self, format: BufferFormat, place: BufferPlace, nature: Nature, ty: Type) -> Result<Values> {
        let op = self.format_opcode(Way::Load, format, ty)?;
        let info = op.info();
        let old = info.is(OpFlags::TIED).then(|| self.undef(Ty::Dwords(info.defs()[0].dwords)));
        Ok(self.off_channels(&self.words(self.buffer_access(op, place, nature, old.as_slice())), ty))
    }

    fn has_unpacked_halves(&self, ty: Type) -> bool {
        element(ty).bits() == 16 && self.has(Feature::UnpackedHalfData)
    }

    /// The registers from which a formatted access stores a value.
    pub fn to_channels(&self, data: Source) -> Result<Values> {
        if self.has_unpacked_halves(self.source[data].ty) { self.parts(data) } else { self.all_packed(&[data]) }
    }

    /// The dwords of a value of type `ty`, from the registers that a formatted access has loaded.
    pub fn off_channels(&self, registers: &[Value], ty: Type) -> Values {
        let mut registers = Values::from_slice(registers);
        if !self.has_unpacked_halves(ty) {
            return registers;
        }
        registers.resize(ty.lanes() as usize, self.undef(Ty::B32));
        self.pack(&registers, ty)
    }

    fn store_formatted(&self, format: BufferFormat, place: BufferPlace, data: Source) -> Result<Values> {
        if format == BufferFormat::None {
            self.store_to_buffer(place, data)?;
        } else {
            let op = self.format_opcode(Way::Store, format, self.source[data].ty)?;
            self.buffer_access(op, place, Nature::Writes, &[self.compose(&self.to_channels(data)?)]);
        }
        Ok(Values::new())
    }

    /// The data, which stays zero if the load fails, and then the status.
    fn load_with_status(
        &self,
        format: BufferFormat,
        mut place: BufferPlace,
        nature: Nature,
        ty: Type,
    ) -> Result<Values> {
        let unsupported =
            || self.refuse(format!("{} cannot load {} with a status", self.target.name(), self.types.display(ty)));
        let op = match (format, self.types.store_size(ty)) {
            _ if !self.has(Feature::Graphics) => return unsupported(),
            (BufferFormat::None, size @ (1 | 2 | 4 | 8 | 12 | 16)) => sized_opcode(Way::Load, size as u32),
            (BufferFormat::Descriptor, _) if element(ty).bits() == 32 => self.format_opcode(Way::Load, format, ty)?,
            _ => return unsupported(),
        };
        if !self.target.supports(op) {
            return unsupported();
        }
        place.mods.flags |= ModFlags::TFE;
        let zeros = self.compose(&Values::from_elem(self.int(0), ty.bits().div_ceil(32) as usize + 1));
        Ok(self.words(self.buffer_access(op, place, nature, &[zeros])))
    }

    fn buffer_load_to_lds(&self, args: &Arguments, mut place: BufferPlace, is_async: bool) -> Result<Values> {
        let size = self.source.unsigned(args.destination[1]).unwrap_or(0) as u32;
        let is_possible = match size {
            1 | 2 | 4 => self.has(Feature::BufferLoadLds),
            12 | 16 => self.has(Feature::WideLoadLds),
            _ => false,
        };
        if !is_possible {
            return self.refuse(format!("{} cannot load {size} bytes to LDS", self.target.name()));
        }
        // The immediate moves both ends, so nothing more may be folded into it.
        place.mods.offset = self.lds_load_offset(args.immediate as i32, Format::Mubuf)?;
        place.mods.flags |= ModFlags::LDS;
        place.mods.flags.set(ModFlags::ASYNC, is_async);
        let address = self.scalar(args.destination[0])?;
        self.buffer_instruction(sized_opcode(Way::Load, size), place, Nature::Writes, Ty::VOID, &[address]);
        Ok(Values::new())
    }

    /// The instruction for an atomic operation on a buffer, if the processor has it.
    pub fn buffer_atomic_opcode(&self, op: AtomicOp, ty: Type) -> Option<Opcode> {
        let opcode = op.opcode(Space::Buffer, Ty::Dwords(ty.bits() as u8 / 32))?;
        self.target.supports(opcode).then_some(opcode)
    }

    fn no_such_atomic(&self, ty: Type) -> Result<Values> {
        self.refuse(format!("{} has no such buffer atomic on {}", self.target.name(), self.types.display(ty)))
    }

    fn buffer_atomic(&self, op: RmwOp, buffer: Buffer, call: Call, place: BufferPlace) -> Result<Values> {
        let ty = call.ty;
        let is_float = element(ty).is_float();
        let suits_type = is_float || !matches!(op, RmwOp::FAdd | RmwOp::FMin | RmwOp::FMax);
        let can_return = !is_float || op == RmwOp::Xchg || self.float_atomic_can_return(call.inst);
        let opcode = atomic_op(op, ty).and_then(|op| self.buffer_atomic_opcode(op, ty));
        let Some(opcode) = opcode.filter(|_| suits_type && can_return) else { return self.no_such_atomic(ty) };

        let (&data, addressing) = call.args.split_first().expect("an atomic has data");
        let operand = self.compose(&self.all_packed(&[data])?);
        let update = |operand| self.buffer_access(opcode, place, Nature::Writes, &[operand]);
        let may_combine =
            self.module.settings.optimize && !buffer.volatile && !is_float && self.scans_quickly(data, call.inst);
        let old = match combining_op(op) {
            Some(combine) if may_combine && addressing.iter().all(|&arg| self.is_uniform(arg, call.inst)) => {
                let scan = self.scan(combine, operand, self.is_uniform(data, call.inst));
                self.once_for_the_wave(op, ty, scan, update)
            }
            _ => update(operand),
        };
        Ok(self.words(old))
    }

    fn buffer_compare_swap(&self, call: Call, data: &[Source], place: BufferPlace) -> Result<Values> {
        let opcode = matches!(call.ty.bits(), 32 | 64).then(|| self.buffer_atomic_opcode(AtomicOp::CmpXchg, call.ty));
        let Some(opcode) = opcode.flatten() else { return self.no_such_atomic(call.ty) };
        let both = self.compose(&self.all_packed(data)?);
        Ok(self.words(self.buffer_access(opcode, place, Nature::Writes, &[both])))
    }

    /// `llvm.amdgcn.make.buffer.rsrc`
    pub fn make_descriptor(&self, call: Call) -> Result<Values> {
        let is_descriptor = call.ty.bits() == AddrSpace::BUFFER_RESOURCE.pointer_bits();
        let is_fat = call.ty.bits() == AddrSpace::BUFFER_POINTER.pointer_bits();
        if !(is_descriptor || is_fat) || call.arg_type(0).bits() != 64 {
            return self.refuse("only a pointer in address space 7 or 8 can be made, and only from a 64-bit pointer");
        }
        let [base, stride, records, flags] = self.scalars(call.args)?;
        let high = self.or(self.zero_above(self.high(base), BASE_HIGH_BITS), self.shl(stride, BASE_HIGH_BITS));
        let limbs = [self.pair(self.low(base), high), self.pair(self.truncate(records), flags)];
        Ok(if is_fat { self.start_of_buffer(&limbs) } else { Values::from_slice(&limbs) })
    }

    /// `llvm.amdgcn.s.buffer.load`. With a divergent operand it is an ordinary buffer load.
    pub fn scalar_buffer_load(&self, call: Call) -> Result<Values> {
        let ty = call.ty;
        if matches!(ty, Type::Aggregate(_)) {
            return self.refuse("a buffer access of an aggregate is not supported");
        }
        let descriptor = self.packed(call.args[0])?;
        let offset = self.scalar(call.args[1])?;
        let cache = self.target.fit_cache_policy(s_buffer_load_dword, CachePolicy::stated(call.immediate(2)));
        let dwords = ty.bits().div_ceil(32);
        let is_uniform = call.args[..2].iter().all(|&arg| self.is_uniform(arg, call.inst));
        let opcode = SCALAR_BUFFER_LOADS.get(dwords.next_power_of_two().ilog2() as usize);
        let Some(&opcode) = opcode.filter(|_| is_uniform && ty.bits() >= 32) else {
            let place = self.raw_buffer_place(descriptor, offset, cache);
            return Ok(self.unpack(&self.load_from_buffer(place, ty, Nature::Reads)?, ty));
        };
        // As a plain load, it can be merged with its neighbours.
        let most = *self.target.offset_range(Format::Smem).end() as u64 - WIDEST_SCALAR_LOAD;
        if let Some(offset) = self.constant(offset)
            && offset <= most
            && offset.is_multiple_of(4)
            && cache == CachePolicy::default()
        {
            let place = Place::new(descriptor, Space::Buffer, Align::DWORD, MemTraits::CONSTANT).at(offset);
            return Ok(self.unpack(&self.load_bytes(place, 4 * u64::from(dwords)), ty));
        }
        Ok(self.unpacked(self.machine(opcode, Modifiers::cache(cache), Nature::Pure, &[descriptor, offset]), ty))
    }
}
