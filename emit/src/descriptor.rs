//! The 64 bytes from which the hardware launches a kernel.

use gcnc_machine::{Descriptor, Family, Feature, LaunchSgprs, Shader, Stage, Subtarget};

pub(crate) const DESCRIPTOR_SIZE: usize = 64;
/// Of the field that holds the distance from the descriptor to the code.
pub(crate) const ENTRY_OFFSET: usize = 16;

/// The number of a stage's `PGM_RSRC1`, in dwords. `PGM_RSRC2` follows it.
pub(crate) fn resources_register(stage: Stage) -> u32 {
    match stage {
        Stage::Pixel => 0x2c0a,
        Stage::Vertex => 0x2c4a,
        Stage::Geometry => 0x2c8a,
        Stage::Export => 0x2cca,
        Stage::Hull => 0x2d0a,
        Stage::Local => 0x2d4a,
        Stage::Compute => 0x2e12,
    }
}

pub(crate) const SPI_PS_INPUT_ENA: u32 = 0xa1b3;
pub(crate) const SPI_PS_INPUT_ADDR: u32 = 0xa1b4;

/// A descriptor, on a processor.
#[derive(Clone, Copy)]
pub(crate) struct Launch<'a> {
    pub descriptor: &'a Descriptor,
    pub target: &'a Subtarget,
}

