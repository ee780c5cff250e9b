//! Inserts `s_waitcnt`, as late and as loose as is safe.
//!
//! A callable function waits for everything on entry and before it leaves, so a caller waits for nothing but the
//! registers that the call itself reads and writes.

mod precise;
mod scalar_loads;
mod scoreboard;
mod stores;

use super::Role;
use super::flow::{self, Walk, immediate};
use gcnc_machine::{
    Code, Extra, Feature, Format, Implicit, Inst, ModFlags, Modifiers, OpFlags, Opcode, Operand, Phys, Subtarget, Unit,
    Waits,
};
use scalar_loads::ScalarSources;
use scoreboard::{Pending, Places, Scoreboard};

pub fn insert_waits(code: &mut Code, target: &Subtarget, role: Role) {
    let limits = target.counter_limits();
    let [vm, lgkm, exp] = [limits.vm, limits.lgkm, limits.exp].map(Scoreboard::new);
    if let (Role::Callable, Some(entry)) = (role, code.blocks.values_mut().next()) {
        entry.insert(0, wait(Waits::ALL, target));
    }
    if let (Role::Shader, Some(last)) = (role, code.blocks.values_mut().next_back())
        && !last.last().is_some_and(|inst| inst.op.info().is(OpFlags::NO_FALLTHROUGH))
    {
        last.push(wait(Waits::ALL, target).with(Modifiers::flags(ModFlags::SOFT)));
    }
    if target.has(Feature::PreciseMemory) {
        precise::wait_after_each_access(code, target);
    }
    let samples = code.blocks.values().flatten().any(|inst| inst.op.info().is(OpFlags::SAMPLES));
    let sources = ScalarSources::of(code);
    let mut waiter = Waiter { target, sources, vm, lgkm, exp, export_queue: None, samples, open_wait: None };
    flow::run(code, Default::default(), &mut waiter);
    if target.has(Feature::StoreCounter) {
        stores::drop_idle_waits(code, role);
    }
}

fn wait(counts: Waits, target: &Subtarget) -> Inst {
    Inst::new(Opcode::s_waitcnt, &[], &[Operand::Imm(counts.pack(target))])
}

/// A wait joins one that stands at most this many plain ALU instructions earlier. That saves an instruction, and
/// gives up no more than their few cycles of overlap.
const JOIN_DISTANCE: usize = 3;

/// The number of a message.
const GEOMETRY_DONE: u32 = 3;

/// No export's.
const ATTRIBUTE_QUEUE: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Fix {
    before: Waits,
    /// GDS reads its registers late, and the wave-sync instructions must be followed by a wait at once.
    drain_after: bool,
}

struct Waiter<'a> {
    target: &'a Subtarget,
    sources: ScalarSources,
    vm: Scoreboard,
    lgkm: Scoreboard,
    /// Exports, which have yet to read their inputs, and gfx11's loads of attributes.
    exp: Scoreboard,
    /// Of this block's last export.
    export_queue: Option<u8>,
    /// Whether the function samples an image. Samples and other loads may write their results in any order.
    samples: bool,
    /// The last fix that waits, by its place among the fixes, and how many more instructions may join it.
    open_wait: Option<(usize, usize)>,
}

