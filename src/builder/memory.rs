//! Addresses, and the instructions that touch memory.

use super::{Atomic, Body, Ordering, Result, Scope, Type, Value, Variable, require};
use gcnc_frontend::ir::{self, AccessFlags, AddrSpace, Aggregate, Align, Op};

/// How a load or a store is made. Start from [`Access::default`] and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// The power of two of bytes that the address is a multiple of. The default is the type's alignment.
    pub align: Option<u32>,
    /// Whether it must be made just as it is written.
    pub volatile: bool,
    /// Whether the data is not worth caching.
    pub non_temporal: bool,
    /// Whether the memory that a load reads never changes while the kernel or shader runs.
    pub invariant: bool,
    /// Makes it atomic.
    pub atomic: Option<(Ordering, Scope)>,
}

impl Body<'_> {
    /// A pointer to a variable.
    pub fn address_of(&mut self, variable: Variable) -> Result<Value> {
        let id = self.module.variable_id(variable)?;
        self.leaf(Op::Global(id), self.module.ir.address_type(ir::Address::Global(id)))
    }

    /// A pointer to new room on the stack, until the function returns. Make it in the entry block: there it has a
    /// fixed place, and is kept in registers where that is possible.
    pub fn stack_slot(&mut self, ty: Type) -> Result<Value> {
        let size = self.module.size_of(ty)? as u32;
        let one = self.int(Type::I32, 1)?;
        let align = self.module.ir.types.align(ty.ir);
        self.add(Op::Alloca { size, align, shares: None }, ir::Type::ptr(AddrSpace::PRIVATE), &[one])
    }

    /// The address `index` elements after `base`. The index is signed.
    pub fn element_address(&mut self, element: Type, base: Value, index: Value) -> Result<Value> {
        self.add(Op::Gep { stride: self.module.size_of(element)? }, self.ty(base)?, &[base, index])
    }

    /// The address of a member of the struct or array at `base`.
    pub fn member_address(&mut self, aggregate: Type, base: Value, index: u32) -> Result<Value> {
        let (_, offset) = self.member_of(self.module.sized(aggregate)?, index)?;
        let ty = self.ty(base)?.addr_space().map_or(ir::Type::I64, AddrSpace::index_type);
        let offset = self.int(self.module.public(ty), offset as i64)?;
        self.element_address(Type::I8, base, offset)
    }

    /// Reads from an address that is aligned for `ty`.
    pub fn load(&mut self, ty: Type, address: Value) -> Result<Value> {
        self.load_with(ty, address, Access::default())
    }

    /// Writes to an address that is aligned for the value's type.
    pub fn store(&mut self, address: Value, value: Value) -> Result<()> {
        self.store_with(address, value, Access::default())
    }

    /// Reads in the way that `access` says.
    pub fn load_with(&mut self, ty: Type, address: Value, access: Access) -> Result<Value> {
        let ty = self.module.sized(ty)?;
        self.add(Op::Load(self.access(access, ty)?), ty, &[address])
    }

    /// Writes in the way that `access` says.
    pub fn store_with(&mut self, address: Value, value: Value, access: Access) -> Result<()> {
        self.add(Op::Store(self.access(access, self.ty(value)?)?), ir::Type::Void, &[address, value]).map(drop)
    }

    /// Updates memory in one step, and gives the old value.
    pub fn atomic(
        &mut self,
        op: Atomic,
        address: Value,
        value: Value,
        ordering: Ordering,
        scope: Scope,
    ) -> Result<Value> {
        let ty = self.ty(value)?;
        self.add(Op::AtomicRmw(op.ir(), self.atomic_access(ordering, scope, ty)), ty, &[address, value])
    }

    /// Writes `new` if memory holds `expected`, in one step. Gives the old value, and whether it has written.
    pub fn compare_exchange(
        &mut self,
        address: Value,
        expected: Value,
        new: Value,
        ordering: Ordering,
        scope: Scope,
    ) -> Result<(Value, Value)> {
        let ty = self.ty(new)?;
        let pair = self.module.ir.types.intern(Aggregate::Struct { fields: vec![ty, ir::Type::I1], packed: false });
        let both = self.add(Op::CmpXchg(self.atomic_access(ordering, scope, ty)), pair, &[address, expected, new])?;
        Ok((self.member(both, 0)?, self.member(both, 1)?))
    }

    /// Orders the accesses around it.
    pub fn fence(&mut self, ordering: Ordering, scope: Scope) -> Result<()> {
        let access = ir::Access { ordering: ordering.ir(), scope: scope.ir(), ..Default::default() };
        self.add(Op::Fence(access), ir::Type::Void, &[]).map(drop)
    }

    fn atomic_access(&self, ordering: Ordering, scope: Scope, ty: ir::Type) -> ir::Access {
        let align = Align::of(self.module.ir.types.store_size(ty));
        ir::Access { align, ordering: ordering.ir(), scope: scope.ir(), flags: AccessFlags::empty() }
    }

    fn access(&self, wanted: Access, ty: ir::Type) -> Result<ir::Access> {
        require(wanted.align.is_none_or(u32::is_power_of_two), "an alignment must be a power of two")?;
        let plain = ir::Access { align: self.module.ir.types.align(ty), ..Default::default() };
        let mut access = wanted.atomic.map_or(plain, |(ordering, scope)| self.atomic_access(ordering, scope, ty));
        access.align = wanted.align.map_or(access.align, |bytes| Align::of(bytes.into()));
        access.flags.set(AccessFlags::VOLATILE, wanted.volatile);
        access.flags.set(AccessFlags::NON_TEMPORAL, wanted.non_temporal);
        access.flags.set(AccessFlags::INVARIANT, wanted.invariant);
        Ok(access)
    }
}