impl Launch<'_> {
    /// The VGPRs and AGPRs to allocate. The AGPRs never start at zero.
    pub fn next_free_vgpr(self) -> u32 {
        self.target.total_vgprs(self.descriptor.vgprs.max(1), self.descriptor.agprs)
    }

    /// Where the AGPRs start in a unified file.
    pub fn accum_offset(self) -> u32 {
        self.descriptor.vgprs.max(1).next_multiple_of(4)
    }

    /// One if the wave starts with these SGPRs, else zero.
    pub fn has(self, sgprs: LaunchSgprs) -> u32 {
        self.descriptor.launch_sgprs.contains(sgprs).into()
    }

    /// The low bits of every stage's `PGM_RSRC1`, which count registers in blocks, less one.
    pub fn register_blocks(self) -> u32 {
        const SGPR_BLOCK: u32 = 8;
        let Self { descriptor, target } = self;
        let vgpr_block = target.sizes().vgpr_granule * 64 / target.wave_size();
        let vgpr_blocks = self.next_free_vgpr().div_ceil(vgpr_block) - 1;
        let sgpr_blocks = match target.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => {
                descriptor.sgpr_count(target).max(1).div_ceil(SGPR_BLOCK) - 1
            }
            Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => 0,
        };
        vgpr_blocks | sgpr_blocks << 6
    }

    /// Whether a launch states that memory returns in order, that waves make progress, and how work-groups are placed.
    pub fn states_modes(self) -> bool {
        match self.target.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a | Family::Gfx94 => false,
            Family::Gfx103 | Family::Gfx11 | Family::Gfx12 => true,
        }
    }

    /// A stage's `PGM_RSRC1`.
    pub fn stage_resources1(self, stage: Stage) -> u32 {
        let mode = self.descriptor.mode;
        let has_nan_modes = self.target.has(Feature::NanModes);
        self.register_blocks()
            | (mode.denormals_f32 as u32) << 16
            | (mode.denormals_f16_f64 as u32) << 18
            | u32::from(has_nan_modes && mode.dx10_clamp) << 21
            | u32::from(has_nan_modes && mode.ieee) << 23
            | if self.states_modes() { self.modes(stage) } else { 0 }
    }

    /// The bits of `PGM_RSRC1` for [`Self::states_modes`], which each stage has in other places.
    fn modes(self, stage: Stage) -> u32 {
        const ORDERED: u32 = 1;
        const PROGRESSES: u32 = 1;
        let shares_units = u32::from(self.target.has(Feature::WorkgroupProcessorMode));
        match stage {
            Stage::Compute => shares_units << 29 | ORDERED << 30 | PROGRESSES << 31,
            Stage::Pixel => ORDERED << 25,
            Stage::Vertex => ORDERED << 27,
            Stage::Geometry => ORDERED << 25 | shares_units << 27,
            Stage::Hull => ORDERED << 24 | shares_units << 26,
            Stage::Export | Stage::Local => 0,
        }
    }

    /// `COMPUTE_PGM_RSRC1`.
    pub fn resources1(self) -> u32 {
        self.stage_resources1(Stage::Compute)
    }

    pub fn has_scratch(self) -> bool {
        self.descriptor.scratch_bytes > 0 || self.descriptor.dynamic_stack
    }

    /// A shader's `PGM_RSRC2`.
    pub fn shader_resources2(self, shader: &Shader) -> u32 {
        let of_compute = shader.user_sgprs << 1 | self.trap_field() | self.workgroup_id_fields();
        u32::from(self.has_scratch())
            | self.lds_field(shader.stage)
            | if shader.stage == Stage::Compute { of_compute } else { 0 }
    }

    fn workgroup_id_fields(self) -> u32 {
        self.has(LaunchSgprs::WORKGROUP_ID_X) << 7
            | self.has(LaunchSgprs::WORKGROUP_ID_Y) << 8
            | self.has(LaunchSgprs::WORKGROUP_ID_Z) << 9
    }

    /// The bit of `COMPUTE_PGM_RSRC2` that says that there is a trap handler. HSA sets it itself.
    fn trap_field(self) -> u32 {
        u32::from(self.target.has(Feature::TrapHandler)) << 6
    }

    /// The size of LDS, in its place in a stage's `PGM_RSRC2`.
    pub fn lds_field(self, stage: Stage) -> u32 {
        let bytes = self.descriptor.lds_bytes;
        let sizes = self.target.sizes();
        match stage {
            Stage::Compute => bytes.div_ceil(sizes.lds_granule) << 15,
            Stage::Pixel => (bytes.div_ceil(sizes.pixel_lds_granule) & 0xff) << 8,
            _ => 0,
        }
    }

    /// `TMPRING_SIZE`, with the scratch of one wave.
    pub fn scratch_ring(self) -> u32 {
        (self.descriptor.scratch_bytes * self.target.wave_size()).div_ceil(self.target.sizes().scratch_granule) << 12
    }

    /// `COMPUTE_PGM_RSRC2`, without the size of LDS.
    fn resources2(self) -> u32 {
        self.has(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET)
            | self.descriptor.user_sgpr_count(self.target) << 1
            | self.workgroup_id_fields()
            | self.has(LaunchSgprs::WORKGROUP_INFO) << 10
            | u32::from(self.descriptor.last_workitem_id) << 11
    }

    /// For the loaders that do not fill in the size of LDS themselves.
    pub fn resources2_with_lds(self) -> u32 {
        self.resources2() | self.lds_field(Stage::Compute) | self.trap_field()
    }

    /// `COMPUTE_PGM_RSRC3`.
    fn resources3(self) -> u32 {
        match self.target.family() {
            Family::Gfx6
            | Family::Gfx7
            | Family::Gfx8
            | Family::Gfx9
            | Family::Gfx103
            | Family::Gfx11
            | Family::Gfx12 => 0,
            Family::Gfx90a | Family::Gfx94 => {
                (self.accum_offset() / 4 - 1) | u32::from(self.target.has(Feature::TgSplit)) << 16
            }
        }
    }

    /// The wave size, and the user SGPRs' bits, which `LaunchSgprs` numbers as the descriptor does.
    pub fn wave_properties(self) -> u32 {
        u32::from((self.descriptor.launch_sgprs & LaunchSgprs::USER).bits())
            | u32::from(self.target.has(Feature::Wave32)) << 10
    }

    /// The descriptor, with zero for the distance to the code. Version 4 has no bit for a dynamic stack.
    pub fn dwords(self, marks_dynamic_stack: bool) -> [u32; DESCRIPTOR_SIZE / 4] {
        let descriptor = self.descriptor;
        let properties = self.wave_properties()
            | u32::from(descriptor.dynamic_stack && marks_dynamic_stack) << 11
            | u32::from(descriptor.preloaded_kernarg_dwords) << 16;
        let mut dwords = [0; DESCRIPTOR_SIZE / 4];
        dwords[..3].copy_from_slice(&[descriptor.lds_bytes, descriptor.scratch_bytes, descriptor.kernarg_bytes]);
        dwords[11..15].copy_from_slice(&[self.resources3(), self.resources1(), self.resources2(), properties]);
        dwords
    }
}
