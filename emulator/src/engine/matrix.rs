//! Executes a matrix multiply-add. It works on all lanes, whatever exec says.

use half::{bf16, f16};

use super::checks::waits::Queues;
use super::registers::{Run, Word};
use super::wave::Wave;
use crate::isa::float::Float;
use crate::isa::function::Type;
use crate::isa::instruction::{Matrix, Source};
use crate::isa::ops::matrix::{Factor, Position};
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, Lanes, low_bits};

/// An operand's registers, as elements of `bits` bits.
struct Tile {
    rows: Vec<Lanes>,
    bits: usize,
}

impl Tile {
    fn get(&self, (lane, item): Position) -> u64 {
        let (row, shift) = (item * self.bits / 32, item * self.bits % 32);
        let high = if self.bits == 64 { self.rows[row + 1][lane] } else { 0 };
        (u64::from(high) << 32 | u64::from(self.rows[row][lane])) >> shift & low_bits(self.bits as u32)
    }

    /// Only for elements of 32 or 64 bits.
    fn set(&mut self, (lane, item): Position, value: u64) {
        for dword in 0..self.bits / 32 {
            self.rows[item * self.bits / 32 + dword][lane] = (value >> (32 * dword)) as u32;
        }
    }
}

impl Wave {
    pub(super) fn matrix(&mut self, matrix: &Matrix, target: Target) -> Queues {
        let real = self.multiply(matrix, target, Run::Real);
        let doubtful = matrix.inputs().into_iter().any(|span| self.registers.doubtful(Source::Registers(span)) != 0);
        let twin = doubtful.then(|| self.multiply(matrix, target, Run::Twin));
        for (index, reg) in matrix.result.regs().enumerate() {
            let (row, values) = (self.registers.row_mut(reg), &real.rows[index]);
            row.write(values, u64::MAX);
            for (lane, twin) in twin.iter().flat_map(|twin| twin.rows[index]).enumerate() {
                row.set_lane(lane, Word { value: values[lane], doubt: values[lane] ^ twin });
            }
        }
        Queues::empty()
    }

    fn tile(&self, source: Source, dwords: usize, bits: usize, run: Run) -> Tile {
        let mut rows = vec![[0; LANES]; dwords];
        for (index, row) in rows.iter_mut().enumerate() {
            match source {
                Source::Constant(value) => row.fill((value >> (32 * index % bits.max(32))) as u32),
                _ => self.registers.row(source.span().first.plus(index)).read(run, row),
            }
        }
        Tile { rows, bits }
    }

    fn multiply(&self, matrix: &Matrix, target: Target, run: Run) -> Tile {
        let op = matrix.op;
        let flushes = match op.factor {
            Factor::F16 => target.is(Chips::GFX90A),
            Factor::Bf16 => !target.is(Chips::GFX942),
            Factor::F32 => self.mode.flushes_inputs(Type::F32),
            _ => false,
        };
        let [left, right] = [0, 1].map(|side| self.factor(matrix, side, flushes, run));
        let mut sums = self.tile(matrix.sources[2], op.sum_dwords(), op.sum_bits(), run);
        for (line, row) in left.chunks(op.depth).enumerate() {
            let block = line / op.side;
            for (index, column) in right.chunks(op.depth).skip(block * op.side).take(op.side).enumerate() {
                let position = op.sum_position(block, line % op.side, index);
                let addend = sums.get(position) ^ u64::from(matrix.negate[2]) << 63;
                sums.set(position, accumulate(op.factor, row, column, addend, flushes));
            }
        }
        sums
    }

    /// The rows of the left factor (side 0) or the columns of the right one, block after block.
    fn factor(&self, matrix: &Matrix, side: usize, flushes: bool, run: Run) -> Vec<f64> {
        let op = matrix.op;
        let tile = self.tile(matrix.sources[side], op.factor_dwords()[side], op.factor.bits(), run);
        let element = |index: usize| {
            let (mut block, line, k) = (index / op.depth / op.side, index / op.depth % op.side, index % op.depth);
            if side == 0 {
                block = (block >> matrix.broadcast_size << matrix.broadcast_size) + matrix.broadcast_block as usize;
            }
            let (lane, item) = op.factor_position(block, line, k);
            if let (0, Some((reg, bits))) = (side, matrix.indices) {
                let indices = bits.extract(self.registers.row(reg).lane(lane).get(run), false) as usize;
                let given = [0, 1].map(|second| item / 4 * 2 + second);
                let here = given.into_iter().filter(|given| indices >> (2 * given) & 3 == item % 4);
                return here.fold(0.0, |sum, given| sum + value(op.factor, side, tile.get((lane, given)), flushes));
            }
            let bits = tile.get((if side == 0 { lane } else { rearranged(lane, matrix.lane_pattern) }, item));
            let value = value(op.factor, side, bits, flushes);
            if matrix.negate[side] { -value } else { value }
        };
        (0..op.blocks * op.side * op.depth).map(element).collect()
    }
}

fn rearranged(lane: usize, pattern: u32) -> usize {
    match pattern as usize {
        0 => lane,
        half @ (1 | 2) => lane % 32 + 32 * (half - 1),
        3 => (lane + 16) % LANES,
        quarter => lane % 16 + 16 * (quarter - 4),
    }
}

fn flushed<F: Float>(x: F, flushes: bool) -> F {
    if flushes { x.flushed() } else { x }
}

fn value(factor: Factor, side: usize, bits: u64, flushes: bool) -> f64 {
    match factor {
        Factor::I8 => (bits as i8).into(),
        Factor::Float8(left, right) => [left, right][side].decode(bits as u8).into(),
        Factor::F16 => flushed(f16::with_bits(bits), flushes).into(),
        Factor::Bf16 => flushed(bf16::from_bits(bits as u16).to_f32(), flushes).into(),
        Factor::Xf32 => f32::with_bits(bits & !low_bits(13)).into(),
        Factor::F32 => flushed(f32::with_bits(bits), flushes).into(),
        Factor::F64 => f64::from_bits(bits),
    }
}

/// The manuals leave open how the narrow types round on the way. Here each four products are added exactly.
fn accumulate(factor: Factor, row: &[f64], column: &[f64], addend: u64, flushes: bool) -> u64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (pairs, single) = (row.iter().zip(column), flushed(f32::with_bits(addend), flushes));
    match factor {
        Factor::I8 => (addend as u32).wrapping_add(dot(row, column) as i32 as u32).into(),
        Factor::F64 => pairs.fold(f64::from_bits(addend), |sum, (a, b)| a.mul_add(*b, sum)).to_bits(),
        Factor::F32 => pairs.fold(single, |sum, (&a, &b)| flushed((a as f32).mul_add(b as f32, sum), flushes)).bits(),
        _ => {
            let groups = row.chunks(4).zip(column.chunks(4));
            groups.fold(single, |sum, (a, b)| flushed((dot(a, b) + sum.value()) as f32, flushes)).bits()
        }
    }
}
