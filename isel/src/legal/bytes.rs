//! Follows bytes through shifts, masks and permutes, so that packing what was unpacked costs nothing.

use super::{Alu, Builder, Op, Ty, low_mask};
use gcnc_frontend::ssa::Value;
use smallvec::SmallVec;

const DEPTH: u32 = 6;
/// The selector with which `v_perm_b32` gives zero.
const ZERO: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Byte {
    /// Whatever is cheapest.
    Any,
    Const(u8),
    Of(Value, u8),
}

/// One half of a dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Half {
    pub word: Value,
    pub high: bool,
}

impl Builder {
    /// Where a byte of a dword comes from.
    pub fn byte(&self, value: Value, index: u8) -> Byte {
        self.trace(value, index, DEPTH)
    }

    fn trace(&self, value: Value, index: u8, depth: u32) -> Byte {
        let of = |bits: u64| (bits >> (8 * index)) as u8;
        let op = match self.op(value) {
            Op::Undef => return Byte::Any,
            Op::Const(bits) => return Byte::Const(of(bits)),
            _ if of(self.known(value).ones) == 0 => return Byte::Const(0),
            Op::Alu(
                op @ (Alu::And | Alu::Or | Alu::Shl | Alu::LShr | Alu::AShr | Alu::BfeU | Alu::BfeS | Alu::Perm),
            ) if depth > 0 => op,
            _ => return Byte::Of(value, index),
        };
        let (a, b) = (self.arg(value, 0), self.arg(value, 1));
        let whole_bytes = self.constant(b).filter(|bits| bits % 8 == 0).map(|bits| (bits / 8) as u8);
        let source = match (op, whole_bytes) {
            (Alu::And, _) if self.constant(b).map(of) == Some(0xff) => Some((a, index)),
            (Alu::Or, _) if of(self.known(b).ones) == 0 => Some((a, index)),
            (Alu::Or, _) if of(self.known(a).ones) == 0 => Some((b, index)),
            (Alu::Shl, Some(by)) => index.checked_sub(by).map(|index| (a, index)),
            (Alu::LShr | Alu::AShr, Some(by)) if index + by < 4 => Some((a, index + by)),
            (Alu::BfeU | Alu::BfeS, Some(by)) if self.known(self.arg(value, 2)).ones / 8 > index.into() => {
                Some((a, index + by))
            }
            (Alu::Perm, _) => match of(self.known(self.arg(value, 2)).ones) {
                selector @ 0..4 => Some((b, selector)),
                selector @ 4..8 => Some((a, selector - 4)),
                _ => None,
            },
            _ => None,
        };
        source.map_or(Byte::Of(value, index), |(value, index)| self.trace(value, index, depth - 1))
    }

    /// Where the low 16 bits of a dword come from.
    pub fn half(&self, value: Value) -> Half {
        match [0, 1].map(|index| self.byte(value, index)) {
            [Byte::Of(word, first @ (0 | 2)), second] if second == Byte::Of(word, first + 1) => {
                Half { word, high: first == 2 }
            }
            _ => Half { word: value, high: false },
        }
    }

    /// A dword that agrees with `value` in the low `bits`, and is no dearer.
    pub fn low_bits(&self, value: Value, bits: u32) -> Value {
        let Op::Alu(op @ (Alu::And | Alu::BfeS)) = self.op(value) else { return value };
        let (inner, second) = (self.arg(value, 0), self.constant(self.arg(value, 1)));
        let keeps_them = match op {
            Alu::And => second.is_some_and(|mask| !mask & low_mask(bits) == 0),
            _ => second == Some(0) && self.known(self.arg(value, 2)).ones >= bits.into(),
        };
        if keeps_them { inner } else { value }
    }

    /// The element of `size` bytes at `offset` of a dword, with anything above it.
    pub fn element(&self, word: Value, offset: u8, size: u8) -> Value {
        self.gather(std::array::from_fn(|index| {
            if (index as u8) < size { self.byte(word, offset + index as u8) } else { Byte::Any }
        }))
    }

