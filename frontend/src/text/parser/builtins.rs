//! What the name of an `llvm.*` function means.

use super::expand::{Addressing, Expansion, FixedPoint, Predicated};
use super::lifetimes::Lifetime;
use super::quad::NO_ARITHMETIC;
use crate::ir::{Cast, FloatOp, Image, IntOp, Intrinsic, NamedRegister, Op, RmwOp};
use crate::text::Quoted;
use crate::text::keywords::Keyword;
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Builtin {
    /// An intrinsic or an instruction, with the call's arguments.
    Plain(Op),
    /// A hint for the optimiser or the debugger, which is dropped.
    Nothing,
    Marker(Lifetime),
    /// Gives its first argument.
    Identity,
    /// `is.constant`
    False,
    Undefined,
    ObjectSize,
    /// `ubsantrap`, whose argument is dropped.
    Trap,
    Atomic(RmwOp),
    /// `amdgcn.icmp` and `amdgcn.fcmp`
    BallotOfCompare,
    ConstrainedCompare,
    MovDpp,
    FromHalfBits,
    ToHalfBits,
    /// Rounds, then converts to an integer.
    RoundToInt(Intrinsic),
    DirectedTruncation,
    ReadRegister,
    WriteRegister,
    /// The value of a symbol, which the driver fills in.
    RelocatedConstant,
    Expanded(Expansion),
}

const fn intrinsic(intrinsic: Intrinsic) -> Builtin {
    Builtin::Plain(Op::Intrinsic(intrinsic))
}

const REWRITTEN: &[(Builtin, &[&str])] = &[
    (Builtin::Nothing, &["dbg.declare", "dbg.value", "dbg.label", "dbg.assign", "dbg.addr", "pseudoprobe"]),
    (Builtin::Nothing, &["invariant.start", "invariant.end", "prefetch"]),
    (Builtin::Marker(Lifetime::Start), &["lifetime.start"]),
    (Builtin::Marker(Lifetime::End), &["lifetime.end"]),
    (Builtin::Nothing, &["assume", "donothing", "sideeffect", "fake.use", "var.annotation"]),
    (Builtin::Nothing, &["experimental.noalias.scope.decl", "experimental.convergence.entry"]),
    (Builtin::Nothing, &["experimental.convergence.anchor", "experimental.convergence.loop"]),
    (Builtin::Nothing, &["amdgcn.unreachable", "va_end", "codeview.annotation", "reloc.none"]),
    (Builtin::Identity, &["expect", "expect.with.probability", "ssa.copy", "annotation", "ptr.annotation"]),
    (Builtin::Identity, &["launder.invariant.group", "strip.invariant.group"]),
    (Builtin::Identity, &["amdgcn.softwqm"]),
    (intrinsic(Intrinsic::AmdLiveMask), &["amdgcn.ps.live"]),
    (Builtin::False, &["is.constant"]),
    (Builtin::ObjectSize, &["objectsize"]),
    (Builtin::Trap, &["ubsantrap"]),
    (Builtin::Plain(Op::Freeze), &["arithmetic.fence"]),
    (Builtin::Plain(Op::Cast(Cast::AddrSpace)), &["amdgcn.addrspacecast.nonnull"]),
    (intrinsic(Intrinsic::Rint), &["nearbyint", "roundeven"]),
    (intrinsic(Intrinsic::Memcpy), &["memcpy.inline"]),
    (intrinsic(Intrinsic::Memset), &["memset.inline"]),
    (intrinsic(Intrinsic::Ldexp), &["amdgcn.ldexp"]),
    (intrinsic(Intrinsic::Fshr), &["amdgcn.alignbit"]),
    (intrinsic(Intrinsic::AmdStrictWwm), &["amdgcn.wwm"]),
    (intrinsic(Intrinsic::AmdSetInactive), &["amdgcn.set.inactive.chain.arg"]),
    (Builtin::Atomic(RmwOp::UIncWrap), &["amdgcn.atomic.inc"]),
    (Builtin::Atomic(RmwOp::UDecWrap), &["amdgcn.atomic.dec"]),
    (Builtin::Atomic(RmwOp::USubCond), &["amdgcn.atomic.cond.sub.u32"]),
    (Builtin::Atomic(RmwOp::USubSat), &["amdgcn.global.atomic.csub"]),
    (Builtin::Atomic(RmwOp::FAdd), &["amdgcn.ds.fadd", "amdgcn.global.atomic.fadd", "amdgcn.flat.atomic.fadd"]),
    (Builtin::Atomic(RmwOp::FMin), &["amdgcn.ds.fmin", "amdgcn.global.atomic.fmin", "amdgcn.flat.atomic.fmin"]),
    (Builtin::Atomic(RmwOp::FMax), &["amdgcn.ds.fmax", "amdgcn.global.atomic.fmax", "amdgcn.flat.atomic.fmax"]),
    (Builtin::Atomic(RmwOp::FMin), &["amdgcn.global.atomic.fmin.num", "amdgcn.flat.atomic.fmin.num"]),
    (Builtin::Atomic(RmwOp::FMax), &["amdgcn.global.atomic.fmax.num", "amdgcn.flat.atomic.fmax.num"]),
    (Builtin::Nothing, &["amdgcn.s.prefetch.data", "amdgcn.s.buffer.prefetch.data"]),
    (Builtin::Undefined, &["amdgcn.dead"]),
    (Builtin::BallotOfCompare, &["amdgcn.icmp", "amdgcn.fcmp"]),
    (Builtin::MovDpp, &["amdgcn.mov.dpp"]),
    (Builtin::FromHalfBits, &["convert.from.fp16"]),
    (Builtin::ToHalfBits, &["convert.to.fp16"]),
    (Builtin::RoundToInt(Intrinsic::Round), &["lround", "llround"]),
    (Builtin::RoundToInt(Intrinsic::Rint), &["lrint", "llrint"]),
    (Builtin::DirectedTruncation, &["fptrunc.round"]),
    (Builtin::RelocatedConstant, &["amdgcn.reloc.constant"]),
    (Builtin::ReadRegister, &["read_register", "read_volatile_register"]),
    (Builtin::WriteRegister, &["write_register"]),
];

