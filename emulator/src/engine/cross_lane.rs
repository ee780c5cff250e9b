//! Executes the instructions that move values between lanes.

use super::checks::waits::Queues;
use super::registers::Row;
use super::wave::Wave;
use super::word::Word;
use crate::bits::{LANES, Lanes, each_lane, has_bit, mask_of};
use crate::error::Fault;
use crate::isa::lane_patterns::swizzle_source;
use crate::isa::op::{CrossLane, Part, Selectors, Shuffle};
use crate::isa::operand::{Bits, Placement, Rest};
use crate::isa::register::Reg;
use crate::processor::Target;

impl Wave {
    pub(super) fn cross_lane(&mut self, instruction: CrossLane, target: Target) -> Result<Queues, Fault> {
        let exec = self.registers.exec();
        let selected = |source| self.registers.deciding(source, "a lane").map(|lane| lane as usize % target.lanes);
        match instruction {
            CrossLane::Nop => {}
            CrossLane::Read { result, source, lane } => {
                let lane = lane.map_or(Ok(each_lane(exec).next().unwrap_or(0)), selected)?;
                self.registers.set_scalar(result, self.registers.row(source).lane(lane).rearrange(u64::from));
            }
            CrossLane::Write { result, value, lane } => {
                let lane = selected(lane)?;
                let word = self.registers.uniform(value);
                self.registers.row_mut(result).set_lane(lane, word.rearrange(|bits| bits as u32));
            }
            CrossLane::Swap([a, b]) => {
                let [old_a, old_b] = [a, b].map(|part| self.registers.row(part.reg).clone());
                self.copy_part(a, &old_b, b.bits);
                self.copy_part(b, &old_a, a.bits);
            }
            CrossLane::PermuteRows { result, source, selectors, across, reads_inactive, zero_fill } => {
                let columns = self.selected_columns(selectors)?;
                let source = self.registers.row(source).clone();
                self.registers.row_mut(result).set_lanes(exec, |lane, old| {
                    let row = (lane / 16) ^ usize::from(across);
                    let from = 16 * row + columns[lane] as usize % 16;
                    let fallback = if zero_fill { Word::known(0) } else { old };
                    if reads_inactive || has_bit(exec, from) { source.lane(from) } else { fallback }
                });
            }
            CrossLane::SwapGroups { registers: [first, second], distance, reads_inactive, zero_fill } => {
                let odd_groups = mask_of((0..LANES).filter(|lane| lane & distance != 0));
                let [old_first, old_second] = [first, second].map(|reg| self.registers.row(reg).clone());
                for (reg, lanes, source) in [(first, odd_groups, old_second), (second, !odd_groups, old_first)] {
                    self.registers.row_mut(reg).set_lanes(exec & lanes, |lane, old| {
                        let fallback = if zero_fill { Word::known(0) } else { old };
                        let from = lane ^ distance;
                        if reads_inactive || has_bit(exec, from) { source.lane(from) } else { fallback }
                    });
                }
            }
            CrossLane::SwapHalfWaves { result, source } => {
                let source = self.registers.row(source).clone();
                self.registers.row_mut(result).set_lanes(exec, |lane, _| source.lane(lane ^ 32));
            }
            CrossLane::Shuffle { result, source, pattern } => {
                self.shuffle(result, source, pattern, target.processor.crossbar_lanes.min(target.lanes));
                return Ok(Queues::LDS);
            }
        }
        Ok(Queues::empty())
    }

    /// The lane of a row that each lane picks, in the low four bits.
    fn selected_columns(&self, selectors: Selectors) -> Result<Lanes, Fault> {
        match selectors {
            Selectors::Uniform(halves) => {
                let [low, high] = halves.map(|source| self.registers.deciding(source, "a lane"));
                let bits = high? << 32 | low?;
                Ok(std::array::from_fn(|lane| (bits >> (lane % 16 * 4)) as u32))
            }
            Selectors::ByLane(reg) => {
                self.registers.deciding_lanes(reg.span(1), self.registers.exec(), "a lane")?;
                Ok(self.registers.row(reg).values)
            }
        }
    }

    fn copy_part(&mut self, to: Part, from: &Row, bits: Bits) {
        let exec = self.registers.exec();
        let placement = Placement { bits: to.bits, rest: Rest::Kept };
        self.registers.row_mut(to.reg).set_lanes(exec, |lane, old| {
            Word::from_runs(|run| placement.merge(bits.extract(from.lane(lane).get(run), false), old.get(run)))
        });
    }

    /// An address names a lane within the same group of `reach` lanes.
    fn shuffle(&mut self, result: Reg, source: Reg, pattern: Shuffle, reach: usize) {
        let registers = &self.registers;
        let exec = self.registers.exec();
        let readable = if matches!(pattern, Shuffle::Pull { reads_inactive: true, .. }) { u64::MAX } else { exec };
        let read =
            |lane: usize| if has_bit(readable, lane) { registers.row(source).lane(lane) } else { Word::known(0) };
        // The lane that a lane's address names, unless the address is junk.
        let named = |address: Reg, offset: u32, lane| {
            let address = registers.row(address).lane(lane);
            let named = Word::from_runs(|run| {
                address.get(run).wrapping_add(offset) as usize / 4 % reach + lane / reach * reach
            });
            named.is_known().then_some(named.value)
        };
        let mut values = [Word::known(0); LANES];
        for lane in each_lane(exec) {
            match pattern {
                Shuffle::Swizzle(control) => values[lane] = read(swizzle_source(control, lane as u32) as usize),
                Shuffle::Pull { address, offset, .. } => {
                    values[lane] = named(address, offset, lane).map_or(Word::JUNK, read)
                }
                Shuffle::Push { address, offset } => match named(address, offset, lane) {
                    Some(to) => values[to] = read(lane),
                    None => values = [Word::JUNK; LANES],
                },
            }
        }
        self.registers.row_mut(result).set_lanes(exec, |lane, _| values[lane]);
    }
}
