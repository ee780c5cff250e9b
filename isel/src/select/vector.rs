//! Integer operations on the vector unit, and the operations that already name their instruction.

use super::{Selector, Words};
use crate::legal::{Alu, Nature, Ty, has_scalar_result};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{
    Constant, Feature, Format, Implicit, Inst, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*, Operand, OperandType,
    Phys, RegClass, Unit,
};
use smallvec::SmallVec;

impl Selector<'_> {
    pub(super) fn valu(&mut self, op: Opcode, sources: &[Operand]) -> Operand {
        let result = self.fresh(self.vector_class);
        self.issue_words(op, &[result], sources);
        result
    }

    pub(super) fn vector_alu(&mut self, inst: Value, op: Alu, args: &[Value]) {
        if self.body[inst].ty == Ty::B64 {
            return self.vector_wide(inst, op, args[0], args[1]);
        }
        let it: Words = args.iter().map(|&arg| self.word(arg)).collect();
        let both = || self.source.legal.known[args[0]].either(self.source.legal.known[args[1]]);
        let result = match op {
            Alu::Xor if it[1] == Operand::Imm(u32::MAX) => self.valu(v_not_b32, &it[..1]),
            Alu::Shl => self.valu(v_lshlrev_b32, &[it[1], it[0]]),
            Alu::LShr => self.valu(v_lshrrev_b32, &[it[1], it[0]]),
            Alu::AShr => self.valu(v_ashrrev_i32, &[it[1], it[0]]),
            Alu::Mul if both().width() <= 24 => self.valu(v_mul_u32_u24, &it),
            Alu::Mul if both().signed_width <= 24 => self.valu(v_mul_i32_i24, &it),
            Alu::MulHiU if both().width() <= 24 => self.valu(v_mul_hi_u32_u24, &it),
            Alu::Popcount => self.valu(v_bcnt_u32_b32, &[it[0], Operand::Imm(0)]),
            Alu::Abs => {
                let negated = self.valu(v_sub_u32, &[Operand::Imm(0), it[0]]);
                self.valu(v_max_i32, &[it[0], negated])
            }
            _ => self.valu(vector_opcode(op), &it),
        };
        self.define(inst, &[result]);
    }

    /// A 64-bit sum, or with `subtract` a difference.
    pub(super) fn vector_chain(&mut self, subtract: bool, a: &[Operand], b: &[Operand]) -> Words {
        if !subtract && self.target.has(Feature::Vector64) {
            let sum = self.function.registers.fresh_operand(self.vector_class, 2);
            self.issue(Inst::new(v_lshl_add_u64, &[sum], &[]), &[a, &[Operand::Imm(0)], b]);
            return self.words_of(sum);
        }
        let [first, second] = if subtract { [v_sub_co_u32, v_subb_co_u32] } else { [v_add_co_u32, v_addc_co_u32] };
        let (low, high) = (self.fresh(self.vector_class), self.fresh(self.vector_class));
        let (carry, unused) = (self.function.fresh_mask(), self.function.fresh_mask());
        self.issue_words(first, &[low, carry], &[a[0], b[0]]);
        self.issue(Inst::new(second, &[high, unused], &[]), &[&a[1..], &b[1..], &self.words_of(carry)]);
        Words::from_slice(&[low, high])
    }

    fn vector_wide(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let (a, b) = (self.words(a), self.words(b));
        if matches!(op, Alu::Add | Alu::Sub) {
            let words = self.vector_chain(op == Alu::Sub, &a, &b);
            return self.define(inst, &words);
        }
        let result = self.result(inst, self.vector_class);
        let shift = match op {
            Alu::Shl => v_lshlrev_b64,
            Alu::LShr => v_lshrrev_b64,
            Alu::AShr => v_ashrrev_i64,
            _ => {
                let (op, unused) =
                    (if op == Alu::MulWideU { v_mad_u64_u32 } else { v_mad_i64_i32 }, self.function.fresh_mask());
                return self.issue(Inst::new(op, &[result, unused], &[]), &[&a, &b, &[Operand::Imm(0); 2]]);
            }
        };
        self.issue(Inst::new(shift, &[result], &[]), &[&b, &a]);
    }

    pub(super) fn machine(&mut self, inst: Value, op: Opcode, mods: Modifiers, nature: Nature) {
        let (info, args) = (op.info(), self.body.args(inst));
        let mut sources = self.sources(args);
        let acts_for_the_wave = matches!(info.unit, Unit::Control | Unit::Smem) || info.is(OpFlags::SIDE_EFFECT);
        let is_harmless = info.is(OpFlags::WAITS) || matches!(op, s_setreg_imm32_b32 | p_barrier);
        self.current().needs_lanes |=
            (acts_for_the_wave && !is_harmless) || matches!(op, v_readfirstlane_b32 | v_readlane_b32);
        if info.reads.contains(Implicit::M0) || mods.has(ModFlags::LDS) {
            let m0 = sources.pop().expect("the last argument is for M0");
            self.set_m0(m0[0]);
        }
        match op {
            v_readfirstlane_b32 | v_readlane_b32 if !self.is_in_vgpr(sources[0][0]) => self.define(inst, &sources[0]),
            // It writes whole quads, whose other lanes may be waiting, and is read from all their lanes.
            lds_param_load => {
                let result = self.result(inst, RegClass::WholeWave);
                self.push(Inst::new(op, &[result], &[]).with(mods));
            }
            _ if info.unit == Unit::Matrix => self.matrix(inst, op, mods, sources),
            _ if matches!(info.format, Format::Mubuf | Format::Mtbuf | Format::Mimg) && !args.is_empty() => {
                self.buffer(inst, op, mods, nature, sources)
            }
            _ => self.plain(inst, op, mods, nature, sources),
        }
    }

    fn plain(&mut self, inst: Value, op: Opcode, mods: Modifiers, nature: Nature, mut sources: SmallVec<[Words; 4]>) {
        let (op, mods) = self.shorter_form(inst, op, mods, &mut sources);
        let info = op.info();
        // A 32-bit multiply-add has only the low halves.
        if op == v_mad_u64_u32 && sources[2].len() == 1 {
            let high = if let Operand::Imm(low) = sources[2][0] {
                Operand::Imm((low as i32 >> 31) as u32)
            } else {
                Operand::Off
            };
            sources[2].push(high);
        }
        if info.reads.contains(Implicit::VCC) {
            let vcc = self.in_fixed(&sources[3], Phys::VCC);
            sources[3] = self.words_of(vcc);
        }
        let (start, mut defs) = (self.pool.len() as u32, SmallVec::<[Operand; 2]>::new());
        for kind in info.defs().iter().filter(|_| !mods.has(ModFlags::LDS)) {
            let class = if kind.ty == OperandType::LaneMask || has_scalar_result(op) {
                RegClass::Scalar
            } else {
                self.vector_class
            };
            defs.push(self.function.registers.fresh_operand(class, self.target.dwords(*kind).into()));
            self.pool.extend(self.words_of(defs[defs.len() - 1]));
        }
        self.ranges[inst] = (start, start + self.dword_count(inst) as u32);
        let mut machine = Inst::new(op, &defs, &[]).with(mods);
        if info.is(OpFlags::LOADS) {
            machine.object = nature.object();
        }
        self.issue(machine, &sources.iter().map(|words| &words[..]).collect::<SmallVec<[_; 4]>>());
        if self.body[inst].ty == Ty::Bool {
            self.note_compared(inst);
        }
    }

    /// Another opcode for the same, which can have the short encoding or a literal.
    fn shorter_form(&self, inst: Value, op: Opcode, mods: Modifiers, sources: &mut [Words]) -> (Opcode, Modifiers) {
        let is_literal =
            |words: &Words| Constant::of(words[0], OperandType::F32).is_some_and(|constant| !constant.is_inline());
        match op {
            v_add_f32 | v_add_f16
                if matches!(mods.neg, 1 | 2) && mods.abs == 0 && mods.extra == gcnc_machine::Extra::None =>
            {
                if mods.neg == 1 {
                    sources.swap(0, 1);
                }
                (if op == v_add_f32 { v_sub_f32 } else { v_sub_f16 }, Modifiers { neg: 0, ..mods })
            }
            v_fma_f32 | v_mad_f32 if mods == Modifiers::default() => {
                let [add_literal, multiply_literal, accumulate] = if op == v_fma_f32 {
                    [v_fmaak_f32, v_fmamk_f32, v_fmac_f32]
                } else {
                    [v_madak_f32, v_madmk_f32, v_mac_f32]
                };
                if is_literal(&sources[0]) {
                    sources.swap(0, 1);
                }
                let literal = sources
                    .iter()
                    .position(is_literal)
                    .filter(|_| sources.iter().filter(|words| self.is_in_vgpr(words[0])).count() == 2);
                let addend_dies = self.uses[self.body.args(inst)[2]] == 1;
                let forms = [
                    (literal == Some(2), add_literal),
                    (literal == Some(1), multiply_literal),
                    (literal == Some(1) && addend_dies, accumulate),
                ];
                (
                    forms
                        .into_iter()
                        .find(|&(fits, form)| fits && self.target.supports(form))
                        .map_or(op, |form| form.1),
                    mods,
                )
            }
            _ => (op, mods),
        }
    }

    fn buffer(&mut self, inst: Value, op: Opcode, mods: Modifiers, nature: Nature, sources: SmallVec<[Words; 4]>) {
        let (is_unused_atomic, args) = (op.info().is(OpFlags::ATOMIC) && self.uses[inst] == 0, self.body.args(inst));
        let result = (self.dword_count(inst) > 0 && !is_unused_atomic).then(|| self.result(inst, RegClass::Vector));
        let varying = [1, 2]
            .map(|index| if self.source.divergence.is_divergent(args[index]) { &sources[index][..] } else { &[] });
        self.for_each_value_of(&varying, result, |this, scalars| {
            let mut sources: SmallVec<[&[Operand]; 4]> = sources.iter().map(|words| &words[..]).collect();
            scalars
                .iter()
                .zip(&mut sources[1..])
                .filter(|(words, _)| !words.is_empty())
                .for_each(|(words, source)| *source = words);
            if op.info().format == Format::Mimg {
                scatter_address(&mut sources, this.target.most_address_parts());
            }
            let mut access = Inst::new(op, result.as_slice(), &[]).with(mods);
            access.object = nature.object();
            this.issue(access, &sources);
        });
    }
}