/// Several had the prefix `experimental.` at first.
const EXPANDED: &[(Expansion, &[&str])] = &[
    (Expansion::MaskedLoad(Addressing::Contiguous), &["masked.load"]),
    (Expansion::MaskedLoad(Addressing::Scattered), &["masked.gather"]),
    (Expansion::MaskedLoad(Addressing::Packed), &["masked.expandload"]),
    (Expansion::MaskedStore(Addressing::Contiguous), &["masked.store"]),
    (Expansion::MaskedStore(Addressing::Scattered), &["masked.scatter"]),
    (Expansion::MaskedStore(Addressing::Packed), &["masked.compressstore"]),
    (Expansion::Reverse, &["vector.reverse", "experimental.vector.reverse"]),
    (Expansion::Splice, &["vector.splice.left", "vector.splice", "experimental.vector.splice"]),
    (Expansion::SpliceRight, &["vector.splice.right"]),
    (Expansion::Extract, &["vector.extract", "experimental.vector.extract"]),
    (Expansion::Insert, &["vector.insert", "experimental.vector.insert"]),
    (Expansion::Interleave, &["vector.interleave2", "experimental.vector.interleave2"]),
    (Expansion::Interleave, &["vector.interleave3", "vector.interleave4", "vector.interleave5"]),
    (Expansion::Interleave, &["vector.interleave6", "vector.interleave7", "vector.interleave8"]),
    (Expansion::Deinterleave, &["vector.deinterleave2", "experimental.vector.deinterleave2"]),
    (Expansion::Deinterleave, &["vector.deinterleave3", "vector.deinterleave4", "vector.deinterleave5"]),
    (Expansion::Deinterleave, &["vector.deinterleave6", "vector.deinterleave7", "vector.deinterleave8"]),
    (Expansion::Compress, &["experimental.vector.compress"]),
    (Expansion::Steps, &["stepvector", "experimental.stepvector"]),
    (Expansion::ActiveLanes, &["get.active.lane.mask"]),
    (Expansion::TrailingZeroElements, &["experimental.cttz.elts"]),
    (Expansion::VectorLength, &["experimental.get.vector.length"]),
    (Expansion::PartialSum(Op::Int(IntOp::Add)), &["vector.partial.reduce.add"]),
    (Expansion::PartialSum(Op::Float(FloatOp::Add)), &["vector.partial.reduce.fadd"]),
    (Expansion::CarrylessProduct, &["clmul"]),
    (Expansion::SinCos, &["sincos"]),
    (Expansion::GetRounding, &["get.rounding", "flt.rounds"]),
    (Expansion::SetRounding, &["set.rounding"]),
    (Expansion::LoadRelative, &["load.relative"]),
    (Expansion::Constant(0), &["get.dynamic.area.offset"]),
    (Expansion::Constant(1), &["allow.runtime.check", "allow.ubsan.check", "experimental.widenable.condition"]),
    (Expansion::QuadAbs, &["fabs.f128"]),
    (Expansion::QuadCopysign, &["copysign.f128"]),
    (Expansion::StartArguments, &["va_start"]),
    (Expansion::CopyArguments, &["va_copy"]),
];

