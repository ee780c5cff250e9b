//! Gives a short-lived result the register of an input that dies with its instruction.
//!
//! That is what the two-address encodings want, and it leaves regalloc2 a third as many values to place.

use crate::mentions::{Mention, by_instruction};
use crate::points::Phase;
use crate::ranges::LiveRanges;
use crate::webs::Webs;
use cranelift_entity::EntitySet;
use gcnc_machine::VReg;

/// Beyond this many instructions, a chain would not fit between the tuples.
const LONGEST: usize = 32;

pub fn link(webs: &mut Webs, ranges: &LiveRanges) {
    // The two sides of a copy would rather share a register with each other.
    let mut copied = EntitySet::with_capacity(webs.places.capacity());
    for copy in ranges.mentions.copies() {
        copied.insert(copy.to);
        copied.insert(copy.from);
    }
    for inst in by_instruction(&ranges.mentions.list) {
        if let [.., addend, result] = inst
            && result.accumulates
            && accumulate_in_place(webs, addend.vreg, result.vreg)
        {
            continue;
        }
        if let [inputs @ .., result] = inst
            && let Some(input) = input_to_replace(inputs, result, webs, &copied)
        {
            webs.merge(webs.places[input], webs.places[result.vreg]);
        }
    }
}

/// A sum keeps its register however long it runs, also round a loop.
fn accumulate_in_place(webs: &mut Webs, addend: VReg, result: VReg) -> bool {
    webs.of(addend).is_single() && webs.of(result).is_single() && webs.merge(webs.places[addend], webs.places[result])
}

fn input_to_replace(inputs: &[Mention], result: &Mention, webs: &Webs, copied: &EntitySet<VReg>) -> Option<VReg> {
    let extent_if_free = |vreg: VReg| {
        let web = webs.of(vreg);
        let is_free = web.is_single() && web.fixed.is_none() && !web.wants_vcc && !copied.contains(vreg);
        if is_free { web.lanes[0].extent() } else { None }
    };
    if !result.may_replace_input || result.point.phase() != Phase::Def {
        return None;
    }
    let after = extent_if_free(result.vreg).filter(|extent| extent.start == result.point)?;
    let can_go_on = |&input: &VReg| {
        extent_if_free(input).is_some_and(|before| {
            before.end == after.start && after.end.inst().index() - before.start.inst().index() <= LONGEST
        })
    };
    // The last input is preferred, as it is a multiply-add's addend.
    inputs.iter().rev().map(|input| input.vreg).find(can_go_on)
}
