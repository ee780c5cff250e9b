//! How large a function's work-groups may be, and how many registers it may use. An attribute of zero says nothing.

use crate::Settings;
use gcnc_frontend::ir::{Convention, Function, Stage};
use gcnc_machine::Subtarget;

/// The registers in which any function can be compiled. An attribute that asks for fewer is a wish that is not met.
struct Fewest {
    vgprs: u32,
    sgprs: u32,
}

const FOR_KERNELS: Fewest = Fewest { vgprs: 24, sgprs: 32 };
const FOR_CALLEES: Fewest = Fewest { vgprs: 48, sgprs: 64 };
/// The VGPRs of a file without AGPRs. The attribute counts as if a unified file had just so many.
const PLAIN_FILE: u32 = 256;

fn stated(number: Option<u32>) -> Option<u32> {
    number.filter(|&number| number > 0)
}

/// The most work-items in a group that runs the function.
pub fn workgroup_size(function: &Function, target: &Subtarget) -> u32 {
    let attributes = &function.attributes;
    let flat = stated(attributes.flat_workgroup_size.map(|[_, most]| most));
    let required = attributes.required_workgroup_size.map(|sizes| sizes.into_iter().fold(1, u32::saturating_mul));
    let is_graphics = matches!(function.signature.convention, Convention::Shader(stage) if stage != Stage::Compute);
    let default = if is_graphics { target.wave_size() } else { u32::MAX };
    flat.or(required).unwrap_or(default).clamp(1, target.max_workgroup_size())
}

pub fn max_vgprs(function: &Function, workgroup_size: u32, settings: &Settings) -> u32 {
    let target = &settings.target;
    let scale = target.vgpr_file_size() / PLAIN_FILE;
    let wish =
        stated(function.attributes.max_vgprs).map(|count| count.saturating_mul(scale).max(fewest(function).vgprs));
    let limit = target.max_vgprs_for_waves(fewest_waves(function, workgroup_size, target));
    capped(limit, wish, settings.max_vgprs)
}

pub fn max_sgprs(function: &Function, workgroup_size: u32, settings: &Settings) -> u32 {
    let target = &settings.target;
    let wish = stated(function.attributes.max_sgprs).map(|count| count.max(fewest(function).sgprs));
    let limit = target.max_sgprs_for_waves(fewest_waves(function, workgroup_size, target));
    capped(limit, wish, settings.max_sgprs)
}

/// The most VGPRs and SGPRs whatever the attributes wish for: a work-group must fit, and the options hold.
pub fn ceilings(workgroup_size: u32, settings: &Settings) -> (u32, u32) {
    let target = &settings.target;
    let waves = target.waves_for_workgroup(workgroup_size).max(1);
    let vgprs = capped(target.max_vgprs_for_waves(waves), None, settings.max_vgprs);
    (vgprs, capped(target.max_sgprs_for_waves(waves), None, settings.max_sgprs))
}

fn capped(limit: u32, wish: Option<u32>, option: Option<u32>) -> u32 {
    limit.min(wish.unwrap_or(u32::MAX)).min(stated(option).unwrap_or(u32::MAX))
}

fn fewest(function: &Function) -> Fewest {
    if function.signature.convention.is_entry() { FOR_KERNELS } else { FOR_CALLEES }
}

/// How many waves must fit on a SIMD.
fn fewest_waves(function: &Function, workgroup_size: u32, target: &Subtarget) -> u32 {
    target.waves_for_workgroup(workgroup_size).max(function.attributes.min_waves.unwrap_or(1))
}
