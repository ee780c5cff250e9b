//! Which registers wait for a memory operation, and how many operations were issued after each.

use gcnc_machine::{Phys, RegFile, Waits};
use std::ops::Range;

/// Registers, LDS as the destination of a load from memory, or memory as the source of a scalar load.
#[derive(Clone)]
pub struct Places(Range<usize>);

const FILE_SIZE: usize = 256;
const PLACES: usize = 4 * FILE_SIZE + Places::SOURCES + Places::GROUPS + 3;

impl Places {
    pub const LDS: Self = Self(PLACES - 1..PLACES);
    pub const UNREAD_EXEC: Self = Self(PLACES - 2..PLACES - 1);
    /// A barrier can answer in SCC.
    pub const SCC: Self = Self(PLACES - 3..PLACES - 2);
    pub const NOWHERE: Self = Self(0..0);
    pub const REGISTERS: Self = Self(0..4 * FILE_SIZE);
    /// How many sources of scalar loads are told apart.
    pub const SOURCES: usize = 16;

    /// How many groups of asynchronous loads are told apart: the open one, and those before each of the latest marks.
    /// The last stands for all older ones too.
    const GROUPS: usize = 16;
    const FIRST_GROUP: usize = 4 * FILE_SIZE + Self::SOURCES;
    /// Stands for the asynchronous loads since the last mark.
    pub const OPEN_GROUP: Self = Self(Self::FIRST_GROUP..Self::FIRST_GROUP + 1);

    /// Stands for the asynchronous loads of all closed groups but the latest `spared`.
    pub fn closed_groups(spared: usize) -> Self {
        let end = Self::FIRST_GROUP + Self::GROUPS;
        Self((Self::FIRST_GROUP + 1 + spared).min(end - 1)..end)
    }

    /// Stands for memory that a scalar load is yet to read.
    pub fn source(index: usize) -> Self {
        let place = 4 * FILE_SIZE + index;
        Self(place..place + 1)
    }

    /// Stands for VGPRs that are yet to be read, which keeps others from writing them but not from reading them.
    pub fn unread(regs: Phys) -> Self {
        let start = 3 * FILE_SIZE + usize::from(regs.first);
        if regs.file == RegFile::Vector { Self(start..start + usize::from(regs.len)) } else { regs.into() }
    }
}

impl From<Phys> for Places {
    #[inline]
    fn from(regs: Phys) -> Self {
        const { assert!(RegFile::Accum as usize == 2) };
        let start = regs.file as usize * FILE_SIZE + usize::from(regs.first);
        Self(start..start + usize::from(regs.len))
    }
}

/// How an operation completes among the others of its counter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    AsIssued,
    Any,
}

/// A place that waits for an operation where a block begins.
#[derive(Clone, Copy)]
struct PendingLoad {
    place: u16,
    /// The fewest operations that any path issues after that one.
    younger: u8,
}

/// One counter's operations where a block begins.
#[derive(Clone, Default)]
pub struct Pending {
    /// Sorted by place.
    loads: Vec<PendingLoad>,
    any: bool,
    unordered: bool,
}

/// One counter's operations, numbered as they are issued.
pub struct Scoreboard {
    issued: u32,
    /// All up to this one are known to be complete.
    complete: u32,
    /// Whether they may complete in any order, so that only a count of zero says anything.
    unordered: bool,
    /// The largest count that waits for something.
    loosest: u8,
    /// For each place, the last operation that it waits for.
    last_load: Vec<u32>,
    /// Every place with a load pending, some of them twice.
    loaded: Vec<u16>,
    /// A buffer for [`Self::leave`].
    merged: Vec<PendingLoad>,
}

impl Scoreboard {
    pub fn new(limit: u8) -> Self {
        Self { loosest: limit - 1, last_load: vec![0; PLACES], ..Self::unused() }
    }

