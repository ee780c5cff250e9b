//! gfx10.1's hazards, which gfx10.3 has mended. None of them goes away with time, but only with certain instructions.
//!
//! | Hazard | Trigger | Then | Cure |
//! |---|---|---|---|
//! | vector memory's SGPR | a vector or LDS access reads an SGPR | the scalar unit writes it before any VALU instruction | `MEMORY_INPUTS` |
//! | scalar load's SGPR | a scalar access reads an SGPR | the VALU writes it before any SALU instruction | a scalar move |
//! | exec overwritten | anything but the VALU reads exec | the VALU writes it | `SALU_RESULTS` |
//! | permute after exec | the VALU writes exec | the next VALU instruction is `v_permlane` | a vector move |
//! | LDS across a branch | an access to LDS or to memory, then a branch | an access to the other | a wait for stores |
//! | scattered address | an image access with one, or `v_writelane` | at once a buffer access, or such an image access | `s_nop` |
//! | denormal mode | a float atomic | `s_denorm_mode` before any VALU instruction | `s_nop 2` |
//! | replay | a run of accesses that a page fault may repeat | one that overwrites an address of the run | `s_nop` |

use super::clause::Clause;
use crate::finish::flow::{self, Walk};
use crate::finish::role::Role;
use bitflags::bitflags;
use gcnc_machine::{
    AluWaits, Code, Counts, Feature, Format, Implicit, Inst, OpFlags, Opcode, Operand, Phys, RegFile, Subtarget, Unit,
};

pub fn resolve(code: &mut Code, target: &Subtarget, role: Role) {
    let recent = if role == Role::Kernel { Recent::empty() } else { Recent::AFTER_JUMP };
    flow::run(code, State { recent, ..State::default() }, &mut Resolver { target, now: State::default() });
}

/// A bit for each scalar register that can be written, M0 and exec among them.
type Scalars = u128;

fn scalars(operands: &[Operand], implicit: Implicit) -> Scalars {
    let named = [(Implicit::VCC, Phys::VCC), (Implicit::M0, Phys::M0), (Implicit::EXEC, Phys::EXEC)];
    let unnamed = named.into_iter().filter(|&(flag, _)| implicit.contains(flag)).map(|(_, regs)| regs);
    let all = operands.iter().filter_map(|operand| operand.phys()).chain(unnamed);
    let writable = all.filter(|regs| regs.file == RegFile::Scalar && u32::from(regs.end()) <= Scalars::BITS);
    writable.fold(0, |set, regs| set | ((1 << regs.len) - 1) << regs.first)
}

bitflags! {
    /// What has happened, and has not been made harmless since.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    struct Recent: u8 {
        const VALU_WROTE_EXEC = 1;
        const LDS = 1 << 1;
        const MEMORY = 1 << 2;
        const LDS_THEN_BRANCH = 1 << 3;
        const MEMORY_THEN_BRANCH = 1 << 4;
        const FLOAT_ATOMIC = 1 << 5;
        /// These two are of the very last instruction.
        const SCATTERED_ADDRESS = 1 << 6;
        const LANE_WRITTEN = 1 << 7;

        const ACCESSES = 0b1111 << 1;
        /// A function waits for its accesses to LDS before it jumps, but not for those to memory.
        const AFTER_JUMP = Self::MEMORY.bits() | Self::MEMORY_THEN_BRANCH.bits();
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
struct State {
    read_by_vector_memory: Scalars,
    read_by_scalar_memory: Scalars,
    recent: Recent,
    clause: Clause,
}

bitflags! {
    /// What must come before an instruction, in this order.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Cures: u8 {
        const MEMORY_INPUTS = 1;
        const SCALAR_MOVE = 1 << 1;
        const SALU_RESULTS = 1 << 2;
        const VECTOR_MOVE = 1 << 3;
        const STORES = 1 << 4;
        const NOP = 1 << 5;
        const THREE_NOPS = 1 << 6;
    }
}

/// The instructions of the cures. The moves change nothing: `inst` lends the vector one its source.
fn instructions(cures: Cures, inst: &Inst) -> impl Iterator<Item = Inst> {
    cures.iter().map(|cure| match cure {
        Cures::MEMORY_INPUTS => AluWaits::MEMORY_INPUTS.to_inst(),
        Cures::SCALAR_MOVE => Inst::new(Opcode::s_mov_b32, &[Operand::Phys(Phys::M0)], &[Operand::Phys(Phys::M0)]),
        Cures::SALU_RESULTS => AluWaits::SALU_RESULTS.to_inst(),
        Cures::VECTOR_MOVE => Inst::new(Opcode::v_mov_b32, &inst.uses()[..1], &inst.uses()[..1]),
        Cures::STORES => Inst::with_immediate(Opcode::s_waitcnt_vscnt, 0),
        Cures::NOP => Inst::with_immediate(Opcode::s_nop, 0),
        _ => Inst::with_immediate(Opcode::s_nop, 2),
    })
}

fn has_scattered_address(inst: &Inst) -> bool {
    inst.op.info().format == Format::Mimg && !inst.scattered_address().is_empty()
}

struct Resolver<'a> {
    target: &'a Subtarget,
    now: State,
}

