//! Runs a pass: times it, prints and verifies what it leaves, and names it if it panics.

use super::stages::Stage;
use crate::inspect::Step;
use crate::{Error, ErrorKind, Inspection, Options, Pass, Trace};
use std::any::Any;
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

/// One pass in a table of passes on code in the form `T`.
pub struct Row<T> {
    pub step: Step,
    /// It only makes the code better, so `-O0` skips it.
    is_optional: bool,
    action: Action<T>,
}

enum Action<T> {
    Plain(fn(&mut T)),
    Fallible(fn(&mut T, &Options) -> Result<(), Error>),
}

pub const fn always<T>(step: Step, pass: fn(&mut T)) -> Row<T> {
    Row { step, is_optional: false, action: Action::Plain(pass) }
}

pub const fn optional<T>(step: Step, pass: fn(&mut T)) -> Row<T> {
    always(step, pass).if_optimizing()
}

/// A pass that reads the options, or may fail.
pub const fn fallible<T>(step: Step, pass: fn(&mut T, &Options) -> Result<(), Error>) -> Row<T> {
    Row { step, is_optional: false, action: Action::Fallible(pass) }
}

impl<T> Row<T> {
    pub const fn if_optimizing(self) -> Self {
        Self { is_optional: true, ..self }
    }

    fn run(&self, code: &mut T, options: &Options) -> Result<(), Error> {
        match self.action {
            Action::Plain(pass) => {
                pass(code);
                Ok(())
            }
            Action::Fallible(pass) => pass(code, options),
        }
    }
}

pub struct Runner<'a> {
    pub options: &'a Options,
    pub inspection: &'a Inspection,
    /// None for the passes on the whole module.
    pub function: Option<&'a str>,
    pub trace: Trace,
}

/// Turns a panic into an error, and adds what was under way to any internal error.
pub fn guarded<T>(describe: impl Fn() -> String, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|payload| Err(Error::internal(panic_message(&*payload))));
    outcome.map_err(|error| match error.kind() {
        ErrorKind::Internal => Error::internal(format!("internal error in {}: {}", describe(), error.message())),
        _ => error,
    })
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    match payload.downcast_ref::<String>() {
        Some(formatted) => formatted,
        None => payload.downcast_ref::<&str>().unwrap_or(&"a panic"),
    }
}

impl Runner<'_> {
    pub fn table<T: Stage>(&mut self, rows: &[Row<T>], code: &mut T) -> Result<(), Halt> {
        for row in rows {
            if row.is_optional && !self.options.optimize {
                self.after(row.step, code)?;
            } else {
                self.change(row.step, code, |code, options| row.run(code, options))?;
            }
        }
        Ok(())
    }

    /// A pass that makes the code anew.
    pub fn make<T: Stage>(&mut self, step: Step, pass: impl FnOnce() -> Result<T, Error>) -> Result<T, Halt> {
        let mut code = self.timed(step, pass)?;
        self.after(step, &mut code)?;
        Ok(code)
    }

    /// A pass that changes the code in place.
    pub fn change<T: Stage>(
        &mut self,
        step: Step,
        code: &mut T,
        pass: impl FnOnce(&mut T, &Options) -> Result<(), Error>,
    ) -> Result<(), Halt> {
        let options = self.options;
        self.timed(step, || pass(code, options))?;
        self.after(step, code)
    }

    fn describe(&self, step: Step) -> String {
        match self.function {
            Some(name) => format!("{} on {name:?}", Pass(step)),
            None => Pass(step).to_string(),
        }
    }

    fn timed<T>(&mut self, step: Step, pass: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let start = self.inspection.time.then(Instant::now);
        let result = guarded(|| self.describe(step), pass);
        if let Some(start) = start {
            self.trace.add_time(Pass(step), start.elapsed());
        }
        result
    }

    fn after(&mut self, step: Step, code: &mut impl Stage) -> Result<(), Halt> {
        if self.inspection.reread {
            guarded(|| self.describe(step), || code.reread().map_err(Error::internal))?;
        }
        if self.inspection.print_after.contains(&Pass(step)) {
            let text = guarded(|| self.describe(step), || Ok(code.text()))?;
            self.trace.listing += &format!("; After {}\n{text}\n", self.describe(step));
        }
        if self.options.verify {
            guarded(|| self.describe(step), || code.verify().map_err(Error::internal))?;
        }
        if self.inspection.stop_after == Some(Pass(step)) {
            return Err(Halt::Stopped);
        }
        Ok(())
    }
}
