//! What PAL is told about a pipeline: the front end's metadata, with the back end's merged in.
//!
//! Version 2 of the document holds registers by number, and version 3 their fields by name. Before both there was a
//! plain list of registers. A pipeline has one function for each stage. If a module has several, the last one's names
//! and counts stand, and each register has the bits of all of them, as in `llc`.

use super::value::Value;
use crate::descriptor::{Launch, SPI_PS_INPUT_ADDR, SPI_PS_INPUT_ENA, resources_register};
use crate::error::Error;
use gcnc_machine::{Definition, Feature, Os, PalMetadata, Program, Shader, ShaderFunction, Stage, Text};
use std::collections::BTreeMap;

type Result<T> = std::result::Result<T, Error>;
type Version = [u64; 2];

/// The version of a document that states none.
const DEFAULT_VERSION: Version = [2, 6];
const FIRST_WITH_NAMED_FIELDS: Version = [3, 0];
const FIRST_WITHOUT_ENTRY_POINTS: Version = [3, 6];

// In the plain list, the numbers that stand for the first stage's counts. Those of the other stages follow.
const USED_VGPRS: u32 = 0x1000_0021;
const USED_SGPRS: u32 = 0x1000_0028;
const SCRATCH_SIZE: u32 = 0x1000_0044;

/// The names of the bits of `SPI_PS_INPUT_ENA` and `SPI_PS_INPUT_ADDR`.
const PIXEL_INPUTS: [&str; 16] = [
    ".persp_sample_ena",
    ".persp_center_ena",
    ".persp_centroid_ena",
    ".persp_pull_model_ena",
    ".linear_sample_ena",
    ".linear_center_ena",
    ".linear_centroid_ena",
    ".line_stipple_tex_ena",
    ".pos_x_float_ena",
    ".pos_y_float_ena",
    ".pos_z_float_ena",
    ".pos_w_float_ena",
    ".front_face_ena",
    ".ancillary_ena",
    ".sample_coverage_ena",
    ".pos_fixed_pt_ena",
];

pub(crate) enum PalNote<'a> {
    Document(Value<'a>),
    /// The numbers of registers in order, each with its value.
    Registers(Vec<[u32; 2]>),
}

/// `None` for another runtime, and where there is nothing to say.
pub(crate) fn pal_note(program: &Program) -> Result<Option<PalNote<'_>>> {
    if program.triple.os != Os::AmdPal {
        return Ok(None);
    }
    let parts: Vec<Part> = program.functions.iter().filter_map(|function| Part::new(program, function)).collect();
    let mut document = match &program.pal_metadata {
        Some(PalMetadata::Registers(stated)) => {
            let pairs = register_list(stated, &parts);
            return Ok((!pairs.is_empty()).then_some(PalNote::Registers(pairs)));
        }
        Some(PalMetadata::MessagePack(bytes)) if !bytes.is_empty() => Value::from_message_pack(bytes)?,
        _ if parts.is_empty() => return Ok(None),
        _ => Value::Nil,
    };
    let version = stated_version(&document).unwrap_or(DEFAULT_VERSION);
    for part in parts {
        part.add_to(document.entry("amdpal.pipelines")?.first_item()?, version)?;
    }
    Ok(Some(PalNote::Document(document)))
}

fn stated_version(document: &Value) -> Option<Version> {
    let Value::List(numbers) = document.get("amdpal.version")? else { return None };
    let [major, minor, ..] = &numbers[..] else { return None };
    Some([major.number(), minor.number()])
}

