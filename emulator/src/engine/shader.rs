//! Runs a shader's launch, and starts each wave the way that Mesa's and PAL's drivers set the hardware up.

use super::code::Code;
use super::device::{Device, Pipeline};
use super::scratch::wave_offset;
use super::step::run_workgroup;
use super::wave::Wave;
use super::word::Word;
use crate::bits::{LANES, has_bit, low_bits, to_dwords, whole_quads};
use crate::buffer_descriptor::BufferDescriptor;
use crate::dispatch::{Dispatch, check_lds_size};
use crate::error::Error;
use crate::graphics::driver::{self, Draw, InputDword};
use crate::graphics::launch::Shader;
use crate::graphics::lds;
use crate::graphics::outputs::Outputs;
use crate::isa::register::{Reg, Span};
use crate::launch::Launch;
use crate::loader::config::{Config, Stage};
use crate::loader::descriptor::Resources;
use crate::loader::object::CodeObject;
use crate::memory::Memory;
use crate::outcome::Outcome;
use crate::processor::{Features, Target};
use crate::program::Options;

/// The dwords of each of a pixel shader's inputs.
const PIXEL_INPUTS: [usize; 16] = [2, 2, 2, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1];
/// The pixel inputs that are weights for interpolation. The hardware needs at least one of them.
const WEIGHTS: u32 = 0x7f;
const MAX_SGPRS: usize = 100;
/// Where a hull or geometry shader has its wave's scratch offset.
const MERGED_SCRATCH_SGPR: usize = 5;

pub fn run(
    object: &CodeObject,
    config: &Config,
    launch: &Launch,
    shader: &Shader,
    options: &Options,
) -> Result<Outcome, Error> {
    let processor = config.target.processor;
    let target = Target { lanes: shader.lanes(processor.default_lanes())?, ..config.target };
    if target.lanes != LANES && !target.has(Features::WAVE32) {
        return Err(Error::Invalid(format!("a wave of {} has {LANES} lanes", processor.name)));
    }
    let resources = config.resources(target, shader.float_mode);
    resources.check().map_err(|why| Error::Invalid(format!("{}: {why}", config.name)))?;
    let mut memory = Memory::default();
    let dispatch = Dispatch::new(launch, &driver::signature(launch)?, processor, &mut memory)?;
    let draw = Draw::new(launch, shader, &dispatch, target.family(), &mut memory)?;
    // PAL does not know a shader's wave size, and leaves it to the code to correct the descriptor.
    draw.provide_scratch(BufferDescriptor::scratch(config.target), &mut memory);
    let lds = lds::lay_out(&object.lds_symbols, &shader.lds_symbols).map_err(Error::Invalid)?;
    let image = object.load(&mut memory, Some(shader.code_address()), &lds.addresses)?.image;
    let lds_size = resources.lds_size.max(lds.size).saturating_add(launch.lds);
    check_lds_size(lds_size.into(), processor)?;
    check_inputs(config, &draw).map_err(Error::Invalid)?;

    let start = Start { config, resources: &resources, draw: &draw, image };
    let mut waves: Vec<_> = (0..draw.items.div_ceil(target.lanes)).map(|index| start.wave(index)).collect();
    let is_pixel = config.stage == Stage::Pixel;
    let outputs = Outputs::new(if is_pixel { draw.items } else { 0 });
    let mut device = Device::new(Code::new(object, image, &resources, &memory), memory, launch, options);
    device.pipeline = Some(Pipeline { shader, is_pixel, epilog: image + config.code.end, outputs });
    let cost = run_workgroup(&mut waves, lds_size, &mut device).map_err(Error::Fault)?;
    Ok(Outcome {
        args: dispatch.results(&mut device.memory),
        instructions: Some(cost.instructions),
        cycles: Some(cost.cycles),
        shader: device.pipeline.map(|pipeline| pipeline.outputs.without_invalid_pixels()),
        ..Outcome::default()
    })
}

