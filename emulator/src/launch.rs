//! Launches, and the JSON files that list them.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::element::Element;
use crate::error::Error;
use crate::graphics::launch::Shader;
use crate::memory::Memory;

const MAX_WORKGROUP: u64 = 1024;

/// One kernel dispatch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Launch {
    pub kernel: String,
    /// In work-items. The last work-group of a dimension is smaller where the size does not divide.
    pub grid: [u32; 3],
    pub workgroup: [u32; 3],
    #[serde(default = "three")]
    pub dimensions: u16,
    /// OpenCL's global offset.
    #[serde(default)]
    pub offset: [u64; 3],
    /// Bytes of dynamic LDS after the kernel's own.
    #[serde(default)]
    pub lds: u32,
    /// Bytes after each buffer that a kernel may touch without a fault, as a real allocator's rounding allows.
    #[serde(default)]
    pub slack: u16,
    /// One for each explicit argument.
    #[serde(default)]
    pub args: Vec<Argument>,
    /// Present where `kernel` names a shader. `args` are then the buffers that the shader's inputs refer to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shader: Option<Shader>,
}

fn three() -> u16 {
    3
}

impl Launch {
    /// A launch with no offset and no dynamic LDS.
    pub fn new(kernel: impl Into<String>, grid: [u32; 3], workgroup: [u32; 3], args: Vec<Argument>) -> Self {
        Self {
            kernel: kernel.into(),
            grid,
            workgroup,
            dimensions: 3,
            offset: [0; 3],
            lds: 0,
            slack: 0,
            args,
            shader: None,
        }
    }

    /// Reads a launch file.
    pub fn parse_all(json: &str) -> Result<Vec<Self>, Error> {
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| Error::Invalid(error.to_string()))
    }

    pub(crate) fn check_shape(&self) -> Result<(), String> {
        if self.grid.contains(&0) || self.workgroup.contains(&0) {
            return Err("the grid and the work-group must be at least 1 in each dimension".into());
        }
        if self.workgroup.iter().fold(1u64, |items, &n| items.saturating_mul(n.into())) > MAX_WORKGROUP {
            return Err(format!("a work-group has at most {MAX_WORKGROUP} work-items"));
        }
        if !(1..=3).contains(&self.dimensions) {
            return Err("`dimensions` must be 1, 2 or 3".into());
        }
        Ok(())
    }

    /// How many work-groups there are along each axis.
    fn workgroups_by_axis(&self) -> [u128; 3] {
        std::array::from_fn(|axis| self.grid[axis].div_ceil(self.workgroup[axis]).into())
    }

    pub(crate) fn workgroup_count(&self) -> u128 {
        self.workgroups_by_axis().iter().product()
    }

    /// The work-groups are numbered with x changing fastest.
    pub(crate) fn nth_workgroup(&self, number: u128) -> Workgroup {
        let Self { grid, workgroup: full, .. } = *self;
        let [columns, rows, _] = self.workgroups_by_axis();
        let id = [number % columns, number / columns % rows, number / columns / rows].map(|id| id as u32);
        let size = std::array::from_fn(|axis| full[axis].min(grid[axis] - id[axis] * full[axis]));
        Workgroup { id, size }
    }

    pub(crate) fn workgroups(&self) -> impl Iterator<Item = Workgroup> {
        (0..self.workgroup_count()).map(|number| self.nth_workgroup(number))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Workgroup {
    pub id: [u32; 3],
    /// In work-items.
    pub size: [u32; 3],
}

impl Workgroup {
    pub fn items(self) -> usize {
        self.size.iter().product::<u32>() as usize
    }

    /// The id of a work-item, given its number in the group.
    pub fn item_id(self, item: usize) -> [u32; 3] {
        let [columns, rows, _] = self.size;
        let item = item as u32;
        [item % columns, item / columns % rows, item / columns / rows]
    }
}

/// One explicit kernel argument.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub enum Argument {
    /// A pointer to a global buffer with these bytes.
    Buffer(Vec<u8>),
    /// A buffer that is written and printed as numbers.
    Typed(Element, Vec<u8>),
    /// The argument's own bytes, little-endian.
    Value(Vec<u8>),
    /// A pointer to this many bytes of LDS.
    Local(u32),
}

impl TryFrom<Map<String, Value>> for Argument {
    type Error = String;

    fn try_from(keys: Map<String, Value>) -> Result<Self, String> {
        let size = keys.get("size").map(byte_count).transpose()?;
        if let Some(contents) = keys.get("buffer") {
            return Ok(Self::Buffer(repeat(bytes(contents)?, size)?));
        }
        if let Some(contents) = keys.get("value") {
            return Ok(Self::Value(bytes(contents)?));
        }
        if let Some(size) = keys.get("local") {
            return Ok(Self::Local(byte_count(size)? as u32));
        }
        match typed(&keys) {
            Some((element, numbers)) if numbers.is_array() || size.is_some() => {
                if size.is_some_and(|size| size % element.size() != 0) {
                    return Err(format!("`size` counts bytes, and must be a multiple of {}", element.size()));
                }
                Ok(Self::Typed(element, repeat(element.encode(numbers)?, size)?))
            }
            Some((element, number)) => Ok(Self::Value(element.encode(number)?)),
            None => Err("an argument needs one of the keys `buffer`, `value` and `local`, or a type like `f32`".into()),
        }
    }
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Buffer(bytes) => json!({"buffer": hex::encode(bytes)}),
            Self::Typed(element, bytes) => element.describe(bytes),
            Self::Value(bytes) => json!({"value": hex::encode(bytes)}),
            Self::Local(size) => json!({"local": size}),
        }
        .serialize(serializer)
    }
}

/// The first key that is a type of numbers, with its value.
fn typed(keys: &Map<String, Value>) -> Option<(Element, &Value)> {
    keys.iter().find_map(|(key, numbers)| Some((Element::named(key)?, numbers)))
}

fn bytes(contents: &Value) -> Result<Vec<u8>, String> {
    match (contents.as_str(), contents.as_object().and_then(typed)) {
        (Some(digits), _) => hex::decode(digits).map_err(|error| format!("bad hexadecimal bytes: {error}")),
        (_, Some((element, numbers))) => element.encode(numbers),
        _ => Err("expected a string of hexadecimal bytes, or numbers like {\"f32\": [1, 2]}".into()),
    }
}

fn byte_count(number: &Value) -> Result<usize, String> {
    match number.as_u64() {
        Some(count) if count <= Memory::MAX_ALLOCATION as u64 => Ok(count as usize),
        _ => Err(format!("{number} is not a size from 0 to {} bytes", Memory::MAX_ALLOCATION)),
    }
}

/// `pattern`, repeated to fill `size` bytes if there is a size.
fn repeat(pattern: Vec<u8>, size: Option<usize>) -> Result<Vec<u8>, String> {
    let Some(size) = size else { return Ok(pattern) };
    if pattern.is_empty() && size > 0 {
        return Err(format!("there are no bytes to fill {size} with"));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size).map_err(|_| format!("there is no memory for a buffer of {size} bytes"))?;
    bytes.extend(pattern.iter().cycle().take(size));
    Ok(bytes)
}
