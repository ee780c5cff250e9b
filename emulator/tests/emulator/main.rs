//! The instruction emulator, on small programs that LLVM's tools assemble.

/// Leaves a test early where LLVM is not installed.
macro_rules! needs_llvm {
    () => {
        if !crate::harness::has_llvm() {
            return;
        }
    };
}

mod arithmetic;
mod calls;
mod cdna4;
mod command;
mod compiled;
mod cores;
mod cycles;
mod early;
mod gpu;
mod graphics;
mod harness;
mod interpreter;
mod intrinsics;
mod lanes;
mod launch;
#[path = "../../examples/common/llvm.rs"]
mod llvm;
mod matrix;
mod memory;
mod printf;
mod rdna;
mod rdna1;
mod rdna4;
mod scalar_cache;
mod unwritten;
mod wait_states;
mod waits;
