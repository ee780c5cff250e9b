//! The matrix products, and the loads that transpose a matrix for them. All the lanes of a wave take part in each.

use gcnc_frontend::ir::{self, Intrinsic, MfmaInput, Op};
use gcnc_frontend::ssa::Value;

use super::device::Device;
use super::format::Format;
use super::packed::Packed;
use super::pure::unsupported;
use super::wave::Wave;
use crate::bits::{LANES, Lanes, each_lane, has_bit};
use crate::error::Fault;
use crate::isa::element::{BF8, Element, FP8};
use crate::isa::mfma::Mfma;
use crate::isa::ops::matrix::{self as ops, ADDEND, Factor, MatrixOp, MixedOps, SCALES};
use crate::isa::small_float::Float8::{Bf8, Fp8};
use crate::isa::transposition::Transposition;
use crate::isa::wmma::{Product, Shape, Spread};

/// One run of an intrinsic by a wave.
struct Call<'a, 'b> {
    wave: &'b Wave<'a>,
    device: &'b Device<'a>,
    intrinsic: Intrinsic,
    args: &'a [Value],
    lanes: u64,
}

/// A value in each lane of a wave.
type Spreading = Vec<Packed>;

impl<'a> Wave<'a> {
    /// Runs `inst` in `lanes`. Returns false, having done nothing, unless it is one of these intrinsics.
    pub fn on_matrices(
        &mut self,
        inst: Value,
        intrinsic: Intrinsic,
        lanes: u64,
        device: &mut Device<'a>,
    ) -> Result<bool, Fault> {
        let call = Call { wave: self, device, intrinsic, args: self.frame.body.args(inst), lanes };
        let results = match intrinsic {
            Intrinsic::Mfma(mfma) => call.mfma(mfma)?,
            Intrinsic::AmdMfmaScale16 => call.scaled_mfma(&ops::v_mfma_f32_16x16x128_f8f6f4)?,
            Intrinsic::AmdMfmaScale32 => call.scaled_mfma(&ops::v_mfma_f32_32x32x64_f8f6f4)?,
            _ => match (wmma_shape(intrinsic), transposition(intrinsic)) {
                (Some(shape), _) => call.wmma(shape)?,
                (_, Some(transposition)) => self.load_transposed(inst, transposition, lanes, device)?,
                _ => return Ok(false),
            },
        };
        for (lane, result) in results.into_iter().enumerate().filter(|&(lane, _)| has_bit(lanes, lane)) {
            self.set_packed(inst, lane, result, device);
        }
        Ok(true)
    }

    fn load_transposed(
        &self,
        inst: Value,
        transposition: Transposition,
        lanes: u64,
        device: &mut Device,
    ) -> Result<Spreading, Fault> {
        let size = device.loaded.lanes;
        if lanes.count_ones() as usize != size {
            return Err("a transposing load needs all lanes to be active".into());
        }
        let mut rows = vec![Packed::default(); size];
        for lane in each_lane(lanes).take(transposition.reading_lanes) {
            let address = self.address(self.frame.body.args(inst)[0], lane, device)?;
            device.storage.read(self.first_item + lane, address, transposition.bytes, &mut rows[lane].0)?;
        }
        let exact = rows.iter().all(Packed::is_exact);
        let row = |lane: usize| (0..4).map(|dword| u128::from(rows[lane].dword(dword)) << (32 * dword)).sum();
        let column = |lane| {
            let bits = transposition.result(lane, size, row);
            Packed::from_dwords((0..4).map(|dword| (bits >> (32 * dword)) as u32), exact)
        };
        Ok((0..size).map(column).collect())
    }
}

impl Call<'_, '_> {
    fn immediate(&self, arg: usize) -> u32 {
        self.wave.frame.scalar(self.args[arg], self.lanes.trailing_zeros() as usize).bits as u32
    }

    fn is_constant_zero(&self, arg: usize) -> bool {
        matches!(self.wave.frame.body[self.args[arg]].op, Op::Zero | Op::Const(0))
    }

    fn unsupported(&self) -> Fault {
        format!("{} on {}", unsupported(Op::Intrinsic(self.intrinsic)), self.device.loaded.processor.name)
    }

