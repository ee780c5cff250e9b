//! Deletes one `s_waitcnt` or `s_nop` at a time from `llc`'s code, and counts how many deletions the emulator notices.

mod common;

use std::error::Error;

use clap::Parser;
use gcn_run::{CodeObject, Launch, Options, Program};

/// Measures the share of deleted waits that the emulator notices, and lists the others.
#[derive(Parser)]
struct Command {
    #[command(flatten)]
    inputs: common::Inputs,
    /// Try only every Nth wait
    #[arg(long, default_value = "1", value_name = "N")]
    every: std::num::NonZero<usize>,
}

const MNEMONICS: [&str; 2] = ["s_waitcnt", "s_nop"];

#[derive(Default)]
struct Tally {
    noticed: usize,
    missed: usize,
    unreached: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Command { inputs, every } = Command::parse();
    let mut tallies = MNEMONICS.map(|_| Tally::default());
    for mut module in inputs.modules()? {
        let original = CodeObject::parse(&common::llvm::assemble(&module.assembly, &inputs.mcpu)?)?;
        module.launches.retain(|launch| !faults(&original, launch));
        let lines: Vec<_> = module.assembly.lines().collect();
        let kind = |line: &str| MNEMONICS.iter().position(|mnemonic| line.trim_start().starts_with(mnemonic));
        let waits = lines.iter().enumerate().filter_map(|(index, line)| Some((index, kind(line)?)));
        for (index, kind) in waits.step_by(every.get()) {
            let faults_with = |replacement| -> Result<bool, Box<dyn Error>> {
                let changed = [&lines[..index], &[replacement], &lines[index + 1..]].concat().join("\n");
                let object = CodeObject::parse(&common::llvm::assemble(&changed, &inputs.mcpu)?)?;
                Ok(module.launches.iter().any(|launch| faults(&object, launch)))
            };
            if faults_with("")? {
                tallies[kind].noticed += 1;
            } else if faults_with("s_trap 2")? {
                // A trap in its place shows that a launch does come by.
                tallies[kind].missed += 1;
                println!("{}:{}: {}", module.name, index + 1, context(&lines, index));
            } else {
                tallies[kind].unreached += 1;
            }
        }
    }
    for (mnemonic, Tally { noticed, missed, unreached }) in MNEMONICS.iter().zip(tallies) {
        let reached = noticed + missed;
        let share = 100.0 * noticed as f64 / (noticed + missed).max(1) as f64;
        println!("{mnemonic}: {noticed} of {reached} noticed ({share:.1}%); no launch reaches {unreached} more");
    }
    Ok(())
}

fn faults(object: &CodeObject, launch: &Launch) -> bool {
    object.run(launch, &Options::default()).is_err()
}

/// A line in brackets, between the instructions or labels on either side.
fn context(lines: &[&str], index: usize) -> String {
    let code = |line: &&str| line.split(';').next().map(str::trim).filter(|code| !code.is_empty()).map(String::from);
    let before = lines[..index].iter().rev().find_map(code);
    let after = lines[index + 1..].iter().find_map(code);
    format!("{} [{}] {}", before.unwrap_or_default(), lines[index].trim(), after.unwrap_or_default())
}
