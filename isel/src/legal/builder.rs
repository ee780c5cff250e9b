//! Builds the legal dialect. It numbers values and tracks their known bits as it goes, and stamps each with a location.
//!
//! Its methods take `&self`, so that an expansion can be written as the formula that it is. Those that fold an
//! operation as they build it are in the files beside this one.

use super::{Body, Input, Known, Op, Ty, Value, constant};
use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use gcnc_frontend::Loc;
use gcnc_frontend::ssa::{Block, Flags, Node, Operation};
use gcnc_graph::side_table;
use gcnc_machine::Memories;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::hash_map::Entry;

pub type Values = SmallVec<[Value; 4]>;

pub fn one(value: Value) -> Values {
    Values::from_slice(&[value])
}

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

/// What makes two pure instructions, or two loads, equal.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    op: Op,
    ty: Ty,
    args: [Value; 4],
}

impl Key {
    /// None for an instruction that is not numbered.
    fn of(op: Op, ty: Ty, args: &[Value]) -> Option<Self> {
        if !op.is_pure() && plain_read(op).is_none() {
            return None;
        }
        let mut key = Self { op, ty, args: [Value::new(0); 4] };
        key.args.get_mut(..args.len())?.copy_from_slice(args);
        Some(key)
    }
}

/// The memories that a load may read, if it gives the same again while nothing changes them.
fn plain_read(op: Op) -> Option<Memories> {
    let Op::Load(mem) = op else { return None };
    (!op.has_effect() && !op.is_pure()).then(|| mem.region().memories)
}

/// For each of the `Memories`, the first value that was built after its last change, or at the start of the block.
struct Unchanged([Value; 3]);

impl Unchanged {
    fn since(&mut self, memories: Memories, first: Value) {
        for memory in memories {
            self.0[memory.bits().ilog2() as usize] = first;
        }
    }

    /// Whether an earlier load's result is still what the memories hold.
    fn covers(&self, memories: Memories, load: Value) -> bool {
        memories.iter().all(|memory| self.0[memory.bits().ilog2() as usize] <= load)
    }
}

#[derive(Clone, Copy)]
struct Numbered {
    value: Value,
    block: Block,
}

/// A low half that was computed again in 32 bits.
struct Narrowed {
    low: Value,
    wide: Value,
}

