//! Removing what cannot run or is not needed.

use super::{Block, Body, Exit, Incoming, Operation, ValueId};
use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use gcnc_graph::reverse_postorder;

impl<O: Operation> Body<O> {
    /// Keeps the blocks of `order` and numbers them in that order.
    pub fn reorder_blocks(&mut self, order: &[Block]) {
        let mut renamed = vec![Block::ENTRY; self.blocks.len()];
        let mut blocks = PrimaryMap::with_capacity(order.len());
        for &block in order {
            renamed[block.index()] = blocks.push(std::mem::take(&mut self.blocks[block]));
        }
        for edge in blocks.values_mut().flat_map(|block| &mut block.terminator.edges) {
            edge.target = renamed[edge.target.index()];
        }
        self.blocks = blocks;
    }

    /// Leaves the other blocks numbered in reverse postorder.
    pub fn remove_unreachable_blocks(&mut self) {
        self.reorder_blocks(&reverse_postorder(&self.graph()));
    }

    /// Rewrites every use through `replacements`, following chains.
    pub fn replace_values(&mut self, replacements: &mut SecondaryMap<O::Value, Option<O::Value>>) {
        for block in self.blocks.keys() {
            self.map_uses(block, |value| resolve(replacements, value));
        }
    }

    /// Removes the instructions and block parameters on which no effect depends.
    pub fn remove_dead_code(&mut self) {
        let live = self.live_values();
        for block in self.blocks.values_mut() {
            block.insts.retain(|inst| live[inst.index()]);
        }
        self.retain_params(|param| live[param.index()]);
    }

    /// For each value's index, whether an effect or a branch depends on it.
    pub fn live_values(&self) -> Vec<bool> {
        let incoming = Incoming::new(self);
        let mut live = vec![false; self.values.len()];
        let mut work = self.blocks[Block::ENTRY].params.clone();
        for block in self.blocks.values() {
            work.extend(&self[block.terminator.args]);
            work.extend(block.insts.iter().filter(|&&inst| self[inst].op.has_effect()));
        }
        while let Some(value) = work.pop() {
            if !std::mem::replace(&mut live[value.index()], true) {
                let inputs = if self[value].op == O::PARAM { incoming.of(value) } else { self.args(value) };
                work.extend(inputs.iter().filter(|input| !live[input.index()]));
            }
        }
        live
    }

    /// Replaces each block parameter that only ever receives one other value.
    pub fn remove_trivial_params(&mut self) {
        let incoming = Incoming::new(self);
        let mut replacements = SecondaryMap::new();
        let mut any = false;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &param in self.blocks.values().flat_map(|block| &block.params) {
                if resolve(&mut replacements, param) != param {
                    continue;
                }
                let inputs = incoming.of(param).iter().map(|&input| resolve(&mut replacements, input));
                let mut others = inputs.filter(|&input| input != param);
                if let Some(first) = others.next()
                    && others.all(|other| other == first)
                {
                    replacements[param] = Some(first);
                    changed = true;
                    any = true;
                }
            }
        }
        if any {
            self.retain_params(|param| replacements[param].is_none());
            self.replace_values(&mut replacements);
        }
    }

    /// Appends each block to its only predecessor if that jumps to it. All blocks must be reachable.
    pub fn merge_blocks(&mut self) {
        let graph = self.graph();
        let mut replacements = SecondaryMap::new();
        let mut any = false;
        for block in self.blocks.keys() {
            while self.blocks[block].terminator.kind == Exit::Jump {
                let edge = self.blocks[block].terminator.edges[0];
                if graph.predecessors(edge.target).len() != 1 {
                    break;
                }
                let mut next = std::mem::take(&mut self.blocks[edge.target]);
                for (&param, &arg) in next.params.iter().zip(&self[edge.args]) {
                    replacements[param] = Some(arg);
                }
                self.blocks[block].insts.append(&mut next.insts);
                self.blocks[block].terminator = next.terminator;
                any = true;
            }
        }
        if any {
            self.remove_unreachable_blocks();
            self.replace_values(&mut replacements);
        }
    }

    /// Drops block parameters, with their arguments.
    pub fn retain_params(&mut self, keep: impl Fn(O::Value) -> bool) {
        for block in self.blocks.keys() {
            for index in 0..self.blocks[block].terminator.edges.len() {
                let edge = self.blocks[block].terminator.edges[index];
                let params = std::mem::take(&mut self.blocks[edge.target].params);
                self.blocks[block].terminator.edges[index].args = self.retain(edge.args, |at| keep(params[at]));
                self.blocks[edge.target].params = params;
            }
        }
        for block in self.blocks.values_mut() {
            block.params.retain(|&param| keep(param));
        }
    }
}

/// The end of a chain of replacements. It shortens the chain on the way.
fn resolve<V: ValueId>(replacements: &mut SecondaryMap<V, Option<V>>, value: V) -> V {
    let mut root = value;
    while let Some(&Some(next)) = replacements.get(root) {
        root = next;
    }
    let mut link = value;
    while link != root {
        link = replacements[link].replace(root).unwrap_or(root);
    }
    root
}
