//! Interpolation of a pixel shader's attributes.

use crate::legal::{Nature, Op, Ty, Value, Values, one};
use crate::legalize::Legalizer;
use crate::legalize::intrinsic::Call;
use gcnc_frontend::Result;
use gcnc_frontend::ir::Type;
use gcnc_machine::{Attribute, AttributePart, Dpp, DppControl, Extra, Feature, Modifiers, Opcode, Opcode::*};

const CHANNELS: u64 = 4;

/// An instruction that reads an attribute from LDS.
#[derive(Clone, Copy)]
pub enum Interpolation {
    /// One of the three parameters, as it is.
    Parameter,
    /// All three, into the lanes of a quad.
    Load,
    // The two steps of the sum.
    First,
    Second,
    FirstOfHalves,
    SecondOfHalves,
}

impl Interpolation {
    fn opcode(self) -> Opcode {
        match self {
            Self::Parameter => v_interp_mov_f32,
            Self::Load => lds_param_load,
            Self::First => v_interp_p1_f32,
            Self::Second => v_interp_p2_f32,
            Self::FirstOfHalves => v_interp_p1ll_f16,
            Self::SecondOfHalves => v_interp_p2_f16,
        }
    }

    /// The arguments that are the instruction's sources, in its order.
    fn sources(self) -> &'static [usize] {
        match self {
            Self::Parameter | Self::Load => &[],
            Self::First | Self::FirstOfHalves => &[0],
            Self::Second | Self::SecondOfHalves => &[1, 0],
        }
    }
}

impl Legalizer<'_> {
    /// After the sources or the parameter come the channel, the attribute, for halves which one, and M0.
    pub fn interpolate(&self, call: Call, step: Interpolation) -> Result<Values> {
        let is_in_registers = matches!(step, Interpolation::Parameter | Interpolation::First | Interpolation::Second)
            && self.target.supports(lds_param_load);
        if !is_in_registers {
            self.require(step.opcode(), call)?;
        }
        let first = if let Interpolation::Parameter = step { 1 } else { step.sources().len() };
        let channel = call.immediate(first);
        let index = call.immediate(first + 1);
        let part = match step {
            Interpolation::Parameter => AttributePart::PARAMETERS.get(call.immediate(0) as usize).copied(),
            Interpolation::FirstOfHalves | Interpolation::SecondOfHalves if call.is_set(first + 2) => {
                Some(AttributePart::High)
            }
            _ => Some(AttributePart::Low),
        };
        let Some(part) = part.filter(|_| channel < CHANNELS && index <= Attribute::LAST.into()) else {
            return self.refuse("there are 33 attributes, each with 4 channels of 3 parameters");
        };
        let mut operands = Values::new();
        for &source in step.sources() {
            operands.push(self.scalar(call.args[source])?);
        }
        let m0 = self.scalar(call.args[call.args.len() - 1])?;
        let read = |op, part, sources: &[Value]| {
            let attribute = Attribute { index: index as u8, channel: channel as u8, part };
            self.machine(
                op,
                Modifiers::extra(Extra::Attribute(attribute)),
                Nature::Convergent,
                &[sources, &[m0]].concat(),
            )
        };
        if is_in_registers {
            let parameters = read(lds_param_load, AttributePart::Low, &[]);
            return Ok(one(self.step_in_registers(step, part, parameters, &operands)));
        }
        // With 16 banks, one instruction cannot read both of its parameters.
        if step.opcode() == v_interp_p1ll_f16 && self.has(Feature::SixteenLdsBanks) {
            operands.push(read(v_interp_mov_f32, AttributePart::P0, &[]));
            return Ok(one(read(v_interp_p1lv_f16, part, &operands)));
        }
        Ok(one(read(step.opcode(), part, &operands)))
    }

    /// Does what the older instructions did, so that a front end need not know the processor. The first three lanes of
    /// each quad have the `parameters` P0, P10 and P20.
    fn step_in_registers(
        &self,
        step: Interpolation,
        part: AttributePart,
        parameters: Value,
        sources: &[Value],
    ) -> Value {
        let sum = |op, operands: [Value; 3]| self.machine(op, Modifiers::default(), Nature::Convergent, &operands);
        match (step, sources) {
            (Interpolation::First, &[i]) => sum(v_interp_p10_f32, [parameters, i, parameters]),
            (Interpolation::Second, &[j, first]) => sum(v_interp_p2_inreg_f32, [parameters, j, first]),
            _ => {
                const IN_EACH_LANE: u8 = 0b01_01_01_01;
                let lane = match part {
                    AttributePart::P10 => 1,
                    AttributePart::P20 => 2,
                    _ => 0,
                };
                let control = DppControl::QuadPerm(lane * IN_EACH_LANE);
                let spread = Dpp { control, row_mask: Dpp::ALL, bank_mask: Dpp::ALL, bound_ctrl: true };
                self.whole_wave(self.move_lanes(spread, parameters, self.undef(Ty::B32)))
            }
        }
    }

    /// gfx11's way, from the parameters that `lds.param.load` has put in the lanes of a quad.
    pub fn interpolate_registers(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let is_first_step = matches!(op, v_interp_p10_f32 | v_interp_p10_f16_f32);
        let parameters: &[usize] = if is_first_step { &[0, 2] } else { &[0] };
        let operands: [_; 3] = self.scalars(call.args)?;
        // Any other value is kept only in the lanes that are active.
        let is_loaded = |&index: &usize| matches!(self.op(operands[index]), Op::Machine(lds_param_load, ..));
        if !parameters.iter().all(is_loaded) {
            return self.refuse(format!("{call} must take its parameters straight from lds.param.load"));
        }
        let mut mods = Modifiers::default();
        let last = call.args.len() - 1;
        let reads_high_halves = call.arg_type(last) == Type::I1 && call.is_set(last);
        if reads_high_halves {
            mods.op_sel = parameters.iter().map(|index| 1 << index).sum();
        }
        Ok(one(self.machine(op, mods, Nature::Convergent, &operands)))
    }
}
