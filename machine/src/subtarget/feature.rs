//! What sets processors apart, by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    // Arithmetic.
    /// `v_mad_f32` and `v_mac_f32`, which flush denormals.
    MadF32,
    /// `v_fma_f32` is no slower than a multiplication and an addition.
    FastFma,
    /// Arithmetic on doubles runs at full rate.
    FullRateF64,
    /// `v_mad_u64_u32` and `v_mad_i64_i32` take one issue slot, and not four.
    FullRateWideMad,
    FmacF32,
    FmacF64,
    /// `v_fmaak_f32` and `v_fmamk_f32`.
    FmaLiteral,
    /// `v_fma_legacy_f32`, for which zero times anything is zero.
    FmaLegacy,
    MadMix,
    FmaMix,
    Xnor,
    Dot,
    DotAccumulate,
    /// A dot product cannot choose the halves of its inputs with `op_sel`.
    DotIgnoresOpSel,
    PackedFmacF16,
    PackedF32,
    /// `v_mov_b64` and `v_lshl_add_u64`.
    Vector64,
    Fp8,
    /// Conversions with a scale to and from the 8-, 6- and 4-bit floats, and random bits for rounding them.
    ScaledConversions,
    /// Conversions of two floats to halves or bfloats that round to nearest, and their kin.
    PackedNarrowing,
    /// The least and the greatest of three floats, which is a NaN if any of them is.
    Minimum3,
    DotBf16,
    /// Any function of three bits, by its truth table.
    Bitop3,
    /// `v_permlane16_swap_b32` and `v_permlane32_swap_b32`.
    RowSwaps,
    /// The scalar unit has arithmetic on floats and halves.
    ScalarFloat,
    /// The mode says how NaNs are treated. Without it, `ieee` and `dx10_clamp` are as if they were on.
    NanModes,
    /// The least and the greatest of two floats are flushed as the mode says.
    MinMaxFlush,
    /// `v_sin_f32` and `v_cos_f32` take any number of turns, and not just up to 256.
    FullRangeSine,
    /// `clamp` makes an integer instruction saturate.
    IntegerClamp,

    // Encodings and operands.
    /// The encoding that reads and writes bytes and halves of a register.
    Sdwa,
    /// SDWA takes SGPRs, constants and `omod`, and a comparison with it may write any mask.
    SdwaScalars,
    /// The encoding that reads a source from another lane.
    Dpp,
    /// `op_sel`
    HalfSelect,
    /// 1/(2π) is an inline constant.
    InlineInverseTurn,
    /// `row_newbcast`, which RDNA calls `row_share`.
    DppRowBroadcast,
    /// `row_bcast` and the shifts of a whole wave. Without them there are `row_xmask` and `v_permlanex16_b32`.
    DppAcrossRows,
    /// DPP on a reversed shift permutes the value that is shifted, which is its second source.
    DppPermutesShiftedValue,
    /// In its long form, DPP takes an SGPR or an inline constant as the second source.
    DppScalarSource,
    /// Every VALU encoding but DPP and SDWA may have a literal.
    LongLiterals,
    /// In a 32-bit encoding, the top bit of a 16-bit operand's VGPR picks a half, so only 128 VGPRs are in reach.
    HalfRegisters,
    /// With 32 lanes, two simple vector instructions can issue as one.
    DualIssue,
    /// `src_vccz` and `src_execz`.
    ZeroFlagSources,
    /// The cycle counter is the hardware register `SHADER_CYCLES`.
    CycleRegister,
    /// The cycle counter has 64 bits, in two hardware registers.
    WideCycleRegister,
    /// `s_getpc_b64` does not extend the sign of the program counter's 48 bits.
    ShortProgramCounter,
    AlignedVgprTuples,

    // Matrix instructions.
    /// AGPRs, and the matrix instructions that every processor with them has.
    Mfma,
    /// The bf16 and i8 shapes that gfx942 dropped.
    MfmaGfx908,
    /// The f64 and `bf16_1k` shapes.
    MfmaGfx90a,
    /// The sparse shapes, and the wider ones for i8.
    MfmaGfx940,
    MfmaXf32,
    MfmaFp8,
    /// The shapes of twice the depth, and those that take 8-, 6- and 4-bit floats with scales.
    MfmaGfx950,
    /// Matrix results take a wait state longer than on gfx942, and the large shape for doubles twice the passes.
    LateMatrixResults,
    /// The `blgp` field of a matrix instruction on doubles negates its inputs.
    MfmaNegatesDoubles,
    /// VGPRs and AGPRs are parts of one file, and memory and matrix instructions take either.
    UnifiedVgprs,

    // Launching, and scratch.
    /// A kernel gets all three work-item ids in v0, ten bits each.
    PackedWorkItemIds,
    /// The ids of the work-group and of the wave are in trap registers, where any function finds them.
    IdsInTrapRegisters,
    KernargPreload,
    /// The hardware sets up scratch; the stack is reached with scratch instructions and not through a buffer.
    ArchitectedFlatScratch,
    /// The base of flat scratch is a hardware register and not an SGPR pair.
    FlatScratchRegister,
    /// A scratch access may have no address but its offset.
    ScratchOffsetOnly,
    /// Flat scratch is given as a size and an offset, and not as an address.
    FlatScratchOffset,
    /// Registers say where LDS and scratch lie among the flat addresses. Without them the launch says so.
    ApertureRegisters,
    /// The trap handler finds a wave's queue by itself.
    DoorbellTraps,
    /// Waves may have 32 lanes as well as 64.
    BothWaveSizes,
    /// Compute units come in pairs, which share LDS.
    ComputeUnitPairs,

    // Memory.
    /// A buffer access may have a 64-bit address in VGPRs, which is not checked against a range.
    Addr64,
    /// A scalar load adds both an SGPR and an immediate to its base, and that of a pointer may be negative.
    ScalarOffsetSum,
    /// Global accesses can do without alignment.
    UnalignedBuffers,
    /// A flat access to scratch may be wider than a dword, or not aligned.
    WideFlatScratch,
    /// An access to scratch fails if the part of its address in a VGPR is negative.
    CheckedScratch,
    /// An access to LDS must lie below the size in M0.
    LdsLimit,
    /// A store reads its data late, and counts in `expcnt` until then.
    LateStoreData,
    /// Formatted accesses move halves two to a register, or one to a register. The oldest processors do neither.
    PackedHalfData,
    UnpackedHalfData,
    /// Global and buffer `add_f32` and `pk_add_f16`, at least without a result.
    AtomicFloatAdd,
    AtomicFloatAddReturns,
    AtomicF64,
    /// Atomics up to agent scope work in fine-grained memory too, and those on floats keep denormals.
    FineGrainedAtomics,
    FlatAtomicAddF32,
    FlatAtomicPackedAdd,
    GlobalAtomicPackedAddBf16,
    BufferAtomicPackedAddBf16,
    LdsAtomicPackedAdd,
    /// A compare-and-swap in LDS takes the new value before the expected one.
    LdsComparesLast,
    /// The scalar unit has stores and atomics.
    ScalarStores,
    /// A buffer or global load can write to LDS.
    BufferLoadLds,
    /// Global loads to LDS have opcodes of their own, and not a flag.
    GlobalLoadLds,
    /// A load to LDS may have 12 or 16 bytes.
    WideLoadLds,
    /// Loads from LDS that transpose a matrix.
    TransposingLds,
    /// A typed buffer access names its format with one number, and not as a layout and a number type.
    UnifiedBufferFormats,
    Gds,
    /// `ds_ordered_count` is told the stage of its wave.
    OrderedCountStage,
    /// `ds_ordered_count` can update up to four counters.
    OrderedCountDwords,
    /// GDS has registers that count for transform feedback.
    StreamoutRegisters,
    /// `buffer_wbinvl1` and `buffer_wbinvl1_vol`.
    L1Invalidate,
    /// `buffer_invl2`.
    L2Invalidate,
    /// `buffer_wbl2`.
    L2Writeback,
    /// `buffer_inv`, which takes a scope.
    ScopedCacheControl,
    /// Stores, and atomics without a result, count in `vscnt`.
    StoreCounter,
    /// Samples and scalar loads have counters of their own, and each counter has its own instruction to wait for it.
    SplitCounters,
    /// Vector loads write their registers in the order in which they were issued, samples aside.
    LoadsWriteInOrder,
    /// An access has a scope and a temporal hint for its cache bits.
    TemporalHints,
    /// The scalar offset of a buffer access may be an inline constant, and not only an SGPR or zero.
    ConstantBufferOffsets,
    /// `s_barrier` is safe with memory operations pending.
    BackOffBarrier,

    // Graphics.
    /// Image loads, stores and atomics, and plain `image_sample`.
    Images,
    /// An image's address may be made of halves.
    HalfAddresses,
    /// An image access names the dimension of its image.
    ImageDimensions,
    /// The last part of an image's scattered address may be a tuple.
    PartlyScatteredAddress,
    RayTracing,
    /// In a wave of 64, `ds_bpermute_b32` stays within each half.
    HalfWavePermutes,
    /// An image's address is always scattered. Only an access with a sampler has the bits `unorm` and `lwe`.
    SampleFormat,
    /// Exports, interpolation, the other ways to sample, and loads that say whether their memory is resident.
    Graphics,
    /// An export can pack halves, and says itself whether exec is the mask of live pixels.
    CompressedExports,
    /// A pixel shader that has neither colours nor a depth to export may end without an export.
    OptionalPixelExport,
    /// A geometry shader may write its output to memory, and announce it with messages.
    GeometryMessages,
    /// A pixel shader can read the id of the overlapping wave that is next to leave its ordered section.
    ExitingWaveId,
    /// A hull or geometry shader runs in one wave with the stage before it.
    MergedStages,
    /// LDS has 16 banks, so that the first step of an interpolation takes two passes.
    SixteenLdsBanks,

    // Faults of the hardware.
    /// An access to LDS fails if its base is negative, whatever its offset.
    NegativeLdsBaseBug,
    /// The flag of `v_div_scale_f64` is wrong.
    DivScaleFlagBug,
    /// The significand and the exponent of an infinity or a NaN are wrong.
    FrexpBug,
    /// A wave must be launched with a fixed number of SGPRs.
    SgprInitBug,
    /// A store of packed halves to an image is checked as if each took a register.
    StoreHalvesBug,
    /// A 64-bit shift's amount may not be in the last VGPR of a block of eight when the next is unused.
    Shift64HighRegisterBug,
    /// A VALU result is not forwarded to memory instructions if a matrix instruction on doubles comes right after it.
    DoubleMatrixShadowBug,
    /// The dependences that gfx10.1 does not check, each of which its pass for hazards names.
    Rdna1Hazards,
    /// A branch may not skip exactly 63 dwords.
    BranchOffsetBug,
    /// A flat access ignores its offset, unless it is a global or a scratch one.
    FlatOffsetBug,
    /// An access of several dwords to LDS must be aligned to its size, even a flat one. Not with `+cumode`.
    MisalignedLdsBug,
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
    /// An SGPR that was read as a lane mask and then written needs a wait before its next read. Only with 64 lanes.
    MaskWriteHazard,
    /// A transcendental result can be read before it is there.
    TranscendentalUseHazard,
    /// A wave must run at a raised priority, and drop that for a moment after its exports.
    ExportPriorityBug,
    /// Once the VALU has read an SGPR, each later write of it needs a wait before the next read.
    SgprReadHazard,
    /// A store at the system's scope must wait for all earlier accesses.
    SystemStoreHazard,

    /// The code runs on several processors, and so has only what all of them have, and avoids the faults of each.
    Generic,

    // The settings that a processor has, whatever their state.
    XnackSetting,
    SrameccSetting,
    TgSplitSetting,

    // What follows from the settings.
    /// Memory instructions may be replayed: the target says `xnack+` or leaves it open.
    Xnack,
    /// A d16 load keeps the other half of its register, which it does not where SRAM ECC may be on.
    D16PreservesUnusedBits,
    /// A work-group's waves may run on different compute units: `+tgsplit`.
    TgSplit,
    /// Global and scratch accesses need no alignment. On unless `-unaligned-access-mode` is given.
    UnalignedAccess,
    /// Global memory is reached with flat instructions even where [`Self::Addr64`] would do: `+flat-for-global`.
    FlatForGlobal,
    /// Each memory access is waited for at once, so that a debugger sees which one faulted: `+precise-memory`.
    PreciseMemory,
    /// Assembly names the half of a VGPR that a 16-bit operand is in: `+real-true16`, with [`Self::HalfRegisters`].
    NamedHalves,
    /// The output holds a listing of the code, which Mesa reads: `+DumpCode`.
    DumpCode,
    /// A graphics driver has installed a trap handler: `+trap-handler`.
    TrapHandler,
    /// A wave has 32 lanes. With [`Self::BothWaveSizes`] it is on unless `+wavefrontsize64` is given.
    Wave32,
    /// A VALU instruction runs once for each half of a wave: 64 lanes with [`Self::BothWaveSizes`].
    TwoPassValu,
    /// A work-group's waves run on both compute units of a pair. Where there are pairs, `+cumode` turns it off.
    WorkgroupProcessorMode,
}

/// A set of features, which can be built in a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Features([u64; 3]);

impl Features {
    pub const fn of(features: &[Feature]) -> Self {
        Self([0; _]).with(features)
    }

    pub const fn with(self, features: &[Feature]) -> Self {
        self.set_each(features, true)
    }

    pub const fn without(self, features: &[Feature]) -> Self {
        self.set_each(features, false)
    }

    const fn set_each(mut self, mut features: &[Feature], on: bool) -> Self {
        while let [first, rest @ ..] = features {
            self.set(*first, on);
            features = rest;
        }
        self
    }

    pub const fn set(&mut self, feature: Feature, on: bool) {
        let word = &mut self.0[feature as usize / 64];
        let bit = 1 << (feature as usize % 64);
        *word = if on { *word | bit } else { *word & !bit };
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.0[feature as usize / 64] >> (feature as usize % 64) & 1 != 0
    }
}
