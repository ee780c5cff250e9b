//! Follows bytes through shifts, masks and permutes, so that packing what was unpacked costs nothing.

use super::{Alu, Builder, Op, PERM_ZERO, Ty, Value, Values, low_mask};

/// How many operations a byte is followed through.
const DEPTH: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Byte {
    /// Whatever is cheapest.
    Any,
    Const(u8),
    /// A dword, and which of its bytes.
    Of(Value, u8),
}

/// One half of a dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Half {
    pub word: Value,
    pub high: bool,
}

fn byte_of(bits: u64, index: u8) -> u8 {
    (bits >> (8 * index)) as u8
}

impl Builder {
    /// Where a byte of a dword comes from.
    pub fn byte(&self, mut value: Value, mut index: u8) -> Byte {
        for depth in 0.. {
            match self.op(value) {
                Op::Undef => return Byte::Any,
                Op::Const(bits) => return Byte::Const(byte_of(bits, index)),
                _ if self.is_byte_zero(value, index) => return Byte::Const(0),
                Op::Alu(op)
                    if depth < DEPTH
                        && let Some(source) = self.byte_source(op, value, index) =>
                {
                    (value, index) = source;
                }
                _ => break,
            }
        }
        Byte::Of(value, index)
    }

    fn is_byte_zero(&self, value: Value, index: u8) -> bool {
        byte_of(self.known(value).ones, index) == 0
    }

    /// The operand, and the byte of it, that the operation `value` only copies to its byte `index`.
    fn byte_source(&self, op: Alu, value: Value, index: u8) -> Option<(Value, u8)> {
        let arg = |position| self.arg(value, position);
        let constant = |position| self.constant(arg(position));
        let whole_bytes = || constant(1).filter(|bits| bits % 8 == 0).map(|bits| (bits / 8) as u8);
        match op {
            Alu::And if byte_of(constant(1)?, index) == 0xff => Some((arg(0), index)),
            Alu::Or if self.is_byte_zero(arg(1), index) => Some((arg(0), index)),
            Alu::Or if self.is_byte_zero(arg(0), index) => Some((arg(1), index)),
            Alu::Shl => Some((arg(0), index.checked_sub(whole_bytes()?)?)),
            Alu::LShr | Alu::AShr if index + whole_bytes()? < 4 => Some((arg(0), index + whole_bytes()?)),
            Alu::BfeU | Alu::BfeS if constant(2)? / 8 > index.into() => Some((arg(0), index + whole_bytes()?)),
            Alu::Perm => match byte_of(constant(2)?, index) {
                selector @ 0..4 => Some((arg(1), selector)),
                selector @ 4..8 => Some((arg(0), selector - 4)),
                _ => None,
            },
            _ => None,
        }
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
        let constant = |position| self.constant(self.arg(value, position));
        let keeps_them = match self.op(value) {
            Op::Alu(Alu::And) => constant(1).is_some_and(|mask| !mask & low_mask(bits) == 0),
            Op::Alu(Alu::BfeS | Alu::BfeU) => constant(1) == Some(0) && constant(2) >= Some(bits.into()),
            _ => false,
        };
        if keeps_them { self.arg(value, 0) } else { value }
    }

    /// The element of `size` bytes at `offset` of a dword, with anything above it.
    pub fn element(&self, word: Value, offset: u8, size: u8) -> Value {
        self.gather([0, 1, 2, 3].map(|index| if index < size { self.byte(word, offset + index) } else { Byte::Any }))
    }

    /// The cheapest dword with these bytes.
    pub fn gather(&self, mut bytes: [Byte; 4]) -> Value {
        let mut constant = 0;
        for (index, byte) in bytes.iter_mut().enumerate() {
            if let Byte::Const(bits) = byte {
                constant |= u32::from(std::mem::take(bits)) << (8 * index);
            }
        }
        match sources(bytes)[..] {
            [] if bytes == [Byte::Any; 4] => self.undef(Ty::B32),
            [] => self.int(constant),
            _ if constant != 0 => self.emit(Op::Alu(Alu::Or), Ty::B32, &[self.gather(bytes), self.int(constant)]),
            [only] => self.as_shift(only, bytes).unwrap_or_else(|| self.permute(only, only, bytes)),
            [low, high] => self.permute(high, low, bytes),
            _ => {
                let low = self.gather([bytes[0], bytes[1], Byte::Any, Byte::Any]);
                let high = self.gather([bytes[2], bytes[3], Byte::Any, Byte::Any]);
                self.permute(high, low, [Byte::Of(low, 0), Byte::Of(low, 1), Byte::Of(high, 0), Byte::Of(high, 1)])
            }
        }
    }

    /// The bytes as one shift, mask or field of their only source.
    fn as_shift(&self, source: Value, bytes: [Byte; 4]) -> Option<Value> {
        let mut distances = (0i32..).zip(bytes).filter_map(|(to, byte)| match byte {
            Byte::Of(_, from) => Some(to - i32::from(from)),
            _ => None,
        });
        let up = distances.next()?;
        if distances.any(|other| other != up) {
            return None;
        }
        let must_be_zero = u32::from_le_bytes(bytes.map(|byte| if byte == Byte::Const(0) { 0xff } else { 0 }));
        let moved = if up >= 0 { self.shl(source, 8 * up) } else { self.lshr(source, -8 * up) };
        let is_clean = self.known(moved).ones as u32 & must_be_zero == 0;
        let is_field = up < 0 && (!must_be_zero).wrapping_add(1).is_power_of_two();
        (is_clean || up == 0 || is_field).then(|| self.and(moved, !must_be_zero))
    }

    fn permute(&self, high: Value, low: Value, bytes: [Byte; 4]) -> Value {
        let selector = bytes.map(|byte| match byte {
            Byte::Of(source, index) if source == low => index,
            Byte::Of(_, index) => index + 4,
            Byte::Any | Byte::Const(_) => PERM_ZERO,
        });
        self.emit(Op::Alu(Alu::Perm), Ty::B32, &[high, low, self.int(u32::from_le_bytes(selector))])
    }

    /// `a | b` as one permute, if both are themselves rearrangements of bytes.
    pub(super) fn or_as_bytes(&self, a: Value, b: Value) -> Option<Value> {
        let are_apart = || (0..4).all(|index| self.is_byte_zero(a, index) || self.is_byte_zero(b, index));
        if self.ty(a) != Ty::B32 || self.constant(b).is_some() || !are_apart() {
            return None;
        }
        let bytes = [0, 1, 2, 3].map(|index| self.byte(if self.is_byte_zero(a, index) { b } else { a }, index));
        let sources = sources(bytes);
        let is_gain = sources.len() <= 2 && !sources.contains(&a) && !sources.contains(&b);
        let is_one_permute = bytes.iter().all(|byte| matches!(byte, Byte::Of(..) | Byte::Const(0)));
        (is_gain && is_one_permute).then(|| self.gather(bytes))
    }
}

/// The dwords that the bytes come from, each once.
fn sources(bytes: [Byte; 4]) -> Values {
    let mut sources = Values::new();
    for byte in bytes {
        if let Byte::Of(source, _) = byte
            && !sources.contains(&source)
        {
            sources.push(source);
        }
    }
    sources
}
