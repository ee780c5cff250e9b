//! Control flow that fans out to more blocks than a compiler can keep a lane mask for each of.

use super::builder::{Builder, Label, Spread, Val};
use super::types::Ty;

impl Builder<'_> {
    fn many_labels(&mut self) -> Vec<Label> {
        (0..17 + self.below(12)).map(|_| self.label(&[])).collect()
    }

    /// A number below 32 that tends to differ from lane to lane.
    fn scattered(&mut self) -> Val {
        let value = self.varied();
        self.with_constant("and", &value, 31u8)
    }

    fn switch_to(&mut self, selector: &Val, default: Label, cases: &[Label]) {
        let text: String = cases.iter().zip(0..).map(|(label, case)| format!(" i32 {case}, {label}")).collect();
        self.line(format_args!("switch {selector}, {default} [{text} ]"));
        for &label in cases.iter().chain([&default]) {
            self.edge(label, Vec::new());
        }
    }

    /// Each block hands `join` a value of its own, or falls through to the next.
    fn ways_to(&mut self, join: Label, ways: &[Label], seed: &Val) {
        self.context.settled = false;
        for (index, &way) in ways.iter().enumerate() {
            let first = self.scope_on_entering(way);
            let mark = self.with_constant("xor", seed, 0x0101 * index as u32);
            if self.one_in(6) {
                self.statements(1);
            }
            match ways.get(index + 1).filter(|_| self.one_in(8)) {
                Some(&next) => {
                    self.observe(&mark);
                    self.jump(next, &[], first);
                }
                None => self.jump(join, &[mark], first),
            }
        }
    }

    pub fn wide_switch(&mut self) {
        let selector = self.scattered();
        let arms = self.many_labels();
        let join = self.join(&[(Ty::I32, Spread::Divergent)]);
        self.switch_to(&selector, arms[0], &arms[1..]);
        self.nested(Spread::Divergent, &[], |this| this.ways_to(join, &arms, &selector));
        self.enter(join);
    }

    /// Lanes leave by a chain of branches or by one switch, in different trips.
    pub fn loop_with_many_exits(&mut self) {
        let start = self.scattered();
        let exits = self.many_labels();
        let join = self.join(&[(Ty::I32, Spread::Divergent)]);
        let header = self.join(&[(Ty::I32, Spread::Uniform)]);
        let counter = self.first_phi(header);
        self.jump(header, &[Val::splat(Ty::I32, 0u8)], usize::MAX);
        self.nested(Spread::Divergent, &[], |this| {
            let first = this.scope_on_entering(header);
            this.statements(1);
            let step = this.with_constant("mul", &counter, 13u8);
            let sum = this.binary("add", &start, &step);
            let selector = this.with_constant("and", &sum, 63u8);
            let selector = this.with_constant("xor", &selector, 32u8);
            let in_one_switch = this.one_in(3);
            for (group, case) in exits[1..].chunks(if in_one_switch { exits.len() } else { 1 }).zip(0u32..) {
                let rest = this.label(&[]);
                let shifted = this.with_constant("sub", &selector, case);
                this.switch_to(&shifted, rest, group);
                this.enter(rest);
            }
            let next = this.with_constant("add nuw", &counter, 1u8);
            let latch = this.label(&[]);
            let is_last = this.compare("eq", &counter, &Val::splat(Ty::I32, 3u8));
            this.branch(&is_last, [(exits[0], Vec::new()), (latch, Vec::new())], false);
            this.enter(latch);
            this.jump(header, &[next], first);
            this.ways_to(join, &exits, &counter);
        });
        self.enter(join);
    }
}
