//! A module of IR, with the settings under which it is interpreted.

use gcnc_frontend::Loc;
use gcnc_frontend::ir::{Attributes, Module};

use crate::error::Error;
use crate::processor::{Features, Processor};

/// A module of IR, ready to be launched.
#[derive(Clone, Debug)]
pub struct Interpreter {
    pub(super) module: Module,
    /// Where each line of the source starts.
    lines: Vec<usize>,
    /// The lanes in a wave. By default the kernel's attributes decide, or else there are 64.
    pub wave_size: Option<WaveSize>,
    /// The processor whose descriptors and format codes apply. By default the attributes decide, or else it is gfx900.
    pub processor: Option<String>,
    /// Whether it is a fault when something that the IR leaves open (poison, a NaN's payload, the last bit of an
    /// approximate function) decides a branch, an address or what is stored to global memory.
    pub strict: bool,
    /// Whether work-groups, waves and lanes take their turns last to first, and `freeze` picks other bits. An
    /// outcome that depends on a race or on what `freeze` picks then comes out differently.
    pub reversed: bool,
}

/// The lanes in a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum WaveSize {
    #[value(name = "32")]
    Wave32 = 32,
    #[value(name = "64")]
    Wave64 = 64,
}

impl WaveSize {
    /// What a processor uses for compute unless it is told otherwise.
    pub fn of_processor(name: &str) -> Self {
        if Processor::nearest(name).has(Features::WAVE32) { Self::Wave32 } else { Self::Wave64 }
    }

    pub(super) fn of_kernel(attributes: &Attributes) -> Self {
        let has = |feature| attributes.target_features.as_ref().is_some_and(|features| features.contains(feature));
        if has("+wavefrontsize64") {
            Self::Wave64
        } else if has("+wavefrontsize32") {
            Self::Wave32
        } else {
            Self::of_processor(attributes.target_cpu.as_deref().unwrap_or_default())
        }
    }
}

impl Interpreter {
    /// The module must have passed the verifier.
    pub fn new(module: Module) -> Self {
        Self { module, lines: Vec::new(), wave_size: None, processor: None, strict: false, reversed: false }
    }

    /// Reads and verifies LLVM's IR, as text or bitcode.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let source = gcnc_frontend::Source::new(bytes).map_err(|error| Error::Invalid(error.message))?;
        let text = source.text();
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let lines = if source.is_bitcode() { Vec::new() } else { starts.collect() };
        match gcnc_frontend::parse(text).and_then(|module| gcnc_frontend::verify(&module).map(|()| module)) {
            Ok(module) => Ok(Self { lines, ..Self::new(module) }),
            Err(error) => Err(Error::Invalid(match line_of(&lines, error.loc) {
                Some(line) => format!("line {line}: {error}"),
                None => error.message,
            })),
        }
    }

    /// The line of the source that `loc` is in, if that is known.
    pub(super) fn line(&self, loc: Loc) -> Option<usize> {
        line_of(&self.lines, loc)
    }

    /// `items` in the order in which they take their turns.
    pub(super) fn in_turn<T>(&self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        if self.reversed {
            items.reverse();
        }
        items
    }
}

fn line_of(lines: &[usize], loc: Loc) -> Option<usize> {
    loc.offset().map(|offset| lines.partition_point(|&start| start <= offset)).filter(|&line| line > 0)
}
