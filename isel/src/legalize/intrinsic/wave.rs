//! The intrinsics that act on the wave as a whole: barriers, traps, messages, counters and hardware registers.

use super::Call;
use crate::legal::{Nature, Op, Ty, Value, Values, one};
use crate::legalize::Legalizer;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Convention, IntPredicate, NamedRegister, Stage, Type};
use gcnc_machine::{Feature, HardwareField, Modifiers, Opcode, Opcode::*, Os, Phys};

// Messages.
const INTERRUPT: u32 = 1;
const GET_DOORBELL: u32 = 0x80;
const GET_REALTIME: u32 = 0x83;
// What an interrupt carries.
const DOORBELL_BITS: u32 = 0x3ff;
const ABORT_QUEUE: u32 = 1 << 10;
/// The operand of `s_sethalt` from which there is no way back.
const FATAL_HALT: u32 = 5;
// The traps of HSA's handler.
const ABORT_TRAP: u32 = 2;
const DEBUG_TRAP: u32 = 3;
const WORKGROUP_BARRIER: i16 = -1;
/// The top bits of an address, which repeat the one below them.
const UNUSED_ADDRESS_BITS: u32 = 16;
/// The bits of the mode register that are about floats: rounding, denormals, clamping, IEEE, and exceptions.
const FLOAT_MODE_BITS: u32 = 0x7f3ff;

const FLOAT_MODE: HardwareField = HardwareField { register: HardwareField::MODE, first_bit: 0, width: 19 };
const FLOAT_ENVIRONMENT: HardwareField = HardwareField { register: HardwareField::MODE, first_bit: 0, width: 23 };
const RAISED_EXCEPTIONS: HardwareField = HardwareField { register: HardwareField::TRAP_STATUS, first_bit: 0, width: 5 };
const CYCLES: HardwareField = HardwareField { register: HardwareField::SHADER_CYCLES, first_bit: 0, width: 20 };
const LOW_CYCLES: HardwareField = HardwareField { width: 32, ..CYCLES };
const HIGH_CYCLES: HardwareField = HardwareField { register: HardwareField::SHADER_CYCLES + 1, ..LOW_CYCLES };

