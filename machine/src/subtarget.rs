//! The processors, their features and their limits.

use crate::{Accepts, Constant, Format, Opcode, Operand, OperandKind, OperandType, RegFile, Waits};
use std::fmt;
use std::ops::RangeInclusive;

/// Processors of one generation encode an opcode alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    Gfx900,
    Gfx90a,
    Gfx940,
}

impl Generation {
    pub const COUNT: usize = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// `v_mad_f32` and `v_mac_f32`, which flush denormals.
    MadF32,
    /// `v_fma_f32` runs at full rate.
    FastFmaF32,
    /// So does arithmetic on doubles.
    FullRateF64,
    FmacF32,
    FmacF64,
    /// `v_fmaak_f32` and `v_fmamk_f32`.
    FmaLiteral,
    MadMix,
    FmaMix,
    Xnor,
    /// The encoding that reads and writes bytes and halves of a register.
    Sdwa,
    Dot,
    DotAccumulate,
    PackedFmacF16,
    PackedF32,
    /// `v_mov_b64` and `v_lshl_add_u64`.
    Vector64,
    Fp8,
    /// `row_newbcast`, which is also the only DPP control for 64-bit operands.
    DppRowBroadcast,
    /// AGPRs, and the matrix instructions that every processor with them has.
    Mfma,
    /// The bf16 and i8 shapes that gfx942 dropped.
    MfmaGfx908,
    /// The f64 and `bf16_1k` shapes.
    MfmaGfx90a,
    MfmaGfx940,
    /// VGPRs and AGPRs are parts of one file, and memory and matrix instructions take either.
    UnifiedVgprs,
    AlignedVgprTuples,
    /// A kernel gets all three work-item ids in v0, ten bits each.
    PackedWorkItemIds,
    /// The hardware sets up scratch; the stack is reached with scratch instructions and not through a buffer.
    ArchitectedFlatScratch,
    KernargPreload,
    /// Global and buffer `add_f32` and `pk_add_f16`, at least without a result.
    AtomicFloatAdd,
    AtomicFloatAddReturns,
    AtomicF64,
    /// Atomics up to agent scope work in fine-grained memory too, and those on floats keep denormals.
    FineGrainedAtomics,
    FlatAtomicAddF32,
    FlatAtomicPackedAdd,
    GlobalAtomicPackedAddBf16,
    LdsAtomicPackedAdd,
    GlobalLoadLds,
    Gds,
    /// Image loads, stores and atomics, and plain `image_sample`.
    Images,
    /// Exports, interpolation, and the other ways to sample.
    Graphics,
    /// `buffer_wbinvl1` and `buffer_wbinvl1_vol`.
    L1Invalidate,
    /// `buffer_invl2`.
    L2Invalidate,
    /// `buffer_wbl2`, and the `scc` bit.
    L2Writeback,
    /// `buffer_inv`, and cache bits that name a scope: `sc0`, `sc1` and `nt`.
    ScopedCacheControl,
    /// `s_barrier` is safe with memory operations pending.
    BackOffBarrier,
    /// A 64-bit shift's amount may not be in the last VGPR of a block of eight when the next is unused.
    Shift64HighRegisterBug,
    /// Transcendental and partial results are not forwarded, nor SGPRs from one VALU instruction to the next.
    ForwardingHazards,
    /// Memory instructions may be replayed: the target says `xnack+` or leaves it open.
    Xnack,
    /// The processor has the `sramecc` setting, whatever its state.
    Sramecc,
    /// A d16 load keeps the other half of its register, which it does not where SRAM ECC may be on.
    D16PreservesUnusedBits,
    /// A work-group's waves may run on different compute units.
    TgSplit,
    /// Global and scratch accesses need no alignment. On unless `-unaligned-access-mode` is given.
    UnalignedAccess,
}

const fn set(mut features: &[Feature]) -> u128 {
    let mut bits = 0;
    while let [first, rest @ ..] = features {
        (bits, features) = (bits | 1 << *first as u32, rest);
    }
    bits
}

#[derive(Debug, PartialEq, Eq)]
struct Processor {
    name: &'static str,
    generation: Generation,
    elf_machine: u8,
    features: u128,
}

