//! Numbers in launch files, as people type them.

use half::{bf16, f16};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bits::from_bytes;

/// The type of the numbers in a typed argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F16,
    Bf16,
    F32,
    F64,
}

impl Element {
    pub(crate) fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }

    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 | Self::Bf16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    /// The little-endian bytes of one number or of a list of them.
    pub(crate) fn encode(self, numbers: &Value) -> Result<Vec<u8>, String> {
        let numbers = numbers.as_array().map_or(std::slice::from_ref(numbers), Vec::as_slice);
        let mut bytes = Vec::new();
        for number in numbers {
            let bits = self.bits(number).ok_or_else(|| format!("{number} is not a value of type {}", json!(self)))?;
            bytes.extend(&bits.to_le_bytes()[..self.size()]);
        }
        Ok(bytes)
    }

    /// `None` unless `number` fits the type.
    fn bits(self, number: &Value) -> Option<u64> {
        let unused = 64 - 8 * self.size();
        // JSON has no infinity or NaN, so those come as strings.
        let float = || number.as_f64().or_else(|| number.as_str()?.parse().ok());
        match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => {
                number.as_i64().filter(|&n| n << unused >> unused == n).map(|n| n as u64)
            }
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => number.as_u64().filter(|&n| n << unused >> unused == n),
            Self::F16 => float().map(|x| f16::from_f64(x).to_bits().into()),
            Self::Bf16 => float().map(|x| bf16::from_f64(x).to_bits().into()),
            Self::F32 => float().map(|x| (x as f32).to_bits().into()),
            Self::F64 => float().map(f64::to_bits),
        }
    }

    /// `bytes` as a typed argument, such as `{"f32": [1.0, 2.0]}`.
    pub(crate) fn describe(self, bytes: &[u8]) -> Value {
        let numbers: Value =
            bytes.chunks_exact(self.size()).map(|chunk| self.number(from_bytes(chunk) as u64)).collect();
        let name = format!("{self:?}").to_lowercase();
        json!({name: numbers})
    }

    fn number(self, bits: u64) -> Value {
        let unused = 64 - 8 * self.size();
        // Going through text gives the shortest digits that name the narrow value: 0.1, not 0.10000000149.
        let text = match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => return ((bits as i64) << unused >> unused).into(),
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => return bits.into(),
            Self::F16 => f16::from_bits(bits as u16).to_string(),
            Self::Bf16 => bf16::from_bits(bits as u16).to_string(),
            Self::F32 => f32::from_bits(bits as u32).to_string(),
            Self::F64 => f64::from_bits(bits).to_string(),
        };
        text.parse().ok().filter(|x: &f64| x.is_finite()).map_or(Value::String(text), Value::from)
    }
}
