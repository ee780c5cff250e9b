//! The interpreter: runs the IR itself, with the lanes of a wave in step.
//!
//! `run` starts the waves, `control` follows their branches and `calls` their calls, and `effects` runs the other
//! instructions or hands them on. Those modules add methods to `Wave`.

mod addresses;
mod assembly;
mod bits;
mod buffer;
mod calls;
mod cell;
mod control;
mod device;
mod effects;
mod format;
mod frame;
mod hardware;
mod integer;
mod interpolation;
mod lanes;
mod layout;
mod loaded;
mod matrix;
mod packed;
mod plan;
mod pure;
mod real;
mod run;
mod settings;
mod shader;
mod small_floats;
mod storage;
mod texture;
mod wave;
mod wide;

pub use self::settings::{Interpreter, WaveSize};
