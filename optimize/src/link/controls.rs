//! The `__oclc_*` constants, by which the device libraries choose their code, and the float mode that they run in.

use crate::context::{on_body, prepare_body};
use crate::simplify;
use gcnc_frontend::ir::{Attributes, Body, FloatOp, Initializer, Linkage, Module, Op, Scalar, Visibility};
use gcnc_frontend::ssa::{Flags, Value};
use gcnc_machine::{CodeObjectVersion, Subtarget};

pub struct Controls {
    processor: Subtarget,
    code_object_version: u8,
    flushes_f32: bool,
    flushes_others: bool,
    is_finite_only: bool,
    is_unsafe: bool,
    rounds_roots_correctly: bool,
}

pub fn is_control(name: &str) -> bool {
    name.starts_with("__oclc_")
}

impl Controls {
    /// One library function serves all its callers, so it may only relax what they all do.
    pub fn of(module: &Module, processor: Subtarget) -> Self {
        let defined = module.functions.values().filter(|function| function.body.is_some());
        // The kernels that call constructors have no attributes of the program's.
        let attributes =
            defined.map(|function| &function.attributes).filter(|it| !it.is_constructor && !it.is_destructor);
        let all = |holds: fn(&Attributes) -> bool| attributes.clone().all(holds);
        Self {
            processor,
            code_object_version: module.code_object_version.unwrap_or(CodeObjectVersion::default() as u8),
            flushes_f32: all(|it| it.flush_f32_denormals),
            flushes_others: all(|it| it.flush_other_denormals),
            is_finite_only: all(|it| it.no_nans && it.no_infinities),
            is_unsafe: all(|it| it.unsafe_math),
            rounds_roots_correctly: module.opencl_version.is_none() || asks_for_exact_results(module),
        }
    }

    /// Makes a library's functions run as their callers do, whatever they were built for.
    pub fn adapt(&self, library: &mut Module) {
        for function in library.functions.values_mut() {
            let attributes = &mut function.attributes;
            attributes.target_cpu = None;
            attributes.target_features = None;
            attributes.flush_f32_denormals = self.flushes_f32;
            attributes.flush_other_denormals = self.flushes_others;
        }
    }

    /// Defines the constants that are still only declared.
    pub fn define(&self, module: &mut Module) {
        for global in module.globals.values_mut().filter(|global| global.initializer.is_none()) {
            let Some(value) = self.value(&global.symbol.name) else { continue };
            let size = module.types.size(global.ty).min(size_of_val(&value) as u64);
            let bytes = value.to_le_bytes()[..size as usize].to_vec();
            global.initializer = Some(Initializer { bytes, ..Initializer::default() });
            global.constant = true;
            global.symbol.linkage = Linkage::Internal;
            global.symbol.visibility = Visibility::Default;
        }
    }

    fn value(&self, name: &str) -> Option<u32> {
        let wave_size = self.processor.wave_size();
        Some(match name.strip_prefix("__oclc_")? {
            "ISA_version" => isa_version(self.processor.name())?,
            "ABI_version" => 100 * u32::from(self.code_object_version),
            "wavefrontsize64" => (wave_size == 64).into(),
            "wavefrontsize_log2" => wave_size.ilog2(),
            "daz_opt" => self.flushes_f32.into(),
            "finite_only_opt" => self.is_finite_only.into(),
            "unsafe_math_opt" => self.is_unsafe.into(),
            "correctly_rounded_sqrt32" => self.rounds_roots_correctly.into(),
            _ => return None,
        })
    }
}

/// Drops the code that the constants rule out. It may use instructions that the processor lacks, so this is needed even
/// without the optimiser.
pub fn obey(module: &mut Module) {
    for id in module.functions.keys() {
        let Some(body) = &module.functions[id].body else { continue };
        let is_control = |op: Op| matches!(op, Op::Global(id) if is_control(&module.globals[id].symbol.name));
        if body.values.values().any(|node| is_control(node.op)) {
            on_body(module, id, |body, context| {
                prepare_body(body);
                simplify(body, context)
            });
        }
    }
}

/// 9010 for gfx90a, and 10300 for gfx1030 and gfx10-3-generic.
fn isa_version(name: &str) -> Option<u32> {
    let digits = name.strip_prefix("gfx")?;
    let (major, minor, stepping) = match digits.strip_suffix("-generic") {
        Some(family) => {
            let (major, minor) = family.split_once('-').unwrap_or((family, "0"));
            (major, minor, "0")
        }
        None => {
            let (major, rest) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
            (major, &rest[..1], &rest[1..])
        }
    };
    Some(
        1000 * major.parse::<u32>().ok()?
            + 100 * minor.parse::<u32>().ok()?
            + u32::from_str_radix(stepping, 16).ok()?,
    )
}

/// OpenCL allows an error in a float's quotient and root, and clang then marks each with `!fpmath`. It leaves the marks
/// out under `-cl-fp32-correctly-rounded-divide-sqrt`.
fn asks_for_exact_results(module: &Module) -> bool {
    let is_exact = |body: &Body, inst: Value| {
        let node = &body[inst];
        let may_be_marked = match node.op {
            Op::Float(FloatOp::Div) => true,
            Op::Call(..) => {
                let callee = body[body.args(inst)[0]].op.address();
                callee.is_some_and(|callee| module.symbol(callee).name.starts_with("_Z4sqrt"))
            }
            _ => false,
        };
        may_be_marked
            && node.ty.element() == Some(Scalar::Float)
            && !node.flags.intersects(Flags::ULP_1 | Flags::APPROXIMATE)
    };
    let mut bodies = module.functions.values().filter_map(|function| function.body.as_ref());
    bodies.any(|body| body.insts().any(|inst| is_exact(body, inst)))
}
