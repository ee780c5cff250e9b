//! The table of processors.

use super::family::Family;
use super::feature::Feature::*;
use super::feature::Features;
use super::sizes::{self, Sizes};

#[derive(Debug)]
pub(super) struct Processor {
    pub name: &'static str,
    pub family: Family,
    /// Its number in the flags of an ELF header.
    pub elf_machine: u8,
    pub sizes: &'static Sizes,
    pub features: Features,
}

pub(super) static PROCESSORS: &[Processor] = &[
    processor("gfx600", Family::Gfx6, 0x20, &sizes::GCN1, GCN1.with(&[FastFma])),
    processor("gfx601", Family::Gfx6, 0x21, &sizes::GCN1, GCN1),
    processor("gfx602", Family::Gfx6, 0x3a, &sizes::GCN1, GCN1),
    processor("gfx700", Family::Gfx7, 0x22, &sizes::GCN2, GCN2),
    processor("gfx701", Family::Gfx7, 0x23, &sizes::GCN2, GCN2.with(&[FastFma])),
    processor("gfx702", Family::Gfx7, 0x24, &sizes::GCN2, GCN2.with(&[FastFma, SixteenLdsBanks])),
    processor("gfx703", Family::Gfx7, 0x25, &sizes::GCN2, GCN2.with(&[SixteenLdsBanks])),
    processor("gfx704", Family::Gfx7, 0x26, &sizes::GCN2, GCN2),
    processor("gfx705", Family::Gfx7, 0x3b, &sizes::GCN2, GCN2.with(&[SixteenLdsBanks])),
    processor("gfx801", Family::Gfx8, 0x28, &sizes::GCN3, GCN3.with(&[FastFma, XnackSetting])),
    processor("gfx802", Family::Gfx8, 0x29, &sizes::TONGA, GCN3.with(&[SgprInitBug])),
    processor("gfx803", Family::Gfx8, 0x2a, &sizes::GCN3, GCN3),
    processor("gfx805", Family::Gfx8, 0x3c, &sizes::TONGA, GCN3.with(&[SgprInitBug])),
    processor("gfx810", Family::Gfx8, 0x2b, &sizes::GCN3, STONEY),
    processor("gfx900", Family::Gfx9, 0x2c, &sizes::VEGA, VEGA.with(&[MadMix])),
    processor("gfx902", Family::Gfx9, 0x2d, &sizes::VEGA, VEGA.with(&[MadMix])),
    processor("gfx904", Family::Gfx9, 0x2e, &sizes::VEGA, VEGA.with(&[FmaMix])),
    processor("gfx906", Family::Gfx9, 0x2f, &sizes::VEGA, VEGA20),
    processor("gfx908", Family::Gfx9, 0x30, &sizes::VEGA, CDNA1),
    processor("gfx909", Family::Gfx9, 0x31, &sizes::VEGA, VEGA.with(&[MadMix])),
    processor("gfx90a", Family::Gfx90a, 0x3f, &sizes::CDNA2, CDNA2),
    processor("gfx90c", Family::Gfx9, 0x32, &sizes::VEGA, VEGA.with(&[MadMix])),
    processor("gfx942", Family::Gfx94, 0x4c, &sizes::CDNA2, CDNA3),
    processor("gfx950", Family::Gfx94, 0x4f, &sizes::CDNA4, CDNA4),
    processor("gfx1010", Family::Gfx103, 0x33, &sizes::RDNA1, RDNA1),
    processor("gfx1011", Family::Gfx103, 0x34, &sizes::RDNA1, RDNA1.with(&[Dot])),
    processor("gfx1012", Family::Gfx103, 0x35, &sizes::RDNA1, RDNA1.with(&[Dot])),
    processor("gfx1013", Family::Gfx103, 0x42, &sizes::RDNA1, RDNA1.with(&[RayTracing])),
    processor("gfx1030", Family::Gfx103, 0x36, &sizes::RDNA2, RDNA2),
    processor("gfx1031", Family::Gfx103, 0x37, &sizes::RDNA2, RDNA2),
    processor("gfx1032", Family::Gfx103, 0x38, &sizes::RDNA2, RDNA2),
    processor("gfx1033", Family::Gfx103, 0x39, &sizes::RDNA2, RDNA2),
    processor("gfx1034", Family::Gfx103, 0x3e, &sizes::RDNA2, RDNA2),
    processor("gfx1035", Family::Gfx103, 0x3d, &sizes::RDNA2, RDNA2),
    processor("gfx1036", Family::Gfx103, 0x45, &sizes::RDNA2, RDNA2),
    processor("gfx1100", Family::Gfx11, 0x41, &sizes::RDNA3_LARGE, RDNA3.with(&[ShortLaunchBug])),
    processor("gfx1101", Family::Gfx11, 0x46, &sizes::RDNA3_LARGE, RDNA3),
    processor("gfx1102", Family::Gfx11, 0x47, &sizes::RDNA3, RDNA3.with(&[ShortLaunchBug])),
    processor("gfx1103", Family::Gfx11, 0x44, &sizes::RDNA3, RDNA3),
    processor("gfx1150", Family::Gfx11, 0x43, &sizes::RDNA3, RDNA35),
    processor("gfx1151", Family::Gfx11, 0x4a, &sizes::RDNA3_LARGE, RDNA35),
    processor("gfx1152", Family::Gfx11, 0x55, &sizes::RDNA3, RDNA35),
    processor("gfx1153", Family::Gfx11, 0x58, &sizes::RDNA3, RDNA35),
    processor("gfx1200", Family::Gfx12, 0x48, &sizes::RDNA4, RDNA4),
    processor("gfx1201", Family::Gfx12, 0x4e, &sizes::RDNA4, RDNA4),
    processor("gfx9-generic", Family::Gfx9, 0x51, &sizes::VEGA, VEGA.with(&[Generic])),
    processor("gfx9-4-generic", Family::Gfx94, 0x5f, &sizes::CDNA2, ANY_GFX94),
    processor("gfx10-1-generic", Family::Gfx103, 0x52, &sizes::RDNA1, RDNA1.with(&[Generic])),
    processor("gfx10-3-generic", Family::Gfx103, 0x53, &sizes::RDNA2, RDNA2.with(&[Generic])),
    processor("gfx11-generic", Family::Gfx11, 0x54, &sizes::RDNA3, ANY_RDNA3),
    processor("gfx12-generic", Family::Gfx12, 0x59, &sizes::RDNA4, RDNA4.with(&[Generic])),
];

