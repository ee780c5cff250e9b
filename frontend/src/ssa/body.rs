//! A function's body: blocks, and values in dense arrays.

use crate::Loc;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use gcnc_graph::Graph;
use smallvec::{SmallVec, smallvec};
use std::fmt::Debug;
use std::ops::{Index, IndexMut};

/// A parameter, a constant, or an instruction and its one result. Each dialect has a type of its own for them, so
/// that a pass from one to another cannot mix them up.
pub trait ValueId: EntityRef + Debug + 'static {}

/// A value of the source dialect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);
entity_impl!(Value, "%v");

impl ValueId for Value {}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "b");

impl Block {
    /// Has no predecessors. Its parameters are the function's.
    pub const ENTRY: Self = Self(0);
}

/// The operations of one dialect of the IR.
pub trait Operation: Copy + Debug + PartialEq {
    type Value: ValueId;
    type Type: Copy + Debug + PartialEq;
    /// The operation of a block's parameter.
    const PARAM: Self;
    /// The operation of a constant that may have any value.
    const UNDEF: Self;

    /// Whether it must run even though nothing uses its result.
    fn has_effect(self) -> bool;
}

bitflags::bitflags! {
    /// What the source promises about an instruction. Dropping a flag is always right.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NON_NEGATIVE = 1 << 4;
        const IN_BOUNDS = 1 << 5;
        const NO_NANS = 1 << 6;
        const NO_INFS = 1 << 7;
        const NO_SIGNED_ZEROS = 1 << 8;
        const RECIPROCAL = 1 << 9;
        const CONTRACT = 1 << 10;
        const APPROXIMATE = 1 << 11;
        const REASSOCIATE = 1 << 12;
        /// `!fpmath` allows an error of 1 ulp.
        const ULP_1 = 1 << 13;
        /// `!fpmath` allows an error of 2.5 ulp. Implies `ULP_1`.
        const ULP_2_5 = 1 << 14;
    }
}

/// A list of values in a body's pool. A list that is rewritten in place must have one owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Args {
    start: u32,
    len: u32,
}

impl Args {
    pub fn len(self) -> usize {
        self.len as usize
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node<O: Operation> {
    pub op: O,
    pub ty: O::Type,
    pub args: Args,
    pub flags: Flags,
    pub loc: Loc,
}

/// A way out of a block, with one argument for each parameter of the target.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub target: Block,
    pub args: Args,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    /// One edge.
    Jump,
    /// The argument is the condition; the edges are for true and for false.
    Branch,
    /// The arguments are the selector and the cases' constants; the edges are the default and the cases'.
    Switch,
    /// The arguments are the results.
    Return,
    #[default]
    Unreachable,
}

#[derive(Clone, Debug, Default)]
pub struct Terminator {
    pub kind: Exit,
    pub args: Args,
    pub edges: SmallVec<[Edge; 2]>,
    pub loc: Loc,
}

impl Terminator {
    pub fn jump(edge: Edge) -> Self {
        Self { kind: Exit::Jump, edges: smallvec![edge], ..Self::default() }
    }

    pub fn targets(&self) -> impl DoubleEndedIterator<Item = Block> + '_ {
        self.edges.iter().map(|edge| edge.target)
    }
}

/// What `!llvm.loop` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unrolling {
    #[default]
    AsItPays,
    Never,
    Full,
    /// At least 2.
    By(u16),
}

#[derive(Clone, Debug)]
pub struct BlockData<V = Value> {
    /// What the text writes as phis.
    pub params: Vec<V>,
    pub insts: Vec<V>,
    pub terminator: Terminator,
    /// Of the loop that the block is the header of.
    pub unrolling: Unrolling,
}

impl<V> Default for BlockData<V> {
    fn default() -> Self {
        Self {
            params: Vec::new(),
            insts: Vec::new(),
            terminator: Terminator::default(),
            unrolling: Unrolling::AsItPays,
        }
    }
}

impl<V: Copy> BlockData<V> {
    /// The parameters, and then the instructions.
    pub fn values(&self) -> impl Iterator<Item = V> {
        self.params.iter().chain(&self.insts).copied()
    }
}

/// A value that is in no block is a constant if anything uses it, and garbage otherwise.
#[derive(Clone, Debug)]
pub struct Body<O: Operation> {
    pub values: PrimaryMap<O::Value, Node<O>>,
    pub blocks: PrimaryMap<Block, BlockData<O::Value>>,
    pool: Vec<O::Value>,
}

impl<O: Operation> Default for Body<O> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<O: Operation> Body<O> {
    pub fn with_capacity(values: usize) -> Self {
        Self {
            values: PrimaryMap::with_capacity(values),
            blocks: PrimaryMap::new(),
            pool: Vec::with_capacity(2 * values),
        }
    }

    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn add_param(&mut self, block: Block, ty: O::Type) -> O::Value {
        let param = self.make(O::PARAM, ty, &[]);
        self.blocks[block].params.push(param);
        param
    }

