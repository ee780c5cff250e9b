//! Where the opcodes of gfx6 and gfx7 differ from those of RDNA 1.

use super::rdna2;
use crate::isa::encoding::ScalarOpcode::{self, Sop1, Sop2, Sopc, Sopk, Sopp};
use crate::isa::encoding::VectorEntry::{self, Alu, Special};
use crate::isa::encoding::VectorOpcode::{self, Vop1, Vop2, Vop3, Vop3p, Vopc};
use crate::isa::encoding::{BufferEntry, ScalarEntry};
use crate::isa::ops::control::*;
use crate::isa::ops::early::*;
use crate::isa::ops::floating::*;
use crate::isa::ops::integer::*;
use crate::isa::ops::memory::*;
use crate::isa::ops::named::Named;
use crate::isa::ops::special::*;
use crate::processor::{Features, Processor};

fn is_gfx6(processor: &Processor) -> bool {
    !processor.has(Features::GFX7_INSTRUCTIONS)
}

pub fn scalar(opcode: ScalarOpcode, processor: &Processor) -> Option<ScalarEntry> {
    match opcode {
        Sop1(55..) | Sop2(46..) | Sopc(18..) | Sopk(1 | 22..) | Sopp(3 | 27..) => None,
        _ => rdna2::scalar::operation(opcode, processor),
    }
}

pub fn scalar_memory(opcode: u32, processor: &Processor) -> Option<&'static Named<ScalarMemoryKind>> {
    Some(match opcode {
        0..=12 => rdna2::scalar::memory_operation(opcode)?,
        29 if !is_gfx6(processor) => &s_dcache_inv_vol,
        30 => &s_memtime,
        31 => &s_dcache_inv,
        _ => return None,
    })
}

pub fn vector(opcode: VectorOpcode, processor: &Processor) -> Option<VectorEntry> {
    let is_gfx6 = is_gfx6(processor);
    Some(match opcode {
        Vop1(23..=26 | 69 | 70) | Vop3(370 | 373..=375) if is_gfx6 => return None,
        Vop1(32) if is_gfx6 => Alu(&v_fract_f32_faulty),
        Vop1(60) if is_gfx6 => Alu(&v_frexp_exp_i32_f64_faulty),
        Vop1(61) if is_gfx6 => Alu(&v_frexp_mant_f64_faulty),
        Vop1(62) if is_gfx6 => Alu(&v_fract_f64_faulty),
        Vop1(63) if is_gfx6 => Alu(&v_frexp_exp_i32_f32_faulty),
        Vop1(64) if is_gfx6 => Alu(&v_frexp_mant_f32_faulty),
        Vop3(366) if is_gfx6 => Alu(&v_div_scale_f64_faulty),
        // The comparisons that signal on any NaN give the same results as the others.
        Vopc(code @ 64..=127) => rdna2::vector::operation(Vopc(code - 64), processor)?,
        // The second half of each row of 16 is for halves, but for the tests of a float's class.
        Vopc(code @ 128..) if code % 16 >= 8 && !matches!(code, 136 | 152 | 168 | 184) => return None,
        Vop1(38) => Alu(&v_log_clamp_f32),
        Vop1(40) => Alu(&v_rcp_clamp_f32),
        Vop1(41) => Alu(&v_rcp_legacy_f32),
        Vop1(44) => Alu(&v_rsq_clamp_f32),
        Vop1(45) => Alu(&v_rsq_legacy_f32),
        Vop1(48) => Alu(&v_rcp_clamp_f64),
        Vop1(50) => Alu(&v_rsq_clamp_f64),
        Vop1(53) => Alu(&v_sin_f32_limited),
        Vop1(54) => Alu(&v_cos_f32_limited),
        Vop1(69) => Alu(&v_log_legacy_f32),
        Vop1(70) => Alu(&v_exp_legacy_f32),
        Vop2(0) => Alu(&v_cndmask_b32),
        Vop2(1) => Special(&v_readlane_b32),
        Vop2(2) => Special(&v_writelane_b32),
        Vop2(13) => Alu(&v_min_legacy_f32),
        Vop2(14) => Alu(&v_max_legacy_f32),
        Vop2(21) => Alu(&v_lshr_b32),
        Vop2(23) => Alu(&v_ashr_i32),
        Vop2(25) => Alu(&v_lshl_b32),
        Vop2(30) => Alu(&v_bfm_b32),
        Vop2(34) => Alu(&v_bcnt_u32_b32),
        Vop2(35) => Alu(&v_mbcnt_lo_u32_b32),
        Vop2(36) => Alu(&v_mbcnt_hi_u32_b32),
        Vop2(37) => Alu(&v_add_co_u32),
        Vop2(38) => Alu(&v_sub_co_u32),
        Vop2(39) => Alu(&v_subrev_co_u32),
        Vop2(43) => Alu(&v_ldexp_f32),
        Vop2(44) => Alu(&v_cvt_pkaccum_u8_f32),
        Vop2(45) => Alu(&v_cvt_pknorm_i16_f32),
        Vop2(46) => Alu(&v_cvt_pknorm_u16_f32),
        Vop2(48) => Alu(&v_cvt_pk_u16_u32),
        Vop2(49) => Alu(&v_cvt_pk_i16_i32),
        Vop3(353) => Alu(&v_lshl_b64),
        Vop3(354) => Alu(&v_lshr_b64),
        Vop3(355) => Alu(&v_ashr_i64),
        Vop1(27 | 71..) | Vop2(50..) | Vop3(376..) | Vop3p(_) => return None,
        _ => rdna2::vector::operation(opcode, processor)?,
    })
}

pub fn access(opcode: u32, processor: &Processor) -> Option<&'static Named<AccessKind>> {
    match opcode {
        15 | 31 if is_gfx6(processor) => None,
        25 | 27 | 32..=37 => None,
        _ => rdna2::memory::access(opcode, processor),
    }
}

pub fn buffer(opcode: u32, processor: &Processor) -> Option<BufferEntry> {
    Some(match opcode {
        0..=7 => BufferEntry::Formatted(FormattedKind::nth(opcode)),
        112 if !is_gfx6(processor) => BufferEntry::Cache(&buffer_wbinvl1_vol),
        112 => BufferEntry::Cache(&buffer_wbinvl1_sc),
        113 => BufferEntry::Cache(&buffer_wbinvl1),
        _ => BufferEntry::Access(access(opcode, processor)?),
    })
}

pub fn has_lds_operation(opcode: u32, processor: &Processor) -> bool {
    match opcode {
        20 | 24 | 52 | 222.. => !is_gfx6(processor),
        21 | 85 | 160..=179 => false,
        _ => true,
    }
}
