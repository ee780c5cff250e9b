//! Groups of instructions that move as one.

use super::dag::Span;
use gcnc_machine::{BlockData, Implicit, Opcode, Operand, Phys, RegClass, Registers, VReg};

#[derive(Clone, Copy)]
pub struct Run {
    pub insts: Span,
    /// It takes a register over from before the body, or leaves one for after it.
    pub is_pinned: bool,
}

/// SCC, VCC, M0 and the registers of the ABI cannot be renamed, so each is glued to all from its writer to its last
/// reader. Then no order of the runs makes two values meet in one of them.
pub fn find_runs(block: &BlockData, registers: &Registers, runs: &mut Vec<Run>) {
    const FLAGS: [Implicit; 3] = [Implicit::SCC, Implicit::VCC, Implicit::M0];
    runs.clear();
    let mut flag_writers = [None; FLAGS.len()];
    // Each fixed register that has been written, and by which instruction.
    let mut fixed = Vec::<(VReg, u32)>::new();
    let glue = |runs: &mut Vec<Run>, writer: Option<u32>, end: u32| {
        let mut run = Run { insts: Span { start: end, end }, is_pinned: writer.is_none() };
        while let Some(last) = runs.pop_if(|last| last.insts.end > writer.unwrap_or(0)) {
            run = Run { insts: Span { start: last.insts.start, end }, is_pinned: run.is_pinned || last.is_pinned };
        }
        runs.push(run);
    };
    for (index, inst) in (0..).zip(&block.body) {
        let info = inst.op.info();
        runs.push(Run { insts: Span { start: index, end: index + 1 }, is_pinned: false });
        let (mut reads, mut writes) = (info.reads, info.writes);
        for (position, operand) in inst.operands.iter().enumerate().rev() {
            let is_def = position < inst.def_count();
            let flags = if is_def { &mut writes } else { &mut reads };
            if let Operand::Phys(regs) = operand {
                *flags |= flag_in(*regs);
            }
            for &vreg in registers.parts(operand) {
                let Some(number) = registers.vregs[vreg].fixed else { continue };
                if is_def && registers.class(vreg) == RegClass::Scalar {
                    *flags |= flag_in(Phys::sgprs(number, 1));
                }
                if is_def {
                    fixed.push((vreg, index));
                } else {
                    glue(runs, writer_of(vreg, &fixed), index + 1);
                }
            }
        }
        for (flag, writer) in FLAGS.into_iter().zip(&mut flag_writers) {
            if reads.contains(flag) {
                glue(runs, *writer, index + 1);
            }
            if writes.contains(flag) {
                *writer = Some(index);
            }
        }
        if inst.op == Opcode::p_keep {
            glue(runs, index.checked_sub(1), index + 1);
        }
    }

    let end = block.body.len() as u32;
    let mut overwritten = Implicit::empty();
    let mut first_left = None;
    for inst in &block.epilogue {
        let info = inst.op.info();
        let parts = inst.uses().iter().flat_map(|operand| registers.parts(operand));
        let from_fixed =
            parts.filter(|&&vreg| registers.vregs[vreg].fixed.is_some()).map(|&vreg| writer_of(vreg, &fixed));
        let flags = FLAGS.into_iter().zip(flag_writers).filter(|(flag, _)| (info.reads - overwritten).contains(*flag));
        first_left = from_fixed.chain(flags.map(|(_, writer)| writer)).chain(first_left).min();
        overwritten |= info.writes;
    }
    if let Some(writer) = first_left.filter(|_| end > 0) {
        glue(runs, writer, end);
        runs.last_mut().expect("glue leaves a run").is_pinned = true;
    }
}

/// The search is bounded. A register that it does not find counts as coming from before the body, which is safe.
fn writer_of(vreg: VReg, fixed: &[(VReg, u32)]) -> Option<u32> {
    fixed.iter().rev().take(256).find(|entry| entry.0 == vreg).map(|entry| entry.1)
}

fn flag_in(regs: Phys) -> Implicit {
    let when = |register: Phys, flag| if regs.overlaps(register) { flag } else { Implicit::empty() };
    when(Phys::VCC, Implicit::VCC) | when(Phys::M0, Implicit::M0)
}
