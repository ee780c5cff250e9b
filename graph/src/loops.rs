//! The forest of natural loops. A cycle with several entries is no loop.

use crate::{Dominators, Graph};
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use std::ops::{Index, Range};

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
    /// The loop's number in a preorder of the forest.
    preorder: u32,
    /// The count of loops that this one and those inside it make.
    size: u32,
}

impl<N> LoopData<N> {
    /// The preorder numbers of this loop and those inside it.
    fn span(&self) -> Range<u32> {
        self.preorder..self.preorder + self.size
    }
}

#[derive(Clone, Debug)]
pub struct Loops<N> {
    loops: PrimaryMap<Loop, LoopData<N>>,
    innermost: Vec<Option<Loop>>,
}

impl<N: EntityRef> Loops<N> {
    pub fn new(graph: &Graph<N>, dominators: &Dominators<N>) -> Self {
        let mut this = Self { loops: PrimaryMap::new(), innermost: vec![None; graph.node_count()] };
        let predecessors =
            |node| graph.predecessors(node).iter().copied().filter(|&from| dominators.is_reachable(from));
        let mut links: Vec<Loop> = Vec::new();
        let mut stack: Vec<N> = Vec::new();
        // Inner loops come first. Each is found by a walk backwards from its latches to its header.
        for &header in dominators.reverse_postorder().iter().rev() {
            stack.extend(predecessors(header).filter(|&latch| dominators.dominates(header, latch)));
            if stack.is_empty() {
                continue;
            }
            let id = this.loops.push(LoopData { header, parent: None, depth: 1, preorder: 0, size: 1 });
            links.push(id);
            this.innermost[header.index()] = Some(id);
            while let Some(node) = stack.pop() {
                let Some(innermost) = this.innermost[node.index()] else {
                    this.innermost[node.index()] = Some(id);
                    stack.extend(predecessors(node));
                    continue;
                };
                // The walk steps over a loop that is already known, and makes it a child of this one.
                let inner = outermost_so_far(&mut links, innermost);
                if inner != id {
                    links[inner.index()] = id;
                    this.loops[inner].parent = Some(id);
                    this.loops[id].size += this.loops[inner].size;
                    stack.extend(predecessors(this.loops[inner].header));
                }
            }
        }
        this.number();
        this
    }

    /// Sets each loop's preorder number and depth.
    fn number(&mut self) {
        let mut next_child = vec![0; self.loops.len()];
        let mut next_root = 0;
        for id in self.loops.keys().rev() {
            let LoopData { parent, size, .. } = self.loops[id];
            let next = parent.map_or(&mut next_root, |parent| &mut next_child[parent.index()]);
            let preorder = *next;
            *next += size;
            next_child[id.index()] = preorder + 1;
            self.loops[id].preorder = preorder;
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
        self.innermost(node).is_some_and(|inner| self.loops[outer].span().contains(&self.loops[inner].preorder))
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

impl<N> Index<Loop> for Loops<N> {
    type Output = LoopData<N>;

    fn index(&self, id: Loop) -> &LoopData<N> {
        &self.loops[id]
    }
}

/// Union-find: each loop links to one around it, or to itself if none is known yet. Halves the path as it goes.
fn outermost_so_far(links: &mut [Loop], mut inner: Loop) -> Loop {
    while links[inner.index()] != inner {
        let outer = links[inner.index()];
        links[inner.index()] = links[outer.index()];
        inner = links[inner.index()];
    }
    inner
}