impl Resolver<'_> {
    fn cures_for(&self, inst: &Inst) -> Cures {
        let info = inst.op.info();
        let State { read_by_vector_memory, read_by_scalar_memory, recent, .. } = self.now;
        // Nothing may be left for a caller or a callee, which is not seen here.
        let leaves = matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64);
        let written = if leaves { Scalars::MAX } else { scalars(inst.defs(), info.writes) };
        let is_valu = info.unit == Unit::Valu;
        let mut cures = Cures::empty();

        cures.set(Cures::SCALAR_MOVE, is_valu && written & read_by_scalar_memory != 0);
        let by_scalar_unit = match info.unit {
            Unit::Salu | Unit::Smem | Unit::Pseudo => written,
            _ if cures.contains(Cures::SCALAR_MOVE) => scalars(&[], Implicit::M0),
            _ => 0,
        };
        cures.set(Cures::MEMORY_INPUTS, by_scalar_unit & read_by_vector_memory != 0);
        cures.set(Cures::SALU_RESULTS, is_valu && inst.changes_exec());
        let permutes = matches!(inst.op, Opcode::v_permlane16_b32 | Opcode::v_permlanex16_b32);
        cures.set(Cures::VECTOR_MOVE, permutes && recent.contains(Recent::VALU_WROTE_EXEC));

        let overtakes = match info.unit {
            Unit::Lds => Recent::MEMORY_THEN_BRANCH,
            Unit::Vmem => Recent::LDS_THEN_BRANCH,
            _ if leaves => Recent::LDS | Recent::LDS_THEN_BRANCH,
            _ => Recent::empty(),
        };
        cures.set(Cures::STORES, recent.intersects(overtakes));

        let is_buffer = matches!(info.format, Format::Mubuf | Format::Mtbuf);
        let is_misread = (is_buffer && recent.contains(Recent::SCATTERED_ADDRESS))
            || (has_scattered_address(inst) && recent.contains(Recent::LANE_WRITTEN));
        cures.set(Cures::NOP, is_misread || !self.now.clause.admits(inst));
        cures.set(Cures::THREE_NOPS, inst.op == Opcode::s_denorm_mode && recent.contains(Recent::FLOAT_ATOMIC));
        cures
    }

    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let now = &mut self.now;
        now.recent.set(Recent::SCATTERED_ADDRESS, has_scattered_address(inst));
        now.recent.set(Recent::LANE_WRITTEN, inst.op == Opcode::v_writelane_b32);
        if self.target.has(Feature::Xnack) {
            now.clause.add(inst);
        }
        match info.unit {
            Unit::Valu if inst.op == Opcode::v_nop => {}
            Unit::Valu => {
                now.read_by_vector_memory = 0;
                now.recent -= Recent::FLOAT_ATOMIC;
                now.recent.set(Recent::VALU_WROTE_EXEC, inst.changes_exec());
            }
            Unit::Salu if info.is(OpFlags::CALL) => *now = State { recent: Recent::AFTER_JUMP, ..State::default() },
            Unit::Salu | Unit::Pseudo if inst.def_count() > 0 => now.read_by_scalar_memory = 0,
            Unit::Smem => now.read_by_scalar_memory |= scalars(inst.uses(), info.reads),
            Unit::Lds | Unit::Vmem => now.access(inst),
            _ if info.is(OpFlags::BRANCH) => now.branch(),
            _ => self.wait(inst),
        }
    }

    fn wait(&mut self, inst: &Inst) {
        let now = &mut self.now;
        let counts = Counts::of(inst, self.target).unwrap_or(Counts::NONE);
        let waits_for_all = counts.vm == 0 && counts.lgkm == 0 && counts.exp == 0;
        let waits_for_inputs =
            inst.op == Opcode::s_waitcnt_depctr && AluWaits::of(inst).contains(AluWaits::MEMORY_INPUTS);
        if waits_for_all || waits_for_inputs {
            now.read_by_vector_memory = 0;
        }
        if counts.lgkm == 0 {
            now.read_by_scalar_memory = 0;
        }
        if counts.stores == 0 {
            now.recent -= Recent::ACCESSES;
        }
    }
}

impl State {
    fn access(&mut self, inst: &Inst) {
        let info = inst.op.info();
        self.read_by_vector_memory |= scalars(inst.uses(), info.reads);
        // Which memory a flat access goes to is not known, so it hides no earlier access.
        if info.format != Format::Flat && (info.unit == Unit::Lds || info.loads_or_stores()) {
            self.recent -= Recent::ACCESSES;
        }
        self.recent |= if info.unit == Unit::Lds { Recent::LDS } else { Recent::MEMORY };
        // Any atomic may be one on floats, for all that the table says.
        if info.unit == Unit::Vmem && info.is(OpFlags::ATOMIC) {
            self.recent |= Recent::FLOAT_ATOMIC;
        }
    }

    fn branch(&mut self) {
        for (access, then_branch) in
            [(Recent::LDS, Recent::LDS_THEN_BRANCH), (Recent::MEMORY, Recent::MEMORY_THEN_BRANCH)]
        {
            if self.recent.contains(access) {
                self.recent |= then_branch;
            }
        }
    }
}

impl Walk for Resolver<'_> {
    type State = State;
    type Fix = Cures;

    fn enter(&mut self, state: &State) {
        self.now.clone_from(state);
    }

    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Cures)>) {
        if inst.op == Opcode::p_barrier {
            return;
        }
        let cures = self.cures_for(inst);
        if !cures.is_empty() {
            fixes.push((index, cures));
        }
        for cure in instructions(cures, inst) {
            self.issue(&cure);
        }
        self.issue(inst);
    }

    fn leave(&mut self, state: &mut State, falls_through: bool) -> bool {
        let before = state.clone();
        state.read_by_vector_memory |= self.now.read_by_vector_memory;
        state.read_by_scalar_memory |= self.now.read_by_scalar_memory;
        state.recent |= self.now.recent;
        if falls_through {
            state.clause.include(&self.now.clause);
        }
        *state != before
    }

    fn apply(&self, cures: Cures, inst: Inst, out: &mut Vec<Inst>) {
        out.extend(instructions(cures, &inst));
        out.push(inst);
    }
}
