//! Values as lists of cells.

use gcnc_frontend::ir::{Aggregate, Type, Types};

pub const CELL_BITS: u32 = u128::BITS;

/// One scalar, zero-extended, or 128 bits of a wider one. A vector or aggregate is its scalars in order.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub bits: u128,
    /// Whether every correct compiler gives these bits. A cell for which that does not hold is called open.
    pub exact: bool,
}

impl Cell {
    /// Undefined, or poison.
    pub const OPEN: Self = Self { bits: 0, exact: false };

    pub fn new(bits: impl Into<u128>) -> Self {
        Self { bits: bits.into(), exact: true }
    }

    pub fn opened(self) -> Self {
        Self { exact: false, ..self }
    }

    pub fn open_if(self, open: bool) -> Self {
        Self { exact: self.exact && !open, ..self }
    }
}

/// What an operation on scalars gives.
#[derive(Clone, Copy)]
pub struct Results {
    pub first: Cell,
    /// Some intrinsics also give a flag or an exponent.
    pub second: Option<Cell>,
}

impl Results {
    pub fn two(first: Cell, second: Cell) -> Self {
        Self { first, second: Some(second) }
    }
}

impl From<Cell> for Results {
    fn from(first: Cell) -> Self {
        Self { first, second: None }
    }
}

/// One lane's value of an instruction's argument.
#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub ty: Type,
    pub cells: &'a [Cell],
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
