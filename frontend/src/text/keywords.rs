//! How the text spells things, for both the parser and the printer.

use crate::ir::*;
use crate::ssa::Flags;

pub trait Keyword: Sized {
    fn from_word(word: &str) -> Option<Self>;
    fn word(self) -> &'static str;
}

/// Gives each variant of an enum its spellings. All are read, and the first is printed.
macro_rules! keywords {
    ($($ty:ident { $($variant:ident $(($($inner:tt)*))? $word:literal $(| $other:literal)*),* $(,)? })*) => {$(
        impl Keyword for $ty {
            #[inline]
            fn from_word(word: &str) -> Option<Self> {
                Some(match word {
                    $($word $(| $other)* => Self::$variant $(($($inner)*))?,)*
                    _ => return None,
                })
            }

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant $(($($inner)*))? => $word,)*
                }
            }
        }
    )*};
}

keywords! {
    IntOp {
        Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem",
        Shl "shl", LShr "lshr", AShr "ashr", And "and", Or "or", Xor "xor",
    }
    FloatOp { Add "fadd", Sub "fsub", Mul "fmul", Div "fdiv", Rem "frem" }
    IntPredicate { Eq "eq", Ne "ne", Ugt "ugt", Uge "uge", Ult "ult", Ule "ule", Sgt "sgt", Sge "sge", Slt "slt", Sle "sle" }
    Cast {
        Trunc "trunc", ZExt "zext", SExt "sext", FpTrunc "fptrunc", FpExt "fpext", FpToUi "fptoui", FpToSi "fptosi",
        UiToFp "uitofp", SiToFp "sitofp", PtrToInt "ptrtoint" | "ptrtoaddr", IntToPtr "inttoptr", Bitcast "bitcast",
        AddrSpace "addrspacecast",
    }
    RmwOp {
        Xchg "xchg", Add "add", Sub "sub", And "and", Nand "nand", Or "or", Xor "xor", Max "max", Min "min",
        UMax "umax", UMin "umin", FAdd "fadd", FSub "fsub", FMax "fmax", FMin "fmin", FMaximum "fmaximum",
        FMinimum "fminimum", UIncWrap "uinc_wrap", UDecWrap "udec_wrap", USubCond "usub_cond", USubSat "usub_sat",
    }
    Ordering {
        NotAtomic "notatomic", Unordered "unordered", Monotonic "monotonic", Acquire "acquire", Release "release",
        AcqRel "acq_rel", SeqCst "seq_cst",
    }
    Scope {
        SingleThread "singlethread", Wavefront "wavefront", Workgroup "workgroup", Agent "agent" | "cluster", System "",
    }
    Tail { No "notail", May "tail", Must "musttail" }
    Linkage {
        External "external", Internal "internal", Private "private", Weak "weak" | "common" | "extern_weak",
        WeakOdr "weak_odr", LinkOnce "linkonce", LinkOnceOdr "linkonce_odr", AvailableExternally "available_externally",
    }
    Visibility { Default "default", Hidden "hidden", Protected "protected" }
    Convention {
        C "ccc" | "fastcc" | "coldcc", Kernel "amdgpu_kernel" | "spir_kernel", Gfx "amdgpu_gfx",
        Shader(Stage::Vertex) "amdgpu_vs", Shader(Stage::Local) "amdgpu_ls", Shader(Stage::Hull) "amdgpu_hs",
        Shader(Stage::Export) "amdgpu_es", Shader(Stage::Geometry) "amdgpu_gs", Shader(Stage::Pixel) "amdgpu_ps",
        Shader(Stage::Compute) "amdgpu_cs", Chain(SpareVgprs::Overwritten) "amdgpu_cs_chain",
        Chain(SpareVgprs::Preserved) "amdgpu_cs_chain_preserve",
    }
}

/// Indexed by the predicate's bits.
pub const FLOAT_PREDICATES: [&str; 16] =
    ["false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true"];

