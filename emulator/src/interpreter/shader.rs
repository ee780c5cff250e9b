//! Shaders: their arguments and results, exports, and the lanes that help, die or are demoted.
//!
//! Where a shader needs derivatives, its whole quads run from start to end. A helper lane differs from a live one
//! only in that nothing outside the shader sees what it does.

use gcnc_frontend::ir::{AddrSpace, Convention, Function, Intrinsic, Op, ParamFlags, Stage, Type, Types};
use gcnc_frontend::ssa::{Block, Value};

use super::cell::{Cell, cell_count};
use super::device::Device;
use super::frame::Frame;
use super::layout::{Byte, Layout};
use super::wave::{Quads, Wave};
use crate::bits::{each_lane, field, has_bit, low_bits, whole_quads};
use crate::error::Fault;
use crate::graphics::attributes::Attribute;
use crate::graphics::driver::Draw;
use crate::graphics::outputs::{ExportKind, ExportTarget, Output};
use crate::isa::lane_patterns::DppPattern;
use crate::processor::Family;

/// The parts of a type that each start a register of their own.
fn register_parts(types: &Types, ty: Type) -> Vec<Type> {
    match ty {
        Type::Void => Vec::new(),
        Type::Aggregate(id) => {
            (0..types.member_count(id)).flat_map(|index| register_parts(types, types.member(id, index).0)).collect()
        }
        Type::Vector(scalar, lanes) if scalar.bits() < 16 => vec![Type::Scalar(scalar); lanes as usize],
        _ => vec![ty],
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

fn returns_whole_quads(function: &Function) -> bool {
    function.attributes.returns_whole_quads && function.signature.convention == Convention::Shader(Stage::Pixel)
}

/// Gives a shader's first frame its arguments and its active lanes.
pub fn start(frame: &mut Frame, first_item: usize, draw: &Draw, device: &Device) -> Quads {
    let lanes = device.loaded.lanes;
    load_arguments(frame, first_item, draw, device);
    let live = initial_exec(frame).unwrap_or(draw.coverage(first_item, lanes)) & low_bits(lanes as u32);
    let are_whole = !frame.plan.quad_values.is_empty() || returns_whole_quads(frame.function);
    frame.active = if are_whole { whole_quads(live) } else { live };
    Quads { are_whole, helpers: frame.active & !live, killed: 0 }
}

fn load_arguments(frame: &mut Frame, first_item: usize, draw: &Draw, device: &Device) {
    let types = &device.module().types;
    let lanes = device.loaded.lanes;
    let mut sgprs = draw.sgprs.iter();
    let mut vgprs = draw.vgprs.iter();
    for (&value, param) in frame.body.blocks[Block::ENTRY].params.iter().zip(&frame.function.signature.params) {
        let is_scalar = param.flags.contains(ParamFlags::IN_REG);
        let registers = if is_scalar { &mut sgprs } else { &mut vgprs };
        let mut cells = vec![Vec::new(); lanes];
        for part in register_parts(types, param.ty) {
            let layout = Layout::new(types, part);
            let dwords: Vec<_> = registers.take(layout.size.div_ceil(4)).collect();
            for (lane, cells) in cells.iter_mut().enumerate() {
                let index = if is_scalar { first_item / lanes } else { first_item + lane };
                let given = dwords.iter().flat_map(|dword| dword.get(index).to_le_bytes());
                let mut bytes: Vec<Byte> = given.map(|bits| Byte { bits, exact: true }).collect();
                // What the launch does not give is open.
                bytes.resize(layout.size, Byte::default());
                layout.decode(&bytes, cells);
            }
        }
        for (lane, cells) in cells.iter().enumerate() {
            frame.set(value, lane, cells);
        }
    }
}

/// The lanes that the shader switches on for itself, if it does.
fn initial_exec(frame: &Frame) -> Option<u64> {
    /// `init.exec.from.input` takes a number of lanes from this many bits of its argument.
    const COUNT_BITS: u32 = 7;
    let body = frame.body;
    body.blocks[Block::ENTRY].insts.iter().rev().find_map(|&inst| {
        let argument = |index: usize| frame.scalar(body.args(inst)[index], 0).bits;
        match body[inst].op {
            Op::Intrinsic(Intrinsic::AmdInitExec) => Some(argument(0) as u64),
            Op::Intrinsic(Intrinsic::AmdInitExecFromInput) => {
                Some(low_bits(field(argument(0), argument(1) as u32 % 32, COUNT_BITS)))
            }
            _ => None,
        }
    })
}

impl<'a> Wave<'a> {
    /// Whether `inst` changes anything but the lane's own stack, and so leaves helper lanes out.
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

    /// The lanes in which a cross-lane result depends on whether a compiler has the helper lanes on, or on what it
    /// leaves in a killed one.
    pub fn unsettled_lanes(&self, inst: Value) -> u64 {
        const QUAD_SWIZZLE: u64 = 0x8000;
        let body = self.frame.body;
        let Quads { are_whole, helpers, killed } = self.quads;
        let constant = |index: usize| body.unsigned(body.args(inst)[index]).unwrap_or(0);
        let stays_in_quad = match body[inst].op {
            _ if !are_whole => return 0,
            Op::Intrinsic(Intrinsic::AmdStrictWqm) => return 0,
            Op::Intrinsic(Intrinsic::AmdMbcntLo | Intrinsic::AmdMbcntHi | Intrinsic::AmdInverseBallot) => return 0,
            Op::Intrinsic(Intrinsic::AmdUpdateDpp) => {
                matches!(DppPattern::from_control(constant(2) as u32), Some(DppPattern::QuadPermute(_)))
            }
            Op::Intrinsic(Intrinsic::AmdDsSwizzle) => constant(1) >> 8 == QUAD_SWIZZLE >> 8,
            _ => false,
        };
        if stays_in_quad && self.frame.plan.quad_values.contains(inst) {
            whole_quads(killed)
        } else if stays_in_quad {
            whole_quads(killed | helpers)
        } else if killed | helpers != 0 {
            u64::MAX
        } else {
            0
        }
    }

    /// Runs `inst` in `lanes`. Returns false, having done nothing, unless it is one of the intrinsics that act on a
    /// shader's whole wave.
    pub fn among_quads(
        &mut self,
        inst: Value,
        intrinsic: Intrinsic,
        lanes: u64,
        device: &mut Device<'a>,
    ) -> Result<bool, Fault> {
        let args = self.frame.body.args(inst);
        // The lanes in which the first argument is true.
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
                    self.quads.killed |= dropped;
                    self.frame.active &= !dropped;
                }
                device.outputs.discard(self.first_item, dropped);
            }
            Intrinsic::AmdLiveMask => {
                for lane in each_lane(lanes) {
                    self.frame.set(inst, lane, &[Cell::new(!has_bit(self.quads.helpers, lane))]);
                }
            }
            Intrinsic::AmdWqmVote => {
                let votes = whole_quads(holding(self)?);
                let unsettled = whole_quads(self.quads.helpers | self.quads.killed);
                for lane in each_lane(lanes) {
                    self.frame.set(inst, lane, &[Cell::new(has_bit(votes, lane))]);
                }
                self.leave_open(inst, if self.quads.are_whole { lanes & unsettled } else { 0 });
            }
            Intrinsic::AmdLdsParamLoad => {
                let [channel, index] = [0, 1].map(|arg| self.frame.scalar(args[arg], 0).bits as usize);
                let m0 = self.deciding(args[2], lanes.trailing_zeros() as usize, "a primitive", device)? as u32;
                for lane in each_lane(whole_quads(lanes)) {
                    let parameters = device.draw()?.shader.parameters(Attribute { index, channel }, m0, lane)?;
                    self.frame.set(inst, lane, &[Cell::new(parameters.get(lane % 4).copied().unwrap_or(0))]);
                }
            }
            Intrinsic::AmdExport | Intrinsic::AmdExportPacked => self.export(args, lanes, device)?,
            Intrinsic::AmdDsAddGsReg => self.count_streamout(inst, 1, lanes, device)?,
            Intrinsic::AmdDsSubGsReg => self.count_streamout(inst, -1, lanes, device)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The first of `lanes` has the amount.
    fn count_streamout(&mut self, inst: Value, sign: i64, lanes: u64, device: &mut Device<'a>) -> Result<(), Fault> {
        device.draw()?;
        let body = self.frame.body;
        let args = body.args(inst);
        let Some(first) = each_lane(lanes).next() else { return Ok(()) };
        let amount = self.deciding(args[0], first, "a count for transform feedback", device)? as u32;
        let offset = body.unsigned(args[1]).unwrap_or(0) as u32;
        let [low, high] = device.outputs.count_streamout(offset, sign * i64::from(amount));
        let high = if body[inst].ty.bits() > 32 { high } else { Some(0) };
        for lane in each_lane(lanes) {
            let old = u64::from(high.unwrap_or(0)) << 32 | u64::from(low.unwrap_or(0));
            self.frame.set(inst, lane, &[Cell { exact: high.is_some(), ..Cell::new(old) }]);
        }
        Ok(())
    }

    fn export(&self, args: &[Value], lanes: u64, device: &mut Device<'a>) -> Result<(), Fault> {
        // Only a shader can export.
        device.draw()?;
        let body = self.frame.body;
        let number = |arg: Value| body.unsigned(arg).unwrap_or(0);
        let &[target, enabled, ref values @ .., is_done, has_valid_mask] = args else {
            unreachable!("the verifier has checked the arguments")
        };
        let target = ExportTarget(number(target) as u8);
        let sets_valid = match device.loaded.processor.family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 => number(has_valid_mask) != 0,
            Family::Rdna3 | Family::Rdna4 => number(is_done) != 0,
        };
        if sets_valid && target.kind() == ExportKind::Pixel && lanes != 0 {
            device.outputs.set_valid(self.first_item, device.loaded.lanes, lanes)?;
        }
        for (channel, &value) in values.iter().enumerate() {
            // A packed export has two values, each with two of the four enable bits.
            if !has_bit(number(enabled), channel * 4 / values.len()) {
                continue;
            }
            for lane in each_lane(lanes) {
                let output = in_dwords(&device.module().types, body[value].ty, self.frame.get(value, lane))[0];
                device.outputs.export(target, self.first_item + lane, channel, output);
            }
        }
        Ok(())
    }

    /// Records a shader's result. Floats go to the epilog in VGPRs, and all else in SGPRs.
    pub fn return_to_epilog(&self, result: Value, device: &mut Device) {
        let types = &device.module().types;
        let parts = register_parts(types, self.frame.body[result].ty);
        let live = self.frame.active & !self.quads.helpers;
        let shows_helpers = device.draw().is_ok_and(|draw| draw.shader.returns.is_some_and(|returns| returns.helpers));
        let known_helpers = if returns_whole_quads(self.frame.function) { self.frame.active } else { 0 };
        for lane in each_lane(if shows_helpers { whole_quads(live) } else { live }) {
            let mut cells = self.frame.get(result, lane);
            let mut sgprs = Vec::new();
            let mut vgprs = Vec::new();
            for &part in &parts {
                let (own, rest) = cells.split_at(cell_count(types, part));
                let is_float = part.element().is_some_and(|scalar| scalar.is_float());
                let file = if is_float { &mut vgprs } else { &mut sgprs };
                file.extend(in_dwords(types, part, own));
                cells = rest;
            }
            if !has_bit(live, lane) {
                if !has_bit(known_helpers, lane) {
                    vgprs.fill(Output::Unknown);
                }
                // A lane that has returned elsewhere keeps what it gave there.
                device.outputs.vgprs.entry(self.first_item + lane).or_insert(vgprs);
                continue;
            }
            // An SGPR is known only if all lanes agree on it.
            let shared = device.outputs.sgprs.entry(self.first_item / device.loaded.lanes).or_insert(sgprs.clone());
            for (shared, own) in shared.iter_mut().zip(sgprs) {
                if *shared != own {
                    *shared = Output::Unknown;
                }
            }
            device.outputs.vgprs.insert(self.first_item + lane, vgprs);
        }
    }
}
