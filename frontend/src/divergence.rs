//! Which values may differ between the active lanes of a wave.
//!
//! Divergence spreads in three ways: from an operand to its user; from a branch to the parameters of the blocks
//! where its paths join; and from a loop that lanes leave at different times to whatever uses its values outside.

use crate::ssa::{Block, Body, Cfg, Operation, Value, ValueId, ValueLists, is_back_edge};
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_graph::Loop;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How an operation's result varies across lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variance {
    Uniform,
    Divergent,
    LikeOperands,
}

/// The first reason that was found for a value or a branch to be divergent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause<V = Value> {
    Itself(V),
    Operand(V),
    /// The paths from this block's branch join.
    Join(Block),
    /// It reads a value of a loop that this block's branch makes divergent.
    LoopExit(Block),
}

pub struct Divergence<V: ValueId = Value> {
    causes: SecondaryMap<V, Option<Cause<V>>>,
    branch_causes: SecondaryMap<Block, Option<Cause<V>>>,
    values: EntitySet<V>,
    branches: EntitySet<Block>,
    loops: EntitySet<Loop>,
    partial: EntitySet<Block>,
    /// From here on, some lanes may have come to a block with no way out.
    some_end_before: Option<Block>,
}

impl<V: ValueId> Divergence<V> {
    /// `body` must be canonical. Of the parameters, `variance` is asked only about the function's.
    pub fn new<O: Operation<Value = V>>(body: &Body<O>, cfg: &Cfg, variance: impl Fn(V) -> Variance) -> Self {
        let mut analysis = Analysis {
            body,
            cfg,
            result: Self {
                causes: SecondaryMap::new(),
                branch_causes: SecondaryMap::new(),
                values: EntitySet::new(),
                branches: EntitySet::new(),
                loops: EntitySet::new(),
                partial: EntitySet::new(),
                some_end_before: None,
            },
            culprit: Block::ENTRY,
            pending_users: Vec::new(),
            pending_forks: BinaryHeap::new(),
            escaping: SecondaryMap::new(),
            exits: SecondaryMap::new(),
            labels: SecondaryMap::new(),
            rejoins: SecondaryMap::new(),
        };
        analysis.run(variance);
        analysis.result
    }

    pub fn is_divergent(&self, value: V) -> bool {
        self.values.contains(value)
    }

    pub fn cause(&self, value: V) -> Option<Cause<V>> {
        self.causes[value]
    }

    pub fn branch_cause(&self, block: Block) -> Option<Cause<V>> {
        self.branch_causes[block]
    }

    /// For a value made after the analysis.
    pub fn set_divergent(&mut self, value: V) {
        self.values.insert(value);
    }

    pub fn has_divergent_branch(&self, block: Block) -> bool {
        self.branches.contains(block)
    }

    /// Whether lanes may leave the loop at different times or by different exits.
    pub fn is_divergent_loop(&self, id: Loop) -> bool {
        self.loops.contains(id)
    }

    /// Whether some of the lanes that entered the function may be waiting elsewhere while `block` runs.
    pub fn is_partial(&self, block: Block) -> bool {
        self.partial.contains(block) || self.some_end_before.is_some_and(|first| first <= block)
    }
}

#[derive(Clone, Copy)]
enum User<V> {
    Value(V),
    Branch(Block),
}

/// Where lanes part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fork {
    /// With the block whose branch makes the loop divergent.
    Exits(Loop, Block),
    Branch(Block),
}

/// The last place where the paths from a fork to a block could be told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Edge(usize),
    Join(Block),
}

/// A user that is to be made divergent, and why.
type Pending<V> = (User<V>, Cause<V>);

struct Analysis<'a, O: Operation> {
    body: &'a Body<O>,
    cfg: &'a Cfg,
    result: Divergence<O::Value>,
    /// The block whose branch is being followed.
    culprit: Block,
    pending_users: Vec<Pending<O::Value>>,
    /// Later branches first, so that an earlier one can step over their regions.
    pending_forks: BinaryHeap<Fork>,
    /// The users outside each loop of the values inside it.
    escaping: SecondaryMap<Loop, Vec<User<O::Value>>>,
    exits: SecondaryMap<Loop, Vec<Block>>,
    labels: SecondaryMap<Block, Option<Label>>,
    rejoins: SecondaryMap<Block, Option<Rejoin>>,
}

/// Where the lanes of a divergent branch are together again.
#[derive(Clone, Copy)]
struct Rejoin {
    at: Block,
    /// The branch's innermost loop, if lanes may leave it on the way.
    left_loop: Option<Loop>,
    /// Only the branch leads to the blocks on the way.
    is_closed: bool,
}

