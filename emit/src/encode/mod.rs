//! Instructions as machine words.
//!
//! Every instruction here is allocated and valid, as `check_inst` defines it. One whose operands do not fit their
//! fields is a bug in an earlier pass, and panics sooner than become other code.

mod function;
mod graphics;
mod memory;
mod rdna_memory;
mod scalar;
mod vector;

pub(crate) use function::{EncodedFunction, encode_function};

use gcnc_machine::{
    Constant, Encoding, Feature, Form, Format, Generation, Inst, OpFlags, Opcode, Operand, OperandType, Phys, RegFile,
    Subtarget, Unit,
};

/// `s_nop 0`, which pads code.
pub(crate) const NOP: u32 = 0xbf80_0000;

/// `s_code_end`, which follows RDNA's code.
pub(crate) const CODE_END: u32 = 0xbf9f_0000;

/// The bytes of `s_getpc_b64`, of `s_add_u32` and `s_addc_u32` with their literals, and of the waits among them.
pub(crate) fn address_size(target: &Subtarget) -> u32 {
    20 + 8 * u32::from(target.has(Feature::MaskWriteHazard))
}

/// The bytes that an instruction takes.
#[inline]
pub fn size_of(inst: &Inst, target: &Subtarget) -> u32 {
    let info = inst.op.info();
    let has_literal = || {
        let mut constants = inst.uses().iter().enumerate().filter(|(_, operand)| operand.phys().is_none());
        constants.any(|(index, &operand)| match inst.use_kind(index).ty {
            OperandType::Imm32 => true,
            OperandType::Imm16 => info.unit == Unit::Valu,
            ty => matches!(Constant::of(operand, ty), Some(Constant::Literal(_))),
        })
    };
    match info.encoding(target.generation()).format {
        Format::Pseudo if info.is(OpFlags::FREE_OPERANDS) => 0,
        Format::Pseudo if matches!(inst.op, Opcode::p_absolute | Opcode::p_absolute_high) => 8,
        Format::Pseudo => address_size(target),
        Format::Sopp | Format::Vintrp | Format::Ldsdir => 4,
        Format::Sop1 | Format::Sop2 | Format::Sopc | Format::Sopk => 4 + 4 * u32::from(has_literal()),
        Format::Vop1 | Format::Vop2 | Format::Vopc => match inst.form(target.generation()) {
            Form::Only | Form::Short => 4 + 4 * u32::from(has_literal()),
            Form::Long => 8 + 4 * u32::from(has_literal()),
            Form::Sdwa | Form::Dpp => 8,
        },
        Format::Vop3 | Format::Vop3p => 8 + 4 * u32::from(has_literal()),
        Format::Mimg => 8 + inst.scattered_address().len().next_multiple_of(4) as u32,
        _ => 8,
    }
}

/// Appends an instruction that is not a pseudo instruction. A branch gets an offset of zero.
pub fn encode(inst: &Inst, target: &Subtarget, out: &mut Vec<u8>) {
    let encoding = inst.op.info().encoding(target.generation());
    let mut encoder = Encoder { inst, target, format: encoding.format, code: encoding.code.into(), literal: None };
    let is_rdna = target.generation().is_rdna();
    let (first, second) = match encoding.format {
        _ if encoding.code == Encoding::ABSENT => encoder.fail("an instruction that the processor lacks"),
        Format::Smem if is_rdna => both(encoder.rdna_smem()),
        Format::Flat | Format::Global | Format::Scratch if is_rdna => both(encoder.rdna_flat()),
        Format::Mubuf | Format::Mtbuf if is_rdna => both(encoder.rdna_buffer()),
        Format::Ldsdir => (encoder.attribute_load(), None),
        Format::Vinterp => both(encoder.register_interpolation()),
        Format::Sop1 | Format::Sop2 | Format::Sopk | Format::Sopc | Format::Sopp => (encoder.scalar(), None),
        Format::Vop1 | Format::Vop2 | Format::Vopc => encoder.vector(),
        Format::Vop3 => both(encoder.vop3()),
        Format::Vop3p => both(encoder.packed()),
        Format::Mfma => both(encoder.matrix()),
        Format::Smem => both(encoder.smem()),
        Format::Ds => both(encoder.ds()),
        Format::Flat | Format::Global | Format::Scratch => both(encoder.flat()),
        Format::Mubuf | Format::Mtbuf => both(encoder.buffer()),
        Format::Mimg => both(encoder.image()),
        Format::Export => both(encoder.export()),
        Format::Vintrp => (encoder.interpolation(), None),
        Format::VintrpHalf => both(encoder.half_interpolation()),
        Format::Pseudo => encoder.fail("a pseudo instruction"),
    };
    if second.is_some() && encoder.literal.is_some() && !target.has(Feature::LongLiterals) {
        encoder.fail("a literal in a 64-bit encoding");
    }
    out.extend_from_slice(&first.to_le_bytes());
    for word in second.into_iter().chain(encoder.literal) {
        out.extend_from_slice(&word.to_le_bytes());
    }
    if encoding.format == Format::Mimg {
        let more = &inst.uses()[inst.scattered_address()];
        out.extend((0..more.len().next_multiple_of(4)).map(|part| encoder.vgpr_or_zero(more.get(part)) as u8));
    }
}

