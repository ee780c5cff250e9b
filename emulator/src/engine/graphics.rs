//! Executes exports and interpolation, and ends a shader's wave.

use super::checks::exports::Event;
use super::checks::waits::Queues;
use super::registers::Word;
use super::wave::{State, Wave};
use super::{Device, Fault};
use crate::graphics::attributes::{Attribute, Precision};
use crate::graphics::launch::Shader;
use crate::graphics::outputs::{ExportKind, Output, Outputs};
use crate::graphics::whole_quads;
use crate::isa::each_lane;
use crate::isa::float::{Half, Rounding};
use crate::isa::function::Type;
use crate::isa::graphics::{Export, Graphics, Interpolate, Origin, Term};
use crate::isa::instruction::{Bits, Placement, Rest, Source};
use crate::isa::register::{Reg, Span};
use crate::isa::target::Chips;
use crate::isa::usage::{Unit, Usage};

/// The hardware before and after a shader. A kernel has none.
pub struct Pipeline<'a> {
    pub shader: &'a Shader,
    pub is_pixel: bool,
    /// The address after the shader's last instruction.
    pub epilog: u64,
    pub outputs: Outputs,
}

/// How far a wave's pixel exports have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    None,
    Some,
    Done,
}

impl<'a> Device<'a> {
    fn pipeline(&mut self) -> Result<&mut Pipeline<'a>, Fault> {
        self.pipeline.as_mut().ok_or_else(|| "only a shader can export or interpolate".into())
    }
}

impl Graphics {
    /// What it adds to the export counter.
    pub(super) fn event(&self) -> Option<Event> {
        match self {
            Self::Export(export) => Some(Event::Export(export.target.kind())),
            Self::LoadParameters { .. } => Some(Event::ParameterLoad),
            _ => None,
        }
    }
}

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
            Graphics::Formatted(formatted) => self.formatted(formatted, device)?,
        }
        graphics.event().into_iter().for_each(|event| self.export_counter.record(event, *usage));
        Ok(match usage.unit {
            Unit::VectorMemory if usage.writes[0].is_empty() && device.target.is(Chips::RDNA) => Queues::STORES,
            Unit::VectorMemory => Queues::VM,
            _ => Queues::empty(),
        })
    }

    fn export(&mut self, export: &Export, device: &mut Device) -> Result<(), Fault> {
        let (exec, width) = (self.registers.exec(), device.target.lanes);
        let (first, outputs) = (self.index * width, &mut device.pipeline()?.outputs);
        if export.target.kind() == ExportKind::Pixel && (exec != 0 || export.is_done || export.sets_valid) {
            if self.pixel_exports == Progress::Done {
                return Err("a pixel export follows the one that was marked as the last".into());
            }
            self.pixel_exports = if export.is_done { Progress::Done } else { Progress::Some };
            if export.sets_valid {
                outputs.set_valid(first, width, exec)?;
            }
        }
        for (channel, reg) in export.sources.iter().enumerate().filter_map(|(channel, reg)| Some((channel, (*reg)?))) {
            for lane in each_lane(exec) {
                outputs.export(export.target, first + lane, channel, output(self.registers.row(reg).lane(lane)));
            }
        }
        Ok(())
    }

    fn parameters(&self, attribute: Attribute, lane: usize, device: &mut Device) -> Result<[u32; 3], Fault> {
        let m0 = self.registers.deciding(Source::Registers(Span::M0), "a primitive")?;
        device.pipeline()?.shader.parameters(attribute, m0 as u32, lane)
    }

    fn term(&self, term: Term, lane: usize, device: &mut Device) -> Result<Word<u32>, Fault> {
        Ok(match term.origin {
            Origin::Register(reg) => self.registers.row(reg).lane(lane),
            Origin::Quad(reg, parameter) => self.registers.row(reg).lane(lane / 4 * 4 + parameter as usize),
            Origin::Lds(attribute, parameter) => {
                Word::known(self.parameters(attribute, lane, device)?[parameter as usize])
            }
        })
    }

    fn interpolate(&mut self, interpolate: &Interpolate, device: &mut Device) -> Result<(), Fault> {
        let &Interpolate { result, result_precision, product, addend, clamps, rounds_to_zero, .. } = interpolate;
        let rounding = if rounds_to_zero { Rounding::TowardZero } else { self.mode.rounding(Type::F16) };
        for lane in each_lane(self.registers.exec()) {
            let (old, last) = (self.registers.row(result).lane(lane), self.term(addend, lane, device)?);
            let Some([factor, weight]) = product else {
                self.registers.row_mut(result).set_lane(lane, last);
                continue;
            };
            let terms = [
                (factor, self.term(factor, lane, device)?),
                (weight, self.term(weight, lane, device)?),
                (addend, last),
            ];
            let new = Word::from_runs(|run| {
                let [a, b, c] = terms
                    .map(|(term, word)| term.precision.value(word.get(run)) * if term.is_negated { -1.0 } else { 1.0 });
                let sum = a.mul_add(b, c);
                let sum = if !clamps {
                    sum
                } else if sum > 0.0 {
                    sum.min(1.0)
                } else {
                    0.0
                };
                let Precision::Half { high } = result_precision else { return sum.to_bits() };
                let half = Half(sum.into()).round(rounding).to_bits();
                Placement { bits: Bits::half(high), rest: Rest::Kept }.merge(half.into(), old.get(run))
            });
            self.registers.row_mut(result).set_lane(lane, new);
        }
        Ok(())
    }

    /// At `s_endpgm`. RDNA lets a pixel shader do without exports.
    pub(super) fn check_last_export(&self, device: &Device) -> Result<(), Fault> {
        let is_pixel = device.pipeline.as_ref().is_some_and(|pipeline| pipeline.is_pixel);
        let is_excused = self.pixel_exports == Progress::None && device.target.is(Chips::RDNA);
        if is_pixel && self.pixel_exports != Progress::Done && !is_excused {
            return Err(
                "the wave ends without an export that is marked as the last, which the hardware waits for".into()
            );
        }
        Ok(())
    }

    /// Where the wave runs off the end of its shader.
    #[cold]
    pub(super) fn return_to_epilog(&mut self, device: &mut Device) -> Result<(), Fault> {
        let returns = device
            .pipeline()?
            .shader
            .returns
            .ok_or("the wave runs past the shader's end, and the launch has no `returns`")?;
        let spans = [Reg::scalar(0).span(returns.sgprs.into()), Reg::vector(0).span(returns.vgprs.into())];
        self.read_also(&spans, device)?;
        let exec = self.registers.deciding(Source::Registers(self.registers.exec_span), "which lanes run")?;
        let (first, outputs) = (self.index * device.target.lanes, &mut device.pipeline()?.outputs);
        if exec != 0 {
            outputs.sgprs.insert(self.index, spans[0].regs().map(|reg| output(self.registers.dword(reg))).collect());
        }
        for lane in each_lane(exec) {
            outputs
                .vgprs
                .insert(first + lane, spans[1].regs().map(|reg| output(self.registers.row(reg).lane(lane))).collect());
        }
        self.state = State::Ended;
        Ok(())
    }

    /// Makes the checks on reading some registers that an instruction's usage does not list.
    pub(super) fn read_also(&self, spans: &[Span], device: &mut Device) -> Result<(), Fault> {
        let usage = Usage::new(Unit::VectorMemory, spans, &[]);
        device.code.budget.check(&usage)?;
        self.export_counter.check(&usage, None)?;
        self.waits.check_reads(&usage)
    }
}