fn register_list(stated: &[[u32; 2]], parts: &[Part]) -> Vec<[u32; 2]> {
    let own = parts.iter().flat_map(|part| part.registers().into_iter().chain(part.counts_as_registers()));
    let mut registers = BTreeMap::<u32, u32>::new();
    for [register, bits] in stated.iter().copied().chain(own) {
        *registers.entry(register).or_default() |= bits;
    }
    registers.into_iter().map(Into::into).collect()
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Kernel,
    Shader(&'a Shader),
    Function(&'a ShaderFunction),
}

/// A function that PAL is told of.
struct Part<'a> {
    name: &'a Text,
    kind: Kind<'a>,
    stage: Stage,
    launch: Launch<'a>,
}

impl<'a> Part<'a> {
    fn new(program: &'a Program, function: &'a Definition) -> Option<Self> {
        let (kind, stage, descriptor) = match function {
            Definition { kernel: Some(kernel), .. } => (Kind::Kernel, Stage::Compute, &kernel.descriptor),
            Definition { shader: Some(shader), .. } => (Kind::Shader(shader), shader.stage, &shader.resources),
            Definition { shader_function: Some(callee), .. } => {
                (Kind::Function(callee), Stage::Compute, &callee.resources)
            }
            _ => return None,
        };
        let launch = Launch { descriptor, target: program.target_of(function.symbol) };
        Some(Self { name: &program.symbols[function.symbol].name, kind, stage, launch })
    }

    fn pixel_shader(&self) -> Option<&'a Shader> {
        if let (Kind::Shader(shader), Stage::Pixel) = (self.kind, self.stage) { Some(shader) } else { None }
    }

    fn sgpr_count(&self) -> u32 {
        self.launch.descriptor.sgpr_count(self.launch.target).max(1)
    }

    fn scratch_size(&self) -> u32 {
        self.launch.descriptor.scratch_bytes.next_multiple_of(16)
    }

    /// The numbers of registers, each with the bits that this function sets in it.
    fn registers(&self) -> Vec<[u32; 2]> {
        let launch = self.launch;
        let resources2 = match self.kind {
            Kind::Shader(shader) => launch.shader_resources2(shader),
            Kind::Kernel => launch.resources2_with_lds(),
            Kind::Function(_) => launch.shader_resources2(&Shader::default()),
        };
        let register = resources_register(self.stage);
        let mut pairs = vec![[register, launch.stage_resources1(self.stage)], [register + 1, resources2]];
        if let Some(shader) = self.pixel_shader() {
            pairs.extend([[SPI_PS_INPUT_ENA, shader.ps_input_ena], [SPI_PS_INPUT_ADDR, shader.ps_input_addr]]);
        }
        if launch.target.has(Feature::Wave32) && matches!(self.kind, Kind::Shader(_)) {
            pairs.extend(wave32_bit(self.stage));
        }
        pairs
    }

    fn counts_as_registers(&self) -> Vec<[u32; 2]> {
        if let Kind::Function(_) = self.kind {
            return Vec::new();
        }
        let (_, place) = name_and_place(self.stage);
        let counts = [
            (USED_VGPRS, self.launch.next_free_vgpr()),
            (USED_SGPRS, self.sgpr_count()),
            (SCRATCH_SIZE, self.scratch_size()),
        ];
        counts.into_iter().map(|(first, count)| [first + place, count]).collect()
    }

    fn add_to(&self, pipeline: &mut Value<'a>, version: Version) -> Result<()> {
        match self.kind {
            Kind::Function(function) => self.describe_function(function, pipeline.entry(".shader_functions")?)?,
            Kind::Kernel | Kind::Shader(_) => self.describe_stage(self.hardware_stage(pipeline)?, version)?,
        }
        if version >= FIRST_WITH_NAMED_FIELDS {
            // The assembler adds the key to every document, and an object is what its assembly would give.
            if let registers @ Value::Nil = pipeline.entry(".registers")? {
                *registers = Value::Map(Vec::new());
            }
            self.add_stage_fields(self.hardware_stage(pipeline)?)?;
            return self.add_pixel_fields(pipeline);
        }
        for [register, bits] in self.registers() {
            let value = pipeline.entry(".registers")?.entry(register)?;
            *value = Value::Number(value.number() | u64::from(bits));
        }
        Ok(())
    }

    fn hardware_stage<'v>(&self, pipeline: &'v mut Value<'a>) -> Result<&'v mut Value<'a>> {
        let (name, _) = name_and_place(self.stage);
        pipeline.entry(".hardware_stages")?.entry(format!(".{name}"))
    }

    fn describe_function(&self, function: &ShaderFunction, functions: &mut Value<'a>) -> Result<()> {
        let entry = functions.entry(self.name)?;
        entry.set(".backend_stack_size", function.frame_bytes)?;
        entry.set(".stack_frame_size_in_bytes", function.frame_bytes)?;
        entry.set(".lds_size", function.resources.lds_bytes)?;
        entry.set(".sgpr_count", self.sgpr_count())?;
        entry.set(".vgpr_count", self.launch.next_free_vgpr())
    }

    fn describe_stage(&self, stage: &mut Value<'a>, version: Version) -> Result<()> {
        if version < FIRST_WITHOUT_ENTRY_POINTS {
            let (name, _) = name_and_place(self.stage);
            stage.set(".entry_point", format!("_amdgpu_{name}_main"))?;
        }
        if self.launch.target.has(Feature::Mfma) {
            stage.set(".agpr_count", self.launch.descriptor.agprs)?;
        }
        stage.set(".entry_point_symbol", self.name)?;
        stage.set(".scratch_memory_size", self.scratch_size())?;
        stage.set(".sgpr_count", self.sgpr_count())?;
        stage.set(".vgpr_count", self.launch.next_free_vgpr())
    }

    /// What version 2 has in a stage's two resource registers.
    fn add_stage_fields(&self, stage: &mut Value<'a>) -> Result<()> {
        let Launch { descriptor, target } = self.launch;
        if !matches!(self.kind, Kind::Function(_)) {
            stage.set(".debug_mode", false)?;
            stage.set(".scratch_en", self.launch.has_scratch())?;
        }
        if target.has(Feature::NanModes) {
            stage.set(".ieee_mode", descriptor.mode.ieee)?;
        }
        stage.set(".wgp_mode", target.has(Feature::WorkgroupProcessorMode))?;
        stage.set(".mem_ordered", self.launch.states_modes())?;
        stage.set(".forward_progress", self.launch.states_modes())?;
        if self.stage == Stage::Compute {
            stage.set(".trap_present", target.has(Feature::TrapHandler))?;
            stage.set(".excp_en", 0)?;
        }
        // The front end may have set more aside than the variables take.
        let lds = stage.entry(".lds_size")?;
        let own = descriptor.lds_bytes.next_multiple_of(target.sizes().lds_granule);
        *lds = Value::Number(lds.number().max(own.into()));
        Ok(())
    }

    fn add_pixel_fields(&self, pipeline: &mut Value<'a>) -> Result<()> {
        let Some(shader) = self.pixel_shader() else { return Ok(()) };
        let registers = pipeline.entry(".graphics_registers")?;
        let granule = self.launch.target.sizes().pixel_lds_granule;
        registers.set(".ps_extra_lds_size", shader.resources.lds_bytes.next_multiple_of(granule))?;
        for (register, inputs) in
            [(".spi_ps_input_ena", shader.ps_input_ena), (".spi_ps_input_addr", shader.ps_input_addr)]
        {
            let fields = registers.entry(register)?;
            for (bit, name) in PIXEL_INPUTS.into_iter().enumerate() {
                fields.set(name, inputs >> bit & 1 != 0)?;
            }
        }
        Ok(())
    }
}

