//! The tokens of one line, and integer expressions.

use crate::syntax::value_of;
use rustc_hash::FxHashMap;

pub(super) type Parsed<T> = Result<T, String>;

/// What `.set` has defined.
pub(super) type Constants = FxHashMap<String, i64>;

const MAX_NESTING: u32 = 32;

/// By precedence, lowest first, as assemblers have it.
const OPERATORS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!=", "<>", "<", "<=", ">", ">="],
    &["+", "-"],
    &["|", "&", "^"],
    &["*", "/", "%", "<<", ">>"],
];

/// What is left of a line. It never starts with a space.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
    nesting: u32,
    constants: &'a Constants,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str, constants: &'a Constants) -> Self {
        Self { rest: line.trim(), nesting: 0, constants }
    }

    /// A cursor with the same constants on other text.
    pub fn on(&self, text: &'a str) -> Self {
        Self::new(text, self.constants)
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn expect_end(&self) -> Parsed<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    fn take(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        self.rest = rest.trim_start();
        taken
    }

    pub fn sees(&self, punctuation: &str) -> bool {
        self.rest.starts_with(punctuation)
    }

    pub fn eat(&mut self, punctuation: &str) -> bool {
        let is_there = self.sees(punctuation);
        if is_there {
            self.take(punctuation.len());
        }
        is_there
    }

    pub fn expect(&mut self, punctuation: &str) -> Parsed<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(&format!("'{punctuation}'"))) }
    }

    pub fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(found) => format!("expected {what}, found {:?}", found.chars().take(40).collect::<String>()),
            None => format!("expected {what} before the end of the line"),
        }
    }

    /// The name or number that comes next, or nothing.
    pub fn peek(&self) -> &'a str {
        let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$');
        &self.rest[..self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len())]
    }

    pub fn word(&mut self) -> &'a str {
        self.take(self.peek().len())
    }

    /// A constant counts as a number, unless a colon makes it the name of a modifier.
    pub fn sees_name(&self) -> bool {
        let is_constant = || self.constants.contains_key(self.peek()) && { *self }.eat_label().is_none();
        self.rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') && !is_constant()
    }

    /// Takes `name:`.
    pub fn eat_label(&mut self) -> Option<&'a str> {
        let mut after = *self;
        let name = after.word();
        if name.is_empty() || !after.eat(":") {
            return None;
        }
        *self = after;
        Some(name)
    }

    /// Takes `name(`.
    pub fn eat_call(&mut self, name: &str) -> bool {
        let mut after = *self;
        let is_there = after.word() == name && after.eat("(");
        if is_there {
            *self = after;
        }
        is_there
    }

    /// Takes a word that is `prefix` and a name from the table, and gives that name's value.
    pub fn named<T: Copy>(&mut self, what: &str, prefix: &str, table: &[(&str, T)]) -> Parsed<T> {
        let value = self.peek().strip_prefix(prefix).and_then(|name| value_of(table, name));
        let value = value.ok_or_else(|| self.expected(what))?;
        self.word();
        Ok(value)
    }

    /// Takes a word that is `prefix` and one of `names`, if such comes next, and gives the name's index.
    pub fn eat_listed(&mut self, prefix: &str, names: &[&str]) -> Option<usize> {
        let wanted = self.peek().strip_prefix(prefix)?;
        let index = names.iter().position(|&name| name == wanted)?;
        self.word();
        Some(index)
    }

    /// Takes a string in quotes.
    pub fn string(&mut self) -> Parsed<&'a str> {
        let inner = self.rest.strip_prefix('"').and_then(|rest| Some(&rest[..rest.find('"')?]));
        let inner = inner.ok_or_else(|| self.expected("a string"))?;
        self.take(inner.len() + 2);
        Ok(inner)
    }

    /// Takes a number with a point or an exponent, and its sign.
    pub fn float(&mut self) -> Option<f64> {
        let len = self.rest.find(|c: char| !c.is_ascii_digit() && !".eE+-".contains(c)).unwrap_or(self.rest.len());
        let text = &self.rest[..len];
        let value = text.parse().ok().filter(|_| text.contains(['.', 'e', 'E']))?;
        self.take(len);
        Some(value)
    }

    /// An expression whose value must be from `least` to `most`.
    pub fn ranged<T: TryFrom<i64>>(&mut self, what: &str, least: i64, most: i64) -> Parsed<T> {
        let value = self.expression()?;
        let fitting = T::try_from(value).ok().filter(|_| (least..=most).contains(&value));
        fitting.ok_or_else(|| format!("{what} is {value}, and must be from {least} to {most}"))
    }

    pub fn expression(&mut self) -> Parsed<i64> {
        self.binary(0)
    }

    /// The longest that comes next.
    fn operator(&self) -> Option<&'static str> {
        let all = OPERATORS.into_iter().flatten().copied();
        all.filter(|operator| self.sees(operator)).max_by_key(|operator| operator.len())
    }

    fn binary(&mut self, level: usize) -> Parsed<i64> {
        let Some(operators) = OPERATORS.get(level) else { return self.primary() };
        let mut value = self.binary(level + 1)?;
        while let Some(operator) = self.operator().filter(|operator| operators.contains(operator)) {
            self.take(operator.len());
            let right = self.binary(level + 1)?;
            let shift = u32::try_from(right).ok();
            let result = match operator {
                "||" => Some((value != 0 || right != 0).into()),
                "&&" => Some((value != 0 && right != 0).into()),
                // To an assembler, a comparison that holds is -1.
                "==" => Some(-i64::from(value == right)),
                "!=" | "<>" => Some(-i64::from(value != right)),
                "<" => Some(-i64::from(value < right)),
                "<=" => Some(-i64::from(value <= right)),
                ">" => Some(-i64::from(value > right)),
                ">=" => Some(-i64::from(value >= right)),
                "+" => Some(value.wrapping_add(right)),
                "-" => Some(value.wrapping_sub(right)),
                "*" => Some(value.wrapping_mul(right)),
                "|" => Some(value | right),
                "&" => Some(value & right),
                "^" => Some(value ^ right),
                "/" => value.checked_div(right),
                "%" => value.checked_rem(right),
                "<<" => shift.and_then(|by| value.checked_shl(by)),
                _ => shift.and_then(|by| (value as u64).checked_shr(by)).map(|bits| bits as i64),
            };
            value = result.ok_or_else(|| format!("{value} {operator} {right} has no value"))?;
        }
        Ok(value)
    }

    /// A number, or an expression in parentheses, with its signs.
    pub fn primary(&mut self) -> Parsed<i64> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(format!("an expression is nested more than {MAX_NESTING} deep"));
        }
        let value = if self.eat("-") {
            self.primary()?.wrapping_neg()
        } else if self.eat("~") {
            !self.primary()?
        } else if self.eat("!") {
            (self.primary()? == 0).into()
        } else if let Some(&constant) = self.constants.get(self.peek()) {
            self.word();
            constant
        } else if self.eat("+") {
            self.primary()?
        } else if self.eat("(") {
            let value = self.expression()?;
            self.expect(")")?;
            value
        } else {
            self.integer()?
        };
        self.nesting -= 1;
        Ok(value)
    }

    fn integer(&mut self) -> Parsed<i64> {
        let word = self.peek();
        let (digits, radix) = match word.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [b'0', b'b' | b'B', ..] => (&word[2..], 2),
            [b'0', _, ..] => (word, 8),
            _ => (word, 10),
        };
        let value = u64::from_str_radix(digits, radix).map_err(|_| self.expected("an integer"))?;
        self.word();
        Ok(value as i64)
    }
}
