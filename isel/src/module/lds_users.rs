//! Which LDS variables an entry point reaches, found without walking through the functions that use none.

use super::calls::CallGraph;
use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use gcnc_frontend::ir::{FuncId, GlobalId};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct UserId(u32);
entity_impl!(UserId);

/// A group of functions that uses variables, or that leads to several groups which do.
struct User {
    variables: Vec<GlobalId>,
    callees: Vec<UserId>,
}

pub struct LdsUsers<'a> {
    calls: &'a CallGraph,
    users: PrimaryMap<UserId, User>,
    /// The user that reaches the same variables as each function.
    stand_ins: SecondaryMap<FuncId, Option<UserId>>,
}

impl<'a> LdsUsers<'a> {
    pub fn new(calls: &'a CallGraph) -> Self {
        let mut this = Self { calls, users: PrimaryMap::new(), stand_ins: SecondaryMap::new() };
        for group in calls.order.groups() {
            let variables: Vec<_> = group.iter().flat_map(|&id| &calls.nodes[id].lds_variables).copied().collect();
            let mut callees: Vec<_> = group.iter().flat_map(|&id| this.called_by(id)).collect();
            callees.sort_unstable();
            callees.dedup();
            let stand_in = if variables.is_empty() && callees.len() <= 1 {
                callees.pop()
            } else {
                Some(this.users.push(User { variables, callees }))
            };
            for &id in group {
                this.stand_ins[id] = stand_in;
            }
        }
        this
    }

    fn called_by(&self, caller: FuncId) -> impl Iterator<Item = UserId> {
        self.calls.order.callees(caller).iter().filter_map(|&callee| self.stand_ins[callee])
    }

    /// The variables of the functions that `entry` may call, however indirectly.
    pub fn of_callees(&self, entry: FuncId) -> BTreeSet<GlobalId> {
        let mut variables = Vec::new();
        let mut seen = FxHashSet::default();
        let mut work: Vec<UserId> = self.called_by(entry).collect();
        while let Some(id) = work.pop() {
            if seen.insert(id) {
                variables.extend_from_slice(&self.users[id].variables);
                work.extend(&self.users[id].callees);
            }
        }
        BTreeSet::from_iter(variables)
    }

    /// Those, and its own.
    pub fn of(&self, entry: FuncId) -> BTreeSet<GlobalId> {
        let mut variables = self.of_callees(entry);
        variables.extend(&self.calls.nodes[entry].lds_variables);
        variables
    }
}
