//! Drops the functions, variables and declarations that nothing outside the module can reach.

use crate::ir::{Address, Body, Convention, Linkage, Module, Op};
use cranelift_entity::{EntityRef, PrimaryMap};
use rustc_hash::FxHashSet;

pub fn remove_unused(module: &mut Module) {
    module.aliases.retain(|alias| !is_discardable(alias.symbol.linkage));
    let functions = module.functions.iter().filter(|(_, function)| {
        let (kernel, linkage) = (function.signature.convention == Convention::Kernel, function.symbol.linkage);
        function.body.is_some() && (!is_discardable(linkage) || kernel && linkage != Linkage::AvailableExternally)
    });
    let globals = module.globals.iter();
    let globals = globals.filter(|(_, global)| global.initializer.is_some() && !is_discardable(global.symbol.linkage));
    let mut work: Vec<Address> = functions.map(|(id, _)| Address::Function(id)).collect();
    work.extend(globals.map(|(id, _)| Address::Global(id)));
    let total = module.functions.len() + module.globals.len();
    if work.len() == total {
        return;
    }
    work.extend(module.aliases.iter().map(|alias| alias.target).chain(module.used.iter().copied()));
    let mut live = FxHashSet::default();
    while let Some(address) = work.pop() {
        match address {
            _ if !live.insert(address) => {}
            Address::Function(id) => work.extend(module.functions[id].body.iter().flat_map(addresses_used)),
            Address::Global(id) => {
                let pointers = module.globals[id].initializer.iter().flat_map(|data| &data.pointers);
                work.extend(pointers.map(|pointer| pointer.target));
            }
        }
    }
    if live.len() == total {
        return;
    }

    let functions = retain(&mut module.functions, |id| live.contains(&Address::Function(id)));
    let globals = retain(&mut module.globals, |id| live.contains(&Address::Global(id)));
    let renamed = |address| match address {
        Address::Function(id) => functions[id.index()].map(Address::Function),
        Address::Global(id) => globals[id.index()].map(Address::Global),
    };
    module.data_addresses_mut().for_each(|address| *address = renamed(*address).unwrap_or(*address));
    for node in
        module.functions.values_mut().flat_map(|function| &mut function.body).flat_map(|body| body.values.values_mut())
    {
        if let Some(address) = node.op.address() {
            node.op = renamed(address).map_or(Op::Undef, Op::from);
        }
    }
}

/// Whether a module that needs the symbol has its own definition.
pub(super) fn is_discardable(linkage: Linkage) -> bool {
    !matches!(linkage, Linkage::External | Linkage::Weak | Linkage::WeakOdr)
}

fn addresses_used(body: &Body) -> Vec<Address> {
    let mut used = vec![false; body.values.len()];
    body.blocks.keys().for_each(|block| body.for_each_use(block, |value| used[value.index()] = true));
    let mut addresses = Vec::new();
    // A constant comes after its operands.
    for (value, node) in body.values.iter().rev() {
        if used[value.index()] {
            addresses.extend(node.op.address());
            body[node.args].iter().for_each(|arg| used[arg.index()] = true);
        }
    }
    addresses
}

/// Returns the new id of each old one.
fn retain<Id: EntityRef, T>(items: &mut PrimaryMap<Id, T>, keep: impl Fn(Id) -> bool) -> Vec<Option<Id>> {
    let old = std::mem::replace(items, PrimaryMap::new());
    old.into_iter().map(|(id, item)| keep(id).then(|| items.push(item))).collect()
}
