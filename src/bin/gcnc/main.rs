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
use gcnc::{Compiler, Program, Trace};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use words::Words;

fn main() -> ExitCode {
    let words = match Words::new(std::env::args_os()) {
        Ok(words) => words,
        Err(failure) => return fail(&failure, None, &[]),
    };
    let arguments = Arguments::parse_from(&words.kept);
    // The library turns a panic into an error, which must be the first line.
    if std::env::var_os("GCNC_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let mut source = Vec::new();
    if let Err(failure) = run(&arguments, &mut source) {
        return fail(&failure, arguments.input_file(), &source);
    }
    if let Some(warning) = words.warning() {
        tell(&format!("warning: {warning}\n"));
    }
    ExitCode::SUCCESS
}

fn fail(failure: &Failure, input: Option<&Path>, source: &[u8]) -> ExitCode {
    tell(&failure.describe(input, source));
    failure.exit_code()
}

/// `source` gets the input, which a failure may quote.
fn run(arguments: &Arguments, source: &mut Vec<u8>) -> Result<(), Failure> {
    if let Some(script) = arguments.completions() {
        return write_to(None, &script);
    }
    let mut compiler = Compiler::new(arguments.target()?, arguments.options());
    let input = arguments.input_file();
    let output = arguments.output_file();
    let output = output.as_deref();
    if input.zip(output).is_some_and(|(input, output)| files::are_one(input, output)) {
        return Err(Failure::command_line("the output would replace the input; name another with -o"));
    }
    *source = files::read(input).map_err(|cause| Failure::reading(input, cause))?;

    if !arguments.run_pass.is_empty() {
        return write_to(output, gcnc::run_passes(&source, &arguments.run_pass)?.as_bytes());
    }

    let inspection = arguments.inspection();
    let mut trace = Trace::default();
    let Some(outcome) = compiler.inspect(source, &inspection, &mut trace).transpose() else {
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
