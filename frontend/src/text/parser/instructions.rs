//! Instructions, apart from calls and those that touch memory.

use super::Parser;
use crate::ir::{Cast, FloatOp, FloatPredicate, IntOp, IntPredicate, Op, Scalar, Tail, Type};
use crate::ssa::{Args, Edge, Exit, Flags, Terminator, Value};
use crate::text::cursor::Cursor;
use crate::text::keywords::{self, Keyword};
use crate::{Error, Result};
use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, PartialEq)]
pub enum Opcode {
    Binary(Op),
    Unary(Op),
    Cast(Cast),
    ICmp,
    FCmp,
    Select,
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue,
    InsertValue,
    Gep,
    Phi,
    Alloca,
    Load,
    Store,
    AtomicRmw,
    CmpXchg,
    Fence,
    Call,
    /// The word before `call`.
    Tail(Tail),
    Exit(Exit),
}

impl Opcode {
    #[inline]
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "getelementptr" => Self::Gep,
            "load" => Self::Load,
            "store" => Self::Store,
            "call" => Self::Call,
            "br" => Self::Exit(Exit::Branch),
            "icmp" => Self::ICmp,
            "fcmp" => Self::FCmp,
            "phi" => Self::Phi,
            "select" => Self::Select,
            _ if let Some(op) = IntOp::from_word(word) => Self::Binary(Op::Int(op)),
            _ if let Some(op) = FloatOp::from_word(word) => Self::Binary(Op::Float(op)),
            _ if let Some(tail) = Tail::from_word(word) => Self::Tail(tail),
            _ if let Some(cast) = Cast::from_word(word) => Self::Cast(cast),
            "extractelement" => Self::ExtractElement,
            "insertelement" => Self::InsertElement,
            "shufflevector" => Self::ShuffleVector,
            "extractvalue" => Self::ExtractValue,
            "insertvalue" => Self::InsertValue,
            "fneg" => Self::Unary(Op::FNeg),
            "freeze" => Self::Unary(Op::Freeze),
            "alloca" => Self::Alloca,
            "atomicrmw" => Self::AtomicRmw,
            "cmpxchg" => Self::CmpXchg,
            "fence" => Self::Fence,
            "ret" => Self::Exit(Exit::Return),
            "switch" => Self::Exit(Exit::Switch),
            "unreachable" => Self::Exit(Exit::Unreachable),
            _ => return None,
        })
    }

    pub fn may_be_constant(self) -> bool {
        use Opcode::*;
        matches!(
            self,
            Binary(_) | Cast(_) | ICmp | FCmp | Select | ExtractElement | InsertElement | ShuffleVector | Gep
        )
    }
}

