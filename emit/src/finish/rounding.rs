//! Interpolation of halves is meant to round toward zero, but follows the mode that doubles and halves share. So that
//! mode is changed around each run of such instructions.

use gcnc_machine::{Code, Format, HardwareField, Inst, Opcode, Operand};

const ROUNDING_OF_HALVES: HardwareField = HardwareField { register: HardwareField::MODE, first_bit: 2, width: 2 };
const TO_NEAREST: u32 = 0;
const TOWARD_ZERO: u32 = 3;

pub fn round_half_interpolation(code: &mut Code) {
    for insts in code.blocks.values_mut().filter(|insts| insts.iter().any(interpolates_half)) {
        for run in std::mem::take(insts).chunk_by(|a, b| interpolates_half(a) == interpolates_half(b)) {
            if interpolates_half(&run[0]) {
                insts.push(set_rounding(TOWARD_ZERO));
                insts.extend_from_slice(run);
                insts.push(set_rounding(TO_NEAREST));
            } else {
                insts.extend_from_slice(run);
            }
        }
    }
}

fn interpolates_half(inst: &Inst) -> bool {
    inst.op.info().format == Format::VintrpHalf
}

fn set_rounding(mode: u32) -> Inst {
    Inst::new(Opcode::s_setreg_imm32_b32, &[], &[Operand::Imm(ROUNDING_OF_HALVES.pack()), Operand::Imm(mode)])
}
