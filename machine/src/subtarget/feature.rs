//! What sets processors apart.

/// Processors of one generation encode an opcode alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    Gfx900,
    Gfx90a,
    Gfx940,
    Gfx1030,
    Gfx1100,
}

impl Generation {
    pub const COUNT: usize = 5;
    pub const ALL: [Self; Self::COUNT] = [Self::Gfx900, Self::Gfx90a, Self::Gfx940, Self::Gfx1030, Self::Gfx1100];

    #[inline]
    pub fn is_rdna(self) -> bool {
        self >= Self::Gfx1030
    }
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
    /// `row_newbcast`, which RDNA calls `row_share`.
    DppRowBroadcast,
    /// `row_bcast` and the shifts of a whole wave. Without them there are `row_xmask` and `v_permlanex16_b32`.
    DppAcrossRows,
    /// DPP on a reversed shift permutes the value that is shifted, which is its second source.
    DppPermutesShiftedValue,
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
    /// A buffer load can write to LDS.
    BufferLoadLds,
    GlobalLoadLds,
    Gds,
    /// Image loads, stores and atomics, and plain `image_sample`.
    Images,
    /// Exports, interpolation, and the other ways to sample.
    Graphics,
    /// A geometry shader may write its output to memory, and announce it with messages.
    GeometryMessages,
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
    /// Each memory access is waited for at once, so that a debugger sees which one faulted: `+precise-memory`.
    PreciseMemory,
    /// A wave has 32 lanes. On RDNA it is on unless `+wavefrontsize64` is given.
    Wave32,
    /// A VALU instruction runs once for each half of a wave: RDNA with 64 lanes.
    TwoPassValu,
    /// A work-group's waves run on both compute units of a pair. On RDNA it is on unless `+cumode` is given.
    WorkgroupProcessorMode,
    /// Every VALU encoding but DPP and SDWA may have a literal.
    LongLiterals,
    /// Stores, and atomics without a result, count in `vscnt`.
    StoreCounter,
    /// A cache between those of the compute units and L2, with the `dlc` bit and `buffer_gl1_inv`.
    ArrayCache,
    /// `dlc` does not bypass that cache, but keeps data out of the last-level one.
    DlcAvoidsLastLevel,
    /// The base of flat scratch is a hardware register and not an SGPR pair.
    FlatScratchRegister,
    /// A compare-and-swap in LDS takes the new value before the expected one.
    LdsComparesLast,
    /// An image's address may be in registers that are not side by side.
    ScatteredImageAddress,
    /// Half as many VGPRs again.
    LargeVgprFile,
    /// A 32-lane kernel must start with at least 16 SGPRs.
    ShortLaunchBug,
    /// `s_trap` does nothing in a privileged wave, which every wave is where the driver can pre-empt them.
    IgnoredTrapBug,
    /// The result of a 64-bit multiply-add may not overlap an input.
    WideMadOverlapBug,
    /// A gather of halves is checked as if its result took four registers, and does nothing if the wave has fewer.
    GatherHalvesBug,
    /// `v_dot2_f32_f16` may read an inline float as a 32-bit one.
    DotInlineFloatBug,
    /// A pixel shader that has neither colours nor a depth to export may end without an export.
    OptionalPixelExport,
    /// Some results of one ALU instruction reach the next too late, unless `s_waitcnt_depctr` holds that back.
    DependencyHazards,
    /// With them in a 64-lane wave: writing an SGPR that was read as a lane mask is one.
    MaskWriteHazard,
}
