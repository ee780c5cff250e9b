//! Shrinks a failing case, one small edit of its IR at a time.
//!
//! An edit may well bring in undefined behaviour or a race, so the test of a candidate has to interpret it strictly.

use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{Body, Convention, FuncId, Intrinsic, Module, Op, Scalar, Type};
use gcnc_frontend::ssa::{Block, Terminator, Value};

use crate::Case;

#[derive(Clone, Copy)]
enum Edit {
    TakeEdge(Block, usize),
    /// Drops an instruction, and gives its uses this constant.
    Constant(Block, Value, u64),
    /// Drops an instruction, and gives its uses one of its arguments.
    Bypass(Block, Value, Value),
}

/// The smallest case that was found for which `fails` holds.
pub fn reduce(case: &Case, fails: impl Fn(&Case) -> bool) -> Case {
    let mut best = case.clone();
    let Ok(mut module) = gcnc_frontend::parse(&case.ir) else { return best };
    shrink_launches(&mut best, &fails);
    loop {
        let before = best.ir.clone();
        let mut position = 0;
        let mut all = edits(&module);
        while let Some(&(function, edit)) = all.get(position) {
            let smaller = edited(&module, function, edit);
            let candidate = Case { ir: smaller.to_string(), launches: best.launches.clone() };
            if candidate.ir != best.ir && fails(&candidate) {
                all = edits(&smaller);
                module = smaller;
                best = candidate;
            } else {
                position += 1;
            }
        }
        if best.ir == before {
            shrink_launches(&mut best, &fails);
            return best;
        }
    }
}

fn shrink_launches(case: &mut Case, fails: &impl Fn(&Case) -> bool) {
    for index in 0..case.launches.len() {
        let full = case.launches[index].workgroup;
        let sizes = [1, 2, 4, 8, 32, 64].map(|items| [items.min(full[0]), 1, 1]).into_iter().chain([full]);
        let candidates = sizes.map(|size| {
            let mut candidate = case.clone();
            candidate.launches[index].grid = size;
            candidate.launches[index].workgroup = size;
            candidate
        });
        if let Some(smaller) = candidates.into_iter().find(fails) {
            *case = smaller;
        }
    }
}

/// Those that remove most come first.
fn edits(module: &Module) -> Vec<(FuncId, Edit)> {
    let mut flow = Vec::new();
    let mut effects = Vec::new();
    let mut values = Vec::new();
    for (id, body) in module.functions.iter().rev().filter_map(|(id, function)| Some((id, function.body.as_ref()?))) {
        for (block, data) in body.blocks.iter().rev() {
            let ways = data.terminator.edges.len();
            flow.extend((0..ways).filter(|_| ways > 1).map(|way| (id, Edit::TakeEdge(block, way))));
            let phis = data.params.iter().filter(|_| block != Block::ENTRY);
            for &value in phis.chain(&data.insts).rev() {
                let ty = body[value].ty;
                if ty == Type::Void || matches!(body[value].op, Op::Call(..) | Op::AtomicRmw(..) | Op::CmpXchg(_)) {
                    effects.push((id, Edit::Constant(block, value, 0)));
                } else if ty.addr_space().is_none() {
                    let is_narrow = matches!(ty, Type::Scalar(Scalar::Int(..=64)));
                    values.extend((0..=u64::from(is_narrow)).map(|bits| (id, Edit::Constant(block, value, bits))));
                }
                // Without it, whole-wave mode would spread to values whose inactive lanes mean nothing.
                let is_needed = body[value].op == Op::Intrinsic(Intrinsic::AmdSetInactive);
                let alike = body.args(value).iter().filter(|&&arg| body[arg].ty == ty && !is_needed);
                values.extend(alike.map(|&arg| (id, Edit::Bypass(block, value, arg))));
            }
        }
    }
    flow.reverse();
    [flow, effects, values].concat()
}

fn edited(module: &Module, function: FuncId, edit: Edit) -> Module {
    let mut module = module.clone();
    if let Some(body) = &mut module.functions[function].body {
        apply(body, edit);
    }
    for function in module.functions.values_mut() {
        if matches!(function.signature.convention, Convention::C | Convention::Gfx) && function.body.is_some() {
            function.symbol.linkage = gcnc_frontend::ir::Linkage::Internal;
            function.symbol.visibility = gcnc_frontend::ir::Visibility::Default;
        }
    }
    gcnc_frontend::passes::remove_unused(&mut module);
    module
}

fn apply(body: &mut Body, edit: Edit) {
    match edit {
        Edit::TakeEdge(block, way) => {
            body.blocks[block].terminator = Terminator::jump(body.blocks[block].terminator.edges[way]);
        }
        Edit::Constant(block, value, bits) => {
            let constant = match body[value].ty {
                ty @ Type::Scalar(scalar) if scalar.bits() <= 64 => body.constant(ty, bits),
                ty => body.make(Op::Zero, ty, &[]),
            };
            replace(body, block, value, constant);
        }
        Edit::Bypass(block, value, arg) => replace(body, block, value, arg),
    }
    body.remove_unreachable_blocks();
    body.remove_trivial_params();
    body.merge_blocks();
    body.remove_dead_code();
}

fn replace(body: &mut Body, block: Block, value: Value, with: Value) {
    let mut replacements = SecondaryMap::new();
    replacements[value] = Some(with);
    body.blocks[block].insts.retain(|&inst| inst != value);
    body.replace_values(&mut replacements);
}
