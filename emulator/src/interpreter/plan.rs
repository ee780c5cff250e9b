//! What is worked out once for a function: a place for each value, its constants, and the order of its blocks.

use std::cmp::Reverse;

use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::ir::{Body, Convention, Effect, Function, Intrinsic, Module, Op, Stage};
use gcnc_frontend::ssa::{Block, Cfg, Value};

use super::addresses::Addresses;
use super::cell::{Cell, Operand, cell_count};
use super::pure::Evaluator;
use crate::error::Fault;

/// Where the cells of a value are.
#[derive(Clone, Copy, Default)]
pub enum Place {
    #[default]
    Nowhere,
    Constant {
        start: usize,
        len: usize,
    },
    /// `start` counts the cells of one lane.
    Variable {
        start: usize,
        len: usize,
    },
}

/// Of the lanes that wait for a block, those with the lowest turn run next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    /// The position of the block, or on a back edge that of the loop's last block.
    position: u32,
    /// On a back edge, the position of the loop's header. Of loops that end together, the innermost goes round first.
    back_to: Option<Reverse<u32>>,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub places: SecondaryMap<Value, Place>,
    pub constants: Vec<Cell>,
    /// The cells of one lane's variables.
    pub frame_size: usize,
    /// The instructions that run in all lanes, because `strict.wwm` needs them.
    pub whole_wave: EntitySet<Value>,
    /// The instructions that have to run in helper lanes. A shader with none has no helpers.
    pub quad_values: EntitySet<Value>,
    /// Each block's position in an order that keeps every loop contiguous.
    positions: SecondaryMap<Block, u32>,
    /// For a loop's header, the loop's last position.
    loop_ends: SecondaryMap<Block, Option<u32>>,
}

impl Plan {
    pub fn new(module: &Module, function: &Function, body: &Body, addresses: &Addresses) -> Result<Self, Fault> {
        let mut plan = Self::default();
        for &value in body.blocks.values().flat_map(|block| block.params.iter().chain(&block.insts)) {
            let len = cell_count(&module.types, body[value].ty);
            plan.places[value] = Place::Variable { start: plan.frame_size, len };
            plan.frame_size += len;
        }
        let evaluator = Evaluator { types: &module.types, attributes: &function.attributes, strict: false };
        plan.evaluate_constants(body, evaluator, addresses)?;
        plan.order_blocks(body);
        plan.find_whole_wave(body);
        plan.quad_values = quad_values(body, function.signature.convention);
        Ok(plan)
    }

    /// Lanes on a back edge wait for the rest of their loop, so that each iteration starts with all of them.
    pub fn turn(&self, from: Block, to: Block) -> Turn {
        match self.loop_ends[to] {
            Some(end) if (self.positions[to]..=end).contains(&self.positions[from]) => {
                Turn { position: end, back_to: Some(Reverse(self.positions[to])) }
            }
            _ => Turn { position: self.positions[to], back_to: None },
        }
    }

    fn evaluate_constants(&mut self, body: &Body, evaluator: Evaluator, addresses: &Addresses) -> Result<(), Fault> {
        let mut stack = Vec::new();
        for block in body.blocks.keys() {
            body.for_each_use(block, |value| stack.push(value));
        }
        while let Some(&value) = stack.last() {
            let is_pending = |value: &Value| matches!(self.places[*value], Place::Nowhere);
            if !is_pending(&value) {
                stack.pop();
            } else if body.args(value).iter().any(is_pending) {
                stack.extend(body.args(value).iter().copied().filter(is_pending));
            } else {
                let operand = |&arg: &Value| match self.places[arg] {
                    Place::Constant { start, len } => {
                        Ok(Operand { ty: body[arg].ty, cells: &self.constants[start..][..len] })
                    }
                    _ => Err("a constant is made from a variable"),
                };
                let args = body.args(value).iter().map(operand).collect::<Result<Vec<_>, _>>()?;
                let node = body[value];
                let mut cells = Vec::new();
                match node.op.address() {
                    Some(address) => cells.push(Cell::new(addresses.of(address))),
                    None => evaluator.evaluate(node.op, node.flags, node.ty, &args, &mut cells)?,
                }
                self.places[value] = Place::Constant { start: self.constants.len(), len: cells.len() };
                self.constants.extend(cells);
            }
        }
        Ok(())
    }

    fn order_blocks(&mut self, body: &Body) {
        let Cfg { dominators, loops, .. } = Cfg::new(body);
        for (block, position) in gcnc_graph::nested_order(&dominators, &loops).into_iter().zip(0..) {
            self.positions[block] = position;
            for id in std::iter::successors(loops.innermost(block), |&id| loops[id].parent) {
                self.loop_ends[loops[id].header] = Some(position);
            }
        }
    }

    fn find_whole_wave(&mut self, body: &Body) {
        let insts = body.blocks.values().flat_map(|block| &block.insts);
        let is_end = |op: Op| matches!(op, Op::Intrinsic(Intrinsic::AmdStrictWwm | Intrinsic::AmdStrictWqm));
        let ends = insts.filter(|&&inst| is_end(body[inst].op));
        let mut stack: Vec<Value> = ends.map(|&inst| body.args(inst)[0]).collect();
        while let Some(value) = stack.pop() {
            let spreads = match body[value].op {
                op if is_end(op) => false,
                Op::Intrinsic(intrinsic) => matches!(intrinsic.effect(), Effect::Pure | Effect::CrossLane),
                Op::Param | Op::Alloca { .. } | Op::Call(..) | Op::Asm(_) => false,
                op => op.access().is_none(),
            };
            if spreads && self.whole_wave.insert(value) {
                // The active lanes' value for `set.inactive` is computed in those lanes only.
                let skipped = usize::from(body[value].op == Op::Intrinsic(Intrinsic::AmdSetInactive));
                stack.extend(&body.args(value)[skipped..]);
            }
        }
    }
}

/// The instructions that have to run in helper lanes, because a derivative depends on them. Phis are not followed.
fn quad_values(body: &Body, convention: Convention) -> EntitySet<Value> {
    let needs_quads = |&inst: &Value| match body[inst].op {
        Op::Intrinsic(Intrinsic::Image(image)) => image.needs_quads() && convention == Convention::Shader(Stage::Pixel),
        op => matches!(op, Op::Intrinsic(Intrinsic::AmdWqm | Intrinsic::AmdStrictWqm)),
    };
    let mut stack: Vec<Value> =
        body.blocks.values().flat_map(|block| &block.insts).copied().filter(needs_quads).collect();
    let mut found = EntitySet::new();
    while let Some(value) = stack.pop() {
        if found.insert(value) {
            stack.extend(body.args(value));
        }
    }
    found
}
