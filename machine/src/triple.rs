//! Target triples.

use crate::TargetError;
use std::fmt;
use std::str::FromStr;
use target_lexicon::{Architecture, OperatingSystem};

/// The runtime that loads the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Os {
    #[default]
    AmdHsa,
    AmdPal,
    Mesa3d,
    Unknown,
}

impl Os {
    /// Whether Mesa's loader reads the object.
    pub fn is_mesa(self) -> bool {
        matches!(self, Self::Mesa3d | Self::Unknown)
    }
}

/// The architecture is always `amdgcn`. The default is `amdgcn-amd-amdhsa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Triple {
    pub os: Os,
}

impl FromStr for Triple {
    type Err = TargetError;

    /// Part by part, since `target-lexicon` knows neither the graphics runtimes nor empty parts, nor a version
    /// after `amdgpu`.
    fn from_str(text: &str) -> Result<Self, TargetError> {
        let bad = || TargetError::BadTriple(text.into());
        let mut parts = text.split('-');
        let architecture = parts.next().unwrap_or_default();
        if architecture.parse() != Ok(Architecture::AmdGcn) && !architecture.starts_with("amdgpu") {
            return Err(bad());
        }
        let os = match parts.nth(1).unwrap_or_default() {
            "" => Os::Unknown,
            "amdpal" => Os::AmdPal,
            "mesa3d" => Os::Mesa3d,
            name => match name.parse() {
                Ok(OperatingSystem::AmdHsa) => Os::AmdHsa,
                Ok(OperatingSystem::Unknown) => Os::Unknown,
                _ => return Err(bad()),
            },
        };
        Ok(Self { os })
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.os {
            Os::AmdHsa => "amdgcn-amd-amdhsa",
            Os::AmdPal => "amdgcn-amd-amdpal",
            Os::Mesa3d => "amdgcn-mesa-mesa3d",
            Os::Unknown => "amdgcn-unknown-unknown",
        })
    }
}