impl<O: Operation> Analysis<'_, O> {
    fn run(&mut self, variance: impl Fn(O::Value) -> Variance) {
        let body = self.body;
        let users = ValueLists::new(body.values.len(), |add| for_each_use(body, |used, user, _| add(used, user)));
        self.survey_loops();
        for value in body.insts().chain(body.blocks[Block::ENTRY].params.iter().copied()) {
            if variance(value) == Variance::Divergent {
                self.pending_users.push((User::Value(value), Cause::Itself(value)));
            }
        }
        loop {
            while let Some((user, cause)) = self.pending_users.pop() {
                match user {
                    User::Value(value) if self.result.values.contains(value) => {}
                    User::Value(value) if body[value].op != O::PARAM && variance(value) == Variance::Uniform => {}
                    User::Value(value) => self.mark_value(value, cause, users.of(value)),
                    User::Branch(block) => self.mark_branch(block, cause),
                }
            }
            let Some(fork) = self.pending_forks.pop() else { break };
            self.follow(fork);
        }
        self.mark_loops_partial();
    }

    /// Finds each loop's exits, and the users outside it of its values.
    fn survey_loops(&mut self) {
        let body = self.body;
        let loops = &self.cfg.loops;
        if loops.iter().next().is_none() {
            return;
        }
        let homes = body.homes();
        for_each_use(body, |used, user, place| {
            for id in loops.left(homes[used], place) {
                self.escaping[id].push(user);
            }
        });
        for (block, data) in body.blocks.iter() {
            for target in data.terminator.targets() {
                for id in loops.left(block, target) {
                    self.exits[id].push(target);
                }
            }
        }
    }

    fn mark_value(&mut self, value: O::Value, cause: Cause<O::Value>, users: &[User<O::Value>]) {
        self.result.values.insert(value);
        self.result.causes[value] = Some(cause);
        self.pending_users.extend(users.iter().map(|&user| (user, Cause::Operand(value))));
    }

    fn mark_branch(&mut self, block: Block, cause: Cause<O::Value>) {
        if self.result.branches.insert(block) {
            self.result.branch_causes[block] = Some(cause);
            self.pending_forks.push(Fork::Branch(block));
        }
    }

    fn follow(&mut self, fork: Fork) {
        let Cfg { graph, loops, .. } = self.cfg;
        match fork {
            Fork::Branch(block) => {
                self.culprit = block;
                self.rejoins[block] = self.find_joins(graph.successors(block), loops.innermost(block));
            }
            Fork::Exits(id, culprit) => {
                self.culprit = culprit;
                self.pending_users.extend(self.escaping[id].drain(..).map(|user| (user, Cause::LoopExit(culprit))));
                let exits = std::mem::take(&mut self.exits[id]);
                self.find_joins(&exits, loops[id].parent);
            }
        }
    }

    /// Follows the lanes that part towards `targets` until those that stay in the loop `within` are together again.
    fn find_joins(&mut self, targets: &[Block], within: Option<Loop>) -> Option<Rejoin> {
        let mut walk = Walk { within, frontier: BinaryHeap::new(), left_loop: false };
        for (index, &target) in targets.iter().enumerate() {
            self.reach(&mut walk, target, Label::Edge(index));
        }
        let mut rejoin = None;
        let mut is_closed = true;
        while let Some(Reverse(block)) = walk.frontier.pop() {
            let label = self.labels[block].take().expect("blocks on the frontier have labels");
            let Some(&Reverse(next)) = walk.frontier.peek() else {
                rejoin = Some(block);
                break;
            };
            self.result.partial.insert(block);
            if self.cfg.graph.successors(block).is_empty() {
                self.result.some_end_before = Some(self.result.some_end_before.map_or(block, |first| first.min(block)));
            }
            is_closed &= self.cfg.dominators.dominates(self.culprit, block);
            let can_step_over = |inner: &Rejoin| {
                (inner.is_closed || inner.at <= next) && (inner.left_loop.is_none() || inner.left_loop == within)
            };
            match self.rejoins[block].filter(can_step_over) {
                Some(inner) => {
                    is_closed &= inner.is_closed;
                    walk.left_loop |= inner.left_loop.is_some();
                    self.reach(&mut walk, inner.at, label);
                }
                None => {
                    for &target in self.cfg.graph.successors(block).iter().filter(|&&to| !is_back_edge(block, to)) {
                        self.reach(&mut walk, target, label);
                    }
                }
            }
        }
        let left_loop = within.filter(|_| walk.left_loop);
        if let Some(id) = left_loop
            && self.result.loops.insert(id)
        {
            self.pending_forks.push(Fork::Exits(id, self.culprit));
        }
        rejoin.map(|at| Rejoin { at, left_loop, is_closed })
    }

    fn reach(&mut self, walk: &mut Walk, block: Block, label: Label) {
        if walk.within.is_some_and(|id| !self.cfg.loops.contains(id, block)) {
            walk.left_loop = true;
            return;
        }
        match self.labels[block].replace(label) {
            None => walk.frontier.push(Reverse(block)),
            Some(earlier) if earlier == label => {}
            Some(earlier) => {
                self.labels[block] = Some(Label::Join(block));
                if earlier != Label::Join(block) {
                    for &param in &self.body.blocks[block].params {
                        self.pending_users.push((User::Value(param), Cause::Join(self.culprit)));
                    }
                }
            }
        }
    }

    fn mark_loops_partial(&mut self) {
        let mut in_divergent_loop = SecondaryMap::<Loop, bool>::new();
        for (id, data) in self.cfg.loops.iter().rev() {
            in_divergent_loop[id] =
                self.result.loops.contains(id) || data.parent.is_some_and(|up| in_divergent_loop[up]);
        }
        for block in self.body.blocks.keys() {
            if self.cfg.loops.innermost(block).is_some_and(|id| in_divergent_loop[id]) {
                self.result.partial.insert(block);
            }
        }
    }
}

/// The state of one search for joins.
struct Walk {
    within: Option<Loop>,
    frontier: BinaryHeap<Reverse<Block>>,
    left_loop: bool,
}

/// Visits each used value with its user and the user's block.
fn for_each_use<O: Operation>(body: &Body<O>, mut visit: impl FnMut(O::Value, User<O::Value>, Block)) {
    for (block, data) in body.blocks.iter() {
        for &inst in &data.insts {
            for &arg in body.args(inst) {
                visit(arg, User::Value(inst), block);
            }
        }
        if let Some(condition) = body.condition(block) {
            visit(condition, User::Branch(block), block);
        }
        for edge in &data.terminator.edges {
            for (&arg, &param) in body[edge.args].iter().zip(&body.blocks[edge.target].params) {
                visit(arg, User::Value(param), edge.target);
            }
        }
    }
}
