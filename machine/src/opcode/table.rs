//! The opcode table: `name = format(code, results, inputs)`, then whatever else is true of the opcode.
//!
//! The code is gfx9's. `rdna` gives those of gfx10.3 and gfx11, and `NO` stands for one that does not exist.
//!
//! Results and inputs are each in assembly order, with those of a VALU opcode as in its VOP3 form. The exceptions:
//! - A tied input comes last.
//! - SMEM takes `[base, soffset]`, a buffer access `[vaddr, resource, soffset]`, and their stores the data after that.
//! - `v_div_fmas` names VCC as a fourth input, and `v_swap_b32` is `[a, b] <- [b, a]`.
//! - A global access with a scalar base has a one-dword `vaddr`, and a buffer access with index and offset two.
//! - An image access takes `[vaddr, resource, sampler]`, then its data. The address is as wide as it is given, and
//!   the modifiers decide the width of the data.
//!
//! Flat and global float atomics take no AGPRs: LLVM 22's assembler refuses those, or encodes them without `sc1`.

use super::Format;
use super::row::*;
use crate::{Feature::*, Generation};

macro_rules! opcodes {
    ($($(#[$doc:meta])* $name:ident = $row:expr;)*) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Opcode {
            $($(#[$doc])* $name,)*
        }

        use Opcode::*;

        impl Opcode {
            pub const ALL: &[Self] = &[$($name),*];
        }

        pub const NAMES: &[&str] = &[$(stringify!($name)),*];
        pub const ROWS: &[Row] = &[$($row),*];
    };
}

opcodes! {
    // Pseudo instructions that are gone before emission.
    p_copy = pseudo(&[], &[]).with(&[FREE_OPERANDS]);
    /// Defines the registers that a function starts with.
    p_entry = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    p_undef = pseudo(&[], &[]).with(&[FREE_OPERANDS]);
    p_keep = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    p_call = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, CALL, LOADS, STORES]).reads(&[EXEC, MODE])
        .writes(&[SCC, VCC, M0]);
    p_tail_call = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, NO_FALLTHROUGH]).reads(&[EXEC, MODE]);
    p_return = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, NO_FALLTHROUGH]).reads(&[EXEC]);
    p_asm = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, LOADS, STORES]).reads(&[EXEC, MODE]).writes(&[SCC]);
    /// Nothing is scheduled across it.
    p_barrier = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);

    // Pseudo instructions that become `s_getpc_b64`, `s_add_u32` and `s_addc_u32`.
    /// The address of a symbol, plus the offset.
    p_address = pseudo(&[S2], &[SYMBOL]).writes(&[SCC]);
    /// The address of a symbol's entry in the global offset table.
    p_got_address = pseudo(&[S2], &[SYMBOL]).writes(&[SCC]);
    /// The address of a block, for a long branch.
    p_block_address = pseudo(&[S2], &[LABEL]).writes(&[SCC]);

    // Pseudo instructions that become `s_mov_b32`.
    /// The low half of a symbol's value plus the offset, which a loader fills in.
    p_absolute = pseudo(&[S1], &[SYMBOL]);
    p_absolute_high = pseudo(&[S1], &[SYMBOL]);

    // SOP2
    s_add_u32 = sop2(0, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_add_u32).rdna(0, 0);
    s_sub_u32 = sop2(1, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(1, 1);
    s_add_i32 = sop2(2, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_add_i32).rdna(2, 2);
    s_sub_i32 = sop2(3, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(3, 3);
    s_addc_u32 = sop2(4, &[S1], &[SRC32, SRC32]).reads(&[SCC]).writes(&[SCC]).commutes(s_addc_u32).rdna(4, 4);
    s_subb_u32 = sop2(5, &[S1], &[SRC32, SRC32]).reads(&[SCC]).writes(&[SCC]).rdna(5, 5);
    s_min_i32 = sop2(6, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_min_i32).rdna(6, 18);
    s_min_u32 = sop2(7, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_min_u32).rdna(7, 19);
    s_max_i32 = sop2(8, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_max_i32).rdna(8, 20);
    s_max_u32 = sop2(9, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_max_u32).rdna(9, 21);
    s_cselect_b32 = sop2(10, &[S1], &[SRC32, SRC32]).reads(&[SCC]).rdna(10, 48);
    s_cselect_b64 = sop2(11, &[S2], &[SRC64, SRC64]).reads(&[SCC]).rdna(11, 49);
    s_and_b32 = sop2(12, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_and_b32).rdna(14, 22);
    s_and_b64 = sop2(13, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_and_b64).rdna(15, 23);
    s_or_b32 = sop2(14, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_or_b32).rdna(16, 24);
    s_or_b64 = sop2(15, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_or_b64).rdna(17, 25);
    s_xor_b32 = sop2(16, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_xor_b32).rdna(18, 26);
    s_xor_b64 = sop2(17, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_xor_b64).rdna(19, 27);
    s_andn2_b32 = sop2(18, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(20, 34).rdna3_name("s_and_not1_b32");
    s_andn2_b64 = sop2(19, &[S2], &[SRC64, SRC64]).writes(&[SCC]).rdna(21, 35).rdna3_name("s_and_not1_b64");
    s_orn2_b32 = sop2(20, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(22, 36).rdna3_name("s_or_not1_b32");
    s_orn2_b64 = sop2(21, &[S2], &[SRC64, SRC64]).writes(&[SCC]).rdna(23, 37).rdna3_name("s_or_not1_b64");
    s_nand_b32 = sop2(22, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_nand_b32).rdna(24, 28);
    s_nand_b64 = sop2(23, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_nand_b64).rdna(25, 29);
    s_nor_b32 = sop2(24, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_nor_b32).rdna(26, 30);
    s_nor_b64 = sop2(25, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_nor_b64).rdna(27, 31);
    s_xnor_b32 = sop2(26, &[S1], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_xnor_b32).rdna(28, 32);
    s_xnor_b64 = sop2(27, &[S2], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_xnor_b64).rdna(29, 33);
    s_lshl_b32 = sop2(28, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(30, 8);
    s_lshl_b64 = sop2(29, &[S2], &[SRC64, SRC32]).writes(&[SCC]).rdna(31, 9);
    s_lshr_b32 = sop2(30, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(32, 10);
    s_lshr_b64 = sop2(31, &[S2], &[SRC64, SRC32]).writes(&[SCC]).rdna(33, 11);
    s_ashr_i32 = sop2(32, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(34, 12);
    s_ashr_i64 = sop2(33, &[S2], &[SRC64, SRC32]).writes(&[SCC]).rdna(35, 13);
    s_bfm_b32 = sop2(34, &[S1], &[SRC32, SRC32]).rdna(36, 42);
    s_bfm_b64 = sop2(35, &[S2], &[SRC32, SRC32]).rdna(37, 43);
    s_mul_i32 = sop2(36, &[S1], &[SRC32, SRC32]).commutes(s_mul_i32).rdna(38, 44);
    s_bfe_u32 = sop2(37, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(39, 38);
    s_bfe_i32 = sop2(38, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(40, 39);
    s_bfe_u64 = sop2(39, &[S2], &[SRC64, SRC32]).writes(&[SCC]).rdna(41, 40);
    s_bfe_i64 = sop2(40, &[S2], &[SRC64, SRC32]).writes(&[SCC]).rdna(42, 41);
    s_absdiff_i32 = sop2(42, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(44, 6);
    s_mul_hi_u32 = sop2(44, &[S1], &[SRC32, SRC32]).commutes(s_mul_hi_u32).rdna(53, 45);
    s_mul_hi_i32 = sop2(45, &[S1], &[SRC32, SRC32]).commutes(s_mul_hi_i32).rdna(54, 46);
    s_lshl1_add_u32 = sop2(46, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(46, 14);
    s_lshl2_add_u32 = sop2(47, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(47, 15);
    s_lshl3_add_u32 = sop2(48, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(48, 16);
    s_lshl4_add_u32 = sop2(49, &[S1], &[SRC32, SRC32]).writes(&[SCC]).rdna(49, 17);
    s_pack_ll_b32_b16 = sop2(50, &[S1], &[SRC32, SRC32]).rdna(50, 50);
    s_pack_lh_b32_b16 = sop2(51, &[S1], &[SRC32, SRC32]).rdna(51, 51);
    s_pack_hh_b32_b16 = sop2(52, &[S1], &[SRC32, SRC32]).rdna(52, 52);

    // SOPK
    s_movk_i32 = sopk(0, &[S1], &[IMM16]).rdna(0, 0);
    s_cmovk_i32 = sopk(1, &[S1], &[IMM16, S1]).with(&[TIED]).reads(&[SCC]).rdna(2, 2);
    s_cmpk_eq_i32 = sopk(2, &[], &[S1, IMM16]).writes(&[SCC]).rdna(3, 3);
    s_cmpk_lg_i32 = sopk(3, &[], &[S1, IMM16]).writes(&[SCC]).rdna(4, 4);
    s_cmpk_gt_i32 = sopk(4, &[], &[S1, IMM16]).writes(&[SCC]).rdna(5, 5);
    s_cmpk_ge_i32 = sopk(5, &[], &[S1, IMM16]).writes(&[SCC]).rdna(6, 6);
    s_cmpk_lt_i32 = sopk(6, &[], &[S1, IMM16]).writes(&[SCC]).rdna(7, 7);
    s_cmpk_le_i32 = sopk(7, &[], &[S1, IMM16]).writes(&[SCC]).rdna(8, 8);
    s_cmpk_eq_u32 = sopk(8, &[], &[S1, IMM16]).writes(&[SCC]).rdna(9, 9);
    s_cmpk_lg_u32 = sopk(9, &[], &[S1, IMM16]).writes(&[SCC]).rdna(10, 10);
    s_cmpk_gt_u32 = sopk(10, &[], &[S1, IMM16]).writes(&[SCC]).rdna(11, 11);
    s_cmpk_ge_u32 = sopk(11, &[], &[S1, IMM16]).writes(&[SCC]).rdna(12, 12);
    s_cmpk_lt_u32 = sopk(12, &[], &[S1, IMM16]).writes(&[SCC]).rdna(13, 13);
    s_cmpk_le_u32 = sopk(13, &[], &[S1, IMM16]).writes(&[SCC]).rdna(14, 14);
    s_addk_i32 = sopk(14, &[S1], &[IMM16, S1]).with(&[TIED]).writes(&[SCC]).rdna(15, 15);
    s_mulk_i32 = sopk(15, &[S1], &[IMM16, S1]).with(&[TIED]).rdna(16, 16);
    s_getreg_b32 = sopk(17, &[S1], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).rdna(18, 17);
    s_setreg_b32 = sopk(18, &[], &[IMM16, S1]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE]).rdna(19, 18);
    s_setreg_imm32_b32 = sopk(20, &[], &[IMM16, IMM32]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE])
        .rdna(21, 19);

    // SOP1
    s_mov_b32 = sop1(0, &[S1], &[SRC32]).rdna(3, 0);
    s_mov_b64 = sop1(1, &[S2], &[SRC64]).rdna(4, 1);
    s_cmov_b32 = sop1(2, &[S1], &[SRC32, S1]).with(&[TIED]).reads(&[SCC]).rdna(5, 2);
    s_cmov_b64 = sop1(3, &[S2], &[SRC64, S2]).with(&[TIED]).reads(&[SCC]).rdna(6, 3);
    s_not_b32 = sop1(4, &[S1], &[SRC32]).writes(&[SCC]).rdna(7, 30);
    s_not_b64 = sop1(5, &[S2], &[SRC64]).writes(&[SCC]).rdna(8, 31);
    s_wqm_b32 = sop1(6, &[S1], &[SRC32]).writes(&[SCC]).rdna(9, 28);
    s_wqm_b64 = sop1(7, &[S2], &[SRC64]).writes(&[SCC]).rdna(10, 29);
    s_brev_b32 = sop1(8, &[S1], &[SRC32]).rdna(11, 4);
    s_brev_b64 = sop1(9, &[S2], &[SRC64]).rdna(12, 5);
    s_bcnt0_i32_b32 = sop1(10, &[S1], &[SRC32]).writes(&[SCC]).rdna(13, 22);
    s_bcnt0_i32_b64 = sop1(11, &[S1], &[SRC64]).writes(&[SCC]).rdna(14, 23);
    s_bcnt1_i32_b32 = sop1(12, &[S1], &[SRC32]).writes(&[SCC]).rdna(15, 24);
    s_bcnt1_i32_b64 = sop1(13, &[S1], &[SRC64]).writes(&[SCC]).rdna(16, 25);
    s_ff0_i32_b32 = sop1(14, &[S1], &[SRC32]).rdna(17, NO);
    s_ff0_i32_b64 = sop1(15, &[S1], &[SRC64]).rdna(18, NO);
    s_ff1_i32_b32 = sop1(16, &[S1], &[SRC32]).rdna(19, 8).rdna3_name("s_ctz_i32_b32");
    s_ff1_i32_b64 = sop1(17, &[S1], &[SRC64]).rdna(20, 9).rdna3_name("s_ctz_i32_b64");
    s_flbit_i32_b32 = sop1(18, &[S1], &[SRC32]).rdna(21, 10).rdna3_name("s_clz_i32_u32");
    s_flbit_i32_b64 = sop1(19, &[S1], &[SRC64]).rdna(22, 11).rdna3_name("s_clz_i32_u64");
    s_flbit_i32 = sop1(20, &[S1], &[SRC32]).rdna(23, 12).rdna3_name("s_cls_i32");
    s_flbit_i32_i64 = sop1(21, &[S1], &[SRC64]).rdna(24, 13).rdna3_name("s_cls_i32_i64");
    s_sext_i32_i8 = sop1(22, &[S1], &[SRC32]).rdna(25, 14);
    s_sext_i32_i16 = sop1(23, &[S1], &[SRC32]).rdna(26, 15);
    s_bitset0_b32 = sop1(24, &[S1], &[SRC32, S1]).with(&[TIED]).rdna(27, 16);
    s_bitset0_b64 = sop1(25, &[S2], &[SRC32, S2]).with(&[TIED]).rdna(28, 17);
    s_bitset1_b32 = sop1(26, &[S1], &[SRC32, S1]).with(&[TIED]).rdna(29, 18);
    s_bitset1_b64 = sop1(27, &[S2], &[SRC32, S2]).with(&[TIED]).rdna(30, 19);
    s_getpc_b64 = sop1(28, &[S2], &[]).with(&[SIDE_EFFECT]).rdna(31, 71);
    s_setpc_b64 = sop1(29, &[], &[S2]).with(&[NO_FALLTHROUGH, SIDE_EFFECT]).rdna(32, 72);
    s_swappc_b64 = sop1(30, &[S2], &[S2]).with(&[CALL, SIDE_EFFECT]).writes(&[SCC, VCC, M0]).rdna(33, 73);
    s_and_saveexec_b64 = sop1(32, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(36, 33);
    s_or_saveexec_b64 = sop1(33, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(37, 35);
    s_xor_saveexec_b64 = sop1(34, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(38, 37);
    s_andn2_saveexec_b64 = sop1(35, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(39, 49)
        .rdna3_name("s_and_not1_saveexec_b64");
    s_orn2_saveexec_b64 = sop1(36, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(40, 51)
        .rdna3_name("s_or_not1_saveexec_b64");
    s_nand_saveexec_b64 = sop1(37, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(41, 39);
    s_nor_saveexec_b64 = sop1(38, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(42, 41);
    s_xnor_saveexec_b64 = sop1(39, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(43, 43);
    s_quadmask_b32 = sop1(40, &[S1], &[SRC32]).writes(&[SCC]).rdna(44, 26);
    s_quadmask_b64 = sop1(41, &[S2], &[SRC64]).writes(&[SCC]).rdna(45, 27);
    s_movrels_b32 = sop1(42, &[S1], &[S1]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(46, 64);
    s_movrels_b64 = sop1(43, &[S2], &[S2]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(47, 65);
    s_movreld_b32 = sop1(44, &[S1], &[SRC32]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(48, 66);
    s_movreld_b64 = sop1(45, &[S2], &[SRC64]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(49, 67);
    s_abs_i32 = sop1(48, &[S1], &[SRC32]).writes(&[SCC]).rdna(52, 21);
    s_set_gpr_idx_idx = sop1(50, &[], &[SRC32]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[M0, MODE]);
    s_andn1_saveexec_b64 = sop1(51, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(55, 45)
        .rdna3_name("s_and_not0_saveexec_b64");
    s_orn1_saveexec_b64 = sop1(52, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(56, 47)
        .rdna3_name("s_or_not0_saveexec_b64");
    s_andn1_wrexec_b64 = sop1(53, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(57, 53)
        .rdna3_name("s_and_not0_wrexec_b64");
    s_andn2_wrexec_b64 = sop1(54, &[S2], &[SRC64]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(58, 55)
        .rdna3_name("s_and_not1_wrexec_b64");
    s_bitreplicate_b64_b32 = sop1(55, &[S2], &[SRC32]).rdna(59, 20);

    // SOPC
    s_cmp_eq_i32 = sopc(0, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_eq_i32).rdna(0, 0);
    s_cmp_lg_i32 = sopc(1, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lg_i32).rdna(1, 1);
    s_cmp_gt_i32 = sopc(2, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lt_i32).rdna(2, 2);
    s_cmp_ge_i32 = sopc(3, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_le_i32).rdna(3, 3);
    s_cmp_lt_i32 = sopc(4, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_gt_i32).rdna(4, 4);
    s_cmp_le_i32 = sopc(5, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_ge_i32).rdna(5, 5);
    s_cmp_eq_u32 = sopc(6, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_eq_u32).rdna(6, 6);
    s_cmp_lg_u32 = sopc(7, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lg_u32).rdna(7, 7);
    s_cmp_gt_u32 = sopc(8, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_lt_u32).rdna(8, 8);
    s_cmp_ge_u32 = sopc(9, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_le_u32).rdna(9, 9);
    s_cmp_lt_u32 = sopc(10, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_gt_u32).rdna(10, 10);
    s_cmp_le_u32 = sopc(11, &[], &[SRC32, SRC32]).writes(&[SCC]).commutes(s_cmp_ge_u32).rdna(11, 11);
    s_bitcmp0_b32 = sopc(12, &[], &[SRC32, SRC32]).writes(&[SCC]).rdna(12, 12);
    s_bitcmp1_b32 = sopc(13, &[], &[SRC32, SRC32]).writes(&[SCC]).rdna(13, 13);
    s_bitcmp0_b64 = sopc(14, &[], &[SRC64, SRC32]).writes(&[SCC]).rdna(14, 14);
    s_bitcmp1_b64 = sopc(15, &[], &[SRC64, SRC32]).writes(&[SCC]).rdna(15, 15);
    s_set_gpr_idx_on = sopc(17, &[], &[SRC32, IMM16]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[M0, MODE]);
    s_cmp_eq_u64 = sopc(18, &[], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_cmp_eq_u64).rdna(18, 16);
    s_cmp_lg_u64 = sopc(19, &[], &[SRC64, SRC64]).writes(&[SCC]).commutes(s_cmp_lg_u64).rdna(19, 17);

    // SOPP
    s_nop = sopp(0, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(0, 0);
    s_endpgm = sopp(1, &[], &[]).with(&[SIDE_EFFECT, NO_FALLTHROUGH]).rdna(1, 48);
    s_branch = sopp(2, &[], &[LABEL]).with(&[BRANCH, NO_FALLTHROUGH]).rdna(2, 32);
    s_wakeup = sopp(3, &[], &[]).with(&[SIDE_EFFECT]).rdna(3, 52);
    s_cbranch_scc0 = sopp(4, &[], &[LABEL]).with(&[BRANCH]).reads(&[SCC]).rdna(4, 33);
    s_cbranch_scc1 = sopp(5, &[], &[LABEL]).with(&[BRANCH]).reads(&[SCC]).rdna(5, 34);
    s_cbranch_vccz = sopp(6, &[], &[LABEL]).with(&[BRANCH]).reads(&[VCC]).rdna(6, 35);
    s_cbranch_vccnz = sopp(7, &[], &[LABEL]).with(&[BRANCH]).reads(&[VCC]).rdna(7, 36);
    s_cbranch_execz = sopp(8, &[], &[LABEL]).with(&[BRANCH]).reads(&[EXEC]).rdna(8, 37);
    s_cbranch_execnz = sopp(9, &[], &[LABEL]).with(&[BRANCH]).reads(&[EXEC]).rdna(9, 38);
    s_barrier = sopp(10, &[], &[]).with(&[SIDE_EFFECT]).rdna(10, 61);
    s_waitcnt = sopp(12, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(12, 9);
    s_sethalt = sopp(13, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(13, 2);
    s_sleep = sopp(14, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(14, 3);
    s_setprio = sopp(15, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(15, 53);
    s_sendmsg = sopp(16, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0, EXEC]).rdna(16, 54);
    s_sendmsghalt = sopp(17, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0, EXEC]).rdna(17, 55);
    s_trap = sopp(18, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(18, 16);
    s_icache_inv = sopp(19, &[], &[]).with(&[SIDE_EFFECT]).rdna(19, 60);
    s_incperflevel = sopp(20, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(20, 56);
    s_decperflevel = sopp(21, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(21, 57);
    s_ttracedata = sopp(22, &[], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(22, 58);
    s_set_gpr_idx_off = sopp(28, &[], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[MODE]);
    s_set_gpr_idx_mode = sopp(29, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[M0]).writes(&[M0, MODE]);

    // SMEM
    s_load_dword = smem(0, &[S1], &[S2, SOFFSET]).with(&[LOADS]).rdna(0, 0).rdna3_name("s_load_b32");
    s_load_dwordx2 = smem(1, &[S2], &[S2, SOFFSET]).with(&[LOADS]).rdna(1, 1).rdna3_name("s_load_b64");
    s_load_dwordx4 = smem(2, &[S4], &[S2, SOFFSET]).with(&[LOADS]).rdna(2, 2).rdna3_name("s_load_b128");
    s_load_dwordx8 = smem(3, &[S8], &[S2, SOFFSET]).with(&[LOADS]).rdna(3, 3).rdna3_name("s_load_b256");
    s_load_dwordx16 = smem(4, &[S16], &[S2, SOFFSET]).with(&[LOADS]).rdna(4, 4).rdna3_name("s_load_b512");
    s_buffer_load_dword = smem(8, &[S1], &[S4, SOFFSET]).with(&[LOADS]).rdna(8, 8).rdna3_name("s_buffer_load_b32");
    s_buffer_load_dwordx2 = smem(9, &[S2], &[S4, SOFFSET]).with(&[LOADS]).rdna(9, 9).rdna3_name("s_buffer_load_b64");
    s_buffer_load_dwordx4 = smem(10, &[S4], &[S4, SOFFSET]).with(&[LOADS]).rdna(10, 10)
        .rdna3_name("s_buffer_load_b128");
    s_buffer_load_dwordx8 = smem(11, &[S8], &[S4, SOFFSET]).with(&[LOADS]).rdna(11, 11)
        .rdna3_name("s_buffer_load_b256");
    s_buffer_load_dwordx16 = smem(12, &[S16], &[S4, SOFFSET]).with(&[LOADS]).rdna(12, 12)
        .rdna3_name("s_buffer_load_b512");
    s_store_dword = smem(16, &[], &[S2, SOFFSET, S1]).with(&[STORES]);
    s_store_dwordx2 = smem(17, &[], &[S2, SOFFSET, S2]).with(&[STORES]);
    s_store_dwordx4 = smem(18, &[], &[S2, SOFFSET, S4]).with(&[STORES]);
    s_buffer_store_dword = smem(24, &[], &[S4, SOFFSET, S1]).with(&[STORES]);
    s_buffer_store_dwordx2 = smem(25, &[], &[S4, SOFFSET, S2]).with(&[STORES]);
    s_buffer_store_dwordx4 = smem(26, &[], &[S4, SOFFSET, S4]).with(&[STORES]);
    s_dcache_inv = smem(32, &[], &[]).with(&[SIDE_EFFECT]).rdna(32, 33);
    s_dcache_wb = smem(33, &[], &[]).with(&[SIDE_EFFECT]);
    s_dcache_inv_vol = smem(34, &[], &[]).with(&[SIDE_EFFECT]);
    s_dcache_wb_vol = smem(35, &[], &[]).with(&[SIDE_EFFECT]);
    s_memtime = smem(36, &[S2], &[]).with(&[SIDE_EFFECT]).rdna(36, NO);
    s_memrealtime = smem(37, &[S2], &[]).with(&[SIDE_EFFECT]).rdna(37, NO);
    s_dcache_discard = smem(40, &[], &[S2, SOFFSET]).with(&[SIDE_EFFECT]);
    s_dcache_discard_x2 = smem(41, &[], &[S2, SOFFSET]).with(&[SIDE_EFFECT]);
    s_buffer_atomic_swap = smem(64, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_cmpswap = smem(65, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_add = smem(66, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_sub = smem(67, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_smin = smem(68, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_umin = smem(69, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_smax = smem(70, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_umax = smem(71, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_and = smem(72, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_or = smem(73, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_xor = smem(74, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_inc = smem(75, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_dec = smem(76, &[S1], &[S4, SOFFSET, S1]).with(&[ATOMIC]);
    s_buffer_atomic_swap_x2 = smem(96, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_cmpswap_x2 = smem(97, &[S4], &[S4, SOFFSET, S4]).with(&[ATOMIC]);
    s_buffer_atomic_add_x2 = smem(98, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_sub_x2 = smem(99, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_smin_x2 = smem(100, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_umin_x2 = smem(101, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_smax_x2 = smem(102, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_umax_x2 = smem(103, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_and_x2 = smem(104, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_or_x2 = smem(105, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_xor_x2 = smem(106, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_inc_x2 = smem(107, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_buffer_atomic_dec_x2 = smem(108, &[S2], &[S4, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_swap = smem(128, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_cmpswap = smem(129, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_add = smem(130, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_sub = smem(131, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_smin = smem(132, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_umin = smem(133, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_smax = smem(134, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_umax = smem(135, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_and = smem(136, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_or = smem(137, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_xor = smem(138, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_inc = smem(139, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_dec = smem(140, &[S1], &[S2, SOFFSET, S1]).with(&[ATOMIC]);
    s_atomic_swap_x2 = smem(160, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_cmpswap_x2 = smem(161, &[S4], &[S2, SOFFSET, S4]).with(&[ATOMIC]);
    s_atomic_add_x2 = smem(162, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_sub_x2 = smem(163, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_smin_x2 = smem(164, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_umin_x2 = smem(165, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_smax_x2 = smem(166, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_umax_x2 = smem(167, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_and_x2 = smem(168, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_or_x2 = smem(169, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_xor_x2 = smem(170, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_inc_x2 = smem(171, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);
    s_atomic_dec_x2 = smem(172, &[S2], &[S2, SOFFSET, S2]).with(&[ATOMIC]);

    // VOP2
    v_cndmask_b32 = vop2(0, &[V1], &[F32, F32, MASK]).with(&[SDWA_DPP]).rdna(1, 1);
    v_add_f32 = vop2(1, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_add_f32).rdna(3, 3);
    v_sub_f32 = vop2(2, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_subrev_f32).rdna(4, 4);
    v_subrev_f32 = vop2(3, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_sub_f32).rdna(5, 5);
    v_mul_legacy_f32 = vop2(4, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_mul_legacy_f32)
        .moved(Generation::Gfx90a, Format::Vop3, 673).rdna(7, 7).rdna3_name("v_mul_dx9_zero_f32");
    v_fmac_f64 = vop2(4, &[V2], &[F64, F64, V2]).with(&[TIED, CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_fmac_f64)
        .needs(FmacF64);
    v_mul_f32 = vop2(5, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_mul_f32).rdna(8, 8);
    v_mul_i32_i24 = vop2(6, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_mul_i32_i24).rdna(9, 9);
    v_mul_hi_i32_i24 = vop2(7, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_mul_hi_i32_i24).rdna(10, 10);
    v_mul_u32_u24 = vop2(8, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_mul_u32_u24).rdna(11, 11);
    v_mul_hi_u32_u24 = vop2(9, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_mul_hi_u32_u24).rdna(12, 12);
    v_min_f32 = vop2(10, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_min_f32).rdna(15, 15);
    v_max_f32 = vop2(11, &[V1], &[F32, F32]).with(&[ALL_MODS]).reads(&[MODE]).commutes(v_max_f32).rdna(16, 16);
    v_min_i32 = vop2(12, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_min_i32).rdna(17, 17);
    v_max_i32 = vop2(13, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_max_i32).rdna(18, 18);
    v_min_u32 = vop2(14, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_min_u32).rdna(19, 19);
    v_max_u32 = vop2(15, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_max_u32).rdna(20, 20);
    v_lshrrev_b32 = vop2(16, &[V1], &[B32, B32]).with(&[SDWA_DPP]).rdna(22, 25);
    v_ashrrev_i32 = vop2(17, &[V1], &[B32, B32]).with(&[SDWA_DPP]).rdna(24, 26);
    v_lshlrev_b32 = vop2(18, &[V1], &[B32, B32]).with(&[SDWA_DPP]).rdna(26, 24);
    v_and_b32 = vop2(19, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_and_b32).rdna(27, 27);
    v_or_b32 = vop2(20, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_or_b32).rdna(28, 28);
    v_xor_b32 = vop2(21, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_xor_b32).rdna(29, 29);
    v_mac_f32 = vop2(22, &[V1], &[F32, F32, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_mac_f32)
        .needs(MadF32);
    v_madmk_f32 = vop2(23, &[V1], &[F32, IMM32, F32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(MadF32);
    v_fmamk_f32 = vop2(23, &[V1], &[F32, IMM32, F32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(FmaLiteral).rdna(44, 44);
    v_madak_f32 = vop2(24, &[V1], &[F32, F32, IMM32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(MadF32);
    v_fmaak_f32 = vop2(24, &[V1], &[F32, F32, IMM32]).with(&[SHORT_ONLY]).reads(&[MODE]).needs(FmaLiteral).rdna(45, 45);
    v_add_co_u32 = vop2(25, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_co_u32).rdna(783, 768)
        .rdna_format(Format::Vop3);
    v_sub_co_u32 = vop2(26, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_co_u32).rdna(784, 769)
        .rdna_format(Format::Vop3);
    v_subrev_co_u32 = vop2(27, &[V1, MASK], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_co_u32).rdna(793, 770)
        .rdna_format(Format::Vop3);
    v_addc_co_u32 = vop2(28, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_addc_co_u32)
        .rdna(40, 32).rdna_name("v_add_co_ci_u32");
    v_subb_co_u32 = vop2(29, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_subbrev_co_u32)
        .rdna(41, 33).rdna_name("v_sub_co_ci_u32");
    v_subbrev_co_u32 = vop2(30, &[V1, MASK], &[B32, B32, MASK]).with(&[CLAMP, SDWA_DPP]).commutes(v_subb_co_u32)
        .rdna(42, 34).rdna_name("v_subrev_co_ci_u32");
    v_add_f16 = vop2(31, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_add_f16).rdna(50, 50);
    v_sub_f16 = vop2(32, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_subrev_f16)
        .rdna(51, 51);
    v_subrev_f16 = vop2(33, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_sub_f16)
        .rdna(52, 52);
    v_mul_f16 = vop2(34, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_mul_f16).rdna(53, 53);
    v_mac_f16 = vop2(35, &[V1], &[F16, F16, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_mac_f16);
    v_madmk_f16 = vop2(36, &[V1], &[F16, IMM16, F16]).with(&[SHORT_ONLY]).reads(&[MODE]);
    v_madak_f16 = vop2(37, &[V1], &[F16, F16, IMM16]).with(&[SHORT_ONLY]).reads(&[MODE]);
    v_add_u16 = vop2(38, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_u16).rdna(771, 771)
        .rdna_format(Format::Vop3).rdna_name("v_add_nc_u16");
    v_sub_u16 = vop2(39, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_u16).rdna(772, 772)
        .rdna_format(Format::Vop3).rdna_name("v_sub_nc_u16");
    v_subrev_u16 = vop2(40, &[V1], &[B16, B16]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_u16);
    v_mul_lo_u16 = vop2(41, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_mul_lo_u16).rdna(773, 773)
        .rdna_format(Format::Vop3);
    v_lshlrev_b16 = vop2(42, &[V1], &[B16, B16]).with(&[SDWA_DPP]).rdna(788, 824).rdna_format(Format::Vop3);
    v_lshrrev_b16 = vop2(43, &[V1], &[B16, B16]).with(&[SDWA_DPP]).rdna(775, 825).rdna_format(Format::Vop3);
    v_ashrrev_i16 = vop2(44, &[V1], &[B16, B16]).with(&[SDWA_DPP]).rdna(776, 826).rdna_format(Format::Vop3);
    v_max_f16 = vop2(45, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_max_f16).rdna(57, 57);
    v_min_f16 = vop2(46, &[V1], &[F16, F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).commutes(v_min_f16).rdna(58, 58);
    v_max_u16 = vop2(47, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_max_u16).rdna(777, 777)
        .rdna_format(Format::Vop3);
    v_max_i16 = vop2(48, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_max_i16).rdna(778, 778)
        .rdna_format(Format::Vop3);
    v_min_u16 = vop2(49, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_min_u16).rdna(779, 779)
        .rdna_format(Format::Vop3);
    v_min_i16 = vop2(50, &[V1], &[B16, B16]).with(&[SDWA_DPP]).commutes(v_min_i16).rdna(780, 780)
        .rdna_format(Format::Vop3);
    v_ldexp_f16 = vop2(51, &[V1], &[F16, B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(59, 59);
    v_add_u32 = vop2(52, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_add_u32).rdna(37, 37)
        .rdna_name("v_add_nc_u32");
    v_sub_u32 = vop2(53, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_subrev_u32).rdna(38, 38)
        .rdna_name("v_sub_nc_u32");
    v_subrev_u32 = vop2(54, &[V1], &[B32, B32]).with(&[CLAMP, SDWA_DPP]).commutes(v_sub_u32).rdna(39, 39)
        .rdna_name("v_subrev_nc_u32");
    v_dot2c_f32_f16 = vop2(55, &[V1], &[PK_F16, PK_F16, V1]).with(&[TIED, CLAMP, OMOD, DPP, DOT]).reads(&[MODE])
        .commutes(v_dot2c_f32_f16).needs(DotAccumulate);
    v_dot2c_i32_i16 = vop2(56, &[V1], &[PK_B16, PK_B16, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot2c_i32_i16)
        .needs(DotAccumulate);
    v_dot4c_i32_i8 = vop2(57, &[V1], &[B32, B32, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot4c_i32_i8)
        .needs(DotAccumulate);
    v_dot8c_i32_i4 = vop2(58, &[V1], &[B32, B32, V1]).with(&[TIED, CLAMP, DPP, DOT]).commutes(v_dot8c_i32_i4)
        .needs(DotAccumulate);
    v_fmac_f32 = vop2(59, &[V1], &[F32, F32, V1]).with(&[TIED, CLAMP, OMOD, DPP]).reads(&[MODE]).commutes(v_fmac_f32)
        .needs(FmacF32).rdna(43, 43);
    v_pk_fmac_f16 = vop2(60, &[V1], &[PK_F16, PK_F16, V1]).with(&[TIED, SHORT_ONLY]).reads(&[MODE])
        .commutes(v_pk_fmac_f16).needs(PackedFmacF16).rdna(60, 60);
    v_xnor_b32 = vop2(61, &[V1], &[B32, B32]).with(&[SDWA_DPP]).commutes(v_xnor_b32).needs(Xnor).rdna(30, 30);

    // VOP1
    v_nop = vop1(0, &[], &[]).with(&[SIDE_EFFECT]).rdna(0, 0);
    v_mov_b32 = vop1(1, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(1, 1);
    v_readfirstlane_b32 = vop1(2, &[S1], &[V1]).with(&[SHORT_ONLY]).rdna(2, 2);
    v_cvt_i32_f64 = vop1(3, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(3, 3);
    v_cvt_f64_i32 = vop1(4, &[V2], &[B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(4, 4);
    v_cvt_f32_i32 = vop1(5, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(5, 5);
    v_cvt_f32_u32 = vop1(6, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(6, 6);
    v_cvt_u32_f32 = vop1(7, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(7, 7);
    v_cvt_i32_f32 = vop1(8, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(8, 8);
    v_cvt_f16_f32 = vop1(10, &[V1], &[F32]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(10, 10);
    v_cvt_f32_f16 = vop1(11, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(11, 11);
    v_cvt_rpi_i32_f32 = vop1(12, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(12, 12)
        .rdna3_name("v_cvt_nearest_i32_f32");
    v_cvt_flr_i32_f32 = vop1(13, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(13, 13)
        .rdna3_name("v_cvt_floor_i32_f32");
    v_cvt_off_f32_i4 = vop1(14, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(14, 14);
    v_cvt_f32_f64 = vop1(15, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(15, 15);
    v_cvt_f64_f32 = vop1(16, &[V2], &[F32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(16, 16);
    v_cvt_f32_ubyte0 = vop1(17, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(17, 17);
    v_cvt_f32_ubyte1 = vop1(18, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(18, 18);
    v_cvt_f32_ubyte2 = vop1(19, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(19, 19);
    v_cvt_f32_ubyte3 = vop1(20, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(20, 20);
    v_cvt_u32_f64 = vop1(21, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(21, 21);
    v_cvt_f64_u32 = vop1(22, &[V2], &[B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(22, 22);
    v_trunc_f64 = vop1(23, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(23, 23);
    v_ceil_f64 = vop1(24, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(24, 24);
    v_rndne_f64 = vop1(25, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(25, 25);
    v_floor_f64 = vop1(26, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(26, 26);
    v_fract_f32 = vop1(27, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(32, 32);
    v_trunc_f32 = vop1(28, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(33, 33);
    v_ceil_f32 = vop1(29, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(34, 34);
    v_rndne_f32 = vop1(30, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(35, 35);
    v_floor_f32 = vop1(31, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(36, 36);
    v_exp_f32 = vop1(32, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(37, 37);
    v_log_f32 = vop1(33, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(39, 39);
    v_rcp_f32 = vop1(34, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(42, 42);
    v_rcp_iflag_f32 = vop1(35, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(43, 43);
    v_rsq_f32 = vop1(36, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(46, 46);
    v_rcp_f64 = vop1(37, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).rdna(47, 47);
    v_rsq_f64 = vop1(38, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).rdna(49, 49);
    v_sqrt_f32 = vop1(39, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(51, 51);
    v_sqrt_f64 = vop1(40, &[V2], &[F64]).with(&[CLAMP, OMOD, TRANSCENDENTAL, DOUBLE]).reads(&[MODE]).rdna(52, 52);
    v_sin_f32 = vop1(41, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(53, 53);
    v_cos_f32 = vop1(42, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(54, 54);
    v_not_b32 = vop1(43, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(55, 55);
    v_bfrev_b32 = vop1(44, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(56, 56);
    v_ffbh_u32 = vop1(45, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(57, 57).rdna3_name("v_clz_i32_u32");
    v_ffbl_b32 = vop1(46, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(58, 58).rdna3_name("v_ctz_i32_b32");
    v_ffbh_i32 = vop1(47, &[V1], &[B32]).with(&[SDWA_DPP]).rdna(59, 59).rdna3_name("v_cls_i32");
    v_frexp_exp_i32_f64 = vop1(48, &[V1], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(60, 60);
    v_frexp_mant_f64 = vop1(49, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(61, 61);
    v_fract_f64 = vop1(50, &[V2], &[F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(62, 62);
    v_frexp_exp_i32_f32 = vop1(51, &[V1], &[F32]).with(&[CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(63, 63);
    v_frexp_mant_f32 = vop1(52, &[V1], &[F32]).with(&[ALL_MODS]).reads(&[MODE]).rdna(64, 64);
    v_clrexcp = vop1(53, &[], &[]).with(&[SHORT_ONLY, SIDE_EFFECT]).rdna(65, NO);
    v_mov_b64 = vop1(56, &[V2], &[B64]).needs(Vector64);
    v_cvt_f16_u16 = vop1(57, &[V1], &[B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(80, 80);
    v_cvt_f16_i16 = vop1(58, &[V1], &[B16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(81, 81);
    v_cvt_u16_f16 = vop1(59, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(82, 82);
    v_cvt_i16_f16 = vop1(60, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(83, 83);
    v_rcp_f16 = vop1(61, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(84, 84);
    v_sqrt_f16 = vop1(62, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(85, 85);
    v_rsq_f16 = vop1(63, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(86, 86);
    v_log_f16 = vop1(64, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(87, 87);
    v_exp_f16 = vop1(65, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(88, 88);
    v_frexp_mant_f16 = vop1(66, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(89, 89);
    v_frexp_exp_i16_f16 = vop1(67, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(90, 90);
    v_floor_f16 = vop1(68, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(91, 91);
    v_ceil_f16 = vop1(69, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(92, 92);
    v_trunc_f16 = vop1(70, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(93, 93);
    v_rndne_f16 = vop1(71, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(94, 94);
    v_fract_f16 = vop1(72, &[V1], &[F16]).with(&[HALVES, ALL_MODS]).reads(&[MODE]).rdna(95, 95);
    v_sin_f16 = vop1(73, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(96, 96);
    v_cos_f16 = vop1(74, &[V1], &[F16]).with(&[HALVES, TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]).rdna(97, 97);
    v_exp_legacy_f32 = vop1(75, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]);
    v_log_legacy_f32 = vop1(76, &[V1], &[F32]).with(&[TRANSCENDENTAL, ALL_MODS]).reads(&[MODE]);
    v_cvt_norm_i16_f16 = vop1(77, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(99, 99);
    v_cvt_norm_u16_f16 = vop1(78, &[V1], &[F16]).with(&[HALVES, CLAMP, SDWA_DPP]).reads(&[MODE]).rdna(100, 100);
    v_sat_pk_u8_i16 = vop1(79, &[V1], &[B32]).with(&[HALVES, SDWA_DPP]).rdna(98, 98);
    v_swap_b32 = vop1(81, &[V1, V1], &[V1, V1]).with(&[SHORT_ONLY]).rdna(101, 101);
    v_accvgpr_mov_b32 = vop1(82, &[A1], &[A1]).with(&[SHORT_ONLY]).needs(UnifiedVgprs);
    v_cvt_f32_fp8 = vop1(84, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).needs(Fp8);
    v_cvt_f32_bf8 = vop1(85, &[V1], &[B32]).with(&[ALL_MODS]).reads(&[MODE]).needs(Fp8);
    v_cvt_pk_f32_fp8 = vop1(86, &[V2], &[B32]).with(&[CLAMP, OMOD, SDWA]).reads(&[MODE]).needs(Fp8);
    v_cvt_pk_f32_bf8 = vop1(87, &[V2], &[B32]).with(&[CLAMP, OMOD, SDWA]).reads(&[MODE]).needs(Fp8);

    // VOPC
    v_cmp_class_f32 = vopc(16, &[MASK], &[F32, B32]).with(&[SDWA]).rdna(136, 126);
    v_cmpx_class_f32 = vopc(17, &[MASK], &[F32, B32]).with(&[SDWA]).writes(&[EXEC]);
    v_cmp_class_f64 = vopc(18, &[MASK], &[F64, B32]).with(&[DOUBLE]).rdna(168, 127);
    v_cmpx_class_f64 = vopc(19, &[MASK], &[F64, B32]).with(&[DOUBLE]).writes(&[EXEC]);
    v_cmp_class_f16 = vopc(20, &[MASK], &[F16, B32]).with(&[HALVES, SDWA]).rdna(143, 125);
    v_cmpx_class_f16 = vopc(21, &[MASK], &[F16, B32]).with(&[SDWA]).writes(&[EXEC]);
    v_cmp_f_f16 = vopc(32, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_f_f16)
        .rdna(200, 0);
    v_cmp_lt_f16 = vopc(33, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_gt_f16)
        .rdna(201, 1);
    v_cmp_eq_f16 = vopc(34, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_eq_f16)
        .rdna(202, 2);
    v_cmp_le_f16 = vopc(35, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ge_f16)
        .rdna(203, 3);
    v_cmp_gt_f16 = vopc(36, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lt_f16)
        .rdna(204, 4);
    v_cmp_lg_f16 = vopc(37, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lg_f16)
        .rdna(205, 5);
    v_cmp_ge_f16 = vopc(38, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_le_f16)
        .rdna(206, 6);
    v_cmp_o_f16 = vopc(39, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_o_f16)
        .rdna(207, 7);
    v_cmp_u_f16 = vopc(40, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_u_f16)
        .rdna(232, 8);
    v_cmp_nge_f16 = vopc(41, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nle_f16)
        .rdna(233, 9);
    v_cmp_nlg_f16 = vopc(42, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlg_f16)
        .rdna(234, 10);
    v_cmp_ngt_f16 = vopc(43, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlt_f16)
        .rdna(235, 11);
    v_cmp_nle_f16 = vopc(44, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nge_f16)
        .rdna(236, 12);
    v_cmp_neq_f16 = vopc(45, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_neq_f16)
        .rdna(237, 13);
    v_cmp_nlt_f16 = vopc(46, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ngt_f16)
        .rdna(238, 14);
    v_cmp_tru_f16 = vopc(47, &[MASK], &[F16, F16]).with(&[HALVES, CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_tru_f16)
        .rdna(239, 15).rdna3_name("v_cmp_t_f16");
    v_cmpx_f_f16 = vopc(48, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f16);
    v_cmpx_lt_f16 = vopc(49, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f16);
    v_cmpx_eq_f16 = vopc(50, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f16);
    v_cmpx_le_f16 = vopc(51, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f16);
    v_cmpx_gt_f16 = vopc(52, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f16);
    v_cmpx_lg_f16 = vopc(53, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f16);
    v_cmpx_ge_f16 = vopc(54, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f16);
    v_cmpx_o_f16 = vopc(55, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f16);
    v_cmpx_u_f16 = vopc(56, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f16);
    v_cmpx_nge_f16 = vopc(57, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f16);
    v_cmpx_nlg_f16 = vopc(58, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f16);
    v_cmpx_ngt_f16 = vopc(59, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f16);
    v_cmpx_nle_f16 = vopc(60, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f16);
    v_cmpx_neq_f16 = vopc(61, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f16);
    v_cmpx_nlt_f16 = vopc(62, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f16);
    v_cmpx_tru_f16 = vopc(63, &[MASK], &[F16, F16]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f16);
    v_cmp_f_f32 = vopc(64, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_f_f32).rdna(0, 16);
    v_cmp_lt_f32 = vopc(65, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_gt_f32)
        .rdna(1, 17);
    v_cmp_eq_f32 = vopc(66, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_eq_f32)
        .rdna(2, 18);
    v_cmp_le_f32 = vopc(67, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ge_f32)
        .rdna(3, 19);
    v_cmp_gt_f32 = vopc(68, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lt_f32)
        .rdna(4, 20);
    v_cmp_lg_f32 = vopc(69, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_lg_f32)
        .rdna(5, 21);
    v_cmp_ge_f32 = vopc(70, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_le_f32)
        .rdna(6, 22);
    v_cmp_o_f32 = vopc(71, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_o_f32).rdna(7, 23);
    v_cmp_u_f32 = vopc(72, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_u_f32).rdna(8, 24);
    v_cmp_nge_f32 = vopc(73, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nle_f32)
        .rdna(9, 25);
    v_cmp_nlg_f32 = vopc(74, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlg_f32)
        .rdna(10, 26);
    v_cmp_ngt_f32 = vopc(75, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nlt_f32)
        .rdna(11, 27);
    v_cmp_nle_f32 = vopc(76, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_nge_f32)
        .rdna(12, 28);
    v_cmp_neq_f32 = vopc(77, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_neq_f32)
        .rdna(13, 29);
    v_cmp_nlt_f32 = vopc(78, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_ngt_f32)
        .rdna(14, 30);
    v_cmp_tru_f32 = vopc(79, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).commutes(v_cmp_tru_f32)
        .rdna(15, 31).rdna3_name("v_cmp_t_f32");
    v_cmpx_f_f32 = vopc(80, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f32);
    v_cmpx_lt_f32 = vopc(81, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f32);
    v_cmpx_eq_f32 = vopc(82, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f32);
    v_cmpx_le_f32 = vopc(83, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f32);
    v_cmpx_gt_f32 = vopc(84, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f32);
    v_cmpx_lg_f32 = vopc(85, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f32);
    v_cmpx_ge_f32 = vopc(86, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f32);
    v_cmpx_o_f32 = vopc(87, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f32);
    v_cmpx_u_f32 = vopc(88, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f32);
    v_cmpx_nge_f32 = vopc(89, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f32);
    v_cmpx_nlg_f32 = vopc(90, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f32);
    v_cmpx_ngt_f32 = vopc(91, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f32);
    v_cmpx_nle_f32 = vopc(92, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f32);
    v_cmpx_neq_f32 = vopc(93, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f32);
    v_cmpx_nlt_f32 = vopc(94, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f32);
    v_cmpx_tru_f32 = vopc(95, &[MASK], &[F32, F32]).with(&[CLAMP, SDWA]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f32);
    v_cmp_f_f64 = vopc(96, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_f_f64)
        .rdna(32, 32);
    v_cmp_lt_f64 = vopc(97, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_gt_f64)
        .rdna(33, 33);
    v_cmp_eq_f64 = vopc(98, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_eq_f64)
        .rdna(34, 34);
    v_cmp_le_f64 = vopc(99, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_ge_f64)
        .rdna(35, 35);
    v_cmp_gt_f64 = vopc(100, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_lt_f64)
        .rdna(36, 36);
    v_cmp_lg_f64 = vopc(101, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_lg_f64)
        .rdna(37, 37);
    v_cmp_ge_f64 = vopc(102, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_le_f64)
        .rdna(38, 38);
    v_cmp_o_f64 = vopc(103, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_o_f64)
        .rdna(39, 39);
    v_cmp_u_f64 = vopc(104, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_u_f64)
        .rdna(40, 40);
    v_cmp_nge_f64 = vopc(105, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nle_f64)
        .rdna(41, 41);
    v_cmp_nlg_f64 = vopc(106, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nlg_f64)
        .rdna(42, 42);
    v_cmp_ngt_f64 = vopc(107, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nlt_f64)
        .rdna(43, 43);
    v_cmp_nle_f64 = vopc(108, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_nge_f64)
        .rdna(44, 44);
    v_cmp_neq_f64 = vopc(109, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_neq_f64)
        .rdna(45, 45);
    v_cmp_nlt_f64 = vopc(110, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_ngt_f64)
        .rdna(46, 46);
    v_cmp_tru_f64 = vopc(111, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).commutes(v_cmp_tru_f64)
        .rdna(47, 47).rdna3_name("v_cmp_t_f64");
    v_cmpx_f_f64 = vopc(112, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_f_f64);
    v_cmpx_lt_f64 = vopc(113, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_gt_f64);
    v_cmpx_eq_f64 = vopc(114, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_eq_f64);
    v_cmpx_le_f64 = vopc(115, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ge_f64);
    v_cmpx_gt_f64 = vopc(116, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lt_f64);
    v_cmpx_lg_f64 = vopc(117, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_lg_f64);
    v_cmpx_ge_f64 = vopc(118, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_le_f64);
    v_cmpx_o_f64 = vopc(119, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_o_f64);
    v_cmpx_u_f64 = vopc(120, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_u_f64);
    v_cmpx_nge_f64 = vopc(121, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nle_f64);
    v_cmpx_nlg_f64 = vopc(122, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlg_f64);
    v_cmpx_ngt_f64 = vopc(123, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nlt_f64);
    v_cmpx_nle_f64 = vopc(124, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_nge_f64);
    v_cmpx_neq_f64 = vopc(125, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_neq_f64);
    v_cmpx_nlt_f64 = vopc(126, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_ngt_f64);
    v_cmpx_tru_f64 = vopc(127, &[MASK], &[F64, F64]).with(&[CLAMP, DOUBLE]).reads(&[MODE]).writes(&[EXEC])
        .commutes(v_cmpx_tru_f64);
    v_cmp_f_i16 = vopc(160, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_f_i16);
    v_cmp_lt_i16 = vopc(161, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_gt_i16).rdna(137, 49);
    v_cmp_eq_i16 = vopc(162, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_eq_i16).rdna(138, 50);
    v_cmp_le_i16 = vopc(163, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ge_i16).rdna(139, 51);
    v_cmp_gt_i16 = vopc(164, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_lt_i16).rdna(140, 52);
    v_cmp_ne_i16 = vopc(165, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ne_i16).rdna(141, 53);
    v_cmp_ge_i16 = vopc(166, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_le_i16).rdna(142, 54);
    v_cmp_t_i16 = vopc(167, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_t_i16);
    v_cmp_f_u16 = vopc(168, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_f_u16);
    v_cmp_lt_u16 = vopc(169, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_gt_u16).rdna(169, 57);
    v_cmp_eq_u16 = vopc(170, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_eq_u16).rdna(170, 58);
    v_cmp_le_u16 = vopc(171, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ge_u16).rdna(171, 59);
    v_cmp_gt_u16 = vopc(172, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_lt_u16).rdna(172, 60);
    v_cmp_ne_u16 = vopc(173, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_ne_u16).rdna(173, 61);
    v_cmp_ge_u16 = vopc(174, &[MASK], &[B16, B16]).with(&[HALVES, SDWA]).commutes(v_cmp_le_u16).rdna(174, 62);
    v_cmp_t_u16 = vopc(175, &[MASK], &[B16, B16]).with(&[SDWA]).commutes(v_cmp_t_u16);
    v_cmpx_f_i16 = vopc(176, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_i16);
    v_cmpx_lt_i16 = vopc(177, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_i16);
    v_cmpx_eq_i16 = vopc(178, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_i16);
    v_cmpx_le_i16 = vopc(179, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_i16);
    v_cmpx_gt_i16 = vopc(180, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_i16);
    v_cmpx_ne_i16 = vopc(181, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_i16);
    v_cmpx_ge_i16 = vopc(182, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_i16);
    v_cmpx_t_i16 = vopc(183, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_i16);
    v_cmpx_f_u16 = vopc(184, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_u16);
    v_cmpx_lt_u16 = vopc(185, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_u16);
    v_cmpx_eq_u16 = vopc(186, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_u16);
    v_cmpx_le_u16 = vopc(187, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_u16);
    v_cmpx_gt_u16 = vopc(188, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_u16);
    v_cmpx_ne_u16 = vopc(189, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_u16);
    v_cmpx_ge_u16 = vopc(190, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_u16);
    v_cmpx_t_u16 = vopc(191, &[MASK], &[B16, B16]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_u16);
    v_cmp_f_i32 = vopc(192, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_f_i32).rdna(128, 64);
    v_cmp_lt_i32 = vopc(193, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_gt_i32).rdna(129, 65);
    v_cmp_eq_i32 = vopc(194, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_eq_i32).rdna(130, 66);
    v_cmp_le_i32 = vopc(195, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ge_i32).rdna(131, 67);
    v_cmp_gt_i32 = vopc(196, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_lt_i32).rdna(132, 68);
    v_cmp_ne_i32 = vopc(197, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ne_i32).rdna(133, 69);
    v_cmp_ge_i32 = vopc(198, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_le_i32).rdna(134, 70);
    v_cmp_t_i32 = vopc(199, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_t_i32).rdna(135, 71);
    v_cmp_f_u32 = vopc(200, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_f_u32).rdna(192, 72);
    v_cmp_lt_u32 = vopc(201, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_gt_u32).rdna(193, 73);
    v_cmp_eq_u32 = vopc(202, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_eq_u32).rdna(194, 74);
    v_cmp_le_u32 = vopc(203, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ge_u32).rdna(195, 75);
    v_cmp_gt_u32 = vopc(204, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_lt_u32).rdna(196, 76);
    v_cmp_ne_u32 = vopc(205, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_ne_u32).rdna(197, 77);
    v_cmp_ge_u32 = vopc(206, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_le_u32).rdna(198, 78);
    v_cmp_t_u32 = vopc(207, &[MASK], &[B32, B32]).with(&[SDWA]).commutes(v_cmp_t_u32).rdna(199, 79);
    v_cmpx_f_i32 = vopc(208, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_i32);
    v_cmpx_lt_i32 = vopc(209, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_i32);
    v_cmpx_eq_i32 = vopc(210, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_i32);
    v_cmpx_le_i32 = vopc(211, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_i32);
    v_cmpx_gt_i32 = vopc(212, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_i32);
    v_cmpx_ne_i32 = vopc(213, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_i32);
    v_cmpx_ge_i32 = vopc(214, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_i32);
    v_cmpx_t_i32 = vopc(215, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_i32);
    v_cmpx_f_u32 = vopc(216, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_f_u32);
    v_cmpx_lt_u32 = vopc(217, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_gt_u32);
    v_cmpx_eq_u32 = vopc(218, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_eq_u32);
    v_cmpx_le_u32 = vopc(219, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ge_u32);
    v_cmpx_gt_u32 = vopc(220, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_lt_u32);
    v_cmpx_ne_u32 = vopc(221, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_ne_u32);
    v_cmpx_ge_u32 = vopc(222, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_le_u32);
    v_cmpx_t_u32 = vopc(223, &[MASK], &[B32, B32]).with(&[SDWA]).writes(&[EXEC]).commutes(v_cmpx_t_u32);
    v_cmp_f_i64 = vopc(224, &[MASK], &[B64, B64]).commutes(v_cmp_f_i64).rdna(160, 80);
    v_cmp_lt_i64 = vopc(225, &[MASK], &[B64, B64]).commutes(v_cmp_gt_i64).rdna(161, 81);
    v_cmp_eq_i64 = vopc(226, &[MASK], &[B64, B64]).commutes(v_cmp_eq_i64).rdna(162, 82);
    v_cmp_le_i64 = vopc(227, &[MASK], &[B64, B64]).commutes(v_cmp_ge_i64).rdna(163, 83);
    v_cmp_gt_i64 = vopc(228, &[MASK], &[B64, B64]).commutes(v_cmp_lt_i64).rdna(164, 84);
    v_cmp_ne_i64 = vopc(229, &[MASK], &[B64, B64]).commutes(v_cmp_ne_i64).rdna(165, 85);
    v_cmp_ge_i64 = vopc(230, &[MASK], &[B64, B64]).commutes(v_cmp_le_i64).rdna(166, 86);
    v_cmp_t_i64 = vopc(231, &[MASK], &[B64, B64]).commutes(v_cmp_t_i64).rdna(167, 87);
    v_cmp_f_u64 = vopc(232, &[MASK], &[B64, B64]).commutes(v_cmp_f_u64).rdna(224, 88);
    v_cmp_lt_u64 = vopc(233, &[MASK], &[B64, B64]).commutes(v_cmp_gt_u64).rdna(225, 89);
    v_cmp_eq_u64 = vopc(234, &[MASK], &[B64, B64]).commutes(v_cmp_eq_u64).rdna(226, 90);
    v_cmp_le_u64 = vopc(235, &[MASK], &[B64, B64]).commutes(v_cmp_ge_u64).rdna(227, 91);
    v_cmp_gt_u64 = vopc(236, &[MASK], &[B64, B64]).commutes(v_cmp_lt_u64).rdna(228, 92);
    v_cmp_ne_u64 = vopc(237, &[MASK], &[B64, B64]).commutes(v_cmp_ne_u64).rdna(229, 93);
    v_cmp_ge_u64 = vopc(238, &[MASK], &[B64, B64]).commutes(v_cmp_le_u64).rdna(230, 94);
    v_cmp_t_u64 = vopc(239, &[MASK], &[B64, B64]).commutes(v_cmp_t_u64).rdna(231, 95);
    v_cmpx_f_i64 = vopc(240, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_f_i64);
    v_cmpx_lt_i64 = vopc(241, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_gt_i64);
    v_cmpx_eq_i64 = vopc(242, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_eq_i64);
    v_cmpx_le_i64 = vopc(243, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ge_i64);
    v_cmpx_gt_i64 = vopc(244, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_lt_i64);
    v_cmpx_ne_i64 = vopc(245, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ne_i64);
    v_cmpx_ge_i64 = vopc(246, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_le_i64);
    v_cmpx_t_i64 = vopc(247, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_t_i64);
    v_cmpx_f_u64 = vopc(248, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_f_u64);
    v_cmpx_lt_u64 = vopc(249, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_gt_u64);
    v_cmpx_eq_u64 = vopc(250, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_eq_u64);
    v_cmpx_le_u64 = vopc(251, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ge_u64);
    v_cmpx_gt_u64 = vopc(252, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_lt_u64);
    v_cmpx_ne_u64 = vopc(253, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_ne_u64);
    v_cmpx_ge_u64 = vopc(254, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_le_u64);
    v_cmpx_t_u64 = vopc(255, &[MASK], &[B64, B64]).writes(&[EXEC]).commutes(v_cmpx_t_u64);

    // VOP3
    v_mad_legacy_f32 = vop3(448, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_mad_legacy_f32).needs(MadF32);
    v_mad_f32 = vop3(449, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_mad_f32)
        .needs(MadF32);
    v_mad_i32_i24 = vop3(450, &[V1], &[B32, B32, B32]).with(&[CLAMP]).commutes(v_mad_i32_i24).rdna(322, 522);
    v_mad_u32_u24 = vop3(451, &[V1], &[B32, B32, B32]).with(&[CLAMP]).commutes(v_mad_u32_u24).rdna(323, 523);
    v_cubeid_f32 = vop3(452, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(324, 524);
    v_cubesc_f32 = vop3(453, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(325, 525);
    v_cubetc_f32 = vop3(454, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(326, 526);
    v_cubema_f32 = vop3(455, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(327, 527);
    v_bfe_u32 = vop3(456, &[V1], &[B32, B32, B32]).rdna(328, 528);
    v_bfe_i32 = vop3(457, &[V1], &[B32, B32, B32]).rdna(329, 529);
    v_bfi_b32 = vop3(458, &[V1], &[B32, B32, B32]).rdna(330, 530);
    v_fma_f32 = vop3(459, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_fma_f32)
        .rdna(331, 531);
    v_fma_f64 = vop3(460, &[V2], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_fma_f64)
        .rdna(332, 532);
    v_lerp_u8 = vop3(461, &[V1], &[B32, B32, B32]).rdna(333, 533);
    v_alignbit_b32 = vop3(462, &[V1], &[B32, B32, B32]).rdna(334, 534);
    v_alignbyte_b32 = vop3(463, &[V1], &[B32, B32, B32]).rdna(335, 535);
    v_min3_f32 = vop3(464, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_min3_f32)
        .rdna(337, 537);
    v_min3_i32 = vop3(465, &[V1], &[B32, B32, B32]).commutes(v_min3_i32).rdna(338, 538);
    v_min3_u32 = vop3(466, &[V1], &[B32, B32, B32]).commutes(v_min3_u32).rdna(339, 539);
    v_max3_f32 = vop3(467, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_max3_f32)
        .rdna(340, 540);
    v_max3_i32 = vop3(468, &[V1], &[B32, B32, B32]).commutes(v_max3_i32).rdna(341, 541);
    v_max3_u32 = vop3(469, &[V1], &[B32, B32, B32]).commutes(v_max3_u32).rdna(342, 542);
    v_med3_f32 = vop3(470, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(343, 543);
    v_med3_i32 = vop3(471, &[V1], &[B32, B32, B32]).rdna(344, 544);
    v_med3_u32 = vop3(472, &[V1], &[B32, B32, B32]).rdna(345, 545);
    v_sad_u8 = vop3(473, &[V1], &[B32, B32, B32]).with(&[CLAMP]).rdna(346, 546);
    v_sad_hi_u8 = vop3(474, &[V1], &[B32, B32, B32]).with(&[CLAMP]).rdna(347, 547);
    v_sad_u16 = vop3(475, &[V1], &[B32, B32, B32]).with(&[CLAMP]).rdna(348, 548);
    v_sad_u32 = vop3(476, &[V1], &[B32, B32, B32]).with(&[CLAMP]).rdna(349, 549);
    v_cvt_pk_u8_f32 = vop3(477, &[V1], &[F32, B32, B32]).with(&[CLAMP]).reads(&[MODE]).rdna(350, 550);
    v_div_fixup_f32 = vop3(478, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(351, 551);
    v_div_fixup_f64 = vop3(479, &[V2], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(352, 552);
    v_div_scale_f32 = vop3(480, &[V1, MASK], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(365, 764);
    v_div_scale_f64 = vop3(481, &[V2, MASK], &[F64, F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE])
        .rdna(366, 765);
    v_div_fmas_f32 = vop3(482, &[V1], &[F32, F32, F32, MASK]).with(&[CLAMP, OMOD]).reads(&[VCC, MODE]).rdna(367, 567);
    v_div_fmas_f64 = vop3(483, &[V2], &[F64, F64, F64, MASK]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[VCC, MODE])
        .rdna(368, 568);
    v_msad_u8 = vop3(484, &[V1], &[B32, B32, B32]).with(&[CLAMP]).rdna(369, 569);
    v_qsad_pk_u16_u8 = vop3(485, &[V2], &[B64, B32, B64]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE]).rdna(370, 570);
    v_mqsad_pk_u16_u8 = vop3(486, &[V2], &[B64, B32, B64]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE]).rdna(371, 571);
    v_mqsad_u32_u8 = vop3(487, &[V4], &[B64, B32, V4]).with(&[CLAMP, EARLY_CLOBBER, QUARTER_RATE]).rdna(373, 573);
    v_mad_u64_u32 = vop3(488, &[V2, MASK], &[B32, B32, B64]).with(&[CLAMP, QUARTER_RATE]).commutes(v_mad_u64_u32)
        .rdna(374, 766);
    v_mad_i64_i32 = vop3(489, &[V2, MASK], &[B32, B32, B64]).with(&[CLAMP, QUARTER_RATE]).commutes(v_mad_i64_i32)
        .rdna(375, 767);
    v_mad_legacy_f16 = vop3(490, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_mad_legacy_f16);
    v_mad_legacy_u16 = vop3(491, &[V1], &[B16, B16, B16]).with(&[CLAMP]).commutes(v_mad_legacy_u16);
    v_mad_legacy_i16 = vop3(492, &[V1], &[B16, B16, B16]).with(&[CLAMP]).commutes(v_mad_legacy_i16);
    v_perm_b32 = vop3(493, &[V1], &[B32, B32, B32]).rdna(836, 580);
    v_fma_legacy_f16 = vop3(494, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE])
        .commutes(v_fma_legacy_f16);
    v_div_fixup_legacy_f16 = vop3(495, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD]).reads(&[MODE]);
    v_cvt_pkaccum_u8_f32 = vop3(496, &[V1], &[F32, B32, V1]).with(&[TIED, CLAMP]).reads(&[MODE]);
    v_mad_u32_u16 = vop3(497, &[V1], &[B16, B16, B32]).with(&[CLAMP, OP_SEL]).commutes(v_mad_u32_u16).rdna(883, 601);
    v_mad_i32_i16 = vop3(498, &[V1], &[B16, B16, B32]).with(&[CLAMP, OP_SEL]).commutes(v_mad_i32_i16).rdna(885, 602);
    v_xad_u32 = vop3(499, &[V1], &[B32, B32, B32]).commutes(v_xad_u32).rdna(837, 581);
    v_min3_f16 = vop3(500, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_min3_f16)
        .rdna(849, 585);
    v_min3_i16 = vop3(501, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_min3_i16).rdna(850, 586);
    v_min3_u16 = vop3(502, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_min3_u16).rdna(851, 587);
    v_max3_f16 = vop3(503, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_max3_f16)
        .rdna(852, 588);
    v_max3_i16 = vop3(504, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_max3_i16).rdna(853, 589);
    v_max3_u16 = vop3(505, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_max3_u16).rdna(854, 590);
    v_med3_f16 = vop3(506, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).rdna(855, 591);
    v_med3_i16 = vop3(507, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).rdna(856, 592);
    v_med3_u16 = vop3(508, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).rdna(857, 593);
    v_lshl_add_u32 = vop3(509, &[V1], &[B32, B32, B32]).rdna(838, 582);
    v_add_lshl_u32 = vop3(510, &[V1], &[B32, B32, B32]).commutes(v_add_lshl_u32).rdna(839, 583);
    v_add3_u32 = vop3(511, &[V1], &[B32, B32, B32]).commutes(v_add3_u32).rdna(877, 597);
    v_lshl_or_b32 = vop3(512, &[V1], &[B32, B32, B32]).rdna(879, 598);
    v_and_or_b32 = vop3(513, &[V1], &[B32, B32, B32]).commutes(v_and_or_b32).rdna(881, 599);
    v_or3_b32 = vop3(514, &[V1], &[B32, B32, B32]).commutes(v_or3_b32).rdna(882, 600);
    v_mad_f16 = vop3(515, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_mad_f16);
    v_mad_u16 = vop3(516, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_mad_u16).rdna(832, 577);
    v_mad_i16 = vop3(517, &[V1], &[B16, B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_mad_i16).rdna(862, 595);
    v_fma_f16 = vop3(518, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).commutes(v_fma_f16)
        .rdna(843, 584);
    v_div_fixup_f16 = vop3(519, &[V1], &[F16, F16, F16]).with(&[CLAMP, OMOD, OP_SEL]).reads(&[MODE]).rdna(863, 596);
    v_lshl_add_u64 = vop3(520, &[V2], &[B64, B32, B64]).needs(Vector64);
    v_add_f64 = vop3(640, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_add_f64)
        .rdna(356, 807);
    v_mul_f64 = vop3(641, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_mul_f64)
        .rdna(357, 808);
    v_min_f64 = vop3(642, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_min_f64)
        .rdna(358, 809);
    v_max_f64 = vop3(643, &[V2], &[F64, F64]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).commutes(v_max_f64)
        .rdna(359, 810);
    v_ldexp_f64 = vop3(644, &[V2], &[F64, B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(360, 811);
    v_mul_lo_u32 = vop3(645, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_lo_u32).rdna(361, 812);
    v_mul_hi_u32 = vop3(646, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_hi_u32).rdna(362, 813);
    v_mul_hi_i32 = vop3(647, &[V1], &[B32, B32]).with(&[QUARTER_RATE]).commutes(v_mul_hi_i32).rdna(364, 814);
    v_ldexp_f32 = vop3(648, &[V1], &[F32, B32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(866, 796);
    v_readlane_b32 = vop3(649, &[S1], &[V1, SMALL]).with(&[IGNORES_EXEC]).rdna(864, 864);
    v_writelane_b32 = vop3(650, &[V1], &[SMALL, SMALL, V1]).with(&[TIED, IGNORES_EXEC]).rdna(865, 865);
    v_bcnt_u32_b32 = vop3(651, &[V1], &[B32, B32]).rdna(868, 798);
    v_mbcnt_lo_u32_b32 = vop3(652, &[V1], &[B32, B32]).rdna(869, 799);
    v_mbcnt_hi_u32_b32 = vop3(653, &[V1], &[B32, B32]).rdna(870, 800);
    v_lshlrev_b64 = vop3(655, &[V2], &[B32, B64]).rdna(767, 828);
    v_lshrrev_b64 = vop3(656, &[V2], &[B32, B64]).rdna(768, 829);
    v_ashrrev_i64 = vop3(657, &[V2], &[B32, B64]).rdna(769, 830);
    v_trig_preop_f64 = vop3(658, &[V2], &[F64, B32]).with(&[CLAMP, OMOD, DOUBLE]).reads(&[MODE]).rdna(372, 815);
    v_bfm_b32 = vop3(659, &[V1], &[B32, B32]).rdna(867, 797);
    v_cvt_pknorm_i16_f32 = vop3(660, &[V1], &[F32, F32]).with(&[CLAMP]).reads(&[MODE]).rdna(872, 801)
        .rdna3_name("v_cvt_pk_norm_i16_f32");
    v_cvt_pknorm_u16_f32 = vop3(661, &[V1], &[F32, F32]).with(&[CLAMP]).reads(&[MODE]).rdna(873, 802)
        .rdna3_name("v_cvt_pk_norm_u16_f32");
    v_cvt_pkrtz_f16_f32 = vop3(662, &[V1], &[F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).rdna(47, 47)
        .rdna_format(Format::Vop2).rdna3_name("v_cvt_pk_rtz_f16_f32");
    v_cvt_pk_u16_u32 = vop3(663, &[V1], &[B32, B32]).rdna(874, 803);
    v_cvt_pk_i16_i32 = vop3(664, &[V1], &[B32, B32]).rdna(875, 804);
    v_cvt_pknorm_i16_f16 = vop3(665, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).rdna(786, 786)
        .rdna3_name("v_cvt_pk_norm_i16_f16");
    v_cvt_pknorm_u16_f16 = vop3(666, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).rdna(787, 787)
        .rdna3_name("v_cvt_pk_norm_u16_f16");
    v_add_i32 = vop3(668, &[V1], &[B32, B32]).with(&[CLAMP]).commutes(v_add_i32).rdna(895, 806)
        .rdna_name("v_add_nc_i32");
    v_sub_i32 = vop3(669, &[V1], &[B32, B32]).with(&[CLAMP]).rdna(886, 805).rdna_name("v_sub_nc_i32");
    v_add_i16 = vop3(670, &[V1], &[B16, B16]).with(&[CLAMP, OP_SEL]).commutes(v_add_i16).rdna(781, 781)
        .rdna_name("v_add_nc_i16");
    v_sub_i16 = vop3(671, &[V1], &[B16, B16]).with(&[CLAMP, OP_SEL]).rdna(782, 782).rdna_name("v_sub_nc_i16");
    v_pack_b32_f16 = vop3(672, &[V1], &[F16, F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).rdna(785, 785);
    v_cvt_pk_fp8_f32 = vop3(674, &[V1], &[F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8);
    v_cvt_pk_bf8_f32 = vop3(675, &[V1], &[F32, F32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8);
    v_cvt_sr_fp8_f32 = vop3(676, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8);
    v_cvt_sr_bf8_f32 = vop3(677, &[V1], &[F32, B32, V1]).with(&[TIED, OP_SEL]).reads(&[MODE]).needs(Fp8);

    // VOP3P
    v_pk_mad_i16 = vop3p(0, &[V1], &[PK_B16, PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mad_i16).rdna(0, 0);
    v_pk_mul_lo_u16 = vop3p(1, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mul_lo_u16).rdna(1, 1);
    v_pk_add_i16 = vop3p(2, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_add_i16).rdna(2, 2);
    v_pk_sub_i16 = vop3p(3, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).rdna(3, 3);
    v_pk_lshlrev_b16 = vop3p(4, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).rdna(4, 4);
    v_pk_lshrrev_b16 = vop3p(5, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).rdna(5, 5);
    v_pk_ashrrev_i16 = vop3p(6, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).rdna(6, 6);
    v_pk_max_i16 = vop3p(7, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_max_i16).rdna(7, 7);
    v_pk_min_i16 = vop3p(8, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_min_i16).rdna(8, 8);
    v_pk_mad_u16 = vop3p(9, &[V1], &[PK_B16, PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_mad_u16).rdna(9, 9);
    v_pk_add_u16 = vop3p(10, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_add_u16).rdna(10, 10);
    v_pk_sub_u16 = vop3p(11, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).rdna(11, 11);
    v_pk_max_u16 = vop3p(12, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_max_u16).rdna(12, 12);
    v_pk_min_u16 = vop3p(13, &[V1], &[PK_B16, PK_B16]).with(&[CLAMP, OP_SEL]).commutes(v_pk_min_u16).rdna(13, 13);
    v_pk_fma_f16 = vop3p(14, &[V1], &[PK_F16, PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_fma_f16).rdna(14, 14);
    v_pk_add_f16 = vop3p(15, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_add_f16)
        .rdna(15, 15);
    v_pk_mul_f16 = vop3p(16, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_mul_f16)
        .rdna(16, 16);
    v_pk_min_f16 = vop3p(17, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_min_f16)
        .rdna(17, 17);
    v_pk_max_f16 = vop3p(18, &[V1], &[PK_F16, PK_F16]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_max_f16)
        .rdna(18, 18);
    v_mad_mix_f32 = vop3p(32, &[V1], &[F16, F16, F16]).with(&[CLAMP, OP_SEL, MIX]).reads(&[MODE]).needs(MadMix);
    v_fma_mix_f32 = vop3p(32, &[V1], &[F16, F16, F16]).with(&[CLAMP, OP_SEL, MIX]).reads(&[MODE]).needs(FmaMix)
        .rdna(32, 32);
    v_mad_mixlo_f16 = vop3p(33, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(MadMix);
    v_fma_mixlo_f16 = vop3p(33, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(FmaMix).rdna(33, 33);
    v_mad_mixhi_f16 = vop3p(34, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(MadMix);
    v_fma_mixhi_f16 = vop3p(34, &[V1], &[F16, F16, F16, V1]).with(&[TIED, CLAMP, OP_SEL, MIX]).reads(&[MODE])
        .needs(FmaMix).rdna(34, 34);
    v_dot2_f32_f16 = vop3p(35, &[V1], &[PK_F16, PK_F16, F32]).with(&[CLAMP, OP_SEL, DOT]).reads(&[MODE]).needs(Dot)
        .rdna(19, 19);
    v_dot2_i32_i16 = vop3p(38, &[V1], &[PK_B16, PK_B16, B32]).with(&[CLAMP, OP_SEL, DOT]).needs(Dot).rdna(20, NO);
    v_dot2_u32_u16 = vop3p(39, &[V1], &[PK_B16, PK_B16, B32]).with(&[CLAMP, OP_SEL, DOT]).needs(Dot).rdna(21, NO);
    v_dot4_i32_i8 = vop3p(40, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).rdna(22, NO);
    v_dot4_u32_u8 = vop3p(41, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).rdna(23, 23);
    v_dot8_i32_i4 = vop3p(42, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).rdna(24, NO);
    v_dot8_u32_u4 = vop3p(43, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT]).needs(Dot).rdna(25, 25);
    v_pk_fma_f32 = vop3p(48, &[V2], &[PK_F32, PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE])
        .commutes(v_pk_fma_f32).needs(PackedF32);
    v_pk_mul_f32 = vop3p(49, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_mul_f32)
        .needs(PackedF32);
    v_pk_add_f32 = vop3p(50, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).reads(&[MODE]).commutes(v_pk_add_f32)
        .needs(PackedF32);
    v_pk_mov_b32 = vop3p(51, &[V2], &[PK_F32, PK_F32]).with(&[CLAMP, OP_SEL]).needs(PackedF32);

    // MFMA
    v_mfma_f32_16x16x8_xf32 = mfma(62, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_32x32x4_xf32 = mfma(63, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_mfma_f32_32x32x1f32 = mfma(64, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER])
        .passes(16, 16).needs(Mfma).renamed("v_mfma_f32_32x32x1_2b_f32");
    v_mfma_f32_16x16x1f32 = mfma(65, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER]).passes(8, 8)
        .needs(Mfma).renamed("v_mfma_f32_16x16x1_4b_f32");
    v_mfma_f32_4x4x1f32 = mfma(66, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).passes(2, 2).needs(Mfma)
        .renamed("v_mfma_f32_4x4x1_16b_f32");
    v_mfma_f32_32x32x2f32 = mfma(68, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER])
        .passes(16, 16).needs(Mfma).renamed("v_mfma_f32_32x32x2_f32");
    v_mfma_f32_16x16x4f32 = mfma(69, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).passes(8, 8).needs(Mfma)
        .renamed("v_mfma_f32_16x16x4_f32");
    v_mfma_f32_32x32x4f16 = mfma(72, &[ACC32], &[AB2, AB2, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 16).needs(Mfma).renamed("v_mfma_f32_32x32x4_2b_f16");
    v_mfma_f32_16x16x4f16 = mfma(73, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(Mfma).renamed("v_mfma_f32_16x16x4_4b_f16");
    v_mfma_f32_4x4x4f16 = mfma(74, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(2, 2).needs(Mfma)
        .renamed("v_mfma_f32_4x4x4_16b_f16");
    v_mfma_f32_32x32x8f16 = mfma(76, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 8).needs(Mfma).renamed("v_mfma_f32_32x32x8_f16");
    v_mfma_f32_16x16x16f16 = mfma(77, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(8, 4)
        .needs(Mfma).renamed("v_mfma_f32_16x16x16_f16");
    v_mfma_i32_32x32x4i8 = mfma(80, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 16).needs(Mfma).renamed("v_mfma_i32_32x32x4_2b_i8");
    v_mfma_i32_16x16x4i8 = mfma(81, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(Mfma).renamed("v_mfma_i32_16x16x4_4b_i8");
    v_mfma_i32_4x4x4i8 = mfma(82, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).passes(2, 2).needs(Mfma)
        .renamed("v_mfma_i32_4x4x4_16b_i8");
    v_mfma_i32_32x32x8i8 = mfma(84, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 8).needs(MfmaGfx908);
    v_mfma_i32_16x16x16i8 = mfma(85, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).passes(8, 4)
        .needs(MfmaGfx908);
    v_mfma_i32_32x32x16_i8 = mfma(86, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_mfma_i32_16x16x32_i8 = mfma(87, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);

    // VOP3P
    v_accvgpr_read_b32 = vop3p(88, &[V1], &[A1]).needs(Mfma);
    v_accvgpr_write_b32 = vop3p(89, &[A1], &[ACC_SOURCE]).needs(Mfma);

    // MFMA
    v_mfma_f32_32x32x4bf16_1k = mfma(99, &[ACC32], &[AB2, AB2, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 16).needs(MfmaGfx90a).moved(Generation::Gfx940, Format::Mfma, 93)
        .renamed("v_mfma_f32_32x32x4_2b_bf16");
    v_mfma_f32_16x16x4bf16_1k = mfma(100, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx90a).moved(Generation::Gfx940, Format::Mfma, 94)
        .renamed("v_mfma_f32_16x16x4_4b_bf16");
    v_mfma_f32_4x4x4bf16_1k = mfma(101, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(2, 2)
        .needs(MfmaGfx90a).moved(Generation::Gfx940, Format::Mfma, 95).renamed("v_mfma_f32_4x4x4_16b_bf16");
    v_mfma_f32_32x32x8bf16_1k = mfma(102, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 8).needs(MfmaGfx90a).moved(Generation::Gfx940, Format::Mfma, 96)
        .renamed("v_mfma_f32_32x32x8_bf16");
    v_mfma_f32_16x16x16bf16_1k = mfma(103, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(8, 4)
        .needs(MfmaGfx90a).moved(Generation::Gfx940, Format::Mfma, 97).renamed("v_mfma_f32_16x16x16_bf16");
    v_smfmac_f32_16x16x32_f16 = mfma(98, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_smfmac_f32_32x32x16_f16 = mfma(100, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_smfmac_f32_16x16x32_bf16 = mfma(102, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_32x32x2bf16 = mfma(104, &[ACC32], &[AB1, AB1, ACC32.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 16).needs(MfmaGfx908);
    v_smfmac_f32_32x32x16_bf16 = mfma(104, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_mfma_f32_16x16x2bf16 = mfma(105, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx908);
    v_smfmac_i32_16x16x64_i8 = mfma(106, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_4x4x2bf16 = mfma(107, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).passes(2, 2)
        .needs(MfmaGfx908);
    v_mfma_f32_32x32x4bf16 = mfma(108, &[ACC16], &[AB1, AB1, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(16, 16).needs(MfmaGfx908);
    v_smfmac_i32_32x32x32_i8 = mfma(108, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_mfma_f32_16x16x8bf16 = mfma(109, &[ACC4], &[AB1, AB1, ACC4.or_constant(F32)]).with(&[XDL]).passes(8, 8)
        .needs(MfmaGfx908);
    v_mfma_f64_16x16x4f64 = mfma(110, &[ACC8], &[AB2, AB2, ACC8.or_constant(F64)]).with(&[EARLY_CLOBBER, DOUBLE])
        .passes(8, 8).needs(MfmaGfx90a).renamed("v_mfma_f64_16x16x4_f64");
    v_mfma_f64_4x4x4f64 = mfma(111, &[ACC2], &[AB2, AB2, ACC2.or_constant(F64)]).with(&[DOUBLE]).passes(4, 4)
        .needs(MfmaGfx90a).renamed("v_mfma_f64_4x4x4_4b_f64");
    v_mfma_f32_16x16x32_bf8_bf8 = mfma(112, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_16x16x32_bf8_fp8 = mfma(113, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_16x16x32_fp8_bf8 = mfma(114, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_16x16x32_fp8_fp8 = mfma(115, &[ACC4], &[AB2, AB2, ACC4.or_constant(F32)]).with(&[XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_mfma_f32_32x32x16_bf8_bf8 = mfma(116, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_mfma_f32_32x32x16_bf8_fp8 = mfma(117, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_mfma_f32_32x32x16_fp8_bf8 = mfma(118, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_mfma_f32_32x32x16_fp8_fp8 = mfma(119, &[ACC16], &[AB2, AB2, ACC16.or_constant(F32)]).with(&[EARLY_CLOBBER, XDL])
        .passes(8, 8).needs(MfmaGfx940);
    v_smfmac_f32_16x16x64_bf8_bf8 = mfma(120, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_smfmac_f32_16x16x64_bf8_fp8 = mfma(121, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_smfmac_f32_16x16x64_fp8_bf8 = mfma(122, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_smfmac_f32_16x16x64_fp8_fp8 = mfma(123, &[ACC4], &[AB2, AB4, V1, ACC4]).with(&[TIED, XDL]).passes(4, 4)
        .needs(MfmaGfx940);
    v_smfmac_f32_32x32x32_bf8_bf8 = mfma(124, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_smfmac_f32_32x32x32_bf8_fp8 = mfma(125, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_smfmac_f32_32x32x32_fp8_bf8 = mfma(126, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);
    v_smfmac_f32_32x32x32_fp8_fp8 = mfma(127, &[ACC16], &[AB2, AB4, V1, ACC16]).with(&[TIED, XDL]).passes(8, 8)
        .needs(MfmaGfx940);

    // DS
    ds_add_u32 = ds(0, &[], &[V1, D1]).with(&[ATOMIC]).rdna(0, 0);
    ds_sub_u32 = ds(1, &[], &[V1, D1]).with(&[ATOMIC]).rdna(1, 1);
    ds_rsub_u32 = ds(2, &[], &[V1, D1]).with(&[ATOMIC]).rdna(2, 2);
    ds_inc_u32 = ds(3, &[], &[V1, D1]).with(&[ATOMIC]).rdna(3, 3);
    ds_dec_u32 = ds(4, &[], &[V1, D1]).with(&[ATOMIC]).rdna(4, 4);
    ds_min_i32 = ds(5, &[], &[V1, D1]).with(&[ATOMIC]).rdna(5, 5);
    ds_max_i32 = ds(6, &[], &[V1, D1]).with(&[ATOMIC]).rdna(6, 6);
    ds_min_u32 = ds(7, &[], &[V1, D1]).with(&[ATOMIC]).rdna(7, 7);
    ds_max_u32 = ds(8, &[], &[V1, D1]).with(&[ATOMIC]).rdna(8, 8);
    ds_and_b32 = ds(9, &[], &[V1, D1]).with(&[ATOMIC]).rdna(9, 9);
    ds_or_b32 = ds(10, &[], &[V1, D1]).with(&[ATOMIC]).rdna(10, 10);
    ds_xor_b32 = ds(11, &[], &[V1, D1]).with(&[ATOMIC]).rdna(11, 11);
    ds_mskor_b32 = ds(12, &[], &[V1, D1, D1]).with(&[ATOMIC]).rdna(12, 12);
    ds_write_b32 = ds(13, &[], &[V1, D1]).with(&[STORES]).rdna(13, 13).rdna3_name("ds_store_b32");
    ds_write2_b32 = ds(14, &[], &[V1, D1, D1]).with(&[STORES, TWO_OFFSETS]).rdna(14, 14)
        .rdna3_name("ds_store_2addr_b32");
    ds_write2st64_b32 = ds(15, &[], &[V1, D1, D1]).with(&[STORES, TWO_OFFSETS]).rdna(15, 15)
        .rdna3_name("ds_store_2addr_stride64_b32");
    ds_cmpst_b32 = ds(16, &[], &[V1, D1, D1]).with(&[ATOMIC]).rdna(16, 16).rdna3_name("ds_cmpstore_b32");
    ds_cmpst_f32 = ds(17, &[], &[V1, D1, D1]).with(&[ATOMIC]).rdna(17, 17).rdna3_name("ds_cmpstore_f32");
    ds_min_f32 = ds(18, &[], &[V1, D1]).with(&[ATOMIC]).rdna(18, 18);
    ds_max_f32 = ds(19, &[], &[V1, D1]).with(&[ATOMIC]).rdna(19, 19);
    ds_nop = ds(20, &[], &[]).with(&[SIDE_EFFECT]).rdna(20, 20);
    ds_add_f32 = ds(21, &[], &[V1, D1]).with(&[ATOMIC]).rdna(21, 21);
    ds_pk_add_f16 = ds(23, &[], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd);
    ds_pk_add_bf16 = ds(24, &[], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd);
    ds_write_addtid_b32 = ds(29, &[], &[D1]).with(&[STORES, NO_ADDRESS]).reads(&[M0]).rdna(176, 176)
        .rdna3_name("ds_store_addtid_b32");
    ds_write_b8 = ds(30, &[], &[V1, D1]).with(&[STORES]).rdna(30, 30).rdna3_name("ds_store_b8");
    ds_write_b16 = ds(31, &[], &[V1, D1]).with(&[STORES]).rdna(31, 31).rdna3_name("ds_store_b16");
    ds_add_rtn_u32 = ds(32, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(32, 32);
    ds_sub_rtn_u32 = ds(33, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(33, 33);
    ds_rsub_rtn_u32 = ds(34, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(34, 34);
    ds_inc_rtn_u32 = ds(35, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(35, 35);
    ds_dec_rtn_u32 = ds(36, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(36, 36);
    ds_min_rtn_i32 = ds(37, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(37, 37);
    ds_max_rtn_i32 = ds(38, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(38, 38);
    ds_min_rtn_u32 = ds(39, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(39, 39);
    ds_max_rtn_u32 = ds(40, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(40, 40);
    ds_and_rtn_b32 = ds(41, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(41, 41);
    ds_or_rtn_b32 = ds(42, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(42, 42);
    ds_xor_rtn_b32 = ds(43, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(43, 43);
    ds_mskor_rtn_b32 = ds(44, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).rdna(44, 44);
    ds_wrxchg_rtn_b32 = ds(45, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(45, 45).rdna3_name("ds_storexchg_rtn_b32");
    ds_wrxchg2_rtn_b32 = ds(46, &[D2], &[V1, D1, D1]).with(&[ATOMIC, TWO_OFFSETS]).rdna(46, 46)
        .rdna3_name("ds_storexchg_2addr_rtn_b32");
    ds_wrxchg2st64_rtn_b32 = ds(47, &[D2], &[V1, D1, D1]).with(&[ATOMIC, TWO_OFFSETS]).rdna(47, 47)
        .rdna3_name("ds_storexchg_2addr_stride64_rtn_b32");
    ds_cmpst_rtn_b32 = ds(48, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).rdna(48, 48).rdna3_name("ds_cmpstore_rtn_b32");
    ds_cmpst_rtn_f32 = ds(49, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).rdna(49, 49).rdna3_name("ds_cmpstore_rtn_f32");
    ds_min_rtn_f32 = ds(50, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(50, 50);
    ds_max_rtn_f32 = ds(51, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(51, 51);
    ds_wrap_rtn_b32 = ds(52, &[D1], &[V1, D1, D1]).with(&[ATOMIC]).rdna(52, 52);
    ds_add_rtn_f32 = ds(53, &[D1], &[V1, D1]).with(&[ATOMIC]).rdna(85, 121);
    ds_read_b32 = ds(54, &[D1], &[V1]).with(&[LOADS]).rdna(54, 54).rdna3_name("ds_load_b32");
    ds_read2_b32 = ds(55, &[D2], &[V1]).with(&[LOADS, TWO_OFFSETS]).rdna(55, 55).rdna3_name("ds_load_2addr_b32");
    ds_read2st64_b32 = ds(56, &[D2], &[V1]).with(&[LOADS, TWO_OFFSETS]).rdna(56, 56)
        .rdna3_name("ds_load_2addr_stride64_b32");
    ds_read_i8 = ds(57, &[D1], &[V1]).with(&[LOADS]).rdna(57, 57).rdna3_name("ds_load_i8");
    ds_read_u8 = ds(58, &[D1], &[V1]).with(&[LOADS]).rdna(58, 58).rdna3_name("ds_load_u8");
    ds_read_i16 = ds(59, &[D1], &[V1]).with(&[LOADS]).rdna(59, 59).rdna3_name("ds_load_i16");
    ds_read_u16 = ds(60, &[D1], &[V1]).with(&[LOADS]).rdna(60, 60).rdna3_name("ds_load_u16");
    ds_swizzle_b32 = ds(61, &[D1], &[V1]).rdna(53, 53);
    ds_permute_b32 = ds(62, &[D1], &[V1, D1]).rdna(178, 178);
    ds_bpermute_b32 = ds(63, &[D1], &[V1, D1]).rdna(179, 179);
    ds_add_u64 = ds(64, &[], &[V1, D2]).with(&[ATOMIC]).rdna(64, 64);
    ds_sub_u64 = ds(65, &[], &[V1, D2]).with(&[ATOMIC]).rdna(65, 65);
    ds_rsub_u64 = ds(66, &[], &[V1, D2]).with(&[ATOMIC]).rdna(66, 66);
    ds_inc_u64 = ds(67, &[], &[V1, D2]).with(&[ATOMIC]).rdna(67, 67);
    ds_dec_u64 = ds(68, &[], &[V1, D2]).with(&[ATOMIC]).rdna(68, 68);
    ds_min_i64 = ds(69, &[], &[V1, D2]).with(&[ATOMIC]).rdna(69, 69);
    ds_max_i64 = ds(70, &[], &[V1, D2]).with(&[ATOMIC]).rdna(70, 70);
    ds_min_u64 = ds(71, &[], &[V1, D2]).with(&[ATOMIC]).rdna(71, 71);
    ds_max_u64 = ds(72, &[], &[V1, D2]).with(&[ATOMIC]).rdna(72, 72);
    ds_and_b64 = ds(73, &[], &[V1, D2]).with(&[ATOMIC]).rdna(73, 73);
    ds_or_b64 = ds(74, &[], &[V1, D2]).with(&[ATOMIC]).rdna(74, 74);
    ds_xor_b64 = ds(75, &[], &[V1, D2]).with(&[ATOMIC]).rdna(75, 75);
    ds_mskor_b64 = ds(76, &[], &[V1, D2, D2]).with(&[ATOMIC]).rdna(76, 76);
    ds_write_b64 = ds(77, &[], &[V1, D2]).with(&[STORES]).rdna(77, 77).rdna3_name("ds_store_b64");
    ds_write2_b64 = ds(78, &[], &[V1, D2, D2]).with(&[STORES, TWO_OFFSETS]).rdna(78, 78)
        .rdna3_name("ds_store_2addr_b64");
    ds_write2st64_b64 = ds(79, &[], &[V1, D2, D2]).with(&[STORES, TWO_OFFSETS]).rdna(79, 79)
        .rdna3_name("ds_store_2addr_stride64_b64");
    ds_cmpst_b64 = ds(80, &[], &[V1, D2, D2]).with(&[ATOMIC]).rdna(80, 80).rdna3_name("ds_cmpstore_b64");
    ds_cmpst_f64 = ds(81, &[], &[V1, D2, D2]).with(&[ATOMIC]).rdna(81, 81).rdna3_name("ds_cmpstore_f64");
    ds_min_f64 = ds(82, &[], &[V1, D2]).with(&[ATOMIC]).rdna(82, 82);
    ds_max_f64 = ds(83, &[], &[V1, D2]).with(&[ATOMIC]).rdna(83, 83);
    ds_write_b8_d16_hi = ds(84, &[], &[V1, D1]).with(&[STORES]).rdna(160, 160).rdna3_name("ds_store_b8_d16_hi");
    ds_write_b16_d16_hi = ds(85, &[], &[V1, D1]).with(&[STORES]).rdna(161, 161).rdna3_name("ds_store_b16_d16_hi");
    ds_read_u8_d16 = ds(86, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(162, 162).rdna3_name("ds_load_u8_d16");
    ds_read_u8_d16_hi = ds(87, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(163, 163).rdna3_name("ds_load_u8_d16_hi");
    ds_read_i8_d16 = ds(88, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(164, 164).rdna3_name("ds_load_i8_d16");
    ds_read_i8_d16_hi = ds(89, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(165, 165).rdna3_name("ds_load_i8_d16_hi");
    ds_read_u16_d16 = ds(90, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(166, 166).rdna3_name("ds_load_u16_d16");
    ds_read_u16_d16_hi = ds(91, &[D1], &[V1, D1]).with(&[LOADS, TIED]).rdna(167, 167).rdna3_name("ds_load_u16_d16_hi");
    ds_add_f64 = ds(92, &[], &[V1, D2]).with(&[ATOMIC]).needs(AtomicF64);
    ds_add_rtn_u64 = ds(96, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(96, 96);
    ds_sub_rtn_u64 = ds(97, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(97, 97);
    ds_rsub_rtn_u64 = ds(98, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(98, 98);
    ds_inc_rtn_u64 = ds(99, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(99, 99);
    ds_dec_rtn_u64 = ds(100, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(100, 100);
    ds_min_rtn_i64 = ds(101, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(101, 101);
    ds_max_rtn_i64 = ds(102, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(102, 102);
    ds_min_rtn_u64 = ds(103, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(103, 103);
    ds_max_rtn_u64 = ds(104, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(104, 104);
    ds_and_rtn_b64 = ds(105, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(105, 105);
    ds_or_rtn_b64 = ds(106, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(106, 106);
    ds_xor_rtn_b64 = ds(107, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(107, 107);
    ds_mskor_rtn_b64 = ds(108, &[D2], &[V1, D2, D2]).with(&[ATOMIC]).rdna(108, 108);
    ds_wrxchg_rtn_b64 = ds(109, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(109, 109).rdna3_name("ds_storexchg_rtn_b64");
    ds_wrxchg2_rtn_b64 = ds(110, &[D4], &[V1, D2, D2]).with(&[ATOMIC, TWO_OFFSETS]).rdna(110, 110)
        .rdna3_name("ds_storexchg_2addr_rtn_b64");
    ds_wrxchg2st64_rtn_b64 = ds(111, &[D4], &[V1, D2, D2]).with(&[ATOMIC, TWO_OFFSETS]).rdna(111, 111)
        .rdna3_name("ds_storexchg_2addr_stride64_rtn_b64");
    ds_cmpst_rtn_b64 = ds(112, &[D2], &[V1, D2, D2]).with(&[ATOMIC]).rdna(112, 112).rdna3_name("ds_cmpstore_rtn_b64");
    ds_cmpst_rtn_f64 = ds(113, &[D2], &[V1, D2, D2]).with(&[ATOMIC]).rdna(113, 113).rdna3_name("ds_cmpstore_rtn_f64");
    ds_min_rtn_f64 = ds(114, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(114, 114);
    ds_max_rtn_f64 = ds(115, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(115, 115);
    ds_read_b64 = ds(118, &[D2], &[V1]).with(&[LOADS]).rdna(118, 118).rdna3_name("ds_load_b64");
    ds_read2_b64 = ds(119, &[D4], &[V1]).with(&[LOADS, TWO_OFFSETS]).rdna(119, 119).rdna3_name("ds_load_2addr_b64");
    ds_read2st64_b64 = ds(120, &[D4], &[V1]).with(&[LOADS, TWO_OFFSETS]).rdna(120, 120)
        .rdna3_name("ds_load_2addr_stride64_b64");
    ds_add_rtn_f64 = ds(124, &[D2], &[V1, D2]).with(&[ATOMIC]).needs(AtomicF64);
    ds_condxchg32_rtn_b64 = ds(126, &[D2], &[V1, D2]).with(&[ATOMIC]).rdna(126, 126);
    ds_gws_sema_release_all = ds(152, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(24, 24);
    ds_gws_init = ds(153, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(25, 25);
    ds_gws_sema_v = ds(154, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(26, 26);
    ds_gws_sema_br = ds(155, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(27, 27);
    ds_gws_sema_p = ds(156, &[], &[]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(28, 28);
    ds_gws_barrier = ds(157, &[], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY]).reads(&[M0]).rdna(29, 29);
    ds_read_addtid_b32 = ds(182, &[D1], &[]).with(&[LOADS]).reads(&[M0]).rdna(177, 177)
        .rdna3_name("ds_load_addtid_b32");
    ds_pk_add_rtn_f16 = ds(183, &[D1], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd);
    ds_pk_add_rtn_bf16 = ds(184, &[D1], &[V1, D1]).with(&[ATOMIC]).needs(LdsAtomicPackedAdd);
    ds_consume = ds(189, &[D1], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(61, 61);
    ds_append = ds(190, &[D1], &[]).with(&[SIDE_EFFECT]).reads(&[M0]).rdna(62, 62);
    ds_ordered_count = ds(191, &[V1], &[V1]).with(&[SIDE_EFFECT, GDS_ONLY, EARLY_CLOBBER]).reads(&[M0]).needs(Gds)
        .rdna(63, 63);
    ds_write_b96 = ds(222, &[], &[V1, D3]).with(&[STORES]).rdna(222, 222).rdna3_name("ds_store_b96");
    ds_write_b128 = ds(223, &[], &[V1, D4]).with(&[STORES]).rdna(223, 223).rdna3_name("ds_store_b128");
    ds_read_b96 = ds(254, &[D3], &[V1]).with(&[LOADS]).rdna(254, 254).rdna3_name("ds_load_b96");
    ds_read_b128 = ds(255, &[D4], &[V1]).with(&[LOADS]).rdna(255, 255).rdna3_name("ds_load_b128");

    // FLAT
    flat_load_ubyte = flat(16, &[D1], &[V2]).with(&[LOADS]).rdna(8, 16).rdna3_name("flat_load_u8");
    flat_load_sbyte = flat(17, &[D1], &[V2]).with(&[LOADS]).rdna(9, 17).rdna3_name("flat_load_i8");
    flat_load_ushort = flat(18, &[D1], &[V2]).with(&[LOADS]).rdna(10, 18).rdna3_name("flat_load_u16");
    flat_load_sshort = flat(19, &[D1], &[V2]).with(&[LOADS]).rdna(11, 19).rdna3_name("flat_load_i16");
    flat_load_dword = flat(20, &[D1], &[V2]).with(&[LOADS]).rdna(12, 20).rdna3_name("flat_load_b32");
    flat_load_dwordx2 = flat(21, &[D2], &[V2]).with(&[LOADS]).rdna(13, 21).rdna3_name("flat_load_b64");
    flat_load_dwordx3 = flat(22, &[D3], &[V2]).with(&[LOADS]).rdna(15, 22).rdna3_name("flat_load_b96");
    flat_load_dwordx4 = flat(23, &[D4], &[V2]).with(&[LOADS]).rdna(14, 23).rdna3_name("flat_load_b128");
    flat_store_byte = flat(24, &[], &[V2, D1]).with(&[STORES]).rdna(24, 24).rdna3_name("flat_store_b8");
    flat_store_byte_d16_hi = flat(25, &[], &[V2, D1]).with(&[STORES]).rdna(25, 36).rdna3_name("flat_store_d16_hi_b8");
    flat_store_short = flat(26, &[], &[V2, D1]).with(&[STORES]).rdna(26, 25).rdna3_name("flat_store_b16");
    flat_store_short_d16_hi = flat(27, &[], &[V2, D1]).with(&[STORES]).rdna(27, 37).rdna3_name("flat_store_d16_hi_b16");
    flat_store_dword = flat(28, &[], &[V2, D1]).with(&[STORES]).rdna(28, 26).rdna3_name("flat_store_b32");
    flat_store_dwordx2 = flat(29, &[], &[V2, D2]).with(&[STORES]).rdna(29, 27).rdna3_name("flat_store_b64");
    flat_store_dwordx3 = flat(30, &[], &[V2, D3]).with(&[STORES]).rdna(31, 28).rdna3_name("flat_store_b96");
    flat_store_dwordx4 = flat(31, &[], &[V2, D4]).with(&[STORES]).rdna(30, 29).rdna3_name("flat_store_b128");
    flat_load_ubyte_d16 = flat(32, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(32, 30).rdna3_name("flat_load_d16_u8");
    flat_load_ubyte_d16_hi = flat(33, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(33, 33)
        .rdna3_name("flat_load_d16_hi_u8");
    flat_load_sbyte_d16 = flat(34, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(34, 31).rdna3_name("flat_load_d16_i8");
    flat_load_sbyte_d16_hi = flat(35, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(35, 34)
        .rdna3_name("flat_load_d16_hi_i8");
    flat_load_short_d16 = flat(36, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(36, 32).rdna3_name("flat_load_d16_b16");
    flat_load_short_d16_hi = flat(37, &[D1], &[V2, D1]).with(&[LOADS, TIED]).rdna(37, 35)
        .rdna3_name("flat_load_d16_hi_b16");
    flat_atomic_swap = flat(64, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(48, 51).rdna3_name("flat_atomic_swap_b32");
    flat_atomic_cmpswap = flat(65, &[D1], &[V2, D2]).with(&[ATOMIC]).rdna(49, 52).rdna3_name("flat_atomic_cmpswap_b32");
    flat_atomic_add = flat(66, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(50, 53).rdna3_name("flat_atomic_add_u32");
    flat_atomic_sub = flat(67, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(51, 54).rdna3_name("flat_atomic_sub_u32");
    flat_atomic_smin = flat(68, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(53, 56).rdna3_name("flat_atomic_min_i32");
    flat_atomic_umin = flat(69, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(54, 57).rdna3_name("flat_atomic_min_u32");
    flat_atomic_smax = flat(70, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(55, 58).rdna3_name("flat_atomic_max_i32");
    flat_atomic_umax = flat(71, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(56, 59).rdna3_name("flat_atomic_max_u32");
    flat_atomic_and = flat(72, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(57, 60).rdna3_name("flat_atomic_and_b32");
    flat_atomic_or = flat(73, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(58, 61).rdna3_name("flat_atomic_or_b32");
    flat_atomic_xor = flat(74, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(59, 62).rdna3_name("flat_atomic_xor_b32");
    flat_atomic_inc = flat(75, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(60, 63).rdna3_name("flat_atomic_inc_u32");
    flat_atomic_dec = flat(76, &[D1], &[V2, D1]).with(&[ATOMIC]).rdna(61, 64).rdna3_name("flat_atomic_dec_u32");
    flat_atomic_add_f32 = flat(77, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicAddF32).rdna(NO, 86);
    flat_atomic_pk_add_f16 = flat(78, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicPackedAdd);
    flat_atomic_add_f64 = flat(79, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64);
    flat_atomic_min_f64 = flat(80, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64);
    flat_atomic_max_f64 = flat(81, &[V2], &[V2, V2]).with(&[ATOMIC]).needs(AtomicF64);
    flat_atomic_pk_add_bf16 = flat(82, &[V1], &[V2, V1]).with(&[ATOMIC]).needs(FlatAtomicPackedAdd);
    flat_atomic_swap_x2 = flat(96, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(80, 65).rdna3_name("flat_atomic_swap_b64");
    flat_atomic_cmpswap_x2 = flat(97, &[D2], &[V2, D4]).with(&[ATOMIC]).rdna(81, 66)
        .rdna3_name("flat_atomic_cmpswap_b64");
    flat_atomic_add_x2 = flat(98, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(82, 67).rdna3_name("flat_atomic_add_u64");
    flat_atomic_sub_x2 = flat(99, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(83, 68).rdna3_name("flat_atomic_sub_u64");
    flat_atomic_smin_x2 = flat(100, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(85, 69).rdna3_name("flat_atomic_min_i64");
    flat_atomic_umin_x2 = flat(101, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(86, 70).rdna3_name("flat_atomic_min_u64");
    flat_atomic_smax_x2 = flat(102, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(87, 71).rdna3_name("flat_atomic_max_i64");
    flat_atomic_umax_x2 = flat(103, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(88, 72).rdna3_name("flat_atomic_max_u64");
    flat_atomic_and_x2 = flat(104, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(89, 73).rdna3_name("flat_atomic_and_b64");
    flat_atomic_or_x2 = flat(105, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(90, 74).rdna3_name("flat_atomic_or_b64");
    flat_atomic_xor_x2 = flat(106, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(91, 75).rdna3_name("flat_atomic_xor_b64");
    flat_atomic_inc_x2 = flat(107, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(92, 76).rdna3_name("flat_atomic_inc_u64");
    flat_atomic_dec_x2 = flat(108, &[D2], &[V2, D2]).with(&[ATOMIC]).rdna(93, 77).rdna3_name("flat_atomic_dec_u64");

    // GLOBAL
    global_load_ubyte = global(16, &[D1], &[V2, S2.or_off()]).with(&[LOADS]).rdna(8, 16).rdna3_name("global_load_u8");
    global_load_sbyte = global(17, &[D1], &[V2, S2.or_off()]).with(&[LOADS]).rdna(9, 17).rdna3_name("global_load_i8");
    global_load_ushort = global(18, &[D1], &[V2, S2.or_off()]).with(&[LOADS]).rdna(10, 18)
        .rdna3_name("global_load_u16");
    global_load_sshort = global(19, &[D1], &[V2, S2.or_off()]).with(&[LOADS]).rdna(11, 19)
        .rdna3_name("global_load_i16");
    global_load_dword = global(20, &[D1], &[V2, S2.or_off()]).with(&[LOADS]).rdna(12, 20).rdna3_name("global_load_b32");
    global_load_dwordx2 = global(21, &[D2], &[V2, S2.or_off()]).with(&[LOADS]).rdna(13, 21)
        .rdna3_name("global_load_b64");
    global_load_dwordx3 = global(22, &[D3], &[V2, S2.or_off()]).with(&[LOADS]).rdna(15, 22)
        .rdna3_name("global_load_b96");
    global_load_dwordx4 = global(23, &[D4], &[V2, S2.or_off()]).with(&[LOADS]).rdna(14, 23)
        .rdna3_name("global_load_b128");
    global_store_byte = global(24, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).rdna(24, 24)
        .rdna3_name("global_store_b8");
    global_store_byte_d16_hi = global(25, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).rdna(25, 36)
        .rdna3_name("global_store_d16_hi_b8");
    global_store_short = global(26, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).rdna(26, 25)
        .rdna3_name("global_store_b16");
    global_store_short_d16_hi = global(27, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).rdna(27, 37)
        .rdna3_name("global_store_d16_hi_b16");
    global_store_dword = global(28, &[], &[V2, D1, S2.or_off()]).with(&[STORES]).rdna(28, 26)
        .rdna3_name("global_store_b32");
    global_store_dwordx2 = global(29, &[], &[V2, D2, S2.or_off()]).with(&[STORES]).rdna(29, 27)
        .rdna3_name("global_store_b64");
    global_store_dwordx3 = global(30, &[], &[V2, D3, S2.or_off()]).with(&[STORES]).rdna(31, 28)
        .rdna3_name("global_store_b96");
    global_store_dwordx4 = global(31, &[], &[V2, D4, S2.or_off()]).with(&[STORES]).rdna(30, 29)
        .rdna3_name("global_store_b128");
    global_load_ubyte_d16 = global(32, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(32, 30)
        .rdna3_name("global_load_d16_u8");
    global_load_ubyte_d16_hi = global(33, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(33, 33)
        .rdna3_name("global_load_d16_hi_u8");
    global_load_sbyte_d16 = global(34, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(34, 31)
        .rdna3_name("global_load_d16_i8");
    global_load_sbyte_d16_hi = global(35, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(35, 34)
        .rdna3_name("global_load_d16_hi_i8");
    global_load_short_d16 = global(36, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(36, 32)
        .rdna3_name("global_load_d16_b16");
    global_load_short_d16_hi = global(37, &[D1], &[V2, S2.or_off(), D1]).with(&[LOADS, TIED]).rdna(37, 35)
        .rdna3_name("global_load_d16_hi_b16");
    global_load_lds_ubyte = global(38, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds);
    global_load_lds_sbyte = global(39, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds);
    global_load_lds_ushort = global(40, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds);
    global_load_lds_sshort = global(41, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds);
    global_load_lds_dword = global(42, &[], &[V2, S2.or_off()]).with(&[LOADS, STORES]).reads(&[M0])
        .needs(GlobalLoadLds);
    global_atomic_swap = global(64, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(48, 51)
        .rdna3_name("global_atomic_swap_b32");
    global_atomic_cmpswap = global(65, &[D1], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(49, 52)
        .rdna3_name("global_atomic_cmpswap_b32");
    global_atomic_add = global(66, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(50, 53)
        .rdna3_name("global_atomic_add_u32");
    global_atomic_sub = global(67, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(51, 54)
        .rdna3_name("global_atomic_sub_u32");
    global_atomic_smin = global(68, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(53, 56)
        .rdna3_name("global_atomic_min_i32");
    global_atomic_umin = global(69, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(54, 57)
        .rdna3_name("global_atomic_min_u32");
    global_atomic_smax = global(70, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(55, 58)
        .rdna3_name("global_atomic_max_i32");
    global_atomic_umax = global(71, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(56, 59)
        .rdna3_name("global_atomic_max_u32");
    global_atomic_and = global(72, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(57, 60)
        .rdna3_name("global_atomic_and_b32");
    global_atomic_or = global(73, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(58, 61)
        .rdna3_name("global_atomic_or_b32");
    global_atomic_xor = global(74, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(59, 62)
        .rdna3_name("global_atomic_xor_b32");
    global_atomic_inc = global(75, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(60, 63)
        .rdna3_name("global_atomic_inc_u32");
    global_atomic_dec = global(76, &[D1], &[V2, D1, S2.or_off()]).with(&[ATOMIC]).rdna(61, 64)
        .rdna3_name("global_atomic_dec_u32");
    global_atomic_add_f32 = global(77, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .rdna(NO, 86);
    global_atomic_pk_add_f16 = global(78, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC]).needs(AtomicFloatAdd);
    global_atomic_add_f64 = global(79, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64);
    global_atomic_min_f64 = global(80, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64);
    global_atomic_max_f64 = global(81, &[V2], &[V2, V2, S2.or_off()]).with(&[ATOMIC]).needs(AtomicF64);
    global_atomic_pk_add_bf16 = global(82, &[V1], &[V2, V1, S2.or_off()]).with(&[ATOMIC])
        .needs(GlobalAtomicPackedAddBf16);
    global_atomic_swap_x2 = global(96, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(80, 65)
        .rdna3_name("global_atomic_swap_b64");
    global_atomic_cmpswap_x2 = global(97, &[D2], &[V2, D4, S2.or_off()]).with(&[ATOMIC]).rdna(81, 66)
        .rdna3_name("global_atomic_cmpswap_b64");
    global_atomic_add_x2 = global(98, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(82, 67)
        .rdna3_name("global_atomic_add_u64");
    global_atomic_sub_x2 = global(99, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(83, 68)
        .rdna3_name("global_atomic_sub_u64");
    global_atomic_smin_x2 = global(100, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(85, 69)
        .rdna3_name("global_atomic_min_i64");
    global_atomic_umin_x2 = global(101, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(86, 70)
        .rdna3_name("global_atomic_min_u64");
    global_atomic_smax_x2 = global(102, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(87, 71)
        .rdna3_name("global_atomic_max_i64");
    global_atomic_umax_x2 = global(103, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(88, 72)
        .rdna3_name("global_atomic_max_u64");
    global_atomic_and_x2 = global(104, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(89, 73)
        .rdna3_name("global_atomic_and_b64");
    global_atomic_or_x2 = global(105, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(90, 74)
        .rdna3_name("global_atomic_or_b64");
    global_atomic_xor_x2 = global(106, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(91, 75)
        .rdna3_name("global_atomic_xor_b64");
    global_atomic_inc_x2 = global(107, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(92, 76)
        .rdna3_name("global_atomic_inc_u64");
    global_atomic_dec_x2 = global(108, &[D2], &[V2, D2, S2.or_off()]).with(&[ATOMIC]).rdna(93, 77)
        .rdna3_name("global_atomic_dec_u64");

    // SCRATCH
    scratch_load_ubyte = scratch(16, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(8, 16)
        .rdna3_name("scratch_load_u8");
    scratch_load_sbyte = scratch(17, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(9, 17)
        .rdna3_name("scratch_load_i8");
    scratch_load_ushort = scratch(18, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(10, 18)
        .rdna3_name("scratch_load_u16");
    scratch_load_sshort = scratch(19, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(11, 19)
        .rdna3_name("scratch_load_i16");
    scratch_load_dword = scratch(20, &[D1], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(12, 20)
        .rdna3_name("scratch_load_b32");
    scratch_load_dwordx2 = scratch(21, &[D2], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(13, 21)
        .rdna3_name("scratch_load_b64");
    scratch_load_dwordx3 = scratch(22, &[D3], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(15, 22)
        .rdna3_name("scratch_load_b96");
    scratch_load_dwordx4 = scratch(23, &[D4], &[V1.or_off(), S1.or_off()]).with(&[LOADS]).rdna(14, 23)
        .rdna3_name("scratch_load_b128");
    scratch_store_byte = scratch(24, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES]).rdna(24, 24)
        .rdna3_name("scratch_store_b8");
    scratch_store_byte_d16_hi = scratch(25, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES]).rdna(25, 36)
        .rdna3_name("scratch_store_d16_hi_b8");
    scratch_store_short = scratch(26, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES]).rdna(26, 25)
        .rdna3_name("scratch_store_b16");
    scratch_store_short_d16_hi = scratch(27, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES]).rdna(27, 37)
        .rdna3_name("scratch_store_d16_hi_b16");
    scratch_store_dword = scratch(28, &[], &[V1.or_off(), D1, S1.or_off()]).with(&[STORES]).rdna(28, 26)
        .rdna3_name("scratch_store_b32");
    scratch_store_dwordx2 = scratch(29, &[], &[V1.or_off(), D2, S1.or_off()]).with(&[STORES]).rdna(29, 27)
        .rdna3_name("scratch_store_b64");
    scratch_store_dwordx3 = scratch(30, &[], &[V1.or_off(), D3, S1.or_off()]).with(&[STORES]).rdna(31, 28)
        .rdna3_name("scratch_store_b96");
    scratch_store_dwordx4 = scratch(31, &[], &[V1.or_off(), D4, S1.or_off()]).with(&[STORES]).rdna(30, 29)
        .rdna3_name("scratch_store_b128");
    scratch_load_ubyte_d16 = scratch(32, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(32, 30)
        .rdna3_name("scratch_load_d16_u8");
    scratch_load_ubyte_d16_hi = scratch(33, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(33, 33)
        .rdna3_name("scratch_load_d16_hi_u8");
    scratch_load_sbyte_d16 = scratch(34, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(34, 31)
        .rdna3_name("scratch_load_d16_i8");
    scratch_load_sbyte_d16_hi = scratch(35, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(35, 34)
        .rdna3_name("scratch_load_d16_hi_i8");
    scratch_load_short_d16 = scratch(36, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(36, 32)
        .rdna3_name("scratch_load_d16_b16");
    scratch_load_short_d16_hi = scratch(37, &[D1], &[V1.or_off(), S1.or_off(), D1]).with(&[LOADS, TIED]).rdna(37, 35)
        .rdna3_name("scratch_load_d16_hi_b16");

    // MUBUF
    buffer_load_format_x = mubuf(0, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(0, 0);
    buffer_load_format_xy = mubuf(1, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(1, 1);
    buffer_load_format_xyz = mubuf(2, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(2, 2);
    buffer_load_format_xyzw = mubuf(3, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(3, 3);
    buffer_store_format_x = mubuf(4, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(4, 4);
    buffer_store_format_xy = mubuf(5, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(5, 5);
    buffer_store_format_xyz = mubuf(6, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES]).rdna(6, 6);
    buffer_store_format_xyzw = mubuf(7, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES]).rdna(7, 7);
    buffer_load_format_d16_x = mubuf(8, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(128, 8)
        .rdna3_name("buffer_load_d16_format_x");
    buffer_load_format_d16_xy = mubuf(9, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(129, 9)
        .rdna3_name("buffer_load_d16_format_xy");
    buffer_load_format_d16_xyz = mubuf(10, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(130, 10)
        .rdna3_name("buffer_load_d16_format_xyz");
    buffer_load_format_d16_xyzw = mubuf(11, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(131, 11)
        .rdna3_name("buffer_load_d16_format_xyzw");
    buffer_store_format_d16_x = mubuf(12, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(132, 12)
        .rdna3_name("buffer_store_d16_format_x");
    buffer_store_format_d16_xy = mubuf(13, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(133, 13)
        .rdna3_name("buffer_store_d16_format_xy");
    buffer_store_format_d16_xyz = mubuf(14, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(134, 14)
        .rdna3_name("buffer_store_d16_format_xyz");
    buffer_store_format_d16_xyzw = mubuf(15, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(135, 15)
        .rdna3_name("buffer_store_d16_format_xyzw");
    buffer_load_ubyte = mubuf(16, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(8, 16)
        .rdna3_name("buffer_load_u8");
    buffer_load_sbyte = mubuf(17, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(9, 17)
        .rdna3_name("buffer_load_i8");
    buffer_load_ushort = mubuf(18, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(10, 18)
        .rdna3_name("buffer_load_u16");
    buffer_load_sshort = mubuf(19, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(11, 19)
        .rdna3_name("buffer_load_i16");
    buffer_load_dword = mubuf(20, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(12, 20)
        .rdna3_name("buffer_load_b32");
    buffer_load_dwordx2 = mubuf(21, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(13, 21)
        .rdna3_name("buffer_load_b64");
    buffer_load_dwordx3 = mubuf(22, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(15, 22)
        .rdna3_name("buffer_load_b96");
    buffer_load_dwordx4 = mubuf(23, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(14, 23)
        .rdna3_name("buffer_load_b128");
    buffer_store_byte = mubuf(24, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(24, 24)
        .rdna3_name("buffer_store_b8");
    buffer_store_byte_d16_hi = mubuf(25, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(25, 36)
        .rdna3_name("buffer_store_d16_hi_b8");
    buffer_store_short = mubuf(26, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(26, 25)
        .rdna3_name("buffer_store_b16");
    buffer_store_short_d16_hi = mubuf(27, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(27, 37)
        .rdna3_name("buffer_store_d16_hi_b16");
    buffer_store_dword = mubuf(28, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(28, 26)
        .rdna3_name("buffer_store_b32");
    buffer_store_dwordx2 = mubuf(29, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(29, 27)
        .rdna3_name("buffer_store_b64");
    buffer_store_dwordx3 = mubuf(30, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES]).rdna(31, 28)
        .rdna3_name("buffer_store_b96");
    buffer_store_dwordx4 = mubuf(31, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES]).rdna(30, 29)
        .rdna3_name("buffer_store_b128");
    buffer_load_ubyte_d16 = mubuf(32, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(32, 30)
        .rdna3_name("buffer_load_d16_u8");
    buffer_load_ubyte_d16_hi = mubuf(33, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(33, 33)
        .rdna3_name("buffer_load_d16_hi_u8");
    buffer_load_sbyte_d16 = mubuf(34, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(34, 31)
        .rdna3_name("buffer_load_d16_i8");
    buffer_load_sbyte_d16_hi = mubuf(35, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(35, 34)
        .rdna3_name("buffer_load_d16_hi_i8");
    buffer_load_short_d16 = mubuf(36, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(36, 32)
        .rdna3_name("buffer_load_d16_b16");
    buffer_load_short_d16_hi = mubuf(37, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(37, 35)
        .rdna3_name("buffer_load_d16_hi_b16");
    buffer_load_format_d16_hi_x = mubuf(38, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[LOADS, TIED]).rdna(38, 38)
        .rdna3_name("buffer_load_d16_hi_format_x");
    buffer_store_format_d16_hi_x = mubuf(39, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(39, 39)
        .rdna3_name("buffer_store_d16_hi_format_x");
    buffer_wbl2 = mubuf(40, &[], &[]).with(&[SIDE_EFFECT]).needs(L2Writeback);
    buffer_invl2 = mubuf(41, &[], &[]).with(&[SIDE_EFFECT]).needs(L2Invalidate);
    buffer_inv = mubuf(41, &[], &[]).with(&[SIDE_EFFECT]).needs(ScopedCacheControl);
    buffer_wbinvl1 = mubuf(62, &[], &[]).with(&[SIDE_EFFECT]).needs(L1Invalidate);
    buffer_wbinvl1_vol = mubuf(63, &[], &[]).with(&[SIDE_EFFECT]).needs(L1Invalidate);
    buffer_atomic_swap = mubuf(64, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(48, 51)
        .rdna3_name("buffer_atomic_swap_b32");
    buffer_atomic_cmpswap = mubuf(65, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(49, 52)
        .rdna3_name("buffer_atomic_cmpswap_b32");
    buffer_atomic_add = mubuf(66, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(50, 53)
        .rdna3_name("buffer_atomic_add_u32");
    buffer_atomic_sub = mubuf(67, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(51, 54)
        .rdna3_name("buffer_atomic_sub_u32");
    buffer_atomic_smin = mubuf(68, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(53, 56)
        .rdna3_name("buffer_atomic_min_i32");
    buffer_atomic_umin = mubuf(69, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(54, 57)
        .rdna3_name("buffer_atomic_min_u32");
    buffer_atomic_smax = mubuf(70, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(55, 58)
        .rdna3_name("buffer_atomic_max_i32");
    buffer_atomic_umax = mubuf(71, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(56, 59)
        .rdna3_name("buffer_atomic_max_u32");
    buffer_atomic_and = mubuf(72, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(57, 60)
        .rdna3_name("buffer_atomic_and_b32");
    buffer_atomic_or = mubuf(73, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(58, 61)
        .rdna3_name("buffer_atomic_or_b32");
    buffer_atomic_xor = mubuf(74, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(59, 62)
        .rdna3_name("buffer_atomic_xor_b32");
    buffer_atomic_inc = mubuf(75, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(60, 63)
        .rdna3_name("buffer_atomic_inc_u32");
    buffer_atomic_dec = mubuf(76, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).rdna(61, 64)
        .rdna3_name("buffer_atomic_dec_u32");
    buffer_atomic_add_f32 = mubuf(77, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).needs(AtomicFloatAdd)
        .rdna(NO, 86);
    buffer_atomic_pk_add_f16 = mubuf(78, &[D1], &[V1.or_off(), S4, SMALL, D1]).with(&[ATOMIC]).needs(AtomicFloatAdd);
    buffer_atomic_add_f64 = mubuf(79, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64);
    buffer_atomic_min_f64 = mubuf(80, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64);
    buffer_atomic_max_f64 = mubuf(81, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).needs(AtomicF64);
    buffer_atomic_swap_x2 = mubuf(96, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(80, 65)
        .rdna3_name("buffer_atomic_swap_b64");
    buffer_atomic_cmpswap_x2 = mubuf(97, &[D4], &[V1.or_off(), S4, SMALL, D4]).with(&[ATOMIC]).rdna(81, 66)
        .rdna3_name("buffer_atomic_cmpswap_b64");
    buffer_atomic_add_x2 = mubuf(98, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(82, 67)
        .rdna3_name("buffer_atomic_add_u64");
    buffer_atomic_sub_x2 = mubuf(99, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(83, 68)
        .rdna3_name("buffer_atomic_sub_u64");
    buffer_atomic_smin_x2 = mubuf(100, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(85, 69)
        .rdna3_name("buffer_atomic_min_i64");
    buffer_atomic_umin_x2 = mubuf(101, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(86, 70)
        .rdna3_name("buffer_atomic_min_u64");
    buffer_atomic_smax_x2 = mubuf(102, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(87, 71)
        .rdna3_name("buffer_atomic_max_i64");
    buffer_atomic_umax_x2 = mubuf(103, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(88, 72)
        .rdna3_name("buffer_atomic_max_u64");
    buffer_atomic_and_x2 = mubuf(104, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(89, 73)
        .rdna3_name("buffer_atomic_and_b64");
    buffer_atomic_or_x2 = mubuf(105, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(90, 74)
        .rdna3_name("buffer_atomic_or_b64");
    buffer_atomic_xor_x2 = mubuf(106, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(91, 75)
        .rdna3_name("buffer_atomic_xor_b64");
    buffer_atomic_inc_x2 = mubuf(107, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(92, 76)
        .rdna3_name("buffer_atomic_inc_u64");
    buffer_atomic_dec_x2 = mubuf(108, &[D2], &[V1.or_off(), S4, SMALL, D2]).with(&[ATOMIC]).rdna(93, 77)
        .rdna3_name("buffer_atomic_dec_u64");

    // MTBUF
    tbuffer_load_format_x = mtbuf(0, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(0, 0);
    tbuffer_load_format_xy = mtbuf(1, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(1, 1);
    tbuffer_load_format_xyz = mtbuf(2, &[D3], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(2, 2);
    tbuffer_load_format_xyzw = mtbuf(3, &[D4], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(3, 3);
    tbuffer_store_format_x = mtbuf(4, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(4, 4);
    tbuffer_store_format_xy = mtbuf(5, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(5, 5);
    tbuffer_store_format_xyz = mtbuf(6, &[], &[V1.or_off(), S4, SMALL, D3]).with(&[STORES]).rdna(6, 6);
    tbuffer_store_format_xyzw = mtbuf(7, &[], &[V1.or_off(), S4, SMALL, D4]).with(&[STORES]).rdna(7, 7);
    tbuffer_load_format_d16_x = mtbuf(8, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(8, 8)
        .rdna3_name("tbuffer_load_d16_format_x");
    tbuffer_load_format_d16_xy = mtbuf(9, &[D1], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(9, 9)
        .rdna3_name("tbuffer_load_d16_format_xy");
    tbuffer_load_format_d16_xyz = mtbuf(10, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(10, 10)
        .rdna3_name("tbuffer_load_d16_format_xyz");
    tbuffer_load_format_d16_xyzw = mtbuf(11, &[D2], &[V1.or_off(), S4, SMALL]).with(&[LOADS]).rdna(11, 11)
        .rdna3_name("tbuffer_load_d16_format_xyzw");
    tbuffer_store_format_d16_x = mtbuf(12, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(12, 12)
        .rdna3_name("tbuffer_store_d16_format_x");
    tbuffer_store_format_d16_xy = mtbuf(13, &[], &[V1.or_off(), S4, SMALL, D1]).with(&[STORES]).rdna(13, 13)
        .rdna3_name("tbuffer_store_d16_format_xy");
    tbuffer_store_format_d16_xyz = mtbuf(14, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(14, 14)
        .rdna3_name("tbuffer_store_d16_format_xyz");
    tbuffer_store_format_d16_xyzw = mtbuf(15, &[], &[V1.or_off(), S4, SMALL, D2]).with(&[STORES]).rdna(15, 15)
        .rdna3_name("tbuffer_store_d16_format_xyzw");

    // MIMG
    image_load = mimg(0, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(0, 0);
    image_load_mip = mimg(1, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(1, 1);
    image_load_pck = mimg(2, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(2, 2);
    image_load_pck_sgn = mimg(3, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(3, 3);
    image_load_mip_pck = mimg(4, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(4, 4);
    image_load_mip_pck_sgn = mimg(5, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(5, 5);
    image_store = mimg(8, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).rdna(8, 6);
    image_store_mip = mimg(9, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).rdna(9, 7);
    image_store_pck = mimg(10, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).rdna(10, 8);
    image_store_mip_pck = mimg(11, &[], &[V1, S8, NONE, V1]).with(&[STORES]).needs(Images).rdna(11, 9);
    image_get_resinfo = mimg(14, &[V1], &[V1, S8, NONE]).with(&[LOADS]).needs(Images).rdna(14, 23);
    image_atomic_swap = mimg(16, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(15, 10);
    image_atomic_cmpswap = mimg(17, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(16, 11);
    image_atomic_add = mimg(18, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(17, 12);
    image_atomic_sub = mimg(19, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(18, 13);
    image_atomic_smin = mimg(20, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(20, 14);
    image_atomic_umin = mimg(21, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(21, 15);
    image_atomic_smax = mimg(22, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(22, 16);
    image_atomic_umax = mimg(23, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(23, 17);
    image_atomic_and = mimg(24, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(24, 18);
    image_atomic_or = mimg(25, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(25, 19);
    image_atomic_xor = mimg(26, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(26, 20);
    image_atomic_inc = mimg(27, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(27, 21);
    image_atomic_dec = mimg(28, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).needs(Images).rdna(28, 22);
    image_sample = mimg(32, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Images).rdna(32, 27);
    image_sample_cl = mimg(33, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(33, 64);
    image_sample_d = mimg(34, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(34, 28);
    image_sample_d_cl = mimg(35, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(35, 65);
    image_sample_l = mimg(36, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(36, 29);
    image_sample_b = mimg(37, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(37, 30);
    image_sample_b_cl = mimg(38, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(38, 66);
    image_sample_lz = mimg(39, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(39, 31);
    image_sample_c = mimg(40, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(40, 32);
    image_sample_c_cl = mimg(41, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(41, 67);
    image_sample_c_d = mimg(42, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(42, 33);
    image_sample_c_d_cl = mimg(43, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(43, 68);
    image_sample_c_l = mimg(44, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(44, 34);
    image_sample_c_b = mimg(45, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(45, 35);
    image_sample_c_b_cl = mimg(46, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(46, 69);
    image_sample_c_lz = mimg(47, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(47, 36);
    image_sample_o = mimg(48, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(48, 37);
    image_sample_cl_o = mimg(49, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(49, 70);
    image_sample_d_o = mimg(50, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(50, 38);
    image_sample_d_cl_o = mimg(51, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(51, 71);
    image_sample_l_o = mimg(52, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(52, 39);
    image_sample_b_o = mimg(53, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(53, 40);
    image_sample_b_cl_o = mimg(54, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(54, 72);
    image_sample_lz_o = mimg(55, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(55, 41);
    image_sample_c_o = mimg(56, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(56, 42);
    image_sample_c_cl_o = mimg(57, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(57, 73);
    image_sample_c_d_o = mimg(58, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(58, 43);
    image_sample_c_d_cl_o = mimg(59, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(59, 74);
    image_sample_c_l_o = mimg(60, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(60, 44);
    image_sample_c_b_o = mimg(61, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(61, 45);
    image_sample_c_b_cl_o = mimg(62, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(62, 75);
    image_sample_c_lz_o = mimg(63, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(63, 46);
    image_gather4 = mimg(64, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(64, 47);
    image_gather4_cl = mimg(65, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(65, 96);
    image_gather4h = mimg(66, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(97, 144);
    image_gather4_l = mimg(68, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(68, 48);
    image_gather4_b = mimg(69, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(69, 49);
    image_gather4_b_cl = mimg(70, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(70, 97);
    image_gather4_lz = mimg(71, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(71, 50);
    image_gather4_c = mimg(72, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(72, 51);
    image_gather4_c_cl = mimg(73, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(73, 98);
    image_gather4_c_l = mimg(76, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(76, 99);
    image_gather4_c_b = mimg(77, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(77, 100);
    image_gather4_c_b_cl = mimg(78, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .rdna(78, 101);
    image_gather4_c_lz = mimg(79, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(79, 52);
    image_gather4_o = mimg(80, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(80, 53);
    image_gather4_cl_o = mimg(81, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(81, NO);
    image_gather4_l_o = mimg(84, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(84, NO);
    image_gather4_b_o = mimg(85, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(85, NO);
    image_gather4_b_cl_o = mimg(86, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(86, NO);
    image_gather4_lz_o = mimg(87, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(87, 54);
    image_gather4_c_o = mimg(88, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(88, NO);
    image_gather4_c_cl_o = mimg(89, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(89, NO);
    image_gather4_c_l_o = mimg(92, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(92, NO);
    image_gather4_c_b_o = mimg(93, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(93, NO);
    image_gather4_c_b_cl_o = mimg(94, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics)
        .rdna(94, NO);
    image_gather4_c_lz_o = mimg(95, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES, GATHERS]).needs(Graphics).rdna(95, 55);
    image_get_lod = mimg(96, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(96, 56);
    image_sample_cd = mimg(104, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(104, NO);
    image_sample_cd_cl = mimg(105, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(105, NO);
    image_sample_c_cd = mimg(106, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(106, NO);
    image_sample_c_cd_cl = mimg(107, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(107, NO);
    image_sample_cd_o = mimg(108, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(108, NO);
    image_sample_cd_cl_o = mimg(109, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(109, NO);
    image_sample_c_cd_o = mimg(110, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(110, NO);
    image_sample_c_cd_cl_o = mimg(111, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).needs(Graphics).rdna(111, NO);

    // Exports and interpolation
    exp = export(0, &[], &[V1.or_off(), V1.or_off(), V1.or_off(), V1.or_off()]).with(&[SIDE_EFFECT]).needs(Graphics)
        .rdna(0, 0);
    v_interp_p1_f32 = vintrp(0, &[V1], &[V1]).reads(&[M0, MODE]).needs(Graphics).rdna(0, NO);
    v_interp_p2_f32 = vintrp(1, &[V1], &[V1, V1]).with(&[TIED]).reads(&[M0, MODE]).needs(Graphics).rdna(1, NO);
    v_interp_mov_f32 = vintrp(2, &[V1], &[]).reads(&[M0]).needs(Graphics).rdna(2, NO);
    v_interp_p1ll_f16 = vintrp_half(628, &[V1], &[V1]).reads(&[M0, MODE]).needs(Graphics).rdna(834, NO);
    v_interp_p1lv_f16 = vintrp_half(629, &[V1], &[V1, V1]).reads(&[M0, MODE]).needs(Graphics).rdna(835, NO);
    v_interp_p2_f16 = vintrp_half(631, &[V1], &[V1, V1]).reads(&[M0, MODE]).needs(Graphics).rdna(858, NO);

    // Only on RDNA
    s_and_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(60, 32);
    s_or_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(61, 34);
    s_xor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(62, 36);
    s_andn2_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(63, 48)
        .rdna3_name("s_and_not1_saveexec_b32");
    s_orn2_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(64, 50)
        .rdna3_name("s_or_not1_saveexec_b32");
    s_nand_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(65, 38);
    s_nor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(66, 40);
    s_xnor_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(67, 42);
    s_andn1_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(68, 44)
        .rdna3_name("s_and_not0_saveexec_b32");
    s_orn1_saveexec_b32 = sop1(NO, &[S1], &[SRC32]).reads(&[EXEC]).writes(&[SCC, EXEC]).rdna(69, 46)
        .rdna3_name("s_or_not0_saveexec_b32");
    s_sendmsg_rtn_b32 = sop1(NO, &[S1], &[IMM16]).with(&[SIDE_EFFECT]).rdna(NO, 76);
    s_sendmsg_rtn_b64 = sop1(NO, &[S2], &[IMM16]).with(&[SIDE_EFFECT]).rdna(NO, 77);
    /// Assembly names `null` before the count.
    s_waitcnt_vscnt = sopk(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(23, 24);
    s_waitcnt_depctr = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(35, 8);
    s_clause = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(33, 5);
    s_delay_alu = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).rdna(NO, 7);
    s_round_mode = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE]).rdna(36, 17);
    s_denorm_mode = sopp(NO, &[], &[IMM16]).with(&[SIDE_EFFECT]).reads(&[MODE]).writes(&[MODE]).rdna(37, 18);
    s_gl1_inv = smem(NO, &[], &[]).with(&[SIDE_EFFECT]).rdna(31, 32);
    buffer_gl0_inv = mubuf(NO, &[], &[]).with(&[SIDE_EFFECT]).rdna(113, 43);
    buffer_gl1_inv = mubuf(NO, &[], &[]).with(&[SIDE_EFFECT]).rdna(114, 44);
    v_fmac_f16 = vop2(NO, &[V1], &[F16, F16, V1]).with(&[HALVES, TIED, CLAMP, OMOD, DPP]).reads(&[MODE])
        .commutes(v_fmac_f16).rdna(54, 54);
    v_fma_legacy_f32 = vop3(NO, &[V1], &[F32, F32, F32]).with(&[CLAMP, OMOD]).reads(&[MODE]).commutes(v_fma_legacy_f32)
        .rdna(320, 521).rdna3_name("v_fma_dx9_zero_f32");
    v_xor3_b32 = vop3(NO, &[V1], &[B32, B32, B32]).commutes(v_xor3_b32).rdna(376, 576);
    /// Bit 0 of `op_sel` reads inactive lanes too, and bit 1 reads zero from them.
    v_permlane16_b32 = vop3(NO, &[V1], &[V1, SRC32, SRC32, V1]).with(&[TIED, OP_SEL]).rdna(887, 603);
    v_permlanex16_b32 = vop3(NO, &[V1], &[V1, SRC32, SRC32, V1]).with(&[TIED, OP_SEL]).rdna(888, 604);
    v_permlane64_b32 = vop1(NO, &[V1], &[V1]).with(&[SHORT_ONLY]).rdna(NO, 103);
    v_dot2_f32_bf16 = vop3p(NO, &[V1], &[V1, V1, F32]).with(&[CLAMP, OP_SEL, DOT]).reads(&[MODE]).rdna(NO, 26);
    v_dot4_i32_iu8 = vop3p(NO, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT, SIGNS]).rdna(NO, 22);
    v_dot8_i32_iu4 = vop3p(NO, &[V1], &[B32, B32, B32]).with(&[CLAMP, DOT, SIGNS]).rdna(NO, 24);
    v_wmma_f32_16x16x16_f16 = wmma(&[TILE], &[V8, V8, TILE.or_constant(F32)]).rdna(NO, 64);
    v_wmma_f32_16x16x16_bf16 = wmma(&[TILE], &[V8, V8, TILE.or_constant(F32)]).rdna(NO, 65);
    v_wmma_f16_16x16x16_f16 = wmma(&[TILE], &[V8, V8, TILE]).with(&[OP_SEL]).rdna(NO, 66);
    v_wmma_bf16_16x16x16_bf16 = wmma(&[TILE], &[V8, V8, TILE]).with(&[OP_SEL]).rdna(NO, 67);
    v_wmma_i32_16x16x16_iu8 = wmma(&[TILE], &[V4, V4, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS]).rdna(NO, 68);
    v_wmma_i32_16x16x16_iu4 = wmma(&[TILE], &[V2, V2, TILE.or_constant(B32)]).with(&[CLAMP, SIGNS]).rdna(NO, 69);
    /// It writes every lane of a quad that has an active one.
    lds_param_load = ldsdir(NO, &[V1], &[]).reads(&[M0]).rdna(NO, 0);
    v_interp_p10_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).reads(&[MODE]).rdna(NO, 0);
    v_interp_p2_inreg_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).reads(&[MODE]).rdna(NO, 1)
        .rdna3_name("v_interp_p2_f32");
    v_interp_p10_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).rdna(NO, 2);
    v_interp_p2_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).rdna(NO, 3);
    v_interp_p10_rtz_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).rdna(NO, 4);
    v_interp_p2_rtz_f16_f32 = vinterp(NO, &[V1], &[V1, V1, V1]).with(&[OP_SEL]).reads(&[MODE]).rdna(NO, 5);
    image_sample_d_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(162, 57);
    image_sample_d_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(163, 95);
    image_sample_c_d_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(170, 58);
    image_sample_c_d_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(171, 84);
    image_sample_d_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(178, 59);
    image_sample_d_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(179, 85);
    image_sample_c_d_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(186, 60);
    image_sample_c_d_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(187, 86);
    image_sample_cd_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(232, NO);
    image_sample_cd_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(233, NO);
    image_sample_c_cd_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(234, NO);
    image_sample_c_cd_cl_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(235, NO);
    image_sample_cd_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(236, NO);
    image_sample_cd_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(237, NO);
    image_sample_c_cd_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(238, NO);
    image_sample_c_cd_cl_o_g16 = mimg(NO, &[V1], &[V1, S8, S4]).with(&[LOADS, SAMPLES]).rdna(239, NO);
    image_atomic_fmin = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).rdna(30, NO);
    image_atomic_fmax = mimg(NO, &[V1], &[V1, S8, NONE, V1]).with(&[ATOMIC]).rdna(31, NO);
}
