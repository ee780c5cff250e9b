//! The first few hundred seeds of the generator.

use gcn_run::WaveSize;
use gcnc_testsuite::generate::{Features, generate};
use gcnc_testsuite::{Build, Case, Level, Stage, Through, features, reduce, wave_size};
use libtest_mimic::Trial;

use crate::harness::{MAIN_PROCESSOR, PROCESSORS, check_all_builds, options, processors, through, trial};

fn seeds(range: std::ops::Range<u64>, through: Through, processor: &str) -> Vec<String> {
    let failure = |seed| {
        let case = generate(seed, wave_size(processor), features(processor));
        check_all_builds(&format!("seed-{seed}"), &case, through, processor)
    };
    range.filter_map(failure).collect()
}

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("random::passes", || seeds(0..1000, Through::Passes, MAIN_PROCESSOR)),
        trial("random::kernels_have_no_races_and_repeat", kernels_have_no_races_and_repeat),
        Trial::test("random::reducer_keeps_only_the_cause", reducer_keeps_only_the_cause),
    ];
    for (index, processor) in (0..).zip(processors(PROCESSORS)) {
        let range = if index == 0 { 0..300 } else { 1000 * index..1000 * index + 50 };
        trials.push(trial(format!("random::{processor}"), move || seeds(range, through(), &processor)));
    }
    trials
}

fn kernels_have_no_races_and_repeat() -> Vec<String> {
    let failure = |seed| {
        let case = generate(seed, WaveSize::Wave64, Features::all());
        assert_eq!(case, generate(seed, WaveSize::Wave64, Features::all()));
        case.interpret_both_ways(WaveSize::Wave64, &options()).err().map(|failure| format!("seed {seed}: {failure}"))
    };
    (0..300).filter_map(failure).collect()
}

/// The faulty compiler here takes each `xor` for an `or`.
fn reducer_keeps_only_the_cause() -> Result<(), libtest_mimic::Failed> {
    let build = Build { through: Through::Passes, processor: MAIN_PROCESSOR, level: Level::O2, caps: None };
    let options = gcn_run::Options { step_limit: 100_000, ..options() };
    let fails = |case: &Case| {
        let miscompiled = Case { ir: case.ir.replace("= xor", "= or"), ..case.clone() };
        let expected = case.interpret_both_ways(WaveSize::Wave64, &options);
        let failure = expected.and_then(|expected| miscompiled.check(build, &expected, &options));
        failure.is_err_and(|failure| failure.stage == Stage::Comparing)
    };
    // The `xor` of a probe needs all the instructions before it.
    let features = !(Features::CALLS | Features::FREEZE | Features::PROMISES);
    let mut cases = (0..).map(|seed| generate(seed, WaveSize::Wave64, features));
    let small = reduce(&cases.find(|case| case.ir.lines().count() > 100 && fails(case)).ok_or("no case fails")?, fails);
    assert!(fails(&small) && small.ir.lines().filter(|line| line.starts_with("  ")).count() < 12, "{}", small.ir);
    Ok(())
}
