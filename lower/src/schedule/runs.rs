//! Groups of instructions that move as one.

use super::dag::Span;
use gcnc_machine::{BlockData, Implicit, Inst, ModFlags, Opcode, Operand, Phys, RegClass, Registers, VReg};

/// The registers that instructions use without naming them, and that are not exec.
const FLAGS: [Implicit; 3] = [Implicit::SCC, Implicit::VCC, Implicit::M0];
/// How many writes of fixed registers are searched for the one that a read sees.
const FIXED_WRITES_SEARCHED: usize = 256;

#[derive(Clone, Copy)]
pub struct Run {
    pub insts: Span,
    /// It takes a register over from before the body, or leaves one for after it.
    pub is_pinned: bool,
}

/// Where a register got its value. The order is that of the body.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Writer {
    BeforeBody,
    Inst(u32),
}

/// SCC, VCC, M0 and the registers of the ABI cannot be renamed, so each is glued to all from its writer to its last
/// reader. Then no order of the runs makes two values meet in one of them.
pub fn find_runs(block: &BlockData, registers: &Registers, runs: &mut Vec<Run>) {
    runs.clear();
    let mut finder = Finder {
        registers,
        runs,
        flag_writers: [Writer::BeforeBody; _],
        fixed_writes: Vec::new(),
        steady: steady_flags(block),
    };
    for (index, inst) in (0..).zip(&block.body) {
        finder.add(index, inst);
    }
    finder.pin_what_is_read_by(&block.epilogue);
}

/// A pixel shader sets M0 once, for all that it interpolates. Nothing is scheduled across that write, as it names M0.
fn steady_flags(block: &BlockData) -> Implicit {
    let may_write_m0 = |inst: &&Inst| {
        inst.writes(Phys::M0)
            || inst.op.info().writes.contains(Implicit::M0)
            || inst.op == Opcode::p_asm
            || inst.mods.has(ModFlags::LIMITED)
    };
    let mut writers = block.body.iter().filter(may_write_m0);
    let is_steady = writers.next().is_some_and(|first| first.writes(Phys::M0)) && writers.next().is_none();
    if is_steady { Implicit::M0 } else { Implicit::empty() }
}

struct Finder<'a> {
    registers: &'a Registers,
    runs: &'a mut Vec<Run>,
    flag_writers: [Writer; FLAGS.len()],
    /// Each fixed register that has been written, and by which instruction.
    fixed_writes: Vec<(VReg, u32)>,
    /// The flags that hold one value from their writer on. That writer is pinned, and the readers are free.
    steady: Implicit,
}

impl Finder<'_> {
    #[inline]
    fn add(&mut self, index: u32, inst: &Inst) {
        self.runs.push(Run { insts: Span { start: index, end: index + 1 }, is_pinned: false });
        let mut reads = inst.op.info().reads;
        for operand in inst.uses() {
            reads |= flags_named(operand);
            for (vreg, _) in fixed_parts(self.registers, operand) {
                self.glue_to(self.writer_of(vreg));
            }
        }
        let mut writes = inst.op.info().writes;
        for operand in inst.defs().iter().rev() {
            writes |= flags_named(operand);
            for (vreg, number) in fixed_parts(self.registers, operand) {
                self.fixed_writes.push((vreg, index));
                if self.registers.class(vreg) == RegClass::Scalar {
                    writes |= flags_named(&Operand::Phys(Phys::sgprs(number, 1)));
                }
            }
        }
        for (position, flag) in FLAGS.into_iter().enumerate() {
            let is_steady = self.steady.contains(flag) && self.flag_writers[position] != Writer::BeforeBody;
            if reads.contains(flag) && !is_steady {
                self.glue_to(self.flag_writers[position]);
            }
            if writes.contains(flag) {
                self.flag_writers[position] = Writer::Inst(index);
            }
        }
        if inst.op == Opcode::p_keep {
            self.glue_to(index.checked_sub(1).map_or(Writer::BeforeBody, Writer::Inst));
        }
    }

    /// Makes one run of all from `writer` on.
    fn glue_to(&mut self, writer: Writer) {
        let Some(mut run) = self.runs.pop() else { return };
        while let Some(earlier) = self.runs.pop_if(|earlier| Writer::Inst(earlier.insts.end - 1) >= writer) {
            run.insts.start = earlier.insts.start;
            run.is_pinned |= earlier.is_pinned;
        }
        run.is_pinned |= writer == Writer::BeforeBody;
        self.runs.push(run);
    }

    /// A register that the search does not reach counts as coming from before the body, which is safe.
    fn writer_of(&self, vreg: VReg) -> Writer {
        let mut recent = self.fixed_writes.iter().rev().take(FIXED_WRITES_SEARCHED);
        recent.find(|&&(written, _)| written == vreg).map_or(Writer::BeforeBody, |&(_, index)| Writer::Inst(index))
    }

    fn pin_what_is_read_by(&mut self, epilogue: &[Inst]) {
        let mut writers = Vec::new();
        let mut overwritten = Implicit::empty();
        for inst in epilogue {
            let info = inst.op.info();
            let fixed = inst.uses().iter().flat_map(|operand| fixed_parts(self.registers, operand));
            writers.extend(fixed.map(|(vreg, _)| self.writer_of(vreg)));
            for (flag, writer) in FLAGS.into_iter().zip(self.flag_writers) {
                if (info.reads - overwritten).contains(flag) {
                    writers.push(writer);
                }
            }
            overwritten |= info.writes;
        }
        if let Some(&earliest) = writers.iter().min() {
            self.glue_to(earliest);
            if let Some(last) = self.runs.last_mut() {
                last.is_pinned = true;
            }
        }
    }
}

/// An operand's registers that are fixed, each with its number.
#[inline]
fn fixed_parts<'a>(registers: &'a Registers, operand: &'a Operand) -> impl Iterator<Item = (VReg, u8)> {
    registers.parts(operand).iter().filter_map(|&vreg| Some((vreg, registers.vregs[vreg].fixed?)))
}

#[inline]
fn flags_named(operand: &Operand) -> Implicit {
    let mut flags = Implicit::empty();
    if let Some(registers) = operand.phys() {
        flags.set(Implicit::VCC, registers.overlaps(Phys::VCC));
        flags.set(Implicit::M0, registers.overlaps(Phys::M0));
    }
    flags
}
