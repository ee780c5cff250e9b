//! Whole-output tests. `GCNC_BLESS=1` writes the expected files anew.
//!
//! - Each `golden/NAME.ir` must compile to `golden/NAME.s`.
//! - Each `passes/TOPIC/NAME.ir` or `NAME.mir` must give the machine IR in `NAME.out`.
//!
//! A file is run once for each comment `; gcnc OPTIONS` that it has, or once if it has none. The processor is gfx90a
//! unless the options or the machine IR name another.

use gcnc::{Compiler, Format, Inspection, Options, Pass, Target, Trace};
use libtest_mimic::{Arguments, Failed, Trial};
use snapbox::assert::Action;
use snapbox::{Assert, Data};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut folders = vec![(root.join("golden"), "s")];
    folders.extend(entries(&root.join("passes")).into_iter().map(|topic| (topic, "out")));

    let mut trials = Vec::new();
    for (folder, expected_suffix) in folders {
        let mut inputs = entries(&folder);
        inputs.retain(|path| path.extension().is_some_and(|suffix| suffix == "ir" || suffix == "mir"));
        assert!(!inputs.is_empty(), "{} has no test", folder.display());
        for input in inputs {
            let name = input.strip_prefix(root).expect("it is below the root").with_extension("");
            let expected = input.with_extension(expected_suffix);
            trials.push(Trial::test(name.display().to_string(), move || check(&input, &expected)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).expect("the folder is there");
    let mut paths: Vec<_> = listing.map(|entry| entry.expect("it can be listed").path()).collect();
    paths.sort();
    paths
}

fn check(input: &Path, expected: &Path) -> Result<(), Failed> {
    let source = fs::read_to_string(input)?;
    let mut actual = String::new();
    for options in source.lines().filter_map(|line| line.strip_prefix("; gcnc ")) {
        actual += &format!("; gcnc {options}\n{}", Run::parse(options)?.output(&source)?);
    }
    if actual.is_empty() {
        actual = Run::parse("")?.output(&source)?;
    }
    let action = if std::env::var_os("GCNC_BLESS").is_some() { Action::Overwrite } else { Action::Verify };
    let comparison = Assert::new().action(action).try_eq(None, actual.into(), Data::read_from(expected, None).raw());
    comparison.map_err(|diff| format!("{diff}\nIf this is right, bless it with GCNC_BLESS=1.").into())
}

/// What the options of one comment ask for.
struct Run {
    target: Target,
    options: Options,
    stop_after: Option<Pass>,
    /// If there are any, the source is machine IR.
    passes: Vec<Pass>,
}

impl Run {
    fn parse(words: &str) -> Result<Self, Failed> {
        let pass = |name: &str| Pass::all().find(|pass| pass.name() == name).ok_or(format!("{name} is no pass"));
        let mut run =
            Self { target: Target::new("gfx90a")?, options: Options::default(), stop_after: None, passes: Vec::new() };
        run.options.verify = true;
        for word in words.split_whitespace() {
            match word.split_once('=').unwrap_or((word, "")) {
                ("-O0" | "-O2", _) => run.options.optimize = word == "-O2",
                ("-mcpu", processor) => run.target = Target::new(processor)?,
                ("-mattr", features) => run.target = run.target.with_features(features)?,
                ("-mtriple", triple) => run.target = run.target.with_triple(triple)?,
                ("--max-vgprs", count) => run.options.max_vgprs = Some(count.parse()?),
                ("--max-sgprs", count) => run.options.max_sgprs = Some(count.parse()?),
                ("--stop-after", name) => run.stop_after = Some(pass(name)?),
                ("--run-pass", names) => run.passes = names.split(',').map(pass).collect::<Result<_, _>>()?,
                _ => return Err(format!("{word} is not known here").into()),
            }
        }
        Ok(run)
    }

    fn output(self, source: &str) -> Result<String, Failed> {
        if !self.passes.is_empty() {
            return Ok(gcnc::run_passes(source, &self.passes)?);
        }
        let mut inspection = Inspection::default();
        inspection.print_after.extend(self.stop_after);
        inspection.stop_after = self.stop_after;
        let mut trace = Trace::default();
        match Compiler::new(self.target, self.options).inspect(source, &inspection, &mut trace)? {
            Some(program) => Ok(String::from_utf8(program.emit(Format::Assembly)?)?),
            None => Ok(trace.listing),
        }
    }
}
