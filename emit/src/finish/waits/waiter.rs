//! Finds the counts that each instruction must wait for, in all counters but that of stores.

use super::counters::{AllPending, Counters};
use super::scalar_loads::ScalarSources;
use super::scoreboard::Places;
use crate::finish::flow::{self, Walk};
use gcnc_machine::{
    Code, Counts, Feature, Format, Implicit, Inst, ModFlags, OpFlags, Opcode, Phys, Subtarget, Unit, Waits,
};

/// A wait joins one that stands at most this many plain ALU instructions earlier. That saves an instruction, and
/// gives up no more than their few cycles of overlap.
const JOIN_DISTANCE: usize = 3;

/// The number of the message with which a geometry shader says that it is done.
const GEOMETRY_DONE: u32 = 3;

pub fn wait_for_registers(code: &mut Code, target: &Subtarget) {
    let mut waiter = Waiter {
        target,
        counters: Counters::new(target),
        sources: ScalarSources::of(code),
        loads_write_in_order: target.has(Feature::LoadsWriteInOrder)
            && !code.blocks.values().flatten().any(|inst| inst.op.info().flags.intersects(OVERTAKEN)),
        open_wait: None,
    };
    flow::run(code, AllPending::default(), &mut waiter);
}

/// The vector loads that may write their results after later ones.
const OVERTAKEN: OpFlags = OpFlags::SAMPLES.union(OpFlags::TRACES_RAY);

/// The last wait, while later ones may still join it.
#[derive(Clone, Copy)]
struct OpenWait {
    /// Its place among the fixes.
    fix: usize,
    /// How many more instructions may come between.
    room: usize,
}

struct Waiter<'a> {
    target: &'a Subtarget,
    counters: Counters<'a>,
    sources: ScalarSources,
    /// Whether vector loads write their results in the order of issue. They do not where the function samples or traces.
    loads_write_in_order: bool,
    open_wait: Option<OpenWait>,
}

impl Waiter<'_> {
    /// The counts of a wait that is in the code already, and that this pass makes anew. It leaves those for stores.
    #[inline]
    fn stated_counts(&self, inst: &Inst) -> Option<Counts> {
        Counts::of(inst, self.target).filter(|counts| counts.stores == Waits::ANY)
    }

    /// What remains of a wait that is in the code. One that the program has written itself stays as strict as it is.
    fn asked_by(&self, wait: &Inst, counts: Counts) -> Counts {
        if wait.op != Opcode::p_wait {
            counts
        } else if wait.mods.has(ModFlags::FENCES_LDS) {
            self.counters.weaken(counts).and(self.counters.counts_for(Places::LDS))
        } else {
            self.counters.weaken(counts)
        }
    }

    fn needed_by(&self, inst: &Inst) -> Counts {
        let counters = &self.counters;
        let needs_idle_memory = inst.op == Opcode::s_barrier && !self.target.has(Feature::BackOffBarrier);
        if inst.op == Opcode::s_setpc_b64 || needs_idle_memory {
            return counters.weaken(Waits::REGISTERS.to_counts(self.target));
        }
        if inst.op == Opcode::p_async_wait {
            return counters.counts_for(Places::closed_groups(inst.immediate() as usize));
        }
        if inst.op.info().is(OpFlags::INDEXES_REGISTERS) {
            return counters.counts_for(Places::REGISTERS);
        }
        self.for_inputs(inst).and(self.for_results(inst)).and(self.for_memory(inst))
    }

    fn for_inputs(&self, inst: &Inst) -> Counts {
        let info = inst.op.info();
        let mut counts = Counts::NONE;
        for regs in inst.read_registers() {
            counts = counts.and(self.counters.counts_for(regs.into()));
        }
        if (info.reads | info.writes).contains(Implicit::VCC) {
            counts = counts.and(self.counters.counts_for(Phys::VCC.into()));
        }
        if (info.reads | info.writes).contains(Implicit::SCC) {
            counts.scalar = counts.scalar.min(self.counters.scalar.count_for(Places::SCC));
        }
        counts
    }

    /// A register is not written while a load has yet to write it, or an export to read it.
    fn for_results(&self, inst: &Inst) -> Counts {
        let info = inst.op.info();
        let counters = &self.counters;
        let mut counts = Counts::NONE;
        for regs in inst.written_registers() {
            counts = counts.and(counters.counts_for(regs.into()));
            counts.exp = counts.exp.min(counters.exp.count_for(Places::unread(regs)));
        }
        if info.unit == Unit::Vmem
            && info.format != Format::Flat
            && counters.vm.is_in_order()
            && self.loads_write_in_order
        {
            counts.vm = Waits::ANY;
        }
        if inst.changes_exec() {
            counts.exp = counts.exp.min(counters.exp.count_for(Places::UNREAD_EXEC));
        }
        counts
    }

    /// The operations that must be complete because of what they do to memory.
    fn for_memory(&self, inst: &Inst) -> Counts {
        let info = inst.op.info();
        let counters = &self.counters;
        let may_access_lds = (info.unit == Unit::Lds || inst.is_generic_access()) && info.loads_or_stores();
        let mut counts = if may_access_lds { counters.counts_for(Places::LDS) } else { Counts::NONE };
        for source in self.sources.threatened_by(inst) {
            counts = counts.and(counters.counts_for(source));
        }
        if self.follows_all_accesses(inst) {
            counts.vm = counts.vm.min(counters.vm.weaken(0));
        }
        counts
    }

    /// A load in flight could refill a cache that has just been invalidated, and a geometry shader's output is read
    /// as soon as it says that it is done.
    fn follows_all_accesses(&self, inst: &Inst) -> bool {
        use Opcode::*;
        match inst.op {
            buffer_wbinvl1 | buffer_wbinvl1_vol | buffer_gl0_inv | buffer_gl1_inv => true,
            s_sendmsg | s_sendmsghalt => {
                self.target.has(Feature::GeometryMessages) && inst.immediate() & 15 == GEOMETRY_DONE
            }
            _ => false,
        }
    }

    /// Makes the counts hold from here on, and returns those that must be waited for right here.
    fn place_wait(&mut self, counts: Counts, fixes: &mut [(usize, Counts)]) -> Counts {
        self.counters.wait(counts);
        let Some(open) = self.open_wait else {
            self.open_wait = Some(OpenWait { fix: fixes.len(), room: JOIN_DISTANCE });
            return counts;
        };
        let (_, earlier) = &mut fixes[open.fix];
        *earlier = earlier.and(counts);
        Counts::NONE
    }

    /// Passes an instruction that is no wait.
    #[inline]
    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        if matches!(info.unit, Unit::Salu | Unit::Valu) && !info.is(OpFlags::SIDE_EFFECT) {
            self.open_wait = match self.open_wait {
                Some(open) if open.room > 0 => Some(OpenWait { room: open.room - 1, ..open }),
                _ => None,
            };
            return;
        }
        self.open_wait = None;
        self.counters.issue(inst, &self.sources);
        if inst.uses_gds() {
            self.counters.wait(Waits::REGISTERS.to_counts(self.target));
        }
    }
}

