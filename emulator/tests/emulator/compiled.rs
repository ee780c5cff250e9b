//! `llc`'s long expansions give the exact result, which they do only if each of their odd instructions is right.

use gcn_run::{Argument, Launch, Options};

use crate::harness::{random, run_ir};

const TARGETS: &[&str] =
    &["gfx600", "gfx803", "gfx900", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1100:wavefrontsize64+", "gfx1201"];
const COUNT: usize = 1 << 13;

/// Seeded bit patterns, with many at the ends of the exponent's range and many with few mantissa bits.
fn patterns(bits: u32, seed: u64) -> Vec<u64> {
    let mut state = seed;
    let shaped = |_| {
        let pattern = random(&mut state);
        let shift = random(&mut state) % 64;
        match random(&mut state) % 5 {
            0 => pattern >> shift,
            1 => !(pattern >> shift) >> 1,
            2 => pattern >> shift << shift,
            _ => pattern,
        }
    };
    (0..COUNT).map(shaped).map(|pattern| pattern >> (64 - bits)).collect()
}

/// `operation` makes `%r` from `%a` and `%b`. `expected` is `None` where any result will do.
fn check(ty: &str, bits: u32, operation: &str, expected: impl Fn(u64, u64) -> Option<u64>) {
    let ir = format!(
        "define amdgpu_kernel void @test(ptr addrspace(1) %as, ptr addrspace(1) %bs) {{
          %group = call i32 @llvm.amdgcn.workgroup.id.x()
          %item = call i32 @llvm.amdgcn.workitem.id.x()
          %first = shl i32 %group, 6
          %i = add i32 %first, %item
          %pa = getelementptr i64, ptr addrspace(1) %as, i32 %i
          %pb = getelementptr i64, ptr addrspace(1) %bs, i32 %i
          %a = load {ty}, ptr addrspace(1) %pa
          %b = load {ty}, ptr addrspace(1) %pb
          %r = {operation}
          store {ty} %r, ptr addrspace(1) %pa
          ret void
        }}"
    );
    let inputs = [patterns(bits, 1), patterns(bits, 2)];
    let buffers = inputs.iter().map(|values| Argument::Buffer(values.iter().flat_map(|x| x.to_le_bytes()).collect()));
    let launch = Launch::new("test", [COUNT as u32, 1, 1], [64, 1, 1], buffers.collect());
    for (target, approximate) in TARGETS.iter().zip([true, false].into_iter().cycle()) {
        let outcome = run_ir(&ir, target, &launch, &Options { approximate, ..Options::default() }).unwrap();
        let (results, _) = outcome.args[0].as_ref().unwrap().as_chunks();
        let results = results.iter().copied().map(u64::from_le_bytes);
        for (result, (&a, &b)) in results.zip(inputs[0].iter().zip(&inputs[1])) {
            let expected = expected(a, b).unwrap_or(result);
            assert!(result == expected, "{operation} on {target}: {a:#x}, {b:#x} gives {result:#x}, not {expected:#x}");
        }
    }
}

fn single(f: impl Fn(f32, f32) -> f32) -> impl Fn(u64, u64) -> Option<u64> {
    move |a, b| {
        Some(f(f32::from_bits(a as u32), f32::from_bits(b as u32))).filter(|x| !x.is_nan()).map(|x| x.to_bits().into())
    }
}

fn double(f: impl Fn(f64, f64) -> f64) -> impl Fn(u64, u64) -> Option<u64> {
    move |a, b| Some(f(f64::from_bits(a), f64::from_bits(b))).filter(|x| !x.is_nan()).map(f64::to_bits)
}

#[test]
fn float_division() {
    needs_llvm!();
    check("float", 32, "fdiv float %a, %b", single(|a, b| a / b));
    check("double", 64, "fdiv double %a, %b", double(|a, b| a / b));
}

#[test]
fn square_roots() {
    needs_llvm!();
    check("float", 32, "call float @llvm.sqrt.f32(float %a)", single(|a, _| a.sqrt()));
    check("double", 64, "call double @llvm.sqrt.f64(double %a)", double(|a, _| a.sqrt()));
}

#[test]
fn integer_division() {
    needs_llvm!();
    check("i32", 32, "udiv i32 %a, %b", u64::checked_div);
    check("i64", 64, "srem i64 %a, %b", |a, b| (a as i64).checked_rem(b as i64).map(|r| r as u64));
}
