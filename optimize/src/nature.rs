//! What may be done with an operation, and about what it costs.

use gcnc_frontend::ir::{Body, Cast, Effect, FloatOp, IntOp, Intrinsic, Op, Type, Types};
use gcnc_frontend::ssa::{Block, Operation, Value};

/// Whether its result depends on its operands alone, so that it may be merged with its like, or run where it was not to.
/// No division traps on this hardware.
pub fn is_pure(op: Op) -> bool {
    match op {
        Op::Param | Op::Alloca { .. } | Op::Load(_) => false,
        Op::Intrinsic(Intrinsic::AmdSGetpc) => false,
        Op::Intrinsic(intrinsic) => intrinsic.effect() == Effect::Pure,
        _ => !op.has_effect(),
    }
}

/// Whether it is pure, and harmless on any operands. A descriptor may be valid only behind its branch.
pub fn may_run_early(op: Op) -> bool {
    is_pure(op) && op != Op::Intrinsic(Intrinsic::AmdSBufferLoad)
}

/// Whether it matters which lanes run it together. A lock is of that kind: lanes that wait for each other must meet.
pub fn is_convergent(op: Op) -> bool {
    match op {
        Op::Load(_) | Op::Store(_) => op.access().is_some_and(|access| !access.is_plain()),
        Op::Intrinsic(Intrinsic::Memcpy | Intrinsic::Memmove | Intrinsic::Memset) => false,
        Op::Param | Op::Alloca { .. } => false,
        _ => !is_pure(op),
    }
}

/// Whether it gives one lane's value to all, and so the same again for as long as the same lanes are active.
pub fn reads_one_lane(op: Op) -> bool {
    matches!(op, Op::Intrinsic(Intrinsic::AmdReadfirstlane | Intrinsic::AmdReadlane))
}

/// Whether other lanes may be active after it than before.
pub fn may_change_lanes(op: Op) -> bool {
    use Intrinsic::*;
    matches!(op, Op::Call(..) | Op::Asm(_) | Op::Intrinsic(AmdKill | AmdWqmDemote | AmdInitExec | AmdInitExecFromInput))
}

pub fn uses_inactive_lanes(op: Op) -> bool {
    use Intrinsic::*;
    matches!(op, Op::Intrinsic(AmdSetInactive | AmdStrictWwm | AmdStrictWqm))
}

/// Whether it may change how floats are rounded or converted.
pub fn changes_float_mode(op: Op) -> bool {
    matches!(op, Op::Asm(_) | Op::Intrinsic(Intrinsic::AmdSSetreg | Intrinsic::SetFpenv))
}

/// The registers that a value takes.
pub fn dwords(types: &Types, ty: Type) -> usize {
    types.store_size(ty).div_ceil(4) as usize
}

/// About how many instructions it becomes.
pub fn cost(body: &Body, inst: Value) -> usize {
    use Intrinsic::*;
    let node = &body[inst];
    let args = body.args(inst);
    let has_constant = |position: usize| body.unsigned(args[position]).is_some();
    let for_each_element = match node.op {
        Op::Freeze | Op::FNeg | Op::ExtractValue(_) | Op::InsertValue(_) | Op::ShuffleVector | Op::Alloca { .. } => 0,
        Op::Cast(Cast::Bitcast | Cast::Trunc | Cast::ZExt | Cast::PtrToInt | Cast::IntToPtr) => 0,
        Op::Gep { .. } | Op::ExtractElement if has_constant(1) => 0,
        Op::InsertElement if has_constant(2) => 0,
        Op::ExtractElement => body[args[0]].ty.lanes() as usize,
        Op::Int(IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem) if has_constant(1) => 4,
        Op::Int(IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem) => 24,
        Op::Float(FloatOp::Div | FloatOp::Rem) => 10,
        Op::Intrinsic(Fabs | AmdImplicitargPtr | AmdDispatchPtr) => 0,
        Op::Intrinsic(Sqrt | Exp | Exp10 | Log | Log10 | Pow | Powi) => 10,
        Op::Intrinsic(Sin | Cos | Exp2 | Log2 | Round) => 4,
        Op::Call(..) => return 8 + args.len(),
        _ if !is_pure(node.op) => return 1,
        _ => 1,
    };
    let wide = node.ty.element().map_or(1, |element| element.bits().div_ceil(32));
    for_each_element * (node.ty.lanes() * wide) as usize
}

/// Its instructions, and one for a branch.
pub fn block_cost(body: &Body, block: Block) -> usize {
    let data = &body.blocks[block];
    data.insts.iter().map(|&inst| cost(body, inst)).sum::<usize>() + data.terminator.edges.len().saturating_sub(1)
}
