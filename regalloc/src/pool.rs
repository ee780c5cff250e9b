//! The registers that a class may have.

use gcnc_machine::{Preserved, RegFile};

/// A register's number in its file, or a slot's.
pub type Number = u16;

/// The registers of one file that values may have.
#[derive(Clone, Debug)]
pub struct Pool {
    pub file: RegFile,
    /// Cheapest first.
    pub order: Vec<Number>,
    usable: Vec<bool>,
    across_calls: Preserved,
    /// The counts of registers past which a wave is lost, ascending.
    pub steps: Vec<usize>,
}

impl Pool {
    pub fn new(file: RegFile, order: Vec<Number>, across_calls: Preserved) -> Self {
        let mut usable = vec![false; order.iter().max().map_or(0, |&last| usize::from(last) + 1)];
        for &number in &order {
            usable[usize::from(number)] = true;
        }
        Self { file, order, usable, across_calls, steps: Vec::new() }
    }

    /// The most registers that cost no more than `demand` does.
    pub fn next_step(&self, demand: usize) -> usize {
        let step = self.steps.iter().copied().find(|&step| step >= demand);
        step.unwrap_or(usize::MAX).min(self.order.len())
    }

    pub fn survives_calls(&self, number: Number) -> bool {
        self.across_calls.has(self.file, number)
    }

    pub fn contains(&self, number: Number) -> bool {
        self.usable.get(usize::from(number)) == Some(&true)
    }

    pub fn callee_saved(&self) -> impl Iterator<Item = Number> {
        self.order.iter().copied().filter(|&number| self.survives_calls(number))
    }
}

/// What did not fit in a pool.
#[derive(Clone, Copy, Debug)]
pub struct Overflow {
    /// About how many more it would have taken.
    pub registers: usize,
    /// Whether they must be callee-saved ones.
    pub across_call: bool,
}
