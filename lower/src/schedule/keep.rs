//! Keeps the allocator from reusing a register where that would cost an `s_nop` or an early `s_waitcnt`.

use super::dag::{Dag, Kind, Node, Value};
use super::demand::Demand;
use gcnc_machine::{Inst, Opcode, Operand};

/// How far a load's first reader is looked for.
const READER_WINDOW: usize = 48;

/// Finds the `p_keep`s for an order, each with the position that it goes after, where registers are to spare.
pub struct Keeper<'a> {
    pub dag: &'a Dag,
    pub order: &'a [Node],
    /// After each position.
    pub demands: &'a mut [Demand],
    pub limit: Demand,
    pub keeps: &'a mut Vec<(usize, Inst)>,
}

impl Keeper<'_> {
    /// Where a clause may be replayed, no load in it may overwrite the address of any.
    pub fn keep_addresses(&mut self) {
        let dag = self.dag;
        let mut start = 0;
        while start < self.order.len() {
            let kind = dag.nodes[self.order[start]].kind;
            let mut last = start;
            if matches!(kind, Kind::Load(unit) if unit != gcnc_machine::Unit::Lds) {
                let rest = self.order.iter().enumerate().skip(start + 1).take(READER_WINDOW);
                let solid = rest.filter(|&(_, &node)| !dag.nodes[node].kind.is_free());
                last = solid.take_while(|&(_, &node)| dag.nodes[node].kind == kind).last().map_or(start, |(at, _)| at);
            }
            if last > start {
                let loads = self.order[start..=last].iter().filter(|&&node| dag.nodes[node].kind == kind);
                let mut inputs: Vec<Value> = loads.flat_map(|&node| dag.inputs(node)).collect();
                inputs.sort_unstable();
                inputs.dedup();
                self.keep(inputs.iter().copied().filter(|&value| !dag.values[value].outlives), start, last);
            }
            start = last + 1;
        }
    }

    /// The unread parts of a wide load are written late too, so they stay taken until the load is waited for.
    pub fn keep_unread_results(&mut self) {
        let dag = self.dag;
        for (at, &load) in
            self.order.iter().enumerate().filter(|&(_, &node)| matches!(dag.nodes[node].kind, Kind::Load(_)))
        {
            let unread = || dag.introduced(load).filter(|&value| dag.values[value].readers == 0);
            if unread().next().is_some() {
                let is_reader = |node| dag.inputs(node).any(|value| dag.values[value].producer.expand() == Some(load));
                let waits = |node: Node| {
                    dag.nodes[node].kind == Kind::Barrier || (!dag.nodes[node].kind.is_free() && is_reader(node))
                };
                let before_reader =
                    self.order[at + 1..].iter().take(READER_WINDOW).take_while(|&&node| !waits(node)).count();
                if before_reader > 0 {
                    self.keep(unread(), at, at + before_reader);
                }
            }
        }
    }

    /// Some of the values may be live anyway, so this errs towards leaving them out.
    fn keep(&mut self, values: impl Iterator<Item = Value>, from: usize, to: usize) {
        let (mut size, mut inst) = (Demand::ZERO, Inst::new(Opcode::p_keep, &[], &[]));
        for value in values.map(|value| &self.dag.values[value]).filter(|value| !value.is_fixed) {
            size += value.size;
            inst.operands.push(Operand::Virt(value.vreg));
        }
        let demands = &mut self.demands[from..=to];
        if size != Demand::ZERO && demands.iter().all(|&demand| (demand + size).fits(self.limit.max(demand))) {
            demands.iter_mut().for_each(|demand| *demand += size);
            self.keeps.push((to, inst));
        }
    }
}
