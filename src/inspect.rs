//! The passes by name, and what can be seen of them.

use crate::Explanation;
use std::fmt;
use std::time::Duration;

macro_rules! passes {
    ($($constant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Step {
            $($constant,)*
        }

        const PASSES: &[(Step, &str)] = &[$((Step::$constant, $name),)*];
    };
}

passes! {
    Parse "parse",
    Link "link",
    CleanAndInline "clean-and-inline",
    SplitAggregates "split-aggregates",
    Simplify "simplify",
    ThreadBranches "thread-branches",
    RotateLoops "rotate-loops",
    ForwardLoads "forward-loads",
    Hoist "hoist",
    Unroll "unroll",
    RemoveDeadStores "remove-dead-stores",
    Sink "sink",
    MakeSelects "make-selects",
    PairFloats "pair-floats",
    Inline "inline",
    RemoveUnused "remove-unused",
    PromoteSlots "promote-slots",
    InferAddressSpaces "infer-address-spaces",
    LowerSwitches "lower-switches",
    MakeReducible "make-reducible",
    Legalize "legalize",
    AssignUnits "assign-units",
    MergeAccesses "merge-accesses",
    FoldAddresses "fold-addresses",
    MoveCode "move-code",
    Combine "combine",
    Select "select",
    LowerControlFlow "lower-control-flow",
    FoldSources "fold-sources",
    Schedule "schedule",
    Allocate "allocate",
    Rewrite "rewrite",
    Tidy "tidy",
    Shrink "shrink",
    DualIssue "dual-issue",
    SetRounding "set-rounding",
    LiftLdsLimit "lift-lds-limit",
    InsertWaits "insert-waits",
    ResolveHazards "resolve-hazards",
    MarkClauses "mark-clauses",
    InsertDelays "insert-delays",
    RelaxBranches "relax-branches",
}

/// One of the compiler's passes. Which there are, and what they print, may change from release to release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pass(pub(crate) Step);

impl Pass {
    /// In the order in which they run.
    pub fn all() -> impl Iterator<Item = Self> {
        PASSES.iter().map(|&(step, _)| Self(step))
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        let (_, name) = PASSES[self.0 as usize];
        name
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What to record while compiling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inspection {
    /// The passes after which the code is printed.
    pub print_after: Vec<Pass>,
    /// The last pass to run. Then there is no program.
    pub stop_after: Option<Pass>,
    /// Whether the code after each machine pass is replaced by what its text reads back as. That must change nothing.
    pub reread: bool,
    /// Whether to time the passes.
    pub time: bool,
    /// Whether to fill [`Trace::explanation`] in.
    pub explain: bool,
}

/// What has been recorded, also of a compilation that failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The code after each pass that was asked for, function by function.
    pub listing: String,
    /// The time in each pass, summed over the functions.
    pub times: Vec<(Pass, Duration)>,
    /// Of the last module, if that has compiled.
    pub explanation: Explanation,
}

impl Trace {
    pub(crate) fn add_time(&mut self, pass: Pass, time: Duration) {
        let at = self.times.partition_point(|&(earlier, _)| earlier < pass);
        match self.times.get_mut(at) {
            Some((same, total)) if *same == pass => *total += time,
            _ => self.times.insert(at, (pass, time)),
        }
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.listing += &other.listing;
        self.explanation.absorb(other.explanation);
        for (pass, time) in other.times {
            self.add_time(pass, time);
        }
    }
}
