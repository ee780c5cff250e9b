//! Shaders: their inputs, interpolation, derivatives and exports.

use super::{Axis, Binary, Body, Cast, Function, Module, Result, Stage, Type, Value, misuse, require};
use gcnc_frontend::ir::{self, Convention, Intrinsic, Op, ParamFlags};
use gcnc_machine::Attribute;

/// What the rasteriser can tell a pixel shader, in the hardware's order. Only those that are read are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PixelInput {
    /// The barycentrics i and j at the sample, as two floats, corrected for perspective.
    PerspectiveSample,
    /// The same at the pixel's centre.
    PerspectiveCenter,
    /// The same at the centroid of the covered samples.
    PerspectiveCentroid,
    /// i/w, j/w and 1/w, as three floats.
    PullModel,
    /// The barycentrics at the sample, without the correction.
    LinearSample,
    /// The same at the pixel's centre.
    LinearCenter,
    /// The same at the centroid.
    LinearCentroid,
    /// The place in a line's pattern, as a float.
    LineStipple,
    /// The position's x, as a float.
    X,
    /// Its y.
    Y,
    /// Its z.
    Z,
    /// Its w.
    W,
    /// Which way the primitive faces, as an `i32` in the form that the driver has chosen.
    FrontFace,
    /// The number of the sample and other fields, as an `i32`.
    Ancillary,
    /// An `i32` with a bit for each covered sample.
    SampleCoverage,
    /// x and y in the two halves of an `i32`.
    FixedPosition,
}

const PIXEL_INPUTS: usize = 16;
const CHANNELS: u32 = 4;

/// Where an export goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// A render target, from 0 to 7.
    Color(u32),
    /// The depth, the stencil and the mask of samples.
    Depth,
    /// One of a vertex's position vectors, from 0 to 4.
    Position(u32),
    /// An attribute for the pixel shader, from 0 to 31. From RDNA 3 on, attributes go through memory instead.
    Parameter(u32),
    /// The vertices of a primitive, on RDNA.
    Primitive,
}

impl Export {
    /// The hardware's number for it.
    fn target(self) -> Option<u32> {
        match self {
            Self::Color(index @ 0..8) => Some(index),
            Self::Depth => Some(8),
            Self::Position(index @ 0..5) => Some(12 + index),
            Self::Primitive => Some(20),
            Self::Parameter(index @ 0..32) => Some(32 + index),
            _ => None,
        }
    }
}

impl Module {
    /// Declares a shader, which must be [defined](Self::define). Its arguments are the `scalars`, which the driver puts
    /// in SGPRs, and then the `vectors`, which the hardware puts in VGPRs. A result other than [`Type::VOID`] goes to an
    /// epilog: floats in VGPRs, and all else in SGPRs. The target needs a triple for graphics.
    pub fn shader(
        &mut self,
        name: &str,
        stage: Stage,
        scalars: &[Type],
        vectors: &[Type],
        result: Type,
    ) -> Result<Function> {
        let shader = self.declare(name, Convention::Shader(stage.ir()), &[scalars, vectors].concat(), result)?;
        let id = self.function_id(shader)?;
        for param in &mut self.ir.functions[id].signature.params[..scalars.len()] {
            param.flags |= ParamFlags::IN_REG;
        }
        Ok(shader)
    }

    /// Declares a pixel shader with the hardware's inputs. After the `scalars` come the SGPR that locates its
    /// attributes, and then each [`PixelInput`].
    ///
    /// ```
    /// use gcnc::builder::{Export, Module, PixelInput, Type};
    /// use gcnc::{Compiler, Options, Target};
    ///
    /// let mut module = Module::new();
    /// let shader = module.pixel_shader("main", &[], Type::VOID)?;
    /// let mut body = module.define(shader)?;
    /// let center = body.pixel_input(PixelInput::PerspectiveCenter)?;
    /// let red = body.interpolate(0, 0, center)?;
    /// body.export(Export::Color(0), [Some(red), None, None, None], true)?;
    /// body.ret(None)?;
    /// body.finish()?;
    ///
    /// let target = Target::new("gfx1100")?.with_triple("amdgcn-amd-amdpal")?;
    /// Compiler::new(target, Options::default()).compile_module(module)?;
    /// # Ok::<(), gcnc::Error>(())
    /// ```
    pub fn pixel_shader(&mut self, name: &str, scalars: &[Type], result: Type) -> Result<Function> {
        self.shader(name, Stage::Pixel, &[scalars, &[Type::I32]].concat(), &pixel_input_types()?, result)
    }
}

fn pixel_input_types() -> Result<Vec<Type>> {
    let pair = Type::vector(Type::F32, 2)?;
    let barycentrics = [pair, pair, pair, Type::vector(Type::F32, 3)?, pair, pair, pair];
    Ok([&barycentrics[..], &[Type::F32; 5], &[Type::I32; 4]].concat())
}

