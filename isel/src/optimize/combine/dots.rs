//! Sums of products of bytes, of which one instruction does four.

use super::{Combiner, Fused};
use crate::legal::{Alu, Op, PERM_ZERO, Ty, Value, Values};
use cranelift_entity::EntitySet;
use gcnc_machine::{Feature, Modifiers, Opcode, Opcode::*};

/// The products of one instruction.
const LANES: usize = 4;
/// The selector with which a permute gives its second operand as it is.
const IN_PLACE: u32 = 0x0302_0100;

#[derive(Clone, Copy)]
struct Byte {
    word: Value,
    index: u8,
    is_signed: bool,
}

/// If only one factor is signed, it is the first.
#[derive(Clone, Copy)]
struct Product {
    value: Value,
    factors: [Byte; 2],
}

impl Product {
    fn signs(&self) -> [bool; 2] {
        self.factors.map(|byte| byte.is_signed)
    }
}

/// The dwords that some bytes are in.
fn words_of(bytes: impl IntoIterator<Item = Byte>) -> Values {
    let mut words = Values::new();
    for byte in bytes {
        if !words.contains(&byte.word) {
            words.push(byte.word);
        }
    }
    words
}

impl Combiner<'_> {
    pub(super) fn form_dots(&mut self) {
        let body = &self.function.legal.body;
        let products = body.insts().filter(|&inst| self.byte_product(inst).is_some());
        if !self.function.target.supports(v_dot4_u32_u8) || products.take(LANES).count() < LANES {
            return;
        }
        let mut partial = EntitySet::new();
        for sum in body.insts().filter(|&inst| self.is_vector_sum(inst)) {
            let is_part =
                |&term: &Value| self.is_vector_sum(term) && self.uses[term] == 1 && self.homes[term] == self.homes[sum];
            partial.extend(self.args(sum).iter().copied().filter(is_part));
        }
        self.sweep(|this, inst| {
            if this.is_vector_sum(inst) && !partial.contains(inst) {
                this.sum_by_dots(inst, &partial);
            }
        });
    }

    fn is_vector_sum(&self, value: Value) -> bool {
        self.op(value) == Op::Alu(Alu::Add) && self.ty(value) == Ty::B32 && self.is_vector(value)
    }

    fn byte(&self, value: Value) -> Option<Byte> {
        if let Some((word, 24)) = self.with_constant(value, Alu::AShr) {
            return Some(Byte { word, index: 3, is_signed: true });
        }
        let field = self.as_field(value).filter(|field| field.width == 8 && field.offset % 8 == 0)?;
        Some(Byte { word: field.word, index: field.offset as u8 / 8, is_signed: field.is_signed })
    }

    fn byte_product(&self, value: Value) -> Option<Product> {
        let (Op::Alu(Alu::Mul), &[a, b]) = (self.op(value), self.args(value)) else { return None };
        let mut factors = [self.byte(a)?, self.byte(b)?];
        factors.sort_by_key(|byte| (!byte.is_signed, byte.word));
        Some(Product { value, factors })
    }

    fn dot_opcode(&self, signs: [bool; 2]) -> Option<(Opcode, Modifiers)> {
        let whole_sources = Modifiers { op_sel_hi: 0b111, ..Modifiers::default() };
        match signs {
            [false, false] => Some((v_dot4_u32_u8, whole_sources)),
            // Of integers, the bits that would negate say that a factor is signed.
            [_, second] if self.function.target.supports(v_dot4_i32_iu8) => {
                Some((v_dot4_i32_iu8, Modifiers { neg: 1 | u8::from(second) << 1, ..whole_sources }))
            }
            [true, true] => Some((v_dot4_i32_i8, whole_sources)),
            _ => None,
        }
    }

    /// With SDWA a product picks its own bytes, and so gathering them pays only if one permute does it.
    fn is_worth_a_dot(&self, group: &[Product]) -> bool {
        let is_close = |side: usize| words_of(group.iter().map(|product| product.factors[side])).len() <= 2;
        let is_cheap = !self.function.target.has(Feature::Sdwa) || (is_close(0) && is_close(1));
        group.len() == LANES && is_cheap && self.dot_opcode(group[0].signs()).is_some()
    }

    fn sum_by_dots(&mut self, sum: Value, partial: &EntitySet<Value>) {
        let mut products = Vec::new();
        let mut others = Values::new();
        let mut work = Values::from_slice(self.args(sum));
        while let Some(term) = work.pop() {
            match self.byte_product(term).filter(|_| self.is_private(term)) {
                Some(product) => products.push(product),
                None if partial.contains(term) => work.extend_from_slice(self.args(term)),
                None => others.push(term),
            }
        }
        products.sort_by_key(|product| (product.signs(), product.value));
        let groups = products.chunk_by(|a, b| a.signs() == b.signs()).flat_map(|alike| alike.chunks(LANES));
        let (dots, rest): (Vec<&[Product]>, Vec<&[Product]>) = groups.partition(|group| self.is_worth_a_dot(group));
        let Some((last, earlier)) = dots.split_last() else { return };

        others.extend(rest.concat().iter().map(|product| product.value));
        let add = |a, b| self.insert(sum, Ty::B32, Fused::new(Op::Alu(Alu::Add), &[a, b]));
        let mut total = others.into_iter().reduce(add).unwrap_or_else(|| self.int(0));
        for group in earlier {
            let dot = self.dot(sum, group, total);
            total = self.insert(sum, Ty::B32, dot);
        }
        let dot = self.dot(sum, last, total);
        self.replace(sum, dot);
    }

    fn dot(&mut self, sum: Value, group: &[Product], addend: Value) -> Fused {
        let (op, mods) = self.dot_opcode(group[0].signs()).expect("the group is worth a dot");
        let mut group = group.to_vec();
        group.sort_by_key(|product| product.factors[0].index);
        let [a, b] = [0, 1].map(|side| self.gathered(sum, std::array::from_fn(|lane| group[lane].factors[side])));
        Fused::modified(op, mods, &[a, b, addend])
    }

    /// A dword of these bytes. Each permute brings in one more of the dwords that they are in.
    fn gathered(&mut self, model: Value, bytes: [Byte; LANES]) -> Value {
        let words = words_of(bytes);
        let mut so_far = words[0];
        let mut places = bytes.map(|byte| if byte.word == so_far { byte.index } else { PERM_ZERO });
        if u32::from_le_bytes(places) == IN_PLACE {
            return so_far;
        }
        for &word in &words[usize::from(words.len() > 1)..] {
            let own = |lane: usize| if bytes[lane].word == word { 4 + bytes[lane].index } else { places[lane] };
            let selector = self.int(u32::from_le_bytes(std::array::from_fn(own)).into());
            so_far = self.insert(model, Ty::B32, Fused::new(Op::Alu(Alu::Perm), &[word, so_far, selector]));
            places = IN_PLACE.to_le_bytes();
        }
        so_far
    }
}
