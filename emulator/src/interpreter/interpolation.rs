//! The intrinsics that interpolate a pixel shader's attributes.

use gcnc_frontend::ir::{Intrinsic, Op};

use super::cell::Cell;
use super::device::Device;
use super::effects::Step;
use super::format::Format;
use super::wave::Wave;
use crate::bits::quad_start;
use crate::error::Fault;
use crate::graphics::attributes::{Attribute, Parameter, Precision};

impl Wave<'_> {
    /// An interpolation whose parameters are in the lanes of each quad.
    pub fn interpolate_in_registers(&self, intrinsic: Intrinsic, step: &Step) -> Cell {
        let args = step.args;
        let lane = step.lane;
        let precision = match intrinsic {
            Intrinsic::AmdInregP10 | Intrinsic::AmdInregP2 => Precision::Single,
            _ => Precision::Half { high: self.frame.scalar(args[3], lane).bits != 0 },
        };
        let own = |index: usize| (self.frame.scalar(args[index], lane), Precision::Single);
        let shared = |index: usize, parameter: Parameter| {
            // Only a parameter load is sure to have written the quad's other lanes.
            let is_loaded = self.frame.body[args[index]].op == Op::Intrinsic(Intrinsic::AmdLdsParamLoad);
            (self.frame.scalar(args[index], quad_start(lane) + parameter as usize).open_if(!is_loaded), precision)
        };
        let terms = match intrinsic {
            Intrinsic::AmdInregP10 | Intrinsic::AmdInregP10Half => {
                [shared(0, Parameter::P10), own(1), shared(2, Parameter::P0)]
            }
            _ => [shared(0, Parameter::P20), own(1), own(2)],
        };
        let [a, b, c] = terms.map(|(cell, precision)| precision.value(cell.bits as u32));
        let format = if intrinsic == Intrinsic::AmdInregP2Half { Format::HALF } else { Format::FLOAT };
        Cell { bits: format.round(a.mul_add(b, c).into()), exact: terms.iter().all(|(cell, _)| cell.exact) }
    }

    /// An interpolation whose parameters are in LDS.
    pub fn interpolate(&self, intrinsic: Intrinsic, step: &Step, device: &Device) -> Result<Cell, Fault> {
        use Intrinsic::*;
        let args = step.args;
        let lane = step.lane;
        let cell = |index: usize| self.frame.scalar(args[index], lane);
        let is_second = matches!(intrinsic, AmdInterpP2 | AmdInterpP2Half);
        let is_half = matches!(intrinsic, AmdInterpP1Half | AmdInterpP2Half);
        // One or two numbers come before the channel and the attribute.
        let first = 1 + usize::from(is_second);
        let attribute = Attribute { channel: cell(first).bits as usize, index: cell(first + 1).bits as usize };
        let m0 = self.deciding(args[args.len() - 1], lane, "a primitive", device)?;
        let parameters = device.draw()?.shader.parameters(attribute, m0 as u32, lane)?;
        if intrinsic == AmdInterpMov {
            return Ok(Cell::new(parameters[Parameter::from_code(cell(0).bits as u32)? as usize]));
        }
        let precision = if is_half { Precision::Half { high: cell(first + 2).bits != 0 } } else { Precision::Single };
        let [p0, p10, p20] = parameters.map(|dword| precision.value(dword));
        let real = |index| f32::from_bits(cell(index).bits as u32);
        let sum = if is_second { p20.mul_add(real(1), real(0)) } else { p10.mul_add(real(0), p0) };
        let bits = if intrinsic == AmdInterpP2Half {
            Format::HALF.round_toward_zero(sum.into())
        } else {
            sum.to_bits().into()
        };
        Ok(Cell { bits, exact: (0..first).all(|index| cell(index).exact) })
    }
}
