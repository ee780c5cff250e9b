//! Inline assembly: straight-line code in LLVM's syntax, read through the opcode table.

mod cursor;
mod field;
mod graphics;
mod instruction;
mod mnemonic;
mod modifiers;
mod operand;

use crate::{Inst, Subtarget};
use cursor::Cursor;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsmError {
    /// Of the assembly text, from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for AsmError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {} of inline assembly: {}", self.line, self.message)
    }
}

impl std::error::Error for AsmError {}

/// Every instruction passes [`check_inst`](crate::check_inst). Labels, branches, symbols and directives are refused.
pub fn parse_asm(text: &str, target: &Subtarget) -> Result<Vec<Inst>, AsmError> {
    let mut insts = Vec::new();
    let mut in_comment = false;
    for (line, number) in text.lines().zip(1..) {
        let code = without_comments(line, &mut in_comment);
        let mut cursor = Cursor::new(&code);
        if cursor.is_done() || cursor.sees("#") {
            continue;
        }
        let inst = instruction::instruction(&mut cursor, target);
        insts.push(inst.map_err(|message| AsmError { line: number, message })?);
    }
    if in_comment {
        return Err(AsmError { line: text.lines().count(), message: "a comment is not closed".into() });
    }
    Ok(insts)
}

/// `in_comment` says whether a `/*` is open, before the line and after it.
fn without_comments(mut line: &str, in_comment: &mut bool) -> String {
    let mut code = String::new();
    loop {
        if *in_comment {
            let Some((_, rest)) = line.split_once("*/") else { return code };
            line = rest;
            *in_comment = false;
        }
        let starts_comment = |&at: &usize| [";", "//", "/*"].iter().any(|mark| line[at..].starts_with(mark));
        let end = line.match_indices([';', '/']).map(|(at, _)| at).find(starts_comment).unwrap_or(line.len());
        code.extend([&line[..end], " "]);
        let Some(rest) = line[end..].strip_prefix("/*") else { return code };
        line = rest;
        *in_comment = true;
    }
}
