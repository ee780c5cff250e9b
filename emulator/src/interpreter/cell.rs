//! Values as lists of cells, and their bytes in memory.

use gcnc_frontend::ir::{Aggregate, Scalar, Type, Types};

pub const CELL_BITS: u32 = u128::BITS;

/// One scalar, zero-extended, or 128 bits of a wider one. A vector or aggregate is its scalars in order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cell {
    pub bits: u128,
    /// Whether every correct compiler gives these bits.
    pub exact: bool,
}

impl Cell {
    /// Undefined, or poison.
    pub const OPEN: Self = Self { bits: 0, exact: false };

    pub fn new(bits: impl Into<u128>) -> Self {
        Self { bits: bits.into(), exact: true }
    }

    pub fn open_if(self, open: bool) -> Self {
        Self { exact: self.exact && !open, ..self }
    }
}

/// One lane's value of an instruction's argument.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub ty: Type,
    pub cells: &'a [Cell],
}

pub fn mask(bits: u32) -> u128 {
    u128::MAX.unbounded_shr(CELL_BITS.saturating_sub(bits))
}

pub fn signed(value: u128, bits: u32) -> i128 {
    (value << (CELL_BITS - bits)) as i128 >> (CELL_BITS - bits)
}

pub fn cell_count(types: &Types, ty: Type) -> usize {
    match ty {
        Type::Void => 0,
        Type::Scalar(scalar) | Type::Vector(scalar, _) => (scalar.bits().div_ceil(CELL_BITS) * ty.lanes()) as usize,
        Type::Aggregate(id) => cells_before(types, ty, types.member_count(id) as usize),
    }
}

/// Where a member of an aggregate starts.
pub fn cells_before(types: &Types, whole: Type, member: usize) -> usize {
    let Type::Aggregate(id) = whole else { return 0 };
    match types.shape(id) {
        &Aggregate::Array { element, .. } => cell_count(types, element) * member,
        Aggregate::Struct { fields, .. } => fields[..member].iter().map(|&field| cell_count(types, field)).sum(),
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Byte {
    pub bits: u8,
    pub exact: bool,
}

/// Where each cell of a type lies in memory.
pub struct Layout {
    fields: Vec<Field>,
    pub size: usize,
}

struct Field {
    first_bit: usize,
    bits: u32,
    scalar: Scalar,
}

impl Layout {
    pub fn new(types: &Types, ty: Type) -> Self {
        let mut layout = Self { fields: Vec::new(), size: types.store_size(ty) as usize };
        layout.add(types, ty, 0);
        layout
    }

    /// Recurses no deeper than the parser's limit on nesting.
    fn add(&mut self, types: &Types, ty: Type, offset: usize) {
        match ty {
            Type::Void => {}
            Type::Scalar(scalar) | Type::Vector(scalar, _) => {
                for element in 0..ty.lanes() {
                    for low in (0..scalar.bits()).step_by(CELL_BITS as usize) {
                        let first_bit = 8 * offset + (element * scalar.bits() + low) as usize;
                        self.fields.push(Field { first_bit, bits: CELL_BITS.min(scalar.bits() - low), scalar });
                    }
                }
            }
            Type::Aggregate(id) => {
                for (member, place) in (0..types.member_count(id)).map(|index| types.member(id, index)) {
                    self.add(types, member, offset + place as usize);
                }
            }
        }
    }

    /// Padding comes out open, and so does a NaN, as its sign and payload are not fixed.
    pub fn encode(&self, cells: &[Cell], bytes: &mut Vec<Byte>) {
        bytes.clear();
        bytes.resize(self.size, Byte::default());
        for (field, cell) in self.fields.iter().zip(cells) {
            let is_nan = super::format::Format::of(field.scalar).is_some_and(|format| format.is_nan(cell.bits));
            for (index, shift, low) in field.pieces() {
                let byte = &mut bytes[index];
                byte.bits |= ((cell.bits >> low) as u8) << shift;
                byte.exact = cell.exact && !is_nan && (shift == 0 || byte.exact);
            }
        }
    }

    /// Gives each open cell a definite value: the bits that it has, or with `complements` their complement.
    pub fn freeze(&self, cells: &mut [Cell], complements: bool) {
        for (field, cell) in self.fields.iter().zip(cells).filter(|(_, cell)| !cell.exact) {
            let bits = if complements { !cell.bits & mask(field.bits) } else { cell.bits };
            // A NaN would be open again once it is stored, so it loses the top bit of its exponent.
            let nan_format = super::format::Format::of(field.scalar).filter(|format| format.is_nan(bits));
            *cell = Cell::new(nan_format.map_or(bits, |format| bits & !(format.sign() >> 1)));
        }
    }

    pub fn decode(&self, bytes: &[Byte], cells: &mut Vec<Cell>) {
        cells.extend(self.fields.iter().map(|field| {
            let mut cell = Cell::new(0u8);
            for (index, shift, low) in field.pieces() {
                cell.bits |= u128::from(bytes[index].bits >> shift) << low;
                cell.exact &= bytes[index].exact;
            }
            Cell { bits: cell.bits & mask(field.bits), ..cell }
        }));
    }
}

impl Field {
    /// Each byte that it touches, with its first bit in that byte, and that bit's place in the cell.
    fn pieces(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let first = self.first_bit;
        (first / 8..(first + self.bits as usize).div_ceil(8))
            .map(move |index| (index, first.saturating_sub(8 * index), (8 * index).saturating_sub(first)))
    }
}
