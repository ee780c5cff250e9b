//! What the runtime is told about a kernel's arguments.

use super::kernarg::{KernargLayout, extent};
use super::{Inputs, ModuleInfo, hidden};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{AddrSpace, FuncId, KernelArgInfo, Param, ParamFlags, Scalar, Type, VectorTypeHint};
use gcnc_machine::{Access, ArgAddressSpace, ArgKind, KernelArg, KernelKind, KernelMetadata};

impl ModuleInfo<'_> {
    /// Also gives the size of the argument segment.
    pub(super) fn metadata(&self, id: FuncId) -> Result<(KernelMetadata, u32)> {
        let kernel = &self.module.functions[id];
        let info = &self.functions[id];
        let attributes = &kernel.attributes;
        let layout = KernargLayout::new(self, kernel)?;
        let no_info = KernelArgInfo::default();
        let mut args = Vec::new();
        for (index, param) in kernel.signature.params.iter().enumerate() {
            args.push(self.argument(param, kernel.arg_info.get(index).unwrap_or(&no_info), layout.offsets[index]));
        }
        let mut end = layout.explicit_end;
        let mut align = layout.align.bytes() as u32;
        if info.inputs.contains(Inputs::IMPLICIT_ARGS) {
            args.extend(self.hidden_arguments(id, layout.implicit_offset));
            end = layout.implicit_offset + self.hidden_bytes(id);
            align = align.max(hidden::ALIGN);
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
        let qualifiers = info.type_qualifiers.as_deref().unwrap_or("");
        let qualified = |word| qualifiers.split(' ').any(|qualifier| qualifier == word);
        let space = match param.ty {
            Type::Scalar(Scalar::Ptr(space)) if !param.flags.contains(ParamFlags::BY_REF) => Some(space),
            _ => None,
        };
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
        let stated = |access: &Access| info.access_qualifier.as_deref() == Some(access.name());
        KernelArg {
            kind,
            offset,
            size: extent(param, &self.module.types).size as u32,
            name: info.name.clone().map(String::into_bytes),
            type_name: info.type_name.clone().map(String::into_bytes),
            address_space: if is_buffer { space.and_then(address_space) } else { None },
            pointee_align: (kind == ArgKind::DynamicSharedPointer)
                .then(|| param.align.unwrap_or_default().bytes() as u32),
            access: [Access::ReadOnly, Access::WriteOnly, Access::ReadWrite].into_iter().find(stated),
            actual_access: space.and(actual_access(param)),
            is_const: qualified("const"),
            is_restrict: qualified("restrict"),
            is_volatile: qualified("volatile"),
            is_pipe: qualified("pipe"),
        }
    }
}

/// What a kernel does with the memory that only this pointer reaches.
fn actual_access(param: &Param) -> Option<Access> {
    if param.flags.contains(ParamFlags::NO_ALIAS | ParamFlags::READ_ONLY) {
        return Some(Access::ReadOnly);
    }
    param.flags.contains(ParamFlags::NO_ALIAS | ParamFlags::WRITE_ONLY).then_some(Access::WriteOnly)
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
