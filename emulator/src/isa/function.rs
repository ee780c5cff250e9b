//! Turns a plain closure into an operation. The closure's signature states the operand types.
//!
//! A `bool` is SCC to a scalar operation, and the lane's bit of a mask to a vector one.

use std::marker::PhantomData;

use half::f16;

use super::context::Context;
use super::float::Half;

/// The type of an operand, as far as constants and modifiers care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    B16,
    B32,
    B64,
    /// Differs from `B64` in that a literal is sign-extended.
    I64,
    F16,
    F32,
    F64,
}

impl Type {
    pub fn bits(self) -> u32 {
        match self {
            Self::B16 | Self::F16 => 16,
            Self::B32 | Self::F32 => 32,
            Self::B64 | Self::I64 | Self::F64 => 64,
        }
    }

    pub fn dwords(self) -> usize {
        self.bits().div_ceil(32) as usize
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }
}

/// The types that an operation takes and gives. A flag is SCC, or a lane's bit of a mask.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub sources: [Option<Type>; 3],
    pub reads_flag: bool,
    pub result: Option<Type>,
    pub writes_flag: bool,
}

/// A type that an operation can take.
pub trait Input {
    const TYPE: Option<Type> = None;
    const FLAG: bool = false;
    fn get(bits: u64, flag: bool, context: Context) -> Self;
}

/// A type that an operation can give.
pub trait Output {
    const TYPE: Option<Type> = None;
    const FLAG: bool = false;
    fn put(self, context: Context) -> (u64, bool);
}

macro_rules! operand {
    ($($rust:ty: $ty:ident, $raw:ty, $from:expr, $to:expr;)*) => {$(
        impl Input for $rust {
            const TYPE: Option<Type> = Some(Type::$ty);
            #[inline(always)]
            fn get(bits: u64, _: bool, _: Context) -> Self {
                $from(bits as $raw)
            }
        }

        impl Output for $rust {
            const TYPE: Option<Type> = Some(Type::$ty);
            #[inline(always)]
            fn put(self, _: Context) -> (u64, bool) {
                ($to(self).into(), false)
            }
        }
    )*};
}

operand! {
    u16: B16, u16, u16::from, u16::from;
    i16: B16, u16, u16::cast_signed, i16::cast_unsigned;
    u32: B32, u32, u32::from, u32::from;
    i32: B32, u32, u32::cast_signed, i32::cast_unsigned;
    u64: B64, u64, u64::from, u64::from;
    i64: I64, u64, u64::cast_signed, i64::cast_unsigned;
    f16: F16, u16, f16::from_bits, f16::to_bits;
    f32: F32, u32, f32::from_bits, f32::to_bits;
    f64: F64, u64, f64::from_bits, f64::to_bits;
}

impl Input for bool {
    const FLAG: bool = true;
    #[inline(always)]
    fn get(_: u64, flag: bool, _: Context) -> Self {
        flag
    }
}

impl Input for Context {
    #[inline(always)]
    fn get(_: u64, _: bool, context: Context) -> Self {
        context
    }
}

impl Input for Half {
    const TYPE: Option<Type> = Some(Type::F16);
    #[inline(always)]
    fn get(bits: u64, _: bool, _: Context) -> Self {
        Self(f16::from_bits(bits as u16).to_f64())
    }
}

impl Output for Half {
    const TYPE: Option<Type> = Some(Type::F16);
    #[inline(always)]
    fn put(self, context: Context) -> (u64, bool) {
        self.limited(context).round(context.rounding_f16).put(context)
    }
}

impl Output for bool {
    const FLAG: bool = true;
    #[inline(always)]
    fn put(self, _: Context) -> (u64, bool) {
        (0, self)
    }
}

impl<T: Output> Output for (T, bool) {
    const TYPE: Option<Type> = T::TYPE;
    const FLAG: bool = true;
    #[inline(always)]
    fn put(self, context: Context) -> (u64, bool) {
        let (value, flag) = self;
        let (bits, _) = value.put(context);
        (bits, flag)
    }
}

/// An exact integer result. It saturates to `T` under the clamp bit, and else wraps.
pub struct Exact<T> {
    value: i64,
    narrow: PhantomData<T>,
}

#[inline(always)]
pub fn exact<T>(value: i64) -> Exact<T> {
    Exact { value, narrow: PhantomData }
}

macro_rules! saturating {
    ($($rust:ty),*) => {$(
        impl Output for Exact<$rust> {
            const TYPE: Option<Type> = <$rust as Output>::TYPE;
            #[inline(always)]
            fn put(self, context: Context) -> (u64, bool) {
                let saturated = self.value.clamp(<$rust>::MIN.into(), <$rust>::MAX.into());
                (if context.clamp { saturated } else { self.value } as $rust).put(context)
            }
        }
    )*};
}

saturating!(u16, i16, u32, i32);

/// A closure whose arguments are [`Input`]s, the operands first, and whose result is an [`Output`].
pub trait Function<Arguments>: Send + Sync + 'static {
    const SHAPE: Shape;
    fn apply(&self, operands: [u64; 3], flag: bool, context: Context) -> (u64, bool);
}

pub const fn shape_of<Arguments, F: Function<Arguments>>(_: &F) -> Shape {
    F::SHAPE
}

const fn first_three(types: &[Option<Type>]) -> [Option<Type>; 3] {
    [types[0], types[1], types[2]]
}

macro_rules! function {
    ($($argument:ident $slot:literal),*) => {
        impl<F, R: Output, $($argument: Input),*> Function<($($argument,)*)> for F
        where
            F: Fn($($argument),*) -> R + Send + Sync + 'static,
        {
            const SHAPE: Shape = Shape {
                sources: first_three(&[$($argument::TYPE,)* None, None]),
                reads_flag: $($argument::FLAG)||*,
                result: R::TYPE,
                writes_flag: R::FLAG,
            };

            #[inline(always)]
            fn apply(&self, operands: [u64; 3], flag: bool, context: Context) -> (u64, bool) {
                self($($argument::get(operands[$slot], flag, context)),*).put(context)
            }
        }
    };
}

function!(A 0);
function!(A 0, B 1);
function!(A 0, B 1, C 2);
// A fourth argument is a flag or the context, and takes no operand.
function!(A 0, B 1, C 2, D 0);
