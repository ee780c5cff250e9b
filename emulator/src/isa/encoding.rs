//! What the decoder has to know of a family: where its fields lie, and which operation each opcode is.
//!
//! The fields that all families keep in the same place are read by the decoder itself. A family that moves one of
//! them makes it a part of [`Encoding`].

use super::control::{Counts, HardwareRegister};
use super::conversion::Conversion;
use super::graphics::{DeclaredDim, Export};
use super::lane_patterns::DppPattern;
use super::ops::control::{ControlKind, ScalarMemoryKind};
use super::ops::image::ImageKind;
use super::ops::matrix::{MatrixOp, MixedOps};
use super::ops::memory::{AccessKind, CacheKind, FormattedKind, LdsKind};
use super::ops::named::Named;
use super::ops::scalar::ScalarOp;
use super::ops::special::SpecialKind;
use super::ops::vector::VectorOp;
use super::register::{Reg, Span};
use super::wmma::Spread;
use crate::bits::{low_bits, sign_extend};
use crate::processor::Processor;

/// A function here gives `None` for what the processor lacks, or the emulator does not know.
pub struct Encoding {
    pub layout: fn(Raw, &Processor) -> Option<Layout>,
    /// The registers from the one with this operand code to the end of its group. The null register is an empty span.
    pub scalar_registers: fn(u32) -> Option<Span>,
    /// Whether the operand codes for the apertures exist.
    pub has_aperture_operands: bool,
    /// Whether 1 / 2π is an inline constant, and the inline floats have a 16-bit form.
    pub has_all_inline_floats: bool,

    pub scalar: fn(ScalarOpcode, &Processor) -> Option<ScalarEntry>,
    pub wait_counts: fn(Raw) -> Counts,
    pub hardware_register: fn(u32) -> Option<HardwareRegister>,
    pub scalar_memory: fn(Raw, &Processor) -> Option<ScalarMemoryFields>,

    pub vector: fn(VectorOpcode, &Processor) -> Option<VectorEntry>,
    pub long_opcode: fn(Raw) -> VectorOpcode,
    pub dual: fn(u32) -> Option<&'static VectorOp>,
    pub has_dpp_pattern: fn(DppPattern, &Processor) -> bool,
    pub vector_rules: VectorRules,

    pub lds: fn(Raw, &Processor) -> Option<LdsFields>,
    pub flat: fn(Raw, &Processor) -> Option<FlatFields>,
    pub buffer: fn(Raw, &Processor) -> Option<BufferFields>,
    pub typed_buffer: fn(Raw, &Processor) -> Option<BufferFields>,
    pub image: fn(Raw, &Processor) -> Option<ImageFields>,
    pub export: fn(Raw) -> Export,
    pub has_export_target: fn(u8) -> bool,
}

/// The bits from the start of an instruction on. Those past the end of the code are zero.
#[derive(Clone, Copy)]
pub struct Raw {
    /// One more than the longest instruction has, so that a field can always be read from two.
    dwords: [u32; 6],
}

impl Raw {
    pub fn new(code: &[u8]) -> Self {
        let (dwords, _) = code.as_chunks();
        Self { dwords: std::array::from_fn(|index| dwords.get(index).copied().map_or(0, u32::from_le_bytes)) }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { dwords: std::array::from_fn(|index| self.dwords.get(count + index).copied().unwrap_or(0)) }
    }

    pub fn field(self, offset: u32, width: u32) -> u32 {
        let first = offset as usize / 32;
        let both = u64::from(self.dwords[first + 1]) << 32 | u64::from(self.dwords[first]);
        (both >> (offset % 32) & low_bits(width)) as u32
    }

    pub fn signed_field(self, offset: u32, width: u32) -> i64 {
        sign_extend(self.field(offset, width), width).into()
    }

    pub fn flag(self, offset: u32) -> bool {
        self.field(offset, 1) != 0
    }

    pub fn vgpr(self, offset: u32) -> Reg {
        Reg::vector(self.field(offset, 8))
    }

    /// The field of a wait for one counter. All ones stand for no wait.
    pub fn count(self, offset: u32, width: u32) -> Option<u8> {
        let count = self.field(offset, width);
        (u64::from(count) != low_bits(width)).then_some(count as u8)
    }
}

