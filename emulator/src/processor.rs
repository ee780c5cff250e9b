//! The processors that the emulator knows, as data.
//!
//! Nothing else tests a processor's name or age. It matches [`Family`], [`MatrixCores`] or [`HazardList`] in full,
//! reads a size, or asks for a feature, so that a new variant or field breaks the build wherever it needs a decision.

use crate::bits::LANES;

/// Processors that share their encodings, their descriptors and the way in which a wave is launched.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Vega, and CDNA 1 to 3.
    Gfx9,
    Rdna2,
    Rdna3,
}

/// Each generation has its own matrix operations, and its own treatment of denormals.
#[derive(Clone, Copy, Debug)]
pub enum MatrixCores {
    Cdna1,
    Cdna2,
    Cdna3,
}

/// Names a list of rules in `engine::checks::hazards`.
#[derive(Clone, Copy, Debug)]
pub enum HazardList {
    Vega,
    Cdna1,
    Cdna2,
    Cdna3,
    Rdna2,
    Rdna3,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u64 {
        // Instructions that only some processors of gfx9 have. The tables of that family alone ask for these.

        /// The unfused `v_mad_f32` and its like. Without them, fused operations take the opcodes of those with a
        /// literal.
        const MAD_F32 = 1;
        /// `v_fmac_f32` and `v_xnor_b32`.
        const FMAC_F32 = 1 << 1;
        /// `v_fmac_f64`, which pushes `v_mul_legacy_f32` out to a long encoding.
        const FMAC_F64 = 1 << 2;
        /// The mixed-precision multiply-adds are fused.
        const FMA_MIX = 1 << 3;
        const DOT_PRODUCTS = 1 << 4;
        /// The dot products that add to their destination, and `v_pk_fmac_f16`.
        const ACCUMULATING_DOTS = 1 << 5;
        const PACKED_F32 = 1 << 6;
        /// `v_mov_b64` and `v_lshl_add_u64`.
        const MOVES_64 = 1 << 7;
        const FLOAT8 = 1 << 8;
        /// Atomic sums of floats and of pairs of halves in global memory.
        const FLOAT_ATOMICS = 1 << 9;
        const DOUBLE_ATOMICS = 1 << 10;
        /// Atomic sums of pairs of halves in LDS, and of pairs of bfloats anywhere.
        const PACKED_ATOMICS = 1 << 11;
        /// The write-back and the invalidation of the L2 cache.
        const L2_CONTROL = 1 << 12;
        /// One `buffer_inv` with a scope replaces the other invalidations.
        const SCOPED_INVALIDATION = 1 << 13;
        /// A global or scratch load to LDS has an opcode of its own, rather than a flag.
        const LOAD_TO_LDS_OPCODES = 1 << 14;
        const DPP_ROW_BROADCAST = 1 << 15;
        const IMAGES = 1 << 16;
        /// Exports, interpolation, gathers, and samples other than the plain one.
        const GRAPHICS = 1 << 17;

        // How a wave starts and runs.

        /// A wave may have 32 lanes, and has for compute unless it is told otherwise.
        const WAVE32 = 1 << 18;
        /// VGPRs and AGPRs share one file, memory instructions take either, and the later AGPRs are callee-saved.
        const UNIFIED_VGPRS = 1 << 19;
        /// A tuple of vector registers starts at an even one.
        const ALIGNED_TUPLES = 1 << 20;
        /// All three work-item ids come in `v0`.
        const PACKED_WORKITEM_IDS = 1 << 21;
        /// The hardware sets flat scratch up.
        const ARCHITECTED_SCRATCH = 1 << 22;
        /// Stores have a counter of their own.
        const STORE_COUNTER = 1 << 23;
        /// A pixel shader may end without any export.
        const OPTIONAL_PIXEL_EXPORT = 1 << 24;
        /// Atomic sums of floats work through a flat address.
        const FLAT_FLOAT_ATOMICS = 1 << 25;

        // Faults of the hardware.

        /// A 64-bit shift goes wrong if its amount is in the wave's last register.
        const SHIFT_64_BUG = 1 << 26;
        /// A wave of 32 lanes starts properly only with at least 16 SGPRs to set up.
        const LAUNCH_SGPR_BUG = 1 << 27;
        /// A gather of halves is dropped unless the wave has the registers for whole dwords.
        const GATHER_D16_BUG = 1 << 28;
        /// DPP permutes the second source of a reversed shift.
        const REVERSED_SHIFT_DPP_BUG = 1 << 29;
        /// A wave must not end straight after the wait for a GDS operation.
        const GDS_END_BUG = 1 << 30;
    }
}

