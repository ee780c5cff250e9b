//! Values that know which of their bits depend on something that was never written.
//!
//! A register starts with junk. Beside the real run goes a twin, which started with the opposite junk, and each value
//! carries the bits in which its twin differs. An instruction with such an input is simply evaluated for both, so
//! junk that is masked, shifted out or not selected leaves no trace, and no operation needs a rule of its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Real,
    Twin,
}

/// A value, and the bits in which its twin differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word<T = u64> {
    pub value: T,
    pub doubt: T,
}

impl<T: Copy + Default + PartialEq + std::ops::BitXor<Output = T>> Word<T> {
    #[inline]
    pub fn known(value: T) -> Self {
        Self { value, doubt: T::default() }
    }

    /// Evaluates something in both runs.
    #[inline]
    pub fn from_runs(evaluate: impl Fn(Run) -> T) -> Self {
        let value = evaluate(Run::Real);
        Self { value, doubt: value ^ evaluate(Run::Twin) }
    }

    #[inline]
    pub fn get(self, run: Run) -> T {
        if run == Run::Real { self.value } else { self.value ^ self.doubt }
    }

    #[inline]
    pub fn is_known(self) -> bool {
        self.doubt == T::default()
    }

    /// Applies a function that only moves, copies or clears bits.
    #[inline]
    pub fn rearrange<U>(self, f: impl Fn(T) -> U) -> Word<U> {
        Word { value: f(self.value), doubt: f(self.doubt) }
    }
}

impl Word<u32> {
    pub const JUNK: Self = Self { value: 0xdead_beef, doubt: u32::MAX };
}
