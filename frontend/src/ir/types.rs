//! Types, and their layout in AMDGPU memory.

use super::DataLayout;
use cranelift_entity::{PrimaryMap, entity_impl};
use rustc_hash::FxHashMap;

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

    /// The same shape with other elements.
    pub const fn with_element(self, element: Scalar) -> Self {
        if let Self::Vector(_, len) = self { Self::Vector(element, len) } else { Self::Scalar(element) }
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Aggregate {
    Array { element: Type, len: u64 },
    Struct { fields: Vec<Type>, packed: bool },
}

/// A power of two of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    pub const BYTE: Self = Self(0);
    pub const DWORD: Self = Self(2);

    /// The alignment that a multiple of `bytes` has.
    pub const fn of(bytes: u64) -> Self {
        Self(if bytes == 0 { 32 } else { bytes.trailing_zeros() as u8 })
    }

    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The alignment of an address `offset` bytes further on.
    pub fn at_offset(self, offset: u64) -> Self {
        self.min(Self::of(offset))
    }

    pub const fn round_up(self, offset: u64) -> u64 {
        offset.saturating_add(self.bytes() - 1) & !(self.bytes() - 1)
    }
}

#[derive(Clone, Debug)]
struct Layout {
    shape: Aggregate,
    size: u64,
    align: Align,
    field_offsets: Vec<u64>,
    depth: u32,
    weight: u64,
}

/// A module's arrays and structs. Equal shapes are one type, whatever the text calls them.
#[derive(Clone, Debug, Default)]
pub struct Types {
    layouts: PrimaryMap<AggregateId, Layout>,
    ids: FxHashMap<Aggregate, AggregateId>,
    data_layout: DataLayout,
}

impl Types {
    pub fn new(data_layout: DataLayout) -> Self {
        Self { data_layout, ..Self::default() }
    }

    pub fn data_layout(&self) -> &DataLayout {
        &self.data_layout
    }

    pub fn intern(&mut self, shape: Aggregate) -> Type {
        if let Some(&id) = self.ids.get(&shape) {
            return Type::Aggregate(id);
        }
        let mut layout = Layout {
            shape: shape.clone(),
            size: 0,
            align: Align::BYTE,
            field_offsets: Vec::new(),
            depth: 1,
            weight: 1,
        };
        match &shape {
            &Aggregate::Array { element, len } => {
                (layout.size, layout.align) = (self.size(element).saturating_mul(len), self.align(element));
                layout.depth += self.depth(element);
                layout.weight = self.weight(element).saturating_mul(len).saturating_add(1);
            }
            Aggregate::Struct { fields, packed } => {
                for &field in fields {
                    let align = if *packed { Align::BYTE } else { self.align(field) };
                    layout.field_offsets.push(align.round_up(layout.size));
                    layout.size = align.round_up(layout.size).saturating_add(self.size(field));
                    layout.align = layout.align.max(align);
                    layout.depth = layout.depth.max(1 + self.depth(field));
                    layout.weight = layout.weight.saturating_add(self.weight(field));
                }
                layout.size = layout.align.round_up(layout.size);
                if !packed {
                    layout.align = layout.align.max(self.data_layout.struct_align());
                }
            }
        }
        let id = self.layouts.push(layout);
        self.ids.insert(shape, id);
        Type::Aggregate(id)
    }

    pub fn shape(&self, id: AggregateId) -> &Aggregate {
        &self.layouts[id].shape
    }

    pub fn member_count(&self, id: AggregateId) -> u64 {
        match self.shape(id) {
            Aggregate::Array { len, .. } => *len,
            Aggregate::Struct { fields, .. } => fields.len() as u64,
        }
    }

    /// The type and byte offset of an element or field.
    pub fn member(&self, id: AggregateId, index: u64) -> (Type, u64) {
        match self.shape(id) {
            &Aggregate::Array { element, .. } => (element, self.size(element).wrapping_mul(index)),
            Aggregate::Struct { fields, .. } => {
                (fields[index as usize], self.layouts[id].field_offsets[index as usize])
            }
        }
    }

    /// How many aggregates are nested in each other.
    pub fn depth(&self, ty: Type) -> u32 {
        if let Type::Aggregate(id) = ty { self.layouts[id].depth } else { 0 }
    }

    /// The scalars in a value, and the aggregates around them: the work of taking it apart. A scalar of `n` times 64
    /// bits counts `n` squared times, as the work of multiplying it does.
    pub fn weight(&self, ty: Type) -> u64 {
        match ty {
            Type::Aggregate(id) => self.layouts[id].weight,
            _ => (ty.lanes() * ty.element().map_or(1, |element| element.bits().div_ceil(64).pow(2))).into(),
        }
    }

    /// The bytes that a store writes.
    pub fn store_size(&self, ty: Type) -> u64 {
        if let Type::Aggregate(id) = ty { self.layouts[id].size } else { ty.bits().div_ceil(8).into() }
    }

    /// The distance between the elements of an array of `ty`.
    pub fn size(&self, ty: Type) -> u64 {
        self.align(ty).round_up(self.store_size(ty))
    }

    pub fn align(&self, ty: Type) -> Align {
        match ty {
            Type::Aggregate(id) => self.layouts[id].align,
            _ => self.data_layout.align(ty),
        }
    }
}