    /// `places` has the argument for each operand of the product, if it has one. The result is open unless all that
    /// goes into it is exact.
    fn multiply(
        &self,
        places: &[Option<usize>],
        compute: impl Fn(&dyn Fn(usize, usize, usize) -> u32) -> Vec<Lanes>,
    ) -> Spreading {
        let size = self.device.loaded.lanes;
        let in_lane = |place: Option<usize>, lane| match place {
            Some(arg) if has_bit(self.lanes, lane) => self.wave.packed(self.args[arg], lane, self.device),
            _ => Packed::default(),
        };
        let operands: Vec<Spreading> =
            places.iter().map(|&place| (0..LANES).map(|lane| in_lane(place, lane)).collect()).collect();
        let exact = self.lanes.count_ones() as usize == size && operands.iter().flatten().all(Packed::is_exact);
        let sums = compute(&|operand, dword, lane| operands[operand][lane].dword(dword));
        (0..size).map(|lane| Packed::from_dwords(sums.iter().map(|register| register[lane]), exact)).collect()
    }

    fn mfma(&self, mfma: ir::Mfma) -> Result<Spreading, Fault> {
        let factor = match mfma.input {
            MfmaInput::F32 => Factor::F32,
            MfmaInput::F64 => Factor::F64,
            MfmaInput::F16 => Factor::F16,
            MfmaInput::Bf16 | MfmaInput::Bf16x4 => Factor::Bf16,
            MfmaInput::I8 | MfmaInput::I8x8 => Factor::I8,
            MfmaInput::Xf32 => Factor::Xf32,
            MfmaInput::Bf8Bf8 => Factor::Float8(Bf8, Bf8),
            MfmaInput::Bf8Fp8 => Factor::Float8(Bf8, Fp8),
            MfmaInput::Fp8Bf8 => Factor::Float8(Fp8, Bf8),
            MfmaInput::Fp8Fp8 => Factor::Float8(Fp8, Fp8),
        };
        let [side, depth, blocks] = [mfma.size, mfma.depth, mfma.blocks].map(usize::from);
        let op = MatrixOp { name: "mfma", side, depth, blocks, factor, passes: 0, is_sparse: mfma.is_sparse };
        if mfma.is_sparse {
            self.on_cores(&op, [self.immediate(4), self.immediate(5), 0], None, &[0, 1, 2, 3].map(Some))
        } else {
            self.on_cores(&op, [3, 4, 5].map(|arg| self.immediate(arg)), None, &[0, 1, 2].map(Some))
        }
    }

    fn scaled_mfma(&self, ops: &MixedOps) -> Result<Spreading, Fault> {
        let op = ops.get(self.immediate(3) as usize).and_then(|ops| ops.get(self.immediate(4) as usize));
        let op = op.ok_or("a factor's format is reserved")?;
        let is_scaled = !self.is_constant_zero(6) || !self.is_constant_zero(8);
        let bytes = is_scaled.then(|| [5, 7].map(|arg| self.immediate(arg) % 4));
        let places: [_; SCALES + 2] = [Some(0), Some(1), Some(2), None, Some(6), Some(8)];
        self.on_cores(op, [0; 3], bytes, &places)
    }

    fn on_cores(
        &self,
        op: &MatrixOp,
        fields: [u32; 3],
        scale_bytes: Option<[u32; 2]>,
        places: &[Option<usize>],
    ) -> Result<Spreading, Fault> {
        let processor = self.device.loaded.processor;
        let mut mfma = Mfma::new(op, fields, processor.matrix_cores.ok_or_else(|| self.unsupported())?)?;
        mfma.scale_bytes = scale_bytes;
        let flushes = Format::FLOAT.is_flushed(&self.wave.frame.function.attributes);
        Ok(self.multiply(places, |read| mfma.multiply(processor, flushes, read)))
    }

    fn wmma(&self, shape: Shape) -> Result<Spreading, Fault> {
        let loaded = self.device.loaded;
        let spread = Spread::of(loaded.processor.family).ok_or_else(|| self.unsupported())?;
        let mut product = Product::new(shape, spread, loaded.lanes);
        let mut places = [0, 1, 2, 3];
        if matches!(shape.sum, Element::Integer(_)) {
            product.signed = [0, 2].map(|arg| self.immediate(arg) == 1);
            product.clamp = self.immediate(self.args.len() - 1) == 1;
            places = [1, 3, 4, 5];
        }
        let places = &places.map(Some)[..3 + usize::from(shape.is_sparse)];
        if shape.sum.bits() == 16 && spread == Spread::Copied && !shape.is_sparse {
            return Ok(self.wmma_into_halves(product, places));
        }
        Ok(self.multiply(places, |read| product.multiply(read)))
    }

