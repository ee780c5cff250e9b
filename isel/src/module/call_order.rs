//! The functions in the order of their calls, so that one pass can carry a fact up to all callers or down to all callees.

use super::calls::Node;
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::FuncId;
use gcnc_graph::{Components, Graph};

/// Besides the module's functions it has one that stands for any unknown callee, and calls those whose address is taken.
pub struct CallOrder {
    graph: Graph<FuncId>,
    /// The members of one group after another.
    members: Vec<FuncId>,
    /// Where each group starts among the members, and where the last ends.
    bounds: Vec<usize>,
}

impl CallOrder {
    pub fn new(function_count: usize, nodes: &SecondaryMap<FuncId, Node>, address_taken: &[FuncId]) -> Self {
        let unknown = FuncId::new(function_count);
        let graph = Graph::new(function_count + 1, |caller: FuncId| {
            let node = &nodes[caller];
            let named = if caller == unknown { address_taken } else { &node.callees };
            named.iter().copied().chain(node.calls_unknown.then_some(unknown))
        });
        let all: Vec<FuncId> = (0..graph.node_count()).map(FuncId::new).collect();
        let mut members = Vec::with_capacity(all.len());
        let mut bounds = vec![0];
        Components::new(all.len()).within(&graph, &all, |group| {
            members.extend(group.iter().rev());
            bounds.push(members.len());
        });
        Self { graph, members, bounds }
    }

    /// Each is a function alone, or functions that all reach each other. A group comes after those that it calls.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &[FuncId]> {
        self.bounds.windows(2).map(|bounds| &self.members[bounds[0]..bounds[1]])
    }

    pub fn callees(&self, caller: FuncId) -> &[FuncId] {
        self.graph.successors(caller)
    }

    pub fn is_recursive(&self, group: &[FuncId]) -> bool {
        group.len() > 1 || self.callees(group[0]).contains(&group[0])
    }

    /// Joins into each function's fact those of all that it may call, however indirectly.
    pub fn spread_to_callers<T: Copy>(&self, facts: &mut SecondaryMap<FuncId, T>, join: impl Fn(T, T) -> T) {
        for group in self.groups() {
            spread(group, |member| self.graph.successors(member), facts, &join);
        }
    }

    /// Joins into each function's fact those of all that may call it, however indirectly.
    pub fn spread_to_callees<T: Copy>(&self, facts: &mut SecondaryMap<FuncId, T>, join: impl Fn(T, T) -> T) {
        for group in self.groups().rev() {
            spread(group, |member| self.graph.predecessors(member), facts, &join);
        }
    }
}

/// Gives all of a group what any member, or any of a member's `sources`, has.
fn spread<'a, T: Copy>(
    group: &[FuncId],
    sources: impl Fn(FuncId) -> &'a [FuncId],
    facts: &mut SecondaryMap<FuncId, T>,
    join: impl Fn(T, T) -> T,
) {
    // In a group of several, each member is a source of another.
    let mut total = facts[group[0]];
    for &source in group.iter().flat_map(|&member| sources(member)) {
        total = join(total, facts[source]);
    }
    for &member in group {
        facts[member] = total;
    }
}
