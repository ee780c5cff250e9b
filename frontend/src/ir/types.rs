//! Address spaces, types and alignments.

use cranelift_entity::entity_impl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AddrSpace(pub u16);

impl AddrSpace {
    pub const FLAT: Self = Self(0);
    pub const GLOBAL: Self = Self(1);
    pub const REGION: Self = Self(2);
    pub const LOCAL: Self = Self(3);
    pub const CONSTANT: Self = Self(4);
    pub const PRIVATE: Self = Self(5);
    pub const CONSTANT_32: Self = Self(6);
    pub const BUFFER_POINTER: Self = Self(7);
    pub const BUFFER_RESOURCE: Self = Self(8);
    pub const BUFFER_STRIDED: Self = Self(9);

    /// The bits of the pointer that a flat null pointer is cast to.
    pub const fn null(self) -> u64 {
        if matches!(self, Self::REGION | Self::LOCAL | Self::PRIVATE) { u32::MAX as u64 } else { 0 }
    }

    /// The type in which offsets are added to its pointers.
    pub const fn index_type(self) -> Type {
        if matches!(self.pointer_bits(), 64 | 128) { Type::I64 } else { Type::I32 }
    }

    pub const fn pointer_bits(self) -> u32 {
        match self {
            Self::REGION | Self::LOCAL | Self::PRIVATE | Self::CONSTANT_32 => 32,
            Self::BUFFER_POINTER => 160,
            Self::BUFFER_RESOURCE => 128,
            Self::BUFFER_STRIDED => 192,
            _ => 64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Int(u16),
    Half,
    BFloat,
    Float,
    Double,
    Ptr(AddrSpace),
}

impl Scalar {
    pub const fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits as u32,
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::Ptr(space) => space.pointer_bits(),
        }
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Self::Half | Self::BFloat | Self::Float | Self::Double)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Also the type of tokens, which carry nothing at run time.
    Void,
    Scalar(Scalar),
    Vector(Scalar, u16),
    Aggregate(AggregateId),
}

impl Type {
    pub const I1: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I16: Self = Self::int(16);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);

    pub const fn int(bits: u16) -> Self {
        Self::Scalar(Scalar::Int(bits))
    }

    pub const fn ptr(space: AddrSpace) -> Self {
        Self::Scalar(Scalar::Ptr(space))
    }

    /// A scalar itself, or a vector's element.
    pub const fn element(self) -> Option<Scalar> {
        match self {
            Self::Scalar(scalar) | Self::Vector(scalar, _) => Some(scalar),
            Self::Void | Self::Aggregate(_) => None,
        }
    }

    /// A vector's length, else 1.
    pub const fn lanes(self) -> u32 {
        if let Self::Vector(_, len) = self { len as u32 } else { 1 }
    }

    /// A scalar, or a vector of this one's length, with other elements.
    pub const fn with_element(self, element: Scalar) -> Self {
        if let Self::Vector(_, len) = self { Self::Vector(element, len) } else { Self::Scalar(element) }
    }

    /// An `i1` for each element. Two types have the same shape if they give the same here.
    pub const fn bools(self) -> Self {
        self.with_element(Scalar::Int(1))
    }

    /// The width of a scalar or vector, else 0.
    pub fn bits(self) -> u32 {
        self.element().map_or(0, |element| element.bits() * self.lanes())
    }

    pub fn addr_space(self) -> Option<AddrSpace> {
        if let Some(Scalar::Ptr(space)) = self.element() { Some(space) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AggregateId(u32);
entity_impl!(AggregateId, "aggregate");

/// A power of two of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    pub const BYTE: Self = Self(0);
    pub const DWORD: Self = Self(2);
    /// The most that the IR can state.
    pub const GREATEST: Self = Self(32);

    /// The alignment that a multiple of `bytes` has.
    pub const fn of(bytes: u64) -> Self {
        if bytes == 0 { Self::GREATEST } else { Self(bytes.trailing_zeros() as u8) }
    }

    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The bytes as an `i32` operand of a copy or fill states them. A greater alignment would not fit, and gains nothing.
    pub fn as_operand(self) -> u64 {
        self.bytes().min(1 << 30)
    }

    /// The alignment of an address `offset` bytes further on.
    pub fn at_offset(self, offset: u64) -> Self {
        self.min(Self::of(offset))
    }

    pub const fn round_up(self, offset: u64) -> u64 {
        offset.saturating_add(self.bytes() - 1) & !(self.bytes() - 1)
    }
}
