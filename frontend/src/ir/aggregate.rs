//! Arrays and structs, and the layout of all types in memory.

use super::{AggregateId, Align, DataLayout, Type};
use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Aggregate {
    Array { element: Type, len: u64 },
    Struct { fields: Vec<Type>, packed: bool },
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

    /// The type with this shape, which is laid out when it is first seen.
    pub fn intern(&mut self, shape: Aggregate) -> Type {
        if let Some(&id) = self.ids.get(&shape) {
            return Type::Aggregate(id);
        }
        let layout = match shape {
            Aggregate::Array { element, len } => self.array_layout(element, len),
            Aggregate::Struct { ref fields, packed } => self.struct_layout(fields, packed),
        };
        let id = self.layouts.push(layout);
        self.ids.insert(shape, id);
        Type::Aggregate(id)
    }

    fn array_layout(&self, element: Type, len: u64) -> Layout {
        Layout {
            shape: Aggregate::Array { element, len },
            size: self.size(element).saturating_mul(len),
            align: self.align(element),
            field_offsets: Vec::new(),
            depth: 1 + self.depth(element),
            weight: self.weight(element).saturating_mul(len).saturating_add(1),
        }
    }

    fn struct_layout(&self, fields: &[Type], packed: bool) -> Layout {
        let shape = Aggregate::Struct { fields: fields.to_vec(), packed };
        let mut layout = Layout { shape, size: 0, align: Align::BYTE, field_offsets: Vec::new(), depth: 1, weight: 1 };
        for &field in fields {
            let align = if packed { Align::BYTE } else { self.align(field) };
            let offset = align.round_up(layout.size);
            layout.field_offsets.push(offset);
            layout.size = offset.saturating_add(self.size(field));
            layout.align = layout.align.max(align);
            layout.depth = layout.depth.max(1 + self.depth(field));
            layout.weight = layout.weight.saturating_add(self.weight(field));
        }
        layout.size = layout.align.round_up(layout.size);
        if !packed {
            layout.align = layout.align.max(self.data_layout.struct_align());
        }
        layout
    }

    pub fn shape(&self, id: AggregateId) -> &Aggregate {
        &self.layouts[id].shape
    }

    /// In the order of their ids, in which an aggregate comes after its members.
    pub fn shapes(&self) -> impl Iterator<Item = &Aggregate> {
        self.layouts.values().map(|layout| &layout.shape)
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

    /// The same, if `whole` is an aggregate that has such a member.
    pub fn find_member(&self, whole: Type, index: u64) -> Option<(Type, u64)> {
        let Type::Aggregate(id) = whole else { return None };
        (index < self.member_count(id)).then(|| self.member(id, index))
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
            Type::Void => 1,
            Type::Scalar(element) | Type::Vector(element, _) => {
                let limbs = element.bits().div_ceil(64);
                u64::from(ty.lanes() * limbs * limbs)
            }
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
