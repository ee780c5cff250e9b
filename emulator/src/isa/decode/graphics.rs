//! The formats of exports, interpolation and parameter loads.

use super::decoder::{Decoded, Decoder};
use crate::bits::has_bit;
use crate::graphics::attributes::{Attribute, Parameter, Precision};
use crate::graphics::outputs::ExportTarget;
use crate::isa::graphics::{Graphics, Interpolate, Origin, Term};
use crate::isa::op::Op;
use crate::isa::ops::special::InterpolationStep;
use crate::isa::register::Reg;
use crate::processor::Features;

fn single(origin: Origin) -> Term {
    Term { origin, precision: Precision::Single, is_negated: false }
}

/// An interpolation in single precision, with no modifiers.
fn plain(result: Reg, product: Option<[Term; 2]>, addend: Term) -> Interpolate {
    Interpolate {
        result,
        result_precision: Precision::Single,
        product,
        addend,
        clamps: false,
        rounds_to_zero: false,
        wait: None,
    }
}

impl Decoder {
    pub(super) fn export(&self) -> Decoded {
        let export = (self.encoding.export)(self.raw);
        let ExportTarget(target) = export.target;
        if !(self.encoding.has_export_target)(target) {
            return Err(format!("{} has no export target {target}", self.target.processor.name));
        }
        Ok(("exp".into(), Graphics::Export(export).into()))
    }

    fn attribute(&self, index_at: u32, channel_at: u32) -> Attribute {
        Attribute { index: self.field(index_at, 6) as usize, channel: self.field(channel_at, 2) as usize }
    }

    /// One of the three sources of a long format, which must be a VGPR.
    fn register_term(&self, index: u32) -> Result<Term, String> {
        let origin = Origin::Register(self.vgpr(self.field(32 + 9 * index, 9))?);
        Ok(Term { is_negated: has_bit(self.negations().into(), index as usize), ..single(origin) })
    }

    /// VINTRP.
    pub(super) fn short_interpolation(&self) -> Decoded {
        let result = self.raw.vgpr(18);
        let weight = single(Origin::Register(self.raw.vgpr(0)));
        let lds = |parameter| single(Origin::Lds(self.attribute(10, 8), parameter));
        let (name, product, addend) = match self.field(16, 2) {
            0 if result == self.raw.vgpr(0) && self.target.has(Features::NARROW_LDS) => {
                return Err(format!("v_interp_p1_f32 cannot overwrite its source on {}", self.target.processor.name));
            }
            0 => ("v_interp_p1_f32", Some([lds(Parameter::P10), weight]), lds(Parameter::P0)),
            1 => ("v_interp_p2_f32", Some([lds(Parameter::P20), weight]), single(Origin::Register(result))),
            2 => ("v_interp_mov_f32", None, lds(Parameter::from_code(self.field(0, 8))?)),
            _ => return Err(self.unknown()),
        };
        Ok((name.into(), Graphics::Interpolate(plain(result, product, addend)).into()))
    }

    /// An interpolation in VOP3, which has the attribute in the place of its first source.
    pub(super) fn long_interpolation(&self, step: InterpolationStep, is_half: bool) -> Result<Op, String> {
        let has_abs = self.field(8, 3) != 0;
        let has_output_modifier = self.field(59, 2) != 0;
        if has_abs || has_output_modifier {
            return Err("this modifier of an interpolation is not supported".into());
        }
        let precision = if is_half { Precision::Half { high: self.flag(40) } } else { Precision::Single };
        let lds = |parameter| Term { precision, ..single(Origin::Lds(self.attribute(32, 38), parameter)) };
        let result = self.raw.vgpr(0);
        let interpolate = match step {
            InterpolationStep::Move => plain(result, None, lds(Parameter::from_code(self.field(41, 9))?)),
            InterpolationStep::First => {
                plain(result, Some([lds(Parameter::P10), self.register_term(1)?]), lds(Parameter::P0))
            }
            InterpolationStep::FirstFromRegister => {
                let addend = Term { precision, ..self.register_term(2)? };
                plain(result, Some([lds(Parameter::P10), self.register_term(1)?]), addend)
            }
            InterpolationStep::Second if is_half => Interpolate {
                result_precision: Precision::Half { high: self.flag(14) },
                ..plain(result, Some([lds(Parameter::P20), self.register_term(1)?]), self.register_term(2)?)
            },
            InterpolationStep::Second => {
                plain(result, Some([lds(Parameter::P20), self.register_term(1)?]), single(Origin::Register(result)))
            }
        };
        Ok(Graphics::Interpolate(Interpolate { clamps: self.clamps(), ..interpolate }).into())
    }

    /// VINTERP, whose parameters are in the lanes of each quad.
    pub(super) fn interpolation_in_registers(&self) -> Decoded {
        use InterpolationStep::{First, Second};
        let opcode = self.field(16, 7);
        let (name, step) = match opcode {
            0 => ("v_interp_p10_f32", First),
            1 => ("v_interp_p2_f32", Second),
            2 => ("v_interp_p10_f16_f32", First),
            3 => ("v_interp_p2_f16_f32", Second),
            4 => ("v_interp_p10_rtz_f16_f32", First),
            5 => ("v_interp_p2_rtz_f16_f32", Second),
            _ => return Err(self.unknown()),
        };
        let is_half = opcode >= 2;
        let rounds_to_zero = opcode >= 4;
        // Op_sel has a bit for each source, and then one for the result.
        let precision =
            |index: u32| if is_half { Precision::Half { high: self.flag(11 + index) } } else { Precision::Single };
        let parameter_term = |index: u32, parameter| -> Result<Term, String> {
            let origin = Origin::Quad(self.vgpr(self.field(32 + 9 * index, 9))?, parameter);
            Ok(Term { origin, precision: precision(index), ..self.register_term(index)? })
        };
        let (slope, addend, result_precision) = if step == First {
            (parameter_term(0, Parameter::P10)?, parameter_term(2, Parameter::P0)?, Precision::Single)
        } else {
            (parameter_term(0, Parameter::P20)?, self.register_term(2)?, precision(3))
        };
        let interpolate = Interpolate {
            result: self.raw.vgpr(0),
            result_precision,
            product: Some([slope, self.register_term(1)?]),
            addend,
            clamps: self.clamps(),
            rounds_to_zero,
            wait: Some(self.field(8, 3) as u8),
        };
        Ok((name.into(), Graphics::Interpolate(interpolate).into()))
    }

    /// LDSDIR.
    pub(super) fn parameter_load(&self) -> Decoded {
        if self.field(20, 2) != 0 {
            return Err("direct loads from LDS are not supported".into());
        }
        let load = Graphics::LoadParameters { result: self.raw.vgpr(0), attribute: self.attribute(10, 8) };
        Ok(("lds_param_load".into(), load.into()))
    }
}
