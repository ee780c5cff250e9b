//! Shares a function's budget out among the classes of registers, and has them allocated in turn.
//!
//! What one class spills, a later one must make room for:
//!
//! 1. the whole-wave values are counted, as each takes a VGPR for the whole function;
//! 2. SGPRs spill to the lanes of VGPRs, the *lane registers*, which are set aside in the same way;
//! 3. AGPRs take the accumulators;
//! 4. VGPRs get what is left, and spill to the AGPRs that are still free, and then to memory.

use crate::accumulators::move_to_agprs;
use crate::assignment::Assignment;
use crate::class::{Request, Session};
use crate::error::{Error, Result};
use crate::pool::{Number, Pool};
use crate::pressure::Pressure;
use crate::ranges::LiveRanges;
use crate::windows::Windows;
use gcnc_graph::Graph;
use gcnc_machine::{
    Block, Feature, Flow, Function, FunctionKind, InlineAsm, Phys, RETURN_ADDRESS, RegClass, RegFile, Unit,
};

/// A function of more instructions may come to need long branches, spill code included.
const LONG_FUNCTION: usize = 1500;
/// Accumulators leave at least this many registers of a unified file to the VGPRs.
const LEAST_VGPRS: u16 = 24;
/// In a unified file, the AGPRs start at a multiple of this.
const AGPR_ALIGNMENT: u16 = 4;
/// At most one VGPR in this many is a lane register. More would spill VGPRs to keep SGPRs out of memory.
const LANE_REGISTER_SHARE: usize = 8;
/// Slots do not pack perfectly, so the lanes may run out once this share of them, in percent, is in demand.
const SAFE_LANE_PERCENT: usize = 75;

/// Holds the buffers that are worth keeping from one function to the next.
#[derive(Default)]
pub struct Allocator {
    windows: Windows,
}

impl Allocator {
    /// Adds spill code and copies to the function. With `check`, regalloc2's checker and our own look at the result.
    pub fn allocate(&mut self, function: &mut Function, check: bool) -> Result<Assignment> {
        let wave = function.graph(Flow::Wave);
        let lane = function.graph(Flow::Lane);
        let mut session = Session { function, windows: &mut self.windows, assignment: Assignment::default(), check };

        session.assignment.first_lane_register = session.number_class(RegClass::WholeWave, &wave)?;
        session.allocate_sgprs(&wave)?;
        session.assignment.scalar_slots = session.number_class(RegClass::ScalarSlot, &wave)?;

        let mut ranges = session.choose_accumulators(&lane);
        let mut agprs = 0;
        if session.has(RegClass::Accum) {
            agprs = session.allocate_agprs(&lane)?;
            ranges = LiveRanges::new(session.function, &lane, RegClass::Vector);
        }
        let vgprs = session.allocate_vgprs(&lane, ranges, agprs)?;
        session.assignment.vector_slots = session.number_class(RegClass::VectorSlot, &lane)?;
        session.assignment.vector_registers = session.function.subtarget.total_vgprs(vgprs.into(), agprs.into()) as u16;
        session.give_free_agprs_to_slots(vgprs, agprs);
        Ok(session.assignment)
    }
}

/// What concerns all files.
impl Session<'_> {
    fn file_size(&self, file: RegFile) -> u16 {
        self.function.subtarget.register_count(file) as u16
    }

    fn is_callable(&self) -> bool {
        self.function.kind == FunctionKind::Callable
    }

    /// Whether VGPRs and AGPRs come out of one file, and so out of one budget.
    fn is_unified(&self) -> bool {
        self.function.subtarget.has(Feature::UnifiedVgprs)
    }

    /// The first `count` registers of a file but those `reserved`. A callee prefers those that it need not save.
    fn pool(&self, file: RegFile, count: u16, reserved: &[Phys]) -> Pool {
        let is_reserved = |number| reserved.iter().any(|range| (range.first.into()..range.end()).contains(&number));
        let numbers = 0..count.min(self.file_size(file));
        let mut order: Vec<Number> = numbers.filter(|&number| !is_reserved(number)).collect();
        if self.is_callable() {
            order.sort_by_key(|&number| self.function.frame.for_caller.has(file, number));
        }
        Pool::new(file, order, self.function.frame.across_calls.unwrap_or_default())
    }

    /// The registers that instructions or the calling convention demand for some value.
    fn fixed_numbers(&self, ranges: &LiveRanges) -> impl Iterator<Item = u8> {
        ranges.vregs.iter().filter_map(|&vreg| self.function.registers.vregs[vreg].fixed)
    }
}

