//! The signatures of intrinsics, some of whose types each call chooses.

use super::{Aggregate, Scalar, Type, Types};
use smallvec::SmallVec;

/// The types that an overloaded slot accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A scalar or a vector.
    Any,
    /// The same, or an aggregate.
    Values,
    Int,
    IntOrVector,
    IntVector,
    Float,
    FloatOrVector,
    FloatVector,
    Ptr,
    PtrOrVector,
}

impl Class {
    fn admits(self, ty: Type) -> bool {
        let Some(element) = ty.element() else { return self == Self::Values && ty != Type::Void };
        let vector = matches!(ty, Type::Vector(..));
        let int = matches!(element, Scalar::Int(_));
        let float = element.is_float();
        let ptr = matches!(element, Scalar::Ptr(_));
        match self {
            Self::Any | Self::Values => true,
            Self::Int => int && !vector,
            Self::IntOrVector => int,
            Self::IntVector => int && vector,
            Self::Float => float && !vector,
            Self::FloatOrVector => float,
            Self::FloatVector => float && vector,
            Self::Ptr => ptr && !vector,
            Self::PtrOrVector => ptr,
        }
    }

    fn is_elementwise(self) -> bool {
        matches!(self, Self::IntOrVector | Self::FloatOrVector | Self::PtrOrVector)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Is(Type),
    /// A constant integer of this many bits.
    Immediate(u16),
    /// A constant `i32` of bytes. It comes after LLVM's arguments, where the text has it as an `align` attribute.
    Alignment,
    /// Slots of one number have one type, which is that suffix of the name.
    Overloaded(u8, Class),
    /// The element of the first overloaded type.
    Element,
    /// An `i1` for each element of the first overloaded type.
    Bools,
    /// A struct of the first overloaded type and its `Bools`.
    WithBools,
    /// A struct of the first overloaded type and, as the second, an integer for each of its elements.
    WithInts,
    /// A struct of two of this type.
    Two(Type),
}

#[derive(Clone, Debug)]
pub struct Pattern {
    pub result: Slot,
    pub params: SmallVec<[Slot; 10]>,
}

/// The types that a call chose, in the order of the name's suffixes.
pub type Overloads = [Option<Type>; 4];

impl Pattern {
    pub fn new(result: Slot, params: &[Slot]) -> Self {
        Self { result, params: SmallVec::from_slice(params) }
    }

    /// The overloaded types that a call chooses. None if the call's types do not fit.
    pub fn bind(&self, types: &Types, result: Type, args: impl ExactSizeIterator<Item = Type>) -> Option<Overloads> {
        if args.len() != self.params.len() {
            return None;
        }
        let slots: SmallVec<[_; 12]> = self.params.iter().copied().zip(args).chain([(self.result, result)]).collect();
        let mut bound = bind_overloaded(&slots)?;
        for &(slot, ty) in &slots {
            let fits = match slot {
                Slot::Overloaded(..) => true,
                Slot::Is(expected) => ty == expected,
                Slot::Immediate(bits) => ty == Type::int(bits),
                Slot::Alignment => ty == Type::I32,
                Slot::Element => ty == Type::Scalar(bound[0]?.element()?),
                Slot::Bools => ty == bound[0]?.bools(),
                Slot::WithBools => pair(types, ty)? == [bound[0]?, bound[0]?.bools()],
                Slot::Two(member) => pair(types, ty)? == [member; 2],
                Slot::WithInts => {
                    let [first, ints] = pair(types, ty)?;
                    bound[1] = Some(ints);
                    first == bound[0]? && Class::IntOrVector.admits(ints) && ints.bools() == first.bools()
                }
            };
            if !fits {
                return None;
            }
        }
        Some(bound)
    }
}

/// Gives each overloaded number the type of its slots. All elementwise slots must have one shape.
fn bind_overloaded(slots: &[(Slot, Type)]) -> Option<Overloads> {
    let mut bound = [None; 4];
    let mut shape = None;
    for &(slot, ty) in slots {
        let Slot::Overloaded(number, class) = slot else { continue };
        let has_same_type = *bound[usize::from(number)].get_or_insert(ty) == ty;
        let has_same_shape = !class.is_elementwise() || *shape.get_or_insert(ty.bools()) == ty.bools();
        if !(class.admits(ty) && has_same_type && has_same_shape) {
            return None;
        }
    }
    Some(bound)
}

/// The fields of a struct that has two.
fn pair(types: &Types, ty: Type) -> Option<[Type; 2]> {
    let Type::Aggregate(id) = ty else { return None };
    let Aggregate::Struct { fields, packed: false } = types.shape(id) else { return None };
    fields[..].try_into().ok()
}

/// The vocabulary of the tables. A suffix `_2` or `_3` names the second or third overloaded type.
pub(super) mod slots {
    use super::Slot::{self, *};
    use super::{Class, Scalar, Type};
    use crate::ir::AddrSpace;

