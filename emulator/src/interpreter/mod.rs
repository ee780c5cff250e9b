//! The interpreter: runs the IR itself, with the lanes of a wave in step.

mod assembly;
mod buffer;
mod cell;
mod effects;
mod format;
mod frame;
mod hardware;
mod image;
mod integer;
mod lanes;
mod plan;
mod pure;
mod real;
mod shader;
mod storage;
mod texture;
mod wave;
mod wide;

use gcnc_frontend::Loc;
use gcnc_frontend::ir::{Address, Attributes, Convention, Module, Stage};

use self::image::Image;
use self::storage::Storage;
use self::wave::{State, Wave};
use crate::graphics::Generation;
use crate::{Error, Launch, Options, Outcome, Outputs, Program};

/// The rule that an instruction broke.
type Fault = String;

/// A module of IR, ready to be launched.
#[derive(Clone, Debug)]
pub struct Interpreter {
    module: Module,
    /// Where each line of the source starts.
    lines: Vec<usize>,
    /// By default the kernel's attributes decide, or else it is 64.
    pub wave_size: Option<WaveSize>,
    /// Whose descriptors and format codes apply. By default the attributes decide, or else it is gfx900.
    pub processor: Option<String>,
    /// Whether it is a fault when something that the IR leaves open (poison, a NaN's payload, the last bit of an
    /// approximate function) decides a branch, an address or what is stored to global memory.
    pub strict: bool,
    /// Whether work-groups, waves and lanes take their turns last to first, and `freeze` picks other bits. An
    /// outcome that depends on a race or on what `freeze` picks then comes out differently.
    pub reversed: bool,
}

/// The lanes in a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum WaveSize {
    #[value(name = "32")]
    Wave32 = 32,
    #[value(name = "64")]
    Wave64 = 64,
}

impl WaveSize {
    /// What a processor uses for compute unless it is told otherwise.
    pub fn of_processor(name: &str) -> Self {
        if name.starts_with("gfx1") { Self::Wave32 } else { Self::Wave64 }
    }

    fn of_kernel(attributes: &Attributes) -> Self {
        let has = |feature| attributes.target_features.as_ref().is_some_and(|features| features.contains(feature));
        match () {
            _ if has("+wavefrontsize64") => Self::Wave64,
            _ if has("+wavefrontsize32") => Self::Wave32,
            _ => Self::of_processor(attributes.target_cpu.as_deref().unwrap_or_default()),
        }
    }
}

/// All that a wave shares with others.
struct Device<'a> {
    interpreter: &'a Interpreter,
    options: &'a Options,
    image: &'a Image,
    storage: Storage,
    /// The instructions that the work-group has run.
    steps: u64,
    outputs: Outputs,
}

impl Interpreter {
    /// The module must have passed the verifier.
    pub fn new(module: Module) -> Self {
        Self { module, lines: Vec::new(), wave_size: None, processor: None, strict: false, reversed: false }
    }

    /// Reads and verifies LLVM's textual IR.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = gcnc_frontend::decode(bytes).map_err(|error| Error::Invalid(error.message))?;
        let lines: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        match gcnc_frontend::parse(text).and_then(|module| gcnc_frontend::verify(&module).map(|()| module)) {
            Ok(module) => Ok(Self { lines, ..Self::new(module) }),
            Err(error) => Err(Error::Invalid(match line_of(&lines, error.loc) {
                Some(line) => format!("line {line}: {error}"),
                None => error.message,
            })),
        }
    }

    fn in_turn<T>(&self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        if self.reversed {
            items.reverse();
        }
        items
    }
}

fn line_of(lines: &[usize], loc: Loc) -> Option<usize> {
    loc.offset().map(|offset| lines.partition_point(|&start| start <= offset)).filter(|&line| line > 0)
}

impl Program for Interpreter {
    fn run(&self, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
        let alias = self.module.aliases.iter().find(|alias| alias.symbol.name == launch.kernel);
        let kernel = self.module.functions.iter().find(|&(id, function)| {
            let is_entry = match function.signature.convention {
                Convention::Shader(_) => launch.shader.is_some(),
                convention => convention == Convention::Kernel && launch.shader.is_none(),
            };
            let is_aliased = alias.is_some_and(|alias| alias.target == Address::Function(id));
            is_entry && function.body.is_some() && (is_aliased || function.symbol.name == launch.kernel)
        });
        let kind = if launch.shader.is_some() { "shader" } else { "kernel" };
        let (kernel, function) =
            kernel.ok_or_else(|| Error::Invalid(format!("there is no {kind} {:?}", launch.kernel)))?;
        let generation = match self.processor.as_ref().or(function.attributes.target_cpu.as_ref()) {
            Some(name) if name.starts_with("gfx11") => Generation::Rdna3,
            Some(name) if name.starts_with("gfx10") => Generation::Rdna2,
            _ => Generation::Gfx9,
        };
        let is_pixel = function.signature.convention == Convention::Shader(Stage::Pixel);
        let wave_size = self.wave_size.unwrap_or_else(|| WaveSize::of_kernel(&function.attributes));
        let (image, memory) = Image::new(&self.module, kernel, launch, wave_size, generation)?;
        let storage = Storage::new(memory, self.strict);
        let outputs = Outputs::new(image.draw.as_ref().filter(|_| is_pixel).map_or(0, |draw| draw.items));
        let mut device = Device { interpreter: self, options, image: &image, storage, steps: 0, outputs };
        let groups: Box<dyn Iterator<Item = _>> = match self.reversed {
            true => Box::new(self.in_turn(launch.workgroups()).into_iter()),
            false => Box::new(launch.workgroups()),
        };
        for (id, size) in groups {
            device.run_workgroup(id, size).map_err(Error::Fault)?;
        }
        let shader = image.draw.is_some().then(|| device.outputs.without_invalid_pixels());
        Ok(Outcome { args: image.dispatch.results(device.storage.global), shader, ..Outcome::default() })
    }
}

impl Device<'_> {
    fn run_workgroup(&mut self, id: [u32; 3], size: [u32; 3]) -> Result<(), Fault> {
        let items = size.iter().product::<u32>() as usize;
        self.storage.start_workgroup(self.image.dispatch.lds_size as usize, items.next_multiple_of(self.image.lanes));
        self.steps = 0;
        let firsts = self.interpreter.in_turn((0..items).step_by(self.image.lanes));
        let mut waves =
            firsts.into_iter().map(|first| Wave::new(self, id, size, first)).collect::<Result<Vec<_>, _>>()?;
        while !waves.is_empty() {
            for wave in &mut waves {
                wave.take_turn(self)?;
            }
            waves.retain(|wave| wave.state != State::Ended);
            if waves.iter().all(|wave| wave.state == State::AtBarrier) {
                waves.iter_mut().for_each(|wave| wave.state = State::Running);
            }
        }
        Ok(())
    }
}
