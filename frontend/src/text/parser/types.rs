//! Types. One that has no size (opaque, a function, a token, or a struct with such a field) is read as `Void`.

use super::quad::QUAD;
use super::{Parser, too_deep};
use crate::ir::{AddrSpace, Aggregate, Align, Scalar, Type};
use crate::text::cursor::{Cursor, Name};
use crate::text::quoting::is_word_byte;
use crate::{Error, Loc, Result, limits};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct NamedTypes<'a> {
    types: FxHashMap<Name<'a>, NamedType<'a>>,
    /// Whether the definitions further on in the text are known too.
    searched: bool,
}

/// A definition is read when its layout is first needed, as it may use types that follow it.
#[derive(Clone, Copy)]
struct NamedType<'a> {
    definition: Cursor<'a>,
    ty: Option<Type>,
}

const UNSUPPORTED: [&str; 5] = ["x86_fp80", "ppc_fp128", "x86_amx", "x86_mmx", "target"];

pub fn is_type_word(word: &str) -> bool {
    matches!(word.as_bytes(), [b'i', b'0'..=b'9', ..])
        || matches!(word, "ptr" | "void" | "float" | "double" | "half" | "bfloat" | "token" | "metadata" | "label")
        || word == "fp128"
        || UNSUPPORTED.contains(&word)
}

