//! The `llvm.*` functions that gcnc knows: one row each.
//!
//! Arguments are in LLVM 22's order. The parser drops the intrinsics that do nothing, and rewrites those that an
//! instruction or another intrinsic has replaced.

use super::effect::{Effect, Uniformity};
use super::families::{Buffer, Float8, NamedRegister, Reduce, WaveReduce};
use super::image::Image;
use super::mfma::Mfma;
use super::pattern::{Pattern, Slot, slots::*};
use super::scaled::Scaled;
use std::borrow::Cow;

/// A row is `Variant "name" (parameters) -> result, effect, uniformity;`. A family answers for its members itself.
macro_rules! intrinsics {
    (
        families { $($family:ident($data:ty),)* }
        $($(#[$doc:meta])* $variant:ident $name:literal ($($param:expr),*) -> $result:expr, $effect:ident, $lanes:ident;)*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Intrinsic {
            $($(#[$doc])* $variant,)*
            $($family($data),)*
        }

        impl Intrinsic {
            pub fn all() -> impl Iterator<Item = Self> {
                Self::SINGLE.iter().copied().chain(Self::in_families())
            }

            /// Those of no family, whose names need not be put together.
            pub const SINGLE: &[Self] = &[$(Self::$variant),*];

            pub fn in_families() -> impl Iterator<Item = Self> {
                std::iter::empty()$(.chain(<$data>::all().map(Self::$family)))*
            }

            /// Without `llvm.` and without the suffixes for overloaded types.
            pub fn name(self) -> Cow<'static, str> {
                match self {
                    $(Self::$variant => $name.into(),)*
                    $(Self::$family(member) => member.name().into(),)*
                }
            }

            pub fn pattern(self) -> Pattern {
                let (result, params): (Slot, &[Slot]) = match self {
                    $(Self::$variant => ($result, &[$($param),*]),)*
                    $(Self::$family(member) => return member.pattern(),)*
                };
                Pattern::new(result, params)
            }

            pub fn effect(self) -> Effect {
                match self {
                    $(Self::$variant => Effect::$effect,)*
                    $(Self::$family(member) => member.effect(),)*
                }
            }

            pub fn uniformity(self) -> Uniformity {
                match self {
                    $(Self::$variant => Uniformity::$lanes,)*
                    $(Self::$family(member) => member.uniformity(),)*
                }
            }
        }
    };
}

impl Intrinsic {
    /// Whether a call must run even though nothing uses its result.
    pub fn has_effect(self) -> bool {
        matches!(self.effect(), Effect::Ordered | Effect::Writes)
    }

    pub fn writes_memory(self) -> bool {
        self.effect() == Effect::Writes
    }
}

intrinsics! {
    families {
        Buffer(Buffer),
        Float8(Float8),
        Image(Image),
        Mfma(Mfma),
        Reduce(Reduce),
        Scaled(Scaled),
        WaveReduce(WaveReduce),
        ReadRegister(NamedRegister),
    }

    // Integers
    /// The flag makes the most negative input poison.
    Abs "abs" (INT, IMM1) -> INT, Pure, Follows;
    Smax "smax" (INT, INT) -> INT, Pure, Follows;
    Smin "smin" (INT, INT) -> INT, Pure, Follows;
    Umax "umax" (INT, INT) -> INT, Pure, Follows;
    Umin "umin" (INT, INT) -> INT, Pure, Follows;
    Scmp "scmp" (INT_2, INT_2) -> INT, Pure, Follows;
    Ucmp "ucmp" (INT_2, INT_2) -> INT, Pure, Follows;
    Bitreverse "bitreverse" (INT) -> INT, Pure, Follows;
    Bswap "bswap" (INT) -> INT, Pure, Follows;
    Ctpop "ctpop" (INT) -> INT, Pure, Follows;
    /// The flag makes a zero input poison.
    Ctlz "ctlz" (INT, IMM1) -> INT, Pure, Follows;
    /// The flag makes a zero input poison.
    Cttz "cttz" (INT, IMM1) -> INT, Pure, Follows;
    Fshl "fshl" (INT, INT, INT) -> INT, Pure, Follows;
    Fshr "fshr" (INT, INT, INT) -> INT, Pure, Follows;
    SaddSat "sadd.sat" (INT, INT) -> INT, Pure, Follows;
    UaddSat "uadd.sat" (INT, INT) -> INT, Pure, Follows;
    SsubSat "ssub.sat" (INT, INT) -> INT, Pure, Follows;
    UsubSat "usub.sat" (INT, INT) -> INT, Pure, Follows;
    SshlSat "sshl.sat" (INT, INT) -> INT, Pure, Follows;
    UshlSat "ushl.sat" (INT, INT) -> INT, Pure, Follows;
    SaddWithOverflow "sadd.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;
    UaddWithOverflow "uadd.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;
    SsubWithOverflow "ssub.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;
    UsubWithOverflow "usub.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;
    SmulWithOverflow "smul.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;
    UmulWithOverflow "umul.with.overflow" (INT, INT) -> WITH_OVERFLOW, Pure, Follows;

    // Floating point
    Fabs "fabs" (FLOAT) -> FLOAT, Pure, Follows;
    Copysign "copysign" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Canonicalize "canonicalize" (FLOAT) -> FLOAT, Pure, Follows;
    Fma "fma" (FLOAT, FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Fmuladd "fmuladd" (FLOAT, FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Minnum "minnum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Maxnum "maxnum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Minimum "minimum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Maximum "maximum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Minimumnum "minimumnum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Maximumnum "maximumnum" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Floor "floor" (FLOAT) -> FLOAT, Pure, Follows;
    Ceil "ceil" (FLOAT) -> FLOAT, Pure, Follows;
    Trunc "trunc" (FLOAT) -> FLOAT, Pure, Follows;
    /// Also `nearbyint` and `roundeven`.
    Rint "rint" (FLOAT) -> FLOAT, Pure, Follows;
    Round "round" (FLOAT) -> FLOAT, Pure, Follows;
    Sqrt "sqrt" (FLOAT) -> FLOAT, Pure, Follows;
    Sin "sin" (FLOAT) -> FLOAT, Pure, Follows;
    Cos "cos" (FLOAT) -> FLOAT, Pure, Follows;
    Tan "tan" (FLOAT) -> FLOAT, Pure, Follows;
    Asin "asin" (FLOAT) -> FLOAT, Pure, Follows;
    Acos "acos" (FLOAT) -> FLOAT, Pure, Follows;
    Atan "atan" (FLOAT) -> FLOAT, Pure, Follows;
    Atan2 "atan2" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    Sinh "sinh" (FLOAT) -> FLOAT, Pure, Follows;
    Cosh "cosh" (FLOAT) -> FLOAT, Pure, Follows;
    Tanh "tanh" (FLOAT) -> FLOAT, Pure, Follows;
    Exp "exp" (FLOAT) -> FLOAT, Pure, Follows;
    Exp2 "exp2" (FLOAT) -> FLOAT, Pure, Follows;
    Exp10 "exp10" (FLOAT) -> FLOAT, Pure, Follows;
    Log "log" (FLOAT) -> FLOAT, Pure, Follows;
    Log2 "log2" (FLOAT) -> FLOAT, Pure, Follows;
    Log10 "log10" (FLOAT) -> FLOAT, Pure, Follows;
    Pow "pow" (FLOAT, FLOAT) -> FLOAT, Pure, Follows;
    /// The exponent is a scalar, also for a vector.
    Powi "powi" (FLOAT, WORD_2) -> FLOAT, Pure, Follows;
    Ldexp "ldexp" (FLOAT, INT_2) -> FLOAT, Pure, Follows;
    Frexp "frexp" (FLOAT) -> WITH_EXPONENT, Pure, Follows;
    IsFpclass "is.fpclass" (FLOAT, IMM32) -> BOOLS, Pure, Follows;
    FptosiSat "fptosi.sat" (FLOAT_2) -> INT, Pure, Follows;
    FptouiSat "fptoui.sat" (FLOAT_2) -> INT, Pure, Follows;

    // Memory and the stack
    /// `[to, from, bytes, volatile]`; also `memcpy.inline`. The alignments are those of `to` and `from`.
    Memcpy "memcpy" (PTR, PTR_2, WORD_3, IMM1, ALIGN, ALIGN) -> VOID, Writes, Follows;
    /// As `Memcpy`.
    Memmove "memmove" (PTR, PTR_2, WORD_3, IMM1, ALIGN, ALIGN) -> VOID, Writes, Follows;
    /// `[to, byte, bytes, volatile]` and the alignment of `to`; also `memset.inline`.
    Memset "memset" (PTR, I8, WORD_2, IMM1, ALIGN) -> VOID, Writes, Follows;
    Ptrmask "ptrmask" (PTRS, INT_2) -> PTRS, Pure, Follows;
    Stacksave "stacksave" () -> PTR, Ordered, Uniform;
    Stackrestore "stackrestore" (PTR) -> VOID, Writes, Follows;
    Returnaddress "returnaddress" (IMM32) -> FLAT_PTR, Pure, Uniform;

    // The machine's state
    Trap "trap" () -> VOID, Ordered, Follows;
    Debugtrap "debugtrap" () -> VOID, Ordered, Follows;
    Readcyclecounter "readcyclecounter" () -> I64, Ordered, Uniform;
    Readsteadycounter "readsteadycounter" () -> I64, Ordered, Uniform;
    GetFpmode "get.fpmode" () -> WORD, Ordered, Uniform;
    GetFpenv "get.fpenv" () -> WORD, Ordered, Uniform;
    SetFpenv "set.fpenv" (WORD) -> VOID, Ordered, Follows;

    // The launch
    AmdWorkitemIdX "amdgcn.workitem.id.x" () -> I32, Pure, Divergent;
    AmdWorkitemIdY "amdgcn.workitem.id.y" () -> I32, Pure, Divergent;
    AmdWorkitemIdZ "amdgcn.workitem.id.z" () -> I32, Pure, Divergent;
    AmdWorkgroupIdX "amdgcn.workgroup.id.x" () -> I32, Pure, Uniform;
    AmdWorkgroupIdY "amdgcn.workgroup.id.y" () -> I32, Pure, Uniform;
    AmdWorkgroupIdZ "amdgcn.workgroup.id.z" () -> I32, Pure, Uniform;
    /// The number of the wave within its work-group.
    AmdWaveId "amdgcn.wave.id" () -> I32, Pure, Uniform;
    AmdDispatchPtr "amdgcn.dispatch.ptr" () -> CONSTANT_PTR, Pure, Uniform;
    AmdDispatchId "amdgcn.dispatch.id" () -> I64, Pure, Uniform;
    AmdQueuePtr "amdgcn.queue.ptr" () -> CONSTANT_PTR, Pure, Uniform;
    AmdKernargSegmentPtr "amdgcn.kernarg.segment.ptr" () -> CONSTANT_PTR, Pure, Uniform;
    AmdImplicitargPtr "amdgcn.implicitarg.ptr" () -> CONSTANT_PTR, Pure, Uniform;
    AmdGroupstaticsize "amdgcn.groupstaticsize" () -> I32, Pure, Uniform;
    AmdWavefrontsize "amdgcn.wavefrontsize" () -> I32, Pure, Uniform;

    // Addresses
    AmdIsShared "amdgcn.is.shared" (FLAT_PTR) -> I1, Pure, Follows;
    AmdIsPrivate "amdgcn.is.private" (FLAT_PTR) -> I1, Pure, Follows;
    /// `[base, stride, records, flags]`
    AmdMakeBufferRsrc "amdgcn.make.buffer.rsrc" (PTR_2, I16, I64, I32) -> PTR, Pure, Follows;
    /// `[descriptor, offset, cache policy]`
    AmdSBufferLoad "amdgcn.s.buffer.load" (V4I32, I32, IMM32) -> ANY, Pure, Follows;
    /// `[global address, LDS base, bytes, offset, cache policy]`
    AmdGlobalLoadLds "amdgcn.global.load.lds" (GLOBAL_PTR, LOCAL_PTR, IMM32, IMM32, IMM32) -> VOID, Writes, Follows;
    /// The same from any kind of pointer.
    AmdLoadToLds "amdgcn.load.to.lds" (PTR, LOCAL_PTR, IMM32, IMM32, IMM32) -> VOID, Writes, Follows;
    /// The same two, which nothing waits for but `wait.asyncmark`.
    AmdGlobalLoadAsyncLds "amdgcn.global.load.async.lds" (GLOBAL_PTR, LOCAL_PTR, IMM32, IMM32, IMM32) -> VOID, Writes, Follows;
    AmdLoadAsyncToLds "amdgcn.load.async.to.lds" (PTR, LOCAL_PTR, IMM32, IMM32, IMM32) -> VOID, Writes, Follows;
    /// Closes a group of asynchronous loads.
    AmdAsyncmark "amdgcn.asyncmark" () -> VOID, Writes, Follows;
    /// Waits until at most so many of the function's latest groups are pending.
    AmdWaitAsyncmark "amdgcn.wait.asyncmark" (IMM16) -> VOID, Writes, Follows;
    /// Loads that transpose a matrix with elements of 4, 6, 8 and 16 bits. Every lane must be active.
    AmdDsReadTr4 "amdgcn.ds.read.tr4.b64" (LOCAL_PTR) -> ANY, Reads, Divergent;
    AmdDsReadTr6 "amdgcn.ds.read.tr6.b96" (LOCAL_PTR) -> ANY, Reads, Divergent;
    AmdDsReadTr8 "amdgcn.ds.read.tr8.b64" (LOCAL_PTR) -> ANY, Reads, Divergent;
    AmdDsReadTr16 "amdgcn.ds.read.tr16.b64" (LOCAL_PTR) -> ANY, Reads, Divergent;
    /// `[m0, value, ordering, scope, volatile, counter, wave release, wave done]`
    AmdDsOrderedAdd "amdgcn.ds.ordered.add" (GDS_PTR, I32, IMM32, IMM32, IMM1, IMM32, IMM1, IMM1) -> I32, Writes, Divergent;
    AmdDsOrderedSwap "amdgcn.ds.ordered.swap" (GDS_PTR, I32, IMM32, IMM32, IMM1, IMM32, IMM1, IMM1) -> I32, Writes, Divergent;
    /// `[value, four times the number of a register for transform feedback]`
    AmdDsAddGsReg "amdgcn.ds.add.gs.reg.rtn" (I32, IMM32) -> WORD, Writes, Divergent;
    AmdDsSubGsReg "amdgcn.ds.sub.gs.reg.rtn" (I32, IMM32) -> WORD, Writes, Divergent;
    AmdDsAppend "amdgcn.ds.append" (PTR, IMM1) -> I32, Writes, Follows;
    AmdDsConsume "amdgcn.ds.consume" (PTR, IMM1) -> I32, Writes, Follows;

    // Floating-point instructions
    AmdRcp "amdgcn.rcp" (REAL) -> REAL, Pure, Follows;
    AmdRsq "amdgcn.rsq" (REAL) -> REAL, Pure, Follows;
    AmdRsqClamp "amdgcn.rsq.clamp" (REAL) -> REAL, Pure, Follows;
    AmdSqrt "amdgcn.sqrt" (REAL) -> REAL, Pure, Follows;
    /// Of an angle in turns.
    AmdSin "amdgcn.sin" (REAL) -> REAL, Pure, Follows;
    /// Of an angle in turns.
    AmdCos "amdgcn.cos" (REAL) -> REAL, Pure, Follows;
    /// To base 2.
    AmdLog "amdgcn.log" (REAL) -> REAL, Pure, Follows;
    AmdExp2 "amdgcn.exp2" (REAL) -> REAL, Pure, Follows;
    AmdFract "amdgcn.fract" (REAL) -> REAL, Pure, Follows;
    AmdFrexpMant "amdgcn.frexp.mant" (REAL) -> REAL, Pure, Follows;
    AmdFrexpExp "amdgcn.frexp.exp" (REAL_2) -> WORD, Pure, Follows;
    AmdClass "amdgcn.class" (REAL, I32) -> I1, Pure, Follows;
    AmdFmed3 "amdgcn.fmed3" (REAL, REAL, REAL) -> REAL, Pure, Follows;
    AmdFmadFtz "amdgcn.fmad.ftz" (REAL, REAL, REAL) -> REAL, Pure, Follows;
    AmdFmulLegacy "amdgcn.fmul.legacy" (F32, F32) -> F32, Pure, Follows;
    AmdFmaLegacy "amdgcn.fma.legacy" (F32, F32, F32) -> F32, Pure, Follows;
    AmdFdivFast "amdgcn.fdiv.fast" (F32, F32) -> F32, Pure, Follows;
    /// `[numerator, denominator, whether to scale the numerator]`
    AmdDivScale "amdgcn.div.scale" (REAL, REAL, IMM1) -> WITH_OVERFLOW, Pure, Follows;
    AmdDivFmas "amdgcn.div.fmas" (REAL, REAL, REAL, I1) -> REAL, Pure, Follows;
    AmdDivFixup "amdgcn.div.fixup" (REAL, REAL, REAL) -> REAL, Pure, Follows;
    AmdTrigPreop "amdgcn.trig.preop" (REAL, I32) -> REAL, Pure, Follows;
    AmdCubeid "amdgcn.cubeid" (F32, F32, F32) -> F32, Pure, Follows;
    AmdCubema "amdgcn.cubema" (F32, F32, F32) -> F32, Pure, Follows;
    AmdCubesc "amdgcn.cubesc" (F32, F32, F32) -> F32, Pure, Follows;
    AmdCubetc "amdgcn.cubetc" (F32, F32, F32) -> F32, Pure, Follows;
    AmdCvtPkrtz "amdgcn.cvt.pkrtz" (F32, F32) -> V2F16, Pure, Follows;
    AmdCvtPknormI16 "amdgcn.cvt.pknorm.i16" (F32, F32) -> V2I16, Pure, Follows;
    AmdCvtPknormU16 "amdgcn.cvt.pknorm.u16" (F32, F32) -> V2I16, Pure, Follows;
    AmdCvtPkI16 "amdgcn.cvt.pk.i16" (I32, I32) -> V2I16, Pure, Follows;
    AmdCvtPkU16 "amdgcn.cvt.pk.u16" (I32, I32) -> V2I16, Pure, Follows;
    AmdCvtOffF32I4 "amdgcn.cvt.off.f32.i4" (I32) -> F32, Pure, Follows;
    AmdCvtPkU8F32 "amdgcn.cvt.pk.u8.f32" (F32, I32, I32) -> I32, Pure, Follows;
    /// `[old, value, random bits, high half]`
    AmdCvtSrF16 "amdgcn.cvt.sr.f16.f32" (V2F16, F32, I32, IMM1) -> V2F16, Pure, Follows;
    AmdCvtSrBf16 "amdgcn.cvt.sr.bf16.f32" (V2BF16, F32, I32, IMM1) -> V2BF16, Pure, Follows;

    // Integer instructions
    AmdUbfe "amdgcn.ubfe" (WORD, I32, I32) -> WORD, Pure, Follows;
    AmdSbfe "amdgcn.sbfe" (WORD, I32, I32) -> WORD, Pure, Follows;
    AmdSffbh "amdgcn.sffbh" (WORD) -> WORD, Pure, Follows;
    /// The result is an `i32` or an `i64`.
    AmdMulI24 "amdgcn.mul.i24" (I32, I32) -> WORD, Pure, Follows;
    /// The result is an `i32` or an `i64`.
    AmdMulU24 "amdgcn.mul.u24" (I32, I32) -> WORD, Pure, Follows;
    AmdMulhiI24 "amdgcn.mulhi.i24" (I32, I32) -> I32, Pure, Follows;
    AmdMulhiU24 "amdgcn.mulhi.u24" (I32, I32) -> I32, Pure, Follows;
    AmdAlignbyte "amdgcn.alignbyte" (I32, I32, I32) -> I32, Pure, Follows;
    AmdPerm "amdgcn.perm" (I32, I32, I32) -> I32, Pure, Follows;
    AmdLerp "amdgcn.lerp" (I32, I32, I32) -> I32, Pure, Follows;
    /// The last argument is the truth table.
    AmdBitop3 "amdgcn.bitop3" (WORD, WORD, WORD, IMM32) -> WORD, Pure, Follows;
    AmdPrng "amdgcn.prng.b32" (I32) -> I32, Pure, Follows;
    /// `[low, high, shift]`, each saturated to a byte.
    AmdAshrPkI8 "amdgcn.ashr.pk.i8.i32" (I32, I32, I32) -> I16, Pure, Follows;
    AmdAshrPkU8 "amdgcn.ashr.pk.u8.i32" (I32, I32, I32) -> I16, Pure, Follows;
    AmdSadU8 "amdgcn.sad.u8" (I32, I32, I32) -> I32, Pure, Follows;
    AmdSadHiU8 "amdgcn.sad.hi.u8" (I32, I32, I32) -> I32, Pure, Follows;
    AmdSadU16 "amdgcn.sad.u16" (I32, I32, I32) -> I32, Pure, Follows;
    AmdMsadU8 "amdgcn.msad.u8" (I32, I32, I32) -> I32, Pure, Follows;
    AmdQsadPk "amdgcn.qsad.pk.u16.u8" (I64, I32, I64) -> I64, Pure, Follows;
    AmdMqsadPk "amdgcn.mqsad.pk.u16.u8" (I64, I32, I64) -> I64, Pure, Follows;
    AmdMqsad "amdgcn.mqsad.u32.u8" (I64, I32, V4I32) -> V4I32, Pure, Follows;

    // Dot products; the flag clamps.
    AmdFdot2 "amdgcn.fdot2" (V2F16, V2F16, F32, IMM1) -> F32, Pure, Follows;
    AmdFdot2Bf16 "amdgcn.fdot2.f32.bf16" (V2BF16, V2BF16, F32, IMM1) -> F32, Pure, Follows;
    AmdFdot2cBf16 "amdgcn.fdot2c.f32.bf16" (V2BF16, V2BF16, F32, IMM1) -> F32, Pure, Follows;
    AmdSdot2 "amdgcn.sdot2" (V2I16, V2I16, I32, IMM1) -> I32, Pure, Follows;
    AmdUdot2 "amdgcn.udot2" (V2I16, V2I16, I32, IMM1) -> I32, Pure, Follows;
    AmdSdot4 "amdgcn.sdot4" (I32, I32, I32, IMM1) -> I32, Pure, Follows;
    AmdUdot4 "amdgcn.udot4" (I32, I32, I32, IMM1) -> I32, Pure, Follows;
    AmdSdot8 "amdgcn.sdot8" (I32, I32, I32, IMM1) -> I32, Pure, Follows;
    AmdUdot8 "amdgcn.udot8" (I32, I32, I32, IMM1) -> I32, Pure, Follows;
    /// Each vector follows a flag that says whether it is signed.
    AmdSudot4 "amdgcn.sudot4" (IMM1, I32, IMM1, I32, I32, IMM1) -> I32, Pure, Follows;
    AmdSudot8 "amdgcn.sudot8" (IMM1, I32, IMM1, I32, I32, IMM1) -> I32, Pure, Follows;
    AmdDot4Fp8Fp8 "amdgcn.dot4.f32.fp8.fp8" (I32, I32, F32) -> F32, Pure, Follows;
    AmdDot4Fp8Bf8 "amdgcn.dot4.f32.fp8.bf8" (I32, I32, F32) -> F32, Pure, Follows;
    AmdDot4Bf8Fp8 "amdgcn.dot4.f32.bf8.fp8" (I32, I32, F32) -> F32, Pure, Follows;
    AmdDot4Bf8Bf8 "amdgcn.dot4.f32.bf8.bf8" (I32, I32, F32) -> F32, Pure, Follows;

    // gfx950's scaled matrix products: `[a, b, sums, a's format, b's format, byte, a's scale, byte, b's scale]`. If both
    // scales are the constant zero, nothing is scaled.
    AmdMfmaScale16 "amdgcn.mfma.scale.f32.16x16x128.f8f6f4" (ANY, ANY_2, V4F32, IMM32, IMM32, IMM32, I32, IMM32, I32) -> V4F32, CrossLane, Divergent;
    AmdMfmaScale32 "amdgcn.mfma.scale.f32.32x32x64.f8f6f4" (ANY, ANY_2, V16F32, IMM32, IMM32, IMM32, I32, IMM32, I32) -> V16F32, CrossLane, Divergent;

    // RDNA's matrix products; the flag picks the halves that hold the sums.
    AmdWmmaF16 "amdgcn.wmma.f32.16x16x16.f16" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    AmdWmmaBf16 "amdgcn.wmma.f32.16x16x16.bf16" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    AmdWmmaToF16 "amdgcn.wmma.f16.16x16x16.f16" (ANY_2, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaToBf16 "amdgcn.wmma.bf16.16x16x16.bf16" (ANY_2, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaToF16Tied "amdgcn.wmma.f16.16x16x16.f16.tied" (ANY_2, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaToBf16Tied "amdgcn.wmma.bf16.16x16x16.bf16.tied" (ANY_2, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    /// With flags as for `sudot4`.
    AmdWmmaIu8 "amdgcn.wmma.i32.16x16x16.iu8" (IMM1, ANY_2, IMM1, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaIu4 "amdgcn.wmma.i32.16x16x16.iu4" (IMM1, ANY_2, IMM1, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaIu4Deep "amdgcn.wmma.i32.16x16x32.iu4" (IMM1, ANY_2, IMM1, ANY_2, ANY, IMM1) -> ANY, CrossLane, Divergent;
    AmdWmmaFp8Fp8 "amdgcn.wmma.f32.16x16x16.fp8.fp8" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    AmdWmmaFp8Bf8 "amdgcn.wmma.f32.16x16x16.fp8.bf8" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    AmdWmmaBf8Fp8 "amdgcn.wmma.f32.16x16x16.bf8.fp8" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    AmdWmmaBf8Bf8 "amdgcn.wmma.f32.16x16x16.bf8.bf8" (ANY_2, ANY_2, ANY) -> ANY, CrossLane, Divergent;
    /// `[sparse factor, dense factor, sums, positions]`
    AmdSwmmacF16 "amdgcn.swmmac.f32.16x16x32.f16" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacBf16 "amdgcn.swmmac.f32.16x16x32.bf16" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacToF16 "amdgcn.swmmac.f16.16x16x32.f16" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacToBf16 "amdgcn.swmmac.bf16.16x16x32.bf16" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacFp8Fp8 "amdgcn.swmmac.f32.16x16x32.fp8.fp8" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacFp8Bf8 "amdgcn.swmmac.f32.16x16x32.fp8.bf8" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacBf8Fp8 "amdgcn.swmmac.f32.16x16x32.bf8.fp8" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacBf8Bf8 "amdgcn.swmmac.f32.16x16x32.bf8.bf8" (ANY_2, ANY_3, ANY, ANY_4) -> ANY, CrossLane, Divergent;
    AmdSwmmacIu8 "amdgcn.swmmac.i32.16x16x32.iu8" (IMM1, ANY_2, IMM1, ANY_3, ANY, ANY_4, IMM1)
        -> ANY, CrossLane, Divergent;
    AmdSwmmacIu4 "amdgcn.swmmac.i32.16x16x32.iu4" (IMM1, ANY_2, IMM1, ANY_3, ANY, ANY_4, IMM1)
        -> ANY, CrossLane, Divergent;
    AmdSwmmacIu4Deep "amdgcn.swmmac.i32.16x16x64.iu4" (IMM1, ANY_2, IMM1, ANY_3, ANY, ANY_4, IMM1)
        -> ANY, CrossLane, Divergent;
    /// They load a tile of 8-bit or of 16-bit elements, and transpose it among the lanes.
    AmdGlobalLoadTrB64 "amdgcn.global.load.tr.b64" (GLOBAL_PTR) -> ANY, Ordered, Divergent;
    AmdGlobalLoadTrB128 "amdgcn.global.load.tr.b128" (GLOBAL_PTR) -> ANY, Ordered, Divergent;

    // Across lanes
    /// Also `amdgcn.icmp` and `amdgcn.fcmp`, as the ballot of a comparison.
    AmdBallot "amdgcn.ballot" (I1) -> WORD, CrossLane, Uniform;
    AmdInverseBallot "amdgcn.inverse.ballot" (WORD) -> I1, CrossLane, Divergent;
    AmdMbcntLo "amdgcn.mbcnt.lo" (I32, I32) -> I32, Pure, Divergent;
    AmdMbcntHi "amdgcn.mbcnt.hi" (I32, I32) -> I32, Pure, Divergent;
    AmdReadfirstlane "amdgcn.readfirstlane" (ANY) -> ANY, CrossLane, Uniform;
    AmdReadlane "amdgcn.readlane" (ANY, I32) -> ANY, CrossLane, Uniform;
    /// `[value, lane, old]`
    AmdWritelane "amdgcn.writelane" (ANY, I32, ANY) -> ANY, CrossLane, Divergent;
    /// `[old, source, control, row mask, bank mask, bound control]`; also `mov.dpp`, with an undefined `old`.
    AmdUpdateDpp "amdgcn.update.dpp" (ANY, ANY, IMM32, IMM32, IMM32, IMM1) -> ANY, CrossLane, Divergent;
    /// `[source, three bits for each of eight lanes]`
    AmdMovDpp8 "amdgcn.mov.dpp8" (ANY, IMM32) -> ANY, CrossLane, Divergent;
    /// `[old, source, low selects, high selects, fetch inactive, bound control]`
    AmdPermlane16 "amdgcn.permlane16" (ANY, ANY, I32, I32, IMM1, IMM1) -> ANY, CrossLane, Divergent;
    AmdPermlanex16 "amdgcn.permlanex16" (ANY, ANY, I32, I32, IMM1, IMM1) -> ANY, CrossLane, Divergent;
    /// `[old, source, lane in the row, fetch inactive lanes, fill with zero]`
    AmdPermlane16Var "amdgcn.permlane16.var" (I32, I32, I32, IMM1, IMM1) -> I32, CrossLane, Divergent;
    AmdPermlanex16Var "amdgcn.permlanex16.var" (I32, I32, I32, IMM1, IMM1) -> I32, CrossLane, Divergent;
    AmdPermlane64 "amdgcn.permlane64" (ANY) -> ANY, CrossLane, Divergent;
    /// `[a, b, fetch inactive, bound control]`: the odd rows, or the upper half, of `a` trade places with the rest of `b`.
    AmdPermlane16Swap "amdgcn.permlane16.swap" (I32, I32, IMM1, IMM1) -> TWO_I32, CrossLane, Divergent;
    AmdPermlane32Swap "amdgcn.permlane32.swap" (I32, I32, IMM1, IMM1) -> TWO_I32, CrossLane, Divergent;
    AmdDsSwizzle "amdgcn.ds.swizzle" (I32, IMM32) -> I32, CrossLane, Divergent;
    /// `[byte address, value]`
    AmdDsPermute "amdgcn.ds.permute" (I32, I32) -> I32, CrossLane, Divergent;
    /// `[byte address, value]`
    AmdDsBpermute "amdgcn.ds.bpermute" (I32, I32) -> I32, CrossLane, Divergent;
    /// `[value, lane]`
    AmdWaveShuffle "amdgcn.wave.shuffle" (ANY, I32) -> ANY, CrossLane, Divergent;
    /// `[value, strategy]`, over the active lanes in their order. `fsub` subtracts them all from zero.
    AmdWaveFadd "amdgcn.wave.reduce.fadd" (REAL, IMM32) -> REAL, CrossLane, Uniform;
    AmdWaveFsub "amdgcn.wave.reduce.fsub" (REAL, IMM32) -> REAL, CrossLane, Uniform;
    AmdWaveFmin "amdgcn.wave.reduce.fmin" (REAL, IMM32) -> REAL, CrossLane, Uniform;
    AmdWaveFmax "amdgcn.wave.reduce.fmax" (REAL, IMM32) -> REAL, CrossLane, Uniform;
    /// `[value, value for the inactive lanes]`
    AmdSetInactive "amdgcn.set.inactive" (ANY, ANY) -> ANY, CrossLane, Divergent;
    /// Also `wwm`.
    AmdStrictWwm "amdgcn.strict.wwm" (ANY) -> ANY, CrossLane, Follows;

    // Shaders
    /// `[target, enabled channels, four values, done, valid mask]`
    AmdExport "amdgcn.exp" (IMM32, IMM32, ANY, ANY, ANY, ANY, IMM1, IMM1) -> VOID, Ordered, Follows;
    /// The same with two pairs of 16-bit values.
    AmdExportPacked "amdgcn.exp.compr" (IMM32, IMM32, ANY, ANY, IMM1, IMM1) -> VOID, Ordered, Follows;
    /// `[parameter, channel, attribute, m0]`
    AmdInterpMov "amdgcn.interp.mov" (IMM32, IMM32, IMM32, I32) -> F32, Pure, Divergent;
    /// `[i, channel, attribute, m0]`
    AmdInterpP1 "amdgcn.interp.p1" (F32, IMM32, IMM32, I32) -> F32, Pure, Divergent;
    /// `[first step, j, channel, attribute, m0]`
    AmdInterpP2 "amdgcn.interp.p2" (F32, F32, IMM32, IMM32, I32) -> F32, Pure, Divergent;
    /// `[i, channel, attribute, high half, m0]`
    AmdInterpP1Half "amdgcn.interp.p1.f16" (F32, IMM32, IMM32, IMM1, I32) -> F32, Pure, Divergent;
    /// `[first step, j, channel, attribute, high half, m0]`
    AmdInterpP2Half "amdgcn.interp.p2.f16" (F32, F32, IMM32, IMM32, IMM1, I32) -> F16, Pure, Divergent;
    /// `[channel, attribute, m0]`; it spreads the three parameters over the lanes of each quad.
    AmdLdsParamLoad "amdgcn.lds.param.load" (IMM32, IMM32, I32) -> F32, CrossLane, Divergent;
    /// `[parameters, i, parameters]`
    AmdInregP10 "amdgcn.interp.inreg.p10" (F32, F32, F32) -> F32, CrossLane, Divergent;
    /// `[parameters, j, first step]`
    AmdInregP2 "amdgcn.interp.inreg.p2" (F32, F32, F32) -> F32, CrossLane, Divergent;
    /// The same, and whether the attribute is the high half.
    AmdInregP10Half "amdgcn.interp.inreg.p10.f16" (F32, F32, F32, IMM1) -> F32, CrossLane, Divergent;
    AmdInregP2Half "amdgcn.interp.inreg.p2.f16" (F32, F32, F32, IMM1) -> F16, CrossLane, Divergent;
    /// Keeps the lanes in which the argument holds.
    AmdKill "amdgcn.kill" (I1) -> VOID, Ordered, Follows;
    /// The other lanes go on as helpers.
    AmdWqmDemote "amdgcn.wqm.demote" (I1) -> VOID, Ordered, Follows;
    /// Also `ps.live`.
    AmdLiveMask "amdgcn.live.mask" () -> I1, Reads, Divergent;
    AmdWqm "amdgcn.wqm" (ANY) -> ANY, CrossLane, Follows;
    /// Its argument is computed in whole quads, also in those of their lanes that have branched elsewhere.
    AmdStrictWqm "amdgcn.strict.wqm" (ANY) -> ANY, CrossLane, Follows;
    AmdWqmVote "amdgcn.wqm.vote" (I1) -> I1, CrossLane, Follows;
    /// `[node, extent, origin, direction, inverse of the direction, descriptor]`
    AmdIntersectRay "amdgcn.image.bvh.intersect.ray" (WORD, F32, V3F32, ANY_2, ANY_2, V4I32) -> V4I32, Reads, Follows;
    AmdInitExec "amdgcn.init.exec" (IMM64) -> VOID, Ordered, Follows;
    /// `[packed, offset]`: seven bits at the offset count the lanes.
    AmdInitExecFromInput "amdgcn.init.exec.from.input" (I32, IMM32) -> VOID, Ordered, Follows;
    /// `[function, exec, arguments for SGPRs, arguments for VGPRs, flags]`; it does not return.
    AmdChain "amdgcn.cs.chain" (PTR, WORD_2, VALUES_3, VALUES_4, IMM32) -> VOID, Writes, Follows;
    AmdExitingWaveId "amdgcn.pops.exiting.wave.id" () -> I32, Ordered, Uniform;
    AmdImplicitBufferPtr "amdgcn.implicit.buffer.ptr" () -> CONSTANT_PTR, Pure, Uniform;
    AmdSWqm "amdgcn.s.wqm" (WORD) -> WORD, CrossLane, Uniform;
    AmdSQuadmask "amdgcn.s.quadmask" (WORD) -> WORD, CrossLane, Uniform;
    AmdSBitreplicate "amdgcn.s.bitreplicate" (I32) -> I64, CrossLane, Uniform;

    // Synchronisation and scheduling
    AmdSBarrier "amdgcn.s.barrier" () -> VOID, Writes, Follows;
    /// The two halves of a barrier. The argument is its number, which is -1 for the work-group's.
    AmdSBarrierSignal "amdgcn.s.barrier.signal" (IMM32) -> VOID, Writes, Follows;
    AmdSBarrierSignalIsfirst "amdgcn.s.barrier.signal.isfirst" (IMM32) -> I1, Writes, Uniform;
    AmdSBarrierWait "amdgcn.s.barrier.wait" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitLoadcnt "amdgcn.s.wait.loadcnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitStorecnt "amdgcn.s.wait.storecnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitSamplecnt "amdgcn.s.wait.samplecnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitBvhcnt "amdgcn.s.wait.bvhcnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitExpcnt "amdgcn.s.wait.expcnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitDscnt "amdgcn.s.wait.dscnt" (IMM16) -> VOID, Writes, Follows;
    AmdSWaitKmcnt "amdgcn.s.wait.kmcnt" (IMM16) -> VOID, Writes, Follows;
    AmdWaveBarrier "amdgcn.wave.barrier" () -> VOID, Writes, Follows;
    AmdSWaitcnt "amdgcn.s.waitcnt" (IMM32) -> VOID, Writes, Follows;
    AmdSchedBarrier "amdgcn.sched.barrier" (IMM32) -> VOID, Ordered, Follows;
    AmdSchedGroupBarrier "amdgcn.sched.group.barrier" (IMM32, IMM32, IMM32) -> VOID, Ordered, Follows;
    AmdIglpOpt "amdgcn.iglp.opt" (IMM32) -> VOID, Ordered, Follows;
    AmdDsGwsInit "amdgcn.ds.gws.init" (I32, I32) -> VOID, Writes, Follows;
    AmdDsGwsBarrier "amdgcn.ds.gws.barrier" (I32, I32) -> VOID, Writes, Follows;
    AmdDsGwsSemaBr "amdgcn.ds.gws.sema.br" (I32, I32) -> VOID, Writes, Follows;
    AmdDsGwsSemaV "amdgcn.ds.gws.sema.v" (I32) -> VOID, Writes, Follows;
    AmdDsGwsSemaP "amdgcn.ds.gws.sema.p" (I32) -> VOID, Writes, Follows;
    AmdDsGwsSemaReleaseAll "amdgcn.ds.gws.sema.release.all" (I32) -> VOID, Writes, Follows;

    // Scalar instructions
    AmdEndpgm "amdgcn.endpgm" () -> VOID, Ordered, Follows;
    AmdSNop "amdgcn.s.nop" (IMM16) -> VOID, Ordered, Follows;
    AmdSSleep "amdgcn.s.sleep" (IMM32) -> VOID, Ordered, Follows;
    AmdSSleepVar "amdgcn.s.sleep.var" (I32) -> VOID, Ordered, Follows;
    AmdSSetprio "amdgcn.s.setprio" (IMM16) -> VOID, Ordered, Follows;
    AmdSSethalt "amdgcn.s.sethalt" (IMM32) -> VOID, Ordered, Follows;
    AmdSIncperflevel "amdgcn.s.incperflevel" (IMM32) -> VOID, Ordered, Follows;
    AmdSDecperflevel "amdgcn.s.decperflevel" (IMM32) -> VOID, Ordered, Follows;
    /// `[message, m0]`
    AmdSSendmsg "amdgcn.s.sendmsg" (IMM32, I32) -> VOID, Ordered, Follows;
    /// `[message, m0]`
    AmdSSendmsghalt "amdgcn.s.sendmsghalt" (IMM32, I32) -> VOID, Ordered, Follows;
    AmdSSendmsgRtn "amdgcn.s.sendmsg.rtn" (IMM32) -> WORD, Ordered, Uniform;
    AmdSTtracedata "amdgcn.s.ttracedata" (I32) -> VOID, Ordered, Follows;
    AmdSGetreg "amdgcn.s.getreg" (IMM32) -> I32, Ordered, Uniform;
    AmdSSetreg "amdgcn.s.setreg" (IMM32, I32) -> VOID, Ordered, Follows;
    AmdSGetpc "amdgcn.s.getpc" () -> I64, Pure, Uniform;
    AmdSMemtime "amdgcn.s.memtime" () -> I64, Ordered, Uniform;
    AmdSMemrealtime "amdgcn.s.memrealtime" () -> I64, Ordered, Uniform;
    AmdSDcacheInv "amdgcn.s.dcache.inv" () -> VOID, Writes, Follows;
    AmdSDcacheInvVol "amdgcn.s.dcache.inv.vol" () -> VOID, Writes, Follows;
    AmdSDcacheWb "amdgcn.s.dcache.wb" () -> VOID, Writes, Follows;
    AmdSDcacheWbVol "amdgcn.s.dcache.wb.vol" () -> VOID, Writes, Follows;
    AmdBufferWbinvl1 "amdgcn.buffer.wbinvl1" () -> VOID, Writes, Follows;
    AmdBufferWbinvl1Vol "amdgcn.buffer.wbinvl1.vol" () -> VOID, Writes, Follows;
}
