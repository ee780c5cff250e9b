//! Leaves the addresses of LDS variables to Mesa's loader, which gives some arrays their sizes and shares them between
//! the parts of a shader.
//!
//! The loader starts at address 0 and knows only of symbols. So once one variable is a symbol, all must be.

use super::ModuleInfo;
use super::lds::useful_alignment;
use super::lds_users::LdsUsers;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Address, Align, Convention, FuncId, GlobalId, Linkage};
use gcnc_machine::LdsSymbol;
use std::cmp::Reverse;

impl ModuleInfo<'_> {
    pub(crate) fn lds_symbol(&self, id: GlobalId) -> Option<LdsSymbol> {
        self.lds_symbols.get(&id).copied()
    }

    pub(crate) fn has_lds_symbols(&self) -> bool {
        !self.lds_symbols.is_empty()
    }

    /// Whether a variable is external, and either a shader's or without a size. A kernel's others are its own.
    pub(super) fn driver_places_lds(&self) -> bool {
        if !self.settings.triple.os.is_mesa() {
            return false;
        }
        let reach = LdsUsers::new(&self.calls);
        let uses_a_drivers_variable = |entry: FuncId| {
            let is_shader = self.source(entry).signature.convention != Convention::Kernel;
            let is_drivers = |&id: &GlobalId| self.is_external(id) && (is_shader || self.lds_size(id) == 0);
            reach.of(entry).iter().any(is_drivers)
        };
        self.kernels().any(uses_a_drivers_variable)
    }

    pub(super) fn make_lds_symbols(&mut self) -> Result<()> {
        let reach = LdsUsers::new(&self.calls);
        for entry in self.kernels() {
            let mut symbols = Vec::new();
            for id in reach.of(entry) {
                let symbol = self.new_lds_symbol(id);
                self.lds_symbols.insert(id, symbol);
                symbols.push(symbol);
            }
            self.check_lds_end(entry, least_end(symbols))?;
        }
        Ok(())
    }

    fn is_external(&self, id: GlobalId) -> bool {
        self.module.globals[id].symbol.linkage == Linkage::External
    }

    /// The loader rejects a shared array that asks for more alignment than the driver has given it.
    fn new_lds_symbol(&self, id: GlobalId) -> LdsSymbol {
        let size = self.lds_size(id);
        let global = &self.module.globals[id];
        let stated = global.align.max(Align::DWORD);
        let align = if global.initializer.is_some() { useful_alignment(size, stated) } else { stated };
        LdsSymbol { symbol: self.symbol_id(Address::Global(id)), size, align: align.bytes() }
    }
}

/// How much LDS the symbols take before the driver has enlarged any. The loader places the most aligned first.
fn least_end(mut symbols: Vec<LdsSymbol>) -> u64 {
    symbols.sort_by_key(|symbol| Reverse(symbol.align));
    let mut end = 0;
    let mut last_start = 0;
    for symbol in symbols {
        last_start = Align::of(symbol.align).round_up(end);
        end = last_start + symbol.size;
    }
    end.max(last_start + 1)
}
