//! Where LLVM's C convention puts arguments and results.

use super::Legalizer;
use super::parts::{element, limb_count};
use crate::legal::Values;
use gcnc_frontend::ir::{Align, Convention, Param, ParamFlags, Signature, Type};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Feature, Phys, Preserved};
use smallvec::SmallVec;

pub const DISPATCH_PTR: Phys = Phys::sgprs(4, 2);
pub const QUEUE_PTR: Phys = Phys::sgprs(6, 2);
pub const IMPLICIT_ARGS: Phys = Phys::sgprs(8, 2);
pub const DISPATCH_ID: Phys = Phys::sgprs(10, 2);
pub const WORKGROUP_IDS: Phys = Phys::sgprs(12, 3);
/// Ten bits for each dimension.
pub const WORKITEM_IDS: Phys = Phys::vgprs(31, 1);
/// A larger result goes through memory, at an address that is passed first.
const RESULT_VGPRS: usize = 32;
const GFX_RESULT_VGPRS: usize = 136;

#[derive(Clone, Copy)]
pub enum Home {
    Register(Phys),
    /// Bytes above the stack pointer.
    Stack(u32),
}

pub struct Layout {
    /// For each parameter, the home of each dword; for `byval`, of the whole.
    pub params: Vec<SmallVec<[Home; 2]>>,
    pub result_pointer: Option<Phys>,
    pub stack_bytes: u32,
}

/// A vector of 16-bit elements travels packed, and any other element by element.
fn travels_packed(ty: Type) -> bool {
    matches!(ty, Type::Vector(element, 2..) if element.bits() == 16)
}

pub fn preserved_by(signature: &Signature) -> Preserved {
    if signature.convention == Convention::Gfx { Preserved::GFX } else { Preserved::C }
}

pub fn by_value(param: &Param) -> Option<Type> {
    param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL))
}

impl Legalizer<'_> {
    pub(super) fn dword_count(&self, ty: Type) -> usize {
        let mut count = 0;
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            count += if travels_packed(leaf) {
                leaf.lanes().div_ceil(2)
            } else {
                leaf.lanes() * element(leaf).bits().div_ceil(32)
            } as usize;
        });
        count
    }

    pub(super) fn layout(&self, signature: &Signature) -> Layout {
        let free_low_sgprs = if self.has(Feature::ArchitectedFlatScratch) { 4 } else { 0 };
        let (sgprs, vgprs, results) = match signature.convention {
            Convention::Gfx => ((0..0).chain(4..30), 0..32, GFX_RESULT_VGPRS),
            _ => ((0..free_low_sgprs).chain(16..30), 0..WORKITEM_IDS.first, RESULT_VGPRS),
        };
        let (mut sgprs, mut vgprs) =
            (sgprs.map(|number| Phys::sgprs(number, 1)), vgprs.map(|number| Phys::vgprs(number, 1)));
        let result_pointer = if self.dword_count(signature.result.ty) > results { vgprs.next() } else { None };
        let mut stack_bytes = 0u64;
        let mut on_stack = |size: u64, align: Align| {
            let offset = align.max(Align::DWORD).round_up(stack_bytes).min(1 << 30);
            stack_bytes = offset + Align::DWORD.round_up(size.clamp(4, 1 << 30));
            Home::Stack(offset as u32)
        };
        let params = signature.params.iter().map(|param| match by_value(param) {
            Some(ty) => {
                SmallVec::from_slice(&[on_stack(self.types.size(ty), param.align.unwrap_or(self.types.align(ty)))])
            }
            None => (0..self.dword_count(param.ty))
                .map(|_| {
                    let scalar = if param.flags.contains(ParamFlags::IN_REG) { sgprs.next() } else { None };
                    scalar.or_else(|| vgprs.next()).map_or_else(|| on_stack(4, Align::DWORD), Home::Register)
                })
                .collect(),
        });
        Layout { params: params.collect(), result_pointer, stack_bytes: stack_bytes as u32 }
    }

    /// The dwords in which a value is passed.
    pub(super) fn to_dwords(&self, parts: &[Value], param: &Param) -> Values {
        let signed = param.flags.contains(ParamFlags::SIGN_EXT);
        let extends = signed || param.flags.contains(ParamFlags::ZERO_EXT);
        let mut words = Values::new();
        self.for_each_leaf_of(parts, param.ty, |parts, leaf, _| {
            if travels_packed(leaf) {
                return words.extend(self.pack(parts, leaf));
            }
            let bits = element(leaf).bits();
            for int in parts.chunks(limb_count(bits)).map(|limbs| self.int_of(limbs, bits)) {
                words.extend(self.int_dwords(&if extends { self.extended(&int, signed) } else { int }));
            }
        });
        words
    }

    pub(super) fn off_dwords(&self, mut words: &[Value], ty: Type) -> Values {
        let mut parts = Values::new();
        self.for_each_leaf(ty, 0, &mut |leaf, _| {
            let own;
            (own, words) = words.split_at(self.dword_count(leaf));
            match travels_packed(leaf) {
                true => parts.extend(self.unpack(own, leaf)),
                false => parts.extend(
                    own.chunks(own.len() / leaf.lanes() as usize)
                        .flat_map(|words| self.unpack(words, Type::Scalar(element(leaf)))),
                ),
            }
        });
        parts
    }
}
