//! What the optimiser looks for, and near misses of it. The numbers are small, so that a bound that is off by one shows.

use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::Features;
use super::builder::{Builder, Spread, Val};
use super::integers::PREDICATES;
use super::memory::AREA;
use super::types::Ty;

const MOST_TRIPS: u32 = 20;
const HINTS: [&str; 5] = ["full\"", "enable\"", "disable\"", "count\", i32 2", "count\", i32 3"];

/// The loop `for (i = start; i PREDICATE bound; i = i OP step)`, or the same with its test at the end.
struct Count {
    ty: Ty,
    start: i64,
    op: &'static str,
    step: i64,
    predicate: &'static str,
    bound: i64,
}

impl Count {
    fn wrapped(&self, number: i128) -> i64 {
        let unused = 128 - self.ty.width();
        (number << unused >> unused) as i64
    }

    fn holds(&self, counter: i64) -> bool {
        let key = |number: i64| if self.predicate.starts_with('u') { i128::from(number as u64) } else { number.into() };
        let order = key(counter).cmp(&key(self.bound));
        match self.predicate.trim_start_matches(['u', 's']) {
            "eq" => order.is_eq(),
            "ne" => order.is_ne(),
            "gt" => order.is_gt(),
            "ge" => order.is_ge(),
            "lt" => order.is_lt(),
            _ => order.is_le(),
        }
    }

    /// Whether the counter stays in its type's signed range. None if the loop is too long.
    fn stays_in_range(&self, tests_first: bool) -> Option<bool> {
        let mut counter = self.start;
        let mut is_in_range = true;
        for trip in 0..MOST_TRIPS {
            if (tests_first || trip > 0) && !self.holds(counter) {
                return Some(is_in_range);
            }
            let exact = match self.op {
                "add" => i128::from(counter) + i128::from(self.step),
                "mul" => i128::from(counter) * i128::from(self.step),
                _ => i128::from(counter) >> self.step,
            };
            counter = self.wrapped(exact);
            is_in_range &= exact == counter.into();
        }
        None
    }
}

