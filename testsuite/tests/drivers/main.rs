//! What graphics drivers read around the code. The inputs are in `drivers/` and `radv/`.

mod objects;
mod radv;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use gcnc::{Compiler, Format, Options, Program, Target};

/// One processor of each family with graphics.
const PROCESSORS: [&str; 4] = ["gfx900", "gfx1030", "gfx1100", "gfx1201"];

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn source(name: &str) -> String {
    fs::read_to_string(path(&format!("drivers/{name}.ir"))).unwrap()
}

fn compile(ir: &str, processor: &str) -> Result<Program, gcnc::Error> {
    let mut options = Options::default();
    options.verify = true;
    Compiler::new(Target::new(processor)?, options).compile(ir)
}

fn output(ir: &str, processor: &str, format: Format) -> Vec<u8> {
    compile(ir, processor).and_then(|program| program.emit(format)).unwrap_or_else(|error| panic!("{error}\n{ir}"))
}
