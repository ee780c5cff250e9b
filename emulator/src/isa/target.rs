//! The processors that the emulator knows.

use super::LANES;
use super::register::{Reg, Span};

bitflags::bitflags! {
    /// A set of processors.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Chips: u8 {
        const GFX900 = 1;
        const GFX906 = 1 << 1;
        const GFX908 = 1 << 2;
        const GFX90A = 1 << 3;
        const GFX942 = 1 << 4;
        /// gfx1030 and its siblings.
        const RDNA2 = 1 << 5;
        /// gfx1100 and its siblings.
        const RDNA3 = 1 << 6;

        /// Those with one file for VGPRs and AGPRs, even-aligned tuples and packed work-item ids.
        const FROM_90A = Self::GFX90A.bits() | Self::GFX942.bits();
        /// Those with matrix cores.
        const FROM_908 = Self::GFX908.bits() | Self::FROM_90A.bits();
        const FROM_906 = Self::GFX906.bits() | Self::FROM_908.bits();
        const UNTIL_908 = Self::GFX900.bits() | Self::GFX906.bits() | Self::GFX908.bits();
        const UNTIL_90A = Self::UNTIL_908.bits() | Self::GFX90A.bits();
        const RDNA = Self::RDNA2.bits() | Self::RDNA3.bits();
        /// Those that set flat scratch up themselves.
        const ARCHITECTED_SCRATCH = Self::GFX942.bits() | Self::RDNA3.bits();
    }
}

/// The name of each processor, and its `EF_AMDGPU_MACH` number.
const PROCESSORS: [(&str, u32, Chips); 16] = [
    ("gfx900", 0x2c, Chips::GFX900),
    ("gfx906", 0x2f, Chips::GFX906),
    ("gfx908", 0x30, Chips::GFX908),
    ("gfx90a", 0x3f, Chips::GFX90A),
    ("gfx942", 0x4c, Chips::GFX942),
    ("gfx1030", 0x36, Chips::RDNA2),
    ("gfx1031", 0x37, Chips::RDNA2),
    ("gfx1032", 0x38, Chips::RDNA2),
    ("gfx1033", 0x39, Chips::RDNA2),
    ("gfx1034", 0x3e, Chips::RDNA2),
    ("gfx1035", 0x3d, Chips::RDNA2),
    ("gfx1036", 0x45, Chips::RDNA2),
    ("gfx1100", 0x41, Chips::RDNA3),
    ("gfx1101", 0x46, Chips::RDNA3),
    ("gfx1102", 0x47, Chips::RDNA3),
    ("gfx1103", 0x44, Chips::RDNA3),
];

/// What a code object assumes of a feature that can be switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Off,
    On,
    /// The code must be right either way.
    Any,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub name: &'static str,
    chip: Chips,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// The size of a wave, which on RDNA each kernel chooses.
    pub lanes: usize,
}

impl Target {
    pub fn from_elf_flags(flags: u32) -> Result<Self, String> {
        let machine = flags & 0xff;
        let Some(&(name, _, chip)) = PROCESSORS.iter().find(|processor| processor.1 == machine) else {
            let known = PROCESSORS.map(|processor| processor.0).join(", ");
            return Err(format!("its processor (number {machine:#x}) is not one of {known}"));
        };
        let setting =
            |shift: u32| [Setting::Off, Setting::Any, Setting::Off, Setting::On][(flags >> shift & 3) as usize];
        Ok(Self { name, chip, xnack: setting(8), sramecc: setting(10), lanes: LANES })
    }

    #[inline]
    pub fn is(self, chips: Chips) -> bool {
        chips.intersects(self.chip)
    }

    /// The processor whose table of ALU operations applies, once RDNA's opcodes have been renumbered.
    pub fn alu(self) -> Chips {
        if self.is(Chips::RDNA) { Chips::GFX942 } else { self.chip }
    }

    /// Whether a wave of 32 lanes starts properly only with at least 16 SGPRs to set up.
    pub fn needs_16_launch_sgprs(self) -> bool {
        self.lanes == 32 && matches!(self.name, "gfx1100" | "gfx1102")
    }

    /// The registers of a lane mask that starts at `first`.
    #[inline]
    pub fn mask(self, first: Reg) -> Span {
        first.span(self.lanes / 32)
    }
}
