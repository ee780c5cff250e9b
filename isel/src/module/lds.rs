//! Gives LDS variables their addresses.
//!
//! A variable that a callable function uses has one address in every kernel that reaches it, so that the function
//! needs no table. A kernel's own variables come after those, and the dynamic LDS last.

use super::{FunctionInfo, ModuleInfo};
use gcnc_frontend::ir::{Align, FuncId, GlobalId};
use gcnc_frontend::{Error, Result};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Lds {
    /// The static part, which ends where the dynamic one starts.
    pub bytes: u32,
    pub is_dynamic: bool,
    addresses: FxHashMap<GlobalId, u32>,
}

impl ModuleInfo<'_> {
    /// None in a function that no kernel reaches.
    pub(crate) fn lds_address(&self, info: &FunctionInfo, id: GlobalId) -> Option<u32> {
        self.shared_lds[id].or_else(|| info.lds.addresses.get(&id).copied())
    }

    fn lds_size(&self, id: GlobalId) -> u64 {
        self.module.types.size(self.module.globals[id].ty)
    }

    pub(super) fn lay_out_lds(&mut self) -> Result<()> {
        let mut shared = BTreeMap::<GlobalId, Vec<FuncId>>::new();
        for kernel in self.kernels() {
            for function in self.calls.reachable(kernel) {
                for &id in &self.calls.nodes[function].lds_variables {
                    let global = &self.module.globals[id];
                    if global.initializer.as_ref().is_some_and(|data| !data.undefined) {
                        return Err(Error::new(global.symbol.loc, "a variable in LDS cannot have an initial value"));
                    }
                    shared.extend((function != kernel && !shared.contains_key(&id)).then(|| (id, Vec::new())));
                }
            }
        }
        for kernel in self.kernels().filter(|_| !shared.is_empty()).collect::<Vec<_>>() {
            let used =
                self.calls.reachable(kernel).into_iter().flat_map(|function| &self.calls.nodes[function].lds_variables);
            used.for_each(|id| shared.get_mut(id).into_iter().for_each(|kernels| kernels.push(kernel)));
        }

        let (dynamic, fixed): (Vec<_>, Vec<_>) = shared.iter().partition(|&(&id, _)| self.lds_size(id) == 0);
        for (&id, kernels) in fixed {
            self.shared_lds[id] = Some(self.reserve(kernels, self.lds_size(id), self.module.globals[id].align)?);
        }
        for kernel in self.kernels() {
            let mut own: Vec<GlobalId> = self.calls.nodes[kernel].lds_variables.clone();
            own.retain(|id| !shared.contains_key(id));
            own.sort_by_key(|&id| (self.lds_size(id) == 0, Reverse(self.module.globals[id].align)));
            for id in own {
                let address = self.reserve(&[kernel], self.lds_size(id), self.module.globals[id].align)?;
                self.functions[kernel].lds.addresses.insert(id, address);
            }
        }
        self.share_dynamic_lds(&dynamic)
    }

    fn share_dynamic_lds(&mut self, variables: &[(&GlobalId, &Vec<FuncId>)]) -> Result<()> {
        let Some(align) = variables.iter().map(|&(&id, _)| self.module.globals[id].align).max() else { return Ok(()) };
        let kernels: Vec<FuncId> = variables.iter().flat_map(|(_, kernels)| kernels.iter().copied()).collect();
        let address = self.reserve(&kernels, 0, align.max(Align::of(16)))?;
        variables.iter().for_each(|&(&id, _)| self.shared_lds[id] = Some(address));
        for kernel in kernels {
            let own = self.calls.nodes[kernel].lds_variables.iter().filter(|&&id| self.lds_size(id) == 0);
            let own: Vec<_> = own.map(|&id| (id, address)).collect();
            self.functions[kernel].lds.addresses.extend(own);
        }
        Ok(())
    }

    /// Takes the same bytes in all of `kernels`.
    fn reserve(&mut self, kernels: &[FuncId], size: u64, align: Align) -> Result<u32> {
        let limit = self.settings.target.max_lds();
        // Wider accesses need more alignment than most variables ask for.
        let align = align.max(Align::of(size.clamp(1, 16).next_power_of_two()));
        let address =
            align.round_up(kernels.iter().map(|&kernel| self.functions[kernel].lds.bytes).max().unwrap_or(0).into());
        for &kernel in kernels {
            if address.saturating_add(size) > limit.into() {
                let message =
                    format!("this kernel needs more than the {limit} bytes of LDS that a work-group can have");
                return Err(Error::new(self.module.functions[kernel].symbol.loc, message));
            }
            let lds = &mut self.functions[kernel].lds;
            (lds.bytes, lds.is_dynamic) = ((address + size) as u32, lds.is_dynamic || size == 0);
        }
        Ok(address as u32)
    }
}
