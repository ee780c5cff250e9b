//! The operands in the text of inline assembly.

use gcnc_machine::AsmPiece;

/// What a `$N` stands for.
pub enum Named {
    /// An immediate, or the name of a clobber.
    Text(String),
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
    // A modifier after a colon changes nothing here.
    let number = name.split(':').next().and_then(|number| number.parse::<usize>().ok());
    match (number.and_then(|number| named.get(number)), name) {
        (Some(Named::Operand(index)), _) => Ok(AsmPiece::Operand(*index)),
        (Some(Named::Text(text)), _) => Ok(AsmPiece::Text(text.clone())),
        (None, "$") => Ok(AsmPiece::Text("$".into())),
        (None, ":uid") => Ok(AsmPiece::Text("0".into())),
        (None, _) => Err(format!("inline assembly names the operand ${name}, which it does not have")),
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
