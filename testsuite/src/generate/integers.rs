//! Integer arithmetic, on scalars and vectors.

use super::Features;
use super::builder::{Builder, Val};
use super::types::Ty;

pub const PREDICATES: &[&str] = &["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];

impl Builder<'_> {
    pub fn integer(&mut self, ty: Ty) -> Val {
        let a = self.pick(ty);
        match self.below(if ty.width() == 1 { 6 } else { 22 }) {
            0..6 => {
                let op = self.choose(&["add", "sub", "mul", "and", "or", "xor"]);
                let b = self.operand(ty);
                if self.one_in(3) { self.binary(op, &b, &a) } else { self.binary(op, &a, &b) }
            }
            6..9 => self.shift(&a),
            9..12 if self.has(Features::DIVISION) && (ty.bits() <= 64 || self.one_in(6)) => self.divide(&a),
            9..13 => self.idiom(&a),
            13 => self.with_overflow(&a),
            14 if ty == Ty::I32 => self.hardware_integer(&a),
            14 | 15 => self.count_bits(&a),
            16 => {
                let name = self.choose(&["fshl", "fshr"]);
                let b = self.operand(ty);
                let c = self.operand(ty);
                let low = if self.one_in(3) { &a } else { &b };
                self.overloaded(ty, name, &[&a, low, &c])
            }
            17 | 18 => {
                let inputs = [a, self.pick(ty), self.operand(ty), self.operand(ty)];
                let count = 2 + self.below(3) as usize;
                self.bitwise_formula(&inputs[..count], 3)
            }
            _ => {
                let names = ["smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"];
                let name = self.choose(&names);
                let b = self.operand(ty);
                self.overloaded(ty, name, &[&a, &b])
            }
        }
    }

    /// A tree of bitwise operations, each with one use, on a few values that recur in it.
    fn bitwise_formula(&mut self, inputs: &[Val], depth: u32) -> Val {
        let [a, b] = [(); 2].map(|()| {
            let is_input = depth == 0 || self.one_in(2);
            let input = self.below(inputs.len() as u32) as usize;
            let operand = if is_input { inputs[input].clone() } else { self.bitwise_formula(inputs, depth - 1) };
            if self.one_in(4) { self.with_constant("xor", &operand, u128::MAX) } else { operand }
        });
        let op = self.choose(&["and", "or", "xor"]);
        self.binary(op, &a, &b)
    }

    fn shift(&mut self, a: &Val) -> Val {
        let amount = if self.one_in(2) {
            Val::splat(a.ty, self.below(a.ty.width()))
        } else {
            let amount = self.pick(a.ty);
            self.with_constant("and", &amount, (1u32 << a.ty.width().ilog2()) - 1)
        };
        let op = self.choose(&["shl", "lshr", "ashr"]);
        self.binary(op, a, &amount)
    }

    /// A value with fewer bits, as known-bits analysis can see.
    fn narrowed(&mut self, value: &Val, bits: u32, signed: bool) -> Val {
        if bits >= value.ty.width() {
            return value.clone();
        }
        match (signed, self.one_in(2)) {
            (_, true) => self.with_constant(if signed { "ashr" } else { "lshr" }, value, value.ty.width() - bits),
            (false, _) => self.with_constant("and", value, (1u128 << bits) - 1),
            (true, _) => {
                let raised = self.with_constant("shl", value, value.ty.width() - bits);
                self.with_constant("ashr exact", &raised, value.ty.width() - bits)
            }
        }
    }

    fn divide(&mut self, a: &Val) -> Val {
        let ty = a.ty;
        let op = self.choose(&["udiv", "urem", "sdiv", "srem"]);
        let signed = op.starts_with('s');
        let all = u128::MAX >> (128 - ty.width());
        if self.one_in(2) {
            let bits = ty.random_bits(&mut self.program.rng) & all;
            return self.with_constant(op, a, if bits == 0 || bits == all { 1 } else { bits });
        }
        let b = self.pick(ty);
        let bits = self.choose(&[8, 16, 23, 24, 25, 32, 128, 128, 128, 128]);
        let a = self.narrowed(a, bits, signed);
        let b = self.narrowed(&b, bits, signed);
        let moved = if signed { self.with_constant("add", &b, 1u8) } else { b.clone() };
        let traps = self.compare("ule", &moved, &Val::splat(ty, signed));
        let divisor = self.select(&traps, &Val::splat(ty, 1u8), &b);
        self.binary(op, &a, &divisor)
    }

    /// The short sequences that instruction selection likes to match, and near misses of them.
    fn idiom(&mut self, a: &Val) -> Val {
        let ty = a.ty;
        let width = a.ty.width();
        let signed = self.one_in(2);
        let b = self.operand(ty);
        let bits = self.choose(&[1, 4, 8, 8, 15, 16, 16, 23, 24, 24, 25, 31, 32, 33]);
        let (first, last) = match self.below(8) {
            0 => {
                let shifted = self.shift(a);
                return self.narrowed(&shifted, bits, signed);
            }
            1 => {
                let a = self.narrowed(a, bits, signed);
                let b = self.narrowed(&b, bits, signed);
                let promise = if 2 * bits > width { "mul" } else { ["mul nuw", "mul nsw"][usize::from(signed)] };
                (self.binary(promise, &a, &b), "add")
            }
            2 if width <= 64 => {
                let [a, b] =
                    [a, &b].map(|x| self.cast(if signed { "sext" } else { "zext" }, x, ty.with_width(2 * width)));
                let product = self.binary("mul", &a, &b);
                let high = self.with_constant("lshr", &product, width);
                return self.cast("trunc", &high, ty);
            }
            3 if bits < width => {
                let low = self.narrowed(a, bits, false);
                let high = self.with_constant("shl", &b, bits);
                return self.binary("or disjoint", &low, &high);
            }
            4 => {
                let names = if signed { ["smax", "smin"] } else { ["umax", "umin"] };
                let [inner, outer] = [(); 2].map(|()| self.choose(&names));
                let first = self.overloaded(ty, inner, &[a, &b]);
                let c = self.operand(ty);
                return self.overloaded(ty, outer, &[&first, &c]);
            }
            5 => {
                let inverse = self.with_constant("xor", &b, u128::MAX);
                let c = self.operand(ty);
                let kept = self.binary("and", a, &b);
                let other = self.binary("and", &c, &inverse);
                return self.binary("or", &kept, &other);
            }
            6 => (self.shift(a), self.choose(&["add", "or", "and"])),
            _ => {
                let op = self.choose(&["add", "xor", "or", "and", "mul", "sub"]);
                (self.binary(op, a, &b), self.choose(&["add", "xor", "or"]))
            }
        };
        let c = self.operand(ty);
        self.binary(last, &first, &c)
    }

    fn with_overflow(&mut self, a: &Val) -> Val {
        let ty = a.ty;
        let b = self.operand(a.ty);
        let names = ["uadd", "sadd", "usub", "ssub", "umul", "smul"];
        let name = self.choose(&names[..if ty.width() > 64 { 4 } else { 6 }]);
        let pair = format!("{{{ty}, {}}}", ty.with_width(1));
        let call = self.call_text(&pair, &format!("{name}.with.overflow.{}", ty.suffix()), &[a, &b]);
        let both = self.named(call);
        let flag = self.emit(ty.with_width(1), format_args!("extractvalue {pair} {both}, 1"));
        self.publish(flag, self.taken);
        self.emit(ty, format_args!("extractvalue {pair} {both}, 0"))
    }

    fn count_bits(&mut self, a: &Val) -> Val {
        match self.choose(&["ctpop", "bitreverse", "bswap", "ctlz", "cttz", "abs"]) {
            name @ ("ctlz" | "cttz") if self.one_in(2) => {
                let count = self.overloaded(a.ty, name, &[a, &Val::splat(Ty::I1, true)]);
                let is_zero = self.compare("eq", a, &Val::splat(a.ty, 0u8));
                let fallback = self.choose(&[u128::MAX, 3]);
                self.select(&is_zero, &Val::splat(a.ty, fallback), &count)
            }
            name @ ("ctlz" | "cttz" | "abs") => self.overloaded(a.ty, name, &[a, &Val::splat(Ty::I1, false)]),
            "bswap" if !a.ty.width().is_multiple_of(16) => self.overloaded(a.ty, "ctpop", &[a]),
            name => self.overloaded(a.ty, name, &[a]),
        }
    }

    fn hardware_integer(&mut self, a: &Val) -> Val {
        let b = self.operand(Ty::I32);
        let c = self.operand(Ty::I32);
        let name = self.choose(&["perm", "alignbyte", "sad.u8", "lerp", "mul.u24.i32", "mul.i24.i32", "mulhi.u24"]);
        let name = if name == "perm" && !self.has(super::Features::DPP) { "alignbyte" } else { name };
        let c = if name == "alignbyte" { self.with_constant("and", &c, 3u8) } else { c };
        self.intrinsic(Ty::I32, &format!("amdgcn.{name}"), &[a, &b, &c][..if name.starts_with("mul") { 2 } else { 3 }])
    }
}
