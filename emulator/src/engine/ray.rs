//! Executes the instructions that test a ray against a node.

use super::device::Device;
use super::wave::Wave;
use super::word::Word;
use crate::bits::{each_lane, from_dwords};
use crate::error::Fault;
use crate::graphics::ray::Ray;
use crate::isa::graphics::{Directions, Intersection};

fn ray(dwords: &[u32], intersection: &Intersection) -> Ray {
    let (node, rest) = dwords.split_at(intersection.node_dwords);
    let float = |index: usize| f32::from_bits(rest[index]);
    // The extent and the origin come first.
    let half = |index: usize| half::f16::from_bits((rest[4 + index / 2] >> (16 * (index % 2))) as u16).to_f32();
    let [direction, inverse] = match intersection.directions {
        Directions::Floats => [[4, 5, 6], [7, 8, 9]].map(|places| places.map(float)),
        Directions::Halves => [[0, 1, 2], [3, 4, 5]].map(|places| places.map(half)),
        Directions::HalvesByAxis => [[0, 2, 4], [1, 3, 5]].map(|places| places.map(half)),
    };
    Ray { node: from_dwords(node) as u64, extent: float(0), origin: [1, 2, 3].map(float), direction, inverse }
}

impl Wave {
    pub(super) fn intersect(&mut self, intersection: &Intersection, device: &mut Device) -> Result<(), Fault> {
        for reg in &intersection.address {
            self.read_also(&[reg.span(1)], device)?;
        }
        for lane in each_lane(self.registers.exec()) {
            let descriptor = from_dwords(&self.descriptor(intersection.resource)?);
            let words: Vec<_> = intersection.address.iter().map(|&reg| self.registers.row(reg).lane(lane)).collect();
            if !words.iter().all(|word| word.is_known()) {
                return Err(format!("lane {lane} has a ray that comes from something that was never written"));
            }
            let dwords: Vec<u32> = words.iter().map(|word| word.value).collect();
            let results = ray(&dwords, intersection).intersect(descriptor, &device.memory);
            for (reg, dword) in intersection.result.regs().zip(results.map_err(|why| format!("lane {lane} {why}"))?) {
                self.registers.row_mut(reg).set_lane(lane, Word::known(dword));
            }
        }
        Ok(())
    }
}
