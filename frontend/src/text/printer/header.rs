//! A function's first line.

use super::Printer;
use super::list::commas;
use super::names::Names;
use super::signature::{convention_and_result, param_attributes, prefix};
use crate::ir::{Attributes, Function, Inlining, KernelArgInfo};
use crate::text::keywords::UNUSED_INPUTS;
use crate::text::quoting::{Quoted, string};
use std::fmt::{self, Display};

impl Printer<'_, '_> {
    pub(super) fn function(&mut self, function: &Function) -> fmt::Result {
        let Function { symbol, signature, body, .. } = function;
        let types = &self.module.types;
        let keyword = if body.is_some() { "define" } else { "declare" };
        let start = format!("{keyword} {}", prefix(symbol, body.is_some()));
        let result = convention_and_result(types, signature.convention, &signature.result);
        let mut params = Vec::new();
        for (number, param) in signature.params.iter().enumerate() {
            params.push(format!("{}{} %{number}", types.display(param.ty), param_attributes(types, param)));
        }
        write!(self.out, "{}{result} @{}({})", start.trim_end(), Quoted(&symbol.name), commas(&params))?;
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
        self.settings(attributes)?;
        self.denormal_modes(attributes)?;
        for (input, key) in UNUSED_INPUTS {
            if attributes.unused_inputs.contains(input) {
                write!(self.out, " \"{key}\"")?;
            }
        }
        if let Some(align) = attributes.align {
            write!(self.out, " align {}", align.bytes())?;
        }
        Ok(())
    }

    fn settings(&mut self, attributes: &Attributes) -> fmt::Result {
        let waves = match attributes.max_waves {
            Some(most) => Some(format!("{},{most}", attributes.min_waves.unwrap_or(0))),
            None => attributes.min_waves.map(|least| least.to_string()),
        };
        let workgroup_size = attributes.flat_workgroup_size.map(|[least, most]| format!("{least},{most}"));
        let workgroups = attributes.max_workgroups.map(|[x, y, z]| format!("{x},{y},{z}"));
        self.setting("target-cpu", attributes.target_cpu.as_ref())?;
        self.setting("target-features", attributes.target_features.as_ref())?;
        self.setting("amdgpu-flat-work-group-size", workgroup_size)?;
        self.setting("amdgpu-waves-per-eu", waves)?;
        self.setting("amdgpu-num-vgpr", attributes.max_vgprs)?;
        self.setting("amdgpu-num-sgpr", attributes.max_sgprs)?;
        self.setting("amdgpu-implicitarg-num-bytes", attributes.implicit_arg_bytes)?;
        self.setting("InitialPSInputAddr", attributes.pixel_inputs)?;
        self.setting("amdgpu-32bit-address-high-bits", attributes.constant_high_bits)?;
        self.setting("amdgpu-git-ptr-high", attributes.table_high_bits)?;
        self.setting("uniform-work-group-size", attributes.uniform_workgroup_size.then_some("true"))?;
        self.setting("amdgpu-max-num-workgroups", workgroups)?;
        self.setting("device-init", attributes.is_constructor.then_some(""))?;
        self.setting("device-fini", attributes.is_destructor.then_some(""))?;
        self.setting("amdgpu-color-export", attributes.exports_color.map(u8::from))?;
        self.setting("amdgpu-depth-export", attributes.exports_depth.then_some("1"))?;
        self.setting("amdgpu-ps-wqm-outputs", attributes.returns_whole_quads.then_some(""))?;
        self.setting("amdgpu-gds-size", attributes.gds_bytes)?;
        self.setting("amdgpu-lds-size", attributes.reserved_lds_bytes)?;
        self.setting("no-nans-fp-math", attributes.no_nans.then_some("true"))?;
        self.setting("no-infs-fp-math", attributes.no_infinities.then_some("true"))?;
        self.setting("unsafe-fp-math", attributes.unsafe_math.then_some("true"))?;
        self.setting("amdgpu-ieee", attributes.ieee_mode)?;
        self.setting("amdgpu-dx10-clamp", attributes.dx10_clamp)?;
        self.setting("amdgpu-unsafe-fp-atomics", attributes.unsafe_fp_atomics.then_some("true"))
    }

    fn denormal_modes(&mut self, attributes: &Attributes) -> fmt::Result {
        let mode = |flushes| if flushes { "preserve-sign,preserve-sign" } else { "ieee,ieee" };
        if attributes.flush_other_denormals {
            self.setting("denormal-fp-math", Some(mode(true)))?;
        }
        if attributes.flush_f32_denormals != attributes.flush_other_denormals {
            self.setting("denormal-fp-math-f32", Some(mode(attributes.flush_f32_denormals)))?;
        }
        Ok(())
    }

    /// Writes `"key"="value"`, if there is a value.
    fn setting(&mut self, key: &str, value: Option<impl Display>) -> fmt::Result {
        let Some(value) = value else { return Ok(()) };
        write!(self.out, " \"{key}\"={}", string(&value.to_string()))
    }

    fn attachments(&mut self, function: &Function) -> fmt::Result {
        let attributes = &function.attributes;
        if let Some([x, y, z]) = attributes.required_workgroup_size {
            self.attach_to_function("reqd_work_group_size", format!("i32 {x}, i32 {y}, i32 {z}"))?;
        }
        if let Some([x, y, z]) = attributes.workgroup_size_hint {
            self.attach_to_function("work_group_size_hint", format!("i32 {x}, i32 {y}, i32 {z}"))?;
        }
        if let Some(hint) = attributes.vector_type_hint {
            let items = format!("{} poison, i32 {}", self.module.types.display(hint.ty), u8::from(hint.is_signed));
            self.attach_to_function("vec_type_hint", items)?;
        }
        self.describe_arguments("kernel_arg_name", function, |info| &info.name)?;
        self.describe_arguments("kernel_arg_type", function, |info| &info.type_name)?;
        self.describe_arguments("kernel_arg_base_type", function, |info| &info.base_type_name)?;
        self.describe_arguments("kernel_arg_access_qual", function, |info| &info.access_qualifier)?;
        self.describe_arguments("kernel_arg_type_qual", function, |info| &info.type_qualifiers)
    }

    /// Attaches one text for each of a kernel's arguments, unless none has that text.
    fn describe_arguments(
        &mut self,
        kind: &str,
        function: &Function,
        field: fn(&KernelArgInfo) -> &Option<String>,
    ) -> fmt::Result {
        let texts = function.arg_info.iter().map(field);
        if texts.clone().all(Option::is_none) {
            return Ok(());
        }
        let items = texts.map(|text| format!("!{}", string(text.as_deref().unwrap_or(""))));
        self.attach_to_function(kind, commas(items).to_string())
    }

    fn attach_to_function(&mut self, kind: &str, items: String) -> fmt::Result {
        let node = self.node(items);
        write!(self.out, " !{kind} {node}")
    }
}
