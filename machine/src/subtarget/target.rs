//! A processor with its settings.

use super::error::TargetError;
use super::family::Family;
use super::feature::{Feature, Features};
use super::processor::{CODE_NAMES, PROCESSORS, Processor};
use super::sizes::Sizes;
use crate::syntax::value_of;
use std::fmt;

/// The state of `xnack` or `sramecc`, numbered as in the ELF header's flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Unsupported,
    Any,
    Off,
    On,
}

impl Setting {
    fn may_be_on(self) -> bool {
        matches!(self, Self::Any | Self::On)
    }
}

/// A processor with its settings. It prints as a target id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtarget {
    processor: &'static Processor,
    features: Features,
    xnack: Setting,
    sramecc: Setting,
}

impl Subtarget {
    pub fn processors() -> impl Iterator<Item = &'static str> {
        PROCESSORS.iter().map(|processor| processor.name)
    }

    /// From `gfx90a` or `gfx90a:xnack-`, and a list such as `+xnack,-sramecc`. Features that only describe the
    /// processor, as clang lists them, are skipped.
    pub fn new(target_id: &str, attributes: &str) -> Result<Self, TargetError> {
        let mut parts = target_id.split(':');
        let name = parts.next().unwrap_or_default();
        let number = value_of(&CODE_NAMES, name).unwrap_or(name);
        let processor = PROCESSORS.iter().find(|processor| processor.name == number);
        let processor = processor.ok_or_else(|| TargetError::UnknownProcessor(name.into()))?;
        let mut target = Self::with_defaults(processor);
        for part in parts {
            if !matches!(part, "xnack+" | "xnack-" | "sramecc+" | "sramecc-") {
                return Err(TargetError::BadTargetId(part.into()));
            }
            target.apply(part.trim_end_matches(['+', '-']), part.ends_with('+'))?;
        }
        for attribute in entries(attributes) {
            let name = attribute.strip_prefix(['+', '-']).ok_or_else(|| TargetError::BadFeature(attribute.into()))?;
            target.apply(name, attribute.starts_with('+'))?;
        }
        target.derive_features();
        Ok(target)
    }

    /// The entries of a list such as `+xnack,-sramecc` that name no feature of any AMDGPU processor. [`Self::new`]
    /// skips them, so they deserve a warning.
    pub fn unknown_features(attributes: &str) -> impl Iterator<Item = &str> {
        const KNOWN: &str = include_str!("llvm_features.txt");
        let is_known = |name: &str| KNOWN.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(name));
        entries(attributes).filter(move |entry| !is_known(entry.trim_start_matches(['+', '-'])))
    }

    /// The first entry of a list such as `+dpp,+gws` that asks for instructions which the processor does not have.
    pub fn missing_instructions<'a>(&self, attributes: &'a str) -> Option<&'a str> {
        use crate::Opcode::*;
        let is_missing = |name: &&str| {
            let typical = match *name {
                "dpp" => return !self.has(Feature::Dpp),
                "mai-insts" => return !self.has(Feature::Mfma),
                "16-bit-insts" => v_rcp_f16,
                "gfx8-insts" => v_perm_b32,
                "gfx9-insts" => v_med3_f16,
                "gfx10-insts" => v_permlane16_b32,
                "gfx11-insts" => s_sendmsg_rtn_b32,
                "gfx12-insts" => s_barrier_signal,
                "dot1-insts" => v_dot4_i32_i8,
                "dot2-insts" => v_dot2_i32_i16,
                "dot7-insts" => v_dot4_u32_u8,
                "dot8-insts" => v_dot4_i32_iu8,
                "dot10-insts" => v_dot2_f32_f16,
                "image-insts" => image_load,
                "extended-image-insts" => image_sample_lz,
                "s-memrealtime" => s_memrealtime,
                "s-memtime-inst" => s_memtime,
                "gws" => ds_gws_init,
                _ => return false,
            };
            !self.supports(typical)
        };
        entries(attributes).filter_map(|entry| entry.strip_prefix('+')).find(is_missing)
    }

    /// The list of features from which, with its target id, [`Self::new`] makes this subtarget again.
    pub fn attributes(&self) -> String {
        let defaults = Self::with_defaults(self.processor);
        let departures = [
            (Feature::TgSplit, "+tgsplit"),
            (Feature::Wave32, "+wavefrontsize64"),
            (Feature::WorkgroupProcessorMode, "+cumode"),
            (Feature::UnalignedAccess, "-unaligned-access-mode"),
            (Feature::FlatForGlobal, "+flat-for-global"),
            (Feature::PreciseMemory, "+precise-memory"),
            (Feature::NamedHalves, "+real-true16"),
            (Feature::DumpCode, "+dumpcode"),
            (Feature::TrapHandler, "+trap-handler"),
        ];
        let taken = departures.into_iter().filter(|&(feature, _)| self.has(feature) != defaults.has(feature));
        taken.map(|(_, attribute)| attribute).collect::<Vec<_>>().join(",")
    }

    fn with_defaults(processor: &'static Processor) -> Self {
        let mut features = processor.features;
        features.set(Feature::UnalignedAccess, features.has(Feature::UnalignedBuffers));
        features.set(Feature::Wave32, features.has(Feature::BothWaveSizes));
        features.set(Feature::WorkgroupProcessorMode, features.has(Feature::ComputeUnitPairs));
        let left_open = |setting| if features.has(setting) { Setting::Any } else { Setting::Unsupported };
        Self {
            processor,
            features,
            xnack: left_open(Feature::XnackSetting),
            sramecc: left_open(Feature::SrameccSetting),
        }
    }

    /// Turns the feature that LLVM calls `name` on or off.
    fn apply(&mut self, name: &str, on: bool) -> Result<(), TargetError> {
        let setting = if on { Setting::On } else { Setting::Off };
        match name {
            "xnack" if self.has(Feature::XnackSetting) => self.xnack = setting,
            "sramecc" if self.has(Feature::SrameccSetting) => self.sramecc = setting,
            "tgsplit" if self.has(Feature::TgSplitSetting) => self.features.set(Feature::TgSplit, on),
            "wavefrontsize32" if self.has(Feature::BothWaveSizes) => self.features.set(Feature::Wave32, on),
            "wavefrontsize64" if self.has(Feature::BothWaveSizes) => self.features.set(Feature::Wave32, !on),
            "cumode" if self.has(Feature::ComputeUnitPairs) => self.features.set(Feature::WorkgroupProcessorMode, !on),
            "real-true16" if self.has(Feature::HalfRegisters) => self.features.set(Feature::NamedHalves, on),
            "flat-for-global" if self.has(Feature::Addr64) => self.features.set(Feature::FlatForGlobal, on),
            "unaligned-access-mode" if self.has(Feature::UnalignedBuffers) => {
                self.features.set(Feature::UnalignedAccess, on)
            }
            "precise-memory" => self.features.set(Feature::PreciseMemory, on),
            "DumpCode" | "dumpcode" => self.features.set(Feature::DumpCode, on),
            "trap-handler" => self.features.set(Feature::TrapHandler, on),
            "xnack" | "sramecc" | "tgsplit" | "wavefrontsize32" if on => {
                return Err(TargetError::Unsupported { processor: self.name(), feature: name.into() });
            }
            _ => {}
        }
        Ok(())
    }

    /// Settles the features that depend on several settings.
    fn derive_features(&mut self) {
        let is_wave64 = self.wave_size() == 64;
        self.features.set(Feature::Xnack, self.xnack.may_be_on());
        self.features.set(Feature::D16PreservesUnusedBits, !self.sramecc.may_be_on());
        let shares_lds = self.has(Feature::WorkgroupProcessorMode);
        self.features.set(Feature::MisalignedLdsBug, self.has(Feature::MisalignedLdsBug) && shares_lds);
        self.features.set(Feature::TwoPassValu, self.has(Feature::BothWaveSizes) && is_wave64);
        self.features.set(Feature::MaskWriteHazard, self.has(Feature::MaskWriteHazard) && is_wave64);
    }

    pub fn name(&self) -> &'static str {
        self.processor.name
    }

    #[inline]
    pub fn family(&self) -> Family {
        self.processor.family
    }

    #[inline]
    pub fn sizes(&self) -> &'static Sizes {
        self.processor.sizes
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    #[inline]
    pub fn wave_size(&self) -> u32 {
        if self.has(Feature::Wave32) { 32 } else { 64 }
    }

    /// The major and minor version and the stepping, which the name spells after `gfx`. A generic target's name leaves
    /// out those in which its members differ.
    pub fn isa_version(&self) -> [u32; 3] {
        let number = |text, radix| u32::from_str_radix(text, radix).expect("a processor's name is its version");
        let digits = self.name().trim_start_matches("gfx");
        if let Some(shared) = digits.strip_suffix("-generic") {
            let (major, minor) = shared.split_once('-').unwrap_or((shared, "0"));
            return [number(major, 10), number(minor, 16), 0];
        }
        let (major, rest) = digits.split_at(digits.len() - 2);
        let (minor, stepping) = rest.split_at(1);
        [number(major, 10), number(minor, 16), number(stepping, 16)]
    }

    /// `e_flags`, from code object version 4 on.
    pub fn elf_flags(&self) -> u32 {
        // Each generic target is at its first version.
        let generic_version = u32::from(self.has(Feature::Generic));
        u32::from(self.processor.elf_machine)
            | (self.xnack as u32) << 8
            | (self.sramecc as u32) << 10
            | generic_version << 24
    }

    /// `e_flags` for the runtimes other than HSA, with one bit for each setting that may be on.
    pub fn legacy_elf_flags(&self) -> u32 {
        u32::from(self.processor.elf_machine)
            | u32::from(self.xnack.may_be_on()) << 8
            | u32::from(self.sramecc.may_be_on()) << 9
    }
}

/// The entries of a list of features, each with its sign.
fn entries(attributes: &str) -> impl Iterator<Item = &str> {
    attributes.split(',').map(str::trim).filter(|entry| !entry.is_empty())
}

impl fmt::Display for Subtarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        for (name, setting) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            match setting {
                Setting::On => write!(f, ":{name}+")?,
                Setting::Off => write!(f, ":{name}-")?,
                Setting::Any | Setting::Unsupported => {}
            }
        }
        Ok(())
    }
}
