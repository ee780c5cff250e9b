//! The formats of texels and of typed buffer elements, and the conversions between memory and registers.

use std::fmt;

use half::f16;
use serde::{Deserialize, Serialize};

use super::{Generation, field};
use crate::isa::{low_bits, sign_extend};

/// Red, green, blue and alpha, as registers hold them.
pub type Texel = [u32; 4];

/// What the bits of a channel mean. Each has gfx9's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Number {
    Unorm,
    Snorm,
    Uscaled,
    Sscaled,
    Uint,
    Sint,
    Float = 7,
}

/// The bits of each channel from red on, by gfx9's code less one.
#[rustfmt::skip]
const CHANNELS: [&[u32]; 14] = [
    &[8], &[16], &[8, 8], &[32], &[16, 16], &[11, 11, 10], &[10, 11, 11], &[2, 10, 10, 10], &[10, 10, 10, 2],
    &[8; 4], &[32; 2], &[16; 4], &[32; 3], &[32; 4],
];

/// How a texel lies in memory. It is named as in the manuals, such as `8_8_8_8_unorm` or `32_float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Format {
    layout: usize,
    number: Number,
}

impl Default for Format {
    /// Four floats.
    fn default() -> Self {
        Self { layout: CHANNELS.len() - 1, number: Number::Float }
    }
}

impl Format {
    /// In the order in which RDNA numbers them, from 1.
    fn all(generation: Generation) -> impl Iterator<Item = Self> {
        use Number::*;
        let exists = move |format: &Self| match (format.channels(), format.number, generation) {
            ([32, ..], number, _) => matches!(number, Uint | Sint | Float),
            ([_, 11, _], number, Generation::Rdna3) => number == Float,
            ([2, ..], Uscaled | Sscaled, Generation::Rdna3) => false,
            ([16, ..] | [_, 11, _], ..) => true,
            (_, number, _) => number != Float,
        };
        let numbers = [Unorm, Snorm, Uscaled, Sscaled, Uint, Sint, Float];
        (0..CHANNELS.len()).flat_map(move |layout| numbers.map(|number| Self { layout, number })).filter(exists)
    }

    fn codes(generation: Generation) -> impl Iterator<Item = (Self, u32)> {
        let code = move |(format, position): (Self, u32)| match generation {
            Generation::Gfx9 => (format, (format.layout as u32 + 1) | (format.number as u32) << 4),
            _ => (format, position),
        };
        Self::all(generation).zip(1..).map(code).filter(|(format, _)| format.channels().len() != 3 || format.size() > 4)
    }

    /// From the code that a typed buffer instruction has.
    pub(crate) fn from_code(code: u32, generation: Generation) -> Result<Self, String> {
        let found = Self::codes(generation).find(|row| row.1 == code);
        found.map(|row| row.0).ok_or_else(|| format!("format {code} is not supported"))
    }

    pub(crate) fn code(self, generation: Generation) -> Result<u32, String> {
        let found = Self::codes(generation).find(|row| row.0 == self);
        found.map(|row| row.1).ok_or_else(|| format!("the processor has no format {self}"))
    }

