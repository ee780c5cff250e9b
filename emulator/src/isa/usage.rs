//! What an instruction reads and writes, in the one form that all the checks and the cycle model need.

use super::access::{Action, Address, MemoryAccess};
use super::control::{Control, Destination, HardwareRegister, ScalarMemory};
use super::graphics::{Formatted, Graphics, Image, Interpolate, Origin, Term, Transfer};
use super::op::{CrossLane, Executor, Op, Selectors, Shuffle, Vector};
use super::operand::{Operand, Rest, Source};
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
    /// The properties that wait states and latencies depend on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u32 {
        const DPP = 1;
        const DOT = 1 << 1;
        /// The second source picks a lane.
        const SELECTS_LANE = 1 << 2;
        const READS_LANE = 1 << 3;
        /// It is a `v_div_fmas`.
        const SCALES_BY_VCC = 1 << 4;
        const CARRY_IN = 1 << 5;
        /// It has `vccz` or `execz` as a source.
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
        const SCALAR_FLOAT = 1 << 14;
        /// It is one of the `v_permlane` instructions.
        const PERMUTES_LANES = 1 << 15;
        /// It passes M0 to something outside the compute unit.
        const SENDS_M0 = 1 << 16;
        const INTERPOLATES = 1 << 17;
    }
}

// The places in `Usage::reads`. An ALU has three sources and a mask. A memory access has three parts of an address
// and two of data.
const MASK: usize = 3;
const DATA: usize = 3;
const M0: usize = 5;

// The places in `Usage::writes`.
const RESULT: usize = 0;
const SECOND_RESULT: usize = 1;
const EXEC: usize = 2;

/// A store of more dwords than this reads its data late.
const DWORDS_READ_AT_ISSUE: usize = 2;

/// The methods name the parts of `reads` and `writes`. A part that the instruction lacks is [`Span::NONE`].
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub unit: Unit,
    traits: Traits,
    pub reads: [Span; 6],
    pub writes: [Span; 3],
    pub hardware_register: Option<HardwareRegister>,
}

impl Usage {
    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.reads.into_iter().chain(self.writes).filter(|span| !span.is_empty())
    }

    /// One of an ALU's three sources.
    #[inline]
    pub fn source(&self, index: usize) -> Span {
        self.reads[index]
    }

    #[inline]
    pub fn sources(&self) -> &[Span] {
        &self.reads[..MASK]
    }

    /// The lane mask that a vector instruction reads.
    #[inline]
    pub fn mask(&self) -> Span {
        self.reads[MASK]
    }

    /// The first two sources of a dot product or a matrix operation.
    #[inline]
    pub fn factors(&self) -> &[Span] {
        &self.reads[..2]
    }

    /// The third source of a dot product or a matrix operation.
    #[inline]
    pub fn addend(&self) -> Span {
        self.reads[2]
    }

    /// The indices of a sparse matrix operation, or the scales of a scaled one.
    #[inline]
    pub fn indices_and_scales(&self) -> &[Span] {
        &self.reads[MASK..]
    }

    /// A memory instruction's address.
    #[inline]
    pub fn address(&self) -> &[Span] {
        &self.reads[..DATA]
    }

    /// A memory instruction's data.
    #[inline]
    pub fn data(&self) -> &[Span] {
        &self.reads[DATA..M0]
    }

    #[inline]
    pub fn result(&self) -> Span {
        self.writes[RESULT]
    }

    /// A vector instruction's scalar result, or the second vector result of one that has two.
    #[inline]
    pub fn second_result(&self) -> Span {
        self.writes[SECOND_RESULT]
    }

    /// Whether it writes exec without naming it.
    pub fn sets_exec(&self) -> bool {
        !self.writes[EXEC].is_empty()
    }

    /// What a vector instruction writes in vector registers.
    #[inline]
    pub fn vector_results(&self) -> &[Span] {
        &self.writes[..self.first_scalar_result()]
    }

    /// What a vector instruction writes in scalar registers.
    #[inline]
    pub fn scalar_results(&self) -> &[Span] {
        &self.writes[self.first_scalar_result()..]
    }

    #[inline]
    fn first_scalar_result(&self) -> usize {
        if self.second_result().first.is_scalar() { SECOND_RESULT } else { EXEC }
    }
}

