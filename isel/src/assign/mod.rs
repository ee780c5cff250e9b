//! Decides, once, which values are uniform and which unit computes each.

mod clobbers;
mod escapes;
mod units;
mod whole_wave;

pub use whole_wave::WholeWave;

use crate::ModuleInfo;
use crate::legal::{Legal, Op, Ty, Value};
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::divergence::{Divergence, Variance};
use gcnc_frontend::ir::{Convention, FuncId};
use gcnc_frontend::ssa::{Block, Cfg};
use gcnc_graph::side_table;
use gcnc_machine::{FloatMode, Format, RegFile, Subtarget};
use rustc_hash::FxHashMap;
use std::fmt;

/// One scalar load may fill one part in this many of the SGPRs. A wider one saves instructions, but its whole tuple
/// must be free at once.
const SGPR_SHARE_OF_A_LOAD: u16 = 4;
/// The dwords of a buffer's descriptor, which one load may fill under any budget.
const SCALAR_LOAD_FLOOR: u16 = 4;
/// The dwords of the widest instruction.
const SCALAR_LOAD_CEILING: u16 = 16;

/// A legal function in canonical form, with a unit for each value.
pub struct Assigned {
    pub(crate) legal: Legal,
    pub(crate) target: Subtarget,
    /// Of the instructions that reach global memory.
    pub(crate) global_format: Format,
    pub(crate) mode: FloatMode,
    /// Whether it starts in that mode. A caller may have chosen another way of rounding.
    pub(crate) is_entry: bool,
    pub(crate) cfg: Cfg,
    pub(crate) divergence: Divergence<Value>,
    /// The values in VGPRs, and the booleans that the vector unit computes.
    pub(crate) vector: EntitySet<Value>,
    /// For each boolean that leaves divergent loops, the header of the outermost.
    pub(crate) gathered_in: FxHashMap<Value, Block>,
    /// The most dwords that one scalar load should take.
    pub(crate) widest_scalar_load: u8,
}

pub fn assign_units(module: &ModuleInfo, id: FuncId, mut legal: Legal) -> Assigned {
    let cfg = legal.body.canonicalize();
    if module.settings.optimize && module.source(id).signature.convention == Convention::Kernel {
        clobbers::mark_unwritten(&mut legal.body, &cfg);
    }
    let divergence = Divergence::new(&legal.body, &cfg, |value| variance(&legal, value));
    let mut assigned = Assigned {
        legal,
        target: module.target(id),
        global_format: module.settings.global_format(),
        mode: module.functions[id].mode,
        is_entry: module.source(id).signature.convention.is_entry(),
        cfg,
        divergence,
        vector: EntitySet::new(),
        gathered_in: FxHashMap::default(),
        widest_scalar_load: (module.budget(id, true).sgprs / SGPR_SHARE_OF_A_LOAD)
            .clamp(SCALAR_LOAD_FLOOR, SCALAR_LOAD_CEILING) as u8,
    };
    assigned.close_divergent_loops();
    assigned.choose_units();
    assigned
}

fn variance(legal: &Legal, value: Value) -> Variance {
    match legal.body[value].op {
        Op::Asm(id) if legal.asms[id].outputs.iter().all(|output| output.registers.file == RegFile::Scalar) => {
            Variance::Uniform
        }
        Op::Asm(_) => Variance::Divergent,
        op => op.variance(),
    }
}

impl Assigned {
    pub fn check(&self) -> Result<(), String> {
        self.legal.check()
    }

    pub(crate) fn is_vector(&self, value: Value) -> bool {
        self.vector.contains(value)
    }

    /// A value in no block yet, which is as uniform as `model`, on the same unit and from the same place.
    pub(crate) fn make_like(&mut self, model: Value, op: Op, ty: Ty, args: &[Value]) -> Value {
        let value = self.legal.body.make(op, ty, args);
        self.legal.body[value].loc = self.legal.body[model].loc;
        if self.divergence.is_divergent(model) {
            self.divergence.set_divergent(value);
        }
        if self.is_vector(model) {
            self.vector.insert(value);
        }
        value
    }

    /// Whether floats round and flush in the same way throughout the function.
    pub(crate) fn has_steady_mode(&self) -> bool {
        let body = &self.legal.body;
        !body.insts().any(|inst| match body[inst].op {
            Op::Machine(op, ..) => op.info().writes.contains(gcnc_machine::Implicit::MODE),
            op => matches!(op, Op::Asm(_) | Op::Call(_)),
        })
    }

    pub(crate) fn use_counts(&self) -> SecondaryMap<Value, u32> {
        let body = &self.legal.body;
        let mut counts = side_table(body.values.len());
        for block in body.blocks.keys() {
            body.for_each_use(block, |value| counts[value] += 1);
        }
        counts
    }
}

impl fmt::Display for Assigned {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.legal.print(f, |value| match (self.divergence.is_divergent(value), self.is_vector(value)) {
            (true, _) => " ; divergent",
            (false, true) => " ; uniform, on the vector unit",
            (false, false) => "",
        })
    }
}