/// The microcode formats. Those that one function of the decoder tells apart count as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Microcode {
    /// SOP1, SOP2, SOPC, SOPK and SOPP.
    Scalar,
    /// SMRD and SMEM.
    ScalarMemory,
    /// VOP1, VOP2 and VOPC.
    ShortVector,
    /// VOP3 and VOP3P.
    LongVector,
    /// VOPD.
    Dual,
    /// DS.
    Lds,
    /// FLAT, GLOBAL and SCRATCH, or their V forms.
    Flat,
    /// MUBUF and VBUFFER.
    Buffer,
    /// MTBUF.
    TypedBuffer,
    /// MIMG, VIMAGE and VSAMPLE.
    Image,
    /// VINTRP.
    Interpolation,
    /// VINTERP.
    InterpolationInRegisters,
    /// LDSDIR and VDSDIR.
    ParameterLoad,
    Export,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub format: Microcode,
    /// Without a literal, and without the dword of SDWA or DPP.
    pub bytes: u8,
    pub takes_literal: bool,
}

impl Layout {
    pub fn fixed(format: Microcode, bytes: u8) -> Self {
        Self { format, bytes, takes_literal: false }
    }

    pub fn with_literal(format: Microcode, bytes: u8) -> Self {
        Self { format, bytes, takes_literal: true }
    }
}

#[derive(Clone, Copy)]
pub enum ScalarOpcode {
    Sop1(u32),
    Sop2(u32),
    Sopc(u32),
    Sopk(u32),
    Sopp(u32),
}

