//! Where the fields of RDNA 3's formats lie.

use super::{memory, scalar};
use crate::graphics::outputs::ExportTarget;
use crate::graphics::texture::Dim;
use crate::isa::control::{Counts, HardwareRegister};
use crate::isa::encoding::{
    BufferEntry, BufferFields, BufferOperands, FlatEntry, FlatFields, FlatRegisters, ImageFields, ImageOperands,
    Layout, LdsFields, Microcode, Raw, ScalarMemoryFields, ScalarMemoryRegisters, Segment, VectorOpcode,
};
use crate::isa::graphics::{DeclaredDim, Export};
use crate::isa::ops::memory::FormattedKind;
use crate::isa::register::{Reg, Span};
use crate::processor::Processor;

const NULL: u32 = 124;
/// VOP3P, VINTERP and LDSDIR start with this, and the next two bits tell them apart.
const SHARED_PREFIX: u32 = 0b11_0011;

pub fn layout(raw: Raw, _: &Processor) -> Option<Layout> {
    Some(match raw.field(26, 6) {
        0b00_0000..=0b01_1111 => Layout::with_literal(Microcode::ShortVector, 4),
        0b10_0000..=0b10_1111 => Layout::with_literal(Microcode::Scalar, 4),
        0b11_0010 => Layout::with_literal(Microcode::Dual, 8),
        SHARED_PREFIX => match raw.field(24, 2) {
            0 => Layout::with_literal(Microcode::LongVector, 8),
            1 => Layout::fixed(Microcode::InterpolationInRegisters, 8),
            2 => Layout::fixed(Microcode::ParameterLoad, 4),
            _ => return None,
        },
        0b11_0101 => Layout::with_literal(Microcode::LongVector, 8),
        0b11_0110 => Layout::fixed(Microcode::Lds, 8),
        0b11_0111 => Layout::fixed(Microcode::Flat, 8),
        0b11_1000 => Layout::fixed(Microcode::Buffer, 8),
        0b11_1010 => Layout::fixed(Microcode::TypedBuffer, 8),
        0b11_1100 => Layout::fixed(Microcode::Image, image_bytes(raw)),
        0b11_1101 => Layout::fixed(Microcode::ScalarMemory, 8),
        0b11_1110 => Layout::fixed(Microcode::Export, 8),
        _ => return None,
    })
}

pub fn scalar_registers(code: u32) -> Option<Span> {
    Some(match code {
        0..=105 => Reg::scalar(0).span(106).skip(code),
        106 | 107 => Span::VCC.skip(code - 106),
        NULL => Span::NONE,
        125 => Span::M0,
        126 | 127 => Span::EXEC.skip(code - 126),
        _ => return None,
    })
}

pub fn wait_counts(raw: Raw) -> Counts {
    Counts { vm: raw.count(10, 6), lgkm: raw.count(4, 6), exp: raw.count(0, 3), ..Counts::default() }
}

pub fn hardware_register(number: u32) -> Option<HardwareRegister> {
    Some(match number {
        1 => HardwareRegister::Mode,
        3 => HardwareRegister::TrapStatus,
        4 | 20 | 23 | 24 => HardwareRegister::Placement,
        15 => HardwareRegister::Apertures,
        29 => HardwareRegister::Cycles,
        _ => return None,
    })
}

pub fn scalar_memory(raw: Raw, _: &Processor) -> Option<ScalarMemoryFields> {
    Some(ScalarMemoryFields {
        op: scalar::memory_operation(raw.field(18, 8))?,
        registers: ScalarMemoryRegisters::in_smem(raw),
        offset: Some(raw.field(57, 7)),
        immediate: raw.signed_field(32, 21),
        is_coherent: raw.flag(14),
    })
}

pub fn long_opcode(raw: Raw) -> VectorOpcode {
    match raw.field(16, 10) {
        opcode if raw.field(26, 6) == SHARED_PREFIX => VectorOpcode::Vop3p(opcode),
        opcode @ ..0x100 => VectorOpcode::Vopc(opcode),
        opcode @ 0x100..0x140 => VectorOpcode::Vop2(opcode - 0x100),
        opcode @ 0x180..0x200 => VectorOpcode::Vop1(opcode - 0x180),
        opcode => VectorOpcode::Vop3(opcode),
    }
}

pub fn lds(raw: Raw, _: &Processor) -> Option<LdsFields> {
    let op = memory::lds_operation(raw.field(18, 8))?;
    Some(LdsFields { op, is_gds: raw.flag(17), has_agprs: false, has_comparand_first: false })
}

pub fn flat(raw: Raw, _: &Processor) -> Option<FlatFields> {
    const NO_BASE: u32 = 0x7f;
    let segment = Segment::from_code(raw.field(16, 2))?;
    Some(FlatFields {
        entry: FlatEntry::Access(memory::access(raw.field(18, 7))?),
        registers: FlatRegisters::in_two_dwords(raw),
        segment,
        base: Some(raw.field(48, 7)).filter(|&code| code != NULL && code != NO_BASE),
        has_scratch_vgpr: raw.flag(55),
        offset: if segment == Segment::Flat { raw.field(0, 12).into() } else { raw.signed_field(0, 13) },
        has_agprs: false,
        atomic_returns: raw.flag(14),
        loads_to_lds: false,
    })
}

pub fn buffer(raw: Raw, _: &Processor) -> Option<BufferFields> {
    Some(buffer_flags(memory::buffer_operation(raw.field(18, 8))?, raw))
}

pub fn typed_buffer(raw: Raw, _: &Processor) -> Option<BufferFields> {
    Some(buffer_flags(BufferEntry::Typed(FormattedKind::nth(raw.field(15, 4)), raw.field(19, 7)), raw))
}

fn buffer_flags(entry: BufferEntry, raw: Raw) -> BufferFields {
    BufferFields {
        entry,
        operands: BufferOperands::in_two_dwords(raw),
        has_index: raw.flag(55),
        has_address: false,
        has_offset: raw.flag(54),
        has_agprs: false,
        has_status: raw.flag(53),
        loads_to_lds: false,
    }
}

/// One more dword may list address registers.
fn image_bytes(raw: Raw) -> u8 {
    if raw.flag(0) { 12 } else { 8 }
}

pub fn image(raw: Raw, _: &Processor) -> Option<ImageFields> {
    Some(ImageFields {
        op: memory::image_operation(raw.field(18, 8))?,
        operands: ImageOperands::in_mimg(raw, image_bytes(raw)),
        dim: DeclaredDim::Exact(Dim::from_code(raw.field(2, 3))),
        resource_dwords: if raw.flag(15) { 4 } else { 8 },
        sampler: 4 * raw.field(58, 5),
        has_agprs: false,
        has_status: raw.flag(53) || raw.flag(54),
        atomic_returns: raw.flag(14),
        is_unnormalized: raw.flag(7),
        has_half_addresses: raw.flag(16),
        has_half_slopes: false,
        has_half_data: raw.flag(17),
    })
}

pub fn export(raw: Raw) -> Export {
    let is_done = raw.flag(11);
    Export {
        target: ExportTarget(raw.field(4, 6) as u8),
        sources: [0, 1, 2, 3].map(|channel| raw.flag(channel).then(|| raw.vgpr(32 + 8 * channel))),
        is_done,
        sets_valid: is_done,
    }
}

pub fn has_export_target(target: u8) -> bool {
    matches!(target, 0..=8 | 12..=16 | 20..=22)
}
