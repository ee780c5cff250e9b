//! Instructions, apart from calls and those that touch memory.

use super::Parser;
use super::calls::Instruction;
use super::opcode::Opcode;
use super::quad::{NO_ARITHMETIC, is_quad};
use crate::ir::{Cast, FloatPredicate, IntPredicate, Op, Tail, Type};
use crate::ssa::{Args, Edge, Exit, Flags, Terminator, Value};
use crate::text::cursor::{Cursor, Name};
use crate::text::keywords::{self, Keyword};
use crate::{Error, Result};
use smallvec::{SmallVec, smallvec};

/// One index of an `extractvalue` or `insertvalue`, and the type of the member that it leads to.
#[derive(Clone, Copy)]
struct Step {
    index: u32,
    ty: Type,
}

impl<'a> Parser<'a> {
    /// Reads a block's instructions, up to and with its terminator.
    pub(super) fn instructions(&mut self) -> Result<()> {
        loop {
            self.skip_debug_records()?;
            self.function.loc = self.text.loc();
            let mut name = None;
            if self.text.peek() == b'%' {
                name = Some(self.text.name(b'%')?);
                self.text.expect(b'=')?;
            }
            let opcode = self.text.keyword(Opcode::named).ok_or_else(|| unknown_instruction(self.text))?;
            match opcode {
                Opcode::Exit(kind) if name.is_none() => return self.terminator(kind),
                Opcode::Resume if name.is_none() => return self.resume(),
                Opcode::Invoke => return self.invoke(name),
                _ => {}
            }
            let first_new = self.function.body.values.next_key();
            let instruction = self.instruction(opcode)?;
            // An instruction that stands for one of its operands must not lend it its metadata.
            self.attachments((instruction.value >= first_new).then_some(instruction.value))?;
            self.name_result(name, instruction)?;
        }
    }

    #[inline]
    pub(super) fn name_result(&mut self, name: Option<Name<'a>>, instruction: Instruction) -> Result<()> {
        if instruction.has_result {
            self.define_value(name, instruction.value)?;
        } else if name.is_some() {
            return Err(self.wrong("this instruction has no result to name"));
        }
        Ok(())
    }

    #[inline]
    fn skip_debug_records(&mut self) -> Result<()> {
        while self.text.rest().starts_with(b"#dbg_") {
            self.text.advance(1);
            self.text.word();
            self.text.skip_brackets()?;
        }
        Ok(())
    }

    #[inline]
    fn instruction(&mut self, opcode: Opcode) -> Result<Instruction> {
        match opcode {
            Opcode::Call => self.call(Tail::No),
            Opcode::Tail(tail) => {
                self.text.expect_word("call")?;
                self.call(tail)
            }
            _ => {
                let has_result = !matches!(opcode, Opcode::Store | Opcode::Fence);
                Ok(Instruction { value: self.operation(opcode)?, has_result })
            }
        }
    }

    /// An error in the current instruction as a whole.
    #[cold]
    pub(super) fn wrong(&self, message: impl Into<String>) -> Error {
        Error::new(self.function.loc, message)
    }

    #[inline]
    pub(super) fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        while !starts_common_type(self.text.rest())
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

    /// Reads what follows the opcode. The closing parenthesis of a constant expression is left to the caller.
    pub(super) fn operation(&mut self, opcode: Opcode) -> Result<Value> {
        let flags = self.flags();
        let op = match opcode {
            Opcode::Binary(op) | Opcode::Unary(op) => op,
            Opcode::ICmp => Op::ICmp(self.text.required(IntPredicate::from_word, "an integer predicate")?),
            Opcode::FCmp => Op::FCmp(self.text.required(FloatPredicate::from_word, "a floating-point predicate")?),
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
            Opcode::LandingPad => return self.landing_pad(),
            Opcode::Call | Opcode::Tail(_) | Opcode::Invoke | Opcode::Resume | Opcode::Exit(_) => {
                return Err(self.wrong("this has no result to name"));
            }
        };
        self.operands(op, flags)
    }

