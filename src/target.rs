//! What to compile for.

use crate::{Error, ErrorKind, Warning};
use gcnc_frontend::ir::{Function, Intrinsic, Module, Op};
use gcnc_machine::{CodeObjectVersion, Feature, Os, Subtarget, Triple};
use indexmap::{IndexMap, IndexSet};

/// A processor, its features and a triple. What is left open is taken from each module; so the default is
/// whatever the module says. A target can be shared between threads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    processor: Option<String>,
    features: String,
    triple: Option<Triple>,
    default_triple: Triple,
}

/// What the functions of one module are compiled for.
pub(crate) struct Targets {
    pub usual: Subtarget,
    /// For each list of features that asks for the other wave size.
    others: IndexMap<String, Subtarget>,
    pub triple: Triple,
}

impl Targets {
    pub fn of(&self, function: &Function) -> Subtarget {
        let features = function.attributes.target_features.as_deref();
        features.and_then(|list| self.others.get(list)).copied().unwrap_or(self.usual)
    }

    /// A wave keeps its size, so a function cannot call one of this module that has another.
    pub fn check_calls(&self, module: &Module) -> Result<(), Error> {
        if self.others.is_empty() {
            return Ok(());
        }
        for caller in module.functions.values() {
            let Some(body) = &caller.body else { continue };
            for inst in
                body.insts().filter(|&inst| matches!(body[inst].op, Op::Call(..) | Op::Intrinsic(Intrinsic::AmdChain)))
            {
                let Op::Function(id) = body[body.args(inst)[0]].op else { continue };
                let callee = &module.functions[id];
                let lanes = self.of(caller).wave_size();
                if callee.body.is_some() && self.of(callee).wave_size() != lanes {
                    let message = format!(
                        "a wave of {lanes} lanes cannot call {:?}, which is for the other size",
                        callee.symbol.name
                    );
                    return Err(
                        Error::input(gcnc_frontend::Error::new(body[inst].loc, message)).at_original(&module.locations)
                    );
                }
            }
        }
        Ok(())
    }
}

fn wrong(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Target, cause)
}

/// The triple that a name starts with, if it is a full one, and the target id after it.
fn split_full_name(name: &str) -> (Option<&str>, &str) {
    // The architecture, the vendor, the runtime and the environment each end in a dash.
    match name.match_indices('-').nth(3) {
        Some((end, _)) if name.starts_with("amdg") => (Some(&name[..end]), &name[end + 1..]),
        _ => (None, name),
    }
}

impl Target {
    /// From a processor's name or a target id, such as `gfx90a` or `gfx90a:xnack-`. A full name such as
    /// `amdgcn-amd-amdhsa--gfx90a:xnack-` gives the triple too.
    pub fn new(processor: &str) -> Result<Self, Error> {
        let (triple, processor) = split_full_name(processor);
        let triple = triple.map(str::parse).transpose().map_err(wrong)?;
        Subtarget::new(processor, "").map_err(wrong)?;
        Ok(Self { processor: Some(processor.into()), triple, ..Self::default() })
    }

    /// With features as in `llc -mattr`, such as `+xnack,-sramecc`.
    pub fn with_features(self, features: &str) -> Result<Self, Error> {
        let is_malformed = |feature: &&str| !feature.is_empty() && !feature.starts_with(['+', '-']);
        if let Some(feature) = features.split(',').map(str::trim).find(is_malformed) {
            return Err(wrong(gcnc_machine::TargetError::BadFeature(feature.into())));
        }
        if let Some(processor) = &self.processor {
            Subtarget::new(processor, features).map_err(wrong)?;
        }
        Ok(Self { features: features.into(), ..self })
    }

    /// With a triple that overrides the module's.
    pub fn with_triple(self, triple: &str) -> Result<Self, Error> {
        Ok(Self { triple: Some(triple.parse().map_err(wrong)?), ..self })
    }

    /// With the triple for a module that states none. Otherwise that is `amdgcn-amd-amdhsa`.
    pub fn with_default_triple(self, triple: &str) -> Result<Self, Error> {
        Ok(Self { default_triple: triple.parse().map_err(wrong)?, ..self })
    }

