//! Joins the dword accesses of a block that lie side by side, or in LDS at a short distance.
//!
//! Loads move up to the first of them and stores down to the last. A group of accesses is closed, and cut into
//! instructions, when something comes that they may not pass.

use crate::Assigned;
use crate::legal::{Input, Mem, MemTraits, Op, Space, Ty, Values};
use gcnc_frontend::ir::Align;
use gcnc_frontend::ssa::{Block, Operation, Value};
use gcnc_machine::{Feature, MemEffect};
use smallvec::SmallVec;

/// How many instructions a vector access may move over, which bounds both the work and the pressure.
const REACH: u32 = 256;
const OPEN_GROUPS: usize = 24;

#[derive(Clone, Copy)]
struct Member {
    inst: Value,
    position: u32,
    offset: i32,
    align: Align,
}

struct Group {
    base: Value,
    /// Of the first member.
    mem: Mem,
    is_store: bool,
    is_scalar: bool,
    members: Vec<Member>,
}

/// Members that one access covers, from the first one's offset on.
#[derive(Clone, Copy)]
struct Run<'a> {
    members: &'a [Member],
    dwords: u8,
}

struct Merger<'a> {
    function: &'a mut Assigned,
    /// What stands at a position in place of its instruction.
    changes: Vec<(u32, SmallVec<[Value; 2]>)>,
}

pub fn merge_accesses(function: &mut Assigned) {
    super::fetches::merge_fetches(function);
    let mut merger = Merger { function, changes: Vec::new() };
    for block in merger.function.legal.body.blocks.keys() {
        merger.merge_block(block);
    }
}

impl Group {
    /// Whether `op`, whose address is `base`, must stay between the members so far and any that come later.
    fn is_blocked_by(&self, op: Op, base: Option<Value>) -> bool {
        let region = self.mem.region();
        let own = if self.is_store { MemEffect::write(region) } else { MemEffect::read(region) };
        let other = op.memory_effect();
        if own == MemEffect::None {
            return false;
        }
        // A trap or a change of exec decides whether the later accesses happen at all.
        if other == MemEffect::None {
            return op.has_effect();
        }
        !own.may_cross(other) && !self.is_beside(op, base)
    }

