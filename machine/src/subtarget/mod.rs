//! A processor with its settings.

mod feature;
mod limits;
mod processor;

pub use feature::{Feature, Generation};

use crate::{
    Accepts, Constant, DppControl, Encoding, Extra, Format, OpFlags, Opcode, Operand, OperandKind, OperandType, Phys,
    RegFile,
};
use processor::{PROCESSORS, Processor, set};
use std::fmt;

/// The state of `xnack` or `sramecc`, numbered as in the ELF header's flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Unsupported,
    Any,
    Off,
    On,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TargetError {
    UnknownProcessor(String),
    BadTargetId(String),
    BadFeature(String),
    Unsupported { processor: &'static str, feature: String },
    BadTriple(String),
}

impl fmt::Display for TargetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownProcessor(name) => {
                let known: Vec<_> = Subtarget::processors().collect();
                let hint = nearest_processor(name).map(|near| format!(" (did you mean {near}?)")).unwrap_or_default();
                write!(f, "unknown processor {name:?}{hint}; the known ones are {}", known.join(", "))
            }
            Self::BadTargetId(part) => write!(f, "{part:?} in a target id is not xnack+, xnack-, sramecc+ or sramecc-"),
            Self::BadFeature(feature) => write!(f, "the feature {feature:?} does not start with + or -"),
            Self::Unsupported { processor, feature } => write!(f, "{processor} does not support {feature}"),
            Self::BadTriple(triple) => write!(f, "{triple:?} is not an AMDGCN triple such as amdgcn-amd-amdhsa"),
        }
    }
}

impl std::error::Error for TargetError {}

/// None for a well-formed name, which is more likely another processor's than misspelt.
fn nearest_processor(name: &str) -> Option<&'static str> {
    let is_number = |rest: &str| matches!(rest.len(), 3 | 4) && rest.bytes().all(|byte| byte.is_ascii_digit());
    if name.len() > 16 || name.strip_prefix("gfx").is_some_and(is_number) {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&name, known).min(strsim::levenshtein(&name, &known[3..]));
    Subtarget::processors().min_by_key(|known| distance(known)).filter(|known| distance(known) <= 1)
}