/// SGPRs, and the lanes to which they spill.
impl Session<'_> {
    fn allocate_sgprs(&mut self, graph: &Graph<Block>) -> Result<()> {
        let budget = self.function.budget.sgprs;
        let mut reserved = self.function.frame_registers();
        if reserved.iter().any(|register| register.end() > budget) {
            return Err(Error::TooFewRegisters(RegFile::Scalar));
        }

        let class = RegClass::Scalar;
        let ranges = LiveRanges::new(self.function, graph, class);
        let may_be_long =
            self.function.inst_count() > LONG_FUNCTION || self.function.asms.values().any(InlineAsm::may_repeat);
        if may_be_long || self.may_run_out_of_lanes(&ranges) {
            self.assignment.spare_sgprs = self.spare_pair(&reserved, &ranges);
            reserved.extend(self.assignment.spare_sgprs);
        }
        let pool = self.pool(RegFile::Scalar, budget, &reserved);
        self.allocate_class(&Request { class, pool, graph, spills_to_memory: false }, ranges)?;

        if self.is_callable() {
            let mut saved = self.assignment.callee_saved(self.function, class);
            saved.extend(self.function.frame.base.own_registers().iter().map(|register| register.first));
            self.assignment.saved_sgprs = saved;
        }
        Ok(())
    }

    fn may_run_out_of_lanes(&self, ranges: &LiveRanges) -> bool {
        let lanes = self.most_lane_registers() * self.function.subtarget.wave_size() as usize;
        ranges.vregs.len() > lanes && Pressure::new(ranges).peak().anywhere > lanes * SAFE_LANE_PERCENT / 100
    }

    /// The last pair of SGPRs that nothing claims, and that need not be saved.
    fn spare_pair(&self, reserved: &[Phys], ranges: &LiveRanges) -> Option<Phys> {
        let mut claimed = vec![RETURN_ADDRESS];
        claimed.extend(reserved);
        claimed.extend(self.fixed_numbers(ranges).map(|number| Phys::sgprs(number, 1)));
        let must_save =
            |pair: Phys| self.is_callable() && self.function.frame.for_caller.has(pair.file, pair.first.into());
        let pair_count = self.function.budget.sgprs.min(self.file_size(RegFile::Scalar)) / 2;
        let pairs = (0..pair_count).map(|pair| Phys::sgprs(2 * pair as u8, 2));
        pairs.rev().find(|&pair| !must_save(pair) && !claimed.iter().any(|other| other.overlaps(pair)))
    }

    /// How many VGPRs may give their lanes to SGPRs before those go to memory.
    fn most_lane_registers(&self) -> usize {
        let vgprs = self.function.budget.vgprs.min(self.file_size(RegFile::Vector));
        let suitable = if self.function.frame.has_calls { self.kept_by_calls(vgprs).count() } else { vgprs.into() };
        suitable.saturating_sub(self.assignment.first_lane_register).min(usize::from(vgprs) / LANE_REGISTER_SHARE)
    }

    /// How many do. The SGPRs that are saved for a caller always get lanes.
    fn lane_registers(&self) -> usize {
        let registers_for = |sgprs: usize| sgprs.div_ceil(self.function.subtarget.wave_size() as usize);
        let saved = self.assignment.saved_sgprs.len();
        let wanted = registers_for(saved + self.assignment.scalar_slots);
        let can_use_memory = self.assignment.spare_sgprs.is_some();
        if can_use_memory { wanted.min(self.most_lane_registers().max(registers_for(saved))) } else { wanted }
    }
}

/// AGPRs.
impl Session<'_> {
    /// Moves accumulators to the class of AGPRs: all of them where they must be there, and otherwise only to make room.
    /// Returns the live ranges of what stays in VGPRs.
    fn choose_accumulators(&mut self, graph: &Graph<Block>) -> LiveRanges {
        let ranges = LiveRanges::new(self.function, graph, RegClass::Vector);
        let vgprs = usize::from(self.file_size(RegFile::Vector)).saturating_sub(self.whole_wave_count());
        let agprs_add_room = !self.is_unified() || usize::from(self.function.budget.vgprs) > vgprs;
        let room = self.is_unified().then_some(vgprs);
        if self.file_size(RegFile::Accum) > 0 && agprs_add_room && move_to_agprs(self.function, &ranges, room) {
            return LiveRanges::new(self.function, graph, RegClass::Vector);
        }
        ranges
    }

    /// Returns how many are used.
    fn allocate_agprs(&mut self, graph: &Graph<Block>) -> Result<u16> {
        let budget = self.function.budget.vgprs;
        let count = if self.is_unified() { budget.saturating_sub(LEAST_VGPRS) } else { budget };
        let class = RegClass::Accum;
        let pool = self.pool(RegFile::Accum, count, self.matrix_staging().as_slice());
        let ranges = LiveRanges::new(self.function, graph, class);
        self.allocate_class(&Request { class, pool, graph, spills_to_memory: false }, ranges)
    }

    /// The AGPRs that a matrix instruction, here or in a callee, may overwrite in lanes that are waiting.
    fn matrix_staging(&self) -> Option<Phys> {
        let staging = self.function.subtarget.matrix_staging()?;
        if self.function.frame.has_calls {
            return Some(staging);
        }
        let registers = &self.function.registers;
        let matrices = self.function.insts().filter(|inst| inst.op.info().unit == Unit::Matrix);
        let results = matrices.map(|inst| registers.parts(&inst.operands[0]));
        let widest = results.filter(|parts| registers.vregs[parts[0]].fixed.is_some()).map(<[_]>::len).max()?;
        Some(Phys { len: widest as u8, ..staging })
    }

    fn give_free_agprs_to_slots(&mut self, vgprs: u16, agprs: u16) {
        if self.function.stands_alone() {
            let taken = if self.is_unified() { vgprs.next_multiple_of(AGPR_ALIGNMENT) } else { 0 };
            let end = self.function.budget.vgprs.saturating_sub(taken).min(self.file_size(RegFile::Accum));
            self.assignment.slot_agprs = agprs..end;
        }
    }

    /// Whether some will be free to take the VGPRs that spill.
    fn has_agprs_for_slots(&self) -> bool {
        let vgprs_take_all = self.is_unified() && self.function.budget.vgprs <= self.file_size(RegFile::Vector);
        self.file_size(RegFile::Accum) > 0 && !vgprs_take_all && self.function.stands_alone()
    }
}

