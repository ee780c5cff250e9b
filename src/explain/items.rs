//! Runs the divergence analysis on the source, and keeps each verdict with its reason.

use super::facts::{Item, ItemId, Reason};
use cranelift_entity::{PrimaryMap, SecondaryMap};
use gcnc_frontend::Locations;
use gcnc_frontend::divergence::{Cause, Divergence};
use gcnc_frontend::ir::{self, Body, Convention, Op, ParamFlags, Type};
use gcnc_frontend::ssa::{Block, Value};

/// The values, and then the conditional branches.
pub fn items(function: &ir::Function, mut body: Body, locations: &Locations) -> PrimaryMap<ItemId, Item> {
    let cfg = body.canonicalize();
    let signature = &function.signature;
    let is_scalar = |index: usize| {
        signature.convention == Convention::Kernel
            || signature.params[index].flags.intersects(ParamFlags::IN_REG | ParamFlags::BY_VAL)
    };
    let divergence = Divergence::new(&body, &cfg, body.variance(is_scalar));

    // A cause may name a later item, so all are numbered first.
    let mut causes = PrimaryMap::<ItemId, _>::new();
    let mut of_value = SecondaryMap::<Value, ItemId>::new();
    let mut of_branch = SecondaryMap::<Block, ItemId>::new();
    for &value in body.blocks.values().flat_map(|block| block.params.iter().chain(&block.insts)) {
        if body[value].ty != Type::Void {
            of_value[value] = causes.push((body[value].loc, divergence.cause(value)));
        }
    }
    for (block, data) in body.blocks.iter() {
        if body.condition(block).is_some() {
            of_branch[block] = causes.push((data.terminator.loc, divergence.branch_cause(block)));
        }
    }

    let reason = |cause: Cause| match cause {
        Cause::Itself(value) => Reason::Source(why_divergent(body[value].op)),
        Cause::Operand(value) => Reason::Operand(of_value[value]),
        Cause::Join(branch) => Reason::Join(of_branch[branch]),
        Cause::LoopExit(branch) => Reason::LoopExit(of_branch[branch]),
    };
    causes.values().map(|&(loc, cause)| Item { loc: locations.in_text(loc), reason: cause.map(reason) }).collect()
}

/// Of an operation that is divergent whatever its operands are.
fn why_divergent(op: Op) -> &'static str {
    match op {
        Op::Param => "is passed in a VGPR",
        Op::Load(_) => "is loaded from memory that may be each lane's own",
        Op::AtomicRmw(..) | Op::CmpXchg(_) => "is an atomic, whose lanes each find another value",
        Op::Call(..) => "is the result of a call",
        Op::Asm(_) => "is the result of inline assembly",
        _ => "differs from lane to lane",
    }
}
