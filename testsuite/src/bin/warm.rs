//! Measures a compile as an embedder sees it: in a process that has compiled before.

use clap::Parser;
use gcnc::{Compiler, Format, Options, Target};
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Measures the time from IR to an object, with one compiler on one thread.
#[derive(Parser)]
struct Arguments {
    /// The modules
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The processor
    #[arg(long, default_value = "gfx90a")]
    mcpu: String,
    /// How many rounds through all the modules to take each one's best of
    #[arg(long, default_value_t = 5)]
    runs: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let modules: Vec<Vec<u8>> = arguments.files.iter().map(std::fs::read).collect::<Result<_, _>>()?;
    let mut options = Options::default();
    options.threads = 1;
    let mut compiler = Compiler::new(Target::new(&arguments.mcpu)?, options);
    let mut times = vec![Duration::MAX; modules.len()];
    for _ in 0..arguments.runs {
        for (module, best) in modules.iter().zip(&mut times) {
            let start = Instant::now();
            compiler.compile(module)?.emit(Format::Object)?;
            *best = start.elapsed().min(*best);
        }
    }
    times.sort();
    let total: Duration = times.iter().sum();
    println!("{total:.1?} in all; median {:.2?}, longest {:.1?}", times[times.len() / 2], times[times.len() - 1]);
    Ok(())
}