/// No real name has more type suffixes than this, and each costs a look-up.
const MOST_SUFFIXES: usize = 8;

struct Entry {
    hash: u64,
    name: Cow<'static, str>,
    builtin: Builtin,
}

impl Entry {
    fn new(name: Cow<'static, str>, builtin: Builtin) -> Self {
        Self { hash: FxBuildHasher.hash_one(&*name), name, builtin }
    }

    fn of(known: Intrinsic) -> Self {
        Self::new(known.name(), intrinsic(known))
    }
}

/// In the order of the names' hashes. A leak checker would report a hash map, which points into its own middle.
struct Names(Vec<Entry>);

impl Names {
    fn new(entries: impl Iterator<Item = Entry>) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_cached_key(|entry| entry.hash);
        Self(entries)
    }

    /// Of two entries with one name, the earlier wins.
    fn get(&self, name: &str) -> Option<Builtin> {
        let hash = FxBuildHasher.hash_one(name);
        let start = self.0.partition_point(|entry| entry.hash < hash);
        let mut alike = self.0[start..].iter().take_while(|entry| entry.hash == hash);
        alike.find(|entry| entry.name == name).map(|entry| entry.builtin)
    }
}

/// A rewritten name hides an intrinsic's.
static COMMON_NAMES: LazyLock<Names> = LazyLock::new(|| {
    let expanded = EXPANDED.iter().map(|&(expansion, names)| (Builtin::Expanded(expansion), names));
    let rewritten = REWRITTEN.iter().copied().chain(expanded);
    let rewritten = rewritten.flat_map(|(builtin, names)| names.iter().map(move |&it| Entry::new(it.into(), builtin)));
    Names::new(rewritten.chain(Intrinsic::SINGLE.iter().copied().map(Entry::of)))
});

/// Spelling these out takes a tenth of a small module's compile time, and few modules need them.
static FAMILY_NAMES: LazyLock<Names> = LazyLock::new(|| {
    let is_listed = |known: &Intrinsic| !matches!(known, Intrinsic::ReadRegister(_) | Intrinsic::Image(_));
    Names::new(Intrinsic::in_families().filter(is_listed).map(Entry::of))
});

/// The name of each intrinsic in a family has one of these words.
const FAMILY_WORDS: [&str; 6] = ["buffer", "tbuffer", "cvt", "mfma", "reduce", "smfmac"];

fn look_up(name: &str) -> Option<Builtin> {
    let may_be_in_family = || name.split('.').any(|word| FAMILY_WORDS.contains(&word));
    COMMON_NAMES.get(name).or_else(|| if may_be_in_family() { FAMILY_NAMES.get(name) } else { None })
}

