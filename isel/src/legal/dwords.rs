//! Takes wide values apart and puts them together. One cancels the other.

use super::{Builder, Known, Like, Op, Ty, Value, Values, one};

impl Builder {
    /// A value's dwords; a boolean is its own.
    pub fn words(&self, value: Value) -> Values {
        match self.ty(value) {
            Ty::Bool | Ty::B32 => one(value),
            Ty::Dwords(count) => (0..count).map(|index| self.extract(value, index)).collect(),
        }
    }

    pub fn extract(&self, value: Value, index: u8) -> Value {
        let ty = self.ty(value);
        match self.op(value) {
            _ if ty == Ty::B32 => value,
            Op::Compose => self.arg(value, index.into()),
            Op::Const(bits) => self.int((bits >> (32 * index)) as u32),
            Op::Undef => self.undef(Ty::B32),
            _ => {
                let ones = if ty == Ty::B64 { self.known(value).ones >> (32 * index) } else { !0 };
                self.assume(self.emit(Op::Extract(index), Ty::B32, &[value]), Known::bits(ones))
            }
        }
    }

    pub fn compose(&self, words: &[Value]) -> Value {
        let ty = Ty::Dwords(words.len() as u8);
        match *words {
            [word] => word,
            [low, high] if let (Some(low), Some(high)) = (self.constant(low), self.constant(high)) => {
                self.number(ty, high << 32 | low)
            }
            _ => self.whole_of(words, ty).unwrap_or_else(|| self.emit(Op::Compose, ty, words)),
        }
    }

    /// The value of type `ty` whose dwords these are, in order.
    fn whole_of(&self, words: &[Value], ty: Ty) -> Option<Value> {
        let &first = words.first().filter(|&&first| self.op(first) == Op::Extract(0))?;
        let whole = self.arg(first, 0);
        let is_part = |(index, &word)| self.op(word) == Op::Extract(index) && self.arg(word, 0) == whole;
        (self.ty(whole) == ty && (0..=u8::MAX).zip(words).all(is_part)).then_some(whole)
    }

    pub fn low(&self, value: Value) -> Value {
        self.extract(value, 0)
    }

    pub fn high(&self, value: Value) -> Value {
        self.extract(value, 1)
    }

    pub fn pair(&self, low: impl Like, high: impl Like) -> Value {
        self.compose(&[low.like(self, Ty::B32), high.like(self, Ty::B32)])
    }

    /// Applies `op` to the low halves of two 64-bit values, and to their high halves.
    pub(super) fn by_halves(&self, a: Value, b: Value, op: impl Fn(Value, Value) -> Value) -> Value {
        let low = op(self.low(a), self.low(b));
        let high = op(self.high(a), self.high(b));
        self.pair(low, high)
    }
}
