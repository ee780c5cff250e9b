//! The operands in the text of inline assembly.

use gcnc_machine::AsmPiece;

/// What a `$N` stands for.
pub enum Named {
    Immediate {
        value: i64,
        /// How it is written without a modifier.
        text: String,
    },
    Clobber(String),
    /// The name that the text knows a function or variable by.
    Symbol(String),
    /// An index among the outputs and then the inputs.
    Operand(usize),
}

/// Splits the text at each `$N` and `${N}`.
pub fn pieces(text: &str, named: &[Named]) -> Result<Vec<AsmPiece>, String> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('$') {
        let (name, after) = split_name(after);
        pieces.push(AsmPiece::Text(before.into()));
        pieces.push(piece(name, named)?);
        rest = after;
    }
    pieces.push(AsmPiece::Text(rest.into()));
    Ok(pieces)
}

/// The name that follows a dollar sign, and the text after it.
fn split_name(text: &str) -> (&str, &str) {
    if let Some(braced) = text.strip_prefix('{').and_then(|inner| inner.split_once('}')) {
        return braced;
    }
    if text.starts_with('$') {
        return text.split_at(1);
    }
    text.split_at(text.find(|next: char| !next.is_ascii_digit()).unwrap_or(text.len()))
}

fn piece(name: &str, named: &[Named]) -> Result<AsmPiece, String> {
    match name {
        "$" => return Ok(AsmPiece::Text("$".into())),
        ":comment" => return Ok(AsmPiece::Text(";".into())),
        ":uid" => return Ok(AsmPiece::Text("0".into())),
        _ => {}
    }
    let (number, modifier) = name.split_once(':').unwrap_or((name, ""));
    let Some(operand) = number.parse::<usize>().ok().and_then(|number| named.get(number)) else {
        return Err(format!("inline assembly names the operand ${name}, which it does not have"));
    };
    // `r` changes nothing, `c` asks for a number in decimal, and `n` for its negation.
    match (operand, modifier) {
        (Named::Operand(index), "" | "r") => Ok(AsmPiece::Operand(*index)),
        (Named::Immediate { text, .. } | Named::Clobber(text), "" | "r") => Ok(AsmPiece::Text(text.clone())),
        (Named::Symbol(name), "" | "c") => Ok(AsmPiece::Text(name.clone())),
        (Named::Immediate { value, .. }, "c") => Ok(AsmPiece::Text(value.to_string())),
        (Named::Immediate { value, .. }, "n") => Ok(AsmPiece::Text(value.wrapping_neg().to_string())),
        _ => Err(format!("the modifier {modifier:?} is not supported on operand {number} of inline assembly")),
    }
}

/// The pieces of each line.
pub fn lines(pieces: &[AsmPiece]) -> Vec<Vec<AsmPiece>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for piece in pieces {
        let AsmPiece::Text(text) = piece else {
            line.push(piece.clone());
            continue;
        };
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push(AsmPiece::Text(part.into()));
        }
    }
    lines.push(line);
    lines
}
