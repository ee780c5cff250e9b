//! Executes a conversion with a scale, whose operands may be too wide for the table of vector operations.

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{each_lane, has_bit};
use crate::isa::element::Element;
use crate::isa::float::Float;
use crate::isa::function::Type;
use crate::isa::op::Convert;

impl Wave {
    pub(super) fn convert(&mut self, convert: &Convert) {
        for lane in each_lane(self.registers.exec()) {
            let [real, twin] = [Run::Real, Run::Twin].map(|run| self.converted(convert, lane, run));
            for (reg, (value, twin)) in convert.result.regs().zip(real.into_iter().zip(twin)) {
                let new = Word { value, doubt: value ^ twin };
                let merged =
                    |_, old: Word<u32>| Word::from_runs(|run| convert.placement.merge(new.get(run), old.get(run)));
                self.registers.row_mut(reg).set_lanes(1 << lane, merged);
            }
        }
    }

    fn converted(&self, convert: &Convert, lane: usize, run: Run) -> Vec<u32> {
        let from = convert.conversion.from;
        let read = |operand, index| {
            let dword = self.registers.lane_dword(convert.sources[operand], index, lane).get(run);
            if operand == 0 { dword >> convert.source_offset } else { dword }
        };
        let adjust = |operand, value: f64| {
            let flushes = from == Element::F32 && self.mode.flushes_inputs(Type::F32);
            let value = if flushes { (value as f32).flushed().into() } else { value };
            let value = if has_bit(convert.abs.into(), operand) { value.abs() } else { value };
            if has_bit(convert.neg.into(), operand) { -value } else { value }
        };
        convert.conversion.apply(self.mode.saturates(), read, adjust)
    }
}
