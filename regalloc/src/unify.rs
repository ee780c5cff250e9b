//! Gives one name to the two sides of each copy that could share a register.
//!
//! This comes before spilling, so that they also share a slot. Otherwise a value that goes round a loop in memory would
//! be loaded and stored again at each end of its back edge.

use crate::mentions::Move;
use crate::merging::form_webs;
use crate::ranges::LiveRanges;
use cranelift_entity::SecondaryMap;
use gcnc_machine::{Function, Operand, RegClass, VReg};

/// Returns whether the function may have changed.
pub fn unify_copies(function: &mut Function, class: RegClass, ranges: &LiveRanges) -> bool {
    if ranges.mentions.copies().next().is_none() {
        return false;
    }
    let (webs, _) = form_webs(function, class, ranges, true);
    let mut names = Names::default();
    for Move { to, from, .. } in ranges.mentions.copies() {
        if webs.places[to] == webs.places[from] {
            names.join(to, from);
        }
    }
    let Function { blocks, registers, .. } = function;
    for section in blocks.values_mut().flat_map(|block| block.sections_mut()) {
        for operand in section.iter_mut().flat_map(|inst| &mut inst.operands) {
            *operand = registers.map(*operand, |vreg| names.find(vreg));
        }
        section.retain(|inst| inst.as_copy().is_none_or(|(to, from)| from != Operand::Virt(to)));
    }
    true
}

/// Disjoint sets, each named for its earliest register.
#[derive(Default)]
struct Names {
    parents: SecondaryMap<VReg, Option<VReg>>,
}

impl Names {
    fn find(&mut self, mut vreg: VReg) -> VReg {
        while let Some(parent) = self.parents[vreg] {
            // Pointing past the parent keeps the paths short.
            self.parents[vreg] = self.parents[parent].or(Some(parent));
            vreg = parent;
        }
        vreg
    }

    fn join(&mut self, a: VReg, b: VReg) {
        let a = self.find(a);
        let b = self.find(b);
        if a != b {
            self.parents[a.max(b)] = Some(a.min(b));
        }
    }
}
