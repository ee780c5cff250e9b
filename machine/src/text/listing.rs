//! The lines of one function's text, sorted into settings and blocks.

use super::value;
use crate::{Block, Subtarget};
use cranelift_entity::EntityRef;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for TextError {}

/// A line, or what is left of it after its first word.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn error(self, message: impl Into<String>) -> TextError {
        TextError { line: self.number, message: message.into() }
    }

    /// Gives the line's number to what `parse` finds wrong with it.
    pub fn read<T>(self, parse: impl FnOnce(&'a str) -> Result<T, String>) -> Result<T, TextError> {
        parse(self.text).map_err(|message| self.error(message))
    }

    fn split_first_word(self) -> (&'a str, Self) {
        let (word, rest) = self.text.split_once(char::is_whitespace).unwrap_or((self.text, ""));
        (word, Self { text: rest.trim_start(), ..self })
    }
}

pub(super) struct BlockLines<'a> {
    /// What follows the label.
    pub header: Line<'a>,
    pub lines: Vec<Line<'a>>,
}

/// One function, whose settings are taken out as they are read.
pub struct Listing<'a> {
    /// What follows the word `function`.
    title: Line<'a>,
    settings: Vec<(&'a str, Line<'a>)>,
    pub(super) blocks: Vec<BlockLines<'a>>,
}

pub fn write_setting(f: &mut fmt::Formatter, keyword: &str, value: &impl Serialize) -> fmt::Result {
    writeln!(f, "{keyword} {}", value::print(value))
}

/// For a struct with `#[serde(default)]`. Only the fields that differ from the default are written.
pub fn write_fields<T: Serialize + Default>(f: &mut fmt::Formatter, keyword: &str, value: &T) -> fmt::Result {
    writeln!(f, "{keyword} {}", value::print_fields(value).as_deref().unwrap_or("{}"))
}

pub(super) fn write_target(f: &mut fmt::Formatter, target: &Subtarget) -> fmt::Result {
    writeln!(f, "{}", format!("target {target} {}", target.attributes()).trim_end())
}

impl<'a> Listing<'a> {
    /// Each function starts at a line `function "NAME"`. Lines that start with `;` are comments.
    pub fn split(text: &'a str) -> Result<Vec<Self>, TextError> {
        let mut listings = Vec::<Self>::new();
        let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() });
        for line in lines.filter(|line| !line.text.is_empty() && !line.text.starts_with(';')) {
            match (line.split_first_word(), listings.last_mut()) {
                (("function", title), _) => listings.push(Self { title, settings: Vec::new(), blocks: Vec::new() }),
                (_, Some(listing)) => listing.add(line)?,
                (_, None) => return Err(line.error("expected machine IR, which starts with `function \"NAME\"`")),
            }
        }
        Ok(listings)
    }

    fn add(&mut self, line: Line<'a>) -> Result<(), TextError> {
        let (word, rest) = line.split_first_word();
        if let Some(label) = word.strip_suffix(':') {
            let next = Block::new(self.blocks.len());
            if label != next.to_string() {
                return Err(line.error(format!("blocks are numbered in order, so this must be {next}")));
            }
            self.blocks.push(BlockLines { header: rest, lines: Vec::new() });
        } else if let Some(block) = self.blocks.last_mut() {
            block.lines.push(line);
        } else {
            self.settings.push((word, rest));
        }
        Ok(())
    }

    pub fn name(&self) -> Result<String, TextError> {
        self.title.read(value::parse)
    }

    /// An error in the function as a whole.
    pub fn error(&self, message: impl Into<String>) -> TextError {
        self.title.error(message)
    }

    pub fn has(&self, keyword: &str) -> bool {
        self.settings.iter().any(|&(word, _)| word == keyword)
    }

    pub(super) fn take(&mut self, keyword: &str) -> Option<Line<'a>> {
        let position = self.settings.iter().position(|&(word, _)| word == keyword)?;
        Some(self.settings.remove(position).1)
    }

    pub fn setting<T: DeserializeOwned>(&mut self, keyword: &str) -> Result<Option<T>, TextError> {
        self.take(keyword).map(|line| line.read(value::parse)).transpose()
    }

    /// A setting as [`write_fields`] writes it.
    pub fn fields<T: DeserializeOwned>(&mut self, keyword: &str) -> Result<Option<T>, TextError> {
        self.take(keyword).map(|line| line.read(value::parse_fields)).transpose()
    }

    pub fn target(&mut self) -> Result<Subtarget, TextError> {
        let line = self.take("target").ok_or_else(|| self.error("the function has no `target` line"))?;
        let (id, attributes) = line.split_first_word();
        Subtarget::new(id, attributes.text).map_err(|error| line.error(error.to_string()))
    }

    /// Fails for a setting that has not been read.
    pub fn finish(self) -> Result<(), TextError> {
        match self.settings.first() {
            Some((word, line)) => Err(line.error(format!("{word:?} is no setting here, or is given twice"))),
            None => Ok(()),
        }
    }
}
