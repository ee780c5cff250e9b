//! Executes a vector ALU instruction: gathers its operands, applies its operation and writes its results.

use half::f16;

use super::device::{Device, VectorBuffers};
use super::mode::Mode;
use super::registers::Registers;
use super::wave::Wave;
use super::word::{Run, Word};
use crate::bits::{LANES, Lanes, each_lane, has_bit, low_bits, mask_of};
use crate::error::Fault;
use crate::isa::context::{Context, Rounding};
use crate::isa::float::{Float, clamp_to_unit};
use crate::isa::function::Type;
use crate::isa::op::{Dpp, Vector};
use crate::isa::operand::{Operand, Placement, Select, Source};
use crate::isa::ops::vector::{Arguments, Column, Quirks};
use crate::processor::Features;

/// An instruction in one of the two runs.
struct Evaluation<'a> {
    vector: &'a Vector,
    registers: &'a Registers,
    mode: Mode,
    run: Run,
    /// Whether the operation ignores the mode for denormals.
    keeps_denormals: bool,
}

impl Wave {
    #[inline]
    pub(super) fn vector(&mut self, vector: &Vector, device: &mut Device) -> Result<(), Fault> {
        let op = vector.op;
        let mode = self.mode;
        let context = self.context(vector, device)?;
        let exec = self.registers.exec();
        let read = vector.dpp.as_ref().map_or(exec, |dpp| dpp.readable(exec));
        let written = vector.dpp.as_ref().map_or(exec, |dpp| dpp.written(exec));
        let VectorBuffers { arguments, real, twin, upper } = &mut device.buffers;
        arguments.lanes = LANES - exec.leading_zeros() as usize;
        arguments.context = context;

        let keeps_denormals = op.has(Quirks::EXTREMUM) && device.target.has(Features::EXTREMA_KEEP_DENORMALS);
        let evaluation = |run| Evaluation { vector, registers: &self.registers, mode, run, keeps_denormals };
        let mut flags = Word::known(evaluation(Run::Real).evaluate(arguments, real, upper) & written);
        let is_doubtful = self.doubtful_inputs(vector) & read != 0;
        if is_doubtful {
            let compared = op.shape.result.is_none().then(|| arguments.sources.clone());
            flags.doubt = flags.value ^ (evaluation(Run::Twin).evaluate(arguments, twin, upper) & written);
            // Junk and its opposite may well compare alike, so the twin alone would miss it.
            if let Some(compared) = compared {
                flags.doubt |= differing_lanes(vector, &compared, &arguments.sources, written);
            }
        }

        for (reg, (real, twin)) in vector.result.regs().zip([(&real.low, &twin.low), (&real.high, &twin.high)]) {
            let row = self.registers.row_mut(reg);
            if !is_doubtful && vector.placement == Placement::WHOLE {
                row.write(real, written);
                continue;
            }
            row.set_lanes(written, |lane, old| {
                let new = Word { value: real[lane], doubt: if is_doubtful { real[lane] ^ twin[lane] } else { 0 } };
                Word::from_runs(|run| vector.placement.merge(new.get(run), old.get(run)))
            });
        }
        if op.has(Quirks::JUNK_FLAG) {
            flags = Word { value: !flags.value & written, doubt: written };
        }
        self.registers.set_scalar(vector.mask_result, flags);
        if op.has(Quirks::WRITES_EXEC) {
            self.registers.set_scalar(self.registers.exec_span, flags);
        }
        Ok(())
    }

    pub(super) fn uniform(&mut self, vector: &Vector, device: &mut Device) -> Result<(), Fault> {
        let context = self.context(vector, device)?;
        let VectorBuffers { arguments, real, upper, .. } = &mut device.buffers;
        arguments.lanes = 1;
        arguments.context = context;
        let [(value, flags), (twin_value, twin_flags)] = [Run::Real, Run::Twin].map(|run| {
            let evaluation =
                Evaluation { vector, registers: &self.registers, mode: self.mode, run, keeps_denormals: false };
            let flags = evaluation.evaluate(arguments, real, upper);
            (u64::from(real.low[0]), flags)
        });
        self.registers.set_scalar(vector.result, Word { value, doubt: value ^ twin_value });
        if vector.op.shape.writes_flag {
            // Junk and its opposite may well compare alike, so the twin alone would miss it.
            let is_junk = |operand: &Operand| self.registers.uniform(operand.source).doubt as u32 == u32::MAX;
            let doubt = flags != twin_flags || vector.operands.iter().flatten().any(is_junk);
            self.registers.scc = Word { value: flags != 0, doubt };
        }
        Ok(())
    }

