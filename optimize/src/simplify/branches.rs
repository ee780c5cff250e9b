//! The two ends of a block: parameters that only ever get one value, and branches whose way is known.

use super::Simplifier;
use gcnc_frontend::ir::Op;
use gcnc_frontend::ssa::{Args, Block, Exit, Terminator, Value};
use smallvec::SmallVec;

impl Simplifier<'_> {
    pub(super) fn enter_block(&mut self) {
        let block = self.block;
        let arrivals = std::mem::take(&mut self.arrivals[block]);
        if let [(source, index)] = arrivals[..]
            && let Some(condition) = self.body.condition(source)
        {
            self.learn(condition, index == 0);
        }
        let is_header = self.nest.loops.headed_by(block).is_some();
        let branch = if is_header { None } else { self.branch_that_joins(&arrivals) };
        for position in 0..self.body.blocks[block].params.len() {
            let param = self.body.blocks[block].params[position];
            let given = |&(source, index): &(Block, usize)| {
                self.body[self.body.blocks[source].terminator.edges[index].args][position]
            };
            let args: SmallVec<[Value; 4]> = arrivals.iter().map(given).collect();
            let only = if is_header { None } else { self.only_value(&args) };
            self.simplified[param] = only.unwrap_or(param).into();
            self.homes[param] = block.into();
            if let Some((condition, yes)) = branch {
                self.joined.insert(param, (condition, [args[yes], args[1 - yes]]));
            }
            self.ranges[param] =
                if is_header { self.range_of_counter(param, position, &args) } else { self.range_of_any(&args) };
        }
    }

    /// Where a block has just one edge from each side of a branch: the condition, and which edge comes if it holds.
    fn branch_that_joins(&self, arrivals: &[(Block, usize)]) -> Option<(Value, usize)> {
        let &[first, second] = arrivals else { return None };
        let fork = self.nest.dominators.parent(self.block)?;
        let condition = self.body.condition(fork)?;
        let side_of = |(source, index): (Block, usize)| {
            let leads_there = |side: Block| {
                self.nest.graph.predecessors(side) == [fork] && self.nest.dominators.dominates(side, source)
            };
            if source == fork { Some(index) } else { self.body.blocks[fork].terminator.targets().position(leads_there) }
        };
        let side = side_of(first)?;
        (side_of(second)? != side).then_some((condition, side))
    }

    /// An undefined argument may be taken for the other one, if that is defined on its path too.
    fn only_value(&self, args: &[Value]) -> Option<Value> {
        let is_undefined = |value: Value| self.body[value].op == Op::Undef;
        let Some(&value) = args.iter().find(|&&arg| !is_undefined(arg)) else { return args.first().copied() };
        let is_everywhere = self.homes[value].expand().is_none_or(|home| self.nest.has_in_scope(self.block, home));
        let can_stand_in = is_everywhere && !self.may_be_poison(value);
        args.iter().all(|&arg| arg == value || can_stand_in && is_undefined(arg)).then_some(value)
    }

    pub(super) fn leave_block(&mut self) {
        let block = self.block;
        self.loc = self.body.blocks[block].terminator.loc;
        self.map_operands(self.body.blocks[block].terminator.args);
        if let Some(condition) = self.body.condition(block)
            && let Some(opposite) = self.negated(condition)
        {
            let terminator = &mut self.body.blocks[block].terminator;
            terminator.edges.swap(0, 1);
            let list = terminator.args;
            self.body[list][0] = opposite;
        }
        if let Some(way) = self.known_way() {
            let terminator = &mut self.body.blocks[block].terminator;
            *terminator = Terminator { loc: terminator.loc, ..Terminator::jump(terminator.edges[way]) };
        }
        for index in 0..self.body.blocks[block].terminator.edges.len() {
            let edge = self.body.blocks[block].terminator.edges[index];
            self.map_operands(edge.args);
            self.arrivals[edge.target].push((block, index));
        }
    }

    fn map_operands(&mut self, list: Args) {
        for position in 0..list.len() {
            self.body[list][position] = self.operand(self.body[list][position]);
        }
    }

    /// The index of the edge that the current block's branch is sure to take.
    fn known_way(&self) -> Option<usize> {
        let terminator = &self.body.blocks[self.block].terminator;
        let is_dead_end = |index: usize| {
            let target = &self.body.blocks[terminator.edges[index].target];
            target.insts.is_empty() && target.terminator.kind == Exit::Unreachable
        };
        match (terminator.kind, &self.body[terminator.args]) {
            (Exit::Branch | Exit::Switch, &[selector, ..]) if let Some(bits) = self.body.unsigned(selector) => {
                Some(self.body.way_out(self.block, bits))
            }
            (Exit::Branch, _) => (0..2).find(|&way| is_dead_end(1 - way)),
            (Exit::Switch, [_]) => Some(0),
            _ => None,
        }
    }
}
