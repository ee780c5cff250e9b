//! The parameters from which a pixel shader interpolates its attributes.

use half::f16;

use super::launch::Shader;
use crate::bits::low_bits;

#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    pub index: usize,
    pub channel: usize,
}

/// The three numbers that describe one channel of an attribute, in the order that a launch gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// The value at the first vertex.
    P0,
    /// The differences from it to the second and to the third.
    P10,
    P20,
}

impl Parameter {
    /// From the code that `v_interp_mov_f32` has for it.
    pub fn from_code(code: u32) -> Result<Self, String> {
        let found = [Self::P10, Self::P20, Self::P0].get(code as usize).copied();
        found.ok_or_else(|| format!("there is no interpolation parameter {code}"))
    }
}

/// Where in its dword a number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Single,
    Half { high: bool },
}

impl Precision {
    pub fn value(self, dword: u32) -> f32 {
        match self {
            Self::Single => f32::from_bits(dword),
            Self::Half { high } => f16::from_bits((dword >> (16 * u32::from(high))) as u16).to_f32(),
        }
    }
}

impl Shader {
    /// The parameters of an attribute in the primitive of `lane`.
    ///
    /// The low half of `m0` is their offset in LDS. The high half marks each quad after the first that starts another
    /// primitive.
    pub(crate) fn parameters(
        &self,
        Attribute { index, channel }: Attribute,
        m0: u32,
        lane: usize,
    ) -> Result<[u32; 3], String> {
        if m0 & 0xffff != 0 {
            return Err(format!("m0 is {m0:#x}, but the attributes are at offset 0"));
        }
        let primitive = (u64::from(m0 >> 16) & low_bits(lane as u32 / 4)).count_ones() as usize;
        let found = self.attributes.get(primitive).and_then(|attributes| attributes.get(index)?.get(channel));
        let missing = || format!("the launch has no channel {channel} of attribute {index} for primitive {primitive}");
        found.map(|parameters| parameters.map(|dword| dword.0)).ok_or_else(missing)
    }
}
