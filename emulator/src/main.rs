//! The `gcn-run` command.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use gcn_run::{CodeObject, Error, Interpreter, Launch, Options, Program, WaveSize, launch_warnings};

const EXAMPLE: &str = r#"A launch file:
  [{"kernel": "scale", "grid": [4, 1, 1], "workgroup": [4, 1, 1],
    "args": [{"f32": [1, 2, 3, 4]}, {"f32": 0.5}]}]"#;

/// Runs AMDGPU kernels on the CPU, and prints one line of JSON for each launch.
#[derive(Parser)]
#[command(version, after_help = EXAMPLE)]
struct Command {
    /// A code object or an object of shaders to emulate, or LLVM IR to interpret
    program: PathBuf,
    /// A JSON array of launches
    launches: PathBuf,
    /// The most instructions that one work-group may issue
    #[arg(long, value_name = "N", default_value_t = Options::default().step_limit)]
    step_limit: u64,
    /// Make v_rcp_f32 and its like err within their documented bound
    #[arg(long)]
    approximate: bool,
    /// Let any never-written lane be stored, not only padding
    #[arg(long)]
    allow_unwritten_stores: bool,
    /// Let a scalar load race with a store, unless its result matters
    #[arg(long)]
    allow_unused_stale_loads: bool,
    /// Stack for each work-item of a kernel that asks for a dynamic one
    #[arg(long, value_name = "BYTES", default_value_t = Options::default().dynamic_stack)]
    dynamic_stack: u32,
    /// Let a kernel touch this many bytes after each buffer, whatever the launches say
    #[arg(long, value_name = "BYTES")]
    slack: Option<u16>,
    /// For IR: the lanes in a wave [default: what the kernel's attributes say, or else 64]
    #[arg(long, value_name = "LANES")]
    wave_size: Option<WaveSize>,
    /// For IR: the processor whose descriptors and format codes apply [default: the attributes', or else gfx900]
    #[arg(long, value_name = "NAME")]
    mcpu: Option<String>,
    /// For IR: fault where a result depends on something that the IR leaves open, such as poison
    #[arg(long)]
    strict: bool,
    /// Threads that share a launch's work-groups; the results are the same for all [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print each instruction and its results to standard error
    #[arg(long)]
    trace: bool,
}

fn main() -> ExitCode {
    match run(&Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // With standard error closed there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: &Command) -> Result<(), String> {
    let options = Options {
        step_limit: command.step_limit,
        approximate: command.approximate,
        allow_unwritten_stores: command.allow_unwritten_stores,
        allow_unused_stale_loads: command.allow_unused_stale_loads,
        dynamic_stack: command.dynamic_stack,
        trace: command.trace,
        threads: command.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from),
        ..Options::default()
    };
    let bytes = std::fs::read(&command.program).map_err(about(&command.program))?;
    let program = load(&bytes, command).map_err(about(&command.program))?;
    let text = std::fs::read_to_string(&command.launches).map_err(about(&command.launches))?;
    for warning in launch_warnings(&text) {
        warn(&format!("{}: {warning}", command.launches.display()));
    }
    let launches = Launch::parse_all(&text).map_err(about(&command.launches))?;
    for (index, mut launch) in launches.into_iter().enumerate() {
        launch.slack = command.slack.unwrap_or(launch.slack);
        let line = match program.run(&launch, &options) {
            Ok(outcome) => outcome.to_json(&launch),
            Err(Error::Fault(fault)) => serde_json::json!({"error": fault}).to_string(),
            Err(Error::Invalid(why)) => return Err(format!("{}: launch {index}: {why}", command.launches.display())),
        };
        writeln!(io::stdout(), "{line}").map_err(|error| format!("standard output: {error}"))?;
    }
    Ok(())
}

/// Picks the emulator or the interpreter by the file's first bytes.
fn load(bytes: &[u8], command: &Command) -> Result<Box<dyn Program>, Error> {
    if bytes.starts_with(b"\x7fELF") {
        let object = CodeObject::parse(bytes)?;
        for name in object.undefined_symbols() {
            warn(&format!("{name:?} is undefined, and is taken for a variable that holds zeros"));
        }
        return Ok(Box::new(object));
    }
    let mut interpreter = Interpreter::parse(bytes)?;
    interpreter.wave_size = command.wave_size;
    interpreter.strict = command.strict;
    interpreter.processor.clone_from(&command.mcpu);
    Ok(Box::new(interpreter))
}

fn warn(message: &str) {
    // A warning that cannot be written is no reason to stop.
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// Puts a file's name before an error.
fn about<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}
