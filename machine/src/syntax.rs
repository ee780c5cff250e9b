//! The parts of LLVM's assembly syntax that the printer and the parser share.

use crate::{
    AttributePart, CacheBits, DppControl, ExportFlags, Family, Feature, Form, Format, ImageFlags, Omod, OpFlags,
    Opcode, Phys, Select, Subtarget,
};
use smallvec::SmallVec;

/// The scalar registers that have names. Half of a pair adds `_lo` or `_hi`.
pub(crate) const SPECIAL_REGISTERS: [(&str, Phys); 7] = [
    ("vcc", Phys::VCC),
    ("exec", Phys::EXEC),
    ("m0", Phys::M0),
    ("flat_scratch", Phys::FLAT_SCRATCH),
    ("xnack_mask", Phys::sgprs(104, 2)),
    ("src_shared_base", Phys::SHARED_BASE),
    ("src_private_base", Phys::PRIVATE_BASE),
];

/// The sources from this number on can only be read, and an operand of either width names them alike.
pub(crate) const FIRST_READ_ONLY: u8 = 128;

/// The other read-only sources.
pub(crate) const SOURCE_NAMES: [(&str, u8); 6] = [
    ("src_shared_limit", 236),
    ("src_private_limit", 238),
    ("src_pops_exiting_wave_id", Phys::EXITING_WAVE_ID.first),
    ("src_vccz", 251),
    ("src_execz", 252),
    ("src_scc", 253),
];

pub(crate) const SUFFIXES: [(&str, Form); 5] = [
    ("_e32", Form::Short),
    ("_e64", Form::Long),
    ("_sdwa", Form::Sdwa),
    ("_e64_dpp", Form::LongDpp),
    ("_dpp", Form::Dpp),
];

pub(crate) const SELECTS: [(&str, Select); 7] = [
    ("BYTE_0", Select::Byte0),
    ("BYTE_1", Select::Byte1),
    ("BYTE_2", Select::Byte2),
    ("BYTE_3", Select::Byte3),
    ("WORD_0", Select::Word0),
    ("WORD_1", Select::Word1),
    ("DWORD", Select::Dword),
];

pub(crate) const OMODS: [(&str, Omod); 3] = [("mul:2", Omod::Mul2), ("mul:4", Omod::Mul4), ("div:2", Omod::Div2)];

/// The registers of `s_getreg_b32` and `s_setreg_b32` with their numbers, as they are spelled after `HW_REG_`.
pub(crate) fn hardware_registers(family: Family) -> &'static [(&'static str, u32)] {
    match family {
        Family::Gfx6 | Family::Gfx7 | Family::Gfx8 => &[
            ("MODE", 1),
            ("STATUS", 2),
            ("TRAPSTS", 3),
            ("HW_ID", 4),
            ("GPR_ALLOC", 5),
            ("LDS_ALLOC", 6),
            ("IB_STS", 7),
        ],
        Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => &[
            ("MODE", 1),
            ("STATUS", 2),
            ("TRAPSTS", 3),
            ("HW_ID", 4),
            ("GPR_ALLOC", 5),
            ("LDS_ALLOC", 6),
            ("IB_STS", 7),
            ("SH_MEM_BASES", 15),
        ],
        Family::Gfx103 | Family::Gfx11 => &[
            ("MODE", 1),
            ("STATUS", 2),
            ("TRAPSTS", 3),
            ("GPR_ALLOC", 5),
            ("LDS_ALLOC", 6),
            ("IB_STS", 7),
            ("SH_MEM_BASES", 15),
            ("FLAT_SCR_LO", 20),
            ("FLAT_SCR_HI", 21),
            ("HW_ID1", 23),
            ("HW_ID2", 24),
            ("SHADER_CYCLES", 29),
        ],
        Family::Gfx12 => &[
            ("MODE", 1),
            ("STATUS", 2),
            ("STATE_PRIV", 4),
            ("GPR_ALLOC", 5),
            ("LDS_ALLOC", 6),
            ("IB_STS", 7),
            ("EXCP_FLAG_USER", 18),
            ("SCRATCH_BASE_LO", 20),
            ("SCRATCH_BASE_HI", 21),
            ("HW_ID1", 23),
            ("HW_ID2", 24),
            ("SHADER_CYCLES_LO", 29),
            ("SHADER_CYCLES_HI", 30),
            ("WAVE_MODE", 1),
            ("WAVE_STATUS", 2),
            ("WAVE_HW_ID1", 23),
            ("WAVE_HW_ID2", 24),
        ],
    }
}

