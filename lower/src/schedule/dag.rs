//! The dependences within one block's body.

use super::demand::Demand;
use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use gcnc_machine::{Unit, VReg};

/// A run of instructions. Nodes are numbered in the body's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);
entity_impl!(Node);

/// What one definition puts in a virtual register, or what it holds where the body begins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value);

/// A node's reading of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Read(u32);
entity_impl!(Read);

/// A range of indices that is small and `Copy`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl From<std::ops::Range<usize>> for Span {
    fn from(range: std::ops::Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

impl Span {
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A copy that the allocator is likely to remove.
    Free,
    /// Costs nothing either, and nothing gains by doing it early: a `p_undef`, or a copy into a register with several
    /// definitions.
    Handover,
    Alu,
    Matrix,
    Load(Unit),
    /// No memory access crosses it.
    Fence,
    /// Nothing crosses it.
    Barrier,
}

impl Kind {
    pub fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::Handover)
    }
}

pub struct NodeData {
    pub insts: Span,
    pub kind: Kind,
    /// The cycles until its results can be used, or for a matrix instruction until the next can start.
    pub latency: u16,
    /// The registers that its results take, without those that nothing reads.
    pub results: Demand,
    pub edges: Span,
    pub reads: Span,
    pub values: Span,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Node,
    /// The cycles between the two nodes' issues, at least.
    pub latency: u16,
}

pub struct ValueData {
    pub vreg: VReg,
    pub size: Demand,
    /// Its register is given, and other values need it too.
    pub is_fixed: bool,
    /// It is all that its register ever holds.
    pub is_steady: bool,
    pub producer: PackedOption<Node>,
    pub last_read: PackedOption<Read>,
    /// How many nodes read it. The end of the body counts as one if it outlives that, so the count never runs out.
    pub readers: u32,
    pub outlives: bool,
    /// The instruction that writes it.
    pub inst: u32,
}

#[derive(Clone, Copy)]
pub struct ReadData {
    pub value: Value,
    pub node: Node,
    /// The same value's read by an earlier node.
    pub previous: PackedOption<Read>,
}

#[derive(Default)]
pub struct Dag {
    pub nodes: PrimaryMap<Node, NodeData>,
    pub values: PrimaryMap<Value, ValueData>,
    pub reads: PrimaryMap<Read, ReadData>,
    pub edges: Vec<Edge>,
    /// What is live where the body begins.
    pub at_entry: Demand,
    pub at_exit: Demand,
}

impl Dag {
    /// Keeps the buffers.
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.values.clear();
        self.reads.clear();
        self.edges.clear();
    }

    #[inline]
    pub fn predecessors(&self, node: Node) -> &[Edge] {
        &self.edges[self.nodes[node].edges.range()]
    }

    /// Each value that a node takes from outside itself, once.
    #[inline]
    pub fn inputs(&self, node: Node) -> impl Iterator<Item = Value> {
        self.nodes[node].reads.range().map(|read| self.reads[Read::new(read)].value)
    }

    /// Its results, and the values from before the body that it is the first to read.
    pub fn introduced(&self, node: Node) -> impl Iterator<Item = Value> {
        self.nodes[node].values.range().map(Value::new)
    }

    /// A value's reads from one on, backwards.
    #[inline]
    pub fn reads_from(&self, read: PackedOption<Read>) -> impl Iterator<Item = (Read, Node)> {
        std::iter::successors(read.expand(), |&read| self.reads[read].previous.expand())
            .map(|read| (read, self.reads[read].node))
    }
}