    /// The sums are in one half of each dword. Only the tied forms say what becomes of the other half.
    fn wmma_into_halves(&self, product: Product, places: &[Option<usize>]) -> Spreading {
        let half = self.immediate(3);
        let mut sums = self.multiply(places, |read| {
            let shift = |operand| if operand == ADDEND { 16 * half } else { 0 };
            product.multiply(|operand, dword, lane| read(operand, dword, lane) >> shift(operand))
        });
        let is_tied = matches!(self.intrinsic, Intrinsic::AmdWmmaToF16Tied | Intrinsic::AmdWmmaToBf16Tied);
        for lane in each_lane(self.lanes) {
            let mut merged = self.wave.packed(self.args[ADDEND], lane, self.device);
            for (dword, sum) in merged.0.chunks_exact_mut(4).zip(sums[lane].0.chunks(4)) {
                for byte in dword.iter_mut() {
                    byte.exact &= is_tied;
                }
                dword[2 * half as usize..][..2].copy_from_slice(&sum[..2]);
            }
            sums[lane] = merged;
        }
        sums
    }
}

fn wmma_shape(intrinsic: Intrinsic) -> Option<Shape> {
    use Element::{Bf16, F16, F32, Integer};
    use Intrinsic::*;
    Some(match intrinsic {
        AmdWmmaF16 => Shape::dense(F32, 16, [F16; 2]),
        AmdWmmaBf16 => Shape::dense(F32, 16, [Bf16; 2]),
        AmdWmmaToF16 | AmdWmmaToF16Tied => Shape::dense(F16, 16, [F16; 2]),
        AmdWmmaToBf16 | AmdWmmaToBf16Tied => Shape::dense(Bf16, 16, [Bf16; 2]),
        AmdWmmaIu8 => Shape::dense(Integer(32), 16, [Integer(8); 2]),
        AmdWmmaIu4 => Shape::dense(Integer(32), 16, [Integer(4); 2]),
        AmdWmmaIu4Deep => Shape::dense(Integer(32), 32, [Integer(4); 2]),
        AmdWmmaFp8Fp8 => Shape::dense(F32, 16, [FP8, FP8]),
        AmdWmmaFp8Bf8 => Shape::dense(F32, 16, [FP8, BF8]),
        AmdWmmaBf8Fp8 => Shape::dense(F32, 16, [BF8, FP8]),
        AmdWmmaBf8Bf8 => Shape::dense(F32, 16, [BF8, BF8]),
        AmdSwmmacF16 => Shape::sparse(F32, 32, [F16; 2]),
        AmdSwmmacBf16 => Shape::sparse(F32, 32, [Bf16; 2]),
        AmdSwmmacToF16 => Shape::sparse(F16, 32, [F16; 2]),
        AmdSwmmacToBf16 => Shape::sparse(Bf16, 32, [Bf16; 2]),
        AmdSwmmacIu8 => Shape::sparse(Integer(32), 32, [Integer(8); 2]),
        AmdSwmmacIu4 => Shape::sparse(Integer(32), 32, [Integer(4); 2]),
        AmdSwmmacIu4Deep => Shape::sparse(Integer(32), 64, [Integer(4); 2]),
        AmdSwmmacFp8Fp8 => Shape::sparse(F32, 32, [FP8, FP8]),
        AmdSwmmacFp8Bf8 => Shape::sparse(F32, 32, [FP8, BF8]),
        AmdSwmmacBf8Fp8 => Shape::sparse(F32, 32, [BF8, FP8]),
        AmdSwmmacBf8Bf8 => Shape::sparse(F32, 32, [BF8, BF8]),
        _ => return None,
    })
}

fn transposition(intrinsic: Intrinsic) -> Option<Transposition> {
    Some(match intrinsic {
        Intrinsic::AmdGlobalLoadTrB64 => Transposition::global(8),
        Intrinsic::AmdGlobalLoadTrB128 => Transposition::global(16),
        Intrinsic::AmdDsReadTr4 => Transposition::in_lds(4),
        Intrinsic::AmdDsReadTr6 => Transposition::in_lds(6),
        Intrinsic::AmdDsReadTr8 => Transposition::in_lds(8),
        Intrinsic::AmdDsReadTr16 => Transposition::in_lds(16),
        _ => return None,
    })
}
