//! Spends the registers that spilling has left free on hiding the latency of memory.
//!
//! A reload goes up, away from its use. The store of a loaded value goes down, away from its load. Neither leaves its
//! block's body, so exec stays the same.

use crate::liveness::Liveness;
use crate::spill::Pressure;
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

pub fn overlap_spills(function: &mut Function, liveness: &Liveness, limit: usize) {
    let pressure = Pressure::new(liveness);
    let Function { blocks, registers, .. } = function;
    let is_slot =
        |operand: Operand| matches!(operand, Operand::Virt(vreg) if registers.class(vreg) == RegClass::VectorSlot);
    let is_reload = |inst: &Inst| inst.as_copy().is_some_and(|(_, from)| is_slot(from));
    let is_store = |inst: &Inst| inst.as_copy().is_some_and(|(to, _)| is_slot(Operand::Virt(to)));
    for (block, data) in blocks.iter_mut().filter(|(_, data)| data.body.iter().any(|it| is_reload(it) || is_store(it)))
    {
        let first = liveness.mentions.block_range(block).0.inst().0 as usize + 1 + data.prologue.len();
        let rooms = pressure.demand().chunks_exact(2).skip(first).map(|ticks| limit as i32 - ticks[0].max(ticks[1]));
        let entries = data.body.drain(..).zip(rooms).map(|(inst, room)| Entry { inst, room });
        let is_load = |inst: &Inst| inst.op.info().accesses_memory();
        let entries = put_off(entries, registers, |inst, previous| is_store(inst) && previous.is_some_and(is_load));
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
    // Each with the number of instructions that had stayed when it set out.
    let mut carried = VecDeque::<(usize, Entry)>::new();
    let mut stayed = 0;
    for mut entry in entries {
        if moves(&entry.inst, done.last().map(|last| &last.inst)) {
            carried.push_back((stayed, entry));
            continue;
        }
        let room = if is_boundary(&entry.inst) { 0 } else { entry.room.clamp(0, MOST_IN_FLIGHT) as usize };
        let crowded_out = carried.len().saturating_sub(room);
        let must_stop = |(position, (start, copy)): &(usize, &(usize, Entry))| {
            *position < crowded_out || stayed - start >= REACH || share_a_register(&copy.inst, &entry.inst, registers)
        };
        if let Some((_, &(last, _))) = carried.iter().enumerate().rfind(must_stop) {
            while let Some((_, copy)) = carried.pop_front_if(|(start, _)| *start <= last) {
                done.push(Entry { room: copy.room.min(entry.room) - carried.len() as i32, ..copy });
            }
        }
        entry.room -= carried.len() as i32;
        done.push(entry);
        stayed += 1;
    }
    done.extend(carried.into_iter().map(|(_, copy)| copy));
    done
}

/// Few registers outlast a call, and assembly may do anything with exec.
fn is_boundary(inst: &Inst) -> bool {
    matches!(inst.op, Opcode::p_entry | Opcode::p_call | Opcode::p_tail_call | Opcode::p_return | Opcode::p_asm)
}

fn share_a_register(copy: &Inst, other: &Inst, registers: &Registers) -> bool {
    let mut mentioned = other.operands.iter().flat_map(|operand| registers.parts(operand));
    mentioned.any(|&vreg| copy.operands.contains(&Operand::Virt(vreg)))
}
