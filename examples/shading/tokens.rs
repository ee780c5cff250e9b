//! Splits a program into names, numbers and signs.

use crate::Result;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// Empty at the end of the program.
    pub text: &'a str,
    pub line: u32,
    pub column: u32,
}

pub struct Tokens<'a> {
    pub file: &'a str,
    /// The next one is last. The first is the end, which stays.
    left: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    pub fn new(file: &'a str, source: &'a str) -> Self {
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        let mut left = Vec::new();
        for (line, text) in (1..).zip(source.lines()) {
            let code = text.split("//").next().unwrap_or_default();
            let mut rest = code.trim_start();
            while let Some(first) = rest.chars().next() {
                let length = match first {
                    _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                    '<' | '>' | '=' | '!' if rest[1..].starts_with('=') => 2,
                    _ => first.len_utf8(),
                };
                left.push(Token { text: &rest[..length], line, column: (code.len() - rest.len()) as u32 + 1 });
                rest = rest[length..].trim_start();
            }
        }
        left.push(Token { text: "", line: source.lines().count() as u32 + 1, column: 1 });
        left.reverse();
        Self { file, left }
    }

    pub fn peek(&self) -> Token<'a> {
        self.left[self.left.len() - 1]
    }

    pub fn take(&mut self) -> Token<'a> {
        let token = self.peek();
        self.left.pop_if(|last| !last.text.is_empty());
        token
    }

    /// Takes the next token if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        self.left.pop_if(|next| next.text == text).is_some()
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.fail(self.peek(), &format!("expected `{text}`")) }
    }

    pub fn name(&mut self) -> Result<Token<'a>> {
        let token = self.take();
        if token.text.starts_with(|c: char| c.is_ascii_alphabetic()) {
            Ok(token)
        } else {
            self.fail(token, "expected a name")
        }
    }

    /// Whether a list in parentheses has another item, after those that it has had.
    pub fn has_item(&mut self, earlier: usize) -> Result<bool> {
        if self.eat(")") {
            return Ok(false);
        }
        if earlier > 0 {
            self.expect(",")?;
        }
        Ok(true)
    }

    pub fn fail<T>(&self, at: Token, problem: &str) -> Result<T> {
        Err(format!("{}:{}:{}: {problem}", self.file, at.line, at.column).into())
    }
}
