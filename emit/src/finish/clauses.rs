//! Puts `s_clause` before runs of like loads, so that other waves do not issue between them and evict their lines.

use super::flow::insert_before;
use gcnc_machine::{Code, Feature, Format, Inst, ModFlags, OpFlags, Opcode, Subtarget};

/// The most instructions in a clause.
const LONGEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Scalar,
    Flat,
    Vector,
    Image,
    Sample,
}

fn kind(inst: &Inst, target: &Subtarget) -> Option<Kind> {
    let info = inst.op.info();
    if !info.is(OpFlags::LOADS) || info.is(OpFlags::STORES) || inst.mods.has(ModFlags::LDS) {
        return None;
    }
    match info.format {
        Format::Smem => Some(Kind::Scalar),
        Format::Flat => Some(Kind::Flat),
        Format::Global | Format::Scratch | Format::Mubuf | Format::Mtbuf => Some(Kind::Vector),
        Format::Mimg if target.has(Feature::Rdna1Hazards) && !inst.scattered_address().is_empty() => None,
        Format::Mimg if info.is(OpFlags::TRACES_RAY) => None,
        Format::Mimg if info.is(OpFlags::SAMPLES) => Some(Kind::Sample),
        Format::Mimg => Some(Kind::Image),
        _ => None,
    }
}

pub fn mark_clauses(code: &mut Code, target: &Subtarget) {
    if !target.supports(Opcode::s_clause) {
        return;
    }
    let go_together = |a: &Inst, b: &Inst| kind(a, target).is_some() && kind(a, target) == kind(b, target);
    let mut starts = Vec::new();
    // A block with a clause from inline assembly is left as it is, since clauses do not nest.
    for insts in code.blocks.values_mut().filter(|insts| insts.iter().all(|inst| inst.op != Opcode::s_clause)) {
        let mut index = 0;
        for run in insts.chunk_by(go_together).flat_map(|run| run.chunks(LONGEST)) {
            if run.len() > 1 {
                starts.push((index, Inst::with_immediate(Opcode::s_clause, run.len() as u32 - 1)));
            }
            index += run.len();
        }
        insert_before(insts, &mut starts);
    }
}
