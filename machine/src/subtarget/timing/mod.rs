//! The one table of how long results take and how far apart dependent instructions must be.
//!
//! The scheduler reads it to keep such instructions apart, and the hazard pass to pad where they still are too close.

pub mod distances;

use crate::{Extra, FactorFormat, Family, Feature, Inst, OpFlags, Opcode, Subtarget, Unit};

/// The cycles that an instruction takes to issue. A wait state lasts as long, and so does a matrix instruction's pass.
pub const ISSUE_CYCLES: u16 = 4;

struct Timing {
    latencies: Latencies,
    gaps: Gaps,
    matrix: MatrixGaps,
}

/// Roughly the cycles from an instruction's issue until its result can be used.
struct Latencies {
    valu: u16,
    /// Transcendental and quarter-rate instructions.
    slow_valu: u16,
    double: u16,
    transcendental_double: u16,
    /// What a matrix result takes after its last pass, unless it is the next matrix instruction's addend.
    matrix_drain: u16,
    scalar_memory: u16,
    lds: u16,
    vector_memory: u16,
}

/// The wait states that must pass between two instructions.
#[derive(Clone, Copy, Debug)]
pub enum Gap {
    Free,
    /// The hardware checks the dependence, and holds the second instruction back for about this long.
    Checked(u8),
    /// The hardware does not check, so the compiler must fill the gap.
    Hazard(u8),
}

impl Gap {
    #[inline]
    pub fn wait_states(self) -> u8 {
        match self {
            Self::Free => 0,
            Self::Checked(states) | Self::Hazard(states) => states,
        }
    }

    /// The wait states that the compiler must provide, if the rule `applies`.
    #[inline]
    pub fn padding_if(self, applies: bool) -> u8 {
        match self {
            Self::Hazard(states) if applies => states,
            _ => 0,
        }
    }
}

/// Each is named for what the first instruction writes, and for what the second does with it. The first is a VALU
/// instruction unless the comment says otherwise.
#[derive(Debug)]
pub struct Gaps {
    pub sgpr_to_memory: Gap,
    pub sgpr_to_scalar_load: Gap,
    /// The first is an SALU instruction, and the second loads from the buffer that the SGPR helps to describe.
    pub descriptor_to_scalar_load: Gap,
    /// The SGPR is the lane of a `v_readlane` or `v_writelane`.
    pub sgpr_to_lane_select: Gap,
    pub sgpr_to_valu: Gap,
    pub vcc_to_div_fmas: Gap,
    pub exec_to_dpp: Gap,
    pub exec_to_matrix: Gap,
    /// The second is `v_readlane`, `v_readfirstlane` or `v_writelane`.
    pub exec_to_lane_access: Gap,
    pub vgpr_to_dpp: Gap,
    pub vgpr_to_matrix: Gap,
    pub vgpr_to_lane_read: Gap,
    /// The first is an interpolation.
    pub attribute_to_lane_read: Gap,
    /// The second is not transcendental itself.
    pub transcendental_to_valu: Gap,
    /// SDWA or `op_sel` moved the result to another part of its register.
    pub partial_result_to_valu: Gap,
    /// Any use but as the accumulator of the same opcode.
    pub dot_product_to_use: Gap,
    /// The result is not forwarded, as an instruction for the matrix unit came right after it.
    pub shadowed_result_to_memory: Gap,
    /// The first is an SALU instruction, and the second reads M0 early.
    pub m0_to_use: Gap,
    /// The first is `s_setreg`. The second accesses that register, or is a vector instruction that it may have skipped.
    pub hardware_register_to_use: Gap,
    /// The first is a store of more than two dwords, and the second overwrites its data.
    pub store_data_to_overwrite: Gap,
}

impl Gaps {
    /// The longest gap after a VALU instruction has written a scalar register.
    #[inline]
    pub fn longest_after_sgpr(&self) -> u8 {
        let after_sgpr = [
            self.sgpr_to_memory,
            self.sgpr_to_scalar_load,
            self.sgpr_to_lane_select,
            self.sgpr_to_valu,
            self.vcc_to_div_fmas,
        ];
        let after_exec = [self.exec_to_dpp, self.exec_to_matrix, self.exec_to_lane_access];
        longest(&after_sgpr).max(longest(&after_exec))
    }

    /// The longest gap after a VALU instruction has written a VGPR with anything but a dot product.
    #[inline]
    pub fn longest_after_vgpr(&self) -> u8 {
        let after_any = [self.vgpr_to_dpp, self.vgpr_to_matrix, self.vgpr_to_lane_read, self.attribute_to_lane_read];
        longest(&after_any).max(longest(&[self.transcendental_to_valu, self.partial_result_to_valu]))
    }
}

#[inline]
fn longest(gaps: &[Gap]) -> u8 {
    gaps.iter().map(|gap| gap.wait_states()).max().unwrap_or(0)
}

