//! What an atomic leaves in memory.

use half::{bf16, f16};

use super::mode::Mode;
use crate::isa::access::Atomic;
use crate::isa::context::{Context, NanRule};
use crate::isa::float::{self, Float};
use crate::isa::function::Type;
use crate::processor::{Features, Target};

/// What an atomic's result depends on besides its operands.
#[derive(Clone, Copy)]
pub struct Site {
    /// 64 bits rather than 32.
    wide: bool,
    flushes: bool,
    nan_rule: NanRule,
}

impl Site {
    /// `lds_mode` is the wave's mode, for an atomic in LDS. One in the cache does not see it.
    pub fn new(wide: bool, lds_mode: Option<Mode>, target: Target) -> Self {
        let cache_flushes = !target.has(Features::ATOMICS_KEEP_DENORMALS);
        Self {
            wide,
            flushes: !wide && lds_mode.map_or(cache_flushes, |mode| mode.flushes_inputs(Type::F32)),
            nan_rule: if target.has(Features::FIXED_NAN_RULES) { NanRule::Number } else { NanRule::Signalling },
        }
    }
}

/// A 32-bit operation's operands are zero-extended, and only the low half of its result counts.
pub fn apply(op: Atomic, site: Site, [old, data, second]: [u64; 3]) -> u64 {
    let signed = |x: &u64| if site.wide { *x as i64 } else { (*x as i32).into() };
    let halves = |add: fn(u16, u16) -> u16| {
        [0, 16].map(|at| u64::from(add((old >> at) as u16, (data >> at) as u16)) << at).into_iter().sum()
    };
    match op {
        Atomic::Swap => data,
        Atomic::CompareSwap if old == second => data,
        Atomic::CompareSwap => old,
        Atomic::Add => old.wrapping_add(data),
        Atomic::Sub => old.wrapping_sub(data),
        Atomic::ClampedSub => old.saturating_sub(data),
        Atomic::ConditionalSub => old.checked_sub(data).unwrap_or(old),
        Atomic::ReverseSub => data.wrapping_sub(old),
        Atomic::SignedMin => std::cmp::min_by_key(old, data, signed),
        Atomic::UnsignedMin => old.min(data),
        Atomic::SignedMax => std::cmp::max_by_key(old, data, signed),
        Atomic::UnsignedMax => old.max(data),
        Atomic::And => old & data,
        Atomic::Or => old | data,
        Atomic::Xor => old ^ data,
        Atomic::Increment if old >= data => 0,
        Atomic::Increment => old + 1,
        Atomic::Decrement if old == 0 || old > data => data,
        Atomic::Decrement => old - 1,
        Atomic::MaskOr => old & !data | second,
        Atomic::Wrap => old.checked_sub(data).unwrap_or(old + second),
        Atomic::PackedHalfAdd => {
            halves(|a, b| f16::nearest(f16::from_bits(a).value() + f16::from_bits(b).value()).to_bits())
        }
        Atomic::PackedBfloatAdd => halves(|a, b| (bf16::from_bits(a) + bf16::from_bits(b)).to_bits()),
        Atomic::FloatAdd | Atomic::FloatMin | Atomic::FloatMax | Atomic::FloatCompareSwap if site.wide => {
            floating::<f64>(op, site, [old, data, second])
        }
        Atomic::FloatAdd | Atomic::FloatMin | Atomic::FloatMax | Atomic::FloatCompareSwap => {
            floating::<f32>(op, site, [old, data, second])
        }
    }
}

fn floating<F: Float>(op: Atomic, Site { flushes, nan_rule, .. }: Site, operands: [u64; 3]) -> u64 {
    let flushed = |x: F| if flushes { x.flushed() } else { x };
    let [old, data, second] = operands.map(F::with_bits);
    let context = Context { nan_rule, ..Context::default() };
    match op {
        Atomic::FloatMin => float::min(old, data, context),
        Atomic::FloatMax => float::max(old, data, context),
        Atomic::FloatCompareSwap if flushed(old).value() == flushed(second).value() => flushed(data),
        Atomic::FloatCompareSwap => flushed(old),
        _ => flushed(F::nearest(flushed(old).value() + flushed(data).value())),
    }
    .bits()
}