fn both([first, second]: [u32; 2]) -> (u32, Option<u32>) {
    (first, Some(second))
}

struct Encoder<'a> {
    inst: &'a Inst,
    target: &'a Subtarget,
    format: Format,
    code: u32,
    literal: Option<u32>,
}

/// The source numbers of the first inline integer and float, of a literal and of v0.
const ZERO: u32 = 128;
const FIRST_FLOAT: u32 = 240;
const LITERAL: u32 = 255;
const FIRST_VGPR: u32 = 256;

impl Encoder<'_> {
    #[cold]
    fn fail(&self, what: &str) -> ! {
        panic!("cannot encode {what}: {}", self.inst.display(self.target, &[]))
    }

    fn is_gfx11(&self) -> bool {
        self.target.generation() == Generation::Gfx1100
    }

    /// On gfx11, M0 and the null register have each other's numbers.
    #[inline]
    fn number(&self, reg: Phys) -> u32 {
        u32::from(reg.first) + u32::from(reg == Phys::M0 && self.is_gfx11())
    }

    fn null(&self) -> u32 {
        u32::from(Phys::M0.first) + u32::from(!self.is_gfx11())
    }

    /// The number of a VGPR or AGPR.
    #[inline]
    fn vgpr(&self, operand: Operand) -> u32 {
        match operand {
            Operand::Phys(reg) if reg.file != RegFile::Scalar => reg.first.into(),
            _ => self.fail("an operand that must be a vector register"),
        }
    }

    #[inline]
    fn sgpr(&self, operand: Operand) -> u32 {
        match operand {
            Operand::Phys(reg) if reg.file == RegFile::Scalar && reg.first < 128 => self.number(reg),
            _ => self.fail("an operand that must be a scalar register"),
        }
    }

    fn immediate(&self, operand: Operand) -> u32 {
        let Operand::Imm(bits) = operand else { self.fail("an operand that must be an immediate") };
        bits
    }

    /// An input's nine-bit source field.
    #[inline]
    fn source(&mut self, index: usize) -> u32 {
        let operand = self.inst.uses()[index];
        if let Operand::Phys(reg) = operand {
            return self.number(reg) + if reg.file == RegFile::Scalar { 0 } else { FIRST_VGPR };
        }
        match Constant::of(operand, self.inst.use_kind(index).ty) {
            Some(Constant::Integer(value @ 0..)) => ZERO + value as u32,
            Some(Constant::Integer(value)) => ZERO + 64 + u32::from(value.unsigned_abs()),
            Some(Constant::Float(index)) => FIRST_FLOAT + u32::from(index),
            Some(Constant::Literal(bits)) => self.set_literal(bits),
            None => self.fail("a source"),
        }
    }

    /// An input's eight-bit source field.
    #[inline]
    fn scalar_source(&mut self, index: usize) -> u32 {
        let source = self.source(index);
        if source < FIRST_VGPR { source } else { self.fail("a vector register as a scalar source") }
    }

    fn set_literal(&mut self, bits: u32) -> u32 {
        if self.literal.replace(bits).is_some_and(|other| other != bits) {
            self.fail("two literals");
        }
        LITERAL
    }

    fn is(&self, op: Opcode) -> bool {
        self.inst.op == op
    }
}
