//! Calling conventions, and the attributes of parameters and functions. Unknown attributes are skipped.

use super::Parser;
use super::constants::is_value_word;
use super::instructions::Opcode;
use super::types::is_type_word;
use crate::ir::{Align, Attributes, Convention, FuncId, Inlining, Op, Param};
use crate::ssa::Flags;
use crate::text::keywords::{self, Keyword, PARAM_FLAGS, UNUSED_INPUTS, WITH_POINTEE};
use crate::{Error, Loc, Result};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

struct Attribute<'a> {
    key: Cow<'a, str>,
    value: Cow<'a, str>,
    loc: Loc,
}

enum Mention<'a> {
    Group(u32),
    Attribute(Attribute<'a>),
}

/// Groups are defined after the functions that use them.
#[derive(Default)]
pub struct PendingAttributes<'a> {
    groups: FxHashMap<u32, Vec<Attribute<'a>>>,
    mentions: Vec<(FuncId, Mention<'a>)>,
}

/// Attributes that only settle something once all of a function's are known.
#[derive(Default)]
struct Modes {
    flush_f32: Option<bool>,
    no_nans: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn convention(&mut self) -> Result<Convention> {
        let word = self.text.peek_word();
        if let Some(convention) = self.text.keyword(Convention::from_word) {
            Ok(convention)
        } else if word.ends_with("cc") || ["amdgpu_", "spir_", "ptx_", "cc"].iter().any(|stem| word.starts_with(stem)) {
            Err(self.text.error(format!("the calling convention `{word}` is not supported")))
        } else {
            Ok(Convention::C)
        }
    }

    /// Reads up to a type, a value or the end of the parameter.
    #[inline]
    pub(super) fn param_attributes(&mut self, param: &mut Param) -> Result<()> {
        while (self.text.peek().is_ascii_lowercase() || self.text.peek() == b'"') && self.param_attribute(param)? {}
        Ok(())
    }

    fn param_attribute(&mut self, param: &mut Param) -> Result<bool> {
        let start = self.text;
        match start.peek_word() {
            "noundef" => drop(self.text.word()),
            word if is_type_word(word) || is_value_word(word) || word == "addrspace" => return Ok(false),
            "align" => {
                self.text.word();
                param.align = Some(self.alignment()?);
            }
            word @ ("inalloca" | "preallocated" | "swifterror") => {
                return Err(start.error(format!("the attribute `{word}` is not supported")));
            }
            word if let Some(flag) = keywords::lookup(&PARAM_FLAGS, word) => {
                self.text.word();
                param.flags |= flag;
                if flag.intersects(WITH_POINTEE) {
                    self.text.expect(b'(')?;
                    param.pointee = Some(self.sized_type()?);
                    self.text.expect(b')')?;
                }
            }
            word => {
                self.attribute()?;
                // More likely a misspelt type than an attribute that stands last.
                if param.ty == crate::ir::Type::Void && self.text.peek() == b'@' && !word.is_empty() {
                    return Err(start.expected("a type"));
                }
            }
        }
        Ok(true)
    }

