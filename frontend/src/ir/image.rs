//! The image intrinsics: an operation on an image of some dimension.

use super::pattern::{Class, Pattern, Slot, slots::*};
use super::{Effect, RmwOp, Scalar, Type, Uniformity};

/// `amdgcn.image.*`. The arguments, each where it applies: `[data, compare, components, texel offset, bias, depth,
/// derivatives, coordinates, level or clamp, image, sampler, unnormalized, failure reporting, cache policy]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub op: ImageOp,
    pub dim: Dim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageOp {
    Load {
        mip: bool,
    },
    Store {
        mip: bool,
    },
    Atomic(RmwOp),
    /// An atomic sum of pairs of 16-bit floats.
    AddPairs {
        is_bfloat: bool,
    },
    CmpSwap,
    Size,
    Lod,
    Sample(Sampling),
    Gather(Sampling),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub compare: bool,
    pub level: Level,
    pub clamp: bool,
    pub offset: bool,
}

/// What chooses the level of detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// The coordinates of the quad's other lanes.
    Implicit,
    Biased,
    Given,
    Zero,
    Derivatives,
    CoarseDerivatives,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dim {
    Line,
    Plane,
    Volume,
    Cube,
    Lines,
    Planes,
    Multisampled,
    MultisampledPlanes,
}

struct DimRow {
    dim: Dim,
    name: &'static str,
    coordinates: usize,
    /// How many of the coordinates have derivatives. With none, the image has no levels and cannot be sampled.
    derivatives: usize,
}

/// In the order of [`Dim`].
const DIMS: [DimRow; 8] = [
    DimRow { dim: Dim::Line, name: "1d", coordinates: 1, derivatives: 1 },
    DimRow { dim: Dim::Plane, name: "2d", coordinates: 2, derivatives: 2 },
    DimRow { dim: Dim::Volume, name: "3d", coordinates: 3, derivatives: 3 },
    DimRow { dim: Dim::Cube, name: "cube", coordinates: 3, derivatives: 2 },
    DimRow { dim: Dim::Lines, name: "1darray", coordinates: 2, derivatives: 1 },
    DimRow { dim: Dim::Planes, name: "2darray", coordinates: 3, derivatives: 2 },
    DimRow { dim: Dim::Multisampled, name: "2dmsaa", coordinates: 3, derivatives: 0 },
    DimRow { dim: Dim::MultisampledPlanes, name: "2darraymsaa", coordinates: 4, derivatives: 0 },
];

/// In the order of [`Level`], each with its part of a name.
const LEVELS: [(Level, &str); 6] = [
    (Level::Implicit, ""),
    (Level::Biased, ".b"),
    (Level::Given, ".l"),
    (Level::Zero, ".lz"),
    (Level::Derivatives, ".d"),
    (Level::CoarseDerivatives, ".cd"),
];

const UNSAMPLED: [(ImageOp, &str); 24] = [
    (ImageOp::Load { mip: false }, "load"),
    (ImageOp::Load { mip: true }, "load.mip"),
    (ImageOp::Store { mip: false }, "store"),
    (ImageOp::Store { mip: true }, "store.mip"),
    (ImageOp::Size, "getresinfo"),
    (ImageOp::Lod, "getlod"),
    (ImageOp::CmpSwap, "atomic.cmpswap"),
    (ImageOp::Atomic(RmwOp::Xchg), "atomic.swap"),
    (ImageOp::Atomic(RmwOp::Add), "atomic.add"),
    (ImageOp::Atomic(RmwOp::Sub), "atomic.sub"),
    (ImageOp::Atomic(RmwOp::Min), "atomic.smin"),
    (ImageOp::Atomic(RmwOp::UMin), "atomic.umin"),
    (ImageOp::Atomic(RmwOp::Max), "atomic.smax"),
    (ImageOp::Atomic(RmwOp::UMax), "atomic.umax"),
    (ImageOp::Atomic(RmwOp::And), "atomic.and"),
    (ImageOp::Atomic(RmwOp::Or), "atomic.or"),
    (ImageOp::Atomic(RmwOp::Xor), "atomic.xor"),
    (ImageOp::Atomic(RmwOp::UIncWrap), "atomic.inc"),
    (ImageOp::Atomic(RmwOp::UDecWrap), "atomic.dec"),
    (ImageOp::Atomic(RmwOp::FMin), "atomic.fmin"),
    (ImageOp::Atomic(RmwOp::FMax), "atomic.fmax"),
    (ImageOp::Atomic(RmwOp::FAdd), "atomic.add.flt"),
    (ImageOp::AddPairs { is_bfloat: false }, "atomic.pk.add.f16"),
    (ImageOp::AddPairs { is_bfloat: true }, "atomic.pk.add.bf16"),
];

