//! Each family's caches: the bits that a [`CachePolicy`] becomes, and the instructions that write back and invalidate.
//! They follow the tables of the memory model in LLVM's `AMDGPUUsage`.

use crate::{
    CacheBits, CacheHint, CachePolicy, CacheScope, Family, Feature, Format, Inst, OpFlags, OpInfo, Opcode, Os,
    Subtarget, Unit,
};

const NONE: CacheBits = CacheBits::empty();
const GLC: CacheBits = CacheBits::GLC;
const SLC: CacheBits = CacheBits::SLC;
const DLC: CacheBits = CacheBits::DLC;
const SCC: CacheBits = CacheBits::SCC;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Load,
    Store,
    /// An atomic that reads, changes and writes.
    Update,
    /// An instruction that acts on a cache, and has no address.
    Control,
}

impl Operation {
    fn of(info: &OpInfo) -> Self {
        if info.is(OpFlags::ATOMIC) {
            Self::Update
        } else if info.is(OpFlags::LOADS) {
            Self::Load
        } else if info.is(OpFlags::STORES) {
            Self::Store
        } else {
            Self::Control
        }
    }
}

impl Subtarget {
    /// Whether the waves in a scope may have different vector caches.
    pub fn spans_caches(&self, scope: CacheScope) -> bool {
        match scope {
            CacheScope::Wave => false,
            CacheScope::Workgroup => self.has(Feature::TgSplit) || self.has(Feature::WorkgroupProcessorMode),
            CacheScope::Agent | CacheScope::System => true,
        }
    }

    /// The instruction that makes earlier stores visible in a scope, where waiting for them is not enough.
    pub fn write_back(&self, scope: CacheScope) -> Option<Opcode> {
        match self.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx103 | Family::Gfx11 => None,
            Family::Gfx90a => (scope == CacheScope::System).then_some(Opcode::buffer_wbl2),
            Family::Gfx94 => (scope >= CacheScope::Agent).then_some(Opcode::buffer_wbl2),
            Family::Gfx12 => (scope == CacheScope::System).then_some(Opcode::global_wb),
        }
    }

    /// The instructions after which loads see what other waves in a scope have stored. The outer cache comes first, or
    /// the inner one could fill from it again.
    pub fn invalidations(&self, scope: CacheScope, os: Os) -> impl Iterator<Item = Opcode> + use<> {
        use Opcode::*;
        let l1 = if os == Os::AmdHsa { buffer_wbinvl1_vol } else { buffer_wbinvl1 };
        let (outer, inner) = match self.family() {
            Family::Gfx6 => (None, buffer_wbinvl1),
            Family::Gfx7 | Family::Gfx8 | Family::Gfx9 => (None, l1),
            Family::Gfx90a => ((scope == CacheScope::System).then_some(buffer_invl2), l1),
            Family::Gfx94 => (None, buffer_inv),
            Family::Gfx103 | Family::Gfx11 => ((scope >= CacheScope::Agent).then_some(buffer_gl1_inv), buffer_gl0_inv),
            Family::Gfx12 => (None, global_inv),
        };
        outer.into_iter().chain(self.spans_caches(scope).then_some(inner))
    }

    /// The cache bits of a memory instruction, as they are encoded and printed.
    #[inline]
    pub fn cache_bits(&self, inst: &Inst) -> CacheBits {
        let info = inst.op.info();
        let policy = inst.mods.cache;
        let mut bits = policy.stated;
        if policy.scope != CacheScope::Wave || policy.hint != CacheHint::None {
            bits |= self.policy_bits(policy, Operation::of(info));
        }
        // An atomic asks for its result with this bit.
        if info.is(OpFlags::ATOMIC) && inst.def_count() > 0 {
            bits |= GLC;
        }
        // LLVM's assembler has no spelling for a non-temporal atomic with a result at the system's scope.
        if info.is(OpFlags::ATOMIC) && bits.contains(CacheBits::SCOPE | GLC) {
            bits -= SLC;
        }
        bits
    }

    fn policy_bits(&self, policy: CachePolicy, operation: Operation) -> CacheBits {
        let spans_caches = self.spans_caches(policy.scope);
        match self.family() {
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 | Family::Gfx90a => {
                gfx9_bits(policy, operation, spans_caches)
            }
            Family::Gfx94 => gfx94_bits(policy, operation),
            Family::Gfx103 => gfx103_bits(policy, operation, spans_caches),
            Family::Gfx11 => gfx11_bits(policy, operation, spans_caches),
            Family::Gfx12 => gfx12_bits(policy, operation, spans_caches),
        }
    }

    /// The cache bits that a program may state for an opcode.
    pub fn statable_cache_bits(&self, op: Opcode) -> CacheBits {
        let info = op.info();
        let operation = Operation::of(info);
        // The float atomics are the only ones that need a feature, besides those on images.
        let is_float_atomic = operation == Operation::Update
            && info.needs.is_some()
            && !matches!(info.format, Format::Mimg | Format::Smem);
        let is_buffer_atomic = operation == Operation::Update && info.format == Format::Mubuf;
        let in_family = match self.family() {
            Family::Gfx12 if info.unit != Unit::Vmem && operation == Operation::Control => NONE,
            Family::Gfx12 if operation == Operation::Control => CacheBits::SCOPE,
            // The top bit of the hint is not in a scalar load, and lets an atomic put its scope off.
            Family::Gfx12 if operation == Operation::Update || info.unit == Unit::Smem => CacheBits::all() - DLC,
            Family::Gfx12 => CacheBits::all(),
            Family::Gfx94 if operation == Operation::Control && info.format == Format::Mubuf => GLC | SCC,
            _ if operation == Operation::Control && info.format != Format::Mimg => NONE,
            Family::Gfx6 | Family::Gfx7 if info.unit == Unit::Smem => NONE,
            Family::Gfx6 | Family::Gfx7 | Family::Gfx8 | Family::Gfx9 => GLC | SLC,
            Family::Gfx90a if is_float_atomic => GLC | SLC,
            Family::Gfx90a | Family::Gfx94 => GLC | SLC | SCC,
            Family::Gfx103 | Family::Gfx11 if is_buffer_atomic => GLC | SLC,
            Family::Gfx103 | Family::Gfx11 => GLC | SLC | DLC,
        };
        let in_format = match info.format {
            Format::Smem if self.has(Feature::TemporalHints) => CacheBits::all(),
            Format::Smem => GLC | DLC,
            Format::Flat | Format::Global | Format::Scratch => CacheBits::all(),
            Format::Mubuf | Format::Mtbuf | Format::Mimg => CacheBits::all(),
            _ => NONE,
        };
        // An atomic gets `glc` by having a result. Without one, the bit would have it overwrite a register.
        let reserved = if operation == Operation::Update { GLC } else { NONE };
        (in_family & in_format) - reserved
    }

    /// The policy without the stated bits that the opcode does not have.
    pub fn fit_cache_policy(&self, op: Opcode, policy: CachePolicy) -> CachePolicy {
        let mut stated = policy.stated & self.statable_cache_bits(op);
        // A load has one temporal hint fewer than a store.
        if self.has(Feature::TemporalHints) && !op.info().is(OpFlags::STORES) && stated.contains(CacheBits::HINT) {
            stated -= CacheBits::HINT;
        }
        CachePolicy { stated, ..policy }
    }

    /// The bit of a buffer intrinsic's policy that says that the buffer is swizzled.
    pub fn swizzle_bit(&self) -> u64 {
        if self.has(Feature::TemporalHints) { 1 << 6 } else { 1 << 3 }
    }
}

