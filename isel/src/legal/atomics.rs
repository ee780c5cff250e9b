//! Which instruction does each atomic operation in each kind of memory.

use super::{AtomicOp, Space, Ty};
use gcnc_frontend::ir::RmwOp::*;
use gcnc_machine::{Format, Opcode, Opcode::*};

/// For global, flat and buffer memory, and for LDS with a result and without.
type Row = [Option<Opcode>; 5];

#[rustfmt::skip]
fn row(op: AtomicOp, wide: bool) -> Row {
    let all = |narrow: [Opcode; 5], both: [Opcode; 5]| if wide { both } else { narrow }.map(Some);
    match op {
        AtomicOp::CmpXchg => all(
            [global_atomic_cmpswap, flat_atomic_cmpswap, buffer_atomic_cmpswap, ds_cmpst_rtn_b32, ds_cmpst_b32],
            [global_atomic_cmpswap_x2, flat_atomic_cmpswap_x2, buffer_atomic_cmpswap_x2, ds_cmpst_rtn_b64, ds_cmpst_b64],
        ),
        AtomicOp::Rmw(Xchg) => all(
            [global_atomic_swap, flat_atomic_swap, buffer_atomic_swap, ds_wrxchg_rtn_b32, ds_wrxchg_rtn_b32],
            [global_atomic_swap_x2, flat_atomic_swap_x2, buffer_atomic_swap_x2, ds_wrxchg_rtn_b64, ds_wrxchg_rtn_b64],
        ),
        AtomicOp::Rmw(Add) => all(
            [global_atomic_add, flat_atomic_add, buffer_atomic_add, ds_add_rtn_u32, ds_add_u32],
            [global_atomic_add_x2, flat_atomic_add_x2, buffer_atomic_add_x2, ds_add_rtn_u64, ds_add_u64],
        ),
        AtomicOp::Rmw(Sub) => all(
            [global_atomic_sub, flat_atomic_sub, buffer_atomic_sub, ds_sub_rtn_u32, ds_sub_u32],
            [global_atomic_sub_x2, flat_atomic_sub_x2, buffer_atomic_sub_x2, ds_sub_rtn_u64, ds_sub_u64],
        ),
        AtomicOp::Rmw(And) => all(
            [global_atomic_and, flat_atomic_and, buffer_atomic_and, ds_and_rtn_b32, ds_and_b32],
            [global_atomic_and_x2, flat_atomic_and_x2, buffer_atomic_and_x2, ds_and_rtn_b64, ds_and_b64],
        ),
        AtomicOp::Rmw(Or) => all(
            [global_atomic_or, flat_atomic_or, buffer_atomic_or, ds_or_rtn_b32, ds_or_b32],
            [global_atomic_or_x2, flat_atomic_or_x2, buffer_atomic_or_x2, ds_or_rtn_b64, ds_or_b64],
        ),
        AtomicOp::Rmw(Xor) => all(
            [global_atomic_xor, flat_atomic_xor, buffer_atomic_xor, ds_xor_rtn_b32, ds_xor_b32],
            [global_atomic_xor_x2, flat_atomic_xor_x2, buffer_atomic_xor_x2, ds_xor_rtn_b64, ds_xor_b64],
        ),
        AtomicOp::Rmw(Max) => all(
            [global_atomic_smax, flat_atomic_smax, buffer_atomic_smax, ds_max_rtn_i32, ds_max_i32],
            [global_atomic_smax_x2, flat_atomic_smax_x2, buffer_atomic_smax_x2, ds_max_rtn_i64, ds_max_i64],
        ),
        AtomicOp::Rmw(Min) => all(
            [global_atomic_smin, flat_atomic_smin, buffer_atomic_smin, ds_min_rtn_i32, ds_min_i32],
            [global_atomic_smin_x2, flat_atomic_smin_x2, buffer_atomic_smin_x2, ds_min_rtn_i64, ds_min_i64],
        ),
        AtomicOp::Rmw(UMax) => all(
            [global_atomic_umax, flat_atomic_umax, buffer_atomic_umax, ds_max_rtn_u32, ds_max_u32],
            [global_atomic_umax_x2, flat_atomic_umax_x2, buffer_atomic_umax_x2, ds_max_rtn_u64, ds_max_u64],
        ),
        AtomicOp::Rmw(UMin) => all(
            [global_atomic_umin, flat_atomic_umin, buffer_atomic_umin, ds_min_rtn_u32, ds_min_u32],
            [global_atomic_umin_x2, flat_atomic_umin_x2, buffer_atomic_umin_x2, ds_min_rtn_u64, ds_min_u64],
        ),
        AtomicOp::Rmw(UIncWrap) => all(
            [global_atomic_inc, flat_atomic_inc, buffer_atomic_inc, ds_inc_rtn_u32, ds_inc_u32],
            [global_atomic_inc_x2, flat_atomic_inc_x2, buffer_atomic_inc_x2, ds_inc_rtn_u64, ds_inc_u64],
        ),
        AtomicOp::Rmw(UDecWrap) => all(
            [global_atomic_dec, flat_atomic_dec, buffer_atomic_dec, ds_dec_rtn_u32, ds_dec_u32],
            [global_atomic_dec_x2, flat_atomic_dec_x2, buffer_atomic_dec_x2, ds_dec_rtn_u64, ds_dec_u64],
        ),
        AtomicOp::Rmw(FAdd) => all(
            [global_atomic_add_f32, flat_atomic_add_f32, buffer_atomic_add_f32, ds_add_rtn_f32, ds_add_f32],
            [global_atomic_add_f64, flat_atomic_add_f64, buffer_atomic_add_f64, ds_add_rtn_f64, ds_add_f64],
        ),
        AtomicOp::Rmw(FMax) if wide => [global_atomic_max_f64, flat_atomic_max_f64, buffer_atomic_max_f64, ds_max_rtn_f64, ds_max_f64].map(Some),
        AtomicOp::Rmw(FMin) if wide => [global_atomic_min_f64, flat_atomic_min_f64, buffer_atomic_min_f64, ds_min_rtn_f64, ds_min_f64].map(Some),
        AtomicOp::Rmw(FMax) => [global_atomic_fmax, flat_atomic_fmax, buffer_atomic_fmax, ds_max_rtn_f32, ds_max_f32].map(Some),
        AtomicOp::Rmw(FMin) => [global_atomic_fmin, flat_atomic_fmin, buffer_atomic_fmin, ds_min_rtn_f32, ds_min_f32].map(Some),
        AtomicOp::Rmw(USubCond) if !wide => {
            [global_atomic_cond_sub_u32, flat_atomic_cond_sub_u32, buffer_atomic_cond_sub_u32, ds_cond_sub_rtn_u32, ds_cond_sub_u32].map(Some)
        }
        AtomicOp::Rmw(USubSat) if !wide => {
            [global_atomic_csub, flat_atomic_sub_clamp_u32, buffer_atomic_csub, ds_sub_clamp_rtn_u32, ds_sub_clamp_u32].map(Some)
        }
        AtomicOp::PackedHalfAdd => {
            [global_atomic_pk_add_f16, flat_atomic_pk_add_f16, buffer_atomic_pk_add_f16, ds_pk_add_rtn_f16, ds_pk_add_f16].map(Some)
        }
        AtomicOp::PackedBFloatAdd => {
            [global_atomic_pk_add_bf16, flat_atomic_pk_add_bf16, buffer_atomic_pk_add_bf16, ds_pk_add_rtn_bf16, ds_pk_add_bf16].map(Some)
        }
        AtomicOp::Rmw(_) => [None; 5],
    }
}

impl Space {
    /// The space whose instructions reach this one, where those for global memory have this format.
    pub fn reached_as(self, global: Format) -> Self {
        match (self, global) {
            (Self::Global, Format::Flat) => Self::Flat,
            (Self::Global, Format::Mubuf) => Self::Buffer,
            _ => self,
        }
    }
}

impl AtomicOp {
    /// The instruction on a value of type `ty` that gives back what it has found.
    pub fn opcode(self, space: Space, ty: Ty) -> Option<Opcode> {
        let [global, flat, buffer, lds, _] = row(self, ty == Ty::B64);
        match space {
            Space::Global => global,
            Space::Flat => flat,
            Space::Buffer => buffer,
            Space::Local | Space::Region => lds,
            Space::Private => None,
        }
    }

    /// The instruction for where that is not wanted. Only LDS has opcodes of its own for this.
    pub fn opcode_without_result(self, space: Space, ty: Ty) -> Option<Opcode> {
        let [.., lds] = row(self, ty == Ty::B64);
        if matches!(space, Space::Local | Space::Region) { lds } else { self.opcode(space, ty) }
    }
}
