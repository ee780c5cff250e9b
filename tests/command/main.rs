//! The `gcnc` program, as a script or a person uses it.

mod failures;
mod harness;
mod input;
mod limits;
mod linking;
mod llc;
mod machine_ir;
mod options;