struct State {
    body: Body,
    known: SecondaryMap<Value, Known>,
    constants: FxHashMap<(Ty, u64), Value>,
    /// The latest value with each key.
    numbered: FxHashMap<Key, Numbered>,
    inputs: Vec<Value>,
    /// The blocks whose values may be reused: they dominate the current one, and are in no loop without it.
    scope: Vec<Block>,
    in_scope: SecondaryMap<Block, bool>,
    unchanged: Unchanged,
    narrowed: Vec<Narrowed>,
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
            unchanged: Unchanged([Value::new(0); 3]),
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
        undo_needless_narrowing(&mut body, narrowed);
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
        let ty = self.ty(value);
        let both = self.known(value).and(fact);
        self.state.borrow_mut().known[value] = both.within(ty);
        if both.ones == 0 { self.number(ty, 0) } else { value }
    }

    pub fn number(&self, ty: Ty, bits: u64) -> Value {
        let State { body, known, constants, .. } = &mut *self.state.borrow_mut();
        let bits = bits & ty.mask();
        *constants.entry((ty, bits)).or_insert_with(|| {
            let value = body.make(Op::Const(bits), ty, &[]);
            known[value] = Known::exactly(bits, ty);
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

    /// Each input is one value, at the start of the entry block.
    pub fn input(&self, input: Input, ty: Ty) -> Value {
        if let Some(&earlier) = self.state.borrow().inputs.iter().find(|&&value| self.op(value) == Op::Input(input)) {
            return earlier;
        }
        let value = self.floating(Op::Input(input), ty);
        self.state.borrow_mut().inputs.push(value);
        value
    }

    pub fn param(&self, block: Block, ty: Ty) -> Value {
        let value = self.body_mut().add_param(block, ty);
        self.body_mut()[value].loc = self.loc.get();
        self.assume(value, Known::default())
    }

    pub fn emit(&self, op: Op, ty: Ty, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }

    /// An instruction without a result.
    pub fn effect(&self, op: Op, args: &[Value]) {
        self.emit(op, Ty::VOID, args);
    }

    /// Appends an instruction, unless an equal one is in scope and sure to give the same.
    pub fn emit_with(&self, op: Op, ty: Ty, args: &[Value], flags: Flags) -> Value {
        let State { body, known, numbered, in_scope, unchanged, .. } = &mut *self.state.borrow_mut();
        let value = body.values.next_key();
        let block = self.block.get();
        if let Some(key) = Key::of(op, ty, args) {
            let entry = numbered.entry(key);
            if let Entry::Occupied(earlier) = &entry
                && in_scope[earlier.get().block]
                && plain_read(op).is_none_or(|memories| unchanged.covers(memories, earlier.get().value))
            {
                // It now stands for both, and keeps only what both promise.
                body[earlier.get().value].flags &= flags;
                return earlier.get().value;
            }
            entry.insert_entry(Numbered { value, block });
        } else if op.has_effect() {
            let changed = if let Op::Store(mem) = op { mem.region().memories } else { Memories::all() };
            let is_signal = op.memory_effect().synchronizes();
            unchanged.since(if is_signal { Memories::all() } else { changed }, value);
        }
        known[value] = Known::of(op, ty, |index| known[args[index]], |index| constant(body, args[index]));
        body.append(block, op, ty, args);
        body[value].flags = flags;
        body[value].loc = self.loc.get();
        value
    }

    /// Puts an instruction before the one at `position` of the current block. It is not numbered.
    pub fn insert(&self, position: usize, op: Op, ty: Ty, args: &[Value]) -> Value {
        let State { body, known, .. } = &mut *self.state.borrow_mut();
        let value = body.make(op, ty, args);
        known[value] = Known::of(op, ty, |index| known[args[index]], |index| constant(body, args[index]));
        body[value].loc = body[body.blocks[self.block.get()].insts[position]].loc;
        body.blocks[self.block.get()].insts.insert(position, value);
        value
    }

    /// Builds the low half of `wide` anew. If `wide` turns out to be needed anyway, its low half is used instead.
    pub(super) fn narrow(&self, wide: Value, build: impl FnOnce() -> Value) -> Value {
        let first_new = self.body().values.next_key();
        let low = build();
        if low >= first_new && matches!(self.op(low), Op::Alu(_)) {
            self.state.borrow_mut().narrowed.push(Narrowed { low, wide });
        }
        low
    }

    pub fn block(&self) -> Block {
        self.block.get()
    }

    pub fn add_block(&self) -> Block {
        self.body_mut().add_block()
    }

    /// Whether the values of a block may be used here.
    pub fn is_in_scope(&self, block: Block) -> bool {
        self.state.borrow().in_scope[block]
    }

    /// How many blocks are in scope.
    pub fn scope_depth(&self) -> usize {
        self.state.borrow().scope.len()
    }

    /// Goes on in `block`, with the first `depth` blocks of the scope still in it.
    pub fn enter(&self, block: Block, depth: usize) {
        let State { body, scope, in_scope, unchanged, .. } = &mut *self.state.borrow_mut();
        unchanged.since(Memories::all(), body.values.next_key());
        for closed in scope.drain(depth..) {
            in_scope[closed] = false;
        }
        scope.push(block);
        in_scope[block] = true;
        self.block.set(block);
    }
}

fn undo_needless_narrowing(body: &mut Body, mut narrowed: Vec<Narrowed>) {
    if narrowed.is_empty() {
        return;
    }
    let mut live = EntitySet::with_capacity(body.values.len());
    live.extend(body.insts());
    narrowed.retain(|pair| live.contains(pair.low) && live.contains(pair.wide));
    for pair in &narrowed {
        body.redefine(pair.low, Op::Extract(0), &[pair.wide]);
    }
    if !narrowed.is_empty() {
        body.remove_dead_code();
    }
}
