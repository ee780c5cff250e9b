//! Replaces the accesses of promoted slots with reads and writes of variables.

use super::slots::{Cell, Plan, Slot};
use super::variables::Variables;
use crate::ir::{Access, Align, Body, Cast, IntOp, Intrinsic, Op, Type, Types};
use crate::passes::Inserter;
use crate::ssa::{Block, Value};
use cranelift_entity::SecondaryMap;

/// A place in a promoted slot.
#[derive(Clone, Copy)]
struct Place<'a> {
    slot: &'a Slot,
    offset: u64,
    /// The cells by which it lies further on.
    index: Option<Value>,
}

impl Place<'_> {
    fn plus(self, bytes: u64) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }

    /// Those that `size` bytes overlap, each with its index.
    fn cells(self, size: u64) -> impl Iterator<Item = (usize, Cell)> {
        self.slot.cells_in(self.offset, size).map(move |index| (index, self.slot.cells[index]))
    }

    /// The largest power of two, up to 8, that divides each distance between the bounds of a range and of its cells.
    fn granule(self, size: u64) -> u64 {
        let all = self.cells(size).fold(size | 8, |all, (_, cell)| all | cell.size | cell.offset.abs_diff(self.offset));
        1 << all.trailing_zeros()
    }
}

struct Rewriter<'a> {
    at: Inserter<'a>,
    types: &'a Types,
    plan: &'a Plan,
    variables: Variables<'a>,
    /// The variable part of each pointer, in cells.
    indices: SecondaryMap<Value, Option<Value>>,
    replacements: SecondaryMap<Value, Option<Value>>,
}

pub fn rewrite(body: &mut Body, types: &Types, plan: &Plan) {
    let variables = Variables::new(body, &plan.variables, homes(body, plan));
    let at = Inserter { body, block: Block::ENTRY, loc: Default::default() };
    let mut this =
        Rewriter { at, types, plan, variables, indices: SecondaryMap::new(), replacements: SecondaryMap::new() };
    for block in this.at.body.blocks.keys() {
        this.at.block = block;
        for inst in std::mem::take(&mut this.at.body.blocks[block].insts) {
            this.at.loc = this.at.body[inst].loc;
            if !this.replace(inst) {
                this.at.body.blocks[block].insts.push(inst);
            }
        }
    }
    this.variables.finish(this.at.body);
    this.at.body.replace_values(&mut this.replacements);
}

/// For each variable, the block in which all the writes to its slot are.
fn homes(body: &Body, plan: &Plan) -> Vec<Option<Block>> {
    let mut writers = vec![(None, true); plan.slots.len()];
    for (block, data) in body.blocks.iter() {
        for &inst in data.insts.iter().filter(|&&inst| matches!(body[inst].op, Op::Store(_) | Op::Intrinsic(_))) {
            if let Some(pointer) = body.args(inst).first().and_then(|&address| plan.promoted(address)) {
                let (first, alone) = &mut writers[pointer.slot];
                *alone &= *first.get_or_insert(block) == block;
            }
        }
    }
    let mut homes = Vec::with_capacity(plan.variables.len());
    for (slot, (first, alone)) in plan.slots.iter().zip(writers).filter(|(slot, _)| !slot.escapes) {
        let variables = if slot.is_vector { 1 } else { slot.cells.len() };
        homes.resize(homes.len() + variables, alone.then_some(first.unwrap_or(Block::ENTRY)));
    }
    homes
}