    #[inline]
    fn context(&self, vector: &Vector, device: &Device) -> Result<Context, Fault> {
        let mode = self.mode;
        if let Some(ty @ (Type::F32 | Type::F64)) = vector.op.shape.result
            && mode.rounding(ty) != Rounding::Nearest
            && !vector.op.has(Quirks::ANY_ROUNDING)
        {
            return Err("this operation is emulated only when rounding to nearest".into());
        }
        Ok(Context {
            lane: 0,
            clamp: vector.clamp,
            signed: vector.signed,
            passing: vector.passing,
            nan_rule: mode.nan_rule(),
            saturates: mode.saturates(),
            has_ocp_float8: device.target.has(Features::OCP_FLOAT8),
            approximate: device.options.approximate,
            rounding_f32: mode.rounding(Type::F32),
            rounding_f16: mode.rounding(Type::F16),
        })
    }

    pub(super) fn dual(&mut self, [first, second]: &[Vector; 2], device: &mut Device) -> Result<(), Fault> {
        // The second operation must see the first one's result register as it was.
        let reg = first.result.first;
        let mut held = self.registers.row(reg).clone();
        self.vector(first, device)?;
        std::mem::swap(self.registers.row_mut(reg), &mut held);
        self.vector(second, device)?;
        *self.registers.row_mut(reg) = held;
        Ok(())
    }

    /// The lanes in which some input is not known.
    #[inline]
    fn doubtful_inputs(&self, vector: &Vector) -> u64 {
        let mut lanes = self.registers.uniform(vector.mask).doubt;
        for operand in vector.operands.iter().flatten() {
            lanes |= self.registers.doubtful(operand.source);
        }
        if let Some(upper) = &vector.upper {
            for operand in upper.iter().flatten() {
                lanes |= self.registers.doubtful(operand.source);
            }
        }
        lanes
    }
}

/// Those of `lanes` in which a source differs between the two runs.
fn differing_lanes(vector: &Vector, real: &[Column; 3], twin: &[Column; 3], lanes: u64) -> u64 {
    let differs = |&lane: &usize| {
        let mut operands = vector.operands.iter().flatten().zip(real.iter().zip(twin));
        operands.any(|(operand, (real, twin))| (real.get(lane) ^ twin.get(lane)) & low_bits(operand.ty.bits()) != 0)
    };
    mask_of(each_lane(lanes).filter(differs))
}

impl Dpp {
    fn readable(&self, exec: u64) -> u64 {
        if self.reads_inactive { u64::MAX } else { exec }
    }

    fn source(&self, lane: usize, exec: u64) -> Option<usize> {
        self.from[lane].map(usize::from).filter(|&from| has_bit(self.readable(exec), from))
    }

    fn written(&self, exec: u64) -> u64 {
        let has_value = |&lane: &usize| self.zero_fill || self.source(lane, exec).is_some();
        mask_of(each_lane(exec & self.enabled).filter(has_value))
    }

    fn permute(&self, values: &mut Lanes, exec: u64) {
        *values = std::array::from_fn(|lane| self.source(lane, exec).map_or(0, |from| values[from]));
    }
}

