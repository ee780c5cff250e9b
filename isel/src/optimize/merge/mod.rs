//! Joins the dword accesses of a block that lie side by side, or in LDS at a short distance.
//!
//! Loads move up to the first of them and stores down to the last. A group of accesses is closed, and cut into
//! instructions, when something comes that they may not pass.

mod fetches;
mod group;

use crate::Assigned;
use crate::legal::{Input, Mem, MemTraits, Op, Space, Ty, Value, Values};
use gcnc_frontend::ssa::Block;
use gcnc_machine::{Feature, FrameBase, Opcode};
use group::{Bounds, Group, Member, Run};
use smallvec::SmallVec;

/// How many instructions an access may move over, which bounds both the work and the pressure on registers.
const REACH: u32 = 256;
/// Each access is compared with every open group, so past this many the oldest is closed.
const OPEN_GROUPS: usize = 24;

/// What stands at a position of the block in place of its instruction.
struct Change {
    position: u32,
    instead: Values,
}

struct Merger<'a> {
    function: &'a mut Assigned,
    changes: Vec<Change>,
}

pub fn merge_accesses(function: &mut Assigned) {
    fetches::merge_fetches(function);
    let mut merger = Merger { function, changes: Vec::new() };
    for block in merger.function.legal.body.blocks.keys() {
        merger.merge_block(block);
    }
}

impl Merger<'_> {
    fn merge_block(&mut self, block: Block) {
        let insts = std::mem::take(&mut self.function.legal.body.blocks[block].insts);
        let mut open: Vec<Group> = Vec::new();
        for (position, &inst) in (0..).zip(&insts) {
            let body = &self.function.legal.body;
            let op = body[inst].op;
            if op.memory().is_none() && op.is_pure() {
                continue;
            }
            let base = body.args(inst).first().copied();
            let is_over =
                |group: &mut Group| group.is_blocked_by(op, base) || position - group.members[0].position > REACH;
            for group in open.extract_if(.., is_over) {
                self.close(group);
            }

            let Some(mut own) = self.empty_group_for(inst) else { continue };
            let member = Member { inst, position, offset: own.mem.offset, align: own.mem.align };
            if let Some(group) = open.iter_mut().find(|group| group.is_like(&own)) {
                group.members.push(member);
                continue;
            }
            own.members.push(member);
            open.push(own);
            if open.len() > OPEN_GROUPS {
                self.close(open.remove(0));
            }
        }
        for group in open {
            self.close(group);
        }
        self.function.legal.body.blocks[block].insts = self.apply_changes(insts);
    }

    /// None for an instruction that is not to be merged.
    fn empty_group_for(&self, inst: Value) -> Option<Group> {
        let body = &self.function.legal.body;
        let op = body[inst].op;
        let (Op::Load(mem) | Op::Store(mem)) = op else { return None };
        if mem.bytes != 4 || mem.traits.contains(MemTraits::EXACT) || self.may_be_interleaved(mem.space) {
            return None;
        }
        Some(Group {
            base: body.args(inst)[0],
            mem,
            is_store: matches!(op, Op::Store(_)),
            is_scalar: !self.function.is_vector(inst),
            members: Vec::new(),
        })
    }

    /// Scratch behind a buffer descriptor has the lanes' dwords interleaved, as it has for flat accesses before gfx9.
    fn may_be_interleaved(&self, space: Space) -> bool {
        let Assigned { target, legal, .. } = &*self.function;
        let frame = &legal.frame;
        let has_no_stack = frame.base == FrameBase::Zero && frame.size == 0 && !frame.is_dynamic;
        match space {
            Space::Private => !target.has(Feature::ArchitectedFlatScratch),
            Space::Flat => !target.has(Feature::WideFlatScratch) && !has_no_stack,
            _ => false,
        }
    }

    fn apply_changes(&mut self, insts: Vec<Value>) -> Vec<Value> {
        if self.changes.is_empty() {
            return insts;
        }
        self.changes.sort_unstable_by_key(|change| change.position);
        let mut merged = Vec::with_capacity(insts.len() + self.changes.len());
        let mut changes = self.changes.drain(..).peekable();
        for (position, inst) in (0..).zip(insts) {
            match changes.next_if(|change| change.position == position) {
                Some(change) => merged.extend(change.instead),
                None => merged.push(inst),
            }
        }
        merged
    }

    fn close(&mut self, mut group: Group) {
        if group.members.len() == 1 {
            return;
        }
        group.members.sort_by_key(|member| member.offset);
        let bounds = Bounds {
            widest_scalar_load: self.function.widest_scalar_load,
            has_wide_accesses: self.function.target.supports(Opcode::ds_read_b96),
            is_kernarg: self.function.legal.body[group.base].op == Op::Input(Input::KernargPtr),
            aligns_flat_accesses: self.function.target.has(Feature::MisalignedLdsBug),
        };
        let mut runs = SmallVec::<[Run; 8]>::new();
        let mut rest = &group.members[..];
        while !rest.is_empty() {
            let run = group.first_run(rest, &bounds);
            rest = &rest[run.members.len()..];
            runs.push(run);
        }
        let mut runs = runs.into_iter().peekable();
        while let Some(run) = runs.next() {
            let second = runs.next_if(|&next| group.is_in_lds() && run.stride_to(next).is_some());
            if run.members.len() > 1 || second.is_some() {
                self.join(&group, run, second);
            }
        }
    }

    /// Makes one instruction of a run, or of two in LDS.
    fn join(&mut self, group: &Group, run: Run, second: Option<Run>) {
        let first = run.members[0];
        let mut mem = Mem { bytes: 4 * run.dwords, offset: first.offset, align: first.align, stride: 0, ..group.mem };
        let mut members: SmallVec<[(Member, u8); 4]> = run.numbered().collect();
        if let Some(second) = second {
            mem.bytes *= 2;
            mem.stride = run.stride_to(second).expect("they make a pair");
            members.extend(second.numbered().map(|(member, dword)| (member, run.dwords + dword)));
        }
        if group.is_store {
            self.join_stores(group.base, mem, &members);
        } else {
            self.join_loads(group.base, mem, &members);
        }
    }

    /// `members` has one for each dword, in order.
    fn join_stores(&mut self, base: Value, mem: Mem, members: &[(Member, u8)]) {
        let (first, _) = members[0];
        let words: Values = members.iter().map(|(member, _)| self.function.legal.body.args(member.inst)[1]).collect();
        let data = self.function.make_like(first.inst, Op::Compose, Ty::Dwords(mem.bytes / 4), &words);
        let store = self.function.make_like(first.inst, Op::Store(mem), Ty::VOID, &[base, data]);
        let last = members.iter().map(|(member, _)| member.position).max();
        for (member, _) in members {
            let instead =
                if Some(member.position) == last { Values::from_slice(&[data, store]) } else { Values::new() };
            self.changes.push(Change { position: member.position, instead });
        }
    }

    /// Each member becomes its dword of the new load.
    fn join_loads(&mut self, base: Value, mem: Mem, members: &[(Member, u8)]) {
        let (first, _) = members[0];
        let load = self.function.make_like(first.inst, Op::Load(mem), Ty::Dwords(mem.bytes / 4), &[base]);
        for &(member, dword) in members {
            self.function.legal.body.redefine(member.inst, Op::Extract(dword), &[load]);
        }
        let (earliest, _) = members.iter().min_by_key(|(member, _)| member.position).expect("a run has members");
        self.changes.push(Change { position: earliest.position, instead: Values::from_slice(&[load, earliest.inst]) });
    }
}
