//! The fields of image accesses, exports and interpolation.

use crate::{Extra, Feature, Generation, Inst, ModFlags, OpFlags, Operand, OperandKind, Subtarget};
use bitflags::bitflags;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageAccess {
    /// A bit for each channel. For an atomic, a bit for each dword of its data.
    pub dmask: u8,
    pub dim: ImageDim,
    pub flags: ImageFlags,
}

/// Numbered as RDNA encodes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        [1, 2, 3, 3, 2, 3, 3, 4][self as usize]
    }

    /// How many of the coordinates have derivatives.
    pub(crate) fn gradients(self) -> u8 {
        [1, 2, 3, 2, 1, 2, 2, 2][self as usize]
    }

    /// gfx9's `da` bit.
    pub fn has_layers(self) -> bool {
        matches!(self, Self::Cube | Self::D1Array | Self::D2Array | Self::D2MsaaArray)
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ImageFlags: u8 {
        /// Coordinates are in texels.
        const UNORM = 1;
        /// Like [`ModFlags::TFE`], it adds a dword of status to the result.
        const LWE = 1 << 1;
        /// The address is made of halves, two to a dword.
        const A16 = 1 << 2;
        /// So is the data.
        const D16 = 1 << 3;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Export {
    /// As it is encoded, and as the intrinsics take it.
    pub target: u8,
    pub flags: ExportFlags,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ExportFlags: u8 {
        const DONE = 1;
        /// Exec says which pixels are alive.
        const VALID_MASK = 1 << 1;
        /// The first two inputs hold two halves each, and the others are off.
        const COMPRESSED = 1 << 2;
    }
}

/// A family of export targets: its name, the first one's number, and how many there are.
type ExportFamily = (&'static str, u8, u8);

impl Export {
    const FIRST_COLOR: u8 = 0;
    const DEPTH: u8 = 8;
    const NULL: u8 = 9;

    pub(crate) const FAMILIES: [ExportFamily; 7] = [
        ("mrt", 0, 8),
        ("mrtz", 8, 1),
        ("null", 9, 1),
        ("pos", 12, 5),
        ("prim", 20, 1),
        ("dual_src_blend", 21, 2),
        ("param", 32, 32),
    ];

    pub(crate) fn family(self) -> Option<ExportFamily> {
        Self::FAMILIES.into_iter().find(|&(_, first, count)| (first..first + count).contains(&self.target))
    }

    /// Exports to one queue complete in order: pixels, positions, primitives, blend sources or parameters.
    pub fn queue(self) -> u8 {
        match self.target {
            ..12 => 0,
            12..20 => 1,
            20 => 2,
            21..32 => 3,
            _ => 4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute {
    pub index: u8,
    pub channel: u8,
    pub part: AttributePart,
}

impl Attribute {
    pub const LAST: u8 = 32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Inst {
    /// Whether a load's result ends in a dword that says if the memory was resident.
    pub fn returns_status(&self) -> bool {
        self.mods.has(ModFlags::TFE)
            || matches!(self.mods.extra, Extra::Image(image) if image.flags.contains(ImageFlags::LWE))
    }

    /// The dwords that an image access moves, without a status.
    pub(crate) fn image_data_dwords(&self) -> u8 {
        let Extra::Image(image) = self.mods.extra else { return 1 };
        let channels = if self.op.info().is(OpFlags::GATHERS) { 4 } else { image.dmask.count_ones().max(1) as u8 };
        if image.flags.contains(ImageFlags::D16) && !self.is_padded_gather() { channels.div_ceil(2) } else { channels }
    }

    /// Whether it gathers four halves into a result of four registers, of which it writes the first two. See
    /// [`Feature::GatherHalvesBug`].
    pub fn is_padded_gather(&self) -> bool {
        self.op.info().is(OpFlags::GATHERS)
            && matches!(self.mods.extra, Extra::Image(image) if image.flags.contains(ImageFlags::D16))
            && self.defs().first().is_some_and(|result| result.dwords() == 4)
    }

    /// The inputs after the first that hold more of an image's address. They follow the sampler.
    pub fn scattered_address(&self) -> Range<usize> {
        let has_data = self.op.info().is(OpFlags::STORES) || self.is_tied();
        3..self.uses().len() - usize::from(has_data)
    }

    pub(crate) fn image_use_kind(&self, index: usize) -> OperandKind {
        let info = self.op.info();
        let dwords = match index {
            1 | 2 => return info.uses()[index],
            _ if index == 0 || self.scattered_address().contains(&index) => self.uses()[index].dwords().max(1),
            _ => self.image_data_dwords() + u8::from(self.returns_status()),
        };
        OperandKind { dwords, ..OperandKind::V1 }
    }

    /// The `en` field of an export.
    pub fn export_mask(&self) -> u8 {
        let halves = matches!(self.mods.extra, Extra::Export(export) if export.flags.contains(ExportFlags::COMPRESSED));
        (0..4).fold(0, |mask, at| mask | u8::from(self.uses()[at >> usize::from(halves)] != Operand::Off) << at)
    }
}

impl Subtarget {
    /// What an image's address of `dwords` is padded to. Where tuples are aligned, even a lone one must be.
    pub fn image_address_dwords(&self, dwords: usize) -> usize {
        if self.has(Feature::AlignedVgprTuples) { dwords.max(2) } else { dwords }
    }

    pub fn has_export_target(&self, target: u8) -> bool {
        let generation = self.generation();
        self.has(Feature::Graphics)
            && match target {
                0..=8 | 12..=15 => true,
                9 | 32..=63 => generation < Generation::Gfx1100,
                16 | 20 => generation.is_rdna(),
                21 | 22 => generation == Generation::Gfx1100,
                _ => false,
            }
    }

    /// gfx11 has neither compressed exports nor the valid mask, which it always takes from exec.
    pub fn export_flags(&self) -> ExportFlags {
        if self.generation() == Generation::Gfx1100 { ExportFlags::DONE } else { ExportFlags::all() }
    }

    /// How many operands an image's address may be split into. Only gfx11 lets the last be a tuple.
    pub fn most_address_parts(&self) -> usize {
        match self.generation() {
            Generation::Gfx1030 => 13,
            Generation::Gfx1100 => 5,
            _ => 1,
        }
    }

    /// The target of an export that only ends a wave's pixels, if one is needed. Without a null target it must be one
    /// that the driver has set up.
    pub fn null_export(&self, exports_color: bool, exports_depth: bool) -> Option<u8> {
        if !exports_color && !exports_depth && self.has(Feature::OptionalPixelExport) {
            None
        } else if self.has_export_target(Export::NULL) {
            Some(Export::NULL)
        } else if exports_color {
            Some(Export::FIRST_COLOR)
        } else {
            Some(Export::DEPTH)
        }
    }

    /// The last dword of the buffer resource through which a shader reaches scratch.
    pub fn scratch_resource_word(&self) -> u32 {
        let (lane_stride, adds_lane) = ((self.wave_size().ilog2() - 3) << 21, 1 << 23);
        let (float_format, level, unchecked) = (22 << 12, 1 << 24, 3 << 28);
        lane_stride | adds_lane | if self.generation().is_rdna() { float_format | level | unchecked } else { 0 }
    }
}
