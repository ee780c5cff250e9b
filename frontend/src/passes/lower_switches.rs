//! Turns each switch into comparisons and two-way branches: a balanced tree with short chains at its leaves.

use super::editing::{Inserter, extended};
use crate::Loc;
use crate::ir::{Body, IntOp, IntPredicate, Op, Type};
use crate::ssa::{Args, Block, Edge, Exit, Terminator, Value};

/// The most branches in one chain. A longer chain is slower for a uniform selector, but divergent lanes walk all of
/// a tree, so a chain costs them less.
const CHAIN_BRANCHES: usize = 4;
/// The most ranges that the branches of one chain test between them.
const CHAIN_TESTS: usize = 8;

/// Neighbouring cases that take one edge.
#[derive(Clone, Copy)]
struct Range {
    /// The constant of the lowest case.
    first: Value,
    /// Both bounds are 0 for a case of over 64 bits, which is always a range of its own.
    low: u64,
    high: u64,
    edge: Edge,
}

struct Switch<'a> {
    body: &'a mut Body,
    selector: Value,
    loc: Loc,
}

pub fn lower_switches(body: &mut Body) {
    for block in body.blocks.keys() {
        if body.blocks[block].terminator.kind == Exit::Switch {
            let terminator = std::mem::take(&mut body.blocks[block].terminator);
            let selector = body[terminator.args][0];
            Switch { body, selector, loc: terminator.loc }.lower(block, &terminator);
        }
    }
}

fn same_edge(body: &Body, a: Edge, b: Edge) -> bool {
    a.target == b.target && body[a.args] == body[b.args]
}

/// The edge for values that no case names. If it is unreachable, the last case takes its place and needs no test.
fn default_edge(body: &Body, switch: &Terminator) -> Edge {
    let target = &body.blocks[switch.edges[0].target];
    let is_unreachable = target.insts.is_empty() && target.terminator.kind == Exit::Unreachable;
    if is_unreachable { switch.edges[switch.edges.len() - 1] } else { switch.edges[0] }
}

/// A range for each case that does not take the default's edge anyway.
fn cases(body: &Body, switch: &Terminator, default: Edge) -> Vec<Range> {
    let mut ranges = Vec::new();
    for (&first, &edge) in body[switch.args].iter().zip(&switch.edges).skip(1) {
        if !same_edge(body, edge, default) {
            let low = body.unsigned(first).unwrap_or(0);
            ranges.push(Range { first, low, high: low, edge });
        }
    }
    ranges
}

fn sort_and_merge(body: &Body, ranges: &mut Vec<Range>) {
    ranges.sort_unstable_by_key(|range| range.low);
    ranges.dedup_by(|next, range| {
        let continues = range.high + 1 == next.low && same_edge(body, range.edge, next.edge);
        if continues {
            range.high = next.high;
        }
        continues
    });
}

impl Switch<'_> {
    fn lower(&mut self, block: Block, switch: &Terminator) {
        let mut default = default_edge(self.body, switch);
        let mut ranges = cases(self.body, switch, default);
        if self.body[self.selector].ty.bits() > 64 {
            return self.test_one_by_one(block, &ranges, default);
        }
        sort_and_merge(self.body, &mut ranges);
        if ranges.len() > CHAIN_TESTS && !default.args.is_empty() {
            // One block passes the default's arguments, which each leaf of the tree would otherwise copy.
            let detour = self.body.add_block();
            self.body.blocks[detour].terminator = Terminator::jump(default);
            default = self.body.edge(detour, &[]);
        }
        self.tree(block, &ranges, default);
    }

    fn test_one_by_one(&mut self, mut block: Block, ranges: &[Range], default: Edge) {
        for &range in ranges {
            block = self.branch_on(block, &[range], None);
        }
        self.body.blocks[block].terminator = Terminator::jump(default);
    }

    /// Halves the sorted ranges until a chain can test them.
    fn tree(&mut self, block: Block, ranges: &[Range], default: Edge) {
        if let Some(groups) = self.chain_groups(ranges) {
            return self.chain(block, &groups, default);
        }
        let (below, above) = ranges.split_at(ranges.len() / 2);
        let mut at = Inserter { body: self.body, block, loc: self.loc };
        let is_below = at.add(Op::ICmp(IntPredicate::Ult), Type::I1, &[self.selector, above[0].first]);
        let left = self.edge_to_new_block();
        let right = self.edge_to_new_block();
        self.body.set_branch(block, is_below, left, right);
        self.tree(left.target, below, default);
        self.tree(right.target, above, default);
    }

    /// Makes one branch for each group of ranges.
    fn chain(&mut self, mut block: Block, groups: &[Vec<Range>], default: Edge) {
        // Each edge owns its list of arguments.
        let default = Edge { args: extended(self.body, default.args, &[]), ..default };
        let Some((last, earlier)) = groups.split_last() else {
            self.body.blocks[block].terminator = Terminator::jump(default);
            return;
        };
        for group in earlier {
            block = self.branch_on(block, group, None);
        }
        self.branch_on(block, last, Some(default));
    }

    /// The ranges gathered by edge, if they are few enough for a chain.
    fn chain_groups(&self, ranges: &[Range]) -> Option<Vec<Vec<Range>>> {
        if ranges.len() > CHAIN_TESTS {
            return None;
        }
        let mut groups: Vec<Vec<Range>> = Vec::new();
        for &range in ranges {
            match groups.iter_mut().find(|group| same_edge(self.body, group[0].edge, range.edge)) {
                Some(group) => group.push(range),
                None => groups.push(vec![range]),
            }
        }
        (groups.len() <= CHAIN_BRANCHES).then_some(groups)
    }

    /// Ends `block` with a branch that takes the group's edge if the selector is in one of its ranges. Returns the block
    /// that it goes to otherwise, which is a new one unless an edge is given.
    fn branch_on(&mut self, block: Block, group: &[Range], otherwise: Option<Edge>) -> Block {
        let mut at = Inserter { body: self.body, block, loc: self.loc };
        let mut is_in_any = test_range(&mut at, self.selector, &group[0]);
        for range in &group[1..] {
            let is_inside = test_range(&mut at, self.selector, range);
            is_in_any = at.add(Op::Int(IntOp::Or), Type::I1, &[is_in_any, is_inside]);
        }
        let otherwise = otherwise.unwrap_or_else(|| self.edge_to_new_block());
        self.body.set_branch(block, is_in_any, group[0].edge, otherwise);
        otherwise.target
    }

    fn edge_to_new_block(&mut self) -> Edge {
        Edge { target: self.body.add_block(), args: Args::default() }
    }
}

/// An `i1` that holds if the selector is in the range.
fn test_range(at: &mut Inserter, selector: Value, range: &Range) -> Value {
    let ty = at.body[selector].ty;
    if range.low != range.high {
        let distance = match range.low {
            0 => selector,
            _ => at.add(Op::Int(IntOp::Sub), ty, &[selector, range.first]),
        };
        let width = at.body.constant(ty, range.high - range.low);
        at.add(Op::ICmp(IntPredicate::Ule), Type::I1, &[distance, width])
    } else if ty == Type::I1 && range.low == 1 {
        selector
    } else {
        at.add(Op::ICmp(IntPredicate::Eq), Type::I1, &[selector, range.first])
    }
}
