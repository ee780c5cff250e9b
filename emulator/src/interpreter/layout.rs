//! Values as bytes in memory.

use gcnc_frontend::ir::{Scalar, Type, Types};

use super::bits::mask;
use super::cell::{CELL_BITS, Cell};
use super::format::Format;

#[derive(Clone, Copy, Debug, Default)]
pub struct Byte {
    pub bits: u8,
    /// Whether every correct compiler gives these bits.
    pub exact: bool,
}

impl Byte {
    pub const ZERO: Self = Self { bits: 0, exact: true };
}

/// Where each cell of a type lies in memory.
pub struct Layout {
    fields: Vec<Field>,
    pub size: usize,
}

/// The place of one cell.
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

    /// Adds the fields of a value at byte `offset`. It recurses no deeper than the parser's limit on nesting.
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

    /// Replaces `bytes`. Padding comes out open, and so does a NaN, as its sign and payload are not fixed.
    pub fn encode(&self, cells: &[Cell], bytes: &mut Vec<Byte>) {
        bytes.clear();
        bytes.resize(self.size, Byte::default());
        for (field, cell) in self.fields.iter().zip(cells) {
            let is_nan = Format::of(field.scalar).is_some_and(|format| format.is_nan(cell.bits));
            for Piece { index, shift, low } in field.pieces() {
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
            let nan_format = Format::of(field.scalar).filter(|format| format.is_nan(bits));
            *cell = Cell::new(nan_format.map_or(bits, |format| bits & !(format.sign() >> 1)));
        }
    }

    /// Appends to `cells`.
    pub fn decode(&self, bytes: &[Byte], cells: &mut Vec<Cell>) {
        cells.extend(self.fields.iter().map(|field| {
            let mut cell = Cell::new(0u8);
            for Piece { index, shift, low } in field.pieces() {
                cell.bits |= u128::from(bytes[index].bits >> shift) << low;
                cell.exact &= bytes[index].exact;
            }
            Cell { bits: cell.bits & mask(field.bits), ..cell }
        }));
    }
}

/// The part of a field that is in one byte.
struct Piece {
    /// Which byte that is.
    index: usize,
    /// The part's first bit, in the byte.
    shift: usize,
    /// The part's first bit, in the cell.
    low: usize,
}

impl Field {
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let first = self.first_bit;
        (first / 8..(first + self.bits as usize).div_ceil(8)).map(move |index| Piece {
            index,
            shift: first.saturating_sub(8 * index),
            low: (8 * index).saturating_sub(first),
        })
    }
}
