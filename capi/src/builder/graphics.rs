//! A shader's inputs and exports, and images.

use super::arguments::Array;
use super::choices::choice;
use super::items::{Id, Items};
use super::{Builder, Result, step};
use crate::error::Error;
use gcnc::builder::{Export, Image, Level, Sampling, Value};

/// `gcnc_texel`
#[repr(C)]
struct Texel {
    descriptor: Id,
    dimension: u32,
    coordinates: Array<Id>,
    count: usize,
}

impl Texel {
    fn read(self, items: &Items) -> Result<(Image, Vec<Value>)> {
        let image = Image { descriptor: items.get(self.descriptor)?, dimension: choice(self.dimension)? };
        Ok((image, items.list(self.coordinates, self.count)?))
    }
}

/// `gcnc_sampling`
#[repr(C)]
struct CSampling {
    sampler: Id,
    level: u32,
    level_values: Array<Id>,
    level_count: usize,
    clamp: Id,
    compare: Id,
    offset: Id,
}

impl CSampling {
    /// Gives `access` the sampler and the rest.
    fn apply<T>(self, items: &Items, access: impl FnOnce(Value, Sampling) -> T) -> Result<T> {
        let values = items.list(self.level_values, self.level_count)?;
        let mut how = Sampling::default();
        how.level = match (self.level, &values[..]) {
            (0, []) => Level::Implicit,
            (1, &[bias]) => Level::Biased(bias),
            (2, &[level]) => Level::Given(level),
            (3, []) => Level::Zero,
            (4, derivatives) => Level::Derivatives(derivatives),
            (level, _) => return Err(Error::usage(&format!("no gcnc_level {level} takes {} values", values.len()))),
        };
        how.clamp = items.optional(self.clamp)?;
        how.compare = items.optional(self.compare)?;
        how.offset = items.optional(self.offset)?;
        Ok(access(items.get(self.sampler)?, how))
    }
}

fn export(kind: u32, index: u32) -> Result<Export> {
    Ok(match (kind, index) {
        (0, _) => Export::Color(index),
        (1, 0) => Export::Depth,
        (2, _) => Export::Position(index),
        (3, _) => Export::Parameter(index),
        (4, 0) => Export::Primitive,
        _ => return Err(Error::usage(&format!("no gcnc_export {kind} has the index {index}"))),
    })
}

steps! {
    body, items:

    fn gcnc_build_pixel_input(input: u32) -> Id {
        body.pixel_input(choice(input)?)
    }

    fn gcnc_build_interpolate(attribute: u32, channel: u32, barycentrics: Id) -> Id {
        body.interpolate(attribute, channel, items.get(barycentrics)?)
    }

    fn gcnc_build_flat_attribute(attribute: u32, channel: u32) -> Id {
        body.flat_attribute(attribute, channel)
    }

    fn gcnc_build_derivative(axis: u32, value: Id) -> Id {
        body.derivative(choice(axis)?, items.get(value)?)
    }

    fn gcnc_build_discard_unless(condition: Id) {
        body.discard_unless(items.get(condition)?)
    }

    fn gcnc_build_export(kind: u32, index: u32, channels: Array<Id>, is_last: u32) {
        let mut values = [None; 4];
        for (value, &id) in values.iter_mut().zip(channels.read(4)?) {
            *value = items.optional(id)?;
        }
        body.export(export(kind, index)?, values, is_last != 0)
    }

    fn gcnc_build_sample(at: Texel, how: CSampling) -> Id {
        let (image, coordinates) = at.read(items)?;
        how.apply(items, |sampler, how| body.sample(image, sampler, &coordinates, how))?
    }

    fn gcnc_build_gather(at: Texel, how: CSampling, channel: u32) -> Id {
        let (image, coordinates) = at.read(items)?;
        how.apply(items, |sampler, how| body.gather(image, sampler, channel, &coordinates, how))?
    }

    fn gcnc_build_load_texel(ty: Id, at: Texel, level: Id) -> Id {
        let (image, coordinates) = at.read(items)?;
        body.load_texel(items.get(ty)?, image, &coordinates, items.optional(level)?)
    }

    fn gcnc_build_store_texel(at: Texel, level: Id, value: Id) {
        let (image, coordinates) = at.read(items)?;
        body.store_texel(image, &coordinates, items.optional(level)?, items.get(value)?)
    }

    fn gcnc_build_atomic_texel(op: u32, at: Texel, value: Id) -> Id {
        let (image, coordinates) = at.read(items)?;
        body.atomic_texel(choice(op)?, image, &coordinates, items.get(value)?)
    }

    fn gcnc_build_image_size(descriptor: Id, dimension: u32, level: Id) -> Id {
        let image = Image { descriptor: items.get(descriptor)?, dimension: choice(dimension)? };
        body.image_size(image, items.get(level)?)
    }
}
