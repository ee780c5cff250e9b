//! What a kernel is told of its launch. Its callees get the same in registers of their own.

use super::convention;
use crate::legal::{Input, Known, Op, Ty, Value, Values, one};
use crate::legalize::Legalizer;
use crate::legalize::intrinsic::Call;
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::Convention;
use gcnc_machine::{Feature, Phys, RETURN_ADDRESS};

/// Of each dimension, where the ids of a work-item share a register.
const ID_BITS: u32 = 10;

impl Legalizer<'_> {
    /// Whether the function is told of the launch that it runs in.
    pub fn knows_launch(&self) -> bool {
        matches!(self.function.signature.convention, Convention::Kernel | Convention::C)
    }

    /// An input that the hardware does not give this function has no defined value, as with `llc`.
    pub fn missing_input(&self, call: Call, receivers: &str) -> Values {
        if !self.is_dead(call.inst) {
            self.warn(format_args!("gets poison from {call}, which is only for {receivers}"));
        }
        self.undefined(call.ty)
    }

    /// Null for any function but a kernel.
    pub fn kernel_arguments(&self) -> Value {
        if self.is_kernel() { self.input(Input::KernargPtr, Ty::B64) } else { self.number(Ty::B64, 0) }
    }

    /// Only the function's own is known, and only if it has a caller.
    pub fn return_address(&self, call: Call) -> Value {
        let frames_up = call.immediate(0);
        if !self.has_caller() || frames_up > 0 { self.number(Ty::B64, 0) } else { self.register(RETURN_ADDRESS) }
    }

    /// Those of the inputs that a function gets from its caller, as the hardware does not keep them for it.
    pub fn passed_inputs(&self, inputs: Inputs) -> Inputs {
        if self.has(Feature::IdsInTrapRegisters) { inputs - Inputs::WORKGROUP_IDS } else { inputs }
    }

    fn trap_register(&self, register: Phys) -> Value {
        self.emit(Op::Read(register), Ty::B32, &[])
    }

    pub fn wave_id(&self, call: Call) -> Result<Values> {
        const FIRST_BIT: u32 = 25;
        const BITS: u32 = 5;
        if !self.has(Feature::IdsInTrapRegisters) {
            return self.refuse(format!("{call} is not supported on {}", self.target.name()));
        }
        Ok(one(self.field(self.trap_register(Phys::WAVE_ID), FIRST_BIT, BITS)))
    }

    /// One of the scalar inputs.
    pub fn launch_input(&self, which: Inputs) -> Value {
        if self.passed_inputs(which).is_empty() {
            return match which {
                Inputs::WORKGROUP_X => self.trap_register(Phys::WORKGROUP_X),
                Inputs::WORKGROUP_Y => self.zero_above(self.trap_register(Phys::WORKGROUP_Y_Z), 16),
                _ => self.lshr(self.trap_register(Phys::WORKGROUP_Y_Z), 16),
            };
        }
        let register = convention::register_of(which);
        if !self.is_kernel() && which == Inputs::IMPLICIT_ARGS {
            return *self.implicit_args.get_or_init(|| self.register(register));
        }
        if !self.is_kernel() {
            return self.register(register);
        }
        let input = match which {
            Inputs::IMPLICIT_ARGS => return self.add(self.kernel_arguments(), self.implicit_offset),
            Inputs::DISPATCH_PTR => Input::DispatchPtr,
            Inputs::QUEUE_PTR => Input::QueuePtr,
            Inputs::DISPATCH_ID => Input::DispatchId,
            Inputs::WORKGROUP_X => Input::WorkgroupId(0),
            Inputs::WORKGROUP_Y => Input::WorkgroupId(1),
            Inputs::WORKGROUP_Z => Input::WorkgroupId(2),
            _ => unreachable!("it is one scalar input"),
        };
        self.input(input, Ty::Dwords(register.len))
    }

    /// All three in one dword. Those that nothing needs may be missing.
    pub fn packed_workitem_ids(&self) -> Value {
        if !self.is_kernel() {
            return self.register(convention::WORKITEM_IDS);
        }
        if self.has(Feature::PackedWorkItemIds) {
            return self.register(Phys::vgprs(0, 1));
        }
        let mut all = self.int(0);
        for dimension in 0..=self.info.last_workitem_id() {
            all = self.or(all, self.shl(self.workitem_id(dimension), ID_BITS * u32::from(dimension)));
        }
        all
    }

    pub fn workitem_id(&self, dimension: u8) -> Value {
        let shares_register = self.has(Feature::PackedWorkItemIds) && self.info.last_workitem_id() > 0;
        let id = if self.is_kernel() && !shares_register {
            self.register(Phys::vgprs(dimension, 1))
        } else {
            self.field(self.packed_workitem_ids(), ID_BITS * u32::from(dimension), ID_BITS)
        };
        let size = match self.function.attributes.required_workgroup_size {
            Some(sizes) => sizes[usize::from(dimension)],
            None => self.info.workgroup_size,
        };
        self.assume(id, Known::up_to(u64::from(size.clamp(1, 1 << ID_BITS)) - 1))
    }
}
