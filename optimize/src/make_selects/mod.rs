//! Runs the short sides of a branch unconditionally, and chooses between their results with selects.
//!
//! A wave runs both sides of a divergent branch anyway, and pays for the changes of exec too, so longer sides are worth it
//! there. `a && b` becomes one branch in the same way.

mod accesses;

use crate::context::Context;
use crate::nature;
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::divergence::Divergence;
use gcnc_frontend::ir::{Body, Convention, IntOp, Op, ParamFlags, Type, Types};
use gcnc_frontend::passes::{Inserter, lower_switches};
use gcnc_frontend::ssa::{Block, Edge, Exit, Terminator, Value};
use gcnc_graph::reverse_postorder;

/// What both sides and the selects may cost together, where the branch may be uniform and so skips one side for nothing.
const SHORT: usize = 6;
/// The same for a divergent branch, which seldom skips anything.
const SHORT_IF_DIVERGENT: usize = 24;
/// A block with more instructions is not even measured.
const MOST_INSTRUCTIONS: usize = 64;

/// For a function that may still be inlined, of which it is not known what is uniform.
pub fn make_short_selects(body: &mut Body, context: &Context) -> bool {
    convert(body, context, &EntitySet::new())
}

pub fn make_selects(body: &mut Body, context: &Context) -> bool {
    if body.blocks.len() == 1 {
        return false;
    }
    lower_switches(body);
    let cfg = body.canonicalize();
    let signature = &context.function.signature;
    let is_uniform = |index: usize| {
        signature.convention == Convention::Kernel || signature.params[index].flags.contains(ParamFlags::IN_REG)
    };
    let divergence = Divergence::new(body, &cfg, body.variance(is_uniform));
    let mut divergent = EntitySet::new();
    divergent.extend(body.blocks.keys().filter(|&block| divergence.has_divergent_branch(block)));
    convert(body, context, &divergent)
}

fn convert(body: &mut Body, context: &Context, divergent: &EntitySet<Block>) -> bool {
    if body.blocks.len() == 1 || context.uses_inactive_lanes {
        return false;
    }
    let graph = body.graph();
    let mut converter = Converter {
        entries: body.blocks.keys().map(|block| (block, graph.predecessors(block).len())).collect(),
        body,
        types: &context.module.types,
        replacements: SecondaryMap::new(),
    };
    let mut has_changed = false;
    // Inner branches first, so that they are one block by the time that the branch around them is looked at.
    for block in reverse_postorder(&graph).into_iter().rev() {
        let limit = if divergent.contains(block) { SHORT_IF_DIVERGENT } else { SHORT };
        while converter.join_sides(block, limit).or_else(|| converter.join_conditions(block, limit)).is_some() {
            has_changed = true;
        }
        has_changed |= divergent.contains(block) && converter.join_accesses(block, limit).is_some();
    }
    if has_changed {
        let mut replacements = converter.replacements;
        body.remove_unreachable_blocks();
        body.replace_values(&mut replacements);
    }
    has_changed
}

struct Converter<'a> {
    body: &'a mut Body,
    types: &'a Types,
    /// How many edges lead to each block.
    entries: SecondaryMap<Block, usize>,
    replacements: SecondaryMap<Value, Option<Value>>,
}

/// One way from a branch: through a short block, or directly.
#[derive(Clone, Copy)]
struct Side {
    through: Option<Edge>,
    onward: Edge,
    cost: usize,
}