    /// Reads the operands of an operation that has no syntax of its own, and works out the type of its result.
    #[inline]
    fn operands(&mut self, op: Op, flags: Flags) -> Result<Value> {
        if self.function.in_constant {
            self.text.expect(b'(')?;
        }
        let start = self.text;
        let ty = self.sized_type()?;
        let a = self.value(ty)?;
        Ok(match op {
            _ if is_quad(ty, start) && self.negates_quad(op)? => self.quad_negation(a),
            Op::Int(_) | Op::Float(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.text.expect(b',')?;
                let b = if self.function.in_constant { self.typed_constant()? } else { self.value(ty)? };
                let compares = matches!(op, Op::ICmp(_) | Op::FCmp(_));
                self.emit_with(op, if compares { ty.bools() } else { ty }, &[a, b], flags)
            }
            Op::Cast(cast) => {
                self.text.expect_word("to")?;
                let start = self.text;
                match self.sized_type()? {
                    to if cast != Cast::Bitcast && is_quad(to, start) => return Err(self.wrong(NO_ARITHMETIC)),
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
                let b = self.next_value()?;
                let c = self.next_value()?;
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

    /// Reads the indices into an aggregate of type `ty`.
    fn path(&mut self, mut ty: Type) -> Result<SmallVec<[Step; 4]>> {
        let mut path = SmallVec::new();
        self.text.expect(b',')?;
        loop {
            let start = self.text;
            let index: u32 = self.text.number()?;
            let member = self.module.types.find_member(ty, index.into());
            (ty, _) = member.ok_or_else(|| start.error("the type has no such member"))?;
            path.push(Step { index, ty });
            if !self.more_operands() {
                return Ok(path);
            }
        }
    }

    fn extract_value(&mut self) -> Result<Value> {
        let mut value = self.typed_value()?;
        for step in self.path(self.type_of(value))? {
            value = self.emit(Op::ExtractValue(step.index), step.ty, &[value]);
        }
        Ok(value)
    }

    /// Takes the aggregate apart down to the member, and puts it together again on the way back up.
    fn insert_value(&mut self) -> Result<Value> {
        let whole = self.typed_value()?;
        let mut member = self.next_value()?;
        let path = self.path(self.type_of(whole))?;
        let mut levels: SmallVec<[Value; 4]> = smallvec![whole];
        for (depth, step) in path[..path.len() - 1].iter().enumerate() {
            levels.push(self.emit(Op::ExtractValue(step.index), step.ty, &[levels[depth]]));
        }
        for (outer, step) in levels.into_iter().zip(path).rev() {
            member = self.emit(Op::InsertValue(step.index), self.type_of(outer), &[outer, member]);
        }
        Ok(member)
    }

    pub(super) fn edge(&mut self) -> Result<Edge> {
        self.text.expect_word("label")?;
        Ok(Edge { target: self.block_name()?, args: Args::default() })
    }

    fn next_edge(&mut self) -> Result<Edge> {
        self.text.expect(b',')?;
        self.edge()
    }

    pub(super) fn terminator(&mut self, mut kind: Exit) -> Result<()> {
        let mut args: SmallVec<[Value; 2]> = SmallVec::new();
        let mut edges = SmallVec::new();
        match kind {
            // `br label`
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
        word @ ("callbr" | "indirectbr" | "va_arg" | "catchswitch" | "catchpad" | "catchret" | "cleanuppad"
        | "cleanupret") => at.error(format!("the instruction `{word}` is not supported")),
        word if at.peek() == b'}' || at.peek_at(word.len()) == b':' => {
            at.error("the block before this does not end in a branch or a return")
        }
        _ => at.expected("an instruction"),
    }
}

/// Whether the text starts with an integer, vector, pointer or `float` type, which saves a search among the flags.
#[inline]
fn starts_common_type(text: &[u8]) -> bool {
    matches!(text, [b'i', b'0'..=b'9', ..] | [b'<' | b'p', ..] | [b'f', b'l', ..])
}
