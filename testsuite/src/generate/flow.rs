//! Statements and control flow. Each cycle counts its trips, so each ends.

use super::Features;
use super::builder::{Builder, Context, Label, Spread, Val};
use super::types::Ty;

const MAX_DEPTH: u32 = 4;

impl Builder<'_> {
    /// Up to `most` statements, as far as the budget goes.
    pub fn statements(&mut self, most: u32) {
        for _ in 0..most {
            if self.budget > 0 {
                self.budget -= 1;
                self.statement();
            }
        }
    }

    fn statement(&mut self) {
        let Context { depth, whole_group, settled, .. } = self.context;
        let nests = depth < MAX_DEPTH;
        let escapes = !self.context.escapes.is_empty();
        let in_shader = u32::from(self.is_pixel_shader());
        // Each kind of statement: the features that it needs, its weight here, and what writes it.
        let kinds = [
            (Features::empty(), 20, Self::computation as fn(&mut Self)),
            (Features::BRANCHES, 5 * u32::from(nests), Self::conditional),
            (Features::LOOPS, 3 * u32::from(nests), Self::counted_loop),
            (Features::SWITCHES, 2 * u32::from(nests), Self::switch),
            (Features::IRREDUCIBLE, 2 * u32::from(nests), Self::tangle),
            (Features::ESCAPES, (1 + 2 * depth) * u32::from(escapes), Self::escape),
            (Features::POINTERS, 6, Self::access_area),
            (Features::POINTERS, 2, Self::neighbouring_accesses),
            (Features::FLOATS, 1, Self::mixed_precision),
            (Features::FLOATS, 1, Self::extreme_of_three),
            (Features::DIVISION, 1, Self::division_of_small_numbers),
            (Features::PRESSURE, u32::from(depth == 0), Self::cheap_values_under_pressure),
            (Features::ODD_WIDTHS, 1, Self::carry_chain),
            (Features::VECTORS, 1, Self::sum_of_byte_products),
            (Features::PRIVATE_ARRAYS, 3 * u32::from(nests), Self::short_lived_array),
            (Features::PRIVATE_ARRAYS, 5, Self::access_array),
            (Features::ATOMICS, 2, Self::atomic),
            (Features::BARRIERS, 2 * u32::from(whole_group), Self::exchange),
            (Features::IN_PLACE, 2 * u32::from(whole_group), Self::update_in_place),
            (Features::MESSAGES, 2 * u32::from(whole_group && depth == 0), Self::message),
            (Features::FREEZE, 4, Self::frozen),
            (Features::PROMISES, 3, Self::promise),
            (Features::ASSEMBLY, 3, Self::assembly),
            (Features::CROSS_LANE, 3 * u32::from(settled), Self::operation_on_moved),
            (Features::CROSS_LANE, 5 * u32::from(settled), Self::cross_lane),
            (Features::WHOLE_WAVE, 3 * u32::from(settled), Self::whole_wave),
            (Features::PRESSURE, 2 * u32::from(depth == 0), Self::under_pressure),
            (Features::CALLS, 6 * u32::from(!self.program.callees.is_empty()), Self::call),
            (Features::FANS, u32::from(depth < 2), Self::wide_switch),
            (Features::FANS, u32::from(depth < 2), Self::loop_with_many_exits),
            (Features::DERIVATIVES, 7 * u32::from(self.may_use_quads()), Self::derivative),
            (Features::SAMPLES, 5 * in_shader, Self::sample),
            (Features::INTERPOLATION, 3 * in_shader, Self::interpolation),
            (Features::KILLS, (2 + depth) * u32::from(self.may_kill()), Self::kill),
            (Features::DEMOTES, (2 + depth) * in_shader, Self::demote),
            (Features::SIDE_EFFECTS, 4 * in_shader, Self::side_effect),
            (Features::NAIVE, 6, Self::small_numbers),
            (Features::NAIVE, 3, Self::tested_twice),
            (Features::NAIVE | Features::FLOATS, 3, Self::promoted_floats),
            (Features::NAIVE, 4 * u32::from(nests) * (1 - in_shader), Self::repeated_accesses),
            (Features::NAIVE, 4 * u32::from(depth < 2) * (1 - in_shader), Self::constant_loop),
            (Features::NAIVE, 2 * u32::from(nests), Self::dispatch),
            (Features::NAIVE, 2 * (1 - in_shader), Self::mirrored_sides),
            (Features::NAIVE, 2 * (1 - in_shader), Self::summing_loop),
            (Features::NAIVE | Features::FLOATS, 2, Self::element_by_element),
            (Features::NAIVE, 2, Self::compared_sums),
        ];
        let allowed = kinds.into_iter().filter(|&(features, _, _)| self.has(features));
        let tickets: Vec<_> =
            allowed.flat_map(|(_, weight, write)| std::iter::repeat_n(write, weight as usize)).collect();
        self.choose(&tickets)(self);
    }

    fn computation(&mut self) {
        let ty = self.program.any_type();
        let limit = self.random_spread();
        let (value, spread) = self.within(limit, |this| match this.below(12) {
            kind if kind < 2 || ty.is_pointer() => {
                let shape = if this.one_in(2) { ty.with_width(1) } else { Ty::I1 };
                let condition = this.pick(shape);
                let a = this.operand(ty);
                let b = this.operand(ty);
                this.select(&condition, &a, &b)
            }
            2 => this.comparison(ty.lanes),
            3 => {
                let source = this.program.data_type();
                let source = this.pick(source);
                this.convert(&source, ty)
            }
            4..7 if ty.lanes > 1 => this.rearranged(ty),
            _ if ty.is_float() => this.float(ty),
            _ => this.integer(ty),
        });
        self.publish(value, spread);
    }

    /// Many values stay live across some statements.
    fn under_pressure(&mut self) {
        let ty = self.choose(&[Ty::I32, Ty::I64, Ty::I32.times(4)]);
        let limit = self.random_spread();
        let dwords = self.choose(&[24, 24, 40, 40, 70, 120]);
        let (seed, _) = self.within(limit, |this| this.pick(ty));
        let mut held = vec![seed];
        for number in 0..dwords * 32 / ty.bits() {
            let op = self.choose(&["add", "xor", "sub"]);
            let next = self.with_constant(op, &held[held.len() - 1].clone(), 0x1234_5677 + number);
            held.push(if number % 4 == 3 { self.binary("add", &next, &held[held.len() - 2].clone()) } else { next });
        }
        self.context.depth += 1;
        self.statements(4);
        self.context.depth -= 1;
        let (mut total, _) = self.within(limit, |this| this.pick(ty));
        for (value, op) in held.iter().rev().zip(["xor", "add"].into_iter().cycle()) {
            total = self.binary(op, &total, value);
        }
        self.publish(total, Spread::Divergent);
    }

    /// A block with `leading` phis, and a few more of any type.
    pub fn join(&mut self, leading: &[(Ty, Spread)]) -> Label {
        let mut phis = leading.to_vec();
        for _ in 0..self.below(4) {
            phis.push((self.program.any_type(), self.random_spread().max(Spread::Uniform)));
        }
        self.label(&phis)
    }

    /// A value for each phi of `to` after the `leading` ones.
    pub fn arguments(&mut self, to: Label, leading: &[Val]) -> Vec<Val> {
        let rest = self.phis(to).into_iter().skip(leading.len());
        let rest = rest.map(|(phi, spread)| self.within(spread, |this| this.operand(phi.ty)).0);
        leading.iter().cloned().chain(rest).collect()
    }

    /// Ends a region that began at position `first` of the scope.
    pub fn jump(&mut self, to: Label, leading: &[Val], first: usize) {
        let args = self.arguments(to, leading);
        self.observe_unused(first);
        self.edge(to, args);
        self.line(format_args!("br {to}"));
    }

    pub fn branch(&mut self, condition: &Val, mut edges: [(Label, Vec<Val>); 2], may_swap: bool) {
        if may_swap && self.one_in(2) {
            edges.swap(0, 1);
        }
        self.line(format_args!("br {condition}, {}, {}", edges[0].0, edges[1].0));
        for (to, args) in edges {
            self.edge(to, args);
        }
    }

    pub fn condition(&mut self) -> (Val, Spread) {
        let limit = self.random_spread();
        self.within(limit, |this| if this.one_in(2) { this.pick(Ty::I1) } else { this.comparison(1) })
    }

    /// Writes a construct whose parts may leave for `exits`. The whole group stays together only under `Fixed` control.
    pub fn nested(&mut self, control: Spread, exits: &[Label], write: impl FnOnce(&mut Self)) {
        let outer = self.context.clone();
        self.context.depth += 1;
        self.context.escapes.extend(exits);
        self.context.whole_group &= control == Spread::Fixed;
        let whole_group = self.context.whole_group;
        write(self);
        // A return inside may have left part of the group behind.
        let parted = self.has(Features::ESCAPES) && (!whole_group || !self.context.whole_group);
        self.context = Context { whole_group: outer.whole_group && !parted, ..outer };
    }

    fn arm(&mut self, label: Label, to: Label) {
        let first = self.scope_on_entering(label);
        let count = self.below(4);
        self.statements(count);
        self.jump(to, &[], first);
    }

    /// Enters a block, and returns where its own values start in the scope.
    pub fn scope_on_entering(&mut self, label: Label) -> usize {
        self.enter(label);
        self.scope.len() - self.phis(label).len()
    }

    fn conditional(&mut self) {
        let (condition, control) = self.condition();
        let join = self.join(&[]);
        let then = self.label(&[]);
        let otherwise = if self.one_in(2) { self.label(&[]) } else { join };
        let args = self.arguments(otherwise, &[]);
        self.branch(&condition, [(then, Vec::new()), (otherwise, args)], true);
        self.nested(control, &[join], |this| {
            this.arm(then, join);
            if otherwise != join {
                this.arm(otherwise, join);
            }
        });
        self.enter(join);
    }

    fn switch(&mut self) {
        let ty = Ty::int(self.choose(&[8, 32, 32, 64]));
        let limit = self.random_spread();
        let (selector, control) = self.within(limit, |this| this.pick(ty));
        let selector = self.with_constant("and", &selector, 7u8);
        let join = self.join(&[]);
        let arms: Vec<Label> = (0..=self.below(3)).map(|_| self.label(&[])).collect();
        let targets = [&arms[..], &[join]].concat();
        let args = self.arguments(join, &[]);
        let target = |this: &mut Self| {
            let label = this.choose(&targets);
            this.edge(label, if label == join { args.clone() } else { Vec::new() });
            label
        };
        let mut text = format!("switch {selector}, {} [", target(self));
        for case in 0..9 {
            if self.one_in(2) {
                text += &format!(" {ty} {case}, {}", target(self));
            }
        }
        self.line(text + " ]");
        self.nested(control, &[join], |this| {
            // Compilers differ in whether the lanes of two cases meet in their arm.
            this.context.settled = false;
            for (index, &arm) in arms.iter().enumerate() {
                let next = if this.one_in(3) { targets[index + 1] } else { join };
                if this.is_reached(arm) {
                    this.arm(arm, next);
                }
            }
        });
        self.enter(join);
    }

    fn counted_loop(&mut self) {
        let limit = self.random_spread();
        let (last, control) = self.within(limit, |this| this.index(4));
        let header = self.join(&[(Ty::I32, Spread::Uniform)]);
        let exit = self.join(&[]);
        let latch = self.join(&[]);
        let counter = self.first_phi(header);
        self.jump(header, &[Val::splat(Ty::I32, 0u8)], usize::MAX);
        self.nested(control, &[exit, latch], |this| {
            if this.has(Features::ESCAPES) && this.context.whole_group {
                // An escape would part the group for the statements before it too, on their next trip.
                if this.one_in(2) {
                    this.context.escapes.clear();
                } else {
                    this.context.whole_group = false;
                }
            }
            let first = this.scope_on_entering(header);
            let tests_first = this.one_in(3);
            if tests_first {
                let body = this.label(&[]);
                let args = this.arguments(exit, &[]);
                let done = this.compare("ugt", &counter, &last);
                this.branch(&done, [(exit, args), (body, Vec::new())], false);
                this.enter(body);
            }
            let count = 1 + this.below(5);
            this.statements(count);
            if this.is_reached(latch) {
                this.jump(latch, &[], first);
                this.enter(latch);
            }
            let next = this.with_constant("add nuw", &counter, 1u8);
            if tests_first {
                return this.jump(header, &[next], first);
            }
            // What is still unused stays in scope after the loop, with no phi at the exit.
            let edges = [(header, this.arguments(header, &[next])), (exit, this.arguments(exit, &[]))];
            let again = this.compare("ult", &counter, &last);
            this.branch(&again, edges, false);
            this.hint();
        });
        self.enter(exit);
    }

    /// A conditional break, continue or return.
    fn escape(&mut self) {
        let target = self.choose(&self.context.escapes.clone());
        let (condition, _) = self.condition();
        let rest = self.label(&[]);
        let way = if self.one_in(2) { self.label(&[]) } else { target };
        let args = self.arguments(way, &[]);
        self.branch(&condition, [(way, args), (rest, Vec::new())], true);
        self.context.whole_group = false;
        if way != target {
            self.nested(Spread::Divergent, &[], |this| {
                this.context.settled = false;
                this.arm(way, target);
            });
        }
        self.enter(rest);
    }

    /// Blocks that jump to each other at random until their fuel runs out, entered at two places.
    fn tangle(&mut self) {
        let nodes: Vec<Label> = (0..2 + self.below(2)).map(|_| self.join(&[(Ty::I32, Spread::Uniform)])).collect();
        let exit = self.join(&[]);
        let limit = self.random_spread();
        let fuel = self.within(limit, |this| this.index(4)).0;
        let (condition, _) = self.condition();
        let outer = self.scope.clone();
        let edges = [0, 1].map(|index| (nodes[index], self.arguments(nodes[index], std::slice::from_ref(&fuel))));
        self.branch(&condition, edges, false);
        self.nested(Spread::Divergent, &[exit], |this| {
            this.context.settled = false;
            for (index, &node) in nodes.iter().enumerate() {
                this.enter_with_scope(node, outer.clone());
                let count = this.below(3);
                this.statements(count);
                let fuel = this.first_phi(node);
                let next = nodes[(index + 1) % nodes.len()];
                let empty = this.compare("eq", &fuel, &Val::splat(Ty::I32, 0u8));
                let onward = this.label(&[]);
                let less = [this.with_constant("sub", &fuel, 1u8)];
                let args = this.arguments(exit, &[]);
                this.observe_unused(outer.len());
                this.branch(&empty, [(exit, args), (onward, Vec::new())], false);
                this.enter(onward);
                match this.choose(&nodes) {
                    other if other == next => this.jump(next, &less, usize::MAX),
                    other => {
                        let edges = [next, other].map(|to| (to, this.arguments(to, &less)));
                        let (condition, _) = this.condition();
                        this.branch(&condition, edges, true);
                    }
                }
            }
        });
        self.enter(exit);
    }
}
