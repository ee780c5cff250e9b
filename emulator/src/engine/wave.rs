//! The state of one wave.

use super::checks::calls::Calls;
use super::checks::clause::Clause;
use super::checks::exports::{ExportCounter, PixelExports};
use super::checks::global_sync::SyncSequence;
use super::checks::hazards::Hazards;
use super::checks::interlocks::Interlocks;
use super::checks::permute::PermuteAfterCompare;
use super::checks::sgpr_writes::SgprWrites;
use super::checks::vccz::Vccz;
use super::checks::waits::Waits;
use super::mode::Mode;
use super::registers::Registers;
use super::scratch::Scratch;
use super::timing::Clock;
use super::word::Word;
use crate::isa::register::{Reg, Span};
use crate::loader::descriptor::Resources;
use crate::processor::Features;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave {
    /// Its place in the work-group.
    pub index: usize,
    pub state: State,
    /// The address of the next instruction, also while one executes.
    pub pc: u64,
    pub registers: Registers,
    pub mode: Mode,
    pub trap_status: u32,
    /// What SCC becomes once the scalar unit's counter has been waited for.
    pub late_scc: Option<bool>,
    pub scratch: Scratch,
    pub clock: Clock,

    // What each check remembers.
    pub waits: Waits,
    pub hazards: Hazards,
    pub clause: Clause,
    pub calls: Calls,
    pub export_counter: ExportCounter,
    pub pixel_exports: PixelExports,
    pub sync_sequence: SyncSequence,
    pub sgpr_writes: SgprWrites,
    pub vccz: Vccz,
    pub interlocks: Interlocks,
    pub permute: PermuteAfterCompare,
    /// The address of the last scalar load of which some bytes were stale.
    pub stale_load: Option<u64>,
}

impl Wave {
    /// A wave whose registers hold only what the hardware itself sets up. `image` is the code object's address.
    pub fn new(index: usize, resources: &Resources, image: u64, private_size: u32) -> Self {
        let target = resources.target;
        let mut registers = Registers::new(resources.vgprs, resources.agprs, target);
        let scratch = Scratch::new(index, private_size, target.lanes);
        if target.has(Features::ARCHITECTED_SCRATCH) {
            registers.set_scalar(Span::FLAT_SCRATCH, Word::known(scratch.base));
        }
        Self {
            index,
            state: State::Running,
            pc: image.wrapping_add(resources.entry),
            registers,
            mode: Mode::new(resources.mode, target),
            trap_status: 0,
            late_scc: None,
            scratch,
            clock: Clock::new(target),
            waits: Waits::new(target),
            hazards: Hazards::default(),
            clause: Clause::default(),
            calls: Calls::default(),
            export_counter: ExportCounter::default(),
            pixel_exports: PixelExports::NotStarted,
            sync_sequence: SyncSequence::Outside,
            sgpr_writes: SgprWrites::default(),
            vccz: Vccz::default(),
            interlocks: Interlocks::default(),
            permute: PermuteAfterCompare::default(),
            stale_load: None,
        }
    }

    /// Puts the ids in the trap registers. Those for y and z come together or not at all.
    pub fn set_trap_ids(&mut self, x: u32, y_and_z: Option<[u32; 2]>) {
        let wave = u32::from(y_and_z.is_some()) << 30 | (self.index as u32) << 25;
        if let Some([y, z]) = y_and_z {
            self.registers.set_dword(Reg::trap(7), Word::known(z << 16 | y & 0xffff));
        }
        self.registers.set_dword(Reg::trap(8), Word::known(wave));
        self.registers.set_dword(Reg::trap(9), Word::known(x));
    }
}
