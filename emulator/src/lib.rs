//! Runs AMDGPU kernels on the CPU: an instruction emulator and an IR interpreter.
