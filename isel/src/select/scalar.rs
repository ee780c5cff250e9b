//! Integer operations on the scalar unit, and the special registers.

use super::Selector;
use super::vector::vector_opcode;
use crate::legal::{Alu, Op, Reach, Ty};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Inst, Opcode, Opcode::*, Operand, Phys, RegClass, Subtarget};

/// The instruction that does what `v_perm_b32` does with this selector, and whether it takes `high` first.
pub fn scalar_pack(selector: u32) -> Option<(Opcode, [usize; 2])> {
    let half = |bytes: u32| [0x0100, 0x0302, 0x0504, 0x0706].iter().position(|&it| it == bytes);
    let (low, high) = (half(selector & 0xffff)?, half(selector >> 16)?);
    let op = match (low % 2, high % 2) {
        (0, 0) => s_pack_ll_b32_b16,
        (0, 1) => s_pack_lh_b32_b16,
        (1, 1) => s_pack_hh_b32_b16,
        _ => return None,
    };
    Some((op, [1 - low / 2, 1 - high / 2]))
}

impl Selector<'_> {
    pub(super) fn salu(&mut self, op: Opcode, sources: &[Operand]) -> Operand {
        let result = self.fresh(RegClass::Scalar);
        self.issue_words(op, &[result], sources);
        result
    }

    /// `[low, high]` with a carry or borrow between them.
    pub(super) fn scalar_chain(&mut self, ops: [Opcode; 2], a: &[Operand], b: &[Operand]) -> [Operand; 2] {
        [0, 1].map(|index| self.salu(ops[index], &[a[index], b[index]]))
    }

    pub(super) fn scalar_alu(&mut self, inst: Value, op: Alu, args: &[Value]) {
        if self.body[inst].ty == Ty::B64 {
            return self.scalar_wide(inst, op, args[0], args[1]);
        }
        let it: super::Words = args.iter().map(|&arg| self.word(arg)).collect();
        let result = match (op, &it[..]) {
            (Alu::Xor, &[a, Operand::Imm(u32::MAX)]) => self.salu(s_not_b32, &[a]),
            (Alu::BfeS, &[a, Operand::Imm(0), Operand::Imm(8)]) => self.salu(s_sext_i32_i8, &[a]),
            (Alu::BfeS, &[a, Operand::Imm(0), Operand::Imm(16)]) => self.salu(s_sext_i32_i16, &[a]),
            (Alu::BfeU | Alu::BfeS, &[a, Operand::Imm(offset), Operand::Imm(width)]) => {
                self.salu(if op == Alu::BfeU { s_bfe_u32 } else { s_bfe_i32 }, &[a, Operand::Imm(width << 16 | offset)])
            }
            (Alu::Perm, &[_, _, Operand::Imm(selector)]) => {
                let (op, order) = scalar_pack(selector).expect("other permutes are on the vector unit");
                self.salu(op, &order.map(|index| it[index]))
            }
            _ => self.salu(scalar_opcode(op, &self.target), &it),
        };
        self.define(inst, &[result]);
    }

    fn scalar_wide(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let (a, b) = (self.words(a), self.words(b));
        let halves = match op {
            Alu::Add => self.scalar_chain([s_add_u32, s_addc_u32], &a, &b),
            Alu::Sub => self.scalar_chain([s_sub_u32, s_subb_u32], &a, &b),
            Alu::MulWideU => [s_mul_i32, s_mul_hi_u32].map(|op| self.salu(op, &[a[0], b[0]])),
            Alu::MulWideS => [s_mul_i32, s_mul_hi_i32].map(|op| self.salu(op, &[a[0], b[0]])),
            _ => {
                let op = [(Alu::Shl, s_lshl_b64), (Alu::LShr, s_lshr_b64)]
                    .iter()
                    .find(|row| row.0 == op)
                    .map_or(s_ashr_i64, |row| row.1);
                let result = self.result(inst, RegClass::Scalar);
                return self.issue(Inst::new(op, &[result], &[]), &[&a, &b]);
            }
        };
        self.define(inst, &halves);
    }

    pub(super) fn set_m0(&mut self, word: Operand) {
        if self.m0.replace(word) != Some(word) {
            self.issue_words(s_mov_b32, &[Operand::Phys(Phys::M0)], &[word]);
        }
    }

    pub(super) fn special(&mut self, inst: Value) {
        match self.body[inst].op {
            Op::Symbol(symbol, reach) => {
                let result = self.result(inst, RegClass::Scalar);
                self.emit(
                    if reach == Reach::Got { p_got_address } else { p_address },
                    &[result],
                    &[Operand::Symbol(symbol)],
                );
            }
            Op::FrameAddress(register) => {
                let (result, shift) = (self.result(inst, RegClass::Scalar), self.target.stack_scale().ilog2());
                self.emit(s_lshr_b32, &[result], &[Operand::Phys(register), Operand::Imm(shift)]);
            }
            Op::Read(register) => {
                let result = self.result(inst, RegClass::Scalar);
                self.emit(if register.len == 2 { s_mov_b64 } else { s_mov_b32 }, &[result], &[Operand::Phys(register)]);
            }
            Op::Write(register) => {
                self.current().needs_lanes = true;
                self.issue_words(s_mov_b32, &[Operand::Phys(register)], &[self.word(self.body.args(inst)[0])]);
            }
            _ => unreachable!("it names a symbol or a register"),
        }
    }
}

/// Those that the vector unit does with the same operands are the twins of its opcodes.
fn scalar_opcode(op: Alu, target: &Subtarget) -> Opcode {
    match op {
        Alu::Shl => s_lshl_b32,
        Alu::LShr => s_lshr_b32,
        Alu::AShr => s_ashr_i32,
        Alu::AndNot => s_andn2_b32,
        Alu::OrNot => s_orn2_b32,
        Alu::Abs => s_abs_i32,
        Alu::Popcount => s_bcnt1_i32_b32,
        _ => target.scalar_twin(vector_opcode(op)).expect("the others have operands of their own"),
    }
}
