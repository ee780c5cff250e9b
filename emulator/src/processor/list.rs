//! The row of each processor.

use super::timing::*;
use super::{Family, Features, HazardList, MatrixCores, Processor};

impl Processor {
    /// The same, but for its name and number.
    const fn sibling(self, name: &'static str, elf_machine: u32) -> Self {
        Self { name, elf_machine, ..self }
    }

    const fn with(self, features: Features) -> Self {
        Self { features: self.features.union(features), ..self }
    }

    const fn without(self, features: Features) -> Self {
        Self { features: self.features.difference(features), ..self }
    }
}

/// A constant set of features.
macro_rules! features {
    ($($name:ident)|+) => {
        Features::empty()$(.union(Features::$name))+
    };
}

/// What all the processors before gfx9 have in common.
const EARLY_FEATURES: Features = features!(MAD_F32 | IMAGES | GRAPHICS | SEPARATE_STAGES | EXTREMA_KEEP_DENORMALS)
    .union(features!(LDS_LIMIT_IN_M0 | ALIGNED_LDS_AND_SCRATCH | UNWRAPPED_RANGE_CHECK));

const GFX601: Processor = Processor {
    name: "gfx601",
    elf_machine: 0x21,
    family: Family::Gfx6,
    features: EARLY_FEATURES.union(features!(ALIGNED_GLOBAL | COUNTED_STORE_DATA | VCCZ_BUG | LDS_OFFSET_BUG)),
    matrix_cores: None,
    hazards: HazardList::Gfx6,
    timing: EARLY_TIMING,
    max_lds: 32 << 10,
    lds_block: 256,
    vgpr_block: 4,
    scratch_block: 1024,
    crossbar_lanes: 64,
};

const GFX700: Processor = Processor {
    name: "gfx700",
    elf_machine: 0x22,
    features: EARLY_FEATURES.union(features!(GFX7_INSTRUCTIONS | OFFSET_FLAT_SCRATCH | VCCZ_BUG)),
    hazards: HazardList::Gfx7,
    max_lds: 64 << 10,
    lds_block: 512,
    ..GFX601
};

const GFX803: Processor = Processor {
    name: "gfx803",
    elf_machine: 0x2a,
    family: Family::Gfx8,
    features: EARLY_FEATURES.union(features!(OFFSET_FLAT_SCRATCH | UNPACKED_D16 | REVERSED_SHIFT_DPP_BUG)),
    hazards: HazardList::Gfx8,
    ..GFX700
};

const GFX810: Processor = GFX803
    .sibling("gfx810", 0x2b)
    .without(Features::UNPACKED_D16)
    .with(features!(NARROW_LDS | GATHER_D16_BUG | STORE_D16_BUG));

pub const GFX900: Processor = Processor {
    name: "gfx900",
    elf_machine: 0x2c,
    family: Family::Gfx9,
    features: features!(MAD_F32 | MAD_MIX | IMAGES | GRAPHICS | GATHER_D16_BUG | REVERSED_SHIFT_DPP_BUG),
    matrix_cores: None,
    hazards: HazardList::Vega,
    timing: VEGA_TIMING,
    max_lds: 64 << 10,
    lds_block: 512,
    vgpr_block: 4,
    scratch_block: 1024,
    crossbar_lanes: 64,
};

const GFX906: Processor =
    GFX900.sibling("gfx906", 0x2f).without(Features::MAD_MIX).with(features!(FMAC_F32 | FMA_MIX | DOT_PRODUCTS));

const GFX908: Processor = Processor {
    name: "gfx908",
    elf_machine: 0x30,
    matrix_cores: Some(MatrixCores::Cdna1),
    hazards: HazardList::Cdna1,
    ..GFX906.with(features!(ACCUMULATING_DOTS | FLOAT_ATOMICS))
};

