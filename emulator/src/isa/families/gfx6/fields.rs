//! Where the fields of the formats of gfx6 and gfx7 lie.

use super::{opcodes, rdna2};
use crate::isa::control::{Counts, HardwareRegister};
use crate::isa::encoding::{
    BufferEntry, BufferFields, FlatEntry, FlatFields, FlatRegisters, ImageFields, ImageOperands, Layout, LdsFields,
    Microcode, Raw, ScalarMemoryFields, ScalarMemoryRegisters, Segment, VectorOpcode,
};
use crate::isa::graphics::DeclaredDim;
use crate::isa::ops::memory::FormattedKind;
use crate::isa::register::{Reg, Span};
use crate::processor::{Features, Processor};

pub fn layout(raw: Raw, processor: &Processor) -> Option<Layout> {
    Some(match raw.field(26, 6) {
        0b00_0000..=0b01_1111 => Layout::with_literal(Microcode::ShortVector, 4),
        0b10_0000..=0b10_1111 => Layout::with_literal(Microcode::Scalar, 4),
        0b11_0000 | 0b11_0001 => {
            Layout::fixed(Microcode::ScalarMemory, if has_long_offset(raw, processor) { 8 } else { 4 })
        }
        0b11_0010 => Layout::fixed(Microcode::Interpolation, 4),
        0b11_0100 => Layout::fixed(Microcode::LongVector, 8),
        0b11_0110 => Layout::fixed(Microcode::Lds, 8),
        0b11_0111 if processor.has(Features::GFX7_INSTRUCTIONS) => Layout::fixed(Microcode::Flat, 8),
        0b11_1000 => Layout::fixed(Microcode::Buffer, 8),
        0b11_1010 => Layout::fixed(Microcode::TypedBuffer, 8),
        0b11_1100 => Layout::fixed(Microcode::Image, 8),
        0b11_1110 => Layout::fixed(Microcode::Export, 8),
        _ => return None,
    })
}

pub fn scalar_registers(code: u32) -> Option<Span> {
    Some(match code {
        0..=103 => Reg::scalar(0).span(104).skip(code),
        104 | 105 => Span::FLAT_SCRATCH.skip(code - 104),
        106 | 107 => Span::VCC.skip(code - 106),
        124 => Span::M0,
        126 | 127 => Span::EXEC.skip(code - 126),
        _ => return None,
    })
}

pub fn wait_counts(raw: Raw) -> Counts {
    Counts { vm: raw.count(0, 4), lgkm: raw.count(8, 4), exp: raw.count(4, 3), ..Counts::default() }
}

pub fn hardware_register(number: u32) -> Option<HardwareRegister> {
    Some(match number {
        1 => HardwareRegister::Mode,
        3 => HardwareRegister::TrapStatus,
        4 => HardwareRegister::Placement,
        _ => return None,
    })
}

/// Whether a scalar load's offset is in a further dword.
fn has_long_offset(raw: Raw, processor: &Processor) -> bool {
    const LITERAL: u32 = 255;
    raw.field(0, 9) == LITERAL && processor.has(Features::GFX7_INSTRUCTIONS)
}

/// An immediate counts dwords, and a register bytes.
pub fn scalar_memory(raw: Raw, processor: &Processor) -> Option<ScalarMemoryFields> {
    let (offset, dwords) = if has_long_offset(raw, processor) {
        (None, raw.field(32, 32))
    } else if raw.flag(8) {
        (None, raw.field(0, 8))
    } else {
        (Some(raw.field(0, 8)), 0)
    };
    Some(ScalarMemoryFields {
        op: opcodes::scalar_memory(raw.field(22, 5), processor)?,
        registers: ScalarMemoryRegisters { result: raw.field(15, 7), base: 2 * raw.field(9, 6) },
        offset,
        immediate: 4 * i64::from(dwords),
        is_coherent: false,
    })
}

pub fn long_opcode(raw: Raw) -> VectorOpcode {
    match raw.field(17, 9) {
        opcode @ ..0x100 => VectorOpcode::Vopc(opcode),
        opcode @ 0x100..0x140 => VectorOpcode::Vop2(opcode - 0x100),
        opcode @ 0x140..0x180 => VectorOpcode::Vop3(opcode),
        opcode => VectorOpcode::Vop1(opcode - 0x180),
    }
}

pub fn lds(raw: Raw, processor: &Processor) -> Option<LdsFields> {
    rdna2::fields::lds(raw, processor).filter(|_| opcodes::has_lds_operation(raw.field(18, 8), processor))
}

/// It has no offset.
pub fn flat(raw: Raw, processor: &Processor) -> Option<FlatFields> {
    let op = opcodes::access(raw.field(18, 7), processor).filter(|_| raw.field(0, 16) == 0)?;
    Some(FlatFields {
        entry: FlatEntry::Access(op),
        registers: FlatRegisters::in_two_dwords(raw),
        segment: Segment::Flat,
        base: None,
        has_scratch_vgpr: false,
        offset: 0,
        has_agprs: false,
        atomic_returns: raw.flag(16),
        loads_to_lds: false,
    })
}

pub fn buffer(raw: Raw, processor: &Processor) -> Option<BufferFields> {
    let entry = opcodes::buffer(raw.field(18, 7), processor)?;
    Some(BufferFields { loads_to_lds: raw.flag(16), ..buffer_flags(entry, raw) })
}

pub fn typed_buffer(raw: Raw, _: &Processor) -> Option<BufferFields> {
    Some(buffer_flags(BufferEntry::Typed(FormattedKind::nth(raw.field(16, 3)), raw.field(19, 7)), raw))
}

fn buffer_flags(entry: BufferEntry, raw: Raw) -> BufferFields {
    BufferFields { has_address: raw.flag(15), ..rdna2::fields::buffer_flags(entry, raw) }
}

pub fn image(raw: Raw, _: &Processor) -> Option<ImageFields> {
    Some(ImageFields {
        op: rdna2::memory::image_operation(raw.field(18, 7))?,
        operands: ImageOperands::in_mimg(raw, 8),
        dim: DeclaredDim::IsArray(raw.flag(14)),
        resource_dwords: if raw.flag(15) { 4 } else { 8 },
        sampler: 4 * raw.field(53, 5),
        has_agprs: false,
        has_status: raw.flag(16) || raw.flag(17),
        atomic_returns: raw.flag(13),
        is_unnormalized: raw.flag(12),
        has_half_addresses: false,
        has_half_slopes: false,
        has_half_data: false,
    })
}
