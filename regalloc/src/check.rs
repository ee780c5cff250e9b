//! Checks a finished allocation without trusting the live ranges behind it: along every path, each use finds its
//! value in its register.

use crate::assignment::Assignment;
use crate::contents::{Contents, Held};
use crate::mentions::{Mention, Mentions, Move, by_instruction};
use crate::points::InstIndex;
use crate::pool::{Number, Pool};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::Graph;
use gcnc_machine::{Block, VReg};
use smallvec::SmallVec;
use std::collections::BTreeSet;

pub struct Checker<'a> {
    pub mentions: &'a Mentions,
    pub graph: &'a Graph<Block>,
    pub assignment: &'a Assignment,
    /// Registers that may hold anything at the entry. That no lane reads such a value is for `Function::verify` to check.
    pub undefined: &'a [VReg],
    /// None for slots and whole-wave registers, which no call overwrites.
    pub pool: Option<&'a Pool>,
}

/// A register that is written once, by a copy of another such, is only another name for that.
#[derive(Default)]
struct Names {
    originals: SecondaryMap<VReg, Option<VReg>>,
    definitions: SecondaryMap<VReg, u32>,
    /// For a name that is written more than once, the registers that have held it on any path so far.
    holders: SecondaryMap<VReg, SmallVec<[Number; 2]>>,
}

impl Names {
    fn new(mentions: &Mentions, undefined: &[VReg]) -> Self {
        let mut names = Self::default();
        let written = mentions.list.iter().filter(|mention| mention.point.is_def()).map(|mention| mention.vreg);
        for vreg in written.chain(undefined.iter().copied()) {
            names.definitions[vreg] += 1;
        }
        for Move { to, from, .. } in mentions.copies() {
            if names.definitions[to] == 1 && names.definitions[from] == 1 {
                names.originals[to] = Some(names.of(from));
            }
        }
        names
    }

    fn of(&self, vreg: VReg) -> VReg {
        self.originals[vreg].unwrap_or(vreg)
    }

    fn put(&mut self, state: &mut Contents, number: Number, held: Held) {
        for &name in held.iter().filter(|&&name| self.definitions[name] > 1) {
            if !self.holders[name].contains(&number) {
                self.holders[name].push(number);
            }
        }
        *state.get_mut(number) = held;
    }
}

impl Checker<'_> {
    pub fn run(&self) -> Result<(), String> {
        let mut names = Names::new(self.mentions, self.undefined);
        let mut at_entry = Contents::default();
        for &vreg in self.undefined {
            let number = self.assignment.number(vreg);
            let held = at_entry.get(number).iter().copied().chain([vreg]).collect();
            names.put(&mut at_entry, number, held);
        }
        let mut states: Vec<Option<Contents>> = vec![None; self.graph.node_count()];
        states[0] = Some(at_entry);
        let mut work = BTreeSet::from([Block::new(0)]);
        while let Some(block) = work.pop_first() {
            let mut state = states[block.index()].clone().expect("queued blocks have been reached");
            self.run_block(block, &mut state, &mut names)?;
            for &next in self.graph.successors(block) {
                let has_changed = match &mut states[next.index()] {
                    Some(known) => known.meet(&state),
                    unreached => {
                        *unreached = Some(state.clone());
                        true
                    }
                };
                if has_changed {
                    work.insert(next);
                }
            }
        }
        Ok(())
    }

    fn run_block(&self, block: Block, state: &mut Contents, names: &mut Names) -> Result<(), String> {
        let extent = self.mentions.block_range(block);
        let calls = &self.mentions.calls;
        let mut calls = calls[calls.partition_point(|&call| call < extent.start.inst())..].iter().peekable();
        let mut pass_calls_before = |state: &mut Contents, end: InstIndex| {
            while calls.next_if(|&&call| call < end).is_some() {
                if let Some(pool) = self.pool {
                    state.keep_registers(|number| pool.survives_calls(number));
                }
            }
        };
        for inst in by_instruction(self.mentions.within(extent.clone())) {
            let at = inst[0].point.inst();
            let (uses, defs) = inst.split_at(inst.partition_point(|mention| mention.point.is_use()));
            pass_calls_before(state, at);
            for &Mention { vreg, .. } in uses {
                let number = self.assignment.number(vreg);
                if !state.get(number).contains(&names.of(vreg)) {
                    return Err(format!("{vreg} is not in register {number} at {at:?} in {block}"));
                }
            }
            pass_calls_before(state, at.next());
            for def in defs {
                let source = def.in_copy.then(|| uses[0].vreg);
                self.write(def.vreg, source, state, names);
            }
        }
        pass_calls_before(state, extent.end.inst());
        Ok(())
    }

    /// After a copy from `source`, both registers hold all that its register held, and the new value.
    fn write(&self, vreg: VReg, source: Option<VReg>, state: &mut Contents, names: &mut Names) {
        let name = names.of(vreg);
        for &number in &names.holders[name] {
            if state.get(number).contains(&name) {
                state.get_mut(number).retain(|other| *other != name);
            }
        }
        let source = source.map(|source| self.assignment.number(source));
        let mut held = source.map_or_else(Held::new, |number| state.get(number).into());
        if !held.contains(&name) {
            held.push(name);
        }
        if let Some(number) = source {
            names.put(state, number, held.clone());
        }
        names.put(state, self.assignment.number(vreg), held);
    }
}