impl Keyword for FloatPredicate {
    fn from_word(word: &str) -> Option<Self> {
        FLOAT_PREDICATES.iter().position(|&known| known == word).map(|bits| Self::from_bits_truncate(bits as u8))
    }

    fn word(self) -> &'static str {
        FLOAT_PREDICATES[usize::from(self.bits())]
    }
}

pub const FAST: Flags = Flags::NO_NANS
    .union(Flags::NO_INFS)
    .union(Flags::NO_SIGNED_ZEROS)
    .union(Flags::RECIPROCAL)
    .union(Flags::CONTRACT)
    .union(Flags::APPROXIMATE)
    .union(Flags::REASSOCIATE);

/// The flags that a word before an instruction's first type stands for.
#[inline]
pub fn flag(word: &str) -> Option<Flags> {
    match word {
        "fast" => Some(FAST),
        "nusw" => Some(Flags::NSW),
        "samesign" => Some(Flags::empty()),
        _ => lookup(&FLAGS, word),
    }
}

pub const FLAGS: [(Flags, &str); 13] = [
    (Flags::IN_BOUNDS, "inbounds"),
    (Flags::NUW, "nuw"),
    (Flags::NSW, "nsw"),
    (Flags::EXACT, "exact"),
    (Flags::DISJOINT, "disjoint"),
    (Flags::NON_NEGATIVE, "nneg"),
    (Flags::REASSOCIATE, "reassoc"),
    (Flags::NO_NANS, "nnan"),
    (Flags::NO_INFS, "ninf"),
    (Flags::NO_SIGNED_ZEROS, "nsz"),
    (Flags::RECIPROCAL, "arcp"),
    (Flags::CONTRACT, "contract"),
    (Flags::APPROXIMATE, "afn"),
];

pub const PARAM_FLAGS: [(ParamFlags, &str); 10] = [
    (ParamFlags::IN_REG, "inreg"),
    (ParamFlags::ZERO_EXT, "zeroext"),
    (ParamFlags::SIGN_EXT, "signext"),
    (ParamFlags::NO_ALIAS, "noalias"),
    (ParamFlags::READ_ONLY, "readonly"),
    (ParamFlags::WRITE_ONLY, "writeonly"),
    (ParamFlags::READ_NONE, "readnone"),
    (ParamFlags::BY_VAL, "byval"),
    (ParamFlags::BY_REF, "byref"),
    (ParamFlags::STRUCT_RET, "sret"),
];

/// The parameter attributes that name a type.
pub const WITH_POINTEE: ParamFlags = ParamFlags::BY_VAL.union(ParamFlags::BY_REF).union(ParamFlags::STRUCT_RET);

/// The kinds of metadata that set a flag by being attached, whatever their node holds.
pub const ACCESS_MARKS: [(AccessFlags, &str); 6] = [
    (AccessFlags::NON_TEMPORAL, "nontemporal"),
    (AccessFlags::INVARIANT, "invariant.load"),
    (AccessFlags::NO_CLOBBER, "amdgpu.noclobber"),
    (AccessFlags::NO_FINE_GRAINED, "amdgpu.no.fine.grained.memory"),
    (AccessFlags::NO_REMOTE, "amdgpu.no.remote.memory"),
    (AccessFlags::IGNORE_DENORMAL_MODE, "amdgpu.ignore.denormal.mode"),
];

pub const UNUSED_INPUTS: [(UnusedInputs, &str); 6] = [
    (UnusedInputs::HOSTCALL, "amdgpu-no-hostcall-ptr"),
    (UnusedInputs::MULTIGRID_SYNC, "amdgpu-no-multigrid-sync-arg"),
    (UnusedInputs::HEAP, "amdgpu-no-heap-ptr"),
    (UnusedInputs::DEFAULT_QUEUE, "amdgpu-no-default-queue"),
    (UnusedInputs::COMPLETION_ACTION, "amdgpu-no-completion-action"),
    (UnusedInputs::QUEUE, "amdgpu-no-queue-ptr"),
];

#[inline]
pub fn lookup<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|&&(_, spelling)| spelling == word).map(|&(meaning, _)| meaning)
}
