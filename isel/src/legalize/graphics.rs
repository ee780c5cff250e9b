//! Exports, interpolation, and the scalar operations on quads.

use super::shader::MESA_BUFFERS;
use super::{Legalizer, Source};
use crate::legal::{Nature, Op, Ty, Values};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Intrinsic, Type};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Attribute, AttributePart, Export, ExportFlags, Extra, MaskOp, Modifiers, Opcode::*, Os};

impl Legalizer<'_> {
    pub(super) fn export(&self, is_packed: bool, args: &[Source]) -> Result<()> {
        let number = |index: usize| self.source.unsigned(args[index]).unwrap_or(0);
        let (target, values) = (number(0).min(u8::MAX.into()) as u8, &args[2..args.len() - 2]);
        if !self.target.has_export_target(target) {
            return self.refuse(format!("{} has no export target {}", self.target.name(), number(0)));
        }
        if self.source[values[0]].ty.bits() > 32 {
            return self.refuse("each value of an export has at most 32 bits");
        }
        if is_packed && !self.target.export_flags().contains(ExportFlags::COMPRESSED) {
            return self.refuse(format!("{} has no compressed exports", self.target.name()));
        }
        let mut channels = Values::from_elem(self.absent(), 4);
        for (index, &value) in values.iter().enumerate() {
            let enable_bits = if is_packed { 0b11 << (2 * index) } else { 1 << index };
            if number(1) & enable_bits != 0 {
                channels[index] = self.packed(value)?;
            }
        }
        let mut flags = if is_packed { ExportFlags::COMPRESSED } else { ExportFlags::empty() };
        flags.set(ExportFlags::DONE, number(args.len() - 2) != 0);
        flags.set(ExportFlags::VALID_MASK, number(args.len() - 1) != 0);
        self.export_channels(Export { target, flags }, &channels);
        Ok(())
    }

    fn export_channels(&self, mut export: Export, channels: &[Value]) {
        export.flags &= self.target.export_flags();
        self.machine(
            exp,
            Modifiers { extra: Extra::Export(export), ..Modifiers::default() },
            Nature::Ordered,
            channels,
        );
    }

    pub(super) fn export_nothing(&self) {
        let attributes = &self.function.attributes;
        let exports_color = attributes.exports_color.unwrap_or(true);
        if self.target.supports(exp)
            && let Some(target) = self.target.null_export(exports_color, attributes.exports_depth)
        {
            let flags = ExportFlags::DONE | ExportFlags::VALID_MASK;
            self.export_channels(Export { target, flags }, &[self.absent(); 4]);
        }
    }

    pub(super) fn interpolate(&self, intrinsic: Intrinsic, args: &[Source]) -> Result<Value> {
        let (op, inputs): (_, &[usize]) = match intrinsic {
            Intrinsic::AmdInterpMov => (v_interp_mov_f32, &[]),
            Intrinsic::AmdLdsParamLoad => (lds_param_load, &[]),
            Intrinsic::AmdInterpP1 => (v_interp_p1_f32, &[0]),
            Intrinsic::AmdInterpP2 => (v_interp_p2_f32, &[1, 0]),
            Intrinsic::AmdInterpP1Half => (v_interp_p1ll_f16, &[0]),
            _ => (v_interp_p2_f16, &[1, 0]),
        };
        if !self.target.supports(op) {
            return self.refuse(format!("{} does not support llvm.{}", self.target.name(), intrinsic.name()));
        }
        let number = |index: usize| self.source.unsigned(args[index]).unwrap_or(0) as usize;
        let first = inputs.len() + usize::from(op == v_interp_mov_f32);
        let part = match op {
            v_interp_mov_f32 => AttributePart::PARAMETERS.get(number(0)).copied(),
            v_interp_p1ll_f16 | v_interp_p2_f16 if number(first + 2) != 0 => Some(AttributePart::High),
            _ => Some(AttributePart::Low),
        };
        let Some(part) = part.filter(|_| number(first) < 4 && number(first + 1) <= Attribute::LAST.into()) else {
            return self.refuse("there are 33 attributes, each with 4 channels of 3 parameters");
        };
        let extra = Extra::Attribute(Attribute { index: number(first + 1) as u8, channel: number(first) as u8, part });
        let operands = inputs
            .iter()
            .chain(&[args.len() - 1])
            .map(|&index| self.scalar(args[index]))
            .collect::<Result<Values>>()?;
        Ok(self.machine(op, Modifiers { extra, ..Modifiers::default() }, Nature::Convergent, &operands))
    }

    /// gfx11's way, from the parameters that `lds.param.load` has put in the lanes of a quad.
    pub(super) fn interpolate_registers(&self, intrinsic: Intrinsic, args: &[Source]) -> Result<Value> {
        let (op, parameters) = match intrinsic {
            Intrinsic::AmdInregP10 => (v_interp_p10_f32, 0b101),
            Intrinsic::AmdInregP2 => (v_interp_p2_inreg_f32, 0b001),
            Intrinsic::AmdInregP10Half => (v_interp_p10_f16_f32, 0b101),
            _ => (v_interp_p2_f16_f32, 0b001),
        };
        self.require(op, intrinsic)?;
        let operands = args[..3].iter().map(|&arg| self.scalar(arg)).collect::<Result<Values>>()?;
        // Any other value is kept only in the lanes that are active.
        let is_loaded = |index: usize| matches!(self.op(operands[index]), Op::Machine(lds_param_load, ..));
        if (0..3).any(|index| parameters >> index & 1 != 0 && !is_loaded(index)) {
            return self
                .refuse(format!("llvm.{} must take its parameters straight from lds.param.load", intrinsic.name()));
        }
        let is_high = args.get(3).is_some_and(|&flag| self.source.unsigned(flag) != Some(0));
        let mods = Modifiers { op_sel: if is_high { parameters } else { 0 }, ..Modifiers::default() };
        Ok(self.machine(op, mods, Nature::Convergent, &operands))
    }

    pub(super) fn shader_scalar(&self, intrinsic: Intrinsic, ty: Type, args: &[Source]) -> Result<Value> {
        let scalar = |op, value| self.machine(op, Modifiers::default(), Nature::Convergent, &[value]);
        let op = match (intrinsic, ty) {
            (Intrinsic::AmdImplicitBufferPtr, _)
                if self.stage().is_some() && self.module.settings.triple.os == Os::Mesa3d =>
            {
                return Ok(self.register(MESA_BUFFERS));
            }
            (Intrinsic::AmdWqmVote, _) => {
                let quads = scalar(self.target.mask_op(MaskOp::WholeQuads), self.ballot(self.scalar(args[0])?));
                return Ok(self.emit(Op::LaneBit, Ty::Bool, &[quads]));
            }
            (Intrinsic::AmdSWqm, Type::I32) => s_wqm_b32,
            (Intrinsic::AmdSWqm, Type::I64) => s_wqm_b64,
            (Intrinsic::AmdSQuadmask, Type::I32) => s_quadmask_b32,
            (Intrinsic::AmdSQuadmask, Type::I64) => s_quadmask_b64,
            (Intrinsic::AmdSBitreplicate, _) => s_bitreplicate_b64_b32,
            _ => return self.refuse(format!("llvm.{} is not supported here", intrinsic.name())),
        };
        Ok(scalar(op, self.scalar(args[0])?))
    }
}
