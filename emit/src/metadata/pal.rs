//! What PAL is told about a pipeline.

use super::value::{Value, always};
use crate::descriptor::{Launch, SPI_PS_INPUT_ADDR, SPI_PS_INPUT_ENA, resources_register};
use gcnc_machine::{Feature, Program, Stage, Text};
use std::collections::BTreeMap;

/// A pipeline has one function for each stage. As in `llc`, it is the module's last.
pub(crate) fn pal_metadata(program: &Program) -> Option<Value<'_>> {
    let target = &program.target;
    let mut stages = BTreeMap::new();
    let mut registers = BTreeMap::new();
    for function in &program.functions {
        let (stage, descriptor) = match (&function.kernel, &function.shader) {
            (Some(kernel), _) => (Stage::Compute, &kernel.descriptor),
            (_, Some(shader)) => (shader.stage, &shader.resources),
            _ => continue,
        };
        let launch = Launch { descriptor, target };
        let resources2 =
            if function.kernel.is_some() { launch.resources2_with_lds() } else { launch.stage_resources2(stage) };
        let register = resources_register(stage);
        registers.extend([(register, launch.stage_resources1(stage)), (register + 1, resources2)]);
        if let Some(shader) = &function.shader
            && stage == Stage::Pixel
        {
            registers.extend([(SPI_PS_INPUT_ENA, shader.ps_input_ena), (SPI_PS_INPUT_ADDR, shader.ps_input_addr)]);
        }
        if target.has(Feature::Wave32)
            && let Some((register, bit)) = wave32_bit(stage)
        {
            *registers.entry(register).or_default() |= 1 << bit;
        }
        stages.insert(key(stage), Some(hardware_stage(stage, &program.symbols[function.symbol].name, launch)));
    }
    if stages.is_empty() {
        return None;
    }
    let registers = Value::Map(registers.into_iter().map(|(number, value)| (number.into(), value.into())).collect());
    let pipeline = Value::map([(".hardware_stages", Some(Value::map(stages))), (".registers", Some(registers))]);
    Some(Value::map([("amdpal.pipelines", Some(Value::list([pipeline])))]))
}

/// The register and the bit that make a stage's waves 32 lanes wide.
fn wave32_bit(stage: Stage) -> Option<(u32, u32)> {
    const COMPUTE_DISPATCH_INITIATOR: u32 = 0x2e00;
    const SPI_PS_IN_CONTROL: u32 = 0xa1b6;
    const VGT_SHADER_STAGES_EN: u32 = 0xa2d5;
    match stage {
        Stage::Compute => Some((COMPUTE_DISPATCH_INITIATOR, 15)),
        Stage::Pixel => Some((SPI_PS_IN_CONTROL, 15)),
        Stage::Hull => Some((VGT_SHADER_STAGES_EN, 21)),
        Stage::Geometry => Some((VGT_SHADER_STAGES_EN, 22)),
        Stage::Vertex => Some((VGT_SHADER_STAGES_EN, 23)),
        Stage::Export | Stage::Local => None,
    }
}

fn key(stage: Stage) -> &'static str {
    match stage {
        Stage::Pixel => ".ps",
        Stage::Vertex => ".vs",
        Stage::Geometry => ".gs",
        Stage::Export => ".es",
        Stage::Hull => ".hs",
        Stage::Local => ".ls",
        Stage::Compute => ".cs",
    }
}

fn hardware_stage<'a>(stage: Stage, symbol: &'a Text, launch: Launch) -> Value<'a> {
    let Launch { descriptor, target } = launch;
    Value::map([
        (".agpr_count", target.has(Feature::Mfma).then(|| descriptor.agprs.into())),
        (".entry_point", always(format!("_amdgpu_{}_main", &key(stage)[1..]))),
        (".entry_point_symbol", always(symbol)),
        (".scratch_memory_size", always(descriptor.scratch_bytes.next_multiple_of(16))),
        (".sgpr_count", always(descriptor.sgpr_count(target).max(1))),
        (".vgpr_count", always(launch.next_free_vgpr())),
    ])
}
