//! Accesses through buffer descriptors.

use super::atomic::atomic_op;
use super::lanes::Combine;
use super::memory::Place;
use super::parts::element;
use super::{Legalizer, Source};
use crate::legal::{AtomicOp, MemTraits, Nature, Op, Space, Ty, Values};
use crate::select::{SCALAR_BUFFER_LOADS, buffer_atomic_opcode};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Align, Buffer, BufferFormat, BufferOp, RmwOp, Type};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{CacheHint, CachePolicy, Extra, Feature, Format, ModFlags, Modifiers, Opcode, Opcode::*};

/// Everything about an access but its data.
#[derive(Clone, Copy)]
pub struct Location {
    pub descriptor: Value,
    pub index: Option<Value>,
    pub offset: Value,
    pub scalar_offset: Value,
    pub mods: Modifiers,
}

/// A bit of the cache policy.
const SWIZZLED: u64 = 8;

const DWORD_LOADS: [Opcode; 4] = [buffer_load_dword, buffer_load_dwordx2, buffer_load_dwordx3, buffer_load_dwordx4];
const DWORD_STORES: [Opcode; 4] =
    [buffer_store_dword, buffer_store_dwordx2, buffer_store_dwordx3, buffer_store_dwordx4];

/// By whether the format is immediate, whether the components are 16 bits wide, and their number.
#[rustfmt::skip]
const FORMAT_LOADS: [[[Opcode; 4]; 2]; 2] = [
    [
        [buffer_load_format_x, buffer_load_format_xy, buffer_load_format_xyz, buffer_load_format_xyzw],
        [buffer_load_format_d16_x, buffer_load_format_d16_xy, buffer_load_format_d16_xyz, buffer_load_format_d16_xyzw],
    ],
    [
        [tbuffer_load_format_x, tbuffer_load_format_xy, tbuffer_load_format_xyz, tbuffer_load_format_xyzw],
        [tbuffer_load_format_d16_x, tbuffer_load_format_d16_xy, tbuffer_load_format_d16_xyz, tbuffer_load_format_d16_xyzw],
    ],
];
#[rustfmt::skip]
const FORMAT_STORES: [[[Opcode; 4]; 2]; 2] = [
    [
        [buffer_store_format_x, buffer_store_format_xy, buffer_store_format_xyz, buffer_store_format_xyzw],
        [buffer_store_format_d16_x, buffer_store_format_d16_xy, buffer_store_format_d16_xyz, buffer_store_format_d16_xyzw],
    ],
    [
        [tbuffer_store_format_x, tbuffer_store_format_xy, tbuffer_store_format_xyz, tbuffer_store_format_xyzw],
        [tbuffer_store_format_d16_x, tbuffer_store_format_d16_xy, tbuffer_store_format_d16_xyz, tbuffer_store_format_d16_xyzw],
    ],
];

