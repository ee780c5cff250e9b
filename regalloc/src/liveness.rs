//! Where the virtual registers of one class are mentioned, and where they are live.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_graph::{Graph, Regions, side_table};
use gcnc_machine::{Block, Feature, Function, Inst, Opcode, Operand, OperandKind, OperandType, RegClass, Unit, VReg};
use smallvec::SmallVec;

/// An instruction's number in layout order. Each block also has a number of its own, before its instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct InstIndex(pub u32);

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub u32);

impl InstIndex {
    pub fn at(self, phase: Phase) -> Point {
        Point(self.0 << 2 | phase as u32)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Point {
    pub fn inst(self) -> InstIndex {
        InstIndex(self.0 >> 2)
    }

    pub fn phase(self) -> Phase {
        [Phase::Use, Phase::EarlyDef, Phase::Def, Phase::After][self.0 as usize & 3]
    }

    pub fn is_use(self) -> bool {
        self.0 & 3 == Phase::Use as u32
    }
}

/// A half-open stretch of a register's life. Registers that hold the same `value` may share a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub start: Point,
    pub end: Point,
    pub value: VReg,
}

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub vreg: VReg,
    pub point: Point,
    /// It is one side of a copy within the class, whose use comes just before its definition.
    pub in_copy: bool,
    /// Its instruction is no load, which would cost a wait state if it overwrote its address.
    pub may_replace_input: bool,
}

/// Calls `visit` with every instruction and its number.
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

/// The first half of a wave writes its part of a mask before the second half has read the scalar inputs.
fn is_written_between_passes(function: &Function, inst: &Inst, position: usize) -> bool {
    let (info, registers) = (inst.op.info(), &function.registers);
    let is_mask = |kind: &OperandKind| kind.ty == OperandType::LaneMask;
    let is_scalar = |input| registers.parts(input).iter().any(|&part| registers.class(part) == RegClass::Scalar);
    function.subtarget.has(Feature::TwoPassValu)
        && info.unit == Unit::Valu
        && info.defs().get(position).is_some_and(is_mask)
        && inst.uses().iter().zip(info.uses()).any(|(input, kind)| !is_mask(kind) && is_scalar(input))
}

/// When the operand at `position` is read or written.
pub fn phase_of(function: &Function, inst: &Inst, position: usize) -> Phase {
    let is_early = || match function.asm(inst) {
        Some(asm) => asm.early.contains(&position),
        None if is_written_between_passes(function, inst, position) => true,
        None => function.subtarget.clobbers_early(inst.op) && !inst.is_tied() && !inst.accumulates_in_place(),
    };
    match position < inst.def_count() {
        true if is_early() => Phase::EarlyDef,
        true => Phase::Def,
        false => Phase::Use,
    }
}

/// The mentions of a class's registers in layout order, an instruction's uses before its definitions.
pub struct Mentions {
    pub list: Vec<Mention>,
    /// The number of each block, and one past the last instruction.
    pub block_starts: Vec<InstIndex>,
    pub calls: Vec<InstIndex>,
}

impl Mentions {
    pub fn new(function: &Function, class: RegClass) -> Self {
        let registers = &function.registers;
        let mut block_starts = vec![InstIndex(0)];
        for data in function.blocks.values() {
            block_starts.push(InstIndex(block_starts[block_starts.len() - 1].0 + 1 + data.inst_count() as u32));
        }
        let mut list = Vec::with_capacity(2 * block_starts[function.blocks.len()].0 as usize);
        let mut calls = Vec::new();
        for_each_inst(function, |index, _, inst| {
            let before = list.len();
            let (operands, may_replace_input) = (&inst.operands[..], !inst.op.info().accesses_memory());
            for position in (inst.def_count()..operands.len()).chain(0..inst.def_count()) {
                let parts = registers.parts(&operands[position]);
                if parts.first().is_some_and(|&first| registers.class(first) == class) {
                    let point = index.at(phase_of(function, inst, position));
                    list.extend(parts.iter().map(|&vreg| Mention { vreg, point, in_copy: false, may_replace_input }));
                }
            }
            match inst.op {
                Opcode::p_copy if list.len() == before + 2 => {
                    list[before..].iter_mut().for_each(|side| side.in_copy = true)
                }
                Opcode::p_call => calls.push(index),
                _ => {}
            }
        });
        Self { list, block_starts, calls }
    }

