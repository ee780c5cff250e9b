//! Gives each conversion of a `printf` format its arguments, which come as bits without types.

use fish_printf::{Arg, printf_c_locale};
use half::f16;

/// A width or precision past this is taken for a mistake, and not allocated.
const MAX_WIDTH: i32 = 1 << 16;
const MAX_VECTOR: i32 = 16;

#[derive(Clone, Copy)]
pub struct Number {
    pub bits: u64,
    /// How many of them the kernel has passed, which tells a float from a double.
    pub bytes: usize,
}

/// Each method takes the next argument, and gives `None` if there is none.
pub trait Arguments {
    /// One number, or the elements of a vector.
    fn numbers(&mut self, count: usize) -> Option<Vec<Number>>;
    fn string(&mut self) -> Option<String>;
}

pub fn until_nul(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into()
}

/// From the first conversion that is malformed or has no argument, the format is printed as it is.
pub fn format(format: &str, arguments: &mut impl Arguments) -> String {
    let mut out = String::new();
    let mut rest = format;
    while let Some((plain, mut after)) = rest.split_once('%') {
        let Some(text) = Conversion::read(&mut after, arguments).and_then(|it| it.apply(arguments)) else { break };
        out += plain;
        out += &text;
        rest = after;
    }
    out + rest
}

struct Conversion {
    /// The flags, the width and the precision.
    layout: String,
    /// Over 1 for OpenCL's vectors, as in `%v4f`.
    elements: usize,
    integer_bits: u32,
    letter: char,
}

impl Conversion {
    /// Reads what follows a `%`. A `*` in it takes an argument.
    fn read(rest: &mut &str, arguments: &mut impl Arguments) -> Option<Self> {
        let mut layout = take_all(rest, "-+ #0").to_string();
        match read_size(rest, arguments)? {
            0 => {}
            // A negative width is the flag `-` and a width.
            width => layout += &width.to_string(),
        }
        if take(rest, ".") {
            let precision = read_size(rest, arguments)?;
            if precision >= 0 {
                layout += &format!(".{precision}");
            }
        }
        let elements = if take(rest, "v") { read_size(rest, arguments)? } else { 1 };
        let integer_bits = match take_all(rest, "hlLjzt") {
            "hh" => 8,
            "h" => 16,
            "" | "hl" => 32,
            _ => 64,
        };
        let letter = rest.chars().next()?;
        *rest = &rest[letter.len_utf8()..];
        (1..=MAX_VECTOR).contains(&elements).then_some(Self {
            layout,
            elements: elements as usize,
            integer_bits,
            letter,
        })
    }

    fn apply(&self, arguments: &mut impl Arguments) -> Option<String> {
        match self.letter {
            '%' => Some("%".into()),
            's' => self.print(Arg::String(arguments.string()?)),
            _ => {
                let numbers = arguments.numbers(self.elements)?;
                let texts: Option<Vec<_>> = numbers.into_iter().map(|number| self.print(self.typed(number)?)).collect();
                Some(texts?.join(","))
            }
        }
    }

    fn typed(&self, Number { bits, bytes }: Number) -> Option<Arg<'static>> {
        let unused = 64 - self.integer_bits;
        Some(match (self.letter.to_ascii_lowercase(), bytes) {
            ('d' | 'i', _) => Arg::SInt((bits << unused) as i64 >> unused, self.integer_bits as u8),
            ('o' | 'u' | 'x', _) => Arg::UInt(bits << unused >> unused),
            ('c', _) => Arg::UInt(bits & 0xff),
            ('p', _) => Arg::UInt(bits),
            ('a' | 'e' | 'f' | 'g', 2) => Arg::Float(f16::from_bits(bits as u16).into()),
            ('a' | 'e' | 'f' | 'g', 4) => Arg::Float(f32::from_bits(bits as u32).into()),
            ('a' | 'e' | 'f' | 'g', 8) => Arg::Float(f64::from_bits(bits)),
            _ => return None,
        })
    }

    fn print(&self, argument: Arg) -> Option<String> {
        let mut text = String::new();
        printf_c_locale(&mut text, format!("%{}{}", self.layout, self.letter).as_str(), &mut [argument]).ok()?;
        Some(text)
    }
}

/// A `*`, or digits, of which none mean zero.
fn read_size(rest: &mut &str, arguments: &mut impl Arguments) -> Option<i32> {
    let size = if take(rest, "*") {
        arguments.numbers(1)?[0].bits as i32
    } else {
        match take_all(rest, "0123456789") {
            "" => 0,
            digits => digits.parse().ok()?,
        }
    };
    (-MAX_WIDTH..=MAX_WIDTH).contains(&size).then_some(size)
}

fn take(rest: &mut &str, prefix: &str) -> bool {
    let after = rest.strip_prefix(prefix);
    *rest = after.unwrap_or(rest);
    after.is_some()
}

/// Takes characters for as long as they are `among` these.
fn take_all<'a>(rest: &mut &'a str, among: &str) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|character| !among.contains(character)).unwrap_or(rest.len()));
    *rest = after;
    taken
}