impl Legalizer<'_> {
    fn get_field(&self, field: HardwareField) -> Value {
        self.in_order(s_getreg_b32, &[self.int(field.pack())])
    }

    fn set_field(&self, field: HardwareField, value: Value) {
        self.in_order(s_setreg_b32, &[self.int(field.pack()), value]);
    }

    /// A scalar instruction that takes the arguments as they are. The first, if it is constant, is a 16-bit field.
    pub fn for_the_wave(&self, call: Call, op: Opcode) -> Result<Values> {
        let operands = self.operands_of(call)?;
        let fits = |bits: u64| (i16::MIN.into()..=u16::MAX.into()).contains(&(bits as i32));
        if op != s_ttracedata
            && operands.first().and_then(|&first| self.constant(first)).is_some_and(|bits| !fits(bits))
        {
            return self.refuse(format!("the immediate of {call} must fit in 16 bits"));
        }
        self.require(op, call)?;
        Ok(self.results_of(call, self.in_order(op, &operands)))
    }

    /// A message that is answered.
    pub fn ask(&self, call: Call) -> Result<Values> {
        let op = match call.ty {
            Type::I32 => s_sendmsg_rtn_b32,
            Type::I64 => s_sendmsg_rtn_b64,
            _ => return Err(self.wrong_types(call)),
        };
        self.for_the_wave(call, op)
    }

    pub fn cycle_counter(&self, call: Call) -> Result<Values> {
        if self.has(Feature::WideCycleRegister) {
            return Ok(one(self.wide_cycle_count()));
        }
        if !self.has(Feature::CycleRegister) {
            return self.for_the_wave(call, s_memtime);
        }
        Ok(self.results_of(call, self.zext(self.get_field(CYCLES))))
    }

    /// If the high half changes while the low one is read, the count at which it did is as good as any.
    fn wide_cycle_count(&self) -> Value {
        let high_before = self.get_field(HIGH_CYCLES);
        let low = self.get_field(LOW_CYCLES);
        let high = self.get_field(HIGH_CYCLES);
        self.pair(self.select(self.cmp(IntPredicate::Eq, high_before, high), low, 0), high)
    }

    pub fn program_counter(&self) -> Value {
        let counter = self.in_order(s_getpc_b64, &[]);
        if !self.has(Feature::ShortProgramCounter) {
            return counter;
        }
        self.ashr(self.shl(counter, UNUSED_ADDRESS_BITS), UNUSED_ADDRESS_BITS)
    }

    /// The time is the first lane's.
    pub fn sleep_for(&self, call: Call) -> Result<Values> {
        self.require(s_sleep_var, call)?;
        self.in_order(s_sleep_var, &[self.first_lane(self.scalar(call.args[0])?)]);
        Ok(Values::new())
    }

    /// It is zero where there is no such counter.
    pub fn steady_counter(&self, call: Call) -> Result<Values> {
        let count = if self.target.supports(s_sendmsg_rtn_b64) {
            self.in_order(s_sendmsg_rtn_b64, &[self.int(GET_REALTIME)])
        } else if self.target.supports(s_memrealtime) {
            self.in_order(s_memrealtime, &[])
        } else {
            self.number(Ty::B64, 0)
        };
        Ok(self.results_of(call, count))
    }

    /// A work-group of one wave is always at its barrier.
    fn is_only_wave(&self) -> bool {
        let has_groups =
            matches!(self.function.signature.convention, Convention::Kernel | Convention::Shader(Stage::Compute));
        has_groups && self.info.workgroup_size <= self.target.wave_size()
    }

    pub fn barrier(&self) {
        if self.is_only_wave() {
            self.scheduling_barrier();
        } else if self.target.supports(s_barrier) {
            self.in_order(s_barrier, &[]);
        } else {
            self.in_order(s_barrier_signal, &[self.int(WORKGROUP_BARRIER as u32)]);
            self.in_order(s_barrier_wait, &[self.int(WORKGROUP_BARRIER as u32)]);
        }
    }

    pub fn half_of_barrier(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        if call.immediate(0) as i16 != WORKGROUP_BARRIER {
            return self.refuse(format!("{call} is supported only for the work-group's barrier, which is -1"));
        }
        let barrier = [self.int(WORKGROUP_BARRIER as u32)];
        if op == s_barrier_signal_isfirst && !self.is_only_wave() {
            let answer = self.emit(Op::Machine(op, Modifiers::default(), Nature::Ordered), Ty::B32, &barrier);
            return Ok(one(self.cmp(IntPredicate::Ne, answer, 0)));
        }
        if self.is_only_wave() {
            self.scheduling_barrier();
        } else {
            self.in_order(op, &barrier);
        }
        Ok(if call.ty == Type::Void { Values::new() } else { one(self.boolean(true)) })
    }

    pub fn scheduling_barrier(&self) {
        self.in_order(p_barrier, &[]);
    }

    pub fn end_program(&self) {
        self.in_order(s_endpgm, &[]);
    }

    /// Only HSA has a handler for traps.
    pub fn trap(&self) {
        if self.os() != Os::AmdHsa {
            return self.end_program();
        }
        // A trap that gcnc adds of its own accord may have no queue to tell of.
        if !self.has(Feature::DoorbellTraps)
            && self.knows_launch()
            && self.info.inputs.contains(self.module.queue_input())
        {
            self.in_order(p_trap, &[self.int(ABORT_TRAP), self.queue_address()]);
        } else {
            self.in_order(s_trap, &[self.int(ABORT_TRAP)]);
        }
        if self.has(Feature::IgnoredTrapBug) {
            self.abort_queue();
        }
    }

    /// The wave does what the trap handler would have.
    fn abort_queue(&self) {
        let doorbell = self.and(self.in_order(s_sendmsg_rtn_b32, &[self.int(GET_DOORBELL)]), DOORBELL_BITS);
        self.in_order(s_sendmsg, &[self.int(INTERRUPT), self.or(doorbell, ABORT_QUEUE)]);
        self.in_order(s_sethalt, &[self.int(FATAL_HALT)]);
        self.end_program();
    }

    pub fn debug_trap(&self) {
        if self.os() == Os::AmdHsa {
            self.in_order(s_trap, &[self.int(DEBUG_TRAP)]);
        }
    }

    pub fn float_mode(&self, call: Call) -> Result<Values> {
        if call.ty != Type::I32 {
            return Err(self.wrong_types(call));
        }
        Ok(one(self.and(self.get_field(FLOAT_MODE), FLOAT_MODE_BITS)))
    }

    pub fn float_environment(&self, call: Call) -> Result<Values> {
        if call.ty != Type::I64 {
            return Err(self.wrong_types(call));
        }
        let mode = self.get_field(FLOAT_ENVIRONMENT);
        Ok(one(self.pair(mode, self.get_field(RAISED_EXCEPTIONS))))
    }

    pub fn set_float_environment(&self, call: Call) -> Result<Values> {
        let environment = self.packed(call.args[0])?;
        if self.ty(environment) != Ty::B64 {
            return Err(self.wrong_types(call));
        }
        self.set_field(FLOAT_ENVIRONMENT, self.low(environment));
        self.set_field(RAISED_EXCEPTIONS, self.high(environment));
        Ok(Values::new())
    }

    pub fn read_register(&self, name: NamedRegister, ty: Type) -> Result<Values> {
        let read = |register: Phys| self.emit(Op::Read(register), Ty::Dwords(register.len), &[]);
        let exec = || if self.has(Feature::Wave32) { self.zext(self.active_lanes()) } else { self.active_lanes() };
        let value = match name {
            NamedRegister::Exec => exec(),
            NamedRegister::ExecLo => self.low(exec()),
            NamedRegister::ExecHi => self.high(exec()),
            NamedRegister::M0 => read(Phys::M0),
            _ if self.has(Feature::FlatScratchRegister) || !self.target.has_flat_addresses() => {
                return self.refuse(format!("{} has no register flat_scratch", self.target.name()));
            }
            NamedRegister::FlatScratch => read(Phys::FLAT_SCRATCH),
            NamedRegister::FlatScratchLo => read(Phys::FLAT_SCRATCH.dword(0)),
            NamedRegister::FlatScratchHi => read(Phys::FLAT_SCRATCH.dword(1)),
        };
        Ok(self.unpacked(value, ty))
    }
}