/// What `s_delay_alu` can wait for, by number.
const DELAYS: [&str; 12] = [
    "NO_DEP",
    "VALU_DEP_1",
    "VALU_DEP_2",
    "VALU_DEP_3",
    "VALU_DEP_4",
    "TRANS32_DEP_1",
    "TRANS32_DEP_2",
    "TRANS32_DEP_3",
    "FMA_ACCUM_CYCLE_1",
    "SALU_CYCLE_1",
    "SALU_CYCLE_2",
    "SALU_CYCLE_3",
];

/// A field of `s_delay_alu`.
pub(crate) struct DelayField {
    pub name: &'static str,
    pub first_bit: u32,
    pub width: u32,
    /// The names of its values, in order.
    pub values: &'static [&'static str],
}

pub(crate) const DELAY_FIELDS: [DelayField; 3] = [
    DelayField { name: "instid0", first_bit: 0, width: 4, values: &DELAYS },
    DelayField { name: "instskip", first_bit: 4, width: 3, values: &SKIPS },
    DelayField { name: "instid1", first_bit: 7, width: 4, values: &DELAYS },
];

const SKIPS: [&str; 6] = ["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"];

/// By `ImageDim`, after `SQ_RSRC_IMG_`.
pub(crate) const DIMENSIONS: [&str; 8] = ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"];

/// The bits of the mode of `s_set_gpr_idx_on`.
pub(crate) const INDEXED_OPERANDS: [&str; 4] = ["SRC0", "SRC1", "SRC2", "DST"];

pub(crate) const IMAGE_FLAGS: [(&str, ImageFlags); 4] =
    [("unorm", ImageFlags::UNORM), ("a16", ImageFlags::A16), ("lwe", ImageFlags::LWE), ("d16", ImageFlags::D16)];

pub(crate) const EXPORT_FLAGS: [(&str, ExportFlags); 3] =
    [("done", ExportFlags::DONE), ("compr", ExportFlags::COMPRESSED), ("vm", ExportFlags::VALID_MASK)];

pub(crate) const PARAMETERS: [(&str, AttributePart); 3] =
    [("p10", AttributePart::P10), ("p20", AttributePart::P20), ("p0", AttributePart::P0)];

pub(crate) const CHANNELS: [&str; 4] = ["x", "y", "z", "w"];

/// The spelling of a value in one of the tables above.
pub(crate) fn name_of<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> Option<&'static str> {
    table.iter().find(|(_, value)| *value == wanted).map(|&(name, _)| name)
}

/// The value that a table gives a spelling.
pub(crate) fn value_of<T: Copy>(table: &[(&str, T)], wanted: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
}

/// The cache bits that are words of their own, in the order in which they are written.
pub(crate) fn cache_bit_names(format: Format, family: Family) -> &'static [(&'static str, CacheBits)] {
    match family {
        Family::Gfx94 if format != Format::Smem => {
            &[("sc0", CacheBits::GLC), ("nt", CacheBits::SLC), ("sc1", CacheBits::SCC)]
        }
        Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
            &[("glc", CacheBits::GLC), ("slc", CacheBits::SLC), ("scc", CacheBits::SCC)]
        }
        Family::Gfx103 | Family::Gfx11 => &[("glc", CacheBits::GLC), ("slc", CacheBits::SLC), ("dlc", CacheBits::DLC)],
        Family::Gfx12 => &[],
    }
}

/// A control other than `quad_perm`, as a name and the number after it.
pub(crate) fn dpp_spelling(control: DppControl, family: Family) -> (&'static str, Option<u8>) {
    match control {
        DppControl::QuadPerm(_) => ("quad_perm", None),
        DppControl::RowShl(by) => ("row_shl", Some(by)),
        DppControl::RowShr(by) => ("row_shr", Some(by)),
        DppControl::RowRor(by) => ("row_ror", Some(by)),
        DppControl::WaveShl => ("wave_shl", Some(1)),
        DppControl::WaveRol => ("wave_rol", Some(1)),
        DppControl::WaveShr => ("wave_shr", Some(1)),
        DppControl::WaveRor => ("wave_ror", Some(1)),
        DppControl::RowMirror => ("row_mirror", None),
        DppControl::RowHalfMirror => ("row_half_mirror", None),
        DppControl::RowBcast15 => ("row_bcast", Some(15)),
        DppControl::RowBcast31 => ("row_bcast", Some(31)),
        DppControl::RowXmask(mask) => ("row_xmask", Some(mask)),
        DppControl::RowNewBcast(lane) => match family {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
                ("row_newbcast", Some(lane))
            }
            Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => ("row_share", Some(lane)),
        },
    }
}

