//! Values as registers hold them, for the intrinsics that are defined by how their elements are packed.

use gcnc_frontend::ssa::Value;

use super::device::Device;
use super::layout::{Byte, Layout};
use super::wave::Wave;

#[derive(Clone, Default)]
pub struct Packed(pub Vec<Byte>);

impl Packed {
    pub fn from_dwords(dwords: impl IntoIterator<Item = u32>, exact: bool) -> Self {
        Self(dwords.into_iter().flat_map(u32::to_le_bytes).map(|bits| Byte { bits, exact }).collect())
    }

    /// What lies past the end reads as zero.
    pub fn dword(&self, index: usize) -> u32 {
        self.0.iter().skip(4 * index).take(4).rfold(0, |high, byte| high << 8 | u32::from(byte.bits))
    }

    pub fn is_exact(&self) -> bool {
        self.0.iter().all(|byte| byte.exact)
    }

    /// Part `index` of those of `size` bytes. The index wraps around.
    pub fn part(&self, index: u32, size: usize) -> Self {
        Self(self.0[index as usize * size % self.0.len()..][..size].to_vec())
    }

    /// Replaces such a part with the start of `new`.
    pub fn with_part(&self, index: u32, size: usize, new: &Self) -> Self {
        let mut bytes = self.0.clone();
        bytes[index as usize * size % self.0.len()..][..size].copy_from_slice(&new.0[..size]);
        Self(bytes)
    }
}

impl Wave<'_> {
    pub fn packed(&self, value: Value, lane: usize, device: &Device) -> Packed {
        let mut bytes = Vec::new();
        let layout = Layout::new(&device.module().types, self.frame.body[value].ty);
        layout.encode(self.frame.get(value, lane), &mut bytes);
        Packed(bytes)
    }

    /// Whatever `packed` is too short for is left open.
    pub fn set_packed(&mut self, value: Value, lane: usize, mut packed: Packed, device: &Device) {
        let layout = Layout::new(&device.module().types, self.frame.body[value].ty);
        packed.0.resize(layout.size, Byte::default());
        let mut cells = Vec::new();
        layout.decode(&packed.0, &mut cells);
        self.frame.set(value, lane, &cells);
    }
}
