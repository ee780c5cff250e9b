//! Interpolation of halves is meant to round toward zero, and follows the mode that doubles and halves share.

use gcnc_machine::{Code, Format, Inst, Opcode, Operand};

/// Bits 2 and 3 of the mode register.
const ROUNDING_FIELD: u32 = 1 | 2 << 6 | 1 << 11;
const TO_NEAREST: u32 = 0;
const TOWARD_ZERO: u32 = 3;

pub fn round_half_interpolation(code: &mut Code) {
    let interpolates = |inst: &Inst| inst.op.info().format == Format::VintrpHalf;
    let set = |mode| Inst::new(Opcode::s_setreg_imm32_b32, &[], &[Operand::Imm(ROUNDING_FIELD), Operand::Imm(mode)]);
    for insts in code.blocks.values_mut().filter(|insts| insts.iter().any(interpolates)) {
        for run in std::mem::take(insts).chunk_by(|a, b| interpolates(a) == interpolates(b)) {
            insts.extend(interpolates(&run[0]).then(|| set(TOWARD_ZERO)));
            insts.extend_from_slice(run);
            insts.extend(interpolates(&run[0]).then(|| set(TO_NEAREST)));
        }
    }
}
