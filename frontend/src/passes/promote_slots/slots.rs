//! Which slots can be promoted, and how each is cut.

use crate::ir::{Access, AccessFlags, Body, Cast, Intrinsic, Op, Scalar, Type, Types};
use crate::limits;
use crate::passes::fixed_size;
use crate::ssa::{Block, Value};
use cranelift_entity::SecondaryMap;

/// Longer copies and fills stay as they are.
const MOST_COPIED: u64 = 512;
/// A dynamic index costs an instruction or two for each element, and the vector is live as a whole.
const VECTOR_BYTES: u64 = 64;
const VECTOR_LENGTH: u64 = 16;
const ALL_VECTORS_BYTES: u64 = 256;
/// The elements that one access at a dynamic index may span.
const DYNAMIC_SPAN: u64 = 4;

/// An address in a slot.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub slot: usize,
    /// The constant part.
    pub offset: i64,
    /// The bitwise or of the strides of the variable indices.
    pub strides: u64,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub offset: u64,
    pub size: u64,
    pub ty: Type,
}

impl Cell {
    pub fn end(&self) -> u64 {
        self.offset + self.size
    }
}

#[derive(Default)]
pub struct Slot {
    size: u64,
    pub escapes: bool,
    /// What is read or written. A copy or fill has the type `Void`.
    accesses: Vec<Cell>,
    strides: u64,
    widest_dynamic_access: u64,
    pub cells: Vec<Cell>,
    pub is_vector: bool,
    /// The variable of the vector, or of the first cell.
    pub variable: usize,
}

#[derive(Default)]
pub struct Plan {
    pub slots: Vec<Slot>,
    pointers: SecondaryMap<Value, Option<Pointer>>,
    pub variables: Vec<Type>,
    pub has_unused_slots: bool,
    /// Whether a slot's address is stored in a slot.
    pub stores_addresses: bool,
}

impl Plan {
    pub fn new(body: &Body, types: &Types) -> Self {
        let mut plan = Self::default();
        for (block, data) in body.blocks.iter() {
            for &inst in &data.insts {
                match fixed_size(body, inst).filter(|&size| block == Block::ENTRY && size <= limits::OBJECT_BYTES) {
                    Some(size) => {
                        plan.pointers[inst] = Some(Pointer { slot: plan.slots.len(), offset: 0, strides: 0 });
                        plan.slots.push(Slot { size, ..Slot::default() });
                    }
                    None => plan.visit(body, types, inst),
                }
            }
            let lists = data.terminator.edges.iter().map(|edge| edge.args).chain([data.terminator.args]);
            for pointer in lists.flat_map(|list| &body[list]).filter_map(|&arg| plan.pointers[arg]) {
                plan.slots[pointer.slot].escapes = true;
            }
        }
        let mut vector_bytes = 0;
        for slot in plan.slots.iter_mut().filter(|slot| !slot.escapes) {
            slot.variable = plan.variables.len();
            plan.has_unused_slots |= slot.accesses.is_empty();
            if slot.strides == 0 {
                slot.cut();
                plan.variables.extend(slot.cells.iter().map(|cell| cell.ty));
            } else if let Some(vector) = slot.cut_evenly().filter(|_| vector_bytes + slot.size <= ALL_VECTORS_BYTES) {
                vector_bytes += slot.size;
                plan.variables.push(vector);
            } else {
                slot.escapes = true;
            }
        }
        plan
    }

    /// Where `value` points, if that slot is promoted.
    pub fn promoted(&self, value: Value) -> Option<Pointer> {
        self.pointers[value].filter(|pointer| !self.slots[pointer.slot].escapes)
    }

    fn visit(&mut self, body: &Body, types: &Types, inst: Value) {
        let (node, args) = (body[inst], body.args(inst));
        let plain = |access: Access| !access.flags.contains(AccessFlags::VOLATILE);
        for (position, &arg) in args.iter().enumerate() {
            let Some(pointer) = self.pointers[arg] else { continue };
            let slot = &mut self.slots[pointer.slot];
            let understood = match (node.op, position) {
                (Op::Gep { .. } | Op::Cast(Cast::AddrSpace), 0) => {
                    self.pointers[inst] = derive(body, inst, pointer);
                    self.pointers[inst].is_some()
                }
                (Op::Load(access), 0) if plain(access) => slot.access_value(types, pointer, node.ty),
                (Op::Store(access), 0) if plain(access) => slot.access_value(types, pointer, body[args[1]].ty),
                (Op::Store(_), _) => {
                    self.stores_addresses |= self.pointers[args[0]].is_some();
                    false
                }
                (Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset), _) => {
                    let size = body.unsigned(args[2]).filter(|&size| size <= MOST_COPIED);
                    body.unsigned(args[3]) == Some(0) && size.is_some_and(|size| slot.access(pointer, size, Type::Void))
                }
                _ => false,
            };
            slot.escapes |= !understood;
        }
    }
}

