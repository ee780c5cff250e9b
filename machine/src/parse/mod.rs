//! Inline assembly in LLVM's syntax, read through the opcode table.

mod cursor;
mod directives;
mod field;
mod graphics;
mod instruction;
mod labels;
mod mnemonic;
mod modifiers;
mod operand;
mod statement;
mod symbols;

use crate::{Inst, Subtarget, SymbolId};
use cursor::{Constants, Cursor};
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

/// A line without its comments.
struct Line {
    number: usize,
    code: String,
}

impl Line {
    fn error(&self, message: impl Into<String>) -> AsmError {
        AsmError { line: self.number, message: message.into() }
    }
}

/// Reads text that names no symbol. See [`parse_with_symbols`].
pub fn parse_asm(text: &str, target: &Subtarget) -> Result<Vec<Inst>, AsmError> {
    parse_with_symbols(text, &[], target)
}

/// Every instruction passes [`check_inst`](crate::check_inst). A `p_label` follows each branch and stands wherever one
/// leads. Its block is numbered from 0 within this text, and SCC is dead there.
pub(crate) fn parse_with_symbols(
    text: &str,
    symbols: &[(String, SymbolId)],
    target: &Subtarget,
) -> Result<Vec<Inst>, AsmError> {
    let mut statement = statement::Statement::new(symbols, target);
    directives::expand(&lines(text)?, &mut statement)?;
    statement.finish()
}

/// Reads one instruction that is no branch.
pub(crate) fn parse_instruction(text: &str, target: &Subtarget) -> Result<Inst, String> {
    let code = without_comments(text, &mut false);
    instruction::instruction(&mut Cursor::new(&code, &Constants::default()), target)
}

/// Those that hold more than comments.
fn lines(text: &str) -> Result<Vec<Line>, AsmError> {
    let mut lines = Vec::new();
    let mut in_comment = false;
    for (line, number) in text.lines().zip(1..) {
        let code = without_comments(line, &mut in_comment);
        if code.trim_start().starts_with(|first| first != '#') {
            lines.push(Line { number, code });
        }
    }
    if in_comment {
        return Err(AsmError { line: text.lines().count(), message: "a comment is not closed".into() });
    }
    Ok(lines)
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
