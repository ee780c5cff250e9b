//! What sets the processors of a family apart.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u128 {
        // Instructions that only some processors of a family have. The tables of that family alone ask for these.

        /// The unfused `v_mad_f32` and its like. Without them, fused operations take the opcodes of those with a
        /// literal.
        const MAD_F32 = 1;
        /// `v_fmac_f32` and `v_xnor_b32`.
        const FMAC_F32 = 1 << 1;
        /// `v_fmac_f64`, which pushes `v_mul_legacy_f32` out to a long encoding.
        const FMAC_F64 = 1 << 2;
        /// The unfused mixed-precision multiply-adds.
        const MAD_MIX = 1 << 3;
        /// The fused ones, which have the same opcodes.
        const FMA_MIX = 1 << 4;
        const DOT_PRODUCTS = 1 << 5;
        /// The dot products that add to their destination, and `v_pk_fmac_f16`.
        const ACCUMULATING_DOTS = 1 << 6;
        const PACKED_F32 = 1 << 7;
        /// `v_mov_b64` and `v_lshl_add_u64`.
        const MOVES_64 = 1 << 8;
        const FLOAT8 = 1 << 9;
        /// Atomic sums of floats and of pairs of halves in global memory.
        const FLOAT_ATOMICS = 1 << 10;
        const DOUBLE_ATOMICS = 1 << 11;
        /// Atomic sums of pairs of halves in LDS, and of pairs of bfloats anywhere.
        const PACKED_ATOMICS = 1 << 12;
        /// The write-back and the invalidation of the L2 cache.
        const L2_CONTROL = 1 << 13;
        /// One `buffer_inv` with a scope replaces the other invalidations.
        const SCOPED_INVALIDATION = 1 << 14;
        /// A global or scratch load to LDS has an opcode of its own, rather than a flag.
        const LOAD_TO_LDS_OPCODES = 1 << 15;
        /// What CDNA 4 adds outside its matrix cores.
        const CDNA4_INSTRUCTIONS = 1 << 16;
        /// Matrix products of floats with ten bits of mantissa.
        const XF32 = 1 << 17;
        const DPP_ROW_BROADCAST = 1 << 18;
        const IMAGES = 1 << 19;
        /// Exports, interpolation, gathers, and samples other than the plain one.
        const GRAPHICS = 1 << 20;

        /// What gfx7 adds to gfx6: flat and wider accesses, the rounding of doubles, and a few more.
        const GFX7_INSTRUCTIONS = 1 << 21;
        /// What RDNA 2 adds to RDNA 1: a clamped atomic subtraction, and scratch addresses without registers.
        const RDNA2_INSTRUCTIONS = 1 << 22;

        // Instructions and operands that came with RDNA 3.5.

        /// The scalar unit has arithmetic on floats and halves.
        const SCALAR_FLOAT = 1 << 23;
        /// Under DPP, the second source need not be a VGPR.
        const SCALAR_DPP_OPERAND = 1 << 24;

        // How numbers are treated.

        /// Minima, maxima and medians never flush denormals.
        const EXTREMA_KEEP_DENORMALS = 1 << 25;
        /// The 8-bit floats are those of the Open Compute Project, rather than CDNA 3's own.
        const OCP_FLOAT8 = 1 << 26;
        /// The MODE register has no bits for IEEE mode and for the clamping of NaNs.
        const FIXED_NAN_RULES = 1 << 27;
        /// Float atomics in the cache do not flush denormals.
        const ATOMICS_KEEP_DENORMALS = 1 << 28;

        // How memory is accessed.

        /// An LDS instruction reaches only the bytes below M0.
        const LDS_LIMIT_IN_M0 = 1 << 29;
        /// An access to LDS is aligned to its size. One to scratch stays within an aligned dword.
        const ALIGNED_LDS_AND_SCRATCH = 1 << 30;
        /// An access to global memory is aligned to its size, or to a dword.
        const ALIGNED_GLOBAL = 1 << 31;
        /// The range check of a buffer sees the sum of the two offsets before it wraps round.
        const UNWRAPPED_RANGE_CHECK = 1 << 32;
        /// `flat_scratch` has a work-item's size and the wave's offset, rather than an address.
        const OFFSET_FLAT_SCRATCH = 1 << 33;
        /// A store reads its data late, and the export counter counts that.
        const COUNTED_STORE_DATA = 1 << 34;
        /// Each 16-bit component of a formatted access has a register to itself.
        const UNPACKED_D16 = 1 << 35;
        /// LDS has 16 banks, so that the first step of an interpolation takes two passes.
        const NARROW_LDS = 1 << 36;

        // How a wave starts and runs.

        /// A wave may have 32 lanes, and has for compute unless it is told otherwise.
        const WAVE32 = 1 << 37;
        /// VGPRs and AGPRs share one file, memory instructions take either, and the later AGPRs are callee-saved.
        const UNIFIED_VGPRS = 1 << 38;
        /// A tuple of vector registers starts at an even one.
        const ALIGNED_TUPLES = 1 << 39;
        /// All three work-item ids come in `v0`.
        const PACKED_WORKITEM_IDS = 1 << 40;
        /// The hardware sets flat scratch up.
        const ARCHITECTED_SCRATCH = 1 << 41;
        /// Vector accesses in a row do not make a clause that XNACK replays as one.
        const SCALAR_CLAUSES_ONLY = 1 << 42;
        /// Stores have a counter of their own.
        const STORE_COUNTER = 1 << 43;
        /// So have samples and scalar loads. A flat access keeps its place in the order of each counter, but loads may
        /// write their registers in any order.
        const SPLIT_COUNTERS = 1 << 44;
        /// The ids of the work-group and of the wave come in trap registers.
        const IDS_IN_TRAP_REGISTERS = 1 << 45;
        /// `s_getpc_b64` does not extend the sign of the 48-bit address.
        const UNSIGNED_PC = 1 << 46;
        /// Hull and geometry shaders do not run with the stage before them.
        const SEPARATE_STAGES = 1 << 47;
        /// A pixel shader may end without any export.
        const OPTIONAL_PIXEL_EXPORT = 1 << 48;
        /// Atomic sums of floats work through a flat address.
        const FLAT_FLOAT_ATOMICS = 1 << 49;

        // Faults of the hardware.

        /// A 64-bit shift goes wrong if its amount is in the wave's last register.
        const SHIFT_64_BUG = 1 << 50;
        /// A wave of 32 lanes starts properly only with at least 16 SGPRs to set up.
        const LAUNCH_SGPR_BUG = 1 << 51;
        /// A gather of halves is dropped unless the wave has the registers for whole dwords.
        const GATHER_D16_BUG = 1 << 52;
        /// DPP permutes the second source of a reversed shift.
        const REVERSED_SHIFT_DPP_BUG = 1 << 53;
        /// A wave must not end straight after the wait for a GDS operation.
        const GDS_END_BUG = 1 << 54;
        /// Once the vector ALU has read an SGPR, later writes to it are not forwarded.
        const SGPR_READ_BUG = 1 << 55;
        /// A store of halves to an image is dropped unless the wave has the registers for whole dwords.
        const STORE_D16_BUG = 1 << 56;
        /// A scalar load spoils `vccz`, until the load is complete and VCC has been written again.
        const VCCZ_BUG = 1 << 57;
        /// The offset of an LDS instruction cannot bring a negative address into range.
        const LDS_OFFSET_BUG = 1 << 58;
        /// A wave starts properly only with 96 SGPRs.
        const SGPR_COUNT_BUG = 1 << 59;
        /// Where a work-group may span two compute units, an access of over a dword to LDS must be aligned to its size.
        const WIDE_LDS_BUG = 1 << 60;
        /// A flat instruction may ignore its offset.
        const FLAT_OFFSET_BUG = 1 << 61;
        /// A branch by 63 dwords goes astray.
        const BRANCH_OFFSET_BUG = 1 << 62;
        /// An image instruction can list at most five address registers, and none in a clause.
        const ADDRESS_LIST_BUG = 1 << 63;
        /// `s_inst_prefetch` may hang.
        const PREFETCH_BUG = 1 << 64;
        /// A `v_permlane` must not be the first vector instruction after a `v_cmpx`.
        const CMPX_PERMUTE_BUG = 1 << 65;
        /// The units do not wait for each other where `engine::checks::interlocks` says.
        const INTERLOCK_BUGS = 1 << 66;
        const RAY_TRACING = 1 << 67;
    }
}
