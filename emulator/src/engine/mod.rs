//! The emulator: runs a launch work-group by work-group, and within each wave by wave in turns.
//!
//! `kernel` and `shader` start the waves, and `step` takes each instruction through the `checks` and on to the module
//! that executes its kind. Those modules add methods to `Wave`. `cores` shares the work-groups out among threads.

mod access;
mod addressing;
mod atomic;
mod barrier;
mod checks;
mod code;
mod conversion;
mod cores;
mod cross_lane;
mod device;
mod graphics;
pub mod kernel;
mod matrix;
mod mode;
mod place;
mod quad_distance;
mod ray;
mod registers;
mod scalar;
mod scalar_memory;
mod scratch;
mod shader;
mod stack;
mod step;
mod storage;
mod texture;
mod timing;
mod trace;
mod vector;
mod wave;
mod word;

use crate::error::Error;
use crate::launch::Launch;
use crate::loader::object::CodeObject;
use crate::outcome::Outcome;
use crate::program::{Options, Program};

impl Program for CodeObject {
    fn run(&self, launch: &Launch, options: &Options) -> Result<Outcome, Error> {
        let name = &launch.kernel;
        match (self.shaders.iter().find(|config| config.name == *name), &launch.shader) {
            (Some(config), Some(shader)) => shader::run(self, config, launch, shader, options),
            (Some(_), None) => Err(Error::Invalid(format!("the launch of {name} needs a `shader`"))),
            (None, Some(_)) => Err(Error::Invalid(format!("there is no shader {name:?}"))),
            (None, None) => kernel::run(self, self.kernel(name)?, launch, options),
        }
    }
}
