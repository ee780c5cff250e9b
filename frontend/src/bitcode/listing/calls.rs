//! Calls of functions and of inline assembly, and `va_arg`.

use super::operands::{Operand, Value};
use super::{Writer, when};
use crate::Result;
use crate::bitcode::attributes::{ListId, Subject};
use crate::bitcode::body::CallHeader;
use crate::bitcode::codes::{constant, function};
use crate::bitcode::stream::{Record, bytes};
use crate::bitcode::types::{FunctionType, Scalar, Type};
use crate::bitcode::words::Operator;
use crate::bitcode::{Bitcode, damaged};
use crate::ir::InlineAsm;
use crate::text::string;

impl<'a> Writer<'a> {
    /// Whether this is a call of `llvm.dbg.*`. Those are left out, as the debug records that have replaced them are.
    pub(super) fn describes_a_variable(&self, mut record: Record) -> Result<bool> {
        if record.code != function::CALL {
            return Ok(false);
        }
        CallHeader::read(self.bitcode, &mut record)?;
        let callee = self.operand(&mut record)?.value;
        Ok(matches!(callee, Value::Symbol(id) if self.bitcode.symbols.get(id)?.name.starts_with(b"llvm.dbg.")))
    }

    pub(super) fn call(&mut self, mut record: Record<'a>) -> Result<Type<'a>> {
        let Bitcode { types, attributes, .. } = self.bitcode;
        let header = CallHeader::read(self.bitcode, &mut record)?;
        let list = attributes.list(header.attributes)?;
        let result = types.get(header.ty.result)?;
        let callee = self.operand(&mut record)?;
        let Type::Scalar(Scalar::Pointer(space)) = callee.ty else { return Err(damaged("a callee is no pointer")) };

        write!(self, "{}", Operator::with_fast_math(header.opcode, header.fast_math))?;
        self.convention(header.convention)?;
        write!(self, "{}", attributes.spelling(list, Subject::Result))?;
        self.address_space(space)?;
        write!(self, " {result} ")?;
        if header.ty.variadic {
            write!(self, "(")?;
            self.separated(&header.ty.params, |this, &param| write!(this, "{}", types.get(param)?))?;
            self.close_parameters(header.ty.params.len(), true)?;
            write!(self, " ")?;
        }
        match callee.value {
            Value::Constant(assembly) if assembly.code == constant::ASSEMBLY => self.assembly(assembly)?,
            _ => self.bare(callee)?,
        }
        self.arguments(record, header.ty, list)?;
        self.function_attributes(list)?;
        if let Some([returned, unwound]) = header.blocks {
            write!(self, " to label %{} unwind label %{}", self.label(returned)?, self.label(unwound)?)?;
        }
        Ok(result)
    }

    /// What it catches is left out, as nothing throws.
    pub(super) fn landing_pad(&mut self, mut record: Record) -> Result<Type<'a>> {
        let ty = self.bitcode.types.next(&mut record)?;
        write!(self, "landingpad {ty} cleanup")?;
        Ok(ty)
    }

    fn arguments(&mut self, mut record: Record, ty: &FunctionType, list: ListId) -> Result<()> {
        write!(self, "(")?;
        let mut position = 0;
        while position < ty.params.len() || ty.variadic && !record.is_empty() {
            write!(self, "{}", when(position > 0, ", "))?;
            let attributes = self.bitcode.attributes.spelling(list, Subject::Parameter(position as u64));
            match ty.params.get(position).map(|&param| self.bitcode.types.get(param)).transpose()? {
                Some(Type::Metadata) => {
                    write!(self, "metadata ")?;
                    // The number of metadata is encoded as if it were a value's.
                    self.metadata(self.number_before(record.number()?))?;
                }
                Some(ty) => self.argument(self.operand_of_type(&mut record, ty)?, attributes)?,
                None => self.argument(self.operand(&mut record)?, attributes)?,
            }
            position += 1;
        }
        write!(self, ")")
    }

    fn argument(&mut self, operand: Operand<'a>, attributes: &str) -> Result<()> {
        write!(self, "{}{attributes} ", operand.ty)?;
        self.bare(operand)
    }

    fn assembly(&mut self, mut record: Record) -> Result<()> {
        const FLAGS: [&str; 4] = ["sideeffect", "alignstack", "inteldialect", "unwind"];
        let [_type, flags, text_len] = record.numbers()?;
        let text = bytes(record.take(text_len)?);
        let constraints_len = record.number()?;
        let constraints = bytes(record.take(constraints_len)?);
        for name in InlineAsm::symbols_in(&String::from_utf8_lossy(&text)) {
            if let Some(symbol) = self.bitcode.find(name) {
                self.output.need(symbol);
            }
        }
        write!(self, "asm")?;
        for (bit, word) in FLAGS.iter().enumerate() {
            write!(self, "{}", when(flags >> bit & 1 != 0, format_args!(" {word}")))?;
        }
        write!(self, " {}, {}", string(&text), string(&constraints))
    }

    pub(super) fn va_arg(&mut self, mut record: Record) -> Result<Type<'a>> {
        let list_type = self.bitcode.types.next(&mut record)?;
        self.on_operands("va_arg", &[self.operand_of_type(&mut record, list_type)?])?;
        let ty = self.bitcode.types.next(&mut record)?;
        write!(self, ", {ty}")?;
        Ok(ty)
    }
}
