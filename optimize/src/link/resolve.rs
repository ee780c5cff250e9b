//! Of the symbols that share a name, keeps the one that LLVM's linker would, and points the uses of the others at it.

use super::{Files, hide};
use cranelift_entity::EntityRef;
use gcnc_frontend::ir::{Address, Body, Cast, FuncId, GlobalId, Linkage, Module, Op, Symbol, Type, Visibility};
use gcnc_frontend::passes::remove_unused;
use gcnc_frontend::{Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};

/// Where the libraries' symbols start in a module that they have been appended to.
#[derive(Clone, Copy)]
pub struct FirstOfLibraries {
    function: usize,
    global: usize,
    alias: usize,
}

impl FirstOfLibraries {
    pub fn after(module: &Module) -> Self {
        Self { function: module.functions.len(), global: module.globals.len(), alias: module.aliases.len() }
    }

    fn covers(self, entry: Entry) -> bool {
        match entry {
            Entry::Function(id) => id.index() >= self.function,
            Entry::Global(id) => id.index() >= self.global,
            Entry::Alias(index) => index >= self.alias,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Function(FuncId),
    Global(GlobalId),
    Alias(usize),
}

/// Of two symbols with one name the stronger is kept, and of two equals the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    WeakDeclaration,
    Declaration,
    AvailableExternally,
    Library,
    LinkOnce,
    Weak,
    Strong,
}

struct Resolver<'a> {
    module: &'a mut Module,
    libraries: Option<FirstOfLibraries>,
    files: &'a Files<'a>,
}

pub fn resolve(module: &mut Module, libraries: Option<FirstOfLibraries>, files: &Files) -> Result<()> {
    let mut resolver = Resolver { module, libraries, files };
    let (local, visible): (Vec<Entry>, _) =
        resolver.in_file_order().into_iter().partition(|&entry| resolver.symbol(entry).linkage.is_local());
    let kept = resolver.choose(&visible)?;
    let mut redirects = FxHashMap::default();
    for entry in visible {
        let winner = kept[&resolver.symbol(entry).name];
        if winner != entry {
            if !matches!(entry, Entry::Alias(_)) {
                redirects.insert(resolver.address(entry), resolver.address(winner));
            }
            resolver.give_way(entry, winner)?;
        }
    }
    for &entry in kept.values() {
        resolver.hide_if_from_library(entry);
    }
    resolver.rename_apart(&local, kept.into_keys().collect())?;
    redirect(module, &redirects, files)?;
    remove_unused(module);
    Ok(())
}