impl<'a> Parser<'a> {
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let start = self.text;
        let (name, definition) = type_header(&mut self.text)?;
        let known = self.named_types.types.entry(name).or_insert(NamedType { definition, ty: None });
        if known.definition.loc() != definition.loc() {
            return Err(start.error("this type is defined twice"));
        }
        match self.text.peek() {
            b'{' | b'<' => self.text.skip_brackets(),
            _ if self.text.eat_word("opaque") => Ok(()),
            _ => self.ty().map(drop),
        }
    }

    /// A type that values and memory can have.
    #[inline]
    pub(super) fn sized_type(&mut self) -> Result<Type> {
        let loc = self.text.loc();
        match self.ty()? {
            Type::Void => Err(Error::new(loc, "this type has no size")),
            ty => Ok(ty),
        }
    }

    #[inline]
    pub(super) fn ty(&mut self) -> Result<Type> {
        let ty = self.base_type()?;
        // Few types go on with `*`, parameters or `addrspace`.
        if matches!(self.text.peek(), b'*' | b'(' | b'a') { self.type_suffixes(ty) } else { Ok(ty) }
    }

    /// A call's result type, and how many fixed parameters the function type after it has, if that is variadic.
    pub(super) fn call_type(&mut self) -> Result<(Type, Option<usize>)> {
        let mut ty = self.base_type()?;
        loop {
            if let Some(space) = self.typed_pointer()? {
                ty = Type::ptr(space);
            } else if self.text.peek() == b'(' {
                let parameters = self.text;
                self.text.skip_brackets()?;
                if !is_typed_pointer(self.text) {
                    return Ok((ty, self.elsewhere(parameters, Self::fixed_parameters)?));
                }
            } else {
                return Ok((ty, None));
            }
        }
    }

    fn type_suffixes(&mut self, mut ty: Type) -> Result<Type> {
        loop {
            if let Some(space) = self.typed_pointer()? {
                ty = Type::ptr(space);
            } else if self.text.peek() == b'(' {
                self.text.skip_brackets()?;
                ty = Type::Void;
            } else {
                return Ok(ty);
            }
        }
    }

    /// Reads a function type's parameters, and counts them if they end in `...`.
    fn fixed_parameters(&mut self) -> Result<Option<usize>> {
        let mut count = 0;
        self.text.expect(b'(')?;
        while self.text.more(count == 0, b')')? {
            if self.text.eat_word("...") {
                return Ok(Some(count));
            }
            self.ty()?;
            count += 1;
        }
        Ok(None)
    }

    fn typed_pointer(&mut self) -> Result<Option<AddrSpace>> {
        if !is_typed_pointer(self.text) {
            return Ok(None);
        }
        let space = self.address_space()?.unwrap_or(AddrSpace::FLAT);
        self.text.expect(b'*')?;
        self.pointer_space(space).map(Some)
    }

    /// Gives `space` back, if the data layout lets it have pointers.
    #[inline]
    fn pointer_space(&self, space: AddrSpace) -> Result<AddrSpace> {
        if self.module.types.data_layout().allows(space) {
            return Ok(space);
        }
        let message = format!(
            "the data layout cannot be obeyed: a pointer in address space {} has {} bits, and an index of {}",
            space.0,
            space.pointer_bits(),
            space.index_type().bits()
        );
        Err(self.text.error(message))
    }

    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<AddrSpace>> {
        if !self.text.eat_word("addrspace") {
            return Ok(None);
        }
        self.text.expect(b'(')?;
        let space = match self.text.peek() {
            b'"' => match &*self.text.string()? {
                "A" => AddrSpace::PRIVATE,
                "G" => AddrSpace::GLOBAL,
                "P" => AddrSpace::FLAT,
                _ => return Err(self.text.error("this symbolic address space is unknown")),
            },
            _ => AddrSpace(self.text.number()?),
        };
        self.text.expect(b')')?;
        Ok(Some(space))
    }

    /// The number after `align`.
    pub(super) fn alignment(&mut self) -> Result<Align> {
        let start = self.text;
        let bytes: u64 =
            if self.text.peek() == b'(' { self.text.parenthesized(Cursor::number)? } else { self.text.number()? };
        if !bytes.is_power_of_two() || bytes > Align::GREATEST.bytes() {
            return Err(start.error("an alignment must be a power of two, of at most 2^32"));
        }
        Ok(Align::of(bytes))
    }

    fn base_type(&mut self) -> Result<Type> {
        let scalar = match self.text.peek() {
            b'i' if let (bits, len @ 1..) = self.text.digits(1)
                && !is_word_byte(self.text.peek_at(len + 1)) =>
            {
                if !(1..=limits::INTEGER_BITS.into()).contains(&bits) {
                    return Err(self.text.error(format!("an integer must have 1 to {} bits", limits::INTEGER_BITS)));
                }
                self.text.advance(len + 1);
                Scalar::Int(bits as u16)
            }
            b'p' if self.text.eat_word("ptr") => {
                let space = self.address_space()?.unwrap_or(AddrSpace::FLAT);
                Scalar::Ptr(self.pointer_space(space)?)
            }
            b'f' if self.text.eat_word("float") => Scalar::Float,
            b'f' if self.text.eat_word("fp128") => return Ok(QUAD),
            b'd' if self.text.eat_word("double") => Scalar::Double,
            b'h' if self.text.eat_word("half") => Scalar::Half,
            b'b' if self.text.eat_word("bfloat") => Scalar::BFloat,
            b'<' | b'[' | b'{' | b'%' => return self.nested(Self::compound_type),
            _ => return self.unsized_type(),
        };
        Ok(Type::Scalar(scalar))
    }

    fn unsized_type(&mut self) -> Result<Type> {
        let start = self.text;
        match self.text.word() {
            "void" | "token" | "metadata" => Ok(Type::Void),
            word if UNSUPPORTED.contains(&word) => Err(start.error(format!("the type `{word}` is not supported"))),
            _ => Err(start.expected("a type")),
        }
    }

    fn compound_type(&mut self) -> Result<Type> {
        let start = self.text;
        if start.peek() == b'%' {
            return self.named_type();
        }
        let ty = if self.text.eat(b'[') {
            self.array_type()?
        } else {
            let packed = self.text.eat(b'<');
            if !self.text.eat(b'{') {
                return self.vector_type();
            }
            self.struct_type(packed)?
        };
        // A named type that is known adds its depth without any recursion.
        if self.module.types.depth(ty) > limits::NESTING {
            return Err(too_deep(start));
        }
        Ok(ty)
    }

    /// Reads what follows `[`.
    fn array_type(&mut self) -> Result<Type> {
        let len = self.text.number()?;
        self.text.expect(b'x')?;
        let element = self.ty()?;
        self.text.expect(b']')?;
        if element == Type::Void {
            return Ok(Type::Void);
        }
        Ok(self.module.types.intern(Aggregate::Array { element, len }))
    }

    /// Reads what follows `{` or `<{`.
    fn struct_type(&mut self, packed: bool) -> Result<Type> {
        let mut fields = Vec::new();
        while self.text.more(fields.is_empty(), b'}')? {
            fields.push(self.ty()?);
        }
        if packed {
            self.text.expect(b'>')?;
        }
        if fields.contains(&Type::Void) {
            return Ok(Type::Void);
        }
        Ok(self.module.types.intern(Aggregate::Struct { fields, packed }))
    }

    /// Reads what follows `<`.
    fn vector_type(&mut self) -> Result<Type> {
        let start = self.text;
        if self.text.eat_word("vscale") {
            return Err(start.error("scalable vectors are not supported"));
        }
        let len: u64 = self.text.number()?;
        if !(1..=limits::VECTOR_LENGTH.into()).contains(&len) {
            return Err(start.error(format!("a vector must have 1 to {} elements", limits::VECTOR_LENGTH)));
        }
        self.text.expect(b'x')?;
        if self.text.peek() == b'f' && self.text.peek_word() == "fp128" {
            return Err(self.text.error("vectors of `fp128` are not supported"));
        }
        let Type::Scalar(element) = self.ty()? else { return Err(start.error("a vector's elements must be scalars")) };
        self.text.expect(b'>')?;
        Ok(Type::Vector(element, len as u16))
    }

    fn named_type(&mut self) -> Result<Type> {
        let loc = self.text.loc();
        let name = self.text.name(b'%')?;
        // What a typed pointer points to does not matter, and may be the type that is being defined.
        if is_typed_pointer(self.text) {
            return Ok(Type::Void);
        }
        let NamedType { definition, ty } = self.find_type(&name, loc)?;
        if let Some(ty) = ty {
            return Ok(ty);
        }
        // A type that contains itself finds that it has no size.
        self.named_types.types.insert(name.clone(), NamedType { definition, ty: Some(Type::Void) });
        let ty =
            self.elsewhere(definition, |this| if this.text.eat_word("opaque") { Ok(Type::Void) } else { this.ty() })?;
        self.named_types.types.insert(name, NamedType { definition, ty: Some(ty) });
        Ok(ty)
    }

    /// The definition of a named type. The first name that is not known yet starts one search of the whole text.
    fn find_type(&mut self, name: &Name<'a>, loc: Loc) -> Result<NamedType<'a>> {
        let NamedTypes { types, searched } = &mut self.named_types;
        if !types.contains_key(name) && !*searched {
            *searched = true;
            for mut line in self.text.lines().filter(|line| line.peek() == b'%') {
                if let Ok((name, definition)) = type_header(&mut line) {
                    types.entry(name).or_insert(NamedType { definition, ty: None });
                }
            }
        }
        types.get(name).copied().ok_or_else(|| Error::new(loc, format!("the type `%{name}` is not defined")))
    }
}

/// Reads `%name = type`, and returns the name and a cursor on the definition.
fn type_header<'a>(text: &mut Cursor<'a>) -> Result<(Name<'a>, Cursor<'a>)> {
    let name = text.name(b'%')?;
    text.expect(b'=')?;
    text.expect_word("type")?;
    Ok((name, *text))
}

/// Whether `*` or `addrspace(N)*` is next.
fn is_typed_pointer(mut text: Cursor) -> bool {
    text.peek() == b'*' || text.eat_word("addrspace") && text.skip_brackets().is_ok() && text.peek() == b'*'
}
