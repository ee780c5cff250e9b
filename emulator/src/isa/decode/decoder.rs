//! The state of decoding one instruction, and the operand codes that all formats share.

use half::f16;

use crate::bits::low_bits;
use crate::isa::encoding::{Encoding, Layout, Microcode, Raw};
use crate::isa::families;
use crate::isa::function::Type;
use crate::isa::instruction::Name;
use crate::isa::op::Op;
use crate::isa::operand::Source;
use crate::isa::register::{Reg, Span};
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::processor::Target;

/// An instruction, or what is wrong with it.
pub type Decoded = Result<(Name, Op), String>;

// The operand codes. Those before the first constant are scalar registers.
pub const FIRST_CONSTANT: u32 = 128;
const LAST_POSITIVE: u32 = 192;
const FIRST_NEGATIVE: u32 = 193;
const LAST_NEGATIVE: u32 = 208;
const SHARED_BASE: u32 = 235;
const SHARED_LIMIT: u32 = 236;
const PRIVATE_BASE: u32 = 237;
const PRIVATE_LIMIT: u32 = 238;
const FIRST_FLOAT: u32 = 240;
pub const LAST_CONSTANT: u32 = 248;
const VCC_IS_ZERO: u32 = 251;
const EXEC_IS_ZERO: u32 = 252;
const SCC: u32 = 253;
pub const LITERAL: u32 = 255;
pub const FIRST_VGPR: u32 = 256;

/// The last is 1 / 2π.
const FLOATS: [f64; 9] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 0.159_154_943_091_895_32];

pub struct Decoder {
    pub raw: Raw,
    pub target: Target,
    pub encoding: &'static Encoding,
    layout: Layout,
    pub has_literal: bool,
}

fn unknown(raw: Raw, target: Target) -> String {
    format!("{:#010x} is not an instruction of {} that the emulator knows", raw.field(0, 32), target.processor.name)
}

fn reserved(code: u32) -> String {
    format!("operand code {code} is reserved")
}

impl Decoder {
    pub fn new(raw: Raw, target: Target) -> Result<Self, String> {
        let encoding = families::encoding(target.family());
        let layout = (encoding.layout)(raw, target.processor).ok_or_else(|| unknown(raw, target))?;
        Ok(Self { raw, target, encoding, layout, has_literal: false })
    }

    pub fn format(&self) -> Microcode {
        self.layout.format
    }

    /// In bytes, as far as the instruction has been decoded.
    pub fn length(&self) -> u8 {
        self.layout.bytes + if self.has_literal { 4 } else { 0 }
    }

    /// Takes the next dword for SDWA or DPP, in the place of a literal. Returns the position of its first bit.
    pub fn take_dword(&mut self) -> u32 {
        let start = 8 * u32::from(self.layout.bytes);
        self.layout = Layout::fixed(self.layout.format, self.layout.bytes + 4);
        start
    }

    /// Takes what has been decoded as the prefix of an instruction in the same format, whose fields then count.
    pub fn take_prefix(&mut self) -> Result<(), String> {
        const PREFIX_DWORDS: usize = 2;
        let rest = self.raw.skip(PREFIX_DWORDS);
        let layout = (self.encoding.layout)(rest, self.target.processor);
        if !layout.is_some_and(|layout| layout.format == self.format() && layout.bytes == self.layout.bytes) {
            return Err(self.unknown());
        }
        self.raw = rest;
        self.layout.bytes *= 2;
        Ok(())
    }

    pub fn field(&self, offset: u32, width: u32) -> u32 {
        self.raw.field(offset, width)
    }

    pub fn flag(&self, offset: u32) -> bool {
        self.raw.flag(offset)
    }

    /// The register in the eight bits at `offset`.
    pub fn data_register(&self, offset: u32, is_accumulator: bool) -> Reg {
        Reg::vector_or_accumulator(self.field(offset, 8), is_accumulator)
    }

    pub fn unknown(&self) -> String {
        unknown(self.raw, self.target)
    }

    /// What a table has found, or the error for an opcode that it lacks.
    pub fn known<T>(&self, entry: Option<T>) -> Result<T, String> {
        entry.ok_or_else(|| self.unknown())
    }

    /// The null register gives an empty span, so that what is written to it is dropped.
    pub fn scalar_registers(&self, code: u32, dwords: usize) -> Result<Span, String> {
        match (self.encoding.scalar_registers)(code) {
            None => Err(format!("operand code {code} is not a register that a kernel may use")),
            Some(Span::NONE) => Ok(Span::NONE),
            Some(room) if dwords > room.dwords() => Err(format!("there are no {dwords} registers from {}", room.first)),
            Some(room) => Ok(room.first.span(dwords)),
        }
    }