/// The figures of the cycle model. `docs/emulator.md` gives their sources.
#[derive(Debug)]
pub struct Timing {
    /// The cycles from one instruction to the next, at best.
    pub issue_slot: u64,
    /// The lanes that a unit takes in one cycle.
    pub lanes_per_cycle: u64,
    /// Whether a vector instruction can start before the wave's previous one has its result.
    pub is_pipelined: bool,
    pub scalar_latency: u64,
    pub vector: Latencies,
    /// The most vector memory accesses that can be outstanding in one counter.
    pub vm_capacity: usize,
    /// The most LDS and scalar accesses that can be outstanding.
    pub lgkm_capacity: usize,
}

/// The cycles from a vector instruction's issue to its result.
#[derive(Debug)]
pub struct Latencies {
    pub full: u64,
    pub convert: u64,
    pub transcendental: u64,
    pub multiply: u64,
    pub wide: u64,
    pub double: u64,
    pub double_convert: u64,
    pub double_transcendental: u64,
    pub division_step: u64,
}

#[derive(Debug)]
pub struct Processor {
    pub name: &'static str,
    /// Its `EF_AMDGPU_MACH` number.
    pub elf_machine: u32,
    pub family: Family,
    pub features: Features,
    pub matrix_cores: Option<MatrixCores>,
    pub hazards: HazardList,
    pub timing: Timing,
    /// The most bytes of LDS that a work-group can have.
    pub max_lds: u32,
    /// The unit in which a descriptor counts VGPRs, for 64 lanes. For 32 it is twice that.
    pub vgpr_block: usize,
    /// The unit in which a shader's registers count a wave's scratch, in bytes.
    pub scratch_block: u32,
    /// The lanes that `ds_permute_b32` and `ds_bpermute_b32` reach, however many the wave has.
    pub crossbar_lanes: usize,
}

impl Processor {
    #[inline]
    pub fn has(&self, feature: Features) -> bool {
        self.features.contains(feature)
    }

    /// The lanes in a wave of a program that does not say.
    pub fn default_lanes(&self) -> usize {
        if self.has(Features::WAVE32) { 32 } else { LANES }
    }

    /// For the interpreter, which also runs IR for processors that are not listed. One with a similar name
    /// stands in for them. Machine code never runs on a stand-in.
    pub fn nearest(name: &str) -> &'static Self {
        let stand_in = if name.starts_with("gfx10") {
            &GFX1030
        } else if name.starts_with("gfx1") {
            &GFX1100
        } else {
            &GFX900
        };
        PROCESSORS.iter().find(|processor| processor.name == name).unwrap_or(stand_in)
    }

    /// The same, but for its name and number.
    const fn sibling(self, name: &'static str, elf_machine: u32) -> Self {
        Self { name, elf_machine, ..self }
    }

    const fn with(self, features: Features) -> Self {
        Self { features: self.features.union(features), ..self }
    }
}

/// A constant set of features.
macro_rules! features {
    ($($name:ident)|+) => {
        Features::empty()$(.union(Features::$name))+
    };
}

const VEGA_TIMING: Timing = Timing {
    issue_slot: 4,
    lanes_per_cycle: 16,
    is_pipelined: false,
    scalar_latency: 4,
    vector: Latencies {
        full: 4,
        convert: 16,
        transcendental: 16,
        multiply: 16,
        wide: 8,
        double: 32,
        double_convert: 16,
        double_transcendental: 64,
        division_step: 64,
    },
    vm_capacity: 63,
    lgkm_capacity: 15,
};

const CDNA2_TIMING: Timing = Timing {
    vector: Latencies {
        full: 4,
        convert: 16,
        transcendental: 16,
        multiply: 4,
        wide: 4,
        double: 4,
        double_convert: 4,
        double_transcendental: 16,
        division_step: 4,
    },
    ..VEGA_TIMING
};

const RDNA2_TIMING: Timing = Timing {
    issue_slot: 1,
    lanes_per_cycle: 32,
    is_pipelined: true,
    scalar_latency: 2,
    vector: Latencies {
        full: 5,
        convert: 5,
        transcendental: 10,
        multiply: 8,
        wide: 6,
        double: 22,
        double_convert: 22,
        double_transcendental: 24,
        division_step: 5,
    },
    vm_capacity: 63,
    lgkm_capacity: 63,
};

const RDNA3_TIMING: Timing = Timing {
    vector: Latencies { double: 38, double_convert: 38, double_transcendental: 40, ..RDNA2_TIMING.vector },
    ..RDNA2_TIMING
};

