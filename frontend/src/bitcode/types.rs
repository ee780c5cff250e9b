//! The table of types. A typed pointer is read as an opaque one.

use super::codes::ty as code;
use super::stream::{Block, Record};
use super::{damaged, item, unknown, unsupported};
use crate::Result;
use crate::text::Quoted;
use std::fmt::{self, Display, Formatter, from_fn};

/// A type that would take more bytes to spell is given a number and defined once. Otherwise a few nested types could
/// make more text than there is memory.
const LONGEST_SPELLING: usize = 100;

/// A type's place in the table.
#[derive(Clone, Copy, PartialEq)]
pub struct TypeId(pub u64);

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Int(u64),
    Float(&'static str),
    /// With its address space.
    Pointer(u64),
    /// A type that only the parser cares about, such as `token`.
    Other(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type<'a> {
    Void,
    Metadata,
    Scalar(Scalar),
    Vector(Scalar, u64),
    /// `{ T, i1 }`, which `cmpxchg` gives.
    Exchanged(Scalar),
    Compound(&'a Compound),
}

pub struct Compound {
    spelling: String,
    pub shape: Shape,
}

pub enum Shape {
    Array { element: TypeId, len: u64 },
    Struct { fields: Vec<TypeId>, packed: bool },
    Opaque,
    Function(FunctionType),
}

pub struct FunctionType {
    pub result: TypeId,
    pub params: Vec<TypeId>,
    pub variadic: bool,
}

/// The table has each type once.
impl PartialEq for Compound {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

enum Entry {
    Simple(Type<'static>),
    Compound(Compound),
}

pub struct Types(Vec<Entry>);

impl Types {
    pub fn read(block: &Block) -> Result<Self> {
        let mut types = Self(Vec::new());
        // A named struct may be used before its place in the table, so all names are found before anything is spelt.
        let mut name = Vec::new();
        for record in block.records() {
            match record.code {
                code::COUNT => {}
                code::NAME => name = record.text(),
                _ => types.0.push(types.entry(record, &std::mem::take(&mut name))?),
            }
        }
        for index in 0..types.0.len() {
            if let Entry::Compound(Compound { spelling, shape }) = &types.0[index]
                && spelling.is_empty()
            {
                let spelling = types.short_spelling(shape)?.unwrap_or_else(|| format!("%{index}"));
                if let Entry::Compound(compound) = &mut types.0[index] {
                    compound.spelling = spelling;
                }
            }
        }
        Ok(types)
    }

    /// The next entry. A compound type without a name has no spelling yet.
    fn entry(&self, mut record: Record, name: &[u8]) -> Result<Entry> {
        let ids = |record: Record| record.operands.iter().copied().map(TypeId).collect();
        let shape = match record.code {
            code::ARRAY => Shape::Array { len: record.number()?, element: TypeId(record.number()?) },
            code::LITERAL_STRUCT | code::NAMED_STRUCT => {
                Shape::Struct { packed: record.number()? != 0, fields: ids(record) }
            }
            code::OPAQUE => Shape::Opaque,
            code::FUNCTION => {
                let [variadic, result] = record.numbers()?;
                Shape::Function(FunctionType { variadic: variadic != 0, result: TypeId(result), params: ids(record) })
            }
            _ => return self.simple_type(record).map(Entry::Simple),
        };
        let spelling = match (record.code, str::from_utf8(name)) {
            (code::NAMED_STRUCT | code::OPAQUE, Ok(name)) if (1..LONGEST_SPELLING).contains(&name.len()) => {
                format!("%{}", Quoted(name))
            }
            (code::NAMED_STRUCT | code::OPAQUE, _) => format!("%{}", self.0.len()),
            // Where a function type is only mentioned, as by an alias, nothing depends on its parts.
            (code::FUNCTION, _) => "void ()".into(),
            _ => String::new(),
        };
        Ok(Entry::Compound(Compound { spelling, shape }))
    }

    fn simple_type(&self, mut record: Record) -> Result<Type<'static>> {
        Ok(Type::Scalar(match record.code {
            code::VOID => return Ok(Type::Void),
            code::METADATA => return Ok(Type::Metadata),
            code::VECTOR => return self.vector(record),
            code::INTEGER => Scalar::Int(record.number()?),
            code::POINTER => Scalar::Pointer(record.number()?),
            code::TYPED_POINTER => {
                let _pointee = record.number()?;
                Scalar::Pointer(record.optional())
            }
            code::HALF => Scalar::Float("half"),
            code::BFLOAT => Scalar::Float("bfloat"),
            code::FLOAT => Scalar::Float("float"),
            code::DOUBLE => Scalar::Float("double"),
            code::FP128 => Scalar::Float("fp128"),
            code::X86_FP80 => Scalar::Float("x86_fp80"),
            code::PPC_FP128 => Scalar::Float("ppc_fp128"),
            code::LABEL => Scalar::Other("label"),
            code::TOKEN => Scalar::Other("token"),
            code::X86_MMX => Scalar::Other("x86_mmx"),
            code::X86_AMX => Scalar::Other("x86_amx"),
            code::TARGET => Scalar::Other("target"),
            other => return Err(unknown("type", other)),
        }))
    }

    fn vector(&self, mut record: Record) -> Result<Type<'static>> {
        let len = record.number()?;
        let element = self.next(&mut record)?.scalar()?;
        let is_scalable = record.optional() != 0;
        if is_scalable { Err(unsupported("a scalable vector")) } else { Ok(Type::Vector(element, len)) }
    }

    /// A type written out, if that is short.
    fn short_spelling(&self, shape: &Shape) -> Result<Option<String>> {
        if matches!(shape, Shape::Struct { fields, .. } if fields.len() > LONGEST_SPELLING) {
            return Ok(None);
        }
        let spelling = self.written_out(shape)?.to_string();
        Ok((spelling.len() <= LONGEST_SPELLING).then_some(spelling))
    }

    fn written_out(&self, shape: &Shape) -> Result<impl Display> {
        let ids = match shape {
            Shape::Array { element, .. } => std::slice::from_ref(element),
            Shape::Struct { fields, .. } => fields,
            Shape::Opaque | Shape::Function(_) => &[][..],
        };
        let members: Vec<Type> = ids.iter().map(|&id| self.get(id)).collect::<Result<_>>()?;
        if members.iter().any(|member| matches!(member, Type::Compound(inner) if inner.spelling.is_empty())) {
            return Err(damaged("a type without a name is used before it is defined"));
        }
        Ok(from_fn(move |f| match *shape {
            Shape::Array { len, .. } => write!(f, "[{len} x {}]", members[0]),
            Shape::Struct { packed, .. } => {
                f.write_str(if packed { "<{" } else { "{" })?;
                for (index, field) in members.iter().enumerate() {
                    write!(f, "{} {field}", if index == 0 { "" } else { "," })?;
                }
                f.write_str(if packed { " }>" } else { " }" })
            }
            Shape::Opaque | Shape::Function(_) => f.write_str("opaque"),
        }))
    }

    /// The lines that define the types with a name or a number.
    pub fn definitions(&self) -> impl Iterator<Item = Result<impl Display>> {
        let named = self.0.iter().filter_map(|entry| match entry {
            Entry::Compound(compound) if compound.spelling.starts_with('%') => Some(compound),
            _ => None,
        });
        named.map(|Compound { spelling, shape }| {
            let parts = self.written_out(shape)?;
            Ok(from_fn(move |f| write!(f, "{spelling} = type {parts}")))
        })
    }

    pub fn get(&self, id: TypeId) -> Result<Type<'_>> {
        Ok(match item(&self.0, id.0, "a type")? {
            Entry::Simple(ty) => *ty,
            Entry::Compound(compound) => Type::Compound(compound),
        })
    }

    /// The type that a record's next operand names.
    pub fn next(&self, record: &mut Record) -> Result<Type<'_>> {
        self.get(TypeId(record.number()?))
    }

    pub fn function(&self, id: TypeId) -> Result<&FunctionType> {
        match self.get(id)? {
            Type::Compound(Compound { shape: Shape::Function(function), .. }) => Ok(function),
            _ => Err(damaged("a function or a call does not have a function's type")),
        }
    }

    /// The type of a member of a vector, an array or a struct.
    pub fn member<'a>(&'a self, ty: Type<'a>, index: u64) -> Result<Type<'a>> {
        match (ty, index) {
            (Type::Vector(element, _), _) | (Type::Exchanged(element), 0) => Ok(Type::Scalar(element)),
            (Type::Exchanged(_), 1) => Ok(Type::Scalar(Scalar::Int(1))),
            (Type::Compound(Compound { shape: Shape::Array { element, .. }, .. }), _) => self.get(*element),
            (Type::Compound(Compound { shape: Shape::Struct { fields, .. }, .. }), _) => {
                self.get(*item(fields, index, "a member")?)
            }
            _ => Err(damaged("it takes a member of a type that has none")),
        }
    }
}

