//! A function's body: its blocks, what is attached to their instructions, and the instructions that name blocks.

use super::Writer;
use crate::Result;
use crate::bitcode::body::{LocalName, Role, role};
use crate::bitcode::codes::function as code;
use crate::bitcode::stream::{Record, signed};
use crate::bitcode::types::{Scalar, Type};
use crate::bitcode::words::Operator;
use crate::bitcode::{damaged, item};

impl<'a> Writer<'a> {
    pub(super) fn function_body(&mut self) -> Result<()> {
        let body = self.body;
        let attachments = body.attachments();
        let attached_to = |instruction| attachments.get(&instruction).copied().unwrap_or_default();
        self.attachments(attached_to(None), "")?;
        write!(self, " {{")?;

        let mut labels = body.blocks.iter();
        let mut is_in_block = false;
        let mut instructions = 0;
        // The latest `!dbg`, which later instructions may repeat.
        let mut location = None;
        // Whether the latest instruction has been written, and its line can take a `!dbg`.
        let mut is_line_open = false;
        for record in body.code.records() {
            let role = role(self.bitcode, record)?;
            match role {
                Role::Ignored => {}
                Role::Location => {
                    if record.code == code::LOCATION {
                        location = Some(self.location(record)?);
                    }
                    let number = location.ok_or_else(|| damaged("a location repeats none"))?;
                    if std::mem::take(&mut is_line_open) {
                        write!(self, ", !dbg !{number}")?;
                    }
                }
                Role::Value | Role::Effect | Role::Terminator => {
                    if !is_in_block && let Some(label) = labels.next() {
                        write!(self, "\n{label}:")?;
                    }
                    is_in_block = !role.ends_block(record);
                    is_line_open = !(role == Role::Effect && self.describes_a_variable(record)?);
                    if is_line_open {
                        self.statement(record, role)?;
                        self.attachments(attached_to(Some(instructions)), ",")?;
                    }
                    instructions += 1;
                }
            }
        }
        write!(self, "\n}}")
    }

    fn statement(&mut self, record: Record<'a>, role: Role) -> Result<()> {
        write!(self, "\n  ")?;
        match role {
            Role::Terminator => self.terminator(record),
            Role::Value => {
                let name = &self.body.results[self.result_types.len()];
                write!(self, "%{name} = ")?;
                let ty = self.instruction(record)?;
                self.result_types.push(ty);
                Ok(())
            }
            _ => self.instruction(record).map(drop),
        }
    }

    pub(super) fn label(&self, block: u64) -> Result<&'a LocalName> {
        item(&self.body.blocks, block, "a block")
    }

    fn terminator(&mut self, mut record: Record) -> Result<()> {
        match (record.code, record.operands) {
            (code::RETURN, []) => write!(self, "ret void"),
            (code::RETURN, _) => {
                write!(self, "ret ")?;
                self.typed(self.operand(&mut record)?)
            }
            (code::BRANCH, &[target]) => write!(self, "br label %{}", self.label(target)?),
            (code::BRANCH, _) => {
                let [taken, otherwise] = record.numbers()?;
                write!(self, "br ")?;
                self.typed(self.operand_of_type(&mut record, Type::Scalar(Scalar::Int(1)))?)?;
                write!(self, ", label %{}, label %{}", self.label(taken)?, self.label(otherwise)?)
            }
            (code::SWITCH, _) => self.switch(record),
            // Also for a `resume`, which follows a landing pad.
            _ => write!(self, "unreachable"),
        }
    }

    fn switch(&mut self, mut record: Record) -> Result<()> {
        let ty = self.bitcode.types.next(&mut record)?;
        write!(self, "switch ")?;
        self.typed(self.operand_of_type(&mut record, ty)?)?;
        write!(self, ", label %{} [", self.label(record.number()?)?)?;
        while !record.is_empty() {
            let [case, target] = record.numbers()?;
            write!(self, "\n    ")?;
            self.typed(self.expecting(case, ty)?)?;
            write!(self, ", label %{}", self.label(target)?)?;
        }
        write!(self, "\n  ]")
    }

    pub(super) fn phi(&mut self, mut record: Record) -> Result<Type<'a>> {
        let ty = self.bitcode.types.next(&mut record)?;
        let (entries, flags) = record.operands.as_chunks();
        write!(self, "{} {ty} ", Operator::with_fast_math("phi", flags.first().copied().unwrap_or(0)))?;
        self.separated(entries, |this, &[distance, source]| {
            write!(this, "[ ")?;
            this.bare(this.expecting(this.number_before(signed(distance) as u64), ty)?)?;
            write!(this, ", %{} ]", this.label(source)?)
        })?;
        Ok(ty)
    }
}
