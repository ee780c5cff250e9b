//! What an image instruction does in one lane.

use super::format::Texel;
use super::sampler::{Lookup, Sampler};
use super::texture::{Dim, Position, Texture};
use crate::bits::{has_bit, sign_extend};
use crate::memory::Memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// A load, store or atomic, whose coordinates are integers.
    Texel {
        has_level: bool,
    },
    Size,
    /// Gives the level that a sample would read.
    Level,
    Sample(Sampling),
    Gather(Sampling),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampling {
    pub level: Level,
    pub has_offset: bool,
    pub compares: bool,
    /// The last operand is the lowest level that may be read.
    pub clamps: bool,
}

/// Where the level of a sample comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// From the coordinates of the quad's first three lanes.
    #[default]
    Quad,
    Biased,
    Given,
    Zero,
    Slopes,
}

impl Sampling {
    pub const fn at(level: Level) -> Self {
        Self { level, has_offset: false, compares: false, clamps: false }
    }

    pub const fn offset(self) -> Self {
        Self { has_offset: true, ..self }
    }

    pub const fn comparing(self) -> Self {
        Self { compares: true, ..self }
    }

    pub const fn clamped(self) -> Self {
        Self { clamps: true, ..self }
    }
}

/// One group of an access's operands. They come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Offset,
    Bias,
    Reference,
    SlopesAcross,
    SlopesDown,
    /// The coordinates, and then the level or the clamp if there is one.
    Coordinates,
}

/// A lane's operands, each widened to a dword, or None where it is not known.
pub type Operands = Vec<Option<u32>>;

pub struct Access {
    pub operation: Operation,
    pub dim: Dim,
    /// A bit for each channel that is read or written.
    pub channels: u32,
    pub texture: Option<Texture>,
    pub sampler: Sampler,
}

impl Operation {
    fn sampling(self) -> Option<Sampling> {
        match self {
            Self::Sample(sampling) | Self::Gather(sampling) => Some(sampling),
            Self::Level => Some(Sampling::default()),
            Self::Texel { .. } | Self::Size => None,
        }
    }

    pub fn has_sampler(self) -> bool {
        self.sampling().is_some()
    }

    /// How many components a read gives.
    pub fn components(self, channels: u32) -> usize {
        if matches!(self, Self::Gather(_)) { 4 } else { channels.count_ones().max(1) as usize }
    }

    /// The number of operands in each group.
    pub fn groups(self, dim: Dim) -> [(Group, usize); 6] {
        let Sampling { level, has_offset, compares, clamps } = self.sampling().unwrap_or_default();
        let slopes = if level == Level::Slopes { dim.axes() } else { 0 };
        let has_last = clamps || level == Level::Given || self == Self::Texel { has_level: true };
        [
            (Group::Offset, has_offset.into()),
            (Group::Bias, (level == Level::Biased).into()),
            (Group::Reference, compares.into()),
            (Group::SlopesAcross, slopes),
            (Group::SlopesDown, slopes),
            (Group::Coordinates, if self == Self::Size { 1 } else { dim.coordinates() + usize::from(has_last) }),
        ]
    }
}

impl Access {
    /// Up to `most` of the operands of one group, or `None` if any of those is not known.
    fn group(&self, wanted: Group, operands: &[Option<u32>], most: usize) -> Option<Vec<u32>> {
        let groups = self.operation.groups(self.dim);
        let first = groups[..wanted as usize].iter().map(|(_, count)| count).sum();
        let (_, count) = groups[wanted as usize];
        operands[first..][..count.min(most)].iter().copied().collect()
    }

    /// The floats of a group, as far as they go along the axes.
    fn vector(&self, group: Group, operands: &[Option<u32>]) -> Option<[f64; 3]> {
        let dwords = self.group(group, operands, self.dim.axes())?;
        Some(std::array::from_fn(|axis| dwords.get(axis).map_or(0.0, |&bits| f32::from_bits(bits).into())))
    }

    fn position(&self, coordinates: &[u32]) -> Position {
        let mut rest = coordinates.iter().copied();
        let mut next = || rest.next().unwrap_or(0);
        let mut at = std::array::from_fn(|axis| if axis < self.dim.axes() { next() } else { 0 });
        if self.dim.has_slices() {
            at[2] = next();
        }
        let sample = if self.dim.has_samples() { next() } else { 0 };
        Position { at, sample, level: next() }
    }

    /// The texel that a store or an atomic changes, unless it is outside the image.
    pub fn address(&self, coordinates: &[u32]) -> Option<u64> {
        self.texture?.address(self.position(coordinates))
    }

