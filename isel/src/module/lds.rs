//! Gives LDS variables their addresses.
//!
//! A variable that a callable function uses, or that an initial value points to, has one address in every kernel that
//! reaches it, so that no table is needed. A kernel's own variables come after those, and the dynamic LDS last.

use super::lds_users::LdsUsers;
use super::{FunctionInfo, ModuleInfo};
use cranelift_entity::EntitySet;
use gcnc_frontend::ir::{AddrSpace, Address, Align, Convention, FuncId, GlobalId};
use gcnc_frontend::{Error, Result};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The widest access needs so many bytes of alignment, which is more than most variables ask for.
const WIDEST_ACCESS: u64 = 16;

/// The variables that callable functions use, each with the kernels that reach it.
type Shared = BTreeMap<GlobalId, Vec<FuncId>>;

#[derive(Default)]
pub struct Lds {
    /// The static part, which ends where the dynamic one starts.
    pub bytes: u32,
    pub is_dynamic: bool,
    addresses: FxHashMap<GlobalId, u32>,
}

impl Lds {
    pub fn starting_at(bytes: u32) -> Self {
        Self { bytes, ..Self::default() }
    }
}

/// What a variable of this size is aligned to, if it asks for `align`.
pub(super) fn useful_alignment(size: u64, align: Align) -> Align {
    align.max(Align::of(size.clamp(1, WIDEST_ACCESS).next_power_of_two()))
}

impl ModuleInfo<'_> {
    /// None in a function that no kernel reaches.
    pub(crate) fn lds_address(&self, info: &FunctionInfo, id: GlobalId) -> Option<u32> {
        self.shared_lds[id].or_else(|| info.lds.addresses.get(&id).copied())
    }

    /// The address of a variable in LDS that an initial value points to. It is 0 if no kernel reaches it.
    pub(super) fn lds_address_in_data(&self, target: Address) -> Option<u32> {
        let Address::Global(id) = target else { return None };
        let is_ours = self.module.globals[id].space == AddrSpace::LOCAL && !self.has_lds_symbols();
        is_ours.then(|| self.shared_lds[id].unwrap_or(0))
    }

    pub(super) fn lds_size(&self, id: GlobalId) -> u64 {
        self.module.types.size(self.module.globals[id].ty)
    }

    /// A variable of no size stands for the LDS that a launch adds.
    fn is_dynamic(&self, id: GlobalId) -> bool {
        self.lds_size(id) == 0
    }

    pub(super) fn lay_out_lds(&mut self) -> Result<()> {
        let mut shared = self.shared_variables()?;
        for kernel in self.kernels() {
            self.check_lds_end(kernel, self.functions[kernel].lds.bytes.into())?;
        }
        if self.driver_places_lds() {
            return self.make_lds_symbols();
        }
        for (&id, kernels) in &shared {
            if !self.is_dynamic(id) {
                self.shared_lds[id] = Some(self.reserve(kernels, self.lds_size(id), self.module.globals[id].align)?);
            }
        }
        for kernel in self.kernels() {
            let mut own = self.calls.nodes[kernel].lds_variables.clone();
            own.retain(|id| !shared.contains_key(id));
            own.sort_by_key(|&id| (self.is_dynamic(id), Reverse(self.module.globals[id].align)));
            for id in own {
                let address = self.reserve(&[kernel], self.lds_size(id), self.module.globals[id].align)?;
                self.functions[kernel].lds.addresses.insert(id, address);
            }
        }
        shared.retain(|&id, _| self.is_dynamic(id));
        self.share_dynamic_lds(&shared)
    }

    fn shared_variables(&self) -> Result<Shared> {
        let mut users = Shared::new();
        let mut used_by_callees = EntitySet::new();
        let reach = LdsUsers::new(&self.calls);
        for kernel in self.kernels() {
            let of_callees = reach.of_callees(kernel);
            for &id in of_callees.iter().chain(&self.calls.nodes[kernel].lds_variables) {
                let global = &self.module.globals[id];
                if global.initializer.as_ref().is_some_and(|data| !data.undefined) {
                    return Err(Error::new(global.symbol.loc, "a variable in LDS cannot have an initial value"));
                }
                users.entry(id).or_default().push(kernel);
            }
            used_by_callees.extend(of_callees);
        }
        users.retain(|&id, _| used_by_callees.contains(id) || self.calls.lds_in_data.contains(id));
        Ok(users)
    }

    /// All of `variables` get one address, as do the other dynamic ones of the kernels that reach them.
    fn share_dynamic_lds(&mut self, variables: &Shared) -> Result<()> {
        let Some(align) = variables.keys().map(|&id| self.module.globals[id].align).max() else { return Ok(()) };
        let kernels: Vec<FuncId> = variables.values().flatten().copied().collect();
        let address = self.reserve(&kernels, 0, align.max(Align::of(WIDEST_ACCESS)))?;
        for &id in variables.keys() {
            self.shared_lds[id] = Some(address);
        }
        for kernel in kernels {
            for &id in &self.calls.nodes[kernel].lds_variables {
                if self.is_dynamic(id) {
                    self.functions[kernel].lds.addresses.insert(id, address);
                }
            }
        }
        Ok(())
    }

    /// Takes the same bytes in all of `kernels`.
    fn reserve(&mut self, kernels: &[FuncId], size: u64, align: Align) -> Result<u32> {
        let align = useful_alignment(size, align);
        let taken = kernels.iter().map(|&kernel| self.functions[kernel].lds.bytes).max().unwrap_or(0);
        let address = align.round_up(taken.into());
        for &kernel in kernels {
            // A variable of no size needs an address within LDS too.
            self.check_lds_end(kernel, address.saturating_add(size.max(1)))?;
            let lds = &mut self.functions[kernel].lds;
            lds.bytes = (address + size) as u32;
            lds.is_dynamic |= size == 0;
        }
        Ok(address as u32)
    }

    pub(super) fn check_lds_end(&self, kernel: FuncId, end: u64) -> Result<()> {
        let limit = self.settings.target.max_lds();
        if end <= limit.into() {
            return Ok(());
        }
        let function = &self.module.functions[kernel];
        let kind = if function.signature.convention == Convention::Kernel { "kernel" } else { "shader" };
        let message = format!("this {kind} needs more than the {limit} bytes of LDS that a work-group can have");
        Err(Error::new(function.symbol.loc, message))
    }
}