/// What CDNA 2 and its successor have in common.
const CDNA2_FEATURES: Features =
    features!(FMAC_F32 | FMAC_F64 | FMA_MIX | DOT_PRODUCTS | ACCUMULATING_DOTS | PACKED_F32)
        .union(features!(FLOAT_ATOMICS | DOUBLE_ATOMICS | L2_CONTROL | DPP_ROW_BROADCAST))
        .union(features!(UNIFIED_VGPRS | ALIGNED_TUPLES | PACKED_WORKITEM_IDS | SHIFT_64_BUG | REVERSED_SHIFT_DPP_BUG));

const GFX90A: Processor = Processor {
    name: "gfx90a",
    elf_machine: 0x3f,
    family: Family::Gfx9,
    features: CDNA2_FEATURES.union(features!(MAD_F32 | IMAGES)),
    matrix_cores: Some(MatrixCores::Cdna2),
    hazards: HazardList::Cdna2,
    timing: CDNA2_TIMING,
    max_lds: 64 << 10,
    lds_block: 512,
    vgpr_block: 8,
    scratch_block: 1024,
    crossbar_lanes: 64,
};

const GFX942: Processor = Processor {
    name: "gfx942",
    elf_machine: 0x4c,
    features: CDNA2_FEATURES
        .union(features!(MOVES_64 | FLOAT8 | XF32 | PACKED_ATOMICS | SCOPED_INVALIDATION | LOAD_TO_LDS_OPCODES))
        .union(features!(ARCHITECTED_SCRATCH | FLAT_FLOAT_ATOMICS)),
    matrix_cores: Some(MatrixCores::Cdna3),
    hazards: HazardList::Cdna3,
    ..GFX90A
};

const GFX950: Processor = Processor {
    name: "gfx950",
    elf_machine: 0x4f,
    matrix_cores: Some(MatrixCores::Cdna4),
    hazards: HazardList::Cdna4,
    max_lds: 160 << 10,
    lds_block: 1280,
    ..GFX942.with(features!(CDNA4_INSTRUCTIONS | OCP_FLOAT8)).without(features!(XF32 | SHIFT_64_BUG))
};

const GFX9_4_GENERIC: Processor = Processor {
    name: "gfx9-4-generic",
    elf_machine: 0x5f,
    hazards: HazardList::Cdna4,
    ..GFX942.without(features!(FLOAT8 | XF32))
};

pub const GFX1030: Processor = Processor {
    name: "gfx1030",
    elf_machine: 0x36,
    family: Family::Rdna2,
    features: features!(WAVE32 | STORE_COUNTER | OPTIONAL_PIXEL_EXPORT | REVERSED_SHIFT_DPP_BUG)
        .union(features!(DOT_PRODUCTS | RDNA2_INSTRUCTIONS | RAY_TRACING)),
    matrix_cores: None,
    hazards: HazardList::Rdna2,
    timing: RDNA2_TIMING,
    max_lds: 64 << 10,
    lds_block: 512,
    vgpr_block: 4,
    scratch_block: 1024,
    crossbar_lanes: 32,
};

const GFX1010: Processor = GFX1030
    .sibling("gfx1010", 0x33)
    .without(features!(DOT_PRODUCTS | RDNA2_INSTRUCTIONS | RAY_TRACING))
    .with(features!(
        MAD_F32 | SCALAR_CLAUSES_ONLY | WIDE_LDS_BUG | FLAT_OFFSET_BUG | BRANCH_OFFSET_BUG | ADDRESS_LIST_BUG
    ))
    .with(features!(PREFETCH_BUG | CMPX_PERMUTE_BUG | INTERLOCK_BUGS));

const GFX1101: Processor = Processor {
    name: "gfx1101",
    elf_machine: 0x46,
    family: Family::Rdna3,
    features: features!(WAVE32 | STORE_COUNTER | OPTIONAL_PIXEL_EXPORT | GDS_END_BUG | CMPX_PERMUTE_BUG)
        .union(features!(PACKED_WORKITEM_IDS | ARCHITECTED_SCRATCH | FLAT_FLOAT_ATOMICS | RAY_TRACING)),
    matrix_cores: None,
    hazards: HazardList::Rdna3,
    timing: RDNA3_TIMING,
    max_lds: 64 << 10,
    lds_block: 512,
    vgpr_block: 4,
    scratch_block: 256,
    crossbar_lanes: 32,
};

