//! From bytes to an [`Instruction`].

mod graphics;
mod image;
mod lds;
mod memory;
mod modifiers;
mod multiple_lanes;
mod renumbering;
mod scalar;
mod vector;

use half::f16;

use super::function::Type;
use super::instruction::{Instruction, Name, Op, Source};
use super::low_bits;
use super::ops::vector::Quirks;
use super::register::{File, Reg, Span};
use super::target::{Chips, Target};

use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};

/// An instruction, or what is wrong with it.
type Decoded = Result<(Name, Op), String>;

/// Decodes the instruction that `code` starts with.
pub fn decode(code: &[u8], target: Target) -> Result<Instruction, String> {
    let mut bytes = [0; 20];
    let available = code.len().min(bytes.len());
    bytes[..available].copy_from_slice(&code[..available]);
    let (bits, tail) = (u128::from_le_bytes(bytes.as_chunks().0[0]), std::array::from_fn(|index| bytes[8 + index]));
    let mut decoder = Decoder { bits, tail, target, bytes: 4, literal: Literal::Allowed };
    let (name, op) = decoder.instruction()?;
    if usize::from(decoder.length()) > code.len() {
        return Err("the instruction runs past the end of the code".into());
    }
    let has_literal = decoder.literal == Literal::Used;
    let instruction = Instruction::new(name, decoder.length(), op);
    check_registers(&instruction, has_literal, target).map_err(|why| format!("{why} ({name})"))?;
    Ok(instruction)
}

struct Decoder {
    bits: u128,
    /// What follows the second dword.
    tail: [u8; 12],
    target: Target,
    /// The size of the encoding without its literal.
    bytes: u8,
    literal: Literal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Literal {
    Forbidden,
    Allowed,
    Used,
}

const LITERAL: u32 = 255;
/// The operand code of v0.
const FIRST_VGPR: u32 = 256;

impl Decoder {
    fn instruction(&mut self) -> Decoded {
        let is_rdna3 = self.target.is(Chips::RDNA3);
        match (self.field(26, 6), self.is_rdna()) {
            (0b11_0011, _) if is_rdna3 && self.field(24, 2) == 1 => self.extend().interpolation_in_registers(),
            (0b11_0011, _) if is_rdna3 && self.field(24, 2) == 2 => self.parameter_load(),
            (0..0b10_0000, _) => self.short_vector(),
            (0b10_0000..0b11_0000, _) => self.scalar(),
            (0b11_0000, false) | (0b11_1101, true) => self.extend().scalar_memory(),
            (0b11_0100, false) => self.extend().long_vector(),
            (0b11_0101 | 0b11_0011, true) => self.extend_before_literal().long_vector(),
            (0b11_0010, true) if is_rdna3 => self.extend_before_literal().dual(),
            (0b11_0110, _) => self.extend().lds(),
            (0b11_0111, _) => self.extend().flat(),
            (0b11_1000, _) => self.extend().buffer(),
            (0b11_1010, _) => self.extend().typed_buffer(),
            (0b11_1100, _) => self.extend().image(),
            (0b11_0101, false) | (0b11_0010, true) => self.interpolation(),
            (0b11_0001, false) | (0b11_1110, true) => self.extend().export(),
            _ => Err(self.unknown()),
        }
    }

    fn is_rdna(&self) -> bool {
        self.target.is(Chips::RDNA)
    }

    /// Takes another dword as part of the encoding, in the place of a literal.
    fn extend(&mut self) -> &mut Self {
        self.literal = Literal::Forbidden;
        self.extend_before_literal()
    }

    fn extend_before_literal(&mut self) -> &mut Self {
        self.bytes += 4;
        self
    }

    fn length(&self) -> u8 {
        self.bytes + if self.literal == Literal::Used { 4 } else { 0 }
    }

    fn field(&self, offset: u32, width: u32) -> u32 {
        ((self.bits >> offset) as u64 & low_bits(width)) as u32
    }

    fn flag(&self, offset: u32) -> bool {
        self.field(offset, 1) != 0
    }

    fn unknown(&self) -> String {
        format!("{:#010x} is not an instruction of {} that the emulator knows", self.bits as u32, self.target.name)
    }

    fn require(&self, chips: Chips) -> Result<(), String> {
        if self.target.is(chips) { Ok(()) } else { Err(self.unknown()) }
    }

    /// The operand code that reads as zero and drops what is written to it.
    fn is_null(&self, code: u32) -> bool {
        self.is_rdna() && code == if self.target.is(Chips::RDNA3) { 124 } else { 125 }
    }

    fn scalar_registers(&self, code: u32, dwords: usize) -> Result<Span, String> {
        let numbered = if self.is_rdna() { 106 } else { 102 };
        let (first, room) = match code {
            _ if self.is_null(code) => return Ok(Span::default()),
            _ if code < numbered => (Reg::scalar(code), numbered - code),
            102..106 => (Reg::FLAT_SCRATCH.plus(code as usize - 102), 2 - code % 2),
            106 | 107 | 126 | 127 => (Reg::scalar(code), 2 - code % 2),
            124 => (Reg::M0, 1),
            125 if self.is_rdna() => (Reg::M0, 1),
            _ => return Err(format!("operand code {code} is not a register that a kernel may use")),
        };
        if dwords > room as usize {
            return Err(format!("there are no {dwords} registers from {first}"));
        }
        Ok(first.span(dwords))
    }

