//! One call of a function: its values in each lane, and where each lane is.

use std::collections::BTreeMap;

use gcnc_frontend::ir::{Body, Function};
use gcnc_frontend::ssa::{Block, Edge, Value};

use super::cell::{Cell, Operand};
use super::plan::{Place, Plan, Turn};
use crate::bits::each_lane;

pub struct Frame<'a> {
    pub function: &'a Function,
    pub body: &'a Body,
    pub plan: &'a Plan,
    /// The number of lanes that have cells.
    pub width: usize,
    cells: Vec<Cell>,
    pub block: Block,
    /// The index in `block` of the instruction that runs next.
    pub next: usize,
    pub active: u64,
    waiting: BTreeMap<Turn, Waiting>,
    /// The active lanes that have yet to make the call at `next`, as they have another callee than the rest.
    pub yet_to_call: Option<u64>,
    /// One for each lane that made the call.
    pub stack_marks: Vec<StackMark>,
}

/// Lanes that wait for their turn to run a block.
struct Waiting {
    block: Block,
    lanes: u64,
}

/// The size of a lane's stack at a call, to which it goes back at the return.
pub struct StackMark {
    pub lane: usize,
    pub size: usize,
}

impl<'a> Frame<'a> {
    pub fn new(function: &'a Function, body: &'a Body, plan: &'a Plan, width: usize, active: u64) -> Self {
        Self {
            function,
            body,
            plan,
            width,
            cells: vec![Cell::OPEN; plan.frame_size * width],
            block: Block::ENTRY,
            next: 0,
            active,
            waiting: BTreeMap::new(),
            yet_to_call: None,
            stack_marks: Vec::new(),
        }
    }

    /// The instruction that runs next, or `None` at the block's terminator.
    pub fn instruction(&self) -> Option<Value> {
        self.body.blocks[self.block].insts.get(self.next).copied()
    }

    pub fn get(&self, value: Value, lane: usize) -> &[Cell] {
        match self.plan.places[value] {
            Place::Constant { start, len } => &self.plan.constants[start..start + len],
            Place::Variable { start, len } => &self.cells[start * self.width + lane * len..][..len],
            Place::Nowhere => &[],
        }
    }

    /// A value that has one cell.
    pub fn scalar(&self, value: Value, lane: usize) -> Cell {
        self.get(value, lane)[0]
    }

    pub fn operand(&self, value: Value, lane: usize) -> Operand<'_> {
        Operand { ty: self.body[value].ty, cells: self.get(value, lane) }
    }

    pub fn set(&mut self, value: Value, lane: usize, cells: &[Cell]) {
        if let Place::Variable { start, len } = self.plan.places[value] {
            let place = &mut self.cells[start * self.width + lane * len..][..len];
            for (place, cell) in place.iter_mut().zip(cells) {
                *place = *cell;
            }
        }
    }

    /// Sends `lanes` along an edge, to wait for their turn at its target.
    pub fn follow(&mut self, edge: Edge, lanes: u64) {
        let body = self.body;
        let mut passed = Vec::new();
        for lane in each_lane(lanes) {
            passed.clear();
            for &arg in body[edge.args].iter() {
                passed.extend_from_slice(self.get(arg, lane));
            }
            let mut start = 0;
            for &param in &body.blocks[edge.target].params {
                self.set(param, lane, &passed[start..]);
                start += self.get(param, lane).len();
            }
        }
        let turn = self.plan.turn(self.block, edge.target);
        self.waiting.entry(turn).or_insert(Waiting { block: edge.target, lanes: 0 }).lanes |= lanes;
    }

    pub fn has_waiting_lanes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Activates the lanes whose turn it is. False if all have returned.
    pub fn resume(&mut self) -> bool {
        let Some((_, Waiting { block, lanes })) = self.waiting.pop_first() else { return false };
        self.block = block;
        self.next = 0;
        self.active = lanes;
        true
    }
}