/// The register and the bit that make a stage's waves 32 lanes wide.
fn wave32_bit(stage: Stage) -> Option<[u32; 2]> {
    const COMPUTE_DISPATCH_INITIATOR: u32 = 0x2e00;
    const SPI_PS_IN_CONTROL: u32 = 0xa1b6;
    const VGT_SHADER_STAGES_EN: u32 = 0xa2d5;
    match stage {
        Stage::Compute => Some([COMPUTE_DISPATCH_INITIATOR, 1 << 15]),
        Stage::Pixel => Some([SPI_PS_IN_CONTROL, 1 << 15]),
        Stage::Hull => Some([VGT_SHADER_STAGES_EN, 1 << 21]),
        Stage::Geometry => Some([VGT_SHADER_STAGES_EN, 1 << 22]),
        Stage::Vertex => Some([VGT_SHADER_STAGES_EN, 1 << 23]),
        Stage::Export | Stage::Local => None,
    }
}

/// What PAL calls a stage, and where it comes among the stages.
fn name_and_place(stage: Stage) -> (&'static str, u32) {
    match stage {
        Stage::Local => ("ls", 0),
        Stage::Hull => ("hs", 1),
        Stage::Export => ("es", 2),
        Stage::Geometry => ("gs", 3),
        Stage::Vertex => ("vs", 4),
        Stage::Pixel => ("ps", 5),
        Stage::Compute => ("cs", 6),
    }
}
