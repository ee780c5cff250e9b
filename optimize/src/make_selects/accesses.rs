//! Joins the sides of a divergent branch that make the same loads and stores, only with other operands.

use super::{Converter, MOST_INSTRUCTIONS, Side};
use crate::nature;
use gcnc_frontend::ir::{AddrSpace, Intrinsic, Op};
use gcnc_frontend::passes::Inserter;
use gcnc_frontend::ssa::{Block, Edge, Exit, Value};

/// What an access that is made once, and not twice, pays for.
const WORTH_OF_ACCESS: usize = 16;

impl Converter<'_> {
    pub(super) fn join_accesses(&mut self, block: Block, limit: usize) -> Option<()> {
        let condition = self.body.condition(block)?;
        let edges = [0, 1].map(|index| self.body.blocks[block].terminator.edges[index]);
        let (yes, of_yes) = self.side_with_accesses(edges[0])?;
        let (no, of_no) = self.side_with_accesses(edges[1])?;
        let cost = yes.cost + no.cost + self.cost_of_selects(yes.onward, no.onward);
        let are_alike = of_yes.len() == of_no.len() && of_yes.iter().zip(&of_no).all(|(&a, &b)| self.are_alike(a, b));
        if yes.onward.target != no.onward.target || !are_alike || cost > limit + WORTH_OF_ACCESS * of_yes.len() {
            return None;
        }

        let mut sides = edges.map(|edge| std::mem::take(&mut self.body.blocks[edge.target].insts).into_iter());
        for (kept, dropped) in of_yes.into_iter().zip(of_no) {
            for (side, access) in sides.iter_mut().zip([kept, dropped]) {
                self.body.blocks[block].insts.extend(side.take_while(|&inst| inst != access));
            }
            self.merge_access(block, condition, kept, dropped);
        }
        self.body.blocks[block].insts.extend(sides.into_iter().flatten());
        self.flatten(block, condition, yes, no);
        Some(())
    }

    /// A short side, with those of its instructions that may not run early.
    fn side_with_accesses(&self, edge: Edge) -> Option<(Side, Vec<Value>)> {
        let data = &self.body.blocks[edge.target];
        if self.entries[edge.target] != 1 || data.insts.len() > MOST_INSTRUCTIONS || data.terminator.kind != Exit::Jump
        {
            return None;
        }
        let (early, accesses): (Vec<_>, _) =
            data.insts.iter().partition(|&&inst| nature::may_run_early(self.body[inst].op));
        let cost = early.into_iter().map(|inst| nature::cost(self.body, inst)).sum();
        Some((Side { through: Some(edge), onward: data.terminator.edges[0], cost }, accesses))
    }

    /// A choice between private or flat pointers would keep slots from being promoted, and spaces from being inferred.
    fn are_alike(&self, a: Value, b: Value) -> bool {
        let body = &*self.body;
        let shape = |inst: Value| (body[inst].op, body[inst].ty, body[inst].flags);
        let types = |inst: Value| body.args(inst).iter().map(|&arg| body[arg].ty);
        let is_plain = match (body[a].op, body.args(a)) {
            (Op::Load(access) | Op::Store(access), _) => access.is_plain(),
            // The rest of its operands must stay constants.
            (Op::Intrinsic(Intrinsic::Memcpy), [_, _, rest @ ..]) => {
                body.unsigned(rest[1]) == Some(0) && body.args(b).get(2..) == Some(rest)
            }
            _ => false,
        };
        let is_direct = |space| matches!(space, AddrSpace::GLOBAL | AddrSpace::CONSTANT | AddrSpace::LOCAL);
        let hides_nothing = types(a).filter_map(|ty| ty.addr_space()).all(is_direct);
        is_plain && hides_nothing && shape(a) == shape(b) && types(a).eq(types(b))
    }

    fn merge_access(&mut self, block: Block, condition: Value, kept: Value, dropped: Value) {
        let list = self.body[kept].args;
        let mut at = Inserter { loc: self.body[kept].loc, body: self.body, block };
        for position in 0..list.len() {
            let [yes, no] = [kept, dropped].map(|access| at.body.args(access)[position]);
            if yes != no {
                at.body[list][position] = at.add(Op::Select, at.body[yes].ty, &[condition, yes, no]);
            }
        }
        self.body.blocks[block].insts.push(kept);
        self.replacements[dropped] = Some(kept);
    }
}
