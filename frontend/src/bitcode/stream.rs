//! The bitstream: blocks of records, each a code and a list of numbers. Nothing here knows what they mean.

use super::damaged;
use crate::{Error, Loc, Result, limits};
use rustc_hash::FxHashMap;

// What an entry of a block can be. Any greater number is a record, in the abbreviation with that number.
const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const PLAIN_RECORD: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;

/// The bits that say what an entry is, outside all blocks.
pub const OUTERMOST_WIDTH: u32 = 2;
const WIDEST_FIELD: u64 = 32;
/// Of nine pieces of six bits, the bits that say that another piece follows.
const GOING_ON: u64 = 0o40_40_40_40_40_40_40_40_40;
/// How many operands of a record are looked at before it is set aside.
const PEEKED: usize = 5;
const SIX_BIT_CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

/// Reads fields from the lowest bit of each byte up.
pub struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

#[cold]
pub fn cut_short() -> Error {
    Error::new(Loc::NOWHERE, "the bitcode is cut short or damaged: it ends in the middle of a block")
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    fn left(&self) -> usize {
        8 * self.bytes.len() - self.position
    }

    pub fn bytes_read(&self) -> usize {
        self.position / 8
    }

    /// At least the next 57 bits, with zeros past the end.
    #[inline]
    fn window(&self) -> u64 {
        let rest = &self.bytes[self.position / 8..];
        let window = match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rev().fold(0, |window, &byte| window << 8 | u64::from(byte)),
        };
        window >> (self.position % 8)
    }

    /// A field of up to [`WIDEST_FIELD`] bits.
    #[inline]
    fn fixed(&mut self, width: u32) -> Result<u64> {
        if width as usize > self.left() {
            return Err(cut_short());
        }
        let field = self.window() & ((1 << width) - 1);
        self.position += width as usize;
        Ok(field)
    }

    /// A number in pieces of `width` bits, of which the highest says that another piece follows.
    #[inline]
    pub fn variable(&mut self, width: u32) -> Result<u64> {
        let goes_on = 1 << (width - 1);
        let mut number = 0;
        let mut shift = 0;
        while shift < u64::BITS {
            let piece = self.fixed(width)?;
            number |= (piece & !goes_on) << shift;
            if piece & goes_on == 0 {
                return Ok(number);
            }
            shift += width - 1;
        }
        Err(damaged("a number has over 64 bits"))
    }

    /// A number in pieces of six bits, as all of a record without an abbreviation are. Short ones take no loop.
    #[inline]
    fn plain_number(&mut self) -> Result<u64> {
        let window = self.window();
        let len = (!window & GOING_ON).trailing_zeros() as usize + 1;
        if len > self.left().min(4 * 6) {
            return self.variable(6);
        }
        self.position += len;
        let pieces = window & ((1 << len) - 1);
        Ok(pieces & 31 | (pieces >> 6 & 31) << 5 | (pieces >> 12 & 31) << 10 | (pieces >> 18 & 31) << 15)
    }

    fn skip_plain_numbers(&mut self, mut count: u64) -> Result<()> {
        while count > 0 {
            // Each piece ends at most one number, so these do not go too far.
            let len = 6 * count.min(GOING_ON.count_ones().into()) as usize;
            if len > self.left() {
                return Err(cut_short());
            }
            count -= u64::from((!self.window() & GOING_ON & ((1 << len) - 1)).count_ones());
            self.position += len;
        }
        Ok(())
    }

    /// Steps to the next multiple of 32 bits.
    fn align(&mut self) -> Result<()> {
        self.fixed((self.position.next_multiple_of(32) - self.position) as u32).map(drop)
    }

    /// Takes `len` bytes that start and end at multiples of 32 bits.
    fn aligned_bytes(&mut self, len: u64) -> Result<&'a [u8]> {
        self.align()?;
        let rest = &self.bytes[self.position / 8..];
        let bytes = usize::try_from(len).ok().and_then(|len| rest.get(..len)).ok_or_else(cut_short)?;
        self.position += 8 * bytes.len();
        self.align()?;
        Ok(bytes)
    }

    /// Of a block whose [`ENTER_BLOCK`] has been read.
    fn header(&mut self) -> Result<Header> {
        let id = self.variable(8)?;
        let width = self.variable(4)?;
        if !(OUTERMOST_WIDTH.into()..=WIDEST_FIELD).contains(&width) {
            return Err(damaged("a block's entries have an impossible width"));
        }
        self.align()?;
        Ok(Header { id, width: width as u32, len: 4 * self.fixed(32)? })
    }

    /// Reads up to the contents of a block, which must be the next entry.
    pub fn block_start(&mut self, entry_width: u32) -> Result<Header> {
        if self.fixed(entry_width)? != ENTER_BLOCK {
            return Err(damaged("there is something other than a block in the file"));
        }
        self.header()
    }

    fn step_over(&mut self, header: Header) -> Result<UnreadBlock<'a>> {
        Ok(header.with(self.aligned_bytes(header.len)?))
    }

    /// The next of the blocks that a file is made of. None at the end, where archives may leave some padding.
    pub fn outermost_block(&mut self) -> Result<Option<UnreadBlock<'a>>> {
        let rest = &self.bytes[self.position / 8..];
        if rest.iter().all(|byte| matches!(byte, 0 | b'\n')) {
            return Ok(None);
        }
        let header = self.block_start(OUTERMOST_WIDTH)?;
        self.step_over(header).map(Some)
    }

    fn abbreviation(&mut self) -> Result<Abbreviation> {
        let mut fields = Vec::new();
        for _ in 0..self.variable(5)? {
            fields.push(self.field()?);
        }
        let (numbers, tail) = match fields[..] {
            [ref numbers @ .., Field::Array, Field::Number(element)] => (numbers, Tail::Array(element)),
            [ref numbers @ .., Field::Blob] => (numbers, Tail::Blob),
            ref numbers => (numbers, Tail::None),
        };
        let number = |field: &Field| if let Field::Number(encoding) = *field { Some(encoding) } else { None };
        let numbers = numbers.iter().map(number).collect::<Option<_>>();
        Ok(Abbreviation { numbers: numbers.ok_or_else(|| damaged("an abbreviation goes on after an array"))?, tail })
    }

    fn field(&mut self) -> Result<Field> {
        let is_literal = self.fixed(1)? == 1;
        if is_literal {
            return Ok(Field::Number(Encoding::Literal(self.variable(8)?)));
        }
        let kind = self.fixed(3)?;
        let width = if matches!(kind, 1 | 2) { self.variable(5)? } else { 0 };
        Ok(match (kind, width) {
            (1 | 2, 0) => Field::Number(Encoding::Literal(0)),
            (1, 1..=WIDEST_FIELD) => Field::Number(Encoding::Fixed(width as u32)),
            (2, 2..=WIDEST_FIELD) => Field::Number(Encoding::Variable(width as u32)),
            (3, _) => Field::Array,
            (4, _) => Field::Number(Encoding::Character),
            (5, _) => Field::Blob,
            _ => return Err(damaged("an abbreviation has an impossible field")),
        })
    }

    #[inline]
    fn number(&mut self, encoding: Encoding) -> Result<u64> {
        match encoding {
            Encoding::Literal(number) => Ok(number),
            Encoding::Fixed(width) => self.fixed(width),
            Encoding::Variable(width) => self.variable(width),
            Encoding::Character => Ok(SIX_BIT_CHARACTERS[self.fixed(6)? as usize].into()),
        }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    /// The abbreviation states the number, and a record spends no bits on it.
    Literal(u64),
    Fixed(u32),
    Variable(u32),
    Character,
}

