//! The processors that the emulator knows, as data.
//!
//! Nothing else tests a processor's name or age. It matches [`Family`], [`MatrixCores`] or [`HazardList`] in full,
//! reads a size, or asks for a feature, so that a new variant or field breaks the build wherever it needs a decision.

mod features;
mod list;
mod timing;

pub use self::features::Features;
use self::list::PROCESSORS;
pub use self::timing::{Latencies, Timing};
use crate::bits::LANES;

/// Processors that share their encodings, their descriptors and the way in which a wave is launched.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// gfx6 and gfx7.
    Gfx6,
    Gfx8,
    /// Vega, and CDNA 1 to 4.
    Gfx9,
    /// RDNA 1 and 2.
    Rdna2,
    /// RDNA 3 and 3.5.
    Rdna3,
    Rdna4,
}

/// Each generation has its own matrix operations, and its own treatment of denormals.
#[derive(Clone, Copy, Debug)]
pub enum MatrixCores {
    Cdna1,
    Cdna2,
    Cdna3,
    Cdna4,
}

/// Names a list of rules in `engine::checks::hazards`.
#[derive(Clone, Copy, Debug)]
pub enum HazardList {
    Gfx6,
    Gfx7,
    Gfx8,
    Vega,
    Cdna1,
    Cdna2,
    Cdna3,
    Cdna4,
    Rdna2,
    Rdna3,
}

#[derive(Debug)]
pub struct Processor {
    pub name: &'static str,
    /// Its `EF_AMDGPU_MACH` number.
    pub elf_machine: u32,
    pub family: Family,
    pub features: Features,
    pub matrix_cores: Option<MatrixCores>,
    pub hazards: HazardList,
    pub timing: Timing,
    /// The most bytes of LDS that a work-group can have.
    pub max_lds: u32,
    /// The unit in which a shader's registers count LDS, in bytes.
    pub lds_block: u32,
    /// The unit in which a descriptor counts VGPRs, for 64 lanes. For 32 it is twice that.
    pub vgpr_block: usize,
    /// The unit in which a shader's registers count a wave's scratch, in bytes.
    pub scratch_block: u32,
    /// The lanes that `ds_permute_b32` and `ds_bpermute_b32` reach, however many the wave has.
    pub crossbar_lanes: usize,
}

impl Processor {
    #[inline]
    pub fn has(&self, feature: Features) -> bool {
        self.features.contains(feature)
    }

    /// The lanes in a wave of a program that does not say.
    pub fn default_lanes(&self) -> usize {
        if self.has(Features::WAVE32) { 32 } else { LANES }
    }

    /// For the interpreter, which also runs IR for processors that are not listed. One with a similar name
    /// stands in for them. Machine code never runs on a stand-in.
    pub fn nearest(name: &str) -> &'static Self {
        let stand_in = match name.get(..5) {
            Some("gfx10") => &list::GFX1030,
            Some("gfx11") => &list::GFX1100,
            Some("gfx12") => &list::GFX1200,
            _ => &list::GFX900,
        };
        PROCESSORS.iter().find(|processor| processor.name == name).unwrap_or(stand_in)
    }
}

/// What a code object assumes of a feature that can be switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Off,
    On,
    /// The code must be right either way.
    Any,
}

/// A processor, with what a program has chosen of it.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub processor: &'static Processor,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// The size of a wave.
    pub lanes: usize,
    /// Whether a work-group may span two compute units.
    pub is_in_wgp_mode: bool,
}

impl Target {
    /// The target starts with 64 lanes, as the flags do not say.
    pub fn from_elf_flags(flags: u32) -> Result<Self, String> {
        const XNACK: u32 = 8;
        const SRAMECC: u32 = 10;
        let machine = flags & 0xff;
        let Some(processor) = PROCESSORS.iter().find(|processor| processor.elf_machine == machine) else {
            let known: Vec<_> = PROCESSORS.iter().map(|processor| processor.name).collect();
            return Err(format!("its processor (number {machine:#x}) is not one of {}", known.join(", ")));
        };
        let setting = |offset: u32| match flags >> offset & 3 {
            1 => Setting::Any,
            3 => Setting::On,
            _ => Setting::Off,
        };
        Ok(Self { processor, xnack: setting(XNACK), sramecc: setting(SRAMECC), lanes: LANES, is_in_wgp_mode: false })
    }

    #[inline]
    pub fn has(self, feature: Features) -> bool {
        self.processor.has(feature)
    }

    #[inline]
    pub fn family(self) -> Family {
        self.processor.family
    }

    /// The registers that a lane mask takes.
    #[inline]
    pub fn mask_dwords(self) -> usize {
        self.lanes / 32
    }
}
