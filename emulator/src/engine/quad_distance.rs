//! Executes `v_mqsad_u32_u8`, whose operands are too wide for the table of vector operations.

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::each_lane;
use crate::isa::op::QuadDistance;
use crate::isa::ops::integer::byte_distance;

impl Wave {
    pub(super) fn quad_distance(&mut self, quad: &QuadDistance) {
        for lane in each_lane(self.registers.exec()) {
            let sums: [_; 4] =
                std::array::from_fn(|index| Word::from_runs(|run| self.distance_sum(quad, index, lane, run)));
            for (reg, sum) in quad.result.regs().zip(sums) {
                self.registers.row_mut(reg).set_lane(lane, sum);
            }
        }
    }

    /// The result's dword `index` in one lane.
    fn distance_sum(&self, quad: &QuadDistance, index: usize, lane: usize, run: Run) -> u32 {
        let dword = |source, at| self.registers.lane_dword(source, at, lane).get(run);
        let [bytes, reference, sums] = quad.sources;
        let window = (u64::from(dword(bytes, 1)) << 32 | u64::from(dword(bytes, 0))) >> (8 * index);
        let distance = byte_distance(window as u32, dword(reference, 0), true);
        let sum = dword(sums, index);
        if quad.clamp { sum.saturating_add(distance) } else { sum.wrapping_add(distance) }
    }
}