impl Parser<'_> {
    /// False once it has read a terminator.
    pub(super) fn instruction(&mut self) -> Result<bool> {
        while self.text.rest().starts_with(b"#dbg_") {
            self.text.advance(1);
            self.text.word();
            self.text.skip_brackets()?;
        }
        self.function.loc = self.text.loc();
        let mut name = None;
        if self.text.peek() == b'%' {
            name = Some(self.text.name(b'%')?);
            self.text.expect(b'=')?;
        }
        let start = self.text;
        let opcode = self.text.keyword(Opcode::named).ok_or_else(|| unknown_instruction(start))?;
        let first = self.function.body.values.next_key();
        let (value, has_result) = match opcode {
            Opcode::Exit(kind) if name.is_none() => return self.terminator(kind).map(|()| false),
            Opcode::Call => self.call(Tail::No)?,
            Opcode::Tail(tail) => self.text.expect_word("call").and_then(|()| self.call(tail))?,
            _ => (self.operation(opcode)?, !matches!(opcode, Opcode::Store | Opcode::Fence)),
        };
        // An instruction that stands for one of its operands must not lend it its metadata.
        self.attachments(Some(value).filter(|&value| value >= first))?;
        if has_result {
            self.define_value(name, value)?;
        } else if name.is_some() {
            return Err(self.wrong("this instruction has no result to name"));
        }
        Ok(true)
    }

    /// An error in the current instruction as a whole.
    #[cold]
    pub(super) fn wrong(&self, message: impl Into<String>) -> Error {
        Error::new(self.function.loc, message)
    }

    #[inline]
    pub(super) fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while !matches!(self.text.rest(), [b'i', b'0'..=b'9', ..] | [b'<' | b'p', ..] | [b'f', b'l', ..])
            && let Some(flag) = self.text.keyword(keywords::flag)
        {
            flags |= flag;
        }
        flags
    }

    /// Takes a comma, unless metadata follows it.
    #[inline]
    pub(super) fn more_operands(&mut self) -> bool {
        let mut ahead = self.text;
        let more = ahead.eat(b',') && ahead.peek() != b'!';
        if more {
            self.text = ahead;
        }
        more
    }

    /// What follows the opcode. A constant expression's closing parenthesis is left.
    pub(super) fn operation(&mut self, opcode: Opcode) -> Result<Value> {
        let flags = self.flags();
        let op = match opcode {
            Opcode::Binary(op) | Opcode::Unary(op) => op,
            Opcode::ICmp => Op::ICmp(self.required(IntPredicate::from_word, "an integer predicate")?),
            Opcode::FCmp => Op::FCmp(self.required(FloatPredicate::from_word, "a floating-point predicate")?),
            Opcode::Cast(cast) => Op::Cast(cast),
            Opcode::Select => Op::Select,
            Opcode::ExtractElement => Op::ExtractElement,
            Opcode::InsertElement => Op::InsertElement,
            Opcode::ShuffleVector => Op::ShuffleVector,
            Opcode::ExtractValue => return self.extract_value(),
            Opcode::InsertValue => return self.insert_value(),
            Opcode::Gep => return self.gep(flags),
            Opcode::Phi => return self.phi(),
            Opcode::Alloca => return self.alloca(),
            Opcode::Load => return self.load(),
            Opcode::Store => return self.store(),
            Opcode::AtomicRmw => return self.atomic_rmw(),
            Opcode::CmpXchg => return self.cmpxchg(),
            Opcode::Fence => return self.fence(),
            Opcode::Call | Opcode::Tail(_) | Opcode::Exit(_) => return Err(self.wrong("this has no result to name")),
        };
        if self.function.in_constant {
            self.text.expect(b'(')?;
        }
        let ty = self.sized_type()?;
        let a = self.value(ty)?;
        Ok(match op {
            Op::Int(_) | Op::Float(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.text.expect(b',')?;
                let b = if self.function.in_constant { self.typed_constant()? } else { self.value(ty)? };
                let compares = matches!(op, Op::ICmp(_) | Op::FCmp(_));
                self.emit_with(op, if compares { ty.with_element(Scalar::Int(1)) } else { ty }, &[a, b], flags)
            }
            Op::Cast(cast) => {
                self.text.expect_word("to")?;
                match self.sized_type()? {
                    // What is left of a cast between typed pointers.
                    to if cast == Cast::Bitcast && to == ty && ty.addr_space().is_some() => a,
                    to => self.emit_with(op, to, &[a], flags),
                }
            }
            Op::ExtractElement => {
                let index = self.next_value()?;
                self.emit(op, ty.element().map_or(ty, Type::Scalar), &[a, index])
            }
            Op::Select | Op::InsertElement | Op::ShuffleVector => {
                let (b, c) = (self.next_value()?, self.next_value()?);
                let result = match (op, ty) {
                    (Op::Select, _) => self.type_of(b),
                    (Op::ShuffleVector, Type::Vector(element, _)) => self.type_of(c).with_element(element),
                    _ => ty,
                };
                self.emit_with(op, result, &[a, b, c], flags)
            }
            _ => self.emit_with(op, ty, &[a], flags),
        })
    }

    pub(super) fn required<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>, what: &str) -> Result<T> {
        self.text.keyword(meaning).ok_or_else(|| self.text.expected(what))
    }

    /// Each index into an aggregate, with the type that it leads to.
    fn path(&mut self, mut ty: Type) -> Result<SmallVec<[(u32, Type); 4]>> {
        let mut path = SmallVec::new();
        self.text.expect(b',')?;
        loop {
            let start = self.text;
            let index: u32 = self.text.number()?;
            ty = self.member(ty, index.into()).ok_or_else(|| start.error("the type has no such member"))?.0;
            path.push((index, ty));
            if !self.more_operands() {
                return Ok(path);
            }
        }
    }

    pub(super) fn member(&self, ty: Type, index: u64) -> Option<(Type, u64)> {
        let (types, Type::Aggregate(id)) = (&self.module.types, ty) else { return None };
        (index < types.member_count(id)).then(|| types.member(id, index))
    }

    fn extract_value(&mut self) -> Result<Value> {
        let whole = self.typed_value()?;
        let path = self.path(self.type_of(whole))?;
        Ok(path.into_iter().fold(whole, |outer, (index, ty)| self.emit(Op::ExtractValue(index), ty, &[outer])))
    }

    fn insert_value(&mut self) -> Result<Value> {
        let (whole, member) = (self.typed_value()?, self.next_value()?);
        let path = self.path(self.type_of(whole))?;
        let mut levels: SmallVec<[Value; 4]> = smallvec![whole];
        for (depth, &(index, ty)) in path[..path.len() - 1].iter().enumerate() {
            levels.push(self.emit(Op::ExtractValue(index), ty, &[levels[depth]]));
        }
        Ok(levels.into_iter().zip(path).rev().fold(member, |inner, (outer, (index, _))| {
            self.emit(Op::InsertValue(index), self.type_of(outer), &[outer, inner])
        }))
    }

    fn edge(&mut self) -> Result<Edge> {
        self.text.expect_word("label")?;
        Ok(Edge { target: self.block_name()?, args: Args::default() })
    }

    fn next_edge(&mut self) -> Result<Edge> {
        self.text.expect(b',')?;
        self.edge()
    }

    fn terminator(&mut self, mut kind: Exit) -> Result<()> {
        let (mut args, mut edges) = (SmallVec::<[Value; 2]>::new(), SmallVec::new());
        match kind {
            Exit::Jump | Exit::Branch if self.text.peek() == b'l' => {
                kind = Exit::Jump;
                edges.push(self.edge()?);
            }
            Exit::Jump | Exit::Branch => {
                args.push(self.typed_value()?);
                edges.extend([self.next_edge()?, self.next_edge()?]);
            }
            Exit::Switch => {
                args.push(self.typed_value()?);
                edges.push(self.next_edge()?);
                self.text.expect(b'[')?;
                while !self.text.eat(b']') {
                    args.push(self.typed_constant()?);
                    edges.push(self.next_edge()?);
                }
            }
            Exit::Return => match self.ty()? {
                Type::Void => {}
                ty => args.push(self.value(ty)?),
            },
            Exit::Unreachable => {}
        }
        let state = &mut self.function;
        let args = state.body.list(&args);
        state.body.blocks[state.block].terminator = Terminator { kind, args, edges, loc: state.loc };
        self.attachments(None)
    }
}

#[cold]
fn unknown_instruction(at: Cursor) -> Error {
    match at.peek_word() {
        word @ ("invoke" | "callbr" | "indirectbr" | "va_arg" | "landingpad" | "resume" | "catchswitch"
        | "catchpad" | "catchret" | "cleanuppad" | "cleanupret") => {
            at.error(format!("the instruction `{word}` is not supported"))
        }
        word if at.peek() == b'}' || at.peek_at(word.len()) == b':' => {
            at.error("the block before this does not end in a branch or a return")
        }
        _ => at.expected("an instruction"),
    }
}
