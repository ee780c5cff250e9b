//! The families of processors.

/// The processors of one family share their encodings, counters, cache policy, hazards and launch set-up.
///
/// A family can be neither compared nor ordered. Whatever depends on it is a `match` that lists every variant, so a new
/// family fails to build wherever a decision is missing. A difference that only some code cares about is better a
/// [`Feature`](super::Feature), and a size a field of the processor.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// GCN 1: Southern Islands.
    Gfx6,
    /// GCN 2: Sea Islands.
    Gfx7,
    /// GCN 3 and 4: Volcanic Islands and Polaris.
    Gfx8,
    /// Vega and CDNA 1.
    Gfx9,
    /// CDNA 2.
    Gfx90a,
    /// CDNA 3.
    Gfx94,
    /// RDNA 1 and 2.
    Gfx103,
    /// RDNA 3.
    Gfx11,
    /// RDNA 4.
    Gfx12,
}

impl Family {
    pub const ALL: &[Self] = &[
        Self::Gfx6,
        Self::Gfx7,
        Self::Gfx8,
        Self::Gfx9,
        Self::Gfx90a,
        Self::Gfx94,
        Self::Gfx103,
        Self::Gfx11,
        Self::Gfx12,
    ];
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The family whose opcodes this one has, where a row of the opcode table does not say otherwise.
    const fn parent(self) -> Option<Self> {
        match self {
            Self::Gfx9 => None,
            Self::Gfx8 | Self::Gfx90a | Self::Gfx103 => Some(Self::Gfx9),
            // RDNA went back to gfx7's numbers.
            Self::Gfx7 => Some(Self::Gfx103),
            Self::Gfx6 => Some(Self::Gfx7),
            Self::Gfx94 => Some(Self::Gfx90a),
            Self::Gfx11 => Some(Self::Gfx103),
            Self::Gfx12 => Some(Self::Gfx11),
        }
    }

    /// Whether this is `ancestor`, or inherits from it.
    pub(crate) const fn descends_from(self, ancestor: Self) -> bool {
        if self as usize == ancestor as usize {
            return true;
        }
        match self.parent() {
            Some(parent) => parent.descends_from(ancestor),
            None => false,
        }
    }
}
