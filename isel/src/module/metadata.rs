//! What the runtime is told about a kernel's arguments.

use super::kernarg::{KernargLayout, extent};
use super::{Inputs, ModuleInfo};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{
    AddrSpace, FuncId, KernelArgInfo, Param, ParamFlags, Scalar, Type, UnusedInputs, VectorTypeHint,
};
use gcnc_machine::{Access, ArgAddressSpace, ArgKind, CodeObjectVersion, KernelArg, KernelKind, KernelMetadata};

impl ModuleInfo<'_> {
    /// Also gives the size of the argument segment.
    pub(super) fn metadata(&self, id: FuncId) -> Result<(KernelMetadata, u32)> {
        let (kernel, info) = (&self.module.functions[id], &self.functions[id]);
        let (layout, attributes) = (KernargLayout::new(self, kernel)?, &kernel.attributes);
        let no_info = KernelArgInfo::default();
        let explicit = kernel.signature.params.iter().zip(&layout.offsets).enumerate();
        let explicit = explicit.map(|(index, (param, &offset))| {
            self.argument(param, kernel.arg_info.get(index).unwrap_or(&no_info), offset)
        });
        let mut args: Vec<KernelArg> = explicit.collect();
        let (mut end, mut align) = (layout.explicit_end, layout.align.bytes() as u32);
        if info.inputs.contains(Inputs::IMPLICIT_ARGS) {
            let bytes = attributes
                .implicit_arg_bytes
                .unwrap_or(if self.version() == CodeObjectVersion::V4 { 56 } else { 256 })
                .min(1 << 16);
            let hidden = self.hidden_arguments(id).into_iter().filter(|&(_, offset, size)| offset + size <= bytes);
            args.extend(hidden.map(|(kind, offset, size)| KernelArg {
                kind,
                offset: layout.implicit_offset + offset,
                size,
                ..KernelArg::default()
            }));
            (end, align) = (layout.implicit_offset + bytes, align.max(8));
        }
        let kind = if attributes.is_constructor {
            Some(KernelKind::Constructor)
        } else {
            attributes.is_destructor.then_some(KernelKind::Destructor)
        };
        let limit = |count: u32| (count != 0 && count != u32::MAX).then_some(count);
        let metadata = KernelMetadata {
            kind,
            max_workgroups: attributes.max_workgroups.unwrap_or_default().map(limit),
            vec_type_hint: attributes.vector_type_hint.map(|hint| opencl_name(hint).into_bytes()),
            args,
            kernarg_align: align,
            max_flat_workgroup_size: info.workgroup_size,
            required_workgroup_size: attributes.required_workgroup_size,
            workgroup_size_hint: attributes.workgroup_size_hint,
            uniform_workgroup_size: attributes.uniform_workgroup_size,
            opencl_version: self.module.opencl_version,
            ..KernelMetadata::default()
        };
        Ok((metadata, end.next_multiple_of(4)))
    }

    fn argument(&self, param: &Param, info: &KernelArgInfo, offset: u32) -> KernelArg {
        let qualified = |word| info.type_qualifiers.as_ref().is_some_and(|words| words.split(' ').any(|it| it == word));
        let space = if let Type::Scalar(Scalar::Ptr(space)) = param.ty { Some(space) } else { None };
        let space = space.filter(|_| !param.flags.contains(ParamFlags::BY_REF));
        let kind = match (info.base_type_name.as_deref().unwrap_or(""), space) {
            _ if qualified("pipe") => ArgKind::Pipe,
            (name, _) if name.starts_with("image") && name.ends_with("_t") => ArgKind::Image,
            ("sampler_t", _) => ArgKind::Sampler,
            ("queue_t", _) => ArgKind::Queue,
            (_, Some(AddrSpace::LOCAL)) => ArgKind::DynamicSharedPointer,
            (_, Some(_)) => ArgKind::GlobalBuffer,
            _ => ArgKind::ByValue,
        };
        let is_buffer = matches!(kind, ArgKind::GlobalBuffer | ArgKind::DynamicSharedPointer);
        let accesses = [(Access::ReadOnly, ParamFlags::READ_ONLY), (Access::WriteOnly, ParamFlags::WRITE_ONLY)];
        let actual = accesses
            .into_iter()
            .find(|&(_, flag)| space.is_some() && param.flags.contains(flag | ParamFlags::NO_ALIAS));
        let stated = |access: &Access| info.access_qualifier.as_deref() == Some(access.name());
        KernelArg {
            kind,
            offset,
            size: extent(param, &self.module.types).0 as u32,
            name: info.name.clone().map(String::into_bytes),
            type_name: info.type_name.clone().map(String::into_bytes),
            address_space: space.filter(|_| is_buffer).and_then(address_space),
            pointee_align: (kind == ArgKind::DynamicSharedPointer)
                .then(|| param.align.unwrap_or_default().bytes() as u32),
            access: [Access::ReadOnly, Access::WriteOnly, Access::ReadWrite].into_iter().find(stated),
            actual_access: actual.map(|(access, _)| access),
            is_const: qualified("const"),
            is_restrict: qualified("restrict"),
            is_volatile: qualified("volatile"),
            is_pipe: qualified("pipe"),
        }
    }

    /// Each with its offset from the first, and its size.
    fn hidden_arguments(&self, id: FuncId) -> Vec<(ArgKind, u32, u32)> {
        use ArgKind::*;
        let (unused, info) = (self.module.functions[id].attributes.unused_inputs, &self.functions[id]);
        let (prints, wants) = (!self.module.printf_formats.is_empty(), |input| !unused.contains(input));
        let global_offsets = [HiddenGlobalOffsetX, HiddenGlobalOffsetY, HiddenGlobalOffsetZ];
        let row = |kinds: [ArgKind; 3], start: u32, size: u32| {
            (0..).zip(kinds).map(move |(index, kind)| (kind, start + index * size, size))
        };
        if self.version() == CodeObjectVersion::V4 {
            let optional = [
                (
                    if prints { HiddenPrintfBuffer } else { HiddenHostcallBuffer },
                    24,
                    prints || wants(UnusedInputs::HOSTCALL),
                ),
                (HiddenDefaultQueue, 32, wants(UnusedInputs::DEFAULT_QUEUE)),
                (HiddenCompletionAction, 40, wants(UnusedInputs::COMPLETION_ACTION)),
                (HiddenMultigridSyncArg, 48, wants(UnusedInputs::MULTIGRID_SYNC)),
            ];
            let optional = optional.map(|(kind, offset, wanted)| (if wanted { kind } else { HiddenNone }, offset, 8));
            return row(global_offsets, 0, 8).chain(optional).collect();
        }
        let mut params = self.module.functions[id].signature.params.iter();
        let is_given_lds = params.any(|param| param.ty == Type::Scalar(Scalar::Ptr(AddrSpace::LOCAL)));
        let optional = [
            (HiddenGridDims, 64, 2, true),
            (HiddenPrintfBuffer, 72, 8, prints),
            (HiddenHostcallBuffer, 80, 8, wants(UnusedInputs::HOSTCALL)),
            (HiddenMultigridSyncArg, 88, 8, wants(UnusedInputs::MULTIGRID_SYNC)),
            (HiddenHeapV1, 96, 8, wants(UnusedInputs::HEAP)),
            (HiddenDefaultQueue, 104, 8, wants(UnusedInputs::DEFAULT_QUEUE)),
            (HiddenCompletionAction, 112, 8, wants(UnusedInputs::COMPLETION_ACTION)),
            (HiddenDynamicLdsSize, 120, 4, info.lds.is_dynamic || is_given_lds),
            (HiddenQueuePtr, 200, 8, wants(UnusedInputs::QUEUE)),
        ];
        row([HiddenBlockCountX, HiddenBlockCountY, HiddenBlockCountZ], 0, 4)
            .chain(row([HiddenGroupSizeX, HiddenGroupSizeY, HiddenGroupSizeZ], 12, 2))
            .chain(row([HiddenRemainderX, HiddenRemainderY, HiddenRemainderZ], 18, 2))
            .chain(row(global_offsets, 40, 8))
            .chain(optional.into_iter().filter(|it| it.3).map(|(kind, offset, size, _)| (kind, offset, size)))
            .collect()
    }
}

