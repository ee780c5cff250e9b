//! The scalar formats: SOP1, SOP2, SOPC, SOPK, SOPP and SMEM.

use super::decoder::{Decoded, Decoder, LITERAL};
use super::vector::Codes;
use crate::isa::control::{
    AluAccesses, Control, Counts, Destination, Field, HardwareRegister, ScalarLoad, ScalarMemory,
};
use crate::isa::encoding::{ScalarEntry, ScalarOpcode};
use crate::isa::function::Type;
use crate::isa::instruction::Name;
use crate::isa::op::{Executor, Op, Scalar};
use crate::isa::operand::Source;
use crate::isa::ops::control::{ControlKind, Counter, ScalarMemoryKind};
use crate::isa::ops::scalar::{Form, ScalarOp};
use crate::isa::ops::vector::VectorOp;
use crate::isa::register::{Reg, Span};
use crate::processor::Features;

impl Decoder {
    pub(super) fn scalar(&mut self) -> Decoded {
        let opcode = match self.field(23, 7) {
            0x7f => ScalarOpcode::Sopp(self.field(16, 7)),
            0x7e => ScalarOpcode::Sopc(self.field(16, 7)),
            0x7d => ScalarOpcode::Sop1(self.field(8, 8)),
            opcode @ 0x60.. => ScalarOpcode::Sopk(opcode - 0x60),
            opcode => ScalarOpcode::Sop2(opcode),
        };
        match self.known((self.encoding.scalar)(opcode, self.target.processor))? {
            ScalarEntry::Alu(op) => Ok((op.name.into(), Op::Scalar(self.scalar_alu(op, opcode)?))),
            ScalarEntry::Float(op) => self.scalar_float(op, false),
            ScalarEntry::FloatOfHighHalf(op) => self.scalar_float(op, true),
            ScalarEntry::Control(op) => Ok((op.name.into(), self.control(op.kind)?)),
        }
    }

    /// The operand code in the destination's field, which some operations read instead.
    fn destination(&self) -> u32 {
        self.field(16, 7)
    }

    fn scalar_result(&self, dwords: usize) -> Result<Span, String> {
        self.scalar_registers(self.destination(), dwords)
    }

    fn first_source(&mut self, ty: Type) -> Result<Source, String> {
        self.source(self.field(0, 8), ty)
    }

    /// A branch's distance in bytes.
    fn distance(&self) -> i64 {
        4 * self.raw.signed_field(0, 16)
    }

    fn scalar_alu(&mut self, op: &'static ScalarOp, opcode: ScalarOpcode) -> Result<Scalar, String> {
        let [first, second, _] = op.shape.sources;
        let immediate = match op.form {
            Form::InPlaceUnsigned => self.field(0, 16),
            _ => self.raw.signed_field(0, 16) as u32,
        };
        let mut encoded = |index: u32, ty: Option<Type>| match (opcode, ty) {
            (_, None) => Ok(Source::ZERO),
            (ScalarOpcode::Sopk(_), _) => Ok(Source::Constant(immediate.into())),
            (_, Some(ty)) => self.source(self.field(8 * index, 8), ty),
        };
        let sources = match op.form {
            Form::Plain => [encoded(0, first)?, encoded(1, second)?],
            Form::SaveExec | Form::WriteExec => {
                [encoded(0, first)?, Source::Registers(Reg::EXEC.span(second.map_or(2, Type::dwords)))]
            }
            Form::InPlace | Form::InPlaceUnsigned => {
                let second = encoded(0, second)?;
                [self.scalar_operand(self.destination(), first.map_or(1, Type::dwords))?, second]
            }
        };
        let result = op.shape.result.map_or(Ok(Span::NONE), |ty| self.scalar_result(ty.dwords()))?;
        Ok(Scalar { op, sources, result })
    }