impl Waiter<'_> {
    fn counts_for(&self, places: Places) -> Waits {
        let [vm, lgkm, exp] = [&self.vm, &self.lgkm, &self.exp].map(|counter| counter.count_for(places.clone()));
        Waits { vm, lgkm, exp }
    }

    fn weaken(&self, counts: Waits) -> Waits {
        Waits { vm: self.vm.weaken(counts.vm), lgkm: self.lgkm.weaken(counts.lgkm), exp: self.exp.weaken(counts.exp) }
    }

    fn wait(&mut self, counts: Waits) {
        self.vm.wait(counts.vm);
        self.lgkm.wait(counts.lgkm);
        self.exp.wait(counts.exp);
    }

    fn for_lds_loads(&self) -> Waits {
        self.counts_for(Places::LDS)
    }

    fn asked_by(&self, inst: &Inst) -> Waits {
        let counts = Waits::unpack(immediate(inst), self.target);
        match (inst.mods.has(ModFlags::SOFT), inst.mods.has(ModFlags::FENCES_LDS)) {
            (false, _) => counts,
            (true, true) => self.weaken(counts).and(self.for_lds_loads()),
            (true, false) => self.weaken(counts),
        }
    }

    fn needed_by(&self, inst: &Inst) -> Waits {
        let info = inst.op.info();
        let mut counts = Waits::NONE;
        for regs in inst.uses().iter().filter_map(|operand| operand.phys()) {
            counts = counts.and(self.counts_for(regs.into()));
        }
        // Vector loads write their results in the order of issue.
        let stays_behind =
            info.unit == Unit::Vmem && info.format != Format::Flat && self.vm.is_in_order() && !self.samples;
        for regs in inst.defs().iter().filter_map(|operand| operand.phys()) {
            let overwritten = self.counts_for(regs.into());
            counts.exp = counts.exp.min(self.exp.count_for(Places::unread(regs)));
            counts = counts.and(if stays_behind { Waits { vm: Waits::ANY, ..overwritten } } else { overwritten });
        }
        if info.writes.contains(Implicit::EXEC)
            || inst.defs().iter().any(|def| def.phys().is_some_and(|def| def.overlaps(Phys::EXEC)))
        {
            counts.exp = counts.exp.min(self.exp.count_for(Places::UNREAD_EXEC));
        }
        if (info.reads | info.writes).contains(Implicit::VCC) {
            counts = counts.and(self.counts_for(Phys::VCC.into()));
        }
        if (info.unit == Unit::Lds || info.format == Format::Flat) && info.flags.intersects(OpFlags::ATOMIC) {
            counts = counts.and(self.for_lds_loads());
        }
        for source in self.sources.threatened_by(inst) {
            counts.lgkm = counts.lgkm.min(self.lgkm.count_for(source));
        }
        match inst.op {
            Opcode::s_setpc_b64 => self.weaken(Waits::ALL),
            Opcode::s_barrier if !self.target.has(Feature::BackOffBarrier) => self.weaken(Waits::ALL),
            _ if self.follows_all_accesses(inst) => counts.and(self.weaken(Waits { vm: 0, ..Waits::NONE })),
            _ if indexes_registers(inst.op) => self.counts_for(Places::REGISTERS),
            _ => counts,
        }
    }

    /// A load in flight could refill a cache that has just been invalidated, and a geometry shader's output is read
    /// as soon as it says that it is done.
    fn follows_all_accesses(&self, inst: &Inst) -> bool {
        use Opcode::*;
        match inst.op {
            buffer_wbinvl1 | buffer_wbinvl1_vol | buffer_gl0_inv | buffer_gl1_inv => true,
            s_sendmsg | s_sendmsghalt => {
                self.target.has(Feature::GeometryMessages) && immediate(inst) & 15 == GEOMETRY_DONE
            }
            _ => false,
        }
    }

    fn issue_in_queue(&mut self, queue: u8, places: Places) {
        let in_order = self.export_queue.replace(queue) == Some(queue) || self.exp.is_idle();
        self.exp.issue(places, in_order);
    }

    /// An export reads its inputs and exec only when its turn comes.
    fn issue_export(&mut self, inst: &Inst) {
        let Extra::Export(export) = inst.mods.extra else { return };
        self.issue_in_queue(export.queue(), Places::UNREAD_EXEC);
        inst.uses().iter().filter_map(|input| input.phys()).for_each(|regs| self.exp.hold(Places::unread(regs)));
    }

    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let results = inst.defs().first().and_then(|def| def.phys()).map_or(Places::NOWHERE, Places::from);
        let is_counted_apart = self.target.has(Feature::StoreCounter) && stores::counts_as_store(inst);
        match info.unit {
            Unit::Export => self.issue_export(inst),
            Unit::Smem => {
                self.lgkm.issue(results, false);
                self.lgkm.hold(self.sources.read_by(inst));
            }
            Unit::Lds if inst.op == Opcode::ds_nop => {}
            Unit::Lds if info.format == Format::Ldsdir => self.issue_in_queue(ATTRIBUTE_QUEUE, results),
            Unit::Lds => self.lgkm.issue(results, true),
            Unit::Vmem if is_counted_apart && info.format == Format::Flat => self.lgkm.issue(results, false),
            Unit::Vmem if is_counted_apart => {}
            Unit::Vmem if info.format == Format::Flat => {
                self.vm.issue(results.clone(), false);
                self.lgkm.issue(results, false);
            }
            Unit::Vmem if loads_to_lds(inst) => self.vm.issue(Places::LDS, true),
            // Invalidating a cache is not waited for. Leaving it uncounted can only make other waits stricter.
            Unit::Vmem if !info.flags.intersects(OpFlags::ATOMIC) && inst.op != Opcode::buffer_wbl2 => {}
            Unit::Vmem => self.vm.issue(results, true),
            _ if matches!(
                inst.op,
                Opcode::s_sendmsg | Opcode::s_sendmsghalt | Opcode::s_sendmsg_rtn_b32 | Opcode::s_sendmsg_rtn_b64
            ) =>
            {
                self.lgkm.issue(results, false)
            }
            _ if info.is(OpFlags::CALL) => self.wait(Waits::ALL),
            _ => {}
        }
    }
}

