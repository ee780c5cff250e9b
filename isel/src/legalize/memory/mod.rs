//! Loads and stores.
//!
//! A plain access is cut into dwords, so that parts that nothing reads can go; `optimize::merge` joins what is left.
//! Bytes and shorts are joined into dwords at once, by `neighbours`.

mod apertures;
mod atomic;
mod buffer;
mod buffer_intrinsics;
mod fat_pointer;
mod neighbours;
mod ordering;
mod place;
mod pointers;
mod stack;
mod transfer;

pub use place::Place;
pub use transfer::Origin;

use super::{Legalizer, Source};
use crate::legal::{Byte, Input, Mem, MemTraits, Nature, Op, Space, Ty, Value, Values, one};
use buffer::sized_opcode;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, Align, Ordering, Type};
use gcnc_machine::{Feature, Opcode};

/// The bytes of the widest access, and of the widest atomic one.
const WIDEST: u64 = 16;
const WIDEST_ATOMIC: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Load,
    Store,
}

impl Legalizer<'_> {
    pub fn load_instruction(&self, ty: Type, pointer: Source, access: Access) -> Result<Values> {
        let place = self.any_place(pointer, access)?;
        self.check_atomic(ty, access)?;
        let load = |place| self.load(ty, place);
        Ok(self.ordered_load(place, access, |place| match self.is_too_wide_for_scratch(place, ty, access) {
            true => self.scratch_apart(place, &self.undefined(ty), load, || load(place.outside_scratch())),
            false => load(place),
        }))
    }

    pub fn store_instruction(&self, pointer: Source, value: Source, access: Access) -> Result<Values> {
        let place = self.any_place(pointer, access)?;
        let parts = self.parts(value)?;
        let ty = self.source[value].ty;
        self.check_atomic(ty, access)?;
        let store = |place| {
            self.store(&parts, ty, place);
            Values::new()
        };
        Ok(self.ordered_store(place, access, |place| match self.is_too_wide_for_scratch(place, ty, access) {
            true => self.scratch_apart(place, &[], store, || store(place.outside_scratch())),
            false => store(place),
        }))
    }

    /// Whether a flat access may not be cut into dwords, and yet must be in scratch.
    fn is_too_wide_for_scratch(&self, place: Place, ty: Type, access: Access) -> bool {
        let is_wide_atomic = access.ordering != Ordering::NotAtomic && ty.bits() > 32;
        is_wide_atomic && self.is_narrow_flat(place.mem)
    }

    /// Whether a flat access may go to scratch, on a processor that takes only aligned dwords there.
    fn is_narrow_flat(&self, mem: Mem) -> bool {
        mem.space == Space::Flat && !self.has(Feature::WideFlatScratch) && !mem.traits.contains(MemTraits::NOT_PRIVATE)
    }

    fn check_atomic(&self, ty: Type, access: Access) -> Result<()> {
        if access.ordering == Ordering::NotAtomic {
            return Ok(());
        }
        let size = self.types.store_size(ty);
        if size > WIDEST_ATOMIC || !size.is_power_of_two() {
            return self.refuse(format!("an atomic access of {size} bytes is not supported"));
        }
        if access.align.bytes() < size {
            return self.refuse("an atomic access must be aligned to its size");
        }
        Ok(())
    }

    pub fn load(&self, ty: Type, place: Place) -> Values {
        let mut parts = Values::new();
        for leaf in self.leaves(ty) {
            let words = self.load_bytes(place.at(leaf.offset), self.types.store_size(leaf.ty));
            parts.extend(self.unpack(&words, leaf.ty));
        }
        parts
    }

    pub fn store(&self, parts: &[Value], ty: Type, place: Place) {
        for (leaf, parts) in self.parts_by_leaf(parts, ty) {
            let mut words = self.pack(parts, leaf.ty);
            // Others read the padding of the last byte as zeros.
            if !leaf.ty.bits().is_multiple_of(8) {
                self.clear_padding(&mut words, leaf.ty);
            }
            self.store_bytes(&words, place.at(leaf.offset), self.types.store_size(leaf.ty));
        }
    }

    /// The size of the next access, with `rest` bytes to go.
    fn piece(&self, mem: Mem, rest: u64) -> u64 {
        // Through a descriptor, a lane's dwords of scratch are not neighbours.
        let is_interleaved = mem.space == Space::Private && !self.has(Feature::ArchitectedFlatScratch);
        let most = match mem.space {
            _ if !mem.traits.contains(MemTraits::EXACT) || is_interleaved || self.is_narrow_flat(mem) => 4,
            Space::Local | Space::Region if !self.target.supports(Opcode::ds_read_b128) => 8,
            _ => WIDEST,
        };
        let size = 1 << rest.min(most).ilog2();
        let is_aligned_enough = match mem.space {
            Space::Flat if self.has(Feature::MisalignedLdsBug) && size > 4 => false,
            Space::Global | Space::Flat if self.has(Feature::UnalignedAccess) && !self.is_narrow_flat(mem) => true,
            Space::Local | Space::Region => false,
            _ => mem.align >= Align::DWORD,
        };
        if is_aligned_enough { size } else { size.min(mem.align.bytes()) }
    }

    fn load_piece(&self, place: Place, size: u64) -> Value {
        match self.in_buffer(place) {
            Some(buffer) => self.buffer_access(sized_opcode(Way::Load, size as u32), buffer, Nature::Ordered, &[]),
            None if self.may_join(place, size) => self.load_with_neighbours(place, size),
            None => self.emit(Op::Load(place.sized(size)), Ty::Dwords(size.div_ceil(4) as u8), &[place.base]),
        }
    }

    fn store_piece(&self, place: Place, size: u64, data: Value) {
        if let Some(buffer) = self.in_buffer(place) {
            self.buffer_access(sized_opcode(Way::Store, size as u32), buffer, Nature::Writes, &[data]);
        } else if self.may_join(place, size) {
            self.store_with_neighbours(place, size, data);
        } else {
            self.effect(Op::Store(place.sized(size)), &[place.base, data]);
        }
    }

    /// The bytes in dwords, with anything above the last.
    pub fn load_bytes(&self, place: Place, size: u64) -> Values {
        if let Some(word) = self.load_within_dword(place, size) {
            return one(word);
        }
        let mut words = Values::new();
        // The bytes of the dword that is being put together.
        let mut bytes = Vec::new();
        let mut done = 0;
        while done < size {
            let here = place.at(done);
            let piece = self.piece(here.mem, size - done);
            let loaded = self.load_piece(here, piece);
            done += piece;
            if piece >= 4 || (done == size && bytes.is_empty()) {
                words.extend(self.words(loaded));
                continue;
            }
            bytes.extend((0..piece as u8).map(|index| Byte::Of(loaded, index)));
            if bytes.len() == 4 || done == size {
                words.push(self.gather(std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(Byte::Any))));
                bytes.clear();
            }
        }
        words
    }

    /// The scalar unit loads only whole dwords, so a few constant bytes are taken out of theirs.
    fn load_within_dword(&self, place: Place, size: u64) -> Option<Value> {
        if !place.mem.traits.contains(MemTraits::CONSTANT) {
            return None;
        }
        let skipped = self.offset_in_dword(place)?;
        let is_part = size < 4 && skipped as u64 + size <= 4;
        let is_better_aligned_than_said = size == 4 && skipped == 0 && place.mem.align < Align::DWORD;
        if !is_part && !is_better_aligned_than_said {
            return None;
        }
        let mem = Mem { offset: place.mem.offset - skipped, align: Align::DWORD, ..place.sized(4) };
        Some(self.lshr(self.emit(Op::Load(mem), Ty::B32, &[place.base]), 8 * skipped))
    }

    /// The address modulo 4, if that is known.
    fn offset_in_dword(&self, place: Place) -> Option<i32> {
        let is_launch_data = matches!(self.op(place.base), Op::Input(Input::KernargPtr | Input::DispatchPtr))
            || self.implicit_args.get() == Some(&place.base);
        if is_launch_data {
            return Some(place.mem.offset.rem_euclid(4));
        }
        (place.mem.align >= Align::DWORD).then_some(0)
    }

    pub fn store_bytes(&self, words: &[Value], place: Place, size: u64) {
        let mut done = 0;
        while done < size {
            let here = place.at(done);
            let piece = self.piece(here.mem, size - done);
            let rest = &words[done as usize / 4..];
            let data = match piece {
                4.. => self.compose(&rest[..piece as usize / 4]),
                _ => self.low_bits(self.element(rest[0], done as u8 % 4, piece as u8), 8 * piece as u32),
            };
            if !self.is_undef(data) || place.mem.traits.contains(MemTraits::EXACT) {
                self.store_piece(here, piece, data);
            }
            done += piece;
        }
    }
}