impl Evaluation<'_> {
    /// Fills in `result`, and returns the flags.
    #[inline]
    fn evaluate(&self, arguments: &mut Arguments, result: &mut Column, upper: &mut Column) -> u64 {
        arguments.mask = self.registers.uniform(self.vector.mask).get(self.run);
        let flags = self.element(&self.vector.operands, arguments, result);
        if let Some(operands) = &self.vector.upper {
            self.element(operands, arguments, upper);
            if self.vector.result.dwords() == 2 {
                result.high = upper.low;
            } else {
                for (low, high) in result.low.iter_mut().zip(&upper.low) {
                    *low |= high << 16;
                }
            }
        }
        flags
    }

    /// Evaluates the operation once: for its only element, or for one of a packed pair.
    #[inline]
    fn element(&self, operands: &[Option<Operand>; 3], arguments: &mut Arguments, result: &mut Column) -> u64 {
        let op = self.vector.op;
        for (index, (operand, column)) in operands.iter().flatten().zip(&mut arguments.sources).enumerate() {
            self.fetch(operand, column);
            if let Some(dpp) = self.vector.dpp.as_ref().filter(|dpp| dpp.operand == index) {
                dpp.permute(&mut column.low, self.registers.exec());
                dpp.permute(&mut column.high, self.registers.exec());
            }
            self.modify(operand, column);
        }
        let flags = (op.kernel)(arguments, result);
        match op.shape.result {
            Some(Type::F16) => self.finish::<f16>(Type::F16, result, arguments.lanes),
            Some(Type::F32) => self.finish::<f32>(Type::F32, result, arguments.lanes),
            Some(Type::F64) => self.finish::<f64>(Type::F64, result, arguments.lanes),
            _ => {}
        }
        flags
    }

    #[inline]
    fn fetch(&self, operand: &Operand, column: &mut Column) {
        let wide = operand.ty.dwords() == 2;
        match operand.source {
            Source::Registers(span) if !span.first.is_scalar() => {
                self.registers.row(span.first).read(self.run, &mut column.low);
                if wide {
                    self.registers.row(span.first.plus(1)).read(self.run, &mut column.high);
                }
            }
            source => {
                let value = self.registers.uniform(source).get(self.run);
                column.low = [value as u32; LANES];
                if wide {
                    column.high = [(value >> 32) as u32; LANES];
                }
            }
        }
    }

    /// Applies the selection of a part, abs, neg and the denormal mode.
    #[inline]
    fn modify(&self, &Operand { ty, select, clear, flip, .. }: &Operand, column: &mut Column) {
        match select {
            Select::Whole => {}
            Select::Part { bits, signed } => update(&mut column.low, |dword| bits.extract(dword, signed)),
            Select::Widened(bits) => {
                update(&mut column.low, |dword| f16::from_bits(bits.extract(dword, false) as u16).to_f32().to_bits());
            }
            Select::Pair([low, high]) => {
                update(&mut column.low, |dword| low.extract(dword, false) | high.extract(dword, false) << 16);
            }
        }
        if clear | flip != 0 {
            update(if ty.dwords() == 2 { &mut column.high } else { &mut column.low }, |top| top & !clear ^ flip);
        }
        let op = self.vector.op;
        if ty.is_float()
            && !op.has(Quirks::READS_DENORMALS)
            && !self.keeps_denormals
            && (op.has(Quirks::ALWAYS_FLUSHES) || self.mode.flushes_inputs(ty))
        {
            flush(ty, column);
        }
    }

    /// Applies the output modifier, the clamp and the denormal mode.
    #[inline]
    fn finish<F: Float>(&self, ty: Type, result: &mut Column, lanes: usize) {
        let &Vector { op, clamp, scale, .. } = self.vector;
        let flushes = self.mode.flushes_outputs(ty) && !self.keeps_denormals;
        let scales = scale != 0 && self.mode.scales_outputs(ty);
        if scales || clamp {
            for lane in 0..lanes {
                let mut value = F::with_bits(result.get(lane)).value();
                if scales {
                    // Adding zero makes a negative zero positive, as the output modifier does.
                    value = libm::scalbn(value, scale.into()) + 0.0;
                }
                if clamp && (!value.is_nan() || self.mode.clamps_nan_to_zero()) {
                    value = clamp_to_unit(value);
                }
                result.set(lane, F::nearest(value).bits());
            }
        }
        if flushes || scales || op.has(Quirks::ALWAYS_FLUSHES) {
            flush(ty, result);
        }
    }
}

#[inline]
fn update(lanes: &mut Lanes, f: impl Fn(u32) -> u32) {
    for dword in lanes.iter_mut() {
        *dword = f(*dword);
    }
}

#[inline]
fn flush(ty: Type, column: &mut Column) {
    match ty {
        Type::F16 => update(&mut column.low, |bits| f16::with_bits(bits.into()).flushed().bits() as u32),
        Type::F32 => update(&mut column.low, |bits| f32::from_bits(bits).flushed().to_bits()),
        _ => {
            for lane in 0..LANES {
                column.set(lane, f64::from_bits(column.get(lane)).flushed().to_bits());
            }
        }
    }
}
