//! Reads how shaders start from PAL's metadata: a document of version 2 or 3, or the older list of registers.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::config::{Config, Registers, STAGES, ScratchSize, StageRegisters};
use super::elf::{Elf, Function, metadata_notes, notes, parse_note};
use crate::processor::Target;

const NT_AMD_PAL_METADATA: u32 = 12;
/// In the list of registers, the number that stands for the first stage's scratch. The other stages' follow.
const SCRATCH_SIZE: u32 = 0x1000_0044;
/// What version 3 calls the inputs of a pixel shader, in order and without `_ena`.
const PIXEL_INPUTS: &str = ".persp_sample .persp_center .persp_centroid .persp_pull_model .linear_sample \
    .linear_center .linear_centroid .line_stipple_tex .pos_x_float .pos_y_float .pos_z_float .pos_w_float \
    .front_face .ancillary .sample_coverage .pos_fixed_pt";

pub fn configs(file: &Elf, functions: &[Function], target: Target) -> Result<Vec<Config>, String> {
    if let Some(list) = notes(file, b"AMD", NT_AMD_PAL_METADATA)?.first() {
        return from_list(list, functions, target);
    }
    let mut configs = Vec::new();
    for pipeline in parse_note::<Document>(metadata_notes(file)?[0])?.pipelines {
        for stage in &STAGES {
            configs.extend(pipeline.config(stage, functions, target)?);
        }
    }
    Ok(configs)
}

/// The list names no functions, so there must be just one.
fn from_list(list: &[u8], functions: &[Function], target: Target) -> Result<Vec<Config>, String> {
    let [function] = functions else {
        return Err("its PAL metadata is a list of registers, which does not say which function each is for".into());
    };
    let dwords: Vec<u32> = list.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let registers: Registers = dwords.as_chunks().0.iter().map(|&[number, value]| (number, value)).collect();
    let config = |(stage, key)| {
        let scratch = ScratchSize::PerItem(*registers.get(&key)?);
        Some(Config { has_mode: true, scratch, ..Config::new(function, target, stage, &registers) })
    };
    Ok(STAGES.iter().zip(SCRATCH_SIZE..).filter_map(config).collect())
}

#[derive(Deserialize)]
struct Document {
    #[serde(rename = "amdpal.pipelines", default)]
    pipelines: Vec<Pipeline>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pipeline {
    #[serde(rename = ".hardware_stages")]
    stages: BTreeMap<String, HardwareStage>,
    #[serde(rename = ".registers")]
    registers: Registers,
    #[serde(rename = ".graphics_registers")]
    graphics: GraphicsRegisters,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GraphicsRegisters {
    #[serde(rename = ".spi_ps_input_addr")]
    allocated_inputs: BTreeMap<String, bool>,
    #[serde(rename = ".spi_ps_input_ena")]
    enabled_inputs: BTreeMap<String, bool>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct HardwareStage {
    /// A stage that only the front end has described has none.
    #[serde(rename = ".entry_point_symbol")]
    symbol: Option<String>,
    #[serde(rename = ".scratch_memory_size")]
    scratch: u32,
    #[serde(rename = ".lds_size")]
    lds_size: u32,
    #[serde(rename = ".sgpr_count")]
    sgprs: u8,
    #[serde(rename = ".vgpr_count")]
    vgprs: u16,
}

impl Pipeline {
    fn config(&self, stage: &StageRegisters, functions: &[Function], target: Target) -> Result<Option<Config>, String> {
        let Some(described @ HardwareStage { symbol: Some(symbol), .. }) = self.stages.get(stage.pal_name) else {
            return Ok(None);
        };
        let function = functions.iter().find(|function| function.name == *symbol);
        let function = function.ok_or_else(|| format!("the entry point {symbol:?} is missing"))?;
        let scratch = ScratchSize::PerItem(described.scratch);
        let config = Config { scratch, ..Config::new(function, target, stage, &self.registers) };
        if self.registers.contains_key(&stage.rsrc1) {
            return Ok(Some(Config { has_mode: true, ..config }));
        }
        Ok(Some(Config {
            has_mode: false,
            counts: Some([described.sgprs.into(), described.vgprs.into()]),
            lds_size: described.lds_size,
            allocated_inputs: input_bits(&self.graphics.allocated_inputs),
            enabled_inputs: input_bits(&self.graphics.enabled_inputs),
            ..config
        }))
    }
}

fn input_bits(fields: &BTreeMap<String, bool>) -> u32 {
    let is_set = |name| fields.get(&format!("{name}_ena")) == Some(&true);
    PIXEL_INPUTS.split(' ').enumerate().map(|(bit, name)| u32::from(is_set(name)) << bit).sum()
}