impl Sampling {
    fn all() -> impl Iterator<Item = Self> {
        let forms = |level| {
            (0..8).map(move |bits| Self { compare: bits & 1 != 0, level, clamp: bits & 2 != 0, offset: bits & 4 != 0 })
        };
        LEVELS.into_iter().flat_map(move |(level, _)| forms(level)).filter(|sampling| sampling.exists())
    }

    /// Only a level that is computed can be clamped.
    fn exists(self) -> bool {
        !(self.clamp && matches!(self.level, Level::Given | Level::Zero))
    }

    /// What follows `sample` or `gather4` in the name.
    pub fn suffixes(self) -> [&'static str; 4] {
        let word = |is_there, word| if is_there { word } else { "" };
        let (_, level) = LEVELS[self.level as usize];
        [word(self.compare, ".c"), level, word(self.clamp, ".cl"), word(self.offset, ".o")]
    }

    pub fn has_derivatives(self) -> bool {
        matches!(self.level, Level::Derivatives | Level::CoarseDerivatives)
    }
}

impl ImageOp {
    fn all() -> impl Iterator<Item = Self> {
        let gathers = Sampling::all().filter(|sampling| !sampling.has_derivatives()).map(Self::Gather);
        UNSAMPLED.into_iter().map(|(op, _)| op).chain(Sampling::all().map(Self::Sample)).chain(gathers)
    }

    /// The stem of the operation's name, and the suffixes that follow it.
    fn words(self) -> (&'static str, [&'static str; 4]) {
        match self {
            Self::Sample(sampling) => ("sample", sampling.suffixes()),
            Self::Gather(sampling) => ("gather4", sampling.suffixes()),
            _ => (UNSAMPLED.iter().find(|&&(op, _)| op == self).map_or("atomic", |&(_, name)| name), [""; 4]),
        }
    }

    /// Whether `name` is this operation's words, one after the other.
    fn is_spelt(self, name: &str) -> bool {
        let (stem, suffixes) = self.words();
        let mut rest = name.strip_prefix(stem);
        for suffix in suffixes {
            rest = rest.and_then(|rest| rest.strip_prefix(suffix));
        }
        rest == Some("")
    }
}

