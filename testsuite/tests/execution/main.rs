//! Runs compiled kernels, and compares what they compute with the interpreter and with stated values.
//!
//! `THROUGH=llc` or `THROUGH=passes` tests the tests, and `MCPU=gfx942,gfx900` chooses the processors.

mod files;
mod harness;
mod hazards;
mod images;
mod intrinsic_table;
mod intrinsics;
mod large;
mod linking;
mod operations;
mod optimized;
mod random;
mod reread;
mod shaders;
mod tables;

use libtest_mimic::Arguments;

fn main() -> std::process::ExitCode {
    let trials = [
        random::trials,
        large::trials,
        files::trials,
        hazards::trials,
        reread::trials,
        optimized::trials,
        linking::trials,
        intrinsics::trials,
        tables::trials,
        shaders::trials,
        images::trials,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flat_map(|trials| trials()).collect()).exit_code()
}
