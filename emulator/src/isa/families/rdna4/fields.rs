//! Where the fields of RDNA 4's formats lie.

use super::{memory, rdna3, scalar};
use crate::graphics::texture::Dim;
use crate::isa::control::HardwareRegister;
use crate::isa::encoding::{
    BufferFields, BufferOperands, FlatFields, FlatRegisters, ImageFields, ImageOperands, Layout, LdsFields, Microcode,
    Raw, ScalarMemoryFields, ScalarMemoryRegisters, Segment,
};
use crate::isa::graphics::DeclaredDim;
use crate::isa::register::Span;
use crate::processor::Processor;

const NULL: u32 = 124;
const SAMPLE_PREFIX: u32 = 0b11_1001;
/// The bit of the temporal hint that makes an atomic return the old value.
const RETURNS: u32 = 52;

pub fn layout(raw: Raw, processor: &Processor) -> Option<Layout> {
    Some(match raw.field(26, 6) {
        0b11_0001 => Layout::fixed(Microcode::Buffer, 12),
        0b11_0100 | SAMPLE_PREFIX => Layout::fixed(Microcode::Image, 12),
        0b11_1011 => Layout::fixed(Microcode::Flat, 12),
        // The memory formats of two dwords are gone.
        0b11_0111 | 0b11_1000 | 0b11_1010 | 0b11_1100 => return None,
        _ => rdna3::fields::layout(raw, processor)?,
    })
}

pub fn scalar_registers(code: u32) -> Option<Span> {
    match code {
        108..=123 => Some(Span::TRAP.skip(code - 108)),
        _ => rdna3::fields::scalar_registers(code),
    }
}

pub fn hardware_register(number: u32) -> Option<HardwareRegister> {
    Some(match number {
        1 => HardwareRegister::Mode,
        18 => HardwareRegister::TrapStatus,
        23 | 24 => HardwareRegister::Placement,
        29 => HardwareRegister::AllCycles { high: false },
        30 => HardwareRegister::AllCycles { high: true },
        _ => return None,
    })
}

pub fn scalar_memory(raw: Raw, _: &Processor) -> Option<ScalarMemoryFields> {
    const COMPUTE_UNIT_SCOPE: u32 = 0;
    Some(ScalarMemoryFields {
        op: scalar::memory_operation(raw.field(13, 6))?,
        registers: ScalarMemoryRegisters::in_smem(raw),
        offset: Some(raw.field(57, 7)),
        immediate: raw.signed_field(32, 24),
        is_coherent: raw.field(21, 2) != COMPUTE_UNIT_SCOPE,
    })
}

pub fn lds(raw: Raw, _: &Processor) -> Option<LdsFields> {
    let op = memory::lds_operation(raw.field(18, 8))?;
    Some(LdsFields { op, is_gds: false, has_agprs: false, has_comparand_first: false })
}

pub fn flat(raw: Raw, _: &Processor) -> Option<FlatFields> {
    let segment = Segment::from_code(raw.field(24, 2))?;
    Some(FlatFields {
        entry: memory::flat_operation(raw.field(14, 8), segment)?,
        registers: FlatRegisters { address: raw.field(64, 8), data: raw.field(55, 8), result: raw.field(32, 8) },
        segment,
        base: Some(raw.field(0, 7)).filter(|&code| code != NULL),
        has_scratch_vgpr: raw.flag(49),
        offset: raw.signed_field(72, 24),
        has_agprs: false,
        atomic_returns: raw.flag(RETURNS),
        loads_to_lds: false,
    })
}

pub fn buffer(raw: Raw, _: &Processor) -> Option<BufferFields> {
    Some(BufferFields {
        entry: memory::buffer_operation(raw.field(14, 8), raw.field(55, 7))?,
        operands: BufferOperands {
            address: raw.field(64, 8),
            data: raw.field(32, 8),
            descriptor: raw.field(41, 7),
            base: raw.field(0, 7),
            // The field is signed, but must not be negative.
            offset: raw.signed_field(72, 24).try_into().ok()?,
            atomic_returns: raw.flag(RETURNS),
        },
        has_index: raw.flag(63),
        has_address: false,
        has_offset: raw.flag(62),
        has_agprs: false,
        has_status: raw.flag(22),
        loads_to_lds: false,
    })
}

/// VSAMPLE has a sampler where VIMAGE has a fifth address register.
pub fn image(raw: Raw, _: &Processor) -> Option<ImageFields> {
    let has_sampler = raw.field(26, 6) == SAMPLE_PREFIX;
    let addresses = if has_sampler { &[64, 72, 80, 88][..] } else { &[64, 72, 80, 88, 56] };
    Some(ImageFields {
        op: memory::image_operation(raw.field(14, 8), has_sampler)?,
        operands: ImageOperands {
            addresses: addresses.iter().map(|&offset| raw.vgpr(offset)).collect(),
            data: raw.field(32, 8),
            resource: raw.field(41, 7),
            channels: raw.field(22, 4),
        },
        dim: DeclaredDim::Exact(Dim::from_code(raw.field(0, 3))),
        resource_dwords: if raw.flag(4) { 4 } else { 8 },
        sampler: raw.field(55, 7),
        has_agprs: false,
        has_status: if has_sampler { raw.flag(3) || raw.flag(40) } else { raw.flag(55) },
        atomic_returns: raw.flag(RETURNS),
        is_unnormalized: has_sampler && raw.flag(13),
        has_half_addresses: raw.flag(6),
        has_half_slopes: false,
        has_half_data: raw.flag(5),
    })
}
