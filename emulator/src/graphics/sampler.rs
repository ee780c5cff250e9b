//! Samplers, and the filtering that they ask for. It is worked out in `f64`, and so is finer than the hardware's.

use serde::{Deserialize, Serialize};

use super::format::Texel;
use super::texture::{Position, Texture};
use crate::bits::{field, from_dwords, to_dwords};
use crate::memory::Memory;
use crate::processor::Family;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Filter {
    #[default]
    Point,
    Linear,
}

/// What lies beyond an image's edge. The discriminants are the hardware's codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wrap {
    #[default]
    Repeat,
    Mirror,
    Clamp,
    /// Transparent black.
    Border = 6,
}

/// When a reference passes against a texel. The bits of each code stand for less, equal and greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Compare {
    #[default]
    Never,
    Less,
    Equal,
    LessEqual,
    Greater,
    NotEqual,
    GreaterEqual,
    Always,
}

/// The part of a sampler, also known as an S#, that is modelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sampler {
    pub filter: Filter,
    /// The filter between levels. Without one, only the first level is read.
    pub mip: Option<Filter>,
    pub wrap: Wrap,
    pub compare: Compare,
    pub unnormalized: bool,
}

// The first bit of each field of a descriptor.
const WRAP_X: u32 = 0;
const WRAP_Y: u32 = 3;
const WRAP_Z: u32 = 6;
const COMPARE: u32 = 12;
const UNNORMALIZED: u32 = 15;
const MAGNIFY: u32 = 84;
const MINIFY: u32 = 86;
const MIP: u32 = 90;

impl Sampler {
    pub(crate) fn encode(self, family: Family) -> [u32; 4] {
        let at = |offset: u32, value: u32| u128::from(value) << offset;
        let no_level_limit = match family {
            Family::Gfx6 | Family::Gfx8 | Family::Gfx9 | Family::Rdna2 | Family::Rdna3 => at(44, 0xfff),
            Family::Rdna4 => at(45, 0x1fff),
        };
        to_dwords(
            at(WRAP_X, self.wrap as u32)
                | at(WRAP_Y, self.wrap as u32)
                | at(WRAP_Z, self.wrap as u32)
                | at(COMPARE, self.compare as u32)
                | at(UNNORMALIZED, self.unnormalized.into())
                | no_level_limit
                | at(MAGNIFY, self.filter as u32)
                | at(MINIFY, self.filter as u32)
                | at(MIP, self.mip.map_or(0, |mip| mip as u32 + 1)),
        )
    }

    pub(crate) fn decode(descriptor: &[u32], family: Family) -> Result<Self, String> {
        use Compare::*;
        const COMPARES: [Compare; 8] = [Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always];
        const WRAPS: [Wrap; 4] = [Wrap::Repeat, Wrap::Mirror, Wrap::Clamp, Wrap::Border];
        let bits = from_dwords(descriptor);
        let filter = |code| if code == Filter::Linear as u32 { Filter::Linear } else { Filter::Point };
        let sampler = Self {
            filter: filter(field(bits, MAGNIFY, 2)),
            mip: field(bits, MIP, 2).checked_sub(1).map(filter),
            wrap: WRAPS.into_iter().find(|&wrap| wrap as u32 == field(bits, WRAP_X, 3)).unwrap_or_default(),
            compare: COMPARES[field(bits, COMPARE, 3) as usize],
            unnormalized: field(bits, UNNORMALIZED, 1) != 0,
        };
        if bits != 0 && sampler.encode(family) != to_dwords(bits) {
            return Err(format!("the sampler {bits:#034x} is not one that a launch can describe"));
        }
        Ok(sampler)
    }
}

/// What a filter takes along one axis.
#[derive(Clone, Copy)]
struct Footprint {
    first_texel: i64,
    /// The weight of the texel after that one.
    second_weight: f64,
}

/// One lane's look at a texture.
pub struct Lookup<'a> {
    pub texture: &'a Texture,
    pub sampler: Sampler,
    pub memory: &'a Memory,
    /// The coordinates along the axes that are filtered.
    pub point: [f64; 3],
    pub slice: Option<u32>,
    /// Added to the coordinates, in texels.
    pub offset: [i32; 3],
    /// What each texel is compared with.
    pub reference: Option<f32>,
}

