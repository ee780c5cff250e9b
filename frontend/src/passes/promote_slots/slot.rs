//! One stack slot: how it is accessed, and the cells that it is cut into.

use crate::ir::{Scalar, Type, Types};
use crate::limits;
use std::ops::Range;

/// The most bytes of a slot that becomes a vector, which takes registers as a whole for as long as any part is live.
const VECTOR_BYTES: u64 = 64;
/// The most elements of such a vector. A dynamic index costs an instruction or two for each.
const VECTOR_LENGTH: u64 = 16;
/// The most elements that one access at a dynamic index may span. Each is indexed on its own.
const DYNAMIC_SPAN: u64 = 4;
/// The most bytes in one of the equal integers that a slot or a value is cut into.
pub const LARGEST_GRANULE: u64 = 8;
const DWORD: u64 = 4;

/// An address in a slot.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub slot: usize,
    /// The constant part of the address.
    pub offset: i64,
    /// The bitwise or of the strides of the variable indices, which keeps the power of two that divides them all.
    pub strides: u64,
}

/// A range of a slot's bytes, and the type that they hold.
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
    pub size: u64,
    /// Whether the slot has to stay in memory.
    pub escapes: bool,
    /// What is read or written. A copy or fill has the type `Void`.
    accesses: Vec<Cell>,
    /// The bitwise or of the strides of all accesses.
    strides: u64,
    widest_dynamic_access: u64,
    /// In the order of their offsets. Bytes that nothing accesses may be in no cell.
    pub cells: Vec<Cell>,
    pub is_vector: bool,
    /// The variable of the vector, or of the first cell.
    pub variable: usize,
}

impl Slot {
    pub fn new(size: u64) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn is_unused(&self) -> bool {
        self.accesses.is_empty()
    }

    /// Whether any access has an index that is not constant.
    pub fn is_indexed(&self) -> bool {
        self.strides != 0
    }

    /// Notes a load or store, member by member. False if it keeps the slot in memory.
    pub fn access_value(&mut self, types: &Types, pointer: Pointer, ty: Type) -> bool {
        let Type::Aggregate(id) = ty else {
            let size = types.store_size(ty);
            return size * 8 <= limits::INTEGER_BITS.into() && self.access(pointer, size, ty);
        };
        (0..types.member_count(id)).all(|index| {
            let (member, distance) = types.member(id, index);
            let offset = pointer.offset.saturating_add_unsigned(distance);
            self.access_value(types, Pointer { offset, ..pointer }, member)
        })
    }

    /// Notes an access of `size` bytes. False if they are not all inside the slot.
    pub fn access(&mut self, pointer: Pointer, size: u64, ty: Type) -> bool {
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

    /// Cuts the slot into cells wherever an access starts or ends.
    pub fn cut(&mut self) {
        if let Some(cell) = self.only_access() {
            self.cells.push(cell);
            return;
        }
        self.accesses.sort_by_key(|access| access.offset);
        let mut bounds: Vec<u64> = self.accesses.iter().flat_map(|access| [access.offset, access.end()]).collect();
        bounds.sort_unstable();
        bounds.dedup();

        let mut accesses = self.accesses.iter().peekable();
        // How far the accesses reach that have started so far: all of them, and the loads and stores.
        let mut accessed_until = 0;
        let mut typed_until = 0;
        for pair in bounds.windows(2) {
            let mut offset = pair[0];
            let end = pair[1];
            let mut exact_type = None;
            while let Some(access) = accesses.next_if(|access| access.offset <= offset) {
                accessed_until = accessed_until.max(access.end());
                if access.ty != Type::Void {
                    typed_until = typed_until.max(access.end());
                }
                // A type with bits to spare, such as `i1`, would lose those that another access puts there.
                let fills_its_bytes = u64::from(access.ty.bits()) == 8 * access.size;
                if access.end() == end && fills_its_bytes {
                    exact_type = Some(access.ty);
                }
            }
            while offset < end.min(accessed_until) {
                // Bytes that are only copied go a dword at a time, so that the unused ones cost nothing.
                let cell_end = if end <= typed_until { end } else { (offset + 1).next_multiple_of(DWORD).min(end) };
                let size = cell_end - offset;
                self.cells.push(Cell { offset, size, ty: exact_type.unwrap_or_else(|| plain_type(size)) });
                offset = cell_end;
            }
        }
    }

    /// The one value that all accesses load or store, which is the usual case.
    fn only_access(&self) -> Option<Cell> {
        let (&first, rest) = self.accesses.split_first()?;
        let is_alike = |other: &Cell| other.offset == first.offset && other.ty == first.ty;
        (first.ty != Type::Void && rest.iter().all(is_alike)).then_some(first)
    }

    /// Cuts the slot into the equal elements of a vector, and returns the vector's type. None if it would be too large.
    pub fn cut_evenly(&mut self) -> Option<Type> {
        let mut distances = self.strides | self.size | LARGEST_GRANULE;
        for access in &self.accesses {
            distances |= access.offset | access.size;
        }
        let size = 1 << distances.trailing_zeros();
        let len = self.size / size;
        if self.size > VECTOR_BYTES || len > VECTOR_LENGTH || self.widest_dynamic_access > DYNAMIC_SPAN * size {
            return None;
        }
        let mut accessed = self.accesses.iter().filter_map(|access| access.ty.element());
        let fitting = accessed.find(|element| u64::from(element.bits()) == 8 * size);
        let element = fitting.unwrap_or(Scalar::Int(8 * size as u16));
        self.cells = (0..len).map(|index| Cell { offset: index * size, size, ty: Type::Scalar(element) }).collect();
        self.is_vector = true;
        Some(Type::Vector(element, len as u16))
    }

    /// The indices of the cells that overlap a range of bytes.
    pub fn cells_in(&self, offset: u64, size: u64) -> Range<usize> {
        let first = self.cells.partition_point(|cell| cell.end() <= offset);
        if size == 0 {
            return first..first;
        }
        first..self.cells.partition_point(|cell| cell.offset < offset + size)
    }
}

/// The integer, or vector of them, that stands for bytes that no access gives a type.
fn plain_type(size: u64) -> Type {
    let element = DWORD.min(1 << size.trailing_zeros());
    if size == element {
        Type::int(8 * size as u16)
    } else {
        Type::Vector(Scalar::Int(8 * element as u16), (size / element) as u16)
    }
}
