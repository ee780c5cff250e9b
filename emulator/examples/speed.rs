//! Measures the wave instructions that the emulator runs in a second, with every check on and set-up included.

mod common;

use std::time::{Duration, Instant};

use clap::Parser;
use gcn_run::{CodeObject, Options, Program};

/// Measures the emulator's speed on llc's code.
#[derive(Parser)]
struct Command {
    #[command(flatten)]
    inputs: common::Inputs,
}

const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Command { inputs } = Command::parse();
    let mut all_instructions = 0;
    let mut all_time = Duration::ZERO;
    for module in inputs.modules()? {
        let object = CodeObject::parse(&common::llvm::assemble(&module.assembly, &inputs.mcpu)?)?;
        let mut instructions = 0;
        let mut time = Duration::ZERO;
        for launch in &module.launches {
            let timed = |_| {
                let start = Instant::now();
                let count = object.run(launch, &Options::default()).ok()?.instructions?;
                Some((start.elapsed(), count))
            };
            // The fastest round is the one that other processes disturbed least.
            let (fastest, count) = (0..ROUNDS).map_while(timed).min().unwrap_or_default();
            instructions += count;
            time += fastest;
        }
        report(&module.name, instructions, time);
        all_instructions += instructions;
        all_time += time;
    }
    report("all", all_instructions, all_time);
    Ok(())
}

fn report(name: &str, instructions: u64, time: Duration) {
    if instructions > 0 {
        println!(
            "{name:32} {instructions:>12} instructions {:>7.2} million a second",
            instructions as f64 / time.as_secs_f64() / 1e6
        );
    }
}
