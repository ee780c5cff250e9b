//! What the longer vector formats add to an instruction: abs, neg, op_sel, SDWA and DPP.

use super::decoder::{Decoder, FIRST_VGPR};
use crate::bits::{LANES, low_bits, mask_of};
use crate::isa::encoding::Sdwa;
use crate::isa::function::Type;
use crate::isa::lane_patterns::{DppPattern, dpp_enables};
use crate::isa::op::{Dpp, Vector};
use crate::isa::operand::{Bits, Operand, Placement, Rest, Select, Source};
use crate::isa::ops::vector::{Quirks, VectorOp};
use crate::processor::Features;

// The codes of a first source that announce a further dword.
const DPP8: u32 = 233;
const DPP8_OF_INACTIVE: u32 = 234;
const SDWA: u32 = 249;
const DPP16: u32 = 250;

/// The bit of op_sel for the result. Those below it are for the sources.
pub const OP_SEL_RESULT: usize = 3;

/// A dword that makes an operand come from another lane. It starts at bit `at`.
#[derive(Clone, Copy)]
pub enum LaneControl {
    Sixteen { at: u32 },
    Eight { at: u32, reads_inactive: bool },
}

fn bit(bits: u32, index: usize) -> bool {
    bits >> index & 1 != 0
}

fn each_operand(operands: &mut [Option<Operand>; 3]) -> impl Iterator<Item = (usize, &mut Operand)> {
    operands.iter_mut().flatten().enumerate()
}

