//! Finds the instructions that run with every lane on: those between a `SetInactive` and a `WholeWave`.

use super::Assigned;
use crate::legal::{Nature, Op, Ty};
use cranelift_entity::EntitySet;
use gcnc_frontend::ssa::Value;
use gcnc_frontend::{Error, Result};
use gcnc_machine::Opcode;

#[derive(Default)]
pub struct WholeWave {
    pub insts: EntitySet<Value>,
    /// The ordinary vector values that those read.
    pub inputs: EntitySet<Value>,
}

impl WholeWave {
    pub fn is_empty(&self) -> bool {
        // A set's own `is_empty` counts all its members.
        self.inputs.keys().len() == 0 && self.insts.keys().len() == 0
    }
}

impl Assigned {
    pub(crate) fn whole_wave(&self) -> Result<WholeWave> {
        let body = &self.legal.body;
        let insts = || body.blocks.values().flat_map(|block| &block.insts).copied();
        let mut work: Vec<Value> =
            insts().filter(|&inst| body[inst].op == Op::WholeWave).map(|inst| body.args(inst)[0]).collect();
        let (mut result, mut seen, mut meets_phi) = (WholeWave::default(), EntitySet::new(), false);
        while let Some(value) = work.pop() {
            let op = body[value].op;
            let is_convergent =
                matches!(op, Op::Machine(op, _, Nature::Convergent) if op != Opcode::v_readfirstlane_b32);
            match op {
                _ if !seen.insert(value) => {}
                Op::SetInactive => {
                    result.insts.insert(value);
                    result.inputs.insert(body.args(value)[0]);
                    work.push(body.args(value)[1]);
                }
                _ if is_convergent || (op.is_pure() && !matches!(op, Op::Load(_))) => {
                    if self.is_vector(value) || body[value].ty == Ty::Bool {
                        result.insts.insert(value);
                    }
                    work.extend(body.args(value));
                }
                _ if self.is_vector(value) => {
                    meets_phi |= matches!(op, Op::Param | Op::PerLane);
                    result.inputs.insert(value);
                }
                _ => {}
            }
        }
        let stray = || insts().find(|&inst| body[inst].op == Op::SetInactive && !seen.contains(inst));
        match meets_phi.then(stray).flatten() {
            Some(inst) => {
                Err(Error::new(body[inst].loc, "a value with its inactive lanes set cannot pass through a phi"))
            }
            None => Ok(result),
        }
    }
}
