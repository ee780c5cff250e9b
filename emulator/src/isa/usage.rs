//! What an instruction reads and writes, in the one form that all the checks and the cycle model need.

use super::instruction::{
    Action, Address, Control, CrossLane, Destination, HardwareRegister, Memory, Op, Operand, Placement, Rest,
    ScalarMemory, Shuffle, Source, Vector,
};
use super::ops::matrix::MatrixOp;
use super::ops::scalar::Form;
use super::ops::vector::{Quirks, Rate};
use super::register::{Reg, Span};

#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Scalar,
    ScalarMemory,
    Vector(Rate),
    Matrix(&'static MatrixOp),
    Lds,
    /// Buffer, global, scratch and flat accesses.
    VectorMemory,
    /// Exports and parameter loads.
    Export,
}

bitflags::bitflags! {
    /// The properties that wait states depend on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u16 {
        const DPP = 1;
        const DOT = 1 << 1;
        /// The second source picks a lane.
        const SELECTS_LANE = 1 << 2;
        const READS_LANE = 1 << 3;
        /// It is a `v_div_fmas`.
        const SCALES_BY_VCC = 1 << 4;
        const CARRY_IN = 1 << 5;
        const TESTS_FOR_ZERO = 1 << 6;
        /// The result lands in a part of its register that it was not computed in.
        const MOVES_RESULT = 1 << 7;
        /// It keeps a part of the register that it writes.
        const MERGES_RESULT = 1 << 8;
        /// It goes on reading its data after it has issued.
        const READS_DATA_LATE = 1 << 9;
        const READS_M0_EARLY = 1 << 10;
        const SETS_HARDWARE_REGISTER = 1 << 11;
        const SHIFTS_64 = 1 << 12;
        const WMMA = 1 << 13;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub unit: Unit,
    pub traits: Traits,
    /// An ALU's three sources and its mask; or three parts of an address and two of data. Then M0.
    pub reads: [Span; 6],
    /// The result, the mask or second result, and exec.
    pub writes: [Span; 3],
    pub hardware_register: Option<HardwareRegister>,
}

impl Usage {
    pub fn of(op: &Op) -> Self {
        match op {
            Op::Scalar(scalar) => {
                let sets_exec = matches!(scalar.op.form, Form::SaveExec | Form::WriteExec);
                Self::new(Unit::Scalar, &scalar.sources.map(Source::span), &[scalar.result]).setting_exec(sets_exec)
            }
            Op::Control(control) => Self::of_control(*control),
            Op::ScalarMemory(ScalarMemory::Load { result, base, offset, .. }) => {
                Self::new(Unit::ScalarMemory, &[*base, offset.span()], &[*result])
            }
            Op::ScalarMemory(ScalarMemory::Clock { result } | ScalarMemory::Answer { result, .. }) => {
                Self::new(Unit::ScalarMemory, &[], &[*result])
            }
            Op::Vector(vector) => Self::of_vector(vector),
            Op::Dual(pair) => {
                let [x, y] = pair.each_ref().map(Self::of_vector);
                let reads: Vec<_> = x.reads.into_iter().chain(y.reads).filter(|span| !span.is_empty()).collect();
                Self::new(x.unit, &reads, &[x.writes[0], y.writes[0]])
            }
            Op::Wmma(wmma) => Self::new(Unit::Vector(Rate::Full), &wmma.sources.map(Source::span), &[wmma.result])
                .marked(Traits::WMMA, true),
            Op::CrossLane(cross_lane) => Self::of_cross_lane(*cross_lane),
            Op::Matrix(matrix) => Self::new(Unit::Matrix(matrix.op), &matrix.inputs(), &[matrix.result]),
            Op::QuadDistance(quad) => {
                Self::new(Unit::Vector(Rate::Multiply), &quad.sources.map(Source::span), &[quad.result])
            }
            Op::Memory(memory) => Self::of_memory(memory),
            Op::GlobalSync(sync) => Self::new(Unit::Lds, &[sync.data], &[sync.result]).reading_m0_early(true),
            Op::Graphics(graphics) => graphics.usage(),
        }
    }

