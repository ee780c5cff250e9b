//! Checks the legal dialect:
//!
//! - every operand is a constant, or is defined at a place that dominates its use;
//! - an edge has an argument of the right type for each parameter of its target.

use super::{Legal, Op};
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ssa::{Block, Value};
use gcnc_graph::Dominators;

impl Legal {
    pub fn check(&self) -> Result<(), String> {
        let body = &self.body;
        let dominators = Dominators::new(&body.graph());
        let mut places = SecondaryMap::<Value, Option<(Block, usize)>>::new();
        for (block, data) in body.blocks.iter() {
            data.params
                .iter()
                .chain(&data.insts)
                .enumerate()
                .for_each(|(index, &value)| places[value] = Some((block, index)));
        }
        for (block, data) in body.blocks.iter() {
            let is_ready = |value: Value, at: usize| match places[value] {
                Some((home, index)) if home == block => index < at,
                Some((home, _)) => dominators.dominates(home, block),
                None => matches!(body[value].op, Op::Const(_) | Op::Undef | Op::Absent),
            };
            let lists = data.insts.iter().map(|&inst| body[inst].args).chain([data.terminator.args]);
            let lists = lists.chain(data.terminator.edges.iter().map(|edge| edge.args));
            for (at, list) in (data.params.len()..).zip(lists) {
                if let Some(value) = body[list].iter().find(|&&value| !is_ready(value, at)) {
                    return Err(format!("{block} uses {value} where it is not defined"));
                }
            }
            for edge in &data.terminator.edges {
                if !body[edge.args]
                    .iter()
                    .map(|&arg| body[arg].ty)
                    .eq(body.blocks[edge.target].params.iter().map(|&param| body[param].ty))
                {
                    return Err(format!("{block} passes the wrong types to {}", edge.target));
                }
            }
        }
        Ok(())
    }
}
