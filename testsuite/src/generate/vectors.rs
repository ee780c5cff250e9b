//! Taking vectors apart and putting them together.

use super::builder::{Builder, Val};
use super::types::Ty;

impl Builder<'_> {
    pub fn rearranged(&mut self, ty: Ty) -> Val {
        let vector = self.pick(ty);
        match self.below(6) {
            0 | 1 => self.reshape(&vector, 1),
            2 | 3 => {
                let element = self.operand(ty.scalar());
                let index = self.index(ty.lanes);
                self.emit(ty, format_args!("insertelement {vector}, {element}, {index}"))
            }
            4 if !ty.is_float() => {
                let name = self.choose(&["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"]);
                self.intrinsic(ty.scalar(), &format!("vector.reduce.{name}.{}", ty.suffix()), &[&vector])
            }
            _ => self.reshape(&vector, ty.lanes),
        }
    }

    /// Another number of the same elements.
    pub fn reshape(&mut self, value: &Val, lanes: u32) -> Val {
        let ty = value.ty.times(lanes);
        if lanes == 1 {
            let index = if self.one_in(2) {
                self.index(value.ty.lanes)
            } else {
                Val::splat(Ty::I32, self.below(value.ty.lanes))
            };
            return self.emit(ty, format_args!("extractelement {value}, {index}"));
        }
        if value.ty.lanes == 1 {
            let mut vector = Val::new(ty, "poison");
            for lane in 0..lanes {
                let other = self.one_in(2).then(|| self.existing(|other| other == value.ty)).flatten();
                vector = self
                    .emit(ty, format_args!("insertelement {vector}, {}, i32 {lane}", other.as_ref().unwrap_or(value)));
            }
            return vector;
        }
        let other = self.existing(|other| other == value.ty).unwrap_or_else(|| self.constant(value.ty));
        let mask = Ty::I32.times(lanes);
        let rng = &mut self.program.rng;
        let mask = Val::new(mask, mask.constant(|| rng.u32(..2 * value.ty.lanes).into()));
        self.emit(ty, format_args!("shufflevector {value}, {other}, {mask}"))
    }
}