impl<'a> Rewriter<'a> {
    fn place(&self, address: Value) -> Option<Place<'a>> {
        let pointer = self.plan.promoted(address)?;
        Some(Place {
            slot: &self.plan.slots[pointer.slot],
            offset: pointer.offset as u64,
            index: self.indices[address],
        })
    }

    /// False if the instruction has nothing to do with a promoted slot.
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
                for (index, cell) in place.cells(self.at.body.unsigned(size).unwrap_or(0)) {
                    let value = self.at.fill(byte, cell.size, cell.ty);
                    self.set(place, index, value);
                }
            }
            (Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove), &[to, from, size, _, to_align, from_align]) => {
                let [size, to_align, from_align] =
                    [size, to_align, from_align].map(|arg| self.at.body.unsigned(arg).unwrap_or(0));
                return self.copy((to, Align::of(to_align)), (from, Align::of(from_align)), size);
            }
            _ => return false,
        }
        true
    }

    fn index(&mut self, pointer: Value, slot: &Slot) -> Option<Value> {
        let (stride, base, index) = match (self.at.body[pointer].op, self.at.body.args(pointer)) {
            (Op::Gep { stride }, &[base, index]) if slot.is_vector && self.at.body.signed(index).is_none() => {
                (stride, base, index)
            }
            (_, args) => return self.indices[args[0]],
        };
        let mut index = match self.at.body[index].ty.bits() {
            32 => index,
            bits => self.at.add(Op::Cast(if bits < 32 { Cast::SExt } else { Cast::Trunc }), Type::I32, &[index]),
        };
        if stride != slot.cells[0].size {
            let cells = self.at.body.constant(Type::I32, stride / slot.cells[0].size);
            index = self.at.add(Op::Int(IntOp::Mul), Type::I32, &[index, cells]);
        }
        Some(self.indices[base].map_or(index, |earlier| self.at.add(Op::Int(IntOp::Add), Type::I32, &[earlier, index])))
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
            return self.variables.read(self.at.body, self.at.block, slot.variable + cell);
        }
        let args = [self.variables.read(self.at.body, self.at.block, slot.variable), self.element_index(place, cell)];
        self.at.add(Op::ExtractElement, slot.cells[cell].ty, &args)
    }

    fn set(&mut self, place: Place, cell: usize, value: Value) {
        let slot = place.slot;
        if !slot.is_vector {
            return self.variables.write(self.at.block, slot.variable + cell, value);
        }
        let args =
            [self.variables.read(self.at.body, self.at.block, slot.variable), value, self.element_index(place, cell)];
        let vector = self.at.add(Op::InsertElement, self.plan.variables[slot.variable], &args);
        self.variables.write(self.at.block, slot.variable, vector);
    }

    /// The bytes may start and end inside cells.
    fn load(&mut self, place: Place, ty: Type) -> Value {
        if let Type::Aggregate(id) = ty {
            let undef = self.at.body.make(Op::Undef, ty, &[]);
            return (0..self.types.member_count(id)).fold(undef, |whole, index| {
                let (member, offset) = self.types.member(id, index);
                let member = self.load(place.plus(offset), member);
                self.at.add(Op::InsertValue(index as u32), ty, &[whole, member])
            });
        }
        let size = self.types.store_size(ty);
        let (granule, mut parts, mut skipped) = (place.granule(size), Vec::new(), 0);
        for (index, cell) in place.cells(size) {
            let value = self.get(place, index);
            if (cell.offset, cell.size) == (place.offset, size) {
                return self.at.reinterpret(value, ty);
            }
            skipped += place.offset.saturating_sub(cell.offset) / granule;
            parts.extend(self.at.explode(value, granule));
        }
        self.at.implode(&parts[skipped as usize..][..(size / granule) as usize], ty)
    }

    /// The bytes are whole cells.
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
        let (granule, mut parts) = (place.granule(size), None);
        for (index, cell) in place.cells(size) {
            let value = if cell.size == size {
                self.at.reinterpret(value, cell.ty)
            } else {
                let parts = parts.get_or_insert_with(|| self.at.explode(value, granule));
                self.at.implode(
                    &parts[((cell.offset - place.offset) / granule) as usize..][..(cell.size / granule) as usize],
                    cell.ty,
                )
            };
            self.set(place, index, value);
        }
    }

    /// Goes by the cells of a side that is promoted, and reads all before it writes, as the sides may overlap.
    fn copy(&mut self, to: (Value, Align), from: (Value, Align), size: u64) -> bool {
        let (target, source) = (self.place(to.0), self.place(from.0));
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

    fn address(&mut self, (base, align): (Value, Align), offset: u64) -> (Value, Access) {
        let access = Access { align: align.at_offset(offset), ..Access::default() };
        if offset == 0 {
            return (base, access);
        }
        let offset = self.at.body.constant(Type::I32, offset);
        let address = self.at.add(Op::Gep { stride: 1 }, self.at.body[base].ty, &[base, offset]);
        self.at.body[address].flags = crate::ssa::Flags::IN_BOUNDS;
        (address, access)
    }
}
