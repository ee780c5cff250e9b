//! The forest of natural loops. A cycle with several entries is no loop.

use crate::{Dominators, Graph};
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};

/// Inner loops are numbered before the loops around them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loop(u32);
entity_impl!(Loop, "loop");

#[derive(Clone, Debug)]
pub struct LoopData<N> {
    pub header: N,
    pub parent: Option<Loop>,
    /// 1 for an outermost loop.
    pub depth: u32,
    /// The preorder numbers that this loop and those inside it span.
    span: (u32, u32),
}

#[derive(Clone, Debug)]
pub struct Loops<N> {
    loops: PrimaryMap<Loop, LoopData<N>>,
    innermost: Vec<Option<Loop>>,
}

impl<N: EntityRef> Loops<N> {
    pub fn new(graph: &Graph<N>, dominators: &Dominators<N>) -> Self {
        let mut this = Self { loops: PrimaryMap::new(), innermost: vec![None; graph.node_count()] };
        // Union-find towards the outermost loop found so far.
        let mut outermost: Vec<Loop> = Vec::new();
        let mut stack: Vec<N> = Vec::new();
        let reachable = |node: &&N| dominators.is_reachable(**node);
        for &header in dominators.reverse_postorder().iter().rev() {
            let predecessors = graph.predecessors(header).iter().filter(reachable);
            stack.extend(predecessors.filter(|&&latch| dominators.dominates(header, latch)));
            if stack.is_empty() {
                continue;
            }
            let id = this.loops.push(LoopData { header, parent: None, depth: 1, span: (0, 1) });
            outermost.push(id);
            this.innermost[header.index()] = Some(id);
            while let Some(mut node) = stack.pop() {
                if let Some(mut inner) = this.innermost[node.index()] {
                    while outermost[inner.index()] != inner {
                        outermost[inner.index()] = outermost[outermost[inner.index()].index()];
                        inner = outermost[inner.index()];
                    }
                    if inner == id {
                        continue;
                    }
                    outermost[inner.index()] = id;
                    this.loops[inner].parent = Some(id);
                    this.loops[id].span.1 += this.loops[inner].span.1;
                    node = this.loops[inner].header;
                } else {
                    this.innermost[node.index()] = Some(id);
                }
                stack.extend(graph.predecessors(node).iter().filter(reachable));
            }
        }
        this.number();
        this
    }

    /// Turns each loop's `(0, size)` into its span, and sets the depths.
    fn number(&mut self) {
        let mut next_child = vec![0; self.loops.len()];
        let mut next_root = 0;
        for id in self.loops.keys().rev() {
            let LoopData { parent, span: (_, size), .. } = self.loops[id];
            let next = parent.map_or(&mut next_root, |parent| &mut next_child[parent.index()]);
            let first = std::mem::replace(next, *next + size);
            next_child[id.index()] = first + 1;
            self.loops[id].span = (first, first + size);
            self.loops[id].depth = parent.map_or(1, |parent| self.loops[parent].depth + 1);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Loop, &LoopData<N>)> {
        self.loops.iter()
    }

    pub fn innermost(&self, node: N) -> Option<Loop> {
        self.innermost[node.index()]
    }

    pub fn depth(&self, node: N) -> u32 {
        self.innermost(node).map_or(0, |id| self.loops[id].depth)
    }

    pub fn headed_by(&self, node: N) -> Option<Loop> {
        self.innermost(node).filter(|&id| self.loops[id].header == node)
    }

    pub fn contains(&self, outer: Loop, node: N) -> bool {
        let (first, end) = self.loops[outer].span;
        self.innermost(node).is_some_and(|inner| (first..end).contains(&self.loops[inner].span.0))
    }

    /// The loops that hold `from` and not `to`, innermost first.
    pub fn left(&self, from: N, to: N) -> impl Iterator<Item = Loop> {
        std::iter::successors(self.innermost(from), |&id| self.loops[id].parent)
            .take_while(move |&id| !self.contains(id, to))
    }

    /// The nearest strict dominator of `node` that is in no loop without it.
    pub fn enclosing_dominator(&self, dominators: &Dominators<N>, node: N) -> Option<N> {
        let mut dominator = dominators.parent(node)?;
        while let Some(outermost) = self.left(dominator, node).last() {
            dominator = dominators.parent(self.loops[outermost].header)?;
        }
        Some(dominator)
    }
}

impl<N> std::ops::Index<Loop> for Loops<N> {
    type Output = LoopData<N>;

    fn index(&self, id: Loop) -> &LoopData<N> {
        &self.loops[id]
    }
}