impl Operand {
    fn set_sign(&mut self, abs: bool, neg: bool) {
        let sign = 1 << (self.ty.bits().min(32) - 1);
        self.clear = sign * u32::from(abs);
        self.flip = sign * u32::from(neg);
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

/// Gives a packed operation a set of operands for each of its two elements. For each element, `select` has a bit for
/// each operand that comes from the high half, and `negate` one for each that is negated.
pub fn split_elements(vector: &mut Vector, select: [u32; 2], negate: [u32; 2]) {
    let mut elements = [vector.operands; 2];
    for (element, operands) in elements.iter_mut().enumerate() {
        for (index, operand) in each_operand(operands) {
            operand.pick_element(bit(select[element], index));
            operand.set_sign(false, bit(negate[element], index));
        }
    }
    let [lower, upper] = elements;
    vector.operands = lower;
    vector.upper = Some(upper);
    if vector.op.shape.result == Some(Type::F32) {
        vector.result = vector.result.first.span(2);
    }
}

impl Vector {
    /// Applies op_sel: a bit for each source and one for the result, set for the high half.
    pub(super) fn select_halves(&mut self, mut select: u32) {
        if self.op.has(Quirks::ACCUMULATES) {
            // The third source is the result, and takes the same half.
            select = select & !0b100 | u32::from(bit(select, OP_SEL_RESULT)) << 2;
        }
        for (index, operand) in each_operand(&mut self.operands).filter(|(_, operand)| operand.ty.bits() == 16) {
            operand.pick_element(bit(select, index));
        }
        if self.op.has(Quirks::READS_BYTE)
            && let Some(operand) = &mut self.operands[0]
        {
            let byte = 2 * u32::from(bit(select, 0)) + u32::from(bit(select, 1));
            operand.select = Select::Part { bits: Bits::byte(byte), signed: false };
        }
        if self.op.has(Quirks::WRITES_BYTE) {
            self.placement = Placement { bits: Bits::byte(select >> 2), rest: Rest::Kept };
        } else if bit(select, OP_SEL_RESULT) && self.op.shape.result.is_some_and(|ty| ty.bits() == 16) {
            self.placement = Placement::half(true);
        }
    }
}

/// The output modifier, as a power of two.
fn output_scale(code: u32) -> i8 {
    [0, 1, 2, -1][code as usize]
}

fn sdwa_bits(code: u32) -> Result<Bits, String> {
    match code {
        0..4 => Ok(Bits::byte(code)),
        4 | 5 => Ok(Bits::half(code == 5)),
        6 => Ok(Bits::ALL),
        _ => Err("SDWA selector 7 is reserved".into()),
    }
}

impl Decoder {
    /// The clamp bit of the long formats.
    pub(super) fn clamps(&self) -> bool {
        !self.encoding.vector_rules.has_early_clamp && self.flag(15)
    }

    /// The clamp bit of a plain operation in a long format.
    pub(super) fn clamps_result(&self, op: &VectorOp) -> bool {
        let is_single_float = op.shape.result.is_some_and(Type::is_float) && !op.shape.writes_flag;
        if self.encoding.vector_rules.has_early_clamp { is_single_float && self.flag(11) } else { self.clamps() }
    }

    /// In the long formats, a bit for each source that is negated.
    pub(super) fn negations(&self) -> u32 {
        self.field(61, 3)
    }

    pub(super) fn apply_modifiers(&self, vector: &mut Vector) {
        if vector.op.has(Quirks::TRUTH_TABLE) {
            vector.passing = self.field(59, 2) << 6 | self.field(8, 3) << 3 | self.negations();
            return vector.select_halves(self.field(11, 4));
        }
        // Where there are two results, the second takes the place of abs and op_sel.
        let has_two_results = vector.op.shape.writes_flag && vector.op.shape.result.is_some();
        let abs = if has_two_results { 0 } else { self.field(8, 3) };
        let select = if has_two_results || !self.encoding.vector_rules.has_op_sel { 0 } else { self.field(11, 4) };
        for (index, operand) in each_operand(&mut vector.operands) {
            operand.set_sign(bit(abs, index), bit(self.negations(), index));
        }
        vector.select_halves(select);
        vector.scale = output_scale(self.field(59, 2));
    }

    pub(super) fn apply_packed_modifiers(&mut self, vector: &mut Vector, codes: [u32; 3]) -> Result<(), String> {
        // Each has the bits for the low element, then those for the high one.
        let select = [self.field(11, 3), self.field(59, 2) | self.field(14, 1) << 2];
        let negate = [self.negations(), self.field(8, 3)];
        let op = vector.op;
        if op.has(Quirks::EITHER_SIGN) {
            vector.signed = [0, 1].map(|factor| bit(self.negations(), factor));
        }
        if op.has(Quirks::PACKED) {
            split_elements(vector, select, negate);
            return Ok(());
        }
        for (index, operand) in each_operand(&mut vector.operands) {
            let [low, high] = select.map(|bits| bit(bits, index));
            let [negate_low, negate_high] = negate.map(|bits| bit(bits, index));
            if op.has(Quirks::MIXED) {
                // Here the bit for the high element says that the source is a half, and its negation stands for abs.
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
            } else if operand.ty.is_float() {
                operand.set_sign(negate_high, negate_low);
            }
        }
        Ok(())
    }

    /// If the first source announces SDWA, takes that dword and the real codes from it.
    pub(super) fn take_sdwa(&mut self, codes: &mut [u32; 3]) -> bool {
        if codes[0] != SDWA || self.encoding.vector_rules.sdwa == Sdwa::Absent {
            return false;
        }
        self.take_dword();
        let first_code = |is_scalar| if is_scalar { 0 } else { FIRST_VGPR };
        codes[0] = first_code(self.flag(55)) + self.field(32, 8);
        codes[1] = first_code(self.flag(63)) + self.field(9, 8);
        true
    }

    pub(super) fn apply_sdwa(&self, vector: &mut Vector) -> Result<(), String> {
        if self.encoding.vector_rules.sdwa == Sdwa::Basic && (self.flag(55) || self.flag(63) || self.field(46, 2) != 0)
        {
            let name = self.target.processor.name;
            return Err(format!("SDWA has no scalar operand and no output modifier on {name}"));
        }
        for (operand, at) in vector.operands.iter_mut().flatten().zip([48, 56]) {
            if operand.ty.dwords() > 1 {
                return Err("SDWA cannot select from a 64-bit operand".into());
            }
            let bits = sdwa_bits(self.field(at, 3))?;
            if bits != Bits::ALL {
                operand.select = Select::Part { bits, signed: self.flag(at + 3) };
            }
            operand.set_sign(self.flag(at + 5), self.flag(at + 4));
        }
        let Some(ty) = vector.op.shape.result else {
            let names_its_mask = self.flag(47) && !vector.mask_result.is_empty();
            if names_its_mask {
                vector.mask_result = self.scalar_registers(self.field(40, 7), self.target.mask_dwords())?;
            }
            return Ok(());
        };
        if ty.dwords() == 1 {
            vector.placement = self.sdwa_placement()?;
        }
        vector.clamp = self.flag(45);
        vector.scale = output_scale(self.field(46, 2));
        Ok(())
    }

    fn sdwa_placement(&self) -> Result<Placement, String> {
        let rest = match self.field(43, 2) {
            0 => Rest::Zero,
            1 => Rest::Sign,
            2 => Rest::Kept,
            _ => return Err("SDWA's dst_unused 3 is reserved".into()),
        };
        let bits = sdwa_bits(self.field(40, 3))?;
        Ok(if bits == Bits::ALL { Placement::WHOLE } else { Placement { bits, rest } })
    }

    /// If the first source's `code` announces DPP, takes that dword and the real code from it.
    pub(super) fn take_lane_control(&mut self, code: &mut u32) -> Option<LaneControl> {
        let is_eight = matches!(*code, DPP8 | DPP8_OF_INACTIVE) && self.encoding.vector_rules.has_dpp8;
        let is_sixteen = *code == DPP16 && self.encoding.vector_rules.has_dpp16;
        if !is_sixteen && !is_eight {
            return None;
        }
        let at = self.take_dword();
        let reads_inactive = *code == DPP8_OF_INACTIVE;
        *code = FIRST_VGPR + self.field(at, 8);
        Some(if is_eight { LaneControl::Eight { at, reads_inactive } } else { LaneControl::Sixteen { at } })
    }

    /// The short formats have abs and neg only in the dword of DPP16.
    pub(super) fn apply_dpp_signs(&self, vector: &mut Vector) {
        for (operand, at) in vector.operands.iter_mut().flatten().zip([52, 54]) {
            operand.set_sign(self.flag(at + 1), self.flag(at));
        }
    }

    pub(super) fn dpp(&self, control: LaneControl, op: &VectorOp) -> Result<Dpp, String> {
        let is_reversed = op.has(Quirks::REVERSED_SUBTRACTION)
            || op.has(Quirks::REVERSED_SHIFT) && self.target.has(Features::REVERSED_SHIFT_DPP_BUG);
        let operand = usize::from(is_reversed);
        Ok(match control {
            LaneControl::Eight { at, reads_inactive } => {
                let source = |lane: u32| lane / 8 * 8 + self.field(at + 8 + 3 * (lane % 8), 3);
                let from = std::array::from_fn(|lane| Some(source(lane as u32) as u8));
                Dpp { operand, from, enabled: u64::MAX, zero_fill: true, reads_inactive }
            }
            LaneControl::Sixteen { at } => {
                let pattern = self.dpp_pattern(self.field(at + 8, 9))?;
                let banks = self.field(at + 24, 4);
                let rows = self.field(at + 28, 4);
                Dpp {
                    operand,
                    from: std::array::from_fn(|lane| pattern.source(lane as u32).map(|from| from as u8)),
                    enabled: mask_of((0..LANES).filter(|&lane| dpp_enables(rows, banks, lane))),
                    zero_fill: self.flag(at + 19),
                    reads_inactive: self.flag(at + 18) && self.encoding.vector_rules.dpp_reads_inactive,
                }
            }
        })
    }

    fn dpp_pattern(&self, control: u32) -> Result<DppPattern, String> {
        let processor = self.target.processor;
        DppPattern::from_control(control)
            .filter(|&pattern| (self.encoding.has_dpp_pattern)(pattern, processor))
            .ok_or_else(|| format!("DPP control {control:#x} does not exist on {}", processor.name))
    }
}
