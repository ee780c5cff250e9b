//! Gives a short-lived result the register of an input that dies with its instruction.
//!
//! That is what the two-address encodings want, and it leaves regalloc2 a third as many values to place.

use crate::liveness::{Liveness, Phase};
use crate::webs::Webs;
use cranelift_entity::EntitySet;
use gcnc_machine::VReg;

/// Beyond this many instructions, a chain would not fit between the tuples.
const LONGEST: u32 = 32;

pub fn link(webs: &mut Webs, liveness: &Liveness) {
    // These would rather follow what they are copied to or from.
    let mut copied = EntitySet::with_capacity(webs.places.capacity());
    liveness.mentions.copies().for_each(|(to, from, _)| _ = (copied.insert(to), copied.insert(from)));
    let extent = |webs: &Webs, vreg: VReg| {
        let web = &webs.webs[webs.places[vreg].web];
        let is_free =
            web.lanes.len() == 1 && web.align == 1 && web.fixed.is_none() && !web.wants_vcc && !copied.contains(vreg);
        web.lanes[0].extent().filter(|_| is_free)
    };
    for inst in liveness.mentions.list.chunk_by(|a, b| a.point.inst() == b.point.inst()) {
        let [inputs @ .., result] = inst else { continue };
        let Some((start, end)) =
            extent(webs, result.vreg).filter(|_| result.may_replace_input && result.point.phase() == Phase::Def)
        else {
            continue;
        };
        // The last input is a multiply-add's addend.
        let input = inputs.iter().rev().find(|input| {
            extent(webs, input.vreg).is_some_and(|(first, last)| {
                last == start && start == result.point && end.inst().0 - first.inst().0 <= LONGEST
            })
        });
        if let Some(input) = input {
            webs.merge(webs.places[input.vreg], webs.places[result.vreg]);
        }
    }
}
