//! Moves flat accesses to the address space that their pointer is known to be in.
//!
//! Each such pointer gets a *twin*: the same address, computed in that space. Only accesses use twins, so it does not
//! matter what the twin of a null pointer is.

mod analysis;
mod twins;

use crate::ir::{AddrSpace, Body, Convention, Intrinsic, Op, Type};
use crate::ssa::Value;
use analysis::FLAT;

/// An operand of an instruction that is a flat address, and that the instruction accesses.
struct FlatAccess {
    inst: Value,
    position: usize,
}

impl FlatAccess {
    fn address(&self, body: &Body) -> Value {
        body.args(self.inst)[self.position]
    }

    fn only_reads(&self, body: &Body) -> bool {
        let is_source_of_copy = self.position == 1;
        is_source_of_copy || matches!(body[self.inst].op, Op::Load(_))
    }
}

pub fn infer_address_spaces(body: &mut Body, convention: Convention) {
    let accesses = flat_accesses(body);
    if accesses.is_empty() {
        return;
    }
    let points = analysis::analyze(body, convention == Convention::Kernel);
    if accesses.iter().all(|access| points[access.address(body)].space().is_none()) {
        return;
    }
    let twins = twins::make_twins(body, &points);
    for access in accesses {
        let Some(twin) = twins[access.address(body)] else { continue };
        if access.only_reads(body) || body[twin].ty != Type::ptr(AddrSpace::CONSTANT) {
            let args = body[access.inst].args;
            body[args][access.position] = twin;
        }
    }
    body.remove_dead_code();
}

fn flat_accesses(body: &Body) -> Vec<FlatAccess> {
    let mut accesses = Vec::new();
    for inst in body.insts() {
        for position in 0..address_count(body[inst].op) {
            let access = FlatAccess { inst, position };
            if body[access.address(body)].ty == FLAT {
                accesses.push(access);
            }
        }
    }
    accesses
}

/// How many of the first operands are addresses that are accessed.
fn address_count(op: Op) -> usize {
    match op {
        Op::Load(_) | Op::Store(_) | Op::AtomicRmw(..) | Op::CmpXchg(_) | Op::Intrinsic(Intrinsic::Memset) => 1,
        Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove) => 2,
        _ => 0,
    }
}
