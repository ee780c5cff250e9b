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
    Load { mip: bool },
    Store { mip: bool },
    Atomic(RmwOp),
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

/// Each with its coordinates, and how many of them have derivatives.
const DIMS: [(Dim, &str, usize, usize); 8] = [
    (Dim::Line, "1d", 1, 1),
    (Dim::Plane, "2d", 2, 2),
    (Dim::Volume, "3d", 3, 3),
    (Dim::Cube, "cube", 3, 2),
    (Dim::Lines, "1darray", 2, 1),
    (Dim::Planes, "2darray", 3, 2),
    (Dim::Multisampled, "2dmsaa", 3, 0),
    (Dim::MultisampledPlanes, "2darraymsaa", 4, 0),
];

const LEVELS: [(Level, &str); 6] = [
    (Level::Implicit, ""),
    (Level::Biased, ".b"),
    (Level::Given, ".l"),
    (Level::Zero, ".lz"),
    (Level::Derivatives, ".d"),
    (Level::CoarseDerivatives, ".cd"),
];

const UNSAMPLED: [(ImageOp, &str); 21] = [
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
];

impl Sampling {
    fn all() -> impl Iterator<Item = Self> {
        let forms = |level| {
            (0..8).map(move |bits| Self { compare: bits & 1 != 0, level, clamp: bits & 2 != 0, offset: bits & 4 != 0 })
        };
        LEVELS
            .into_iter()
            .flat_map(move |(level, _)| forms(level))
            .filter(|it| !(it.clamp && matches!(it.level, Level::Given | Level::Zero)))
    }

    /// What follows `sample` or `gather4` in the name.
    pub fn suffixes(self) -> [&'static str; 4] {
        let word = |is_there, word| if is_there { word } else { "" };
        [word(self.compare, ".c"), LEVELS[self.level as usize].1, word(self.clamp, ".cl"), word(self.offset, ".o")]
    }

    pub fn has_derivatives(self) -> bool {
        matches!(self.level, Level::Derivatives | Level::CoarseDerivatives)
    }
}

impl ImageOp {
    fn all() -> impl Iterator<Item = Self> {
        let gathers = Sampling::all().filter(|it| !it.has_derivatives()).map(Self::Gather);
        UNSAMPLED.into_iter().map(|row| row.0).chain(Sampling::all().map(Self::Sample)).chain(gathers)
    }

    fn words(self) -> (&'static str, [&'static str; 4]) {
        match self {
            Self::Sample(sampling) => ("sample", sampling.suffixes()),
            Self::Gather(sampling) => ("gather4", sampling.suffixes()),
            _ => (UNSAMPLED.iter().find(|row| row.0 == self).map_or("atomic", |row| row.1), [""; 4]),
        }
    }
}

impl Image {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ImageOp::all().flat_map(|op| DIMS.map(|row| Self { op, dim: row.0 })).filter(|image| image.exists())
    }

    /// From a name without `llvm.` and without the suffixes for types. There are too many for a table.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (op, dim) = name.strip_prefix("amdgcn.image.")?.rsplit_once('.')?;
        let spells = |(first, rest): (&str, [&str; 4])| {
            [first].iter().chain(&rest).try_fold(op, |left, word| left.strip_prefix(word)) == Some("")
        };
        Some(Self { op: ImageOp::all().find(|op| spells(op.words()))?, dim: DIMS.iter().find(|row| row.1 == dim)?.0 })
            .filter(|it| it.exists())
    }

    fn exists(self) -> bool {
        let has_levels =
            self.has_sampler() || matches!(self.op, ImageOp::Load { mip: true } | ImageOp::Store { mip: true });
        !has_levels || DIMS[self.dim as usize].3 > 0
    }

    pub(super) fn name(self) -> String {
        let (first, rest) = self.op.words();
        format!("amdgcn.image.{first}{}.{}", rest.concat(), DIMS[self.dim as usize].1)
    }

    pub fn sampling(self) -> Option<Sampling> {
        if let ImageOp::Sample(sampling) | ImageOp::Gather(sampling) = self.op { Some(sampling) } else { None }
    }

    pub fn has_sampler(self) -> bool {
        self.sampling().is_some() || self.op == ImageOp::Lod
    }

    pub fn is_atomic(self) -> bool {
        matches!(self.op, ImageOp::Atomic(_) | ImageOp::CmpSwap)
    }

    /// Whether it reads the coordinates of the quad's other lanes.
    pub fn needs_quads(self) -> bool {
        self.op == ImageOp::Lod || self.sampling().is_some_and(|it| matches!(it.level, Level::Implicit | Level::Biased))
    }

    /// The number of arguments that are data.
    pub fn data_args(self) -> usize {
        match self.op {
            ImageOp::Store { .. } | ImageOp::Atomic(_) => 1,
            ImageOp::CmpSwap => 2,
            _ => 0,
        }
    }

    /// The number of arguments for the derivatives in each of the screen's two directions.
    pub fn derivative_args(self) -> usize {
        if self.sampling().is_some_and(Sampling::has_derivatives) { DIMS[self.dim as usize].3 } else { 0 }
    }

    /// The number of arguments that are coordinates, with the level or clamp.
    pub fn coordinate_args(self) -> usize {
        match self.op {
            ImageOp::Size => 1,
            ImageOp::Load { mip } | ImageOp::Store { mip } => DIMS[self.dim as usize].2 + usize::from(mip),
            _ => {
                DIMS[self.dim as usize].2
                    + usize::from(self.sampling().is_some_and(|it| it.clamp || it.level == Level::Given))
            }
        }
    }

    pub(super) fn pattern(self) -> Pattern {
        let data = Slot::Overloaded(0, Class::Texels);
        let mut pattern = Pattern::new(
            if matches!(self.op, ImageOp::Store { .. }) { VOID } else { data },
            &[data; 2][..self.data_args()],
        );
        let params = &mut pattern.params;
        params.extend((!self.is_atomic()).then_some(IMM32));
        let mut coordinate = if self.has_sampler() { REAL_2 } else { WORD_2 };
        if let Some(sampling) = self.sampling() {
            let optional = [(sampling.offset, I32), (sampling.level == Level::Biased, REAL_2), (sampling.compare, F32)];
            params.extend(optional.into_iter().filter(|it| it.0).map(|it| it.1));
            params.extend(std::iter::repeat_n(REAL_2, 2 * self.derivative_args()));
            if sampling.level == Level::Biased || sampling.has_derivatives() {
                coordinate = Slot::Overloaded(2, Class::Float);
            }
        }
        params.extend(std::iter::repeat_n(coordinate, self.coordinate_args()));
        params.push(Slot::Is(Type::Vector(Scalar::Int(32), 8)));
        params.extend([V4I32, IMM1].into_iter().filter(|_| self.has_sampler()));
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
