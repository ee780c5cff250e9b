//! How a case fails.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The case itself is at fault.
    Interpreting,
    Compiling,
    Running,
    Comparing,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub stage: Stage,
    pub message: String,
}

impl Failure {
    /// What failures with one cause are likely to share: the stage, and the words that have no digits.
    pub fn kind(&self) -> (Stage, String) {
        let words = self.message.lines().next().unwrap_or_default().split_whitespace();
        let plain =
            words.filter(|word| !word.contains(|c: char| c.is_ascii_digit() || c == '@') && !word.contains("main"));
        (self.stage, plain.take(14).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", format!("{:?}", self.stage).to_lowercase(), self.message)
    }
}
