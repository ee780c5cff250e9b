//! Checks a finished allocation without trusting the live ranges behind it: along every path, each use finds its
//! value in its register.

use crate::liveness::{InstIndex, Mention, Mentions};
use crate::place::{Number, Pool};
use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::Graph;
use gcnc_machine::{Block, VReg};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The values that each register is known to hold.
type State = FxHashMap<Number, SmallVec<[VReg; 2]>>;

pub struct Checker<'a> {
    pub mentions: &'a Mentions,
    pub graph: &'a Graph<Block>,
    pub numbers: &'a SecondaryMap<VReg, Number>,
    /// Registers that hold anything at the entry.
    pub undefined: &'a [VReg],
    /// The registers, if calls overwrite some of them.
    pub clobbered: Option<&'a Pool>,
}

/// A register that is written once, by a copy of another such, is only another name for that.
struct Names {
    roots: SecondaryMap<VReg, Option<VReg>>,
    definitions: SecondaryMap<VReg, u32>,
}

impl Names {
    fn of(&self, vreg: VReg) -> VReg {
        self.roots[vreg].unwrap_or(vreg)
    }
}

impl Checker<'_> {
    pub fn run(&self) -> Result<(), String> {
        let mut names = Names { roots: SecondaryMap::new(), definitions: SecondaryMap::new() };
        let defined = self.mentions.list.iter().filter(|it| !it.point.is_use()).map(|it| it.vreg);
        defined.chain(self.undefined.iter().copied()).for_each(|vreg| names.definitions[vreg] += 1);
        for (to, from, _) in self.mentions.copies() {
            if names.definitions[to] == 1 && names.definitions[from] == 1 {
                names.roots[to] = Some(names.of(from));
            }
        }

        let mut states: Vec<Option<State>> = vec![None; self.graph.node_count()];
        let entry = states[0].insert(State::default());
        self.undefined.iter().for_each(|&vreg| entry.entry(self.numbers[vreg]).or_default().push(vreg));
        let mut work = std::collections::BTreeSet::from([Block::new(0)]);
        while let Some(block) = work.pop_first() {
            let mut state = states[block.index()].clone().expect("queued blocks have been reached");
            self.run_block(block, &mut state, &names)?;
            for &next in self.graph.successors(block) {
                let changed = match &mut states[next.index()] {
                    Some(known) => meet(known, &state),
                    unknown => unknown.replace(state.clone()).is_none(),
                };
                work.extend(changed.then_some(next));
            }
        }
        Ok(())
    }

    fn run_block(&self, block: Block, state: &mut State, names: &Names) -> Result<(), String> {
        let (start, end) = self.mentions.block_range(block);
        let list = &self.mentions.list;
        let list = &list[list.partition_point(|it| it.point < start)..list.partition_point(|it| it.point < end)];
        let calls = &self.mentions.calls;
        let mut calls = calls[calls.partition_point(|&call| call < start.inst())..].iter().peekable();
        let mut pass_calls = |state: &mut State, before: InstIndex| {
            while calls.next_if(|&&call| call < before).is_some() {
                state.retain(|&number, _| self.clobbered.is_none_or(|pool| pool.survives_calls(number)));
            }
        };
        for inst in list.chunk_by(|a, b| a.point.inst() == b.point.inst()) {
            let at = inst[0].point.inst();
            pass_calls(state, at);
            let (uses, defs) = inst.split_at(inst.partition_point(|it| it.point.is_use()));
            for &Mention { vreg, .. } in uses {
                if !state.get(&self.numbers[vreg]).is_some_and(|held| held.contains(&names.of(vreg))) {
                    return Err(format!("{vreg} is not in register {} at {at:?} in {block}", self.numbers[vreg]));
                }
            }
            pass_calls(state, at.next());
            for def in defs {
                let name = names.of(def.vreg);
                let source = uses.first().filter(|_| def.in_copy).map(|it| self.numbers[it.vreg]);
                if names.definitions[def.vreg] > 1 {
                    state.values_mut().for_each(|held| held.retain(|other| *other != name));
                }
                let mut held = source.map_or_else(SmallVec::new, |number| state[&number].clone());
                if !held.contains(&name) {
                    held.push(name);
                }
                state.extend(source.map(|number| (number, held.clone())));
                state.insert(self.numbers[def.vreg], held);
            }
        }
        pass_calls(state, end.inst());
        Ok(())
    }
}

/// Keeps what both know, and says whether that lost anything.
fn meet(known: &mut State, other: &State) -> bool {
    let mut changed = false;
    known.retain(|number, held| {
        let before = held.len();
        held.retain(|name| other.get(number).is_some_and(|others| others.contains(name)));
        changed |= held.len() != before;
        !held.is_empty()
    });
    changed
}
