//! The fields of typed buffer and image accesses, exports and interpolation.

use crate::Opcode;
use bitflags::bitflags;
use serde::{Deserialize, Serialize};

/// The seven bits that say how a typed buffer access converts its data. With `Feature::UnifiedBufferFormats` they are
/// one number, and otherwise a layout and a number type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BufferFormat(pub u8);

impl BufferFormat {
    pub const LAST: u8 = 127;
    /// Assembly assumes it where no format is named.
    pub(crate) const DEFAULT: Self = Self(1);

    pub(crate) fn new(layout: u8, number_type: u8) -> Self {
        Self(number_type << 4 | layout)
    }

    pub(crate) fn layout(self) -> u8 {
        self.0 & 15
    }

    pub(crate) fn number_type(self) -> u8 {
        self.0 >> 4
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ImageAccess {
    /// A bit for each channel. For an atomic, a bit for each dword of its data.
    pub dmask: u8,
    pub dim: ImageDim,
    pub flags: ImageFlags,
}

impl ImageAccess {
    /// `has_halves` says that the ray's direction and its inverse are halves.
    pub fn for_ray(has_halves: bool) -> Self {
        Self { dmask: 15, dim: ImageDim::D1, flags: if has_halves { ImageFlags::A16 } else { ImageFlags::empty() } }
    }

    /// The dwords of a ray's node, extent, origin, and direction and inverse, which as halves are one group.
    pub(crate) fn ray_groups(self, op: Opcode) -> &'static [u8] {
        match (op == Opcode::image_bvh64_intersect_ray, self.flags.contains(ImageFlags::A16)) {
            (false, false) => &[1, 1, 3, 3, 3],
            (false, true) => &[1, 1, 3, 3],
            (true, false) => &[2, 1, 3, 3, 3],
            (true, true) => &[2, 1, 3, 3],
        }
    }
}

/// Numbered as RDNA encodes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ImageDim {
    D1,
    D2,
    D3,
    Cube,
    D1Array,
    D2Array,
    D2Msaa,
    D2MsaaArray,
}

impl ImageDim {
    pub const ALL: [Self; 8] =
        [Self::D1, Self::D2, Self::D3, Self::Cube, Self::D1Array, Self::D2Array, Self::D2Msaa, Self::D2MsaaArray];

    pub(crate) fn coordinates(self) -> u8 {
        match self {
            Self::D1 => 1,
            Self::D2 | Self::D1Array => 2,
            Self::D3 | Self::Cube | Self::D2Array | Self::D2Msaa => 3,
            Self::D2MsaaArray => 4,
        }
    }

    /// How many of the coordinates have derivatives.
    pub(crate) fn gradients(self) -> u8 {
        match self {
            Self::D1 | Self::D1Array => 1,
            Self::D2 | Self::Cube | Self::D2Array | Self::D2Msaa | Self::D2MsaaArray => 2,
            Self::D3 => 3,
        }
    }

    /// gfx9's `da` bit.
    pub fn has_layers(self) -> bool {
        matches!(self, Self::Cube | Self::D1Array | Self::D2Array | Self::D2MsaaArray)
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct ImageFlags: u8 {
        /// Coordinates are in texels.
        const UNORM = 1;
        /// Like `ModFlags::TFE`, it adds a dword of status to the result.
        const LWE = 1 << 1;
        /// The address is made of halves, two to a dword.
        const A16 = 1 << 2;
        /// So is the data.
        const D16 = 1 << 3;
        /// With `D16`, each half has a register of its own. It is not encoded: the processor decides.
        const UNPACKED = 1 << 4;
    }
}

impl ImageFlags {
    /// Whether two channels share a register.
    pub fn packs_halves(self) -> bool {
        self.contains(Self::D16) && !self.contains(Self::UNPACKED)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Export {
    /// As it is encoded, and as the intrinsics take it.
    pub target: u8,
    pub flags: ExportFlags,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct ExportFlags: u8 {
        const DONE = 1;
        /// Exec says which pixels are alive.
        const VALID_MASK = 1 << 1;
        /// The first two inputs hold two halves each, and the others are off.
        const COMPRESSED = 1 << 2;
    }
}

/// Export targets that are numbered in a row, and that assembly spells as one name with a number.
#[derive(Clone, Copy)]
pub(crate) struct ExportGroup {
    pub name: &'static str,
    pub first: u8,
    pub count: u8,
}

impl Export {
    pub(crate) const FIRST_COLOR: u8 = 0;
    pub(crate) const DEPTH: u8 = 8;
    pub(crate) const NULL: u8 = 9;
    const FIRST_POSITION: u8 = 12;
    const PRIMITIVE: u8 = 20;
    const FIRST_BLEND_SOURCE: u8 = 21;
    const FIRST_PARAMETER: u8 = 32;

    pub(crate) const GROUPS: [ExportGroup; 7] = [
        ExportGroup { name: "mrt", first: Self::FIRST_COLOR, count: 8 },
        ExportGroup { name: "mrtz", first: Self::DEPTH, count: 1 },
        ExportGroup { name: "null", first: Self::NULL, count: 1 },
        ExportGroup { name: "pos", first: Self::FIRST_POSITION, count: 5 },
        ExportGroup { name: "prim", first: Self::PRIMITIVE, count: 1 },
        ExportGroup { name: "dual_src_blend", first: Self::FIRST_BLEND_SOURCE, count: 2 },
        ExportGroup { name: "param", first: Self::FIRST_PARAMETER, count: 32 },
    ];

    pub(crate) fn group(self) -> Option<ExportGroup> {
        Self::GROUPS.into_iter().find(|group| (group.first..group.first + group.count).contains(&self.target))
    }

    pub fn queue(self) -> ExportQueue {
        match self.target {
            ..Self::FIRST_POSITION => ExportQueue::Pixels,
            Self::FIRST_POSITION..Self::PRIMITIVE => ExportQueue::Positions,
            Self::PRIMITIVE => ExportQueue::Primitives,
            Self::FIRST_BLEND_SOURCE..Self::FIRST_PARAMETER => ExportQueue::BlendSources,
            Self::FIRST_PARAMETER.. => ExportQueue::Parameters,
        }
    }
}

/// The exports of one queue complete in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportQueue {
    Pixels,
    Positions,
    Primitives,
    BlendSources,
    Parameters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attribute {
    pub index: u8,
    pub channel: u8,
    pub part: AttributePart,
}

impl Attribute {
    pub const LAST: u8 = 32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AttributePart {
    /// A float, or the low half.
    Low,
    High,
    /// The parameters that `v_interp_mov_f32` reads.
    P10,
    P20,
    P0,
}

impl AttributePart {
    /// As they are encoded, and as the intrinsic numbers them.
    pub const PARAMETERS: [Self; 3] = [Self::P10, Self::P20, Self::P0];

    pub fn parameter(self) -> Option<usize> {
        Self::PARAMETERS.iter().position(|&part| part == self)
    }
}
