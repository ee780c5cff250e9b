//! Where gfx8's opcodes differ from those of gfx9.

use super::gfx9;
use crate::isa::encoding::ScalarEntry;
use crate::isa::encoding::ScalarOpcode::{self, Sop1, Sop2, Sopk};
use crate::isa::encoding::VectorEntry::{self, Alu};
use crate::isa::encoding::VectorOpcode::{self, Vop1, Vop2, Vop3, Vop3p};
use crate::isa::ops::early::*;
use crate::isa::ops::integer::*;
use crate::processor::Processor;

pub fn scalar(opcode: ScalarOpcode, processor: &Processor) -> Option<ScalarEntry> {
    match opcode {
        Sop1(51..) | Sop2(44..) | Sopk(21) => None,
        _ => gfx9::scalar::operation(opcode, processor),
    }
}

pub fn vector(opcode: VectorOpcode, processor: &Processor) -> Option<VectorEntry> {
    Some(match opcode {
        Vop1(41) => Alu(&v_sin_f32_limited),
        Vop1(42) => Alu(&v_cos_f32_limited),
        Vop1(54) => Alu(&v_movreld_b32),
        Vop1(55) => Alu(&v_movrels_b32),
        Vop1(56) => Alu(&v_movrelsd_b32),
        Vop1(73) => Alu(&v_sin_f16_limited),
        Vop1(74) => Alu(&v_cos_f16_limited),
        Vop1(77..) | Vop2(52..) | Vop3(497..=519 | 631 | 665..) | Vop3p(_) => return None,
        _ => gfx9::vector::operation(opcode, processor)?,
    })
}

/// There are no accesses to half of a register.
pub fn has_access(opcode: u32) -> bool {
    !matches!(opcode, 25 | 27 | 32..=37)
}

pub fn has_lds_operation(opcode: u32) -> bool {
    !matches!(opcode, 29 | 84..=91 | 182)
}