fn derive(body: &Body, inst: Value, base: Pointer) -> Option<Pointer> {
    let Op::Gep { stride } = body[inst].op else { return Some(base) };
    let index = body.args(inst)[1];
    match body.signed(index) {
        Some(index) => {
            Some(Pointer { offset: base.offset.checked_add(index.checked_mul(stride.try_into().ok()?)?)?, ..base })
        }
        None => Some(Pointer { strides: base.strides | stride, ..base }),
    }
}

/// The integer, or vector of them, that stands for bytes that no access gives a type.
fn plain_type(size: u64) -> Type {
    let element = 1 << size.trailing_zeros().min(2);
    if size == element {
        Type::int(8 * size as u16)
    } else {
        Type::Vector(Scalar::Int(8 * element as u16), (size / element) as u16)
    }
}

impl Slot {
    fn access_value(&mut self, types: &Types, pointer: Pointer, ty: Type) -> bool {
        let Type::Aggregate(id) = ty else {
            let size = types.store_size(ty);
            return size * 8 <= limits::INTEGER_BITS.into() && self.access(pointer, size, ty);
        };
        (0..types.member_count(id)).map(|index| types.member(id, index)).all(|(member, at)| {
            self.access_value(types, Pointer { offset: pointer.offset.saturating_add_unsigned(at), ..pointer }, member)
        })
    }

    fn access(&mut self, pointer: Pointer, size: u64, ty: Type) -> bool {
        let Ok(offset) = u64::try_from(pointer.offset) else { return false };
        if pointer.strides != 0 {
            self.strides |= pointer.strides;
            self.widest_dynamic_access = self.widest_dynamic_access.max(size);
        }
        if size > 0 {
            self.accesses.push(Cell { offset, size, ty });
        }
        offset + size <= self.size
    }

    fn cut(&mut self) {
        if let [first, rest @ ..] = &self.accesses[..]
            && first.ty != Type::Void
            && rest.iter().all(|other| (other.offset, other.ty) == (first.offset, first.ty))
        {
            return self.cells.push(*first);
        }
        self.accesses.sort_by_key(|access| access.offset);
        let mut bounds: Vec<u64> = self.accesses.iter().flat_map(|access| [access.offset, access.end()]).collect();
        bounds.sort_unstable();
        bounds.dedup();
        let (mut accesses, mut covered, mut typed_until) = (self.accesses.iter().peekable(), 0, 0);
        for pair in bounds.windows(2) {
            let (mut offset, end, mut ty) = (pair[0], pair[1], Type::Void);
            while let Some(access) = accesses.next_if(|access| access.offset <= offset) {
                covered = covered.max(access.end());
                typed_until = typed_until.max(if access.ty == Type::Void { 0 } else { access.end() });
                // A type with bits to spare would lose those of another access.
                ty = if access.end() == end && u64::from(access.ty.bits()) == 8 * access.size { access.ty } else { ty };
            }
            // Bytes that are only copied go a dword at a time, so that the unused ones cost nothing.
            while offset < end.min(covered) {
                let size =
                    if end <= typed_until { end - offset } else { (offset + 1).next_multiple_of(4).min(end) - offset };
                self.cells.push(Cell { offset, size, ty: if ty == Type::Void { plain_type(size) } else { ty } });
                offset += size;
            }
        }
    }

    /// The vector's type, if the slot is small enough.
    fn cut_evenly(&mut self) -> Option<Type> {
        let all =
            self.accesses.iter().fold(self.strides | self.size | 8, |all, access| all | access.offset | access.size);
        let size = 1 << all.trailing_zeros();
        let len = self.size / size;
        if self.size > VECTOR_BYTES || len > VECTOR_LENGTH || self.widest_dynamic_access > DYNAMIC_SPAN * size {
            return None;
        }
        let mut elements = self.accesses.iter().filter_map(|access| access.ty.element());
        let element =
            elements.find(|element| u64::from(element.bits()) == 8 * size).unwrap_or(Scalar::Int(8 * size as u16));
        self.cells = (0..len).map(|index| Cell { offset: index * size, size, ty: Type::Scalar(element) }).collect();
        self.is_vector = true;
        Some(Type::Vector(element, len as u16))
    }

    /// The indices of the cells that overlap a range of bytes.
    pub fn cells_in(&self, offset: u64, size: u64) -> std::ops::Range<usize> {
        let first = self.cells.partition_point(|cell| cell.end() <= offset);
        first..if size == 0 { first } else { self.cells.partition_point(|cell| cell.offset < offset + size) }
    }
}