impl Type<'_> {
    pub fn scalar(self) -> Result<Scalar> {
        if let Self::Scalar(scalar) = self { Ok(scalar) } else { Err(damaged("a scalar type is expected")) }
    }

    /// A scalar itself, or a vector's element.
    pub fn element(self) -> Result<Scalar> {
        if let Self::Vector(element, _) = self { Ok(element) } else { self.scalar() }
    }

    /// A scalar, or a vector of this one's length, with other elements.
    pub fn with_element(self, element: Scalar) -> Self {
        if let Self::Vector(_, len) = self { Self::Vector(element, len) } else { Self::Scalar(element) }
    }

    /// Unlike `==`, this knows the result of a `cmpxchg` for the struct that it is.
    pub fn is_same(self, other: Self) -> bool {
        self == other || self.to_string() == other.to_string()
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Scalar(Scalar::Float(_)) | Self::Vector(Scalar::Float(_), _))
    }
}

impl Display for Scalar {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(word) | Self::Other(word) => f.write_str(word),
            Self::Pointer(0) => f.write_str("ptr"),
            Self::Pointer(space) => write!(f, "ptr addrspace({space})"),
        }
    }
}

impl Display for Type<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Metadata => f.write_str("metadata"),
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Vector(element, len) => write!(f, "<{len} x {element}>"),
            Self::Exchanged(old) => write!(f, "{{ {old}, i1 }}"),
            Self::Compound(compound) => f.write_str(&compound.spelling),
        }
    }
}