static PROCESSORS: [Processor; 5] = {
    use Feature::*;
    const fn row(name: &'static str, generation: Generation, elf_machine: u8, features: u128) -> Processor {
        Processor { name, generation, elf_machine, features }
    }
    let before_gfx940 = set(&[MadF32, L1Invalidate, Sdwa, Images]);
    let vega20 = set(&[FastFmaF32, FmacF32, FmaMix, Xnor, Dot, Sramecc]);
    let cdna1 = vega20 | set(&[DotAccumulate, PackedFmacF16, Mfma, AtomicFloatAdd]);
    let cdna2 = cdna1
        | set(&[FmacF64, PackedF32, DppRowBroadcast, MfmaGfx90a, UnifiedVgprs, AlignedVgprTuples, PackedWorkItemIds])
        | set(&[KernargPreload, AtomicFloatAddReturns, AtomicF64, L2Writeback, BackOffBarrier, FullRateF64]);
    let cdna3 = cdna2
        | set(&[
            Sdwa,
            FmaLiteral,
            Vector64,
            Fp8,
            MfmaGfx940,
            ArchitectedFlatScratch,
            FlatAtomicAddF32,
            FlatAtomicPackedAdd,
        ])
        | set(&[GlobalAtomicPackedAddBf16, LdsAtomicPackedAdd, GlobalLoadLds, ScopedCacheControl, ForwardingHazards])
        | set(&[FineGrainedAtomics]);
    let gfx90a = cdna2 | before_gfx940 | set(&[MfmaGfx908, L2Invalidate, Shift64HighRegisterBug]);
    [
        row("gfx900", Generation::Gfx900, 0x2c, before_gfx940 | set(&[FastFmaF32, MadMix, Gds, Graphics])),
        row("gfx906", Generation::Gfx900, 0x2f, vega20 | before_gfx940 | set(&[Gds, Graphics])),
        row("gfx908", Generation::Gfx900, 0x30, cdna1 | before_gfx940 | set(&[MfmaGfx908, Gds, Graphics])),
        row("gfx90a", Generation::Gfx90a, 0x3f, gfx90a),
        row("gfx942", Generation::Gfx940, 0x4c, cdna3),
    ]
};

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
                write!(f, "unknown processor {name:?}; the known ones are {}", known.join(", "))
            }
            Self::BadTargetId(part) => write!(f, "{part:?} in a target id is not xnack+, xnack-, sramecc+ or sramecc-"),
            Self::BadFeature(feature) => write!(f, "the feature {feature:?} does not start with + or -"),
            Self::Unsupported { processor, feature } => write!(f, "{processor} does not support {feature}"),
            Self::BadTriple(triple) => write!(f, "{triple:?} is not an AMDGCN triple such as amdgcn-amd-amdhsa"),
        }
    }
}

