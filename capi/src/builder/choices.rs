//! The header's enums, whose constants count from 0 in the order that they have here.

use super::Result;
use crate::error::Error;
use gcnc::builder::*;

pub trait Choice: Copy + 'static {
    const NAME: &str;
    const ALL: &[Self];
}

pub fn choice<T: Choice>(number: u32) -> Result<T> {
    T::ALL.get(number as usize).copied().ok_or_else(|| Error::usage(&format!("{number} is not a {}", T::NAME)))
}

/// Those whose bits are set.
pub fn choices<T: Choice>(bits: u32) -> Result<Vec<T>> {
    (0..u32::BITS).filter(|bit| bits >> bit & 1 != 0).map(choice).collect()
}

macro_rules! numbered {
    ($($ty:ident $name:literal: $($variant:ident)*;)*) => {$(
        impl Choice for $ty {
            const NAME: &str = $name;
            const ALL: &[Self] = &[$(Self::$variant),*];
        }
    )*};
}

numbered! {
    Space "gcnc_space": Flat Global Lds Constant Private BufferResource Constant32;
    Binary "gcnc_binary": Add Sub Mul UDiv SDiv URem SRem Shl LShr AShr And Or Xor FAdd FSub FMul FDiv FRem;
    Comparison "gcnc_comparison": Eq Ne ULt ULe UGt UGe SLt SLe SGt SGe FEq FNe FLt FLe FGt FGe Unordered;
    Cast "gcnc_cast": Trunc ZExt SExt FpTrunc FpExt FpToUi FpToSi UiToFp SiToFp PtrToInt IntToPtr Bitcast Space;
    Atomic "gcnc_atomic": Exchange Add Sub And Or Xor SMin SMax UMin UMax FAdd FMin FMax;
    Ordering "gcnc_ordering": Relaxed Acquire Release AcqRel SeqCst;
    Scope "gcnc_scope": Wave Workgroup Device System;
    Promise "gcnc_promise": NoUnsignedWrap NoSignedWrap Exact Disjoint NonNegative InBounds;
    Passing "gcnc_passing": InSgprs NoAlias ReadOnly WriteOnly;
    Axis "gcnc_axis": X Y Z;
    Stage "gcnc_stage": Vertex Local Hull Export Geometry Pixel Compute;
    PixelInput "gcnc_pixel_input": PerspectiveSample PerspectiveCenter PerspectiveCentroid PullModel LinearSample
        LinearCenter LinearCentroid LineStipple X Y Z W FrontFace Ancillary SampleCoverage FixedPosition;
    Dimension "gcnc_dimension": Line Plane Volume Cube Lines Planes Multisampled MultisampledPlanes;
    Relaxation "bit of gcnc_relaxation": Contract Reciprocal Approximate Reassociate NoNans NoInfinities NoSignedZeros;
}
