//! The sizes of a processor's register files, memories and fields.

use crate::Counts;

#[derive(Debug)]
pub struct Sizes {
    /// The numbered SGPRs that an instruction can name.
    pub sgprs: u32,
    /// The SGPRs that the waves of a SIMD share. `None` if every wave has all of its own.
    pub shared_sgprs: Option<u32>,
    /// A wave gets those in blocks of this many.
    pub sgpr_block: u32,
    /// The registers in each lane that the 64-lane waves of a SIMD share. Waves of 32 lanes share twice as many.
    pub shared_vgprs: u32,
    /// A 64-lane wave gets its VGPRs in blocks of this many, and a 32-lane wave in blocks of twice as many.
    pub vgpr_block: u32,
    /// The unit in which the launch of a 64-lane wave counts VGPRs. It is twice as large for 32 lanes.
    pub vgpr_granule: u32,
    /// The waves that a SIMD can hold.
    pub max_waves: u32,
    pub simds_per_compute_unit: u32,
    pub max_workgroup_size: u32,

    /// The bytes of LDS that a work-group may have.
    pub max_lds: u32,
    /// The units in which a launch asks for LDS, in bytes.
    pub lds_granule: u32,
    pub pixel_lds_granule: u32,
    /// The unit of a wave's scratch in bytes, and how many of them a wave may have.
    pub scratch_granule: u32,
    pub max_scratch_granules: u32,
    pub instruction_cache_line: u32,
    /// How far past the last instruction the instruction cache may read.
    pub prefetched_bytes: u32,
    /// The wait states of the longest `s_nop`.
    pub longest_nop: u8,

    /// How many different SGPRs and literals one VALU instruction may read.
    pub constant_bus: usize,
    /// The widths of the signed offset fields of scalar loads, and of flat, global and scratch accesses.
    pub scalar_offset_bits: u32,
    pub flat_offset_bits: u32,
    /// The bytes that the offset field of a scalar load counts in.
    pub scalar_offset_unit: i32,
    /// The width of the unsigned offset field of buffer accesses.
    pub buffer_offset_bits: u32,
    /// How many operands an image's address may be split into.
    pub image_address_parts: usize,
    /// The largest value of each counter's field in a wait, which waits for nothing.
    pub counter_limits: Counts,
}

pub(super) const VEGA: Sizes = Sizes {
    sgprs: 102,
    shared_sgprs: Some(800),
    sgpr_block: 1,
    shared_vgprs: 256,
    vgpr_block: 4,
    vgpr_granule: 4,
    max_waves: 10,
    simds_per_compute_unit: 4,
    max_workgroup_size: 1024,
    max_lds: 64 << 10,
    lds_granule: 512,
    pixel_lds_granule: 512,
    scratch_granule: 1024,
    max_scratch_granules: 8191,
    instruction_cache_line: 64,
    prefetched_bytes: 0,
    longest_nop: 16,
    constant_bus: 1,
    scalar_offset_bits: 21,
    flat_offset_bits: 13,
    scalar_offset_unit: 1,
    buffer_offset_bits: 12,
    image_address_parts: 1,
    counter_limits: Counts { vm: 63, lgkm: 15, exp: 7, stores: 0, ..Counts::NONE },
};

/// A flat access has no offset.
pub(super) const GCN3: Sizes =
    Sizes { longest_nop: 8, flat_offset_bits: 1, counter_limits: Counts { vm: 15, ..VEGA.counter_limits }, ..VEGA };

/// With `Feature::SgprInitBug`, a wave has 96 SGPRs, VCC and the like included.
pub(super) const TONGA: Sizes = Sizes { sgprs: 90, ..GCN3 };

/// A wave has at most 104 SGPRs, VCC and flat scratch included. A long offset of a scalar load is a literal.
pub(super) const GCN2: Sizes =
    Sizes { sgprs: 100, shared_sgprs: Some(512), sgpr_block: 8, scalar_offset_bits: 31, scalar_offset_unit: 4, ..GCN3 };

pub(super) const GCN1: Sizes =
    Sizes { sgprs: 102, max_lds: 32 << 10, lds_granule: 256, pixel_lds_granule: 256, scalar_offset_bits: 11, ..GCN2 };

pub(super) const CDNA2: Sizes =
    Sizes { shared_vgprs: 512, vgpr_block: 8, vgpr_granule: 8, max_waves: 8, prefetched_bytes: 1024, ..VEGA };

pub(super) const CDNA4: Sizes = Sizes { max_lds: 160 << 10, lds_granule: 1280, ..CDNA2 };

pub(super) const RDNA2: Sizes = Sizes {
    sgprs: 106,
    shared_sgprs: None,
    shared_vgprs: 512,
    vgpr_block: 8,
    max_waves: 16,
    simds_per_compute_unit: 2,
    prefetched_bytes: 3 * 64,
    constant_bus: 2,
    flat_offset_bits: 12,
    image_address_parts: 13,
    counter_limits: Counts { vm: 63, lgkm: 63, exp: 7, stores: 63, ..Counts::NONE },
    ..VEGA
};

pub(super) const RDNA1: Sizes = Sizes { vgpr_block: 4, max_waves: 20, image_address_parts: 5, ..RDNA2 };

pub(super) const RDNA3: Sizes = Sizes {
    pixel_lds_granule: 1024,
    scratch_granule: 256,
    max_scratch_granules: 32767,
    instruction_cache_line: 128,
    prefetched_bytes: 3 * 128,
    flat_offset_bits: 13,
    image_address_parts: 5,
    ..RDNA2
};

/// The larger RDNA 3 processors have half as many VGPRs again.
pub(super) const RDNA3_LARGE: Sizes = Sizes { shared_vgprs: 768, vgpr_block: 12, ..RDNA3 };

pub(super) const RDNA4: Sizes = Sizes {
    max_scratch_granules: (1 << 18) - 1,
    scalar_offset_bits: 24,
    flat_offset_bits: 24,
    buffer_offset_bits: 23,
    counter_limits: Counts { samples: 63, rays: 7, scalar: 31, ..RDNA3.counter_limits },
    ..RDNA3_LARGE
};
