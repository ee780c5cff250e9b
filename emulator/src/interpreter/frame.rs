//! One call of a function: its values in each lane, and where each lane is.

use gcnc_frontend::ir::{Body, Function};
use gcnc_frontend::ssa::{Block, Edge, Value};
use std::collections::BTreeMap;

use super::cell::{Cell, Operand};
use super::plan::{Place, Plan, Turn};
use crate::isa::each_lane;

pub struct Frame<'a> {
    pub function: &'a Function,
    pub body: &'a Body,
    pub plan: &'a Plan,
    /// The lanes that have cells.
    width: usize,
    cells: Vec<Cell>,
    pub block: Block,
    /// The index in `block` of the instruction that runs next.
    pub next: usize,
    pub active: u64,
    waiting: BTreeMap<Turn, (Block, u64)>,
    /// The active lanes that have yet to make the call at `next`, as they have another callee than the rest.
    pub yet_to_call: Option<u64>,
    /// Each calling lane's stack size at the call.
    pub stack_sizes: Vec<(usize, usize)>,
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
            stack_sizes: Vec::new(),
        }
    }

    /// None at the block's terminator.
    pub fn instruction(&self) -> Option<Value> {
        self.body.blocks[self.block].insts.get(self.next).copied()
    }

    pub fn has_lane(&self, lane: usize) -> bool {
        lane < self.width
    }

    pub fn get(&self, value: Value, lane: usize) -> &[Cell] {
        match self.plan.places[value] {
            Place::Constant { start, len } => &self.plan.constants[start..start + len],
            Place::Variable { start, len } => &self.cells[start * self.width + lane * len..][..len],
            Place::Nowhere => &[],
        }
    }

    pub fn operand(&self, value: Value, lane: usize) -> Operand<'_> {
        Operand { ty: self.body[value].ty, cells: self.get(value, lane) }
    }

    pub fn set(&mut self, value: Value, lane: usize, cells: &[Cell]) {
        if let Place::Variable { start, len } = self.plan.places[value] {
            let place = &mut self.cells[start * self.width + lane * len..][..len];
            place.iter_mut().zip(cells).for_each(|(place, cell)| *place = *cell);
        }
    }

    /// Sends `lanes` along an edge, to wait for their turn at its target.
    pub fn follow(&mut self, edge: Edge, lanes: u64) {
        let (body, mut passed) = (self.body, Vec::new());
        for lane in each_lane(lanes) {
            passed.clear();
            body[edge.args].iter().for_each(|&arg| passed.extend_from_slice(self.get(arg, lane)));
            let mut start = 0;
            for &param in &body.blocks[edge.target].params {
                self.set(param, lane, &passed[start..]);
                start += self.get(param, lane).len();
            }
        }
        self.waiting.entry(self.plan.turn(self.block, edge.target)).or_insert((edge.target, 0)).1 |= lanes;
    }

    pub fn has_waiting_lanes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Activates the lanes whose turn it is. False if all have returned.
    pub fn resume(&mut self) -> bool {
        let Some((_, (block, lanes))) = self.waiting.pop_first() else { return false };
        (self.block, self.next, self.active) = (block, 0, lanes);
        true
    }
}
