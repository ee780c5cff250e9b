//! Image descriptors, and where each texel is.
//!
//! Every image is linear and tightly packed: level after level, then by slice, row, column and sample.

use serde::{Deserialize, Serialize};

use super::format::{Format, View, gfx9_code};
use crate::bits::{field, from_dwords, low_bits, to_dwords};
use crate::processor::Family;

/// The kinds of image, in the order of the hardware's codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dim {
    #[serde(rename = "1d")]
    Line,
    #[default]
    #[serde(rename = "2d")]
    Plane,
    #[serde(rename = "3d")]
    Volume,
    #[serde(rename = "cube")]
    Cube,
    #[serde(rename = "1darray")]
    Lines,
    #[serde(rename = "2darray")]
    Planes,
    #[serde(rename = "2dmsaa")]
    Multisampled,
    #[serde(rename = "2darraymsaa")]
    MultisampledPlanes,
}

impl Dim {
    pub(crate) fn from_code(code: u32) -> Self {
        use Dim::*;
        [Line, Plane, Volume, Cube, Lines, Planes, Multisampled, MultisampledPlanes][code as usize % 8]
    }

    /// The axes along which it is filtered, and shrinks from level to level.
    pub(crate) fn axes(self) -> usize {
        match self {
            Self::Line | Self::Lines => 1,
            Self::Volume => 3,
            _ => 2,
        }
    }

    pub(crate) fn has_slices(self) -> bool {
        matches!(self, Self::Cube | Self::Lines | Self::Planes | Self::MultisampledPlanes)
    }

    pub(crate) fn has_samples(self) -> bool {
        matches!(self, Self::Multisampled | Self::MultisampledPlanes)
    }

    pub(crate) fn coordinates(self) -> usize {
        self.axes() + usize::from(self.has_slices()) + usize::from(self.has_samples())
    }

    /// What an instruction addresses in an image of this kind, if the instruction says only whether it has a slice.
    pub(crate) fn declared(self, is_array: bool) -> Self {
        match (self, is_array) {
            (Self::Line, true) => Self::Lines,
            (Self::Lines, false) => Self::Line,
            (Self::Plane | Self::Planes, true) => Self::Planes,
            (Self::Plane | Self::Planes | Self::Cube, false) => Self::Plane,
            (Self::Multisampled, true) => Self::MultisampledPlanes,
            (Self::MultisampledPlanes, false) => Self::Multisampled,
            _ => self,
        }
    }
}

/// An image resource, also known as a T#.
#[derive(Clone, Copy, Debug)]
pub struct Texture {
    pub base: u64,
    pub view: View,
    pub dim: Dim,
    /// Width, height, and the depth or the number of slices.
    pub size: [u32; 3],
    pub first_level: u32,
    /// For a multisampled image, this is the logarithm of the number of samples.
    pub last_level: u32,
}

/// The place of one texel, in a level of the view.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub at: [u32; 3],
    pub sample: u32,
    pub level: u32,
}

/// A descriptor leaves out this many low bits of the base address.
const BASE_SHIFT: u32 = 8;

// The first bit of each field of a descriptor.
const GFX9_NUMBER: u32 = 58;
const HEIGHT: u32 = 78;
const RDNA2_RESOURCE_LEVEL: u32 = 95;
const SELECTS: u32 = 96;
const TILING: u32 = 116;
const DIM: u32 = 124;
const IS_IMAGE: u32 = 127;

/// The first bit of each field that moves from family to family.
struct Offsets {
    format: u32,
    width: u32,
    first_level: u32,
    last_level: u32,
}

impl Offsets {
    fn of(family: Family) -> Self {
        match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                Self { format: 52, width: 64, first_level: 108, last_level: 112 }
            }
            Family::Rdna2 | Family::Rdna3 => Self { format: 52, width: 62, first_level: 108, last_level: 112 },
            Family::Rdna4 => Self { format: 49, width: 62, first_level: 57, last_level: 111 },
        }
    }
}

impl Texture {
    pub const MAX_SIZE: u32 = 8192;

