//! The source text, by line.

use gcnc_frontend::Loc;

/// How many characters of a line are quoted.
const QUOTED: usize = 96;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    source: String,
    starts: Vec<usize>,
}

/// Counts from 1.
pub type Line = usize;

impl Text {
    pub fn new(source: &str) -> Self {
        Self {
            source: source.into(),
            starts: [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        }
    }

    pub fn line_of(&self, loc: Loc) -> Option<Line> {
        loc.offset()
            .filter(|&offset| offset < self.source.len())
            .map(|offset| self.starts.partition_point(|&start| start <= offset))
    }

    pub fn line(&self, line: Line) -> Option<&str> {
        self.source[*self.starts.get(line - 1)?..].lines().next()
    }

    /// The instruction or parameter at `loc`, without metadata, and safe to show on a terminal.
    pub fn quote(&self, loc: Loc) -> String {
        let rest = loc.offset().and_then(|offset| self.source.get(offset..)?.lines().next()).unwrap_or("");
        let is_parameter =
            self.line_of(loc).and_then(|line| self.line(line)).is_some_and(|line| line.starts_with("define"));
        let words = if is_parameter { parameter(rest) } else { rest.split(", !").next().unwrap_or(rest) };
        let mut characters = words.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
        let mut quoted: String = characters.by_ref().take(QUOTED).collect();
        if characters.next().is_some() {
            quoted.push('…');
        }
        quoted
    }

    /// As in `%sum (line 12)`.
    pub fn name(&self, loc: Loc) -> String {
        let Some(line) = self.line_of(loc) else { return "a value that the compiler made".into() };
        match defined_name(&self.quote(loc)) {
            Some(name) => format!("{name} (line {line})"),
            None => format!("line {line}"),
        }
    }
}

/// The name that an instruction or a parameter defines.
fn defined_name(quoted: &str) -> Option<&str> {
    if let Some((result, _)) = quoted.split_once(" = ") {
        return Some(result);
    }
    let last_word = quoted.rsplit(' ').next()?;
    (last_word.starts_with('%') && !quoted.starts_with("br ")).then_some(last_word)
}

/// Up to the comma or parenthesis that ends it.
fn parameter(text: &str) -> &str {
    let mut depth = 0;
    let ends = |it: char| {
        depth += i32::from("(<[{".contains(it)) - i32::from(")>]}".contains(it));
        depth < 0 || (depth == 0 && it == ',')
    };
    text.split(ends).next().unwrap_or(text)
}
