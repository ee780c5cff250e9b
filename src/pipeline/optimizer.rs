//! The optimiser's passes, which run only on IR that has met none.

use super::runner::{Halt, Row, Runner, always};
use crate::input::{self, Input};
use crate::inspect::Step::{self, *};
use crate::{Error, ErrorKind, Inspection, Options, Pass, Target, Trace};
use gcnc_frontend::ir::Module;
use gcnc_optimize::link::Files;
use gcnc_optimize::{self as optimize, run};

/// `simplify` also follows each pass that changes anything.
pub const OPTIMIZER: &[Row<Module>] = &[
    always(CleanAndInline, optimize::clean_and_inline),
    always(RotateLoops, |module| run(module, optimize::rotate_loops)),
    always(ForwardLoads, |module| run(module, optimize::forward_loads)),
    always(Hoist, |module| run(module, optimize::hoist)),
    always(Unroll, |module| run(module, optimize::unroll)),
    always(RemoveDeadStores, |module| run(module, optimize::remove_dead_stores)),
    always(Sink, |module| run(module, optimize::sink)),
    always(MakeSelects, |module| run(module, optimize::make_selects)),
    always(PairFloats, |module| run(module, optimize::pair_floats)),
];

/// The parts of `clean-and-inline`, which tests run by themselves.
const ONLY_BY_NAME: &[Row<Module>] = &[
    always(SplitAggregates, |module| run(module, optimize::split_aggregates)),
    always(Simplify, |module| run(module, optimize::simplify)),
    always(ThreadBranches, |module| run(module, optimize::thread_branches)),
];

/// The row of one of the optimiser's passes.
pub(super) fn row_of(step: Step) -> Option<&'static Row<Module>> {
    OPTIMIZER.iter().chain(ONLY_BY_NAME).find(|row| row.step == step)
}

/// Runs some of the optimiser's passes on a module, and returns what they leave as text.
pub(super) fn run_passes(source: &[u8], passes: &[Pass]) -> Result<String, Error> {
    let options = Options { verify: true, ..Options::default() };
    let inspection = Inspection::default();
    let mut files = Files::default();
    let read = input::read(&[Input::new("the input", source)], &mut files, &Target::default(), &options);
    let mut module = read.map_err(|error| error.located_in(&files))?;
    optimize::prepare(&mut module);
    let mut runner = Runner { options: &options, inspection: &inspection, function: None, trace: Trace::default() };
    for &pass in passes {
        let refusal = || Error::new(ErrorKind::Input, format!("{pass} cannot run with the optimiser's passes"));
        let row = row_of(pass.0).ok_or_else(refusal)?;
        if let Err(Halt::Failed(error)) = runner.table(std::slice::from_ref(row), &mut module) {
            return Err(error);
        }
    }
    Ok(module.to_string())
}
