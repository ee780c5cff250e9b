//! Samples, loads, stores and atomic updates of images.

use super::{Atomic, Body, Dimension, Result, Type, Value, misuse, require};
use gcnc_frontend::ir::{self, ImageOp, Intrinsic, Op};

const ALL_CHANNELS: i64 = 0b1111;

/// An image, as its descriptor and the shape that a shader takes it to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    /// A vector of eight `i32`s.
    pub descriptor: Value,
    /// It decides how many coordinates an access takes.
    pub dimension: Dimension,
}

/// What chooses the level of detail of a sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level<'a> {
    /// The coordinates of the quad's other pixels.
    #[default]
    Implicit,
    /// The same, plus this float.
    Biased(Value),
    /// This float.
    Given(Value),
    /// It is the first.
    Zero,
    /// The coordinates' derivatives: all those along X, and then all those along Y.
    Derivatives(&'a [Value]),
}

/// How an image is sampled. Start from [`Sampling::default`] and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampling<'a> {
    /// The level of detail.
    pub level: Level<'a>,
    /// The least level, where that is computed.
    pub clamp: Option<Value>,
    /// A float to compare the texels with, by the sampler's function.
    pub compare: Option<Value>,
    /// An `i32` whose bytes have an offset in texels for each axis, in six bits.
    pub offset: Option<Value>,
}

impl Sampling<'_> {
    fn ir(self) -> ir::Sampling {
        let level = match self.level {
            Level::Implicit => ir::Level::Implicit,
            Level::Biased(_) => ir::Level::Biased,
            Level::Given(_) => ir::Level::Given,
            Level::Zero => ir::Level::Zero,
            Level::Derivatives(_) => ir::Level::Derivatives,
        };
        ir::Sampling {
            compare: self.compare.is_some(),
            level,
            clamp: self.clamp.is_some(),
            offset: self.offset.is_some(),
        }
    }

    /// The coordinates with all that goes around them, in the hardware's order.
    fn address(self, coordinates: &[Value]) -> Vec<Value> {
        let mut address = Vec::from_iter(self.offset);
        if let Level::Biased(bias) = self.level {
            address.push(bias);
        }
        address.extend(self.compare);
        if let Level::Derivatives(derivatives) = self.level {
            address.extend(derivatives);
        }
        address.extend(coordinates);
        if let Level::Given(level) = self.level {
            address.push(level);
        }
        address.extend(self.clamp);
        address
    }
}

impl Body<'_> {
    /// Samples an image at float coordinates, through a sampler of four `i32`s. Gives a vector of four floats.
    pub fn sample(&mut self, image: Image, sampler: Value, coordinates: &[Value], how: Sampling) -> Result<Value> {
        self.through_sampler(ImageOp::Sample(how.ir()), ALL_CHANNELS, image, sampler, &how.address(coordinates))
    }

    /// Gives one channel of each of the four texels that a sample would blend.
    pub fn gather(
        &mut self,
        image: Image,
        sampler: Value,
        channel: u32,
        coordinates: &[Value],
        how: Sampling,
    ) -> Result<Value> {
        require(channel < 4, "a texel has four channels")?;
        self.through_sampler(ImageOp::Gather(how.ir()), 1 << channel, image, sampler, &how.address(coordinates))
    }

    /// The texel at integer coordinates, in the first level unless another is named. `ty` has up to four channels of
    /// 32 or 16 bits.
    pub fn load_texel(&mut self, ty: Type, image: Image, coordinates: &[Value], level: Option<Value>) -> Result<Value> {
        let ty = self.module.sized(ty)?;
        let arguments = [&[self.channels_of(ty)?], coordinates, level.as_slice(), &[image.descriptor]].concat();
        self.access_image(ImageOp::Load { mip: level.is_some() }, image, ty, arguments)
    }

    /// Writes the first channels of a texel.
    pub fn store_texel(
        &mut self,
        image: Image,
        coordinates: &[Value],
        level: Option<Value>,
        texel: Value,
    ) -> Result<()> {
        let channels = self.channels_of(self.ty(texel)?)?;
        let arguments = [&[texel, channels], coordinates, level.as_slice(), &[image.descriptor]].concat();
        self.access_image(ImageOp::Store { mip: level.is_some() }, image, ir::Type::Void, arguments).map(drop)
    }

    /// Updates a texel of one channel in one step, and gives its old value.
    pub fn atomic_texel(&mut self, op: Atomic, image: Image, coordinates: &[Value], value: Value) -> Result<Value> {
        let arguments = [&[value], coordinates, &[image.descriptor]].concat();
        self.access_image(ImageOp::Atomic(op.ir()), image, self.ty(value)?, arguments)
    }

    /// Four `i32`s: a level's width, its height, its depth or layers, and the number of levels.
    pub fn image_size(&mut self, image: Image, level: Value) -> Result<Value> {
        let arguments = vec![self.int(Type::I32, ALL_CHANNELS)?, level, image.descriptor];
        self.access_image(ImageOp::Size, image, Type::vector(Type::I32, 4)?.ir, arguments)
    }

    /// The mask of as many channels as the type has.
    fn channels_of(&mut self, ty: ir::Type) -> Result<Value> {
        let is_texel = ty.element().is_some_and(|element| matches!(element.bits(), 16 | 32)) && ty.lanes() <= 4;
        require(is_texel, "a texel has up to four channels of 32 or 16 bits")?;
        self.int(Type::I32, (1 << ty.lanes()) - 1)
    }

    fn through_sampler(
        &mut self,
        op: ImageOp,
        channels: i64,
        image: Image,
        sampler: Value,
        address: &[Value],
    ) -> Result<Value> {
        let channels = self.int(Type::I32, channels)?;
        let is_unnormalized = self.int(Type::I1, 0)?;
        let arguments = [&[channels], address, &[image.descriptor, sampler, is_unnormalized]].concat();
        self.access_image(op, image, Type::vector(Type::F32, 4)?.ir, arguments)
    }

    /// Adds the last two arguments: no failure is reported, and the cache policy is the default.
    fn access_image(&mut self, op: ImageOp, image: Image, ty: ir::Type, mut arguments: Vec<Value>) -> Result<Value> {
        let name = Intrinsic::Image(ir::Image { op, dim: image.dimension.ir() }).name();
        let intrinsic = gcnc_frontend::intrinsic_named(&name)
            .map_err(|_| misuse(format_args!("the hardware has no such access as `llvm.{name}`")))?;
        arguments.extend([self.int(Type::I32, 0)?; 2]);
        self.add(Op::Intrinsic(intrinsic), ty, &arguments)
    }
}
