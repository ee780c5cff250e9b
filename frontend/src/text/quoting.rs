//! Which names need quotes, and the escapes inside quotes, in both directions.

use std::fmt::{self, Display, Formatter, Write, from_fn};

const WORD_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-');
        byte += 1;
    }
    table
};

/// Whether the byte may stand in a keyword, or in a name without quotes.
pub fn is_word_byte(byte: u8) -> bool {
    WORD_BYTES[usize::from(byte)]
}

/// A name, in quotes if it needs them.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(name) = *self;
        let is_plain = name.bytes().all(is_word_byte) && name.starts_with(|first: char| !first.is_ascii_digit());
        if is_plain { f.write_str(name) } else { string(name).fmt(f) }
    }
}

/// Bytes in quotes, with an escape for each that is not printable ASCII.
pub fn string(text: &(impl AsRef<[u8]> + ?Sized)) -> impl Display {
    from_fn(move |f| {
        f.write_char('"')?;
        for &byte in text.as_ref() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    })
}

/// The bytes that the text between quotes stands for. A backslash that starts no escape stands for itself.
pub fn unescape(raw: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(raw.len());
    let mut rest = raw.as_bytes();
    loop {
        let (byte, len) = match *rest {
            [] => return bytes,
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if let Some(byte) = hex_byte(high, low) => (byte, 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[len..];
    }
}

fn hex_byte(high: u8, low: u8) -> Option<u8> {
    let high = char::from(high).to_digit(16)?;
    let low = char::from(low).to_digit(16)?;
    Some((high * 16 + low) as u8)
}
