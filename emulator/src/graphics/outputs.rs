//! What a shader gives out besides its buffers.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::launch::Mask;
use crate::bits::{each_lane, field, has_bit, low_bits};

/// Where an export goes, by the hardware's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExportTarget(pub u8);

/// The kinds of export. Those of one kind complete in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Pixel,
    Position,
    Primitive,
    Parameter,
}

const FIRST_COLOUR: u8 = 0;
const DEPTH: u8 = 8;
const FIRST_POSITION: u8 = 12;
const LAST_POSITION: u8 = 16;
const PRIMITIVE: u8 = 20;
const FIRST_PARAMETER: u8 = 32;

impl ExportTarget {
    pub(crate) fn kind(self) -> ExportKind {
        match self.0 {
            FIRST_POSITION..=LAST_POSITION => ExportKind::Position,
            PRIMITIVE => ExportKind::Primitive,
            FIRST_PARAMETER.. => ExportKind::Parameter,
            _ => ExportKind::Pixel,
        }
    }
}

impl fmt::Display for ExportTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            number @ FIRST_COLOUR..DEPTH => write!(f, "mrt{number}"),
            DEPTH => f.write_str("mrtz"),
            number @ FIRST_POSITION..=LAST_POSITION => write!(f, "pos{}", number - FIRST_POSITION),
            PRIMITIVE => f.write_str("prim"),
            number @ FIRST_PARAMETER.. => write!(f, "param{}", number - FIRST_PARAMETER),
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
    /// The registers for transform feedback that have been used, by number. They start at zero.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub streamout: BTreeMap<u32, u64>,
}

impl Outputs {
    pub(crate) fn new(pixels: usize) -> Self {
        Self { valid: Mask(vec![false; pixels]), ..Self::default() }
    }

    pub(crate) fn export(&mut self, target: ExportTarget, item: usize, channel: usize, output: Output) {
        self.exports.entry(target).or_default().entry(item).or_default()[channel] = output;
    }

    /// Adds to the register for transform feedback at a byte offset, and gives the dwords that it held.
    pub(crate) fn count_streamout(&mut self, offset: u32, amount: i64) -> [Option<u32>; 2] {
        /// The registers from this one on have two dwords, and the others one.
        const FIRST_WIDE: u32 = 8;
        let number = field(offset.into(), 2, 4);
        let is_wide = number >= FIRST_WIDE;
        let register = self.streamout.entry(number).or_default();
        let old = *register;
        *register = old.wrapping_add_signed(amount) & low_bits(if is_wide { 64 } else { 32 });
        [Some(old as u32), is_wide.then_some((old >> 32) as u32)]
    }

    /// Replaces the valid mask of the wave that has `width` work-items from `first` on.
    pub(crate) fn set_valid(&mut self, first: usize, width: usize, lanes: u64) -> Result<(), String> {
        if !self.valid.0.is_empty() && each_lane(lanes).any(|lane| first + lane >= self.valid.0.len()) {
            return Err("the valid mask has a lane without a pixel".into());
        }
        for (valid, lane) in self.valid.0.iter_mut().skip(first).zip(0..width) {
            *valid = has_bit(lanes, lane);
        }
        Ok(())
    }

    /// Takes `lanes` out of the valid mask of the wave whose work-items start at `first`.
    pub(crate) fn discard(&mut self, first: usize, lanes: u64) {
        for lane in each_lane(lanes) {
            if let Some(valid) = self.valid.0.get_mut(first + lane) {
                *valid = false;
            }
        }
    }

    pub(crate) fn without_invalid_pixels(mut self) -> Self {
        let valid = &self.valid.0;
        for items in self.exports.values_mut() {
            items.retain(|&item, _| valid.is_empty() || valid.get(item) == Some(&true));
        }
        self.exports.retain(|_, items| !items.is_empty());
        self
    }
}