    pub fn inst_count(&self) -> usize {
        self.block_starts[self.block_starts.len() - 1].0 as usize
    }

    pub fn block_range(&self, block: Block) -> (Point, Point) {
        (self.block_starts[block.index()].at(Phase::Use), self.block_starts[block.index() + 1].at(Phase::Use))
    }

    /// Each copy within the class: its destination, its source, and where the destination is written.
    pub fn copies(&self) -> impl Iterator<Item = (VReg, VReg, Point)> {
        let pairs = self.list.windows(2).filter(|pair| pair[0].in_copy && pair[0].point.is_use());
        pairs.map(|pair| (pair[1].vreg, pair[0].vreg, pair[1].point))
    }
}

/// A list for each register, all in one array.
struct Lists<T> {
    ranges: Vec<(u32, u32)>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    fn range(&self, vreg: VReg) -> std::ops::Range<usize> {
        let (start, end) = self.ranges[vreg.index()];
        start as usize..end as usize
    }
}

pub struct Liveness {
    pub mentions: Mentions,
    /// The registers of the class that the function mentions.
    pub vregs: Vec<VReg>,
    /// Those that some path from the entry reads without having written them.
    pub undefined: Vec<VReg>,
    block_of: Vec<Block>,
    regions: Regions<Block>,
    points: Lists<Point>,
    segments: Lists<Segment>,
}

/// For each block, the last register that was found to be so there.
#[derive(Clone, Copy, Default)]
struct Marks {
    touched: Option<VReg>,
    defined: Option<VReg>,
    live_in: Option<VReg>,
    live_out: Option<VReg>,
    /// It is live throughout the region that ends at the block.
    passes_region: Option<VReg>,
}

impl Liveness {
    /// Follows each register from its uses up to its definitions, so the cost is the size of the result.
    pub fn new(function: &Function, graph: &Graph<Block>, class: RegClass) -> Self {
        let mentions = Mentions::new(function, class);
        let count = function.registers.vregs.len();
        let mut ranges = vec![(0, 0); count];
        mentions.list.iter().for_each(|mention| ranges[mention.vreg.index()].1 += 1);
        let (mut vregs, mut total) = (Vec::new(), 0);
        for (index, range) in ranges.iter_mut().enumerate().filter(|(_, range)| range.1 > 0) {
            vregs.push(VReg::new(index));
            (*range, total) = ((total, total), total + range.1);
        }
        let mut items = vec![Point(0); mentions.list.len()];
        for mention in &mentions.list {
            let end = &mut ranges[mention.vreg.index()].1;
            items[*end as usize] = mention.point;
            *end += 1;
        }
        let mut block_of = Vec::with_capacity(mentions.inst_count());
        for block in function.blocks.keys() {
            block_of.resize(mentions.block_starts[block.index() + 1].0 as usize, block);
        }
        let segments = Lists { ranges: vec![(0, 0); count], items: Vec::with_capacity(2 * vregs.len()) };
        let mut this = Self {
            mentions,
            vregs,
            undefined: Vec::new(),
            block_of,
            regions: Regions::new(graph),
            points: Lists { ranges, items },
            segments,
        };

        let mut marks = vec![Marks::default(); function.blocks.len()];
        let (mut touched, mut work) = (Vec::new(), Vec::new());
        let mut stable = side_table(count);
        for index in 0..this.vregs.len() {
            let vreg = this.vregs[index];
            this.mark_blocks(vreg, graph, &mut marks, &mut touched, &mut work);
            let undefined = marks[0].live_in == Some(vreg);
            this.undefined.extend(undefined.then_some(vreg));
            stable[vreg] = !undefined && this.points(vreg).iter().filter(|point| !point.is_use()).count() == 1;
            this.add_segments(vreg, &marks, &touched, stable[vreg]);
        }
        this.share_values(&stable);
        this
    }

