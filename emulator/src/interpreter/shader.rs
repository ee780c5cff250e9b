//! Shaders: their arguments and results, exports, interpolation, and the lanes that help, die or are demoted.
//!
//! Where a shader needs derivatives, its whole quads run from start to end. A helper lane differs from a live one
//! only in that nothing outside the shader sees what it does.

use cranelift_entity::EntitySet;
use gcnc_frontend::ir::{AddrSpace, Body, Convention, Intrinsic, Op, ParamFlags, Stage, Type, Types};
use gcnc_frontend::ssa::{Block, Value};

use super::cell::{Byte, Cell, Layout, cell_count};
use super::effects::Step;
use super::format::Format;
use super::frame::Frame;
use super::wave::Wave;
use super::{Device, Fault};
use crate::graphics::attributes::{Attribute, Parameter, Precision};
use crate::graphics::driver::Draw;
use crate::graphics::outputs::{ExportKind, ExportTarget, Output};
use crate::graphics::{Generation, whole_quads};
use crate::isa::{each_lane, low_bits};

/// The lanes of a wave that are not ordinary. A kernel has none.
#[derive(Clone, Copy, Default)]
pub struct Quads {
    /// Whether there may be helpers.
    pub are_whole: bool,
    pub helpers: u64,
    pub killed: u64,
}

/// The instructions that have to run in helper lanes, as far as each shows it without going through a phi.
pub fn quad_values(body: &Body, convention: Convention) -> EntitySet<Value> {
    let needs_quads = |&inst: &Value| match body[inst].op {
        Op::Intrinsic(Intrinsic::Image(image)) => image.needs_quads() && convention == Convention::Shader(Stage::Pixel),
        op => op == Op::Intrinsic(Intrinsic::AmdWqm),
    };
    let mut stack: Vec<Value> =
        body.blocks.values().flat_map(|block| &block.insts).copied().filter(needs_quads).collect();
    let mut found = EntitySet::new();
    while let Some(value) = stack.pop() {
        if found.insert(value) {
            stack.extend(body.args(value));
        }
    }
    found
}

/// The parts of a type that each start a register of their own.
fn leaves(types: &Types, ty: Type, found: &mut Vec<Type>) {
    match ty {
        Type::Void => {}
        Type::Aggregate(id) => {
            (0..types.member_count(id)).for_each(|index| leaves(types, types.member(id, index).0, found))
        }
        Type::Vector(scalar, lanes) if scalar.bits() < 16 => found.extend((0..lanes).map(|_| Type::Scalar(scalar))),
        _ => found.push(ty),
    }
}

/// A value as registers hold it. A dword that it does not fill is unknown.
fn in_dwords(types: &Types, ty: Type, cells: &[Cell]) -> Vec<Output> {
    let mut bytes = Vec::new();
    Layout::new(types, ty).encode(cells, &mut bytes);
    let dword = |bytes: &[Byte]| {
        let is_exact = bytes.len() == 4 && bytes.iter().all(|byte| byte.exact);
        is_exact.then(|| bytes.iter().rfold(0, |high, low| high << 8 | u32::from(low.bits))).into()
    };
    bytes.chunks(4).map(dword).collect()
}

impl<'a> Device<'a> {
    pub fn draw(&self) -> Result<&'a Draw, Fault> {
        self.image.draw.as_ref().ok_or_else(|| "only a shader can do this".into())
    }
}