/// Gives each dword of an image's address an operand of its own, where that saves enough copies to pay for itself.
fn scatter_address(sources: &mut SmallVec<[&[Operand]; 4]>, most_parts: usize) {
    let address = sources[0];
    let parts = address.len().min(most_parts);
    if parts >= 3 {
        sources[0] = &address[..1];
        sources.insert_many(3, address[1..parts - 1].chunks(1).chain([&address[parts - 1..]]));
    }
}

pub(super) fn vector_opcode(op: Alu) -> Opcode {
    match op {
        Alu::Add => v_add_u32,
        Alu::Sub => v_sub_u32,
        Alu::And => v_and_b32,
        Alu::Or => v_or_b32,
        Alu::Xor => v_xor_b32,
        Alu::Mul => v_mul_lo_u32,
        Alu::MulHiU => v_mul_hi_u32,
        Alu::MulHiS => v_mul_hi_i32,
        Alu::UMin => v_min_u32,
        Alu::UMax => v_max_u32,
        Alu::SMin => v_min_i32,
        Alu::SMax => v_max_i32,
        Alu::BfeU => v_bfe_u32,
        Alu::BfeS => v_bfe_i32,
        Alu::LeadingZeros => v_ffbh_u32,
        Alu::TrailingZeros => v_ffbl_b32,
        Alu::Reverse => v_bfrev_b32,
        Alu::Perm => v_perm_b32,
        _ => unreachable!("{op:?} is not one vector instruction with its operands in order"),
    }
}