    fn mark_blocks(
        &self,
        vreg: VReg,
        graph: &Graph<Block>,
        marks: &mut [Marks],
        touched: &mut Vec<Block>,
        work: &mut Vec<Block>,
    ) {
        let mark = |slot: &mut Option<VReg>| slot.replace(vreg) != Some(vreg);
        touched.clear();
        for &point in self.points(vreg) {
            let block = self.block_at(point);
            let marks = &mut marks[block.index()];
            if mark(&mut marks.touched) {
                touched.push(block);
                if point.is_use() {
                    marks.live_in = Some(vreg);
                    work.push(block);
                }
            }
            if !point.is_use() {
                marks.defined = Some(vreg);
            }
        }
        while let Some(block) = work.pop() {
            let before = self.regions.before(block).filter(|&before| !self.is_mentioned_between(vreg, before, block));
            marks[block.index()].passes_region = before.map(|_| vreg);
            for &pred in if before.is_some() { before.as_slice() } else { graph.predecessors(block) } {
                let marks = &mut marks[pred.index()];
                if mark(&mut marks.touched) {
                    touched.push(pred);
                }
                if mark(&mut marks.live_out) && marks.defined != Some(vreg) && mark(&mut marks.live_in) {
                    work.push(pred);
                }
            }
        }
        touched.sort_unstable();
    }

    fn is_mentioned_between(&self, vreg: VReg, first: Block, last: Block) -> bool {
        let (points, start) = (self.points(vreg), self.mentions.block_range(first).1);
        points
            .get(points.partition_point(|&point| point < start))
            .is_some_and(|&point| point < self.mentions.block_range(last).0)
    }

    /// With one definition, segments run on from block to block. Otherwise each definition's ends with its block.
    fn add_segments(&mut self, vreg: VReg, marks: &[Marks], blocks: &[Block], one_definition: bool) {
        let segments = &mut self.segments.items;
        let first = segments.len();
        let mut points = self.points.items[self.points.range(vreg)].iter().peekable();
        let mut can_run_on = false;
        for &block in blocks {
            let (start, end) = self.mentions.block_range(block);
            if marks[block.index()].live_in == Some(vreg) {
                let region = self.regions.before(block).filter(|_| marks[block.index()].passes_region == Some(vreg));
                let start = region.map_or(start, |before| self.mentions.block_range(before).1);
                if !(can_run_on && segments[segments.len() - 1].end == start) {
                    segments.push(Segment { start, end: start, value: vreg });
                }
                can_run_on = true;
            }
            while let Some(&point) = points.next_if(|&&point| point < end) {
                if point.is_use() {
                    segments.last_mut().expect("a use is live").end = point.inst().at(Phase::Def);
                } else {
                    segments.push(Segment { start: point, end: point.inst().at(Phase::After), value: vreg });
                    can_run_on = one_definition;
                }
            }
            if marks[block.index()].live_out == Some(vreg) {
                segments.last_mut().expect("live-out is live").end = end;
            }
        }
        self.segments.ranges[vreg.index()] = (first as u32, segments.len() as u32);
    }

    /// A copy of a register that is written once holds that register's value.
    fn share_values(&mut self, stable: &SecondaryMap<VReg, bool>) {
        for (to, from, point) in self.mentions.copies().filter(|&(_, from, _)| stable[from]) {
            let value = self.segments.items[self.segments.range(from).start].value;
            let range = self.segments.range(to);
            let segments = &mut self.segments.items[range];
            if stable[to] {
                segments.iter_mut().for_each(|segment| segment.value = value);
            } else {
                segments[segments.partition_point(|segment| segment.start < point)].value = value;
            }
        }
    }

    pub fn points(&self, vreg: VReg) -> &[Point] {
        &self.points.items[self.points.range(vreg)]
    }

    pub fn segments(&self, vreg: VReg) -> &[Segment] {
        &self.segments.items[self.segments.range(vreg)]
    }

    pub fn value_at(&self, vreg: VReg, point: Point) -> VReg {
        let segments = self.segments(vreg);
        segments[segments.partition_point(|segment| segment.end <= point)].value
    }

    pub fn block_at(&self, point: Point) -> Block {
        self.block_of[point.inst().0 as usize]
    }

    /// Whether a stretch of life outlasts a call.
    pub fn crosses_call(&self, segments: &[Segment]) -> bool {
        let calls = &self.mentions.calls;
        !calls.is_empty()
            && segments.iter().any(|segment| {
                let next = calls.partition_point(|call| call.at(Phase::Def) <= segment.start);
                calls.get(next).is_some_and(|call| call.at(Phase::Def) < segment.end)
            })
    }
}

/// The registers of an operand if they are of `class`.
pub fn parts_of_class(function: &Function, operand: &Operand, class: RegClass) -> SmallVec<[VReg; 4]> {
    let parts = function.registers.parts(operand);
    if parts.first().is_some_and(|&first| function.registers.class(first) == class) {
        parts.into()
    } else {
        SmallVec::new()
    }
}
