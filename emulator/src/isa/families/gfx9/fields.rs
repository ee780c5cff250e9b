//! Where the fields of gfx9's formats lie.

use super::{memory, scalar};
use crate::graphics::outputs::ExportTarget;
use crate::isa::control::{Counts, HardwareRegister};
use crate::isa::encoding::{
    BufferEntry, BufferFields, BufferOperands, FlatEntry, FlatFields, FlatRegisters, ImageFields, ImageOperands,
    Layout, LdsFields, Microcode, Raw, ScalarMemoryFields, ScalarMemoryRegisters, Segment, VectorOpcode,
};
use crate::isa::graphics::{DeclaredDim, Export};
use crate::isa::lane_patterns::DppPattern;
use crate::isa::ops::memory::FormattedKind;
use crate::isa::register::{Reg, Span};
use crate::processor::{Features, Processor};

pub fn layout(raw: Raw, processor: &Processor) -> Option<Layout> {
    Some(match raw.field(26, 6) {
        0b00_0000..=0b01_1111 => Layout::with_literal(Microcode::ShortVector, 4),
        0b10_0000..=0b10_1111 => Layout::with_literal(Microcode::Scalar, 4),
        0b11_0000 => Layout::fixed(Microcode::ScalarMemory, 8),
        0b11_0001 if processor.has(Features::GRAPHICS) => Layout::fixed(Microcode::Export, 8),
        0b11_0100 => Layout::fixed(Microcode::LongVector, 8),
        0b11_0101 if processor.has(Features::GRAPHICS) => Layout::fixed(Microcode::Interpolation, 4),
        0b11_0110 => Layout::fixed(Microcode::Lds, 8),
        0b11_0111 => Layout::fixed(Microcode::Flat, 8),
        0b11_1000 => Layout::fixed(Microcode::Buffer, 8),
        0b11_1010 => Layout::fixed(Microcode::TypedBuffer, 8),
        0b11_1100 if processor.has(Features::IMAGES) => Layout::fixed(Microcode::Image, 8),
        _ => return None,
    })
}

pub fn scalar_registers(code: u32) -> Option<Span> {
    Some(match code {
        0..=101 => Reg::scalar(0).span(102).skip(code),
        102 | 103 => Span::FLAT_SCRATCH.skip(code - 102),
        104 | 105 => Reg::XNACK_MASK.span(2).skip(code - 104),
        106 | 107 => Span::VCC.skip(code - 106),
        124 => Span::M0,
        126 | 127 => Span::EXEC.skip(code - 126),
        _ => return None,
    })
}

pub fn wait_counts(raw: Raw) -> Counts {
    const NO_VM_WAIT: u32 = 63;
    let vm = raw.field(0, 4) | raw.field(14, 2) << 4;
    Counts {
        vm: (vm != NO_VM_WAIT).then_some(vm as u8),
        lgkm: raw.count(8, 4),
        exp: raw.count(4, 3),
        ..Counts::default()
    }
}

pub fn hardware_register(number: u32) -> Option<HardwareRegister> {
    Some(match number {
        1 => HardwareRegister::Mode,
        3 => HardwareRegister::TrapStatus,
        4 | 20 | 23 | 24 => HardwareRegister::Placement,
        15 => HardwareRegister::Apertures,
        _ => return None,
    })
}

pub fn scalar_memory(raw: Raw, _: &Processor) -> Option<ScalarMemoryFields> {
    let has_immediate = raw.flag(17);
    let offset = if raw.flag(14) {
        Some(raw.field(57, 7))
    } else if has_immediate {
        None
    } else {
        // A register then takes the place of the immediate.
        Some(raw.field(32, 7))
    };
    Some(ScalarMemoryFields {
        op: scalar::memory_operation(raw.field(18, 8))?,
        registers: ScalarMemoryRegisters::in_smem(raw),
        offset,
        immediate: if has_immediate { raw.signed_field(32, 21) } else { 0 },
        is_coherent: raw.flag(16),
    })
}

pub fn long_opcode(raw: Raw) -> VectorOpcode {
    match raw.field(16, 10) {
        opcode @ ..0x100 => VectorOpcode::Vopc(opcode),
        opcode @ 0x100..0x140 => VectorOpcode::Vop2(opcode - 0x100),
        opcode @ 0x140..0x1c0 => VectorOpcode::Vop1(opcode - 0x140),
        opcode @ 0x1c0..0x380 => VectorOpcode::Vop3(opcode),
        opcode => VectorOpcode::Vop3p(opcode - 0x380),
    }
}