    fn scalar_float(&mut self, op: &'static VectorOp, reads_high_half: bool) -> Decoded {
        let codes = Codes { sources: [self.field(0, 8), self.field(8, 8), LITERAL], result: self.destination() };
        let mut vector = self.uniform_vector(op, codes)?;
        vector.select_halves(reads_high_half.into());
        Ok((Name { prefix: "scalar ", rest: op.name }, Op::Uniform(Box::new(vector), Executor::Scalar)))
    }

    fn control(&mut self, kind: ControlKind) -> Result<Op, String> {
        /// Without a debugger, this trap does nothing.
        const DEBUG_TRAP: u32 = 3;
        Ok(Op::Control(match kind {
            ControlKind::Fixed(control) => control,
            ControlKind::Nop => Control::Nop(self.field(0, 4) as u8 + 1),
            ControlKind::Clause => Control::Clause(self.field(0, 6) as u8 + 1),
            ControlKind::Trap if self.field(0, 8) == DEBUG_TRAP => Control::Hint,
            ControlKind::Trap => Control::Trap,
            ControlKind::Request { dwords } => return self.request(dwords).map(Op::ScalarMemory),
            ControlKind::Wait => Control::Wait((self.encoding.wait_counts)(self.raw)),
            ControlKind::WaitFor(_) if self.scalar_result(1) != Ok(Span::NONE) => {
                return Err("a wait count from a register is not supported".into());
            }
            ControlKind::WaitFor(counter) | ControlKind::WaitForImmediate(counter) => {
                Control::Wait(single_wait(counter, self.field(0, 6)))
            }
            ControlKind::WaitWithLds(counter) => {
                Control::Wait(Counts { lgkm: Some(self.field(0, 6) as u8), ..single_wait(counter, self.field(8, 6)) })
            }
            ControlKind::WaitForAlu => {
                let is_waited_for = |accesses: &AluAccesses| self.field(0, 16) & accesses.bits() == 0;
                Control::WaitForAlu(AluAccesses::all().iter().filter(is_waited_for).collect())
            }
            ControlKind::SignalBarrier { asks_if_first } => {
                check_barrier(self.first_source(Type::B32)?)?;
                Control::SignalBarrier { asks_if_first }
            }
            ControlKind::WaitAtBarrier => {
                check_barrier(Source::Constant((self.raw.signed_field(0, 16) as u32).into()))?;
                Control::WaitAtBarrier
            }
            ControlKind::GetBarrierState => {
                check_barrier(self.first_source(Type::B32)?)?;
                return Ok(Op::ScalarMemory(ScalarMemory::BarrierState { result: self.scalar_result(1)? }));
            }
            ControlKind::Branch { .. } if self.field(0, 16) == 0x3f && self.target.has(Features::BRANCH_OFFSET_BUG) => {
                return Err(format!("{} cannot branch by 63 dwords", self.target.processor.name));
            }
            ControlKind::Branch { on, if_zero } => Control::Branch { on, if_zero, distance: self.distance() },
            ControlKind::GetPc => Control::Jump { link: self.scalar_result(2)?, to: None },
            ControlKind::SetPc => {
                Control::Jump { to: Some(Destination::Absolute(self.first_source(Type::B64)?)), link: Span::NONE }
            }
            ControlKind::SwapPc => Control::Jump {
                to: Some(Destination::Absolute(self.first_source(Type::B64)?)),
                link: self.scalar_result(2)?,
            },
            ControlKind::Call => {
                Control::Jump { link: self.scalar_result(2)?, to: Some(Destination::Relative(self.distance())) }
            }
            ControlKind::MoveRelative { ty, indexes_source } => Control::MoveRelative {
                source: self.first_source(ty)?,
                result: self.scalar_result(ty.dwords())?,
                indexes_source,
            },
            ControlKind::IndexingOn => {
                Control::SetIndexing { index: Some(self.first_source(Type::B32)?), operands: Some(self.field(8, 4)) }
            }
            ControlKind::SetIndex => {
                Control::SetIndexing { index: Some(self.first_source(Type::B32)?), operands: None }
            }
            ControlKind::SetIndexedOperands => Control::SetIndexing { index: None, operands: Some(self.field(0, 4)) },
            ControlKind::GetField => {
                Control::GetField { field: self.hardware_field()?, result: self.scalar_result(1)? }
            }
            ControlKind::SetField => {
                Control::SetField { field: self.hardware_field()?, value: self.source(self.destination(), Type::B32)? }
            }
            ControlKind::SetFieldToLiteral => {
                Control::SetField { field: self.hardware_field()?, value: self.source(LITERAL, Type::B32)? }
            }
            ControlKind::SetMode { offset } => Control::SetField {
                field: Field { register: HardwareRegister::Mode, offset, width: 4 },
                value: Source::Constant(self.field(0, 4).into()),
            },
        }))
    }

