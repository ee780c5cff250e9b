//! Rules of the hardware and the runtime that no execution on the emulator shows. Each test reads the assembly of one
//! file of `hardware/`, whose comment states the rule and its source.

use gcnc::{Compiler, Format, Options, Target};
use std::fs;
use std::path::Path;

/// One processor of each family.
const PROCESSORS: [&str; 5] = ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100"];

fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("hardware/{name}.ir"))).unwrap()
}

fn compile(source: &str, target: Target) -> String {
    let mut options = Options::default();
    options.verify = true;
    let program = Compiler::new(target, options).compile(source).unwrap_or_else(|error| panic!("{error}"));
    String::from_utf8(program.emit(Format::Assembly).unwrap()).unwrap()
}

fn assembly(name: &str, processor: &str) -> String {
    compile(&source(name), Target::new(processor).unwrap())
}

/// The instructions of one function, in order.
fn instructions<'a>(assembly: &'a str, function: &str) -> Vec<&'a str> {
    let label = format!("{function}:");
    let lines = assembly.lines().skip_while(|line| *line != label).skip(1).map(str::trim);
    let body: Vec<&str> = lines.take_while(|line| !line.starts_with(".size")).collect();
    assert!(!body.is_empty(), "{function} is missing from:\n{assembly}");
    body.into_iter().filter(|line| !line.ends_with(':')).collect()
}

#[test]
fn lane_moves_stay_out_of_reversed_opcodes() {
    for processor in PROCESSORS {
        let assembly = assembly("dpp-on-reversed-opcodes", processor);
        let is_folded = |function| !instructions(&assembly, function).concat().contains("v_mov_b32_dpp");
        assert!(is_folded("minuend"), "{assembly}");
        assert!(!is_folded("difference"), "{assembly}");
        assert_eq!(is_folded("left"), processor == "gfx1100", "{assembly}");
        assert_eq!(is_folded("right"), processor == "gfx1100", "{assembly}");
    }
}
