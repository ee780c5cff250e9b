//! The types of values and variables.

use super::{Owner, Result, misuse, require};
use gcnc_frontend::ir::{self, AddrSpace, Scalar};
use gcnc_frontend::limits::{INTEGER_BITS, VECTOR_LENGTH};

/// What a pointer points into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Space {
    /// Any of global memory, LDS and the stack.
    Flat,
    /// The device's memory.
    Global,
    /// The memory that a work-group shares.
    Lds,
    /// Global memory that does not change while the kernel runs.
    Constant,
    /// A work-item's stack.
    Private,
    /// A buffer descriptor, for the buffer intrinsics.
    BufferResource,
    /// Constant memory through 32 bits, as a driver's tables are reached. The attribute
    /// `amdgpu-32bit-address-high-bits` gives the rest.
    Constant32,
}

impl Space {
    pub(super) const fn ir(self) -> AddrSpace {
        match self {
            Self::Flat => AddrSpace::FLAT,
            Self::Global => AddrSpace::GLOBAL,
            Self::Lds => AddrSpace::LOCAL,
            Self::Constant => AddrSpace::CONSTANT,
            Self::Private => AddrSpace::PRIVATE,
            Self::BufferResource => AddrSpace::BUFFER_RESOURCE,
            Self::Constant32 => AddrSpace::CONSTANT_32,
        }
    }
}

/// A type. Arrays and structs are made by a [`Module`](super::Module) and belong to it; the others suit any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub(super) ir: ir::Type,
    pub(super) owner: Option<Owner>,
}

impl Type {
    /// The result of a function that has none.
    pub const VOID: Self = Self { ir: ir::Type::Void, owner: None };
    /// A truth value.
    pub const I1: Self = Self::scalar(Scalar::Int(1));
    /// An integer of 8 bits. Operations have a sign, and types do not.
    pub const I8: Self = Self::scalar(Scalar::Int(8));
    /// An integer of 16 bits.
    pub const I16: Self = Self::scalar(Scalar::Int(16));
    /// An integer of 32 bits.
    pub const I32: Self = Self::scalar(Scalar::Int(32));
    /// An integer of 64 bits.
    pub const I64: Self = Self::scalar(Scalar::Int(64));
    /// `half`
    pub const F16: Self = Self::scalar(Scalar::Half);
    /// `bfloat`
    pub const BF16: Self = Self::scalar(Scalar::BFloat);
    /// `float`
    pub const F32: Self = Self::scalar(Scalar::Float);
    /// `double`
    pub const F64: Self = Self::scalar(Scalar::Double);

    /// An integer of any width.
    pub fn int(bits: u32) -> Result<Self> {
        require((1..=INTEGER_BITS).contains(&bits), format_args!("an integer must have 1 to {INTEGER_BITS} bits"))?;
        Ok(Self::scalar(Scalar::Int(bits as u16)))
    }

    /// A pointer. It does not say what it points to.
    pub const fn pointer(space: Space) -> Self {
        Self::scalar(Scalar::Ptr(space.ir()))
    }

    /// A vector of integers, floats or pointers.
    pub fn vector(element: Self, len: u32) -> Result<Self> {
        let ir::Type::Scalar(element) = element.ir else { return Err(misuse("a vector's elements must be scalars")) };
        require((1..=VECTOR_LENGTH).contains(&len), format_args!("a vector must have 1 to {VECTOR_LENGTH} elements"))?;
        Ok(Self { ir: ir::Type::Vector(element, len as u16), owner: None })
    }

    const fn scalar(scalar: Scalar) -> Self {
        Self { ir: ir::Type::Scalar(scalar), owner: None }
    }
}