    /// The texel that a store makes of its components.
    pub fn spread<T: Default>(&self, mut components: impl Iterator<Item = T>) -> [T; 4] {
        std::array::from_fn(|channel| {
            let is_written = has_bit(self.channels.into(), channel);
            if is_written { components.next().unwrap_or_default() } else { T::default() }
        })
    }

    /// A component as a 16-bit read gives it.
    pub fn narrow(&self, component: u32) -> u32 {
        self.texture.map_or(0, |texture| texture.view.format.narrow(component))
    }

    /// The components that lane `own` of a quad reads, or None if they depend on an operand that is not known.
    pub fn read(&self, quad: &[Operands], own: usize, memory: &Memory) -> Result<Option<Vec<u32>>, String> {
        let Some(coordinates) = self.group(Group::Coordinates, &quad[own], usize::MAX) else { return Ok(None) };
        let texel = match (&self.texture, self.operation.sampling()) {
            (None, _) => [0; 4],
            (Some(texture), Some(sampling)) => {
                let Some(lookup) = self.lookup(texture, &quad[own], &coordinates, memory) else { return Ok(None) };
                let Some(level) = self.level(&lookup, sampling, quad, own) else { return Ok(None) };
                self.filter(&lookup, level)?
            }
            (Some(texture), None) if self.operation == Operation::Size => size(texture, coordinates[0]),
            (Some(texture), None) => texture.fetch(self.position(&coordinates), memory)?,
        };
        let wanted = if matches!(self.operation, Operation::Gather(_)) { 0b1111 } else { self.channels };
        Ok(Some((0..4).filter(|&index| has_bit(wanted.into(), index)).map(|index| texel[index]).collect()))
    }

    fn lookup<'a>(
        &self,
        texture: &'a Texture,
        operands: &[Option<u32>],
        coordinates: &[u32],
        memory: &'a Memory,
    ) -> Option<Lookup<'a>> {
        let mut point = self.vector(Group::Coordinates, operands)?;
        let mut slice =
            self.dim.has_slices().then(|| f32::from_bits(coordinates[self.dim.axes()]).round_ties_even() as u32);
        if self.dim == Dim::Cube {
            // A face runs from 1 to 2, and each cube has eight numbers for its six faces.
            point = point.map(|coordinate| coordinate - 1.0);
            slice = slice.map(|face| face / 8 * 6 + face % 8);
        }
        let offsets = self.group(Group::Offset, operands, 1)?.first().copied().unwrap_or(0);
        let offset = [0, 8, 16].map(|at| sign_extend(offsets >> at, 6));
        let reference = self.group(Group::Reference, operands, 1)?.first().copied().map(f32::from_bits);
        Some(Lookup { texture, sampler: self.sampler, memory, point, slice, offset, reference })
    }

    /// `None` if the level depends on an operand that is not known.
    fn level(&self, lookup: &Lookup, sampling: Sampling, quad: &[Operands], own: usize) -> Option<f64> {
        let vector = |group| self.vector(group, &quad[own]);
        let last = f64::from(f32::from_bits((*quad[own].last()?)?));
        let level = match sampling.level {
            Level::Zero => 0.0,
            Level::Given => last,
            Level::Slopes => lookup.level_for([vector(Group::SlopesAcross)?, vector(Group::SlopesDown)?]),
            Level::Quad | Level::Biased => {
                let [corner, right, below] = [0, 1, 2].map(|lane| self.vector(Group::Coordinates, &quad[lane]));
                let corner = corner?;
                let slopes = [right?, below?].map(|other| std::array::from_fn(|axis| other[axis] - corner[axis]));
                lookup.level_for(slopes) + vector(Group::Bias)?[0]
            }
        };
        Some(if sampling.clamps { level.max(last) } else { level })
    }

    fn filter(&self, lookup: &Lookup, level: f64) -> Result<Texel, String> {
        match self.operation {
            Operation::Gather(_) => lookup.gather(level, self.channels.trailing_zeros() as usize % 4),
            Operation::Level => {
                Ok([lookup.nearest_existing(level), level, 0.0, 0.0].map(|real| (real as f32).to_bits()))
            }
            _ => lookup.sample(level),
        }
    }
}

/// What a query for the size gives: the three sizes of a level, and the number of levels.
fn size(texture: &Texture, level: u32) -> Texel {
    let [width, height, depth] = if level < texture.levels() { texture.size_at(level) } else { [0; 3] };
    [width, if texture.dim == Dim::Lines { depth } else { height }, depth, texture.levels()]
}
