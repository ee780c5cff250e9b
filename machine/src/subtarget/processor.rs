//! The processors, and the features of each.

use super::{Feature, Generation};

pub const fn set(mut features: &[Feature]) -> u128 {
    let mut bits = 0;
    while let [first, rest @ ..] = features {
        (bits, features) = (bits | 1 << *first as u32, rest);
    }
    bits
}

#[derive(Debug, PartialEq, Eq)]
pub struct Processor {
    pub name: &'static str,
    pub generation: Generation,
    pub elf_machine: u8,
    pub features: u128,
}

pub static PROCESSORS: [Processor; 16] = {
    use Feature::*;
    const fn row(name: &'static str, generation: Generation, elf_machine: u8, features: u128) -> Processor {
        Processor { name, generation, elf_machine, features }
    }
    let before_gfx940 = set(&[MadF32, L1Invalidate, Sdwa, Images, DppAcrossRows, BufferLoadLds, GeometryMessages])
        | set(&[DppPermutesShiftedValue, GatherHalvesBug]);
    let vega20 = set(&[FastFmaF32, FmacF32, FmaMix, Xnor, Dot, Sramecc]);
    let cdna1 = vega20 | set(&[DotAccumulate, PackedFmacF16, Mfma, AtomicFloatAdd]);
    let cdna2 = cdna1
        | set(&[FmacF64, PackedF32, DppRowBroadcast, MfmaGfx90a, UnifiedVgprs, AlignedVgprTuples, PackedWorkItemIds])
        | set(&[KernargPreload, AtomicFloatAddReturns, AtomicF64, L2Writeback, BackOffBarrier, FullRateF64])
        | set(&[Shift64HighRegisterBug]);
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
        | set(&[FineGrainedAtomics, DppAcrossRows, DppPermutesShiftedValue, BufferLoadLds]);
    let gfx90a = cdna2 | before_gfx940 | set(&[MfmaGfx908, L2Invalidate]);
    let rdna = set(&[FastFmaF32, FmacF32, FmaLiteral, FmaMix, Xnor, Dot, PackedFmacF16, DppRowBroadcast, Gds, Images])
        | set(&[Graphics, BackOffBarrier, Wave32, WorkgroupProcessorMode, LongLiterals, StoreCounter, ArrayCache])
        | set(&[FlatScratchRegister, ScatteredImageAddress, OptionalPixelExport]);
    let rdna2 = rdna | set(&[Sdwa, BufferLoadLds, GeometryMessages, DppPermutesShiftedValue]);
    let rdna3 = rdna
        | set(&[PackedWorkItemIds, ArchitectedFlatScratch, AtomicFloatAdd, AtomicFloatAddReturns, FlatAtomicAddF32])
        | set(&[DlcAvoidsLastLevel, LdsComparesLast, WideMadOverlapBug, DependencyHazards, IgnoredTrapBug])
        | set(&[DotInlineFloatBug]);
    [
        row("gfx900", Generation::Gfx900, 0x2c, before_gfx940 | set(&[FastFmaF32, MadMix, Gds, Graphics])),
        row("gfx906", Generation::Gfx900, 0x2f, vega20 | before_gfx940 | set(&[Gds, Graphics])),
        row("gfx908", Generation::Gfx900, 0x30, cdna1 | before_gfx940 | set(&[MfmaGfx908, Gds, Graphics])),
        row("gfx90a", Generation::Gfx90a, 0x3f, gfx90a),
        row("gfx942", Generation::Gfx940, 0x4c, cdna3),
        row("gfx1030", Generation::Gfx1030, 0x36, rdna2),
        row("gfx1031", Generation::Gfx1030, 0x37, rdna2),
        row("gfx1032", Generation::Gfx1030, 0x38, rdna2),
        row("gfx1033", Generation::Gfx1030, 0x39, rdna2),
        row("gfx1034", Generation::Gfx1030, 0x3e, rdna2),
        row("gfx1035", Generation::Gfx1030, 0x3d, rdna2),
        row("gfx1036", Generation::Gfx1030, 0x45, rdna2),
        row("gfx1100", Generation::Gfx1100, 0x41, rdna3 | set(&[LargeVgprFile, ShortLaunchBug])),
        row("gfx1101", Generation::Gfx1100, 0x46, rdna3 | set(&[LargeVgprFile])),
        row("gfx1102", Generation::Gfx1100, 0x47, rdna3 | set(&[ShortLaunchBug])),
        row("gfx1103", Generation::Gfx1100, 0x44, rdna3),
    ]
};
