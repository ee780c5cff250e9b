//! An emulated device, whose memory lasts from one launch to the next.

use std::collections::{HashMap, HashSet};

use crate::engine::kernel::{self, Loaded};
use crate::error::Error;
use crate::host::{Host, Printed};
use crate::launch::Launch;
use crate::loader::object::{CodeObject, Placement, Role, Variable};
use crate::memory::{Access, Memory};
use crate::outcome::Outcome;
use crate::program::Options;

/// Memory, the code objects that are loaded into it, and the host that serves their `printf` and `malloc`.
///
/// A pointer is an address like any other, so it can be passed in an [`Argument::Value`](crate::Argument::Value), in
/// a structure, or in a buffer. After a fault, memory holds what had been stored until then.
#[derive(Default)]
pub struct Gpu {
    pub options: Options,
    memory: Memory,
    host: Host,
    /// The addresses that `allocate` and `map` have given out.
    buffers: HashSet<u64>,
    modules: HashMap<Module, (CodeObject, Placement)>,
    modules_loaded: u64,
}

/// A code object that a [`Gpu`] has loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Module(u64);

impl Gpu {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Returns the address of a new buffer. Faults call it `name`.
    pub fn allocate(&mut self, name: &str, bytes: Vec<u8>) -> Result<u64, Error> {
        let address = self.memory.allocate(name, bytes, Access::ReadWrite)?;
        self.keep(address);
        Ok(address)
    }

    /// Makes a buffer at a given address. A copy of the host's memory at the host's own address keeps the pointers
    /// in it valid.
    pub fn map(&mut self, name: &str, address: u64, bytes: Vec<u8>, access: Access) -> Result<(), Error> {
        self.memory.map(name, address, bytes, access)?;
        self.keep(address);
        Ok(())
    }

    fn keep(&mut self, address: u64) {
        self.memory.keep(address);
        self.buffers.insert(address);
    }

    /// Ends a buffer from [`allocate`](Self::allocate) or [`map`](Self::map), and returns its bytes.
    pub fn free(&mut self, address: u64) -> Result<Vec<u8>, Error> {
        if !self.buffers.remove(&address) {
            return Err(Error::Invalid(format!("no buffer starts at {address:#x}")));
        }
        Ok(self.memory.free(address))
    }

    pub fn read(&self, address: u64, size: usize) -> Result<&[u8], Error> {
        self.memory.read(address, size).map_err(|why| Error::Invalid(format!("the host {why}")))
    }

    /// Also writes what is read-only to kernels, such as a `__constant__` variable.
    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Error> {
        self.memory.overwrite(address, bytes).map_err(|why| Error::Invalid(format!("the host {why}")))
    }

    /// Loads a code object, and runs its constructors.
    pub fn load(&mut self, object: CodeObject) -> Result<Module, Error> {
        let placement = object.load(&mut self.memory, None, &[])?;
        for address in placement.allocations() {
            self.memory.keep(address);
        }
        let module = Module(self.modules_loaded);
        self.modules_loaded += 1;
        self.modules.insert(module, (object, placement));
        if let Err(error) = self.launch_all(module, Role::Constructor) {
            self.remove(module);
            return Err(error);
        }
        Ok(module)
    }

    /// Runs a module's destructors, and frees its memory.
    pub fn unload(&mut self, module: Module) -> Result<(), Error> {
        let outcome = self.launch_all(module, Role::Destructor);
        self.remove(module);
        outcome
    }

    fn remove(&mut self, module: Module) {
        let Some((_, placement)) = self.modules.remove(&module) else { return };
        for address in placement.allocations() {
            self.memory.free(address);
        }
    }

    /// Launches each kernel that has `role`, with one work-item.
    fn launch_all(&mut self, module: Module, role: Role) -> Result<(), Error> {
        let kernels = self.object(module)?.kernels.iter().filter(|kernel| kernel.role == role);
        let launches: Vec<_> = kernels.map(|kernel| Launch::new(&kernel.name, [1; 3], [1; 3], Vec::new())).collect();
        for launch in launches {
            self.launch(module, &launch)?;
        }
        Ok(())
    }

    pub fn object(&self, module: Module) -> Result<&CodeObject, Error> {
        Ok(&self.modules.get(&module).ok_or_else(not_loaded)?.0)
    }

    /// Where one of a module's global variables is.
    pub fn variable(&self, module: Module, name: &str) -> Result<Variable, Error> {
        let (object, placement) = self.modules.get(&module).ok_or_else(not_loaded)?;
        object.variable(name, placement).ok_or_else(|| Error::Invalid(format!("there is no variable {name:?}")))
    }

    /// Runs a kernel. Buffers among its arguments last only for this launch. What it prints goes to
    /// [`take_printed`](Self::take_printed), also if it faults.
    pub fn launch(&mut self, module: Module, launch: &Launch) -> Result<Outcome, Error> {
        let (object, placement) = self.modules.get(&module).ok_or_else(not_loaded)?;
        let kernel = object.kernel(&launch.kernel)?;
        let loaded = Loaded { object, kernel, image: placement.image };
        let outcome = kernel::lay_out(kernel, launch, &mut self.memory).and_then(|dispatch| {
            kernel::run_loaded(loaded, launch, &dispatch, &self.options, &mut self.memory, &mut self.host)
        });
        self.memory.free_all_but_kept();
        outcome
    }

    /// What kernels have printed since the last call.
    pub fn take_printed(&mut self) -> Printed {
        std::mem::take(&mut self.host.printed)
    }
}

fn not_loaded() -> Error {
    Error::Invalid("the module is not loaded".into())
}