/// A part of an abbreviation's definition.
enum Field {
    Number(Encoding),
    Array,
    Blob,
}

/// What follows the single numbers of a record.
#[derive(Clone, Copy)]
enum Tail {
    None,
    Array(Encoding),
    Blob,
}

/// How some records are encoded. The first number is their code.
struct Abbreviation {
    numbers: Vec<Encoding>,
    tail: Tail,
}

/// The abbreviations that all blocks with one id start with.
#[derive(Default)]
pub struct SharedAbbreviations(FxHashMap<u64, Vec<Abbreviation>>);

impl SharedAbbreviations {
    fn of(&self, id: u64) -> &[Abbreviation] {
        self.0.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Reads the block that defines them.
    pub fn read(block: UnreadBlock) -> Result<Self> {
        /// The record that says which blocks the next abbreviations are for.
        const SELECT_BLOCK: u64 = 1;
        let mut shared = Self::default();
        let mut bits = Bits::new(block.bytes);
        let mut selected = None;
        loop {
            match (bits.fixed(block.width)?, selected) {
                (END_BLOCK, _) => return Ok(shared),
                (DEFINE_ABBREVIATION, Some(id)) => shared.0.entry(id).or_default().push(bits.abbreviation()?),
                (PLAIN_RECORD, _) => {
                    let code = bits.variable(6)?;
                    for _ in 0..bits.variable(6)? {
                        let operand = bits.variable(6)?;
                        if code == SELECT_BLOCK {
                            selected = Some(operand);
                        }
                    }
                }
                _ => return Err(damaged("the shared abbreviations cannot be read")),
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Header {
    pub id: u64,
    /// The bits that say what an entry is.
    pub width: u32,
    /// The bytes of the block's contents.
    pub len: u64,
}

impl Header {
    pub fn with(self, bytes: &[u8]) -> UnreadBlock<'_> {
        UnreadBlock { id: self.id, width: self.width, bytes }
    }
}

/// A block that has only been found. That takes no time, as a block states its length.
#[derive(Clone, Copy)]
pub struct UnreadBlock<'a> {
    pub id: u64,
    /// The bits that say what an entry is.
    width: u32,
    bytes: &'a [u8],
}

impl<'a> UnreadBlock<'a> {
    /// Reads the records, and finds the blocks within.
    pub fn read(self, shared: &SharedAbbreviations) -> Result<Block<'a>> {
        let shared = shared.of(self.id);
        let read = |block: &mut Block<'a>, bits: &mut Bits<'a>, form, own: &[Abbreviation]| {
            block.read_any_record(bits, form, shared, own)
        };
        Ok(self.walk(None, read)?.block)
    }

    /// The same, up to the first block within that has the id `until`, and without the records that `sets_aside`
    /// chooses. That may see only their first operands.
    pub fn outline(
        self,
        shared: &SharedAbbreviations,
        until: Option<u64>,
        mut sets_aside: impl FnMut(Record, Bookmark) -> Result<bool>,
    ) -> Result<Outline<'a>> {
        let shared = shared.of(self.id);
        self.walk(until, |block, bits, form, own| {
            let start = bits.position;
            let bookmark = Bookmark((start - self.width as usize) as u32);
            if form != PLAIN_RECORD {
                block.read_any_record(bits, form, shared, own)?;
                if sets_aside(block.record(block.records.len() - 1), bookmark)? {
                    block.forget_last_record();
                }
                return Ok(());
            }
            let code = bits.plain_number()?;
            let count = bits.plain_number()?;
            let operands = &mut [0; PEEKED][..count.min(PEEKED as u64) as usize];
            for operand in operands.iter_mut() {
                *operand = bits.plain_number()?;
            }
            if sets_aside(Record { code, operands }, bookmark)? {
                return bits.skip_plain_numbers(count - operands.len() as u64);
            }
            bits.position = start;
            block.read_plain_record(bits)
        })
    }

    fn walk(
        self,
        until: Option<u64>,
        mut read_record: impl FnMut(&mut Block<'a>, &mut Bits<'a>, u64, &[Abbreviation]) -> Result<()>,
    ) -> Result<Outline<'a>> {
        let mut own = Vec::new();
        let mut bits = Bits::new(self.bytes);
        let mut block = Block::for_bits(&bits);
        loop {
            match bits.fixed(self.width)? {
                END_BLOCK if bits.left() < 32 => break,
                END_BLOCK => return Err(damaged("a block is shorter than it says")),
                ENTER_BLOCK => match bits.header()? {
                    header if Some(header.id) == until => break,
                    header => block.children.push(bits.step_over(header)?),
                },
                DEFINE_ABBREVIATION => own.push(bits.abbreviation()?),
                form => read_record(&mut block, &mut bits, form, &own)?,
            }
        }
        Ok(Outline { block, unread: self, abbreviations: own })
    }
}

