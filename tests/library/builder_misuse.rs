//! Misuse of the builder is an error, and leaves the IR as it was.

use crate::compiler;
use fastrand::Rng;
use gcnc::builder::*;
use gcnc::{Error, ErrorKind, Format};

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, part: &str) {
    let error = outcome.err().expect("it was accepted");
    assert!(error.kind() == ErrorKind::Input && error.message().contains(part), "{error}");
}

#[test]
fn declarations() -> Result<(), Error> {
    let mut module = Module::new();
    assert_refused(Type::int(0), "1 to 1024 bits");
    assert_refused(Type::vector(Type::I8, 65536), "1 to 4096 elements");
    assert_refused(Type::vector(Type::VOID, 2), "scalars");
    assert_refused(module.array(Type::I64, u64::MAX), "limit of 4 GiB");
    assert_refused((0..100).try_fold(Type::I8, |inner, _| module.structure(&[inner])), "limit of 64");
    assert_refused(module.function("f", &[Type::VOID], Type::VOID), "`void`");
    assert_refused(module.global("g", Type::I8, &[1, 2]), "smaller than its initialiser");
    assert_refused(module.kernel("", &[]), "cannot be a symbol's name");
    let kernel = module.kernel("f", &[])?;
    assert_refused(module.set_workgroup_size(kernel, [1 << 31, 2, 1]), "1 to 1024");
    drop(module.define(kernel)?);
    assert_refused(compiler().compile_module(module), "\"f\" has no finished body");
    Ok(())
}

#[test]
fn handles_from_elsewhere() -> Result<(), Error> {
    let mut module = Module::new();
    let mut other = Module::new();
    let kernel = module.kernel("k", &[("", Type::I32)])?;
    let foreign = other.kernel("k", &[("", Type::I32)])?;
    let ty = other.array(Type::I8, 4)?;
    let variable = other.lds("v", Type::I8)?;
    let mut elsewhere = other.define(foreign)?;
    let value = elsewhere.argument(0)?;
    let block = elsewhere.block(&[])?;
    let mut body = module.define(kernel)?;
    assert_refused(body.binary(Binary::Add, value, value), "another function");
    assert_refused(body.jump(block, &[]), "another function");
    assert_refused(body.zero(ty), "another module");
    assert_refused(body.address_of(variable), "another module");
    assert_refused(body.call(foreign, &[]), "another module");
    *body.module() = Module::new();
    assert_refused(body.ret(None), "replaced");
    assert_refused(body.finish(), "replaced");
    Ok(())
}

#[test]
fn control_flow() -> Result<(), Error> {
    let mut module = Module::new();
    let function = module.function("f", &[Type::I1], Type::I32)?;
    assert_refused(module.define(function)?.finish(), "in \"f\": block 0 does not end");
    let mut body = module.define(function)?;
    let condition = body.argument(0)?;
    let side = body.block(&[])?;
    let join = body.block(&[])?;
    assert_refused(body.argument(1), "no parameter 1");
    assert_refused(body.ret(None), "returns `i32`");
    assert_refused(body.jump(side, &[condition]), "each parameter");
    assert_refused(body.jump(body.current_block(), &[condition]), "first block");
    body.branch(condition, (side, &[]), (join, &[]))?;
    assert_refused(body.unreachable(), "has ended");
    body.switch_to(side)?;
    let value = body.cast(Cast::ZExt, condition, Type::I32)?;
    body.jump(join, &[])?;
    body.switch_to(join)?;
    body.ret(Some(value))?;
    assert_refused(body.finish(), "not defined on every path");
    Ok(())
}

/// Adds an instruction with random operands, most of which do not fit.
fn random_instruction(body: &mut Body, random: &mut Rng, values: &[Value], types: &[Type]) -> Result<Value, Error> {
    let [a, b, c] = std::array::from_fn(|_| values[random.usize(..values.len())]);
    let ty = types[random.usize(..types.len())];
    let small = random.u32(..5);
    let mut access = Access::default();
    access.align = Some(small);
    access.volatile = true;
    match random.u8(..18) {
        0 => body.int(ty, random.i64(..)),
        1 => body.float(ty, random.f64()),
        2 => body.zero(ty),
        3 => body.binary([Binary::Add, Binary::FMul][random.usize(..2)], a, b),
        4 => body.compare([Comparison::SLt, Comparison::FLt][random.usize(..2)], a, b),
        5 => body.cast([Cast::ZExt, Cast::Bitcast, Cast::FpToSi][random.usize(..3)], a, ty),
        6 => body.select(a, b, c),
        7 => body.element(a, b),
        8 => body.with_element(a, b, c),
        9 => body.shuffle(a, b, &[0, 5, 2, 9][..small as usize]),
        10 => body.member(a, small),
        11 => body.with_member(a, small, b),
        12 => body.member_address(ty, a, small),
        13 => body.load_with(ty, a, access),
        14 => body.store_with(a, b, access).map(|()| b),
        15 => body.compare_exchange(a, b, c, Ordering::Relaxed, Scope::Wave).map(|(old, _)| old),
        16 => body.intrinsic("llvm.fma", &[a, b, c, a][..small as usize], ty),
        _ => body.element_address(ty, a, b),
    }
}

fn add_kernel_that_calls(module: &mut Module, function: Function, params: &[Type]) -> Result<(), Error> {
    let kernel = module.kernel("k", &[])?;
    let mut body = module.define(kernel)?;
    let arguments = params.iter().map(|&ty| body.zero(ty)).collect::<Result<Vec<_>, _>>()?;
    body.call(function, &arguments)?;
    body.ret(None)?;
    body.finish()
}

#[test]
fn random_calls_leave_a_module_that_compiles() -> Result<(), Error> {
    let mut accepted = 0;
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut module = Module::new();
        let mut params = vec![Type::I1, Type::I32, Type::F32, Type::int(65)?, Type::vector(Type::F16, 3)?];
        params.extend([Type::pointer(Space::Global), module.structure(&[Type::I32, Type::F32])?]);
        let callee = module.function("g", &[], Type::VOID)?;
        let function = module.function("f", &params, Type::VOID)?;

        let mut body = module.define(function)?;
        let mut values = (0..params.len()).map(|index| body.argument(index)).collect::<Result<Vec<_>, _>>()?;
        values.push(body.call(callee, &[])?);
        let types = [&params[..], &[Type::VOID]].concat();
        for _ in 0..200 {
            if let Ok(value) = random_instruction(&mut body, &mut random, &values, &types) {
                values.push(value);
                accepted += 1;
            }
        }
        body.ret(None)?;
        body.finish()?;

        add_kernel_that_calls(&mut module, function, &params)?;
        compiler().compile_module(module)?.emit(Format::Object)?;
    }
    assert!(accepted > 1000, "{accepted}");
    Ok(())
}