pub fn has_dpp_pattern(pattern: DppPattern, processor: &Processor) -> bool {
    match pattern {
        DppPattern::RowShare(_) => processor.has(Features::DPP_ROW_BROADCAST),
        DppPattern::RowXor(_) => false,
        _ => true,
    }
}

pub fn lds(raw: Raw, processor: &Processor) -> Option<LdsFields> {
    Some(LdsFields {
        op: memory::lds_operation(raw.field(17, 8), processor)?,
        is_gds: raw.flag(16),
        has_agprs: raw.flag(25) && processor.has(Features::UNIFIED_VGPRS),
        has_comparand_first: true,
    })
}

pub fn flat(raw: Raw, processor: &Processor) -> Option<FlatFields> {
    const NO_BASE: u32 = 0x7f;
    let (opcode, loads_to_lds) = match (raw.field(18, 7), processor.has(Features::LOAD_TO_LDS_OPCODES)) {
        // These follow the order of the plain loads, from opcode 16 on.
        (opcode @ 38..=42, true) => (16 + opcode - 38, true),
        (125, true) => (23, true),
        (126, true) => (22, true),
        (opcode, true) => (opcode, false),
        (opcode, false) => (opcode, raw.flag(13)),
    };
    let segment = Segment::from_code(raw.field(14, 2))?;
    let base = Some(raw.field(48, 7)).filter(|&code| code != NO_BASE);
    Some(FlatFields {
        entry: FlatEntry::Access(memory::access(opcode, processor)?),
        registers: FlatRegisters::in_two_dwords(raw),
        segment,
        base,
        has_scratch_vgpr: if processor.has(Features::ARCHITECTED_SCRATCH) { raw.flag(13) } else { base.is_none() },
        offset: if segment == Segment::Flat { raw.field(0, 12).into() } else { raw.signed_field(0, 13) },
        has_agprs: raw.flag(55) && processor.has(Features::UNIFIED_VGPRS),
        atomic_returns: raw.flag(16),
        loads_to_lds,
    })
}

pub fn buffer(raw: Raw, processor: &Processor) -> Option<BufferFields> {
    let entry = memory::buffer_operation(raw.field(18, 7), processor)?;
    Some(BufferFields { loads_to_lds: raw.flag(16), ..buffer_flags(entry, raw, processor) })
}

pub fn typed_buffer(raw: Raw, processor: &Processor) -> Option<BufferFields> {
    Some(buffer_flags(BufferEntry::Typed(FormattedKind::nth(raw.field(15, 4)), raw.field(19, 7)), raw, processor))
}

fn buffer_flags(entry: BufferEntry, raw: Raw, processor: &Processor) -> BufferFields {
    // The flag for AGPRs has taken the place of the one for a status.
    let is_unified = processor.has(Features::UNIFIED_VGPRS);
    BufferFields {
        entry,
        operands: BufferOperands::in_two_dwords(raw),
        has_index: raw.flag(13),
        has_address: false,
        has_offset: raw.flag(12),
        has_agprs: raw.flag(55) && is_unified,
        has_status: raw.flag(55) && !is_unified,
        loads_to_lds: false,
    }
}

pub fn image(raw: Raw, processor: &Processor) -> Option<ImageFields> {
    let is_unified = processor.has(Features::UNIFIED_VGPRS);
    Some(ImageFields {
        op: memory::image_operation(raw.field(18, 7) | raw.field(0, 1) << 7, processor)?,
        operands: ImageOperands::in_mimg(raw, 8),
        dim: DeclaredDim::IsArray(raw.flag(14)),
        resource_dwords: 8,
        sampler: 4 * raw.field(53, 5),
        has_agprs: raw.flag(16) && is_unified,
        has_status: raw.flag(16) && !is_unified || raw.flag(17),
        atomic_returns: raw.flag(13),
        is_unnormalized: raw.flag(12),
        has_half_addresses: raw.flag(15),
        has_half_slopes: raw.flag(15),
        has_half_data: raw.flag(63),
    })
}

pub fn export(raw: Raw) -> Export {
    // A packed export has two registers, each with two of the enable bits.
    let is_enabled = |channel: u32| if raw.flag(10) { channel < 2 && raw.flag(2 * channel) } else { raw.flag(channel) };
    Export {
        target: ExportTarget(raw.field(4, 6) as u8),
        sources: [0, 1, 2, 3].map(|channel| is_enabled(channel).then(|| raw.vgpr(32 + 8 * channel))),
        is_done: raw.flag(11),
        sets_valid: raw.flag(12),
    }
}

pub fn has_export_target(target: u8) -> bool {
    matches!(target, 0..=9 | 12..=15 | 32..)
}