/// Where a record starts in its block.
#[derive(Clone, Copy)]
pub struct Bookmark(u32);

/// A block of which some records have been set aside, since reading a few again costs less than keeping them all.
pub struct Outline<'a> {
    pub block: Block<'a>,
    unread: UnreadBlock<'a>,
    abbreviations: Vec<Abbreviation>,
}

impl<'a> Outline<'a> {
    /// A block with just that record, which must not have a shared abbreviation.
    pub fn read_again(&self, bookmark: Bookmark) -> Result<Block<'a>> {
        let mut bits = Bits::new(self.unread.bytes);
        let mut block = Block::for_bits(&bits);
        bits.position = bookmark.0 as usize;
        let form = bits.fixed(self.unread.width)?;
        block.read_any_record(&mut bits, form, &[], &self.abbreviations)?;
        Ok(block)
    }
}

#[derive(Default)]
pub struct Block<'a> {
    /// The code and operands of each record, one after another.
    numbers: Vec<u64>,
    numbers_left: usize,
    records: Vec<Extent<'a>>,
    pub children: Vec<UnreadBlock<'a>>,
}

/// Where a record is in [`Block::numbers`].
struct Extent<'a> {
    start: u32,
    end: u32,
    blob: &'a [u8],
}

impl<'a> Block<'a> {
    /// Literals take no bits, so without this limit a small block could fill the memory.
    fn for_bits(bits: &Bits) -> Self {
        Self { numbers_left: bits.left().min(limits::FILE_BYTES), ..Self::default() }
    }

