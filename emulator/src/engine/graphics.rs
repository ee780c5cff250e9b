//! Executes exports and interpolation, and ends a shader's wave.

use super::checks::waits::Queues;
use super::device::Device;
use super::wave::{State, Wave};
use super::word::Word;
use crate::bits::{each_lane, quad_start, whole_quads};
use crate::error::Fault;
use crate::graphics::attributes::{Attribute, Precision};
use crate::graphics::outputs::{ExportKind, Output};
use crate::isa::context::Rounding;
use crate::isa::float::{Half, clamp_to_unit};
use crate::isa::function::Type;
use crate::isa::graphics::{Export, Graphics, Interpolate, Origin, Term};
use crate::isa::op::Streamout;
use crate::isa::operand::{Placement, Source};
use crate::isa::register::{Reg, Span};
use crate::isa::usage::{Unit, Usage};
use crate::processor::Features;

fn output(word: Word<u32>) -> Output {
    word.is_known().then_some(word.value).into()
}

impl Wave {
    pub(super) fn graphics(
        &mut self,
        graphics: &Graphics,
        usage: &Usage,
        device: &mut Device,
    ) -> Result<Queues, Fault> {
        match graphics {
            Graphics::Export(export) => self.export(export, device)?,
            Graphics::Interpolate(interpolate) => self.interpolate(interpolate, device)?,
            &Graphics::LoadParameters { result, attribute } => {
                for lane in each_lane(whole_quads(self.registers.exec())) {
                    let dword = self.parameters(attribute, lane, device)?.get(lane % 4).copied().unwrap_or(0);
                    self.registers.row_mut(result).set_lane(lane, Word::known(dword));
                }
            }
            Graphics::Image(image) => self.image(image, device)?,
            Graphics::Intersect(intersection) => self.intersect(intersection, device)?,
            Graphics::Formatted(formatted) => self.formatted(formatted, device)?,
        }
        self.export_counter.record(graphics, usage);
        let has_sampler = matches!(graphics, Graphics::Image(image) if image.operation.has_sampler());
        let is_ray = matches!(graphics, Graphics::Intersect(_));
        Ok(match usage.unit {
            Unit::VectorMemory if is_ray && device.target.has(Features::SPLIT_COUNTERS) => Queues::RAYS,
            Unit::VectorMemory if has_sampler && device.target.has(Features::SPLIT_COUNTERS) => Queues::SAMPLES,
            Unit::VectorMemory => Queues::of_vector_memory(usage.result().is_empty(), device.target),
            _ => Queues::empty(),
        })
    }

    fn export(&mut self, export: &Export, device: &mut Device) -> Result<(), Fault> {
        let exec = self.registers.exec();
        let width = device.target.lanes;
        let first = self.index * width;
        let outputs = &mut device.pipeline()?.outputs;
        if export.target.kind() == ExportKind::Pixel && (exec != 0 || export.is_done || export.sets_valid) {
            self.pixel_exports.export(export.is_done)?;
            if export.sets_valid {
                outputs.set_valid(first, width, exec)?;
            }
        }
        for (channel, source) in export.sources.into_iter().enumerate() {
            let Some(reg) = source else { continue };
            for lane in each_lane(exec) {
                outputs.export(export.target, first + lane, channel, output(self.registers.row(reg).lane(lane)));
            }
        }
        Ok(())
    }

    /// P0, P10 and P20 of an attribute, for the primitive of `lane`.
    fn parameters(&self, attribute: Attribute, lane: usize, device: &mut Device) -> Result<[u32; 3], Fault> {
        let m0 = self.registers.deciding(Source::Registers(Span::M0), "a primitive")?;
        device.pipeline()?.shader.parameters(attribute, m0 as u32, lane)
    }

