//! All that a load may not cross, in the order of the [`Nest`], in which what lies between two instructions is a range.

use super::{Aliasing, Touch};
use gcnc_frontend::ir::Body;
use gcnc_frontend::ssa::{Block, Nest};
use gcnc_machine::{MemEffect, Memories};
use std::ops::Range;

/// With more writes to its memory in the way than this, a load is taken to be changed. That keeps the passes linear.
const MOST_COMPARED: usize = 128;

/// A place in the order of all instructions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    position: usize,
    index: usize,
}

impl Moment {
    /// Just before the instruction at `index`.
    pub fn at(nest: &Nest, block: Block, index: usize) -> Self {
        Self { position: nest.position(block), index }
    }

    pub fn end_of(nest: &Nest, block: Block) -> Self {
        Self::at(nest, block, usize::MAX)
    }
}

pub struct Write {
    pub moment: Moment,
    pub touch: Touch,
}

pub struct Writes {
    /// For each of the three memories.
    lists: [(Memories, Vec<Write>); 3],
    /// Where the instructions are that order all memory. Any of them may also end the wave.
    barriers: Vec<Moment>,
}

impl Writes {
    pub fn new(body: &Body, nest: &Nest, aliasing: &Aliasing) -> Self {
        let mut lists = [Memories::GLOBAL, Memories::LDS, Memories::SCRATCH].map(|memory| (memory, Vec::new()));
        let mut barriers = Vec::new();
        for &block in nest.order() {
            for (index, &inst) in body.blocks[block].insts.iter().enumerate() {
                let touch = aliasing.touch(body, inst);
                let moment = Moment::at(nest, block, index);
                match touch.effect {
                    MemEffect::None | MemEffect::Read(_) => {}
                    MemEffect::Write(region) => {
                        for (_, list) in lists.iter_mut().filter(|(memory, _)| region.memories.contains(*memory)) {
                            list.push(Write { moment, touch });
                        }
                    }
                    MemEffect::Ordered(_) | MemEffect::Fence | MemEffect::Unknown => barriers.push(moment),
                }
            }
        }
        Self { lists, barriers }
    }

    pub fn has_barrier(&self, range: &Range<Moment>) -> bool {
        let first = self.barriers.partition_point(|&moment| moment < range.start);
        self.barriers.get(first).is_some_and(|moment| range.contains(moment))
    }

    /// Whether a load gives the same at both ends of the range.
    pub fn may_cross(&self, load: Touch, range: Range<Moment>) -> bool {
        self.in_the_way(load, range).is_some_and(|mut writes| writes.next().is_none())
    }

    /// The writes in the range that a load may not cross. None if there is a barrier, or too much to look at.
    pub fn in_the_way(&self, load: Touch, range: Range<Moment>) -> Option<impl Iterator<Item = &Write>> {
        let memories = match load.effect {
            MemEffect::None => Memories::empty(),
            MemEffect::Read(region) if !self.has_barrier(&range) => region.memories,
            _ => return None,
        };
        let within = self.lists.each_ref().map(|(memory, list)| {
            let start_of = |moment| list.partition_point(|write| write.moment < moment);
            if memories.contains(*memory) { &list[start_of(range.start)..start_of(range.end)] } else { &[] }
        });
        let are_few = within.iter().all(|writes| writes.len() <= MOST_COMPARED);
        are_few.then(|| within.into_iter().flatten().filter(move |write| !load.may_cross(write.touch)))
    }
}