    /// `None` for a descriptor that is unbound, which reads as zeros.
    pub fn decode(descriptor: &[u32], family: Family) -> Result<Option<Self>, String> {
        let bits = from_dwords(&descriptor[..4]);
        if bits == 0 {
            return Ok(None);
        }
        if field(bits, IS_IMAGE, 1) == 0 || field(bits, TILING, 5) != 0 {
            return Err("the descriptor is not that of a linear image".into());
        }
        let offsets = Offsets::of(family);
        let code = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                gfx9_code(field(bits, offsets.format, 6), field(bits, GFX9_NUMBER, 4))
            }
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => field(bits, offsets.format, 8),
        };
        let width = field(bits, offsets.width, 14);
        let depth = descriptor.get(4).map_or(0, |&dword| field(dword.into(), 0, 13));
        Ok(Some(Self {
            base: (bits as u64 & low_bits(40)) << BASE_SHIFT,
            view: View { format: Format::from_code(code, family)?, selects: field(bits, SELECTS, 12) },
            dim: Dim::from_code(field(bits, DIM, 3)),
            size: [width, field(bits, HEIGHT, 14), depth].map(|less_one| less_one + 1),
            first_level: field(bits, offsets.first_level, 4),
            last_level: field(bits, offsets.last_level, 4),
        }))
    }

    pub fn encode(&self, family: Family) -> Result<[u32; 8], String> {
        let at = |offset: u32, value: u32| u128::from(value) << offset;
        let offsets = Offsets::of(family);
        let by_family = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                let [layout, number] = self.view.format.gfx9_fields()?;
                at(offsets.format, layout) | at(GFX9_NUMBER, number)
            }
            Family::Rdna2 => at(offsets.format, self.view.format.code(family)?) | at(RDNA2_RESOURCE_LEVEL, 1),
            Family::Rdna3 | Family::Rdna4 => at(offsets.format, self.view.format.code(family)?),
        };
        let [width, height, depth] = self.size.map(|size| size - 1);
        let bits = u128::from(self.base >> BASE_SHIFT)
            | by_family
            | at(offsets.width, width)
            | at(HEIGHT, height)
            | at(SELECTS, self.view.selects)
            | at(offsets.first_level, self.first_level)
            | at(offsets.last_level, self.last_level)
            | at(DIM, self.dim as u32)
            | at(IS_IMAGE, 1);
        let [a, b, c, d] = to_dwords(bits);
        Ok([a, b, c, d, depth, 0, 0, 0])
    }

    pub fn levels(&self) -> u32 {
        if self.dim.has_samples() { 1 } else { self.last_level.saturating_sub(self.first_level) + 1 }
    }

    fn samples(&self) -> u32 {
        if self.dim.has_samples() { 1 << self.last_level } else { 1 }
    }

    /// The size of a level of the whole image, which may start before the view does.
    fn stored_size(&self, level: u32) -> [u32; 3] {
        let halvings = |axis: usize| if axis < self.dim.axes() { level } else { 0 };
        std::array::from_fn(|axis| (self.size[axis] >> halvings(axis)).max(1))
    }

    pub fn size_at(&self, level: u32) -> [u32; 3] {
        self.stored_size(self.first_level + level)
    }

    /// The bytes before a level of the view.
    pub fn bytes_before(&self, level: u32) -> u64 {
        let texels = |level| self.stored_size(level).map(u64::from).into_iter().product::<u64>();
        (0..self.first_level + level).map(texels).sum::<u64>() * self.texel_stride()
    }

    fn texel_stride(&self) -> u64 {
        u64::from(self.samples()) * self.view.format.size() as u64
    }

    /// The address of a texel, or `None` outside the image.
    pub fn address(&self, Position { at, sample, level }: Position) -> Option<u64> {
        if level >= self.levels() || sample >= self.samples() {
            return None;
        }
        let size = self.size_at(level);
        let [x, y, z] = at.map(u64::from);
        let [width, height, _] = size.map(u64::from);
        let within = ((z * height + y) * width + x) * self.texel_stride();
        let address =
            self.base + self.bytes_before(level) + within + u64::from(sample) * self.view.format.size() as u64;
        (0..3).all(|axis| at[axis] < size[axis]).then_some(address)
    }
}
