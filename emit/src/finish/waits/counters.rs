//! The counters that registers wait for, and which of them each instruction counts in.

use super::scalar_loads::ScalarSources;
use super::scoreboard::{Order, Pending, Places, Scoreboard};
use super::stores::counts_as_store;
use gcnc_machine::{
    Counts, ExportQueue, Extra, Feature, Format, Inst, ModFlags, OpFlags, Opcode, Subtarget, Unit, Waits,
};

/// The operations of one queue complete in order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Queue {
    Export(ExportQueue),
    Attributes,
    StoreData,
}

/// What each counter has pending where a block begins.
#[derive(Clone, Default)]
pub struct AllPending {
    vm: Pending,
    lgkm: Pending,
    exp: Pending,
    samples: Pending,
    rays: Pending,
    scalar: Pending,
}

pub struct Counters<'a> {
    target: &'a Subtarget,
    pub vm: Scoreboard,
    pub lgkm: Scoreboard,
    /// Exports and gfx6's stores, which have yet to read their data, and gfx11's loads of attributes.
    pub exp: Scoreboard,
    /// These three stay idle unless the counters are split.
    pub samples: Scoreboard,
    pub rays: Scoreboard,
    pub scalar: Scoreboard,
    /// Of this block's last operation that counts in `exp`.
    last_queue: Option<Queue>,
}

impl<'a> Counters<'a> {
    pub fn new(target: &'a Subtarget) -> Self {
        let limits = target.sizes().counter_limits;
        let split =
            |limit| if target.has(Feature::SplitCounters) { Scoreboard::new(limit) } else { Scoreboard::unused() };
        Self {
            target,
            vm: Scoreboard::new(limits.vm),
            lgkm: Scoreboard::new(limits.lgkm),
            exp: Scoreboard::new(limits.exp),
            samples: split(limits.samples),
            rays: split(limits.rays),
            scalar: split(limits.scalar),
            last_queue: None,
        }
    }

    pub fn enter(&mut self, pending: &AllPending) {
        self.vm.enter(&pending.vm);
        self.lgkm.enter(&pending.lgkm);
        self.exp.enter(&pending.exp);
        self.samples.enter(&pending.samples);
        self.rays.enter(&pending.rays);
        self.scalar.enter(&pending.scalar);
        self.last_queue = None;
    }

    /// Adds what is pending to a successor's state, and says whether that changed it.
    pub fn leave(&mut self, pending: &mut AllPending) -> bool {
        let mut changed = self.vm.leave(&mut pending.vm);
        changed |= self.lgkm.leave(&mut pending.lgkm);
        changed |= self.exp.leave(&mut pending.exp);
        changed |= self.samples.leave(&mut pending.samples);
        changed |= self.rays.leave(&mut pending.rays);
        changed |= self.scalar.leave(&mut pending.scalar);
        changed
    }

    #[inline]
    pub fn are_idle(&self) -> bool {
        self.vm.is_idle()
            && self.lgkm.is_idle()
            && self.exp.is_idle()
            && self.samples.is_idle()
            && self.rays.is_idle()
            && self.scalar.is_idle()
    }

    /// The loosest counts after which nothing is pending for these places.
    #[inline]
    pub fn counts_for(&self, places: Places) -> Counts {
        Counts {
            vm: self.vm.count_for(places.clone()),
            lgkm: self.lgkm.count_for(places.clone()),
            exp: self.exp.count_for(places.clone()),
            samples: self.samples.count_for(places.clone()),
            rays: self.rays.count_for(places.clone()),
            scalar: self.scalar.count_for(places),
            ..Counts::NONE
        }
    }

    /// The counts without those that are known to hold already.
    pub fn weaken(&self, counts: Counts) -> Counts {
        Counts {
            vm: self.vm.weaken(counts.vm),
            lgkm: self.lgkm.weaken(counts.lgkm),
            exp: self.exp.weaken(counts.exp),
            samples: self.samples.weaken(counts.samples),
            rays: self.rays.weaken(counts.rays),
            scalar: self.scalar.weaken(counts.scalar),
            stores: counts.stores,
        }
    }

