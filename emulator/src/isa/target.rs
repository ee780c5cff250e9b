//! The processors that the emulator knows.

bitflags::bitflags! {
    /// A set of processors.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Chips: u8 {
        const GFX900 = 1;
        const GFX906 = 1 << 1;
        const GFX908 = 1 << 2;
        const GFX90A = 1 << 3;
        const GFX942 = 1 << 4;

        /// Those with one file for VGPRs and AGPRs, even-aligned tuples and packed work-item ids.
        const FROM_90A = Self::GFX90A.bits() | Self::GFX942.bits();
        /// Those with matrix cores.
        const FROM_908 = Self::GFX908.bits() | Self::FROM_90A.bits();
        const FROM_906 = Self::GFX906.bits() | Self::FROM_908.bits();
        const UNTIL_908 = Self::GFX900.bits() | Self::GFX906.bits() | Self::GFX908.bits();
        const UNTIL_90A = Self::UNTIL_908.bits() | Self::GFX90A.bits();
    }
}

/// The name of each processor, and its `EF_AMDGPU_MACH` number.
const PROCESSORS: [(&str, u32, Chips); 5] = [
    ("gfx900", 0x2c, Chips::GFX900),
    ("gfx906", 0x2f, Chips::GFX906),
    ("gfx908", 0x30, Chips::GFX908),
    ("gfx90a", 0x3f, Chips::GFX90A),
    ("gfx942", 0x4c, Chips::GFX942),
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
        Ok(Self { name, chip, xnack: setting(8), sramecc: setting(10) })
    }

    #[inline]
    pub fn is(self, chips: Chips) -> bool {
        chips.intersects(self.chip)
    }
}
