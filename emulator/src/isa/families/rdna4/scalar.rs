//! The scalar opcodes of RDNA 4.

use super::rdna3;
use crate::isa::encoding::ScalarEntry::{self, Alu, Control, Float};
use crate::isa::encoding::ScalarOpcode::{self, Sop1, Sop2, Sopk, Sopp};
use crate::isa::ops::control::*;
use crate::isa::ops::floating::*;
use crate::isa::ops::named::Named;
use crate::isa::ops::scalar::*;
use crate::processor::Processor;

pub fn operation(opcode: ScalarOpcode, processor: &Processor) -> Option<ScalarEntry> {
    Some(match opcode {
        Sop1(78) => Control(&s_barrier_signal),
        Sop1(79) => Control(&s_barrier_signal_isfirst),
        Sop1(80) => Control(&s_get_barrier_state),
        Sop1(88) => Control(&s_sleep_var),
        Sop2(79) => Float(&v_minimum_f32),
        Sop2(80) => Float(&v_maximum_f32),
        Sop2(81) => Float(&v_minimum_f16),
        Sop2(82) => Float(&v_maximum_f16),
        Sop2(83) => Alu(&s_add_nc_u64),
        Sop2(84) => Alu(&s_sub_nc_u64),
        Sop2(85) => Alu(&s_mul_u64),
        Sopp(20) => Control(&s_barrier_wait),
        Sopp(64) => Control(&s_wait_loadcnt),
        Sopp(65) => Control(&s_wait_storecnt),
        Sopp(66) => Control(&s_wait_samplecnt),
        Sopp(67) => Control(&s_wait_bvhcnt),
        Sopp(68) => Control(&s_wait_expcnt),
        Sopp(70) => Control(&s_wait_dscnt),
        Sopp(71) => Control(&s_wait_kmcnt),
        Sopp(72) => Control(&s_wait_loadcnt_dscnt),
        Sopp(73) => Control(&s_wait_storecnt_dscnt),
        Sopk(3..=14 | 24..=27) | Sopp(4 | 61) => return None,
        _ => rdna3::scalar::operation(opcode, processor)?,
    })
}

pub fn memory_operation(opcode: u32) -> Option<&'static Named<ScalarMemoryKind>> {
    Some(match opcode {
        0 => &s_load_dword,
        1 => &s_load_dwordx2,
        2 => &s_load_dwordx4,
        3 => &s_load_dwordx8,
        4 => &s_load_dwordx16,
        5 => &s_load_b96,
        8 => &s_load_i8,
        9 => &s_load_u8,
        10 => &s_load_i16,
        11 => &s_load_u16,
        16 => &s_buffer_load_dword,
        17 => &s_buffer_load_dwordx2,
        18 => &s_buffer_load_dwordx4,
        19 => &s_buffer_load_dwordx8,
        20 => &s_buffer_load_dwordx16,
        21 => &s_buffer_load_b96,
        24 => &s_buffer_load_i8,
        25 => &s_buffer_load_u8,
        26 => &s_buffer_load_i16,
        27 => &s_buffer_load_u16,
        33 => &s_dcache_inv,
        36 => &s_prefetch_inst,
        37 => &s_prefetch_inst_pc_rel,
        38 => &s_prefetch_data,
        39 => &s_buffer_prefetch_data,
        40 => &s_prefetch_data_pc_rel,
        _ => return None,
    })
}
