//! A kernel's descriptor as directives, and its resources as a comment.

use super::text::{AssemblySink, needs_escape};
use crate::descriptor::{DESCRIPTOR_SIZE, ENTRY_OFFSET, Launch};
use crate::layout::Layout;
use gcnc_machine::{
    CodeObjectVersion, Descriptor, Feature, Kernel, LaunchSgprs, Subtarget, SymbolId, TextSink, Visibility,
};

pub(super) fn print_descriptor(layout: &Layout, symbol: SymbolId, kernel: &Kernel, out: &mut Vec<u8>) {
    let launch = Launch { descriptor: &kernel.descriptor, target: layout.program.target_of(symbol) };
    let since_v5 = layout.program.version >= CodeObjectVersion::V5;
    out.section(layout.sections[Layout::DESCRIPTORS]);
    out.setting(".p2align", DESCRIPTOR_SIZE.ilog2());
    // `.amdhsa_kernel` does not undo the escapes in a name.
    if layout.name(symbol).iter().any(|&byte| needs_escape(byte)) {
        print_as_data(layout, symbol, &launch.dwords(since_v5), out);
    } else {
        out.about(".amdhsa_kernel", layout.name(symbol), "");
        print_fields(launch, since_v5, out);
        out.text("\t.end_amdhsa_kernel\n");
    }
    out.section(layout.sections[layout.code_section(symbol)]);
}

fn print_fields(launch: Launch, since_v5: bool, out: &mut Vec<u8>) {
    let Launch { descriptor, target } = launch;
    let architected = target.has(Feature::ArchitectedFlatScratch);
    let unified = target.has(Feature::UnifiedVgprs);
    let preloads = target.has(Feature::KernargPreload);
    let mode = |is_set: bool| launch.states_modes().then_some(is_set.into());
    let is_wave32 = u32::from(target.has(Feature::Wave32));
    let sgpr = |sgprs| Some(launch.has(sgprs));
    let scratch = sgpr(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET);
    // Where no directive can say otherwise, the assembler adds four SGPRs, for VCC and a `flat_scratch`.
    let next_free_sgpr =
        if target.has_flat_addresses() { descriptor.sgprs } else { descriptor.sgpr_count(target).saturating_sub(4) };
    // A directive whose value is `None` is one that the processor does not have.
    let fields = [
        ("group_segment_fixed_size", Some(descriptor.lds_bytes)),
        ("private_segment_fixed_size", Some(descriptor.scratch_bytes)),
        ("kernarg_size", Some(descriptor.kernarg_bytes)),
        ("user_sgpr_count", Some(descriptor.user_sgpr_count(target))),
        ("user_sgpr_private_segment_buffer", sgpr(LaunchSgprs::PRIVATE_SEGMENT_BUFFER).filter(|_| !architected)),
        ("user_sgpr_dispatch_ptr", sgpr(LaunchSgprs::DISPATCH_PTR)),
        ("user_sgpr_queue_ptr", sgpr(LaunchSgprs::QUEUE_PTR)),
        ("user_sgpr_kernarg_segment_ptr", sgpr(LaunchSgprs::KERNARG_SEGMENT_PTR)),
        ("user_sgpr_dispatch_id", sgpr(LaunchSgprs::DISPATCH_ID)),
        ("user_sgpr_flat_scratch_init", sgpr(LaunchSgprs::FLAT_SCRATCH_INIT).filter(|_| !architected)),
        ("user_sgpr_kernarg_preload_length", preloads.then_some(descriptor.preloaded_kernarg_dwords.into())),
        ("user_sgpr_private_segment_size", sgpr(LaunchSgprs::PRIVATE_SEGMENT_SIZE)),
        ("wavefront_size32", target.has(Feature::BothWaveSizes).then_some(is_wave32)),
        ("uses_dynamic_stack", since_v5.then_some(descriptor.dynamic_stack.into())),
        ("enable_private_segment", scratch.filter(|_| architected)),
        ("system_sgpr_private_segment_wavefront_offset", scratch.filter(|_| !architected)),
        ("system_sgpr_workgroup_id_x", sgpr(LaunchSgprs::WORKGROUP_ID_X)),
        ("system_sgpr_workgroup_id_y", sgpr(LaunchSgprs::WORKGROUP_ID_Y)),
        ("system_sgpr_workgroup_id_z", sgpr(LaunchSgprs::WORKGROUP_ID_Z)),
        ("system_sgpr_workgroup_info", sgpr(LaunchSgprs::WORKGROUP_INFO)),
        ("system_vgpr_workitem_id", Some(descriptor.last_workitem_id.into())),
        ("next_free_vgpr", Some(launch.next_free_vgpr())),
        ("next_free_sgpr", Some(next_free_sgpr)),
        ("accum_offset", unified.then_some(launch.accum_offset())),
        ("reserve_vcc", Some(descriptor.uses_vcc.into())),
        (
            "reserve_flat_scratch",
            (!architected && target.has_flat_addresses()).then_some(descriptor.uses_flat_scratch.into()),
        ),
        ("float_round_mode_32", Some(0)),
        ("float_round_mode_16_64", Some(0)),
        ("float_denorm_mode_32", Some(descriptor.mode.denormals_f32 as u32)),
        ("float_denorm_mode_16_64", Some(descriptor.mode.denormals_f16_f64 as u32)),
        ("dx10_clamp", target.has(Feature::NanModes).then_some(descriptor.mode.dx10_clamp.into())),
        ("ieee_mode", target.has(Feature::NanModes).then_some(descriptor.mode.ieee.into())),
        ("workgroup_processor_mode", mode(target.has(Feature::WorkgroupProcessorMode))),
        ("memory_ordered", mode(true)),
        ("forward_progress", mode(true)),
        ("tg_split", target.has(Feature::TgSplitSetting).then_some(target.has(Feature::TgSplit).into())),
    ];
    for (name, value) in fields {
        let Some(value) = value else { continue };
        out.text("\t\t.amdhsa_");
        out.text(name);
        out.text(" ");
        out.decimal(value);
        out.text("\n");
    }
}