pub enum ScalarEntry {
    Alu(&'static ScalarOp),
    /// The scalar unit's form of a vector operation on floats.
    Float(&'static VectorOp),
    /// The same, on the high half of its source.
    FloatOfHighHalf(&'static VectorOp),
    Control(&'static Named<ControlKind>),
}

/// An opcode in the shortest format that the operation has in its family.
#[derive(Clone, Copy)]
pub enum VectorOpcode {
    Vopc(u32),
    Vop1(u32),
    Vop2(u32),
    Vop3(u32),
    Vop3p(u32),
}

pub enum VectorEntry {
    Alu(&'static VectorOp),
    /// The form of an operation that works on SGPRs.
    Uniform(&'static VectorOp),
    Special(&'static Named<SpecialKind>),
    Matrix(&'static MatrixOp),
    MixedMatrix(&'static MixedOps),
    Convert(&'static Named<Conversion>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sdwa {
    Absent,
    /// Its sources are VGPRs, it has no output modifier, and a comparison writes VCC.
    Basic,
    Full,
}

/// Which 16-bit results leave the other half of their register alone. The others clear it.
#[derive(Clone, Copy)]
pub enum KeepsHalves {
    None,
    /// Those of the operations that say so.
    Some,
    All,
}

/// What holds for all of a family's vector instructions.
pub struct VectorRules {
    pub sdwa: Sdwa,
    pub has_dpp16: bool,
    pub has_dpp8: bool,
    /// Whether the long formats take DPP too.
    pub has_long_dpp: bool,
    /// Whether DPP has the flag that lets it read inactive lanes.
    pub dpp_reads_inactive: bool,
    /// Whether in the short formats the top bit of a 16-bit operand's VGPR picks its half.
    pub has_half_registers: bool,
    pub keeps_halves: KeepsHalves,
    pub has_op_sel: bool,
    /// Whether the clamp bit is where op_sel later starts, and works only on a single result that is a float.
    pub has_early_clamp: bool,
    /// Whether `v_cmpx` writes a mask as well as exec.
    pub cmpx_writes_mask: bool,
    /// How many scalar values an instruction can read. A 64-bit shift can read only one in any family.
    pub constant_bus: usize,
    /// Whether the two operations of a dual issue can read the same VGPR, and two moves any two.
    pub dual_shares_ports: bool,
    pub wmma_spread: Option<Spread>,
}

/// The operand codes of a scalar load's first registers.
pub struct ScalarMemoryRegisters {
    pub result: u32,
    pub base: u32,
}

impl ScalarMemoryRegisters {
    /// Where all the families with SMEM keep them.
    pub fn in_smem(raw: Raw) -> Self {
        Self { result: raw.field(6, 7), base: 2 * raw.field(0, 6) }
    }
}

pub struct ScalarMemoryFields {
    pub op: &'static Named<ScalarMemoryKind>,
    pub registers: ScalarMemoryRegisters,
    /// The operand code of the register that is added to the address.
    pub offset: Option<u32>,
    pub immediate: i64,
    pub is_coherent: bool,
}

pub struct LdsFields {
    pub op: &'static Named<LdsKind>,
    pub is_gds: bool,
    /// Whether the data and the result are in AGPRs.
    pub has_agprs: bool,
    /// Whether a compare-and-swap has the value to compare with in the first of its two data fields.
    pub has_comparand_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Segment {
    Flat,
    Scratch,
    Global,
}

impl Segment {
    pub fn from_code(code: u32) -> Option<Self> {
        [Self::Flat, Self::Scratch, Self::Global].get(code as usize).copied()
    }
}

pub enum FlatEntry {
    Access(&'static Named<AccessKind>),
    Cache(&'static Named<CacheKind>),
}

/// The numbers of a flat instruction's first registers.
pub struct FlatRegisters {
    pub address: u32,
    pub data: u32,
    pub result: u32,
}

impl FlatRegisters {
    /// Where all the families whose instruction has two dwords keep them.
    pub fn in_two_dwords(raw: Raw) -> Self {
        Self { address: raw.field(32, 8), data: raw.field(40, 8), result: raw.field(56, 8) }
    }
}

pub struct FlatFields {
    pub entry: FlatEntry,
    pub registers: FlatRegisters,
    pub segment: Segment,
    /// The operand code of the address's scalar part.
    pub base: Option<u32>,
    /// Whether a scratch address has a part in a VGPR. The other kinds always have.
    pub has_scratch_vgpr: bool,
    pub offset: i64,
    pub has_agprs: bool,
    pub atomic_returns: bool,
    pub loads_to_lds: bool,
}

pub enum BufferEntry {
    Access(&'static Named<AccessKind>),
    /// An access in the descriptor's format.
    Formatted(FormattedKind),
    /// An access in the format that has this code.
    Typed(FormattedKind, u32),
    Cache(&'static Named<CacheKind>),
}

pub struct BufferOperands {
    /// The numbers of the first VGPRs.
    pub address: u32,
    pub data: u32,
    /// Operand codes.
    pub descriptor: u32,
    pub base: u32,
    pub offset: u32,
    pub atomic_returns: bool,
}

impl BufferOperands {
    /// Where all the families whose instruction has two dwords keep them.
    pub fn in_two_dwords(raw: Raw) -> Self {
        Self {
            address: raw.field(32, 8),
            data: raw.field(40, 8),
            descriptor: 4 * raw.field(48, 5),
            base: raw.field(56, 8),
            offset: raw.field(0, 12),
            atomic_returns: raw.flag(14),
        }
    }
}

pub struct BufferFields {
    pub entry: BufferEntry,
    pub operands: BufferOperands,
    pub has_index: bool,
    /// Whether two VGPRs have an address, which is added to the descriptor's.
    pub has_address: bool,
    /// Whether a part of the offset is in a VGPR.
    pub has_offset: bool,
    pub has_agprs: bool,
    /// Whether a load has a further dword for its status.
    pub has_status: bool,
    pub loads_to_lds: bool,
}

pub struct ImageOperands {
    /// The first address registers. Any further ones follow the last of these.
    pub addresses: Vec<Reg>,
    /// The number of the data's first register.
    pub data: u32,
    /// The operand code of the descriptor's first register.
    pub resource: u32,
    pub channels: u32,
}

impl ImageOperands {
    /// Where MIMG has them. Each byte after the second dword names a further address register.
    pub fn in_mimg(raw: Raw, bytes: u8) -> Self {
        let further_addresses = (8..bytes).map(|byte| raw.vgpr(8 * u32::from(byte)));
        Self {
            addresses: std::iter::once(raw.vgpr(32)).chain(further_addresses).collect(),
            data: raw.field(40, 8),
            resource: 4 * raw.field(48, 5),
            channels: raw.field(8, 4),
        }
    }
}

pub struct ImageFields {
    pub op: &'static Named<ImageKind>,
    pub operands: ImageOperands,
    pub dim: DeclaredDim,
    pub resource_dwords: usize,
    /// The operand code of the sampler's first register.
    pub sampler: u32,
    pub has_agprs: bool,
    pub has_status: bool,
    pub atomic_returns: bool,
    pub is_unnormalized: bool,
    pub has_half_addresses: bool,
    /// Whether derivatives are 16 bits wide even though the operation does not say so.
    pub has_half_slopes: bool,
    pub has_half_data: bool,
}