pub const GFX1100: Processor = GFX1101.sibling("gfx1100", 0x41).with(Features::LAUNCH_SGPR_BUG);

const GFX1150: Processor = GFX1101.sibling("gfx1150", 0x43).with(features!(SCALAR_FLOAT | SCALAR_DPP_OPERAND));

pub const GFX1200: Processor = Processor {
    name: "gfx1200",
    elf_machine: 0x48,
    family: Family::Rdna4,
    features: GFX1150
        .without(Features::GDS_END_BUG)
        .features
        .union(features!(SPLIT_COUNTERS | IDS_IN_TRAP_REGISTERS | FIXED_NAN_RULES | OCP_FLOAT8))
        .union(features!(ATOMICS_KEEP_DENORMALS | UNSIGNED_PC | SGPR_READ_BUG)),
    crossbar_lanes: 64,
    ..GFX1150
};

/// A generic target has the features that all its members have, and the faults that any of them has.
pub static PROCESSORS: &[Processor] = &[
    Processor { timing: EARLY_FULL_RATE_TIMING, ..GFX601.sibling("gfx600", 0x20) },
    GFX601,
    GFX601.sibling("gfx602", 0x3a),
    GFX700,
    Processor { timing: EARLY_FULL_RATE_TIMING, ..GFX700.sibling("gfx701", 0x23) },
    GFX700.sibling("gfx702", 0x24).with(Features::NARROW_LDS),
    GFX700.sibling("gfx703", 0x25).with(Features::NARROW_LDS),
    GFX700.sibling("gfx704", 0x26),
    GFX700.sibling("gfx705", 0x3b).with(Features::NARROW_LDS),
    GFX803.sibling("gfx801", 0x28),
    GFX803.sibling("gfx802", 0x29).with(Features::SGPR_COUNT_BUG),
    GFX803,
    GFX803.sibling("gfx805", 0x3c).with(Features::SGPR_COUNT_BUG),
    GFX810,
    GFX900,
    GFX900.sibling("gfx902", 0x2d),
    GFX900.sibling("gfx904", 0x2e).with(Features::FMA_MIX).without(Features::MAD_MIX),
    GFX900.sibling("gfx909", 0x31),
    GFX900.sibling("gfx90c", 0x32),
    GFX900.sibling("gfx9-generic", 0x51).without(Features::MAD_MIX),
    GFX906,
    GFX908,
    GFX90A,
    GFX942,
    GFX950,
    GFX9_4_GENERIC,
    GFX1010,
    GFX1010.sibling("gfx1011", 0x34).with(Features::DOT_PRODUCTS),
    GFX1010.sibling("gfx1012", 0x35).with(Features::DOT_PRODUCTS),
    GFX1010.sibling("gfx1013", 0x42).with(Features::RAY_TRACING),
    GFX1010.sibling("gfx10-1-generic", 0x52),
    GFX1030,
    GFX1030.sibling("gfx1031", 0x37),
    GFX1030.sibling("gfx1032", 0x38),
    GFX1030.sibling("gfx1033", 0x39),
    GFX1030.sibling("gfx1034", 0x3e),
    GFX1030.sibling("gfx1035", 0x3d),
    GFX1030.sibling("gfx1036", 0x45),
    GFX1030.sibling("gfx10-3-generic", 0x53),
    GFX1100,
    GFX1101,
    GFX1100.sibling("gfx1102", 0x47),
    GFX1101.sibling("gfx1103", 0x44),
    GFX1150,
    GFX1150.sibling("gfx1151", 0x4a),
    GFX1150.sibling("gfx1152", 0x55),
    GFX1150.sibling("gfx1153", 0x58),
    GFX1100.sibling("gfx11-generic", 0x54),
    GFX1200,
    GFX1200.sibling("gfx1201", 0x4e),
    GFX1200.sibling("gfx12-generic", 0x59),
];
