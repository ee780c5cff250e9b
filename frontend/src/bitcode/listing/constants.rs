//! Literals, aggregates and constant expressions. Their records give values by number, not by distance.

use super::Writer;
use super::operands::Operand;
use crate::bitcode::attributes::skip_range;
use crate::bitcode::codes::constant as code;
use crate::bitcode::stream::{Record, signed};
use crate::bitcode::types::{Compound, Scalar, Shape, Type};
use crate::bitcode::words::Operator;
use crate::bitcode::{damaged, unknown, unsupported};
use crate::text::string;
use crate::{Error, Loc, Result, limits};
use std::fmt::Display;

impl<'a> Writer<'a> {
    pub(super) fn constant(&mut self, record: Record<'a>, ty: Type<'a>) -> Result<()> {
        // This also ends a constant that contains itself.
        if self.depth > limits::NESTING {
            let message = format!("constants are nested deeper than the limit of {}", limits::NESTING);
            return Err(Error::new(Loc::NOWHERE, message));
        }
        self.depth += 1;
        match (record.code, ty) {
            (code::ZERO, _) => write!(self, "{}", zero(ty)),
            (code::UNDEF, _) => write!(self, "undef"),
            (code::POISON, _) => write!(self, "poison"),
            (code::INTEGER | code::WIDE_INTEGER | code::FLOAT, Type::Vector(element, _)) => {
                write!(self, "splat ({element} ")?;
                self.literal(record, element)?;
                write!(self, ")")
            }
            (code::INTEGER | code::WIDE_INTEGER | code::FLOAT, _) => self.literal(record, ty.scalar()?),
            (code::STRING, _) => write!(self, "c{}", string(&record.text())),
            (code::C_STRING, _) => write!(self, "c{}", string(&[record.text(), vec![0]].concat())),
            (code::AGGREGATE, _) => {
                self.members(record, ty, |this, number, ty| this.typed(this.expecting(number, ty)?))
            }
            (code::DATA, _) => self.members(record, ty, |this, bits, ty| {
                write!(this, "{ty} ")?;
                this.bits(bits, ty.scalar()?)
            }),
            (code::BLOCK_ADDRESS, _) => Err(unsupported("`blockaddress`")),
            (code::DSO_LOCAL_EQUIVALENT, _) => Err(unsupported("`dso_local_equivalent`")),
            (code::NO_CFI, _) => Err(unsupported("`no_cfi`")),
            (code::ASSEMBLY, _) => Err(damaged("inline assembly is used as a value")),
            _ => self.expression(record, ty),
        }?;
        self.depth -= 1;
        Ok(())
    }

    fn literal(&mut self, mut record: Record, ty: Scalar) -> Result<()> {
        match (record.code, ty) {
            (code::INTEGER, Scalar::Int(_)) => self.bits(signed(record.number()?) as u64, ty),
            (code::WIDE_INTEGER, Scalar::Int(_)) => {
                write!(self, "u0x")?;
                for &word in record.operands.iter().rev() {
                    write!(self, "{:016X}", signed(word))?;
                }
                Ok(())
            }
            (code::FLOAT, Scalar::Float("fp128")) => {
                let [low, high] = record.numbers()?;
                write!(self, "0xL{low:016X}{high:016X}")
            }
            (code::FLOAT, Scalar::Float(_)) => self.bits(record.number()?, ty),
            _ => Err(damaged("a literal has the wrong type")),
        }
    }

    /// Writes a scalar of up to 64 bits.
    fn bits(&mut self, bits: u64, ty: Scalar) -> Result<()> {
        match ty {
            Scalar::Int(1) => write!(self, "{}", bits & 1 == 1),
            Scalar::Int(_) => write!(self, "{}", bits as i64),
            Scalar::Float(_) => write!(self, "f0x{bits:X}"),
            Scalar::Pointer(_) | Scalar::Other(_) => Err(damaged("a literal has the wrong type")),
        }
    }

