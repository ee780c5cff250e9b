//! A position in the text. There are no tokens: the parser knows what it wants, and asks for it.

use super::quoting::{Quoted, is_word_byte, unescape};
use crate::{Error, Loc, Result};
use std::borrow::Cow;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
/// Any number with this many digits fits in a `u64`.
const MOST_DIGITS: usize = 19;
/// The most characters of a word that an error message repeats.
const LONGEST_QUOTE: usize = 40;

/// A cursor always stands on the first byte of a token, or at the end. To look ahead, copy it.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

/// What follows `%` or `@`, or comes before a label's colon.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name<'a> {
    Number(u32),
    Text(Cow<'a, str>),
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => Quoted(text).fmt(f),
        }
    }
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, at: 0 };
        cursor.advance(if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 });
        cursor
    }

    /// A cursor at the start of each line of the whole text.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let starts = memchr::memchr2_iter(b'\n', b'\r', self.text.as_bytes()).map(|newline| newline + 1);
        starts.map(move |start| {
            let indent = self.text.as_bytes()[start..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            Self { at: start + indent, ..self }
        })
    }

    pub fn loc(&self) -> Loc {
        Loc::at(self.at)
    }

    pub fn at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte, or zero at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    #[inline]
    pub fn peek_at(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    /// Steps over `len` bytes, and the space and comments after them.
    #[inline]
    pub fn advance(&mut self, len: usize) {
        self.at += len;
        // Most tokens are followed by one space, or none.
        if self.peek() == b' ' {
            self.at += 1;
        }
        if matches!(self.peek(), 0..=b' ' | b';' | b'/') {
            self.skip_space();
        }
    }

    fn skip_space(&mut self) {
        loop {
            self.at += match self.rest() {
                [b' ' | b'\n' | b'\t' | b'\r', ..] => 1,
                [b';', ..] => self.line().len(),
                [b'/', b'*', rest @ ..] => match memchr::memmem::find(rest, b"*/") {
                    Some(len) => len + 4,
                    None => return,
                },
                _ => return,
            }
        }
    }

    /// The rest of this line.
    pub fn line(&self) -> &'a [u8] {
        let rest = self.rest();
        &rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())]
    }

    pub fn starts_line(&self) -> bool {
        let mut before = self.text.as_bytes()[..self.at].iter().rev();
        before.find(|byte| !matches!(byte, b' ' | b'\t')).is_none_or(|byte| matches!(byte, b'\n' | b'\r'))
    }

    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_byte(byte)) }
    }

    /// The next word, which is empty if something else is next.
    #[inline]
    pub fn peek_word(&self) -> &'a str {
        let len = self.rest().iter().position(|&byte| !is_word_byte(byte)).unwrap_or(self.rest().len());
        self.ahead(len)
    }

    /// The next `len` bytes, which must be whole characters.
    #[inline]
    pub fn ahead(&self, len: usize) -> &'a str {
        self.text.get(self.at..self.at + len).unwrap_or("")
    }

    #[inline]
    pub fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word.as_bytes()) && !is_word_byte(self.peek_at(word.len()));
        if found {
            self.advance(word.len());
        }
        found
    }

    #[inline]
    pub fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// Takes the next word if `meaning` knows it.
    #[inline]
    pub fn keyword<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        let found = meaning(word)?;
        self.advance(word.len());
        Some(found)
    }

    /// The value and the count of the digits that start `ahead` bytes on. It stops at [`MOST_DIGITS`].
    #[inline]
    pub fn digits(&self, ahead: usize) -> (u64, usize) {
        let mut value = 0;
        let mut len = 0;
        while len < MOST_DIGITS
            && let digit @ 0..=9 = self.peek_at(ahead + len).wrapping_sub(b'0')
        {
            value = value * 10 + u64::from(digit);
            len += 1;
        }
        (value, len)
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let (value, len) = self.digits(0);
        if len == 0 {
            return Err(self.expected("a number"));
        }
        let has_more_digits = self.peek_at(len).is_ascii_digit();
        match T::try_from(value) {
            Ok(value) if !has_more_digits => {
                self.advance(len);
                Ok(value)
            }
            _ => Err(self.error("this number is too large")),
        }
    }

    pub fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(b'(')?;
        let value = inside(self)?;
        self.expect(b')')?;
        Ok(value)
    }

    /// Whether a list has another item. Takes the comma before any item but the `first`, or else the closing bracket.
    #[inline]
    pub fn more(&mut self, first: bool, close: u8) -> Result<bool> {
        if self.eat(close) {
            Ok(false)
        } else if first || self.eat(b',') {
            Ok(true)
        } else {
            Err(self.expected(&format!("`,` or `{}`", close as char)))
        }
    }

    /// The name after a sigil.
    #[inline]
    pub fn name(&mut self, sigil: u8) -> Result<Name<'a>> {
        if self.peek() != sigil {
            return Err(self.expected(&format!("a name that starts with `{}`", sigil as char)));
        }
        self.at += 1;
        self.bare_name()
    }

    #[inline]
    pub fn bare_name(&mut self) -> Result<Name<'a>> {
        let (number, len) = self.digits(0);
        if len > 0 && !is_word_byte(self.peek_at(len)) {
            let number = u32::try_from(number).map_err(|_| self.error("this number is too large"))?;
            self.advance(len);
            Ok(Name::Number(number))
        } else if self.peek() == b'"' {
            self.string().map(Name::Text)
        } else if is_word_byte(self.peek()) {
            Ok(Name::Text(self.word().into()))
        } else {
            Err(self.expected("a name"))
        }
    }

    /// What stands between quotes, with its escapes as they are written.
    fn raw_string(&mut self) -> Result<&'a str> {
        let [b'"', rest @ ..] = self.rest() else { return Err(self.expected("a string")) };
        let len = memchr::memchr(b'"', rest).ok_or_else(|| self.error("this string never ends"))?;
        let raw = &self.text[self.at + 1..][..len];
        self.advance(len + 2);
        Ok(raw)
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        self.raw_string().map(unescape)
    }

    pub fn string(&mut self) -> Result<Cow<'a, str>> {
        let start = *self;
        let raw = self.raw_string()?;
        if !raw.contains('\\') {
            return Ok(raw.into());
        }
        String::from_utf8(unescape(raw)).map(Cow::Owned).map_err(|_| start.error("this string is not UTF-8"))
    }

    /// Steps over an opening bracket and everything up to the bracket that closes it.
    pub fn skip_brackets(&mut self) -> Result<()> {
        let start = *self;
        let mut open = 0usize;
        while !self.at_end() {
            match self.peek() {
                b'(' | b'[' | b'{' | b'<' => open += 1,
                b')' | b']' | b'}' | b'>' if open <= 1 => {
                    self.advance(1);
                    return Ok(());
                }
                b')' | b']' | b'}' | b'>' => open -= 1,
                b'"' => {
                    self.raw_string()?;
                    continue;
                }
                b';' => self.at += self.line().len() - 1,
                _ => {}
            }
            self.at += 1;
        }
        Err(start.error("this bracket is never closed"))
    }

    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(self.loc(), message)
    }

    #[cold]
    fn expected_byte(&self, byte: u8) -> Error {
        self.expected(&format!("`{}`", byte as char))
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        self.error(format!("expected {what}, found {}", self.describe_token()))
    }

    fn describe_token(&self) -> String {
        let mut rest = self.text.get(self.at..).unwrap_or("").chars();
        let Some(first) = rest.next() else { return "the end of the file".into() };
        if !first.is_ascii_graphic() {
            return format!("`{}`", first.escape_debug());
        }
        let is_in_word = |next: &char| next.is_ascii() && is_word_byte(*next as u8);
        let mut token = first.to_string();
        if is_in_word(&first) || "%@!#".contains(first) {
            token.extend(rest.take_while(is_in_word).take(LONGEST_QUOTE));
        }
        format!("`{token}`")
    }

    /// Takes the next word, which `meaning` must know. `what` says in an error what was expected.
    pub fn required<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>, what: &str) -> Result<T> {
        self.keyword(meaning).ok_or_else(|| self.expected(what))
    }

    /// The text from `start`, which is an earlier copy of this cursor, up to here.
    pub fn since(&self, start: Self) -> &'a str {
        start.ahead(self.at - start.at)
    }
}
