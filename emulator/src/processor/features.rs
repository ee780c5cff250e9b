//! What sets the processors of a family apart.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u128 {
        // Instructions that only some processors of gfx9 have. The tables of that family alone ask for these.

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

        // Instructions and operands that came with RDNA 3.5.

        /// The scalar unit has arithmetic on floats and halves.
        const SCALAR_FLOAT = 1 << 21;
        /// Under DPP, the second source need not be a VGPR.
        const SCALAR_DPP_OPERAND = 1 << 22;

        // How numbers are treated.

        /// The 8-bit floats are those of the Open Compute Project, rather than CDNA 3's own.
        const OCP_FLOAT8 = 1 << 23;
        /// The MODE register has no bits for IEEE mode and for the clamping of NaNs.
        const FIXED_NAN_RULES = 1 << 24;
        /// Float atomics in the cache do not flush denormals.
        const ATOMICS_KEEP_DENORMALS = 1 << 25;

        // How a wave starts and runs.

        /// A wave may have 32 lanes, and has for compute unless it is told otherwise.
        const WAVE32 = 1 << 26;
        /// VGPRs and AGPRs share one file, memory instructions take either, and the later AGPRs are callee-saved.
        const UNIFIED_VGPRS = 1 << 27;
        /// A tuple of vector registers starts at an even one.
        const ALIGNED_TUPLES = 1 << 28;
        /// All three work-item ids come in `v0`.
        const PACKED_WORKITEM_IDS = 1 << 29;
        /// The hardware sets flat scratch up.
        const ARCHITECTED_SCRATCH = 1 << 30;
        /// Stores have a counter of their own.
        const STORE_COUNTER = 1 << 31;
        /// So have samples and scalar loads. A flat access keeps its place in the order of each counter, but loads may
        /// write their registers in any order.
        const SPLIT_COUNTERS = 1 << 32;
        /// The ids of the work-group and of the wave come in trap registers.
        const IDS_IN_TRAP_REGISTERS = 1 << 33;
        /// `s_getpc_b64` does not extend the sign of the 48-bit address.
        const UNSIGNED_PC = 1 << 34;
        /// A pixel shader may end without any export.
        const OPTIONAL_PIXEL_EXPORT = 1 << 35;
        /// Atomic sums of floats work through a flat address.
        const FLAT_FLOAT_ATOMICS = 1 << 36;

        // Faults of the hardware.

        /// A 64-bit shift goes wrong if its amount is in the wave's last register.
        const SHIFT_64_BUG = 1 << 37;
        /// A wave of 32 lanes starts properly only with at least 16 SGPRs to set up.
        const LAUNCH_SGPR_BUG = 1 << 38;
        /// A gather of halves is dropped unless the wave has the registers for whole dwords.
        const GATHER_D16_BUG = 1 << 39;
        /// DPP permutes the second source of a reversed shift.
        const REVERSED_SHIFT_DPP_BUG = 1 << 40;
        /// A wave must not end straight after the wait for a GDS operation.
        const GDS_END_BUG = 1 << 41;
        /// Once the vector ALU has read an SGPR, later writes to it are not forwarded.
        const SGPR_READ_BUG = 1 << 42;
    }
}
