//! The directives that choose and repeat lines, and the constants that they test.

use super::cursor::{Constants, Cursor, Parsed};
use super::statement::Statement;
use super::{AsmError, Line};

/// How many more lines than it has a text may come to.
const MOST_REPEATED_LINES: usize = 1 << 16;
const MAX_NESTING: usize = 32;

const CONDITIONS: [&str; 9] = [".if", ".ifne", ".ifeq", ".ifgt", ".ifge", ".iflt", ".ifle", ".ifdef", ".ifndef"];
const REPEATS: [&str; 3] = [".rept", ".rep", ".irp"];
/// They only pad, and the code is laid out anew.
const ALIGNMENTS: [&str; 3] = [".align", ".balign", ".p2align"];

struct Expander<'s, 'a> {
    statement: &'s mut Statement<'a>,
    constants: Constants,
    lines_left: usize,
    nesting: usize,
}

/// Gives the statement each line that the directives leave, in order.
pub(super) fn expand(lines: &[Line], statement: &mut Statement) -> Result<(), AsmError> {
    let lines_left = lines.len() + MOST_REPEATED_LINES;
    Expander { statement, constants: Constants::default(), lines_left, nesting: 0 }.run(lines)
}

/// The line's directive, if it starts with one.
fn first_word(line: &Line) -> String {
    Cursor::new(&line.code, &Constants::default()).peek().to_ascii_lowercase()
}