    /// A new value, in no block yet.
    pub fn make(&mut self, op: O, ty: O::Type, args: &[O::Value]) -> O::Value {
        let args = self.list(args);
        self.values.push(Node { op, ty, args, flags: Flags::empty(), loc: Loc::NOWHERE })
    }

    /// A new instruction at the end of `block`.
    pub fn append(&mut self, block: Block, op: O, ty: O::Type, args: &[O::Value]) -> O::Value {
        let inst = self.make(op, ty, args);
        self.blocks[block].insts.push(inst);
        inst
    }

    pub fn list(&mut self, values: &[O::Value]) -> Args {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(values);
        Args { start, len: values.len() as u32 }
    }

    pub fn edge(&mut self, target: Block, args: &[O::Value]) -> Edge {
        Edge { target, args: self.list(args) }
    }

    pub fn set_jump(&mut self, block: Block, target: Block, args: &[O::Value]) {
        self.blocks[block].terminator = Terminator::jump(self.edge(target, args));
    }

    pub fn set_branch(&mut self, block: Block, condition: O::Value, taken: Edge, otherwise: Edge) {
        let args = self.list(&[condition]);
        let loc = self[condition].loc;
        self.blocks[block].terminator =
            Terminator { kind: Exit::Branch, args, edges: smallvec![taken, otherwise], loc };
    }

    pub fn args(&self, value: O::Value) -> &[O::Value] {
        &self[self.values[value].args]
    }

    /// Makes `value` another operation, in the same place and with the same users.
    pub fn redefine(&mut self, value: O::Value, op: O, args: &[O::Value]) {
        self[value].args = self.list(args);
        self[value].op = op;
    }

    /// The instructions of all blocks, in order.
    pub fn insts(&self) -> impl Iterator<Item = O::Value> {
        self.blocks.values().flat_map(|block| &block.insts).copied()
    }

    /// The condition of a block that ends in a two-way branch.
    pub fn condition(&self, block: Block) -> Option<O::Value> {
        let terminator = &self.blocks[block].terminator;
        (terminator.kind == Exit::Branch).then(|| self[terminator.args][0])
    }

    pub fn graph(&self) -> Graph<Block> {
        Graph::new(self.blocks.len(), |block| self.blocks[block].terminator.targets())
    }

    /// Visits each operand of a block's instructions, terminator and edges.
    pub fn for_each_use(&self, block: Block, mut visit: impl FnMut(O::Value)) {
        for list in operand_lists(&self.values, &self.blocks[block]) {
            for &value in &self[list] {
                visit(value);
            }
        }
    }

    /// Replaces each operand of a block's instructions, terminator and edges.
    pub fn map_uses(&mut self, block: Block, mut replace: impl FnMut(O::Value) -> O::Value) {
        for list in operand_lists(&self.values, &self.blocks[block]) {
            for value in &mut self.pool[list.range()] {
                *value = replace(*value);
            }
        }
    }

    /// Drops the values of `list` whose index fails `keep`.
    pub fn retain(&mut self, list: Args, mut keep: impl FnMut(usize) -> bool) -> Args {
        let values = &mut self.pool[list.range()];
        let mut len = 0;
        for index in (0..values.len()).filter(|&index| keep(index)) {
            values[len] = values[index];
            len += 1;
        }
        Args { start: list.start, len: len as u32 }
    }
}

fn operand_lists<'a, O: Operation>(
    values: &'a PrimaryMap<O::Value, Node<O>>,
    block: &'a BlockData<O::Value>,
) -> impl Iterator<Item = Args> + 'a {
    let edges = block.terminator.edges.iter().map(|edge| edge.args);
    block.insts.iter().map(|&inst| values[inst].args).chain([block.terminator.args]).chain(edges)
}

impl<V: ValueId, O: Operation<Value = V>> Index<V> for Body<O> {
    type Output = Node<O>;

    fn index(&self, value: V) -> &Node<O> {
        &self.values[value]
    }
}

impl<V: ValueId, O: Operation<Value = V>> IndexMut<V> for Body<O> {
    fn index_mut(&mut self, value: V) -> &mut Node<O> {
        &mut self.values[value]
    }
}

impl<O: Operation> Index<Args> for Body<O> {
    type Output = [O::Value];

    fn index(&self, list: Args) -> &[O::Value] {
        &self.pool[list.range()]
    }
}

impl<O: Operation> IndexMut<Args> for Body<O> {
    fn index_mut(&mut self, list: Args) -> &mut [O::Value] {
        &mut self.pool[list.range()]
    }
}
