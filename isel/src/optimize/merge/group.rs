//! A group of dword accesses from one base, and how it is cut into instructions.

use crate::legal::{Mem, MemTraits, Op, Space, Value};
use gcnc_frontend::ir::Align;
use gcnc_frontend::ssa::Operation;
use gcnc_machine::MemEffect;

/// The argument segment is made of whole blocks of this many bytes.
const KERNARG_BLOCK: i32 = 16;
/// An LDS instruction on two runs has eight bits for each offset. They count runs, or this many of them.
const PAIR_STEPS: i32 = 256;
const PAIR_LONG_STEP: i32 = 64;

#[derive(Clone, Copy)]
pub struct Member {
    pub inst: Value,
    /// In its block.
    pub position: u32,
    pub offset: i32,
    pub align: Align,
}

pub struct Group {
    pub base: Value,
    /// Of the first member.
    pub mem: Mem,
    pub is_store: bool,
    pub is_scalar: bool,
    pub members: Vec<Member>,
}

/// Members that one access covers, from the first one's offset on.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub members: &'a [Member],
    pub dwords: u8,
}

/// What bounds the runs of a group, besides its own kind.
pub struct Bounds {
    pub widest_scalar_load: u8,
    /// An access may have three dwords, and in LDS four.
    pub has_wide_accesses: bool,
    pub is_kernarg: bool,
    /// Whether a flat access must be as aligned as one to LDS.
    pub aligns_flat_accesses: bool,
}

impl Group {
    pub fn is_in_lds(&self) -> bool {
        matches!(self.mem.space, Space::Local | Space::Region)
    }

    /// Whether one instruction could do the accesses of both, if their offsets allow it.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |group: &Self| {
            let Mem { space, traits, cache, object, .. } = group.mem;
            (group.base, group.is_store, group.is_scalar, space, traits, cache, object)
        };
        kind(self) == kind(other)
    }

    /// Whether `op`, whose address is `base`, must stay between the members so far and any that come later.
    pub fn is_blocked_by(&self, op: Op, base: Option<Value>) -> bool {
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

    /// The widest run that is worth making at the start of `members`, which are sorted by offset.
    pub fn first_run<'a>(&self, members: &'a [Member], bounds: &Bounds) -> Run<'a> {
        let align = members[0].align;
        let sizes: &[u8] = match self.is_in_lds() || (self.mem.space == Space::Flat && bounds.aligns_flat_accesses) {
            _ if self.is_scalar => &[16, 8, 4, 2],
            true if align < Align::of(8) => &[],
            true if align < Align::of(16) || !bounds.has_wide_accesses => &[2],
            false if !bounds.has_wide_accesses => &[4, 2],
            _ => &[4, 3, 2],
        };
        let allowed = sizes.iter().filter(|&&dwords| !self.is_scalar || dwords <= bounds.widest_scalar_load);
        let mut runs = allowed.map(|&dwords| Run::within(members, dwords));
        runs.find(|&run| self.is_worth_making(run, bounds)).unwrap_or_else(|| Run::within(members, 1))
    }

    fn is_worth_making(&self, run: Run, bounds: &Bounds) -> bool {
        let wanted_dwords = run.members.chunk_by(|a, b| a.offset == b.offset).count();
        if self.is_store {
            return wanted_dwords == run.dwords.into();
        }
        let end = run.start() + 4 * i32::from(run.dwords);
        let wanted_end = run.members[run.members.len() - 1].offset + 4;
        let stays_in_kernargs = bounds.is_kernarg && end <= (wanted_end + KERNARG_BLOCK - 1) & -KERNARG_BLOCK;
        // A buffer checks its own range.
        let may_read_on = self.mem.space == Space::Buffer || (self.is_scalar && stays_in_kernargs);
        let is_mostly_wanted = 2 * wanted_dwords > run.dwords.into();
        (end == wanted_end || may_read_on) && is_mostly_wanted
    }
}

impl<'a> Run<'a> {
    /// The first of `members`, and those that follow it within `dwords`.
    fn within(members: &'a [Member], dwords: u8) -> Self {
        let fits = |member: &&Member| {
            let distance = member.offset - members[0].offset;
            distance < 4 * i32::from(dwords) && distance % 4 == 0
        };
        Self { members: &members[..members.iter().take_while(fits).count()], dwords }
    }

    pub fn start(self) -> i32 {
        self.members[0].offset
    }

    /// Each member with the dword of the run that it is.
    pub fn numbered(self) -> impl Iterator<Item = (Member, u8)> {
        self.members.iter().map(move |&member| (member, ((member.offset - self.start()) / 4) as u8))
    }

    /// The bytes from this run to `second`, if one LDS instruction can take both.
    pub fn stride_to(self, second: Self) -> Option<u16> {
        let size = 4 * i32::from(self.dwords);
        let stride = second.start() - self.start();
        let fits = |step: i32| stride % step == 0 && stride / step < PAIR_STEPS;
        let are_alike = self.dwords == second.dwords && self.dwords <= 2 && stride >= size;
        u16::try_from(stride).ok().filter(|_| are_alike && (fits(size) || fits(PAIR_LONG_STEP * size)))
    }
}
