//! The passes, in order.

mod runner;
mod stages;

pub use runner::{Halt, Runner, guarded};

use crate::explain::{Facts, Origins};
use crate::inspect::Step::*;
use crate::{Error, ErrorKind};
use gcnc_emit::Role;
use gcnc_frontend::ir::{Body, Convention, FuncId, Module, Types};
use gcnc_frontend::{Loc, passes};
use gcnc_isel::{Compiled, ModuleInfo};
use gcnc_machine::RegFile;
use gcnc_regalloc::Allocator;
use stages::Targeted;

pub fn prepare_module(run: &mut Runner, module: &mut Module) -> Result<(), Halt> {
    let optimize = run.options.optimize;
    run.change(Inline, module, |module| passes::inline(module, optimize))?;
    run.change(RemoveUnused, module, passes::remove_unused)?;
    run.optional(PromoteSlots, module, each_body(|body, types, _| passes::promote_slots(body, types)))?;
    run.optional(
        InferAddressSpaces,
        module,
        each_body(|body, _, convention| passes::infer_address_spaces(body, convention)),
    )?;
    run.change(LowerSwitches, module, each_body(|body, _, _| passes::lower_switches(body)))?;
    run.change(MakeReducible, module, each_body(|body, _, _| passes::make_reducible(body)))
}

pub fn compile_function(
    run: &mut Runner,
    module: &ModuleInfo,
    id: FuncId,
    body: Body,
    allocator: &mut Allocator,
) -> Result<Compiled, Halt> {
    let (source, verify) = (module.source(id), run.options.verify);
    let (target, most_waves, mut origins) = (module.target(), module.most_waves(id), Origins::new());
    let mut facts = run.inspection.explain.then(|| Facts::new(source, &body, target, most_waves));
    let legal = run.make(Legalize, || gcnc_isel::legalize(module, id, body).map_err(Error::input))?;
    let mut assigned = run.make(AssignUnits, || Ok(gcnc_isel::assign_units(module, id, legal)))?;
    run.optional(MergeAccesses, &mut assigned, gcnc_isel::merge_accesses)?;
    run.optional(FoldAddresses, &mut assigned, gcnc_isel::fold_addresses)?;
    run.optional(Combine, &mut assigned, gcnc_isel::combine)?;

    let wanted = facts.is_some().then_some(&mut origins);
    let (mut function, launch) =
        run.make(Select, || gcnc_isel::select(module, id, &assigned, wanted).map_err(Error::input))?;
    run.change(LowerControlFlow, &mut function, gcnc_lower::lower_control_flow)?;
    run.optional(FoldSources, &mut function, gcnc_lower::fold_sources)?;
    let accesses = verify.then(|| gcnc_lower::AccessOrder::of(&function));
    run.optional(Schedule, &mut function, |function| gcnc_lower::schedule(function, most_waves))?;
    if let Some(accesses) = accesses {
        run.check(Schedule, || accesses.check(&function))?;
    }
    facts.iter_mut().for_each(|facts| facts.note_demand(&function, &origins));
    let failed = |error| allocation_error(error, source.symbol.loc);
    let assignment =
        run.attempt(Allocate, &mut function, |function| allocator.allocate(function, verify).map_err(failed))?;
    facts.iter_mut().for_each(|facts| facts.note_spills(&function, &assignment.spilled, &origins));
    let mut done =
        run.make(Rewrite, || Ok(Targeted(gcnc_regalloc::rewrite(function, &assignment).map_err(failed)?, target)))?;

    let role = match source.signature.convention {
        Convention::Kernel => Role::Kernel,
        Convention::Shader(_) => Role::Shader,
        Convention::C | Convention::Gfx => Role::Callable,
    };
    run.change(Tidy, &mut done, |done| gcnc_lower::tidy(&mut done.0.code, &target))?;
    run.optional(Shrink, &mut done, |done| gcnc_emit::shrink(&mut done.0.code, &target))?;
    if role != Role::Kernel {
        run.change(SetRounding, &mut done, |done| gcnc_emit::round_half_interpolation(&mut done.0.code))?;
    }
    run.change(InsertWaits, &mut done, |done| gcnc_emit::insert_waits(&mut done.0.code, &target, role))?;
    run.change(ResolveHazards, &mut done, |done| gcnc_emit::resolve_hazards(&mut done.0.code, &target, role))?;
    run.optional(MarkClauses, &mut done, |done| gcnc_emit::mark_clauses(&mut done.0.code, &target))?;
    run.optional(InsertDelays, &mut done, |done| gcnc_emit::insert_delays(&mut done.0.code, &target))?;
    let too_long = |_| Error::new(ErrorKind::Internal, "a long branch has no registers");
    run.attempt(RelaxBranches, &mut done, |done| {
        gcnc_emit::relax_branches(&mut done.0.code, &target).map_err(too_long)
    })?;
    facts.iter_mut().for_each(|facts| facts.note_code(&done.0.code));
    facts.into_iter().for_each(|facts| run.trace.explanation.add(facts));
    Ok(Compiled::new(done.0.code, &target, launch, done.0.frame_bytes, [done.0.sgpr_spills, done.0.vgpr_spills]))
}

fn each_body(pass: impl Fn(&mut Body, &Types, Convention)) -> impl FnOnce(&mut Module) {
    move |module| {
        for function in module.functions.values_mut() {
            function.body.iter_mut().for_each(|body| pass(body, &module.types, function.signature.convention));
        }
    }
}

fn allocation_error(error: gcnc_regalloc::Error, function: Loc) -> Error {
    let refusal = |loc, message: String| Error::input(gcnc_frontend::Error::new(loc, message));
    match error {
        gcnc_regalloc::Error::TooFewRegisters(file) => {
            let name = if file == RegFile::Scalar { "SGPRs" } else { "VGPRs" };
            refusal(
                function,
                format!(
                    "an instruction of this function, or its calling convention, needs more {name} than it may have"
                ),
            )
        }
        gcnc_regalloc::Error::InlineAsm(origin, message) => refusal(origin.map_or(function, Loc::at), message),
        gcnc_regalloc::Error::Internal(message) => Error::new(ErrorKind::Internal, message),
    }
}