impl Body<'_> {
    /// One of the inputs of a [pixel shader](Module::pixel_shader).
    pub fn pixel_input(&self, input: PixelInput) -> Result<Value> {
        self.argument(self.first_pixel_input()? + input as usize)
    }

    /// A float channel of an attribute, at the place that two barycentrics name.
    pub fn interpolate(&mut self, attribute: u32, channel: u32, barycentrics: Value) -> Result<Value> {
        require(self.type_of(barycentrics)? == Type::vector(Type::F32, 2)?, "barycentrics are a vector of two floats")?;
        let [channel, attribute, primitives] = self.attribute_operands(attribute, channel)?;
        let zero = self.int(Type::I32, 0)?;
        let one = self.int(Type::I32, 1)?;
        let i = self.element(barycentrics, zero)?;
        let j = self.element(barycentrics, one)?;
        let first =
            self.add(Op::Intrinsic(Intrinsic::AmdInterpP1), Type::F32.ir, &[i, channel, attribute, primitives])?;
        self.add(Op::Intrinsic(Intrinsic::AmdInterpP2), Type::F32.ir, &[first, j, channel, attribute, primitives])
    }

    /// A channel of an attribute as the primitive's first vertex has it. It is a float, whose bits may be an integer's.
    pub fn flat_attribute(&mut self, attribute: u32, channel: u32) -> Result<Value> {
        const FIRST_VERTEX: i64 = 2;
        let [channel, attribute, primitives] = self.attribute_operands(attribute, channel)?;
        let parameter = self.int(Type::I32, FIRST_VERTEX)?;
        self.add(Op::Intrinsic(Intrinsic::AmdInterpMov), Type::F32.ir, &[parameter, channel, attribute, primitives])
    }

    /// How much a float changes from one pixel of a quad to the next, along X or Y.
    pub fn derivative(&mut self, axis: Axis, value: Value) -> Result<Value> {
        require(self.type_of(value)? == Type::F32, "a derivative is of a `float`")?;
        let [before, after] = match axis {
            Axis::X => [[0, 0, 2, 2], [1, 1, 3, 3]],
            Axis::Y => [[0, 1, 0, 1], [2, 3, 2, 3]],
            Axis::Z => return Err(misuse("a derivative is along X or Y")),
        };
        let before = self.across_quad(value, before)?;
        let after = self.across_quad(value, after)?;
        let change = self.binary(Binary::FSub, after, before)?;
        self.add(Op::Intrinsic(Intrinsic::AmdWqm), Type::F32.ir, &[change])
    }

    /// Ends the pixels in which `condition` fails. They go on as helpers, so that derivatives stay right.
    pub fn discard_unless(&mut self, condition: Value) -> Result<()> {
        self.add(Op::Intrinsic(Intrinsic::AmdWqmDemote), ir::Type::Void, &[condition]).map(drop)
    }

    /// Exports up to four channels, each an `i32` or a `float`. `is_last` marks a pixel shader's last export, or a
    /// vertex's last position, for which the hardware waits.
    pub fn export(&mut self, to: Export, channels: [Option<Value>; 4], is_last: bool) -> Result<()> {
        let target = to.target().ok_or_else(|| misuse(format_args!("there is no export {to:?}")))?;
        for &value in channels.iter().flatten() {
            require(matches!(self.type_of(value)?, Type::I32 | Type::F32), "a channel is an `i32` or a `float`")?;
        }
        let enabled = (0..).zip(channels).map(|(index, value)| i64::from(value.is_some()) << index).sum();
        let mut arguments = vec![self.int(Type::I32, target.into())?, self.int(Type::I32, enabled)?];
        for channel in channels {
            arguments.push(match channel {
                Some(value) if self.type_of(value)? == Type::F32 => value,
                Some(bits) => self.cast(Cast::Bitcast, bits, Type::F32)?,
                None => self.undefined(Type::F32)?,
            });
        }
        let tells_valid_pixels = is_last && matches!(to, Export::Color(_) | Export::Depth);
        arguments.push(self.int(Type::I1, is_last.into())?);
        arguments.push(self.int(Type::I1, tells_valid_pixels.into())?);
        self.add(Op::Intrinsic(Intrinsic::AmdExport), ir::Type::Void, &arguments).map(drop)
    }

    /// The position of the first input among the arguments.
    fn first_pixel_input(&self) -> Result<usize> {
        self.require_same_module()?;
        let signature = &self.module.ir.functions[self.function].signature;
        let first = signature.params.iter().take_while(|param| param.flags.contains(ParamFlags::IN_REG)).count();
        let has_inputs = first > 0 && signature.params.len() == first + PIXEL_INPUTS;
        let is_pixel_shader = signature.convention == Convention::Shader(ir::Stage::Pixel);
        require(is_pixel_shader && has_inputs, "this is only for what `pixel_shader` has declared")?;
        Ok(first)
    }

    /// The channel, the attribute, and the SGPR that says where each quad's primitive has its attributes.
    fn attribute_operands(&mut self, attribute: u32, channel: u32) -> Result<[Value; 3]> {
        require(attribute <= Attribute::LAST.into() && channel < CHANNELS, "there are 33 attributes of 4 channels")?;
        let primitives = self.argument(self.first_pixel_input()? - 1)?;
        Ok([self.int(Type::I32, channel.into())?, self.int(Type::I32, attribute.into())?, primitives])
    }

    /// Each lane of a quad gets the float of the lane that `sources` names for it.
    fn across_quad(&mut self, value: Value, sources: [i64; 4]) -> Result<Value> {
        const WITHIN_QUADS: i64 = 1 << 15;
        let selectors: i64 = (0..).zip(sources).map(|(lane, source)| source << (2 * lane)).sum();
        let pattern = self.int(Type::I32, WITHIN_QUADS | selectors)?;
        let bits = self.cast(Cast::Bitcast, value, Type::I32)?;
        let moved = self.add(Op::Intrinsic(Intrinsic::AmdDsSwizzle), ir::Type::I32, &[bits, pattern])?;
        self.cast(Cast::Bitcast, moved, Type::F32)
    }
}
