//! The decoded instructions of the graphics hardware: exports, interpolation, images and formatted buffers.

use super::access::{Address, Atomic};
use super::register::{Reg, Span};
use crate::graphics::access::Operation;
use crate::graphics::attributes::{Attribute, Parameter, Precision};
use crate::graphics::format::Format;
use crate::graphics::outputs::ExportTarget;
use crate::graphics::texture::Dim;

#[derive(Clone)]
pub enum Graphics {
    Export(Export),
    Interpolate(Interpolate),
    /// Puts an attribute's parameters in the lanes of each quad that has an active one.
    LoadParameters {
        result: Reg,
        attribute: Attribute,
    },
    Image(Image),
    Formatted(Formatted),
    Intersect(Intersection),
}

#[derive(Clone, Copy)]
pub struct Export {
    pub target: ExportTarget,
    pub sources: [Option<Reg>; 4],
    pub is_done: bool,
    /// Whether exec becomes the mask of the pixels that are kept.
    pub sets_valid: bool,
}

/// The sum of a product and an addend, or without a product just the addend.
#[derive(Clone, Copy)]
pub struct Interpolate {
    pub result: Reg,
    pub result_precision: Precision,
    pub product: Option<[Term; 2]>,
    pub addend: Term,
    pub clamps: bool,
    pub rounds_to_zero: bool,
    /// It first waits until the export counter is this low.
    pub wait: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Term {
    pub origin: Origin,
    pub precision: Precision,
    pub is_negated: bool,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Register(Reg),
    /// The lane of the quad that holds this parameter, whether it is active or not.
    Quad(Reg, Parameter),
    Lds(Attribute, Parameter),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transfer {
    Read,
    Write,
    Atomic { op: Atomic, returns: bool },
}

#[derive(Clone, Copy)]
pub enum DeclaredDim {
    Exact(Dim),
    /// The instruction says only whether it has a slice, and the descriptor says the rest.
    IsArray(bool),
}

/// How registers hold the components of a texel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DataWidth {
    Dwords,
    PackedHalves,
    /// Each is in the low half of a register.
    UnpackedHalves,
}

impl DataWidth {
    pub fn is_half(self) -> bool {
        self != Self::Dwords
    }

    pub fn in_each_register(self) -> usize {
        if self == Self::PackedHalves { 2 } else { 1 }
    }

    pub fn dwords(self, components: usize) -> usize {
        components.div_ceil(self.in_each_register())
    }
}

#[derive(Clone)]
pub struct Image {
    pub operation: Operation,
    pub transfer: Transfer,
    pub dim: DeclaredDim,
    /// A bit for each channel that is read or written.
    pub channels: u32,
    /// The first address registers. Any further ones follow the last of these.
    pub addresses: Vec<Reg>,
    /// With the status dword, if there is one.
    pub data: Span,
    /// The registers that the hardware takes the data to fill. It drops the instruction unless the wave has them all.
    pub reckoned_data: Span,
    pub resource: Span,
    pub sampler: Span,
    pub is_unnormalized: bool,
    pub has_half_addresses: bool,
    pub has_half_slopes: bool,
    pub width: DataWidth,
}

/// A test of a ray against a node.
#[derive(Clone)]
pub struct Intersection {
    /// The node, the extent, the origin and the directions, a register for each dword.
    pub address: Vec<Reg>,
    pub node_dwords: usize,
    pub directions: Directions,
    pub result: Span,
    pub resource: Span,
}

/// How registers hold a ray's direction and its inverse.
#[derive(Clone, Copy)]
pub enum Directions {
    Floats,
    Halves,
    /// Each register has one axis of both.
    HalvesByAxis,
}

#[derive(Clone, Copy)]
pub struct Formatted {
    pub address: Address,
    /// The format of a typed access, which overrides the descriptor's.
    pub format: Option<Format>,
    pub data: Span,
    pub components: usize,
    pub is_store: bool,
    pub width: DataWidth,
}

impl Interpolate {
    pub fn terms(&self) -> impl Iterator<Item = Term> {
        self.product.into_iter().flatten().chain([self.addend])
    }
}

impl Term {
    /// The number that it stands for, given the dword at its origin.
    pub fn value(self, dword: u32) -> f32 {
        self.precision.value(dword) * if self.is_negated { -1.0 } else { 1.0 }
    }
}

impl Image {
    /// The register of the address's dword `index`.
    pub fn address_register(&self, index: usize) -> Reg {
        let last = self.addresses.len() - 1;
        self.addresses[index.min(last)].plus(index.saturating_sub(last))
    }
}
