//! The legal dialect of the IR: only what the hardware has, on booleans and untyped dwords.
//!
//! An integer narrower than its register may have anything in the bits above it. Block parameters are single dwords
//! or booleans; wider values exist only as the operands and results of instructions.

mod addends;
mod arithmetic;
mod atomics;
mod bitwise;
mod builder;
mod bytes;
mod compare;
mod dwords;
mod floats;
mod flow;
mod freeze;
mod known;
mod op;
mod patterns;
mod print;
mod scalar_unit;
mod shifts;
mod sites;
mod vector_unit;
mod verify;
mod widths;

pub use builder::{Builder, Like, Values, one};
pub use bytes::{Byte, Half};
pub use floats::{ByWidth, inverse_compare};
pub use known::{FAST_FACTOR_BITS, Known, low_mask};
pub use op::*;
pub use scalar_unit::{SCALAR_BUFFER_LOADS, SCALAR_LOADS, scalar_pack};
pub use sites::*;

use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};
use gcnc_frontend::ssa;
use gcnc_machine::{Frame, Phys};

pub type Body = ssa::Body<Op>;

/// A function in the legal dialect.
pub struct Legal {
    pub body: Body,
    pub known: SecondaryMap<Value, Known>,
    /// Some values that are sure to be addresses in themselves, and not just terms of one.
    pub pointers: EntitySet<Value>,
    pub frame: Frame,
    /// Where each argument of the return goes.
    pub results: Vec<Phys>,
    pub shader: ShaderInputs,
    /// How much of GDS the function says that it may reach.
    pub gds_bytes: Option<u32>,
    pub calls: PrimaryMap<CallId, CallSite>,
    pub asms: PrimaryMap<AsmId, AsmCall>,
    /// Whether a `WholeWave` may stand for `strict.wqm`, whose loads must run in whole quads.
    pub has_strict_quads: bool,
    pub warnings: std::collections::BTreeSet<String>,
}

/// The bits of a constant of up to two dwords.
pub fn constant(body: &Body, value: Value) -> Option<u64> {
    if let Op::Const(bits) = body[value].op { Some(bits) } else { None }
}