impl Resolver<'_> {
    fn in_file_order(&self) -> Vec<Entry> {
        let module = &*self.module;
        let mut entries: Vec<Entry> = module.functions.keys().map(Entry::Function).collect();
        entries.extend(module.globals.keys().map(Entry::Global));
        entries.extend((0..module.aliases.len()).map(Entry::Alias));
        entries.sort_by_key(|&entry| (self.is_from_library(entry), self.symbol(entry).loc));
        entries
    }

    fn is_from_library(&self, entry: Entry) -> bool {
        self.libraries.is_some_and(|first| first.covers(entry))
    }

    fn symbol(&self, entry: Entry) -> &Symbol {
        match entry {
            Entry::Alias(index) => &self.module.aliases[index].symbol,
            _ => self.module.symbol(self.address(entry)),
        }
    }

    fn symbol_mut(&mut self, entry: Entry) -> &mut Symbol {
        match entry {
            Entry::Function(id) => &mut self.module.functions[id].symbol,
            Entry::Global(id) => &mut self.module.globals[id].symbol,
            Entry::Alias(index) => &mut self.module.aliases[index].symbol,
        }
    }

    fn address(&self, entry: Entry) -> Address {
        match entry {
            Entry::Function(id) => Address::Function(id),
            Entry::Global(id) => Address::Global(id),
            Entry::Alias(index) => self.module.aliases[index].target,
        }
    }

    fn strength(&self, entry: Entry) -> Strength {
        let is_defined = matches!(entry, Entry::Alias(_)) || self.module.is_defined(self.address(entry));
        match self.symbol(entry).linkage {
            Linkage::Weak if !is_defined => Strength::WeakDeclaration,
            _ if !is_defined => Strength::Declaration,
            Linkage::AvailableExternally => Strength::AvailableExternally,
            _ if self.is_from_library(entry) => Strength::Library,
            Linkage::LinkOnce | Linkage::LinkOnceOdr => Strength::LinkOnce,
            Linkage::Weak | Linkage::WeakOdr => Strength::Weak,
            Linkage::External | Linkage::Internal | Linkage::Private => Strength::Strong,
        }
    }

    /// The entry that is kept of each name.
    fn choose(&self, entries: &[Entry]) -> Result<FxHashMap<String, Entry>> {
        let mut kept = FxHashMap::default();
        for &entry in entries {
            let earlier = kept.entry(self.symbol(entry).name.clone()).or_insert(entry);
            let strength = self.strength(entry);
            if *earlier != entry && strength == Strength::Strong && self.strength(*earlier) == Strength::Strong {
                return Err(self.clash(entry, *earlier, "is defined twice"));
            }
            if strength > self.strength(*earlier) || self.is_larger_common(entry, *earlier) {
                *earlier = entry;
            }
        }
        Ok(kept)
    }

    /// Of two `common` variables, which are weak and all zeros, the larger serves both.
    fn is_larger_common(&self, entry: Entry, other: Entry) -> bool {
        let size = |entry| {
            let Entry::Global(id) = entry else { return None };
            let global = &self.module.globals[id];
            let is_common = self.strength(entry) == Strength::Weak && global.initializer == Some(Default::default());
            is_common.then(|| self.module.types.size(global.ty))
        };
        size(entry).zip(size(other)).is_some_and(|(own, other)| own > other)
    }

    fn clash(&self, entry: Entry, other: Entry, problem: &str) -> Error {
        let Symbol { name, loc, .. } = self.symbol(entry);
        let here = self.files.name_at(*loc);
        let there = self.files.name_at(self.symbol(other).loc);
        Error::new(*loc, format!("`@{}` {problem}: in {there} and in {here}", name.escape_debug()))
    }

    /// Leaves `loser` without a name or a definition, and `winner` with what the loser's users count on.
    fn give_way(&mut self, loser: Entry, winner: Entry) -> Result<()> {
        // The parser has already bound the alias's uses to its target.
        if matches!(loser, Entry::Alias(_)) && self.symbol(loser).linkage.is_replaceable() {
            return Err(self.clash(loser, winner, "is a weak alias, which another definition cannot replace"));
        }
        match (self.address(loser), self.address(winner)) {
            (Address::Function(own), Address::Function(other)) => {
                let is_entry = |id: FuncId| self.module.functions[id].signature.convention.is_entry();
                if is_entry(own) != is_entry(other) {
                    return Err(self.clash(loser, winner, "is both a kernel or shader and a callable function"));
                }
            }
            (Address::Global(own), Address::Global(other)) => {
                let globals = &mut self.module.globals;
                globals[other].align = globals[other].align.max(globals[own].align);
                globals[other].constant &= globals[own].constant || globals[other].initializer.is_some();
            }
            _ => return Err(self.clash(loser, winner, "is both a function and a variable")),
        }
        let lost = self.symbol_mut(loser);
        lost.name.clear();
        lost.linkage = Linkage::Internal;
        let visibility = lost.visibility;
        let is_from_library = self.is_from_library(loser);
        let kept = self.symbol_mut(winner);
        if !is_from_library && (kept.visibility == Visibility::Default || visibility == Visibility::Hidden) {
            kept.visibility = visibility;
        }
        match loser {
            Entry::Function(id) => self.module.functions[id].body = None,
            Entry::Global(id) => self.module.globals[id].initializer = None,
            Entry::Alias(_) => {}
        }
        Ok(())
    }

    fn hide_if_from_library(&mut self, entry: Entry) {
        let is_entry =
            matches!(entry, Entry::Function(id) if self.module.functions[id].signature.convention.is_entry());
        if self.strength(entry) == Strength::Library && !is_entry {
            hide(self.symbol_mut(entry));
        }
    }

    /// Adds a number to the name of each local symbol that another has.
    fn rename_apart(&mut self, local: &[Entry], mut taken: FxHashSet<String>) -> Result<()> {
        let in_assembly = self.module.named_in(self.module.asms.values());
        let clashing: Vec<Entry> =
            local.iter().copied().filter(|&it| !taken.insert(self.symbol(it).name.clone())).collect();
        let mut number = 0;
        for entry in clashing {
            let Symbol { name, loc, .. } = self.symbol(entry);
            if in_assembly.contains(&self.address(entry)) {
                let message = format!("inline assembly names `@{}`, and several files have one", name.escape_debug());
                return Err(Error::new(*loc, message));
            }
            self.symbol_mut(entry).name = loop {
                number += 1;
                let numbered = format!("{name}.{number}");
                if taken.insert(numbered.clone()) {
                    break numbered;
                }
            };
        }
        Ok(())
    }
}

fn redirect(module: &mut Module, redirects: &FxHashMap<Address, Address>, files: &Files) -> Result<()> {
    // An alias that is kept may stand for a symbol that has given way. A circle of those ends somewhere.
    let follow = |address| {
        let chain = std::iter::successors(Some(address), |link| redirects.get(link).copied());
        chain.take(redirects.len() + 1).last().unwrap_or(address)
    };
    let in_data: Vec<Address> =
        module.data_addresses_mut().map(|address| std::mem::replace(address, follow(*address))).collect();
    for old in in_data {
        if module.address_type(old).bits() != module.address_type(follow(old)).bits() {
            let Symbol { name, loc, .. } = module.symbol(follow(old));
            let user = files.name_at(module.symbol(old).loc);
            let message = format!("{user} has `@{}` in an initialiser, in another address space", name.escape_debug());
            return Err(Error::new(*loc, message));
        }
    }
    for id in module.functions.keys() {
        let Some(mut body) = module.functions[id].body.take() else { continue };
        redirect_in_body(&mut body, |address| (follow(address), module.address_type(follow(address))));
        module.functions[id].body = Some(body);
    }
    Ok(())
}

/// A use that has the variable in another address space than its definition does gets a cast.
fn redirect_in_body(body: &mut Body, new_address_and_type: impl Fn(Address) -> (Address, Type)) {
    let mut has_casts = false;
    for value in body.values.keys() {
        let Some((address, ty)) = body[value].op.address().map(&new_address_and_type) else { continue };
        if ty == body[value].ty {
            body[value].op = address.into();
        } else {
            let original = body.make(address.into(), ty, &[]);
            body.redefine(value, Op::Cast(Cast::AddrSpace), &[original]);
            has_casts = true;
        }
    }
    if has_casts {
        // A constant must come after its operands.
        body.compact();
    }
}
