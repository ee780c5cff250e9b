//! The functions and variables that inline assembly refers to, by name or through an operand.

use crate::legalize::{Legalizer, Source};
use gcnc_frontend::ir::{self, AddrSpace, Address};
use gcnc_machine::SymbolId;
use std::collections::BTreeSet;

impl Legalizer<'_> {
    /// An argument that is the address of a symbol, if its constraint asks for the name.
    pub fn asm_symbol(&self, constraint: &str, arg: Source) -> Option<SymbolId> {
        let address = self.source[arg].op.address().filter(|_| constraint == "i")?;
        self.symbol_in_memory(address)
    }

    pub fn symbols_named_in(&self, asm: &ir::InlineAsm) -> Vec<(String, SymbolId)> {
        let with_symbol = |name: &str| {
            let address = *self.module.named_in_asm.get(name)?;
            Some((name.to_owned(), self.symbol_in_memory(address)?))
        };
        BTreeSet::from_iter(ir::InlineAsm::symbols_in(&asm.text)).into_iter().filter_map(with_symbol).collect()
    }

    /// None for a variable that gcnc lays out itself, as in LDS.
    fn symbol_in_memory(&self, address: Address) -> Option<SymbolId> {
        const SPACES: [AddrSpace; 4] =
            [AddrSpace::FLAT, AddrSpace::GLOBAL, AddrSpace::CONSTANT, AddrSpace::CONSTANT_32];
        match address {
            Address::Global(id) if !SPACES.contains(&self.module.module.globals[id].space) => None,
            _ => Some(self.module.symbol_id(address)),
        }
    }
}
