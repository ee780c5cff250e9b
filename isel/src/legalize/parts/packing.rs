//! Between a value's parts and its bits in dwords.

use super::{element, limb_count, part_type};
use crate::legal::{Byte, Ty, Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntPredicate, Type};

/// Whether the elements share dwords when they are kept together.
fn has_small_elements(ty: Type) -> bool {
    matches!(ty, Type::Vector(element, _) if matches!(element.bits(), 8 | 16))
}

impl Legalizer<'_> {
    /// The dwords of a scalar or vector, as one value.
    pub fn packed(&self, value: Source) -> Result<Value> {
        Ok(self.compose(&self.pack(&self.parts(value)?, self.source[value].ty)))
    }

    /// The dwords of several scalars or vectors, end to end.
    pub fn all_packed(&self, values: &[Source]) -> Result<Values> {
        let mut words = Values::new();
        for &value in values {
            words.extend(self.words(self.packed(value)?));
        }
        Ok(words)
    }

    /// The bits of a scalar or vector in dwords, with anything above the last.
    pub fn pack(&self, parts: &[Value], ty: Type) -> Values {
        let bits = element(ty).bits();
        if has_small_elements(ty) {
            let size = bits as usize / 8;
            return parts.chunks(4 / size).map(|elements| self.pack_dword(elements, size)).collect();
        }
        if bits.is_multiple_of(32) || ty.lanes() == 1 {
            return parts.chunks(limb_count(bits)).flat_map(|limbs| self.element_dwords(limbs, bits)).collect();
        }
        self.pack_odd_elements(parts, ty)
    }

    /// Clears what `pack` has left above the last bit of a value of type `ty`.
    pub fn clear_padding(&self, words: &mut [Value], ty: Type) {
        let bits_in_last = ty.bits() % 32;
        if bits_in_last > 0
            && let Some(last) = words.last_mut()
        {
            *last = self.zero_above(*last, bits_in_last);
        }
    }

    /// One dword from elements of `size` bytes.
    fn pack_dword(&self, elements: &[Value], size: usize) -> Value {
        let byte = |index: usize| match elements.get(index / size) {
            Some(&element) => self.byte(element, (index % size) as u8),
            None => Byte::Any,
        };
        self.gather(std::array::from_fn(byte))
    }

    fn element_dwords(&self, limbs: &[Value], bits: u32) -> Values {
        self.int_dwords(&self.int_of(limbs, bits))
    }

    /// For elements that may start at any bit.
    fn pack_odd_elements(&self, parts: &[Value], ty: Type) -> Values {
        let bits = element(ty).bits();
        let mut words = Values::from_elem(self.int(0), ty.bits().div_ceil(32) as usize);
        for (lane, limbs) in (0..).zip(parts.chunks(limb_count(bits))) {
            for (done, word) in (0..).step_by(32).zip(self.element_dwords(limbs, bits)) {
                let width = (bits - done).min(32);
                let field = self.zero_above(word, width);
                let start = lane * bits + done;
                let index = start as usize / 32;
                let shift = start % 32;
                words[index] = self.or(words[index], self.shl(field, shift));
                if shift + width > 32 {
                    words[index + 1] = self.or(words[index + 1], self.lshr(field, 32 - shift));
                }
            }
        }
        words
    }

    /// The parts of a scalar or vector whose bits are in `words`.
    pub fn unpack(&self, words: &[Value], ty: Type) -> Values {
        let bits = element(ty).bits();
        let mut parts = Values::new();
        for lane in 0..ty.lanes() {
            for done in (0..bits).step_by(64) {
                parts.push(self.unpack_part(words, ty, lane * bits + done, (bits - done).min(64)));
            }
        }
        parts
    }

    /// The same from one wide value.
    pub fn unpacked(&self, value: Value, ty: Type) -> Values {
        self.unpack(&self.words(value), ty)
    }

    /// The part that has the `width` bits from `start` on.
    fn unpack_part(&self, words: &[Value], ty: Type, start: u32, width: u32) -> Value {
        let word = words[start as usize / 32];
        match part_type(element(ty).bits()) {
            Ty::Bool => self.cmp(IntPredicate::Ne, self.and(word, 1u32 << (start % 32)), 0),
            Ty::B32 if has_small_elements(ty) => self.element(word, (start % 32 / 8) as u8, (width / 8) as u8),
            Ty::B32 => self.bits_at(words, start, width),
            _ if width <= 32 => self.zext(self.bits_at(words, start, width)),
            _ => self.pair(self.bits_at(words, start, 32), self.bits_at(words, start + 32, width - 32)),
        }
    }

    /// Up to 32 bits, with anything above them.
    fn bits_at(&self, words: &[Value], start: u32, width: u32) -> Value {
        let index = start as usize / 32;
        let shift = start % 32;
        if shift + width <= 32 {
            self.lshr(words[index], shift)
        } else {
            self.funnel(words[index + 1], words[index], shift)
        }
    }

    /// The dwords and booleans in which a value crosses an edge, or is chosen as a whole.
    pub fn to_edge(&self, parts: &[Value], ty: Type) -> Values {
        let mut words = Values::new();
        for (leaf, parts) in self.parts_by_leaf(parts, ty) {
            if has_small_elements(leaf.ty) {
                words.extend(self.pack(parts, leaf.ty));
            } else {
                words.extend(parts.iter().flat_map(|&part| self.words(part)));
            }
        }
        words
    }

    /// The inverse of `to_edge`, with `next` giving each dword or boolean.
    pub fn off_edge(&self, ty: Type, mut next: impl FnMut(Ty) -> Value) -> Values {
        let mut parts = Values::new();
        for leaf in self.leaves(ty) {
            if has_small_elements(leaf.ty) {
                let words: Values = (0..leaf.ty.bits().div_ceil(32)).map(|_| next(Ty::B32)).collect();
                parts.extend(self.unpack(&words, leaf.ty));
                continue;
            }
            for _ in 0..self.part_count(leaf.ty) {
                parts.push(match part_type(element(leaf.ty).bits()) {
                    Ty::B64 => self.pair(next(Ty::B32), next(Ty::B32)),
                    ty => next(ty),
                });
            }
        }
        parts
    }
}
