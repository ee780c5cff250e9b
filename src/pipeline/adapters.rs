//! The passes that need more than a line to fit the pipeline's tables.

use super::stages::{Finished, Selected};
use crate::explain::Origins;
use crate::{Error, Options};
use gcnc_emit::Role;
use gcnc_frontend::ir::{Body, Convention, FuncId, Module};
use gcnc_frontend::{Loc, passes};
use gcnc_isel::{Assigned, ModuleInfo};
use gcnc_lower::AccessOrder;
use gcnc_machine::{Budget, Function, RegClass, RegFile, VRegData};
use gcnc_regalloc::Allocator;

pub fn each_body(module: &mut Module, pass: fn(&mut Body)) {
    for body in module.functions.values_mut().filter_map(|function| function.body.as_mut()) {
        pass(body);
    }
}

pub fn inline(module: &mut Module, options: &Options) -> Result<(), Error> {
    passes::inline(module, options.optimize);
    Ok(())
}

pub fn promote_slots(module: &mut Module) {
    for body in module.functions.values_mut().filter_map(|function| function.body.as_mut()) {
        passes::promote_slots(body, &module.types);
    }
}

pub fn infer_address_spaces(module: &mut Module) {
    for function in module.functions.values_mut() {
        if let Some(body) = &mut function.body {
            passes::infer_address_spaces(body, function.signature.convention);
        }
    }
}

pub fn select(
    module: &ModuleInfo,
    id: FuncId,
    assigned: &Assigned,
    origins: Option<&mut Origins>,
) -> Result<Selected, Error> {
    let (function, launch) = gcnc_isel::select(module, id, assigned, origins).map_err(Error::input)?;
    let source = module.source(id);
    let role = match source.signature.convention {
        Convention::Kernel => Role::Kernel,
        Convention::Shader(_) => Role::Shader,
        Convention::C | Convention::Gfx | Convention::Chain(_) => Role::Callable,
    };
    Ok(Selected {
        name: source.symbol.name.clone(),
        function,
        role,
        most_waves: module.most_waves(id),
        aim: None,
        loc: source.symbol.loc,
        launch,
        assignment: None,
    })
}

/// A second schedule leaves free what the first was short of, and one register in this many besides.
const RETRY_MARGIN: u32 = 32;

pub const NO_HEADROOM: [Budget; 2] = [Budget { sgprs: 0, vgprs: 0 }; 2];

pub fn schedule(selected: &mut Selected, options: &Options) -> Result<(), Error> {
    schedule_sparing(selected, 0, options)
}

fn schedule_sparing(selected: &mut Selected, spare_vgprs: u32, options: &Options) -> Result<(), Error> {
    let order = options.verify.then(|| AccessOrder::of(&selected.function));
    selected.aim = gcnc_lower::schedule(&mut selected.function, selected.most_waves, spare_vgprs);
    match order {
        Some(order) => order.check(&selected.function).map_err(Error::internal),
        None => Ok(()),
    }
}

/// The scheduler can only guess what tuples waste. Where it has guessed too low, it tries once more.
pub fn allocate(
    selected: &mut Selected,
    headroom: [Budget; 2],
    allocator: &mut Allocator,
    options: &Options,
) -> Result<(), Error> {
    let Some(aim) = selected.aim else { return allocate_once(selected, headroom, allocator, options) };
    let mut second =
        Selected { name: selected.name.clone(), function: selected.function.clone(), assignment: None, ..*selected };
    allocate_once(selected, headroom, allocator, options)?;
    let excess =
        |selected: &Selected| selected.assignment.as_ref().map_or(0, |it| it.vector_demand().saturating_sub(aim));
    if excess(selected) > 0 {
        schedule_sparing(&mut second, excess(selected) + aim / RETRY_MARGIN, options)?;
        allocate_once(&mut second, headroom, allocator, options)?;
        if excess(&second) == 0 || (!selected.spilled().is_empty() && excess(&second) < excess(selected)) {
            *selected = second;
        }
    }
    Ok(())
}

/// Where the budget of a file is too small, it is raised by one step of `headroom` after another.
fn allocate_once(
    selected: &mut Selected,
    mut headroom: [Budget; 2],
    allocator: &mut Allocator,
    options: &Options,
) -> Result<(), Error> {
    let original = may_need_headroom(&selected.function, headroom).then(|| selected.function.clone());
    let error = match allocator.allocate(&mut selected.function, options.verify) {
        Ok(assignment) => {
            selected.assignment = Some(assignment);
            return Ok(());
        }
        Err(error) => error,
    };
    let (Some(mut function), gcnc_regalloc::Error::TooFewRegisters(file)) = (original, &error) else {
        return Err(allocation_error(error, selected.loc));
    };
    let is_scalar = *file == RegFile::Scalar;
    let mut steps = headroom.iter_mut().map(|step| if is_scalar { &mut step.sgprs } else { &mut step.vgprs });
    let Some(step) = steps.find(|step| **step > 0) else { return Err(allocation_error(error, selected.loc)) };
    let limit = if is_scalar { &mut function.budget.sgprs } else { &mut function.budget.vgprs };
    *limit += std::mem::take(step);
    selected.function = function;
    *allocator = Allocator::default();
    allocate_once(selected, headroom, allocator, options)
}

/// Any instruction fits in the registers of the largest work-group. Only assembly and the arguments of shaders and
/// chains can ask for more, so other functions are spared the copy that a second try takes.
fn may_need_headroom(function: &Function, headroom: [Budget; 2]) -> bool {
    const MOST_FOR_CALLS: u8 = 32;
    let is_far =
        |data: &VRegData| data.class == RegClass::Vector && data.fixed.is_some_and(|number| number >= MOST_FOR_CALLS);
    let names_registers = || !function.asms.is_empty() || function.registers.vregs.values().any(is_far);
    headroom[0] != NO_HEADROOM[0] || (headroom != NO_HEADROOM && names_registers())
}

pub fn rewrite(selected: Selected) -> Result<Finished, Error> {
    let Selected { name, function, role, loc, assignment, .. } = selected;
    let assignment = assignment.ok_or_else(|| Error::internal("the function has not been allocated"))?;
    let target = function.subtarget;
    let allocated = gcnc_regalloc::rewrite(function, &assignment).map_err(|error| allocation_error(error, loc))?;
    Ok(Finished { name, allocated, target, role })
}

fn allocation_error(error: gcnc_regalloc::Error, function: Loc) -> Error {
    match error {
        gcnc_regalloc::Error::TooFewRegisters(file) => {
            let name = if file == RegFile::Scalar { "SGPRs" } else { "VGPRs" };
            let message = format!(
                "an instruction of this function, or its calling convention, needs more {name} than it may have"
            );
            Error::input(gcnc_frontend::Error::new(function, message))
        }
        gcnc_regalloc::Error::InlineAsm(origin, message) => {
            Error::input(gcnc_frontend::Error::new(origin.map_or(function, Loc::at), message))
        }
        gcnc_regalloc::Error::Internal(message) => Error::internal(message),
    }
}

pub fn lift_lds_limit(finished: &mut Finished) {
    gcnc_emit::lift_lds_limit(&mut finished.allocated.code);
}

/// A kernel interpolates nothing.
pub fn set_rounding(finished: &mut Finished) {
    if finished.role != Role::Kernel {
        gcnc_emit::round_half_interpolation(&mut finished.allocated.code);
    }
}

pub fn relax_branches(finished: &mut Finished, _: &Options) -> Result<(), Error> {
    gcnc_emit::relax_branches(&mut finished.allocated.code, &finished.target).map_err(Error::internal)
}
