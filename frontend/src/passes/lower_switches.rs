//! Turns each switch into comparisons and two-way branches: a balanced tree with short chains at its leaves.

use super::{Inserter, extended};
use crate::Loc;
use crate::ir::{Body, IntOp, IntPredicate, Op, Type};
use crate::ssa::{Block, Edge, Exit, Terminator, Value};

/// The most that one chain has. Divergent lanes walk all of a tree, so a chain costs them less.
const CHAIN_BRANCHES: usize = 4;
const CHAIN_TESTS: usize = 8;

/// Neighbouring cases with one edge. A case of over 64 bits is always alone, and its place in the switch orders it.
#[derive(Clone, Copy)]
struct Range {
    first: Value,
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
            Switch { selector: body[terminator.args][0], loc: terminator.loc, body }.lower(block, &terminator);
        }
    }
}

fn same_edge(body: &Body, a: Edge, b: Edge) -> bool {
    a.target == b.target && body[a.args] == body[b.args]
}

impl Switch<'_> {
    fn lower(&mut self, block: Block, terminator: &Terminator) {
        let body = &*self.body;
        let mut default = terminator.edges[0];
        let fallback = &body.blocks[default.target];
        if fallback.insts.is_empty() && fallback.terminator.kind == Exit::Unreachable {
            default = terminator.edges[terminator.edges.len() - 1];
        }
        let cases = body[terminator.args].iter().zip(&terminator.edges).skip(1);
        let mut ranges: Vec<Range> = (cases.filter(|case| !same_edge(body, *case.1, default)))
            .map(|(&first, &edge)| {
                let low = body.unsigned(first).unwrap_or(0);
                Range { first, low, high: low, edge }
            })
            .collect();
        if body[self.selector].ty.bits() > 64 {
            let last = ranges.chunks(1).fold(block, |block, range| self.branch_on(block, range, None));
            self.body.blocks[last].terminator = Terminator::jump(default);
            return;
        }
        ranges.sort_unstable_by_key(|range| range.low);
        ranges.dedup_by(|next, range| {
            let continues = range.high + 1 == next.low && same_edge(body, range.edge, next.edge);
            if continues {
                range.high = next.high;
            }
            continues
        });
        if ranges.len() > CHAIN_TESTS && !default.args.is_empty() {
            // Each leaf would copy the arguments.
            let detour = self.body.add_block();
            self.body.blocks[detour].terminator = Terminator::jump(default);
            default = self.body.edge(detour, &[]);
        }
        self.tree(block, &ranges, default);
    }

    fn tree(&mut self, block: Block, ranges: &[Range], default: Edge) {
        if let Some(groups) = self.chain_groups(ranges) {
            let default = Edge { args: extended(self.body, default.args, &[]), ..default };
            self.body.blocks[block].terminator = Terminator::jump(default);
            let mut block = block;
            for (index, group) in groups.iter().enumerate() {
                block = self.branch_on(block, group, (index + 1 == groups.len()).then_some(default));
            }
            return;
        }
        let (below, above) = ranges.split_at(ranges.len() / 2);
        let mut at = Inserter { body: self.body, block, loc: self.loc };
        let is_below = at.add(Op::ICmp(IntPredicate::Ult), Type::I1, &[self.selector, above[0].first]);
        let [left, right] = [(); 2].map(|()| Edge { target: self.body.add_block(), args: Default::default() });
        self.body.set_branch(block, is_below, left, right);
        self.tree(left.target, below, default);
        self.tree(right.target, above, default);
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

    /// Takes the group's edge if the selector is in one of its ranges. Returns where it goes otherwise.
    fn branch_on(&mut self, block: Block, group: &[Range], otherwise: Option<Edge>) -> Block {
        let (selector, ty) = (self.selector, self.body[self.selector].ty);
        let mut at = Inserter { body: self.body, block, loc: self.loc };
        let mut any = None;
        for range in group {
            let inside = if range.low != range.high {
                let distance =
                    if range.low == 0 { selector } else { at.add(Op::Int(IntOp::Sub), ty, &[selector, range.first]) };
                let width = at.body.constant(ty, range.high - range.low);
                at.add(Op::ICmp(IntPredicate::Ule), Type::I1, &[distance, width])
            } else if ty == Type::I1 && range.low == 1 {
                selector
            } else {
                at.add(Op::ICmp(IntPredicate::Eq), Type::I1, &[selector, range.first])
            };
            any = Some(any.map_or(inside, |any| at.add(Op::Int(IntOp::Or), Type::I1, &[any, inside])));
        }
        let otherwise = otherwise.unwrap_or_else(|| Edge { target: self.body.add_block(), args: Default::default() });
        self.body.set_branch(block, any.expect("a group has a range"), group[0].edge, otherwise);
        otherwise.target
    }
}