    fn request(&self, dwords: usize) -> Result<ScalarMemory, String> {
        const DOORBELL: u32 = 0x80;
        const REAL_TIME: u32 = 0x83;
        const NO_DOORBELL: u64 = 0xbad;
        let result = self.scalar_result(dwords)?;
        match self.field(0, 8) {
            DOORBELL => Ok(ScalarMemory::Answer { result, value: NO_DOORBELL }),
            REAL_TIME => Ok(ScalarMemory::Clock { result }),
            message => Err(format!("message {message:#x} is not supported (s_sendmsg_rtn)")),
        }
    }

    fn hardware_field(&self) -> Result<Field, String> {
        let number = self.field(0, 6);
        let register = (self.encoding.hardware_register)(number);
        let register = register.ok_or_else(|| format!("hardware register {number} is not supported"))?;
        Ok(Field { register, offset: self.field(6, 5), width: self.field(11, 5) + 1 })
    }

    pub(super) fn scalar_memory(&self) -> Decoded {
        let fields = self.known((self.encoding.scalar_memory)(self.raw, self.target.processor))?;
        let result = |dwords| self.scalar_registers(fields.registers.result, dwords);
        let load = |bytes: usize, signed, is_buffer| -> Result<ScalarMemory, String> {
            Ok(ScalarMemory::Load(ScalarLoad {
                offset: fields.offset.map_or(Ok(Source::ZERO), |code| self.scalar_operand(code, 1))?,
                base: self.address_registers(fields.registers.base, if is_buffer { 4 } else { 2 })?,
                is_buffer,
                result: result(bytes.div_ceil(4))?,
                bytes,
                signed,
                immediate: fields.immediate,
                is_coherent: fields.is_coherent,
            }))
        };
        let op = match fields.op.kind {
            ScalarMemoryKind::Load { bytes, signed } => Op::ScalarMemory(load(bytes, signed, false)?),
            ScalarMemoryKind::BufferLoad { bytes, signed } => Op::ScalarMemory(load(bytes, signed, true)?),
            ScalarMemoryKind::Clock => Op::ScalarMemory(ScalarMemory::Clock { result: result(2)? }),
            ScalarMemoryKind::Fixed(control) => Op::Control(control),
        };
        Ok((fields.op.name.into(), op))
    }
}

fn single_wait(counter: Counter, count: u32) -> Counts {
    let count = Some(count as u8);
    let others = Counts::default();
    match counter {
        Counter::VectorMemory => Counts { vm: count, ..others },
        Counter::Stores => Counts { stores: count, ..others },
        Counter::Rays => Counts { rays: count, ..others },
        Counter::Samples => Counts { samples: count, ..others },
        Counter::Exports => Counts { exp: count, ..others },
        Counter::Lgkm => Counts { lgkm: count, ..others },
        Counter::Scalar => Counts { scalar: count, ..others },
    }
}

fn check_barrier(number: Source) -> Result<(), String> {
    const OF_WORKGROUP: Source = Source::Constant(u32::MAX as u64);
    if number == OF_WORKGROUP { Ok(()) } else { Err("only the work-group's barrier, which is -1, is supported".into()) }
}