impl Usage {
    pub fn of(op: &Op) -> Self {
        match op {
            Op::Scalar(scalar) => {
                let sets_exec = matches!(scalar.op.form, Form::SaveExec | Form::WriteExec);
                Self::new(Unit::Scalar, &scalar.sources.map(Source::span), &[scalar.result]).setting_exec(sets_exec)
            }
            Op::Control(control) => Self::of_control(*control),
            Op::ScalarMemory(ScalarMemory::Load(load)) => {
                Self::new(Unit::ScalarMemory, &[load.base, load.offset.span()], &[load.result])
            }
            Op::ScalarMemory(
                ScalarMemory::Clock { result }
                | ScalarMemory::Answer { result, .. }
                | ScalarMemory::BarrierState { result },
            ) => Self::new(Unit::ScalarMemory, &[], &[*result]),
            Op::Vector(vector) => Self::of_vector(vector),
            Op::Uniform(vector, executor) => {
                let usage = Self::of_vector(vector);
                match executor {
                    Executor::Scalar => {
                        Self::new(Unit::Scalar, usage.sources(), &[vector.result]).marked(Traits::SCALAR_FLOAT, true)
                    }
                    Executor::Vector => Self::new(
                        Unit::Vector(Rate::ScalarTranscendental),
                        usage.sources(),
                        &[Span::NONE, vector.result],
                    ),
                }
            }
            Op::Dual(pair) => {
                let [x, y] = pair.each_ref().map(Self::of_vector);
                let reads: Vec<_> = x.reads.into_iter().chain(y.reads).filter(|span| !span.is_empty()).collect();
                Self::new(x.unit, &reads, &[x.result(), y.result()])
            }
            Op::Wmma(wmma) => Self::new(Unit::Vector(Rate::Full), &wmma.sources.map(Source::span), &[wmma.result])
                .marked(Traits::WMMA, true),
            Op::CrossLane(cross_lane) => Self::of_cross_lane(*cross_lane),
            Op::Matrix(matrix) => {
                Self::new(Unit::Matrix(matrix.mfma.op), &matrix.sources.map(Source::span), &[matrix.result])
            }
            Op::Convert(convert) => {
                Self::new(Unit::Vector(Rate::Full), &convert.sources.map(Source::span), &[convert.result])
                    .marked(Traits::MOVES_RESULT, convert.placement.bits.offset != 0)
                    .marked(Traits::MERGES_RESULT, convert.placement.rest == Rest::Kept)
            }
            Op::QuadDistance(quad) => {
                Self::new(Unit::Vector(Rate::Multiply), &quad.sources.map(Source::span), &[quad.result])
            }
            Op::Memory(access) => Self::of_memory(access),
            Op::Streamout(count) => Self::new(Unit::Lds, &[count.data.span(1)], &[count.result]),
            Op::GlobalSync(sync) => {
                Self::new(Unit::Lds, &[sync.data], &[sync.result]).reading_m0_early(true).marked(Traits::SENDS_M0, true)
            }
            Op::Graphics(graphics) => Self::of_graphics(graphics),
        }
    }

    /// For registers that an instruction turns out to read only when it runs.
    pub fn reading(spans: &[Span]) -> Self {
        Self::new(Unit::VectorMemory, spans, &[])
    }

    fn new(unit: Unit, reads: &[Span], writes: &[Span]) -> Self {
        fn padded<const N: usize>(spans: &[Span]) -> [Span; N] {
            std::array::from_fn(|index| spans.get(index).copied().unwrap_or(Span::NONE))
        }
        Self { unit, traits: Traits::empty(), reads: padded(reads), writes: padded(writes), hardware_register: None }
    }

    fn marked(mut self, traits: Traits, present: bool) -> Self {
        self.traits.set(traits, present);
        self
    }

    fn setting_exec(mut self, present: bool) -> Self {
        if present {
            self.writes[EXEC] = Span::EXEC;
        }
        self
    }

    fn reading_m0_early(mut self, present: bool) -> Self {
        if present {
            self.reads[M0] = Span::M0;
        }
        self.marked(Traits::READS_M0_EARLY, present)
    }

