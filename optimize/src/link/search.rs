//! Looks each undefined name up in the libraries, and then the names that their definitions leave undefined.

use super::library::{Library, Selection};
use super::{DeviceLibraries, Files, Libraries, Unit, controls};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, Address, Linkage, Module};
use rustc_hash::FxHashSet;

/// One unit for each library that anything is needed from.
pub fn needed_parts(module: &Module, libraries: Libraries, files: &mut Files) -> Result<Vec<Unit>> {
    let mut undefined = Vec::new();
    let mut settled: FxHashSet<String> = FxHashSet::default();
    for address in module.addresses() {
        let symbol = module.symbol(address);
        if !module.is_defined(address) && !is_dynamic_lds(module, address) {
            undefined.push(symbol.name.clone());
        } else if symbol.linkage.defines_for_others() {
            settled.insert(symbol.name.clone());
        }
    }
    let aliases = module.aliases.iter().filter(|alias| alias.symbol.linkage != Linkage::Internal);
    settled.extend(aliases.map(|alias| alias.symbol.name.clone()));

    let mut search = Search { libraries, selections: Vec::new(), files };
    search.selections.resize_with(libraries.named.len() + DeviceLibraries::COUNT, || None);
    while let Some(name) = undefined.pop() {
        if settled.insert(name.clone()) {
            search.look_up(&name, &mut undefined)?;
        }
    }
    let mut units = Vec::new();
    for selection in search.selections.into_iter().flatten() {
        units.extend(selection.finish(files)?);
    }
    Ok(units)
}

/// Such a variable is declared in order to stay undefined.
fn is_dynamic_lds(module: &Module, address: Address) -> bool {
    let Address::Global(id) = address else { return false };
    let global = &module.globals[id];
    global.space == AddrSpace::LOCAL && module.types.size(global.ty) == 0
}

struct Search<'a, 'f, 't> {
    libraries: Libraries<'a>,
    /// Of the named libraries and then of the device libraries, as far as they have been opened.
    selections: Vec<Option<Selection<'a>>>,
    files: &'f mut Files<'t>,
}

impl<'a> Search<'a, '_, '_> {
    fn look_up(&mut self, name: &str, undefined: &mut Vec<String>) -> Result<()> {
        let Libraries { named, device } = self.libraries;
        for (place, library) in named.iter().enumerate() {
            if self.selection(place, library)?.take(name, undefined)? {
                return Ok(());
            }
        }
        let Some(device) = device.filter(|_| !controls::is_control(name)) else { return Ok(()) };
        for number in DeviceLibraries::search_order(name) {
            if let Some(library) = device.get(number)?
                && self.selection(named.len() + number, library)?.take(name, undefined)?
            {
                break;
            }
        }
        Ok(())
    }

    fn selection(&mut self, place: usize, library: &'a Library) -> Result<&mut Selection<'a>> {
        Ok(match &mut self.selections[place] {
            Some(selection) => selection,
            unopened => unopened.insert(Selection::new(library, self.files)?),
        })
    }
}
