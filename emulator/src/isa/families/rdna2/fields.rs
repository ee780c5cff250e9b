//! Where the fields of the formats of RDNA 1 and 2 lie.

use super::{memory, scalar};
use crate::graphics::texture::Dim;
use crate::isa::control::{Counts, HardwareRegister};
use crate::isa::encoding::{
    BufferEntry, BufferFields, BufferOperands, FlatEntry, FlatFields, FlatRegisters, ImageFields, ImageOperands,
    Layout, LdsFields, Microcode, Raw, ScalarMemoryFields, ScalarMemoryRegisters, Segment, VectorOpcode,
};
use crate::isa::graphics::DeclaredDim;
use crate::isa::ops::memory::FormattedKind;
use crate::isa::register::{Reg, Span};
use crate::processor::{Features, Processor};

const NULL: u32 = 125;
const PACKED_PREFIX: u32 = 0b11_0011;

pub fn layout(raw: Raw, _: &Processor) -> Option<Layout> {
    Some(match raw.field(26, 6) {
        0b00_0000..=0b01_1111 => Layout::with_literal(Microcode::ShortVector, 4),
        0b10_0000..=0b10_1111 => Layout::with_literal(Microcode::Scalar, 4),
        0b11_0010 => Layout::fixed(Microcode::Interpolation, 4),
        0b11_0101 | PACKED_PREFIX => Layout::with_literal(Microcode::LongVector, 8),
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
        124 => Span::M0,
        NULL => Span::NONE,
        126 | 127 => Span::EXEC.skip(code - 126),
        _ => return None,
    })
}

pub fn wait_counts(raw: Raw) -> Counts {
    const NO_VM_WAIT: u32 = 63;
    let vm = raw.field(0, 4) | raw.field(14, 2) << 4;
    Counts {
        vm: (vm != NO_VM_WAIT).then_some(vm as u8),
        lgkm: raw.count(8, 6),
        exp: raw.count(4, 3),
        ..Counts::default()
    }
}

pub fn hardware_register(number: u32) -> Option<HardwareRegister> {
    Some(match number {
        1 => HardwareRegister::Mode,
        3 => HardwareRegister::TrapStatus,
        4 | 23 | 24 => HardwareRegister::Placement,
        15 => HardwareRegister::Apertures,
        20 => HardwareRegister::FlatScratch { high: false },
        21 => HardwareRegister::FlatScratch { high: true },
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
        is_coherent: raw.flag(16),
    })
}

pub fn long_opcode(raw: Raw) -> VectorOpcode {
    match raw.field(16, 10) {
        opcode if raw.field(26, 6) == PACKED_PREFIX => VectorOpcode::Vop3p(opcode),
        opcode @ ..0x100 => VectorOpcode::Vopc(opcode),
        opcode @ 0x100..0x140 => VectorOpcode::Vop2(opcode - 0x100),
        opcode @ 0x180..0x200 => VectorOpcode::Vop1(opcode - 0x180),
        opcode => VectorOpcode::Vop3(opcode),
    }
}

pub fn lds(raw: Raw, _: &Processor) -> Option<LdsFields> {
    let op = memory::lds_operation(raw.field(18, 8))?;
    Some(LdsFields { op, is_gds: raw.flag(17), has_agprs: false, has_comparand_first: true })
}

pub fn flat(raw: Raw, processor: &Processor) -> Option<FlatFields> {
    /// A scratch address with this base has no VGPR either.
    const NO_REGISTERS: u32 = 0x7f;
    let segment = Segment::from_code(raw.field(14, 2))?;
    let base = raw.field(48, 7);
    if segment == Segment::Scratch && base == NO_REGISTERS && !processor.has(Features::RDNA2_INSTRUCTIONS) {
        return None;
    }
    Some(FlatFields {
        entry: FlatEntry::Access(memory::access(raw.field(18, 7), processor)?),
        registers: FlatRegisters::in_two_dwords(raw),
        segment,
        base: (base != NULL && base != NO_REGISTERS).then_some(base),
        has_scratch_vgpr: base == NULL,
        offset: if segment == Segment::Flat { raw.field(0, 11).into() } else { raw.signed_field(0, 12) },
        has_agprs: false,
        atomic_returns: raw.flag(16),
        loads_to_lds: raw.flag(13),
    })
}

pub fn buffer(raw: Raw, processor: &Processor) -> Option<BufferFields> {
    let entry = memory::buffer_operation(raw.field(18, 8), processor)?;
    Some(BufferFields { loads_to_lds: raw.flag(16), ..buffer_flags(entry, raw) })
}

pub fn typed_buffer(raw: Raw, _: &Processor) -> Option<BufferFields> {
    let opcode = raw.field(16, 3) | raw.field(53, 1) << 3;
    Some(buffer_flags(BufferEntry::Typed(FormattedKind::nth(opcode), raw.field(19, 7)), raw))
}

pub fn buffer_flags(entry: BufferEntry, raw: Raw) -> BufferFields {
    BufferFields {
        entry,
        operands: BufferOperands::in_two_dwords(raw),
        has_index: raw.flag(13),
        has_address: false,
        has_offset: raw.flag(12),
        has_agprs: false,
        has_status: raw.flag(55),
        loads_to_lds: false,
    }
}

/// Up to three more dwords list address registers.
fn image_bytes(raw: Raw) -> u8 {
    8 + 4 * raw.field(1, 2) as u8
}

pub fn image(raw: Raw, _: &Processor) -> Option<ImageFields> {
    Some(ImageFields {
        op: memory::image_operation(raw.field(18, 7) | raw.field(0, 1) << 7)?,
        operands: ImageOperands::in_mimg(raw, image_bytes(raw)),
        dim: DeclaredDim::Exact(Dim::from_code(raw.field(3, 3))),
        resource_dwords: if raw.flag(15) { 4 } else { 8 },
        sampler: 4 * raw.field(53, 5),
        has_agprs: false,
        has_status: raw.flag(16) || raw.flag(17),
        atomic_returns: raw.flag(13),
        is_unnormalized: raw.flag(12),
        has_half_addresses: raw.flag(62),
        has_half_slopes: false,
        has_half_data: raw.flag(63),
    })
}

pub fn has_export_target(target: u8) -> bool {
    matches!(target, 0..=9 | 12..=16 | 20 | 32..)
}
