//! Each `exec/NAME.ir`, with the launches in `exec/NAME.json`.
//!
//! A launch's `expect` has an entry for each of the first arguments: null, or what that buffer must start with.
//! A comment `; only: gfx90a gfx942` limits the processors, and `; not interpreted` leaves `expect`, in full, as the truth.
//! `; not on: gfx6 gfx7` leaves out the processors whose names start so, and `; optimised only` leaves `-O0` out.

use std::fs;
use std::path::{Path, PathBuf};

use gcn_run::{Argument, Options, Outcome};
use gcnc_testsuite::{Build, Case, Failure, Level, Stage, Through, wave_size};
use libtest_mimic::Trial;
use serde_json::Value;

use crate::harness::{PROCESSORS, check, options, processors, through, trial};

pub fn trials() -> Vec<Trial> {
    let name = |path: &Path| format!("exec::{}", path.file_stem().unwrap_or_default().display());
    paths()
        .into_iter()
        .map(|path| trial(name(&path), move || run(&name(&path), &path, through(), PROCESSORS)))
        .collect()
}

pub fn paths() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("exec")).expect("the folder is there");
    let mut paths: Vec<_> = folder.map(|entry| entry.expect("it can be listed").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "ir"));
    paths.sort();
    paths
}

/// The builds that the file's comments allow, which are none on a processor that it is not for.
pub fn builds<'a>(case: &Case, through: Through, processor: &'a str) -> Vec<Build<'a>> {
    let only = case.ir.lines().find_map(|line| line.strip_prefix("; only:"));
    let not_on = case.ir.lines().find_map(|line| line.strip_prefix("; not on:")).unwrap_or("");
    if only.is_some_and(|only| !only.split_whitespace().any(|name| name == processor))
        || not_on.split_whitespace().any(|prefix| processor.starts_with(prefix))
    {
        return Vec::new();
    }
    let mut builds = Build::all(through, processor, case);
    builds.retain(|build| build.level == Level::O2 || !case.ir.contains("; optimised only"));
    builds
}

pub fn run(name: &str, path: &Path, through: Through, on: &[&str]) -> Vec<String> {
    let case = Case::read(path).expect("the case can be read");
    let stated = stated(path);
    let failure = |processor: &String| {
        let builds = builds(&case, through, processor);
        if builds.is_empty() {
            return None;
        }
        let expected = if case.ir.lines().any(|line| line.starts_with("; not interpreted")) {
            Ok(stated.iter().map(|args| Outcome { args: args.clone(), ..Outcome::default() }).collect())
        } else {
            case.interpret(wave_size(processor), &options()).and_then(|got| agreeing(got, &stated))
        };
        check(name, &case, &builds, expected, &Options { approximate: true, ..options() })
    };
    processors(on).iter().filter_map(failure).collect()
}

type Buffers = Vec<Option<Vec<u8>>>;

fn stated(path: &Path) -> Vec<Buffers> {
    let text = fs::read_to_string(path.with_extension("json")).expect("the launches can be read");
    let bytes = |entry: &Value| match serde_json::from_value(entry.clone()).expect("`expect` holds arguments") {
        Some(Argument::Buffer(bytes) | Argument::Typed(_, bytes)) => Some(bytes),
        other => other.map(|other| panic!("{other:?} is not a buffer")),
    };
    let launches: Vec<Value> = serde_json::from_str(&text).expect("the launches are an array");
    launches.iter().map(|launch| launch["expect"].as_array().into_iter().flatten().map(bytes).collect()).collect()
}

fn agreeing(outcomes: Vec<Outcome>, stated: &[Buffers]) -> Result<Vec<Outcome>, Failure> {
    for (number, (outcome, stated)) in outcomes.iter().zip(stated).enumerate() {
        for (got, stated) in outcome.args.iter().zip(stated) {
            let got = got.as_deref().unwrap_or_default();
            let stated = stated.as_deref().unwrap_or_default();
            if !got.starts_with(stated) {
                let message =
                    format!("launch {number} gives {:02x?}, not {stated:02x?}", &got[..stated.len().min(got.len())]);
                return Err(Failure { stage: Stage::Interpreting, message });
            }
        }
    }
    Ok(outcomes)
}
