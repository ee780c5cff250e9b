//! The metadata that runtimes read: one tree, written as MessagePack in ELF and as YAML in assembly.

mod hsa;
mod pal;
mod value;
mod yaml;

pub(crate) use hsa::hsa_metadata;
pub(crate) use pal::pal_metadata;
pub(crate) use value::Value;
