//! Executes RDNA 3's matrix multiply-add.
//!
//! Each group of 16 lanes has a copy of both factors, a row or column in each lane. A lane's results are in the column
//! that it holds, and the groups take turns with the rows.

use half::{bf16, f16};

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{LANES, Lanes, low_bits};
use crate::isa::float::Float;
use crate::isa::op::{Wmma, WmmaElement};
use crate::isa::operand::{Bits, Source};
use crate::processor::Target;

const SIDE: usize = Wmma::SIDE;
const LARGEST_INTEGER_CONSTANT: u64 = 64;

fn decode(element: WmmaElement, bits: u32) -> f64 {
    match element {
        WmmaElement::Integer(_) => (bits as i32).into(),
        WmmaElement::F16 => f16::from_bits(bits as u16).into(),
        WmmaElement::Bf16 => bf16::from_bits(bits as u16).into(),
        WmmaElement::F32 => f32::from_bits(bits).into(),
    }
}

fn encode(element: WmmaElement, value: f64, clamp: bool) -> u32 {
    match element {
        WmmaElement::Integer(_) if clamp => value as i32 as u32,
        WmmaElement::Integer(_) => value as i64 as u32,
        WmmaElement::F16 => f16::nearest(value).to_bits().into(),
        WmmaElement::Bf16 => bf16::from_f32(value as f32).to_bits().into(),
        WmmaElement::F32 => (value as f32).to_bits(),
    }
}

impl Wave {
    pub(super) fn wmma(&mut self, wmma: &Wmma, target: Target) {
        let all = low_bits(target.lanes as u32);
        let real = self.wmma_sums(wmma, target.lanes, Run::Real);
        let doubtful = wmma.sources.iter().any(|&source| self.registers.doubtful(source) & all != 0);
        let twin = doubtful.then(|| self.wmma_sums(wmma, target.lanes, Run::Twin));
        for (reg, (real, twin)) in wmma.result.regs().zip(real.iter().zip(twin.as_ref().unwrap_or(&real))) {
            self.registers.row_mut(reg).set_lanes(all, |lane, old| {
                let new = Word { value: real[lane], doubt: real[lane] ^ twin[lane] };
                Word::from_runs(|run| wmma.placement.merge(new.get(run), old.get(run)))
            });
        }
    }

    /// The contents of each register of the result.
    fn wmma_sums(&self, wmma: &Wmma, lanes: usize, run: Run) -> Vec<Lanes> {
        let dword = |source: Source, index: usize, lane| {
            self.registers.row(source.span().first.plus(index)).lane(lane).get(run)
        };
        let width = wmma.factor.bits();
        let [rows, columns] = [0, 1].map(|side| {
            let element = |lane, k: u32| {
                let bits = Bits { offset: k * width % 32, width };
                let register = dword(wmma.sources[side], (k * width / 32) as usize, lane);
                decode(wmma.factor, bits.extract(register, wmma.signed[side]))
            };
            (0..lanes).map(|lane| std::array::from_fn(|k| element(lane, k as u32))).collect::<Vec<[f64; SIDE]>>()
        });
        let addend = |index, lane| match wmma.sources[2] {
            // Of a constant that is a float, a bfloat takes the high half.
            Source::Constant(bits) if wmma.sum == WmmaElement::Bf16 && bits > LARGEST_INTEGER_CONSTANT => {
                (bits >> 16) as u32
            }
            Source::Constant(bits) => bits as u32,
            source => wmma.placement.bits.extract(dword(source, index, lane), false),
        };
        let mut sums = vec![[0; LANES]; wmma.result.dwords()];
        for (index, register) in sums.iter_mut().enumerate() {
            for (lane, (sum, column)) in register.iter_mut().zip(&columns).enumerate() {
                let group = lane / SIDE;
                let row = &rows[group * SIDE + index * lanes / SIDE + group];
                let product: f64 = row.iter().zip(column).map(|(a, b)| a * b).sum();
                *sum = encode(wmma.sum, product + decode(wmma.sum, addend(index, lane)), wmma.clamp);
            }
        }
        sums
    }
}