    pub fn address_registers(&self, code: u32, dwords: usize) -> Result<Span, String> {
        match self.scalar_registers(code, dwords)? {
            Span::NONE => Err("an address cannot be in the null register".into()),
            span => Ok(span),
        }
    }

    /// The null register reads as zero.
    pub fn scalar_operand(&self, code: u32, dwords: usize) -> Result<Source, String> {
        match self.scalar_registers(code, dwords)? {
            Span::NONE => Ok(Source::ZERO),
            span => Ok(Source::Registers(span)),
        }
    }

    /// A source that must be a VGPR.
    pub fn vgpr(&self, code: u32) -> Result<Reg, String> {
        code.checked_sub(FIRST_VGPR).map(Reg::vector).ok_or_else(|| "the source must be a VGPR".into())
    }

    /// A source that must not be a VGPR.
    pub fn scalar_source(&mut self, code: u32, ty: Type) -> Result<Source, String> {
        if code >= FIRST_VGPR { Err("a scalar operand cannot be a VGPR".into()) } else { self.source(code, ty) }
    }

    pub fn source(&mut self, code: u32, ty: Type) -> Result<Source, String> {
        let integer = |value: u64| Source::Constant(value & low_bits(32 * ty.dwords() as u32));
        Ok(match code {
            ..FIRST_CONSTANT => self.scalar_operand(code, ty.dwords())?,
            FIRST_CONSTANT..=LAST_POSITIVE => integer((code - FIRST_CONSTANT).into()),
            FIRST_NEGATIVE..=LAST_NEGATIVE => integer(u64::from(code - LAST_POSITIVE).wrapping_neg()),
            SHARED_BASE..=PRIVATE_LIMIT if !self.encoding.has_aperture_operands => return Err(reserved(code)),
            LAST_CONSTANT if !self.encoding.has_all_inline_floats => return Err(reserved(code)),
            FIRST_FLOAT..=LAST_CONSTANT if ty == Type::F16 && !self.encoding.has_all_inline_floats => {
                self.source(code, Type::F32)?
            }
            SHARED_BASE => integer(SHARED_APERTURE),
            SHARED_LIMIT => integer(SHARED_APERTURE + low_bits(32)),
            PRIVATE_BASE => integer(PRIVATE_APERTURE),
            PRIVATE_LIMIT => integer(PRIVATE_APERTURE + low_bits(32)),
            FIRST_FLOAT..=LAST_CONSTANT => Source::Constant(float_bits(FLOATS[(code - FIRST_FLOAT) as usize], ty)),
            VCC_IS_ZERO => Source::VccIsZero,
            EXEC_IS_ZERO => Source::ExecIsZero,
            SCC => Source::Scc,
            LITERAL => Source::Constant(self.literal(ty)?),
            FIRST_VGPR.. => Source::Registers(self.vgpr(code)?.span(ty.dwords())),
            _ => return Err(reserved(code)),
        })
    }

    /// A source of bfloats. An inline float gives both of them its value.
    pub fn bfloat_source(&mut self, code: u32) -> Result<Source, String> {
        Ok(match (code, self.source(code, Type::B32)?) {
            (FIRST_FLOAT..=LAST_CONSTANT, Source::Constant(single)) => Source::Constant(single >> 16).in_both_halves(),
            (_, source) => source,
        })
    }

    fn literal(&mut self, ty: Type) -> Result<u64, String> {
        if !self.layout.takes_literal {
            return Err("this encoding cannot take a literal".into());
        }
        self.has_literal = true;
        let literal = self.field(8 * u32::from(self.layout.bytes), 32);
        Ok(match ty {
            Type::F64 => u64::from(literal) << 32,
            Type::I64 => i64::from(literal as i32) as u64,
            Type::B16 | Type::B32 | Type::B64 | Type::F16 | Type::F32 => literal.into(),
        })
    }
}

fn float_bits(value: f64, ty: Type) -> u64 {
    match ty {
        Type::F16 => f16::from_f64(value).to_bits().into(),
        Type::B16 | Type::B32 | Type::F32 => (value as f32).to_bits().into(),
        Type::B64 | Type::I64 | Type::F64 => value.to_bits(),
    }
}