fn check_inputs(config: &Config, draw: &Draw) -> Result<(), String> {
    let returned_sgprs = draw.shader.returns.map_or(0, |returns| returns.sgprs.into());
    if draw.sgprs.len().max(returned_sgprs) > MAX_SGPRS {
        return Err(format!("a shader takes and returns at most {MAX_SGPRS} SGPRs"));
    }
    let allocated = config.allocated_inputs;
    let enabled = config.enabled_inputs;
    if config.stage == Stage::Pixel && (enabled & !allocated != 0 || allocated & WEIGHTS == 0) {
        return Err(format!("the hardware cannot fill the pixel inputs {enabled:#x} of {allocated:#x}"));
    }
    Ok(())
}

/// What all the waves of a launch start from.
struct Start<'a> {
    config: &'a Config,
    resources: &'a Resources,
    draw: &'a Draw,
    /// The code object's address.
    image: u64,
}

impl Start<'_> {
    fn wave(&self, index: usize) -> Wave {
        let mut wave = Wave::new(index, self.resources, self.image, self.resources.private_size);
        wave.calls.are_from_shader = true;
        wave.registers.set_sgprs(0, &self.sgprs(index));
        if self.config.stage == Stage::Compute && self.resources.target.has(Features::IDS_IN_TRAP_REGISTERS) {
            wave.set_trap_ids(0, Some([0, 0]));
        }

        let lanes = self.resources.target.lanes;
        let first_item = index * lanes;
        let covered = self.draw.coverage(first_item, lanes);
        wave.registers.set_scalar(Span::EXEC, Word::known(covered));
        let filled = if self.config.stage == Stage::Pixel { whole_quads(covered) } else { low_bits(lanes as u32) };
        for (number, input) in (0..self.resources.vgprs as u32).zip(self.vgprs()) {
            if let Some(input) = input {
                let row = wave.registers.row_mut(Reg::vector(number));
                row.set_lanes(filled, |lane, _| Word::known(input.get(first_item + lane)));
            }
        }
        wave
    }

    fn sgprs(&self, wave: usize) -> Vec<u32> {
        let mut sgprs = Vec::new();
        if self.config.has_buffers_pointer {
            // A compute shader gets the start of the scratch descriptor itself, and the others a pointer to it.
            let buffers = match self.config.stage {
                Stage::Compute => BufferDescriptor::scratch(self.resources.target).0,
                Stage::Pixel | Stage::Merged | Stage::Vertex => self.draw.shader.driver_table().into(),
            };
            sgprs.extend(&to_dwords(buffers)[..2]);
        }
        sgprs.extend(self.draw.sgprs.iter().map(|input| input.get(wave)));
        if self.resources.needs_scratch_offset() {
            let is_merged = self.config.stage == Stage::Merged && !self.resources.target.has(Features::SEPARATE_STAGES);
            let place = if is_merged { MERGED_SCRATCH_SGPR } else { sgprs.len() };
            sgprs.resize(sgprs.len().max(place + 1), 0);
            sgprs[place] = wave_offset(wave);
        }
        sgprs
    }

    /// What is in each of the first VGPRs, if anything.
    fn vgprs(&self) -> Vec<Option<&InputDword>> {
        let mut given = self.draw.vgprs.iter();
        let mut vgprs = Vec::new();
        if self.config.stage == Stage::Pixel {
            // The launch gives every input. Only those that are allocated take registers.
            for (input, dwords) in PIXEL_INPUTS.into_iter().enumerate() {
                let is_allocated = has_bit(self.config.allocated_inputs.into(), input);
                let is_enabled = has_bit(self.config.enabled_inputs.into(), input);
                for _ in 0..dwords {
                    let dword = given.next();
                    if is_allocated {
                        vgprs.push(dword.filter(|_| is_enabled));
                    }
                }
            }
        }
        vgprs.extend(given.map(Some));
        vgprs
    }
}
