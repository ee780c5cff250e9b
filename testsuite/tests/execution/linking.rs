//! The calling convention is LLVM's: gcnc's callers are linked with `llc`'s callees, and the reverse.

use gcn_run::{CodeObject, WaveSize};
use gcnc_frontend::ir::{Convention, Linkage, Visibility};
use gcnc_testsuite::generate::{Features, generate};
use gcnc_testsuite::{Build, Case, Failure, Level, Stage, Through, llvm};
use libtest_mimic::Trial;

use crate::harness::{options, processors, report, through, trial};

/// Without XNACK, as `llc` 22 lets a long clause overwrite its first address.
const PROCESSOR: &str = "gfx90a:xnack-";

/// For a callee that it cannot see, `llc` counts the most registers that any function of the module uses.
const RESERVE: &str = r#"define hidden void @reserve() {
  call void asm sideeffect "", "~{v127},~{s93}"()
  ret void
}"#;

pub fn trials() -> Vec<Trial> {
    let file = |name: &'static str| {
        trial(format!("linking::{name}"), move || {
            let case = Case::read(format!("{}/exec/{name}.ir", env!("CARGO_MANIFEST_DIR")).as_ref());
            both_ways(name, |_| case.as_ref().expect("the case can be read").clone())
        })
    };
    let files =
        ["call-small-types", "call-aggregates", "call-stack-arguments", "call-implicit-inputs", "call-indirect"];
    files.into_iter().map(file).chain([trial("linking::random", random)]).collect()
}

fn random() -> Vec<String> {
    // LDS variables cannot be shared between objects. `llc` 22 passes `inreg` arguments in registers that its own
    // callees do not read, and loses the waiting lanes in a tail call under a divergent branch.
    let allowed = Features::CALLS | Features::BRANCHES | Features::LOOPS | Features::FLOATS | Features::VECTORS;
    let case = |seed, size| generate(seed, size, allowed);
    let seeds = (0..).filter(|&seed| {
        let ir = case(seed, WaveSize::Wave64).ir;
        ir.split_once("@main").is_some_and(|(_, kernel)| kernel.contains("@f"))
    });
    seeds.take(25).flat_map(|seed| both_ways(&format!("seed-{seed}"), |size| case(seed, size))).collect()
}

/// The module with only its kernels defined, and with only its other functions.
fn split(ir: &str) -> [String; 2] {
    [true, false].map(|keeps_kernels| {
        let mut module = gcnc_frontend::parse(ir).expect("the case parses");
        for function in module.functions.values_mut() {
            let is_kernel = function.signature.convention == Convention::Kernel;
            if !is_kernel {
                function.symbol.linkage = Linkage::External;
                function.symbol.visibility = Visibility::Hidden;
            }
            if is_kernel != keeps_kernels {
                function.body = None;
            }
        }
        gcnc_frontend::passes::remove_unused(&mut module);
        module.to_string() + if keeps_kernels { RESERVE } else { "" }
    })
}

fn both_ways(name: &str, case: impl Fn(WaveSize) -> Case) -> Vec<String> {
    let mut failures = Vec::new();
    for processor in processors(&[PROCESSOR]).iter().filter(|_| llvm::is_installed()) {
        let ours = Build { through: through(), processor, level: Level::O2, caps: None };
        let theirs = Build { through: Through::Llc, ..ours };
        let case = case(ours.wave_size());
        let parts = split(&case.ir);
        let expected = case.interpret(ours.wave_size(), &options()).expect("it is defined");
        for (role, builds) in [("caller", [ours, theirs]), ("callee", [theirs, ours])] {
            let objects: Result<Vec<_>, _> = builds.iter().zip(&parts).map(|(build, ir)| build.object(ir)).collect();
            let linked = objects
                .and_then(|objects| CodeObject::parse(&llvm::link(&objects)?).map_err(|error| error.to_string()));
            let linked = linked.map_err(|message| Failure { stage: Stage::Compiling, message });
            let failure = linked.and_then(|program| case.check_program(&program, &expected, &options())).err();
            failures.extend(failure.map(|failure| report(&format!("linking-{name}-as-{role}"), &case, ours, failure)));
        }
    }
    failures
}
