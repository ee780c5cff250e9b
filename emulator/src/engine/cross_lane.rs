//! Executes the instructions that move values between lanes.

use super::Fault;
use super::checks::waits::Queues;
use super::registers::Word;
use super::wave::Wave;
use crate::isa::instruction::{CrossLane, Shuffle, Source};
use crate::isa::register::Reg;
use crate::isa::{LANES, each_lane};

impl Wave {
    pub(super) fn cross_lane(&mut self, instruction: CrossLane) -> Result<Queues, Fault> {
        let exec = self.registers.exec();
        match instruction {
            CrossLane::Nop => {}
            CrossLane::Read { result, source, lane } => {
                let lane = lane.map_or(Ok(each_lane(exec).next().unwrap_or(0)), |lane| self.selected_lane(lane))?;
                self.registers.set_dword(result, self.registers.row(source).lane(lane));
            }
            CrossLane::Write { result, value, lane } => {
                let (lane, word) = (self.selected_lane(lane)?, self.registers.uniform(value));
                self.registers.row_mut(result).set_lane(lane, word.rearrange(|bits| bits as u32));
            }
            CrossLane::Swap(a, b) => {
                for lane in each_lane(exec) {
                    let (from_a, from_b) = (self.registers.row(a).lane(lane), self.registers.row(b).lane(lane));
                    self.registers.row_mut(a).set_lane(lane, from_b);
                    self.registers.row_mut(b).set_lane(lane, from_a);
                }
            }
            CrossLane::Shuffle { result, source, pattern } => {
                self.shuffle(result, source, pattern, exec);
                return Ok(Queues::LDS);
            }
        }
        Ok(Queues::empty())
    }

    fn selected_lane(&self, source: Source) -> Result<usize, Fault> {
        Ok(self.registers.deciding(source, "a lane")? as usize % LANES)
    }

    fn shuffle(&mut self, result: Reg, source: Reg, pattern: Shuffle, exec: u64) {
        let registers = &self.registers;
        let read = |lane: usize| if exec >> lane & 1 != 0 { registers.row(source).lane(lane) } else { Word::known(0) };
        // A lane's address, unless it is junk.
        let named = |address: Reg, offset: u32, lane| {
            let address = registers.row(address).lane(lane);
            let named = Word::from_runs(|run| address.get(run).wrapping_add(offset) as usize / 4 % LANES);
            named.is_known().then_some(named.value)
        };
        let mut values = [Word::known(0); LANES];
        for lane in each_lane(exec) {
            match pattern {
                Shuffle::Swizzle(control) => values[lane] = read(swizzle(control, lane as u32) as usize),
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

/// The lane that `lane` reads. No pattern crosses from one half of the wave to the other.
fn swizzle(control: u32, lane: u32) -> u32 {
    let [mask, middle, top] = [0, 5, 10].map(|offset| control >> offset & 31);
    let from = match control {
        0xe000.. => (lane & 31).reverse_bits() >> 27 >> mask.count_ones() | lane & mask,
        0xc000.. => lane & mask | (lane + if top & 1 == 0 { middle } else { 32 - middle }) & !mask,
        0x8000.. => lane & !3 | control >> (2 * (lane & 3)) & 3,
        _ => (lane & mask | middle) ^ top,
    };
    from & 31 | lane & 32
}
