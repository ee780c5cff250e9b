//! Executes the matrix multiply-adds. They work on all lanes, whatever exec says.

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{Lanes, low_bits};
use crate::isa::function::Type;
use crate::isa::op::{Matrix, Wmma};
use crate::isa::operand::{Placement, Source};
use crate::isa::ops::matrix::ADDEND;
use crate::isa::register::Span;
use crate::processor::Target;

impl Wave {
    pub(super) fn matrix(&mut self, &Matrix { mfma, ref sources, result }: &Matrix, target: Target) {
        let flushes = self.mode.flushes_inputs(Type::F32);
        // A constant stands for each element, which may take two dwords.
        let dwords = mfma.op.sum_bits() / 32;
        self.write_product(sources, result, Placement::WHOLE, target, |wave, run| {
            mfma.multiply(target.processor, flushes, |operand, index, lane| match sources[operand] {
                Source::Constant(bits) => (bits >> (32 * (index % dwords))) as u32,
                source => wave.registers.lane_dword(source, index, lane).get(run),
            })
        });
    }

    pub(super) fn wmma(&mut self, &Wmma { product, ref sources, result, placement }: &Wmma, target: Target) {
        self.write_product(sources, result, placement, target, |wave, run| {
            product.multiply(|operand, index, lane| {
                let dword = match sources[operand] {
                    Source::Constant(bits) => bits as u32,
                    source => wave.registers.lane_dword(source, index, lane).get(run),
                };
                if operand == ADDEND { placement.bits.extract(dword, false) } else { dword }
            })
        });
    }

    fn write_product(
        &mut self,
        sources: &[Source],
        result: Span,
        placement: Placement,
        target: Target,
        multiply: impl Fn(&Self, Run) -> Vec<Lanes>,
    ) {
        let all = low_bits(target.lanes as u32);
        let real = multiply(self, Run::Real);
        let is_doubtful = sources.iter().any(|&source| self.registers.doubtful(source) & all != 0);
        let twin = is_doubtful.then(|| multiply(self, Run::Twin));
        for (reg, (real, twin)) in result.regs().zip(real.iter().zip(twin.as_ref().unwrap_or(&real))) {
            self.registers.row_mut(reg).set_lanes(all, |lane, old| {
                let new = Word { value: real[lane], doubt: real[lane] ^ twin[lane] };
                Word::from_runs(|run| placement.merge(new.get(run), old.get(run)))
            });
        }
    }
}