impl Builtin {
    /// What a name means, given with its `llvm.` and its type suffixes. The error is a message.
    pub fn named(full_name: &str) -> Result<Self, String> {
        let mut name = full_name.strip_prefix("llvm.").unwrap_or(full_name);
        for _ in 0..MOST_SUFFIXES {
            if let Some(builtin) = Self::exactly(name) {
                return Ok(builtin);
            }
            match name.rsplit_once('.') {
                Some((_, "f128")) => return Err(NO_ARITHMETIC.into()),
                Some((stem, suffix)) if is_type_suffix(suffix) => name = stem,
                _ => break,
            }
        }
        let hint = suggestion(name).map(|near| format!("; did you mean `@llvm.{near}`?")).unwrap_or_default();
        Err(format!("the intrinsic `@{}` is unknown or not supported{hint}", Quoted(full_name)))
    }

    /// What a name means, given without its `llvm.` and its type suffixes.
    fn exactly(name: &str) -> Option<Self> {
        if let Some(plain) = name.strip_prefix("vp.") {
            return Predicated::named(plain, look_up(plain)).map(|it| Self::Expanded(Expansion::Predicated(it)));
        }
        let image = || Image::named(name).map(|image| intrinsic(Intrinsic::Image(image)));
        let fixed_point = || FixedPoint::named(name).map(|kind| Self::Expanded(Expansion::FixedPoint(kind)));
        let Some(plain) = name.strip_prefix("experimental.constrained.") else {
            return look_up(name).or_else(image).or_else(fixed_point);
        };
        Some(match plain {
            "fcmp" | "fcmps" => Self::ConstrainedCompare,
            "trunc" => intrinsic(Intrinsic::Trunc),
            _ if let Some(op) = FloatOp::from_word(plain) => Self::Plain(Op::Float(op)),
            _ if let Some(cast) = Cast::from_word(plain) => Self::Plain(Op::Cast(cast)),
            _ => look_up(plain)?,
        })
    }
}

/// The intrinsic with a name, for IR that is built in memory. The names that the parser rewrites are refused. The error
/// is a message.
pub fn intrinsic_named(name: &str) -> Result<Intrinsic, String> {
    match Builtin::named(name)? {
        Builtin::Plain(Op::Intrinsic(intrinsic)) => Ok(intrinsic),
        _ => Err(format!("`@{}` is a hint or stands for other instructions, and only text may call it", Quoted(name))),
    }
}

pub fn register_named(name: &str) -> Option<NamedRegister> {
    NamedRegister::all().find(|register| register.name().split_once(' ').is_some_and(|(_, own)| own == name))
}

/// Whether a part of a name is a type, such as `i32`, `v2bf16`, `p3`, or for a typed pointer `p1i8` and `p0s_struct`.
/// tinygrad spells a type as the text does.
fn is_type_suffix(suffix: &str) -> bool {
    matches!(suffix, "half" | "bfloat" | "float" | "double")
        || matches!(
            suffix.as_bytes(),
            [b'i' | b'f' | b'v' | b'p' | b'a', b'0'..=b'9', ..] | b"bf16" | [b's', b'l', b'_', ..]
        )
}

/// The known name that is likeliest to have been misspelt as `name`.
fn suggestion(name: &str) -> Option<&'static str> {
    // Two edits would turn a short name into too many others.
    let most_edits = if name.len() < 8 { 1 } else { 2 };
    let similar = COMMON_NAMES
        .0
        .iter()
        .chain(&FAMILY_NAMES.0)
        .map(|entry| &*entry.name)
        .filter(|known| known.len().abs_diff(name.len()) <= 2);
    let (edits, nearest) = similar.map(|known| (strsim::damerau_levenshtein(name, known), known)).min()?;
    (edits <= most_edits).then_some(nearest)
}

#[test]
fn every_member_of_a_family_is_found() {
    for entry in &FAMILY_NAMES.0 {
        assert!(look_up(&entry.name).is_some(), "{}", entry.name);
    }
}