impl Image {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ImageOp::all().flat_map(|op| DIMS.map(|row| Self { op, dim: row.dim })).filter(|image| image.exists())
    }

    /// The intrinsic with a name, given without `llvm.` and without the suffixes for types. There are too many of them
    /// for a table of names.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (op, dim) = name.strip_prefix("amdgcn.image.")?.rsplit_once('.')?;
        let op = match op {
            "atomic.min.flt" => ImageOp::Atomic(RmwOp::FMin),
            "atomic.max.flt" => ImageOp::Atomic(RmwOp::FMax),
            _ => ImageOp::all().find(|known| known.is_spelt(op))?,
        };
        let dim = DIMS.iter().find(|row| row.name == dim)?.dim;
        let image = Self { op, dim };
        image.exists().then_some(image)
    }

    fn dim_row(self) -> &'static DimRow {
        &DIMS[self.dim as usize]
    }

    fn exists(self) -> bool {
        let has_levels =
            self.has_sampler() || matches!(self.op, ImageOp::Load { mip: true } | ImageOp::Store { mip: true });
        !has_levels || self.dim_row().derivatives > 0
    }

    pub(super) fn name(self) -> String {
        let (first, rest) = self.op.words();
        format!("amdgcn.image.{first}{}.{}", rest.concat(), self.dim_row().name)
    }

    pub fn sampling(self) -> Option<Sampling> {
        if let ImageOp::Sample(sampling) | ImageOp::Gather(sampling) = self.op { Some(sampling) } else { None }
    }

    pub fn has_sampler(self) -> bool {
        self.sampling().is_some() || self.op == ImageOp::Lod
    }

    pub fn is_atomic(self) -> bool {
        matches!(self.op, ImageOp::Atomic(_) | ImageOp::AddPairs { .. } | ImageOp::CmpSwap)
    }

    /// Whether it reads the coordinates of the quad's other lanes.
    pub fn needs_quads(self) -> bool {
        self.op == ImageOp::Lod || self.sampling().is_some_and(|it| matches!(it.level, Level::Implicit | Level::Biased))
    }

    /// The number of arguments that are data.
    pub fn data_args(self) -> usize {
        match self.op {
            ImageOp::Store { .. } | ImageOp::Atomic(_) | ImageOp::AddPairs { .. } => 1,
            ImageOp::CmpSwap => 2,
            _ => 0,
        }
    }

    /// The number of arguments for the derivatives in each of the screen's two directions.
    pub fn derivative_args(self) -> usize {
        if self.sampling().is_some_and(Sampling::has_derivatives) { self.dim_row().derivatives } else { 0 }
    }

    /// The number of arguments that are coordinates, with the level or clamp.
    pub fn coordinate_args(self) -> usize {
        let has_level_or_clamp = match self.op {
            ImageOp::Size => return 1,
            ImageOp::Load { mip } | ImageOp::Store { mip } => mip,
            ImageOp::Sample(sampling) | ImageOp::Gather(sampling) => sampling.clamp || sampling.level == Level::Given,
            ImageOp::Atomic(_) | ImageOp::AddPairs { .. } | ImageOp::CmpSwap | ImageOp::Lod => false,
        };
        self.dim_row().coordinates + usize::from(has_level_or_clamp)
    }

    pub(super) fn pattern(self) -> Pattern {
        let data = Slot::Overloaded(0, Class::Values);
        let result = if matches!(self.op, ImageOp::Store { .. }) { VOID } else { data };
        let mut pattern = Pattern::new(result, &[data; 2][..self.data_args()]);
        let params = &mut pattern.params;
        if !self.is_atomic() {
            params.push(IMM32);
        }
        let mut coordinate = if self.has_sampler() { REAL_2 } else { WORD_2 };
        if let Some(sampling) = self.sampling() {
            if sampling.offset {
                params.push(I32);
            }
            if sampling.level == Level::Biased {
                params.push(REAL_2);
            }
            if sampling.compare {
                params.push(F32);
            }
            params.extend(std::iter::repeat_n(REAL_2, 2 * self.derivative_args()));
            if sampling.level == Level::Biased || sampling.has_derivatives() {
                coordinate = Slot::Overloaded(2, Class::Float);
            }
        }
        params.extend(std::iter::repeat_n(coordinate, self.coordinate_args()));
        params.push(Slot::Is(Type::Vector(Scalar::Int(32), 8)));
        if self.has_sampler() {
            params.extend([V4I32, IMM1]);
        }
        params.extend([IMM32, IMM32]);
        pattern
    }

    pub(super) fn effect(self) -> Effect {
        if self.data_args() > 0 { Effect::Writes } else { Effect::Reads }
    }

    pub(super) fn uniformity(self) -> Uniformity {
        if self.is_atomic() { Uniformity::Divergent } else { Uniformity::Follows }
    }
}