    fn of_control(control: Control) -> Self {
        let scalar = |reads: &[Span], writes: &[Span]| Self::new(Unit::Scalar, reads, writes);
        match control {
            Control::VectorCache(_) => Self::new(Unit::VectorMemory, &[], &[]),
            Control::Message => scalar(&[], &[]).reading_m0_early(true).marked(Traits::SENDS_M0, true),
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
        let span = |operand: Option<Operand>| operand.map_or(Span::NONE, |operand| operand.source.span());
        let source = |index: usize| {
            // Between them, the two elements of a packed single-precision operand may take two registers.
            let low = span(operands[index]);
            let high = span(upper.as_ref().unwrap_or(operands)[index]);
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
        let unit = Unit::Vector(Rate::Full);
        let one = |reg: Reg| reg.span(1);
        match cross_lane {
            CrossLane::Nop => Self::new(unit, &[], &[]),
            CrossLane::Read { result, source, lane } => {
                Self::new(unit, &[one(source), lane.unwrap_or(Source::ZERO).span()], &[Span::NONE, result])
                    .marked(Traits::READS_LANE, true)
                    .marked(Traits::SELECTS_LANE, lane.is_some())
            }
            CrossLane::Write { result, value, lane } => {
                Self::new(unit, &[value.span(), lane.span()], &[one(result)]).marked(Traits::SELECTS_LANE, true)
            }
            CrossLane::PermuteRows { result, source, selectors, .. } => {
                let [second, third] = match selectors {
                    Selectors::Uniform(halves) => halves.map(Source::span),
                    Selectors::ByLane(reg) => [one(reg), Span::NONE],
                };
                Self::new(unit, &[one(source), second, third], &[one(result)]).marked(Traits::PERMUTES_LANES, true)
            }
            CrossLane::SwapHalfWaves { result, source } => {
                Self::new(unit, &[one(source)], &[one(result)]).marked(Traits::PERMUTES_LANES, true)
            }
            CrossLane::SwapGroups { registers, .. } => {
                Self::new(unit, &registers.map(one), &registers.map(one)).marked(Traits::PERMUTES_LANES, true)
            }
            CrossLane::Swap(parts) => {
                let both = parts.map(|part| one(part.reg));
                Self::new(unit, &both, &both)
            }
            CrossLane::Shuffle { result, source, pattern } => {
                let address = match pattern {
                    Shuffle::Push { address, .. } | Shuffle::Pull { address, .. } => one(address),
                    Shuffle::Swizzle(_) => Span::NONE,
                };
                Self::new(Unit::Lds, &[address, one(source)], &[one(result)])
            }
        }
    }

    fn of_memory(&MemoryAccess { address, action }: &MemoryAccess) -> Self {
        const NO_DATA: [Span; 2] = [Span::NONE; 2];
        match action {
            Action::Load { result, .. } | Action::LoadTransposed { result, .. } => {
                Self::of_access(address, NO_DATA, result)
            }
            Action::LoadToLds { .. } => Self::of_access(address, NO_DATA, Span::NONE).reading_m0_early(true),
            Action::Store { data, .. } => Self::of_access(address, data, Span::NONE),
            Action::Atomic { data, second, result, .. } => Self::of_access(address, [data, second], result),
            Action::CountLanes { result, .. } => Self::new(Unit::Lds, &[Span::M0], &[result]),
        }
    }

    fn of_access(address: Address, [data, more_data]: [Span; 2], result: Span) -> Self {
        let none = Span::NONE;
        let (unit, [in_lanes, base, scalar_offset]) = match address {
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
        let is_wide = data.dwords() + more_data.dwords() > DWORDS_READ_AT_ISSUE;
        Self::new(unit, &[in_lanes, base, scalar_offset, data, more_data], &[result])
            .marked(Traits::READS_DATA_LATE, matches!(unit, Unit::VectorMemory) && is_wide && scalar_offset.is_empty())
            .reading_m0_early(matches!(address, Address::LdsByLane { .. }))
    }

    fn of_graphics(graphics: &Graphics) -> Self {
        match *graphics {
            Graphics::Export(export) => {
                let sources = export.sources.map(|source| source.map_or(Span::NONE, |reg| reg.span(1)));
                Self::new(Unit::Export, &sources, &[])
            }
            Graphics::Interpolate(ref interpolate) => Self::of_interpolation(interpolate),
            Graphics::LoadParameters { result, .. } => {
                Self::new(Unit::Export, &[], &[result.span(1)]).reading_m0_early(true)
            }
            Graphics::Image(ref image) => Self::of_image(image),
            Graphics::Intersect(ref ray) => {
                Self::new(Unit::VectorMemory, &[ray.address[0].span(1), ray.resource], &[ray.result])
            }
            Graphics::Formatted(Formatted { address, data, is_store: true, .. }) => {
                Self::of_access(address, [data, Span::NONE], Span::NONE)
            }
            Graphics::Formatted(Formatted { address, data, .. }) => Self::of_access(address, [Span::NONE; 2], data),
        }
    }

    fn of_interpolation(interpolate: &Interpolate) -> Self {
        let register = |term: Term| match term.origin {
            Origin::Register(reg) | Origin::Quad(reg, _) => reg.span(1),
            Origin::Lds(..) => Span::NONE,
        };
        let reads: Vec<_> = interpolate.terms().map(register).collect();
        let reads_lds = interpolate.terms().any(|term| matches!(term.origin, Origin::Lds(..)));
        Self::new(Unit::Vector(Rate::Full), &reads, &[interpolate.result.span(1)])
            .reading_m0_early(reads_lds)
            .marked(Traits::INTERPOLATES, true)
    }

    /// Lists only the first of the address registers, as their number may depend on the descriptor.
    fn of_image(image: &Image) -> Self {
        let (data, result) = match image.transfer {
            Transfer::Read => (Span::NONE, image.data),
            Transfer::Write | Transfer::Atomic { returns: false, .. } => (image.data, Span::NONE),
            Transfer::Atomic { op, .. } => (image.data, image.data.first.span(image.data.dwords() / op.operands())),
        };
        let has_short_descriptor = image.resource.dwords() == 4;
        Self::new(Unit::VectorMemory, &[image.addresses[0].span(1), image.resource, image.sampler, data], &[result])
            .marked(Traits::READS_DATA_LATE, data.dwords() > DWORDS_READ_AT_ISSUE && has_short_descriptor)
    }
}