    pub fn wait(&mut self, counts: Counts) {
        self.vm.wait(counts.vm);
        self.lgkm.wait(counts.lgkm);
        self.exp.wait(counts.exp);
        self.samples.wait(counts.samples);
        self.rays.wait(counts.rays);
        self.scalar.wait(counts.scalar);
    }

    /// Counts an instruction in the counters that it counts in.
    pub fn issue(&mut self, inst: &Inst, sources: &ScalarSources) {
        use Opcode::*;
        let info = inst.op.info();
        let results = inst.written_registers().next().map_or(Places::NOWHERE, Places::from);
        match info.unit {
            Unit::Export => self.issue_export(inst),
            Unit::Smem => {
                self.for_scalar_unit().issue(results, Order::Any);
                self.for_scalar_unit().hold(sources.read_by(inst));
            }
            Unit::Lds if inst.op == ds_nop => {}
            Unit::Lds if info.format == Format::Ldsdir => self.issue_in_queue(Queue::Attributes, results),
            Unit::Lds => self.lgkm.issue(results, Order::AsIssued),
            Unit::Vmem => self.issue_vector_memory(inst, results),
            _ if matches!(inst.op, s_sendmsg | s_sendmsghalt | s_sendmsg_rtn_b32 | s_sendmsg_rtn_b64) => {
                self.for_scalar_unit().issue(results, Order::Any);
            }
            _ if inst.op == p_async_mark => self.vm.close_group(),
            _ if inst.op == s_barrier_signal_isfirst => self.for_scalar_unit().issue(Places::SCC, Order::Any),
            _ if info.is(OpFlags::CALL) => self.wait(Waits::REGISTERS.to_counts(self.target)),
            _ => {}
        }
    }

    /// The counter of scalar loads and messages.
    fn for_scalar_unit(&mut self) -> &mut Scoreboard {
        if self.target.has(Feature::SplitCounters) { &mut self.scalar } else { &mut self.lgkm }
    }

    fn issue_vector_memory(&mut self, inst: &Inst, results: Places) {
        let info = inst.op.info();
        // A flat access may go to LDS or to memory, so it counts for both and keeps no order.
        // One that is known to go to memory is left out of the count for LDS, which can only make waits stricter.
        let is_flat = inst.is_generic_access();
        if is_flat {
            self.lgkm.issue(results.clone(), Order::Any);
        }
        if info.is(OpFlags::STORES) && self.target.has(Feature::LateStoreData) {
            let data = inst.uses().last().and_then(|data| data.phys());
            self.issue_in_queue(Queue::StoreData, data.map_or(Places::NOWHERE, Places::unread));
        }
        if self.target.has(Feature::StoreCounter) && counts_as_store(inst) {
            return;
        }
        // Invalidating a cache is not waited for. Leaving it uncounted can only make other waits stricter.
        if !info.loads_or_stores() && inst.op != Opcode::buffer_wbl2 {
            return;
        }
        if info.is(OpFlags::SAMPLES) && self.target.has(Feature::SplitCounters) {
            return self.samples.issue(results, Order::AsIssued);
        }
        if info.is(OpFlags::TRACES_RAY) && self.target.has(Feature::SplitCounters) {
            return self.rays.issue(results, Order::AsIssued);
        }
        let in_lds = if inst.mods.has(ModFlags::ASYNC) { Places::OPEN_GROUP } else { Places::LDS };
        let written = if inst.loads_to_lds() { in_lds } else { results };
        self.vm.issue(written, if is_flat { Order::Any } else { Order::AsIssued });
    }

    /// An export reads its inputs and exec only when its turn comes.
    fn issue_export(&mut self, inst: &Inst) {
        let Extra::Export(export) = inst.mods.extra else { return };
        self.issue_in_queue(Queue::Export(export.queue()), Places::UNREAD_EXEC);
        for regs in inst.read_registers() {
            self.exp.hold(Places::unread(regs));
        }
    }

    fn issue_in_queue(&mut self, queue: Queue, places: Places) {
        let keeps_order = self.last_queue == Some(queue) || self.exp.is_idle();
        self.last_queue = Some(queue);
        self.exp.issue(places, if keeps_order { Order::AsIssued } else { Order::Any });
    }
}