/// A processor with its settings. It prints as a target id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtarget {
    processor: &'static Processor,
    features: u128,
    generation: Generation,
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
        let processor = PROCESSORS.iter().find(|processor| processor.name == name);
        let processor = processor.ok_or_else(|| TargetError::UnknownProcessor(name.into()))?;
        let mut target = Self {
            processor,
            features: processor.features | set(&[Feature::UnalignedAccess]),
            generation: processor.generation,
            xnack: if processor.generation.is_rdna() { Setting::Unsupported } else { Setting::Any },
            sramecc: if processor.features & set(&[Feature::Sramecc]) != 0 {
                Setting::Any
            } else {
                Setting::Unsupported
            },
        };
        for part in parts {
            match part {
                "xnack+" | "xnack-" | "sramecc+" | "sramecc-" => {
                    target.apply(&part[..part.len() - 1], part.ends_with('+'))?;
                }
                _ => return Err(TargetError::BadTargetId(part.into())),
            }
        }
        for attribute in attributes.split(',').map(str::trim).filter(|attribute| !attribute.is_empty()) {
            let name = attribute.strip_prefix(['+', '-']).ok_or_else(|| TargetError::BadFeature(attribute.into()))?;
            target.apply(name, attribute.starts_with('+'))?;
        }
        target.switch(Feature::Xnack, matches!(target.xnack, Setting::Any | Setting::On));
        target.switch(Feature::TwoPassValu, target.generation.is_rdna() && target.wave_size() == 64);
        target.switch(Feature::MaskWriteHazard, target.has(Feature::DependencyHazards) && target.wave_size() == 64);
        target.switch(Feature::D16PreservesUnusedBits, matches!(target.sramecc, Setting::Off | Setting::Unsupported));
        Ok(target)
    }

    /// The entries of a list such as `+xnack,-sramecc` that name no feature of any AMDGPU processor. [`Self::new`]
    /// skips them, so they deserve a warning.
    pub fn unknown_features(attributes: &str) -> impl Iterator<Item = &str> {
        const KNOWN: &str = include_str!("llvm_features.txt");
        let is_known = |name: &str| KNOWN.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(name));
        let entries = attributes.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        entries.filter(move |entry| !is_known(entry.trim_start_matches(['+', '-'])))
    }

    fn apply(&mut self, name: &str, on: bool) -> Result<(), TargetError> {
        let setting = if on { Setting::On } else { Setting::Off };
        let is_rdna = self.generation.is_rdna();
        match name {
            "xnack" if !is_rdna => self.xnack = setting,
            "wavefrontsize32" if is_rdna => self.switch(Feature::Wave32, on),
            "wavefrontsize64" if is_rdna => self.switch(Feature::Wave32, !on),
            "cumode" if is_rdna => self.switch(Feature::WorkgroupProcessorMode, !on),
            "sramecc" if self.has(Feature::Sramecc) => self.sramecc = setting,
            "tgsplit" if self.has(Feature::UnifiedVgprs) => self.switch(Feature::TgSplit, on),
            "unaligned-access-mode" => self.switch(Feature::UnalignedAccess, on),
            "precise-memory" => self.switch(Feature::PreciseMemory, on),
            "xnack" | "sramecc" | "tgsplit" | "wavefrontsize32" if on => {
                return Err(TargetError::Unsupported { processor: self.name(), feature: name.into() });
            }
            _ => {}
        }
        Ok(())
    }

    fn switch(&mut self, feature: Feature, on: bool) {
        self.features = self.features & !set(&[feature]) | u128::from(on) << feature as u32;
    }

    pub fn name(&self) -> &'static str {
        self.processor.name
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.generation
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }

    #[inline]
    pub fn supports(&self, op: Opcode) -> bool {
        let info = op.info();
        info.encoding(self.generation).code != Encoding::ABSENT && info.needs.is_none_or(|feature| self.has(feature))
    }

    /// Whether an opcode has the form `OpFlags::SDWA` or `OpFlags::DPP`.
    #[inline]
    pub fn extends(&self, op: Opcode, form: OpFlags) -> bool {
        let info = op.info();
        info.is(form)
            && matches!(info.encoding(self.generation).format, Format::Vop1 | Format::Vop2 | Format::Vopc)
            && (form != OpFlags::SDWA || self.has(Feature::Sdwa))
            && !(info.is(OpFlags::HALVES) && self.generation == Generation::Gfx1100)
    }

    /// Whether DPP reads the second source from another lane, and not the first. The hardware runs these opcodes by
    /// swapping the sources before it permutes one. No manual says so: see LLVM's pull request 216835.
    pub fn dpp_permutes_second_source(&self, op: Opcode) -> bool {
        use Opcode::*;
        match op {
            v_subrev_u32 | v_subrev_co_u32 | v_subbrev_co_u32 | v_subrev_u16 => true,
            v_lshlrev_b32 | v_lshrrev_b32 | v_ashrrev_i32 | v_lshlrev_b16 | v_lshrrev_b16 | v_ashrrev_i16 => {
                self.has(Feature::DppPermutesShiftedValue)
            }
            _ => false,
        }
    }

    /// Whether the manuals and LLVM disagree on what an input reads for this constant, so that it must come from a
    /// register. A literal is no way out, as an assembler turns it back into the inline constant.
    pub fn may_misread_constant(&self, op: Opcode, input: usize, constant: Operand) -> bool {
        op == Opcode::v_dot2_f32_f16
            && input < 2
            && self.has(Feature::DotInlineFloatBug)
            && matches!(Constant::of(constant, OperandType::PackedF16), Some(Constant::Float(_)))
    }

    pub fn has_dpp_control(&self, control: DppControl) -> bool {
        use DppControl::*;
        match control {
            WaveShl | WaveRol | WaveShr | WaveRor | RowBcast15 | RowBcast31 => self.has(Feature::DppAcrossRows),
            RowNewBcast(_) => self.has(Feature::DppRowBroadcast),
            RowXmask(_) => !self.has(Feature::DppAcrossRows),
            _ => true,
        }
    }

    /// For the format of one 32-bit component, that of two to four.
    pub fn widened_format(&self, format: Extra, components: usize) -> Option<Extra> {
        let Extra::BufferFormat { data, number } = format else { return None };
        let index = components.checked_sub(2).filter(|&index| index < 3)?;
        // RDNA numbers each pair of layout and number type: unsigned, signed, then float.
        let firsts = match self.generation() {
            Generation::Gfx1030 => [62, 72, 75],
            Generation::Gfx1100 => [48, 58, 61],
            _ => return (data == 4).then_some(Extra::BufferFormat { data: [11, 13, 14][index], number }),
        };
        let bits = firsts[index] + (number << 4 | data).checked_sub(20).filter(|&ty| ty < 3)?;
        Some(Extra::BufferFormat { data: bits & 15, number: bits >> 4 })
    }

    /// Where a matrix result must be in AGPRs: those that it takes while other lanes have values to keep.
    pub fn matrix_staging(&self) -> Option<Phys> {
        (self.has(Feature::Mfma) && !self.has(Feature::UnifiedVgprs)).then_some(Phys {
            file: RegFile::Accum,
            first: 0,
            len: 32,
        })
    }

    /// Whether the first result may not overlap an input.
    #[inline]
    pub fn clobbers_early(&self, op: Opcode) -> bool {
        let info = op.info();
        // A scalar load may write part of its result before a page fault has it replayed.
        let is_replayed_in_part = info.format == Format::Smem
            && self.has(Feature::Xnack)
            && info.defs().first().is_some_and(|result| result.dwords > 1);
        info.is(OpFlags::EARLY_CLOBBER)
            || is_replayed_in_part
            || (matches!(op, Opcode::v_mad_u64_u32 | Opcode::v_mad_i64_i32) && self.has(Feature::WideMadOverlapBug))
    }

    /// The major and minor version and the stepping, which the name spells after `gfx`.
    pub fn isa_version(&self) -> [u32; 3] {
        let digits = self.name().trim_start_matches("gfx");
        let (major, rest) = digits.split_at(digits.len() - 2);
        [(major, 10), (&rest[..1], 16), (&rest[1..], 16)]
            .map(|(part, radix)| u32::from_str_radix(part, radix).unwrap_or(0))
    }

    /// `e_flags`, from code object version 4 on.
    pub fn elf_flags(&self) -> u32 {
        u32::from(self.processor.elf_machine) | (self.xnack as u32) << 8 | (self.sramecc as u32) << 10
    }

    /// `e_flags` for the runtimes other than HSA, with one bit for each setting that may be on.
    pub fn legacy_elf_flags(&self) -> u32 {
        let may_be_on = |setting| u32::from(matches!(setting, Setting::Any | Setting::On));
        u32::from(self.processor.elf_machine) | may_be_on(self.xnack) << 8 | may_be_on(self.sramecc) << 9
    }

    #[inline]
    pub fn wave_size(&self) -> u32 {
        if self.has(Feature::Wave32) { 32 } else { 64 }
    }

    /// How many registers an operand of this kind takes.
    #[inline]
    pub fn dwords(&self, kind: OperandKind) -> u8 {
        match self.has(Feature::Wave32) {
            true if kind.ty == OperandType::LaneMask => 1,
            true if kind.is_tile => 2 * kind.dwords,
            _ => kind.dwords,
        }
    }

    /// What an operand of this kind may be on this processor.
    #[inline]
    pub fn accepts(&self, kind: OperandKind) -> Accepts {
        match self.has(Feature::UnifiedVgprs) {
            true if kind.accepts.contains(Accepts::UNIFIED) => kind.accepts | Accepts::VGPR | Accepts::AGPR,
            true if kind == OperandKind::ACC_SOURCE => kind.accepts | Accepts::SGPR,
            // gfx908 mishandles a constant as a matrix instruction's accumulator.
            false if kind.accepts.contains(Accepts::UNIFIED) => kind.accepts - Accepts::INLINE,
            _ => kind.accepts,
        }
    }

    /// Whether a source with these bits, as wide as its type, needs no literal.
    pub fn is_inline_constant(&self, bits: u64, kind: OperandKind) -> bool {
        let wide = matches!(kind.ty, OperandType::B64 | OperandType::F64 | OperandType::LaneMask);
        let operand = match bits as u32 {
            low if !wide || bits as i64 == i64::from(low as i32) => Operand::Imm(low),
            0 => Operand::ImmHigh((bits >> 32) as u32),
            _ => return false,
        };
        Constant::of(operand, kind.ty).is_some_and(Constant::is_inline)
    }
}

impl fmt::Display for Subtarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        [("sramecc", self.sramecc), ("xnack", self.xnack)].iter().try_for_each(|(name, setting)| match setting {
            Setting::On => write!(f, ":{name}+"),
            Setting::Off => write!(f, ":{name}-"),
            Setting::Any | Setting::Unsupported => Ok(()),
        })
    }
}
