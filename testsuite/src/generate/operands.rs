//! Finds or makes a value of a given type, and makes results visible.

use gcnc_frontend::ir::Scalar;

use super::builder::{Builder, Spread, Val};
use super::types::Ty;

impl Builder<'_> {
    /// Runs `make` on operands that spread no further than `limit`, and says how far they did.
    pub fn within<T>(&mut self, limit: Spread, make: impl FnOnce(&mut Self) -> T) -> (T, Spread) {
        let outer_limit = std::mem::replace(&mut self.limit, limit);
        let outer_taken = std::mem::replace(&mut self.taken, Spread::Fixed);
        let made = make(self);
        self.limit = outer_limit;
        (made, std::mem::replace(&mut self.taken, outer_taken))
    }

    pub fn random_spread(&mut self) -> Spread {
        if self.below(5) < 2 { Spread::Uniform } else { Spread::Divergent }
    }

    pub fn constant(&mut self, ty: Ty) -> Val {
        let rng = &mut self.program.rng;
        let splat = rng.bool().then(|| ty.random_bits(rng));
        Val::new(ty, ty.constant(|| splat.unwrap_or_else(|| ty.random_bits(rng))))
    }

    /// A value in scope, by preference one that nothing uses yet.
    pub fn existing(&mut self, suits: impl Fn(Ty) -> bool) -> Option<Val> {
        let entries = &self.entries;
        let mut found: Vec<usize> = self.scope.clone();
        found.retain(|&index| entries[index].spread <= self.limit && suits(entries[index].value.ty));
        if self.program.rng.u32(..3) > 0 && found.iter().any(|&index| !entries[index].used) {
            found.retain(|&index| !entries[index].used);
        }
        let entry = &mut self.entries[self.program.rng.choice(found)?];
        entry.used = true;
        self.taken = self.taken.max(entry.spread);
        let value = entry.value.clone();
        let Some(slot) = entry.slot.clone() else { return Some(value) };
        Some(self.emit(value.ty, format_args!("load {}, {slot}", value.ty)))
    }

    pub fn pick(&mut self, ty: Ty) -> Val {
        if let Some(value) = (!self.one_in(8)).then(|| self.existing(|other| other == ty)).flatten() {
            return value;
        }
        if let Scalar::Ptr(space) = ty.element {
            return self.area(space);
        }
        if ty == Ty::I1 {
            return self.comparison(1);
        }
        match self.one_in(2).then(|| self.existing(|other| !other.is_pointer())).flatten() {
            Some(other) => self.convert(&other, ty),
            None => self.input(ty),
        }
    }

    /// Often a constant.
    pub fn operand(&mut self, ty: Ty) -> Val {
        if !ty.is_pointer() && self.one_in(3) { self.constant(ty) } else { self.pick(ty) }
    }

    /// An `i32` that differs between neighbouring lanes.
    pub fn varied(&mut self) -> Val {
        let value = self.pick(Ty::I32);
        let lane =
            self.intrinsic(Ty::I32, "amdgcn.mbcnt.lo", &[&Val::splat(Ty::I32, u32::MAX), &Val::splat(Ty::I32, 0u8)]);
        self.taken = Spread::Divergent;
        self.binary("add", &value, &lane)
    }

    /// An `i32` below `end`.
    pub fn index(&mut self, end: u32) -> Val {
        if self.one_in(4) {
            return Val::splat(Ty::I32, self.below(end));
        }
        let value = self.pick(Ty::I32);
        if end.is_power_of_two() {
            self.with_constant("and", &value, end - 1)
        } else {
            self.with_constant("urem", &value, end)
        }
    }

    pub fn comparison(&mut self, lanes: u32) -> Val {
        let suits = |ty: Ty| ty.lanes == lanes && !ty.is_pointer() && ty.width() > 1;
        let a = self.existing(suits).unwrap_or_else(|| self.input(Ty::I32.times(lanes)));
        if !a.ty.is_float() && self.one_in(3) {
            // Most comparisons of random numbers come out the same in every lane; that of one bit does not.
            let bit = 1u8 << self.below(a.ty.width().min(4));
            let masked = self.with_constant("and", &a, bit);
            let predicate = self.choose(&["eq", "ne"]);
            return self.compare(predicate, &masked, &Val::splat(a.ty, 0u8));
        }
        let predicates = if a.ty.is_float() { super::floats::PREDICATES } else { super::integers::PREDICATES };
        let b = self.operand(a.ty);
        let predicate = self.choose(predicates);
        self.compare(predicate, &a, &b)
    }

    /// Between any two types other than pointers.
    pub fn convert(&mut self, value: &Val, to: Ty) -> Val {
        let from = value.ty;
        if from.bits() == to.bits() && from != to && (from.lanes != to.lanes || self.one_in(2)) {
            let plain = self.without_nan(value);
            let bits = self.cast("bitcast", &plain, to);
            return self.without_nan(&bits);
        }
        if from.lanes != to.lanes {
            let reshaped = self.reshape(value, to.lanes);
            return self.convert(&reshaped, to);
        }
        match (from.is_float(), to.is_float()) {
            (false, false) => {
                let op = if from.width() > to.width() { "trunc" } else { self.choose(&["zext", "sext"]) };
                self.cast(op, value, to)
            }
            (false, true) => self.integer_to_float(value, to),
            (true, false) => self.float_to_integer(value, to),
            (true, true) if from.width() == to.width() && from != to => {
                let wide = self.cast("fpext", value, Ty::of(Scalar::Float).times(to.lanes));
                self.cast("fptrunc", &wide, to)
            }
            (true, true) => self.cast(if from.width() > to.width() { "fptrunc" } else { "fpext" }, value, to),
        }
    }

    /// Stores each value from position `first` of the scope on that nothing has used.
    pub fn observe_unused(&mut self, first: usize) {
        for index in self.scope.get(first..).unwrap_or_default().to_vec() {
            if !std::mem::replace(&mut self.entries[index].used, true) {
                self.observe(&self.entries[index].value.clone());
            }
        }
    }
}
