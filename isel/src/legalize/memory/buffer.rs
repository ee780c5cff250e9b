//! The instructions that access memory through a buffer descriptor.

use super::{WIDEST, Way};
use crate::legal::{Nature, Op, Ty, Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Convention, Type};
use gcnc_machine::{CachePolicy, Format, ModFlags, Modifiers, Opcode, Opcode::*};

const DWORD_LOADS: [Opcode; 4] = [buffer_load_dword, buffer_load_dwordx2, buffer_load_dwordx3, buffer_load_dwordx4];
const DWORD_STORES: [Opcode; 4] =
    [buffer_store_dword, buffer_store_dwordx2, buffer_store_dwordx3, buffer_store_dwordx4];

/// Through how many shifts an offset is searched for a constant.
const ADDEND_DEPTH: u32 = 3;

/// Everything about an access but its data.
#[derive(Clone, Copy)]
pub struct BufferPlace {
    pub descriptor: Value,
    pub index: Option<Value>,
    pub offset: Value,
    pub scalar_offset: Value,
    pub mods: Modifiers,
    pub is_swizzled: bool,
}

/// The bytes of a value that one instruction moves.
struct Piece {
    start: u32,
    size: u32,
}

/// For 1, 2, 4, 8, 12 or 16 bytes.
pub fn sized_opcode(way: Way, size: u32) -> Opcode {
    match (way, size) {
        (Way::Load, 1) => buffer_load_ubyte,
        (Way::Load, 2) => buffer_load_ushort,
        (Way::Load, _) => DWORD_LOADS[size as usize / 4 - 1],
        (Way::Store, 1) => buffer_store_byte,
        (Way::Store, 2) => buffer_store_short,
        (Way::Store, _) => DWORD_STORES[size as usize / 4 - 1],
    }
}

impl Legalizer<'_> {
    /// A place with nothing but an offset.
    pub fn raw_buffer_place(&self, descriptor: Value, offset: Value, cache: CachePolicy) -> BufferPlace {
        BufferPlace {
            descriptor,
            index: None,
            offset,
            scalar_offset: self.int(0),
            mods: Modifiers::cache(cache),
            is_swizzled: false,
        }
    }

    /// Gives dwords.
    pub fn load_from_buffer(&self, place: BufferPlace, ty: Type, nature: Nature) -> Result<Values> {
        let mut words = Values::new();
        for Piece { start, size } in self.pieces(ty)? {
            let loaded = self.buffer_access(sized_opcode(Way::Load, size), self.further(place, start), nature, &[]);
            words.extend(self.words(loaded));
        }
        Ok(words)
    }

    pub fn store_to_buffer(&self, place: BufferPlace, value: Source) -> Result<()> {
        let words = self.words(self.packed(value)?);
        for Piece { start, size } in self.pieces(self.source[value].ty)? {
            let data = self.compose(&words[start as usize / 4..][..size.div_ceil(4) as usize]);
            let data = if size < 4 { self.low_bits(data, 8 * size) } else { data };
            self.buffer_access(sized_opcode(Way::Store, size), self.further(place, start), Nature::Writes, &[data]);
        }
        Ok(())
    }

    fn further(&self, place: BufferPlace, bytes: u32) -> BufferPlace {
        BufferPlace { offset: self.add(place.offset, bytes), ..place }
    }

    fn pieces(&self, ty: Type) -> Result<Vec<Piece>> {
        let size = self.types.store_size(ty) as u32;
        let odd_bytes = size % 4;
        if odd_bytes == 3 {
            return self.refuse(format!("a buffer access of {size} bytes is not supported"));
        }
        let whole = size - odd_bytes;
        let mut pieces = Vec::new();
        let mut start = 0;
        while start < whole {
            let most = (whole - start).min(WIDEST as u32);
            let size = if self.target.supports(sized_opcode(Way::Load, most)) { most } else { most - 4 };
            pieces.push(Piece { start, size });
            start += size;
        }
        pieces.extend((odd_bytes > 0).then_some(Piece { start: whole, size: odd_bytes }));
        Ok(pieces)
    }

    /// One instruction, with what is constant of its offset in the immediate.
    pub fn buffer_access(&self, op: Opcode, mut place: BufferPlace, nature: Nature, data: &[Value]) -> Value {
        let immediate_bits = *self.target.offset_range(Format::Mubuf).end() as u64;
        let (variable, constant) = self.split_buffer_offset(place);
        place.offset = self.add(variable, constant & !immediate_bits);
        place.mods.offset = (constant & immediate_bits) as i32;
        let data_dwords = op.info().defs().first().map_or(0, |kind| kind.dwords);
        let status_dwords = u8::from(place.mods.has(ModFlags::TFE));
        self.buffer_instruction(op, place, nature, Ty::Dwords(data_dwords + status_dwords), data)
    }

    /// A kernel's offset loses only a constant that cannot have wrapped. Shaders seldom say that none has, and their
    /// drivers' own compilers count on the hardware's sum to wrap too, unless the buffer is swizzled.
    fn split_buffer_offset(&self, place: BufferPlace) -> (Value, u64) {
        let offset = place.offset;
        if let Some(constant) = self.constant(offset) {
            return (self.int(0), constant);
        }
        if matches!(self.function.signature.convention, Convention::Shader(_))
            && !place.is_swizzled
            && let (variable, constant @ 1..) = self.split_constant(offset)
        {
            return (variable, constant as u64);
        }
        match self.unsigned_addend(offset, ADDEND_DEPTH) {
            Some((variable, constant)) if constant <= i32::MAX as u64 => (variable, constant),
            _ => (offset, 0),
        }
    }

    /// One instruction, with its offsets as they are.
    pub fn buffer_instruction(&self, op: Opcode, place: BufferPlace, nature: Nature, ty: Ty, data: &[Value]) -> Value {
        let offset = Some(place.offset).filter(|&offset| self.constant(offset) != Some(0));
        let mut mods = place.mods;
        mods.cache = self.target.fit_cache_policy(op, mods.cache);
        mods.flags.set(ModFlags::IDXEN, place.index.is_some());
        mods.flags.set(ModFlags::OFFEN, offset.is_some());
        let address: Values = place.index.into_iter().chain(offset).collect();
        let address = if address.is_empty() { self.absent() } else { self.compose(&address) };
        let mut operands = Values::from_slice(&[address, place.descriptor, place.scalar_offset]);
        operands.extend_from_slice(data);
        self.emit(Op::Machine(op, mods, nature), ty, &operands)
    }
}
