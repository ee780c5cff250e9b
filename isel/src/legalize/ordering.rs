//! The memory model: the cache bits, waits and cache operations around ordered accesses, as the tables of LLVM's
//! `AMDGPUUsage` give them.

use super::Legalizer;
use super::memory::Place;
use crate::legal::{Mem, Nature, Space};
use gcnc_frontend::ir::{Access, AccessFlags, Ordering, Scope};
use gcnc_machine::{Feature, ModFlags, Modifiers, Opcode, Waits};

/// Which memories an access orders, and for whom.
#[derive(Clone, Copy)]
struct Reach {
    scope: Scope,
    global: bool,
    local: bool,
    /// LDS accesses of all waves are in one order, so they need a wait only against other memory.
    across_spaces: bool,
}

impl Reach {
    /// Of the access itself; `None` is a fence.
    fn own(space: Option<Space>, access: Access) -> Self {
        let scope = match space {
            Some(Space::Private) => Scope::SingleThread,
            Some(Space::Local) => access.scope.min(Scope::Workgroup),
            Some(Space::Region) => access.scope.min(Scope::Agent),
            _ => access.scope,
        };
        let global = matches!(space, None | Some(Space::Global | Space::Flat))
            && !access.flags.contains(AccessFlags::ONLY_LOCAL);
        let local = space != Some(Space::Global) && !access.flags.contains(AccessFlags::ONLY_GLOBAL);
        Self { scope, global, local, across_spaces: !access.flags.contains(AccessFlags::ONE_ADDRESS_SPACE) }
    }

    /// Of the other accesses that it orders.
    fn ordered(space: Option<Space>, access: Access) -> Self {
        let own = Self::own(space, access);
        if own.across_spaces && space.is_some() { Self { global: true, local: true, ..own } } else { own }
    }
}