impl Converter<'_> {
    /// The cost of a block that only this edge leads to, if all of it may run early.
    fn cost_of_target(&self, edge: Edge) -> Option<usize> {
        let insts = &self.body.blocks[edge.target].insts;
        let is_short = self.entries[edge.target] == 1 && insts.len() <= MOST_INSTRUCTIONS;
        let may_run = is_short && insts.iter().all(|&inst| nature::may_run_early(self.body[inst].op));
        may_run.then(|| insts.iter().map(|&inst| nature::cost(self.body, inst)).sum())
    }

    fn side(&self, edge: Edge) -> Side {
        let terminator = &self.body.blocks[edge.target].terminator;
        match self.cost_of_target(edge) {
            Some(cost) if terminator.kind == Exit::Jump => {
                Side { through: Some(edge), onward: terminator.edges[0], cost }
            }
            _ => Side { through: None, onward: edge, cost: 0 },
        }
    }

    fn cost_of_selects(&self, yes: Edge, no: Edge) -> usize {
        let pairs = self.body[yes.args].iter().zip(&self.body[no.args]);
        let is_undefined = |value: Value| self.body[value].op == Op::Undef;
        let differing = pairs.filter(|&(&yes, &no)| yes != no && !is_undefined(yes) && !is_undefined(no));
        differing.map(|(&value, _)| nature::dwords(self.types, self.body[value].ty)).sum()
    }

    /// Turns a branch whose sides meet at once into a jump.
    fn join_sides(&mut self, block: Block, limit: usize) -> Option<()> {
        let condition = self.body.condition(block)?;
        let [yes, no] = [0, 1].map(|index| self.side(self.body.blocks[block].terminator.edges[index]));
        if yes.onward.target != no.onward.target
            || yes.cost + no.cost + self.cost_of_selects(yes.onward, no.onward) > limit
        {
            return None;
        }
        self.flatten(block, condition, yes, no);
        Some(())
    }

    fn flatten(&mut self, block: Block, condition: Value, yes: Side, no: Side) {
        let join = yes.onward.target;
        for edge in [yes.through, no.through].into_iter().flatten() {
            self.absorb(block, edge);
        }
        let jump = self.either(block, condition, yes.onward, no.onward);
        let loc = self.body.blocks[block].terminator.loc;
        self.body.blocks[block].terminator = Terminator { loc, ..Terminator::jump(jump) };
        self.entries[join] -= 1;
        if self.entries[join] == 1 && self.body.blocks[join].insts.len() <= MOST_INSTRUCTIONS {
            self.body.blocks[block].terminator = self.absorb(block, jump);
        }
    }

    /// Makes one branch of two that share a target.
    fn join_conditions(&mut self, block: Block, limit: usize) -> Option<()> {
        let first = self.body.condition(block)?;
        (0..2).find_map(|inward| {
            let edges = &self.body.blocks[block].terminator.edges;
            let (to_second, early) = (edges[inward], edges[1 - inward]);
            let second = self.body.condition(to_second.target)?;
            let cost = self.cost_of_target(to_second)?;
            let second_edges = &self.body.blocks[to_second.target].terminator.edges;
            let shared = second_edges.iter().position(|edge| edge.target == early.target)?;
            let (late, other) = (second_edges[shared], second_edges[1 - shared]);
            if other.target == early.target || cost + self.cost_of_selects(late, early) > limit {
                return None;
            }
            let loc = self.absorb(block, to_second).loc;
            let goes_in = self.holding_if(block, first, inward == 0);
            let goes_on = self.holding_if(block, second, shared == 1);
            // The second condition may be poison where the first fails, which a select hides and an `and` would not.
            let never = self.body.constant(Type::I1, 0);
            let both = Inserter { body: self.body, block, loc }.add(Op::Select, Type::I1, &[goes_in, goes_on, never]);
            let to_shared = self.either(block, goes_in, late, early);
            self.body.set_branch(block, both, other, to_shared);
            self.entries[early.target] -= 1;
            Some(())
        })
    }

    /// The condition itself if `holds`, and else its opposite.
    fn holding_if(&mut self, block: Block, condition: Value, holds: bool) -> Value {
        if holds {
            return condition;
        }
        let always = self.body.constant(Type::I1, 1);
        let loc = self.body[condition].loc;
        Inserter { body: self.body, block, loc }.add(Op::Int(IntOp::Xor), Type::I1, &[condition, always])
    }

    /// Moves the instructions of the edge's target to the end of `block`, and returns its terminator.
    fn absorb(&mut self, block: Block, edge: Edge) -> Terminator {
        let mut target = std::mem::take(&mut self.body.blocks[edge.target]);
        for (&param, &arg) in target.params.iter().zip(&self.body[edge.args]) {
            self.replacements[param] = Some(arg);
        }
        self.body.blocks[block].insts.append(&mut target.insts);
        target.terminator
    }

    /// One edge in place of two with the same target.
    fn either(&mut self, block: Block, condition: Value, yes: Edge, no: Edge) -> Edge {
        let mut args = self.body[yes.args].to_vec();
        let mut at = Inserter { loc: self.body.blocks[block].terminator.loc, body: self.body, block };
        for (position, arg) in args.iter_mut().enumerate() {
            let other = at.body[no.args][position];
            if *arg != other {
                *arg = at.add(Op::Select, at.body[other].ty, &[condition, *arg, other]);
            }
        }
        self.body.edge(yes.target, &args)
    }
}
