//! What a shader gives out besides its buffers.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::launch::Mask;
use crate::isa::each_lane;

/// Where an export goes, by the hardware's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExportTarget(pub u8);

/// Exports of one kind complete in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Pixel,
    Position,
    Primitive,
    Parameter,
}

impl ExportTarget {
    pub(crate) fn kind(self) -> ExportKind {
        match self.0 {
            12..=16 => ExportKind::Position,
            20 => ExportKind::Primitive,
            32.. => ExportKind::Parameter,
            _ => ExportKind::Pixel,
        }
    }
}

impl fmt::Display for ExportTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            number @ 0..=7 => write!(f, "mrt{number}"),
            8 => f.write_str("mrtz"),
            number @ 12..=16 => write!(f, "pos{}", number - 12),
            20 => f.write_str("prim"),
            number @ 32.. => write!(f, "param{}", number - 32),
            number => write!(f, "target{number}"),
        }
    }
}

impl Serialize for ExportTarget {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One dword of output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Output {
    #[default]
    Absent,
    /// It comes from something that was never written, or that the IR leaves open.
    Unknown,
    Bits(u32),
}

impl From<Option<u32>> for Output {
    fn from(bits: Option<u32>) -> Self {
        bits.map_or(Self::Unknown, Self::Bits)
    }
}

impl Serialize for Output {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Absent => serializer.serialize_none(),
            Self::Unknown => serializer.serialize_str("?"),
            Self::Bits(bits) => serializer.collect_str(&format_args!("{bits:08x}")),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Outputs {
    /// The channels of each work-item that has exported. Pixels that are not valid are left out.
    pub exports: BTreeMap<ExportTarget, BTreeMap<usize, [Output; 4]>>,
    /// The pixels that the valid mask keeps. It is empty for the other stages.
    pub valid: Mask,
    /// What each wave with an active lane returns to an epilog.
    pub sgprs: BTreeMap<usize, Vec<Output>>,
    /// What each active work-item returns.
    pub vgprs: BTreeMap<usize, Vec<Output>>,
}

impl Outputs {
    pub(crate) fn new(pixels: usize) -> Self {
        Self { valid: Mask(vec![false; pixels]), ..Self::default() }
    }

    pub(crate) fn export(&mut self, target: ExportTarget, item: usize, channel: usize, output: Output) {
        self.exports.entry(target).or_default().entry(item).or_default()[channel] = output;
    }

    /// Replaces the valid mask of the wave that has `width` work-items from `first` on.
    pub(crate) fn set_valid(&mut self, first: usize, width: usize, lanes: u64) -> Result<(), String> {
        if !self.valid.0.is_empty() && each_lane(lanes).any(|lane| first + lane >= self.valid.0.len()) {
            return Err("the valid mask has a lane without a pixel".into());
        }
        self.valid.0.iter_mut().skip(first).zip(0..width).for_each(|(valid, lane)| *valid = lanes >> lane & 1 != 0);
        Ok(())
    }

    pub(crate) fn without_invalid_pixels(mut self) -> Self {
        let valid = &self.valid.0;
        for items in self.exports.values_mut().filter(|_| !valid.is_empty()) {
            items.retain(|&item, _| valid.get(item) == Some(&true));
        }
        self.exports.retain(|_, items| !items.is_empty());
        self
    }
}
