//! Compares compiled random kernels with the interpreter, and shrinks those that differ.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use clap::Parser;
use gcn_run::Options;
use gcnc_testsuite::generate::{Features, generate_shader, generate_with};
use gcnc_testsuite::{Build, Case, Failure, Stage, Through, features, reduce, wave_size};

/// Compares compiled random kernels with the interpreter, and shrinks those that differ.
#[derive(Parser)]
struct Command {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    from: u64,
    /// How many seeds to run
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// Each seed runs on each of these processors; gfx1100-wave64 and the like have 64 lanes
    #[arg(long, value_delimiter = ',', default_value = "gfx90a")]
    mcpu: Vec<String>,
    /// Make pixel shaders and not kernels, for a processor with graphics
    #[arg(long, requires = "mcpu")]
    shaders: bool,
    #[arg(long, default_value = "gcnc")]
    through: Through,
    /// Threads [default: one for each core]
    #[arg(long, short)]
    jobs: Option<usize>,
    /// Features to leave out, such as calls,whole-wave
    #[arg(long, value_delimiter = ',', value_parser = feature)]
    without: Vec<Features>,
    /// Features to put in every kernel, such as length,pressure
    #[arg(long, value_delimiter = ',', value_parser = feature)]
    with: Vec<Features>,
    /// Where to write reduced failures, as SEED.ir and SEED.json
    #[arg(long, default_value = "target/fuzz")]
    out: PathBuf,
    /// How many failures of each kind to reduce
    #[arg(long, default_value_t = 2, value_name = "N")]
    reduce: usize,
    /// Write each seed's kernel and launch, and run nothing
    #[arg(long)]
    write: bool,
}

fn feature(name: &str) -> Result<Features, String> {
    let names = || Features::all().iter_names().map(|(name, _)| name.to_lowercase().replace('_', "-"));
    Features::from_name(&name.to_uppercase().replace('-', "_"))
        .ok_or_else(|| format!("the features are {}", names().collect::<Vec<_>>().join(", ")))
}

/// The seeds that failed in each way.
type Findings = Mutex<BTreeMap<(Stage, String), Vec<u64>>>;

fn main() -> ExitCode {
    let command = Command::parse();
    // A panic of the compiler is reported as a failure, and the reducer repeats it many times.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic
            .location()
            .is_some_and(|place| place.file().starts_with("testsuite") || place.file().starts_with("emulator"))
        {
            report(panic);
        }
    }));
    let next = AtomicU64::new(0);
    let findings = Findings::default();
    let start = Instant::now();
    let seeds = || std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < command.count);
    std::thread::scope(|scope| {
        for _ in 0..command.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)) {
            scope.spawn(|| {
                for offset in seeds() {
                    command.run(command.from.wrapping_add(offset), &findings);
                }
            });
        }
    });
    let findings = findings.into_inner().unwrap_or_default();
    for ((stage, kind), seeds) in &findings {
        println!("{:6} {stage:?}: {kind}; seeds {:?}", seeds.len(), &seeds[..seeds.len().min(5)]);
    }
    let failed: usize = findings.values().map(Vec::len).sum();
    println!("{} seeds, {failed} failed, in {:.0?}", command.count, start.elapsed());
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Command {
    fn run(&self, seed: u64, findings: &Findings) {
        let allowed = !self.without.iter().copied().collect::<Features>();
        let required = self.with.iter().copied().collect();
        for processor in &self.mcpu {
            let case = if self.shaders {
                generate_shader(seed, processor, wave_size(processor), allowed, required)
            } else {
                generate_with(seed, wave_size(processor), allowed & features(processor), required)
            };
            if self.write {
                return self.save(seed, &case);
            }
            let builds = Build::all(self.through, processor, &case);
            let Err((build, failure)) = first_failure(&case, &builds) else { continue };
            let count = findings.lock().map_or(usize::MAX, |mut findings| {
                let seeds = findings.entry(failure.kind()).or_default();
                seeds.push(seed);
                seeds.len()
            });
            if count <= self.reduce {
                self.report(seed, &case, build, failure);
            }
            return;
        }
    }

    fn report(&self, seed: u64, case: &Case, build: Build, original: Failure) {
        let failure_of = |case: &Case| {
            let expected = case.interpret_both_ways(build.wave_size(), &limited(INTERPRETER_STEPS)).ok()?;
            case.check(build, &expected, &limited(EMULATOR_STEPS)).err()
        };
        let mut small = reduce(case, |case| failure_of(case).is_some_and(|failure| failure.kind() == original.kind()));
        let failure = failure_of(&small).unwrap_or(original).to_string();
        let summary = format!("{build}: {}", failure.lines().take(2).collect::<Vec<_>>().join("; "));
        println!("seed {seed} ({} lines): {summary}", small.ir.lines().count());
        small.ir = format!("; {summary}\n{}", small.ir);
        self.save(seed, &small);
    }

    fn save(&self, seed: u64, case: &Case) {
        if let Err(error) =
            std::fs::create_dir_all(&self.out).and_then(|()| case.write(&self.out.join(format!("{seed}.ir"))))
        {
            eprintln!("error: {}: {error}", self.out.display());
        }
    }
}

/// Far above what a generated kernel takes, and low enough to make an endless loop cheap.
const INTERPRETER_STEPS: u64 = 1_000_000;
const EMULATOR_STEPS: u64 = 10_000_000;

fn limited(step_limit: u64) -> Options {
    Options { step_limit, dynamic_stack: 16 << 10, ..Options::default() }
}

fn first_failure<'a>(case: &Case, builds: &[Build<'a>]) -> Result<(), (Build<'a>, Failure)> {
    let expected =
        case.interpret(builds[0].wave_size(), &limited(INTERPRETER_STEPS)).map_err(|failure| (builds[0], failure))?;
    for &build in builds {
        case.check(build, &expected, &limited(EMULATOR_STEPS)).map_err(|failure| (build, failure))?;
    }
    Ok(())
}
