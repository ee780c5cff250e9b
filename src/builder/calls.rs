//! Calls of functions and intrinsics.

use super::{Body, Function, Ordering, Result, Scope, Type, Value, misuse};
use gcnc_frontend::ir::{self, AddrSpace, Intrinsic, Op, Slot, Tail};

/// A dimension of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The one that changes fastest from work-item to work-item.
    X,
    /// The second.
    Y,
    /// The third.
    Z,
}

impl Body<'_> {
    /// Calls a function. If that returns [`Type::VOID`], nothing can take the result as an operand.
    pub fn call(&mut self, function: Function, arguments: &[Value]) -> Result<Value> {
        let id = self.module.function_id(function)?;
        let callee = self.leaf(Op::Function(id), ir::Type::ptr(AddrSpace::FLAT))?;
        let module = &mut *self.module;
        let signature = &module.ir.functions[id].signature;
        let call = *module.calls.entry(id).or_insert_with(|| module.ir.calls.push(signature.clone()));
        let result = signature.result.ty;
        self.add(Op::Call(call, Tail::No), result, &[&[callee], arguments].concat())
    }

    /// Calls one of LLVM's intrinsics by its name, which needs no suffixes for types.
    ///
    /// ```
    /// # use gcnc::builder::{Module, Type};
    /// # let mut module = Module::new();
    /// # let function = module.function("f", &[Type::F32], Type::F32)?;
    /// # let mut body = module.define(function)?;
    /// let x = body.argument(0)?;
    /// let root = body.intrinsic("llvm.sqrt", &[x], Type::F32)?;
    /// let error = body.intrinsic("llvm.sqr", &[x], Type::F32).unwrap_err();
    /// assert!(error.message().ends_with("did you mean `@llvm.sqrt`?"));
    /// # Ok::<(), gcnc::Error>(())
    /// ```
    pub fn intrinsic(&mut self, name: &str, arguments: &[Value], result: Type) -> Result<Value> {
        let intrinsic = gcnc_frontend::intrinsic_named(name).map_err(misuse)?;
        let result = self.module.own(result)?;
        let mut arguments = arguments.to_vec();
        // What the text states as `align` attributes comes last.
        for _ in intrinsic.pattern().params.iter().filter(|&&slot| slot == Slot::Alignment) {
            arguments.push(self.int(Type::I32, 1)?);
        }
        self.add(Op::Intrinsic(intrinsic), result, &arguments)
    }

    /// The work-item's place in its work-group, as an `i32`.
    pub fn workitem_id(&mut self, axis: Axis) -> Result<Value> {
        let ids = [Intrinsic::AmdWorkitemIdX, Intrinsic::AmdWorkitemIdY, Intrinsic::AmdWorkitemIdZ];
        self.add(Op::Intrinsic(ids[axis as usize]), ir::Type::I32, &[])
    }

    /// The work-group's place in the grid, as an `i32`.
    pub fn workgroup_id(&mut self, axis: Axis) -> Result<Value> {
        let ids = [Intrinsic::AmdWorkgroupIdX, Intrinsic::AmdWorkgroupIdY, Intrinsic::AmdWorkgroupIdZ];
        self.add(Op::Intrinsic(ids[axis as usize]), ir::Type::I32, &[])
    }

    /// Waits until the whole work-group is here. Each work-item then sees what the others wrote before.
    pub fn barrier(&mut self) -> Result<()> {
        self.fence(Ordering::Release, Scope::Workgroup)?;
        self.add(Op::Intrinsic(Intrinsic::AmdSBarrier), ir::Type::Void, &[])?;
        self.fence(Ordering::Acquire, Scope::Workgroup)
    }
}
