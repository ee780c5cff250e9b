//! The formats of texels and of typed buffer elements, and the conversions between memory and registers.

use std::fmt;

use half::f16;
use serde::{Deserialize, Serialize};

use crate::bits::{field, from_bytes, low_bits, sign_extend};
use crate::processor::Family;

/// Red, green, blue and alpha, as registers hold them.
pub type Texel = [u32; 4];

/// What the bits of a channel mean. The discriminants are gfx9's codes.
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

/// The bits of each channel from red on, for each layout. gfx9 numbers these from 1.
#[rustfmt::skip]
const CHANNELS: [&[u32]; 14] = [
    &[8], &[16], &[8, 8], &[32], &[16, 16], &[11, 11, 10], &[10, 11, 11], &[2, 10, 10, 10], &[10, 10, 10, 2],
    &[8; 4], &[32; 2], &[16; 4], &[32; 3], &[32; 4],
];

/// How a texel lies in memory. It is named as in the manuals, such as `8_8_8_8_unorm` or `32_float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Format {
    /// An index into [`CHANNELS`].
    layout: usize,
    number: Number,
}

/// gfx9 has a format in two fields. This is their combination in a typed buffer instruction.
pub fn gfx9_code(layout: u32, number: u32) -> u32 {
    layout | number << 4
}

impl Default for Format {
    /// Four floats.
    fn default() -> Self {
        Self { layout: CHANNELS.len() - 1, number: Number::Float }
    }
}

impl Format {
    /// The formats that a family has, in the order in which RDNA numbers them from 1.
    fn all(family: Family) -> impl Iterator<Item = Self> {
        use Number::*;
        let numbers = [Unorm, Snorm, Uscaled, Sscaled, Uint, Sint, Float];
        let pairs = (0..CHANNELS.len()).flat_map(move |layout| numbers.map(|number| Self { layout, number }));
        pairs.filter(move |format| format.exists(family))
    }

    fn exists(self, family: Family) -> bool {
        use Number::*;
        let has_rare_formats = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 => true,
            Family::Rdna3 | Family::Rdna4 => false,
        };
        match (self.channels(), self.number) {
            ([32, ..], number) => matches!(number, Uint | Sint | Float),
            ([16, ..], _) | ([_, 11, _], Float) => true,
            ([_, 11, _], _) | ([2, ..], Uscaled | Sscaled) => has_rare_formats,
            (_, number) => number != Float,
        }
    }

    /// Each supported format with its code. Those with 11-bit channels take up codes, but are not supported.
    fn codes(family: Family) -> impl Iterator<Item = (Self, u32)> {
        let coded = Self::all(family).zip(1..).map(move |(format, position)| match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                (format, gfx9_code(format.layout as u32 + 1, format.number as u32))
            }
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => (format, position),
        });
        coded.filter(|(format, _)| !format.channels().contains(&11))
    }

    /// From the code that a typed buffer instruction has.
    pub(crate) fn from_code(code: u32, family: Family) -> Result<Self, String> {
        let found = Self::codes(family).find_map(|(format, own)| (own == code).then_some(format));
        found.ok_or_else(|| format!("format {code} is not supported"))
    }

    pub(crate) fn code(self, family: Family) -> Result<u32, String> {
        let found = Self::codes(family).find_map(|(format, code)| (format == self).then_some(code));
        found.ok_or_else(|| format!("the processor has no format {self}"))
    }

    /// The format's two fields in a descriptor of gfx9: the layout of its channels, and the kind of number in them.
    pub(crate) fn gfx9_fields(self) -> Result<[u32; 2], String> {
        let code = self.code(Family::Gfx9)?;
        Ok([code & 15, code >> 4])
    }

    /// The bits of each channel.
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

    /// The first bit and the width of each channel.
    fn places(self) -> impl Iterator<Item = (u32, u32)> {
        self.channels().iter().scan(0, |next, &width| Some((std::mem::replace(next, *next + width), width)))
    }

    fn unpack(self, bytes: &[u8]) -> Texel {
        let bits = from_bytes(bytes);
        let mut texel = [0; 4];
        for (channel, (offset, width)) in texel.iter_mut().zip(self.places()) {
            let raw = field(bits, offset, width);
            let most = low_bits(width) as u32;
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

    /// The bytes of a texel. What does not fit in a channel is clamped.
    pub(crate) fn pack(self, texel: Texel) -> Vec<u8> {
        let mut bits = 0u128;
        for (channel, (offset, width)) in texel.into_iter().zip(self.places()) {
            let real = f64::from(f32::from_bits(channel));
            let most = low_bits(width) as i64;
            let unsigned = |n: i64| n.clamp(0, most);
            let signed = |n: i64| n.clamp(-most / 2 - 1, most / 2);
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
        for width in self.channels().iter().rev() {
            write!(f, "{width}_")?;
        }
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
        let mut formats = Self::codes(Family::Gfx9).map(|(format, _)| format);
        formats
            .find(|format| format.to_string() == name)
            .ok_or_else(|| format!("{name:?} is not a format like \"8_8_8_8_unorm\""))
    }
}

/// A format, and which of its channels each component of a load gets.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub format: Format,
    /// Three bits for each component, which select a constant or a channel.
    pub selects: u32,
}

const ALPHA: usize = 3;

// The values of a select.
const ZERO: u32 = 0;
const ONE: u32 = 1;
const FIRST_CHANNEL: u32 = 4;

impl View {
    /// The channels in order. Those that the format lacks are 0, and alpha is 1.
    pub fn plain(format: Format) -> Self {
        let select = |index: usize| match index {
            _ if index < format.channel_count() => FIRST_CHANNEL + index as u32,
            ALPHA => ONE,
            _ => ZERO,
        };
        Self { format, selects: (0..4).map(|index| select(index) << (3 * index)).sum() }
    }

    /// The view that a buffer descriptor has.
    pub fn of_buffer(descriptor: u128, family: Family) -> Result<Self, String> {
        let code = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                gfx9_code(field(descriptor, 111, 4), field(descriptor, 108, 3))
            }
            Family::Rdna2 => field(descriptor, 108, 7),
            Family::Rdna3 | Family::Rdna4 => field(descriptor, 108, 6),
        };
        let format = if descriptor == 0 { Format::default() } else { Format::from_code(code, family)? };
        Ok(Self { format, selects: field(descriptor, 96, 12) })
    }

    /// The last dword of a buffer descriptor, less the range check.
    pub fn buffer_bits(self, family: Family) -> Result<u32, String> {
        let format = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 => {
                let [layout, number] = self.format.gfx9_fields()?;
                layout << 3 | number
            }
            Family::Rdna2 | Family::Rdna3 | Family::Rdna4 => self.format.code(family)?,
        };
        Ok(self.selects | format << 12)
    }

    /// The components of the texel in `bytes`. Without bytes, every channel is zero.
    pub fn read(self, bytes: &[u8]) -> Texel {
        let texel = self.format.unpack(bytes);
        [0, 3, 6, 9].map(|offset| match self.selects >> offset & 7 {
            ONE if self.format.is_integer() => 1,
            ONE => 1f32.to_bits(),
            select @ FIRST_CHANNEL.. => texel[(select - FIRST_CHANNEL) as usize],
            _ => 0,
        })
    }
}
