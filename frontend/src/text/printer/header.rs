//! A function's first line.

use super::body::Names;
use super::data::prefix;
use super::{Printer, Quoted, commas, string};
use crate::ir::{Attributes, Convention, Function, Inlining, KernelArgInfo, Param, Types};
use crate::text::keywords::{Keyword, PARAM_FLAGS, UNUSED_INPUTS, WITH_POINTEE};
use std::fmt::{self, Display, from_fn};

/// Each with a space before it.
pub fn param_attributes<'a>(types: &'a Types, param: &'a Param) -> impl Display {
    from_fn(move |f| {
        for (flag, word) in PARAM_FLAGS.into_iter().filter(|row| param.flags.contains(row.0)) {
            write!(f, " {word}")?;
            if let Some(pointee) = param.pointee.filter(|_| flag.intersects(WITH_POINTEE)) {
                write!(f, "({})", types.display(pointee))?;
            }
        }
        param.align.map_or(Ok(()), |align| write!(f, " align {}", align.bytes()))
    })
}

/// The convention and the result, with a space before them.
pub fn convention_and_result<'a>(types: &'a Types, convention: Convention, result: &'a Param) -> impl Display {
    from_fn(move |f| {
        if convention != Convention::C {
            write!(f, " {}", convention.word())?;
        }
        write!(f, "{} {}", param_attributes(types, result), types.display(result.ty))
    })
}

impl Printer<'_, '_> {
    pub(super) fn function(&mut self, function: &Function) -> fmt::Result {
        let (types, Function { symbol, signature, body, .. }) = (&self.module.types, function);
        let keyword = if body.is_some() { "define" } else { "declare" };
        let start = format!("{keyword} {}", prefix(symbol, body.is_some()));
        let result = convention_and_result(types, signature.convention, &signature.result);
        let params =
            signature.params.iter().enumerate().map(|(number, param)| {
                format!("{}{} %{number}", types.display(param.ty), param_attributes(types, param))
            });
        let params = commas(params.chain(signature.variadic.then(|| "...".to_owned())));
        write!(self.out, "{}{result} @{}({params})", start.trim_end(), Quoted(&symbol.name))?;
        self.attributes(&function.attributes)?;
        let Some(body) = body else { return writeln!(self.out) };
        self.attachments(function)?;
        writeln!(self.out, " {{")?;
        self.body(&Names::new(self.module, body))?;
        writeln!(self.out, "}}")
    }

    fn attributes(&mut self, attributes: &Attributes) -> fmt::Result {
        match attributes.inlining {
            Inlining::Allowed => {}
            Inlining::Always => write!(self.out, " alwaysinline")?,
            Inlining::Never => write!(self.out, " noinline")?,
        }
        if let Some(align) = attributes.stack_align {
            write!(self.out, " alignstack({})", align.bytes())?;
        }
        let text = |value: &dyn Display| value.to_string();
        let mode = |flushes| text(if flushes { &"preserve-sign,preserve-sign" } else { &"ieee,ieee" });
        let &Attributes { flush_f32_denormals: flush_f32, flush_other_denormals: flush_others, .. } = attributes;
        let waves = match (attributes.min_waves, attributes.max_waves) {
            (least, Some(most)) => Some(format!("{},{most}", least.unwrap_or(0))),
            (least, None) => least.map(|least| text(&least)),
        };
        let pairs = [
            ("target-cpu", attributes.target_cpu.clone()),
            ("target-features", attributes.target_features.clone()),
            (
                "amdgpu-flat-work-group-size",
                attributes.flat_workgroup_size.map(|[least, most]| format!("{least},{most}")),
            ),
            ("amdgpu-waves-per-eu", waves),
            ("amdgpu-num-vgpr", attributes.max_vgprs.map(|count| text(&count))),
            ("amdgpu-num-sgpr", attributes.max_sgprs.map(|count| text(&count))),
            ("amdgpu-implicitarg-num-bytes", attributes.implicit_arg_bytes.map(|bytes| text(&bytes))),
            ("InitialPSInputAddr", attributes.pixel_inputs.map(|bits| text(&bits))),
            ("amdgpu-32bit-address-high-bits", attributes.constant_high_bits.map(|bits| text(&bits))),
            ("amdgpu-git-ptr-high", attributes.table_high_bits.map(|bits| text(&bits))),
            ("uniform-work-group-size", attributes.uniform_workgroup_size.then(|| text(&true))),
            ("amdgpu-max-num-workgroups", attributes.max_workgroups.map(|[x, y, z]| format!("{x},{y},{z}"))),
            ("device-init", attributes.is_constructor.then(String::new)),
            ("device-fini", attributes.is_destructor.then(String::new)),
            ("amdgpu-color-export", attributes.exports_color.map(|exports| text(&u8::from(exports)))),
            ("amdgpu-depth-export", attributes.exports_depth.then(|| text(&1))),
            ("amdgpu-ieee", attributes.ieee_mode.map(|on| text(&on))),
            ("amdgpu-dx10-clamp", attributes.dx10_clamp.map(|on| text(&on))),
            ("amdgpu-unsafe-fp-atomics", attributes.unsafe_fp_atomics.then(|| text(&true))),
            ("denormal-fp-math", flush_others.then(|| mode(true))),
            ("denormal-fp-math-f32", (flush_f32 != flush_others).then(|| mode(flush_f32))),
        ];
        for (key, value) in pairs {
            value.map_or(Ok(()), |value| write!(self.out, " \"{key}\"={}", string(&value)))?;
        }
        for (_, key) in UNUSED_INPUTS.into_iter().filter(|row| attributes.unused_inputs.contains(row.0)) {
            write!(self.out, " \"{key}\"")?;
        }
        attributes.align.map_or(Ok(()), |align| write!(self.out, " align {}", align.bytes()))
    }

    fn attachments(&mut self, function: &Function) -> fmt::Result {
        let size = |size: Option<[u32; 3]>| size.map(|[x, y, z]| format!("i32 {x}, i32 {y}, i32 {z}"));
        let of_args = |field: fn(&KernelArgInfo) -> &Option<String>| {
            let texts = function.arg_info.iter().map(field);
            let items = texts.clone().map(|text| format!("!{}", string(text.as_deref().unwrap_or(""))));
            texts.flatten().next().map(|_| commas(items).to_string())
        };
        let type_hint = function
            .attributes
            .vector_type_hint
            .map(|hint| format!("{} poison, i32 {}", self.module.types.display(hint.ty), u8::from(hint.is_signed)));
        let tuples = [
            ("reqd_work_group_size", size(function.attributes.required_workgroup_size)),
            ("work_group_size_hint", size(function.attributes.workgroup_size_hint)),
            ("vec_type_hint", type_hint),
            ("kernel_arg_name", of_args(|info| &info.name)),
            ("kernel_arg_type", of_args(|info| &info.type_name)),
            ("kernel_arg_base_type", of_args(|info| &info.base_type_name)),
            ("kernel_arg_access_qual", of_args(|info| &info.access_qualifier)),
            ("kernel_arg_type_qual", of_args(|info| &info.type_qualifiers)),
        ];
        for (kind, items) in tuples {
            if let Some(node) = items.map(|items| self.node(items)) {
                write!(self.out, " !{kind} {node}")?;
            }
        }
        Ok(())
    }
}