impl Walk for Waiter<'_> {
    type State = [Pending; 3];
    type Fix = Fix;

    fn enter(&mut self, [vm, lgkm, exp]: &Self::State) {
        self.vm.enter(vm);
        self.lgkm.enter(lgkm);
        self.exp.enter(exp);
        self.export_queue = None;
        self.open_wait = None;
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Fix)>) {
        let info = inst.op.info();
        let is_wait = inst.op == Opcode::s_waitcnt;
        let mut before = match is_wait {
            true => self.asked_by(inst),
            false if self.vm.is_idle() && self.lgkm.is_idle() && self.exp.is_idle() => Waits::NONE,
            false => self.needed_by(inst),
        };
        if before != Waits::NONE {
            self.wait(before);
            match self.open_wait {
                Some((open, _)) => {
                    fixes[open].1.before = fixes[open].1.before.and(std::mem::replace(&mut before, Waits::NONE));
                }
                None => self.open_wait = Some((fixes.len(), JOIN_DISTANCE)),
            }
        }
        let drain_after = info.unit == Unit::Lds && uses_gds(inst);
        if is_wait || drain_after || before != Waits::NONE {
            fixes.push((index, Fix { before, drain_after }));
        }
        let is_plain = matches!(info.unit, Unit::Salu | Unit::Valu) && !info.is(OpFlags::SIDE_EFFECT);
        if is_plain {
            self.open_wait = self.open_wait.and_then(|(open, left)| Some((open, left.checked_sub(1)?)));
        } else if !is_wait {
            self.open_wait = None;
            self.issue(inst);
            if drain_after {
                self.wait(Waits::ALL);
            }
        }
    }

    fn leave(&mut self, [vm, lgkm, exp]: &mut Self::State, _: bool) -> bool {
        self.vm.leave(vm) | self.lgkm.leave(lgkm) | self.exp.leave(exp)
    }

    fn apply(&self, fix: Fix, inst: Inst, out: &mut Vec<Inst>) {
        if fix.before != Waits::NONE {
            out.push(wait(fix.before, self.target));
        }
        let may_be_replayed = inst.op.info().is(OpFlags::GDS_ONLY);
        if inst.op != Opcode::s_waitcnt {
            out.push(inst);
        }
        if fix.drain_after {
            out.push(wait(Waits::ALL, self.target));
        }
        // GDS may turn a wave-sync or ordered operation back, and the wave must not end right after the wait for it.
        if may_be_replayed {
            out.push(Inst::new(Opcode::s_nop, &[], &[Operand::Imm(0)]));
        }
    }
}

pub(super) fn uses_gds(inst: &Inst) -> bool {
    inst.mods.has(ModFlags::GDS) || inst.op.info().is(OpFlags::GDS_ONLY)
}

/// Of a vector memory instruction.
pub(super) fn loads_to_lds(inst: &Inst) -> bool {
    inst.mods.has(ModFlags::LDS) || inst.op.info().reads.contains(Implicit::M0)
}

/// Whether it, or what follows it, reaches registers that no operand names.
pub(super) fn indexes_registers(op: Opcode) -> bool {
    use Opcode::*;
    matches!(op, s_set_gpr_idx_on | s_movrels_b32 | s_movrels_b64 | s_movreld_b32 | s_movreld_b64)
}
