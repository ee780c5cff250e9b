//! Makes up for the dependences that the hardware does not check itself. Each family has a list of its own.
//!
//! - gfx6 to gfx9 count wait states, and `wait_states` inserts `s_nop`. An instruction leaves [`trigger`]s, as `causes`
//!   lists them, which age by one with each wait state. The rules in `general` and `matrix` say how old a trigger must
//!   be before an instruction may issue, with the figures of the subtarget's table of gaps.
//! - gfx10.3 checks every dependence. `rdna1` has those that gfx10.1 misses.
//! - gfx11 has counters for those that it misses, and `counters` waits for them. RDNA 3.5 also has a rule for
//!   exports, which `export_priority` keeps.
//! - gfx12 keeps a few of those, and `sgpr_reads` sees to its own.

mod causes;
mod clause;
mod counters;
mod export_priority;
mod general;
mod matrix;
mod rdna1;
mod sgpr_reads;
mod sgprs;
mod trigger;
mod wait_states;

use super::role::Role;
use gcnc_machine::{Code, Family, Feature, Subtarget};

pub fn resolve_hazards(code: &mut Code, target: &Subtarget, role: Role) {
    if target.has(Feature::ExportPriorityBug) {
        export_priority::resolve(code, target, role);
    }
    match target.family() {
        Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
            wait_states::resolve(code, target, role)
        }
        Family::Gfx103 if target.has(Feature::Rdna1Hazards) => rdna1::resolve(code, target, role),
        Family::Gfx103 => {}
        Family::Gfx11 => counters::resolve(code, target),
        Family::Gfx12 => {
            counters::resolve(code, target);
            sgpr_reads::resolve(code, role);
        }
    }
}