    /// `word`, `word(...)`, `word=number`, `"key"` or `"key"="value"`.
    fn attribute(&mut self) -> Result<Attribute<'a>> {
        let loc = self.text.loc();
        let key = match self.text.peek() {
            b'"' => self.text.string()?,
            b'a'..=b'z' => self.text.word().into(),
            _ => return Err(self.text.expected("an attribute")),
        };
        let value = if self.text.peek() == b'(' {
            let start = self.text;
            self.text.skip_brackets()?;
            start.ahead(start.rest().len() - self.text.rest().len())[1..].split(')').next().unwrap_or("").into()
        } else if self.text.eat(b'=') || matches!(&*key, "align" | "section" | "partition" | "gc") {
            if self.text.peek() == b'"' { self.text.string()? } else { self.text.word().into() }
        } else {
            "".into()
        };
        Ok(Attribute { key, value, loc })
    }

    /// An attribute after a declaration or a call. Nothing ends that list, so a new line has to.
    fn trailing_attribute(&mut self) -> Result<Option<Mention<'a>>> {
        Ok(match self.text.peek() {
            b'#' if self.text.peek_at(1).is_ascii_digit() => {
                self.text.advance(1);
                Some(Mention::Group(self.text.number()?))
            }
            b'"' | b'a'..=b'z' if !self.text.starts_line() => match self.text.peek_word() {
                "define" | "declare" | "attributes" => None,
                word if Opcode::named(word).is_some() => None,
                _ => Some(Mention::Attribute(self.attribute()?)),
            },
            _ => None,
        })
    }

    pub(super) fn skip_attributes(&mut self) -> Result<()> {
        while self.trailing_attribute()?.is_some() {}
        Ok(())
    }

    /// What follows a function's parameters.
    pub(super) fn function_attributes(&mut self, defined: bool) -> Result<()> {
        loop {
            let mention = match self.text.peek_word() {
                word @ ("personality" | "prefix" | "prologue") => {
                    return Err(self.text.error(format!("`{word}` is not supported")));
                }
                _ if let Some(mention) = self.trailing_attribute()? => mention,
                _ if !defined || self.text.peek() == b'{' => return Ok(()),
                _ if self.text.eat(b'!') => {
                    self.function_attachment()?;
                    continue;
                }
                _ => Mention::Attribute(self.attribute().map_err(|_| self.text.expected("`{`"))?),
            };
            self.attributes.mentions.push((self.module.functions.next_key(), mention));
        }
    }

    pub(super) fn attribute_group(&mut self) -> Result<()> {
        self.text.expect(b'#')?;
        let number = self.text.number()?;
        self.text.expect(b'=')?;
        self.text.expect(b'{')?;
        let mut group = self.attributes.groups.remove(&number).unwrap_or_default();
        while !self.text.eat(b'}') {
            let attribute = self.attribute()?;
            // Keeping only the last of each that matters bounds the work for each function that names the group.
            if attribute.apply(&mut Attributes::default(), &mut Modes::default())? {
                group.retain(|earlier| earlier.key != attribute.key);
                group.push(attribute);
            }
        }
        self.attributes.groups.insert(number, group);
        Ok(())
    }

    pub(super) fn apply_attributes(&mut self) -> Result<()> {
        for mentions in self.attributes.mentions.chunk_by(|a, b| a.0 == b.0) {
            let function = &mut self.module.functions[mentions[0].0];
            let mut modes = Modes::default();
            for (_, mention) in mentions {
                let attributes = match mention {
                    Mention::Attribute(attribute) => std::slice::from_ref(attribute),
                    Mention::Group(number) => self.attributes.groups.get(number).map_or(&[][..], Vec::as_slice),
                };
                for attribute in attributes {
                    attribute.apply(&mut function.attributes, &mut modes)?;
                }
            }
            function.attributes.flush_f32_denormals =
                modes.flush_f32.unwrap_or(function.attributes.flush_other_denormals);
            for node in function.body.iter_mut().filter(|_| modes.no_nans).flat_map(|body| body.values.values_mut()) {
                let on_floats = node.ty.element().is_some_and(|element| element.is_float());
                if matches!(node.op, Op::Float(_) | Op::FCmp(_)) || on_floats && matches!(node.op, Op::Intrinsic(_)) {
                    node.flags |= Flags::NO_NANS;
                }
            }
        }
        Ok(())
    }
}

impl Attribute<'_> {
    /// False if it does not matter.
    fn apply(&self, to: &mut Attributes, modes: &mut Modes) -> Result<bool> {
        let value = &*self.value;
        let holds = value != "false";
        let flushes =
            |mode: &str| matches!(mode.trim(), "preserve-sign" | "positive-zero" | "preservesign" | "positivezero");
        let flushes = |modes: &str| modes.split([',', '|']).all(flushes);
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
                let mut bounds = self.numbers()?.into_iter().map(|waves| Some(waves).filter(|&waves| waves != 0));
                (to.min_waves, to.max_waves) = (bounds.next().flatten(), bounds.next().flatten());
            }
            "amdgpu-num-vgpr" => to.max_vgprs = Some(self.numbers()?[0]).filter(|&count| count != 0),
            "amdgpu-num-sgpr" => to.max_sgprs = Some(self.numbers()?[0]).filter(|&count| count != 0),
            "amdgpu-implicitarg-num-bytes" => to.implicit_arg_bytes = Some(self.numbers()?[0]),
            "InitialPSInputAddr" => to.pixel_inputs = Some(self.numbers()?[0]),
            "amdgpu-32bit-address-high-bits" => to.constant_high_bits = Some(self.numbers()?[0]),
            "amdgpu-git-ptr-high" => to.table_high_bits = Some(self.numbers()?[0]).filter(|&bits| bits != u32::MAX),
            "uniform-work-group-size" => to.uniform_workgroup_size = holds,
            "amdgpu-max-num-workgroups" => {
                to.max_workgroups = Some(self.numbers()?.try_into().map_err(|_| self.malformed())?);
            }
            "device-init" => to.is_constructor = true,
            "device-fini" => to.is_destructor = true,
            "amdgpu-color-export" => to.exports_color = Some(self.numbers()?[0] != 0),
            "amdgpu-depth-export" => to.exports_depth = self.numbers()?[0] != 0,
            "amdgpu-ieee" => to.ieee_mode = Some(holds),
            "amdgpu-dx10-clamp" => to.dx10_clamp = Some(holds),
            "amdgpu-unsafe-fp-atomics" => to.unsafe_fp_atomics = holds,
            "no-nans-fp-math" => modes.no_nans = value == "true",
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

    /// At least one.
    fn numbers(&self) -> Result<Vec<u32>> {
        let parse =
            |number: &str| number.strip_prefix("0x").map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16));
        self.value.split(',').map(|number| parse(number.trim()).map_err(|_| self.malformed())).collect()
    }

    fn alignment(&self) -> Result<Align> {
        let bytes = self.numbers()?[0];
        if bytes.is_power_of_two() { Ok(Align::of(bytes.into())) } else { Err(self.malformed()) }
    }

    fn malformed(&self) -> Error {
        Error::new(self.loc, format!("the attribute `{}` cannot have the value {:?}", self.key, self.value))
    }
}
