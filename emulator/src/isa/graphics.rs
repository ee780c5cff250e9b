//! The decoded instructions of the graphics hardware: exports, interpolation, images and formatted buffers.

use super::instruction::{Address, Atomic};
use super::ops::vector::Rate;
use super::register::{Reg, Span};
use super::usage::{Traits, Unit, Usage};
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
}

#[derive(Clone, Copy)]
pub struct Export {
    pub target: ExportTarget,
    pub sources: [Option<Reg>; 4],
    pub is_done: bool,
    pub sets_valid: bool,
}

/// `factor * weight + addend`, or without a weight just the addend.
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
    /// gfx9 takes the rest from the descriptor.
    IsArray(bool),
}

#[derive(Clone)]
pub struct Image {
    pub operation: Operation,
    pub transfer: Transfer,
    pub dim: DeclaredDim,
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
    pub has_half_data: bool,
}

#[derive(Clone, Copy)]
pub struct Formatted {
    pub address: Address,
    /// Where the descriptor's does not apply.
    pub format: Option<Format>,
    pub data: Span,
    pub components: usize,
    pub is_store: bool,
    pub has_half_data: bool,
}

impl Interpolate {
    fn terms(&self) -> impl Iterator<Item = Term> {
        self.product.into_iter().flatten().chain([self.addend])
    }
}

impl Graphics {
    /// Of an image's address registers it has only the first, as their number may depend on the descriptor.
    pub fn usage(&self) -> Usage {
        let none = Span::default();
        match self {
            Self::Export(export) => {
                Usage::new(Unit::Export, &export.sources.map(|source| source.map_or(none, |reg| reg.span(1))), &[])
            }
            Self::Interpolate(interpolate) => {
                let register = |term: Term| match term.origin {
                    Origin::Register(reg) | Origin::Quad(reg, _) => reg.span(1),
                    Origin::Lds(..) => none,
                };
                let reads: Vec<_> = interpolate.terms().map(register).collect();
                Usage::new(Unit::Vector(Rate::Full), &reads, &[interpolate.result.span(1)])
                    .reading_m0_early(reads.contains(&none))
            }
            Self::LoadParameters { result, .. } => {
                Usage::new(Unit::Export, &[], &[result.span(1)]).reading_m0_early(true)
            }
            Self::Image(image) => {
                let (data, result) = match image.transfer {
                    Transfer::Read => (none, image.data),
                    Transfer::Write | Transfer::Atomic { returns: false, .. } => (image.data, none),
                    Transfer::Atomic { op, .. } => {
                        (image.data, image.data.first.span(image.data.dwords() / operands(op)))
                    }
                };
                let reads = [image.addresses[0].span(1), image.resource, image.sampler, data];
                Usage::new(Unit::VectorMemory, &reads, &[result])
                    .marked(Traits::READS_DATA_LATE, data.dwords() > 2 && image.resource.dwords() == 4)
            }
            &Self::Formatted(Formatted { address, data, is_store, .. }) => Usage::of_transfer(address, data, is_store),
        }
    }
}

/// How many values an atomic's data holds.
pub fn operands(op: Atomic) -> usize {
    1 + usize::from(matches!(op, Atomic::CompareSwap | Atomic::FloatCompareSwap))
}
