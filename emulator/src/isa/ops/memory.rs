//! The operations on vector memory and on LDS.

use super::named::named_ops;
use crate::isa::access::Atomic;
use crate::isa::transposition::Transposition;

/// What a flat, global, scratch or buffer instruction does at its address.
#[derive(Clone, Copy)]
pub enum AccessKind {
    Load {
        bytes: usize,
        signed: bool,
    },
    /// Loads into one half of a register.
    HalfLoad {
        bytes: usize,
        signed: bool,
        high: bool,
    },
    TransposingLoad(Transposition),
    Store {
        bytes: usize,
    },
    /// Stores from the high half of a register.
    HighHalfStore {
        bytes: usize,
    },
    Atomic {
        op: Atomic,
        dwords: usize,
    },
}

/// A buffer access that converts between a format and whole components.
#[derive(Clone, Copy)]
pub struct FormattedKind {
    pub is_store: bool,
    pub components: usize,
    pub has_half_data: bool,
}

impl FormattedKind {
    /// The sixteen come in the same order in every family: by 16-bit data, then by direction, then by size.
    pub fn nth(index: u32) -> Self {
        Self { has_half_data: index & 8 != 0, is_store: index & 4 != 0, components: index as usize % 4 + 1 }
    }
}

/// An invalidation or a write-back of the vector caches.
#[derive(Clone, Copy, Debug)]
pub enum CacheKind {
    /// It completes like a load, and vmcnt counts it.
    Counted,
    CountedAsStore,
    Uncounted,
}

#[derive(Clone, Copy)]
pub enum LdsKind {
    Plain(AccessKind),
    /// Each lane accesses a dword of its own from M0 on.
    ByLane(AccessKind),
    /// Loads `bytes` from each of two offsets, which count in units of `stride` bytes.
    LoadPair {
        bytes: usize,
        stride: u32,
    },
    StorePair {
        bytes: usize,
        stride: u32,
    },
    Atomic {
        op: Atomic,
        dwords: usize,
        returns: bool,
    },
    /// One atomic with the number of active lanes.
    CountLanes(Atomic),
    Swizzle,
    Push,
    Pull {
        reads_inactive: bool,
    },
    Nop,
    /// A barrier, a semaphore or an ordered count in the global data share.
    GlobalSync {
        has_data: bool,
        returns: bool,
    },
    /// Counts for transform feedback.
    Streamout {
        subtracts: bool,
    },
}

