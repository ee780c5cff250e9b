//! Operands: local names, literals and constant expressions.

use super::Parser;
use super::opcode::Opcode;
use super::quad::QUAD;
use crate::ir::{Aggregate, Op, Scalar, Type};
use crate::ssa::Value;
use crate::text::cursor::Cursor;
use crate::{Error, Loc, Result, limits};
use smallvec::SmallVec;

impl Parser<'_> {
    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.sized_type()?;
        self.value(ty)
    }

    /// A comma, then a value with its type.
    pub(super) fn next_value(&mut self) -> Result<Value> {
        self.text.expect(b',')?;
        self.typed_value()
    }

    pub(super) fn typed_constant(&mut self) -> Result<Value> {
        let ty = self.sized_type()?;
        self.constant(ty)
    }

    #[inline]
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.text.peek() == b'%' && !self.function.in_constant { self.local_value(ty) } else { self.constant(ty) }
    }

    /// A constant without operands. A function has each only once.
    pub(super) fn leaf(&mut self, op: Op, ty: Type, loc: Loc) -> Value {
        let state = &mut self.function;
        *state.leaves.entry((op, ty)).or_insert_with(|| {
            let value = state.body.make(op, ty, &[]);
            state.body[value].loc = loc;
            if let Op::Global(_) = op {
                self.symbols.uses.push((self.module.functions.next_key(), value));
            }
            value
        })
    }

    pub(super) fn integer(&mut self, ty: Type, bits: u64) -> Value {
        self.leaf(Op::Const(bits & (u64::MAX >> (64 - ty.bits()))), ty, self.function.loc)
    }

    pub(super) fn zero(&mut self, ty: Type, loc: Loc) -> Value {
        let narrow = matches!(ty, Type::Scalar(scalar) if scalar.bits() <= 64);
        self.leaf(if narrow { Op::Const(0) } else { Op::Zero }, ty, loc)
    }

    pub(super) fn constant(&mut self, ty: Type) -> Result<Value> {
        let start = self.text;
        let loc = start.loc();
        if let Type::Scalar(scalar) = ty
            && let Some(bits) = self.text.scalar_literal(scalar)?
        {
            return Ok(self.leaf(Op::Const(bits), ty, loc));
        }
        if self.text.peek() == b'@' && matches!(ty, Type::Scalar(Scalar::Ptr(_))) {
            let symbol = self.symbols.mention(self.text.name(b'@')?, loc);
            return Ok(self.leaf(Op::Global(symbol), ty, loc));
        }
        match self.text.word() {
            "undef" | "poison" => return Ok(self.leaf(Op::Undef, ty, loc)),
            "zeroinitializer" => return Ok(self.zero(ty, loc)),
            "null" if matches!(ty, Type::Scalar(Scalar::Ptr(_))) => return Ok(self.zero(ty, loc)),
            // They say how a linker may refer to a function, whose address they are.
            "dso_local_equivalent" | "no_cfi" if self.text.peek() == b'@' => return self.constant(ty),
            _ => self.text = start,
        }
        let Some(parts) = self.compound_constant(ty)? else {
            let value = self.expression()?;
            return self.check_type(value, ty, loc);
        };
        let value = self.function.body.make(Op::Compose, ty, &parts);
        self.function.body[value].loc = loc;
        Ok(value)
    }

    /// The parts of a wide integer, a vector or an aggregate, if one is next.
    fn compound_constant(&mut self, ty: Type) -> Result<Option<SmallVec<[Value; 16]>>> {
        let start = self.text;
        let mut parts = SmallVec::new();
        match (ty, self.text.rest()) {
            (Type::Scalar(Scalar::Int(bits)), _) if let Some(limbs) = self.text.integer_literal(bits)? => {
                parts.extend(limbs.into_iter().map(|limb| self.integer(Type::I64, limb)));
            }
            (QUAD, [b'0', b'x', b'L', ..]) => parts.extend(self.quad_literal()?),
            (Type::Aggregate(_), [b'c', b'"', ..]) => {
                parts.extend(self.string_constant(ty)?.into_iter().map(|byte| self.integer(Type::I8, byte.into())));
            }
            (Type::Vector(..) | Type::Aggregate(_), [b'<' | b'[' | b'{', ..]) => {
                self.members(ty, |this, member, _| {
                    parts.push(this.constant(member)?);
                    Ok(())
                })?;
            }
            (Type::Vector(element, len), _) if self.text.eat_word("splat") => {
                self.spend_splat(len)?;
                self.text.expect(b'(')?;
                let part = self.nested(Self::typed_constant)?;
                self.text.expect(b')')?;
                parts.resize(len.into(), self.check_type(part, Type::Scalar(element), start.loc())?);
            }
            _ if Opcode::named(start.peek_word()).is_some() => return Ok(None),
            _ => return Err(self.not_a_constant(start, ty)),
        }
        Ok(Some(parts))
    }

    #[cold]
    fn not_a_constant(&self, at: Cursor, ty: Type) -> Error {
        match at.peek_word() {
            "blockaddress" => at.error("`blockaddress` is not supported"),
            _ if at.peek() == b'%' => at.expected("a constant"),
            _ => at.expected(&format!("a value of type `{}`", self.module.types.brief(ty))),
        }
    }

    /// Counts a splat's elements against the limit, as a few bytes of text make thousands of them.
    pub(super) fn spend_splat(&mut self, len: u16) -> Result<()> {
        self.splat_elements += u64::from(len);
        if self.splat_elements > limits::SPLAT_ELEMENTS {
            let limit = limits::SPLAT_ELEMENTS;
            return Err(self.text.error(format!("the splats have more elements than the limit of {limit}")));
        }
        Ok(())
    }

    pub(super) fn string_constant(&mut self, ty: Type) -> Result<Vec<u8>> {
        let start = self.text;
        self.text.advance(1);
        let bytes = self.text.bytes()?;
        if self.module.types.intern(Aggregate::Array { element: Type::I8, len: bytes.len() as u64 }) != ty {
            let ty = self.module.types.brief(ty);
            return Err(start.error(format!("a string of {} bytes is not a `{ty}`", bytes.len())));
        }
        Ok(bytes)
    }

    /// Reads the members of a vector or aggregate, with their brackets and types. `member` reads each value, given its
    /// type and its byte offset in an aggregate.
    pub(super) fn members(
        &mut self,
        ty: Type,
        mut member: impl FnMut(&mut Self, Type, u64) -> Result<()>,
    ) -> Result<()> {
        let (count, open, close): (u64, &[u8], &[u8]) = match ty {
            Type::Aggregate(id) => match self.module.types.shape(id) {
                Aggregate::Array { len, .. } => (*len, b"[", b"]"),
                Aggregate::Struct { fields, packed: false } => (fields.len() as u64, b"{", b"}"),
                Aggregate::Struct { fields, packed: true } => (fields.len() as u64, b"<{", b"}>"),
            },
            _ => (ty.lanes().into(), b"<", b">"),
        };
        for &bracket in open {
            self.text.expect(bracket)?;
        }
        for index in 0..count {
            if index > 0 && !self.text.eat(b',') {
                return Err(self.text.expected(&format!("{count} members")));
            }
            let (expected, offset) = match ty {
                Type::Aggregate(id) => self.module.types.member(id, index),
                _ => (ty.element().map_or(Type::Void, Type::Scalar), 0),
            };
            let loc = self.text.loc();
            let found = self.ty()?;
            if found != expected {
                return Err(self.mismatch(loc, found, expected));
            }
            self.nested(|this| member(this, expected, offset))?;
        }
        for &bracket in close {
            self.text.expect(bracket)?;
        }
        Ok(())
    }

    /// A constant expression: an operation with its operands in parentheses.
    pub(super) fn expression(&mut self) -> Result<Value> {
        let start = self.text;
        let opcode = self.text.keyword(Opcode::named).filter(|opcode| opcode.may_be_constant());
        let opcode = opcode.ok_or_else(|| start.expected("a constant"))?;
        let was_in_constant = std::mem::replace(&mut self.function.in_constant, true);
        let outer_loc = std::mem::replace(&mut self.function.loc, start.loc());
        let value = self.nested(|this| this.operation(opcode))?;
        self.function.in_constant = was_in_constant;
        self.function.loc = outer_loc;
        self.text.expect(b')')?;
        Ok(value)
    }

    #[inline]
    pub(super) fn check_type(&self, value: Value, expected: Type, loc: Loc) -> Result<Value> {
        let found = self.type_of(value);
        if found == expected { Ok(value) } else { Err(self.mismatch(loc, found, expected)) }
    }

    #[cold]
    pub(super) fn mismatch(&self, loc: Loc, found: Type, expected: Type) -> Error {
        let found = self.module.types.brief(found);
        let expected = self.module.types.brief(expected);
        Error::new(loc, format!("this has type `{found}`, but `{expected}` is expected"))
    }
}