impl Builder<'_> {
    fn small(&mut self, ty: Ty) -> Val {
        let number = self.program.rng.i128(-4..10);
        Val::splat(ty, number as u128)
    }

    fn integer_type(&mut self) -> Ty {
        Ty::int(self.choose(&[8, 8, 16, 32, 32, 32, 64]))
    }

    /// A value of few bits, of which a few more operations with small constants are made.
    fn bounded(&mut self, ty: Ty) -> Val {
        let any = self.pick(ty);
        let (op, by) = self.choose(&[
            ("and", 7),
            ("ashr", ty.width() - 3),
            ("lshr", ty.width() - 2),
            ("srem", 5),
            ("urem", 6),
            ("or", 0),
        ]);
        let mut value = self.with_constant(op, &any, by);
        for _ in 0..self.below(4) {
            value = self.step_from(&value);
        }
        value
    }

    fn step_from(&mut self, value: &Val) -> Val {
        let ty = value.ty;
        let small = self.small(ty);
        match self.below(8) {
            0..3 => {
                let op = self.choose(&["add", "add", "sub", "mul", "and", "or", "xor"]);
                if self.one_in(4) { self.binary(op, &small, value) } else { self.binary(op, value, &small) }
            }
            3 => {
                let op = self.choose(&["shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"]);
                let by = 1 + self.below(6);
                self.with_constant(op, value, by)
            }
            4 => {
                let name = self.choose(&["smin", "smax", "umin", "umax"]);
                self.overloaded(ty, name, &[value, &small])
            }
            5 => {
                let other = self.integer_type();
                let resized = self.convert(value, other);
                let resized = if self.one_in(2) { self.step_from(&resized) } else { resized };
                self.convert(&resized, ty)
            }
            6 => {
                let other = self.pick(ty);
                let [first, second] = [(); 2].map(|()| self.choose(&["add", "sub"]));
                let sum = self.binary(first, value, &other);
                let undone = self.choose(&[value, &other]).clone();
                if self.one_in(3) { self.binary(second, &undone, &sum) } else { self.binary(second, &sum, &undone) }
            }
            _ => {
                let condition = self.test_of(value);
                self.select(&condition, value, &small)
            }
        }
    }

    fn test_of(&mut self, value: &Val) -> Val {
        let other = if self.one_in(4) { self.step_from(value) } else { self.small(value.ty) };
        let predicate = self.choose(PREDICATES);
        if self.one_in(4) { self.compare(predicate, &other, value) } else { self.compare(predicate, value, &other) }
    }

    pub fn small_numbers(&mut self) {
        let ty = self.integer_type();
        let value = self.bounded(ty);
        let test = self.test_of(&value);
        self.observe(&test);
        self.publish(value, Spread::Divergent);
    }

    /// Tests of one value, inside a branch on another test of it.
    pub fn tested_twice(&mut self) {
        let ty = self.integer_type();
        let a = self.bounded(ty);
        let b = if self.one_in(2) { self.bounded(ty) } else { self.small(ty) };
        let test = |this: &mut Self| {
            let predicate = this.choose(PREDICATES);
            match this.below(3) {
                0 => this.compare(predicate, &a, &b),
                1 => this.compare(predicate, &b, &a),
                _ => this.test_of(&a),
            }
        };
        let [first, second] = [(); 2].map(|()| test(self));
        let condition = match self.below(5) {
            0 => self.binary("and", &first, &second),
            1 => self.binary("or", &first, &second),
            2 => self.select(&first, &second, &Val::splat(Ty::I1, false)),
            3 => self.select(&first, &Val::splat(Ty::I1, true), &second),
            _ => first.clone(),
        };
        let [inside, join] = [(); 2].map(|()| self.label(&[]));
        self.branch(&condition, [(inside, Vec::new()), (join, Vec::new())], true);
        self.enter(inside);
        for value in [test(self), test(self), self.step_from(&a), first, second] {
            self.observe(&value);
        }
        self.jump(join, &[], usize::MAX);
        self.enter(join);
        let after = test(self);
        self.observe(&after);
    }

    /// Arithmetic on floats that C would do in a wider type, and with constants that may change nothing.
    pub fn promoted_floats(&mut self) {
        let (narrow, wide) = self.choose(&[(Scalar::Half, Scalar::Float), (Scalar::Float, Scalar::Double)]);
        let [narrow, wide] = [narrow, wide].map(Ty::of);
        let [a, b] = [(); 2].map(|()| match self.below(3) {
            0 => Val::splat(wide, wide.float_bits(self.choose(&[0.0, -0.0, 1.0, -1.0, 0.5, 4.0, 0.1, 3.0]))),
            _ => {
                let value = self.pick(narrow);
                self.cast("fpext", &value, wide)
            }
        });
        let predicate = self.choose(super::floats::PREDICATES);
        let test = self.compare(predicate, &a, &b);
        let opposite = self.with_constant("xor", &test, true);
        self.publish(opposite, Spread::Divergent);
        let op = self.choose(&["fadd", "fsub", "fmul", "fdiv"]);
        let result = self.binary(op, &a, &b);
        let result = self.cast("fptrunc", &result, narrow);
        self.publish(result, Spread::Divergent);
    }

    /// Loads and stores of a few dwords, around other statements. The areas may be one.
    pub fn repeated_accesses(&mut self) {
        let index = self.index(AREA / 8);
        let places: Vec<Val> = (0..2).map(|_| self.dword_near(&index)).collect();
        for _ in 0..2 + self.below(4) {
            let place = self.choose(&places);
            self.access(&place);
            let count = self.below(2);
            self.statements(count);
        }
    }

    fn dword_near(&mut self, index: &Val) -> Val {
        let area = if self.has(Features::POINTERS) { self.any_area() } else { self.area(AddrSpace::GLOBAL) };
        let op = self.choose(&["add", "add nsw"]);
        let offset = self.below(3);
        let index = self.with_constant(op, index, offset);
        self.element(&area, 4, &index)
    }

    fn access(&mut self, place: &Val) {
        let ty = self.choose(&[Ty::I32, Ty::I32, Ty::I32, Ty::I64, Ty::I8, Ty::int(16).times(2)]);
        if !self.one_in(3) {
            let value = self.load(ty, place, 4);
            self.publish(value, Spread::Divergent);
        }
        if self.one_in(2) {
            let value = self.pick(ty);
            let value = if self.one_in(2) { self.with_constant("add", &value, 1u8) } else { value };
            self.store(&value, place, 4);
        }
    }

    fn count(&mut self, tests_first: bool) -> (Count, bool) {
        loop {
            let ty = self.integer_type();
            let centre = self.choose(&[0, 0, 0, 0, 1 << (ty.width() - 1)]);
            let (op, step) =
                self.choose(&[("add", 1), ("add", 1), ("add", -1), ("add", 3), ("add", -2), ("mul", 2), ("ashr", 1)]);
            let mut count = Count { ty, start: 0, op, step, predicate: self.choose(PREDICATES), bound: 0 };
            count.start = count.wrapped(centre + self.program.rng.i128(-3..18));
            count.bound = count.wrapped(centre + self.program.rng.i128(-3..18));
            let runs = count.holds(count.start) || self.one_in(8);
            if let Some(is_in_range) = count.stays_in_range(tests_first).filter(|_| runs) {
                return (count, is_in_range);
            }
        }
    }

    /// A loop whose trips are constant, though its bounds may be a variable plus a constant.
    pub fn constant_loop(&mut self) {
        let tests_first = !self.one_in(3);
        let (count, is_in_range) = self.count(tests_first);
        let ty = count.ty;
        let [mut start, mut bound, step] = [count.start, count.bound, count.step].map(|it| Val::splat(ty, it as u128));
        let is_far_from_limits = ty.width() >= 16 && count.start.unsigned_abs() < 100 && is_in_range;
        if count.op == "add" && is_far_from_limits && !count.predicate.starts_with('u') && self.one_in(3) {
            let any = self.pick(ty);
            let base = self.with_constant("ashr", &any, 2u8);
            [start, bound] = [start, bound].map(|offset| self.binary("add nsw", &base, &offset));
        }
        let op = if is_in_range && count.op != "ashr" && !self.one_in(3) {
            format!("{} nsw", count.op)
        } else {
            count.op.into()
        };
        let first_dword = Val::splat(Ty::I32, 0u8);
        let invariant = self.dword_near(&first_dword);
        let header = self.join(&[(ty, Spread::Divergent)]);
        let exit = self.join(&[]);
        let counter = self.first_phi(header);
        self.jump(header, &[start], usize::MAX);
        self.nested(Spread::Divergent, &[exit], |this| {
            let first = this.scope_on_entering(header);
            if tests_first {
                let body = this.label(&[]);
                let args = this.arguments(exit, &[]);
                let again = this.compare(count.predicate, &counter, &bound);
                this.branch(&again, [(body, Vec::new()), (exit, args)], false);
                this.enter(body);
            }
            this.use_counter(&counter, &invariant);
            let statements = this.below(3);
            this.statements(statements);
            let next = this.binary(&op, &counter, &step);
            if tests_first {
                this.jump(header, &[next], first);
            } else {
                let again = this.compare(count.predicate, &next, &bound);
                let edges = [(header, this.arguments(header, &[next])), (exit, this.arguments(exit, &[]))];
                this.branch(&again, edges, false);
            }
            this.hint();
        });
        self.enter(exit);
    }

    /// Adds a test of the counter to a place that the counter picks, and accesses one that it does not.
    fn use_counter(&mut self, counter: &Val, invariant: &Val) {
        if self.one_in(2) {
            self.access(invariant);
        }
        let index = self.convert(counter, Ty::I32);
        let index = self.with_constant("and", &index, AREA / 8 - 1);
        let place = self.dword_near(&index);
        let test = self.test_of(counter);
        let test = self.cast("zext", &test, Ty::I32);
        let old = self.load(Ty::I32, &place, 4);
        let doubled = self.with_constant("mul", &old, 3u8);
        let sum = self.binary("add", &doubled, &test);
        self.store(&sum, &place, 4);
        self.observe(&sum);
    }

    /// Now and then, asks for the loop whose latch has just been ended to be unrolled.
    pub fn hint(&mut self) {
        if self.has(Features::NAIVE) && self.one_in(3) {
            let kind = self.below(HINTS.len() as u32) as usize;
            let node = 2 * kind;
            let hint = node + 1;
            self.program.declarations.insert(format!("!{node} = distinct !{{!{node}, !{hint}}}"));
            self.program.declarations.insert(format!("!{hint} = !{{!\"llvm.loop.unroll.{}}}", HINTS[kind]));
            self.extend_line(format_args!(", !llvm.loop !{node}"));
        }
    }

    /// Two ways that meet, and part again by a number that each has set, as clang leaves a scope.
    pub fn dispatch(&mut self) {
        let (condition, _) = self.condition();
        let fork = self.join(&[(Ty::I32, Spread::Divergent)]);
        let [left, right, middle, rest] = [(); 4].map(|()| self.label(&[]));
        self.branch(&condition, [(left, Vec::new()), (right, Vec::new())], false);
        self.nested(Spread::Divergent, &[], |this| {
            for side in [left, right] {
                let first = this.scope_on_entering(side);
                let count = this.below(3);
                this.statements(count);
                let way = if this.one_in(4) { this.index(4) } else { Val::splat(Ty::I32, this.below(3)) };
                this.jump(fork, &[way], first);
            }
        });
        self.enter(fork);
        let way = self.first_phi(fork);
        let mut cases = format!("i32 1, {middle}");
        // An escape from here parts the group, as any other does.
        if let Some(&out) =
            self.context.escapes.last().filter(|&&out| self.has(Features::ESCAPES) && self.phis(out).is_empty())
        {
            self.edge(out, Vec::new());
            self.context.whole_group = false;
            cases += &format!(" i32 2, {out}");
        }
        for target in [middle, rest] {
            self.edge(target, Vec::new());
        }
        self.line(format_args!("switch {way}, {rest} [ {cases} ]"));
        self.enter(middle);
        self.observe(&way);
        self.jump(rest, &[], usize::MAX);
        self.enter(rest);
    }
}
