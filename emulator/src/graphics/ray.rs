//! Tests a ray against one node of a bounding volume hierarchy. The manuals give the operands and the descriptor, and
//! Mesa's RADV the layout of the nodes. Boxes do not grow here, and a triangle's results are right only as ratios.

use crate::bits::{from_bytes, low_bits};
use crate::error::Fault;
use crate::memory::Memory;

type Vector = [f32; 3];

pub struct Ray {
    /// An offset in units of 8 bytes, whose low three bits are the node's kind.
    pub node: u64,
    pub extent: f32,
    pub origin: Vector,
    pub direction: Vector,
    pub inverse: Vector,
}

const TRIANGLE: u64 = 0;
const HALF_BOXES: u64 = 4;
const FLOAT_BOXES: u64 = 5;
const MISSED: u32 = u32::MAX;

// Bits of the descriptor.
const SORTS: u128 = 1 << 63;
const GIVES_WEIGHTS: u128 = 1 << 120;

fn minus(a: Vector, b: Vector) -> Vector {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn dot(a: Vector, b: Vector) -> f32 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn cross(a: Vector, b: Vector) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(first, second)| a[first] * b[second] - a[second] * b[first])
}

/// Points whose coordinates take `size` bytes each.
fn points(bytes: &[u8], size: usize) -> Vec<Vector> {
    let number = |bytes: &[u8]| match from_bytes(bytes) as u32 {
        bits if size == 2 => half::f16::from_bits(bits as u16).to_f32(),
        bits => f32::from_bits(bits),
    };
    bytes.chunks(3 * size).map(|point| [0, 1, 2].map(|axis| number(&point[axis * size..][..size]))).collect()
}

impl Ray {
    pub fn intersect(&self, descriptor: u128, memory: &Memory) -> Result<[u32; 4], Fault> {
        let number = self.node >> 3;
        if number > (descriptor >> 64) as u64 & low_bits(42) {
            return Err(format!("tests node {number}, which is past the descriptor's last"));
        }
        let address = ((descriptor as u64 & low_bits(40)) << 8) + 64 * number;
        let sorts = descriptor & SORTS != 0;
        match self.node & 7 {
            TRIANGLE if descriptor & GIVES_WEIGHTS != 0 => Ok(self.triangle(&points(memory.read(address, 36)?, 4))),
            HALF_BOXES => Ok(self.boxes(memory.read(address, 64)?, 2, sorts)),
            FLOAT_BOXES => Ok(self.boxes(memory.read(address, 112)?, 4, sorts)),
            kind => Err(format!("tests a node of kind {kind}, which is not supported with this descriptor")),
        }
    }

    /// The children whose boxes are hit. A node has four of them, and then the two corners of each.
    fn boxes(&self, node: &[u8], coordinate_size: usize, sorts: bool) -> [u32; 4] {
        let (children, corners) = node.split_at(16);
        let corners = points(corners, coordinate_size);
        let mut hits = [0, 1, 2, 3].map(|index| match self.entry(corners[2 * index], corners[2 * index + 1]) {
            Some(distance) => (distance, from_bytes(&children[4 * index..][..4]) as u32),
            None => (f32::INFINITY, MISSED),
        });
        if sorts {
            hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        hits.map(|(_, child)| child)
    }

    /// How far along the ray enters a box. A box that starts with a NaN is unused.
    fn entry(&self, least: Vector, most: Vector) -> Option<f32> {
        let mut enters = 0.0_f32;
        let mut leaves = self.extent;
        for axis in 0..3 {
            let [a, b] = [least, most].map(|corner| (corner[axis] - self.origin[axis]) * self.inverse[axis]);
            enters = enters.max(a.min(b));
            leaves = leaves.min(a.max(b));
        }
        (enters <= leaves && !least[0].is_nan()).then_some(enters)
    }

    /// The distance's numerator, a denominator, and the numerators of the second and third corner's weights.
    fn triangle(&self, corners: &[Vector]) -> [u32; 4] {
        let [second, third, origin] = [corners[1], corners[2], self.origin].map(|point| minus(point, corners[0]));
        let across = cross(self.direction, third);
        let up = cross(origin, second);
        let denominator = dot(second, across);
        let numerators = [dot(third, up), dot(origin, across), dot(self.direction, up)];
        let [distance, u, v] = numerators.map(|numerator| numerator / denominator);
        let is_hit = distance >= 0.0 && u >= 0.0 && v >= 0.0 && u + v <= 1.0;
        let hit = [numerators[0], denominator, numerators[1], numerators[2]];
        if is_hit { hit } else { [f32::INFINITY, 1.0, 0.0, 0.0] }.map(f32::to_bits)
    }
}