    fn channels(self) -> &'static [u32] {
        CHANNELS[self.layout]
    }

    pub(crate) fn channel_count(self) -> usize {
        self.channels().len()
    }

    /// In bytes.
    pub(crate) fn size(self) -> usize {
        self.channels().iter().sum::<u32>() as usize / 8
    }

    /// Whether registers hold its channels as integers, and not as floats.
    pub(crate) fn is_integer(self) -> bool {
        matches!(self.number, Number::Uint | Number::Sint)
    }

    fn places(self) -> impl Iterator<Item = (u32, u32)> {
        self.channels().iter().scan(0, |next, &width| Some((std::mem::replace(next, *next + width), width)))
    }

    fn unpack(self, bytes: &[u8]) -> Texel {
        let bits = bytes.iter().rfold(0, |high, &low| high << 8 | u128::from(low));
        let mut texel = [0; 4];
        for (channel, (offset, width)) in texel.iter_mut().zip(self.places()) {
            let (raw, most) = (field(bits, offset, width), low_bits(width) as u32);
            let signed = sign_extend(raw, width);
            *channel = match self.number {
                Number::Unorm => (raw as f32 / most as f32).to_bits(),
                Number::Snorm => (signed as f32 / (most / 2) as f32).max(-1.0).to_bits(),
                Number::Uscaled => (raw as f32).to_bits(),
                Number::Sscaled => (signed as f32).to_bits(),
                Number::Sint => signed as u32,
                Number::Float if width == 16 => f16::from_bits(raw as u16).to_f32().to_bits(),
                Number::Uint | Number::Float => raw,
            };
        }
        texel
    }

    /// What does not fit in a channel is clamped.
    pub(crate) fn pack(self, texel: Texel) -> Vec<u8> {
        let mut bits = 0u128;
        for (channel, (offset, width)) in texel.into_iter().zip(self.places()) {
            let (real, most) = (f64::from(f32::from_bits(channel)), low_bits(width) as i64);
            let (unsigned, signed) = (|n: i64| n.clamp(0, most), |n: i64| n.clamp(-most / 2 - 1, most / 2));
            let raw = match self.number {
                Number::Unorm => unsigned((real * most as f64).round_ties_even() as i64),
                Number::Snorm => (real.clamp(-1.0, 1.0) * (most / 2) as f64).round_ties_even() as i64,
                Number::Uscaled => unsigned(real as i64),
                Number::Sscaled => signed(real as i64),
                Number::Sint => signed((channel as i32).into()),
                Number::Float if width == 16 => f16::from_f32(real as f32).to_bits().into(),
                Number::Uint | Number::Float => unsigned(channel.into()),
            };
            bits |= ((raw & most) as u128) << offset;
        }
        bits.to_le_bytes()[..self.size()].to_vec()
    }

    /// A channel as a 16-bit load gives it.
    pub(crate) fn narrow(self, channel: u32) -> u32 {
        if self.is_integer() { channel & 0xffff } else { f16::from_f32(f32::from_bits(channel)).to_bits().into() }
    }

    /// A channel that a 16-bit store is given.
    pub(crate) fn widen(self, half: u32) -> u32 {
        match self.number {
            Number::Uint => half & 0xffff,
            Number::Sint => sign_extend(half, 16) as u32,
            _ => f16::from_bits(half as u16).to_f32().to_bits(),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.channels().iter().rev().try_for_each(|width| write!(f, "{width}_"))?;
        f.write_str(&format!("{:?}", self.number).to_lowercase())
    }
}

impl From<Format> for String {
    fn from(format: Format) -> Self {
        format.to_string()
    }
}

impl TryFrom<String> for Format {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = Self::codes(Generation::Gfx9).find(|row| row.0.to_string() == name);
        found.map(|row| row.0).ok_or_else(|| format!("{name:?} is not a format like \"8_8_8_8_unorm\""))
    }
}

/// A format, and which of its channels each component of a load gets.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub format: Format,
    /// Three bits for each component: 0 and 1 are themselves, and 4 to 7 are channels.
    pub selects: u32,
}

impl View {
    /// The channels in order. Those that the format lacks are 0, and alpha is 1.
    pub fn plain(format: Format) -> Self {
        let select = |index: usize| if index < format.channel_count() { 4 + index } else { index / 3 } as u32;
        Self { format, selects: (0..4).map(|index| select(index) << (3 * index)).sum() }
    }

    /// That of a buffer descriptor.
    pub fn of_buffer(descriptor: u128, generation: Generation) -> Result<Self, String> {
        let code = match generation {
            Generation::Gfx9 => field(descriptor, 111, 4) | field(descriptor, 108, 3) << 4,
            Generation::Rdna2 => field(descriptor, 108, 7),
            Generation::Rdna3 => field(descriptor, 108, 6),
        };
        let format = if descriptor == 0 { Format::default() } else { Format::from_code(code, generation)? };
        Ok(Self { format, selects: field(descriptor, 96, 12) })
    }

    /// The last dword of a buffer descriptor, less the range check.
    pub fn buffer_bits(self, generation: Generation) -> Result<u32, String> {
        let code = self.format.code(generation)?;
        Ok(self.selects | if generation == Generation::Gfx9 { (code & 15) << 3 | code >> 4 } else { code } << 12)
    }

    /// Without bytes, every channel is zero.
    pub fn read(self, bytes: &[u8]) -> Texel {
        let texel = self.format.unpack(bytes);
        [0, 3, 6, 9].map(|offset| match self.selects >> offset & 7 {
            1 if self.format.is_integer() => 1,
            1 => 1f32.to_bits(),
            select => select.checked_sub(4).map_or(0, |channel| texel[channel as usize]),
        })
    }
}