/// A type as OpenCL C spells it, such as `uint4`.
fn opencl_name(hint: VectorTypeHint) -> String {
    let sign = if hint.is_signed { "" } else { "u" };
    let element = match hint.ty.element() {
        Some(Scalar::Int(8)) => format!("{sign}char"),
        Some(Scalar::Int(16)) => format!("{sign}short"),
        Some(Scalar::Int(32)) => format!("{sign}int"),
        Some(Scalar::Int(64)) => format!("{sign}long"),
        Some(Scalar::Int(bits)) => format!("{sign}i{bits}"),
        Some(Scalar::Half) => "half".into(),
        Some(Scalar::Float) => "float".into(),
        Some(Scalar::Double) => "double".into(),
        _ => "unknown".into(),
    };
    if let Type::Vector(_, lanes) = hint.ty { format!("{element}{lanes}") } else { element }
}

fn address_space(space: AddrSpace) -> Option<ArgAddressSpace> {
    Some(match space {
        AddrSpace::FLAT => ArgAddressSpace::Generic,
        AddrSpace::GLOBAL => ArgAddressSpace::Global,
        AddrSpace::REGION => ArgAddressSpace::Region,
        AddrSpace::LOCAL => ArgAddressSpace::Local,
        AddrSpace::CONSTANT => ArgAddressSpace::Constant,
        AddrSpace::PRIVATE => ArgAddressSpace::Private,
        _ => return None,
    })
}