    fn term(&self, term: Term, lane: usize, device: &mut Device) -> Result<Word<u32>, Fault> {
        Ok(match term.origin {
            Origin::Register(reg) => self.registers.row(reg).lane(lane),
            Origin::Quad(reg, parameter) => self.registers.row(reg).lane(quad_start(lane) + parameter as usize),
            Origin::Lds(attribute, parameter) => {
                Word::known(self.parameters(attribute, lane, device)?[parameter as usize])
            }
        })
    }

    fn interpolate(&mut self, interpolate: &Interpolate, device: &mut Device) -> Result<(), Fault> {
        let &Interpolate { result, result_precision, product, addend, clamps, rounds_to_zero, .. } = interpolate;
        let rounding = if rounds_to_zero { Rounding::TowardZero } else { self.mode.rounding(Type::F16) };
        for lane in each_lane(self.registers.exec()) {
            let c = self.term(addend, lane, device)?;
            let Some([factor, weight]) = product else {
                self.registers.row_mut(result).set_lane(lane, c);
                continue;
            };
            let a = self.term(factor, lane, device)?;
            let b = self.term(weight, lane, device)?;
            let old = self.registers.row(result).lane(lane);
            let new = Word::from_runs(|run| {
                let sum = factor.value(a.get(run)).mul_add(weight.value(b.get(run)), addend.value(c.get(run)));
                let sum = if clamps { clamp_to_unit(sum.into()) as f32 } else { sum };
                let Precision::Half { high } = result_precision else { return sum.to_bits() };
                let half = Half(sum.into()).round(rounding).to_bits();
                Placement::half(high).merge(half.into(), old.get(run))
            });
            self.registers.row_mut(result).set_lane(lane, new);
        }
        Ok(())
    }

    /// The first active lane has the amount.
    pub(super) fn count_streamout(&mut self, count: Streamout, device: &mut Device) -> Result<Queues, Fault> {
        let exec = self.registers.exec();
        let Some(first) = each_lane(exec).next() else { return Ok(Queues::UNORDERED) };
        let amount = self.registers.row(count.data).lane(first);
        if !amount.is_known() {
            return Err("a value that was never written is counted for transform feedback".into());
        }
        let amount = i64::from(amount.value);
        let outputs = &mut device.pipeline()?.outputs;
        let old = outputs.count_streamout(count.offset, if count.subtracts { -amount } else { amount });
        for (reg, dword) in count.result.regs().zip(old) {
            self.registers.row_mut(reg).set_lanes(exec, |_, _| dword.map_or(Word::JUNK, Word::known));
        }
        Ok(Queues::UNORDERED)
    }

    /// Ends a wave that has run off the end of its shader, and records the registers that it hands on.
    #[cold]
    pub(super) fn return_to_epilog(&mut self, device: &mut Device) -> Result<(), Fault> {
        let Some(returns) = device.pipeline()?.shader.returns else {
            return Err("the wave runs past the shader's end, and the launch has no `returns`".into());
        };
        let sgprs = Reg::scalar(0).span(returns.sgprs.into());
        let vgprs = Reg::vector(0).span(returns.vgprs.into());
        self.read_also(&[sgprs, vgprs], device)?;
        let exec = self.registers.known_exec()?;
        let first_item = self.index * device.target.lanes;
        let outputs = &mut device.pipeline()?.outputs;
        if exec != 0 {
            outputs.sgprs.insert(self.index, sgprs.regs().map(|reg| output(self.registers.dword(reg))).collect());
        }
        for lane in each_lane(if returns.helpers { whole_quads(exec) } else { exec }) {
            let dwords = vgprs.regs().map(|reg| output(self.registers.row(reg).lane(lane)));
            outputs.vgprs.insert(first_item + lane, dwords.collect());
        }
        self.state = State::Ended;
        Ok(())
    }

    /// Makes the checks on reading some registers that an instruction's usage does not list.
    pub(super) fn read_also(&self, spans: &[Span], device: &mut Device) -> Result<(), Fault> {
        let usage = Usage::reading(spans);
        device.code.budget.check(&usage)?;
        self.export_counter.check(&usage, None)?;
        self.waits.check_reads(&usage)
    }
}
