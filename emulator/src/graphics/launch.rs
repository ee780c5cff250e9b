//! What a launch file says about a shader.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::format::Format;
use super::sampler::Sampler;
use super::texture::Dim;

/// The state in which one work-group of a shader starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shader {
    /// The `inreg` arguments.
    pub sgprs: Vec<Input>,
    /// The other arguments. A pixel shader's are all of the hardware's inputs in order, used or not.
    pub vgprs: Vec<Input>,
    /// The work-items that start active. It repeats, and by default is all of them.
    pub coverage: Mask,
    /// By primitive, attribute and channel: P0, P10 and P20.
    pub attributes: Vec<Vec<Vec<[Dword; 3]>>>,
    /// Constant memory that 32-bit pointers reach.
    pub tables: Vec<Vec<Input>>,
    /// What the driver's table holds after its two scratch descriptors, such as those of Mesa's rings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub driver_table: Vec<Input>,
    /// The high dword of the tables' and the code's addresses.
    pub high_address: u32,
    /// 32 or 64. By default it is what the processor uses for compute.
    pub wave_size: Option<u32>,
    /// The low byte of the MODE register, where the object leaves it to the driver. By default denormals are kept.
    pub float_mode: Option<u8>,
    /// The registers that are returned to an epilog.
    pub returns: Option<Returns>,
    /// The arrays in LDS that the driver defines, each with its size in bytes.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lds_symbols: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Returns {
    pub sgprs: u8,
    pub vgprs: u8,
    /// Whether the VGPRs of helper lanes are shown too.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helpers: bool,
}

/// An integer, or with a decimal point the bits of a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Number")]
pub struct Dword(pub u32);

impl From<f32> for Dword {
    fn from(real: f32) -> Self {
        Self(real.to_bits())
    }
}

impl TryFrom<Number> for Dword {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        match (number.as_i64(), number.as_f64()) {
            (Some(integer), _) if (i32::MIN.into()..=u32::MAX.into()).contains(&integer) => Ok(Self(integer as u32)),
            (_, Some(real)) if number.is_f64() => Ok((real as f32).into()),
            _ => Err(format!("{number} does not fit in a dword")),
        }
    }
}

/// A bit for each work-item, written first to last as in `"1101 0010"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mask(pub Vec<bool>);

impl TryFrom<String> for Mask {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bits = text.chars().filter(|&digit| digit != ' ').map(|digit| Some(digit.to_digit(2)? == 1));
        bits.collect::<Option<_>>().map(Self).ok_or_else(|| "a mask has only 0, 1 and spaces".into())
    }
}

impl From<Mask> for String {
    fn from(mask: Mask) -> Self {
        let quad = |bits: &[bool]| bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect::<Self>();
        mask.0.chunks(4).map(quad).collect::<Vec<_>>().join(" ")
    }
}

/// Some dwords of a shader's registers or tables. Buffers are named by their place in the launch's `args`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = "a number, \"index\", \"driver\", or a well-formed `each`, `address`, `table`, `buffer`, `image` or `sampler`"
)]
pub enum Input {
    Number(Dword),
    Named(Named),
    /// One for each work-item in a VGPR, and for each wave in an SGPR. They repeat.
    Each {
        each: Vec<Dword>,
    },
    /// The address of a buffer, in two dwords.
    Address {
        address: usize,
    },
    /// The low dword of a table's address.
    Table {
        table: usize,
    },
    /// A buffer descriptor, of four dwords.
    Buffer {
        buffer: usize,
        #[serde(default)]
        stride: u16,
        #[serde(default)]
        format: Format,
    },
    /// An image descriptor, of eight dwords.
    Image(Image),
    /// A sampler descriptor, of four dwords.
    Sampler {
        sampler: Sampler,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Named {
    /// The work-item's number in a VGPR, and the wave's in an SGPR.
    Index,
    /// The low dword of the address of the table in which PAL keeps the scratch descriptors.
    Driver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Image {
    pub image: usize,
    #[serde(default)]
    pub dim: Dim,
    /// Width, height, and the depth or the number of slices.
    pub size: [u32; 3],
    /// The number of levels, or for a multisampled image the number of samples.
    #[serde(default = "one")]
    pub levels: u32,
    #[serde(default)]
    pub format: Format,
}

fn one() -> u32 {
    1
}
