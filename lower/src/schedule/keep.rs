//! Keeps the allocator from reusing a register where that would cost an `s_nop` or an early `s_waitcnt`.

use super::dag::{Dag, Kind, Node, Value};
use super::demand::Demand;
use gcnc_machine::{Inst, Opcode, Operand, Unit};
use std::ops::RangeInclusive;

/// How many nodes after a load are looked at, for the rest of its clause or for its first reader.
const WINDOW: usize = 48;

/// A `p_keep`, which reads values only so that they stay live.
pub struct Keep {
    /// A position in the order.
    pub after: usize,
    pub inst: Inst,
}

/// Finds the keeps for an order, where registers are to spare.
pub struct Keeper<'a> {
    pub dag: &'a Dag,
    pub order: &'a [Node],
    /// After each position.
    pub demands: &'a mut [Demand],
    pub limit: Demand,
    pub keeps: Vec<Keep>,
}

impl Keeper<'_> {
    fn kind_at(&self, position: usize) -> Kind {
        self.dag.nodes[self.order[position]].kind
    }

    fn window_after(&self, position: usize) -> impl Iterator<Item = usize> + use<> {
        (position + 1..self.order.len()).take(WINDOW)
    }

    /// Where a clause may be replayed, no load in it may overwrite the address of any.
    pub fn keep_addresses(&mut self) {
        let dag = self.dag;
        let mut first = 0;
        while first < self.order.len() {
            let last = self.end_of_clause(first);
            if last > first {
                let loads = (first..=last).filter(|&position| self.kind_at(position) == self.kind_at(first));
                let mut inputs: Vec<Value> = loads.flat_map(|position| dag.inputs(self.order[position])).collect();
                inputs.sort_unstable();
                inputs.dedup();
                self.keep(inputs.into_iter().filter(|&value| !dag.values[value].outlives), first..=last);
            }
            first = last + 1;
        }
    }

    /// The position of the last load of the clause that starts at `first`, or `first` if none does.
    fn end_of_clause(&self, first: usize) -> usize {
        let kind = self.kind_at(first);
        if !matches!(kind, Kind::Load(unit) if unit != Unit::Lds) {
            return first;
        }
        let issued = self.window_after(first).filter(|&position| !self.kind_at(position).is_free());
        issued.take_while(|&position| self.kind_at(position) == kind).last().unwrap_or(first)
    }

    /// The unread parts of a wide load are written late too, so they stay taken until the load is waited for.
    pub fn keep_unread_results(&mut self) {
        let dag = self.dag;
        for (at, &load) in self.order.iter().enumerate() {
            let unread = || dag.introduced(load).filter(|&value| dag.values[value].readers == 0);
            if !matches!(self.kind_at(at), Kind::Load(_)) || unread().next().is_none() {
                continue;
            }
            let before_wait = self.window_after(at).take_while(|&later| !self.waits_for(self.order[later], load));
            if let Some(last) = before_wait.last() {
                self.keep(unread(), at..=last);
            }
        }
    }

    /// An export reads its sources late, so they stay taken until the block's last export has issued.
    pub fn keep_exported(&mut self, body: &[Inst]) {
        let dag = self.dag;
        let is_export = |&node: &Node| body[dag.nodes[node].insts.range()].iter().any(|inst| inst.op == Opcode::exp);
        let Some(last) = self.order.iter().rposition(is_export) else { return };
        for (at, &export) in self.order[..last].iter().enumerate().filter(|(_, node)| is_export(node)) {
            self.keep(dag.inputs(export).filter(|&value| !dag.values[value].outlives), at..=last);
        }
    }

    fn waits_for(&self, node: Node, load: Node) -> bool {
        let dag = self.dag;
        let kind = dag.nodes[node].kind;
        let is_from_load = |value: Value| dag.values[value].producer.expand() == Some(load);
        kind == Kind::Barrier || (!kind.is_free() && dag.inputs(node).any(is_from_load))
    }

    /// Keeps the values through these positions, if there is room. All are counted, though some may be live anyway.
    fn keep(&mut self, values: impl Iterator<Item = Value>, positions: RangeInclusive<usize>) {
        let mut size = Demand::ZERO;
        let mut inst = Inst::new(Opcode::p_keep, &[], &[]);
        for value in values.map(|value| &self.dag.values[value]).filter(|value| !value.is_fixed) {
            size += value.size;
            inst.operands.push(Operand::Virt(value.vreg));
        }
        let after = *positions.end();
        let demands = &mut self.demands[positions];
        if size != Demand::ZERO && demands.iter().all(|&demand| (demand + size).fits(self.limit.max(demand))) {
            for demand in demands {
                *demand += size;
            }
            self.keeps.push(Keep { after, inst });
        }
    }
}