    /// The cheapest dword with these bytes.
    pub fn gather(&self, bytes: [Byte; 4]) -> Value {
        let constant = u32::from_le_bytes(bytes.map(|byte| if let Byte::Const(bits) = byte { bits } else { 0 }));
        let bytes = bytes.map(|byte| if matches!(byte, Byte::Const(_)) { Byte::Const(0) } else { byte });
        match sources(bytes)[..] {
            [] if bytes == [Byte::Any; 4] => self.undef(Ty::B32),
            [] => self.int(constant),
            _ if constant != 0 => self.emit(Op::Alu(Alu::Or), Ty::B32, &[self.gather(bytes), self.int(constant)]),
            [only] => self.shifted(only, bytes).unwrap_or_else(|| self.permute(only, only, bytes)),
            [low, high] => self.permute(high, low, bytes),
            _ => {
                let halves = [0, 2].map(|first| self.gather([bytes[first], bytes[first + 1], Byte::Any, Byte::Any]));
                let [low, high] = halves;
                self.permute(high, low, [Byte::Of(low, 0), Byte::Of(low, 1), Byte::Of(high, 0), Byte::Of(high, 1)])
            }
        }
    }

    /// The bytes as one shift or mask of their only source.
    fn shifted(&self, source: Value, bytes: [Byte; 4]) -> Option<Value> {
        let mut distances = (0i32..)
            .zip(bytes)
            .filter_map(|(to, byte)| if let Byte::Of(_, from) = byte { Some(to - i32::from(from)) } else { None });
        let up = distances.next().filter(|&first| distances.all(|other| other == first))?;
        let must_be_zero = u32::from_le_bytes(bytes.map(|byte| if byte == Byte::Const(0) { 0xff } else { 0 }));
        let moved = if up >= 0 { self.shl(source, 8 * up) } else { self.lshr(source, -8 * up) };
        let is_clean = self.known(moved).ones as u32 & must_be_zero == 0;
        let is_field = up < 0 && (!must_be_zero).wrapping_add(1).is_power_of_two();
        (is_clean || up == 0 || is_field).then(|| self.and(moved, !must_be_zero))
    }

    fn permute(&self, high: Value, low: Value, bytes: [Byte; 4]) -> Value {
        let selector = bytes.map(|byte| match byte {
            Byte::Of(source, index) => index + if source == low { 0 } else { 4 },
            Byte::Any | Byte::Const(_) => ZERO,
        });
        self.emit(Op::Alu(Alu::Perm), Ty::B32, &[high, low, self.int(u32::from_le_bytes(selector))])
    }

    /// `a | b` as one permute, if both are themselves rearrangements of bytes.
    pub(super) fn or_as_bytes(&self, a: Value, b: Value) -> Option<Value> {
        let (x, y) = (self.known(a).ones.to_le_bytes(), self.known(b).ones.to_le_bytes());
        if self.ty(a) != Ty::B32 || self.constant(b).is_some() || (0..4).any(|index| x[index] != 0 && y[index] != 0) {
            return None;
        }
        let bytes = [0, 1, 2, 3].map(|index| self.byte(if x[usize::from(index)] != 0 { a } else { b }, index));
        let sources = sources(bytes);
        let is_gain = sources.len() <= 2 && !sources.contains(&a) && !sources.contains(&b);
        (is_gain && bytes.iter().all(|byte| matches!(byte, Byte::Of(..) | Byte::Const(0)))).then(|| self.gather(bytes))
    }
}

fn sources(bytes: [Byte; 4]) -> SmallVec<[Value; 4]> {
    let mut sources = SmallVec::new();
    for byte in bytes {
        if let Byte::Of(source, _) = byte
            && !sources.contains(&source)
        {
            sources.push(source);
        }
    }
    sources
}
