//! Executes the instructions that move values between lanes.

use super::Fault;
use super::checks::waits::Queues;
use super::registers::Word;
use super::wave::Wave;
use crate::isa::instruction::{CrossLane, Placement, Rest, Shuffle};
use crate::isa::lane_patterns::swizzle_source;
use crate::isa::register::Reg;
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, each_lane};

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
                let (lane, word) = (selected(lane)?, self.registers.uniform(value));
                self.registers.row_mut(result).set_lane(lane, word.rearrange(|bits| bits as u32));
            }
            CrossLane::Swap(places) => {
                let old = places.map(|(reg, bits)| (self.registers.row(reg).clone(), bits));
                for ((reg, bits), (other, from)) in places.into_iter().zip(old.iter().rev()) {
                    let placement = Placement { bits, rest: Rest::Kept };
                    self.registers.row_mut(reg).set_lanes(exec, |lane, old| {
                        Word::from_runs(|run| {
                            placement.merge(from.extract(other.lane(lane).get(run), false), old.get(run))
                        })
                    });
                }
            }
            CrossLane::PermuteRows { result, source, selectors, across, reads_inactive, zero_fill } => {
                let [low, high] = selectors.map(|source| self.registers.deciding(source, "a lane"));
                let (selectors, source) = (high? << 32 | low?, self.registers.row(source).clone());
                self.registers.row_mut(result).set_lanes(exec, |lane, old| {
                    let from = (lane & !15 ^ (16 * usize::from(across))) + (selectors >> (lane % 16 * 4)) as usize % 16;
                    let fallback = if zero_fill { Word::known(0) } else { old };
                    if reads_inactive || exec >> from & 1 != 0 { source.lane(from) } else { fallback }
                });
            }
            CrossLane::SwapHalfWaves { result, source } => {
                let source = self.registers.row(source).clone();
                self.registers.row_mut(result).set_lanes(exec, |lane, _| source.lane(lane ^ 32));
            }
            CrossLane::Shuffle { result, source, pattern } => {
                // RDNA's crossbar joins 32 lanes, however many the wave has.
                self.shuffle(result, source, pattern, if target.is(Chips::RDNA) { 32 } else { LANES });
                return Ok(Queues::LDS);
            }
        }
        Ok(Queues::empty())
    }

    fn shuffle(&mut self, result: Reg, source: Reg, pattern: Shuffle, reach: usize) {
        let (registers, exec) = (&self.registers, self.registers.exec());
        let read = |lane: usize| if exec >> lane & 1 != 0 { registers.row(source).lane(lane) } else { Word::known(0) };
        // A lane's address, unless it is junk.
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
                Shuffle::Pull { address, offset } => {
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