/// The names that the oldest processors had before they had numbers.
pub(super) const CODE_NAMES: [(&str, &str); 18] = [
    ("tahiti", "gfx600"),
    ("pitcairn", "gfx601"),
    ("verde", "gfx601"),
    ("hainan", "gfx602"),
    ("oland", "gfx602"),
    ("kaveri", "gfx700"),
    ("hawaii", "gfx701"),
    ("kabini", "gfx703"),
    ("mullins", "gfx703"),
    ("bonaire", "gfx704"),
    ("carrizo", "gfx801"),
    ("iceland", "gfx802"),
    ("tonga", "gfx802"),
    ("fiji", "gfx803"),
    ("polaris10", "gfx803"),
    ("polaris11", "gfx803"),
    ("tongapro", "gfx805"),
    ("stoney", "gfx810"),
];

const fn processor(
    name: &'static str,
    family: Family,
    elf_machine: u8,
    sizes: &'static Sizes,
    features: Features,
) -> Processor {
    let index = family as usize;
    assert!(
        index < Family::COUNT && Family::ALL[index] as usize == index,
        "Family::ALL must list each family in order"
    );
    Processor { name, family, elf_machine, sizes, features }
}

impl PartialEq for Processor {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Processor {}

const GCN1: Features = Features::of(&[MadF32, NanModes, ZeroFlagSources, Addr64, CheckedScratch, LdsLimit])
    .with(&[BufferLoadLds, Gds, OrderedCountStage, L1Invalidate, LoadsWriteInOrder, ConstantBufferOffsets])
    .with(&[Images, Graphics, CompressedExports, GeometryMessages])
    .with(&[LateStoreData, NegativeLdsBaseBug, DivScaleFlagBug, FrexpBug]);

const GCN2: Features = GCN1
    .without(&[LateStoreData, NegativeLdsBaseBug, DivScaleFlagBug, FrexpBug])
    .with(&[FlatScratchOffset, UnalignedBuffers]);

const GCN3: Features = GCN2.without(&[Addr64]).with(&[IntegerClamp, InlineInverseTurn, UnpackedHalfData]).with(&[
    Sdwa,
    Dpp,
    DppAcrossRows,
    DppPermutesShiftedValue,
]);

const STONEY: Features = GCN3.without(&[UnpackedHalfData]).with(&[
    PackedHalfData,
    SixteenLdsBanks,
    XnackSetting,
    GatherHalvesBug,
    StoreHalvesBug,
]);

/// What Vega and all later processors have.
const SINCE_VEGA: Features = Features::of(&[FastFma, MinMaxFlush, FullRangeSine, IntegerClamp])
    .with(&[SdwaScalars, Dpp, HalfSelect, InlineInverseTurn, ApertureRegisters, DoorbellTraps])
    .with(&[ScalarOffsetSum, UnalignedBuffers, WideFlatScratch, PackedHalfData, HalfAddresses, MergedStages]);

const VEGA: Features = SINCE_VEGA
    .with(&[MadF32, Sdwa, DppAcrossRows, DppPermutesShiftedValue, ZeroFlagSources])
    .with(&[BufferLoadLds, Gds, OrderedCountStage, L1Invalidate, XnackSetting])
    .with(&[NanModes, LoadsWriteInOrder, ConstantBufferOffsets, ScalarStores])
    .with(&[Images, Graphics, CompressedExports, GeometryMessages, ExitingWaveId, GatherHalvesBug]);

const VEGA20: Features = VEGA.with(&[FmacF32, FmaMix, Xnor, Dot, SrameccSetting]);

const CDNA1: Features = VEGA20.with(&[DotAccumulate, PackedFmacF16, Mfma, MfmaGfx908, AtomicFloatAdd]);

const CDNA2: Features = CDNA1
    .without(&[Gds, OrderedCountStage, Graphics, CompressedExports, ExitingWaveId, GatherHalvesBug])
    .with(&[FullRateF64, FullRateWideMad, FmacF64, PackedF32, DppRowBroadcast])
    .with(&[MfmaGfx90a, UnifiedVgprs, AlignedVgprTuples])
    .with(&[PackedWorkItemIds, KernargPreload, TgSplitSetting])
    .with(&[AtomicFloatAddReturns, AtomicF64, L2Invalidate, L2Writeback, BackOffBarrier])
    .with(&[Shift64HighRegisterBug, DoubleMatrixShadowBug]);

const CDNA3: Features = CDNA2
    .without(&[MadF32, MfmaGfx908, L1Invalidate, L2Invalidate, Images, GeometryMessages, DoubleMatrixShadowBug])
    .with(&[FmaLiteral, Vector64, Fp8, DotIgnoresOpSel, MfmaGfx940, MfmaXf32, MfmaFp8, MfmaNegatesDoubles])
    .with(&[ArchitectedFlatScratch, ScratchOffsetOnly, GlobalLoadLds, ScopedCacheControl])
    .with(&[FineGrainedAtomics, FlatAtomicAddF32, FlatAtomicPackedAdd, GlobalAtomicPackedAddBf16, LdsAtomicPackedAdd]);

const CDNA4: Features = CDNA3
    .without(&[MfmaXf32])
    .with(&[ScaledConversions, PackedNarrowing, DotBf16, Bitop3, RowSwaps, MfmaGfx950, LateMatrixResults])
    .with(&[Minimum3, BufferAtomicPackedAddBf16, WideLoadLds, TransposingLds]);

/// Its members have different 8-bit floats.
const ANY_GFX94: Features = CDNA3.without(&[Fp8, MfmaFp8, MfmaXf32]).with(&[Generic, LateMatrixResults]);

const RDNA2: Features = SINCE_VEGA
    .with(&[FmacF32, FmaLiteral, FmaLegacy, FmaMix, Xnor, Dot, PackedFmacF16])
    .with(&[Sdwa, DppRowBroadcast, DppPermutesShiftedValue, LongLiterals, ZeroFlagSources, CycleRegister])
    .with(&[BothWaveSizes, ComputeUnitPairs, FlatScratchRegister, ScratchOffsetOnly])
    .with(&[BufferLoadLds, UnifiedBufferFormats, StoreCounter, BackOffBarrier])
    .with(&[Gds, OrderedCountStage, OrderedCountDwords, NanModes, LoadsWriteInOrder, ConstantBufferOffsets])
    .with(&[Images, ImageDimensions, Graphics, CompressedExports, OptionalPixelExport, GeometryMessages, ExitingWaveId])
    .with(&[RayTracing, HalfWavePermutes]);

const RDNA1: Features = RDNA2
    .without(&[FmaLegacy, Dot, CycleRegister, ScratchOffsetOnly, RayTracing])
    .with(&[MadF32, ScalarStores, XnackSetting])
    .with(&[Rdna1Hazards, BranchOffsetBug, FlatOffsetBug, MisalignedLdsBug]);

const RDNA3: Features = RDNA2
    .without(&[Sdwa, DppPermutesShiftedValue, ZeroFlagSources, BufferLoadLds, OrderedCountStage])
    .without(&[CompressedExports, GeometryMessages, ExitingWaveId])
    .with(&[DotBf16, DualIssue, HalfRegisters, PackedWorkItemIds, ArchitectedFlatScratch, PartlyScatteredAddress])
    .with(&[StreamoutRegisters])
    .with(&[AtomicFloatAdd, AtomicFloatAddReturns, FlatAtomicAddF32, LdsComparesLast])
    .with(&[IgnoredTrapBug, WideMadOverlapBug, DotInlineFloatBug, MaskWriteHazard, TranscendentalUseHazard]);

const RDNA35: Features = RDNA3.without(&[IgnoredTrapBug, WideMadOverlapBug, TranscendentalUseHazard]).with(&[
    ScalarFloat,
    DppScalarSource,
    ExportPriorityBug,
]);

const ANY_RDNA3: Features = RDNA3.with(&[Generic, ShortLaunchBug, ExportPriorityBug]);

const RDNA4: Features = RDNA35
    .without(&[NanModes, CycleRegister, Gds, OrderedCountDwords, LoadsWriteInOrder, ConstantBufferOffsets])
    .without(&[MaskWriteHazard, ExportPriorityBug, StreamoutRegisters, HalfWavePermutes])
    .with(&[Fp8, WideCycleRegister, ShortProgramCounter, IdsInTrapRegisters])
    .with(&[Minimum3, SplitCounters, TemporalHints, SampleFormat, BufferAtomicPackedAddBf16])
    .with(&[FineGrainedAtomics, FlatAtomicPackedAdd, GlobalAtomicPackedAddBf16, LdsAtomicPackedAdd])
    .with(&[SgprReadHazard, SystemStoreHazard]);