// An instruction's mnemonic has the kind of its address before one of these names, as in `global_load_dword`.
named_ops! {
    AccessKind:
    load_ubyte = Load { bytes: 1, signed: false };
    load_sbyte = Load { bytes: 1, signed: true };
    load_ushort = Load { bytes: 2, signed: false };
    load_sshort = Load { bytes: 2, signed: true };
    load_dword = Load { bytes: 4, signed: false };
    load_dwordx2 = Load { bytes: 8, signed: false };
    load_dwordx3 = Load { bytes: 12, signed: false };
    load_dwordx4 = Load { bytes: 16, signed: false };
    store_byte = Store { bytes: 1 };
    store_byte_d16_hi = HighHalfStore { bytes: 1 };
    store_short = Store { bytes: 2 };
    store_short_d16_hi = HighHalfStore { bytes: 2 };
    store_dword = Store { bytes: 4 };
    store_dwordx2 = Store { bytes: 8 };
    store_dwordx3 = Store { bytes: 12 };
    store_dwordx4 = Store { bytes: 16 };
    load_ubyte_d16 = HalfLoad { bytes: 1, signed: false, high: false };
    load_ubyte_d16_hi = HalfLoad { bytes: 1, signed: false, high: true };
    load_sbyte_d16 = HalfLoad { bytes: 1, signed: true, high: false };
    load_sbyte_d16_hi = HalfLoad { bytes: 1, signed: true, high: true };
    load_short_d16 = HalfLoad { bytes: 2, signed: false, high: false };
    load_short_d16_hi = HalfLoad { bytes: 2, signed: false, high: true };
    atomic_swap = Atomic { op: Atomic::Swap, dwords: 1 };
    atomic_cmpswap = Atomic { op: Atomic::CompareSwap, dwords: 1 };
    atomic_add = Atomic { op: Atomic::Add, dwords: 1 };
    atomic_sub = Atomic { op: Atomic::Sub, dwords: 1 };
    atomic_smin = Atomic { op: Atomic::SignedMin, dwords: 1 };
    atomic_umin = Atomic { op: Atomic::UnsignedMin, dwords: 1 };
    atomic_smax = Atomic { op: Atomic::SignedMax, dwords: 1 };
    atomic_umax = Atomic { op: Atomic::UnsignedMax, dwords: 1 };
    atomic_and = Atomic { op: Atomic::And, dwords: 1 };
    atomic_or = Atomic { op: Atomic::Or, dwords: 1 };
    atomic_xor = Atomic { op: Atomic::Xor, dwords: 1 };
    atomic_inc = Atomic { op: Atomic::Increment, dwords: 1 };
    atomic_dec = Atomic { op: Atomic::Decrement, dwords: 1 };
    atomic_add_f32 = Atomic { op: Atomic::FloatAdd, dwords: 1 };
    atomic_pk_add_f16 = Atomic { op: Atomic::PackedHalfAdd, dwords: 1 };
    atomic_add_f64 = Atomic { op: Atomic::FloatAdd, dwords: 2 };
    atomic_min_f64 = Atomic { op: Atomic::FloatMin, dwords: 2 };
    atomic_max_f64 = Atomic { op: Atomic::FloatMax, dwords: 2 };
    atomic_pk_add_bf16 = Atomic { op: Atomic::PackedBfloatAdd, dwords: 1 };
    atomic_swap_x2 = Atomic { op: Atomic::Swap, dwords: 2 };
    atomic_cmpswap_x2 = Atomic { op: Atomic::CompareSwap, dwords: 2 };
    atomic_add_x2 = Atomic { op: Atomic::Add, dwords: 2 };
    atomic_sub_x2 = Atomic { op: Atomic::Sub, dwords: 2 };
    atomic_smin_x2 = Atomic { op: Atomic::SignedMin, dwords: 2 };
    atomic_umin_x2 = Atomic { op: Atomic::UnsignedMin, dwords: 2 };
    atomic_smax_x2 = Atomic { op: Atomic::SignedMax, dwords: 2 };
    atomic_umax_x2 = Atomic { op: Atomic::UnsignedMax, dwords: 2 };
    atomic_and_x2 = Atomic { op: Atomic::And, dwords: 2 };
    atomic_or_x2 = Atomic { op: Atomic::Or, dwords: 2 };
    atomic_xor_x2 = Atomic { op: Atomic::Xor, dwords: 2 };
    atomic_inc_x2 = Atomic { op: Atomic::Increment, dwords: 2 };
    atomic_dec_x2 = Atomic { op: Atomic::Decrement, dwords: 2 };
    atomic_csub = Atomic { op: Atomic::ClampedSub, dwords: 1 };
    atomic_fcmpswap = Atomic { op: Atomic::FloatCompareSwap, dwords: 1 };
    atomic_fcmpswap_x2 = Atomic { op: Atomic::FloatCompareSwap, dwords: 2 };
    atomic_fmin = Atomic { op: Atomic::FloatMin, dwords: 1 };
    atomic_fmin_x2 = Atomic { op: Atomic::FloatMin, dwords: 2 };
    atomic_fmax = Atomic { op: Atomic::FloatMax, dwords: 1 };
    atomic_fmax_x2 = Atomic { op: Atomic::FloatMax, dwords: 2 };
    atomic_cond_sub_u32 = Atomic { op: Atomic::ConditionalSub, dwords: 1 };
    load_tr_b64 = TransposingLoad(Transposition::global(8));
    load_tr_b128 = TransposingLoad(Transposition::global(16));
}

named_ops! {
    CacheKind:
    buffer_wbinvl1 = Counted;
    buffer_wbinvl1_vol = Counted;
    buffer_wbinvl1_sc = Counted;
    buffer_wbl2 = Counted;
    buffer_invl2 = Counted;
    buffer_inv = Counted;
    buffer_gl0_inv = Uncounted;
    buffer_gl1_inv = Uncounted;
    global_inv = Counted;
    global_wb = CountedAsStore;
    global_wbinv = CountedAsStore;
}

