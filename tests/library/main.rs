//! The `gcnc` crate, as a host program uses it.

mod builder;
mod builder_misuse;
mod builder_shaders;
mod indirect_calls;
mod linking;
mod mutate;
mod odd_operands;
mod repeatable;
mod robust;

use gcnc::{Compiler, Options, Target};

/// A compiler that verifies after every pass.
fn compiler() -> Compiler {
    let mut options = Options::default();
    options.verify = true;
    Compiler::new(Target::new("gfx90a").unwrap(), options)
}

/// The text of each IR file in a directory of the project, in the order of their names.
fn sources(directory: &str) -> Vec<String> {
    let entries = std::fs::read_dir(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(directory)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "ir"));
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}
