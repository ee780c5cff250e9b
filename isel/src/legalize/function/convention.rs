//! Where LLVM's calling conventions put arguments and results.

use crate::legal::{Value, Values};
use crate::legalize::Legalizer;
use crate::legalize::integer::{Signed, Unsigned};
use crate::legalize::parts::{element, limb_count};
use crate::module::Inputs;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Align, Convention, Param, ParamFlags, Scalar, Signature, Type};
use gcnc_machine::{Feature, Os, Phys, Preserved};
use smallvec::SmallVec;
use std::iter::Chain;
use std::ops::Range;

/// Where a callee finds the scalar inputs of the launch.
pub const SCALAR_INPUTS: [(Inputs, Phys); 7] = [
    (Inputs::DISPATCH_PTR, Phys::sgprs(4, 2)),
    (Inputs::QUEUE_PTR, Phys::sgprs(6, 2)),
    (Inputs::IMPLICIT_ARGS, Phys::sgprs(8, 2)),
    (Inputs::DISPATCH_ID, Phys::sgprs(10, 2)),
    (Inputs::WORKGROUP_X, Phys::sgprs(12, 1)),
    (Inputs::WORKGROUP_Y, Phys::sgprs(13, 1)),
    (Inputs::WORKGROUP_Z, Phys::sgprs(14, 1)),
];
pub const WORKITEM_IDS: Phys = Phys::vgprs(31, 1);

/// A larger result goes through memory, at an address that is passed first.
const RESULT_VGPRS: usize = 32;
const GFX_RESULT_VGPRS: usize = 136;
/// From this VGPR on, a callee restores some on its way out, which would overwrite a result.
const FIRST_PRESERVED_VGPR: usize = 40;
/// More than any stack has room for, and little enough for sums not to overflow.
const HUGE_SIZE: u64 = 1 << 30;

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

/// The registers and the stack that earlier arguments have left.
struct FreeHomes {
    sgprs: Chain<Range<u8>, Range<u8>>,
    vgprs: Range<u8>,
    stack_bytes: u64,
}

impl FreeHomes {
    fn vgpr(&mut self) -> Option<Phys> {
        self.vgprs.next().map(|number| Phys::vgprs(number, 1))
    }

    fn on_stack(&mut self, size: u64, align: Align) -> Home {
        let offset = align.max(Align::DWORD).round_up(self.stack_bytes).min(HUGE_SIZE);
        self.stack_bytes = offset + Align::DWORD.round_up(size.clamp(4, HUGE_SIZE));
        Home::Stack(offset as u32)
    }

    fn for_dword(&mut self, param: &Param) -> Home {
        if param.flags.contains(ParamFlags::IN_REG)
            && let Some(number) = self.sgprs.next()
        {
            return Home::Register(Phys::sgprs(number, 1));
        }
        match self.vgpr() {
            Some(register) => Home::Register(register),
            None => self.on_stack(4, Align::DWORD),
        }
    }
}

pub fn register_of(input: Inputs) -> Phys {
    let (_, register) = SCALAR_INPUTS.into_iter().find(|&(other, _)| other == input).expect("it is one scalar input");
    register
}

pub fn preserved_by(signature: &Signature) -> Preserved {
    if signature.convention == Convention::Gfx { Preserved::GFX } else { Preserved::C }
}

/// The type that a `byval` parameter points at.
pub fn by_value(param: &Param) -> Option<Type> {
    param.pointee.filter(|_| param.flags.contains(ParamFlags::BY_VAL))
}

/// What becomes of the bits of a dword that the convention says nothing about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Padding {
    Open,
    Cleared,
}

