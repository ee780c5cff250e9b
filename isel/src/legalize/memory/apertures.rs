//! Where LDS and scratch lie among the flat addresses, and what a flat access must do otherwise in scratch.

use super::Place;
use crate::legal::{MemTraits, Op, Space, Ty, Value, Values};
use crate::legalize::Legalizer;
use crate::module::{HIDDEN_PRIVATE_BASE, HIDDEN_QUEUE, HIDDEN_SHARED_BASE, Inputs};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Align, IntPredicate};
use gcnc_machine::{Feature, Phys};

// In HSA's `amd_queue_t`.
const QUEUE_SHARED_BASE: u32 = 0x40;
const QUEUE_PRIVATE_BASE: u32 = 0x44;

impl Legalizer<'_> {
    /// The high dword of the flat addresses of LDS or of scratch.
    pub fn aperture(&self, space: AddrSpace) -> Result<Value> {
        let (register, in_queue, hidden) = match space {
            AddrSpace::LOCAL => (Phys::SHARED_BASE, QUEUE_SHARED_BASE, HIDDEN_SHARED_BASE),
            _ => (Phys::PRIVATE_BASE, QUEUE_PRIVATE_BASE, HIDDEN_PRIVATE_BASE),
        };
        if self.has(Feature::ApertureRegisters) {
            return Ok(self.high(self.emit(Op::Read(register), Ty::B64, &[])));
        }
        if !self.knows_launch() {
            let processor = self.target.name();
            return self.refuse(format!("on {processor} only kernels and their callees reach LDS or scratch flatly"));
        }
        let input = self.module.queue_input();
        Ok(self.launch_data(input, if input == Inputs::QUEUE_PTR { in_queue } else { hidden }, 4))
    }

    /// The address of the queue, for a function that knows its launch.
    pub fn queue_address(&self) -> Value {
        match self.module.queue_input() {
            Inputs::QUEUE_PTR => self.launch_input(Inputs::QUEUE_PTR),
            hidden => self.launch_data(hidden, HIDDEN_QUEUE, 8),
        }
    }

    fn launch_data(&self, pointer: Inputs, offset: u32, size: u64) -> Value {
        let (base, start) = self.split_constant(self.launch_input(pointer));
        let place = Place::new(base, Space::Global, Align::DWORD, MemTraits::CONSTANT);
        self.compose(&self.load_bytes(place.at(start as u64 + u64::from(offset)), size))
    }

    /// Whether a flat pointer is one into LDS, or into scratch.
    pub fn points_into(&self, pointer: Value, space: AddrSpace) -> Result<Value> {
        Ok(self.cmp(IntPredicate::Eq, self.high(pointer), self.aperture(space)?))
    }

    /// Does `in_scratch` in the lanes where a flat place is there, and `elsewhere` in the others. Both give values like
    /// those of `undefined`.
    pub fn scratch_apart(
        &self,
        place: Place,
        undefined: &[Value],
        in_scratch: impl FnOnce(Place) -> Values,
        elsewhere: impl FnOnce() -> Values,
    ) -> Values {
        // A function that cannot know the aperture has no flat pointer to its scratch.
        let Ok(is_private) = self.points_into(place.base, AddrSpace::PRIVATE) else { return elsewhere() };
        let mut private = Place { base: self.low(place.base), ..place.cached() };
        private.mem.space = Space::Private;
        let so_far = self.when(is_private, undefined, || in_scratch(private));
        self.when(self.not(is_private), &so_far, elsewhere)
    }
}