impl Lookup<'_> {
    /// Texels for each unit of a coordinate.
    fn scale(&self, level: u32) -> [f64; 3] {
        if self.sampler.unnormalized { [1.0; 3] } else { self.texture.size_at(level).map(f64::from) }
    }

    /// The level that suits the coordinates' change from one pixel to the next, across and down.
    pub fn level_for(&self, slopes: [[f64; 3]; 2]) -> f64 {
        // The hardware has a level in fixed point.
        const STEPS_IN_LEVEL: f64 = 256.0;
        const LEVEL_LIMIT: f64 = 32.0;
        let scale = self.scale(0);
        let squared_length = |slope: [f64; 3]| (0..3).map(|axis| (slope[axis] * scale[axis]).powi(2)).sum::<f64>();
        let [across, down] = slopes.map(squared_length);
        let level = libm::log2(across.max(down)) / 2.0;
        (level.clamp(-LEVEL_LIMIT, LEVEL_LIMIT) * STEPS_IN_LEVEL).round() / STEPS_IN_LEVEL
    }

    pub fn nearest_existing(&self, level: f64) -> f64 {
        match self.sampler.mip {
            Some(_) if level > 0.0 => level.min((self.texture.levels() - 1).into()),
            _ => 0.0,
        }
    }

    fn footprint(&self, level: u32, filter: Filter) -> [Footprint; 3] {
        let scale = self.scale(level);
        std::array::from_fn(|axis| {
            if axis >= self.texture.dim.axes() {
                return Footprint { first_texel: 0, second_weight: 0.0 };
            }
            let place = self.point[axis] * scale[axis] - if filter == Filter::Linear { 0.5 } else { 0.0 };
            let weight = if filter == Filter::Linear && place.is_finite() { place - place.floor() } else { 0.0 };
            Footprint {
                first_texel: i64::from(place.floor() as i32) + i64::from(self.offset[axis]),
                second_weight: weight,
            }
        })
    }

    /// The texel at some coordinates, after wrapping and after any comparison.
    fn texel(&self, level: u32, at: [i64; 3]) -> Result<Texel, String> {
        let size = self.texture.size_at(level).map(i64::from);
        let mut at: [u32; 3] = std::array::from_fn(|axis| {
            let at = at[axis];
            let size = size[axis];
            (match self.sampler.wrap {
                Wrap::Repeat => at.rem_euclid(size),
                Wrap::Mirror => at.rem_euclid(2 * size).min(2 * size - 1 - at.rem_euclid(2 * size)),
                Wrap::Clamp => at.clamp(0, size - 1),
                Wrap::Border => at.clamp(-1, size),
            }) as u32
        });
        at[2] = self.slice.map_or(at[2], |slice| slice.min(size[2] as u32 - 1));
        let texel = self.texture.fetch(Position { at, sample: 0, level }, self.memory)?;
        let Some(reference) = self.reference else { return Ok(texel) };
        let order = reference.partial_cmp(&f32::from_bits(texel[0]));
        let passes = order.is_some_and(|order| self.sampler.compare as u32 >> (order as i32 + 1) & 1 != 0);
        Ok([f32::from(passes).to_bits(); 4])
    }

    pub fn sample(&self, level: f64) -> Result<Texel, String> {
        let is_integer = self.texture.view.format.is_integer();
        let filter = if is_integer { Filter::Point } else { self.sampler.filter };
        let level = self.nearest_existing(level);
        let level = if self.sampler.mip == Some(Filter::Linear) && !is_integer { level } else { level.round() };
        // Each texel that is read, with its weight.
        let mut taps = Vec::new();
        for (level, share) in [(level as u32, 1.0 - level.fract()), (level as u32 + 1, level.fract())] {
            let footprint = self.footprint(level, filter);
            for corner in 0..8 {
                let is_second = |axis: usize| corner >> axis & 1 == 1;
                let part = |axis: usize| {
                    let weight = footprint[axis].second_weight;
                    if is_second(axis) { weight } else { 1.0 - weight }
                };
                let weight = share * (0..3).map(part).product::<f64>();
                if weight > 0.0 {
                    let at = std::array::from_fn(|axis| footprint[axis].first_texel + i64::from(is_second(axis)));
                    taps.push((self.texel(level, at)?, weight));
                }
            }
        }
        let blend = |channel: usize| {
            let parts = taps.iter().map(|(texel, weight)| f64::from(f32::from_bits(texel[channel])) * weight);
            (parts.sum::<f64>() as f32).to_bits()
        };
        Ok(if let [(texel, _)] = taps[..] { texel } else { std::array::from_fn(blend) })
    }

    /// One channel of the four texels that a bilinear filter takes, anticlockwise from the bottom left.
    pub fn gather(&self, level: f64, channel: usize) -> Result<Texel, String> {
        let level = self.nearest_existing(level).round() as u32;
        let [x, y, z] = self.footprint(level, Filter::Linear).map(|footprint| footprint.first_texel);
        let [a, b, c, d] =
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(right, down)| self.texel(level, [x + right, y + down, z]));
        Ok([a?, b?, c?, d?].map(|texel| texel[channel]))
    }
}

impl Texture {
    /// Reads one texel. Outside the image, every channel is zero.
    pub fn fetch(&self, position: Position, memory: &Memory) -> Result<Texel, String> {
        let bytes = self.address(position).map_or(Ok(&[][..]), |address| memory.read(address, self.view.format.size()));
        Ok(self.view.read(bytes?))
    }
}
