//! The register values with which a driver starts a shader, from `.AMDGPU.config` or from PAL's metadata.

use std::collections::BTreeMap;
use std::ops::Range;

use super::descriptor::{Resources, Rsrc1};
use super::elf::Function;
use crate::bits::field;
use crate::isa::register::FILE_SIZE;
use crate::processor::Target;

/// Values by the register's number.
pub(super) type Registers = BTreeMap<u32, u32>;

const PIXEL_INPUT_ENABLE: u32 = 0xa1b3;
const PIXEL_INPUT_ADDRESS: u32 = 0xa1b4;
const GRAPHICS_SCRATCH_RING: u32 = 0xa1ba;
const COMPUTE_SCRATCH_RING: u32 = 0x2e18;
/// Not a register, but the last entry for each function in `.AMDGPU.config`.
const SPILLED_VGPRS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Pixel,
    Compute,
    /// Hull and geometry shaders, which run with the stage before them and have its SGPRs first.
    Merged,
    Vertex,
}

/// One of the hardware's stages.
pub(super) struct StageRegisters {
    pub pal_name: &'static str,
    /// The number of the first of its two resource registers.
    pub rsrc1: u32,
    stage: Stage,
}

/// In PAL's order.
pub(super) const STAGES: [StageRegisters; 7] = [
    StageRegisters { pal_name: ".ls", rsrc1: 0x2d4a, stage: Stage::Vertex },
    StageRegisters { pal_name: ".hs", rsrc1: 0x2d0a, stage: Stage::Merged },
    StageRegisters { pal_name: ".es", rsrc1: 0x2cca, stage: Stage::Vertex },
    StageRegisters { pal_name: ".gs", rsrc1: 0x2c8a, stage: Stage::Merged },
    StageRegisters { pal_name: ".vs", rsrc1: 0x2c4a, stage: Stage::Vertex },
    StageRegisters { pal_name: ".ps", rsrc1: 0x2c0a, stage: Stage::Pixel },
    StageRegisters { pal_name: ".cs", rsrc1: 0x2e12, stage: Stage::Compute },
];

#[derive(Clone, Copy)]
pub(super) enum ScratchSize {
    PerItem(u32),
    /// In the units of a scratch ring's register.
    PerWave(u32),
}

pub struct Config {
    pub name: String,
    /// Addresses of the image.
    pub code: Range<u64>,
    pub target: Target,
    pub stage: Stage,
    /// Whether the first two SGPRs are Mesa's, and lead to the scratch memory.
    pub has_buffers_pointer: bool,
    /// A bit for each pixel input that has registers.
    pub allocated_inputs: u32,
    /// A bit for each pixel input that the hardware fills.
    pub enabled_inputs: u32,
    pub lds_size: u32,
    pub(super) rsrc1: Rsrc1,
    /// The SGPRs and VGPRs, where they are stated as counts and not in `rsrc1`.
    pub(super) counts: Option<[usize; 2]>,
    /// Whether `rsrc1` has the floating-point mode. If not, the driver chooses it.
    pub(super) has_mode: bool,
    pub(super) scratch: ScratchSize,
}

impl Config {
    pub(super) fn new(function: &Function, target: Target, stage: &StageRegisters, registers: &Registers) -> Self {
        let get = |register| registers.get(&register).copied().unwrap_or(0);
        let is_compute = stage.stage == Stage::Compute;
        let rsrc2 = get(stage.rsrc1 + 1);
        let scratch_ring = get(GRAPHICS_SCRATCH_RING) | get(COMPUTE_SCRATCH_RING);
        Self {
            name: function.name.clone(),
            code: function.code.clone(),
            target,
            stage: stage.stage,
            has_buffers_pointer: false,
            allocated_inputs: get(PIXEL_INPUT_ADDRESS),
            enabled_inputs: get(PIXEL_INPUT_ENABLE),
            lds_size: if is_compute { target.processor.lds_block * field(rsrc2.into(), 15, 9) } else { 0 },
            rsrc1: Rsrc1(get(stage.rsrc1)),
            counts: None,
            has_mode: is_compute,
            scratch: ScratchSize::PerWave(field(scratch_ring.into(), 12, 15)),
        }
    }

    /// `section` has some pairs of a register's byte address and its value for each of `functions`, in order.
    pub fn from_section(
        section: &[u8],
        functions: &[Function],
        target: Target,
        is_mesa: bool,
    ) -> Result<Vec<Self>, String> {
        let (dwords, _) = section.as_chunks();
        let dwords: Vec<u32> = dwords.iter().copied().map(u32::from_le_bytes).collect();
        let (pairs, _) = dwords.as_chunks();
        let records: Vec<_> = pairs.split_inclusive(|[address, _]| address / 4 == SPILLED_VGPRS).collect();
        if records.len() != functions.len() {
            return Err(format!("it has {} configurations for {} functions", records.len(), functions.len()));
        }
        let mut configs = Vec::new();
        for (record, function) in records.into_iter().zip(functions) {
            let registers: Registers = record.iter().map(|&[address, value]| (address / 4, value)).collect();
            if let Some(stage) = STAGES.iter().find(|stage| registers.contains_key(&stage.rsrc1)) {
                configs.push(Self { has_buffers_pointer: is_mesa, ..Self::new(function, target, stage, &registers) });
            }
        }
        Ok(configs)
    }

    /// `target` has the launch's wave size.
    pub fn resources(&self, target: Target, float_mode: Option<u8>) -> Resources {
        const KEEP_DENORMALS: u8 = 0xf0;
        const CLAMP_NAN_TO_ZERO: u32 = 1 << 8;
        let private_size = match self.scratch {
            ScratchSize::PerItem(bytes) => bytes,
            ScratchSize::PerWave(units) => units * target.processor.scratch_block / target.lanes as u32,
        };
        let drivers_mode = u32::from(float_mode.unwrap_or(KEEP_DENORMALS)) | CLAMP_NAN_TO_ZERO;
        let [sgprs, vgprs] = self.counts.unwrap_or_default();
        Resources {
            target: Target { is_in_wgp_mode: self.stage == Stage::Compute && self.rsrc1.is_in_wgp_mode(), ..target },
            entry: self.code.start,
            lds_size: self.lds_size,
            private_size,
            has_scratch: private_size > 0,
            sgprs: sgprs.max(self.rsrc1.sgprs(target)),
            vgprs: vgprs.max(self.rsrc1.vgprs(target)).min(FILE_SIZE),
            agprs: 0,
            mode: if self.has_mode { self.rsrc1.mode() } else { drivers_mode },
        }
    }
}