impl std::error::Error for TargetError {}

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
            xnack: Setting::Any,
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
        target.switch(Feature::Xnack, target.xnack != Setting::Off);
        target.switch(Feature::D16PreservesUnusedBits, matches!(target.sramecc, Setting::Off | Setting::Unsupported));
        Ok(target)
    }

    fn apply(&mut self, name: &str, on: bool) -> Result<(), TargetError> {
        let setting = if on { Setting::On } else { Setting::Off };
        match name {
            "xnack" => self.xnack = setting,
            "sramecc" if self.has(Feature::Sramecc) => self.sramecc = setting,
            "tgsplit" if self.has(Feature::UnifiedVgprs) => self.switch(Feature::TgSplit, on),
            "unaligned-access-mode" => self.switch(Feature::UnalignedAccess, on),
            "sramecc" | "tgsplit" | "wavefrontsize32" if on => {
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
        op.info().needs.is_none_or(|feature| self.has(feature))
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

    pub fn wave_size(&self) -> u32 {
        64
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

    /// How many different SGPRs and literals one VALU instruction may read.
    pub fn constant_bus_limit(&self) -> usize {
        1
    }

    /// The offsets that are safe to fold into a memory instruction. Scalar and scratch accesses can encode negative
    /// ones too, but the hardware mishandles them.
    pub fn offset_range(&self, format: Format) -> RangeInclusive<i32> {
        match format {
            Format::Smem => 0..=0xf_ffff,
            Format::Ds => 0..=0xffff,
            Format::Flat | Format::Scratch | Format::Mubuf | Format::Mtbuf => 0..=4095,
            Format::Global => -4096..=4095,
            _ => 0..=0,
        }
    }

    /// The offsets that an opcode's encoding holds.
    #[inline]
    pub fn encodable_offsets(&self, op: Opcode) -> RangeInclusive<i32> {
        let info = op.info();
        match info.format {
            Format::Smem if info.uses().first() == Some(&OperandKind::S2) => -0x10_0000..=0xf_ffff,
            Format::Scratch => -4096..=4095,
            Format::Ds if op == Opcode::ds_nop => 0..=0,
            Format::Pseudo => i32::MIN..=i32::MAX,
            Format::Smem | Format::Mubuf if info.uses().is_empty() => 0..=0,
            format => self.offset_range(format),
        }
    }

    /// How far past the last instruction the instruction cache may read.
    pub fn prefetched_bytes(&self) -> u32 {
        if self.generation >= Generation::Gfx90a { 1024 } else { 0 }
    }

    /// The largest value of each field of `s_waitcnt`.
    pub fn counter_limits(&self) -> Waits {
        Waits { vm: 63, lgkm: 15, exp: 7 }
    }

    /// Bytes of LDS for a work-group.
    pub fn max_lds(&self) -> u32 {
        65536
    }

    /// Bytes of scratch for a work-item.
    pub fn max_scratch(&self) -> u32 {
        8191 * 1024 / self.wave_size()
    }

    /// What the stack pointer advances by for each byte of a work-item's.
    pub fn stack_scale(&self) -> u32 {
        if self.has(Feature::ArchitectedFlatScratch) { 1 } else { self.wave_size() }
    }

    pub fn max_user_sgprs(&self) -> u32 {
        16
    }

    pub fn max_workgroup_size(&self) -> u32 {
        1024
    }

    /// How many registers of a file an instruction can name.
    pub fn register_count(&self, file: RegFile) -> u32 {
        match file {
            RegFile::Scalar => 102,
            RegFile::Accum if !self.has(Feature::Mfma) => 0,
            RegFile::Vector | RegFile::Accum => 256,
        }
    }

    #[inline]
    pub fn tuple_alignment(&self, file: RegFile, dwords: u8) -> u8 {
        match (file, dwords) {
            (_, 0 | 1) => 1,
            (RegFile::Scalar, 2) => 2,
            (RegFile::Scalar, _) => 4,
            _ => 1 + u8::from(self.has(Feature::AlignedVgprTuples)),
        }
    }

    /// What `.sgpr_count` adds to the numbered SGPRs. VCC, the XNACK mask and flat scratch lie above them in that
    /// order, so each brings those before it.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        if uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch) {
            6
        } else if self.has(Feature::Xnack) {
            4
        } else {
            2 * u32::from(uses_vcc)
        }
    }

    /// `.vgpr_count`.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.has(Feature::UnifiedVgprs) && agprs > 0 { vgprs.next_multiple_of(4) + agprs } else { vgprs.max(agprs) }
    }

    /// The registers of one lane of a SIMD, which its waves share.
    pub fn vgpr_file_size(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) { 512 } else { 256 }
    }

    pub fn vgpr_granule(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) { 8 } else { 4 }
    }

    /// The unit in which a kernel descriptor counts SGPRs.
    pub fn sgpr_granule(&self) -> u32 {
        8
    }

    /// Waves on one SIMD.
    pub fn max_waves(&self) -> u32 {
        if self.has(Feature::UnifiedVgprs) { 8 } else { 10 }
    }

    /// The waves that each SIMD must hold for one work-group to fit on a compute unit.
    pub fn waves_for_workgroup(&self, workgroup_size: u32) -> u32 {
        workgroup_size.div_ceil(self.wave_size()).div_ceil(SIMDS).max(1)
    }

    /// The largest `.vgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_vgprs_for_waves(&self, waves: u32) -> u32 {
        self.vgpr_file_size() / waves.clamp(1, self.max_waves()) / self.vgpr_granule() * self.vgpr_granule()
    }

    /// The largest `.sgpr_count` that lets `waves` waves share a SIMD.
    pub fn max_sgprs_for_waves(&self, waves: u32) -> u32 {
        (SGPR_FILE / waves.clamp(1, self.max_waves())).min(self.register_count(RegFile::Scalar) + 6)
    }

    /// The waves that fit on a SIMD, given `.vgpr_count`, `.sgpr_count` and a work-group's LDS bytes and size.
    pub fn occupancy(&self, vgprs: u32, sgprs: u32, lds: u32, workgroup_size: u32) -> u32 {
        let by_vgprs = self.vgpr_file_size() / vgprs.max(1).next_multiple_of(self.vgpr_granule());
        let groups = self.max_lds() / lds.max(1);
        let by_lds = groups.saturating_mul(workgroup_size.div_ceil(self.wave_size())).div_ceil(SIMDS);
        by_vgprs.min(SGPR_FILE / sgprs.max(1)).min(by_lds).clamp(1, self.max_waves())
    }
}

/// In a compute unit.
const SIMDS: u32 = 4;
const SGPR_FILE: u32 = 800;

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
