//! Builds the legal dialect, folding and numbering values as it goes.
//!
//! Its methods take `&self`, so that an expansion can be written as the formula that it is.

use super::{Body, Input, Known, Op, Ty, constant};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::Loc;
use gcnc_frontend::ssa::{Block, Flags, Node, Terminator, Value};
use gcnc_graph::side_table;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::hash_map::Entry;

pub type Values = SmallVec<[Value; 4]>;

/// An operand, or a number that takes another operand's type.
pub trait Like: Copy {
    fn like(self, builder: &Builder, ty: Ty) -> Value;
}

impl Like for Value {
    fn like(self, _: &Builder, _: Ty) -> Value {
        self
    }
}

macro_rules! like_numbers {
    ($($number:ty),*) => {$(
        impl Like for $number {
            fn like(self, builder: &Builder, ty: Ty) -> Value {
                builder.number(ty, self as u64)
            }
        }
    )*};
}
like_numbers!(i32, u32, i64, u64);

#[derive(PartialEq, Eq, Hash)]
struct Key(Op, Ty, [Value; 4]);

struct State {
    body: Body,
    known: SecondaryMap<Value, Known>,
    constants: FxHashMap<(Ty, u64), Value>,
    /// The latest value with each key, and its block.
    numbered: FxHashMap<Key, (Value, Block)>,
    inputs: Vec<Value>,
    /// The blocks whose values may be reused: they dominate the current one, and are in no loop without it.
    scope: Vec<Block>,
    in_scope: SecondaryMap<Block, bool>,
    /// Each low half that was computed again in 32 bits, with the 64-bit value that it is part of.
    narrowed: Vec<(Value, Value)>,
}

pub struct Builder {
    state: RefCell<State>,
    block: Cell<Block>,
    /// Given to what is built.
    pub loc: Cell<Loc>,
}

impl Builder {
    pub fn new(capacity: usize) -> Self {
        let state = State {
            body: Body::with_capacity(capacity),
            known: side_table(capacity),
            constants: FxHashMap::default(),
            numbered: FxHashMap::with_capacity_and_hasher(capacity / 2, Default::default()),
            inputs: Vec::new(),
            scope: Vec::new(),
            in_scope: SecondaryMap::new(),
            narrowed: Vec::new(),
        };
        Self { state: RefCell::new(state), block: Cell::new(Block::ENTRY), loc: Cell::default() }
    }

    /// The body without its dead code, and what is known of each value.
    pub fn finish(self) -> (Body, SecondaryMap<Value, Known>) {
        let State { mut body, known, inputs, narrowed, .. } = self.state.into_inner();
        body.blocks[Block::ENTRY].insts.splice(0..0, inputs);
        body.remove_unreachable_blocks();
        body.remove_trivial_params();
        super::freeze::remove_freezes(&mut body);
        body.remove_dead_code();
        if !narrowed.is_empty() {
            let mut live = vec![false; body.values.len()];
            body.blocks.values().flat_map(|block| &block.insts).for_each(|inst| live[inst.index()] = true);
            let mut redundant =
                narrowed.into_iter().filter(|(narrow, wide)| live[narrow.index()] && live[wide.index()]).peekable();
            if redundant.peek().is_some() {
                for (narrow, wide) in redundant {
                    (body[narrow].op, body[narrow].args) = (Op::Extract(0), body.list(&[wide]));
                }
                body.remove_dead_code();
            }
        }
        body.merge_blocks();
        (body, known)
    }

