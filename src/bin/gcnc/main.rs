//! The `gcnc` program.

mod arguments;
mod failure;
mod files;
mod llc;
mod statistics;
mod words;

use arguments::{Arguments, Statistics, Topic};
use clap::Parser;
use failure::Failure;
use files::Files;
use gcnc::{Compiler, Input, Program, Trace};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use words::Words;

fn main() -> ExitCode {
    let words = match Words::new(std::env::args_os()) {
        Ok(words) => words,
        Err(failure) => return fail(&failure, &Files::default()),
    };
    let arguments = Arguments::parse_from(&words.kept);
    // The library turns a panic into an error, which must be the first line.
    if std::env::var_os("GCNC_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let mut files = Files::default();
    if let Err(failure) = run(&arguments, &mut files) {
        return fail(&failure, &files);
    }
    if let Some(warning) = words.warning() {
        tell(&format!("warning: {warning}\n"));
    }
    ExitCode::SUCCESS
}

fn fail(failure: &Failure, files: &Files) -> ExitCode {
    tell(&failure.describe(files));
    failure.exit_code()
}

/// `files` gets the inputs and libraries, which a failure may quote.
fn run(arguments: &Arguments, files: &mut Files) -> Result<(), Failure> {
    if let Some(script) = arguments.completions() {
        return write_to(None, &script);
    }
    let target = arguments.target()?;
    let output = arguments.output_file();
    let output = output.as_deref();
    files.read_all(&arguments.input_files(), &arguments.libraries, output)?;

    if !arguments.run_pass.is_empty() {
        let [only] = &files.inputs[..] else { return Err(Failure::command_line("--run-pass takes one input")) };
        return write_to(output, gcnc::run_passes(&only.bytes, &arguments.run_pass)?.as_bytes());
    }

    let mut options = arguments.options();
    options.libraries = files.libraries.clone();
    let mut compiler = Compiler::new(target, options);
    let inputs: Vec<Input> = files.inputs.iter().map(|file| Input::new(&file.name, &file.bytes)).collect();
    let inspection = arguments.inspection();
    let mut trace = Trace::default();
    let Some(outcome) = compiler.inspect_all(&inputs, &inspection, &mut trace).transpose() else {
        if inspection.time {
            tell(&statistics::times(&trace, Duration::ZERO));
        }
        // It has stopped after a pass, and the listing is the output.
        return write_to(output, trace.listing.as_bytes());
    };
    tell(&trace.listing);
    let program = outcome?;

    let start = Instant::now();
    let bytes = program.emit(arguments.format())?;
    let emission = start.elapsed();
    if let Some(path) = &arguments.report {
        write_to(Some(path), trace.explanation.html().as_bytes())?;
    }
    if !arguments.discards_code() {
        write_to(output, &bytes)?;
    }

    // Not earlier, as an error must be the first line.
    for warning in program.warnings() {
        tell(&format!("warning: {warning}\n"));
    }
    if inspection.time {
        tell(&statistics::times(&trace, emission));
    }
    for text in summaries(arguments, &program, &trace) {
        // Standard output is theirs unless the code goes there.
        match output {
            Some(_) => write_to(None, text.as_bytes())?,
            None => tell(&text),
        }
    }
    // The process is about to end, which frees these sooner.
    std::mem::forget((compiler, program));
    Ok(())
}

/// What `--explain` and `--stats` ask for.
fn summaries(arguments: &Arguments, program: &Program, trace: &Trace) -> Vec<String> {
    let explanations = arguments.explain.iter().map(|topic| match topic {
        Topic::Divergence => trace.explanation.divergence(),
        Topic::Occupancy => trace.explanation.occupancy(),
    });
    let figures = arguments.stats.map(|form| match form {
        Statistics::Table => statistics::table(program.kernels()),
        Statistics::Json => statistics::json(program.kernels()),
    });
    explanations.chain(figures).collect()
}

fn write_to(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    files::write(path, bytes).map_err(|cause| Failure::writing(path, cause))
}

/// Writes to standard error. There is nowhere left to report a failure of this.
fn tell(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}
