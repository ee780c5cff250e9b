//! Shares a function's budget out among the classes of registers.

use crate::liveness::Liveness;
use crate::place::{Number, Pool};
use crate::spill::Pressure;
use crate::{Error, Result, Session, accumulators};
use gcnc_graph::Graph;
use gcnc_machine::{Block, Feature, Flow, Function, FunctionKind, Phys, RETURN_ADDRESS, RegClass, RegFile, Unit};

/// A function of more instructions may come to need long branches, spill code included.
const LONG_FUNCTION: usize = 1500;
/// Accumulators leave at least this many registers of a unified file to the VGPRs.
const LEAST_VGPRS: u16 = 24;

impl Session<'_> {
    pub fn allocate_files(&mut self) -> Result<()> {
        let (wave, lane) = (self.function.graph(Flow::Wave), self.function.graph(Flow::Lane));
        let whole_wave_values = self.number_class(RegClass::WholeWave, &wave)?;
        self.assignment.first_lane_register = whole_wave_values;
        self.allocate_sgprs(&wave)?;
        self.assignment.scalar_slots = self.number_class(RegClass::ScalarSlot, &wave)?;
        let (vgprs, agprs) = self.allocate_vgprs(&lane, whole_wave_values + self.lane_registers())?;
        self.assignment.vector_slots = self.number_class(RegClass::VectorSlot, &lane)?;

        let (target, function) = (self.function.subtarget, &self.function);
        if function.kind != FunctionKind::Callable && !function.frame.has_calls {
            let taken = if target.has(Feature::UnifiedVgprs) { vgprs.next_multiple_of(4) } else { 0 };
            self.assignment.slot_agprs =
                agprs..function.budget.vgprs.saturating_sub(taken).min(self.file_size(RegFile::Accum));
        }
        Ok(())
    }

    /// Whether there are no AGPRs to take the VGPRs that spill.
    pub fn spills_to_memory(&self) -> bool {
        let Function { subtarget, budget, kind, frame, .. } = &*self.function;
        let shares_budget = subtarget.has(Feature::UnifiedVgprs) && budget.vgprs <= self.file_size(RegFile::Vector);
        self.file_size(RegFile::Accum) == 0 || shares_budget || *kind == FunctionKind::Callable || frame.has_calls
    }

    fn file_size(&self, file: RegFile) -> u16 {
        self.function.subtarget.register_count(file) as u16
    }

    /// The first `count` registers of a file but those `reserved`. A callee prefers those that it need not save.
    fn pool(&self, file: RegFile, count: u16, reserved: &[Phys]) -> Pool {
        let is_reserved = |number| reserved.iter().any(|range| (range.first.into()..range.end()).contains(&number));
        let mut order: Vec<Number> =
            (0..count.min(self.file_size(file))).filter(|&number| !is_reserved(number)).collect();
        if self.function.kind == FunctionKind::Callable {
            order.sort_by_key(|&number| self.function.frame.for_caller.has(file, number));
        }
        Pool::new(file, order, self.function.frame.across_calls.unwrap_or_default())
    }

    /// How many VGPRs may give their lanes to SGPRs before those go to memory.
    fn most_lane_registers(&self) -> usize {
        let vgprs = self.function.budget.vgprs.min(256);
        let room = if self.function.frame.has_calls { self.kept_by_calls(vgprs).count() } else { vgprs.into() };
        room.saturating_sub(self.assignment.first_lane_register).min(usize::from(vgprs) / 8)
    }

    /// Only callee-saved VGPRs keep all their lanes through a call.
    fn kept_by_calls(&self, limit: u16) -> impl Iterator<Item = u8> {
        let is_saved = |&number: &u16| self.function.frame.for_caller.has(RegFile::Vector, number);
        (0..limit).filter(is_saved).map(|number| number as u8)
    }

    fn lane_registers(&self) -> usize {
        let holding = |sgprs: usize| sgprs.div_ceil(self.function.subtarget.wave_size() as usize);
        let saved = self.assignment.saved_sgprs.len();
        let wanted = holding(saved + self.assignment.scalar_slots);
        let can_use_memory = self.assignment.spare_sgprs.is_some();
        if can_use_memory { wanted.min(self.most_lane_registers().max(holding(saved))) } else { wanted }
    }

    fn allocate_sgprs(&mut self, graph: &Graph<Block>) -> Result<()> {
        let function = &*self.function;
        let mut reserved = function.frame_registers();
        if reserved.iter().any(|register| register.end() > function.budget.sgprs) {
            return Err(Error::TooFewRegisters(RegFile::Scalar));
        }

        let liveness = Liveness::new(function, graph, RegClass::Scalar);
        let lanes = self.most_lane_registers() * function.subtarget.wave_size() as usize;
        let may_run_out_of_lanes =
            liveness.vregs.len() > lanes && Pressure::new(&liveness).peak().anywhere > lanes * 3 / 4;
        if may_run_out_of_lanes || function.inst_count() > LONG_FUNCTION {
            self.assignment.spare_sgprs = self.spare_pair(&reserved, &liveness);
            reserved.extend(self.assignment.spare_sgprs);
        }
        let pool = self.pool(RegFile::Scalar, function.budget.sgprs, &reserved);
        self.allocate_class(RegClass::Scalar, &pool, graph, liveness)?;

        if self.function.kind == FunctionKind::Callable {
            let mut saved = self.assignment.callee_saved(self.function, RegClass::Scalar);
            saved.extend(self.function.frame.base.own_registers().iter().map(|register| register.first));
            self.assignment.saved_sgprs = saved;
        }
        Ok(())
    }

    fn spare_pair(&self, reserved: &[Phys], liveness: &Liveness) -> Option<Phys> {
        let fixed = liveness.vregs.iter().filter_map(|&vreg| self.function.registers.vregs[vreg].fixed);
        let taken: Vec<Phys> = fixed.map(|number| Phys::sgprs(number, 1)).chain(reserved.iter().copied()).collect();
        let must_preserve = |first: u8| {
            self.function.kind == FunctionKind::Callable
                && self.function.frame.for_caller.has(RegFile::Scalar, first.into())
        };
        let pairs = (0..self.function.budget.sgprs.min(self.file_size(RegFile::Scalar)) / 2).rev();
        let mut pairs = pairs.map(|pair| Phys::sgprs(2 * pair as u8, 2));
        pairs.find(|&pair| {
            pair != RETURN_ADDRESS && !must_preserve(pair.first) && !taken.iter().any(|other| other.overlaps(pair))
        })
    }

    /// Returns how many VGPRs and AGPRs are used.
    fn allocate_vgprs(&mut self, graph: &Graph<Block>, whole_wave: usize) -> Result<(u16, u16)> {
        let (budget, unified) = (self.function.budget.vgprs, self.function.subtarget.has(Feature::UnifiedVgprs));
        let mut liveness = Liveness::new(self.function, graph, RegClass::Vector);
        let arch_limit = usize::from(self.file_size(RegFile::Vector)).saturating_sub(whole_wave);
        if self.file_size(RegFile::Accum) > 0 && (!unified || usize::from(budget) > arch_limit) {
            let room = unified.then_some(arch_limit);
            if accumulators::move_to_agprs(self.function, &liveness, room) {
                liveness = Liveness::new(self.function, graph, RegClass::Vector);
            }
        }
        let mut agprs = 0;
        if self.has(RegClass::Accum) {
            let count = if unified { budget.saturating_sub(LEAST_VGPRS) } else { budget };
            let pool = self.pool(RegFile::Accum, count, self.matrix_staging().as_slice());
            agprs = self.allocate_class(
                RegClass::Accum,
                &pool,
                graph,
                Liveness::new(self.function, graph, RegClass::Accum),
            )?;
            liveness = Liveness::new(self.function, graph, RegClass::Vector);
        }
        let limit = if unified && agprs > 0 { budget.saturating_sub(agprs) / 4 * 4 } else { budget };
        let limit = limit.min(self.file_size(RegFile::Vector));

        let is_fixed =
            |number| liveness.vregs.iter().any(|&vreg| self.function.registers.vregs[vreg].fixed == Some(number));
        let too_few = Error::TooFewRegisters(RegFile::Vector);
        let width = self.widest_whole_wave_operand();
        let reserved: Vec<u8> = if self.function.frame.has_calls {
            self.kept_by_calls(limit).filter(|&number| !is_fixed(number)).take(whole_wave).collect()
        } else {
            let first = limit.checked_sub(whole_wave as u16).ok_or(too_few.clone())? & if width > 1 { !1 } else { !0 };
            (first..limit).map(|number| number as u8).filter(|&number| !is_fixed(number)).take(whole_wave).collect()
        };
        let values = &reserved[..self.assignment.first_lane_register.min(reserved.len())];
        if reserved.len() < whole_wave || (width > 1 && values.windows(2).any(|pair| pair[1] != pair[0] + 1)) {
            return Err(too_few);
        }
        let ranges: Vec<Phys> = reserved.iter().map(|&number| Phys::vgprs(number, 1)).collect();
        let pool = self.pool(RegFile::Vector, limit, &ranges);
        let used = self.allocate_class(RegClass::Vector, &pool, graph, liveness)?;

        // Whole-wave registers close up to the others, so as not to cost occupancy.
        let lowest = if width > 1 { used.next_multiple_of(2) } else { used };
        let can_close_up =
            !self.function.frame.has_calls && reserved.first().is_some_and(|&first| lowest < first.into());
        self.assignment.whole_wave = if can_close_up { (lowest as u8..).take(whole_wave).collect() } else { reserved };
        Ok((self.assignment.whole_wave.iter().fold(used, |end, &number| end.max(u16::from(number) + 1)), agprs))
    }

    /// The AGPRs that a matrix instruction, here or in a callee, may overwrite in lanes that are waiting.
    fn matrix_staging(&self) -> Option<Phys> {
        let (staging, registers) = (self.function.subtarget.matrix_staging()?, &self.function.registers);
        let matrices = self.function.insts().filter(|inst| inst.op.info().unit == Unit::Matrix);
        let results = matrices.map(|inst| registers.parts(&inst.operands[0]));
        let widest = results.filter(|parts| registers.vregs[parts[0]].fixed.is_some()).map(<[_]>::len).max();
        if self.function.frame.has_calls { Some(staging) } else { widest.map(|len| Phys { len: len as u8, ..staging }) }
    }

    fn widest_whole_wave_operand(&self) -> usize {
        if self.assignment.first_lane_register == 0 {
            return 0;
        }
        let registers = &self.function.registers;
        let operands = self.function.insts().flat_map(|inst| &inst.operands).map(|operand| registers.parts(operand));
        let whole_wave =
            operands.filter(|parts| parts.first().is_some_and(|&part| registers.class(part) == RegClass::WholeWave));
        whole_wave.map(<[_]>::len).max().unwrap_or(0)
    }
}