    pub fn record(&self, index: usize) -> Record<'_> {
        let Extent { start, end, .. } = self.records[index];
        let numbers = &self.numbers[start as usize..end as usize];
        Record { code: numbers[0], operands: &numbers[1..] }
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.records.len()).map(|index| self.record(index))
    }

    /// The bytes that a record may have after its operands.
    pub fn blob(&self, index: usize) -> &'a [u8] {
        self.records[index].blob
    }

    /// Reads the one block within this that has an `id`. It is empty if there is none.
    pub fn child(&self, id: u64, shared: &SharedAbbreviations) -> Result<Block<'a>> {
        let mut children = self.children.iter().filter(|child| child.id == id);
        match (children.next(), children.next()) {
            (None, _) => Ok(Block::default()),
            (Some(child), None) => child.read(shared),
            (Some(_), Some(_)) => Err(damaged("a block is there twice")),
        }
    }

    fn read_any_record(
        &mut self,
        bits: &mut Bits<'a>,
        form: u64,
        shared: &[Abbreviation],
        own: &[Abbreviation],
    ) -> Result<()> {
        if form == PLAIN_RECORD {
            return self.read_plain_record(bits);
        }
        let index = (form - FIRST_ABBREVIATION) as usize;
        let abbreviation = shared.get(index).or_else(|| own.get(index - shared.len()));
        self.read_record(bits, abbreviation.ok_or_else(|| damaged("an abbreviation is not defined"))?)
    }

    fn forget_last_record(&mut self) {
        if let Some(last) = self.records.pop() {
            self.numbers.truncate(last.start as usize);
        }
    }

    fn read_plain_record(&mut self, bits: &mut Bits) -> Result<()> {
        let start = self.numbers.len();
        self.push(bits.plain_number()?)?;
        for _ in 0..bits.plain_number()? {
            self.push(bits.plain_number()?)?;
        }
        self.end_record(start, &[])
    }

    fn read_record(&mut self, bits: &mut Bits<'a>, abbreviation: &Abbreviation) -> Result<()> {
        let start = self.numbers.len();
        for &encoding in &abbreviation.numbers {
            self.push(bits.number(encoding)?)?;
        }
        let mut blob = &[][..];
        match abbreviation.tail {
            Tail::None => {}
            Tail::Array(element) => self.read_array(bits, element)?,
            Tail::Blob => {
                let len = bits.variable(6)?;
                blob = bits.aligned_bytes(len)?;
            }
        }
        self.end_record(start, blob)
    }

    fn read_array(&mut self, bits: &mut Bits, element: Encoding) -> Result<()> {
        for _ in 0..bits.variable(6)? {
            self.push(bits.number(element)?)?;
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, number: u64) -> Result<()> {
        self.numbers_left =
            self.numbers_left.checked_sub(1).ok_or_else(|| damaged("a block holds too many numbers"))?;
        self.numbers.push(number);
        Ok(())
    }

    fn end_record(&mut self, start: usize, blob: &'a [u8]) -> Result<()> {
        if self.numbers.len() == start {
            return Err(damaged("a record has no code"));
        }
        self.records.push(Extent { start: start as u32, end: self.numbers.len() as u32, blob });
        Ok(())
    }
}

/// A record, whose operands are taken from the front as they are read.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub code: u64,
    pub operands: &'a [u64],
}

impl<'a> Record<'a> {
    pub fn is_empty(&self) -> bool {
        self.operands.is_empty()
    }

    #[inline]
    pub fn number(&mut self) -> Result<u64> {
        Ok(self.take(1)?[0])
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[u64; N]> {
        let numbers = self.take(N as u64)?;
        Ok(std::array::from_fn(|index| numbers[index]))
    }

    /// An operand that is left out where it is zero, or that an older LLVM does not write.
    pub fn optional(&mut self) -> u64 {
        self.operands.split_off_first().copied().unwrap_or(0)
    }

    #[inline]
    pub fn take(&mut self, count: u64) -> Result<&'a [u64]> {
        let taken = usize::try_from(count).ok().and_then(|count| self.operands.split_off(..count));
        taken.ok_or_else(|| damaged("a record is too short"))
    }

    /// The remaining operands, which are characters.
    pub fn text(self) -> Vec<u8> {
        bytes(self.operands)
    }
}

pub fn bytes(operands: &[u64]) -> Vec<u8> {
    operands.iter().map(|&operand| operand as u8).collect()
}

/// A number whose lowest bit is its sign.
pub fn signed(operand: u64) -> i64 {
    let magnitude = (operand >> 1) as i64;
    match operand {
        1 => i64::MIN,
        _ if operand & 1 == 1 => -magnitude,
        _ => magnitude,
    }
}
