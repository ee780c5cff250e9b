//! Finds the instructions that run with every lane on: those between a `SetInactive` and a `WholeWave`.

use super::Assigned;
use crate::legal::{Nature, Op, SCALAR_SOURCES, Ty, Value};
use cranelift_entity::EntitySet;
use gcnc_frontend::{Error, Result};
use gcnc_machine::{Format, Opcode};

#[derive(Default)]
pub struct WholeWave {
    pub insts: EntitySet<Value>,
    /// Those of them that load, for `strict.wqm`. They run in whole quads only.
    pub loads: EntitySet<Value>,
    /// The ordinary vector values that those read.
    pub inputs: EntitySet<Value>,
}

impl Assigned {
    /// Walks back from each `WholeWave`.
    pub(crate) fn whole_wave(&self) -> Result<WholeWave> {
        let body = &self.legal.body;
        let ends = body.insts().filter(|&inst| matches!(body[inst].op, Op::WholeWave));
        let mut work: Vec<Value> = ends.map(|inst| body.args(inst)[0]).collect();
        let mut found = WholeWave::default();
        let mut seen = EntitySet::new();
        let mut meets_phi = false;
        let missed_loads = self.loads_that_quads_miss();
        while let Some(value) = work.pop() {
            if !seen.insert(value) {
                continue;
            }
            let op = body[value].op;
            if let (Op::SetInactive, &[active, inactive]) = (op, body.args(value)) {
                found.insts.insert(value);
                found.inputs.insert(active);
                work.push(inactive);
            } else if can_run_in_every_lane(op) {
                if self.is_vector(value) || body[value].ty == Ty::Bool {
                    found.insts.insert(value);
                }
                work.extend(body.args(value));
            } else if missed_loads.contains(value) {
                let has_descriptor = matches!(op, Op::Machine(..));
                if has_descriptor && SCALAR_SOURCES.iter().any(|&index| self.is_vector(body.args(value)[index])) {
                    let message = "under a divergent branch, a load for strict.wqm needs its descriptors in SGPRs";
                    return Err(Error::new(body[value].loc, message));
                }
                found.insts.insert(value);
                found.loads.insert(value);
                work.extend(body.args(value));
            } else if self.is_vector(value) {
                meets_phi |= matches!(op, Op::Param | Op::PerLane);
                found.inputs.insert(value);
            }
        }
        let is_stray = |&inst: &Value| body[inst].op == Op::SetInactive && !seen.contains(inst);
        if meets_phi && let Some(stray) = body.insts().find(is_stray) {
            return Err(Error::new(body[stray].loc, "a value with its inactive lanes set cannot pass through a phi"));
        }
        Ok(found)
    }

    /// In a function with `strict.wqm`, the vector unit's loads that are under a divergent branch.
    fn loads_that_quads_miss(&self) -> EntitySet<Value> {
        let body = &self.legal.body;
        let is_load = |&inst: &Value| match body[inst].op {
            _ if !self.is_vector(inst) => false,
            Op::Machine(opcode, _, Nature::Reads | Nature::Ordered) => {
                matches!(opcode.info().format, Format::Mubuf | Format::Mtbuf | Format::Mimg)
            }
            op => matches!(op, Op::Load(_)),
        };
        let mut loads = EntitySet::new();
        if self.legal.has_strict_quads {
            for (_, data) in body.blocks.iter().filter(|&(block, _)| self.divergence.is_partial(block)) {
                loads.extend(data.insts.iter().copied().filter(is_load));
            }
        }
        loads
    }
}

/// A load could fault in an inactive lane, and the first lane would be another one.
fn can_run_in_every_lane(op: Op) -> bool {
    match op {
        Op::Load(_) => false,
        Op::Machine(opcode, _, Nature::Convergent) => opcode != Opcode::v_readfirstlane_b32,
        _ => op.is_pure(),
    }
}
