//! What the environment asks for, and the report of a failure.

use std::path::Path;

use clap::ValueEnum;
use gcn_run::{Argument, Options, Outcome};
use gcnc_testsuite::{Build, Case, Failure, Through, wave_size};
use libtest_mimic::{Failed, Trial};

pub const MAIN_PROCESSOR: &str = "gfx90a";
pub const PROCESSORS: &[&str] = &[
    MAIN_PROCESSOR,
    "gfx600",
    "gfx700",
    "gfx803",
    "gfx900",
    "gfx908",
    "gfx942",
    "gfx950",
    "gfx1010",
    "gfx1030",
    "gfx1100",
    "gfx1100-wave64",
    "gfx1151",
    "gfx1201",
    "gfx1201-wave64",
];

pub const WITH_GRAPHICS: &[&str] = &[
    "gfx600",
    "gfx803",
    "gfx900",
    "gfx1010",
    "gfx1030",
    "gfx1030-wave64",
    "gfx1100",
    "gfx1100-wave64",
    "gfx1151",
    "gfx1201",
];

pub fn through() -> Through {
    std::env::var("THROUGH").map_or(Through::Gcnc, |name| Through::from_str(&name, true).expect("a value of THROUGH"))
}

pub fn processors(default: &[&str]) -> Vec<String> {
    std::env::var("MCPU").unwrap_or(default.join(",")).split(',').map(String::from).collect()
}

pub fn options() -> Options {
    Options { dynamic_stack: 16 << 10, ..Options::default() }
}

pub fn buffer(dwords: impl IntoIterator<Item = u32>) -> Argument {
    Argument::Buffer(dwords.into_iter().flat_map(u32::to_le_bytes).collect())
}

/// A test that lists all its failures.
pub fn trial(name: impl Into<String>, run: impl FnOnce() -> Vec<String> + Send + 'static) -> Trial {
    Trial::test(name, || {
        Some(run().join("\n")).filter(|text| !text.is_empty()).map_or(Ok(()), |text| Err(Failed::from(text)))
    })
}

/// Keeps the case where it can be run again.
pub fn report(name: &str, case: &Case, build: Build, failure: Failure) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.ir"));
    case.write(&path).expect("the case is written");
    format!("{}: {build}: {}", path.display(), failure.to_string().lines().take(2).collect::<Vec<_>>().join("; "))
}

/// The first of `builds` that does not give the expected outcomes.
pub fn check(
    name: &str,
    case: &Case,
    builds: &[Build],
    expected: Result<Vec<Outcome>, Failure>,
    options: &Options,
) -> Option<String> {
    let (build, failure) = match expected {
        Ok(expected) => builds.iter().find_map(|&build| Some((build, case.check(build, &expected, options).err()?)))?,
        Err(failure) => (builds[0], failure),
    };
    Some(report(name, case, build, failure))
}

/// At both levels, with and without register caps.
pub fn check_all_builds(name: &str, case: &Case, through: Through, processor: &str) -> Option<String> {
    let expected = case.interpret(wave_size(processor), &options());
    check(name, case, &Build::all(through, processor, case), expected, &options())
}
