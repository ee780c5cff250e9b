//! Places in a function, numbered in layout order.

use gcnc_machine::{Block, Function, Inst};

/// An instruction's number in layout order. Each block also has a number of its own, before its instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct InstIndex(u32);

/// The moments of an instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Its inputs are gathered and read.
    #[default]
    Use,
    /// A result that may not overlap an input is written.
    EarlyDef,
    Def,
    /// Its results may be copied away.
    After,
}

impl Phase {
    pub const ALL: [Self; 4] = [Self::Use, Self::EarlyDef, Self::Def, Self::After];
    const COUNT: u32 = Self::ALL.len() as u32;
}

/// One phase of one instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u32);

impl InstIndex {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn at(self, phase: Phase) -> Point {
        Point(self.0 * Phase::COUNT + phase as u32)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Point {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn inst(self) -> InstIndex {
        InstIndex(self.0 / Phase::COUNT)
    }

    pub fn phase(self) -> Phase {
        Phase::ALL[(self.0 % Phase::COUNT) as usize]
    }

    pub fn is_use(self) -> bool {
        self.0 % Phase::COUNT == Phase::Use as u32
    }

    pub fn is_def(self) -> bool {
        !self.is_use()
    }
}

/// Calls `visit` with every instruction and its number. It is faster than an iterator through the three levels.
pub fn for_each_inst<'a>(function: &'a Function, mut visit: impl FnMut(InstIndex, Block, &'a Inst)) {
    let mut index = InstIndex(0);
    for (block, data) in function.blocks.iter() {
        index = index.next();
        for section in [&data.prologue, &data.body, &data.epilogue] {
            for inst in section {
                visit(index, block, inst);
                index = index.next();
            }
        }
    }
}
