//! Printing the machine IR after each pass, and reading it back, changes no output.

use gcnc::Inspection;
use gcnc_testsuite::generate::{Features, generate, generate_shader};
use gcnc_testsuite::{Case, Through, features, wave_size};
use libtest_mimic::Trial;

use crate::files;
use crate::harness::{PROCESSORS, WITH_GRAPHICS, processors, trial};

/// Of the generator, for each processor.
const SEEDS: u64 = 3;

pub fn trials() -> Vec<Trial> {
    let on_one =
        |(index, processor): (u64, String)| trial(format!("reread::{processor}"), move || run(index, &processor));
    (0..).zip(processors(PROCESSORS)).map(on_one).collect()
}

fn run(index: u64, processor: &str) -> Vec<String> {
    let mut cases = Vec::new();
    for path in files::paths() {
        cases.push((path.display().to_string(), Case::read(&path).expect("the case can be read")));
    }
    let lanes = wave_size(processor);
    for seed in index * SEEDS..(index + 1) * SEEDS {
        cases.push((format!("kernel {seed}"), generate(seed, lanes, features(processor))));
        if WITH_GRAPHICS.contains(&processor) {
            let shader = generate_shader(seed, processor, lanes, Features::all(), Features::empty());
            cases.push((format!("shader {seed}"), shader));
        }
    }

    let mut rereading = Inspection::default();
    rereading.reread = true;
    let mut failures = Vec::new();
    for (name, case) in cases {
        for build in files::builds(&case, Through::Gcnc, processor) {
            match build.assembly(&case.ir, &rereading) {
                Err(message) => failures.push(format!("{name}: {build}: {message}")),
                reread if reread == build.assembly(&case.ir, &Inspection::default()) => {}
                Ok(_) => failures.push(format!("{name}: {build}: the assembly differs")),
            }
        }
    }
    failures
}