/// What the hazards of MFMA instructions depend on, besides the passes that each takes.
#[derive(Debug)]
pub struct MatrixGaps {
    /// Instructions on f32 inputs run outside the XDL pipeline, which the others but those on doubles use.
    pub has_single_pipeline: bool,
    /// The wait states beyond its passes until an XDL result may be read or overwritten.
    pub xdl_commit: u8,
    /// The wait states beyond its passes until an XDL result may be an addend that it is not forwarded to.
    pub xdl_to_addend: u8,
    /// The wait states between two-pass instructions that accumulate in the same registers.
    pub two_pass_chain: u8,
}

const GFX9: Timing = Timing {
    latencies: Latencies {
        valu: 4,
        slow_valu: 16,
        double: 16,
        transcendental_double: 32,
        matrix_drain: 16,
        scalar_memory: 40,
        lds: 64,
        vector_memory: 320,
    },
    gaps: Gaps {
        sgpr_to_memory: Gap::Hazard(5),
        sgpr_to_scalar_load: Gap::Free,
        descriptor_to_scalar_load: Gap::Free,
        sgpr_to_lane_select: Gap::Hazard(4),
        sgpr_to_valu: Gap::Free,
        vcc_to_div_fmas: Gap::Hazard(4),
        exec_to_dpp: Gap::Hazard(5),
        exec_to_matrix: Gap::Hazard(4),
        exec_to_lane_access: Gap::Free,
        vgpr_to_dpp: Gap::Hazard(2),
        vgpr_to_matrix: Gap::Hazard(2),
        vgpr_to_lane_read: Gap::Free,
        attribute_to_lane_read: Gap::Free,
        transcendental_to_valu: Gap::Free,
        partial_result_to_valu: Gap::Free,
        dot_product_to_use: Gap::Checked(3),
        shadowed_result_to_memory: Gap::Hazard(2),
        m0_to_use: Gap::Hazard(1),
        hardware_register_to_use: Gap::Hazard(2),
        store_data_to_overwrite: Gap::Hazard(1),
    },
    matrix: MatrixGaps { has_single_pipeline: false, xdl_commit: 2, xdl_to_addend: 0, two_pass_chain: 0 },
};

const GFX6: Timing = Timing {
    gaps: Gaps {
        sgpr_to_scalar_load: Gap::Hazard(4),
        descriptor_to_scalar_load: Gap::Hazard(4),
        attribute_to_lane_read: Gap::Hazard(1),
        store_data_to_overwrite: Gap::Free,
        ..GFX9.gaps
    },
    ..GFX9
};

const GFX90A: Timing = Timing {
    latencies: Latencies { double: 4, ..GFX9.latencies },
    gaps: Gaps { dot_product_to_use: Gap::Hazard(3), ..GFX9.gaps },
    matrix: MatrixGaps { xdl_commit: 3, ..GFX9.matrix },
};

const GFX94: Timing = Timing {
    latencies: GFX90A.latencies,
    gaps: Gaps {
        sgpr_to_valu: Gap::Hazard(2),
        exec_to_lane_access: Gap::Hazard(4),
        vgpr_to_lane_read: Gap::Hazard(1),
        transcendental_to_valu: Gap::Hazard(1),
        partial_result_to_valu: Gap::Hazard(1),
        store_data_to_overwrite: Gap::Hazard(2),
        ..GFX90A.gaps
    },
    matrix: MatrixGaps { has_single_pipeline: true, xdl_commit: 3, xdl_to_addend: 1, two_pass_chain: 2 },
};

const GFX950: Timing = Timing { matrix: MatrixGaps { xdl_commit: 4, xdl_to_addend: 2, ..GFX94.matrix }, ..GFX94 };

/// RDNA issues four times as often as gfx9, so the same wait leaves room for more and counts as more cycles here. It
/// checks all of these dependences. The manuals do not say how long it stalls for them, so gfx9's figures stand in.
const RDNA: Timing = Timing {
    latencies: Latencies {
        valu: 20,
        slow_valu: 36,
        double: 88,
        transcendental_double: 96,
        matrix_drain: 16,
        scalar_memory: 128,
        lds: 128,
        vector_memory: 1280,
    },
    gaps: Gaps {
        sgpr_to_memory: Gap::Checked(5),
        sgpr_to_scalar_load: Gap::Free,
        descriptor_to_scalar_load: Gap::Free,
        sgpr_to_lane_select: Gap::Checked(4),
        sgpr_to_valu: Gap::Free,
        vcc_to_div_fmas: Gap::Checked(4),
        exec_to_dpp: Gap::Free,
        exec_to_matrix: Gap::Free,
        exec_to_lane_access: Gap::Free,
        vgpr_to_dpp: Gap::Checked(2),
        vgpr_to_matrix: Gap::Checked(2),
        vgpr_to_lane_read: Gap::Free,
        attribute_to_lane_read: Gap::Free,
        transcendental_to_valu: Gap::Free,
        partial_result_to_valu: Gap::Free,
        dot_product_to_use: Gap::Checked(3),
        shadowed_result_to_memory: Gap::Free,
        m0_to_use: Gap::Free,
        hardware_register_to_use: Gap::Free,
        store_data_to_overwrite: Gap::Free,
    },
    matrix: MatrixGaps { has_single_pipeline: false, xdl_commit: 0, xdl_to_addend: 0, two_pass_chain: 0 },
};