/// VGPRs, and the whole-wave registers among them.
impl Session<'_> {
    /// Returns how many are used, the whole-wave ones included.
    fn allocate_vgprs(&mut self, graph: &Graph<Block>, ranges: LiveRanges, agprs: u16) -> Result<u16> {
        let mut limit = self.function.budget.vgprs;
        if self.is_unified() && agprs > 0 {
            limit = limit.saturating_sub(agprs) / AGPR_ALIGNMENT * AGPR_ALIGNMENT;
        }
        limit = limit.min(self.file_size(RegFile::Vector));

        let has_tuples = self.has_whole_wave_tuples();
        let mut whole_wave =
            self.set_whole_wave_aside(limit, has_tuples, &ranges).ok_or(Error::TooFewRegisters(RegFile::Vector))?;
        let reserved: Vec<Phys> = whole_wave.iter().map(|&number| Phys::vgprs(number, 1)).collect();
        let mut pool = self.pool(RegFile::Vector, limit, &reserved);
        pool.steps = self.occupancy_steps(whole_wave.len() + if self.is_unified() { agprs.into() } else { 0 });
        let request = Request { class: RegClass::Vector, pool, graph, spills_to_memory: !self.has_agprs_for_slots() };
        let used = self.allocate_class(&request, ranges)?;

        // The whole-wave registers move down to just after the others, so as not to cost occupancy.
        let lowest = if has_tuples { used.next_multiple_of(2) } else { used };
        if !self.function.frame.has_calls && whole_wave.first().is_some_and(|&first| lowest < first.into()) {
            whole_wave = (lowest as u8..).take(whole_wave.len()).collect();
        }
        let end = whole_wave.last().map_or(used, |&last| used.max(u16::from(last) + 1));
        self.assignment.whole_wave = whole_wave;
        Ok(end)
    }

    /// How many VGPRs each number of waves leaves, if `taken` are in use for something else.
    fn occupancy_steps(&self, taken: usize) -> Vec<usize> {
        let target = &self.function.subtarget;
        let most_first = (1..=target.max_waves()).rev();
        most_first.map(|waves| (target.max_vgprs_for_waves(waves) as usize).saturating_sub(taken)).collect()
    }

    fn whole_wave_count(&self) -> usize {
        self.assignment.first_lane_register + self.lane_registers()
    }

    /// Picks the whole-wave registers from the first `limit`: callee-saved ones if there are calls, else the last.
    fn set_whole_wave_aside(&self, limit: u16, has_tuples: bool, ranges: &LiveRanges) -> Option<Vec<u8>> {
        let count = self.whole_wave_count();
        let is_free = |&number: &u8| !self.fixed_numbers(ranges).any(|fixed| fixed == number);
        let chosen: Vec<u8> = if self.function.frame.has_calls {
            self.kept_by_calls(limit).filter(is_free).take(count).collect()
        } else if has_tuples {
            let aligned = limit.checked_sub(count as u16)? / 2 * 2;
            (aligned..limit).map(|number| number as u8).filter(is_free).take(count).collect()
        } else {
            let mut last: Vec<u8> = (0..limit).rev().map(|number| number as u8).filter(is_free).take(count).collect();
            last.reverse();
            last
        };
        if chosen.len() < count {
            return None;
        }
        let for_values = &chosen[..self.assignment.first_lane_register];
        let are_consecutive = for_values.array_windows().all(|&[low, high]| high == low + 1);
        (are_consecutive || !has_tuples).then_some(chosen)
    }

    /// Only callee-saved VGPRs keep all their lanes through a call.
    fn kept_by_calls(&self, limit: u16) -> impl Iterator<Item = u8> {
        let is_saved = |&number: &u16| self.function.frame.for_caller.has(RegFile::Vector, number);
        (0..limit).filter(is_saved).map(|number| number as u8)
    }

    fn has_whole_wave_tuples(&self) -> bool {
        let is_tuple = |operand| self.function.registers.parts_in(operand, RegClass::WholeWave).len() > 1;
        self.assignment.first_lane_register > 0 && self.function.insts().flat_map(|inst| &inst.operands).any(is_tuple)
    }
}
