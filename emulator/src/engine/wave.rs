//! The state of one wave.

use super::checks::calls::Calls;
use super::checks::clause::Clause;
use super::checks::exports::{ExportCounter, PixelExports};
use super::checks::global_sync::SyncSequence;
use super::checks::hazards::Hazards;
use super::checks::waits::Waits;
use super::mode::Mode;
use super::registers::Registers;
use super::scratch::Scratch;
use super::timing::Clock;
use super::word::Word;
use crate::isa::register::Span;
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
            mode: Mode(resources.mode),
            trap_status: 0,
            scratch,
            clock: Clock::new(target),
            waits: Waits::default(),
            hazards: Hazards::default(),
            clause: Clause::default(),
            calls: Calls::default(),
            export_counter: ExportCounter::default(),
            pixel_exports: PixelExports::NotStarted,
            sync_sequence: SyncSequence::Outside,
            stale_load: None,
        }
    }
}
