//! Runs a launch work-group by work-group, and within each wave by wave in turns.

use gcnc_frontend::ir::{Address, Convention, FuncId, ParamFlags, Stage};
use gcnc_frontend::ssa::Block;

use super::cell::Cell;
use super::device::Device;
use super::frame::Frame;
use super::layout::Layout;
use super::loaded::Loaded;
use super::settings::{Interpreter, WaveSize};
use super::shader;
use super::storage::Storage;
use super::wave::{Quads, State, Wave};
use crate::bits::low_bits;
use crate::error::{Error, Fault};
use crate::graphics::outputs::Outputs;
use crate::launch::{Launch, Workgroup};
use crate::memory::Memory;
use crate::outcome::Outcome;
use crate::processor::Processor;
use crate::program::{Options, Program};

impl Program for Interpreter {
    fn run(&self, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
        let kernel = self.entry(launch)?;
        let function = &self.module.functions[kernel];
        let processor = self.processor.as_deref().or(function.attributes.target_cpu.as_deref());
        let processor = Processor::nearest(processor.unwrap_or_default());
        let wave_size = self.wave_size.unwrap_or_else(|| WaveSize::of_kernel(&function.attributes));
        let mut memory = Memory::default();
        let loaded = Loaded::new(&self.module, kernel, launch, wave_size as usize, processor, &mut memory)?;

        let pixels = match &loaded.draw {
            Some(draw) if function.signature.convention == Convention::Shader(Stage::Pixel) => draw.items,
            _ => 0,
        };
        let storage = Storage::new(memory, self.strict);
        let outputs = Outputs::new(pixels);
        let mut device = Device {
            interpreter: self,
            options,
            loaded: &loaded,
            storage,
            steps: 0,
            is_barrier_signalled: false,
            outputs,
        };
        // A huge grid is listed only if it has to be reversed.
        let groups: Box<dyn Iterator<Item = _>> = if self.reversed {
            Box::new(self.in_turn(launch.workgroups()).into_iter())
        } else {
            Box::new(launch.workgroups())
        };
        for group in groups {
            run_workgroup(group, &mut device).map_err(Error::Fault)?;
        }
        let shader = loaded.draw.is_some().then(|| device.outputs.without_invalid_pixels());
        Ok(Outcome { args: loaded.dispatch.results(&mut device.storage.global), shader, ..Outcome::default() })
    }
}

impl Interpreter {
    /// The kernel or shader that a launch names, by its own name or by an alias.
    fn entry(&self, launch: &Launch) -> Result<FuncId, Error> {
        let alias = self.module.aliases.iter().find(|alias| alias.symbol.name == launch.kernel);
        for (id, function) in &self.module.functions {
            let is_named = function.symbol.name == launch.kernel
                || alias.is_some_and(|alias| alias.target == Address::Function(id));
            let is_right_kind = match function.signature.convention {
                Convention::Shader(_) => launch.shader.is_some(),
                convention => convention == Convention::Kernel && launch.shader.is_none(),
            };
            if is_named && is_right_kind && function.body.is_some() {
                return Ok(id);
            }
        }
        let kind = if launch.shader.is_some() { "shader" } else { "kernel" };
        Err(Error::Invalid(format!("there is no {kind} {:?}", launch.kernel)))
    }
}

fn run_workgroup(group: Workgroup, device: &mut Device) -> Result<(), Fault> {
    let lanes = device.loaded.lanes;
    device.storage.start_workgroup(device.loaded.dispatch.lds_size as usize, group.items().next_multiple_of(lanes));
    device.steps = 0;
    let mut waves = Vec::new();
    for first_item in device.interpreter.in_turn((0..group.items()).step_by(lanes)) {
        waves.push(start_wave(group, first_item, device)?);
    }
    while !waves.is_empty() {
        for wave in &mut waves {
            wave.take_turn(device)?;
            device.is_barrier_signalled |= wave.state == State::AtBarrier;
        }
        waves.retain(|wave| wave.state != State::Ended);
        if waves.iter().all(|wave| wave.state == State::AtBarrier) {
            device.is_barrier_signalled = false;
            for wave in &mut waves {
                wave.state = State::Running;
            }
        }
    }
    Ok(())
}

fn start_wave<'a>(group: Workgroup, first_item: usize, device: &mut Device<'a>) -> Result<Wave<'a>, Fault> {
    let loaded = device.loaded;
    // Any lane of a shader's wave may be a helper, or be switched on.
    let width = if loaded.draw.is_some() { loaded.lanes } else { loaded.lanes.min(group.items() - first_item) };
    let mut frame = device.frame(loaded.kernel, width, low_bits(width as u32), 0)?;
    let quads = match &loaded.draw {
        Some(draw) => shader::start(&mut frame, first_item, draw, device),
        None => {
            load_arguments(&mut frame, first_item, device)?;
            Quads::default()
        }
    };
    Ok(Wave { state: State::Running, group, first_item, width, quads, frame, callers: Vec::new(), suspended_cells: 0 })
}

/// Gives a kernel's first frame its arguments.
fn load_arguments(frame: &mut Frame, first_item: usize, device: &mut Device) -> Result<(), Fault> {
    let loaded = device.loaded;
    let params = frame.body.blocks[Block::ENTRY].params.iter().zip(&frame.function.signature.params);
    for ((&value, param), place) in params.zip(&loaded.signature.parameters) {
        let address = loaded.dispatch.kernarg + u64::from(place.offset);
        let mut cells = Vec::new();
        if param.flags.contains(ParamFlags::BY_REF) {
            cells.push(Cell::new(address));
        } else {
            let layout = Layout::new(&device.module().types, param.ty);
            let mut bytes = Vec::new();
            device.storage.read(first_item, address, layout.size, &mut bytes)?;
            layout.decode(&bytes, &mut cells);
        }
        for lane in 0..frame.width {
            frame.set(value, lane, &cells);
        }
    }
    Ok(())
}
