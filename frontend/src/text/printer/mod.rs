//! The printer. What it writes reads back as the same module, and LLVM 22 reads it too.

mod body;
mod data;
mod header;
mod intrinsic;
mod list;
mod names;
mod operation;
mod signature;
mod types;

use super::quoting::string;
use crate::ir::{Module, PalMetadata};
use indexmap::IndexSet;
use list::commas;
use std::fmt::{self, Display, Formatter};

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Printer { module: self, out, declarations: IndexSet::new(), nodes: IndexSet::new() }.module()
    }
}

struct Printer<'a, 'f> {
    module: &'a Module,
    out: &'a mut Formatter<'f>,
    /// The declarations of the intrinsics that have been called.
    declarations: IndexSet<String>,
    /// The items of each metadata tuple.
    nodes: IndexSet<String>,
}

impl Printer<'_, '_> {
    fn module(&mut self) -> fmt::Result {
        let module = self.module;
        if let Some(layout) = module.types.data_layout().unusual_text() {
            writeln!(self.out, "target datalayout = {}", string(layout))?;
        }
        if let Some(triple) = &module.triple {
            writeln!(self.out, "target triple = {}", string(triple))?;
        }
        self.data()?;
        for function in module.functions.values() {
            writeln!(self.out)?;
            self.function(function)?;
        }
        writeln!(self.out)?;
        for declaration in &self.declarations {
            writeln!(self.out, "declare {declaration}")?;
        }
        self.metadata()
    }

    fn metadata(&mut self) -> fmt::Result {
        let module = self.module;
        if let Some(version) = module.code_object_version {
            let flag = format!("i32 1, !\"amdhsa_code_object_version\", i32 {version}00");
            self.named_metadata("llvm.module.flags", [flag])?;
        }
        if let Some([major, minor]) = module.opencl_version {
            self.named_metadata("opencl.ocl.version", [format!("i32 {major}, i32 {minor}")])?;
        }
        if !module.printf_formats.is_empty() {
            let formats = module.printf_formats.iter().map(|text| format!("!{}", string(text)));
            self.named_metadata("llvm.printf.fmts", formats)?;
        }
        match &module.pal_metadata {
            Some(PalMetadata::MessagePack(bytes)) => {
                self.named_metadata("amdgpu.pal.metadata.msgpack", [format!("!{}", string(bytes))])?;
            }
            Some(PalMetadata::Registers(pairs)) => {
                let items = pairs.iter().flatten().map(|&number| format!("i32 {}", number.cast_signed()));
                self.named_metadata("amdgpu.pal.metadata", [commas(items).to_string()])?;
            }
            None => {}
        }
        for (number, items) in self.nodes.iter().enumerate() {
            writeln!(self.out, "!{number} = !{{{items}}}")?;
        }
        Ok(())
    }

    fn named_metadata(&mut self, name: &str, tuples: impl IntoIterator<Item = String>) -> fmt::Result {
        let nodes: Vec<_> = tuples.into_iter().map(|items| self.node(items)).collect();
        writeln!(self.out, "!{name} = !{{{}}}", commas(&nodes))
    }

    /// A reference to a tuple with these items.
    fn node(&mut self, items: impl Into<String>) -> String {
        let (number, _) = self.nodes.insert_full(items.into());
        format!("!{number}")
    }
}