    pub fn body(&self) -> Ref<'_, Body> {
        Ref::map(self.state.borrow(), |state| &state.body)
    }

    pub fn body_mut(&self) -> RefMut<'_, Body> {
        RefMut::map(self.state.borrow_mut(), |state| &mut state.body)
    }

    pub fn node(&self, value: Value) -> Node<Op> {
        self.body()[value]
    }

    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self.body()[value].op
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Ty {
        self.body()[value].ty
    }

    #[inline]
    pub fn arg(&self, value: Value, index: usize) -> Value {
        self.body().args(value)[index]
    }

    #[inline]
    pub fn constant(&self, value: Value) -> Option<u64> {
        constant(&self.body(), value)
    }

    #[inline]
    pub fn known(&self, value: Value) -> Known {
        self.state.borrow().known[value]
    }

    /// Records a fact that holds wherever the value is used.
    pub fn assume(&self, value: Value, fact: Known) -> Value {
        let (known, ty) = (self.known(value), self.ty(value));
        let both = Known { ones: known.ones & fact.ones, signed_width: known.signed_width.min(fact.signed_width) };
        self.state.borrow_mut().known[value] = both.within(ty);
        if both.ones == 0 { self.number(ty, 0) } else { value }
    }

    pub fn number(&self, ty: Ty, bits: u64) -> Value {
        let State { body, known, constants, .. } = &mut *self.state.borrow_mut();
        let op = Op::Const(bits & ty.mask());
        *constants.entry((ty, bits & ty.mask())).or_insert_with(|| {
            let value = body.make(op, ty, &[]);
            known[value] = Known::of(op, ty, |_| Default::default());
            value
        })
    }

    pub fn int(&self, bits: u32) -> Value {
        self.number(Ty::B32, bits.into())
    }

    pub fn boolean(&self, value: bool) -> Value {
        self.number(Ty::Bool, value.into())
    }

    /// A value in no block, of which nothing is known.
    fn floating(&self, op: Op, ty: Ty) -> Value {
        let value = self.body_mut().make(op, ty, &[]);
        self.assume(value, Known::default())
    }

    pub fn undef(&self, ty: Ty) -> Value {
        self.floating(Op::Undef, ty)
    }

    pub fn is_undef(&self, value: Value) -> bool {
        self.op(value) == Op::Undef
    }

    pub fn absent(&self) -> Value {
        self.floating(Op::Absent, Ty::B32)
    }

    pub fn input(&self, input: Input, ty: Ty) -> Value {
        let earlier = self.state.borrow().inputs.iter().copied().find(|&value| self.op(value) == Op::Input(input));
        earlier.unwrap_or_else(|| {
            let value = self.floating(Op::Input(input), ty);
            self.state.borrow_mut().inputs.push(value);
            value
        })
    }

    pub fn param(&self, block: Block, ty: Ty) -> Value {
        let value = self.body_mut().add_param(block, ty);
        self.body_mut()[value].loc = self.loc.get();
        self.assume(value, Known::default())
    }

    pub fn emit(&self, op: Op, ty: Ty, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }

    /// Appends an instruction, unless it is pure and an equal one is in scope.
    pub fn emit_with(&self, op: Op, ty: Ty, args: &[Value], flags: Flags) -> Value {
        let State { body, known, numbered, in_scope, .. } = &mut *self.state.borrow_mut();
        let (value, block) = (body.values.next_key(), self.block.get());
        if op.is_pure() && args.len() <= 4 {
            let mut key = Key(op, ty, [Value::new(0); 4]);
            key.2[..args.len()].copy_from_slice(args);
            match numbered.entry(key) {
                Entry::Occupied(entry) if in_scope[entry.get().1] => {
                    body[entry.get().0].flags &= flags;
                    return entry.get().0;
                }
                entry => _ = entry.insert_entry((value, block)),
            }
        }
        known[value] = Known::of(op, ty, |index| (known[args[index]], constant(body, args[index])));
        body.append(block, op, ty, args);
        (body[value].flags, body[value].loc) = (flags, self.loc.get());
        value
    }

    /// Builds the low half of `wide` anew. If `wide` turns out to be needed anyway, its low half is used instead.
    pub(super) fn narrow(&self, wide: Value, build: impl FnOnce() -> Value) -> Value {
        let first_new = self.body().values.next_key();
        let narrow = build();
        if narrow >= first_new && matches!(self.op(narrow), Op::Alu(_)) {
            self.state.borrow_mut().narrowed.push((narrow, wide));
        }
        narrow
    }

    pub fn block(&self) -> Block {
        self.block.get()
    }

    pub fn add_block(&self) -> Block {
        self.body_mut().add_block()
    }

    /// How many blocks are in scope.
    pub fn scope_depth(&self) -> usize {
        self.state.borrow().scope.len()
    }

    /// Goes on in `block`, with the first `depth` blocks of the scope still in it.
    pub fn enter(&self, block: Block, depth: usize) {
        let State { scope, in_scope, .. } = &mut *self.state.borrow_mut();
        scope.drain(depth..).for_each(|closed| in_scope[closed] = false);
        scope.push(block);
        in_scope[block] = true;
        self.block.set(block);
    }

    pub fn jump(&self, target: Block, args: &[Value]) {
        let edge = self.body_mut().edge(target, args);
        self.terminate(Terminator::jump(edge));
    }

    pub fn branch(&self, condition: Value, taken: (Block, &[Value]), otherwise: (Block, &[Value])) {
        if let Some(inverse) = self.negated(condition) {
            return self.branch(inverse, otherwise, taken);
        }
        match self.constant(condition) {
            Some(0) => self.jump(otherwise.0, otherwise.1),
            _ if self.constant(condition).is_some() || self.is_undef(condition) => self.jump(taken.0, taken.1),
            _ => {
                let body = &mut *self.body_mut();
                let edges = [taken, otherwise].map(|(target, args)| body.edge(target, args));
                body.set_branch(self.block(), condition, edges[0], edges[1]);
                body.blocks[self.block()].terminator.loc = self.loc.get();
            }
        }
    }

    pub fn terminate(&self, terminator: Terminator) {
        self.body_mut().blocks[self.block()].terminator = Terminator { loc: self.loc.get(), ..terminator };
    }

    /// The dwords and booleans in which values cross an edge.
    fn flatten(&self, values: &[Value]) -> Values {
        values.iter().flat_map(|&value| self.words(value)).collect()
    }

    fn params_like(&self, block: Block, values: &[Value]) -> Vec<Values> {
        let params = |ty: Ty| {
            (0..ty.dwords().max(1)).map(|_| self.param(block, if ty == Ty::Bool { ty } else { Ty::B32 })).collect()
        };
        values.iter().map(|&value| params(self.ty(value))).collect()
    }

    /// What `then` builds where `condition` holds, and `otherwise` elsewhere.
    pub fn when(&self, condition: Value, otherwise: &[Value], then: impl FnOnce() -> Values) -> Values {
        let (side, join, depth) = (self.add_block(), self.add_block(), self.scope_depth());
        let params = self.params_like(join, otherwise);
        self.branch(condition, (side, &[]), (join, &self.flatten(otherwise)));
        self.enter(side, depth);
        self.jump(join, &self.flatten(&then()));
        self.enter(join, depth);
        params.iter().map(|words| self.compose(words)).collect()
    }

    /// Runs `step` at least once. It gives the next values and whether to go on; the last of those are the result.
    pub fn repeat(&self, initial: &[Value], step: impl FnOnce(&[Value]) -> (Values, Value)) -> Values {
        let (header, exit, depth) = (self.add_block(), self.add_block(), self.scope_depth());
        let params = self.params_like(header, initial);
        self.jump(header, &self.flatten(initial));
        self.enter(header, depth);
        let (next, again) = step(&params.iter().map(|words| self.compose(words)).collect::<Values>());
        self.branch(again, (header, &self.flatten(&next)), (exit, &[]));
        self.enter(exit, depth);
        next
    }

    /// Runs `step` at least once. It gives results and whether to go on; the last of those are the result.
    pub fn repeat_with_results(&self, step: impl FnOnce() -> (Values, Value)) -> Values {
        let mut results = Values::new();
        self.repeat(&[], |_| {
            let again;
            (results, again) = step();
            (Values::new(), again)
        });
        results
    }

    /// A value's dwords; a boolean is its own.
    pub fn words(&self, value: Value) -> Values {
        match self.ty(value) {
            Ty::Bool | Ty::B32 => Values::from_slice(&[value]),
            Ty::Dwords(count) => (0..count).map(|index| self.extract(value, index)).collect(),
        }
    }

    pub fn extract(&self, value: Value, index: u8) -> Value {
        let Node { op, ty, .. } = self.node(value);
        let ones = if ty == Ty::B64 { self.known(value).ones >> (32 * index) } else { !0 };
        match op {
            _ if ty == Ty::B32 => value,
            Op::Compose => self.arg(value, index.into()),
            Op::Const(bits) => self.int((bits >> (32 * index)) as u32),
            Op::Undef => self.undef(Ty::B32),
            _ => self.assume(self.emit(Op::Extract(index), Ty::B32, &[value]), Known::bits(ones)),
        }
    }

    pub fn compose(&self, words: &[Value]) -> Value {
        let ty = Ty::Dwords(words.len() as u8);
        let is_part = |(index, &word): (usize, &Value)| {
            self.op(word) == Op::Extract(index as u8) && self.arg(word, 0) == self.arg(words[0], 0)
        };
        match *words {
            [word] => word,
            [low, high] if let (Some(low), Some(high)) = (self.constant(low), self.constant(high)) => {
                self.number(ty, high << 32 | low)
            }
            [first, ..] if words.iter().enumerate().all(is_part) && self.ty(self.arg(first, 0)) == ty => {
                self.arg(first, 0)
            }
            _ => self.emit(Op::Compose, ty, words),
        }
    }

    pub fn low(&self, value: Value) -> Value {
        self.extract(value, 0)
    }

    pub fn high(&self, value: Value) -> Value {
        self.extract(value, 1)
    }

    pub fn pair(&self, low: impl Like, high: impl Like) -> Value {
        self.compose(&[low.like(self, Ty::B32), high.like(self, Ty::B32)])
    }
}
