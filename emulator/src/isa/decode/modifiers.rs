//! What the longer vector encodings add to an instruction: abs, neg, op_sel, SDWA and DPP.

use super::{Decoder, FIRST_VGPR};
use crate::isa::function::Type;
use crate::isa::instruction::{Bits, Dpp, Operand, Placement, Rest, Select, Source, Vector};
use crate::isa::ops::vector::{Quirks, VectorOp};
use crate::isa::target::Chips;
use crate::isa::{LANES, low_bits};

fn bit(bits: u32, index: usize) -> bool {
    bits >> index & 1 != 0
}

fn each_operand(operands: &mut [Option<Operand>; 3]) -> impl Iterator<Item = (usize, &mut Operand)> {
    operands.iter_mut().flatten().enumerate()
}

impl Operand {
    fn set_sign(&mut self, abs: bool, neg: bool) {
        let sign = 1 << (self.ty.bits().min(32) - 1);
        (self.clear, self.flip) = (sign * u32::from(abs), sign * u32::from(neg));
    }

    /// Makes it the first or second of the elements that it holds: a half of a dword, or a dword of a pair.
    fn pick_element(&mut self, second: bool) {
        match (self.ty.bits(), second, self.source) {
            (16, ..) => self.select = Select::Part { bits: Bits::half(second), signed: false },
            (_, false, _) => {}
            (_, true, Source::Registers(span)) => self.source = Source::Registers(span.first.plus(1).span(1)),
            // Only the negative integers have anything in their upper dword.
            (_, true, Source::Constant(0xffff_fff0..)) => self.source = Source::Constant(low_bits(32)),
            (_, true, _) => self.source = Source::ZERO,
        }
    }
}

/// Gives a packed operation its two sets of operands. `select` and `negate` have a bit for each operand of each.
pub(super) fn split_elements(vector: &mut Vector, select: [u32; 2], negate: [u32; 2]) {
    let mut elements = [vector.operands; 2];
    for (element, operands) in elements.iter_mut().enumerate() {
        for (index, operand) in each_operand(operands) {
            operand.pick_element(bit(select[element], index));
            operand.set_sign(false, bit(negate[element], index));
        }
    }
    (vector.operands, vector.upper) = (elements[0], Some(elements[1]));
    if vector.op.shape.result == Some(Type::F32) {
        vector.result = vector.result.first.span(2);
    }
}

impl Vector {
    /// Applies op_sel: a bit for each source and one for the result, set for the high half.
    pub(super) fn select_halves(&mut self, mut select: u32) {
        if self.op.has(Quirks::ACCUMULATES) {
            select = select & !0b100 | select >> 1 & 0b100;
        }
        for (index, operand) in each_operand(&mut self.operands).filter(|(_, operand)| operand.ty.bits() == 16) {
            operand.pick_element(bit(select, index));
        }
        if self.op.has(Quirks::WRITES_BYTE) {
            self.placement = Placement { bits: Bits { offset: 8 * (select >> 2), width: 8 }, rest: Rest::Kept };
        } else if bit(select, 3) && self.op.shape.result.is_some_and(|ty| ty.bits() == 16) {
            self.placement = Placement { bits: Bits::half(true), rest: Rest::Kept };
        }
    }
}

/// The kinds of dword that make the first operand come from another lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LaneControl {
    Sixteen,
    Eight { reads_inactive: bool },
}

fn output_scale(code: u32) -> i8 {
    [0, 1, 2, -1][code as usize]
}

fn sdwa_bits(code: u32) -> Result<Bits, String> {
    match code {
        0..4 => Ok(Bits { offset: 8 * code, width: 8 }),
        4 | 5 => Ok(Bits::half(code == 5)),
        6 => Ok(Bits::ALL),
        _ => Err("SDWA selector 7 is reserved".into()),
    }
}

impl Decoder {
    pub(super) fn apply_modifiers(&self, vector: &mut Vector) {
        // Where there are two results, the second takes the place of abs and op_sel.
        let two_results = vector.op.shape.writes_flag && vector.op.shape.result.is_some();
        let (abs, select) = if two_results { (0, 0) } else { (self.field(8, 3), self.field(11, 4)) };
        for (index, operand) in each_operand(&mut vector.operands) {
            operand.set_sign(bit(abs, index), bit(self.field(61, 3), index));
        }
        vector.select_halves(select);
        vector.scale = output_scale(self.field(59, 2));
    }