/// Gives a shader's first frame its arguments and its active lanes.
pub fn start(frame: &mut Frame, first_item: usize, draw: &Draw, device: &Device) -> Quads {
    let (body, types, lanes) = (frame.body, &device.interpreter.module.types, device.image.lanes);
    let mut taken = [0; 2];
    for (&value, param) in body.blocks[Block::ENTRY].params.iter().zip(&frame.function.signature.params) {
        let (is_scalar, mut parts) = (param.flags.contains(ParamFlags::IN_REG), Vec::new());
        let (sources, next) = (if is_scalar { &draw.sgprs } else { &draw.vgprs }, &mut taken[usize::from(is_scalar)]);
        leaves(types, param.ty, &mut parts);
        let layouts: Vec<Layout> = parts.into_iter().map(|part| Layout::new(types, part)).collect();
        for lane in 0..lanes {
            let (index, mut cells) = (if is_scalar { first_item / lanes } else { first_item + lane }, Vec::new());
            let mut dwords = sources.iter().skip(*next).map(|source| source.get(index));
            for layout in &layouts {
                let given = dwords.by_ref().take(layout.size.div_ceil(4)).flat_map(u32::to_le_bytes);
                let mut bytes: Vec<Byte> = given.map(|bits| Byte { bits, exact: true }).collect();
                bytes.resize(layout.size, Byte::default());
                layout.decode(&bytes, &mut cells);
            }
            frame.set(value, lane, &cells);
        }
        *next += layouts.iter().map(|layout| layout.size.div_ceil(4)).sum::<usize>();
    }
    let mut live = draw.coverage(first_item, lanes);
    for &inst in &body.blocks[Block::ENTRY].insts {
        let argument = |index: usize| frame.get(body.args(inst)[index], 0)[0].bits as u64;
        match body[inst].op {
            Op::Intrinsic(Intrinsic::AmdInitExec) => live = argument(0),
            Op::Intrinsic(Intrinsic::AmdInitExecFromInput) => {
                live = low_bits((argument(0) >> (argument(1) % 32)) as u32 & 0x7f)
            }
            _ => {}
        }
    }
    let (live, are_whole) = (live & low_bits(lanes as u32), !frame.plan.quad_values.is_empty());
    frame.active = if are_whole { whole_quads(live) } else { live };
    Quads { are_whole, helpers: frame.active & !live, killed: 0 }
}

