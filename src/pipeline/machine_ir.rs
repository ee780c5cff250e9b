//! Machine IR as text: what `--print-after` shows from selection on, and what `--run-pass` reads.

use super::adapters::{NO_HEADROOM, allocate, rewrite};
use super::runner::{Halt, Row, Runner, guarded};
use super::stages::{Finished, Selected, Stage};
use super::{ON_PHYSICAL_REGISTERS, ON_VIRTUAL_REGISTERS, optimizer};
use crate::inspect::Step;
use crate::{Error, ErrorKind, Inspection, Options, Pass, Trace};
use gcnc_frontend::Loc;
use gcnc_machine::{Listing, TextError};
use gcnc_regalloc::Allocator;

/// Runs `passes`, in the order given, on each function of some machine IR, and returns what they leave as text.
///
/// The passes are those from `lower-control-flow` on. Or they are the optimiser's, and the source is LLVM's IR. Every
/// verifier runs. This is for working on gcnc itself: the text may change from release to release.
pub fn run_passes(source: impl AsRef<[u8]>, passes: &[Pass]) -> Result<String, Error> {
    let source = source.as_ref();
    if passes.first().is_some_and(|&Pass(step)| optimizer::row_of(step).is_some()) {
        return optimizer::run_passes(source, passes);
    }
    let text = gcnc_frontend::decode(source).map_err(|error| Error::input(error).placed_in(source))?;
    let options = Options { verify: true, ..Options::default() };
    let inspection = Inspection::default();
    let mut results = Vec::new();
    for listing in Listing::split(text).map_err(|error| placed(error, text))? {
        let mut function = Form::read(listing).map_err(|error| placed(error, text))?;
        let name = function.name().to_owned();
        let mut runner =
            Runner { options: &options, inspection: &inspection, function: Some(&name), trace: Trace::default() };
        for &pass in passes {
            function = function.run(pass, &mut runner).map_err(|halt| match halt {
                Halt::Failed(error) => error,
                Halt::Stopped => unreachable!("nothing has asked it to stop"),
            })?;
        }
        results.push(function.stage().text());
    }
    if results.is_empty() {
        return Err(Error::new(ErrorKind::Input, "the machine IR has no function"));
    }
    Ok(results.join("\n"))
}

fn placed(error: TextError, text: &str) -> Error {
    let offset = text.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
    Error::input(gcnc_frontend::Error::new(Loc::at(offset), error.message)).placed_in(text.as_bytes())
}

/// A function before or after `rewrite`.
enum Form {
    Virtual(Box<Selected>),
    Physical(Finished),
}

impl Form {
    fn read(mut listing: Listing) -> Result<Self, TextError> {
        let form = if Finished::is_in(&listing) {
            Self::Physical(Finished::parse(&mut listing)?)
        } else {
            Self::Virtual(Box::new(Selected::parse(&mut listing)?))
        };
        let verdict = guarded(|| "the verifier".into(), || Ok(form.stage().verify()));
        let verdict =
            verdict.unwrap_or_else(|_| Err("an instruction has operands of no shape that its opcode takes".into()));
        verdict.map_err(|fault| listing.error(fault))?;
        listing.finish()?;
        Ok(form)
    }

    fn stage(&self) -> &dyn Stage {
        match self {
            Self::Virtual(selected) => &**selected,
            Self::Physical(finished) => finished,
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Virtual(selected) => &selected.name,
            Self::Physical(finished) => &finished.name,
        }
    }

    fn run(mut self, pass: Pass, runner: &mut Runner) -> Result<Self, Halt> {
        let Pass(step) = pass;
        let refusal = |reason| {
            let message = format!("{pass} cannot run on {:?}, {reason}", runner.function.unwrap_or_default());
            Halt::Failed(Error::new(ErrorKind::Input, message))
        };
        if step <= Step::Select {
            return Err(refusal("which is machine IR already"));
        }
        match &mut self {
            Self::Physical(finished) => {
                let row = row_of(step, ON_PHYSICAL_REGISTERS).ok_or_else(|| refusal("which has physical registers"))?;
                runner.table(row, finished)?;
            }
            Self::Virtual(selected) => {
                check_readiness(selected, step).map_err(refusal)?;
                if let Some(row) = row_of(step, ON_VIRTUAL_REGISTERS) {
                    runner.table(row, selected)?;
                } else if step == Step::Allocate {
                    runner.change(step, &mut **selected, |it, options| {
                        allocate(it, NO_HEADROOM, &mut Allocator::default(), options)
                    })?;
                }
            }
        }
        match self {
            Self::Virtual(selected) if step == Step::Rewrite => {
                runner.make(step, || rewrite(*selected)).map(Self::Physical)
            }
            other => Ok(other),
        }
    }
}

fn row_of<T>(step: Step, table: &[Row<T>]) -> Option<&[Row<T>]> {
    table.iter().find(|row| row.step == step).map(std::slice::from_ref)
}

/// Says what a function lacks for a pass, or what it has too much of.
fn check_readiness(selected: &Selected, step: Step) -> Result<(), &'static str> {
    let function = &selected.function;
    let is_allocated = selected.assignment.is_some();
    match step {
        _ if step > Step::Rewrite => Err("which has virtual registers"),
        Step::Rewrite if !is_allocated => Err("which has not been allocated"),
        Step::Rewrite => Ok(()),
        _ if is_allocated => Err("which has been allocated"),
        Step::LowerControlFlow if function.has_wave_graph() => Err("which has a wave graph already"),
        Step::LowerControlFlow => Ok(()),
        _ if function.blocks.len() > 1 && !function.has_wave_graph() => Err("which has no wave graph yet"),
        _ => Ok(()),
    }
}