impl Legalizer<'_> {
    /// Whether the waves in this scope may have different vector caches.
    fn spans_caches(&self, scope: Scope) -> bool {
        let is_split = self.has(Feature::TgSplit) || self.has(Feature::WorkgroupProcessorMode);
        scope >= Scope::Agent || (scope == Scope::Workgroup && is_split)
    }

    /// Whether the waves in this scope may see accesses to memory out of order. On RDNA even those of one compute
    /// unit may, as loads and stores go their own ways.
    fn may_reorder(&self, scope: Scope) -> bool {
        self.spans_caches(scope) || (scope == Scope::Workgroup && self.has(Feature::StoreCounter))
    }

    fn wait_for_stores(&self) {
        if self.has(Feature::StoreCounter) {
            self.machine(Opcode::s_waitcnt_vscnt, Modifiers::flags(ModFlags::SOFT), Nature::Ordered, &[self.int(0)]);
        }
    }

    fn wait(&self, vm: bool, lgkm: bool, flags: ModFlags) {
        let count = |wanted: bool| if wanted { 0 } else { Waits::ANY };
        let waits = Waits { vm: count(vm), lgkm: count(lgkm), ..Waits::NONE };
        // Even one that waits for nothing keeps accesses from being moved across it.
        self.machine(
            Opcode::s_waitcnt,
            Modifiers::flags(ModFlags::SOFT | flags),
            Nature::Ordered,
            &[self.int(waits.pack(&self.target))],
        );
    }

    fn wait_for(&self, reach: Reach) {
        self.wait_for_loads(reach);
        if reach.global && self.may_reorder(reach.scope) {
            self.wait_for_stores();
        }
    }

    /// Without a counter for stores, it waits for them too.
    fn wait_for_loads(&self, reach: Reach) {
        let fences_lds = reach.local && reach.scope >= Scope::Workgroup;
        self.wait(
            reach.global && self.may_reorder(reach.scope),
            fences_lds && reach.across_spaces,
            if fences_lds { ModFlags::FENCES_LDS } else { ModFlags::empty() },
        );
    }

    fn cache_operation(&self, op: Opcode, flags: ModFlags) {
        self.machine(op, Modifiers::flags(flags), Nature::Ordered, &[]);
    }

    fn release(&self, reach: Reach) {
        let least = if self.has(Feature::ScopedCacheControl) { Scope::Agent } else { Scope::System };
        if reach.global && reach.scope >= least && self.has(Feature::L2Writeback) {
            self.cache_operation(
                Opcode::buffer_wbl2,
                if self.has(Feature::ScopedCacheControl) { scope_bits(reach.scope) } else { ModFlags::empty() },
            );
        }
        self.wait_for(reach);
    }

    fn invalidate(&self, reach: Reach) {
        if !reach.global || !self.spans_caches(reach.scope) {
            return;
        }
        if self.has(Feature::ScopedCacheControl) {
            return self.cache_operation(Opcode::buffer_inv, scope_bits(reach.scope));
        }
        if self.has(Feature::ArrayCache) {
            // The outer one first, or the inner one could fill from it again.
            if reach.scope >= Scope::Agent {
                self.cache_operation(Opcode::buffer_gl1_inv, ModFlags::empty());
            }
            return self.cache_operation(Opcode::buffer_gl0_inv, ModFlags::empty());
        }
        if reach.scope == Scope::System && self.has(Feature::L2Invalidate) {
            self.cache_operation(Opcode::buffer_invl2, ModFlags::empty());
        }
        let is_hsa = self.module.settings.triple.os == gcnc_machine::Os::AmdHsa;
        self.cache_operation(
            if is_hsa { Opcode::buffer_wbinvl1_vol } else { Opcode::buffer_wbinvl1 },
            ModFlags::empty(),
        );
    }

    fn acquire(&self, space: Space, access: Access, wait: fn(&Self, Reach)) {
        if access.ordering.acquires() {
            wait(self, Reach::own(Some(space), access));
            self.invalidate(Reach::ordered(Some(space), access));
        }
    }

    pub(super) fn fence(&self, access: Access) {
        let reach = Reach::own(None, access);
        if access.ordering.releases() {
            self.release(reach)
        } else {
            self.wait_for(reach)
        }
        if access.ordering.acquires() {
            self.invalidate(reach);
        }
    }

    /// The cache bits of a load or store.
    fn cache_bits(&self, space: Space, access: Access, is_load: bool) -> ModFlags {
        let scoped = self.has(Feature::ScopedCacheControl);
        match space {
            Space::Local | Space::Region => ModFlags::empty(),
            _ if access.ordering != Ordering::NotAtomic => match space {
                _ if access.ordering == Ordering::Unordered || space == Space::Private => ModFlags::empty(),
                _ if scoped => scope_bits(access.scope),
                _ if is_load
                    && access.scope >= Scope::Agent
                    && self.has(Feature::ArrayCache)
                    && !self.has(Feature::DlcAvoidsLastLevel) =>
                {
                    ModFlags::GLC | ModFlags::DLC
                }
                _ if is_load && self.spans_caches(access.scope) => ModFlags::GLC,
                _ => ModFlags::empty(),
            },
            _ => self.hint_bits(
                access.flags.contains(AccessFlags::VOLATILE),
                access.flags.contains(AccessFlags::NON_TEMPORAL),
                is_load,
            ),
        }
    }

    pub(super) fn hint_bits(&self, volatile: bool, non_temporal: bool, is_load: bool) -> ModFlags {
        if self.has(Feature::ArrayCache) {
            let uncached = if self.has(Feature::DlcAvoidsLastLevel) { ModFlags::DLC } else { ModFlags::empty() };
            return match (volatile, non_temporal, is_load) {
                (true, _, true) => ModFlags::GLC | ModFlags::DLC,
                (true, _, false) => uncached,
                (false, true, true) => ModFlags::SLC | uncached,
                (false, true, false) => ModFlags::GLC | ModFlags::SLC | uncached,
                (false, false, _) => ModFlags::empty(),
            };
        }
        match self.has(Feature::ScopedCacheControl) {
            true if volatile => ModFlags::SC0 | ModFlags::SC1,
            true if non_temporal => ModFlags::NT,
            false if volatile && is_load => ModFlags::GLC,
            false if non_temporal && !volatile => ModFlags::GLC | ModFlags::SLC,
            _ => ModFlags::empty(),
        }
    }

    /// A volatile access is complete before the next one starts.
    pub(super) fn complete_volatile(&self, space: Space, volatile: bool, is_load: bool) {
        match volatile && !matches!(space, Space::Local | Space::Region) {
            true if !is_load && self.has(Feature::StoreCounter) => self.wait_for_stores(),
            true => self.wait(true, false, ModFlags::empty()),
            false => {}
        }
    }

    pub(super) fn ordered_load<T>(&self, place: Place, access: Access, load: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering == Ordering::SeqCst {
            self.wait_for(Reach::ordered(Some(space), access));
        }
        let loaded = load(Place { mem: Mem { cache: self.cache_bits(space, access, true), ..place.mem }, ..place });
        self.acquire(space, access, Self::wait_for_loads);
        self.complete_volatile(
            space,
            access.flags.contains(AccessFlags::VOLATILE) && access.ordering == Ordering::NotAtomic,
            true,
        );
        loaded
    }

    pub(super) fn ordered_store<T>(&self, place: Place, access: Access, store: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering.releases() {
            self.release(Reach::ordered(Some(space), access));
        }
        let outcome = store(Place { mem: Mem { cache: self.cache_bits(space, access, false), ..place.mem }, ..place });
        self.complete_volatile(
            space,
            access.flags.contains(AccessFlags::VOLATILE) && access.ordering == Ordering::NotAtomic,
            false,
        );
        outcome
    }

    pub(super) fn ordered_update<T>(&self, place: Place, access: Access, update: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering.releases() {
            self.release(Reach::ordered(Some(space), access));
        }
        let reaches_host = self.has(Feature::ScopedCacheControl)
            && access.scope == Scope::System
            && matches!(space, Space::Global | Space::Flat);
        let old = update(Place {
            mem: Mem { cache: if reaches_host { ModFlags::SC1 } else { ModFlags::empty() }, ..place.mem },
            ..place
        });
        self.acquire(space, access, Self::wait_for);
        old
    }
}

fn scope_bits(scope: Scope) -> ModFlags {
    match scope {
        Scope::System => ModFlags::SC0 | ModFlags::SC1,
        Scope::Agent => ModFlags::SC1,
        Scope::Workgroup => ModFlags::SC0,
        Scope::Wavefront | Scope::SingleThread => ModFlags::empty(),
    }
}
