//! Runs a pass: times it, prints and verifies what it leaves, and names it if it panics.

use super::stages::Stage;
use crate::inspect::Step;
use crate::{Error, ErrorKind, Inspection, Options, Pass, Trace};
use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

/// Why the remaining passes do not run.
pub enum Halt {
    Failed(Error),
    Stopped,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Runner<'a> {
    pub options: &'a Options,
    pub inspection: &'a Inspection,
    /// None for the passes on the whole module.
    pub function: Option<&'a str>,
    pub trace: Trace,
}

/// Turns a panic into an error that says what was under way.
pub fn guarded<T>(describe: impl Fn() -> String, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Err(Error::new(ErrorKind::Internal, text.unwrap_or("a panic")))
    });
    outcome.map_err(|error| match error.kind() {
        ErrorKind::Internal => {
            Error::new(ErrorKind::Internal, format!("internal error in {}: {}", describe(), error.message()))
        }
        _ => error,
    })
}

impl Runner<'_> {
    /// A pass that makes the code anew.
    pub fn make<T: Stage>(&mut self, step: Step, pass: impl FnOnce() -> Result<T, Error>) -> Result<T, Halt> {
        let made = self.timed(step, pass)?;
        self.after(step, &made).map(|()| made)
    }

    /// A pass that changes the code, and may fail.
    pub fn attempt<T: Stage, R>(
        &mut self,
        step: Step,
        code: &mut T,
        pass: impl FnOnce(&mut T) -> Result<R, Error>,
    ) -> Result<R, Halt> {
        let result = self.timed(step, || pass(code))?;
        self.after(step, code).map(|()| result)
    }

    pub fn change<T: Stage>(&mut self, step: Step, code: &mut T, pass: impl FnOnce(&mut T)) -> Result<(), Halt> {
        self.attempt(step, code, |code| {
            pass(code);
            Ok(())
        })
    }

    /// A pass that only makes the code better.
    pub fn optional<T: Stage>(&mut self, step: Step, code: &mut T, pass: impl FnOnce(&mut T)) -> Result<(), Halt> {
        if self.options.optimize { self.change(step, code, pass) } else { self.after(step, code) }
    }

    /// Runs a verifier, and blames `step` for what it finds.
    pub fn check(&self, step: Step, verifier: impl FnOnce() -> Result<(), String>) -> Result<(), Error> {
        guarded(|| self.describe(step), || verifier().map_err(|fault| Error::new(ErrorKind::Internal, fault)))
    }

    fn describe(&self, step: Step) -> String {
        self.function.map_or_else(|| Pass(step).to_string(), |name| format!("{} on {name:?}", Pass(step)))
    }

    fn timed<T>(&mut self, step: Step, pass: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let start = self.inspection.time.then(Instant::now);
        let result = guarded(|| self.describe(step), pass);
        start.into_iter().for_each(|start| self.trace.add_time(Pass(step), start.elapsed()));
        result
    }

    fn after(&mut self, step: Step, code: &impl Stage) -> Result<(), Halt> {
        if self.inspection.print_after.contains(&Pass(step)) {
            let (title, text) = (self.describe(step), guarded(|| self.describe(step), || Ok(code.text()))?);
            _ = writeln!(self.trace.listing, "; After {title}\n{text}");
        }
        if self.options.verify {
            self.check(step, || code.verify())?;
        }
        if self.inspection.stop_after == Some(Pass(step)) { Err(Halt::Stopped) } else { Ok(()) }
    }
}
