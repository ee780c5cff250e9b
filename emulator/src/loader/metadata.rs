//! The part of the MessagePack metadata that a launch needs.

use serde::Deserialize;

use super::descriptor::Descriptor;
use super::elf::parse_note;
use crate::dispatch::{Hidden, Parameter, Signature};

#[derive(Deserialize)]
struct Metadata {
    #[serde(rename = "amdhsa.kernels", default)]
    kernels: Vec<Kernel>,
}

#[derive(Deserialize)]
pub struct Kernel {
    #[serde(rename = ".name")]
    pub name: String,
    #[serde(rename = ".symbol")]
    pub symbol: String,
    #[serde(rename = ".args", default)]
    args: Vec<Argument>,
    #[serde(rename = ".kernarg_segment_size")]
    kernarg_size: u32,
    #[serde(rename = ".max_flat_workgroup_size", default)]
    pub max_workgroup: Option<u32>,
}

#[derive(Deserialize)]
struct Argument {
    #[serde(rename = ".offset")]
    offset: u32,
    #[serde(rename = ".size")]
    size: u32,
    #[serde(rename = ".value_kind")]
    kind: String,
    #[serde(rename = ".pointee_align", default)]
    pointee_align: Option<u32>,
}

pub fn parse(note: &[u8]) -> Result<Vec<Kernel>, String> {
    Ok(parse_note::<Metadata>(note)?.kernels)
}

impl Kernel {
    pub fn signature(&self, descriptor: &Descriptor) -> Signature {
        let mut signature = Signature {
            kernarg_size: self.kernarg_size,
            lds_size: descriptor.resources.lds_size,
            private_size: descriptor.resources.private_size,
            ..Signature::default()
        };
        for &Argument { offset, size, ref kind, pointee_align } in &self.args {
            match kind.strip_prefix("hidden_") {
                Some(name) => signature.hidden.extend(hidden(name).map(|hidden| (hidden, offset))),
                None => signature.parameters.push(Parameter { offset, size, pointee_align }),
            }
        }
        signature
    }
}

/// `None` for a hidden argument that stays zero.
fn hidden(name: &str) -> Option<Hidden> {
    let (stem, axis) = match name.rsplit_once('_') {
        Some((stem, "x")) => (stem, 0),
        Some((stem, "y")) => (stem, 1),
        Some((stem, "z")) => (stem, 2),
        _ => (name, 0),
    };
    Some(match stem {
        "block_count" => Hidden::BlockCount(axis),
        "group_size" => Hidden::GroupSize(axis),
        "remainder" => Hidden::Remainder(axis),
        "global_offset" => Hidden::GlobalOffset(axis),
        "grid_dims" => Hidden::GridDimensions,
        "dynamic_lds_size" => Hidden::DynamicLdsSize,
        "private_base" => Hidden::PrivateBase,
        "shared_base" => Hidden::SharedBase,
        "queue_ptr" => Hidden::Queue,
        _ => return None,
    })
}
