//! Why the code is as it is, in terms of the source text.

mod divergence;
mod facts;
mod items;
mod notes;
mod occupancy;
mod report;
mod text;

pub(crate) use notes::{Notes, Origins};

use crate::{Kernel, Program};
use facts::Facts;
use text::Text;

/// What was decided about each function of a module, and why. Its wording may change from release to release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    text: Text,
    functions: Vec<Facts>,
    kernels: Vec<Kernel>,
}

impl Explanation {
    /// Each value as uniform or divergent, with the chain of reasons back to its source.
    pub fn divergence(&self) -> String {
        self.functions
            .iter()
            .map(|facts| format!("{}\n{}\n", facts.title(), divergence::describe(facts, &self.text)))
            .collect()
    }

    /// What limits each function's waves, where the demand for registers peaks, what is live there and what spilled.
    pub fn occupancy(&self) -> String {
        let describe = |facts: &Facts| {
            format!("{}\n{}\n", facts.title(), occupancy::describe(facts, self.kernel(facts), &self.text))
        };
        self.functions.iter().map(describe).collect()
    }

    /// A self-contained page with both, the IR beside its assembly, the control-flow graph and a plot of the demand.
    pub fn html(&self) -> String {
        report::page(self)
    }

    fn kernel(&self, facts: &Facts) -> Option<&Kernel> {
        facts.kernel.map(|index| &self.kernels[index])
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.functions.extend(other.functions);
    }

    pub(crate) fn complete(&mut self, source: &str, program: &Program) {
        self.text = Text::new(source);
        self.kernels = program.kernels().to_vec();
        let mut kernels = self.kernels.iter().enumerate().peekable();
        for facts in &mut self.functions {
            facts.kernel = kernels.next_if(|(_, kernel)| kernel.name == facts.name).map(|(index, _)| index);
        }
    }
}
