//! Executes RDNA's matrix multiply-add. It works on all lanes, whatever exec says.

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{Lanes, low_bits};
use crate::isa::op::Wmma;
use crate::isa::operand::Source;
use crate::isa::wmma::ADDEND;

impl Wave {
    pub(super) fn wmma(&mut self, wmma: &Wmma) {
        let all = low_bits(wmma.product.lanes as u32);
        let real = self.wmma_sums(wmma, Run::Real);
        let doubtful = wmma.sources.iter().any(|&source| self.registers.doubtful(source) & all != 0);
        let twin = doubtful.then(|| self.wmma_sums(wmma, Run::Twin));
        for (reg, (real, twin)) in wmma.result.regs().zip(real.iter().zip(twin.as_ref().unwrap_or(&real))) {
            self.registers.row_mut(reg).set_lanes(all, |lane, old| {
                let new = Word { value: real[lane], doubt: real[lane] ^ twin[lane] };
                Word::from_runs(|run| wmma.placement.merge(new.get(run), old.get(run)))
            });
        }
    }

    fn wmma_sums(&self, wmma: &Wmma, run: Run) -> Vec<Lanes> {
        wmma.product.multiply(|operand, index, lane| {
            let dword = match wmma.sources[operand] {
                Source::Constant(bits) => bits as u32,
                source => self.registers.row(source.span().first.plus(index)).lane(lane).get(run),
            };
            if operand == ADDEND { wmma.placement.bits.extract(dword, false) } else { dword }
        })
    }
}
