//! Executes a matrix multiply-add. It works on all lanes, whatever exec says.

use half::{bf16, f16};

use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{LANES, Lanes, low_bits};
use crate::isa::float::Float;
use crate::isa::function::Type;
use crate::isa::op::{Matrix, Part};
use crate::isa::operand::Source;
use crate::isa::ops::matrix::{Factor, Position};
use crate::processor::{Features, MatrixCores, Target};

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// An operand's registers, as elements of `bits` bits.
struct Tile {
    rows: Vec<Lanes>,
    bits: usize,
}

impl Tile {
    fn get(&self, Position { lane, item }: Position) -> u64 {
        let row = item * self.bits / 32;
        let shift = item * self.bits % 32;
        let high = if self.bits == 64 { self.rows[row + 1][lane] } else { 0 };
        (u64::from(high) << 32 | u64::from(self.rows[row][lane])) >> shift & low_bits(self.bits as u32)
    }

    /// Only for elements of 32 or 64 bits.
    fn set(&mut self, Position { lane, item }: Position, value: u64) {
        for dword in 0..self.bits / 32 {
            self.rows[item * self.bits / 32 + dword][lane] = (value >> (32 * dword)) as u32;
        }
    }
}

impl Wave {
    pub(super) fn matrix(&mut self, matrix: &Matrix, target: Target) {
        let real = self.multiply(matrix, target, Run::Real);
        let doubtful = matrix.inputs().into_iter().any(|span| self.registers.doubtful(Source::Registers(span)) != 0);
        let twin = doubtful.then(|| self.multiply(matrix, target, Run::Twin));
        for (index, reg) in matrix.result.regs().enumerate() {
            let row = self.registers.row_mut(reg);
            let values = &real.rows[index];
            row.write(values, u64::MAX);
            for (lane, twin) in twin.iter().flat_map(|twin| twin.rows[index]).enumerate() {
                row.set_lane(lane, Word { value: values[lane], doubt: values[lane] ^ twin });
            }
        }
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
            Factor::F32 => self.mode.flushes_inputs(Type::F32),
            factor => target.processor.matrix_cores.is_some_and(|cores| always_flushes(cores, factor)),
        };
        let [left, right] = [LEFT, RIGHT].map(|side| self.factor(matrix, side, flushes, target, run));
        let mut sums = self.tile(matrix.sources[2], op.sum_dwords(), op.sum_bits(), run);
        for (line, row) in left.chunks(op.depth).enumerate() {
            let block = line / op.side;
            for (index, column) in right.chunks(op.depth).skip(block * op.side).take(op.side).enumerate() {
                let position = op.sum_position(block, line % op.side, index);
                // Only doubles can be negated.
                let addend = sums.get(position) ^ if matrix.negate[2] { f64::SIGN } else { 0 };
                sums.set(position, accumulate(op.factor, row, column, addend, flushes));
            }
        }
        sums
    }

    /// The rows of the left factor or the columns of the right one, block after block.
    fn factor(&self, matrix: &Matrix, side: usize, flushes: bool, target: Target, run: Run) -> Vec<f64> {
        let op = matrix.op;
        let tile = self.tile(matrix.sources[side], op.factor_dwords()[side], op.factor.bits(), run);
        let given = |position| value(op.factor, side, tile.get(position), flushes, target.has(Features::OCP_FLOAT8));
        let mut elements = Vec::with_capacity(op.blocks * op.side * op.depth);
        for block in 0..op.blocks {
            let group = block >> matrix.broadcast_size << matrix.broadcast_size;
            let block = if side == LEFT { group + matrix.broadcast_block as usize } else { block };
            for line in 0..op.side {
                for k in 0..op.depth {
                    let position = op.factor_position(block, line, k);
                    let element = match matrix.indices {
                        _ if side == RIGHT => {
                            given(Position { lane: rearranged(position.lane, matrix.lane_pattern), ..position })
                        }
                        Some(indices) => self.sparse_element(position, indices, run, given),
                        None => given(position),
                    };
                    elements.push(if matrix.negate[side] { -element } else { element });
                }
            }
        }
        elements
    }

    /// Two elements are `given` for each four of the dense row. Each has a two-bit index that says where it belongs.
    fn sparse_element(&self, dense: Position, indices: Part, run: Run, given: impl Fn(Position) -> f64) -> f64 {
        let indices = indices.bits.extract(self.registers.row(indices.reg).lane(dense.lane).get(run), false) as usize;
        let first = dense.item / 4 * 2;
        let here = (first..first + 2).filter(|item| indices >> (2 * item) & 3 == dense.item % 4);
        here.fold(0.0, |sum, item| sum + given(Position { item, ..dense }))
    }
}

/// Whether the cores flush denormals of this type, whatever the mode says.
fn always_flushes(cores: MatrixCores, factor: Factor) -> bool {
    match cores {
        MatrixCores::Cdna1 => factor == Factor::Bf16,
        MatrixCores::Cdna2 => matches!(factor, Factor::F16 | Factor::Bf16),
        MatrixCores::Cdna3 => false,
    }
}

/// The lane of the right factor that `lane` reads: its own, that in one half or one quarter of the wave, or a rotated
/// one.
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

fn value(factor: Factor, side: usize, bits: u64, flushes: bool, is_ocp: bool) -> f64 {
    match factor {
        Factor::I8 => (bits as i8).into(),
        Factor::Float8(left, right) => [left, right][side].format(is_ocp).decode(bits as u32).into(),
        Factor::F16 => flushed(f16::with_bits(bits), flushes).into(),
        Factor::Bf16 => flushed(bf16::from_bits(bits as u16).to_f32(), flushes).into(),
        Factor::Xf32 => f32::with_bits(bits & !low_bits(f32::MANTISSA - f16::MANTISSA)).into(),
        Factor::F32 => flushed(f32::with_bits(bits), flushes).into(),
        Factor::F64 => f64::from_bits(bits),
    }
}

/// The manuals leave open how the narrow types round on the way. Here each four products are added exactly.
fn accumulate(factor: Factor, row: &[f64], column: &[f64], addend: u64, flushes: bool) -> u64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let pairs = row.iter().zip(column);
    let single = flushed(f32::with_bits(addend), flushes);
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
