//! Replaces the accesses of promoted slots with reads and writes of variables.

use super::plan::Plan;
use super::slot::{Cell, LARGEST_GRANULE, Slot};
use crate::Loc;
use crate::ir::{Access, Align, Body, Cast, IntOp, Intrinsic, Op, Type, Types};
use crate::passes::editing::Inserter;
use crate::passes::variables::{Variable, Variables};
use crate::ssa::{Block, Flags, Value};
use cranelift_entity::{EntityRef, SecondaryMap};

/// A place in a promoted slot.
#[derive(Clone, Copy)]
struct Place<'a> {
    slot: &'a Slot,
    offset: u64,
    /// The part of the address that is not constant, counted in cells.
    index: Option<Value>,
}

impl Place<'_> {
    fn plus(self, bytes: u64) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }

    /// The cells that the next `size` bytes overlap, each with its index.
    fn cells(self, size: u64) -> impl Iterator<Item = (usize, Cell)> {
        self.slot.cells_in(self.offset, size).map(move |index| (index, self.slot.cells[index]))
    }

    /// The size of the integers that both the next `size` bytes and the cells that they overlap can be cut into.
    fn granule(self, size: u64) -> u64 {
        let mut distances = size | LARGEST_GRANULE;
        for (_, cell) in self.cells(size) {
            distances |= cell.size | cell.offset.abs_diff(self.offset);
        }
        1 << distances.trailing_zeros()
    }
}

/// One side of a copy, which may be in a promoted slot or in memory.
#[derive(Clone, Copy)]
struct Side {
    address: Value,
    align: Align,
}

struct Rewriter<'a> {
    at: Inserter<'a>,
    types: &'a Types,
    plan: &'a Plan,
    variables: Variables,
    /// The variable part of each pointer, in cells.
    indices: SecondaryMap<Value, Option<Value>>,
    replacements: SecondaryMap<Value, Option<Value>>,
}

pub fn rewrite(body: &mut Body, types: &Types, plan: &Plan) {
    let mut variables = Variables::default();
    for &ty in &plan.variables {
        variables.add(ty);
    }
    let at = Inserter { body, block: Block::ENTRY, loc: Loc::NOWHERE };
    Rewriter { at, types, plan, variables, indices: SecondaryMap::new(), replacements: SecondaryMap::new() }.run();
}

impl<'a> Rewriter<'a> {
    fn run(mut self) {
        for block in self.at.body.blocks.keys() {
            self.at.block = block;
            for inst in std::mem::take(&mut self.at.body.blocks[block].insts) {
                self.at.loc = self.at.body[inst].loc;
                if !self.replace(inst) {
                    self.at.body.blocks[block].insts.push(inst);
                }
            }
        }
        self.variables.finish(self.at.body, &mut self.replacements);
        self.at.body.replace_values(&mut self.replacements);
    }