/// What `.amdhsa_kernel` would assemble to.
fn print_as_data(layout: &Layout, id: SymbolId, dwords: &[u32], out: &mut Vec<u8>) {
    let symbol = &layout.program.symbols[id];
    let name = layout.descriptor_name(id);
    out.declare(&name, symbol);
    if symbol.visibility == Visibility::Default {
        out.about(".protected", &symbol.name, "");
    }
    out.about(".type", &name, ",@object");
    out.about(".size", &name, &format!(", {DESCRIPTOR_SIZE}"));
    out.label(&name);
    let entry = ENTRY_OFFSET / 4;
    for &dword in &dwords[..entry] {
        out.setting(".long", dword);
    }
    out.about(".quad", &symbol.name, &format!("@rel64+{ENTRY_OFFSET}"));
    for &dword in &dwords[entry + 2..] {
        out.setting(".long", dword);
    }
}

/// A comment with the figures under the names that `llc` gives them, which scripts look for.
pub(super) fn print_resources(descriptor: &Descriptor, workgroup_size: u32, target: &Subtarget, out: &mut Vec<u8>) {
    let sgprs = descriptor.sgpr_count(target);
    let vgprs = descriptor.vgpr_count(target);
    for (name, value) in [
        ("; TotalNumSgprs: ", sgprs),
        ("; NumVgprs: ", descriptor.vgprs),
        ("; NumAgprs: ", descriptor.agprs),
        ("; TotalNumVgprs: ", vgprs),
        ("; ScratchSize: ", descriptor.scratch_bytes),
        ("; LDSByteSize: ", descriptor.lds_bytes),
        ("; Occupancy: ", target.occupancy(vgprs, sgprs, descriptor.lds_bytes, workgroup_size)),
    ] {
        out.text(name);
        out.decimal(value);
        out.text("\n");
    }
}
