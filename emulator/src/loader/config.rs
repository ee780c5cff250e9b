//! The register values with which a driver starts a shader, from `.AMDGPU.config` or from PAL's metadata.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;

use super::descriptor::Descriptor;
use crate::isa::low_bits;
use crate::isa::target::{Chips, Target};

/// Values by the register's number.
type Registers = BTreeMap<u32, u32>;

const PIXEL_INPUT_ENABLE: u32 = 0xa1b3;
const PIXEL_INPUT_ADDRESS: u32 = 0xa1b4;
const SCRATCH_RINGS: [u32; 2] = [0xa1ba, 0x2e18];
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

/// PAL's name for each stage, and the first of its two resource registers.
const STAGES: [(&str, u32, Stage); 7] = [
    (".ps", 0x2c0a, Stage::Pixel),
    (".vs", 0x2c4a, Stage::Vertex),
    (".gs", 0x2c8a, Stage::Merged),
    (".es", 0x2cca, Stage::Vertex),
    (".hs", 0x2d0a, Stage::Merged),
    (".ls", 0x2d4a, Stage::Vertex),
    (".cs", 0x2e12, Stage::Compute),
];

#[derive(Clone, Copy)]
enum ScratchSize {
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
    /// The pixel inputs that have registers, and those that are filled.
    pub allocated_inputs: u32,
    pub enabled_inputs: u32,
    pub lds_size: u32,
    resources: u32,
    /// Whether `resources` has the floating-point mode.
    has_mode: bool,
    scratch: ScratchSize,
}

/// A function's name and addresses.
pub type Symbol = (String, Range<u64>);

impl Config {
    fn new((name, code): Symbol, target: Target, (register, stage): (u32, Stage), registers: &Registers) -> Self {
        let get = |register| registers.get(&register).copied().unwrap_or(0);
        let lds_blocks = if stage == Stage::Compute { get(register + 1) >> 15 & 0x1ff } else { 0 };
        Self {
            name,
            code,
            target,
            stage,
            has_buffers_pointer: false,
            allocated_inputs: get(PIXEL_INPUT_ADDRESS),
            enabled_inputs: get(PIXEL_INPUT_ENABLE),
            lds_size: 512 * lds_blocks,
            resources: get(register),
            has_mode: stage == Stage::Compute,
            scratch: ScratchSize::PerWave((get(SCRATCH_RINGS[0]) | get(SCRATCH_RINGS[1])) >> 12 & 0x7fff),
        }
    }

    /// `section` has some pairs of a register's byte address and its value for each of `functions`, in order.
    pub fn from_section(
        section: &[u8],
        functions: &[Symbol],
        target: Target,
        is_mesa: bool,
    ) -> Result<Vec<Self>, String> {
        let dwords: Vec<u32> = section.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
        let records: Vec<_> =
            dwords.as_chunks().0.split_inclusive(|[address, _]| address / 4 == SPILLED_VGPRS).collect();
        if records.len() != functions.len() {
            return Err(format!("it has {} configurations for {} functions", records.len(), functions.len()));
        }
        let config = |(record, function): (&[[u32; 2]], &Symbol)| {
            let registers: Registers = record.iter().map(|&[address, value]| (address / 4, value)).collect();
            let &(_, register, stage) = STAGES.iter().find(|row| registers.contains_key(&row.1))?;
            Some(Self {
                has_buffers_pointer: is_mesa,
                ..Self::new(function.clone(), target, (register, stage), &registers)
            })
        };
        Ok(records.into_iter().zip(functions).filter_map(config).collect())
    }

    pub fn from_pal(note: &[u8], functions: &[Symbol], target: Target) -> Result<Vec<Self>, String> {
        let mut reader = rmp_serde::Deserializer::from_read_ref(note);
        reader.set_max_depth(16);
        let metadata = Pal::deserialize(&mut reader).map_err(|error| format!("its metadata is malformed: {error}"))?;
        let mut configs = Vec::new();
        for (pipeline, (name, register, stage)) in metadata.pipelines.iter().flat_map(|it| STAGES.map(|row| (it, row)))
        {
            let Some(HardwareStage { symbol, scratch }) = pipeline.stages.get(name) else { continue };
            let function = functions.iter().find(|function| function.0 == *symbol);
            let function = function.ok_or_else(|| format!("the entry point {symbol:?} is missing"))?;
            if !pipeline.registers.contains_key(&register) {
                return Err("its PAL metadata is not of version 2, which lists registers by number".into());
            }
            let config = Self::new(function.clone(), target, (register, stage), &pipeline.registers);
            configs.push(Self { has_mode: true, scratch: ScratchSize::PerItem(*scratch), ..config });
        }
        Ok(configs)
    }

    /// `target` has the launch's wave size.
    pub fn descriptor(&self, target: Target, float_mode: Option<u8>) -> Descriptor {
        const KEEP_DENORMALS: u8 = 0xf0;
        const CLAMP_NAN_TO_ZERO: u32 = 1 << 8;
        let field = |offset: u32, width| self.resources >> offset & low_bits(width) as u32;
        let private_size = match self.scratch {
            ScratchSize::PerItem(bytes) => bytes,
            ScratchSize::PerWave(units) => {
                units * if target.is(Chips::RDNA3) { 256 } else { 1024 } / target.lanes as u32
            }
        };
        let block = if target.is(Chips::FROM_90A) { 8 } else { 256 / target.lanes };
        Descriptor {
            target,
            lds_size: self.lds_size,
            private_size,
            has_scratch: private_size > 0,
            has_dynamic_stack: false,
            entry: self.code.start,
            sgprs: if target.is(Chips::RDNA) { 128 } else { 8 * (field(6, 4) as usize + 1) },
            vgprs: (block * (field(0, 6) as usize + 1)).min(256),
            agprs: 0,
            mode: match self.has_mode {
                true => field(12, 8) | field(21, 1) << 8 | field(23, 1) << 9,
                false => u32::from(float_mode.unwrap_or(KEEP_DENORMALS)) | CLAMP_NAN_TO_ZERO,
            },
            user_values: Vec::new(),
            preloaded: 0..0,
            user_sgprs: 0,
            has_workgroup_id: [false; 3],
            has_workgroup_info: false,
            workitem_ids: 0,
        }
    }
}

#[derive(Deserialize)]
struct Pal {
    #[serde(rename = "amdpal.pipelines", default)]
    pipelines: Vec<Pipeline>,
}

#[derive(Deserialize)]
struct Pipeline {
    #[serde(rename = ".hardware_stages", default)]
    stages: BTreeMap<String, HardwareStage>,
    #[serde(rename = ".registers", default)]
    registers: Registers,
}

#[derive(Deserialize)]
struct HardwareStage {
    #[serde(rename = ".entry_point_symbol")]
    symbol: String,
    #[serde(rename = ".scratch_memory_size", default)]
    scratch: u32,
}
