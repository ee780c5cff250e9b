//! The passes, in order. Each table has those that keep the code in one form; `compile_function` has those between.

mod adapters;
mod machine_ir;
mod optimizer;
mod runner;
mod stages;

pub use machine_ir::run_passes;
pub use optimizer::OPTIMIZER;
pub use runner::{Halt, Runner, guarded};

use crate::explain::Notes;
use crate::inspect::Step::*;
use crate::{Error, Warning};
use adapters::{allocate, each_body, rewrite, select};
use gcnc_frontend::ir::{Body, FuncId, Module};
use gcnc_frontend::passes;
use gcnc_isel::{Assigned, Compiled, ModuleInfo};
use gcnc_regalloc::Allocator;
use runner::{Row, always, fallible, optional};
use stages::{Finished, Selected};

pub const ON_THE_MODULE: &[Row<Module>] = &[
    fallible(Inline, adapters::inline),
    always(RemoveUnused, passes::remove_unused),
    optional(PromoteSlots, adapters::promote_slots),
    optional(InferAddressSpaces, adapters::infer_address_spaces),
    always(LowerSwitches, |module| each_body(module, passes::lower_switches)),
    always(MakeReducible, |module| each_body(module, passes::make_reducible)),
];

const ON_THE_LEGAL_DIALECT: &[Row<Assigned>] = &[
    optional(MergeAccesses, gcnc_isel::merge_accesses),
    optional(FoldAddresses, gcnc_isel::fold_addresses),
    optional(MoveCode, gcnc_isel::move_code),
    optional(Combine, gcnc_isel::combine),
];

const ON_VIRTUAL_REGISTERS: &[Row<Selected>] = &[
    always(LowerControlFlow, |it| gcnc_lower::lower_control_flow(&mut it.function)),
    optional(FoldSources, |it| gcnc_lower::fold_sources(&mut it.function)),
    fallible(Schedule, adapters::schedule).if_optimizing(),
];

const ON_PHYSICAL_REGISTERS: &[Row<Finished>] = &[
    always(Tidy, |it| gcnc_lower::tidy(&mut it.allocated.code, &it.target)),
    optional(Shrink, |it| gcnc_emit::shrink(&mut it.allocated.code, &it.target)),
    optional(DualIssue, |it| gcnc_emit::pair_for_dual_issue(&mut it.allocated.code, &it.target)),
    always(SetRounding, adapters::set_rounding),
    always(LiftLdsLimit, adapters::lift_lds_limit),
    always(InsertWaits, |it| gcnc_emit::insert_waits(&mut it.allocated.code, &it.target, it.role)),
    always(ResolveHazards, |it| gcnc_emit::resolve_hazards(&mut it.allocated.code, &it.target, it.role)),
    optional(MarkClauses, |it| gcnc_emit::mark_clauses(&mut it.allocated.code, &it.target)),
    optional(InsertDelays, |it| gcnc_emit::insert_delays(&mut it.allocated.code, &it.target)),
    fallible(RelaxBranches, adapters::relax_branches),
];

pub fn compile_function(
    run: &mut Runner,
    module: &ModuleInfo,
    id: FuncId,
    body: Body,
    allocator: &mut Allocator,
) -> Result<(Compiled, Vec<Warning>), Halt> {
    let mut notes = Notes::new(run.inspection, module, id, &body);
    let legal = run.make(Legalize, || gcnc_isel::legalize(module, id, body).map_err(Error::input))?;
    let mut warnings: Vec<Warning> = legal.warnings.iter().cloned().map(Warning::new).collect();
    let mut assigned = run.make(AssignUnits, || Ok(gcnc_isel::assign_units(module, id, legal)))?;
    run.table(ON_THE_LEGAL_DIALECT, &mut assigned)?;

    let mut selected = run.make(Select, || select(module, id, &assigned, notes.origins()))?;
    let launch = selected.launch;
    run.table(ON_VIRTUAL_REGISTERS, &mut selected)?;
    notes.before_allocation(&selected.function);

    let budget = selected.function.budget;
    run.change(Allocate, &mut selected, |selected, options| {
        allocate(selected, module.headroom(id), allocator, options)
    })?;
    if selected.function.budget != budget {
        let name = &selected.name;
        warnings.push(Warning::new(format!("{name:?} needs more registers than attributes allow it, and gets them")));
    }
    notes.after_allocation(&selected.function, selected.spilled());
    let mut finished = run.make(Rewrite, || rewrite(selected))?;
    run.table(ON_PHYSICAL_REGISTERS, &mut finished)?;

    notes.finish(&mut finished.allocated.code, &mut run.trace.explanation);
    Ok((finished.into_compiled(launch), warnings))
}
