//! What encoding one instruction works with, and the fields that every format shares.
//!
//! An instruction is built as one number, whose bits are counted as in the manuals: the second dword starts at bit 32.

use gcnc_machine::{CacheBits, Constant, Format, Inst, ModFlags, Operand, Phys, RegFile, Subtarget};

/// How a family lays its instructions out.
pub(super) struct Layout {
    /// The operand numbers of M0, and of the register that reads as zero if there is one.
    pub m0: u64,
    pub null: Option<u64>,
    /// That of the low half of `flat_scratch`.
    pub flat_scratch: u64,
    /// The bits that say which format an instruction has, in their places.
    pub vop3_prefix: u64,
    pub vop3p_prefix: u64,
    pub export_prefix: u64,
    pub interpolation_prefix: Option<u64>,
    /// What a VOP1 opcode adds to its code in its VOP3 form.
    pub vop1_in_vop3: u64,
    /// Where VOP3 has its code, and its `clamp`.
    pub vop3_code_bit: u32,
    pub vop3_clamp_bit: u32,
    /// The word that follows the last function.
    pub code_end: u32,
    pub scalar_memory_bytes: fn(&Inst) -> u32,
    /// The size of a flat, buffer or image instruction. The memory formats follow.
    pub vector_memory_bytes: u32,
    pub scalar_memory: fn(&mut Encoder) -> Words,
    pub lds: fn(&mut Encoder) -> u64,
    pub flat: fn(&mut Encoder) -> Words,
    pub buffer: fn(&mut Encoder) -> Words,
    pub image: fn(&mut Encoder) -> Words,
}

/// An instruction of up to three dwords, without its literal.
pub(super) enum Words {
    One(u64),
    Two(u64),
    /// The first two, and the third.
    Three(u64, u64),
}

pub(super) struct Encoder<'a> {
    pub inst: &'a Inst,
    pub target: &'a Subtarget,
    pub layout: &'static Layout,
    pub format: Format,
    pub code: u64,
    /// The dword that follows: the literal that a source has asked for, or the fields of long DPP.
    pub literal: Option<u32>,
}

/// The source numbers of the inline constants 0, -1 and 0.5, of a literal and of v0.
const ZERO: u64 = 128;
const MINUS_ONE: u64 = 193;
const FIRST_FLOAT: u64 = 240;
const LITERAL: u64 = 255;
pub(super) const FIRST_VGPR: u64 = 256;

/// One bit, to be shifted to its place.
#[inline]
pub(super) fn bit(is_set: bool) -> u64 {
    is_set.into()
}

/// An instruction's cache bits, each to be shifted to its place.
pub(super) struct Cache {
    pub glc: u64,
    pub slc: u64,
    pub dlc: u64,
    pub scc: u64,
}

impl<'a> Encoder<'a> {
    #[inline]
    pub fn new(inst: &'a Inst, target: &'a Subtarget, layout: &'static Layout) -> Self {
        let encoding = target.encoding(inst.op);
        let encoder = Self { inst, target, layout, format: encoding.format, code: encoding.code.into(), literal: None };
        if !target.supports(inst.op) {
            encoder.fail("an instruction that the processor lacks");
        }
        encoder
    }

    #[cold]
    pub fn fail(&self, what: &str) -> ! {
        panic!("cannot encode {what}: {}", self.inst.display(self.target, &[]))
    }

    #[inline]
    pub fn flag(&self, flag: ModFlags) -> u64 {
        bit(self.inst.mods.has(flag))
    }

    #[inline]
    pub fn cache(&self) -> Cache {
        let bits = self.target.cache_bits(self.inst);
        let has = |wanted| bit(bits.contains(wanted));
        Cache { glc: has(CacheBits::GLC), slc: has(CacheBits::SLC), dlc: has(CacheBits::DLC), scc: has(CacheBits::SCC) }
    }

    /// The offset, in a field of `width` bits.
    #[inline]
    pub fn offset(&self, width: u32) -> u64 {
        let offset = self.inst.mods.offset;
        if !self.target.encodable_offsets(self.inst.op).contains(&offset) {
            self.fail("the offset");
        }
        offset as u64 & ((1 << width) - 1)
    }

    /// A register's number within its file.
    #[inline]
    pub fn number(&self, reg: Phys) -> u64 {
        if reg == Phys::M0 {
            self.layout.m0
        } else if reg.overlaps(Phys::FLAT_SCRATCH) && reg.first >= Phys::FLAT_SCRATCH.first {
            self.layout.flat_scratch + u64::from(reg.first - Phys::FLAT_SCRATCH.first)
        } else {
            reg.first.into()
        }
    }

    pub fn null(&self) -> u64 {
        self.layout.null.unwrap_or_else(|| self.fail("the null register"))
    }

    /// The number of a VGPR or AGPR.
    #[inline]
    pub fn vgpr(&self, operand: Operand) -> u64 {
        match operand {
            Operand::Phys(reg) if reg.file != RegFile::Scalar => reg.first.into(),
            _ => self.fail("an operand that must be a vector register"),
        }
    }

    #[inline]
    pub fn vgpr_or_zero(&self, operand: Option<&Operand>) -> u64 {
        match operand {
            None | Some(Operand::Off) => 0,
            Some(&operand) => self.vgpr(operand),
        }
    }

    /// The number of a scalar register that can be written, which has seven bits.
    #[inline]
    pub fn sgpr(&self, operand: Operand) -> u64 {
        match operand {
            Operand::Phys(reg) if reg.file == RegFile::Scalar && reg.first < 128 => self.number(reg),
            _ => self.fail("an operand that must be a scalar register"),
        }
    }

    pub fn immediate(&self, operand: Operand) -> u32 {
        let Operand::Imm(bits) = operand else { self.fail("an operand that must be an immediate") };
        bits
    }

    /// An immediate in a 16-bit field.
    pub fn short_immediate(&self, operand: Operand) -> u64 {
        let bits = self.immediate(operand);
        if !(-0x8000..=0xffff).contains(&(bits as i32)) {
            self.fail("a 16-bit field");
        }
        (bits & 0xffff).into()
    }

    /// An input's nine-bit source field.
    #[inline]
    pub fn source(&mut self, input: usize) -> u64 {
        let operand = self.inst.uses()[input];
        if let Operand::Phys(reg) = operand {
            return if reg.file == RegFile::Scalar { self.number(reg) } else { FIRST_VGPR + u64::from(reg.first) };
        }
        match Constant::of(operand, self.inst.use_kind(input).ty, self.target) {
            Some(Constant::Integer(value @ 0..)) => ZERO + value as u64,
            Some(Constant::Integer(value)) => MINUS_ONE + u64::from(value.unsigned_abs() - 1),
            Some(Constant::Float(index)) => FIRST_FLOAT + u64::from(index),
            Some(Constant::Literal(bits)) => {
                self.set_literal(bits);
                LITERAL
            }
            None => self.fail("a source"),
        }
    }

    /// An input's eight-bit source field.
    #[inline]
    pub fn scalar_source(&mut self, input: usize) -> u64 {
        let source = self.source(input);
        if source < FIRST_VGPR { source } else { self.fail("a vector register as a scalar source") }
    }

    /// The source fields of all inputs, side by side.
    #[inline]
    pub fn sources(&mut self) -> u64 {
        let mut fields = 0;
        for input in 0..self.inst.op.info().source_count() {
            fields |= self.source(input) << (9 * input);
        }
        fields
    }

    pub fn set_literal(&mut self, bits: u32) {
        if self.literal.replace(bits).is_some_and(|other| other != bits) {
            self.fail("two literals");
        }
    }
}
