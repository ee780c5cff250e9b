//! The metadata of a module or a function. A node stays a record until something refers to it.

use super::codes::metadata as code;
use super::stream::{Bits, Block, Record};
use super::{damaged, item, missing};
use crate::Result;
use crate::text::is_word_byte;
use rustc_hash::FxHashMap;

pub enum Node<'a> {
    String(&'a [u8]),
    Record(Record<'a>),
}

enum Entry<'a> {
    String(&'a [u8]),
    /// The place of its record.
    Record(usize),
}

#[derive(Default)]
pub struct Metadata<'a> {
    block: Block<'a>,
    entries: Vec<Entry<'a>>,
    /// The name of each named list, and the place of its record.
    lists: Vec<(String, usize)>,
    /// The place of the record that attaches nodes to a symbol, by the symbol's number.
    attachments: FxHashMap<u64, usize>,
}

impl<'a> Metadata<'a> {
    pub fn new(block: Block<'a>) -> Result<Self> {
        let mut metadata = Self::default();
        let mut name = None;
        for (place, mut record) in block.records().enumerate() {
            match record.code {
                code::STRINGS => metadata.add_strings(record, block.blob(place))?,
                code::NAME => name = word(record.text()),
                code::NAMED_LIST => metadata.lists.extend(name.take().map(|name| (name, place))),
                code::SYMBOL_ATTACHMENTS => _ = metadata.attachments.insert(record.number()?, place),
                code::INDEX | code::INDEX_OFFSET => {}
                _ => metadata.entries.push(Entry::Record(place)),
            }
        }
        Ok(Self { block, ..metadata })
    }

    /// The blob holds the lengths of the strings, and then their characters.
    fn add_strings(&mut self, mut record: Record, blob: &'a [u8]) -> Result<()> {
        let past_the_end = || damaged("the strings of the metadata are longer than their record");
        let [count, first_character] = record.numbers()?;
        let parts = usize::try_from(first_character).ok().and_then(|offset| blob.split_at_checked(offset));
        let (lengths, mut characters) = parts.ok_or_else(past_the_end)?;
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            let len = usize::try_from(lengths.variable(6)?).ok();
            let text = len.and_then(|len| characters.split_off(..len)).ok_or_else(past_the_end)?;
            self.entries.push(Entry::String(text));
        }
        Ok(())
    }

    pub fn len(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn get(&self, index: u64) -> Result<Node<'_>> {
        Ok(match *item(&self.entries, index, "metadata")? {
            Entry::String(text) => Node::String(text),
            Entry::Record(place) => Node::Record(self.block.record(place)),
        })
    }

    /// Each named list, with the numbers of its nodes.
    pub fn lists(&self) -> impl Iterator<Item = (&str, &[u64])> {
        self.lists.iter().map(|(name, place)| (&**name, self.block.record(*place).operands))
    }

    /// The kinds and nodes that are attached to a variable, in turn.
    pub fn attached_to(&self, symbol: u64) -> &[u64] {
        self.attachments.get(&symbol).map_or(&[], |&place| &self.block.record(place).operands[1..])
    }
}

/// The names of the kinds of attachment, such as `fpmath`.
pub struct Kinds(FxHashMap<u64, Option<String>>);

impl Kinds {
    pub fn read(block: &Block) -> Result<Self> {
        let mut kinds = FxHashMap::default();
        for mut record in block.records() {
            kinds.insert(record.number()?, word(record.text()));
        }
        Ok(Self(kinds))
    }

    /// None for a name that is no plain word.
    pub fn name(&self, kind: u64) -> Result<Option<&str>> {
        self.0.get(&kind).map(Option::as_deref).ok_or_else(|| missing("a kind of metadata"))
    }
}

/// A name that the text can have without escapes. No other means anything to the parser.
fn word(name: Vec<u8>) -> Option<String> {
    let is_plain = name.first().is_some_and(u8::is_ascii_alphabetic) && name.iter().copied().all(is_word_byte);
    String::from_utf8(name).ok().filter(|_| is_plain)
}
