//! Drops the functions, variables and declarations that nothing outside the module can reach.

use crate::ir::{Address, Body, Module, Op};
use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashSet;

pub fn remove_unused(module: &mut Module) {
    module.aliases.retain(|alias| alias.symbol.linkage.is_exported(None));
    let total = module.functions.len() + module.globals.len();
    let mut roots = exported_definitions(module);
    if roots.len() == total {
        return;
    }
    roots.extend(module.aliases.iter().map(|alias| alias.target));
    roots.extend(&module.used);
    roots.extend(module.named_in(module.asms.values()));
    let mut live = FxHashSet::default();
    reach(module, roots, &mut live);
    if live.len() < total {
        keep_only(module, &live);
    }
}

fn exported_definitions(module: &Module) -> Vec<Address> {
    let mut exported = Vec::new();
    for (id, function) in module.functions.iter() {
        if function.body.is_some() && function.symbol.linkage.is_exported(Some(function.signature.convention)) {
            exported.push(Address::Function(id));
        }
    }
    for (id, global) in module.globals.iter() {
        if global.initializer.is_some() && global.symbol.linkage.is_exported(None) {
            exported.push(Address::Global(id));
        }
    }
    exported
}

/// Adds the functions and variables of `work` to `reached`, with all that they refer to. Returns those that are new.
pub fn reach(module: &Module, mut work: Vec<Address>, reached: &mut FxHashSet<Address>) -> Vec<Address> {
    let mut new = Vec::new();
    while let Some(address) = work.pop() {
        if !reached.insert(address) {
            continue;
        }
        new.push(address);
        match address {
            Address::Function(id) if let Some(body) = &module.functions[id].body => work.extend(addresses_used(body)),
            Address::Global(id) if let Some(data) = &module.globals[id].initializer => {
                work.extend(data.pointers.iter().map(|pointer| pointer.target));
            }
            _ => {}
        }
    }
    new
}

/// Drops the other functions and variables, and renumbers the references to those that stay.
pub fn keep_only(module: &mut Module, live: &FxHashSet<Address>) {
    module.priorities.clear();
    let functions = retain(&mut module.functions, |id| live.contains(&Address::Function(id)));
    let globals = retain(&mut module.globals, |id| live.contains(&Address::Global(id)));
    let renumbered = |address| match address {
        Address::Function(id) => functions[id.index()].map(Address::Function),
        Address::Global(id) => globals[id.index()].map(Address::Global),
    };
    for address in module.data_addresses_mut() {
        *address = renumbered(*address).unwrap_or(*address);
    }
    for body in module.functions.values_mut().flat_map(|function| &mut function.body) {
        for node in body.values.values_mut() {
            if let Some(address) = node.op.address() {
                // Only a constant that nothing uses can still name what was dropped.
                node.op = renumbered(address).map_or(Op::Undef, Op::from);
            }
        }
    }
}

fn addresses_used(body: &Body) -> Vec<Address> {
    let mut used = vec![false; body.values.len()];
    for block in body.blocks.keys() {
        body.for_each_use(block, |value| used[value.index()] = true);
    }
    let mut addresses = Vec::new();
    // A constant comes after its operands, so one walk backwards finds those that only constants use.
    for (value, node) in body.values.iter().rev() {
        if used[value.index()] {
            addresses.extend(node.op.address());
            for arg in &body[node.args] {
                used[arg.index()] = true;
            }
        }
    }
    addresses
}

/// Drops the items that fail `keep`, and returns the new id of each old one.
fn retain<Id: EntityRef, T>(items: &mut PrimaryMap<Id, T>, keep: impl Fn(Id) -> bool) -> Vec<Option<Id>> {
    let old = std::mem::replace(items, PrimaryMap::new());
    old.into_iter().map(|(id, item)| keep(id).then(|| items.push(item))).collect()
}