/// Whether a matrix instruction's `blgp` field negates its inputs, and is written `neg`.
pub(crate) fn blgp_negates(op: Opcode, target: &Subtarget) -> bool {
    op.info().is(OpFlags::DOUBLE) && target.has(Feature::MfmaNegatesDoubles)
}

impl Opcode {
    /// The bits of `op_sel` that assembly lists, in order.
    pub(crate) fn op_sel_bits(self) -> &'static [u8] {
        match (self.info().format, self.info().source_count()) {
            _ if self.info().is(OpFlags::PICKS_BYTE) => &[0, 1, 2, 3],
            _ if self.info().is(OpFlags::SWAPS) => &[0, 1],
            (Format::Vop3p, 2) => &[0, 1],
            (Format::Mfma, _) => &[0, 1, 2],
            (Format::Vop3p, _) => &[0, 1, 2],
            _ if matches!(self, Self::v_cvt_sr_fp8_f32 | Self::v_cvt_sr_bf8_f32) => &[0, 1, 2, 3],
            _ if matches!(self, Self::v_permlane16_b32 | Self::v_permlanex16_b32) => &[0, 1],
            _ if matches!(self, Self::v_permlane16_var_b32 | Self::v_permlanex16_var_b32) => &[0, 1],
            _ if matches!(self, Self::v_cvt_pk_f32_fp8_part | Self::v_cvt_pk_f32_bf8_part) => &[0],
            _ if let Some(bits) = self.byte_sel_bits() => bits,
            (_, 2) => &[0, 1, 3],
            _ => &[0, 1, 2, 3],
        }
    }

    /// The bits of `op_sel` that assembly writes as the number `byte_sel`, from its lowest.
    pub fn byte_sel_bits(self) -> Option<&'static [u8]> {
        match self {
            Self::v_cvt_f32_fp8_part | Self::v_cvt_f32_bf8_part => Some(&[1, 0]),
            Self::v_cvt_sr_fp8_f32_part | Self::v_cvt_sr_bf8_f32_part => Some(&[2, 3]),
            _ => None,
        }
    }

    /// The `op_sel` that picks a byte, for an opcode that has a `byte_sel`.
    pub fn op_sel_for_byte(self, byte: u8) -> u8 {
        let places = self.byte_sel_bits().unwrap_or_default();
        places.iter().enumerate().map(|(bit, place)| (byte >> bit & 1) << place).sum()
    }

    /// Whether SDWA can write part of the result. The fp8 conversions always write whole registers.
    pub(crate) fn selects_sdwa_result(self) -> bool {
        self.info().format != Format::Vopc && self.info().needs != Some(Feature::Fp8)
    }

    /// The `op_sel_hi` that assembly assumes.
    pub(crate) fn default_op_sel_hi(self) -> u8 {
        let info = self.info();
        if info.is_packed() && info.is(OpFlags::OP_SEL) { (1 << info.source_count()) - 1 } else { 0 }
    }
}

/// The indices of the operands that assembly shows, in its order.
pub(crate) fn written_operands(op: Opcode, def_count: usize) -> SmallVec<[u8; 8]> {
    let info = op.info();
    let defs = def_count as u8;
    let sources = info.source_count() as u8;
    // These formats show their data first, be it a result or an input, and then the parts of the address.
    let address_parts = match info.format {
        Format::Smem => sources.min(2),
        Format::Mubuf | Format::Mtbuf => sources.min(3),
        Format::Mimg if info.is(OpFlags::SAMPLES) => 3,
        Format::Mimg => 2,
        _ if info.is(OpFlags::SWAPS) => return (0..defs).collect(),
        // The scales follow the accumulator.
        _ if info.is(OpFlags::SCALES) => return SmallVec::from_slice(&[0, 1, 2, 5, 3, 4]),
        _ => return (0..defs + sources).collect(),
    };
    let data = if defs > 0 {
        Some(0)
    } else if info.is(OpFlags::STORES) && sources > address_parts {
        Some(sources - 1)
    } else {
        None
    };
    data.into_iter().chain(defs..defs + address_parts).collect()
}
