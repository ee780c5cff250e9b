//! Checks that scheduling has kept the order of the accesses that may touch the same bytes.
//!
//! It shares nothing with the scheduler's own view of memory, so that a hole in that does not hide here too. Two
//! accesses may have traded places only if:
//!
//! - both are plain loads, or one loads constant memory;
//! - both are plain, and they are in different memories, in different objects, or at different offsets from one address.

use gcnc_machine::{Format, Function, Inst, MemObject, ModFlags, OpFlags, Opcode, Operand, Unit, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

/// The accesses of a function, in the order that they had before scheduling.
pub struct AccessOrder(Vec<Access>);

struct Access {
    inst: Inst,
    /// It changes memory, or must keep its place among all accesses.
    writes: bool,
    /// Whether it may touch LDS, scratch and global memory.
    memories: [bool; 3],
    extent: Option<Extent>,
}

struct Extent {
    /// The address registers, each with how often it had been written.
    address: Vec<(VReg, u32)>,
    bytes: Range<i32>,
}

impl AccessOrder {
    pub fn of(function: &Function) -> Self {
        Self(accesses(function))
    }

    /// `function` is the same one, scheduled.
    pub fn check(&self, function: &Function) -> Result<(), String> {
        let text = |inst: &Inst| inst.display(&function.subtarget, function.registers.pool()).to_string();
        let order = new_order(&self.0, function).ok_or("an access has come or gone")?;
        match find_swap(&self.0, &order) {
            Some([earlier, later]) => Err(format!("`{}` has passed `{}`", text(&later.inst), text(&earlier.inst))),
            None => Ok(()),
        }
    }
}

fn is_access(inst: &Inst) -> bool {
    let info = inst.op.info();
    let has_effect = info.flags.intersects(OpFlags::LOADS | OpFlags::STORES | OpFlags::SIDE_EFFECT);
    has_effect && !matches!(inst.op, Opcode::p_keep | Opcode::p_rare) && inst.object != MemObject::Constant
}

fn accesses(function: &Function) -> Vec<Access> {
    let mut versions = FxHashMap::<VReg, u32>::default();
    let mut accesses = Vec::new();
    for inst in function.insts() {
        if is_access(inst) {
            accesses.push(describe(function, inst, &versions));
        }
        for &vreg in inst.defs().iter().flat_map(|def| function.registers.parts(def)) {
            *versions.entry(vreg).or_default() += 1;
        }
    }
    accesses
}

fn describe(function: &Function, inst: &Inst, versions: &FxHashMap<VReg, u32>) -> Access {
    let info = inst.op.info();
    let is_plain = inst.object != MemObject::Ordered
        && !info.is(OpFlags::SIDE_EFFECT)
        && !info.is(OpFlags::ATOMIC)
        && !inst.mods.has(ModFlags::LDS);
    if !is_plain {
        return Access { inst: inst.clone(), writes: true, memories: [true; 3], extent: None };
    }
    let is_lds = info.unit == Unit::Lds;
    let is_scratch = info.format == Format::Scratch || inst.object == MemObject::Stack;
    let memories = if inst.is_generic_access() { [true; 3] } else { [is_lds, is_scratch, !is_lds && !is_scratch] };
    Access { inst: inst.clone(), writes: info.is(OpFlags::STORES), memories, extent: extent(function, inst, versions) }
}

fn extent(function: &Function, inst: &Inst, versions: &FxHashMap<VReg, u32>) -> Option<Extent> {
    let info = inst.op.info();
    let operands = match info.format {
        Format::Ds if info.flags.intersects(OpFlags::TWO_OFFSETS | OpFlags::NO_ADDRESS) => return None,
        Format::Ds | Format::Flat => [inst.uses()[0], Operand::Off],
        Format::Global | Format::Scratch => [inst.uses()[0], inst.scalar_address()],
        _ => return None,
    };
    if operands.iter().any(|operand| operand.phys().is_some()) {
        return None;
    }
    let registers = operands.iter().flat_map(|operand| function.registers.parts(operand));
    let address = registers.map(|vreg| (*vreg, versions.get(vreg).copied().unwrap_or(0))).collect();
    let data = if info.is(OpFlags::STORES) { inst.uses()[1] } else { inst.defs()[0] };
    let start = inst.mods.offset;
    Some(Extent { address, bytes: start..start + 4 * i32::from(data.dwords()) })
}

/// For each access of the scheduled body, where it stood before. Equal instructions are taken to keep their order.
fn new_order(before: &[Access], function: &Function) -> Option<Vec<usize>> {
    // The inputs of an access may have been made again, under other names.
    let key =
        |inst: &Inst| (inst.op, inst.mods, inst.object, inst.loc, SmallVec::<[Operand; 2]>::from_slice(inst.defs()));
    let mut places = FxHashMap::<_, VecDeque<usize>>::default();
    for (place, access) in before.iter().enumerate() {
        places.entry(key(&access.inst)).or_default().push_back(place);
    }
    let accesses = function.insts().filter(|inst| is_access(inst));
    let order: Vec<usize> = accesses.map(|inst| places.get_mut(&key(inst))?.pop_front()).collect::<Option<_>>()?;
    (order.len() == before.len()).then_some(order)
}

/// Two accesses that should not have traded places, in their old order. It looks only at pairs that have.
fn find_swap<'a>(before: &'a [Access], order: &[usize]) -> Option<[&'a Access; 2]> {
    for memory in 0..3 {
        let places = || (0..before.len()).filter(|&place| before[place].memories[memory]);
        let mut pending: BTreeSet<usize> = places().collect();
        let mut pending_writes: BTreeSet<usize> = places().filter(|&place| before[place].writes).collect();
        for &place in order.iter().filter(|&&place| before[place].memories[memory]) {
            let later = &before[place];
            let rivals = if later.writes { &pending } else { &pending_writes };
            if let Some(&passed) = rivals.range(..place).find(|&&passed| !are_apart(&before[passed], later)) {
                return Some([&before[passed], later]);
            }
            pending.remove(&place);
            pending_writes.remove(&place);
        }
    }
    None
}

fn are_apart(first: &Access, second: &Access) -> bool {
    use MemObject::*;
    let in_different_objects = match (first.inst.object, second.inst.object) {
        (Restricted(one), Restricted(other)) | (Variable(one), Variable(other)) => one != other,
        (Restricted(_), Argument(_) | Variable(_) | Stack) | (Argument(_) | Variable(_) | Stack, Restricted(_)) => true,
        _ => false,
    };
    let (Some(one), Some(other)) = (&first.extent, &second.extent) else { return in_different_objects };
    let same_base = first.inst.op.info().format == second.inst.op.info().format && one.address == other.address;
    let bytes_meet = one.bytes.start < other.bytes.end && other.bytes.start < one.bytes.end;
    in_different_objects || (same_base && !bytes_meet)
}
