//! The opcodes of RDNA 4 for vector memory, LDS and images.

use super::rdna3;
use crate::isa::encoding::{BufferEntry, FlatEntry, Segment};
use crate::isa::ops::image::*;
use crate::isa::ops::memory::*;
use crate::isa::ops::named::Named;

/// Flat, global, scratch and buffer instructions number these alike.
fn access(opcode: u32) -> Option<&'static Named<AccessKind>> {
    Some(match opcode {
        80 => &atomic_cond_sub_u32,
        89 => &atomic_pk_add_f16,
        90 => &atomic_pk_add_bf16,
        _ => rdna3::memory::access(opcode)?,
    })
}

pub fn flat_operation(opcode: u32, segment: Segment) -> Option<FlatEntry> {
    Some(match (opcode, segment) {
        (43, Segment::Global) => FlatEntry::Cache(&global_inv),
        (44, Segment::Global) => FlatEntry::Cache(&global_wb),
        (79, Segment::Global) => FlatEntry::Cache(&global_wbinv),
        (87, Segment::Global) => FlatEntry::Access(&load_tr_b128),
        (88, Segment::Global) => FlatEntry::Access(&load_tr_b64),
        _ => FlatEntry::Access(access(opcode)?),
    })
}

/// Only a typed access uses `format`.
pub fn buffer_operation(opcode: u32, format: u32) -> Option<BufferEntry> {
    Some(match opcode {
        0..=15 => BufferEntry::Formatted(FormattedKind::nth(opcode)),
        128..=143 => BufferEntry::Typed(FormattedKind::nth(opcode - 128), format),
        _ => BufferEntry::Access(access(opcode)?),
    })
}

pub fn lds_operation(opcode: u32) -> Option<&'static Named<LdsKind>> {
    Some(match opcode {
        152 => &ds_cond_sub_u32,
        153 => &ds_sub_clamp_u32,
        154 => &ds_pk_add_f16,
        155 => &ds_pk_add_bf16,
        168 => &ds_cond_sub_rtn_u32,
        169 => &ds_sub_clamp_rtn_u32,
        170 => &ds_pk_add_rtn_f16,
        171 => &ds_pk_add_rtn_bf16,
        205 => &ds_bpermute_fi_b32,
        17 | 24..=29 | 49 | 52 | 63 | 81 | 113 => return None,
        _ => rdna3::memory::lds_operation(opcode)?,
    })
}

pub fn image_operation(opcode: u32, has_sampler: bool) -> Option<&'static Named<ImageKind>> {
    Some(match (opcode, has_sampler) {
        (..=26, false) | (27.., true) => rdna3::memory::image_operation(opcode)?,
        (131, false) => &image_atomic_add_flt,
        (132, false) => &image_atomic_fmin,
        (133, false) => &image_atomic_fmax,
        (134, false) => &image_atomic_pk_add_f16,
        (135, false) => &image_atomic_pk_add_bf16,
        _ => return None,
    })
}