impl Legalizer<'_> {
    /// The dwords of a scalar or vector, as one value.
    pub(super) fn packed(&self, value: Source) -> Result<Value> {
        Ok(self.compose(&self.pack(&self.parts(value)?, self.source[value].ty)))
    }

    pub(super) fn buffer(&self, buffer: Buffer, inst: Source) -> Result<Values> {
        let (data, rest) = self.source.args(inst).split_at(buffer.data_args());
        let (ty, has_status) =
            self.without_status(data.first().map_or(self.source[inst].ty, |&data| self.source[data].ty));
        if matches!(ty, Type::Aggregate(_)) {
            return self.refuse("a buffer load's result is data, or a struct of data and an i32");
        }
        let number = |value: Source| self.source.unsigned(value).unwrap_or(0);
        let addressing = &rest[if buffer.op == BufferOp::LoadToLds { 3 } else { 1 }..];
        let (index, addressing) = addressing.split_at(buffer.indexed.into());
        let hint = if buffer.volatile { CacheHint::Volatile } else { CacheHint::None };
        let cache = CachePolicy { hint, ..CachePolicy::stated(number(rest[rest.len() - 1])) };
        let mut at = Location {
            descriptor: self.packed(rest[0])?,
            index: index.first().map(|&index| self.scalar(index)).transpose()?,
            offset: self.scalar(addressing[0])?,
            scalar_offset: self.scalar(addressing[1])?,
            mods: Modifiers::cache(cache),
        };
        if let BufferOp::Load(BufferFormat::Immediate) | BufferOp::Store(BufferFormat::Immediate) = buffer.op {
            let format = number(addressing[2]) as u8 & gcnc_machine::BufferFormat::LAST;
            at.mods.extra = Extra::BufferFormat(gcnc_machine::BufferFormat(format));
        }
        // Neighbouring dwords of a swizzled buffer are not one access.
        let is_swizzled = number(rest[rest.len() - 1]) & SWIZZLED != 0;
        let nature = if buffer.volatile || is_swizzled { Nature::Ordered } else { Nature::Reads };
        let mut status = None;
        let words = match buffer.op {
            BufferOp::Load(format) if has_status => {
                let mut words = self.load_with_status(format, at, nature, ty)?;
                status = words.pop();
                words
            }
            BufferOp::Load(BufferFormat::None) => self.load_from_buffer(at, ty, nature)?,
            BufferOp::Store(BufferFormat::None) => self.store_to_buffer(at, data[0]).map(|()| Values::new())?,
            BufferOp::Load(format) => {
                let op = self.format_opcode(FORMAT_LOADS, format, ty)?;
                let old = op
                    .info()
                    .is(gcnc_machine::OpFlags::TIED)
                    .then(|| self.undef(Ty::Dwords(op.info().defs()[0].dwords)));
                self.words(self.access(op, at, 0, nature, old.as_slice()))
            }
            BufferOp::Store(format) => self.words(self.access(
                self.format_opcode(FORMAT_STORES, format, ty)?,
                at,
                0,
                Nature::Writes,
                &[self.packed(data[0])?],
            )),
            BufferOp::Atomic(_) | BufferOp::CmpSwap => self.buffer_atomic(buffer, inst, at, ty)?,
            BufferOp::LoadToLds => {
                let size = number(rest[2]) as u32;
                if !matches!(size, 1 | 2 | 4) || !self.has(Feature::BufferLoadLds) {
                    return self.refuse(format!("{} cannot load {size} bytes to LDS", self.target.name()));
                }
                // The immediate moves both ends, so nothing more may be folded into it.
                let offset = self.lds_load_offset(number(addressing[2]) as i32, Format::Mubuf)?;
                let mods = Modifiers { offset, flags: ModFlags::LDS, ..at.mods };
                self.issue(
                    self.sized_opcode(size, true),
                    Location { mods, ..at },
                    Nature::Writes,
                    Ty::VOID,
                    &[self.scalar(rest[1])?],
                );
                Values::new()
            }
        };
        let is_load = matches!(buffer.op, BufferOp::Load(_) | BufferOp::LoadToLds);
        self.complete_volatile(Space::Global, buffer.volatile, is_load);
        Ok(if self.source[inst].ty == Type::Void {
            Values::new()
        } else {
            self.unpack(&words, ty).into_iter().chain(status).collect()
        })
    }

    /// What a load that may say whether its memory is resident gives besides, and whether it says so.
    pub(super) fn without_status(&self, ty: Type) -> (Type, bool) {
        match ty {
            Type::Aggregate(id) if self.types.member_count(id) == 2 && self.types.member(id, 1).0 == Type::I32 => {
                (self.types.member(id, 0).0, true)
            }
            _ => (ty, false),
        }
    }

    /// The data, which stays zero if the load fails, and then the status.
    fn load_with_status(&self, format: BufferFormat, mut at: Location, nature: Nature, ty: Type) -> Result<Values> {
        let op = match (format, self.types.store_size(ty)) {
            (BufferFormat::None, size @ (1 | 2 | 4 | 8 | 12 | 16)) => Some(self.sized_opcode(size as u32, true)),
            (BufferFormat::Descriptor, _) if element(ty).bits() == 32 => {
                Some(self.format_opcode(FORMAT_LOADS, format, ty)?)
            }
            _ => None,
        };
        let Some(op) = op.filter(|_| self.has(Feature::Graphics)) else {
            return self.refuse(format!("{} cannot load {} with a status", self.target.name(), self.types.display(ty)));
        };
        at.mods.flags |= ModFlags::TFE;
        let zeros = self.compose(&Values::from_elem(self.int(0), ty.bits().div_ceil(32) as usize + 1));
        Ok(self.words(self.access(op, at, 0, nature, &[zeros])))
    }

    pub(super) fn lds_load_offset(&self, offset: i32, format: Format) -> Result<i32> {
        let range = self.target.offset_range(format);
        if !range.contains(&offset) {
            return self.refuse(format!(
                "the offset of a load to LDS must be from {} to {}",
                range.start(),
                range.end()
            ));
        }
        Ok(offset)
    }

    pub(super) fn load_from_buffer(&self, at: Location, ty: Type, nature: Nature) -> Result<Values> {
        let piece = |(done, size)| self.words(self.access(self.sized_opcode(size, true), at, done, nature, &[]));
        Ok(self.pieces(ty)?.flat_map(piece).collect())
    }

    pub(super) fn store_to_buffer(&self, at: Location, value: Source) -> Result<()> {
        let words = self.words(self.packed(value)?);
        for (done, size) in self.pieces(self.source[value].ty)? {
            let data = self.compose(&words[done as usize / 4..][..size.div_ceil(4) as usize]);
            let data = if size < 4 { self.low_bits(data, 8 * size) } else { data };
            self.access(self.sized_opcode(size, false), at, done, Nature::Writes, &[data]);
        }
        Ok(())
    }

    /// The offset and size of each access that a value takes.
    fn pieces(&self, ty: Type) -> Result<impl Iterator<Item = (u32, u32)>> {
        let size = self.types.store_size(ty) as u32;
        if size % 4 == 3 {
            return self.refuse(format!("a buffer access of {size} bytes is not supported"));
        }
        let whole = size & !3;
        Ok((0..whole)
            .step_by(16)
            .map(move |done| (done, (whole - done).min(16)))
            .chain((size > whole).then_some((whole, size - whole))))
    }

    fn sized_opcode(&self, size: u32, is_load: bool) -> Opcode {
        let [store, load] = match size {
            1 => [buffer_store_byte, buffer_load_ubyte],
            2 => [buffer_store_short, buffer_load_ushort],
            _ => [DWORD_STORES, DWORD_LOADS].map(|opcodes| opcodes[size as usize / 4 - 1]),
        };
        if is_load { load } else { store }
    }

    fn format_opcode(&self, table: [[[Opcode; 4]; 2]; 2], format: BufferFormat, ty: Type) -> Result<Opcode> {
        match (element(ty).bits(), ty.lanes() as usize) {
            (bits @ (16 | 32), count @ 1..=4) => {
                Ok(table[usize::from(format == BufferFormat::Immediate)][usize::from(bits == 16)][count - 1])
            }
            _ => self.refuse("a formatted buffer access has up to four components of 16 or 32 bits"),
        }
    }

    fn buffer_atomic(&self, buffer: Buffer, inst: Source, at: Location, ty: Type) -> Result<Values> {
        let (data, rest) = self.source.args(inst).split_at(buffer.data_args());
        let rmw = if let BufferOp::Atomic(op) = buffer.op { Some(op) } else { None };
        let op = rmw.map_or(matches!(ty.bits(), 32 | 64).then_some(AtomicOp::CmpXchg), |op| atomic_op(op, ty));
        let is_float_op = matches!(rmw, Some(RmwOp::FAdd | RmwOp::FMin | RmwOp::FMax));
        let op = op.filter(|_| !is_float_op || element(ty).is_float());
        let can_return = !element(ty).is_float()
            || self.has(Feature::AtomicFloatAddReturns)
            || op == Some(AtomicOp::Rmw(RmwOp::Xchg));
        let opcode = op.and_then(|op| buffer_atomic_opcode(op, ty.bits() == 64));
        let Some(opcode) = opcode.filter(|&opcode| self.target.supports(opcode) && (can_return || !self.is_used(inst)))
        else {
            return self.refuse(format!(
                "{} has no such buffer atomic on {}",
                self.target.name(),
                self.types.display(ty)
            ));
        };
        let mut words = Values::new();
        for &value in data {
            words.extend(self.words(self.packed(value)?));
        }
        let update = |operand| self.access(opcode, at, 0, Nature::Writes, &[operand]);
        let can_combine = self.module.settings.optimize
            && !buffer.volatile
            && !element(ty).is_float()
            && rest.iter().all(|&arg| self.is_uniform(arg, inst));
        let old = match rmw.and_then(|op| Some((op, Combine::of_atomic(op)?))).filter(|_| can_combine) {
            Some((op, combine)) => self.once_for_the_wave(
                combine,
                self.compose(&words),
                self.is_uniform(data[0], inst),
                update,
                |old, before| self.updated(op, ty, old, before),
            ),
            None => update(self.compose(&words)),
        };
        Ok(self.words(old))
    }

    /// An access `extra` bytes further on, with what is constant of its offset in the immediate.
    pub(super) fn access(&self, op: Opcode, at: Location, extra: u32, nature: Nature, data: &[Value]) -> Value {
        let most = *self.target.offset_range(Format::Mubuf).end() as u64;
        let offset = self.add(at.offset, extra);
        // The range check sees the sum without wrapping, so only what cannot wrap is folded.
        let (variable, constant) = match self.constant(offset) {
            Some(constant) => (self.int(0), constant),
            None => self
                .unsigned_addend(offset, 3)
                .filter(|&(_, constant)| constant <= i32::MAX as u64)
                .unwrap_or((offset, 0)),
        };
        let at = Location {
            offset: self.add(variable, constant & !most),
            mods: Modifiers { offset: (constant & most) as i32, ..at.mods },
            ..at
        };
        let dwords = op.info().defs().first().map_or(0, |kind| kind.dwords) + u8::from(at.mods.has(ModFlags::TFE));
        self.issue(op, at, nature, Ty::Dwords(dwords), data)
    }

    fn issue(&self, op: Opcode, mut at: Location, nature: Nature, ty: Ty, data: &[Value]) -> Value {
        let offset = Some(at.offset).filter(|&offset| self.constant(offset) != Some(0));
        at.mods.cache = self.target.fit_cache_policy(op, at.mods.cache);
        at.mods.flags.set(ModFlags::IDXEN, at.index.is_some());
        at.mods.flags.set(ModFlags::OFFEN, offset.is_some());
        let address: Values = at.index.into_iter().chain(offset).collect();
        let address = if address.is_empty() { self.absent() } else { self.compose(&address) };
        self.emit(
            Op::Machine(op, at.mods, nature),
            ty,
            &[address, at.descriptor, at.scalar_offset].iter().chain(data).copied().collect::<Values>(),
        )
    }

    pub(super) fn make_descriptor(&self, ty: Type, args: &[Source]) -> Result<Values> {
        if !matches!(ty.bits(), 128 | 160) || self.source[args[0]].ty.bits() != 64 {
            return self.refuse("only a pointer in address space 7 or 8 can be made, and only from a 64-bit pointer");
        }
        let (base, stride) = (self.scalar(args[0])?, self.scalar(args[1])?);
        let high = self.or(self.and(self.high(base), 0xffff), self.shl(stride, 16));
        let limbs =
            [self.pair(self.low(base), high), self.pair(self.truncate(self.scalar(args[2])?), self.scalar(args[3])?)];
        Ok(if ty.bits() == 128 { Values::from_slice(&limbs) } else { self.start_of_buffer(&limbs) })
    }

    /// With a divergent offset it is an ordinary buffer load.
    pub(super) fn scalar_buffer_load(&self, inst: Source) -> Result<Values> {
        let (ty, args) = (self.source[inst].ty, self.source.args(inst));
        if matches!(ty, Type::Aggregate(_)) {
            return self.refuse("a buffer access of an aggregate is not supported");
        }
        let (descriptor, offset) = (self.packed(args[0])?, self.scalar(args[1])?);
        let stated = CachePolicy::stated(self.source.unsigned(args[2]).unwrap_or(0));
        let mods = Modifiers::cache(self.target.fit_cache_policy(s_buffer_load_dword, stated));
        let dwords = ty.bits().div_ceil(32).next_power_of_two();
        if !self.is_uniform(args[0], inst) || !self.is_uniform(args[1], inst) || dwords > 16 || ty.bits() < 32 {
            let at = Location { descriptor, index: None, offset, scalar_offset: self.int(0), mods };
            return Ok(self.unpack(&self.load_from_buffer(at, ty, Nature::Reads)?, ty));
        }
        let most = *self.target.offset_range(Format::Smem).end() as u64 - 64;
        if let Some(offset) =
            self.constant(offset).filter(|&offset| offset <= most && offset % 4 == 0 && mods == Modifiers::default())
        {
            let place = Place::new(descriptor, Space::Buffer, Align::DWORD, MemTraits::CONSTANT).at(offset);
            return Ok(self.unpack(&self.load_bytes(place, 4 * u64::from(ty.bits().div_ceil(32))), ty));
        }
        let loaded =
            self.machine(SCALAR_BUFFER_LOADS[dwords.ilog2() as usize], mods, Nature::Pure, &[descriptor, offset]);
        Ok(self.unpack(&self.words(loaded), ty))
    }
}
