//! What the HSA runtime is told about a code object's kernels.

use super::value::{Value, always};
use crate::layout::Layout;
use gcnc_machine::{CodeObjectVersion, Feature, Kernel, KernelArg, Program, SymbolId};

pub(crate) fn hsa_metadata<'a>(layout: &Layout<'a>) -> Value<'a> {
    let program = layout.program;
    let kernels = layout.descriptors().map(|(symbol, described)| kernel(program, symbol, described));
    let minor_version = if program.version == CodeObjectVersion::V4 { 1 } else { 2 };
    Value::map([
        ("amdhsa.kernels", Some(Value::list(kernels))),
        ("amdhsa.printf", (!program.printf_formats.is_empty()).then(|| Value::list(&program.printf_formats))),
        ("amdhsa.target", always(program.target_id())),
        ("amdhsa.version", Some(Value::list([1, minor_version]))),
    ])
}

fn kernel<'a>(program: &'a Program, symbol: SymbolId, kernel: &'a Kernel) -> Value<'a> {
    let Kernel { descriptor, metadata } = kernel;
    let name = &program.symbols[symbol].name;
    let target = program.target_of(symbol);
    let since_v5 = program.version >= CodeObjectVersion::V5;
    let [groups_x, groups_y, groups_z] = metadata.max_workgroups.map(|count| count.map(Value::from));
    let states_mode = since_v5 && target.has(Feature::ComputeUnitPairs);
    let shares_units = u32::from(target.has(Feature::WorkgroupProcessorMode));
    Value::map([
        (".agpr_count", target.has(Feature::Mfma).then(|| descriptor.agprs.into())),
        (".args", Some(Value::list(metadata.args.iter().map(argument)))),
        (".group_segment_fixed_size", always(descriptor.lds_bytes)),
        (".kernarg_segment_align", always(metadata.kernarg_align.max(4))),
        (".kernarg_segment_size", always(descriptor.kernarg_bytes)),
        (".kind", metadata.kind.map(|kind| kind.name().into())),
        (".language", metadata.opencl_version.map(|_| "OpenCL C".into())),
        (".language_version", metadata.opencl_version.map(Value::list)),
        (".max_flat_workgroup_size", always(metadata.max_flat_workgroup_size)),
        (".max_num_workgroups_x", groups_x),
        (".max_num_workgroups_y", groups_y),
        (".max_num_workgroups_z", groups_z),
        (".name", always(name)),
        (".private_segment_fixed_size", always(descriptor.scratch_bytes)),
        (".reqd_workgroup_size", metadata.required_workgroup_size.map(Value::list)),
        (".sgpr_count", always(descriptor.sgpr_count(target))),
        (".sgpr_spill_count", always(metadata.sgpr_spills)),
        (".symbol", always(format!("{}.kd", String::from_utf8_lossy(name)))),
        (".uniform_work_group_size", (since_v5 && metadata.uniform_workgroup_size).then(|| 1.into())),
        (".uses_dynamic_stack", since_v5.then_some(Value::Bool(descriptor.dynamic_stack))),
        (".vec_type_hint", metadata.vec_type_hint.as_ref().map(Value::from)),
        (".vgpr_count", always(descriptor.vgpr_count(target))),
        (".vgpr_spill_count", always(metadata.vgpr_spills)),
        (".wavefront_size", always(target.wave_size())),
        (".workgroup_processor_mode", states_mode.then(|| shares_units.into())),
        (".workgroup_size_hint", metadata.workgroup_size_hint.map(Value::list)),
    ])
}

fn argument(arg: &KernelArg) -> Value<'_> {
    let flag = |is_set: bool| is_set.then_some(Value::Bool(true));
    Value::map([
        (".access", arg.access.map(|access| access.name().into())),
        (".actual_access", arg.actual_access.map(|access| access.name().into())),
        (".address_space", arg.address_space.map(|space| space.name().into())),
        (".is_const", flag(arg.is_const)),
        (".is_pipe", flag(arg.is_pipe)),
        (".is_restrict", flag(arg.is_restrict)),
        (".is_volatile", flag(arg.is_volatile)),
        (".name", arg.name.as_ref().map(Value::from)),
        (".offset", always(arg.offset)),
        (".pointee_align", arg.pointee_align.map(Value::from)),
        (".size", always(arg.size)),
        (".type_name", arg.type_name.as_ref().map(Value::from)),
        (".value_kind", always(arg.kind.name())),
    ])
}
