//! Starts a shader's waves the way that Mesa's and PAL's drivers set the hardware up.

use super::addressing::scratch_descriptor;
use super::checks::barrier::LdsWrites;
use super::checks::scalar_cache::ScalarCache;
use super::code::Code;
use super::graphics::Pipeline;
use super::mode::Mode;
use super::registers::{Registers, Word};
use super::setup::scratch_offset;
use super::storage::{SCRATCH_BASE, Scratch, Shadowed};
use super::wave::Wave;
use super::{Device, run_workgroup, vector};
use crate::dispatch::{Dispatch, MAX_LDS};
use crate::graphics::driver::{self, Draw, Source};
use crate::graphics::launch::Shader;
use crate::graphics::outputs::Outputs;
use crate::graphics::{Generation, whole_quads};
use crate::isa::register::{Reg, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::{LANES, each_lane, low_bits};
use crate::loader::CodeObject;
use crate::loader::config::{Config, Stage};
use crate::loader::descriptor::Descriptor;
use crate::memory::Memory;
use crate::{Error, Launch, Options, Outcome};

/// The dwords of each of a pixel shader's inputs.
const PIXEL_INPUTS: [usize; 16] = [2, 2, 2, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1];
const MAX_SGPRS: usize = 100;

pub(crate) fn run_shader(
    object: &CodeObject,
    config: &Config,
    launch: &Launch,
    shader: &Shader,
    options: &Options,
) -> Result<Outcome, Error> {
    let mut target = config.target;
    target.lanes = shader.lanes(if target.is(Chips::RDNA) { 32 } else { LANES })?;
    if target.lanes != LANES && !target.is(Chips::RDNA) {
        return Err(Error::Invalid(format!("a wave of {} has {LANES} lanes", target.name)));
    }
    let (descriptor, mut memory) = (config.descriptor(target, shader.float_mode), Memory::default());
    let dispatch = Dispatch::new(launch, &driver::signature(launch)?, &mut memory)?;
    // PAL does not know a shader's wave size, and leaves it to the code to correct the descriptor.
    let scratch = scratch_descriptor(config.target);
    let draw = Draw::new(launch, shader, &dispatch, Generation::of(target), scratch, &mut memory)?;
    let base = object.load(&mut memory, Some(shader.code_address()))?;
    let lds_size = descriptor.lds_size.saturating_add(launch.lds);
    check(config, &draw, lds_size).map_err(Error::Invalid)?;

    let start = Start { config, descriptor: &descriptor, draw: &draw, entry: base + descriptor.entry };
    let mut waves: Vec<_> = (0..draw.items.div_ceil(target.lanes)).map(|index| start.wave(index)).collect();
    let is_pixel = config.stage == Stage::Pixel;
    let outputs = Outputs::new(if is_pixel { draw.items } else { 0 });
    let mut device = Device {
        target,
        options,
        code: Code::new(object, base, &descriptor, &memory),
        memory,
        scalar_cache: ScalarCache::default(),
        lds: Shadowed::new(lds_size as usize),
        lds_writes: LdsWrites::new(lds_size as usize, waves.len()),
        buffers: vector::Buffers::default(),
        instructions: 0,
        has_one_wave: waves.len() == 1,
        pipeline: Some(Pipeline { shader, is_pixel, epilog: base + config.code.end, outputs }),
    };
    run_workgroup(&mut waves, &mut device).map_err(Error::Fault)?;
    Ok(Outcome {
        args: dispatch.results(device.memory),
        instructions: Some(device.instructions),
        cycles: Some(waves.iter().map(|wave| wave.clock.cycles()).sum()),
        shader: device.pipeline.map(|pipeline| pipeline.outputs.without_invalid_pixels()),
    })
}

fn check(config: &Config, draw: &Draw, lds_size: u32) -> Result<(), String> {
    let (allocated, enabled) = (config.allocated_inputs, config.enabled_inputs);
    if lds_size > MAX_LDS {
        Err(format!("the launch needs {lds_size} bytes of LDS, and there are {MAX_LDS}"))
    } else if draw.sgprs.len() > MAX_SGPRS || draw.shader.returns.is_some_and(|it| usize::from(it.sgprs) > MAX_SGPRS) {
        Err(format!("a shader takes and returns at most {MAX_SGPRS} SGPRs"))
    } else if config.stage == Stage::Pixel && (enabled & !allocated != 0 || allocated & 0x7f == 0) {
        Err(format!("the hardware cannot fill the pixel inputs {enabled:#x} of {allocated:#x}"))
    } else {
        Ok(())
    }
}

struct Start<'a> {
    config: &'a Config,
    descriptor: &'a Descriptor,
    draw: &'a Draw,
    entry: u64,
}