/// The index of the first of `enders` that is not within an inner condition or repetition.
fn find_end(lines: &[Line], enders: &[&str]) -> Option<usize> {
    let mut depth = 0_usize;
    for (index, line) in lines.iter().enumerate() {
        match first_word(line).as_str() {
            word if depth == 0 && enders.contains(&word) => return Some(index),
            word if CONDITIONS.contains(&word) || REPEATS.contains(&word) => depth += 1,
            ".endif" | ".endr" => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

impl Expander<'_, '_> {
    fn run(&mut self, mut lines: &[Line]) -> Result<(), AsmError> {
        while let [line, rest @ ..] = lines {
            let word = first_word(line);
            lines = if CONDITIONS.contains(&word.as_str()) {
                self.condition(line, rest)?
            } else if REPEATS.contains(&word.as_str()) {
                self.repetition(line, rest)?
            } else {
                self.plain_line(line).map_err(|message| line.error(message))?;
                rest
            };
        }
        Ok(())
    }

    /// Runs the lines that belong to `opener`.
    fn run_inner(&mut self, opener: &Line, lines: &[Line]) -> Result<(), AsmError> {
        if self.nesting == MAX_NESTING {
            return Err(opener.error(format!("directives are nested more than {MAX_NESTING} deep")));
        }
        self.nesting += 1;
        self.run(lines)?;
        self.nesting -= 1;
        Ok(())
    }

    /// Runs the first arm whose test holds, and returns what follows the `.endif`.
    fn condition<'l>(&mut self, mut opener: &'l Line, mut rest: &'l [Line]) -> Result<&'l [Line], AsmError> {
        let mut is_done = false;
        while first_word(opener) != ".endif" {
            let end = find_end(rest, &[".elseif", ".else", ".endif"]);
            let end = end.ok_or_else(|| opener.error("this condition has no .endif"))?;
            if !is_done && self.holds(opener).map_err(|message| opener.error(message))? {
                self.run_inner(opener, &rest[..end])?;
                is_done = true;
            }
            opener = &rest[end];
            rest = &rest[end + 1..];
        }
        Ok(rest)
    }

    fn holds(&self, line: &Line) -> Parsed<bool> {
        let mut cursor = Cursor::new(&line.code, &self.constants);
        let holds = match cursor.word().to_ascii_lowercase().as_str() {
            ".else" => true,
            ".ifdef" => self.constants.contains_key(cursor.word()),
            ".ifndef" => !self.constants.contains_key(cursor.word()),
            ".ifeq" => cursor.expression()? == 0,
            ".ifgt" => cursor.expression()? > 0,
            ".ifge" => cursor.expression()? >= 0,
            ".iflt" => cursor.expression()? < 0,
            ".ifle" => cursor.expression()? <= 0,
            _ => cursor.expression()? != 0,
        };
        cursor.expect_end()?;
        Ok(holds)
    }

    /// Returns what follows the `.endr`.
    fn repetition<'l>(&mut self, opener: &Line, rest: &'l [Line]) -> Result<&'l [Line], AsmError> {
        let end = find_end(rest, &[".endr"]).ok_or_else(|| opener.error("this repetition has no .endr"))?;
        let body = &rest[..end];
        if first_word(opener) == ".irp" {
            let mut words = opener.code.split([' ', '\t', ',']).filter(|word| !word.is_empty()).skip(1);
            let name = words.next().ok_or_else(|| opener.error(".irp needs a name"))?;
            for value in words {
                self.spend(opener, body)?;
                let lines: Result<Vec<_>, _> = body.iter().map(|line| with_value(line, name, value)).collect();
                self.run_inner(opener, &lines?)?;
            }
        } else {
            for _ in 0..self.count(opener).map_err(|message| opener.error(message))? {
                self.spend(opener, body)?;
                self.run_inner(opener, body)?;
            }
        }
        Ok(&rest[end + 1..])
    }

    fn count(&self, line: &Line) -> Parsed<u32> {
        let mut cursor = Cursor::new(&line.code, &self.constants);
        cursor.word();
        let count = cursor.ranged("the count", 0, u32::MAX.into())?;
        cursor.expect_end()?;
        Ok(count)
    }

    /// Counts one more copy of `body`.
    fn spend(&mut self, opener: &Line, body: &[Line]) -> Result<(), AsmError> {
        let left = self.lines_left.checked_sub(body.len().max(1));
        self.lines_left = left.ok_or_else(|| opener.error(format!("more than {MOST_REPEATED_LINES} lines repeat")))?;
        Ok(())
    }

    fn plain_line(&mut self, line: &Line) -> Parsed<()> {
        let mut cursor = Cursor::new(&line.code, &self.constants);
        while let Some(label) = cursor.eat_label() {
            self.statement.label(label, line.number)?;
        }
        let mut after = cursor;
        let word = after.word();
        let name = match word.to_ascii_lowercase().as_str() {
            "" if cursor.is_done() => return Ok(()),
            ".set" | ".equ" => {
                let name = after.word();
                after.expect(",")?;
                name
            }
            _ if after.eat("=") => word,
            word if ALIGNMENTS.contains(&word) => return Ok(()),
            word @ (".elseif" | ".else" | ".endif" | ".endr") => return Err(format!("nothing is open for {word}")),
            word if CONDITIONS.contains(&word) || REPEATS.contains(&word) => {
                return Err(format!("{word} must start its line"));
            }
            word if word.starts_with('.') => return Err(format!("the directive {word} is not supported")),
            _ => return self.statement.instruction(cursor, line.number),
        };
        if name.is_empty() || name.starts_with(|first: char| first.is_ascii_digit()) {
            return Err("expected the name of a constant".into());
        }
        let value = after.expression()?;
        after.expect_end()?;
        self.constants.insert(name.into(), value);
        Ok(())
    }
}

/// Puts `value` wherever the line has `\name`, which `\()` may follow to end it.
fn with_value(line: &Line, name: &str, value: &str) -> Result<Line, AsmError> {
    const LONGEST_LINE: usize = 4096;
    let mut parts = line.code.split('\\');
    let mut code = parts.next().unwrap_or_default().to_string();
    let mut follows_name = false;
    for part in parts {
        let continues_name = |rest: &str| rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_');
        let after_name = part.strip_prefix(name).filter(|rest| !continues_name(rest));
        match (after_name, part.strip_prefix("()")) {
            (Some(rest), _) => code.extend([value, rest]),
            (None, Some(rest)) if follows_name => code += rest,
            _ => code.extend(["\\", part]),
        }
        follows_name = after_name == Some("");
        if code.len() > LONGEST_LINE {
            return Err(line.error(format!(".irp makes this line longer than {LONGEST_LINE} bytes")));
        }
    }
    Ok(Line { number: line.number, code })
}