    pub const VOID: Slot = Is(Type::Void);
    pub const I1: Slot = Is(Type::I1);
    pub const I8: Slot = Is(Type::I8);
    pub const I16: Slot = Is(Type::I16);
    pub const I32: Slot = Is(Type::I32);
    pub const I64: Slot = Is(Type::I64);
    pub const F16: Slot = Is(Type::Scalar(Scalar::Half));
    pub const F32: Slot = Is(Type::Scalar(Scalar::Float));
    pub const V2I16: Slot = Is(Type::Vector(Scalar::Int(16), 2));
    pub const V2F16: Slot = Is(Type::Vector(Scalar::Half, 2));
    pub const V2BF16: Slot = Is(Type::Vector(Scalar::BFloat, 2));
    pub const V2F32: Slot = Is(Type::Vector(Scalar::Float, 2));
    pub const V3F32: Slot = Is(Type::Vector(Scalar::Float, 3));
    pub const V4F32: Slot = Is(Type::Vector(Scalar::Float, 4));
    pub const V16F32: Slot = Is(Type::Vector(Scalar::Float, 16));
    pub const TWO_I32: Slot = Two(Type::I32);
    pub const V4I32: Slot = Is(Type::Vector(Scalar::Int(32), 4));
    pub const FLAT_PTR: Slot = Is(Type::ptr(AddrSpace::FLAT));
    pub const GLOBAL_PTR: Slot = Is(Type::ptr(AddrSpace::GLOBAL));
    pub const GDS_PTR: Slot = Is(Type::ptr(AddrSpace::REGION));
    pub const LOCAL_PTR: Slot = Is(Type::ptr(AddrSpace::LOCAL));
    pub const CONSTANT_PTR: Slot = Is(Type::ptr(AddrSpace::CONSTANT));
    pub const RESOURCE_PTR: Slot = Is(Type::ptr(AddrSpace::BUFFER_RESOURCE));

    pub const IMM1: Slot = Immediate(1);
    pub const IMM16: Slot = Immediate(16);
    pub const IMM32: Slot = Immediate(32);
    pub const IMM64: Slot = Immediate(64);
    pub const ALIGN: Slot = Alignment;

    pub const ANY: Slot = Overloaded(0, Class::Any);
    pub const ANY_2: Slot = Overloaded(1, Class::Any);
    pub const ANY_3: Slot = Overloaded(2, Class::Any);
    pub const ANY_4: Slot = Overloaded(3, Class::Any);
    pub const VALUES_3: Slot = Overloaded(2, Class::Values);
    pub const VALUES_4: Slot = Overloaded(3, Class::Values);
    pub const INT: Slot = Overloaded(0, Class::IntOrVector);
    pub const INT_2: Slot = Overloaded(1, Class::IntOrVector);
    pub const FLOAT: Slot = Overloaded(0, Class::FloatOrVector);
    pub const FLOAT_2: Slot = Overloaded(1, Class::FloatOrVector);
    pub const PTRS: Slot = Overloaded(0, Class::PtrOrVector);
    // Scalars only.
    pub const WORD: Slot = Overloaded(0, Class::Int);
    pub const WORD_2: Slot = Overloaded(1, Class::Int);
    pub const WORD_3: Slot = Overloaded(2, Class::Int);
    pub const REAL: Slot = Overloaded(0, Class::Float);
    pub const REAL_2: Slot = Overloaded(1, Class::Float);
    pub const PTR: Slot = Overloaded(0, Class::Ptr);
    pub const PTR_2: Slot = Overloaded(1, Class::Ptr);

    pub const BOOLS: Slot = Bools;
    pub const WITH_OVERFLOW: Slot = WithBools;
    pub const WITH_EXPONENT: Slot = WithInts;
}
