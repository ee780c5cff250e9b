//! A processor's export targets, image addresses and buffer descriptors.

use crate::{BufferFormat, Export, ExportFlags, Family, Feature, ImageFlags, OpFlags, Opcode, Os, Subtarget};

/// In the last dword of a buffer resource. Without a format, a buffer is unbound even for accesses that convert nothing.
const ANY_VALID_FORMAT: u32 = 0xf << 12;

impl Subtarget {
    /// What an image's address of `dwords` is padded to. Where tuples are aligned, even a lone dword must be.
    pub fn image_address_dwords(&self, dwords: usize) -> usize {
        if self.has(Feature::AlignedVgprTuples) { dwords.max(2) } else { dwords }
    }

    /// How many operands an image's address may be split into.
    pub fn most_address_parts(&self, op: Opcode) -> usize {
        let lends_one_to_sampler = self.has(Feature::SampleFormat) && op.info().is(OpFlags::SAMPLES);
        self.sizes().image_address_parts - usize::from(lends_one_to_sampler)
    }

    /// The dwords in each part of a ray's scattered address, where those are not single dwords.
    pub fn ray_groups(&self, op: Opcode, image: crate::ImageAccess) -> Option<&'static [u8]> {
        let has_groups = op.info().is(OpFlags::TRACES_RAY) && self.has(Feature::PartlyScatteredAddress);
        has_groups.then(|| image.ray_groups(op))
    }

    /// The flags that an image access may have.
    pub fn image_flags(&self, op: Opcode) -> ImageFlags {
        let has_all = !self.has(Feature::SampleFormat) || op.info().is(OpFlags::SAMPLES);
        let mut flags = if has_all { ImageFlags::UNORM | ImageFlags::LWE } else { ImageFlags::empty() };
        flags.set(ImageFlags::A16, self.has(Feature::HalfAddresses));
        flags | self.half_data_flags()
    }

    /// The flags of an image access whose data are halves. There are none where it cannot be.
    pub fn half_data_flags(&self) -> ImageFlags {
        if self.has(Feature::PackedHalfData) {
            ImageFlags::D16
        } else if self.has(Feature::UnpackedHalfData) {
            ImageFlags::D16 | ImageFlags::UNPACKED
        } else {
            ImageFlags::empty()
        }
    }

    /// `target` is numbered as in [`Export::GROUPS`].
    pub fn has_export_target(&self, target: u8) -> bool {
        let exists = match self.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
                matches!(target, 0..=9 | 12..=15 | 32..=63)
            }
            Family::Gfx103 => matches!(target, 0..=9 | 12..=16 | 20 | 32..=63),
            Family::Gfx11 | Family::Gfx12 => matches!(target, 0..=8 | 12..=16 | 20..=22),
        };
        exists && self.has(Feature::Graphics)
    }

    /// The flags that an export may have.
    pub fn export_flags(&self) -> ExportFlags {
        if self.has(Feature::CompressedExports) { ExportFlags::all() } else { ExportFlags::DONE }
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
        const ADDS_LANE: u32 = 1 << 23;
        const DWORD_ELEMENTS: u32 = 1 << 19;
        const FLOAT_FORMAT: u32 = 22 << 12;
        const RESOURCE_LEVEL: u32 = 1 << 24;
        const UNCHECKED: u32 = 3 << 28;
        let lane_stride = (self.wave_size().ilog2() - 3) << 21;
        match self.family() {
            Family::Gfx6 | Family::Gfx7 => lane_stride | ADDS_LANE | DWORD_ELEMENTS | ANY_VALID_FORMAT,
            Family::Gfx8 => lane_stride | ADDS_LANE | DWORD_ELEMENTS,
            Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => lane_stride | ADDS_LANE,
            Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => {
                lane_stride | ADDS_LANE | FLOAT_FORMAT | RESOURCE_LEVEL | UNCHECKED
            }
        }
    }

    /// The last dword of the buffer resources through which global memory is reached with [`Feature::Addr64`].
    pub fn global_resource_word(&self, os: Os) -> u32 {
        const HOST_TRANSLATION: u32 = 1 << 24;
        if os == Os::AmdHsa { ANY_VALID_FORMAT | HOST_TRANSLATION } else { ANY_VALID_FORMAT }
    }

    /// The format of two to four `components`, each like the one 32-bit component of `format`.
    pub fn widened_format(&self, format: BufferFormat, components: usize) -> Option<BufferFormat> {
        let index = components.checked_sub(1).filter(|index| (1..4).contains(index))?;
        // Unified formats come in threes: unsigned, signed and float. These are the unsigned ones, by components.
        let unified = |unsigned: [u8; 4]| {
            let number_type = format.0.checked_sub(unsigned[0]).filter(|&number_type| number_type < 3)?;
            Some(BufferFormat(unsigned[index] + number_type))
        };
        match self.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
                const LAYOUTS: [u8; 4] = [4, 11, 13, 14];
                (format.layout() == LAYOUTS[0]).then(|| BufferFormat::new(LAYOUTS[index], format.number_type()))
            }
            Family::Gfx103 => unified([20, 62, 72, 75]),
            Family::Gfx11 | Family::Gfx12 => unified([20, 48, 58, 61]),
        }
    }
}
