//! Spends the registers that spilling has left free on hiding the latency of memory.
//!
//! A reload goes up, away from its use. The store of a loaded value goes down, away from its load. Neither leaves its
//! block's body, so exec stays the same.

use crate::pressure::Pressure;
use crate::ranges::LiveRanges;
use gcnc_machine::{Function, Inst, Opcode, Operand, RegClass, Registers};
use std::collections::VecDeque;

/// How many instructions a reload or a store may pass.
const REACH: usize = 64;
/// More than this many accesses in flight hide nothing more.
const MOST_IN_FLIGHT: i32 = 32;

struct Entry {
    inst: Inst,
    /// The registers that are free all through the instruction.
    room: i32,
}

/// A copy that is on its way past other instructions.
struct Carried {
    entry: Entry,
    /// How many instructions had stayed in place when it set out. Neighbours have the same number.
    start: usize,
}

pub fn overlap_spills(function: &mut Function, ranges: &LiveRanges, limit: usize) {
    let demands: Vec<i32> = Pressure::new(ranges).by_instruction().collect();
    let Function { blocks, registers, .. } = function;
    let is_slot = |operand: Operand| !registers.parts_in(&operand, RegClass::VectorSlot).is_empty();
    let is_reload = |inst: &Inst| inst.as_copy().is_some_and(|(_, from)| is_slot(from));
    let is_store = |inst: &Inst| inst.as_copy().is_some_and(|(to, _)| is_slot(Operand::Virt(to)));
    let is_load = |inst: &Inst| inst.op.info().accesses_memory();
    for (block, data) in blocks.iter_mut() {
        if !data.body.iter().any(|inst| is_reload(inst) || is_store(inst)) {
            continue;
        }
        let first = ranges.mentions.block_range(block).start.inst().next().index() + data.prologue.len();
        let rooms = demands[first..].iter().map(|demand| limit as i32 - demand);
        let entries = data.body.drain(..).zip(rooms).map(|(inst, room)| Entry { inst, room });
        let entries = put_off(entries, registers, |inst, previous| is_store(inst) && previous.is_some_and(is_load));
        // Putting a reload off in the reversed body lifts it.
        let entries = put_off(entries.into_iter().rev(), registers, |inst, _| is_reload(inst));
        data.body.extend(entries.into_iter().rev().map(|entry| entry.inst));
    }
}

/// Carries each copy that `moves` as far along as a register is free for it. `moves` is also given the last
/// instruction that stayed. The copies keep their order, and neighbours stay together, to be merged into wide accesses.
fn put_off(
    entries: impl Iterator<Item = Entry>,
    registers: &Registers,
    moves: impl Fn(&Inst, Option<&Inst>) -> bool,
) -> Vec<Entry> {
    let mut done: Vec<Entry> = Vec::new();
    let mut carried = VecDeque::<Carried>::new();
    let mut stayed = 0;
    for mut entry in entries {
        if moves(&entry.inst, done.last().map(|last| &last.inst)) {
            carried.push_back(Carried { entry, start: stayed });
            continue;
        }
        let room = if is_boundary(&entry.inst) { 0 } else { entry.room.clamp(0, MOST_IN_FLIGHT) as usize };
        let crowded_out = carried.len().saturating_sub(room);
        let must_stop = |position: usize| {
            let copy = &carried[position];
            position < crowded_out
                || stayed - copy.start >= REACH
                || share_a_register(&copy.entry.inst, &entry.inst, registers)
        };
        if let Some(position) = (0..carried.len()).rfind(|&position| must_stop(position)) {
            let latest_start = carried[position].start;
            while let Some(Carried { entry: copy, .. }) = carried.pop_front_if(|copy| copy.start <= latest_start) {
                done.push(Entry { room: copy.room.min(entry.room) - carried.len() as i32, ..copy });
            }
        }
        entry.room -= carried.len() as i32;
        done.push(entry);
        stayed += 1;
    }
    done.extend(carried.into_iter().map(|copy| copy.entry));
    done
}

/// Few registers outlast a call, and assembly may do anything with exec.
fn is_boundary(inst: &Inst) -> bool {
    use Opcode::*;
    matches!(inst.op, p_entry | p_call | p_tail_call | p_return | p_return_exec | p_asm)
}

fn share_a_register(copy: &Inst, other: &Inst, registers: &Registers) -> bool {
    let mut mentioned = other.operands.iter().flat_map(|operand| registers.parts(operand));
    mentioned.any(|&vreg| copy.operands.contains(&Operand::Virt(vreg)))
}
