//! Global variables and aliases.

use super::Printer;
use super::list::commas;
use super::signature::prefix;
use crate::ir::{AddrSpace, Address, Global, Initializer, Linkage, Module, PointerInit, Type};
use crate::text::quoting::{Quoted, string};
use std::fmt;
use std::ops::Range;

/// A field of the struct that an initialiser is written as.
struct Field {
    ty: String,
    value: String,
}

fn typed_address(module: &Module, address: Address) -> String {
    format!("{} @{}", module.types.display(module.address_type(address)), Quoted(&module.symbol(address).name))
}

impl Printer<'_, '_> {
    pub(super) fn data(&mut self) -> fmt::Result {
        let module = self.module;
        for global in module.globals.values() {
            self.global(global)?;
        }
        for alias in &module.aliases {
            let name = Quoted(&alias.symbol.name);
            let target = typed_address(module, alias.target);
            let ty = if let Address::Function(_) = alias.target { "void ()" } else { "i8" };
            writeln!(self.out, "@{name} = {}alias {ty}, {target}", prefix(&alias.symbol, true))?;
        }
        if !module.used.is_empty() {
            let used = module.used.iter().map(|&address| match module.address_type(address).addr_space() {
                Some(AddrSpace::FLAT) => typed_address(module, address),
                _ => format!("ptr addrspacecast ({} to ptr)", typed_address(module, address)),
            });
            let used = commas(used);
            let len = module.used.len();
            writeln!(self.out, "@llvm.used = appending global [{len} x ptr] [{used}], section \"llvm.metadata\"")?;
        }
        Ok(())
    }

    fn global(&mut self, global: &Global) -> fmt::Result {
        let Global { symbol, initializer, .. } = global;
        let external = if initializer.is_none() && symbol.linkage == Linkage::External { "external " } else { "" };
        let name = Quoted(&symbol.name);
        let prefix = prefix(symbol, initializer.is_some());
        let is_provisional = initializer.as_ref().is_some_and(|data| data.is_provisional);
        let provisional = if is_provisional { "externally_initialized " } else { "" };
        let kind = format!("{provisional}{}", if global.constant { "constant" } else { "global" });
        write!(self.out, "@{name} = {external}{prefix}addrspace({}) {kind} ", global.space.0)?;
        let ty = self.module.types.display(global.ty);
        match initializer {
            None => write!(self.out, "{ty}")?,
            Some(data) if data.undefined => write!(self.out, "{ty} poison")?,
            Some(data) if data.bytes.is_empty() && data.pointers.is_empty() => {
                write!(self.out, "{ty} zeroinitializer")?
            }
            Some(data) => self.initializer(data, self.module.types.size(global.ty))?,
        }
        if let Some(section) = &global.section {
            write!(self.out, ", section {}", string(section))?;
        }
        writeln!(self.out, ", align {}", global.align.bytes())
    }

    /// Of an initialiser only the bytes are known, so it is written as a packed struct of strings and addresses.
    fn initializer(&mut self, data: &Initializer, size: u64) -> fmt::Result {
        let mut fields = Vec::new();
        let mut at = 0;
        for pointer in &data.pointers {
            add_bytes(&mut fields, data, at..pointer.offset);
            fields.push(self.pointer(pointer));
            at = pointer.offset + u64::from(pointer.size);
        }
        add_bytes(&mut fields, data, at..size);
        let types = commas(fields.iter().map(|field| &field.ty));
        let values = commas(fields.iter().map(|field| format!("{} {}", field.ty, field.value)));
        write!(self.out, "<{{ {types} }}> <{{ {values} }}>")
    }

    fn pointer(&self, pointer: &PointerInit) -> Field {
        let module = self.module;
        let mut address = typed_address(module, pointer.target);
        if pointer.addend != 0 {
            let ty = module.types.display(module.address_type(pointer.target));
            address = format!("{ty} getelementptr (i8, {address}, i64 {})", pointer.addend);
        }
        let ty = module.types.display(Type::int(8 * u16::from(pointer.size))).to_string();
        let value = format!("ptrtoint ({address} to {ty})");
        Field { ty, value }
    }
}

/// Adds the fields for a range without addresses: a string for the bytes that are stored, and zeros for the rest.
fn add_bytes(fields: &mut Vec<Field>, data: &Initializer, range: Range<u64>) {
    let within_stored = |offset: u64| offset.min(data.bytes.len() as u64) as usize;
    let bytes = &data.bytes[within_stored(range.start)..within_stored(range.end)];
    if !bytes.is_empty() {
        fields.push(Field { ty: format!("[{} x i8]", bytes.len()), value: format!("c{}", string(bytes)) });
    }
    let zeros = range.end - range.start - bytes.len() as u64;
    if zeros > 0 {
        fields.push(Field { ty: format!("[{zeros} x i8]"), value: "zeroinitializer".to_owned() });
    }
}
