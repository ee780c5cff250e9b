//! Phis. Each becomes a parameter of its block, and once the function has been read, its list becomes arguments of
//! the edges into that block.

use super::Parser;
use super::locals::Locals;
use crate::ir::{Body, Op};
use crate::ssa::{Args, Block, Value};
use crate::{Error, Result};
use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::ReservedValue;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A function's phis, in the order of the text.
#[derive(Default)]
pub struct Phis {
    all: Vec<Phi>,
    entries: Vec<Entry>,
    /// For a label whose instructions have become several blocks, the last of them.
    exits: FxHashMap<Block, Block>,
}

struct Phi {
    block: Block,
    param: Value,
    /// Its part of [`Phis::entries`].
    entries: Range<usize>,
}

/// `[ value, %source ]`
#[derive(Clone, Copy)]
struct Entry {
    source: Block,
    value: Value,
}

/// An edge into a block that has phis.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct IncomingEdge {
    target: Block,
    source: Block,
    /// Its place among the source's edges.
    index: usize,
}

/// The arguments that a block passes to `target`, while the phis of `target` fill them in.
#[derive(Clone, Copy)]
struct Passed {
    target: Block,
    args: Args,
}

impl Parser<'_> {
    /// Reads what follows `phi`.
    pub(super) fn phi(&mut self) -> Result<Value> {
        let block = self.function.block;
        let is_first_part = block == self.function.labelled;
        if block == Block::ENTRY || !is_first_part || !self.function.body.blocks[block].insts.is_empty() {
            return Err(self.wrong("a phi must stand at the start of a block, and not of the first"));
        }
        let ty = self.sized_type()?;
        let first = self.function.phis.entries.len();
        let used_stand_ins = self.function.locals.uses_stand_ins;
        while self.text.eat(b'[') {
            let value = self.value(ty)?;
            self.text.expect(b',')?;
            let source = self.block_name()?;
            self.text.expect(b']')?;
            self.function.phis.entries.push(Entry { source, value });
            if !self.more_operands() {
                break;
            }
        }
        // A phi's stand-ins are resolved as they become arguments, so they call for no search of the body.
        self.function.locals.uses_stand_ins = used_stand_ins;
        let param = self.add_param(ty);
        let phis = &mut self.function.phis;
        phis.all.push(Phi { block, param, entries: first..phis.entries.len() });
        Ok(param)
    }
}

impl Phis {
    pub fn clear(&mut self) {
        self.all.clear();
        self.entries.clear();
        self.exits = FxHashMap::default();
    }

    pub fn note_exit(&mut self, labelled: Block, last: Block) {
        if labelled != last {
            self.exits.insert(labelled, last);
        }
    }

    /// Turns the phis' lists into the arguments of the edges.
    pub fn pass_arguments(&self, body: &mut Body, locals: &mut Locals) -> Result<()> {
        if self.all.is_empty() {
            return Ok(());
        }
        let all_edges = edges_to_phis(body);
        let mut passed_by: Vec<Option<Passed>> = vec![None; body.blocks.len()];
        let mut blanks = Vec::new();
        for phis in self.all.chunk_by(|a, b| a.block == b.block) {
            let target = phis[0].block;
            let edges = edges_into(&all_edges, target);
            if let Some(phi) = phis.iter().find(|phi| phi.entries.len() != edges.len()) {
                return Err(phi.does_not_match_edges(body));
            }
            blanks.resize(phis.len(), Value::reserved_value());
            for edge in edges {
                let args = body.list(&blanks);
                body.blocks[edge.source].terminator.edges[edge.index].args = args;
                passed_by[edge.source.index()] = Some(Passed { target, args });
            }
            for (position, phi) in phis.iter().enumerate() {
                self.fill_in(phi, position, &passed_by, body, locals)?;
            }
            complete_edges(edges, phis, body)?;
        }
        Ok(())
    }

    /// Makes a phi's values the arguments at `position`.
    fn fill_in(
        &self,
        phi: &Phi,
        position: usize,
        passed_by: &[Option<Passed>],
        body: &mut Body,
        locals: &mut Locals,
    ) -> Result<()> {
        for entry in &self.entries[phi.entries.clone()] {
            let source = self.exits.get(&entry.source).unwrap_or(&entry.source);
            let args = match passed_by[source.index()] {
                Some(passed) if passed.target == phi.block => passed.args,
                _ => return Err(phi.does_not_match_edges(body)),
            };
            let value = locals.resolve(entry.value);
            let earlier = std::mem::replace(&mut body[args][position], value);
            if !earlier.is_reserved_value() && !may_be_equal(body, earlier, value) {
                return Err(phi.does_not_match_edges(body));
            }
        }
        Ok(())
    }
}

impl Phi {
    fn does_not_match_edges(&self, body: &Body) -> Error {
        Error::new(body[self.param].loc, "a phi must have one value for each edge into its block")
    }
}

/// The edges into blocks that have phis, sorted by their target.
fn edges_to_phis(body: &Body) -> Vec<IncomingEdge> {
    let mut edges = Vec::new();
    for (source, data) in body.blocks.iter() {
        for (index, target) in data.terminator.targets().enumerate() {
            if !body.blocks[target].params.is_empty() {
                edges.push(IncomingEdge { target, source, index });
            }
        }
    }
    edges.sort_unstable();
    edges
}

fn edges_into(sorted: &[IncomingEdge], target: Block) -> &[IncomingEdge] {
    let first = sorted.partition_point(|edge| edge.target < target);
    let end = sorted.partition_point(|edge| edge.target <= target);
    &sorted[first..end]
}

/// Checks that no argument is left blank. Of several edges from one block only the last has been filled in, as a phi
/// cannot tell them apart, so the others get a copy of its arguments.
fn complete_edges(edges: &[IncomingEdge], phis: &[Phi], body: &mut Body) -> Result<()> {
    for alike in edges.chunk_by(|a, b| a.source == b.source) {
        let [others @ .., last] = alike else { continue };
        let args_of = |body: &Body, edge: &IncomingEdge| body.blocks[edge.source].terminator.edges[edge.index].args;
        let filled = args_of(body, last);
        if let Some(position) = body[filled].iter().position(Value::is_reserved_value) {
            return Err(phis[position].does_not_match_edges(body));
        }
        for other in others {
            let copy = args_of(body, other);
            for position in 0..phis.len() {
                body[copy][position] = body[filled][position];
            }
        }
    }
    Ok(())
}

/// Constants with operands are made anew at each mention, so two of one kind are given the benefit of the doubt.
fn may_be_equal(body: &Body, a: Value, b: Value) -> bool {
    let compound = matches!(body[a].op, Op::Compose | Op::Gep { .. } | Op::Cast(_));
    a == b || compound && body[a].op == body[b].op
}
