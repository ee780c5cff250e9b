//! `v_fma_mix_f32`, a multiply-add of floats that widens any of its sources from either half of a register.

use super::{Combiner, Fused};
use crate::legal::{Half, Nature, Op, Value, Values};
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_machine::{Denormals, Feature, Modifiers, Omod, Opcode::*};

/// A source of the multiply-add, with its changes of sign.
#[derive(Clone, Copy)]
struct Term {
    value: Value,
    neg: bool,
    abs: bool,
}

impl Term {
    fn of(value: Value, mods: Modifiers, index: usize) -> Self {
        Self { value, neg: mods.neg >> index & 1 != 0, abs: mods.abs >> index & 1 != 0 }
    }
}

impl Combiner<'_> {
    /// Adding minus zero changes nothing only when rounding is to the nearest, and the halves are never flushed.
    pub(super) fn has_halves_to_mix(&self) -> bool {
        let body = &self.function.legal.body;
        self.function.target.supports(v_fma_mix_f32)
            && self.function.mode.denormals_f16_f64 == Denormals::Keep
            && body.insts().any(|inst| matches!(body[inst].op, Op::Machine(v_cvt_f32_f16, ..)))
            && self.function.is_entry
            && self.function.has_steady_mode()
    }

    fn can_mix(&self, inst: Value) -> bool {
        let Op::Machine(op, mods, Nature::Pure) = self.op(inst) else { return false };
        matches!(op, v_fma_f32 | v_mul_f32 | v_add_f32) && mods.omod == Omod::None && self.is_vector(inst)
    }

    /// The conversions that go if all their readers mix. Where plain multiply-adds issue in pairs, one that has many
    /// readers is the cheaper way.
    pub(super) fn absorbed_conversions(&self) -> EntitySet<Value> {
        let target = &self.function.target;
        let most_readers = if target.has(Feature::DualIssue) && target.wave_size() == 32 { 2 } else { u32::MAX };
        let mut readers = SecondaryMap::<Value, u32>::new();
        let mut absorbed = EntitySet::new();
        for inst in self.function.legal.body.insts().filter(|&inst| self.can_mix(inst)) {
            for &arg in self.args(inst).iter().filter(|&&arg| self.homes[arg] == self.homes[inst]) {
                readers[arg] += 1;
                if readers[arg] == self.uses[arg] && readers[arg] <= most_readers {
                    absorbed.insert(arg);
                }
            }
        }
        absorbed
    }

    /// A product adds minus zero, and a sum multiplies by one. Neither changes any result.
    pub(super) fn mix_halves(&mut self, inst: Value, absorbed: &EntitySet<Value>) {
        let Op::Machine(op, mods, _) = self.op(inst) else { return };
        let args = Values::from_slice(self.args(inst));
        if !self.can_mix(inst) || !args.iter().any(|&arg| absorbed.contains(arg) && self.widened(arg).is_some()) {
            return;
        }
        let own = |index: usize| Term::of(args[index], mods, index);
        let terms = match op {
            v_mul_f32 => [own(0), own(1), self.minus_zero()],
            v_add_f32 => [own(0), self.one(), own(1)],
            _ => [own(0), own(1), own(2)],
        };
        if let Some(fused) = self.mixed(terms, Modifiers::flags(mods.flags)) {
            self.replace(inst, fused);
        }
    }

    /// Without SDWA, a conversion cannot reach the high half of a register by itself.
    pub(super) fn mix_conversion(&mut self, inst: Value) {
        let Some(half) = self.widened(inst).filter(|_| self.is_vector(inst)) else { return };
        if !self.half_of(half.value).high || self.function.target.has_sdwa_form(v_cvt_f32_f16) {
            return;
        }
        let terms = [Term { value: inst, neg: false, abs: false }, self.one(), self.minus_zero()];
        if let Some(fused) = self.mixed(terms, Modifiers::default()) {
            self.replace(inst, fused);
        }
    }

    fn one(&mut self) -> Term {
        Term { value: self.int(1f32.to_bits().into()), neg: false, abs: false }
    }

    fn minus_zero(&mut self) -> Term {
        Term { value: self.int(0), neg: true, abs: false }
    }

    fn mixed(&self, terms: [Term; 3], mut mods: Modifiers) -> Option<Fused> {
        let mut sources = Values::new();
        for (index, mut term) in terms.into_iter().enumerate() {
            if let Some(inner) = self.widened(term.value) {
                let half = self.half_of(inner.value);
                mods.op_sel_hi |= 1 << index;
                mods.op_sel |= u8::from(half.high) << index;
                // A magnitude hides the changes of sign before it.
                term = Term { value: half.word, neg: term.neg ^ (inner.neg && !term.abs), abs: term.abs || inner.abs };
            }
            mods.neg |= u8::from(term.neg) << index;
            mods.abs |= u8::from(term.abs) << index;
            sources.push(term.value);
        }
        let on_bus = |&&source: &&Value| !self.is_vector(source) && !self.is_inline_float(source);
        let fits = sources.iter().filter(on_bus).count() <= self.function.target.constant_bus_limit(v_fma_mix_f32);
        fits.then(|| Fused::modified(v_fma_mix_f32, mods, &sources))
    }

    fn is_inline_float(&self, value: Value) -> bool {
        let kind = v_fma_f32.info().uses()[0];
        self.constant(value).is_some_and(|bits| self.function.target.is_inline_constant(bits, kind))
    }

    /// The half that `float` is widened from in this block.
    fn widened(&self, float: Value) -> Option<Term> {
        let (Op::Machine(v_cvt_f32_f16, mods, Nature::Pure), &[half]) = (self.op(float), self.args(float)) else {
            return None;
        };
        let has_only_signs = Modifiers { neg: 0, abs: 0, ..mods } == Modifiers::default();
        let is_usable = has_only_signs && self.homes[float] == self.block && self.constant(half).is_none();
        is_usable.then(|| Term::of(half, mods, 0))
    }

    /// Where the low 16 bits of a value are.
    fn half_of(&self, value: Value) -> Half {
        match self.as_field(value) {
            Some(field) if field.width >= 16 && field.offset % 16 == 0 => {
                Half { word: field.word, high: field.offset == 16 }
            }
            _ => Half { word: value, high: false },
        }
    }
}
