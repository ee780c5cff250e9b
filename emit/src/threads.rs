//! Work on the functions of a program, one after the other or side by side.

use gcnc_machine::Definition;
use rayon::prelude::*;

/// Where functions are printed or encoded. The output does not depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    Calling,
    /// rayon's current pool.
    Pool,
}

impl Threads {
    /// `each` also gets the function's index.
    pub(crate) fn map<T: Send>(
        self,
        functions: &[Definition],
        each: impl Fn(usize, &Definition) -> T + Sync,
    ) -> Vec<T> {
        let each = |(index, function)| each(index, function);
        match self {
            Self::Calling => functions.iter().enumerate().map(each).collect(),
            Self::Pool => functions.par_iter().enumerate().map(each).collect(),
        }
    }
}
