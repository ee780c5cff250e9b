//! Metadata as YAML, laid out as LLVM's tools lay it out.

use super::value::Value;
use gcnc_machine::TextSink;

/// Short keys are padded to this width, with their colon.
const KEY_WIDTH: usize = 17;

impl Value<'_> {
    pub fn yaml(&self, out: &mut Vec<u8>) {
        out.text("---\n");
        self.node(0, out);
        out.text("...\n");
    }

    /// The line is already indented to `indent`. Ends the last line.
    fn node(&self, indent: usize, out: &mut Vec<u8>) {
        let pad = |out: &mut Vec<u8>, spaces: usize| out.resize(out.len() + spaces, b' ');
        match self {
            Self::List(items) if !items.is_empty() => {
                for (index, item) in items.iter().enumerate() {
                    pad(out, if index == 0 { 0 } else { indent });
                    out.text("- ");
                    item.node(indent + 2, out);
                }
            }
            Self::Map(entries) if !entries.is_empty() => {
                for (index, (key, value)) in entries.iter().enumerate() {
                    pad(out, if index == 0 { 0 } else { indent });
                    let start = out.len();
                    key.scalar(out);
                    out.text(":");
                    if value.is_block() {
                        out.text("\n");
                        pad(out, indent + 2);
                    } else {
                        pad(out, (start + KEY_WIDTH).saturating_sub(out.len()).max(1));
                    }
                    value.node(indent + 2, out);
                }
            }
            _ => {
                self.scalar(out);
                out.text("\n");
            }
        }
    }

    fn is_block(&self) -> bool {
        matches!(self, Self::List(items) if !items.is_empty()) || matches!(self, Self::Map(map) if !map.is_empty())
    }

    fn scalar(&self, out: &mut Vec<u8>) {
        match self {
            Self::Bool(value) => out.text(if *value { "true" } else { "false" }),
            Self::Number(value) => out.decimal(*value),
            Self::Negative(value) => out.signed(*value),
            Self::Nil => out.text("!nil ''"),
            Self::Real(value) => out.text(&format!("!float {value:?}")),
            Self::Text(text) if is_plain(text) => out.text(text),
            Self::Text(text) => quoted(text, out),
            Self::List(_) => out.text("[]"),
            Self::Map(_) => out.text("{}"),
        }
    }
}

/// Whether YAML reads the text as itself, and not as a number, a truth value or syntax.
fn is_plain(text: &str) -> bool {
    const WORDS: [&str; 12] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "inf", "infinity", "nan"];
    let word = text.strip_prefix('.').unwrap_or(text);
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
        && !WORDS.iter().any(|other| other.eq_ignore_ascii_case(word))
        && !text.starts_with(".end")
}

/// LLVM guesses the type of a quoted scalar too, unless it has the tag.
fn quoted(text: &str, out: &mut Vec<u8>) {
    out.text("!str \"");
    for character in text.chars() {
        match character {
            ' '..='~' if character != '"' && character != '\\' => out.push(character as u8),
            '\0'..='\u{7f}' => out.text(&format!("\\x{:02x}", u32::from(character))),
            _ => out.text(&format!("\\U{:08x}", u32::from(character))),
        }
    }
    out.text("\"");
}
