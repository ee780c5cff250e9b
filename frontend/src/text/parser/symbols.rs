//! The names after `@`. A use may come first, so it holds the name's number in a `GlobalId` until the end.

use super::Parser;
use crate::ir::{Address, FuncId, GlobalId, Op, Symbol};
use crate::ssa::Value;
use crate::text::cursor::Name;
use crate::{Error, Loc, Result};
use cranelift_entity::EntityRef;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub struct Symbols<'a> {
    names: IndexMap<Name<'a>, Meaning, FxBuildHasher>,
    /// The constants that hold a name's number.
    pub uses: Vec<(FuncId, Value)>,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    /// So far it has only been used, first at this place.
    Undefined(Loc),
    Defined(Address),
    Alias(GlobalId, Loc),
}

impl<'a> Symbols<'a> {
    pub fn mention(&mut self, name: Name<'a>, loc: Loc) -> GlobalId {
        let entry = self.names.entry(name);
        let number = GlobalId::new(entry.index());
        entry.or_insert(Meaning::Undefined(loc));
        number
    }

    pub fn define(&mut self, name: Name<'a>, symbol: &mut Symbol, meaning: Meaning) -> Result<()> {
        symbol.name = match &name {
            Name::Number(number) => format!("__unnamed_{}", u64::from(*number) + 1),
            // A leading 1 asks that the name not be mangled, and none is.
            Name::Text(text) => text.strip_prefix('\u{1}').unwrap_or(text).to_owned(),
        };
        match self.names.insert(name.clone(), meaning) {
            None | Some(Meaning::Undefined(_)) => Ok(()),
            Some(_) => Err(Error::new(symbol.loc, format!("`@{name}` is defined twice"))),
        }
    }

    /// What each name stands for in the end.
    fn addresses(&mut self) -> Result<Vec<Address>> {
        let mut addresses = Vec::with_capacity(self.names.len());
        let mut chain = Vec::new();
        for mut index in 0..self.names.len() {
            let address = loop {
                let (loc, problem) = match self.names[index] {
                    Meaning::Defined(address) => break address,
                    Meaning::Alias(target, _) if chain.len() <= self.names.len() => {
                        chain.push(std::mem::replace(&mut index, target.index()));
                        continue;
                    }
                    Meaning::Alias(_, loc) => (loc, "is an alias of itself"),
                    Meaning::Undefined(loc) => (loc, "is not defined or declared"),
                };
                let name = self.names.get_index(index).map(|entry| entry.0.to_string()).unwrap_or_default();
                return Err(Error::new(loc, format!("`@{name}` {problem}")));
            };
            chain.drain(..).for_each(|alias| self.names[alias] = Meaning::Defined(address));
            addresses.push(address);
        }
        Ok(addresses)
    }
}

impl Parser<'_> {
    pub(super) fn resolve_symbols(&mut self) -> Result<()> {
        let addresses = self.symbols.addresses()?;
        let module = &mut self.module;
        for &(function, value) in &self.symbols.uses {
            if let Some(body) = &mut module.functions[function].body
                && let Op::Global(number) = body[value].op
            {
                body[value].op = addresses[number.index()].into();
            }
        }
        for address in module.data_addresses_mut() {
            if let Address::Global(number) = *address {
                *address = addresses[number.index()];
            }
        }
        Ok(())
    }
}
