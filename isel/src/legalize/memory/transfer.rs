//! `memcpy`, `memmove` and `memset`: straight code if they are short, else loops.

use super::place::{MAX_OFFSET, Place};
use crate::legal::{Ty, Value, Values, one};
use crate::legalize::Legalizer;
use crate::legalize::integer::Unsigned;
use crate::legalize::intrinsic::Call;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, AccessFlags, AddrSpace, Align, IntPredicate::*, Type};
use std::ops::Range;

/// The most bytes that are done without a loop.
const UNROLLED: u64 = 256;
/// The bytes that are in registers at once, where the two sides cannot overlap.
const CHUNK: u64 = 64;
/// The bytes of one turn of a loop.
const STEP: u64 = 16;

// The arguments of all three. After them come the alignments of the first two.
const DESTINATION: usize = 0;
const ORIGIN: usize = 1;
const SIZE: usize = 2;
const IS_VOLATILE: usize = 3;
const ALIGNMENTS: usize = 4;

#[derive(Clone, Copy)]
pub enum Origin {
    Memory(Place),
    /// A dword that repeats.
    Fill(Value),
}

impl Origin {
    fn map(self, change: impl FnOnce(Place) -> Place) -> Self {
        if let Self::Memory(place) = self { Self::Memory(change(place)) } else { self }
    }
}

impl Legalizer<'_> {
    pub fn set_memory(&self, call: Call) -> Result<Values> {
        let to = self.transfer_place(call, DESTINATION)?;
        let byte = self.byte(self.scalar(call.args[ORIGIN])?, 0);
        self.transfer(to, Origin::Fill(self.gather([byte; 4])), self.transfer_size(call)?);
        Ok(Values::new())
    }

    pub fn copy_memory(&self, call: Call) -> Result<Values> {
        let to = self.transfer_place(call, DESTINATION)?;
        let from = self.transfer_place(call, ORIGIN)?;
        self.transfer(to, Origin::Memory(from), self.transfer_size(call)?);
        Ok(Values::new())
    }

    /// The two sides may overlap.
    pub fn move_memory(&self, call: Call) -> Result<Values> {
        let to = self.transfer_place(call, DESTINATION)?;
        let from = self.transfer_place(call, ORIGIN)?;
        let size = self.transfer_size(call)?;
        if let Some(size @ ..=UNROLLED) = self.constant(size) {
            self.move_bytes(to, Origin::Memory(from), size);
            return Ok(Values::new());
        }
        if to.descriptor.or(from.descriptor).is_some() {
            return self.refuse(format!("buffer pointers have no order, so `memmove` takes at most {UNROLLED} bytes"));
        }
        let flat = |place, arg| self.cast_pointer(self.address(place), call.arg_type(arg), Type::ptr(AddrSpace::FLAT));
        let goes_up = if self.ty(to.base) == self.ty(from.base) {
            self.cmp(Ugt, self.address(to), self.address(from))
        } else {
            self.cmp(Ugt, flat(to, DESTINATION)?, flat(from, ORIGIN)?)
        };
        self.only_if(goes_up, || self.transfer_backwards(to, Origin::Memory(from), size));
        self.only_if(self.not(goes_up), || self.transfer(to, Origin::Memory(from), size));
        Ok(Values::new())
    }

    fn transfer_place(&self, call: Call, arg: usize) -> Result<Place> {
        let flags = if call.is_set(IS_VOLATILE) { AccessFlags::VOLATILE } else { AccessFlags::empty() };
        let align = Align::of(call.immediate(ALIGNMENTS + arg).max(1));
        self.any_place(call.args[arg], Access { align, flags, ..Access::default() })
    }

    fn transfer_size(&self, call: Call) -> Result<Value> {
        Ok(self.extended(&self.as_int(call.args[SIZE])?, Unsigned).top())
    }

    /// Reads everything before it writes anything.
    fn move_bytes(&self, to: Place, from: Origin, size: u64) {
        let words = match from {
            Origin::Memory(place) => self.load_bytes(place, size),
            Origin::Fill(word) => Values::from_elem(word, size.div_ceil(4) as usize),
        };
        self.store_bytes(&words, to, size);
    }

    /// The same at a byte index that is a multiple of `size`.
    fn move_at(&self, to: Place, from: Origin, index: Value, size: u64) {
        let indexed = |mut place: Place| {
            let index = match (self.ty(place.base), self.ty(index)) {
                (Ty::B64, Ty::B32) => self.zext(index),
                (Ty::B32, _) => self.low(index),
                _ => index,
            };
            place.base = self.add(place.base, index);
            place.mem.align = place.mem.align.at_offset(size);
            place
        };
        self.move_bytes(indexed(to), from.map(indexed), size);
    }

    fn move_straight(&self, to: Place, from: Origin, bytes: Range<u64>) {
        let end = bytes.end;
        for start in bytes.step_by(CHUNK as usize) {
            self.move_bytes(to.at(start), from.map(|from| from.at(start)), CHUNK.min(end - start));
        }
    }

    /// From the lowest address up: by steps, and then what is left.
    pub fn transfer(&self, to: Place, from: Origin, size: Value) {
        let constant_size = self.constant(size).filter(|&size| size < MAX_OFFSET as u64);
        if let Some(size @ ..=UNROLLED) = constant_size {
            return self.move_straight(to, from, 0..size);
        }
        let count_up = |start: Value, end: Value, step: u64| {
            self.only_if(self.cmp(Ult, start, end), || {
                self.repeat(&[start], |index| {
                    self.move_at(to, from, index[0], step);
                    let next = self.add(index[0], step);
                    (one(next), self.cmp(Ne, next, end))
                });
            });
        };
        let size = if self.known(size).width() <= 32 { self.low(size) } else { size };
        let bulk = self.and(size, !(STEP - 1));
        count_up(self.number(self.ty(size), 0), bulk, STEP);
        match constant_size {
            Some(size) => self.move_straight(to, from, size - size % STEP..size),
            None => count_up(bulk, size, 1),
        }
    }

    fn transfer_backwards(&self, to: Place, from: Origin, size: Value) {
        let count_down = |start: Value, end: Value, step: u64| {
            self.only_if(self.cmp(Ne, start, end), || {
                self.repeat(&[start], |index| {
                    let next = self.sub(index[0], step);
                    self.move_at(to, from, next, step);
                    (one(next), self.cmp(Ne, next, end))
                });
            });
        };
        let bulk = self.and(size, !(STEP - 1));
        count_down(size, bulk, 1);
        count_down(bulk, self.number(self.ty(size), 0), STEP);
    }
}