    /// For a counter that the processor lacks. Nothing may be issued to it.
    pub fn unused() -> Self {
        Self {
            issued: 0,
            complete: 0,
            unordered: false,
            loosest: 0,
            last_load: Vec::new(),
            loaded: Vec::new(),
            merged: Vec::new(),
        }
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.issued == self.complete
    }

    pub fn enter(&mut self, pending: &Pending) {
        self.complete = self.issued;
        // How many operations are pending is not known, so it is taken to be more than any wait leaves.
        if pending.any {
            self.issued += u32::from(self.loosest) + 1;
        }
        self.unordered = pending.unordered;
        self.loaded.clear();
        for &PendingLoad { place, younger } in &pending.loads {
            self.last_load[usize::from(place)] = self.issued - u32::from(younger);
            self.loaded.push(place);
        }
    }

    /// Adds what is pending to a successor's state, and says whether that changed it.
    pub fn leave(&mut self, pending: &mut Pending) -> bool {
        if self.is_idle() {
            return false;
        }
        let mut changed = !pending.any || (self.unordered && !pending.unordered);
        pending.any = true;
        pending.unordered |= self.unordered;
        self.loaded.retain(|&place| self.last_load[usize::from(place)] > self.complete);
        self.loaded.sort_unstable();
        self.loaded.dedup();
        self.merged.clear();
        let mut known = pending.loads.iter().copied().peekable();
        for &place in &self.loaded {
            self.merged.extend(std::iter::from_fn(|| known.next_if(|load| load.place < place)));
            let younger = self.younger_than(self.last_load[usize::from(place)]);
            let before = known.next_if(|load| load.place == place).map_or(u8::MAX, |load| load.younger);
            changed |= younger < before;
            self.merged.push(PendingLoad { place, younger: younger.min(before) });
        }
        self.merged.extend(known);
        pending.loads.clone_from(&self.merged);
        changed
    }

    fn younger_than(&self, operation: u32) -> u8 {
        (self.issued - operation).min(self.loosest.into()) as u8
    }

    pub fn issue(&mut self, results: Places, order: Order) {
        self.issued += 1;
        self.unordered |= order == Order::Any;
        self.hold(results);
    }

    /// Makes more places wait for the last operation.
    pub fn hold(&mut self, places: Places) {
        self.last_load[places.0.clone()].fill(self.issued);
        self.loaded.extend(places.0.map(|place| place as u16));
    }

    /// Closes the open group of asynchronous loads, which makes each group one older.
    pub fn close_group(&mut self) {
        let places = Places::FIRST_GROUP..Places::FIRST_GROUP + Places::GROUPS;
        let groups = &mut self.last_load[places.clone()];
        groups.rotate_right(1);
        let oldest = std::mem::take(&mut groups[0]);
        groups[Places::GROUPS - 1] = groups[Places::GROUPS - 1].max(oldest);
        self.loaded.extend(places.map(|place| place as u16));
    }

    pub fn is_in_order(&self) -> bool {
        !self.unordered
    }

    /// The loosest count after which these places hold their loads' results.
    #[inline]
    pub fn count_for(&self, places: Places) -> u8 {
        if self.is_idle() {
            return Waits::ANY;
        }
        match self.last_load[places.0].iter().copied().max() {
            Some(load) if load > self.complete && self.unordered => 0,
            Some(load) if load > self.complete => self.younger_than(load),
            _ => Waits::ANY,
        }
    }

    /// The count, unless it is known to hold already.
    pub fn weaken(&self, count: u8) -> u8 {
        if u32::from(count) >= self.issued - self.complete { Waits::ANY } else { count }
    }

    pub fn wait(&mut self, count: u8) {
        if count == 0 {
            self.complete = self.issued;
            self.unordered = false;
            self.loaded.clear();
        } else if count != Waits::ANY && !self.unordered {
            self.complete = self.complete.max(self.issued.saturating_sub(count.into()));
        }
    }
}
