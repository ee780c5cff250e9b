//! The fields of an instruction that are not operands.

use crate::{Attribute, BufferFormat, CachePolicy, Dpp, DualOp, Export, ImageAccess, Sdwa, Waits};
use bitflags::bitflags;
use serde::{Deserialize, Serialize};

/// Bit N of `neg`, `abs`, `op_sel`, `op_sel_hi` and `neg_hi` belongs to input N.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Modifiers {
    pub offset: i32,
    /// For a packed opcode, `neg_lo`.
    pub neg: u8,
    pub abs: u8,
    pub op_sel: u8,
    /// The bits as they are encoded: a plain packed operation, or a VOP3P dot product of pairs, sets them all.
    pub op_sel_hi: u8,
    pub neg_hi: u8,
    pub omod: Omod,
    pub flags: ModFlags,
    pub cache: CachePolicy,
    pub extra: Extra,
}

// Every instruction carries these, so their size shows in the time that compiling takes.
const _: () = assert!(size_of::<Modifiers>() == 20);

impl Modifiers {
    pub fn offset(offset: i32) -> Self {
        Self { offset, ..Self::default() }
    }

    pub fn flags(flags: ModFlags) -> Self {
        Self { flags, ..Self::default() }
    }

    pub fn cache(cache: CachePolicy) -> Self {
        Self { cache, ..Self::default() }
    }

    pub fn extra(extra: Extra) -> Self {
        Self { extra, ..Self::default() }
    }

    #[inline]
    pub fn has(&self, flags: ModFlags) -> bool {
        self.flags.contains(flags)
    }

    /// Exchanges all that belongs to the first input with what belongs to the second.
    pub(crate) fn swap_inputs(&mut self) {
        for bits in [&mut self.neg, &mut self.abs, &mut self.op_sel, &mut self.op_sel_hi, &mut self.neg_hi] {
            let first = *bits & 1;
            let second = *bits >> 1 & 1;
            *bits = *bits & !0b11 | first << 1 | second;
        }
        if let Extra::Sdwa(sdwa) = &mut self.extra {
            sdwa.swap_inputs();
        }
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct ModFlags: u16 {
        const CLAMP = 1;
        /// Keep the VOP3 form even where a shorter one would do.
        const LONG = 1 << 1;
        /// A buffer access has an offset, or an index, in its vector address.
        const OFFEN = 1 << 2;
        const IDXEN = 1 << 3;
        /// A load that has no result, and writes to LDS at M0.
        const LDS = 1 << 4;
        const GDS = 1 << 5;
        /// A buffer or image load adds a dword of status to its result, and writes the rest only if it succeeds. So it
        /// takes the old value as one more, tied input.
        const TFE = 1 << 6;
        /// The `p_wait` of a fence on LDS, which also covers what loads from memory have yet to put there.
        const FENCES_LDS = 1 << 7;
        /// A buffer access has a 64-bit offset in its vector address.
        const ADDR64 = 1 << 9;
        /// A flat access is known to go to global memory.
        const GLOBAL = 1 << 10;
        /// An access may go to LDS, and M0 is yet to be given the limit of that.
        const LIMITED = 1 << 11;
        /// A load to LDS that only a `p_async_wait` waits for.
        const ASYNC = 1 << 12;
    }
}

/// What a float result is multiplied by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Omod {
    #[default]
    None,
    Mul2,
    Mul4,
    Div2,
}

/// How a factor of an `f8f6f4` matrix instruction is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactorFormat {
    Fp8,
    Bf8,
    Fp6,
    Bf6,
    Fp4,
}

impl FactorFormat {
    /// From its number in `cbsz` or `blgp`.
    pub fn numbered(number: u64) -> Option<Self> {
        [Self::Fp8, Self::Bf8, Self::Fp6, Self::Bf6, Self::Fp4].get(usize::try_from(number).ok()?).copied()
    }

    /// Of an element. A lane holds 32 of them, so this is also the factor's registers.
    pub fn bits(self) -> u8 {
        match self {
            Self::Fp8 | Self::Bf8 => 8,
            Self::Fp6 | Self::Bf6 => 6,
            Self::Fp4 => 4,
        }
    }
}

/// The fields that only one kind of instruction has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Extra {
    #[default]
    None,
    Dpp(Dpp),
    Sdwa(Sdwa),
    Mfma {
        cbsz: u8,
        abid: u8,
        blgp: u8,
    },
    /// Bit `a << 2 | b << 1 | c` is the result for the inputs `a`, `b` and `c`.
    TruthTable(u8),
    BufferFormat(BufferFormat),
    Image(ImageAccess),
    Export(Export),
    Attribute(Attribute),
    /// The counts of a `p_wait`.
    Wait(Waits),
    /// The two operations of a `p_dual`.
    Dual([DualOp; 2]),
}
