//! Ray tracing: the test of a ray against one node of a bounding volume hierarchy.

use crate::legal::{Nature, Op, Ty, Value, Values};
use crate::legalize::Legalizer;
use crate::legalize::intrinsic::Call;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Scalar, Type};
use gcnc_machine::{Extra, Feature, ImageAccess, Modifiers, Opcode};

impl Legalizer<'_> {
    pub fn intersect_ray(&self, call: Call) -> Result<Values> {
        let op = match call.arg_type(0) {
            Type::I32 => Opcode::image_bvh_intersect_ray,
            Type::I64 => Opcode::image_bvh64_intersect_ray,
            _ => return Err(self.wrong_types(call)),
        };
        self.require(op, call)?;
        let has_halves = match call.arg_type(3) {
            Type::Vector(Scalar::Float, 3) => false,
            Type::Vector(Scalar::Half, 3) => true,
            _ => return Err(self.wrong_types(call)),
        };
        let mut address = self.all_packed(&call.args[..3])?;
        let directions = self.all_packed(&call.args[3..5])?;
        address.extend(if has_halves { self.half_directions(&directions) } else { directions });

        let mods = Modifiers::extra(Extra::Image(ImageAccess::for_ray(has_halves)));
        let operands = [self.compose(&address), self.packed(call.args[5])?, self.absent()];
        Ok(self.results_of(call, self.emit(Op::Machine(op, mods, Nature::Reads), Ty::Dwords(4), &operands)))
    }

    /// Packs the halves of a direction and of its inverse, which each take two of the `words`, into three dwords.
    fn half_directions(&self, words: &[Value]) -> Values {
        // The inverse starts at the fifth half. Where an address has groups, each axis has a dword of its own.
        let is_by_axis = self.has(Feature::PartlyScatteredAddress);
        let pairs = if is_by_axis { [[0, 4], [1, 5], [2, 6]] } else { [[0, 1], [2, 4], [5, 6]] };
        let bytes = |half: usize| [0, 1].map(|byte| self.byte(words[half / 2], (2 * (half % 2) + byte) as _));
        let dword = |[[a, b], [c, d]]: [[_; 2]; 2]| self.gather([a, b, c, d]);
        pairs.into_iter().map(|pair| dword(pair.map(bytes))).collect()
    }
}
