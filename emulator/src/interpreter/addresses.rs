//! The addresses of a module's variables and functions.

use cranelift_entity::{EntityRef, SecondaryMap};
use gcnc_frontend::ir::{Address, FuncId, GlobalId, Module};

/// Functions have addresses below every allocation.
const FIRST_FUNCTION: u64 = 1 << 32;
const FUNCTION_SPACING: u64 = 256;

#[derive(Default)]
pub struct Addresses {
    /// Each is in its variable's own address space.
    pub variables: SecondaryMap<GlobalId, u64>,
}

impl Addresses {
    pub fn of(&self, address: Address) -> u64 {
        match address {
            Address::Global(id) => self.variables[id],
            Address::Function(id) => FIRST_FUNCTION + FUNCTION_SPACING * id.index() as u64,
        }
    }
}

pub fn function_at(module: &Module, address: u64) -> Option<FuncId> {
    let offset = address.checked_sub(FIRST_FUNCTION).filter(|offset| offset % FUNCTION_SPACING == 0)?;
    module.functions.keys().nth((offset / FUNCTION_SPACING) as usize)
}
