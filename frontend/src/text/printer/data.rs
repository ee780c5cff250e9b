//! Global variables and aliases.

use super::{Printer, Quoted, commas, string};
use crate::ir::{AddrSpace, Address, Global, Initializer, Linkage, Module, PointerInit, Symbol, Type, Visibility};
use crate::text::keywords::Keyword;
use std::fmt::{self, Display, from_fn};

/// Linkage and visibility, each with a space after it.
pub fn prefix(symbol: &Symbol, defined: bool) -> impl Display {
    from_fn(move |f| {
        match symbol.linkage {
            Linkage::External => {}
            Linkage::Weak if !defined => f.write_str("extern_weak ")?,
            linkage => write!(f, "{} ", linkage.word())?,
        }
        if symbol.dso_local {
            f.write_str("dso_local ")?;
        }
        if symbol.visibility == Visibility::Default { Ok(()) } else { write!(f, "{} ", symbol.visibility.word()) }
    })
}

fn typed_address(module: &Module, address: Address) -> String {
    format!("{} @{}", module.types.display(module.address_type(address)), Quoted(&module.symbol(address).name))
}

impl Printer<'_, '_> {
    pub(super) fn data(&mut self) -> fmt::Result {
        let module = self.module;
        module.globals.values().try_for_each(|global| self.global(global))?;
        for alias in &module.aliases {
            let (name, target) = (Quoted(&alias.symbol.name), typed_address(module, alias.target));
            let ty = if let Address::Function(_) = alias.target { "void ()" } else { "i8" };
            writeln!(self.out, "@{name} = {}alias {ty}, {target}", prefix(&alias.symbol, true))?;
        }
        if !module.used.is_empty() {
            let used = module.used.iter().map(|&address| match module.address_type(address).addr_space() {
                Some(AddrSpace::FLAT) => typed_address(module, address),
                _ => format!("ptr addrspacecast ({} to ptr)", typed_address(module, address)),
            });
            let (len, used) = (module.used.len(), commas(used));
            writeln!(self.out, "@llvm.used = appending global [{len} x ptr] [{used}], section \"llvm.metadata\"")?;
        }
        Ok(())
    }

    fn global(&mut self, global: &Global) -> fmt::Result {
        let Global { symbol, initializer, .. } = global;
        let external = if initializer.is_none() && symbol.linkage == Linkage::External { "external " } else { "" };
        let (name, prefix) = (Quoted(&symbol.name), prefix(symbol, initializer.is_some()));
        let kind = if global.constant { "constant" } else { "global" };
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

    /// Only the bytes are known, so it is written as a packed struct of strings and addresses.
    fn initializer(&mut self, data: &Initializer, size: u64) -> fmt::Result {
        let mut fields = Vec::new();
        let mut at = 0;
        for pointer in data.pointers.iter().map(Some).chain([None]) {
            let end = pointer.map_or(size, |pointer| pointer.offset);
            let known = |offset: u64| offset.min(data.bytes.len() as u64) as usize;
            let bytes = &data.bytes[known(at)..known(end)];
            if !bytes.is_empty() {
                fields.push((format!("[{} x i8]", bytes.len()), format!("c{}", string(bytes))));
            }
            if let zeros @ 1.. = end - at - bytes.len() as u64 {
                fields.push((format!("[{zeros} x i8]"), "zeroinitializer".to_owned()));
            }
            if let Some(pointer) = pointer {
                fields.push(self.pointer(pointer));
                at = end + u64::from(pointer.size);
            }
        }
        let types = commas(fields.iter().map(|field| &field.0));
        write!(self.out, "<{{ {types} }}> <{{ {} }}>", commas(fields.iter().map(|(ty, value)| format!("{ty} {value}"))))
    }

    fn pointer(&self, pointer: &PointerInit) -> (String, String) {
        let module = self.module;
        let mut address = typed_address(module, pointer.target);
        if pointer.addend != 0 {
            let ty = module.types.display(module.address_type(pointer.target));
            address = format!("{ty} getelementptr (i8, {address}, i64 {})", pointer.addend);
        }
        let ty = module.types.display(Type::int(8 * u16::from(pointer.size))).to_string();
        let value = format!("ptrtoint ({address} to {ty})");
        (ty, value)
    }
}