const GFX900: Processor = Processor {
    name: "gfx900",
    elf_machine: 0x2c,
    family: Family::Gfx9,
    features: features!(MAD_F32 | IMAGES | GRAPHICS | GATHER_D16_BUG | REVERSED_SHIFT_DPP_BUG),
    matrix_cores: None,
    hazards: HazardList::Vega,
    timing: VEGA_TIMING,
    max_lds: 64 << 10,
    vgpr_block: 4,
    scratch_block: 1024,
    crossbar_lanes: 64,
};

const GFX906: Processor = GFX900.sibling("gfx906", 0x2f).with(features!(FMAC_F32 | FMA_MIX | DOT_PRODUCTS));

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
    vgpr_block: 8,
    scratch_block: 1024,
    crossbar_lanes: 64,
};

const GFX942: Processor = Processor {
    name: "gfx942",
    elf_machine: 0x4c,
    features: CDNA2_FEATURES
        .union(features!(MOVES_64 | FLOAT8 | PACKED_ATOMICS | SCOPED_INVALIDATION | LOAD_TO_LDS_OPCODES))
        .union(features!(ARCHITECTED_SCRATCH | FLAT_FLOAT_ATOMICS)),
    matrix_cores: Some(MatrixCores::Cdna3),
    hazards: HazardList::Cdna3,
    ..GFX90A
};

const GFX1030: Processor = Processor {
    name: "gfx1030",
    elf_machine: 0x36,
    family: Family::Rdna2,
    features: features!(WAVE32 | STORE_COUNTER | OPTIONAL_PIXEL_EXPORT | REVERSED_SHIFT_DPP_BUG),
    matrix_cores: None,
    hazards: HazardList::Rdna2,
    timing: RDNA2_TIMING,
    max_lds: 64 << 10,
    vgpr_block: 4,
    scratch_block: 1024,
    crossbar_lanes: 32,
};

const GFX1101: Processor = Processor {
    name: "gfx1101",
    elf_machine: 0x46,
    family: Family::Rdna3,
    features: features!(WAVE32 | STORE_COUNTER | OPTIONAL_PIXEL_EXPORT | GDS_END_BUG)
        .union(features!(PACKED_WORKITEM_IDS | ARCHITECTED_SCRATCH | FLAT_FLOAT_ATOMICS)),
    matrix_cores: None,
    hazards: HazardList::Rdna3,
    timing: RDNA3_TIMING,
    max_lds: 64 << 10,
    vgpr_block: 4,
    scratch_block: 256,
    crossbar_lanes: 32,
};

const GFX1100: Processor = GFX1101.sibling("gfx1100", 0x41).with(Features::LAUNCH_SGPR_BUG);

static PROCESSORS: [Processor; 16] = [
    GFX900,
    GFX906,
    GFX908,
    GFX90A,
    GFX942,
    GFX1030,
    GFX1030.sibling("gfx1031", 0x37),
    GFX1030.sibling("gfx1032", 0x38),
    GFX1030.sibling("gfx1033", 0x39),
    GFX1030.sibling("gfx1034", 0x3e),
    GFX1030.sibling("gfx1035", 0x3d),
    GFX1030.sibling("gfx1036", 0x45),
    GFX1100,
    GFX1101,
    GFX1100.sibling("gfx1102", 0x47),
    GFX1101.sibling("gfx1103", 0x44),
];

/// What a code object assumes of a feature that can be switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Off,
    On,
    /// The code must be right either way.
    Any,
}

/// A processor, with what a program has chosen of it.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub processor: &'static Processor,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// The size of a wave.
    pub lanes: usize,
}

impl Target {
    /// The target starts with 64 lanes, as the flags do not say.
    pub fn from_elf_flags(flags: u32) -> Result<Self, String> {
        const XNACK: u32 = 8;
        const SRAMECC: u32 = 10;
        let machine = flags & 0xff;
        let Some(processor) = PROCESSORS.iter().find(|processor| processor.elf_machine == machine) else {
            let known = PROCESSORS.each_ref().map(|processor| processor.name).join(", ");
            return Err(format!("its processor (number {machine:#x}) is not one of {known}"));
        };
        let setting = |offset: u32| match flags >> offset & 3 {
            1 => Setting::Any,
            3 => Setting::On,
            _ => Setting::Off,
        };
        Ok(Self { processor, xnack: setting(XNACK), sramecc: setting(SRAMECC), lanes: LANES })
    }

    #[inline]
    pub fn has(self, feature: Features) -> bool {
        self.processor.has(feature)
    }

    #[inline]
    pub fn family(self) -> Family {
        self.processor.family
    }

    /// The registers that a lane mask takes.
    #[inline]
    pub fn mask_dwords(self) -> usize {
        self.lanes / 32
    }
}