    /// Whether `op` is a plain access from the same base that misses the stores so far. Those that join later do not
    /// cross it, as stores move down.
    fn is_beside(&self, op: Op, base: Option<Value>) -> bool {
        let (Op::Load(mem) | Op::Store(mem)) = op else { return false };
        let end = mem.offset + i32::from(mem.bytes);
        let overlaps = |member: &Member| member.offset < end && mem.offset < member.offset + 4;
        self.is_store
            && base == Some(self.base)
            && mem.space == self.mem.space
            && !mem.traits.contains(MemTraits::EXACT)
            && !self.members.iter().any(overlaps)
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
            open.extract_if(.., is_over).for_each(|group| self.close(group));

            let (Op::Load(mem) | Op::Store(mem), Some(base)) = (op, base) else { continue };
            let is_narrow = mem.space == Space::Private && !self.function.target.has(Feature::ArchitectedFlatScratch);
            if mem.bytes != 4 || mem.traits.contains(MemTraits::EXACT) || is_narrow {
                continue;
            }
            let (is_store, is_scalar) = (matches!(op, Op::Store(_)), !self.function.is_vector(inst));
            let member = Member { inst, position, offset: mem.offset, align: mem.align };
            let kind = |mem: Mem| (mem.space, mem.traits, mem.cache, mem.object);
            match open
                .iter_mut()
                .find(|it| (it.base, it.is_store, it.is_scalar, kind(it.mem)) == (base, is_store, is_scalar, kind(mem)))
            {
                Some(group) => group.members.push(member),
                None => open.push(Group { base, mem, is_store, is_scalar, members: vec![member] }),
            }
            if open.len() > OPEN_GROUPS {
                self.close(open.remove(0));
            }
        }
        open.into_iter().for_each(|group| self.close(group));
        self.function.legal.body.blocks[block].insts = if self.changes.is_empty() { insts } else { self.apply(insts) };
    }

    fn apply(&mut self, insts: Vec<Value>) -> Vec<Value> {
        self.changes.sort_unstable_by_key(|change| change.0);
        let mut merged = Vec::with_capacity(insts.len() + self.changes.len());
        let mut changes = self.changes.drain(..).peekable();
        for (position, inst) in (0..).zip(insts) {
            match changes.next_if(|change| change.0 == position) {
                Some((_, instead)) => merged.extend(instead),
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
        let (mut rest, mut runs) = (&group.members[..], SmallVec::<[Run; 8]>::new());
        while !rest.is_empty() {
            let run = self.first_run(&group, rest);
            rest = &rest[run.members.len()..];
            runs.push(run);
        }
        let mut runs = runs.into_iter().peekable();
        while let Some(run) = runs.next() {
            let second = runs.next_if(|&next| {
                matches!(group.mem.space, Space::Local | Space::Region) && pair_stride(run, next).is_some()
            });
            if run.members.len() > 1 || second.is_some() {
                self.join(&group, run, second);
            }
        }
    }

    fn first_run<'m>(&self, group: &Group, members: &'m [Member]) -> Run<'m> {
        let first = members[0];
        let within = |dwords: u8| {
            let fits = |member: &&Member| {
                member.offset - first.offset < 4 * i32::from(dwords) && (member.offset - first.offset) % 4 == 0
            };
            Run { members: &members[..members.iter().take_while(fits).count()], dwords }
        };
        let sizes: &[u8] = match group.mem.space {
            _ if group.is_scalar => &[16, 8, 4, 2],
            Space::Local | Space::Region if first.align >= Align::of(16) => &[4, 3, 2],
            Space::Local | Space::Region if first.align >= Align::of(8) => &[2],
            Space::Local | Space::Region => &[],
            _ => &[4, 3, 2],
        };
        let is_kernarg = self.function.legal.body[group.base].op == Op::Input(Input::KernargPtr);
        let is_good = |run: &Run| {
            let (end, wanted_end) =
                (first.offset + 4 * i32::from(run.dwords), run.members[run.members.len() - 1].offset + 4);
            let distinct = run.members.chunk_by(|a, b| a.offset == b.offset).count();
            // A buffer checks its range, and the argument segment is made of whole blocks of 16 bytes.
            let may_read_on =
                group.mem.space == Space::Buffer || (is_kernarg && group.is_scalar && end <= (wanted_end + 15) & !15);
            match group.is_store {
                true => distinct == run.dwords.into(),
                false => (end == wanted_end || may_read_on) && 2 * distinct > run.dwords.into(),
            }
        };
        let widest = if group.is_scalar { self.function.widest_scalar_load } else { 4 };
        sizes
            .iter()
            .filter(|&&dwords| dwords <= widest)
            .map(|&dwords| within(dwords))
            .find(is_good)
            .unwrap_or_else(|| within(1))
    }

    fn join(&mut self, group: &Group, run: Run, second: Option<Run>) {
        let first = run.members[0];
        let dwords = run.dwords + second.map_or(0, |second| second.dwords);
        let stride = second.and_then(|second| pair_stride(run, second)).unwrap_or(0);
        let mem = Mem { bytes: 4 * dwords, offset: first.offset, align: first.align, stride, ..group.mem };
        let numbered = |run: Run<'_>, skip: u8| -> SmallVec<[(Member, u8); 4]> {
            run.members
                .iter()
                .map(|&member| (member, skip + ((member.offset - run.members[0].offset) / 4) as u8))
                .collect()
        };
        let mut members = numbered(run, 0);
        members.extend(second.into_iter().flat_map(|second| numbered(second, run.dwords)));
        let function = &mut *self.function;
        if group.is_store {
            let words: Values = members.iter().map(|(member, _)| function.legal.body.args(member.inst)[1]).collect();
            let data = function.make_like(first.inst, Op::Compose, Ty::Dwords(dwords), &words);
            let store = function.make_like(first.inst, Op::Store(mem), Ty::VOID, &[group.base, data]);
            let last = members.iter().map(|(member, _)| member.position).max();
            let instead =
                |member: &Member| if Some(member.position) == last { [data, store].into() } else { SmallVec::new() };
            self.changes.extend(members.iter().map(|(member, _)| (member.position, instead(member))));
            return;
        }
        let load = function.make_like(first.inst, Op::Load(mem), Ty::Dwords(dwords), &[group.base]);
        let body = &mut function.legal.body;
        for &(member, index) in &members {
            (body[member.inst].op, body[member.inst].args) = (Op::Extract(index), body.list(&[load]));
        }
        let (earliest, _) = members.iter().min_by_key(|(member, _)| member.position).expect("a run has members");
        self.changes.push((earliest.position, [load, earliest.inst].into()));
    }
}

/// The bytes between two runs that one LDS instruction can take.
fn pair_stride(first: Run, second: Run) -> Option<u16> {
    let (size, stride) = (4 * i32::from(first.dwords), second.members[0].offset - first.members[0].offset);
    let fits = |unit: i32| stride % unit == 0 && stride / unit < 256;
    let are_alike = first.dwords == second.dwords && first.dwords <= 2 && stride >= size;
    u16::try_from(stride).ok().filter(|_| are_alike && (fits(size) || fits(64 * size)))
}
