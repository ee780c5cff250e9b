//! Integer operations on the scalar unit, and the special registers.

use super::Selector;
use super::vector::vector_opcode;
use crate::legal::{Alu, Reach, Ty, Value, scalar_pack};
use gcnc_machine::{Inst, Opcode, Opcode::*, Operand, OperandKind, Phys, RegClass, Subtarget, SymbolId};

impl Selector<'_> {
    pub fn salu(&mut self, op: Opcode, sources: &[Operand]) -> Operand {
        let result = self.fresh(RegClass::Scalar);
        self.issue_words(op, &[result], sources);
        result
    }

    /// An instruction for the low halves and one for the high, with a carry or borrow between them.
    pub fn scalar_chain(&mut self, [first, second]: [Opcode; 2], a: &[Operand], b: &[Operand]) -> [Operand; 2] {
        [self.salu(first, &[a[0], b[0]]), self.salu(second, &[a[1], b[1]])]
    }

    pub fn scalar_alu(&mut self, inst: Value, op: Alu, args: &[Value]) {
        if self.body[inst].ty == Ty::B64 {
            return self.scalar_wide(inst, op, args[0], args[1]);
        }
        let words = self.first_words(args);
        let field = |offset: u32, width: u32| Operand::Imm(width << 16 | offset);
        let result = match (op, &words[..]) {
            (Alu::Xor, &[a, Operand::Imm(u32::MAX)]) => self.salu(s_not_b32, &[a]),
            (Alu::BfeS, &[a, Operand::Imm(0), Operand::Imm(8)]) => self.salu(s_sext_i32_i8, &[a]),
            (Alu::BfeS, &[a, Operand::Imm(0), Operand::Imm(16)]) => self.salu(s_sext_i32_i16, &[a]),
            (Alu::BfeS, &[a, Operand::Imm(offset), Operand::Imm(width)]) => {
                self.salu(s_bfe_i32, &[a, field(offset, width)])
            }
            (Alu::BfeU, &[a, Operand::Imm(offset), Operand::Imm(width)]) => {
                self.salu(s_bfe_u32, &[a, field(offset, width)])
            }
            (Alu::Perm, &[_, _, Operand::Imm(selector)]) => {
                let pack = scalar_pack(selector).expect("other permutes are on the vector unit");
                if self.target.supports(pack.op) {
                    self.salu(pack.op, &pack.args.map(|index| words[index]))
                } else {
                    self.scalar_permute(args, selector)
                }
            }
            (Alu::MulHiU | Alu::MulHiS, &[a, b]) => self.scalar_high_product(vector_opcode(op), a, b),
            _ => self.salu(scalar_opcode(op, &self.target), &words),
        };
        self.define(inst, &[result]);
    }

    fn scalar_wide(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let a = self.words(a);
        let b = self.words(b);
        let halves = match op {
            Alu::Add if self.can_use_pairs(&a, &b) => self.on_pair(s_add_nc_u64, &a, &b),
            Alu::Sub if self.can_use_pairs(&a, &b) => self.on_pair(s_sub_nc_u64, &a, &b),
            Alu::Add => self.scalar_chain([s_add_u32, s_addc_u32], &a, &b),
            Alu::Sub => self.scalar_chain([s_sub_u32, s_subb_u32], &a, &b),
            Alu::Shl => self.on_pair(s_lshl_b64, &a, &b),
            Alu::LShr => self.on_pair(s_lshr_b64, &a, &b),
            Alu::AShr => self.on_pair(s_ashr_i64, &a, &b),
            Alu::MulWideU => [self.salu(s_mul_i32, &[a[0], b[0]]), self.scalar_high_product(v_mul_hi_u32, a[0], b[0])],
            Alu::MulWideS => [self.salu(s_mul_i32, &[a[0], b[0]]), self.scalar_high_product(v_mul_hi_i32, a[0], b[0])],
            _ => unreachable!("{op:?} has no 64-bit form"),
        };
        self.define(inst, &halves);
    }

    /// Where only the vector unit has `op`, its result is read back, so that what is made of it stays scalar.
    fn scalar_high_product(&mut self, op: Opcode, a: Operand, b: Operand) -> Operand {
        if let Some(twin) = self.target.scalar_twin(op) {
            return self.salu(twin, &[a, b]);
        }
        let product = self.valu(op, &[a, b]);
        self.as_scalar(product)
    }

    /// Whether one 64-bit instruction does it for no more: each source is two registers, or one constant.
    fn can_use_pairs(&self, a: &[Operand], b: &[Operand]) -> bool {
        let is_whole = |words: &[Operand]| match *words {
            [Operand::Imm(low), Operand::Imm(high)] => {
                let is_inline =
                    self.target.is_inline_constant(u64::from(high) << 32 | u64::from(low), OperandKind::SRC64);
                is_inline || (high == 0 && i32::try_from(low).is_ok())
            }
            _ => words.iter().all(|word| word.is_virtual()),
        };
        self.target.supports(s_add_nc_u64) && is_whole(a) && is_whole(b)
    }

    fn on_pair(&mut self, op: Opcode, a: &[Operand], b: &[Operand]) -> [Operand; 2] {
        let result = self.function.registers.fresh_operand(RegClass::Scalar, 2);
        self.issue(Inst::new(op, &[result], &[]), &[a, b]);
        let halves = self.words_of(result);
        [halves[0], halves[1]]
    }

    pub fn set_m0(&mut self, word: Operand) {
        if self.m0.replace(word) != Some(word) {
            self.issue_words(s_mov_b32, &[Operand::Phys(Phys::M0)], &[word]);
        }
    }

    pub fn symbol_address(&mut self, inst: Value, symbol: SymbolId, reach: Reach) {
        let op = match reach {
            Reach::Direct => p_address,
            Reach::Got => p_got_address,
            Reach::AbsoluteLow | Reach::Lds(_) => p_absolute,
            Reach::AbsoluteHigh => p_absolute_high,
        };
        let result = self.result(inst, RegClass::Scalar);
        self.emit(op, &[result], &[Operand::Symbol(symbol)]);
    }

    /// A frame register counts the bytes of all lanes where scratch is reached through a descriptor.
    pub fn frame_address(&mut self, inst: Value, register: Phys) {
        let shift = self.target.stack_scale().ilog2();
        let result = self.result(inst, RegClass::Scalar);
        self.emit(s_lshr_b32, &[result], &[Operand::Phys(register), Operand::Imm(shift)]);
    }

    pub fn read_register(&mut self, inst: Value, register: Phys) {
        let op = if register.len == 2 { s_mov_b64 } else { s_mov_b32 };
        let result = self.result(inst, RegClass::Scalar);
        self.emit(op, &[result], &[Operand::Phys(register)]);
    }

    pub fn write_register(&mut self, register: Phys, value: Value) {
        self.needs_lanes();
        self.issue_words(s_mov_b32, &[Operand::Phys(register)], &[self.word(value)]);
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