impl<'a> Wave<'a> {
    /// Whether it changes anything but the lane's own stack, and so leaves helper lanes out.
    pub fn is_seen_outside(&self, inst: Value) -> bool {
        let body = self.frame.body;
        match body[inst].op {
            Op::Store(_)
            | Op::AtomicRmw(..)
            | Op::CmpXchg(_)
            | Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset) => {
                body[body.args(inst)[0]].ty.addr_space() != Some(AddrSpace::PRIVATE)
            }
            Op::Intrinsic(Intrinsic::Buffer(buffer)) => buffer.data_args() > 0,
            Op::Intrinsic(Intrinsic::Image(image)) => image.data_args() > 0,
            op => matches!(op, Op::Intrinsic(Intrinsic::AmdExport | Intrinsic::AmdExportPacked)),
        }
    }

    pub fn leave_open(&mut self, inst: Value, lanes: u64) {
        for lane in each_lane(lanes) {
            let cells: Vec<Cell> = self.frame.get(inst, lane).iter().map(|cell| cell.open_if(true)).collect();
            self.frame.set(inst, lane, &cells);
        }
    }

    /// The lanes in which a cross-lane result depends on whether a compiler has the helper lanes on, or on what it
    /// leaves in a killed one.
    pub fn unsettled_lanes(&self, inst: Value) -> u64 {
        let (body, Quads { are_whole, helpers, killed }) = (self.frame.body, self.quads);
        let constant = |index: usize| body.unsigned(body.args(inst)[index]).unwrap_or(0);
        let stays_in_quad = match body[inst].op {
            _ if !are_whole => return 0,
            Op::Intrinsic(Intrinsic::AmdMbcntLo | Intrinsic::AmdMbcntHi | Intrinsic::AmdInverseBallot) => return 0,
            Op::Intrinsic(Intrinsic::AmdUpdateDpp) => constant(2) < 0x100,
            Op::Intrinsic(Intrinsic::AmdDsSwizzle) => constant(1) >> 8 == 0x80,
            _ => false,
        };
        match stays_in_quad {
            true if self.frame.plan.quad_values.contains(inst) => whole_quads(killed),
            true => whole_quads(killed | helpers),
            false if killed | helpers == 0 => 0,
            false => u64::MAX,
        }
    }

    /// Runs `inst` in `lanes`. False if it is not one of the intrinsics that act on a shader's whole wave.
    pub fn among_quads(
        &mut self,
        inst: Value,
        intrinsic: Intrinsic,
        lanes: u64,
        device: &mut Device<'a>,
    ) -> Result<bool, Fault> {
        let args = self.frame.body.args(inst);
        let holding = |wave: &Self| -> Result<u64, Fault> {
            each_lane(lanes)
                .map(|lane| Ok((wave.deciding(args[0], lane, "a lane's fate", device)? as u64) << lane))
                .sum()
        };
        match intrinsic {
            Intrinsic::AmdInitExec | Intrinsic::AmdInitExecFromInput => {}
            Intrinsic::AmdKill | Intrinsic::AmdWqmDemote => {
                let dropped = lanes & !holding(self)?;
                if intrinsic == Intrinsic::AmdWqmDemote && self.quads.are_whole {
                    self.quads.helpers |= dropped;
                } else {
                    (self.quads.killed, self.frame.active) =
                        (self.quads.killed | dropped, self.frame.active & !dropped);
                }
                device
                    .outputs
                    .valid
                    .0
                    .iter_mut()
                    .skip(self.first_item)
                    .zip(0..64)
                    .for_each(|(valid, lane)| *valid &= dropped >> lane & 1 == 0);
            }
            Intrinsic::AmdLiveMask => {
                each_lane(lanes)
                    .for_each(|lane| self.frame.set(inst, lane, &[Cell::new(self.quads.helpers >> lane & 1 == 0)]));
            }
            Intrinsic::AmdWqmVote => {
                let (votes, unsettled) =
                    (whole_quads(holding(self)?), whole_quads(self.quads.helpers | self.quads.killed));
                each_lane(lanes).for_each(|lane| self.frame.set(inst, lane, &[Cell::new(votes >> lane & 1)]));
                self.leave_open(inst, if self.quads.are_whole { lanes & unsettled } else { 0 });
            }
            Intrinsic::AmdLdsParamLoad => {
                let [channel, index] = [0, 1].map(|arg| self.frame.get(args[arg], 0)[0].bits as usize);
                let m0 = self.deciding(args[2], lanes.trailing_zeros() as usize, "a primitive", device)? as u32;
                for lane in each_lane(whole_quads(lanes)) {
                    let parameters = device.draw()?.shader.parameters(Attribute { index, channel }, m0, lane)?;
                    self.frame.set(inst, lane, &[Cell::new(parameters.get(lane % 4).copied().unwrap_or(0))]);
                }
            }
            Intrinsic::AmdExport | Intrinsic::AmdExportPacked => self.export(args, lanes, device)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn export(&self, args: &[Value], lanes: u64, device: &mut Device<'a>) -> Result<(), Fault> {
        let (body, types, generation) = (self.frame.body, &device.interpreter.module.types, device.draw()?.generation);
        let number = |index: usize| body.unsigned(args[index]).unwrap_or(0);
        let (target, values) = (ExportTarget(number(0) as u8), &args[2..args.len() - 2]);
        let sets_valid = number(args.len() - if generation == Generation::Rdna3 { 2 } else { 1 }) != 0;
        if sets_valid && target.kind() == ExportKind::Pixel && lanes != 0 {
            device.outputs.set_valid(self.first_item, device.image.lanes, lanes)?;
        }
        let enabled =
            values.iter().enumerate().filter(|(channel, _)| number(1) >> (channel * 4 / values.len()) & 1 != 0);
        for (channel, &value) in enabled {
            for lane in each_lane(lanes) {
                let output = in_dwords(types, body[value].ty, self.frame.get(value, lane))[0];
                device.outputs.export(target, self.first_item + lane, channel, output);
            }
        }
        Ok(())
    }

    /// Floats go to the epilog in VGPRs, and all else in SGPRs.
    pub fn return_to_epilog(&self, result: Value, device: &mut Device) {
        let (types, mut parts) = (&device.interpreter.module.types, Vec::new());
        leaves(types, self.frame.body[result].ty, &mut parts);
        for lane in each_lane(self.frame.active & !self.quads.helpers) {
            let (mut cells, mut files) = (self.frame.get(result, lane), [Vec::new(), Vec::new()]);
            for &part in &parts {
                let (own, rest) = cells.split_at(cell_count(types, part));
                files[usize::from(part.element().is_some_and(|scalar| scalar.is_float()))]
                    .extend(in_dwords(types, part, own));
                cells = rest;
            }
            let [sgprs, vgprs] = files;
            let known = device.outputs.sgprs.entry(self.first_item / device.image.lanes).or_insert(sgprs.clone());
            known
                .iter_mut()
                .zip(sgprs)
                .filter(|(known, own)| *known != own)
                .for_each(|(known, _)| *known = Output::Unknown);
            device.outputs.vgprs.insert(self.first_item + lane, vgprs);
        }
    }

    /// Only a parameter load is sure to have written the quad's other lanes.
    pub fn interpolate_in_registers(&self, intrinsic: Intrinsic, step: &Step) -> Cell {
        let (args, lane) = (step.args, step.lane);
        let precision = match intrinsic {
            Intrinsic::AmdInregP10 | Intrinsic::AmdInregP2 => Precision::Single,
            _ => Precision::Half { high: self.frame.get(args[3], lane)[0].bits != 0 },
        };
        let own = |index: usize| (self.frame.get(args[index], lane)[0], Precision::Single);
        let shared = |index: usize, parameter: Parameter| {
            let is_loaded = self.frame.body[args[index]].op == Op::Intrinsic(Intrinsic::AmdLdsParamLoad);
            (self.frame.get(args[index], lane / 4 * 4 + parameter as usize)[0].open_if(!is_loaded), precision)
        };
        let terms = match intrinsic {
            Intrinsic::AmdInregP10 | Intrinsic::AmdInregP10Half => {
                [shared(0, Parameter::P10), own(1), shared(2, Parameter::P0)]
            }
            _ => [shared(0, Parameter::P20), own(1), own(2)],
        };
        let [a, b, c] = terms.map(|(cell, precision)| precision.value(cell.bits as u32));
        let format = if intrinsic == Intrinsic::AmdInregP2Half { Format::HALF } else { Format::FLOAT };
        Cell { bits: format.round(a.mul_add(b, c).into()), exact: terms.iter().all(|term| term.0.exact) }
    }

    pub fn interpolate(&self, intrinsic: Intrinsic, step: &Step, device: &Device) -> Result<Cell, Fault> {
        use Intrinsic::*;
        let (args, lane) = (step.args, step.lane);
        let cell = |index: usize| self.frame.get(args[index], lane)[0];
        let (is_second, is_half) = (
            matches!(intrinsic, AmdInterpP2 | AmdInterpP2Half),
            matches!(intrinsic, AmdInterpP1Half | AmdInterpP2Half),
        );
        let first = 1 + usize::from(is_second);
        let attribute = Attribute { channel: cell(first).bits as usize, index: cell(first + 1).bits as usize };
        let m0 = self.deciding(args[args.len() - 1], lane, "a primitive", device)?;
        let parameters = device.draw()?.shader.parameters(attribute, m0 as u32, lane)?;
        if intrinsic == AmdInterpMov {
            return Ok(Cell::new(parameters[Parameter::from_code(cell(0).bits as u32)? as usize]));
        }
        let precision = if is_half { Precision::Half { high: cell(first + 2).bits != 0 } } else { Precision::Single };
        let ([p0, p10, p20], real) =
            (parameters.map(|dword| precision.value(dword)), |index| f32::from_bits(cell(index).bits as u32));
        let sum = if is_second { p20.mul_add(real(1), real(0)) } else { p10.mul_add(real(0), p0) };
        let bits = if intrinsic == AmdInterpP2Half {
            Format::HALF.round_toward_zero(sum.into())
        } else {
            sum.to_bits().into()
        };
        Ok(Cell { bits, exact: (0..first).all(|index| cell(index).exact) })
    }
}
