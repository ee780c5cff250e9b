//! The memory model: the cache policy, waits and cache operations around ordered accesses, as the tables of LLVM's
//! `AMDGPUUsage` give them. The subtarget knows which bits and which operations those come to.

use super::{Place, Way};
use crate::legal::{Mem, Nature, Space};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{Access, AccessFlags, Ordering, Scope};
use gcnc_machine::{CacheHint, CachePolicy, CacheScope, Extra, Feature, ModFlags, Modifiers, Opcode, Waits};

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
    /// Whether the waves in this scope may see accesses to memory out of order. On RDNA even those of one compute
    /// unit may, as loads and stores go their own ways.
    fn may_reorder(&self, scope: Scope) -> bool {
        self.target.spans_caches(cache_scope(scope)) || (scope == Scope::Workgroup && self.has(Feature::StoreCounter))
    }

    /// Even a wait for nothing keeps accesses from being moved across it.
    fn wait(&self, counts: Waits, flags: ModFlags) {
        let mods = Modifiers { extra: Extra::Wait(counts), ..Modifiers::flags(flags) };
        self.machine(Opcode::p_wait, mods, Nature::Ordered, &[]);
    }

    fn wait_for_stores(&self) {
        if self.has(Feature::StoreCounter) {
            self.wait(Waits::STORES, ModFlags::empty());
        }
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
        let mut counts = Waits::NONE;
        if reach.global && self.may_reorder(reach.scope) {
            counts.vm = 0;
        }
        if fences_lds && reach.across_spaces {
            counts.lgkm = 0;
        }
        self.wait(counts, if fences_lds { ModFlags::FENCES_LDS } else { ModFlags::empty() });
    }

    fn cache_operation(&self, op: Opcode, scope: CacheScope) {
        self.machine(op, Modifiers::cache(CachePolicy::scope(scope)), Nature::Ordered, &[]);
    }

    fn release(&self, reach: Reach) {
        let scope = cache_scope(reach.scope);
        if reach.global
            && let Some(op) = self.target.write_back(scope)
        {
            self.cache_operation(op, scope);
        }
        self.wait_for(reach);
    }

    fn invalidate(&self, reach: Reach) {
        if !reach.global {
            return;
        }
        let scope = cache_scope(reach.scope);
        for op in self.target.invalidations(scope, self.os()) {
            self.cache_operation(op, scope);
        }
    }

    fn acquire(&self, space: Space, access: Access, wait: fn(&Self, Reach)) {
        if access.ordering.acquires() {
            wait(self, Reach::own(Some(space), access));
            self.invalidate(Reach::ordered(Some(space), access));
        }
    }

    pub fn fence(&self, access: Access) {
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

    /// A volatile access is complete before the next one starts.
    pub fn complete_volatile(&self, way: Way) {
        if way == Way::Store && self.has(Feature::StoreCounter) {
            self.wait_for_stores();
        } else {
            self.wait(Waits { vm: 0, ..Waits::NONE }, ModFlags::empty());
        }
    }

    pub fn ordered_load<T>(&self, place: Place, access: Access, load: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering == Ordering::SeqCst {
            self.wait_for(Reach::ordered(Some(space), access));
        }
        let loaded = load(with_cache_policy(place, access));
        self.acquire(space, access, Self::wait_for_loads);
        if must_complete(space, access) {
            self.complete_volatile(Way::Load);
        }
        loaded
    }

    pub fn ordered_store<T>(&self, place: Place, access: Access, store: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering.releases() {
            self.release(Reach::ordered(Some(space), access));
        }
        let outcome = store(with_cache_policy(place, access));
        if must_complete(space, access) {
            self.complete_volatile(Way::Store);
        }
        outcome
    }

    pub fn ordered_update<T>(&self, place: Place, access: Access, update: impl FnOnce(Place) -> T) -> T {
        let space = place.mem.space;
        if access.ordering.releases() {
            self.release(Reach::ordered(Some(space), access));
        }
        let old = update(with_cache_policy(place, access));
        self.acquire(space, access, Self::wait_for);
        old
    }
}

/// LDS and GDS do their accesses in order, and an atomic access has the waits of its ordering.
fn must_complete(space: Space, access: Access) -> bool {
    let is_in_order = matches!(space, Space::Local | Space::Region);
    access.flags.contains(AccessFlags::VOLATILE) && access.ordering == Ordering::NotAtomic && !is_in_order
}

fn cache_scope(scope: Scope) -> CacheScope {
    match scope {
        Scope::SingleThread | Scope::Wavefront => CacheScope::Wave,
        Scope::Workgroup => CacheScope::Workgroup,
        Scope::Agent => CacheScope::Agent,
        Scope::System => CacheScope::System,
    }
}

/// An atomic access has a scope, and any other may have a hint.
fn with_cache_policy(place: Place, access: Access) -> Place {
    let cache = match (place.mem.space, access.ordering) {
        (Space::Local | Space::Region, _) => CachePolicy::default(),
        (_, Ordering::NotAtomic) if access.flags.contains(AccessFlags::VOLATILE) => {
            CachePolicy::hint(CacheHint::Volatile)
        }
        (_, Ordering::NotAtomic) if access.flags.contains(AccessFlags::NON_TEMPORAL) => {
            CachePolicy::hint(CacheHint::NonTemporal)
        }
        (_, Ordering::NotAtomic | Ordering::Unordered) | (Space::Private, _) => CachePolicy::default(),
        _ => CachePolicy::scope(cache_scope(access.scope)),
    };
    Place { mem: Mem { cache, ..place.mem }, ..place }
}
