//! From bytes to an [`Instruction`].

mod lds;
mod memory;
mod modifiers;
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
    let mut bytes = [0; 8];
    let available = code.len().min(bytes.len());
    bytes[..available].copy_from_slice(&code[..available]);
    let mut decoder = Decoder { bits: u64::from_le_bytes(bytes), target, bytes: 4, takes_literal: true };
    let (name, op) = decoder.instruction()?;
    if usize::from(decoder.bytes) > code.len() {
        return Err("the instruction runs past the end of the code".into());
    }
    let instruction = Instruction::new(name, decoder.bytes, op);
    check_registers(&instruction, target).map_err(|why| format!("{why} ({name})"))?;
    Ok(instruction)
}

struct Decoder {
    bits: u64,
    target: Target,
    bytes: u8,
    takes_literal: bool,
}

const LITERAL: u32 = 255;
/// The operand code of v0.
const FIRST_VGPR: u32 = 256;

impl Decoder {
    fn instruction(&mut self) -> Decoded {
        match self.field(26, 6) {
            0..0b10_0000 => self.short_vector(),
            0b10_0000..0b11_0000 => self.scalar(),
            0b11_0000 => self.long().scalar_memory(),
            0b11_0100 => self.long().long_vector(),
            0b11_0110 => self.long().lds(),
            0b11_0111 => self.long().flat(),
            0b11_1000 => self.long().buffer(),
            0b11_1010 => Err("typed buffer instructions are not supported".into()),
            0b11_1100 => Err("image instructions are not supported".into()),
            _ => Err(self.unknown()),
        }
    }

    /// Takes the second dword as part of the encoding.
    fn long(&mut self) -> &mut Self {
        (self.bytes, self.takes_literal) = (8, false);
        self
    }

    fn field(&self, offset: u32, width: u32) -> u32 {
        (self.bits >> offset & low_bits(width)) as u32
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

    fn scalar_registers(&self, code: u32, dwords: usize) -> Result<Span, String> {
        let span = Reg::scalar(code).span(dwords);
        let last = match code {
            ..102 => 101,
            102..108 | 126 | 127 => code | 1,
            124 => code,
            _ => return Err(format!("operand code {code} is not a register that a kernel may use")),
        };
        if span.end() > last as usize + 1 {
            return Err(format!("there are no {dwords} registers from {}", span.first));
        }
        Ok(span)
    }

    fn source(&mut self, code: u32, ty: Type) -> Result<Source, String> {
        const FLOATS: [f64; 9] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 0.159_154_943_091_895_32];
        let integer = |value: i64| value as u64 & low_bits(32 * ty.dwords() as u32);
        Ok(Source::Constant(match code {
            ..128 => return self.scalar_registers(code, ty.dwords()).map(Source::Registers),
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
            LITERAL if self.takes_literal => {
                self.bytes = 8;
                match (self.field(32, 32), ty) {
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
fn check_registers(Instruction { usage, op, .. }: &Instruction, target: Target) -> Result<(), String> {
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
        let mut scalars = usage.reads.iter().filter(|span| !span.is_empty() && span.first.is_scalar());
        let first = scalars.next();
        if let Some((a, b)) = first.and_then(|a| Some((a, scalars.find(|b| !same(a, b))?))) {
            return Err(format!("{} and {} are both read, but the constant bus carries one", a.first, b.first));
        }
    }
    Ok(())
}
