//! A module as it is handed in, in either of LLVM's forms.

use crate::Result;
use crate::bitcode::{Bitcode, Listing, SymbolId, is_bitcode};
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
        Self::with_symbols(bytes, |bitcode| bitcode.exports().collect())
    }

    /// The same, but of bitcode it also takes what only other modules may use.
    pub fn whole(bytes: &'a [u8]) -> Result<Self> {
        Self::with_symbols(bytes, |bitcode| bitcode.exports().chain(bitcode.definitions_for_others()).collect())
    }

    fn with_symbols(bytes: &'a [u8], wanted: fn(&Bitcode) -> Vec<SymbolId>) -> Result<Self> {
        if !is_bitcode(bytes) {
            return Ok(Self::of_text(crate::decode(bytes)?.into()));
        }
        let bitcode = Bitcode::open(bytes)?;
        let mut listing = Listing::new(&bitcode)?;
        for symbol in wanted(&bitcode) {
            listing.add(symbol)?;
        }
        Ok(Self::of_listing(listing))
    }

    pub fn of_text(text: Cow<'a, str>) -> Self {
        Self { text, is_bitcode: false }
    }

    pub fn of_listing(listing: Listing) -> Self {
        Self { text: listing.finish().into(), is_bitcode: true }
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
