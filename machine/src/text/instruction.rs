//! One instruction as a line.
//!
//! The *general* form, `results = opcode inputs {modifiers}`, can say anything. Code with physical registers is
//! written as assembly instead wherever that reads back as the same instruction. Both may end in `!{notes}`.

use super::operand::{self, OperandReader};
use super::value;
use crate::parse::parse_instruction;
use crate::{Format, Inst, MemObject, OpFlags, Opcode, Operand, Registers, SourceLoc, Subtarget};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What an instruction carries that is never encoded.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Notes {
    object: MemObject,
    at: SourceLoc,
}

impl Notes {
    fn of(inst: &Inst) -> Self {
        Self { object: inst.object, at: inst.loc }
    }

    fn put_on(self, mut inst: Inst) -> Inst {
        inst.object = self.object;
        inst.loc = self.at;
        inst
    }

    /// Appends them to an instruction's text.
    fn after(&self, text: String) -> String {
        match value::print_fields(self) {
            Some(notes) => format!("{text} !{notes}"),
            None => text,
        }
    }

    /// Takes them off the end of a line.
    fn split(line: &str) -> Result<(&str, Self), String> {
        match line.split_once('!') {
            Some((text, notes)) => Ok((text, value::parse_fields(notes)?)),
            None => Ok((line, Self::default())),
        }
    }
}

pub fn print_general(inst: &Inst, registers: &Registers) -> String {
    let list = |operands: &[Operand]| {
        operands.iter().map(|&operand| operand::print(operand, registers)).collect::<Vec<_>>().join(", ")
    };
    let mut words = Vec::new();
    if !inst.defs().is_empty() {
        words.extend([list(inst.defs()), "=".into()]);
    }
    words.push(inst.op.name().into());
    if !inst.uses().is_empty() {
        words.push(list(inst.uses()));
    }
    words.extend(value::print_fields(&inst.mods));
    Notes::of(inst).after(words.join(" "))
}

pub fn parse_general(line: &str, reader: &mut OperandReader) -> Result<Inst, String> {
    let (text, notes) = Notes::split(line)?;
    let (text, mods) = match text.find('{') {
        Some(brace) => (&text[..brace], value::parse_fields(&text[brace..])?),
        None => (text, Default::default()),
    };
    let (results, rest) = text.split_once('=').unwrap_or(("", text));
    let (name, inputs) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
    let op = opcode(name).ok_or_else(|| format!("unknown opcode {name:?}"))?;
    let results = if results.trim() == NO_RESULTS { Vec::new() } else { reader.list(results)? };
    if results.len() > u16::MAX.into() {
        return Err("there are too many results".into());
    }
    Ok(notes.put_on(Inst::new(op, &results, &reader.list(inputs)?).with(mods)))
}

fn opcode(name: &str) -> Option<Opcode> {
    static BY_NAME: LazyLock<Vec<Opcode>> = LazyLock::new(|| {
        let mut all = Opcode::ALL.to_vec();
        all.sort_unstable_by_key(|op| op.name());
        all
    });
    BY_NAME.binary_search_by_key(&name, |op| op.name()).ok().map(|index| BY_NAME[index])
}

/// Stands before `=` where the general form has no results, and could be taken for assembly.
const NO_RESULTS: &str = "_";

/// Assembly has no pseudo instructions and no blocks.
fn is_always_general(op: Opcode) -> bool {
    op.info().format == Format::Pseudo || op.info().is(OpFlags::BRANCH)
}

pub fn print_allocated(inst: &Inst, target: &Subtarget) -> String {
    if !is_always_general(inst.op) {
        let assembly = Notes::of(inst).after(inst.display(target, &[]).to_string());
        if parse_assembly(&assembly, target).as_ref() == Ok(inst) {
            return assembly;
        }
    }
    let general = print_general(inst, &Registers::default());
    if inst.defs().is_empty() && !is_always_general(inst.op) { format!("{NO_RESULTS} = {general}") } else { general }
}

pub fn parse_allocated(line: &str, target: &Subtarget, reader: &mut OperandReader) -> Result<Inst, String> {
    let first_opcode = line.split_whitespace().next().and_then(opcode);
    if !line.contains('=') && !first_opcode.is_some_and(is_always_general) {
        return parse_assembly(line, target);
    }
    let inst = parse_general(line, reader)?;
    if !reader.registers.vregs.is_empty() {
        return Err("allocated code has no virtual registers".into());
    }
    Ok(inst)
}

fn parse_assembly(line: &str, target: &Subtarget) -> Result<Inst, String> {
    let (text, notes) = Notes::split(line)?;
    let inst = parse_instruction(text, target)?;
    Ok(notes.put_on(inst))
}
