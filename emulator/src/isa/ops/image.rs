//! The operations on images.

use super::named::named_ops;
use crate::graphics::access::{Level, Sampling};
use crate::isa::access::Atomic;

#[derive(Clone, Copy)]
pub enum ImageKind {
    Load {
        has_level: bool,
    },
    Store {
        has_level: bool,
    },
    Atomic(Atomic),
    Size,
    /// Gives the level that a sample would read.
    LevelQuery,
    Sample(Sampling),
    /// A sample whose derivatives are 16 bits wide, however wide its coordinates are.
    SampleByHalfSlopes(Sampling),
    Gather(Sampling),
    Intersect {
        node_dwords: usize,
    },
}

const QUAD: Sampling = Sampling::at(Level::Quad);
const BIASED: Sampling = Sampling::at(Level::Biased);
const GIVEN: Sampling = Sampling::at(Level::Given);
const ZERO: Sampling = Sampling::at(Level::Zero);
/// Coarse derivatives count the same as fine ones here.
const SLOPES: Sampling = Sampling::at(Level::Slopes);

named_ops! {
    ImageKind:
    image_load = Load { has_level: false };
    image_load_mip = Load { has_level: true };
    image_store = Store { has_level: false };
    image_store_mip = Store { has_level: true };
    image_get_resinfo = Size;
    image_atomic_swap = Atomic(Atomic::Swap);
    image_atomic_cmpswap = Atomic(Atomic::CompareSwap);
    image_atomic_add = Atomic(Atomic::Add);
    image_atomic_sub = Atomic(Atomic::Sub);
    image_atomic_smin = Atomic(Atomic::SignedMin);
    image_atomic_umin = Atomic(Atomic::UnsignedMin);
    image_atomic_smax = Atomic(Atomic::SignedMax);
    image_atomic_umax = Atomic(Atomic::UnsignedMax);
    image_atomic_and = Atomic(Atomic::And);
    image_atomic_or = Atomic(Atomic::Or);
    image_atomic_xor = Atomic(Atomic::Xor);
    image_atomic_inc = Atomic(Atomic::Increment);
    image_atomic_dec = Atomic(Atomic::Decrement);
    image_atomic_fcmpswap = Atomic(Atomic::FloatCompareSwap);
    image_atomic_fmin = Atomic(Atomic::FloatMin);
    image_atomic_fmax = Atomic(Atomic::FloatMax);
    image_atomic_add_flt = Atomic(Atomic::FloatAdd);
    image_atomic_pk_add_f16 = Atomic(Atomic::PackedHalfAdd);
    image_atomic_pk_add_bf16 = Atomic(Atomic::PackedBfloatAdd);
    image_sample = Sample(QUAD);
    image_sample_cl = Sample(QUAD.clamped());
    image_sample_d = Sample(SLOPES);
    image_sample_d_cl = Sample(SLOPES.clamped());
    image_sample_l = Sample(GIVEN);
    image_sample_b = Sample(BIASED);
    image_sample_b_cl = Sample(BIASED.clamped());
    image_sample_lz = Sample(ZERO);
    image_sample_c = Sample(QUAD.comparing());
    image_sample_c_cl = Sample(QUAD.comparing().clamped());
    image_sample_c_d = Sample(SLOPES.comparing());
    image_sample_c_d_cl = Sample(SLOPES.comparing().clamped());
    image_sample_c_l = Sample(GIVEN.comparing());
    image_sample_c_b = Sample(BIASED.comparing());
    image_sample_c_b_cl = Sample(BIASED.comparing().clamped());
    image_sample_c_lz = Sample(ZERO.comparing());
    image_sample_o = Sample(QUAD.offset());
    image_sample_cl_o = Sample(QUAD.clamped().offset());
    image_sample_d_o = Sample(SLOPES.offset());
    image_sample_d_cl_o = Sample(SLOPES.clamped().offset());
    image_sample_l_o = Sample(GIVEN.offset());
    image_sample_b_o = Sample(BIASED.offset());
    image_sample_b_cl_o = Sample(BIASED.clamped().offset());
    image_sample_lz_o = Sample(ZERO.offset());
    image_sample_c_o = Sample(QUAD.comparing().offset());
    image_sample_c_cl_o = Sample(QUAD.comparing().clamped().offset());
    image_sample_c_d_o = Sample(SLOPES.comparing().offset());
    image_sample_c_d_cl_o = Sample(SLOPES.comparing().clamped().offset());
    image_sample_c_l_o = Sample(GIVEN.comparing().offset());
    image_sample_c_b_o = Sample(BIASED.comparing().offset());
    image_sample_c_b_cl_o = Sample(BIASED.comparing().clamped().offset());
    image_sample_c_lz_o = Sample(ZERO.comparing().offset());
    image_gather4 = Gather(QUAD);
    image_gather4_cl = Gather(QUAD.clamped());
    image_gather4_l = Gather(GIVEN);
    image_gather4_b = Gather(BIASED);
    image_gather4_b_cl = Gather(BIASED.clamped());
    image_gather4_lz = Gather(ZERO);
    image_gather4_c = Gather(QUAD.comparing());
    image_gather4_c_cl = Gather(QUAD.comparing().clamped());
    image_gather4_c_l = Gather(GIVEN.comparing());
    image_gather4_c_b = Gather(BIASED.comparing());
    image_gather4_c_b_cl = Gather(BIASED.comparing().clamped());
    image_gather4_c_lz = Gather(ZERO.comparing());
    image_gather4_o = Gather(QUAD.offset());
    image_gather4_cl_o = Gather(QUAD.clamped().offset());
    image_gather4_l_o = Gather(GIVEN.offset());
    image_gather4_b_o = Gather(BIASED.offset());
    image_gather4_b_cl_o = Gather(BIASED.clamped().offset());
    image_gather4_lz_o = Gather(ZERO.offset());
    image_gather4_c_o = Gather(QUAD.comparing().offset());
    image_gather4_c_cl_o = Gather(QUAD.comparing().clamped().offset());
    image_gather4_c_l_o = Gather(GIVEN.comparing().offset());
    image_gather4_c_b_o = Gather(BIASED.comparing().offset());
    image_gather4_c_b_cl_o = Gather(BIASED.comparing().clamped().offset());
    image_gather4_c_lz_o = Gather(ZERO.comparing().offset());
    image_bvh_intersect_ray = Intersect { node_dwords: 1 };
    image_bvh64_intersect_ray = Intersect { node_dwords: 2 };
    image_get_lod = LevelQuery;
    image_sample_cd = Sample(SLOPES);
    image_sample_cd_cl = Sample(SLOPES.clamped());
    image_sample_c_cd = Sample(SLOPES.comparing());
    image_sample_c_cd_cl = Sample(SLOPES.comparing().clamped());
    image_sample_cd_o = Sample(SLOPES.offset());
    image_sample_cd_cl_o = Sample(SLOPES.clamped().offset());
    image_sample_c_cd_o = Sample(SLOPES.comparing().offset());
    image_sample_c_cd_cl_o = Sample(SLOPES.comparing().clamped().offset());
    image_sample_d_g16 = SampleByHalfSlopes(SLOPES);
    image_sample_d_cl_g16 = SampleByHalfSlopes(SLOPES.clamped());
    image_sample_c_d_g16 = SampleByHalfSlopes(SLOPES.comparing());
    image_sample_c_d_cl_g16 = SampleByHalfSlopes(SLOPES.comparing().clamped());
    image_sample_d_o_g16 = SampleByHalfSlopes(SLOPES.offset());
    image_sample_d_cl_o_g16 = SampleByHalfSlopes(SLOPES.clamped().offset());
    image_sample_c_d_o_g16 = SampleByHalfSlopes(SLOPES.comparing().offset());
    image_sample_c_d_cl_o_g16 = SampleByHalfSlopes(SLOPES.comparing().clamped().offset());
}
