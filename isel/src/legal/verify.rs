//! Checks the legal dialect:
//!
//! - every operand is a constant, or is defined at a place that dominates its use;
//! - an edge has an argument of the right type for each parameter of its target.

use super::{Body, Legal, Op, Value};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::Block;
use gcnc_graph::Dominators;

/// A block, and a position among its parameters and instructions.
type Place = (Block, usize);

impl Legal {
    pub fn check(&self) -> Result<(), String> {
        check_dominance(&self.body)?;
        check_edges(&self.body)
    }
}

fn check_dominance(body: &Body) -> Result<(), String> {
    let dominators = Dominators::new(&body.graph());
    let mut places = SecondaryMap::<Value, Option<Place>>::new();
    for (block, data) in body.blocks.iter() {
        for (position, value) in data.values().enumerate() {
            places[value] = Some((block, position));
        }
    }
    for (block, data) in body.blocks.iter() {
        let is_ready = |value: Value, at: usize| match places[value] {
            Some((home, position)) if home == block => position < at,
            Some((home, _)) => dominators.dominates(home, block),
            None => matches!(body[value].op, Op::Const(_) | Op::Undef | Op::Absent),
        };
        let of_insts = data.insts.iter().map(|&inst| body[inst].args);
        let of_edges = data.terminator.edges.iter().map(|edge| edge.args);
        let lists = of_insts.chain([data.terminator.args]).chain(of_edges);
        for (at, list) in (data.params.len()..).zip(lists) {
            if let Some(value) = body[list].iter().find(|&&value| !is_ready(value, at)) {
                return Err(format!("{block} uses {value} where it is not defined"));
            }
        }
    }
    Ok(())
}

fn check_edges(body: &Body) -> Result<(), String> {
    let ty = |&value: &Value| body[value].ty;
    for (block, data) in body.blocks.iter() {
        for edge in &data.terminator.edges {
            let params = &body.blocks[edge.target].params;
            if !body[edge.args].iter().map(ty).eq(params.iter().map(ty)) {
                return Err(format!("{block} passes the wrong types to {}", edge.target));
            }
        }
    }
    Ok(())
}