named_ops! {
    LdsKind:
    ds_add_u32 = Atomic { op: Atomic::Add, dwords: 1, returns: false };
    ds_sub_u32 = Atomic { op: Atomic::Sub, dwords: 1, returns: false };
    ds_rsub_u32 = Atomic { op: Atomic::ReverseSub, dwords: 1, returns: false };
    ds_inc_u32 = Atomic { op: Atomic::Increment, dwords: 1, returns: false };
    ds_dec_u32 = Atomic { op: Atomic::Decrement, dwords: 1, returns: false };
    ds_min_i32 = Atomic { op: Atomic::SignedMin, dwords: 1, returns: false };
    ds_max_i32 = Atomic { op: Atomic::SignedMax, dwords: 1, returns: false };
    ds_min_u32 = Atomic { op: Atomic::UnsignedMin, dwords: 1, returns: false };
    ds_max_u32 = Atomic { op: Atomic::UnsignedMax, dwords: 1, returns: false };
    ds_and_b32 = Atomic { op: Atomic::And, dwords: 1, returns: false };
    ds_or_b32 = Atomic { op: Atomic::Or, dwords: 1, returns: false };
    ds_xor_b32 = Atomic { op: Atomic::Xor, dwords: 1, returns: false };
    ds_mskor_b32 = Atomic { op: Atomic::MaskOr, dwords: 1, returns: false };
    ds_write_b32 = Plain(AccessKind::Store { bytes: 4 });
    ds_write2_b32 = StorePair { bytes: 4, stride: 4 };
    ds_write2st64_b32 = StorePair { bytes: 4, stride: 256 };
    ds_cmpst_b32 = Atomic { op: Atomic::CompareSwap, dwords: 1, returns: false };
    ds_cmpst_f32 = Atomic { op: Atomic::FloatCompareSwap, dwords: 1, returns: false };
    ds_min_f32 = Atomic { op: Atomic::FloatMin, dwords: 1, returns: false };
    ds_max_f32 = Atomic { op: Atomic::FloatMax, dwords: 1, returns: false };
    ds_nop = Nop;
    ds_add_f32 = Atomic { op: Atomic::FloatAdd, dwords: 1, returns: false };
    ds_pk_add_f16 = Atomic { op: Atomic::PackedHalfAdd, dwords: 1, returns: false };
    ds_pk_add_bf16 = Atomic { op: Atomic::PackedBfloatAdd, dwords: 1, returns: false };
    ds_write_addtid_b32 = ByLane(AccessKind::Store { bytes: 4 });
    ds_write_b8 = Plain(AccessKind::Store { bytes: 1 });
    ds_write_b16 = Plain(AccessKind::Store { bytes: 2 });
    ds_add_rtn_u32 = Atomic { op: Atomic::Add, dwords: 1, returns: true };
    ds_sub_rtn_u32 = Atomic { op: Atomic::Sub, dwords: 1, returns: true };
    ds_rsub_rtn_u32 = Atomic { op: Atomic::ReverseSub, dwords: 1, returns: true };
    ds_inc_rtn_u32 = Atomic { op: Atomic::Increment, dwords: 1, returns: true };
    ds_dec_rtn_u32 = Atomic { op: Atomic::Decrement, dwords: 1, returns: true };
    ds_min_rtn_i32 = Atomic { op: Atomic::SignedMin, dwords: 1, returns: true };
    ds_max_rtn_i32 = Atomic { op: Atomic::SignedMax, dwords: 1, returns: true };
    ds_min_rtn_u32 = Atomic { op: Atomic::UnsignedMin, dwords: 1, returns: true };
    ds_max_rtn_u32 = Atomic { op: Atomic::UnsignedMax, dwords: 1, returns: true };
    ds_and_rtn_b32 = Atomic { op: Atomic::And, dwords: 1, returns: true };
    ds_or_rtn_b32 = Atomic { op: Atomic::Or, dwords: 1, returns: true };
    ds_xor_rtn_b32 = Atomic { op: Atomic::Xor, dwords: 1, returns: true };
    ds_mskor_rtn_b32 = Atomic { op: Atomic::MaskOr, dwords: 1, returns: true };
    ds_wrxchg_rtn_b32 = Atomic { op: Atomic::Swap, dwords: 1, returns: true };
    ds_cmpst_rtn_b32 = Atomic { op: Atomic::CompareSwap, dwords: 1, returns: true };
    ds_cmpst_rtn_f32 = Atomic { op: Atomic::FloatCompareSwap, dwords: 1, returns: true };
    ds_min_rtn_f32 = Atomic { op: Atomic::FloatMin, dwords: 1, returns: true };
    ds_max_rtn_f32 = Atomic { op: Atomic::FloatMax, dwords: 1, returns: true };
    ds_wrap_rtn_b32 = Atomic { op: Atomic::Wrap, dwords: 1, returns: true };
    ds_add_rtn_f32 = Atomic { op: Atomic::FloatAdd, dwords: 1, returns: true };
    ds_read_b32 = Plain(AccessKind::Load { bytes: 4, signed: false });
    ds_read2_b32 = LoadPair { bytes: 4, stride: 4 };
    ds_read2st64_b32 = LoadPair { bytes: 4, stride: 256 };
    ds_read_i8 = Plain(AccessKind::Load { bytes: 1, signed: true });
    ds_read_u8 = Plain(AccessKind::Load { bytes: 1, signed: false });
    ds_read_i16 = Plain(AccessKind::Load { bytes: 2, signed: true });
    ds_read_u16 = Plain(AccessKind::Load { bytes: 2, signed: false });
    ds_swizzle_b32 = Swizzle;
    ds_permute_b32 = Push;
    ds_bpermute_b32 = Pull { reads_inactive: false };
    ds_bpermute_fi_b32 = Pull { reads_inactive: true };
    ds_add_u64 = Atomic { op: Atomic::Add, dwords: 2, returns: false };
    ds_sub_u64 = Atomic { op: Atomic::Sub, dwords: 2, returns: false };
    ds_rsub_u64 = Atomic { op: Atomic::ReverseSub, dwords: 2, returns: false };
    ds_inc_u64 = Atomic { op: Atomic::Increment, dwords: 2, returns: false };
    ds_dec_u64 = Atomic { op: Atomic::Decrement, dwords: 2, returns: false };
    ds_min_i64 = Atomic { op: Atomic::SignedMin, dwords: 2, returns: false };
    ds_max_i64 = Atomic { op: Atomic::SignedMax, dwords: 2, returns: false };
    ds_min_u64 = Atomic { op: Atomic::UnsignedMin, dwords: 2, returns: false };
    ds_max_u64 = Atomic { op: Atomic::UnsignedMax, dwords: 2, returns: false };
    ds_and_b64 = Atomic { op: Atomic::And, dwords: 2, returns: false };
    ds_or_b64 = Atomic { op: Atomic::Or, dwords: 2, returns: false };
    ds_xor_b64 = Atomic { op: Atomic::Xor, dwords: 2, returns: false };
    ds_mskor_b64 = Atomic { op: Atomic::MaskOr, dwords: 2, returns: false };
    ds_write_b64 = Plain(AccessKind::Store { bytes: 8 });
    ds_write2_b64 = StorePair { bytes: 8, stride: 8 };
    ds_write2st64_b64 = StorePair { bytes: 8, stride: 512 };
    ds_cmpst_b64 = Atomic { op: Atomic::CompareSwap, dwords: 2, returns: false };
    ds_cmpst_f64 = Atomic { op: Atomic::FloatCompareSwap, dwords: 2, returns: false };
    ds_min_f64 = Atomic { op: Atomic::FloatMin, dwords: 2, returns: false };
    ds_max_f64 = Atomic { op: Atomic::FloatMax, dwords: 2, returns: false };
    ds_write_b8_d16_hi = Plain(AccessKind::HighHalfStore { bytes: 1 });
    ds_write_b16_d16_hi = Plain(AccessKind::HighHalfStore { bytes: 2 });
    ds_read_u8_d16 = Plain(AccessKind::HalfLoad { bytes: 1, signed: false, high: false });
    ds_read_u8_d16_hi = Plain(AccessKind::HalfLoad { bytes: 1, signed: false, high: true });
    ds_read_i8_d16 = Plain(AccessKind::HalfLoad { bytes: 1, signed: true, high: false });
    ds_read_i8_d16_hi = Plain(AccessKind::HalfLoad { bytes: 1, signed: true, high: true });
    ds_read_u16_d16 = Plain(AccessKind::HalfLoad { bytes: 2, signed: false, high: false });
    ds_read_u16_d16_hi = Plain(AccessKind::HalfLoad { bytes: 2, signed: false, high: true });
    ds_add_f64 = Atomic { op: Atomic::FloatAdd, dwords: 2, returns: false };
    ds_add_rtn_u64 = Atomic { op: Atomic::Add, dwords: 2, returns: true };
    ds_sub_rtn_u64 = Atomic { op: Atomic::Sub, dwords: 2, returns: true };
    ds_rsub_rtn_u64 = Atomic { op: Atomic::ReverseSub, dwords: 2, returns: true };
    ds_inc_rtn_u64 = Atomic { op: Atomic::Increment, dwords: 2, returns: true };
    ds_dec_rtn_u64 = Atomic { op: Atomic::Decrement, dwords: 2, returns: true };
    ds_min_rtn_i64 = Atomic { op: Atomic::SignedMin, dwords: 2, returns: true };
    ds_max_rtn_i64 = Atomic { op: Atomic::SignedMax, dwords: 2, returns: true };
    ds_min_rtn_u64 = Atomic { op: Atomic::UnsignedMin, dwords: 2, returns: true };
    ds_max_rtn_u64 = Atomic { op: Atomic::UnsignedMax, dwords: 2, returns: true };
    ds_and_rtn_b64 = Atomic { op: Atomic::And, dwords: 2, returns: true };
    ds_or_rtn_b64 = Atomic { op: Atomic::Or, dwords: 2, returns: true };
    ds_xor_rtn_b64 = Atomic { op: Atomic::Xor, dwords: 2, returns: true };
    ds_mskor_rtn_b64 = Atomic { op: Atomic::MaskOr, dwords: 2, returns: true };
    ds_wrxchg_rtn_b64 = Atomic { op: Atomic::Swap, dwords: 2, returns: true };
    ds_cmpst_rtn_b64 = Atomic { op: Atomic::CompareSwap, dwords: 2, returns: true };
    ds_cmpst_rtn_f64 = Atomic { op: Atomic::FloatCompareSwap, dwords: 2, returns: true };
    ds_min_rtn_f64 = Atomic { op: Atomic::FloatMin, dwords: 2, returns: true };
    ds_max_rtn_f64 = Atomic { op: Atomic::FloatMax, dwords: 2, returns: true };
    ds_read_b64 = Plain(AccessKind::Load { bytes: 8, signed: false });
    ds_read2_b64 = LoadPair { bytes: 8, stride: 8 };
    ds_read2st64_b64 = LoadPair { bytes: 8, stride: 512 };
    ds_add_rtn_f64 = Atomic { op: Atomic::FloatAdd, dwords: 2, returns: true };
    ds_gws_sema_release_all = GlobalSync { has_data: false, returns: false };
    ds_gws_init = GlobalSync { has_data: true, returns: false };
    ds_gws_sema_v = GlobalSync { has_data: false, returns: false };
    ds_gws_sema_br = GlobalSync { has_data: true, returns: false };
    ds_gws_sema_p = GlobalSync { has_data: false, returns: false };
    ds_gws_barrier = GlobalSync { has_data: true, returns: false };
    ds_read_addtid_b32 = ByLane(AccessKind::Load { bytes: 4, signed: false });
    ds_pk_add_rtn_f16 = Atomic { op: Atomic::PackedHalfAdd, dwords: 1, returns: true };
    ds_pk_add_rtn_bf16 = Atomic { op: Atomic::PackedBfloatAdd, dwords: 1, returns: true };
    ds_consume = CountLanes(Atomic::Sub);
    ds_append = CountLanes(Atomic::Add);
    ds_ordered_count = GlobalSync { has_data: true, returns: true };
    ds_add_gs_reg_rtn = Streamout { subtracts: false };
    ds_sub_gs_reg_rtn = Streamout { subtracts: true };
    ds_write_b96 = Plain(AccessKind::Store { bytes: 12 });
    ds_write_b128 = Plain(AccessKind::Store { bytes: 16 });
    ds_read_b96 = Plain(AccessKind::Load { bytes: 12, signed: false });
    ds_read_b128 = Plain(AccessKind::Load { bytes: 16, signed: false });
    ds_read_b64_tr_b4 = Plain(AccessKind::TransposingLoad(Transposition::in_lds(4)));
    ds_read_b96_tr_b6 = Plain(AccessKind::TransposingLoad(Transposition::in_lds(6)));
    ds_read_b64_tr_b8 = Plain(AccessKind::TransposingLoad(Transposition::in_lds(8)));
    ds_read_b64_tr_b16 = Plain(AccessKind::TransposingLoad(Transposition::in_lds(16)));
    ds_cond_sub_u32 = Atomic { op: Atomic::ConditionalSub, dwords: 1, returns: false };
    ds_sub_clamp_u32 = Atomic { op: Atomic::ClampedSub, dwords: 1, returns: false };
    ds_cond_sub_rtn_u32 = Atomic { op: Atomic::ConditionalSub, dwords: 1, returns: true };
    ds_sub_clamp_rtn_u32 = Atomic { op: Atomic::ClampedSub, dwords: 1, returns: true };
}