impl Legalizer<'_> {
    /// Refuses a function that cannot have the signature that it has.
    pub fn check_definition(&self) -> Result<()> {
        let signature = &self.function.signature;
        match signature.convention {
            Convention::Kernel if signature.result.ty != Type::Void => self.refuse("a kernel cannot return a value"),
            Convention::Shader(_) if self.os() == Os::AmdHsa => {
                self.refuse("HSA runs no shaders; use the triple amdgcn-amd-amdpal or amdgcn-mesa-mesa3d")
            }
            Convention::Kernel | Convention::Shader(_) | Convention::Chain(_) => Ok(()),
            Convention::C | Convention::Gfx => self.check_callable(signature),
        }
    }

    pub fn check_convention_of_callee(&self, convention: Convention) -> Result<()> {
        match convention {
            Convention::Kernel | Convention::Shader(_) => self.refuse("a kernel or a shader cannot be called"),
            Convention::Chain(_) => self.refuse("only llvm.amdgcn.cs.chain can go to a chained function"),
            Convention::C | Convention::Gfx => Ok(()),
        }
    }

    pub fn check_callable(&self, signature: &Signature) -> Result<()> {
        self.check_convention_of_callee(signature.convention)?;
        let layout = self.layout(signature);
        if layout.stack_bytes > self.target.max_scratch() {
            return self.refuse("the arguments do not fit on the stack");
        }
        if layout.result_pointer.is_none() && self.dword_count(signature.result.ty) > FIRST_PRESERVED_VGPR {
            return self.refuse("an amdgpu_gfx function that returns 41 to 136 dwords is not supported");
        }
        Ok(())
    }

    /// A vector of 16-bit elements travels packed where those have arithmetic, and any other element by element.
    fn travels_packed(&self, ty: Type) -> bool {
        matches!(ty, Type::Vector(element, 2..) if element.bits() == 16) && self.target.has_16_bit_arithmetic()
    }

    /// Where halves have no arithmetic, they and bfloats travel as floats.
    fn travels_widened(&self, ty: Type) -> bool {
        matches!(element(ty), Scalar::Half | Scalar::BFloat) && !self.target.has_16_bit_arithmetic()
    }

    fn leaf_dwords(&self, ty: Type) -> usize {
        let unpacked = ty.lanes() * element(ty).bits().div_ceil(32);
        (if self.travels_packed(ty) { ty.lanes().div_ceil(2) } else { unpacked }) as usize
    }

    /// In how many dwords a value is passed.
    pub fn dword_count(&self, ty: Type) -> usize {
        self.leaves(ty).iter().map(|leaf| self.leaf_dwords(leaf.ty)).sum()
    }

    pub fn layout(&self, signature: &Signature) -> Layout {
        let is_gfx = signature.convention == Convention::Gfx;
        // The first four SGPRs hold the scratch descriptor, where there is one.
        let first_sgprs = if self.has(Feature::ArchitectedFlatScratch) { 0..4 } else { 0..0 };
        let mut free = if is_gfx {
            FreeHomes { sgprs: (0..0).chain(4..30), vgprs: 0..32, stack_bytes: 0 }
        } else {
            FreeHomes { sgprs: first_sgprs.chain(16..30), vgprs: 0..WORKITEM_IDS.first, stack_bytes: 0 }
        };
        let result_vgprs = if is_gfx { GFX_RESULT_VGPRS } else { RESULT_VGPRS };
        let result_pointer = if self.dword_count(signature.result.ty) > result_vgprs { free.vgpr() } else { None };
        let mut params = Vec::new();
        for param in &signature.params {
            params.push(match by_value(param) {
                Some(ty) => SmallVec::from_slice(&[free.on_stack(self.types.size(ty), self.pointee_align(param, ty))]),
                None => (0..self.dword_count(param.ty)).map(|_| free.for_dword(param)).collect(),
            });
        }
        Layout { params, result_pointer, stack_bytes: free.stack_bytes as u32 }
    }

    pub fn pointee_align(&self, param: &Param, pointee: Type) -> Align {
        param.align.unwrap_or(self.types.align(pointee))
    }

    /// The dwords in which a value is passed.
    pub fn to_dwords(&self, parts: &[Value], param: &Param, padding: Padding) -> Values {
        let clears_padding = padding == Padding::Cleared;
        let mut words = Values::new();
        for (leaf, parts) in self.parts_by_leaf(parts, param.ty) {
            if self.travels_packed(leaf.ty) {
                let mut packed = self.pack(parts, leaf.ty);
                if clears_padding {
                    self.clear_padding(&mut packed, leaf.ty);
                }
                words.extend(packed);
                continue;
            }
            if self.travels_widened(leaf.ty) {
                words.extend(parts.iter().map(|&part| self.convert_float(part, element(leaf.ty), Scalar::Float)));
                continue;
            }
            let bits = element(leaf.ty).bits();
            for limbs in parts.chunks(limb_count(bits)) {
                let mut int = self.int_of(limbs, bits);
                if param.flags.contains(ParamFlags::SIGN_EXT) {
                    int = self.extended(&int, Signed);
                } else if clears_padding || param.flags.contains(ParamFlags::ZERO_EXT) {
                    int = self.extended(&int, Unsigned);
                }
                words.extend(self.int_dwords(&int));
            }
        }
        words
    }

    fn narrowed_exactly(&self, float: Value, ty: Scalar) -> Value {
        if ty == Scalar::BFloat { self.lshr(float, 16) } else { self.convert_float(float, Scalar::Float, ty) }
    }

    /// The inverse of `to_dwords`.
    pub fn off_dwords(&self, mut words: &[Value], ty: Type) -> Values {
        let mut parts = Values::new();
        for leaf in self.leaves(ty) {
            let (own, rest) = words.split_at(self.leaf_dwords(leaf.ty));
            words = rest;
            if self.travels_packed(leaf.ty) {
                parts.extend(self.unpack(own, leaf.ty));
                continue;
            }
            if self.travels_widened(leaf.ty) {
                parts.extend(own.iter().map(|&float| self.narrowed_exactly(float, element(leaf.ty))));
                continue;
            }
            let scalar = Type::Scalar(element(leaf.ty));
            parts.extend(own.chunks(self.leaf_dwords(scalar)).flat_map(|words| self.unpack(words, scalar)));
        }
        parts
    }
}
