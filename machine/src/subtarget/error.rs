//! Why a target cannot be made.

use super::processor::PROCESSORS;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TargetError {
    UnknownProcessor(String),
    BadTargetId(String),
    BadFeature(String),
    Unsupported { processor: &'static str, feature: String },
    BadTriple(String),
}

impl fmt::Display for TargetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownProcessor(name) => {
                let known: Vec<&str> = PROCESSORS.iter().map(|processor| processor.name).collect();
                write!(f, "unknown processor {name:?}")?;
                if let Some(near) = nearest(name, &known) {
                    write!(f, " (did you mean {near}?)")?;
                }
                write!(f, "; the known ones are {}", known.join(", "))
            }
            Self::BadTargetId(part) => write!(f, "{part:?} in a target id is not xnack+, xnack-, sramecc+ or sramecc-"),
            Self::BadFeature(feature) => write!(f, "the feature {feature:?} does not start with + or -"),
            Self::Unsupported { processor, feature } => write!(f, "{processor} does not support {feature}"),
            Self::BadTriple(triple) => write!(f, "{triple:?} is not an AMDGCN triple such as amdgcn-amd-amdhsa"),
        }
    }
}

impl std::error::Error for TargetError {}

/// The known name that `name` is one slip away from. A well-formed name is more likely another processor's than
/// misspelt, and so has none.
fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    const LONGEST_NAME: usize = 16;
    let is_number = |rest: &str| matches!(rest.len(), 3 | 4) && rest.bytes().all(|byte| byte.is_ascii_digit());
    if name.len() > LONGEST_NAME || name.strip_prefix("gfx").is_some_and(is_number) {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let distance = |known: &str| {
        let without_prefix = strsim::levenshtein(&name, known.trim_start_matches("gfx"));
        strsim::damerau_levenshtein(&name, known).min(without_prefix)
    };
    known.iter().copied().min_by_key(|known| distance(known)).filter(|known| distance(known) <= 1)
}
