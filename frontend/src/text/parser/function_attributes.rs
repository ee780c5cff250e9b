//! What the attributes of a function mean.

use crate::ir::{Align, Attributes, Body, Function, Inlining, Op, Scalar};
use crate::ssa::Flags;
use crate::text::keywords::{self, UNUSED_INPUTS};
use crate::{Error, Loc, Result};
use std::borrow::Cow;

pub struct Attribute<'a> {
    pub key: Cow<'a, str>,
    /// Empty for an attribute that has none.
    pub value: Cow<'a, str>,
    pub loc: Loc,
}

/// AMDGPU's attributes that only steer LLVM's optimiser or back end, or that promise what gcnc finds out for itself.
/// So do all that start with `amdgpu-no-`.
const WITHOUT_EFFECT: &str = "agpr-alloc calls cluster-dims expand-waitcnt-profiling expert-scheduling-mode \
    hard-clause-length-limit max-memory-clause max-memory-cluster-dwords max-work-group-size memory-bound \
    nsa-threshold post-ra-direction prealloc-sgpr-spill-vgprs promote-alloca-to-vector-max-regs \
    promote-alloca-to-vector-vgpr-ratio sched-strategy sgpr-hazard-boundary-cull sgpr-hazard-mem-wait-cull \
    sgpr-hazard-mem-wait-cull-threshold sgpr-hazard-wait stack-objects unroll-threshold wave-limiter \
    wave-priority-threshold work-group-info-arg-no";

/// Attributes that only settle something once all of a function's are known.
#[derive(Default)]
pub struct Modes {
    flush_f32: Option<bool>,
}

impl Modes {
    pub fn settle(self, function: &mut Function) {
        let attributes = &mut function.attributes;
        attributes.flush_f32_denormals = self.flush_f32.unwrap_or(attributes.flush_other_denormals);
        if attributes.no_nans
            && let Some(body) = &mut function.body
        {
            promise_no_nans(body);
        }
    }
}

/// Gives a function that is built in memory all its attributes, as keys and values. Those without effect are refused.
pub fn set_attributes(function: &mut Function, list: &[(String, String)]) -> Result<()> {
    let mut modes = Modes::default();
    for (key, value) in list {
        let attribute = Attribute { key: key.into(), value: value.into(), loc: Loc::NOWHERE };
        if !attribute.apply(&mut function.attributes, &mut modes)? {
            return Err(Error::new(Loc::NOWHERE, format!("the attribute {key:?} means nothing to gcnc")));
        }
    }
    modes.settle(function);
    Ok(())
}

fn promise_no_nans(body: &mut Body) {
    for node in body.values.values_mut() {
        let works_on_floats = match node.op {
            Op::Float(_) | Op::FCmp(_) => true,
            Op::Intrinsic(_) => node.ty.element().is_some_and(Scalar::is_float),
            _ => false,
        };
        if works_on_floats {
            node.flags |= Flags::NO_NANS;
        }
    }
}

/// Whether a denormal mode flushes both results and inputs.
fn flushes(modes: &str) -> bool {
    const FLUSHING: [&str; 4] = ["preserve-sign", "positive-zero", "preservesign", "positivezero"];
    modes.split([',', '|']).all(|mode| FLUSHING.contains(&mode.trim()))
}

/// A limit of zero is no limit.
fn limit(number: u32) -> Option<u32> {
    (number != 0).then_some(number)
}