/// Whether it is one of the pseudo instructions for asynchronous loads, which leave nothing but a wait.
fn orders_groups(inst: &Inst) -> bool {
    matches!(inst.op, Opcode::p_async_mark | Opcode::p_async_wait)
}

impl Walk for Waiter<'_> {
    type State = AllPending;
    /// What to wait for before the instruction.
    type Fix = Counts;

    fn enter(&mut self, pending: &AllPending) {
        self.counters.enter(pending);
        self.open_wait = None;
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Counts)>) {
        let stated = self.stated_counts(inst);
        let needed = match stated {
            Some(counts) => self.asked_by(inst, counts),
            None if self.counters.are_idle() => Counts::NONE,
            None => self.needed_by(inst),
        };
        let here = if needed == Counts::NONE { needed } else { self.place_wait(needed, fixes) };
        if here != Counts::NONE || stated.is_some() || inst.uses_gds() || orders_groups(inst) {
            fixes.push((index, here));
        }
        if stated.is_none() {
            self.issue(inst);
        }
    }

    fn leave(&mut self, pending: &mut AllPending, _: bool) -> bool {
        self.counters.leave(pending)
    }

    fn apply(&self, before: Counts, inst: Inst, out: &mut Vec<Inst>) {
        before.append_to(out, self.target);
        if self.stated_counts(&inst).is_some() || orders_groups(&inst) {
            return;
        }
        let uses_gds = inst.uses_gds();
        let may_be_replayed = inst.op.info().is(OpFlags::GDS_ONLY);
        out.push(inst);
        // GDS reads its registers late, and its wave-sync instructions must be followed by a wait at once.
        if uses_gds {
            Waits::REGISTERS.to_counts(self.target).append_to(out, self.target);
        }
        // GDS may turn a wave-sync or ordered operation back, and the wave must not end right after the wait for it.
        if may_be_replayed {
            out.push(Inst::with_immediate(Opcode::s_nop, 0));
        }
    }
}
