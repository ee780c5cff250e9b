//! Gives one name to the two sides of each copy that could share a register.
//!
//! This comes before spilling, so that they also share a slot. Otherwise a value that goes round a loop in memory would
//! be loaded and stored again at each end of its back edge.

use crate::liveness::Liveness;
use crate::webs::Webs;
use cranelift_entity::SecondaryMap;
use gcnc_machine::{Function, Operand, RegClass, VReg};

/// Returns whether anything was renamed.
pub fn unify_copies(function: &mut Function, class: RegClass, liveness: &Liveness) -> bool {
    if liveness.mentions.copies().next().is_none() {
        return false;
    }
    let (webs, _) = Webs::new(function, class, liveness, true);
    let mut names = Names::default();
    for (to, from, _) in liveness.mentions.copies().filter(|&(to, from, _)| webs.places[to] == webs.places[from]) {
        names.join(to, from);
    }
    let Function { blocks, registers, .. } = function;
    for section in blocks.values_mut().flat_map(|block| block.sections_mut()) {
        section.retain_mut(|inst| {
            inst.operands.iter_mut().for_each(|operand| *operand = registers.map(*operand, |vreg| names.find(vreg)));
            inst.as_copy().is_none_or(|(to, from)| from != Operand::Virt(to))
        });
    }
    true
}

/// Disjoint sets, each named for its earliest register.
#[derive(Default)]
struct Names(SecondaryMap<VReg, Option<VReg>>);

impl Names {
    fn find(&mut self, mut vreg: VReg) -> VReg {
        while let Some(parent) = self.0[vreg] {
            self.0[vreg] = self.0[parent].or(Some(parent));
            vreg = parent;
        }
        vreg
    }

    fn join(&mut self, a: VReg, b: VReg) {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            self.0[a.max(b)] = Some(a.min(b));
        }
    }
}
