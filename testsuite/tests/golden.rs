//! Each `golden/NAME.ir` against the whole of `golden/NAME.s`. `GCNC_BLESS=1` writes those anew.
//!
//! A file is compiled for gfx90a, once for each comment `; gcnc OPTIONS` that it has, or once if it has none.

use gcnc::{Compiler, Format, Options, Target};
use std::fs;
use std::path::Path;

fn compile(source: &str, words: &str) -> String {
    let (mut target, mut options) = (Target::new("gfx90a").unwrap(), Options::default());
    options.verify = true;
    for word in words.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("-O0" | "-O2", _) => options.optimize = word == "-O2",
            ("-mcpu", processor) => target = Target::new(processor).unwrap(),
            ("-mattr", features) => target = target.with_features(features).unwrap(),
            ("-mtriple", triple) => target = target.with_triple(triple).unwrap(),
            ("--max-vgprs", count) => options.max_vgprs = count.parse().ok(),
            ("--max-sgprs", count) => options.max_sgprs = count.parse().ok(),
            _ => panic!("{word} is not known here"),
        }
    }
    let assembly = Compiler::new(target, options).compile(source).and_then(|program| program.emit(Format::Assembly));
    assembly.map_or_else(|error| panic!("{error}"), |bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn assembly_is_as_blessed() {
    let files =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("golden")).unwrap().map(|entry| entry.unwrap().path());
    let (mut count, mut changed) = (0, Vec::new());
    for path in files.filter(|path| path.extension().is_some_and(|suffix| suffix == "ir")) {
        println!("{}", path.display());
        let source = fs::read_to_string(&path).unwrap();
        let runs: Vec<&str> = source.lines().filter_map(|line| line.strip_prefix("; gcnc ")).collect();
        let mut actual = if runs.is_empty() { compile(&source, "") } else { String::new() };
        runs.iter().for_each(|words| actual += &format!("; gcnc {words}\n{}", compile(&source, words)));
        let expected = path.with_extension("s");
        if std::env::var_os("GCNC_BLESS").is_some() {
            fs::write(&expected, actual).unwrap();
        } else if fs::read_to_string(&expected).ok() != Some(actual) {
            changed.push(expected);
        }
        count += 1;
    }
    assert!(count > 0);
    assert!(changed.is_empty(), "{changed:#?} differ; bless them with GCNC_BLESS=1, and read the diff");
}
