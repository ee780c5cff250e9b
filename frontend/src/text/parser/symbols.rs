//! The names after `@`. A use may come before its definition, so until the end of the text each `GlobalId` is only the
//! number of a name, which may turn out to be a function's or an alias's.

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

/// Whether the text gives a function its body, or a variable its initialiser.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Defined,
    Declared,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    /// So far it has only been used, first at this place.
    Undefined(Loc),
    Defined(Address),
    Alias(GlobalId, Loc),
}

impl<'a> Symbols<'a> {
    /// The number of a name that is used at `loc`.
    pub fn mention(&mut self, name: Name<'a>, loc: Loc) -> GlobalId {
        let entry = self.names.entry(name);
        let number = GlobalId::new(entry.index());
        entry.or_insert(Meaning::Undefined(loc));
        number
    }

    /// Gives a name its meaning, and `symbol` the name that it has in the output.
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
        (0..self.names.len()).map(|index| self.follow_aliases(index)).collect()
    }

    /// What one name stands for. The aliases on the way learn the answer, so that no chain is followed twice.
    fn follow_aliases(&mut self, mut index: usize) -> Result<Address> {
        let mut chain = Vec::new();
        let address = loop {
            let runs_in_circle = chain.len() > self.names.len();
            match self.names[index] {
                Meaning::Defined(address) => break address,
                Meaning::Undefined(loc) => return Err(self.error(index, loc, "is not defined or declared")),
                Meaning::Alias(_, loc) if runs_in_circle => {
                    return Err(self.error(index, loc, "is an alias of itself"));
                }
                Meaning::Alias(target, _) => {
                    chain.push(index);
                    index = target.index();
                }
            }
        };
        for alias in chain {
            self.names[alias] = Meaning::Defined(address);
        }
        Ok(address)
    }

    fn error(&self, index: usize, loc: Loc, problem: &str) -> Error {
        Error::new(loc, format!("`@{}` {problem}", self.names.keys()[index]))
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
