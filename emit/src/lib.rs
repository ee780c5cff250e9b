//! Internal to gcnc: waits, hazards, assembly text, encodings and ELF.

mod finish;

pub use finish::{BranchOutOfRange, Role, finish, insert_waits, relax_branches, resolve_hazards, shrink};
