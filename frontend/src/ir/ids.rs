//! The numbers by which operations refer to the parts of their module.

use cranelift_entity::entity_impl;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FuncId(u32);
entity_impl!(FuncId, "fn");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlobalId(u32);
entity_impl!(GlobalId, "global");

/// The signature that a call site states.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u32);
entity_impl!(CallId, "call");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AsmId(u32);
entity_impl!(AsmId, "asm");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    Global(GlobalId),
    Function(FuncId),
}
