//! A module as it is handed in, in either of LLVM's forms.

use crate::Result;
use crate::bitcode::{Bitcode, Listing, is_bitcode};
use std::borrow::Cow;

/// The most characters of an instruction that an error repeats.
const LONGEST_QUOTE: usize = 120;

/// The text that [`parse`](crate::parse) reads, and that locations count in.
pub struct Source<'a> {
    text: Cow<'a, str>,
    is_bitcode: bool,
}

impl<'a> Source<'a> {
    /// Takes text as it is. Of bitcode it takes what the module exports, and what that refers to.
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        if !is_bitcode(bytes) {
            return Ok(Self { text: crate::decode(bytes)?.into(), is_bitcode: false });
        }
        let bitcode = Bitcode::open(bytes)?;
        let mut listing = Listing::new(&bitcode)?;
        for symbol in bitcode.exports() {
            listing.add(symbol)?;
        }
        Ok(Self { text: listing.finish().into(), is_bitcode: true })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// If so, the lines of the text are those of no file that the user has.
    pub fn is_bitcode(&self) -> bool {
        self.is_bitcode
    }

    /// Says in words where `offset` is in the text of bitcode: in which function, and at which instruction.
    pub fn describe(&self, offset: usize) -> Option<String> {
        let start = self.text.get(..offset)?.rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.text[start..].lines().next()?;
        // The text of bitcode is printable ASCII, and only its instructions are indented.
        let Some(instruction) = line.strip_prefix("  ") else { return Some(format!("at `{}`", brief(line))) };
        let header = self.text[..start].lines().rfind(|line| line.starts_with("define "))?;
        let (_, name) = header.split_once(" @")?;
        let (name, _) = name.split_once('(')?;
        Some(format!("in `@{name}`, at `{}`", brief(instruction.trim_start())))
    }
}

fn brief(line: &str) -> Cow<'_, str> {
    match line.split_at_checked(LONGEST_QUOTE) {
        Some((start, rest)) if !rest.is_empty() => format!("{start}...").into(),
        _ => line.into(),
    }
}
