//! Makes one module of several inputs, and of what they need from libraries.
//!
//! Each file is parsed by itself. The modules are then put one after another (`append`), and of the symbols that share a
//! name one is kept (`resolve`). A location counts in all the texts together, and [`Files`] tells whose it is.

mod append;
mod comdats;
mod constructors;
mod controls;
mod device;
mod files;
mod library;
mod math;
mod resolve;
mod search;
mod settings;

pub use device::DeviceLibraries;
pub use files::{File, Files};
pub use library::Library;

use gcnc_frontend::ir::{Address, Linkage, Module, Symbol, Visibility};
use gcnc_frontend::passes::remove_unused;
use gcnc_frontend::{Error, Result};
use gcnc_machine::Subtarget;
use rustc_hash::FxHashSet;

/// A parsed file, with the offset of its text among the [`Files`]. Its own locations still count from zero.
pub struct Unit {
    pub module: Module,
    pub start: usize,
}

/// Where to look for what a module lacks, in this order.
#[derive(Clone, Copy)]
pub struct Libraries<'a> {
    pub named: &'a [Library],
    pub device: Option<&'a DeviceLibraries>,
}

impl Libraries<'_> {
    pub fn are_none(self) -> bool {
        self.named.is_empty() && self.device.is_none()
    }
}

/// Links the other inputs into the first, whose text must come first among the `files`.
pub fn join(mut module: Module, others: Vec<Unit>, files: &Files) -> Result<Module> {
    let mut comdats = comdats::Comdats::of(&module);
    let mut constructors = constructors::Constructors::default();
    constructors.take_from(&mut module);
    for mut unit in others {
        let name = &files.starting_at(unit.start).name;
        settings::merge(&mut module, &unit.module, name)?;
        comdats.drop_duplicates(&mut unit.module, name)?;
        append::append(&mut module, unit);
        constructors.take_from(&mut module);
    }
    constructors.finish(&mut module);
    resolve::resolve(&mut module, None, files)?;
    Ok(module)
}

/// Adds what `module` needs from the libraries, as internal, and defines the device libraries' control constants.
pub fn add_libraries(module: &mut Module, libraries: Libraries, processor: Subtarget, files: &mut Files) -> Result<()> {
    // What only dead code mentions is not needed.
    remove_unused(module);
    if !libraries.are_none() {
        math::call_libraries(module);
    }
    let controls = controls::Controls::of(module, processor);
    let first = resolve::FirstOfLibraries::after(module);
    for mut unit in search::needed_parts(module, libraries, files)? {
        settings::check_layout(module, &unit.module, &files.starting_at(unit.start).name)?;
        controls.adapt(&mut unit.module);
        append::append(module, unit);
    }
    resolve::resolve(module, Some(first), files)?;
    controls.define(module);
    controls::obey(module);
    Ok(())
}

/// Hides every function but the kernels, the shaders and those that `@llvm.used` lists.
pub fn internalize(module: &mut Module) {
    let used: FxHashSet<Address> = module.used.iter().copied().collect();
    for alias in &mut module.aliases {
        if matches!(alias.target, Address::Function(id) if !module.functions[id].signature.convention.is_entry()) {
            hide(&mut alias.symbol);
        }
    }
    for (id, function) in module.functions.iter_mut() {
        let is_callable = !function.signature.convention.is_entry();
        if function.body.is_some() && is_callable && !used.contains(&Address::Function(id)) {
            hide(&mut function.symbol);
        }
    }
}

fn hide(symbol: &mut Symbol) {
    if !symbol.linkage.is_local() {
        symbol.linkage = Linkage::Internal;
        symbol.visibility = Visibility::Default;
    }
}

/// Fails for a function that is only declared, unless as weak. The unused ones must have been removed.
pub fn check_complete(module: &Module, libraries: Libraries, files: &Files) -> Result<()> {
    let mut declarations = module.functions.values().filter(|function| function.body.is_none());
    let Some(missing) = declarations.find(|function| function.symbol.linkage != Linkage::Weak) else { return Ok(()) };
    let mut places: Vec<String> = files.inputs().map(|file| file.name.clone()).collect();
    places.extend(libraries.named.iter().map(|library| library.name().to_owned()));
    places.extend(libraries.device.map(DeviceLibraries::describe));
    let message = format!("`@{}` is not defined in {}", missing.symbol.name.escape_debug(), places.join(" or "));
    Err(Error::new(missing.symbol.loc, message))
}
