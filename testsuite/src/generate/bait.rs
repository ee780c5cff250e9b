//! Groups of statements that tempt an optimisation, and that single random statements hardly ever form.

use super::Features;
use super::builder::{Builder, Spread, Val};
use super::memory::AREA;
use super::types::Ty;

impl Builder<'_> {
    /// Narrow accesses side by side, with now and then a gap, a repeat, or a store that may hit the same bytes.
    pub fn neighbouring_accesses(&mut self) {
        let area = self.any_area();
        let ty = Ty::int(self.choose(&[8, 16, 16]));
        let size = ty.bits() / 8;
        let stores = self.one_in(2);
        let mut offset = size * self.below(4);
        for _ in 0..2 + self.below(7) {
            let pointer = self.element(&area, 1, &Val::splat(Ty::I32, offset));
            let align = if self.one_in(2) { size } else { 1 << (offset | 16).trailing_zeros() };
            if stores != self.one_in(6) {
                let value = self.operand(ty);
                self.store(&value, &pointer, align);
            } else {
                let value = self.load(ty, &pointer, align);
                let extension = self.choose(&["zext", "sext"]);
                let value = self.cast(extension, &value, Ty::I32);
                self.publish(value, Spread::Divergent);
            }
            if self.one_in(8) {
                self.access_area();
            }
            offset = (offset + size * self.choose(&[0, 1, 1, 1, 1, 1, 2])) % AREA;
        }
        self.publish(area, Spread::Divergent);
    }

    /// Arithmetic on floats, some of which were halves.
    pub fn mixed_precision(&mut self) {
        let [a, b, c] = [(); 3].map(|()| self.perhaps_widened_half());
        let result = match self.choose(&["fma", "fma", "fmul", "fadd", "fsub"]) {
            "fma" => self.overloaded(Ty::F32, "fma", &[&a, &b, &c]),
            op => self.binary(op, &a, &b),
        };
        let result = if self.one_in(3) { self.cast("fptrunc", &result, Ty::F16) } else { result };
        self.publish(result, Spread::Divergent);
    }

    fn perhaps_widened_half(&mut self) -> Val {
        let narrow = match self.below(3) {
            0 => self.operand(Ty::F32),
            1 => self.pick(Ty::F16),
            _ => {
                let pair = self.pick(Ty::F16.times(2));
                let lane = self.below(2);
                self.emit(Ty::F16, format_args!("extractelement {pair}, i32 {lane}"))
            }
        };
        let narrow = self.with_sign_change(&narrow);
        let wide = self.cast("fpext", &narrow, Ty::F32);
        self.with_sign_change(&wide)
    }

    /// The least or the greatest of three floats, with their signs changed on the way.
    pub fn extreme_of_three(&mut self) {
        let ty = self.choose(&[Ty::F32, Ty::F32, Ty::F16]);
        let mut extreme = self.nonzero(ty);
        for _ in 0..2 {
            let other = self.nonzero(ty);
            let [a, b] = [extreme, other].map(|value| self.with_sign_change(&value));
            let name = self.choose(&["minnum", "maxnum", "maxnum"]);
            extreme = self.overloaded(ty, name, &[&a, &b]);
        }
        self.publish(extreme, Spread::Divergent);
    }

    /// The least of two zeros may be either.
    fn nonzero(&mut self, ty: Ty) -> Val {
        let value = self.pick(ty);
        let is_zero = self.compare("oeq", &value, &Val::splat(ty, 0u8));
        self.select(&is_zero, &Val::splat(ty, ty.float_bits(1.5)), &value)
    }

    /// A 64-bit division whose operands fit 32 bits in some waves, which only shows as it runs.
    pub fn division_of_small_numbers(&mut self) {
        let op = self.choose(&["udiv", "urem", "sdiv", "srem"]);
        let [a, b] = [(); 2].map(|()| {
            let value = self.pick(Ty::I64);
            let amount = self.index(4);
            let amount = self.cast("zext", &amount, Ty::I64);
            let least = self.choose(&[30u8, 31, 32, 40]);
            let amount = self.with_constant("add", &amount, least);
            let shift = self.choose(&["lshr", "lshr", "ashr"]);
            self.binary(shift, &value, &amount)
        });
        let is_zero = self.compare("eq", &b, &Val::splat(Ty::I64, 0u8));
        let divisor = self.select(&is_zero, &Val::splat(Ty::I64, 1u8), &b);
        let result = self.binary(op, &a, &divisor);
        self.publish(result, Spread::Divergent);
    }

    /// Limbs that are added up, with each carry found by a comparison or in the high half of a wider sum.
    pub fn carry_chain(&mut self) {
        let by_widening = self.one_in(2);
        let ty = if by_widening { Ty::I64 } else { self.choose(&[Ty::I32, Ty::I64]) };
        let first = self.pick(Ty::I1);
        let mut carry = self.cast("zext", &first, ty);
        for _ in 0..1 + self.below(3) {
            let [a, b] = [(); 2].map(|()| {
                let limb = if by_widening && !self.one_in(8) { self.operand(Ty::I32) } else { self.operand(ty) };
                self.cast("zext", &limb, ty)
            });
            let partial = self.binary("add", &a, &b);
            let sum = if self.one_in(5) { partial.clone() } else { self.binary("add", &partial, &carry) };
            carry = if by_widening {
                self.with_constant("lshr", &sum, 32u8)
            } else {
                let [whole, term] = self.choose(&[[&partial, &a], [&partial, &b], [&sum, &partial], [&sum, &carry]]);
                let predicate = self.choose(&["ult", "ult", "ult", "ule", "ugt"]);
                let wrapped = self.compare(predicate, whole, term);
                self.cast("zext", &wrapped, ty)
            };
            if self.is_kernel && self.has(Features::ATOMICS) && self.one_in(3) {
                self.count_up(&sum);
            }
            self.publish(sum, Spread::Divergent);
        }
        self.publish(carry, Spread::Divergent);
    }

    /// A sum of products of bytes from a few dwords.
    pub fn sum_of_byte_products(&mut self) {
        let words: Vec<Val> = (0..1 + self.below(5)).map(|_| self.varied()).collect();
        let usual = [(); 2].map(|()| self.choose(&["zext", "sext"]));
        let mut sum = self.operand(Ty::I32);
        for _ in 0..3 + self.below(8) {
            let [a, b] = usual.map(|extension| {
                let word = self.choose(&words);
                let offset = if self.one_in(20) { 4 } else { 8 * self.below(4) };
                let shifted = self.with_constant("lshr", &word, offset);
                let byte = self.cast("trunc", &shifted, Ty::I8);
                let extension = if self.one_in(12) { "sext" } else { extension };
                self.cast(extension, &byte, Ty::I32)
            });
            let product = self.binary("mul", &a, &b);
            sum = self.binary("add", &sum, &product);
        }
        self.publish(sum, Spread::Divergent);
    }

    /// An array on the stack that is alive across some statements, which may have such arrays of their own.
    pub fn short_lived_array(&mut self) {
        let len = self.choose(&[4, 8, 24]);
        let array = self.unwritten_stack_object(&format!("[{len} x i32]"), 16);
        let start = self.call_text("void", "lifetime.start.p5", &[&array]);
        self.line(start);
        let contents = self.pick(Ty::I32.times(4));
        for quarter in 0..len / 4 {
            let pointer = self.element(&array, 16, &Val::splat(Ty::I32, quarter));
            self.store(&contents, &pointer, 16);
        }
        self.context.depth += 1;
        let count = self.below(3);
        self.statements(count);
        self.context.depth -= 1;
        let index = self.index(len);
        let pointer = self.element(&array, 4, &index);
        let value = self.emit(Ty::I32, format_args!("load volatile i32, {pointer}"));
        self.publish(value, Spread::Divergent);
        let end = self.call_text("void", "lifetime.end.p5", &[&array]);
        self.line(end);
    }

    /// Many values that are cheap to make again stay live across some statements, and are used inside and after them.
    pub fn cheap_values_under_pressure(&mut self) {
        let base = self.varied();
        let step = self.pick(Ty::I32);
        let mut held = Vec::new();
        for number in 0..self.choose(&[30u32, 60, 130, 260]) {
            let op = self.choose(&["add", "xor", "or"]);
            let from = if self.one_in(4) { self.binary("add", &base, &step) } else { base.clone() };
            let value = self.with_constant(op, &from, 0x101 * number);
            if self.one_in(8) {
                self.publish(value.clone(), Spread::Divergent);
            }
            held.push(value);
        }
        self.context.depth += 1;
        self.statements(4);
        self.context.depth -= 1;
        let mut total = self.pick(Ty::I32);
        for (value, op) in held.iter().zip(["mul", "add", "xor"].into_iter().cycle()) {
            total = self.binary(op, &total, value);
        }
        self.publish(total, Spread::Divergent);
    }
}