    fn address_registers(&self, code: u32, dwords: usize) -> Result<Span, String> {
        if self.is_null(code) {
            Err("an address cannot be in the null register".into())
        } else {
            self.scalar_registers(code, dwords)
        }
    }

    fn scalar_operand(&self, code: u32, dwords: usize) -> Result<Source, String> {
        if self.is_null(code) { Ok(Source::ZERO) } else { self.scalar_registers(code, dwords).map(Source::Registers) }
    }

    fn source(&mut self, code: u32, ty: Type) -> Result<Source, String> {
        const FLOATS: [f64; 9] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 0.159_154_943_091_895_32];
        let integer = |value: i64| value as u64 & low_bits(32 * ty.dwords() as u32);
        Ok(Source::Constant(match code {
            ..128 => return self.scalar_operand(code, ty.dwords()),
            128..=192 => integer(i64::from(code) - 128),
            193..=208 => integer(192 - i64::from(code)),
            235..=238 => {
                let base = if code < 237 { SHARED_APERTURE } else { PRIVATE_APERTURE };
                let limit = if code.is_multiple_of(2) { low_bits(32) } else { 0 };
                integer((base + limit) as i64)
            }
            240..=248 => match (FLOATS[code as usize - 240], ty) {
                (value, Type::F16) => f16::from_f64(value).to_bits().into(),
                (value, Type::B16 | Type::B32 | Type::F32) => (value as f32).to_bits().into(),
                (value, _) => value.to_bits(),
            },
            251 => return Ok(Source::VccIsZero),
            252 => return Ok(Source::ExecIsZero),
            253 => return Ok(Source::Scc),
            LITERAL if self.literal != Literal::Forbidden => {
                self.literal = Literal::Used;
                match (self.field(8 * u32::from(self.bytes), 32), ty) {
                    (literal, Type::F64) => u64::from(literal) << 32,
                    (literal, Type::I64) => i64::from(literal as i32) as u64,
                    (literal, _) => literal.into(),
                }
            }
            LITERAL => return Err("this encoding cannot take a literal".into()),
            FIRST_VGPR.. => return Ok(Source::Registers(Reg::vector(code - FIRST_VGPR).span(ty.dwords()))),
            _ => return Err(format!("operand code {code} is reserved")),
        }))
    }
}

fn vector_or_accumulator(number: u32, accumulator: bool) -> Reg {
    if accumulator { Reg::accumulator(number) } else { Reg::vector(number) }
}

/// The rules on operands that an assembler would enforce, for code that has not been through one.
fn check_registers(
    Instruction { usage, op, .. }: &Instruction,
    has_literal: bool,
    target: Target,
) -> Result<(), String> {
    for span in usage.spans() {
        let alignment = match span.first.file() {
            File::Scalar => span.dwords().min(4),
            _ if target.is(Chips::FROM_90A) => span.dwords().min(2),
            _ => 1,
        };
        if !span.first.number().is_multiple_of(alignment) {
            return Err(format!("the {} registers from {} are not aligned", span.dwords(), span.first));
        }
        if span.end() > 256 {
            return Err(format!("there are no {} registers from {}", span.dwords(), span.first));
        }
    }
    if let Op::Vector(vector) = op {
        // A packed operation on dwords reads a whole pair, whichever element it picks.
        let reads_pairs = vector.result.dwords() == 2 && vector.op.has(Quirks::PACKED | Quirks::MOVES_PAIR);
        let same = |a: &Span, b: &Span| a.overlaps(*b) || reads_pairs && a.first.number() / 2 == b.first.number() / 2;
        let scalars: Vec<_> = usage.reads.iter().filter(|span| !span.is_empty() && span.first.is_scalar()).collect();
        let distinct =
            (0..scalars.len()).filter(|&index| !scalars[..index].iter().any(|other| same(other, scalars[index])));
        let carried = distinct.count() + usize::from(has_literal);
        let (room, word) =
            if target.is(Chips::RDNA) && !vector.op.has(Quirks::SHIFTS_64) { (2, "two") } else { (1, "one") };
        if carried > room {
            return Err(format!("{carried} scalar values are read, but the constant bus carries {word}"));
        }
    }
    Ok(())
}

/// Looks an opcode of RDNA up in one of the tables of [`renumbering`]. `moved` adds to an opcode's number.
fn renumbered<O: Copy + PartialEq>(table: &[(O, u32, O)], opcode: O, moved: fn(O, u32) -> O) -> Option<O> {
    let in_run =
        |&(first, count, to): &(O, u32, O)| Some(moved(to, (0..count).find(|&by| moved(first, by) == opcode)?));
    table.iter().find_map(in_run)
}