/// `glc` has a load miss L1. With `slc`, the data does not stay in L2.
fn gfx9_bits(policy: CachePolicy, operation: Operation, spans_caches: bool) -> CacheBits {
    match (operation, policy.hint) {
        (Operation::Load | Operation::Store, CacheHint::NonTemporal) => GLC | SLC,
        (Operation::Load, CacheHint::Volatile) => GLC,
        (Operation::Load, CacheHint::None) if spans_caches => GLC,
        _ => NONE,
    }
}

/// Two bits name the scope. An atomic has only the upper one, which says whether the scope is the system.
fn gfx94_bits(policy: CachePolicy, operation: Operation) -> CacheBits {
    const SC0: CacheBits = GLC;
    const SC1: CacheBits = SCC;
    const NT: CacheBits = SLC;
    let scope = if policy.hint == CacheHint::Volatile { CacheScope::System } else { policy.scope };
    let scope_bits = match (operation, scope) {
        (Operation::Update, CacheScope::System) => SC1,
        (Operation::Update, _) | (_, CacheScope::Wave) => NONE,
        (_, CacheScope::Workgroup) => SC0,
        (_, CacheScope::Agent) => SC1,
        (_, CacheScope::System) => SC0 | SC1,
    };
    if policy.hint == CacheHint::NonTemporal { scope_bits | NT } else { scope_bits }
}

/// `glc` has a load miss its compute unit's cache, and `dlc` the cache between that and L2.
fn gfx103_bits(policy: CachePolicy, operation: Operation, spans_caches: bool) -> CacheBits {
    match (operation, policy.hint) {
        (Operation::Load, CacheHint::NonTemporal) => SLC,
        (Operation::Store, CacheHint::NonTemporal) => GLC | SLC,
        (Operation::Load, CacheHint::Volatile) => GLC | DLC,
        (Operation::Load, CacheHint::None) if policy.scope >= CacheScope::Agent => GLC | DLC,
        (Operation::Load, CacheHint::None) if spans_caches => GLC,
        _ => NONE,
    }
}

/// `glc` has a load miss both caches before L2, and `dlc` keeps the data out of the last-level cache.
fn gfx11_bits(policy: CachePolicy, operation: Operation, spans_caches: bool) -> CacheBits {
    match (operation, policy.hint) {
        (Operation::Load, CacheHint::NonTemporal) => SLC | DLC,
        (Operation::Store, CacheHint::NonTemporal) => GLC | SLC | DLC,
        (Operation::Load, CacheHint::Volatile) => GLC | DLC,
        (Operation::Store, CacheHint::Volatile) => DLC,
        (Operation::Load, CacheHint::None) if spans_caches => GLC,
        _ => NONE,
    }
}

/// The scope names the last cache that an access must get past. A work-group on one compute unit has none.
fn gfx12_bits(policy: CachePolicy, operation: Operation, spans_caches: bool) -> CacheBits {
    const NOT_AGAIN: CacheBits = GLC;
    match (policy.hint, policy.scope) {
        (CacheHint::Volatile, _) | (_, CacheScope::System) => CacheBits::SCOPE,
        (CacheHint::NonTemporal, _) if operation != Operation::Update => NOT_AGAIN,
        (_, CacheScope::Agent) => SCC,
        _ if spans_caches => CacheBits::ENGINE,
        _ => NONE,
    }
}
