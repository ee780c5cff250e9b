//! OpenCL's `printf`, which fills a buffer that the host prints after the launch.
//!
//! The buffer starts with two dwords: the bytes that have been used, and those that may be. Each record after them is
//! the number of a format and then its arguments. The code object's metadata lists the formats.

use super::printf::{self, Arguments, Number};
use crate::bits::from_bytes;
use crate::error::{Error, Fault};
use crate::memory::{Access, Memory};

const HEADER_BYTES: usize = 8;
/// The least that OpenCL promises.
const BUFFER_BYTES: usize = 1 << 20;

pub fn allocate(memory: &mut Memory) -> Result<u64, Error> {
    let mut bytes = vec![0; BUFFER_BYTES];
    bytes[4..HEADER_BYTES].copy_from_slice(&((BUFFER_BYTES - HEADER_BYTES) as u32).to_le_bytes());
    memory.allocate("the buffer of printf", bytes, Access::ReadWrite)
}

pub fn print(buffer: u64, formats: &[String], memory: &Memory, out: &mut String) -> Result<(), Fault> {
    let damaged = || "the buffer of printf does not fit the code object's formats".to_string();
    let formats: Vec<_> = formats.iter().filter_map(|entry| Format::parse(entry)).collect();
    let (header, room) = memory.read(buffer, BUFFER_BYTES)?.split_at(HEADER_BYTES);
    let mut records = room.get(..from_bytes(&header[..4]) as usize).ok_or_else(damaged)?;
    while let Some(id) = records.split_off(..4) {
        let format = formats.iter().find(|format| from_bytes(id) == format.id as u128).ok_or_else(damaged)?;
        let arguments: Option<Vec<_>> = format.sizes.iter().map(|&size| records.split_off(..size)).collect();
        *out += &printf::format(&format.text, &mut Record(arguments.ok_or_else(damaged)?.into_iter()));
    }
    Ok(())
}

struct Format {
    id: usize,
    /// The bytes of each argument.
    sizes: Vec<usize>,
    text: String,
}

impl Format {
    /// From `ID:COUNT:SIZE:…:TEXT`.
    fn parse(entry: &str) -> Option<Self> {
        let mut rest = entry;
        let mut number = || {
            let (digits, after) = rest.split_once(':')?;
            rest = after;
            digits.parse::<usize>().ok()
        };
        let id = number()?;
        let sizes = (0..number()?).map(|_| number()).collect::<Option<_>>()?;
        const ESCAPES: [(&str, &str); 7] = [
            ("\\a", "\x07"),
            ("\\b", "\x08"),
            ("\\f", "\x0c"),
            ("\\n", "\n"),
            ("\\r", "\r"),
            ("\\v", "\x0b"),
            ("\\72", ":"),
        ];
        let text = ESCAPES.iter().fold(rest.to_string(), |text, (escape, character)| text.replace(escape, character));
        Some(Self { id, sizes, text })
    }
}

/// The bytes of each argument that is left.
struct Record<'a>(std::vec::IntoIter<&'a [u8]>);

impl Arguments for Record<'_> {
    fn numbers(&mut self, count: usize) -> Option<Vec<Number>> {
        let argument = self.0.next()?;
        // A vector of three takes the room of four.
        let bytes = argument.len() / count.next_power_of_two();
        let number = |element| Number { bits: from_bytes(element) as u64, bytes };
        (1..=8).contains(&bytes).then(|| argument.chunks(bytes).take(count).map(number).collect())
    }

    fn string(&mut self) -> Option<String> {
        self.0.next().map(printf::until_nul)
    }
}