    pub fn new(unit: Unit, reads: &[Span], writes: &[Span]) -> Self {
        fn padded<const N: usize>(spans: &[Span]) -> [Span; N] {
            std::array::from_fn(|index| spans.get(index).copied().unwrap_or_default())
        }
        Self { unit, traits: Traits::empty(), reads: padded(reads), writes: padded(writes), hardware_register: None }
    }

    pub fn marked(mut self, traits: Traits, present: bool) -> Self {
        if present {
            self.traits |= traits;
        }
        self
    }

    fn setting_exec(mut self, present: bool) -> Self {
        if present {
            self.writes[2] = Span::EXEC;
        }
        self
    }

    pub fn reading_m0_early(mut self, present: bool) -> Self {
        if present {
            self.reads[5] = Span::M0;
        }
        self.marked(Traits::READS_M0_EARLY, present)
    }

    fn of_control(control: Control) -> Self {
        let scalar = |reads: &[Span], writes: &[Span]| Self::new(Unit::Scalar, reads, writes);
        match control {
            Control::Cache => Self::new(Unit::VectorMemory, &[], &[]),
            Control::Message => scalar(&[], &[]).reading_m0_early(true),
            Control::Branch { on: Source::VccIsZero, .. } => scalar(&[Reg::VCC.span(1)], &[]),
            Control::Jump { link, to: Some(Destination::Absolute(source)) } => scalar(&[source.span()], &[link]),
            Control::Jump { link, .. } => scalar(&[], &[link]),
            Control::GetField { field, result } => {
                Self { hardware_register: Some(field.register), ..scalar(&[], &[result]) }
            }
            Control::SetField { field, value } => {
                Self { hardware_register: Some(field.register), ..scalar(&[value.span()], &[]) }
                    .marked(Traits::SETS_HARDWARE_REGISTER, true)
            }
            Control::SetIndexing { index, .. } => scalar(&[index.unwrap_or(Source::ZERO).span()], &[Span::M0]),
            Control::MoveRelative { source, result, .. } => scalar(&[source.span()], &[result]).reading_m0_early(true),
            _ => scalar(&[], &[]),
        }
    }

    fn of_vector(vector: &Vector) -> Self {
        let Vector { op, operands, upper, placement, .. } = vector;
        let span = |operands: &[Option<_>; 3], index: usize| {
            operands[index].map_or(Span::default(), |operand: Operand| operand.source.span())
        };
        let source = |index| {
            // Between them, the two elements of a packed single-precision operand may take two registers.
            let (low, high) = (span(operands, index), span(upper.as_ref().unwrap_or(operands), index));
            if low == high { low } else { low.first.min(high.first).span(2) }
        };
        let tests_for_zero =
            operands.iter().flatten().any(|operand| matches!(operand.source, Source::VccIsZero | Source::ExecIsZero));
        let reads = [source(0), source(1), source(2), vector.mask.span()];
        let moves_result = placement.bits.offset != 0
            || placement.bits.width != 32 && !op.has(Quirks::KEEPS_HALF | Quirks::WRITES_BYTE);
        Self::new(Unit::Vector(op.rate), &reads, &[vector.result, vector.mask_result])
            .setting_exec(op.has(Quirks::WRITES_EXEC))
            .marked(Traits::DPP, vector.dpp.is_some())
            .marked(Traits::DOT, op.has(Quirks::DOT))
            .marked(Traits::SCALES_BY_VCC, op.has(Quirks::READS_VCC))
            .marked(Traits::CARRY_IN, op.shape.reads_flag && op.shape.writes_flag)
            .marked(Traits::TESTS_FOR_ZERO, tests_for_zero)
            .marked(Traits::MOVES_RESULT, moves_result)
            .marked(Traits::MERGES_RESULT, placement.rest == Rest::Kept)
            .marked(Traits::SHIFTS_64, op.has(Quirks::SHIFTS_64))
    }

