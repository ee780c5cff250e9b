//! Makes one operation on a pair of floats of two that do the same to neighbouring elements of vectors.
//!
//! Two values are *twins* if one expression gives both, the first from elements `2n` and the second from elements
//! `2n + 1`. Twins have no other partner, so their registers can lie together. Where the processor has no packed
//! instruction, the back end takes the pair apart again.

use crate::context::Context;
use crate::nature;
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::ir::{Body, FloatOp, Intrinsic, Op, Scalar, Type};
use gcnc_frontend::passes::Inserter;
use gcnc_frontend::ssa::{Nest, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What twins have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Elements { vector: Value, pair: u64 },
    Operation(Op, Type, SmallVec<[Operand; 3]>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operand {
    Shared(Value),
    /// The first of two twins to have been seen stands for both.
    Twins(Value),
}

#[derive(Clone, Copy)]
struct Twin {
    first_seen: Value,
    is_odd: bool,
}

#[derive(Default)]
struct Pairer {
    first_with_shape: FxHashMap<Shape, Value>,
    twins: SecondaryMap<Value, Option<Twin>>,
    /// The values of this block that nothing has used yet, and that may so be computed later.
    waiting: EntitySet<Value>,
    replacements: SecondaryMap<Value, Option<Value>>,
}

/// Always returns false: the back end makes what can be made of the vectors.
pub fn pair_floats(body: &mut Body, _: &Context) -> bool {
    let ops = || body.insts().map(|inst| body[inst].op);
    if !ops().any(|op| op == Op::ExtractElement) || ops().any(nature::changes_float_mode) {
        return false;
    }
    let mut pairer = Pairer::default();
    for &block in Nest::new(body).order() {
        let insts = std::mem::take(&mut body.blocks[block].insts);
        for &inst in &insts {
            for &arg in body.args(inst) {
                pairer.waiting.remove(arg);
            }
            body.blocks[block].insts.push(inst);
            match pairer.find_twin(body, inst) {
                Some(twins) => pairer.pack(Inserter { loc: body[inst].loc, body, block }, twins),
                None => _ = pairer.waiting.insert(inst),
            }
        }
        for inst in insts {
            pairer.waiting.remove(inst);
        }
    }
    body.replace_values(&mut pairer.replacements);
    body.remove_dead_code();
    false
}

impl Pairer {
    /// The instruction and its twin, the even one first, if they can be packed here.
    fn find_twin(&mut self, body: &Body, inst: Value) -> Option<[Value; 2]> {
        let (shape, is_odd) = self.shape(body, inst)?;
        let first_seen = *self.first_with_shape.entry(shape).or_insert(inst);
        self.twins[inst] = Some(Twin { first_seen, is_odd });
        let is_partner = self.twins[first_seen]?.is_odd != is_odd && body[first_seen].flags == body[inst].flags;
        let may_pack = is_partner && has_packed_form(body, inst) && self.waiting.remove(first_seen);
        may_pack.then_some(if is_odd { [first_seen, inst] } else { [inst, first_seen] })
    }

    fn shape(&self, body: &Body, inst: Value) -> Option<(Shape, bool)> {
        let args = body.args(inst);
        if let (Op::ExtractElement, &[vector, index]) = (body[inst].op, args) {
            let index = body.unsigned(index)?;
            return Some((Shape::Elements { vector, pair: index / 2 }, index % 2 == 1));
        }
        let twins = || args.iter().filter_map(|&arg| self.twins[arg]);
        let is_odd = twins().next()?.is_odd;
        let is_scalar = matches!(body[inst].ty, Type::Scalar(_));
        if !is_scalar || !nature::is_pure(body[inst].op) || twins().any(|twin| twin.is_odd != is_odd) {
            return None;
        }
        let operand = |&arg: &Value| self.twins[arg].map_or(Operand::Shared(arg), |it| Operand::Twins(it.first_seen));
        Some((Shape::Operation(body[inst].op, body[inst].ty, args.iter().map(operand).collect()), is_odd))
    }

    fn pack(&mut self, mut at: Inserter, twins: [Value; 2]) {
        let node = at.body[twins[0]];
        let Type::Scalar(element) = node.ty else { return };
        let ty = Type::Vector(element, 2);
        let indices = [0, 1].map(|index| at.body.constant(Type::I32, index));
        let mut operands = SmallVec::<[Value; 3]>::new();
        for position in 0..node.args.len() {
            let mut pair = at.body.make(Op::Undef, ty, &[]);
            for (twin, index) in twins.into_iter().zip(indices) {
                pair = at.add(Op::InsertElement, ty, &[pair, at.body.args(twin)[position], index]);
            }
            operands.push(pair);
        }
        let results = at.add(node.op, ty, &operands);
        at.body[results].flags = node.flags;
        for (twin, index) in twins.into_iter().zip(indices) {
            self.replacements[twin] = Some(at.add(Op::ExtractElement, node.ty, &[results, index]));
        }
    }
}

fn has_packed_form(body: &Body, inst: Value) -> bool {
    let is_arithmetic = matches!(
        body[inst].op,
        Op::Float(FloatOp::Add | FloatOp::Sub | FloatOp::Mul) | Op::Intrinsic(Intrinsic::Fma | Intrinsic::Fmuladd)
    );
    is_arithmetic && matches!(body[inst].ty, Type::Scalar(Scalar::Half | Scalar::Float))
}