impl Start<'_> {
    fn wave(&self, index: usize) -> Wave {
        let (target, descriptor) = (self.descriptor.target, self.descriptor);
        let mut registers = Registers::new(descriptor.vgprs, descriptor.agprs, target);
        let scratch =
            Scratch::new(SCRATCH_BASE + u64::from(scratch_offset(index)), descriptor.private_size, target.lanes);
        if target.is(Chips::ARCHITECTED_SCRATCH) {
            registers.set_scalar(Reg::FLAT_SCRATCH.span(2), Word::known(scratch.base));
        }
        for (number, value) in (0..).zip(self.sgprs(index, target)) {
            registers.set_dword(Reg::scalar(number), Word::known(value));
        }
        let first = index * target.lanes;
        let covered = self.draw.coverage(first, target.lanes);
        registers.set_scalar(Span::EXEC, Word::known(covered));
        let filled =
            if self.config.stage == Stage::Pixel { whole_quads(covered) } else { low_bits(target.lanes as u32) };
        for (number, source) in (0..descriptor.vgprs as u32).zip(self.vgprs()) {
            for (source, lane) in
                source.into_iter().flat_map(|source| each_lane(filled).map(move |lane| (source, lane)))
            {
                registers.row_mut(Reg::vector(number)).set_lane(lane, Word::known(source.get(first + lane)));
            }
        }
        let mut wave = Wave::new(index, self.entry, registers, Mode(descriptor.mode), scratch, target);
        wave.calls.are_from_shader = true;
        wave
    }

    fn sgprs(&self, wave: usize, target: Target) -> Vec<u32> {
        let buffers = match self.config.stage {
            Stage::Compute => scratch_descriptor(target) as u64,
            _ => self.draw.shader.driver_table(),
        };
        let mut sgprs =
            if self.config.has_buffers_pointer { vec![buffers as u32, (buffers >> 32) as u32] } else { Vec::new() };
        sgprs.extend(self.draw.sgprs.iter().map(|source| source.get(wave)));
        if self.descriptor.has_scratch && !target.is(Chips::ARCHITECTED_SCRATCH) {
            let place = if self.config.stage == Stage::Merged { 5 } else { sgprs.len() };
            sgprs.resize(sgprs.len().max(place + 1), 0);
            sgprs[place] = scratch_offset(wave);
        }
        sgprs
    }

    /// What is in each of the first VGPRs, if anything.
    fn vgprs(&self) -> Vec<Option<&Source>> {
        let (mut given, mut sources) = (self.draw.vgprs.iter(), Vec::new());
        for (input, dwords) in PIXEL_INPUTS.into_iter().enumerate().filter(|_| self.config.stage == Stage::Pixel) {
            for source in std::iter::repeat_with(|| given.next()).take(dwords) {
                if self.config.allocated_inputs >> input & 1 != 0 {
                    sources.push(source.filter(|_| self.config.enabled_inputs >> input & 1 != 0));
                }
            }
        }
        sources.into_iter().chain(given.map(Some)).collect()
    }
}
