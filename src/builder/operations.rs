//! The public names of operations, each with what it is in the IR.

use gcnc_frontend::ir::{self, FloatOp, FloatPredicate, IntOp, IntPredicate, Op, ParamFlags, RmwOp};
use gcnc_frontend::ssa::Flags;

macro_rules! choices {
    ($($(#[$about:meta])* $name:ident: $ir:ty { $($variant:ident $doc:literal $value:expr,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $doc] $variant,)*
        }

        impl $name {
            pub(super) fn ir(self) -> $ir {
                match self {
                    $(Self::$variant => $value,)*
                }
            }
        }
    )*};
}

choices! {
    /// An operation on two scalars or vectors of one type.
    Binary: Op {
        Add "Wraps around." Op::Int(IntOp::Add),
        Sub "Wraps around." Op::Int(IntOp::Sub),
        Mul "Wraps around." Op::Int(IntOp::Mul),
        UDiv "The unsigned quotient." Op::Int(IntOp::UDiv),
        SDiv "The signed quotient, rounded towards zero." Op::Int(IntOp::SDiv),
        URem "The unsigned remainder." Op::Int(IntOp::URem),
        SRem "The remainder with the dividend's sign." Op::Int(IntOp::SRem),
        Shl "Shifts left, by less than the width." Op::Int(IntOp::Shl),
        LShr "Shifts right and brings zeros in." Op::Int(IntOp::LShr),
        AShr "Shifts right and keeps the sign." Op::Int(IntOp::AShr),
        And "Bit by bit." Op::Int(IntOp::And),
        Or "Bit by bit." Op::Int(IntOp::Or),
        Xor "Bit by bit." Op::Int(IntOp::Xor),
        FAdd "The sum of floats." Op::Float(FloatOp::Add),
        FSub "The difference of floats." Op::Float(FloatOp::Sub),
        FMul "The product of floats." Op::Float(FloatOp::Mul),
        FDiv "The quotient of floats." Op::Float(FloatOp::Div),
        FRem "C's `fmod`." Op::Float(FloatOp::Rem),
    }

    /// A test of two integers, pointers or floats. Those of floats are C's: only `FNe` and `Unordered` hold for a NaN.
    Comparison: Op {
        Eq "`==`" Op::ICmp(IntPredicate::Eq),
        Ne "`!=`" Op::ICmp(IntPredicate::Ne),
        ULt "Unsigned `<`" Op::ICmp(IntPredicate::Ult),
        ULe "Unsigned `<=`" Op::ICmp(IntPredicate::Ule),
        UGt "Unsigned `>`" Op::ICmp(IntPredicate::Ugt),
        UGe "Unsigned `>=`" Op::ICmp(IntPredicate::Uge),
        SLt "Signed `<`" Op::ICmp(IntPredicate::Slt),
        SLe "Signed `<=`" Op::ICmp(IntPredicate::Sle),
        SGt "Signed `>`" Op::ICmp(IntPredicate::Sgt),
        SGe "Signed `>=`" Op::ICmp(IntPredicate::Sge),
        FEq "`==` of floats" Op::FCmp(FloatPredicate::EQUAL),
        FNe "`!=` of floats" Op::FCmp(!FloatPredicate::EQUAL),
        FLt "`<` of floats" Op::FCmp(FloatPredicate::LESS),
        FLe "`<=` of floats" Op::FCmp(FloatPredicate::LESS | FloatPredicate::EQUAL),
        FGt "`>` of floats" Op::FCmp(FloatPredicate::GREATER),
        FGe "`>=` of floats" Op::FCmp(FloatPredicate::GREATER | FloatPredicate::EQUAL),
        Unordered "Either is a NaN." Op::FCmp(FloatPredicate::UNORDERED),
    }

    /// A conversion to another type.
    Cast: ir::Cast {
        Trunc "To a narrower integer." ir::Cast::Trunc,
        ZExt "To a wider integer, with zeros." ir::Cast::ZExt,
        SExt "To a wider integer, with the sign." ir::Cast::SExt,
        FpTrunc "To a narrower float." ir::Cast::FpTrunc,
        FpExt "To a wider float." ir::Cast::FpExt,
        FpToUi "A float to an unsigned integer, towards zero." ir::Cast::FpToUi,
        FpToSi "A float to a signed integer, towards zero." ir::Cast::FpToSi,
        UiToFp "An unsigned integer to a float." ir::Cast::UiToFp,
        SiToFp "A signed integer to a float." ir::Cast::SiToFp,
        PtrToInt "A pointer to its bits." ir::Cast::PtrToInt,
        IntToPtr "Bits to a pointer." ir::Cast::IntToPtr,
        Bitcast "The same bits as another type of that size." ir::Cast::Bitcast,
        Space "A pointer to the same place in another [`Space`](super::Space)." ir::Cast::AddrSpace,
    }

    /// What an atomic update leaves in memory, from the old value and its operand.
    Atomic: RmwOp {
        Exchange "The operand." RmwOp::Xchg,
        Add "The sum." RmwOp::Add,
        Sub "The old value less the operand." RmwOp::Sub,
        And "Bit by bit." RmwOp::And,
        Or "Bit by bit." RmwOp::Or,
        Xor "Bit by bit." RmwOp::Xor,
        SMin "The signed minimum." RmwOp::Min,
        SMax "The signed maximum." RmwOp::Max,
        UMin "The unsigned minimum." RmwOp::UMin,
        UMax "The unsigned maximum." RmwOp::UMax,
        FAdd "The sum of floats." RmwOp::FAdd,
        FMin "The minimum of floats." RmwOp::FMin,
        FMax "The maximum of floats." RmwOp::FMax,
    }

    /// What an atomic access or a fence orders, as in C++.
    Ordering: ir::Ordering {
        Relaxed "Nothing else." ir::Ordering::Monotonic,
        Acquire "Later accesses stay after it." ir::Ordering::Acquire,
        Release "Earlier accesses stay before it." ir::Ordering::Release,
        AcqRel "Both." ir::Ordering::AcqRel,
        SeqCst "Both, and all such accesses have one order." ir::Ordering::SeqCst,
    }

    /// Whom an atomic access or a fence synchronises with.
    Scope: ir::Scope {
        Wave "The work-items of the wave." ir::Scope::Wavefront,
        Workgroup "The work-items of the work-group." ir::Scope::Workgroup,
        Device "All work-items on the device." ir::Scope::Agent,
        System "The host and other devices too." ir::Scope::System,
    }

    /// Something that always holds for an instruction, whose result is otherwise poison.
    Promise: Flags {
        NoUnsignedWrap "`nuw`, for a sum, a difference, a product, a left shift or a truncation." Flags::NUW,
        NoSignedWrap "`nsw`, for the same." Flags::NSW,
        Exact "A division or a right shift leaves no remainder." Flags::EXACT,
        Disjoint "The operands of an `Or` have no bit in common." Flags::DISJOINT,
        NonNegative "The operand of a `ZExt` or a `UiToFp` has a clear top bit." Flags::NON_NEGATIVE,
        InBounds "An address is in the same object as its base." Flags::IN_BOUNDS,
    }

    /// How an argument is passed, or what is promised of the memory that it points to.
    Passing: ParamFlags {
        InSgprs "`inreg`: in scalar registers. For a kernel, the hardware preloads it where it can." ParamFlags::IN_REG,
        NoAlias "What it points to is reached through no other pointer, if anything writes it." ParamFlags::NO_ALIAS,
        ReadOnly "Nothing is written through it." ParamFlags::READ_ONLY,
        WriteOnly "Nothing is read through it." ParamFlags::WRITE_ONLY,
    }

    /// The hardware's stage that runs a shader.
    Stage: ir::Stage {
        Vertex "The last stage before rasterisation." ir::Stage::Vertex,
        Local "The vertex shader before tessellation." ir::Stage::Local,
        Hull "The control of tessellation." ir::Stage::Hull,
        Export "The stage before a geometry shader." ir::Stage::Export,
        Geometry "A geometry shader, and on RDNA a primitive shader." ir::Stage::Geometry,
        Pixel "A fragment shader." ir::Stage::Pixel,
        Compute "A compute shader." ir::Stage::Compute,
    }

    /// The shape of an image, with the coordinates that it takes.
    Dimension: ir::Dim {
        Line "x" ir::Dim::Line,
        Plane "x and y" ir::Dim::Plane,
        Volume "x, y and z" ir::Dim::Volume,
        Cube "x, y and the face" ir::Dim::Cube,
        Lines "x and the layer" ir::Dim::Lines,
        Planes "x, y and the layer" ir::Dim::Planes,
        Multisampled "x, y and the sample" ir::Dim::Multisampled,
        MultisampledPlanes "x, y, the layer and the sample" ir::Dim::MultisampledPlanes,
    }

    /// A liberty that may be taken with floats: one of LLVM's fast-math flags.
    Relaxation: Flags {
        Contract "A multiplication and an addition may be fused." Flags::CONTRACT,
        Reciprocal "A division may multiply by the reciprocal." Flags::RECIPROCAL,
        Approximate "Functions and divisions may be approximated." Flags::APPROXIMATE,
        Reassociate "Operations may be regrouped." Flags::REASSOCIATE,
        NoNans "No operand or result is a NaN." Flags::NO_NANS,
        NoInfinities "No operand or result is infinite." Flags::NO_INFS,
        NoSignedZeros "The sign of a zero does not matter." Flags::NO_SIGNED_ZEROS,
    }
}
