//! The encodings of exports, interpolation and formatted buffer accesses.

use super::{Decoded, Decoder};
use crate::graphics::Generation;
use crate::graphics::attributes::{Attribute, Parameter, Precision};
use crate::graphics::format::Format;
use crate::graphics::outputs::ExportTarget;
use crate::isa::graphics::{Export, Formatted, Graphics, Interpolate, Origin, Term};
use crate::isa::instruction::{Name, Op};
use crate::isa::register::Reg;
use crate::isa::target::Chips;

pub(super) fn graphics(name: Name, graphics: Graphics) -> Decoded {
    Ok((name, Op::Graphics(Box::new(graphics))))
}

fn single(origin: Origin) -> Term {
    Term { origin, precision: Precision::Single, is_negated: false }
}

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
    pub(super) fn vgpr_at(&self, offset: u32) -> Reg {
        Reg::vector(self.field(offset, 8))
    }

    fn attribute(&self, index: u32, channel: u32) -> Attribute {
        Attribute { index: self.field(index, 6) as usize, channel: self.field(channel, 2) as usize }
    }

    pub(super) fn export(&mut self) -> Decoded {
        let (is_rdna3, target) = (self.target.is(Chips::RDNA3), self.field(4, 6));
        self.require(!Chips::FROM_90A)?;
        let exists = match target {
            0..=8 | 12..=15 => true,
            9 | 32.. => !is_rdna3,
            16 | 20 => self.is_rdna(),
            _ => matches!(target, 21 | 22) && is_rdna3,
        };
        if !exists {
            return Err(format!("{} has no export target {target}", self.target.name));
        }
        let is_packed = self.flag(10) && !is_rdna3;
        let is_enabled =
            |channel: u32| if is_packed { channel < 2 && self.flag(2 * channel) } else { self.flag(channel) };
        let sources = [0, 1, 2, 3].map(|channel| is_enabled(channel).then(|| self.vgpr_at(32 + 8 * channel)));
        let (target, is_done) = (ExportTarget(target as u8), self.flag(11));
        let sets_valid = if is_rdna3 { is_done } else { self.flag(12) };
        graphics("exp".into(), Graphics::Export(Export { target, sources, is_done, sets_valid }))
    }

    /// VINTRP.
    pub(super) fn interpolation(&mut self) -> Decoded {
        self.require(!Chips::FROM_90A)?;
        let (result, weight) = (self.vgpr_at(18), single(Origin::Register(self.vgpr_at(0))));
        let lds = |parameter| single(Origin::Lds(self.attribute(10, 8), parameter));
        let (name, product, addend) = match self.field(16, 2) {
            0 => ("p1_f32", Some([lds(Parameter::P10), weight]), lds(Parameter::P0)),
            1 => ("p2_f32", Some([lds(Parameter::P20), weight]), single(Origin::Register(result))),
            2 => ("mov_f32", None, lds(Parameter::from_code(self.field(0, 8))?)),
            _ => return Err(self.unknown()),
        };
        graphics(Name("v_interp_", name), Graphics::Interpolate(plain(result, product, addend)))
    }

    /// None unless this VOP3 instruction is an interpolation.
    pub(super) fn long_interpolation(&self) -> Option<Decoded> {
        let opcodes = match () {
            _ if self.target.is(Chips::UNTIL_908) => &[624, 625, 626, 628, 630, 631][..],
            _ if self.target.is(Chips::RDNA2) && self.field(26, 6) == 0b11_0101 => &[512, 513, 514, 834, 858],
            _ => return None,
        };
        let step = opcodes.iter().position(|&opcode| opcode == self.field(16, 10))?.min(4);
        let decoded = || {
            if self.field(8, 3) != 0 || self.field(59, 2) != 0 {
                return Err("this modifier of an interpolation is not supported".into());
            }
            let precision = if step < 3 { Precision::Single } else { Precision::Half { high: self.flag(40) } };
            let lds = |parameter| Term { precision, ..single(Origin::Lds(self.attribute(32, 38), parameter)) };
            let source = |index: u32| -> Result<Term, String> {
                let origin = Origin::Register(self.vgpr(self.field(32 + 9 * index, 9))?);
                Ok(Term { is_negated: self.flag(61 + index), ..single(origin) })
            };
            let result = self.vgpr_at(0);
            let (product, addend) = match step {
                0 | 3 => (Some([lds(Parameter::P10), source(1)?]), lds(Parameter::P0)),
                1 => (Some([lds(Parameter::P20), source(1)?]), single(Origin::Register(result))),
                2 => (None, lds(Parameter::from_code(self.field(41, 9))?)),
                _ => (Some([lds(Parameter::P20), source(1)?]), source(2)?),
            };
            let result_precision = if step == 4 { Precision::Half { high: self.flag(14) } } else { Precision::Single };
            let name = ["p1_f32", "p2_f32", "mov_f32", "p1ll_f16", "p2_f16"][step];
            let interpolate = Interpolate { result_precision, clamps: self.flag(15), ..plain(result, product, addend) };
            graphics(Name("v_interp_", name), Graphics::Interpolate(interpolate))
        };
        Some(decoded())
    }

    /// RDNA 3's VINTERP.
    pub(super) fn interpolation_in_registers(&mut self) -> Decoded {
        let names = ["p10_f32", "p2_f32", "p10_f16_f32", "p2_f16_f32", "p10_rtz_f16_f32", "p2_rtz_f16_f32"];
        let opcode = self.field(16, 7);
        let (name, is_first) = (*names.get(opcode as usize).ok_or_else(|| self.unknown())?, opcode.is_multiple_of(2));
        let narrow =
            |select: u32| if opcode < 2 { Precision::Single } else { Precision::Half { high: self.flag(11 + select) } };
        let term = |index: u32, parameter: Option<Parameter>| -> Result<Term, String> {
            let reg = self.vgpr(self.field(32 + 9 * index, 9))?;
            let origin = parameter.map_or(Origin::Register(reg), |parameter| Origin::Quad(reg, parameter));
            let precision = if parameter.is_some() { narrow(index) } else { Precision::Single };
            Ok(Term { origin, precision, is_negated: self.flag(61 + index) })
        };
        let interpolate = Interpolate {
            result: self.vgpr_at(0),
            result_precision: if is_first { Precision::Single } else { narrow(3) },
            product: Some([term(0, Some(if is_first { Parameter::P10 } else { Parameter::P20 }))?, term(1, None)?]),
            addend: term(2, is_first.then_some(Parameter::P0))?,
            clamps: self.flag(15),
            rounds_to_zero: opcode >= 4,
            wait: Some(self.field(8, 3) as u8),
        };
        graphics(Name("v_interp_", name), Graphics::Interpolate(interpolate))
    }

    /// RDNA 3's LDSDIR.
    pub(super) fn parameter_load(&mut self) -> Decoded {
        if self.field(20, 2) != 0 {
            return Err("direct loads from LDS are not supported".into());
        }
        graphics(
            "lds_param_load".into(),
            Graphics::LoadParameters { result: self.vgpr_at(0), attribute: self.attribute(10, 8) },
        )
    }

    /// MTBUF.
    pub(super) fn typed_buffer(&mut self) -> Decoded {
        let opcode = match self.target.is(Chips::RDNA2) {
            true => self.field(16, 3) | self.field(53, 1) << 3,
            false => self.field(15, 4),
        };
        self.formatted(opcode, Some(Format::from_code(self.field(19, 7), Generation::of(self.target))?))
    }

    /// The opcode's bits ask for 16-bit data and for a store, and then count the components.
    pub(super) fn formatted(&mut self, opcode: u32, format: Option<Format>) -> Decoded {
        let (has_half_data, is_store, components) = (opcode & 8 != 0, opcode & 4 != 0, opcode as usize % 4 + 1);
        let data = self.data_register(40, 55).span(components.div_ceil(1 + usize::from(has_half_data)));
        let formatted =
            Formatted { address: self.buffer_address()?, format, data, components, is_store, has_half_data };
        let name = Name(
            if format.is_some() { "tbuffer_" } else { "buffer_" },
            ["load_format", "store_format"][usize::from(is_store)],
        );
        graphics(name, Graphics::Formatted(formatted))
    }
}