    fn of_cross_lane(cross_lane: CrossLane) -> Self {
        let (unit, one) = (Unit::Vector(Rate::Full), |reg: Reg| reg.span(1));
        match cross_lane {
            CrossLane::Nop => Self::new(unit, &[], &[]),
            CrossLane::Read { result, source, lane } => {
                Self::new(unit, &[one(source), lane.unwrap_or(Source::ZERO).span()], &[Span::default(), result])
                    .marked(Traits::READS_LANE, true)
                    .marked(Traits::SELECTS_LANE, lane.is_some())
            }
            CrossLane::Write { result, value, lane } => {
                Self::new(unit, &[value.span(), lane.span()], &[one(result)]).marked(Traits::SELECTS_LANE, true)
            }
            CrossLane::PermuteRows { result, source, selectors: [low, high], .. } => {
                Self::new(unit, &[one(source), low.span(), high.span()], &[one(result)])
            }
            CrossLane::SwapHalfWaves { result, source } => Self::new(unit, &[one(source)], &[one(result)]),
            CrossLane::Swap([(a, _), (b, _)]) => Self::new(unit, &[one(a), one(b)], &[one(a), one(b)]),
            CrossLane::Shuffle { result, source, pattern } => {
                let address = match pattern {
                    Shuffle::Push { address, .. } | Shuffle::Pull { address, .. } => one(address),
                    Shuffle::Swizzle(_) => Span::default(),
                };
                Self::new(Unit::Lds, &[address, one(source)], &[one(result)])
            }
        }
    }

    /// A load into `data`, or a store of it.
    pub fn of_transfer(address: Address, data: Span, is_store: bool) -> Self {
        let action = match is_store {
            true => Action::Store { data: [data, Span::default()], bytes: 4 * data.dwords(), high_half: false },
            false => {
                Action::Load { result: data, bytes: 4 * data.dwords(), signed: false, placement: Placement::WHOLE }
            }
        };
        Self::of_memory(&Memory { address, action })
    }

    fn of_memory(&Memory { address, action }: &Memory) -> Self {
        let none = Span::default();
        let (unit, [a, b, c]) = match address {
            Address::Flat { pointer, .. } => (Unit::VectorMemory, [pointer.span(), none, none]),
            Address::Global { base, lane, .. } | Address::Scratch { base, lane, .. } => {
                (Unit::VectorMemory, [lane.span(), base.span(), none])
            }
            Address::Buffer { descriptor, index, lane, base, .. } => {
                let lanes = index.map_or(lane.span(), |index| index.span(1 + lane.span().dwords()));
                (Unit::VectorMemory, [lanes, descriptor, base.span()])
            }
            Address::Lds { lane, .. } => (Unit::Lds, [lane.span(), none, none]),
            Address::LdsByLane { .. } => (Unit::Lds, [none; 3]),
        };
        let ([d, e], result) = match action {
            Action::Load { result, .. } | Action::CountLanes { result, .. } => ([none; 2], result),
            Action::LoadToLds { .. } => ([none; 2], none),
            Action::Store { data, .. } => (data, none),
            Action::Atomic { data, second, result, .. } => ([data, second], result),
        };
        if let Action::CountLanes { .. } = action {
            return Self::new(unit, &[Span::M0], &[result]);
        }
        let late = matches!(unit, Unit::VectorMemory) && d.dwords() + e.dwords() > 2 && c.is_empty();
        Self::new(unit, &[a, b, c, d, e], &[result]).marked(Traits::READS_DATA_LATE, late).reading_m0_early(
            matches!(address, Address::LdsByLane { .. }) || matches!(action, Action::LoadToLds { .. }),
        )
    }

    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// A vector instruction's results in vector registers, and those in scalar ones.
    #[inline]
    pub fn results(&self) -> (&[Span], &[Span]) {
        self.writes.split_at(if self.writes[1].first.is_scalar() { 1 } else { 2 })
    }

    /// A memory instruction's data.
    pub fn data(&self) -> &[Span] {
        &self.reads[3..5]
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.reads.into_iter().chain(self.writes).filter(|span| !span.is_empty())
    }
}
