//! What the number of a value stands for, and the ways in which a record can give that number.

use super::Writer;
use crate::Result;
use crate::bitcode::body::LocalName;
use crate::bitcode::constants::Constants;
use crate::bitcode::stream::Record;
use crate::bitcode::types::Type;
use crate::bitcode::{SymbolId, damaged, item};

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Symbol(SymbolId),
    Constant(Record<'a>),
    Local(&'a LocalName),
}

#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub value: Value<'a>,
    pub ty: Type<'a>,
}

impl<'a> Writer<'a> {
    /// A value and its type. That is not known yet for the result of a later instruction.
    fn look_up(&self, number: u64) -> Result<(Value<'a>, Option<Type<'a>>)> {
        let symbols = &self.bitcode.symbols;
        let constant = |constants: &'a Constants, index| {
            let (ty, record) = constants.get(index)?;
            Ok((Value::Constant(record), Some(self.bitcode.types.get(ty)?)))
        };
        let first_param = self.bitcode.value_count();
        let first_constant = first_param + self.body.params.len() as u64;
        if let Some(index) = number.checked_sub(self.first_result()) {
            let name = item(&self.body.results, index, "a value")?;
            Ok((Value::Local(name), self.result_types.get(index as usize).copied()))
        } else if let Some(index) = number.checked_sub(first_constant) {
            constant(&self.body.constants, index)
        } else if let Some(index) = number.checked_sub(first_param) {
            Ok((Value::Local(&self.body.params[index as usize]), Some(self.param_types[index as usize])))
        } else if let Some(index) = number.checked_sub(symbols.len()) {
            constant(&self.bitcode.constants, index)
        } else {
            let id = SymbolId::from_u32(number as u32);
            Ok((Value::Symbol(id), Some(symbols.get(id)?.address_type())))
        }
    }

    fn first_result(&self) -> u64 {
        self.bitcode.value_count() + self.body.params.len() as u64 + self.body.constants.len()
    }

    /// The number of the value that is `distance` before the current instruction's. A distance wraps at 32 bits.
    pub(super) fn number_before(&self, distance: u64) -> u64 {
        let current = self.first_result() + self.result_types.len() as u64;
        (current as u32).wrapping_sub(distance as u32).into()
    }

    /// A value that is not the result of a later instruction.
    pub(super) fn known(&self, number: u64) -> Result<Operand<'a>> {
        let (value, ty) = self.look_up(number)?;
        Ok(Operand { value, ty: ty.ok_or_else(|| damaged("an instruction stands where a constant must"))? })
    }

    /// A value that must have the type `ty`.
    pub(super) fn expecting(&self, number: u64, ty: Type<'a>) -> Result<Operand<'a>> {
        let (value, found) = self.look_up(number)?;
        // The parser checks the types of locals. That of a constant is lost where the text does not repeat it.
        if !matches!(value, Value::Local(_)) && !found.is_some_and(|found| found.is_same(ty)) {
            return Err(damaged("a constant has the wrong type"));
        }
        Ok(Operand { value, ty })
    }

    /// Reads an instruction's operand, which is followed by its type if it is defined later.
    pub(super) fn operand(&self, record: &mut Record) -> Result<Operand<'a>> {
        let (value, ty) = self.look_up(self.number_before(record.number()?))?;
        Ok(Operand { value, ty: ty.map_or_else(|| self.bitcode.types.next(record), Ok)? })
    }

    /// Reads an instruction's operand whose type follows from the rest.
    pub(super) fn operand_of_type(&self, record: &mut Record, ty: Type<'a>) -> Result<Operand<'a>> {
        self.expecting(self.number_before(record.number()?), ty)
    }

    /// Writes an operand without its type.
    pub(super) fn bare(&mut self, operand: Operand<'a>) -> Result<()> {
        match operand.value {
            Value::Local(name) => write!(self, "%{name}"),
            Value::Constant(record) => self.constant(record, operand.ty),
            Value::Symbol(id) => {
                self.output.need(id);
                let symbol = self.bitcode.symbols.get(id)?;
                write!(self, "{symbol}")
            }
        }
    }

    pub(super) fn typed(&mut self, operand: Operand<'a>) -> Result<()> {
        write!(self, "{} ", operand.ty)?;
        self.bare(operand)
    }

    /// Writes operands with their types, and with commas between.
    pub(super) fn typed_list(&mut self, operands: &[Operand<'a>]) -> Result<()> {
        self.separated(operands.iter().copied(), Self::typed)
    }
}