    pub(super) fn apply_packed_modifiers(&mut self, vector: &mut Vector, codes: [u32; 3]) -> Result<(), String> {
        let select = [self.field(11, 3), self.field(59, 2) | self.field(14, 1) << 2];
        let negate = [self.field(61, 3), self.field(8, 3)];
        let op = vector.op;
        if op.has(Quirks::EITHER_SIGN) {
            vector.signed = [bit(negate[0], 0), bit(negate[0], 1)];
        }
        if op.has(Quirks::PACKED) {
            split_elements(vector, select, negate);
            return Ok(());
        }
        for (index, operand) in each_operand(&mut vector.operands) {
            let [low, high] = select.map(|bits| bit(bits, index));
            let [negate_low, negate_high] = negate.map(|bits| bit(bits, index));
            if op.has(Quirks::MIXED) {
                if high {
                    operand.source = self.source(codes[index], Type::F16)?;
                    operand.select = Select::Widened(Bits::half(low));
                }
                operand.set_sign(negate_high, negate_low);
            } else if op.has(Quirks::MOVES_PAIR) {
                operand.pick_element(low);
            } else if index < 2 {
                operand.select = Select::Pair([low, high].map(Bits::half));
                if op.has(Quirks::HALF_PAIRS) {
                    operand.flip = u32::from(negate_low) << 15 | u32::from(negate_high) << 31;
                }
            } else if op.has(Quirks::HALF_PAIRS) {
                operand.set_sign(false, negate_low);
            }
        }
        Ok(())
    }

    pub(super) fn apply_sdwa(&self, vector: &mut Vector) -> Result<(), String> {
        for (index, operand) in each_operand(&mut vector.operands).take(2) {
            let at = 48 + 8 * index as u32;
            if operand.ty.dwords() > 1 {
                return Err("SDWA cannot select from a 64-bit operand".into());
            }
            let bits = sdwa_bits(self.field(at, 3))?;
            if bits != Bits::ALL {
                operand.select = Select::Part { bits, signed: self.flag(at + 3) };
            }
            operand.set_sign(self.flag(at + 5), self.flag(at + 4));
        }
        match vector.op.shape.result {
            None if self.flag(47) && !vector.mask_result.is_empty() => {
                vector.mask_result = self.scalar_registers(self.field(40, 7), self.target.lanes / 32)?;
            }
            None => {}
            Some(ty) => {
                if ty.dwords() == 1 {
                    let rest = [Rest::Zero, Rest::Sign, Rest::Kept].get(self.field(43, 2) as usize);
                    let rest = *rest.ok_or("SDWA's dst_unused 3 is reserved")?;
                    let bits = sdwa_bits(self.field(40, 3))?;
                    vector.placement = if bits == Bits::ALL { Placement::WHOLE } else { Placement { bits, rest } };
                }
                (vector.clamp, vector.scale) = (self.flag(45), output_scale(self.field(46, 2)));
            }
        }
        Ok(())
    }

    /// Where the first operand's code announces a dword of lane control, takes that and the real code from it.
    pub(super) fn lane_control(&mut self, code: &mut u32) -> Option<LaneControl> {
        let control = match *code {
            250 => LaneControl::Sixteen,
            233 | 234 if self.is_rdna() => LaneControl::Eight { reads_inactive: *code == 234 },
            _ => return None,
        };
        *code = FIRST_VGPR + self.extend().last_dword(0, 8);
        Some(control)
    }

    fn last_dword(&self, offset: u32, width: u32) -> u32 {
        self.field(8 * u32::from(self.bytes - 4) + offset, width)
    }

    pub(super) fn apply_dpp_signs(&self, vector: &mut Vector) {
        for (index, operand) in each_operand(&mut vector.operands).take(2) {
            operand.set_sign(self.flag(53 + 2 * index as u32), self.flag(52 + 2 * index as u32));
        }
    }

    pub(super) fn dpp(&self, control: LaneControl, op: &VectorOp) -> Result<Dpp, String> {
        let is_reversed =
            op.has(Quirks::REVERSED_SUBTRACTION) || op.has(Quirks::REVERSED_SHIFT) && !self.target.is(Chips::RDNA3);
        let operand = usize::from(is_reversed);
        if let LaneControl::Eight { reads_inactive } = control {
            let from =
                std::array::from_fn(|lane| Some(lane as u8 & !7 | self.last_dword(8 + 3 * (lane as u32 % 8), 3) as u8));
            return Ok(Dpp { operand, from, enabled: u64::MAX, zero_fill: true, reads_inactive });
        }
        let flag = |offset| self.last_dword(offset, 1) != 0;
        let mut dpp = Dpp {
            operand,
            from: [None; LANES],
            enabled: 0,
            zero_fill: flag(19),
            reads_inactive: flag(18) && self.is_rdna(),
        };
        for lane in 0..LANES as u32 {
            dpp.from[lane as usize] = self.dpp_source(lane)?.map(|from| from as u8);
            dpp.enabled |= u64::from(flag(28 + lane / 16) && flag(24 + lane / 4 % 4)) << lane;
        }
        Ok(dpp)
    }

    fn dpp_source(&self, lane: u32) -> Result<Option<u32>, String> {
        let control = self.last_dword(8, 9);
        let exists = match control {
            0x130..0x140 | 0x142 | 0x143 => !self.is_rdna(),
            0x150..0x160 => self.target.is(Chips::FROM_90A | Chips::RDNA),
            0x160.. => self.is_rdna(),
            _ => true,
        };
        let source = crate::isa::lane_patterns::dpp_source(control, lane).filter(|_| exists);
        source.ok_or_else(|| format!("DPP control {control:#x} does not exist on {}", self.target.name))
    }
}