    /// The names of the processors that are supported.
    pub fn processors() -> impl Iterator<Item = &'static str> {
        Subtarget::processors()
    }

    pub(crate) fn triple_for(&self, stated: Option<&str>) -> Result<Triple, Error> {
        let foreign = |cause| format!("this IR is for another target, and must be made again for AMDGPU: {cause}");
        match (self.triple, stated) {
            (Some(triple), _) => Ok(triple),
            (None, None | Some("")) => Ok(self.default_triple),
            (None, Some(stated)) => stated.parse().map_err(|cause| Error::new(ErrorKind::Input, foreign(cause))),
        }
    }

    /// One for each feature, of the target or of a function, that no processor has, and for each unknown attribute.
    pub(crate) fn warnings(&self, module: &Module) -> Vec<Warning> {
        let of_functions = module.functions.values().filter_map(|it| it.attributes.target_features.as_deref());
        let lists: IndexSet<&str> = std::iter::once(&*self.features).chain(of_functions).collect();
        let unknown: IndexSet<&str> = lists.into_iter().flat_map(Subtarget::unknown_features).collect();
        let features = unknown.iter().map(|name| format!("the feature {name:?}"));
        let attributes = module.unknown_attributes.iter().map(|name| format!("the attribute {name:?}"));
        features.chain(attributes).map(|what| Warning::new(format!("{what} is unknown, and is ignored"))).collect()
    }

    pub(crate) fn resolve(&self, module: &Module) -> Result<Targets, Error> {
        let triple = self.triple_for(module.triple.as_deref())?;
        let defined = module.functions.values().filter(|function| function.body.is_some());
        let attributes = defined.map(|function| &function.attributes);
        let stated = attributes.clone().find_map(|attributes| attributes.target_cpu.as_deref());
        let Some(processor) = self.processor.as_deref().or(stated) else {
            return Err(wrong("the module names no processor, so one must be given, as with -mcpu=gfx90a"));
        };

        // A function's features describe its own processor, and say nothing of another.
        let name_of = |id: &str| Subtarget::new(id, "").map(|target| target.name());
        let lists: IndexSet<&str> = attributes
            .filter(|attributes| attributes.target_cpu.as_deref().is_none_or(|own| name_of(own) == name_of(processor)))
            .filter_map(|attributes| attributes.target_features.as_deref())
            .collect();
        let mut by_list = Vec::new();
        for list in lists {
            by_list.push((list.to_owned(), self.subtarget(processor, list)?));
        }
        // Where the functions disagree on the wave size, one that states none has the processor's default.
        let default = self.subtarget(processor, "")?;
        let usual = by_list.iter().find(|(_, target)| target.wave_size() == default.wave_size()).or(by_list.first());
        let subtarget = usual.map_or(default, |&(_, target)| target);
        by_list.retain(|(_, target)| target.wave_size() != subtarget.wave_size());

        let is_too_old = module.code_object_version.is_some_and(|version| version < CodeObjectVersion::V6 as u8);
        if subtarget.has(Feature::Generic) && triple.os == Os::AmdHsa && is_too_old {
            let message = format!("{} needs code object version 6, and the module asks for less", subtarget.name());
            return Err(Error::new(ErrorKind::Input, message));
        }
        Ok(Targets { usual: subtarget, others: by_list.into_iter().collect(), triple })
    }

    /// With a function's features and then the target's. Where the user has chosen the processor, those of the
    /// function's that it lacks are skipped.
    fn subtarget(&self, processor: &str, of_function: &str) -> Result<Subtarget, Error> {
        let applies = |feature: &&str| self.processor.is_none() || Subtarget::new(processor, feature).is_ok();
        let features: Vec<&str> = of_function.split(',').filter(applies).chain([&*self.features]).collect();
        Subtarget::new(processor, &features.join(",")).map_err(|cause| Error::new(ErrorKind::Input, cause))
    }
}