impl Subtarget {
    #[inline]
    fn timing(&self) -> &'static Timing {
        match self.family() {
            Family::Gfx6 => &GFX6,
            Family::Gfx7 | Family::Gfx8 | Family::Gfx9 => &GFX9,
            Family::Gfx90a => &GFX90A,
            Family::Gfx94 if self.has(Feature::LateMatrixResults) => &GFX950,
            Family::Gfx94 => &GFX94,
            Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => &RDNA,
        }
    }

    #[inline]
    pub fn gaps(&self) -> &'static Gaps {
        &self.timing().gaps
    }

    #[inline]
    pub fn matrix_gaps(&self) -> &'static MatrixGaps {
        &self.timing().matrix
    }

    /// How many passes a matrix instruction takes.
    #[inline]
    pub fn matrix_passes(&self, inst: &Inst) -> u8 {
        let has_narrow_factors = |formats: [FactorFormat; 2]| formats.iter().all(|format| format.bits() < 8);
        let most = self.most_matrix_passes(inst.op);
        if inst.factor_formats().is_some_and(has_narrow_factors) { most / 2 } else { most }
    }

    #[inline]
    fn most_matrix_passes(&self, op: Opcode) -> u8 {
        let passes = op.info().matrix_passes(self.family());
        if op == Opcode::v_mfma_f64_16x16x4f64 && self.has(Feature::LateMatrixResults) { 2 * passes } else { passes }
    }

    /// Roughly the cycles from an opcode's issue until its result can be used, or for a matrix instruction until the
    /// next can start.
    #[inline]
    pub fn latency(&self, op: Opcode) -> u16 {
        let info = op.info();
        let latencies = &self.timing().latencies;
        match info.unit {
            Unit::Salu if info.needs == Some(Feature::ScalarFloat) => latencies.valu,
            Unit::Salu | Unit::Control | Unit::Export | Unit::Pseudo => ISSUE_CYCLES,
            Unit::Valu if info.is(OpFlags::TRANSCENDENTAL | OpFlags::DOUBLE) => latencies.transcendental_double,
            Unit::Valu if info.flags.intersects(OpFlags::TRANSCENDENTAL | OpFlags::QUARTER_RATE) => latencies.slow_valu,
            Unit::Valu if info.is(OpFlags::DOUBLE) => latencies.double,
            Unit::Valu => latencies.valu,
            Unit::Matrix => ISSUE_CYCLES * u16::from(self.most_matrix_passes(op)),
            Unit::Smem => latencies.scalar_memory,
            Unit::Lds => latencies.lds,
            Unit::Vmem => latencies.vector_memory,
        }
    }

    /// The cycles from one instruction's issue until another can read its result, wait states included. `is_scalar`
    /// says that the result is in SGPRs, and `is_addend` that the reader accumulates into it.
    #[inline]
    pub fn cycles_between(&self, writer: Opcode, reader: &Inst, is_scalar: bool, is_addend: bool) -> u16 {
        let latency = self.latency(writer);
        match writer.info().unit {
            Unit::Matrix if is_addend && reader.op.info().unit == Unit::Matrix => latency,
            Unit::Matrix => latency + self.timing().latencies.matrix_drain,
            Unit::Valu => {
                let wait_states = self.gap_after_valu(writer, reader, is_scalar).wait_states();
                latency.max((u16::from(wait_states) + 1) * ISSUE_CYCLES)
            }
            _ => latency.max(ISSUE_CYCLES),
        }
    }

    /// Of the gaps that can be told before allocation, the one that applies.
    #[inline]
    fn gap_after_valu(&self, writer: Opcode, reader: &Inst, is_scalar: bool) -> Gap {
        let gaps = self.gaps();
        match reader.op.info().unit {
            Unit::Vmem if is_scalar => gaps.sgpr_to_memory,
            Unit::Smem => gaps.sgpr_to_scalar_load,
            Unit::Valu if is_scalar => match reader.op {
                Opcode::v_readlane_b32 | Opcode::v_writelane_b32 => gaps.sgpr_to_lane_select,
                Opcode::v_div_fmas_f32 | Opcode::v_div_fmas_f64 => gaps.vcc_to_div_fmas,
                _ => gaps.sgpr_to_valu,
            },
            _ if writer.info().is(OpFlags::DOT) && writer != reader.op => gaps.dot_product_to_use,
            Unit::Matrix => gaps.vgpr_to_matrix,
            Unit::Valu if matches!(reader.mods.extra, Extra::Dpp(_)) => gaps.vgpr_to_dpp,
            _ => Gap::Free,
        }
    }
}
