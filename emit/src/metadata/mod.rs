//! The metadata that runtimes read: one tree, written as MessagePack in ELF and as YAML in assembly.

mod document;
mod hsa;
mod pal;
mod value;
mod yaml;

pub(crate) use hsa::hsa_metadata;
pub(crate) use pal::{PalNote, pal_note};
pub(crate) use value::Value;
