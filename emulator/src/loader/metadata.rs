//! The part of the MessagePack metadata that a launch needs.

use serde::Deserialize;
use serde_bytes::ByteBuf;

use super::descriptor::Descriptor;
use super::elf::parse_note;
use super::object::Role;
use crate::dispatch::{Hidden, Parameter, Signature};
use crate::host::Service;

#[derive(Deserialize)]
pub struct Metadata {
    #[serde(rename = "amdhsa.kernels", default)]
    pub kernels: Vec<Kernel>,
    /// They need not be UTF-8.
    #[serde(rename = "amdhsa.printf", default)]
    pub printf_formats: Vec<ByteBuf>,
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
    #[serde(rename = ".vgpr_count", default)]
    pub vgprs: u32,
    #[serde(rename = ".kind", default)]
    kind: String,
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

pub fn parse(note: &[u8]) -> Result<Metadata, String> {
    parse_note(note)
}

impl Kernel {
    pub fn role(&self) -> Role {
        match self.kind.as_str() {
            "init" => Role::Constructor,
            "fini" => Role::Destructor,
            _ => Role::Ordinary,
        }
    }

    pub fn signature(&self, descriptor: &Descriptor) -> Signature {
        let mut signature = Signature {
            kernarg_size: self.kernarg_size,
            lds_size: descriptor.resources.lds_size,
            private_size: descriptor.resources.private_size,
            ..Signature::default()
        };
        for &Argument { offset, size, ref kind, pointee_align } in &self.args {
            match kind.strip_prefix("hidden_") {
                Some("hostcall_buffer") => signature.services.push((Service::Hostcalls, offset)),
                Some("heap_v1") => signature.services.push((Service::Heap, offset)),
                Some("printf_buffer") => signature.services.push((Service::PrintfBuffer, offset)),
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
