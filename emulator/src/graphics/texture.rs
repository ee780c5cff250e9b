//! Image descriptors, and where each texel is.
//!
//! Every image is linear and tightly packed: level after level, then by slice, row, column and sample.

use serde::{Deserialize, Serialize};

use super::format::{Format, View};
use super::{Generation, dwords, field, joined};

/// In the order of the hardware's codes.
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

    /// What a gfx9 instruction addresses, which says only whether it has a slice.
    pub(crate) fn declared(self, is_array: bool) -> Self {
        match (self, is_array) {
            (Self::Line | Self::Lines, _) => [Self::Line, Self::Lines][usize::from(is_array)],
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
    /// Of a multisampled image, the logarithm of the number of samples.
    pub last_level: u32,
}

/// The place of one texel, in a level of the view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub at: [u32; 3],
    pub sample: u32,
    pub level: u32,
}

impl Texture {
    pub const MAX_SIZE: u32 = 8192;

    /// None for one that is unbound, which reads as zeros.
    pub fn decode(descriptor: &[u32], generation: Generation) -> Result<Option<Self>, String> {
        let bits = joined(&descriptor[..4]);
        if bits == 0 {
            return Ok(None);
        } else if field(bits, 127, 1) == 0 || field(bits, 116, 5) != 0 {
            return Err("the descriptor is not that of a linear image".into());
        }
        let (code, width) = match generation {
            Generation::Gfx9 => (field(bits, 52, 6) | field(bits, 58, 4) << 4, field(bits, 64, 14)),
            _ => (field(bits, 52, 8), field(bits, 62, 14)),
        };
        let depth = descriptor.get(4).map_or(0, |dword| dword & 0x1fff);
        Ok(Some(Self {
            base: (bits as u64) << 24 >> 16,
            view: View { format: Format::from_code(code, generation)?, selects: field(bits, 96, 12) },
            dim: Dim::from_code(field(bits, 124, 3)),
            size: [width + 1, field(bits, 78, 14) + 1, depth + 1],
            first_level: field(bits, 108, 4),
            last_level: field(bits, 112, 4),
        }))
    }

    pub fn encode(&self, generation: Generation) -> Result<[u32; 8], String> {
        let (code, [width, height, depth]) = (self.view.format.code(generation)?, self.size.map(|size| size - 1));
        let (code, width_at) =
            if generation == Generation::Gfx9 { (code & 15 | code >> 4 << 6, 64) } else { (code, 62) };
        let fields = [
            (code, 52),
            (width, width_at),
            (height, 78),
            (u32::from(generation == Generation::Rdna2), 95),
            (self.view.selects, 96),
            (self.first_level, 108),
            (self.last_level, 112),
            (8 + self.dim as u32, 124),
        ];
        let bits = fields.iter().fold(u128::from(self.base >> 8), |bits, &(value, at)| bits | u128::from(value) << at);
        let [a, b, c, d] = dwords(bits);
        Ok([a, b, c, d, depth, 0, 0, 0])
    }

    pub fn levels(&self) -> u32 {
        if self.dim.has_samples() { 1 } else { self.last_level.saturating_sub(self.first_level) + 1 }
    }

    fn samples(&self) -> u32 {
        if self.dim.has_samples() { 1 << self.last_level } else { 1 }
    }

    fn stored_size(&self, level: u32) -> [u32; 3] {
        std::array::from_fn(|axis| {
            if axis < self.dim.axes() { self.size[axis] >> level } else { self.size[axis] }.max(1)
        })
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

    /// None outside the image.
    pub fn address(&self, Position { at, sample, level }: Position) -> Option<u64> {
        let size = (level < self.levels() && sample < self.samples()).then(|| self.size_at(level))?;
        let ([x, y, z], [width, height, _]) = (at.map(u64::from), size.map(u64::from));
        let within = ((z * height + y) * width + x) * self.texel_stride();
        let address =
            self.base + self.bytes_before(level) + within + u64::from(sample) * self.view.format.size() as u64;
        (0..3).all(|axis| at[axis] < size[axis]).then_some(address)
    }
}