impl Attribute<'_> {
    /// Whether gcnc takes notice of this attribute. Fails if it does and the value is malformed.
    pub fn matters(&self) -> Result<bool> {
        self.apply(&mut Attributes::default(), &mut Modes::default())
    }

    /// Whether it is one of AMDGPU's by its prefix, but none that LLVM, Mesa or LLPC has.
    pub fn is_unknown(&self) -> bool {
        let Some(name) = self.key.strip_prefix("amdgpu-") else { return false };
        let is_harmless = name.starts_with("no-") || WITHOUT_EFFECT.split(' ').any(|known| known == name);
        !is_harmless && matches!(self.matters(), Ok(false))
    }

    /// Records what the attribute says. False if it says nothing that matters.
    pub fn apply(&self, to: &mut Attributes, modes: &mut Modes) -> Result<bool> {
        let value = &*self.value;
        let holds = value != "false";
        match &*self.key {
            "alwaysinline" => to.inlining = Inlining::Always,
            "noinline" => to.inlining = Inlining::Never,
            "align" => to.align = Some(self.alignment()?),
            "alignstack" => to.stack_align = Some(self.alignment()?),
            "target-cpu" => to.target_cpu = Some(value.to_owned()),
            "target-features" => to.target_features = Some(value.to_owned()),
            "amdgpu-flat-work-group-size" => match self.numbers()?[..] {
                [least, most] => to.flat_workgroup_size = Some([least, most]),
                _ => return Err(self.malformed()),
            },
            "amdgpu-waves-per-eu" => {
                let bounds = self.numbers()?;
                to.min_waves = limit(bounds[0]);
                to.max_waves = bounds.get(1).copied().and_then(limit);
            }
            "amdgpu-num-vgpr" => to.max_vgprs = limit(self.number()?),
            "amdgpu-num-sgpr" => to.max_sgprs = limit(self.number()?),
            "amdgpu-implicitarg-num-bytes" => to.implicit_arg_bytes = Some(self.number()?),
            "InitialPSInputAddr" => to.pixel_inputs = Some(self.number()?),
            "amdgpu-32bit-address-high-bits" => to.constant_high_bits = Some(self.number()?),
            "amdgpu-git-ptr-high" => to.table_high_bits = Some(self.number()?).filter(|&bits| bits != u32::MAX),
            "uniform-work-group-size" => to.uniform_workgroup_size = holds,
            "amdgpu-max-num-workgroups" => {
                to.max_workgroups = Some(self.numbers()?.try_into().map_err(|_| self.malformed())?);
            }
            "device-init" => to.is_constructor = true,
            "device-fini" => to.is_destructor = true,
            "amdgpu-color-export" => to.exports_color = Some(self.number()? != 0),
            "amdgpu-depth-export" => to.exports_depth = self.number()? != 0,
            "amdgpu-ps-wqm-outputs" => to.returns_whole_quads = true,
            "amdgpu-gds-size" => to.gds_bytes = Some(self.number()?),
            "amdgpu-lds-size" => to.reserved_lds_bytes = Some(self.number()?),
            "amdgpu-dynamic-vgpr-block-size" => {
                if self.number()? != 0 {
                    return Err(Error::new(self.loc, "VGPRs that a wave allocates as it runs are not supported"));
                }
            }
            "amdgpu-ieee" => to.ieee_mode = Some(holds),
            "amdgpu-dx10-clamp" => to.dx10_clamp = Some(holds),
            "amdgpu-unsafe-fp-atomics" => to.unsafe_fp_atomics = holds,
            "no-nans-fp-math" => to.no_nans = value == "true",
            "no-infs-fp-math" => to.no_infinities = value == "true",
            "unsafe-fp-math" => to.unsafe_math = value == "true",
            "denormal-fp-math" => to.flush_other_denormals = flushes(value),
            "denormal-fp-math-f32" => modes.flush_f32 = Some(flushes(value)),
            "denormal_fpenv" => {
                for part in value.split(',') {
                    match part.split_once(':') {
                        Some((_, mode)) => modes.flush_f32 = Some(flushes(mode)),
                        None => to.flush_other_denormals = flushes(part),
                    }
                }
            }
            key if let Some(input) = keywords::lookup(&UNUSED_INPUTS, key) => to.unused_inputs |= input,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The value as a list of one or more numbers.
    fn numbers(&self) -> Result<Vec<u32>> {
        let mut numbers = Vec::new();
        for text in self.value.split(',').map(str::trim) {
            let number = match text.strip_prefix("0x") {
                Some(hex) => u32::from_str_radix(hex, 16),
                None => text.parse(),
            };
            numbers.push(number.map_err(|_| self.malformed())?);
        }
        Ok(numbers)
    }

    fn number(&self) -> Result<u32> {
        Ok(self.numbers()?[0])
    }

    fn alignment(&self) -> Result<Align> {
        let bytes = self.number()?;
        if bytes.is_power_of_two() { Ok(Align::of(bytes.into())) } else { Err(self.malformed()) }
    }

    fn malformed(&self) -> Error {
        Error::new(self.loc, format!("the attribute `{}` cannot have the value {:?}", self.key, self.value))
    }
}
