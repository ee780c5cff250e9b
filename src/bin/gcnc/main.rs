//! The `gcnc` program.

mod arguments;
mod files;
mod statistics;

use arguments::{Arguments, Statistics, Topic};
use clap::Parser;
use gcnc::{Compiler, ErrorKind, Place, Trace};
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

#[derive(Clone, Copy)]
enum Status {
    BadInput = 1,
    BadCommandLine = 2,
    Internal = 70,
}

struct Failure {
    status: Status,
    place: Option<Place>,
    message: String,
}

impl From<gcnc::Error> for Failure {
    fn from(error: gcnc::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Input => Status::BadInput,
            ErrorKind::Target => Status::BadCommandLine,
            _ => Status::Internal,
        };
        Self { status, place: error.place(), message: error.message().into() }
    }
}

fn file_failure(verb: &str, path: Option<&Path>, standard: &str, cause: std::io::Error) -> Failure {
    let name = path.map_or(standard.into(), Path::to_string_lossy);
    Failure { status: Status::BadInput, place: None, message: format!("cannot {verb} {name}: {cause}") }
}

fn write_to(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    files::write(path, bytes).map_err(|cause| file_failure("write", path, "standard output", cause))
}

/// There is nowhere left to report a failure of this.
fn tell(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(arguments::with_two_dashes(std::env::args_os()));
    // The library turns a panic into an error, which must be the first line.
    if std::env::var_os("GCNC_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let Err(failure) = run(&arguments) else { return ExitCode::SUCCESS };
    let file = arguments.input_file().map_or("<stdin>".into(), |path| path.to_string_lossy());
    let place = failure.place.map_or(String::new(), |place| format!("{file}:{}:{}: ", place.line, place.column));
    let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    tell(&format!("{place}{} {}\n", if colour { "\x1b[1;31merror:\x1b[0m" } else { "error:" }, failure.message));
    ExitCode::from(failure.status as u8)
}

fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(script) = arguments.completions() {
        return files::write(None, &script).map_err(|cause| file_failure("write", None, "standard output", cause));
    }
    let mut compiler = Compiler::new(arguments.target()?, arguments.options());
    let (input, output) = (arguments.input_file().map(|path| path.as_path()), arguments.output_file());
    if input.zip(output.as_deref()).is_some_and(|(input, output)| files::are_one(input, output)) {
        let message = "the output would replace the input; name another with -o".into();
        return Err(Failure { status: Status::BadCommandLine, place: None, message });
    }
    let source = files::read(input).map_err(|cause| file_failure("read", input, "standard input", cause))?;

    let (inspection, mut trace) = (arguments.inspection(), Trace::default());
    let outcome = compiler.inspect(&source, &inspection, &mut trace);
    if matches!(outcome, Ok(None)) {
        return write_to(output.as_deref(), trace.listing.as_bytes());
    }
    tell(&trace.listing);
    let Some(program) = outcome? else { return Ok(()) };
    let start = Instant::now();
    let bytes = program.emit(arguments.format())?;
    let emission = start.elapsed();
    arguments.report.iter().try_for_each(|path| write_to(Some(path), trace.explanation.html().as_bytes()))?;
    write_to(output.as_deref(), &bytes)?;
    // Not earlier, as an error must be the first line.
    for warning in program.warnings() {
        tell(&format!("warning: {warning}\n"));
    }
    if inspection.time {
        tell(&statistics::times(&trace, emission));
    }
    let figures = arguments.stats.map(|form| match form {
        Statistics::Table => statistics::table(program.kernels()),
        Statistics::Json => statistics::json(program.kernels()),
    });
    let explanations = arguments.explain.iter().map(|topic| match topic {
        Topic::Divergence => trace.explanation.divergence(),
        Topic::Occupancy => trace.explanation.occupancy(),
    });
    for text in explanations.chain(figures) {
        // Standard output is theirs unless the code goes there.
        if output.is_some() { write_to(None, text.as_bytes())? } else { tell(&text) }
    }
    // The process is about to end, which frees these sooner.
    std::mem::forget((compiler, program));
    Ok(())
}
