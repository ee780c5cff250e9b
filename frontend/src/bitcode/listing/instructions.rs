//! Instructions, apart from calls, those that touch memory and those that name blocks. Each gives its result's type.

use super::Writer;
use super::operands::Operand;
use crate::Result;
use crate::bitcode::codes::function as code;
use crate::bitcode::stream::Record;
use crate::bitcode::types::{Scalar, Type};
use crate::bitcode::unknown;
use crate::bitcode::words::Operator;
use std::fmt::Display;

impl<'a> Writer<'a> {
    pub(super) fn instruction(&mut self, mut record: Record<'a>) -> Result<Type<'a>> {
        match record.code {
            code::PHI => self.phi(record),
            code::CALL | code::INVOKE => self.call(record),
            code::LANDING_PAD => self.landing_pad(record),
            code::VA_ARG => self.va_arg(record),
            code::GEP => self.gep(record),
            code::ALLOCA => self.alloca(record),
            code::LOAD | code::ATOMIC_LOAD => self.load(record),
            code::STORE | code::ATOMIC_STORE => self.store(record),
            code::ATOMIC_RMW => self.atomic_rmw(record),
            code::CMPXCHG => self.cmpxchg(record),
            code::FENCE => self.fence(record),
            _ => {
                let first = self.operand(&mut record)?;
                self.computation(first, record)
            }
        }
    }

    /// An instruction whose record starts with an operand, `a`, which has been read.
    fn computation(&mut self, a: Operand<'a>, mut record: Record) -> Result<Type<'a>> {
        match record.code {
            code::BINARY => {
                let b = self.operand_of_type(&mut record, a.ty)?;
                self.on_pair(Operator::binary(record.number()?, a.ty.is_float(), record.optional())?, a, b)?;
                Ok(a.ty)
            }
            code::COMPARE => {
                let b = self.operand_of_type(&mut record, a.ty)?;
                self.on_pair(Operator::comparison(record.number()?, record.optional())?, a, b)?;
                Ok(a.ty.with_element(Scalar::Int(1)))
            }
            code::NEGATE => {
                match record.number()? {
                    0 => self.on_operands(Operator::with_fast_math("fneg", record.optional()), &[a])?,
                    other => return Err(unknown("operation on one operand", other)),
                }
                Ok(a.ty)
            }
            code::FREEZE => {
                self.on_operands("freeze", &[a])?;
                Ok(a.ty)
            }
            code::CAST => {
                let to = self.bitcode.types.next(&mut record)?;
                self.on_operands(Operator::cast(record.number()?, record.optional())?, &[a])?;
                write!(self, " to {to}")?;
                Ok(to)
            }
            code::SELECT => {
                let b = self.operand_of_type(&mut record, a.ty)?;
                let condition = self.operand(&mut record)?;
                self.on_operands(Operator::with_fast_math("select", record.optional()), &[condition, a, b])?;
                Ok(a.ty)
            }
            _ => self.on_members(a, record),
        }
    }

    /// An instruction that takes a vector or an aggregate apart, or puts one together.
    fn on_members(&mut self, whole: Operand<'a>, mut record: Record) -> Result<Type<'a>> {
        match record.code {
            code::EXTRACT_ELEMENT => {
                self.on_operands("extractelement", &[whole, self.operand(&mut record)?])?;
                Ok(Type::Scalar(whole.ty.element()?))
            }
            code::INSERT_ELEMENT => {
                let element = self.operand_of_type(&mut record, Type::Scalar(whole.ty.element()?))?;
                self.on_operands("insertelement", &[whole, element, self.operand(&mut record)?])?;
                Ok(whole.ty)
            }
            code::SHUFFLE => {
                let other = self.operand_of_type(&mut record, whole.ty)?;
                let mask = self.operand(&mut record)?;
                self.on_operands("shufflevector", &[whole, other, mask])?;
                Ok(mask.ty.with_element(whole.ty.element()?))
            }
            code::EXTRACT_VALUE => {
                self.on_operands("extractvalue", &[whole])?;
                self.path(whole.ty, record.operands)
            }
            code::INSERT_VALUE => {
                self.on_operands("insertvalue", &[whole, self.operand(&mut record)?])?;
                self.path(whole.ty, record.operands)?;
                Ok(whole.ty)
            }
            other => Err(unknown("instruction", other)),
        }
    }

    /// Writes the indices into an aggregate, and gives the type of the member that they lead to.
    fn path(&mut self, mut ty: Type<'a>, indices: &[u64]) -> Result<Type<'a>> {
        for &index in indices {
            write!(self, ", {index}")?;
            ty = self.bitcode.types.member(ty, index)?;
        }
        Ok(ty)
    }

    pub(super) fn on_operands(&mut self, operator: impl Display, operands: &[Operand<'a>]) -> Result<()> {
        write!(self, "{operator} ")?;
        self.typed_list(operands)
    }

    /// The text states the type of two such operands once.
    fn on_pair(&mut self, operator: Operator, a: Operand<'a>, b: Operand<'a>) -> Result<()> {
        self.on_operands(operator, &[a])?;
        write!(self, ", ")?;
        self.bare(b)
    }
}
