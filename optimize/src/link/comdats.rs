//! A comdat is a group of definitions that is kept or dropped as a whole. Of those with one name, the first is kept.

use gcnc_frontend::ir::{ComdatKind, Linkage, Module, Symbol};
use gcnc_frontend::{Error, Loc, Result};
use rustc_hash::FxHashSet;

/// The names of the comdats so far.
pub struct Comdats(FxHashSet<String>);

impl Comdats {
    pub fn of(module: &Module) -> Self {
        let functions = module.functions.values().map(|function| &function.symbol);
        let globals = module.globals.values().map(|global| &global.symbol);
        Self(functions.chain(globals).filter_map(|symbol| symbol.comdat.clone()).collect())
    }

    /// Turns the members of comdats that have been seen into declarations. A local member stays, as long as it is used.
    pub fn drop_duplicates(&mut self, module: &mut Module, file: &str) -> Result<()> {
        let Self(own) = Self::of(module);
        let kinds = &module.comdat_kinds;
        let by_size = kinds.iter().find(|&(name, &kind)| kind == ComdatKind::Largest && self.0.contains(name));
        if let Some((name, _)) = by_size {
            let name = name.escape_debug();
            let message = format!("{file} has the comdat `${name}` again, and choosing the `largest` is not supported");
            return Err(Error::new(Loc::NOWHERE, message));
        }
        let is_duplicate = |name: &String| self.0.contains(name) && kinds.get(name) != Some(&ComdatKind::NoDeduplicate);
        let loses = |symbol: &Symbol| !symbol.linkage.is_local() && symbol.comdat.as_ref().is_some_and(is_duplicate);
        for function in module.functions.values_mut().filter(|function| loses(&function.symbol)) {
            function.symbol.linkage = Linkage::External;
            function.body = None;
        }
        for global in module.globals.values_mut().filter(|global| loses(&global.symbol)) {
            global.symbol.linkage = Linkage::External;
            global.initializer = None;
        }
        self.0.extend(own);
        drop_aliases_of_dropped(module);
        Ok(())
    }
}

/// An alias is in the comdat of its target.
fn drop_aliases_of_dropped(module: &mut Module) {
    let mut aliases = std::mem::take(&mut module.aliases);
    aliases.retain(|alias| module.is_defined(alias.target) || module.symbol(alias.target).comdat.is_none());
    module.aliases = aliases;
}
