//! CDNA's matrix multiply-add. The emulator and the interpreter both compute it here.

use half::{bf16, f16};

use super::element::packed;
use super::float::Float;
use super::ops::matrix::{ADDEND, Factor, INDICES, LEFT, MatrixOp, Position, RIGHT, SCALES};
use super::small_float::scale_factor;
use crate::bits::{LANES, Lanes, low_bits};
use crate::processor::{Features, MatrixCores, Processor};

/// The elements of a row or column that share a scale.
const SCALED_BLOCK: usize = 32;

/// An operation with its modifiers.
#[derive(Clone, Copy, Debug)]
pub struct Mfma<'a> {
    pub op: &'a MatrixOp,
    /// The left factor's block `broadcast_block` stands in for each in its group of 2^`broadcast_size`.
    broadcast_size: u32,
    broadcast_block: u32,
    /// How the right factor's lanes are rearranged.
    lane_pattern: u32,
    negate: [bool; 3],
    /// Which of the sets of a sparse factor's indices in their register counts.
    index_set: u32,
    /// For each factor, the byte of its register of scales that counts.
    pub scale_bytes: Option<[u32; 2]>,
}

impl<'a> Mfma<'a> {
    /// The meaning of the three fields depends on the operation.
    pub fn new(op: &'a MatrixOp, [cbsz, abid, blgp]: [u32; 3], cores: MatrixCores) -> Result<Self, String> {
        let mut mfma = Self {
            op,
            broadcast_size: 0,
            broadcast_block: 0,
            lane_pattern: 0,
            negate: [false; 3],
            index_set: 0,
            scale_bytes: None,
        };
        match (op.factor, cores) {
            (Factor::Mixed(..), _) | (Factor::F64, MatrixCores::Cdna1 | MatrixCores::Cdna2) => {}
            (Factor::F64, MatrixCores::Cdna3 | MatrixCores::Cdna4) => {
                mfma.negate = [0, 1, 2].map(|operand| blgp >> operand & 1 != 0);
            }
            _ if op.is_sparse => mfma.index_set = if cbsz % 4 == 0 { abid % 4 } else { 0 },
            _ if cbsz > op.blocks.ilog2() || abid >> cbsz != 0 => {
                return Err(format!("cbsz and abid name blocks that do not exist ({})", op.name));
            }
            _ => {
                mfma.broadcast_size = cbsz;
                mfma.broadcast_block = abid;
                mfma.lane_pattern = blgp % 8;
            }
        }
        Ok(mfma)
    }

    /// The contents of each register of the result. `read` gives a dword of an operand, by its index and its lane.
    pub fn multiply(
        &self,
        processor: &Processor,
        mode_flushes: bool,
        read: impl Fn(usize, usize, usize) -> u32,
    ) -> Vec<Lanes> {
        let op = self.op;
        let flushes = match op.factor {
            Factor::F32 => mode_flushes,
            factor => processor.matrix_cores.is_some_and(|cores| always_flushes(cores, factor)),
        };
        let decode = |side, bits| value(op.factor, side, bits, flushes, processor.has(Features::OCP_FLOAT8));
        let [left, right] = [LEFT, RIGHT].map(|side| self.factor(side, &read, |bits| decode(side, bits)));
        let sum_dwords = op.sum_bits() / 32;
        let mut sums = vec![[0; LANES]; op.sum_dwords()];
        for (line, row) in left.chunks(op.depth).enumerate() {
            let block = line / op.side;
            for (index, column) in right.chunks(op.depth).skip(block * op.side).take(op.side).enumerate() {
                let Position { lane, item } = op.sum_position(block, line % op.side, index);
                let addend = packed(item, op.sum_bits(), |dword| read(ADDEND, dword, lane));
                // Only doubles can be negated.
                let addend = addend ^ if self.negate[ADDEND] { f64::SIGN } else { 0 };
                let sum = accumulate(op.factor, row, column, addend, flushes);
                for dword in 0..sum_dwords {
                    sums[item * sum_dwords + dword][lane] = (sum >> (32 * dword)) as u32;
                }
            }
        }
        sums
    }

    /// The rows of the left factor or the columns of the right one, block after block.
    fn factor(&self, side: usize, read: &impl Fn(usize, usize, usize) -> u32, decode: impl Fn(u64) -> f64) -> Vec<f64> {
        let op = self.op;
        let given =
            |Position { lane, item }| decode(packed(item, op.factor.bits(side), |dword| read(side, dword, lane)));
        let mut elements = Vec::with_capacity(op.blocks * op.side * op.depth);
        for block in 0..op.blocks {
            let group = block >> self.broadcast_size << self.broadcast_size;
            let block = if side == LEFT { group + self.broadcast_block as usize } else { block };
            for line in 0..op.side {
                for k in 0..op.depth {
                    let position = op.factor_position(side, block, line, k);
                    let mut element = if side == RIGHT {
                        given(Position { lane: rearranged(position.lane, self.lane_pattern), ..position })
                    } else if op.is_sparse {
                        self.sparse_element(position, read(INDICES, 0, position.lane), given)
                    } else {
                        given(position)
                    };
                    if let Some(bytes) = self.scale_bytes {
                        let scales = read(SCALES + side, 0, line + op.side * (k / SCALED_BLOCK));
                        element *= scale_factor((scales >> (8 * bytes[side])) as u8);
                    }
                    elements.push(if self.negate[side] { -element } else { element });
                }
            }
        }
        elements
    }

    /// Two elements are `given` for each four of the dense row. Each has a two-bit index that says where it belongs.
    fn sparse_element(&self, dense: Position, index_sets: u32, given: impl Fn(Position) -> f64) -> f64 {
        let indices = (index_sets >> (self.index_set * self.op.index_bits() % 32)) as usize;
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
        MatrixCores::Cdna3 | MatrixCores::Cdna4 => false,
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
        Factor::Mixed(left, right) => [left, right][side].decode(bits as u32).into(),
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