    /// Writes a vector, an array or a struct. `member` writes each, given its operand and its type.
    fn members(
        &mut self,
        record: Record,
        ty: Type<'a>,
        mut member: impl FnMut(&mut Self, u64, Type<'a>) -> Result<()>,
    ) -> Result<()> {
        let (open, close) = match ty {
            Type::Vector(..) => ("<", ">"),
            Type::Compound(Compound { shape: Shape::Array { .. }, .. }) => ("[", "]"),
            Type::Compound(Compound { shape: Shape::Struct { packed: true, .. }, .. }) => ("<{ ", " }>"),
            _ => ("{ ", " }"),
        };
        write!(self, "{open}")?;
        self.separated((0..).zip(record.operands), |this, (index, &operand)| {
            member(this, operand, this.bitcode.types.member(ty, index)?)
        })?;
        write!(self, "{close}")
    }

    /// Most of these are only in the bitcode of an older LLVM.
    fn expression(&mut self, mut record: Record, ty: Type<'a>) -> Result<()> {
        match record.code {
            code::GEP | code::GEP_WITH_RANGE | code::OLD_GEP | code::OLD_IN_BOUNDS_GEP | code::OLD_GEP_WITH_RANGE => {
                self.constant_gep(record)
            }
            code::CAST => {
                let [cast, _type, value] = record.numbers()?;
                write!(self, "{} (", Operator::cast(cast, 0)?)?;
                self.typed(self.known(value)?)?;
                write!(self, " to {ty})")
            }
            code::BINARY => {
                let [operation, a, b] = record.numbers()?;
                self.applied(Operator::binary(operation, ty.is_float(), record.optional())?, &[a, b])
            }
            code::COMPARE => {
                let [_type, a, b, predicate] = record.numbers()?;
                self.applied(Operator::comparison(predicate, 0)?, &[a, b])
            }
            code::SELECT => self.applied("select", record.take(3)?),
            code::EXTRACT_ELEMENT => {
                let [_vector_type, vector, _index_type, index] = record.numbers()?;
                self.applied("extractelement", &[vector, index])
            }
            code::INSERT_ELEMENT => {
                let [vector, element, _index_type, index] = record.numbers()?;
                self.applied("insertelement", &[vector, element, index])
            }
            code::SHUFFLE => self.applied("shufflevector", record.take(3)?),
            code::RESIZING_SHUFFLE => {
                let [_type, a, b, mask] = record.numbers()?;
                self.applied("shufflevector", &[a, b, mask])
            }
            other => Err(unknown("constant", other)),
        }
    }

    fn applied(&mut self, operator: impl Display, values: &[u64]) -> Result<()> {
        write!(self, "{operator} (")?;
        self.separated(values, |this, &value| this.typed(this.known(value)?))?;
        write!(self, ")")
    }

    /// The range that such an expression may state is only a promise, and is left out.
    fn constant_gep(&mut self, mut record: Record) -> Result<()> {
        let pointee = self.bitcode.types.next(&mut record)?;
        let flags = match record.code {
            code::OLD_GEP => 0,
            code::OLD_IN_BOUNDS_GEP => Operator::IN_BOUNDS,
            code::OLD_GEP_WITH_RANGE => record.number()? & Operator::IN_BOUNDS,
            _ => record.number()?,
        };
        if record.code == code::GEP_WITH_RANGE {
            let bits = record.number()?;
            skip_range(&mut record, bits)?;
        }
        write!(self, "{} ({pointee}", Operator::gep(flags))?;
        while !record.is_empty() {
            write!(self, ", ")?;
            self.typed(self.stated_constant(&mut record)?)?;
        }
        write!(self, ")")
    }

    /// Reads a type, and then the number of a value that has it.
    pub(super) fn stated_constant(&self, record: &mut Record) -> Result<Operand<'a>> {
        let ty = self.bitcode.types.next(record)?;
        self.expecting(record.number()?, ty)
    }
}

fn zero(ty: Type) -> &'static str {
    match ty {
        Type::Scalar(Scalar::Int(1)) => "false",
        Type::Scalar(Scalar::Int(_)) => "0",
        Type::Scalar(Scalar::Float("fp128")) => "0xL00000000000000000000000000000000",
        Type::Scalar(Scalar::Float(_)) => "0.0",
        Type::Scalar(Scalar::Pointer(_)) => "null",
        _ => "zeroinitializer",
    }
}