    fn place(&self, address: Value) -> Option<Place<'a>> {
        let pointer = self.plan.promoted(address)?;
        let slot = &self.plan.slots[pointer.slot];
        Some(Place { slot, offset: pointer.offset as u64, index: self.indices[address] })
    }

    /// The value of a length or an alignment, which the plan has found to be constant wherever it matters.
    fn literal(&self, value: Value) -> u64 {
        self.at.body.unsigned(value).unwrap_or(0)
    }

    /// Emits what stands for an instruction. False if the instruction has nothing to do with a promoted slot.
    fn replace(&mut self, inst: Value) -> bool {
        let node = self.at.body[inst];
        if let Some(place) = self.place(inst) {
            self.indices[inst] = self.index(inst, place.slot);
            return true;
        }
        match (node.op, self.at.body.args(inst)) {
            (Op::Load(_), &[address]) if let Some(place) = self.place(address) => {
                self.replacements[inst] = Some(self.load(place, node.ty));
            }
            (Op::Store(_), &[address, value]) if let Some(place) = self.place(address) => self.store(place, value),
            (Op::Intrinsic(Intrinsic::Memset), &[to, byte, size, ..]) if let Some(place) = self.place(to) => {
                for (index, cell) in place.cells(self.literal(size)) {
                    let value = self.at.fill(byte, cell.size, cell.ty);
                    self.set(place, index, value);
                }
            }
            (Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove), &[to, from, size, _, to_align, from_align]) => {
                let to = Side { address: to, align: Align::of(self.literal(to_align)) };
                let from = Side { address: from, align: Align::of(self.literal(from_align)) };
                return self.copy(to, from, self.literal(size));
            }
            _ => return false,
        }
        true
    }

    /// The part of a slot's address that is not constant, counted in cells.
    fn index(&mut self, pointer: Value, slot: &Slot) -> Option<Value> {
        let args = self.at.body.args(pointer);
        let index_of_base = self.indices[args[0]];
        let (Op::Gep { stride }, &[_, index]) = (self.at.body[pointer].op, args) else { return index_of_base };
        if !slot.is_vector || self.at.body.signed(index).is_some() {
            return index_of_base;
        }
        let mut index = match self.at.body[index].ty.bits() {
            ..32 => self.at.add(Op::Cast(Cast::SExt), Type::I32, &[index]),
            32 => index,
            33.. => self.at.add(Op::Cast(Cast::Trunc), Type::I32, &[index]),
        };
        if stride != slot.cells[0].size {
            let cells = self.at.body.constant(Type::I32, stride / slot.cells[0].size);
            index = self.at.add(Op::Int(IntOp::Mul), Type::I32, &[index, cells]);
        }
        if let Some(earlier) = index_of_base {
            index = self.at.add(Op::Int(IntOp::Add), Type::I32, &[earlier, index]);
        }
        Some(index)
    }

    fn element_index(&mut self, place: Place, cell: usize) -> Value {
        let constant = self.at.body.constant(Type::I32, cell as u64);
        match place.index {
            None => constant,
            Some(index) if cell == 0 => index,
            Some(index) => self.at.add(Op::Int(IntOp::Add), Type::I32, &[index, constant]),
        }
    }

    fn get(&mut self, place: Place, cell: usize) -> Value {
        let slot = place.slot;
        if !slot.is_vector {
            return self.variables.read(self.at.body, self.at.block, Variable::new(slot.variable + cell));
        }
        let vector = self.variables.read(self.at.body, self.at.block, Variable::new(slot.variable));
        let index = self.element_index(place, cell);
        self.at.add(Op::ExtractElement, slot.cells[cell].ty, &[vector, index])
    }

    fn set(&mut self, place: Place, cell: usize, value: Value) {
        let slot = place.slot;
        if !slot.is_vector {
            return self.variables.write(self.at.block, Variable::new(slot.variable + cell), value);
        }
        let old = self.variables.read(self.at.body, self.at.block, Variable::new(slot.variable));
        let index = self.element_index(place, cell);
        let vector = self.at.add(Op::InsertElement, self.plan.variables[slot.variable], &[old, value, index]);
        self.variables.write(self.at.block, Variable::new(slot.variable), vector);
    }

    /// Reads a value, whose bytes may start and end inside cells.
    fn load(&mut self, place: Place, ty: Type) -> Value {
        if let Type::Aggregate(id) = ty {
            let mut whole = self.at.body.make(Op::Undef, ty, &[]);
            for index in 0..self.types.member_count(id) {
                let (member, offset) = self.types.member(id, index);
                let member = self.load(place.plus(offset), member);
                whole = self.at.add(Op::InsertValue(index as u32), ty, &[whole, member]);
            }
            return whole;
        }
        let size = self.types.store_size(ty);
        let granule = place.granule(size);
        let mut parts = Vec::new();
        let mut bytes_before = 0;
        for (index, cell) in place.cells(size) {
            let value = self.get(place, index);
            if cell.offset == place.offset && cell.size == size {
                return self.at.reinterpret(value, ty);
            }
            bytes_before += place.offset.saturating_sub(cell.offset);
            parts.extend(self.at.explode(value, granule));
        }
        self.at.implode(parts_of_bytes(&parts, granule, bytes_before, size), ty)
    }

    /// Writes a value, whose bytes are always whole cells.
    fn store(&mut self, place: Place, value: Value) {
        let ty = self.at.body[value].ty;
        if let Type::Aggregate(id) = ty {
            for index in 0..self.types.member_count(id) {
                let (member, offset) = self.types.member(id, index);
                let member = self.at.add(Op::ExtractValue(index as u32), member, &[value]);
                self.store(place.plus(offset), member);
            }
            return;
        }
        let size = self.types.store_size(ty);
        let granule = place.granule(size);
        let mut parts = None;
        for (index, cell) in place.cells(size) {
            let value = if cell.size == size {
                self.at.reinterpret(value, cell.ty)
            } else {
                let parts = parts.get_or_insert_with(|| self.at.explode(value, granule));
                self.at.implode(parts_of_bytes(parts, granule, cell.offset - place.offset, cell.size), cell.ty)
            };
            self.set(place, index, value);
        }
    }

    /// Copies by the cells of a side that is promoted, and reads all before it writes, as the sides may overlap. False
    /// if neither side is promoted.
    fn copy(&mut self, to: Side, from: Side, size: u64) -> bool {
        let target = self.place(to.address);
        let source = self.place(from.address);
        let Some(guide) = target.or(source) else { return false };
        let mut moved = Vec::new();
        for (index, cell) in guide.cells(size) {
            let offset = cell.offset - guide.offset;
            let ty = cell.ty;
            let value = match source {
                Some(source) => self.load(source.plus(offset), ty),
                None => {
                    let (address, access) = self.address(from, offset);
                    self.at.add(Op::Load(access), ty, &[address])
                }
            };
            moved.push((index, offset, value));
        }
        for (index, offset, value) in moved {
            if let Some(target) = target {
                self.set(target, index, value);
            } else {
                let (address, access) = self.address(to, offset);
                self.at.add(Op::Store(access), Type::Void, &[address, value]);
            }
        }
        true
    }

    /// The address and the access for the bytes at `offset` of a side that is in memory.
    fn address(&mut self, side: Side, offset: u64) -> (Value, Access) {
        let access = Access { align: side.align.at_offset(offset), ..Access::default() };
        if offset == 0 {
            return (side.address, access);
        }
        let offset = self.at.body.constant(Type::I32, offset);
        let address = self.at.add(Op::Gep { stride: 1 }, self.at.body[side.address].ty, &[side.address, offset]);
        self.at.body[address].flags = Flags::IN_BOUNDS;
        (address, access)
    }
}

/// The parts that hold `size` bytes from `offset` on, where each part has `granule` bytes.
fn parts_of_bytes(parts: &[Value], granule: u64, offset: u64, size: u64) -> &[Value] {
    let first = (offset / granule) as usize;
    let count = (size / granule) as usize;
    &parts[first..first + count]
}
