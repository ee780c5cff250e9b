//! The files of one compilation, and how they become one module.

use crate::{Error, Options, Target};
use gcnc_frontend::Source;
use gcnc_frontend::ir::Module;
use gcnc_optimize::link::{self, Files, Unit};

/// A module of text or bitcode, with the name that errors call it by.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    name: &'a str,
    bytes: &'a [u8],
}

impl<'a> Input<'a> {
    /// Text may end in a NUL.
    pub fn new(name: &'a str, source: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { name, bytes: source.as_ref() }
    }
}

/// Parses the inputs, and links them if there are several.
pub fn read<'a>(
    inputs: &[Input<'a>],
    files: &mut Files<'a>,
    target: &Target,
    options: &Options,
) -> Result<Module, Error> {
    let is_alone = inputs.len() == 1;
    let mut units = Vec::new();
    for input in inputs {
        // What one input defines and does not use, another may need.
        let source = if is_alone { Source::new(input.bytes) } else { Source::whole(input.bytes) };
        let named = |error: Error| if is_alone { error } else { error.in_file(input.name) };
        let file = files.add_input(input.name, source.map_err(Error::input).map_err(named)?).map_err(Error::input)?;
        let module = parse(file.source.text(), file.start, target, options).map_err(named)?;
        if !is_alone {
            target.triple_for(module.triple.as_deref()).map_err(named)?;
        }
        units.push(Unit { module, start: file.start });
    }
    match units.len() {
        0 => Ok(Module::default()),
        1 => Ok(units.remove(0).module),
        _ => link::join(units.remove(0).module, units, files).map_err(Error::input),
    }
}

/// `start` is where the text stands among the files.
fn parse(text: &str, start: usize, target: &Target, options: &Options) -> Result<Module, Error> {
    let parse_and_verify = || {
        let module = gcnc_frontend::parse_with_attributes(text, &options.default_attributes)?;
        gcnc_frontend::verify(&module)?;
        Ok(module)
    };
    parse_and_verify().or_else(|error: gcnc_frontend::Error| {
        // Another target's IR is seldom valid here, and the first thing wrong with it would mislead.
        target.triple_for(stated_triple(text))?;
        Err(Error::input(error.plus(start)))
    })
}

/// Finds it in text that cannot be parsed.
fn stated_triple(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.trim_start().strip_prefix("target triple")?.split('"').nth(1))
}
