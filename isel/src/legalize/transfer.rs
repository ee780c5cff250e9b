//! `memcpy`, `memmove` and `memset`: straight code if they are short, else loops.

use super::memory::Place;
use super::{Legalizer, Source};
use crate::legal::{Mem, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Access, AccessFlags, AddrSpace, Align, IntPredicate::*, Intrinsic, Type};
use gcnc_frontend::ssa::Value;

/// The most bytes that are done without a loop.
const UNROLLED: u64 = 256;
/// The bytes that are in registers at once, where the two sides cannot overlap.
const CHUNK: u64 = 64;
/// The bytes of one turn of a loop.
const STEP: u64 = 16;

#[derive(Clone, Copy)]
pub enum Origin {
    Memory(Place),
    /// A dword that repeats.
    Fill(Value),
}

impl Legalizer<'_> {
    pub(super) fn transfer_intrinsic(&self, intrinsic: Intrinsic, args: &[Source]) -> Result<()> {
        let number = |index: usize| self.source.unsigned(args[index]).unwrap_or(1);
        let flags = if number(3) != 0 { AccessFlags::VOLATILE } else { AccessFlags::empty() };
        let place = |pointer: usize| {
            self.place(
                args[pointer],
                Access { align: Align::of(number(4 + pointer).max(1)), flags, ..Access::default() },
            )
        };
        let to = place(0)?;
        let from = match intrinsic {
            Intrinsic::Memset => Origin::Fill(self.gather([self.byte(self.scalar(args[1])?, 0); 4])),
            _ => Origin::Memory(place(1)?),
        };
        let size = self.extended(&self.int_of(&self.parts(args[2])?, self.source[args[2]].ty.bits()), false).top();
        match (from, self.constant(size)) {
            (Origin::Memory(_), Some(size @ ..=UNROLLED)) if intrinsic == Intrinsic::Memmove => {
                self.move_bytes(to, from, size)
            }
            (Origin::Memory(source), _) if intrinsic == Intrinsic::Memmove => {
                let flat = |index: usize, place| {
                    self.cast_pointer(self.address(place), self.source[args[index]].ty, Type::ptr(AddrSpace::FLAT))
                };
                let is_upwards = match self.ty(to.base) == self.ty(source.base) {
                    true => self.cmp(Ugt, self.address(to), self.address(source)),
                    false => self.cmp(Ugt, flat(0, to)?, flat(1, source)?),
                };
                self.only_if(is_upwards, || self.transfer_backwards(to, from, size));
                self.only_if(self.not(is_upwards), || self.transfer(to, from, size));
            }
            _ => self.transfer(to, from, size),
        }
        Ok(())
    }

    pub(super) fn only_if(&self, condition: Value, work: impl FnOnce()) {
        self.when(condition, &[], || {
            work();
            Values::new()
        });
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
        let moved = |place: Place| {
            let index = match (self.ty(place.base), self.ty(index)) {
                (Ty::B64, Ty::B32) => self.zext(index),
                (Ty::B32, _) => self.low(index),
                _ => index,
            };
            Place {
                base: self.add(place.base, index),
                mem: Mem { align: place.mem.align.at_offset(size), ..place.mem },
            }
        };
        self.move_bytes(moved(to), from.map(moved), size);
    }

    /// From the lowest address up.
    pub(super) fn transfer(&self, to: Place, from: Origin, size: Value) {
        let straight = |range: std::ops::Range<u64>| {
            range
                .clone()
                .step_by(CHUNK as usize)
                .for_each(|at| self.move_bytes(to.at(at), from.map(|from| from.at(at)), CHUNK.min(range.end - at)));
        };
        let known = self.constant(size).filter(|&size| size < 1 << 29);
        if let Some(size @ ..=UNROLLED) = known {
            return straight(0..size);
        }
        let size = if self.known(size).width() <= 32 { self.low(size) } else { size };
        let count_up = |start: Value, end: Value, step: u64| {
            self.only_if(self.cmp(Ult, start, end), || {
                self.repeat(&[start], |index| {
                    self.move_at(to, from, index[0], step);
                    let next = self.add(index[0], step);
                    (Values::from_slice(&[next]), self.cmp(Ne, next, end))
                });
            });
        };
        let bulk = self.and(size, !(STEP - 1));
        count_up(self.number(self.ty(size), 0), bulk, STEP);
        match known {
            Some(size) => straight(size / STEP * STEP..size),
            None => count_up(bulk, size, 1),
        }
    }

    fn transfer_backwards(&self, to: Place, from: Origin, size: Value) {
        let bulk = self.and(size, !(STEP - 1));
        for (start, end, step) in [(size, bulk, 1), (bulk, self.number(self.ty(size), 0), STEP)] {
            self.only_if(self.cmp(Ne, start, end), || {
                self.repeat(&[start], |index| {
                    let next = self.sub(index[0], step);
                    self.move_at(to, from, next, step);
                    (Values::from_slice(&[next]), self.cmp(Ne, next, end))
                });
            });
        }
    }
}

impl Origin {
    fn map(self, change: impl FnOnce(Place) -> Place) -> Self {
        if let Self::Memory(place) = self { Self::Memory(change(place)) } else { self }
    }
}
