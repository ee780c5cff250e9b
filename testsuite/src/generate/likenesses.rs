//! Work that is done twice with small differences, which the optimiser may do once, and near misses of it.

use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::builder::{Builder, Spread, Val};
use super::integers::PREDICATES;
use super::memory::{AREA, INPUT};
use super::types::Ty;

impl Builder<'_> {
    /// Both sides of a branch load and store, mostly in the same order. A select on the same condition follows.
    pub fn mirrored_sides(&mut self) {
        let (condition, _) = self.condition();
        let [first, second] = [(); 2].map(|()| self.pick(Ty::I32));
        let area = self.area(AddrSpace::GLOBAL);
        let stores: Vec<bool> = (0..1 + self.below(3)).map(|_| self.one_in(2)).collect();
        let join = self.label(&[(Ty::I32, Spread::Divergent)]);
        let sides = [(); 2].map(|()| self.label(&[]));
        self.branch(&condition, sides.map(|side| (side, Vec::new())), true);
        for side in sides {
            self.enter(side);
            let mut value = self.choose(&[&first, &second]).clone();
            for &is_store in &stores {
                let index = self.with_constant("and", &value, AREA / 4 - 1);
                let place = self.element(&area, 4, &index);
                if is_store != self.one_in(12) {
                    self.store(&first, &place, 4);
                } else {
                    value = self.load(Ty::I32, &place, 4);
                }
            }
            self.jump(join, &[value], usize::MAX);
        }
        self.enter(join);
        let joined = self.first_phi(join);
        for [yes, no] in [[&joined, &first], [&second, &joined]] {
            let chosen = self.select(&condition, yes, no);
            self.observe(&chosen);
        }
    }

    /// A short loop over a table, whose bounds vary and may be near the least or the greatest number.
    pub fn summing_loop(&mut self) {
        let ty = Ty::int(self.choose(&[8, 32, 32, 64]));
        let predicate = self.choose(&["ult", "slt"]);
        let least = if predicate == "slt" { 1u128 << (ty.width() - 1) } else { 0 };
        let base = least.wrapping_sub(self.choose(&[0, 0, 24, 100]));
        let [start, bound] = [3u8, 15].map(|mask| {
            let any = self.pick(ty);
            let offset = self.with_constant("and", &any, mask);
            self.with_constant("add", &offset, base)
        });
        let header = self.label(&[(ty, Spread::Divergent), (Ty::I32, Spread::Divergent)]);
        let exit = self.label(&[]);
        self.jump(header, &[start, Val::splat(Ty::I32, 1u8)], usize::MAX);
        self.enter(header);
        let [counter, total] = [0, 1].map(|position| self.phis(header)[position].0.clone());
        let index = self.with_constant("and", &counter, INPUT / 16 - 1);
        let place = self.element(&Val::new(Ty::pointer(AddrSpace::CONSTANT), "@table"), 4, &index);
        let term = self.load(Ty::I32, &place, 4);
        let tripled = self.with_constant("mul", &total, 3u8);
        let total = self.binary("add", &tripled, &term);
        let step = self.choose(&[1u8, 1, 2, 5]);
        let next = self.with_constant("add", &counter, step);
        let again = self.compare(predicate, &next, &bound);
        self.branch(&again, [(header, vec![next.clone(), total.clone()]), (exit, Vec::new())], false);
        self.enter(exit);
        self.observe(&total);
        self.observe(&next);
    }

    /// The same arithmetic on each element of a vector, one scalar at a time.
    pub fn element_by_element(&mut self) {
        let ty = Ty::of(self.choose(&[Scalar::Half, Scalar::Float]));
        let lanes = self.choose(&[2, 3, 4]);
        let [mut results, mut others] = [(); 2].map(|()| {
            let vector = self.pick(ty.times(lanes));
            let element = |lane| self.emit(ty, format_args!("extractelement {vector}, i32 {lane}"));
            (0..lanes).map(element).collect::<Vec<_>>()
        });
        for _ in 0..1 + self.below(3) {
            let op = self.choose(&["fadd", "fsub", "fmul"]);
            match self.below(4) {
                0 => others.fill(self.pick(ty)),
                1 => others.rotate_left(1),
                _ => {}
            }
            results = results.iter().zip(&others).map(|(a, b)| self.binary(op, a, b)).collect();
        }
        for result in results {
            self.observe(&result);
        }
    }

    /// Compares two sums with one term in common, which may wrap.
    pub fn compared_sums(&mut self) {
        let [common, a, b] = [(); 3].map(|()| self.pick(Ty::I32));
        let wide = self.choose(&[Ty::I32, Ty::I64]);
        let extension = self.choose(&["zext", "sext"]);
        let common = self.cast(extension, &common, wide);
        let [a, b] = [a, b].map(|term| {
            let by = self.choose(&[0u8, 1, 28]);
            let term = self.with_constant("ashr", &term, by);
            let term = self.cast(extension, &term, wide);
            self.binary("add", &common, &term)
        });
        let predicate = self.choose(PREDICATES);
        let test = self.compare(predicate, &a, &b);
        self.observe(&test);
    }
}
