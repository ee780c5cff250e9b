//! What the builder makes computes the right values.

use crate::compiler;
use gcn_run::{Argument, CodeObject, Launch, Program};
use gcnc::builder::*;
use gcnc::{Error, Format};

type Result<T = ()> = std::result::Result<T, Error>;

/// Runs two work-groups of 128, and gives the `i32` that `compute` makes from each work-item's place in the grid.
fn run(compute: impl FnOnce(&mut Body, Value) -> Result<Value>) -> Result<Vec<i32>> {
    let mut module = Module::new();
    let kernel = module.kernel("k", &[("out", Type::pointer(Space::Global))])?;
    module.set_workgroup_size(kernel, [128, 1, 1])?;
    let mut body = module.define(kernel)?;
    let group = body.workgroup_id(Axis::X)?;
    let item = body.workitem_id(Axis::X)?;
    let size = body.int(Type::I32, 128)?;
    let first = body.binary(Binary::Mul, group, size)?;
    let id = body.binary(Binary::Add, first, item)?;
    let result = compute(&mut body, id)?;
    let address = body.element_address(Type::I32, body.argument(0)?, id)?;
    body.store(address, result)?;
    body.ret(None)?;
    body.finish()?;

    let text = module.to_string();
    let launch =
        Launch { lds: 512, ..Launch::new("k", [256, 1, 1], [128, 1, 1], vec![Argument::Buffer(vec![0; 1024])]) };
    let [built, printed] = [compiler().compile_module(module)?, compiler().compile(&text)?].map(|program| {
        let object = CodeObject::parse(&program.emit(Format::CodeObject).unwrap()).unwrap();
        object.run(&launch, &Default::default()).unwrap().args.remove(0).unwrap()
    });
    assert_eq!(built, printed, "{text}");
    let (words, _) = built.as_chunks();
    Ok(words.iter().copied().map(i32::from_le_bytes).collect())
}

#[track_caller]
fn check(expected: impl Fn(i32) -> i32, compute: impl FnOnce(&mut Body, Value) -> Result<Value>) -> Result {
    assert_eq!(run(compute)?, (0..256).map(expected).collect::<Vec<_>>());
    Ok(())
}

/// `a op b`, where `b` is a constant of `a`'s type.
fn with(body: &mut Body, op: Binary, a: Value, b: i64) -> Result<Value> {
    let b = body.int(body.type_of(a)?, b)?;
    body.binary(op, a, b)
}

type Row<Op, T, R> = (Op, fn(T, T) -> R);

#[test]
fn integer_operations() -> Result {
    use Binary::*;
    let rows: [Row<Binary, i32, i32>; 13] = [
        (Add, |a, b| a + b),
        (Sub, |a, b| a - b),
        (Mul, |a, b| a * b),
        (UDiv, |a, b| (a as u32 / b as u32) as i32),
        (SDiv, |a, b| a / b),
        (URem, |a, b| (a as u32 % b as u32) as i32),
        (SRem, |a, b| a % b),
        (Shl, |a, b| a << b),
        (LShr, |a, b| (a as u32 >> b) as i32),
        (AShr, |a, b| a >> b),
        (And, |a, b| a & b),
        (Or, |a, b| a | b),
        (Xor, |a, b| a ^ b),
    ];
    for (op, expected) in rows {
        let compute = |body: &mut Body, id| {
            let centred = with(body, Add, id, -100)?;
            with(body, op, centred, 7)
        };
        check(|id| expected(id - 100, 7), compute)?;
    }
    Ok(())
}

#[test]
fn float_operations() -> Result {
    use Binary::*;
    let rows: [Row<Binary, f32, f32>; 5] =
        [(FAdd, |a, b| a + b), (FSub, |a, b| a - b), (FMul, |a, b| a * b), (FDiv, |a, b| a / b), (FRem, |a, b| a % b)];
    for (op, expected) in rows {
        check(
            |id| (-expected(id as f32, 2.5)).to_bits() as i32,
            |body, id| {
                let a = body.cast(Cast::SiToFp, id, Type::F32)?;
                let b = body.float(Type::F32, 2.5)?;
                let result = body.binary(op, a, b).and_then(|it| body.negate(it))?;
                body.cast(Cast::Bitcast, result, Type::I32)
            },
        )?;
    }
    Ok(())
}

#[test]
fn comparisons() -> Result {
    use Comparison::*;
    // Bit 0 is for a value that is less, then come equal, greater, and negative or a NaN.
    #[rustfmt::skip]
    let integers = [
        (Eq, 0b0010), (Ne, 0b1101), (ULt, 0b0001), (ULe, 0b0011), (UGt, 0b1100), (UGe, 0b1110),
        (SLt, 0b1001), (SLe, 0b1011), (SGt, 0b0100), (SGe, 0b0110),
    ];
    let floats =
        [(FEq, 0b0010), (FNe, 0b1101), (FLt, 1), (FLe, 0b0011), (FGt, 0b0100), (FGe, 0b0110), (Unordered, 0b1000)];
    for (ty, rows) in [(Type::I32, &integers[..]), (Type::F32, &floats[..])] {
        for &(comparison, holds) in rows {
            let compute = |body: &mut Body, id| {
                let table = body.module().array(ty, 4)?;
                let bytes = [1f32.to_bits(), 2f32.to_bits(), 3f32.to_bits(), u32::MAX].map(u32::to_le_bytes);
                let table = body.module().constant("table", table, bytes.as_flattened())?;
                let table = body.address_of(table)?;
                let index = with(body, Binary::And, id, 3)?;
                let a = body.element_address(ty, table, index).and_then(|address| body.load(ty, address))?;
                let b = body.float(Type::F32, 2.0).and_then(|two| body.cast(Cast::Bitcast, two, ty))?;
                let holds = body.compare(comparison, a, b)?;
                let one = body.int(Type::I32, 1)?;
                let zero = body.zero(Type::I32)?;
                body.select(holds, one, zero)
            };
            check(|id| holds >> (id & 3) & 1, compute)?;
        }
    }
    Ok(())
}

#[test]
fn casts() -> Result {
    use Cast::*;
    let chain = |steps: &[(Cast, Type)], expected: fn(i32) -> i32| {
        check(expected, |body, id| steps.iter().try_fold(id, |value, &(cast, ty)| body.cast(cast, value, ty)))
    };
    let byte = (Trunc, Type::I8);
    chain(&[byte, (SExt, Type::I32)], |id| (id as i8).into())?;
    chain(&[byte, (ZExt, Type::I32)], |id| id)?;
    chain(&[byte, (SiToFp, Type::F32), (FpExt, Type::F64), (FpToSi, Type::I32)], |id| (id as i8).into())?;
    chain(&[byte, (UiToFp, Type::F32), (FpTrunc, Type::F16), (FpToUi, Type::I32)], |id| id)?;
    let [lds, flat] = [gcnc::builder::Space::Lds, gcnc::builder::Space::Flat].map(Type::pointer);
    chain(&[(IntToPtr, lds), (Cast::Space, flat), (PtrToInt, Type::I32)], |id| id)
}

#[test]
fn constants_are_rounded_once_and_extended() -> Result {
    let just_past_a_tie = |bits: i32| 1.0 + 2f64.powi(-bits) + 2f64.powi(-40);
    for (ty, value, bits) in [
        (Type::F16, just_past_a_tie(11), 0x3c01),
        (Type::F16, 1.0 + 2f64.powi(-11), 0x3c00),
        (Type::F16, -1e300, 0xfc00),
        (Type::BF16, just_past_a_tie(8), 0x3f81),
        (Type::BF16, -1e-300, 0x8000),
    ] {
        check(
            |_| bits,
            |body, _| {
                let bits = body.float(ty, value).and_then(|it| body.cast(Cast::Bitcast, it, Type::I16))?;
                body.cast(Cast::ZExt, bits, Type::I32)
            },
        )?;
    }
    check(
        |_| 0x3ff,
        |body, _| {
            let wide = body.int(Type::int(100)?, -5)?;
            with(body, Binary::LShr, wide, 90).and_then(|top| body.cast(Cast::Trunc, top, Type::I32))
        },
    )
}

#[test]
fn a_loop_and_a_switch() -> Result {
    check(
        |id| [-1, id * (id - 1) / 2, id, -1][id as usize % 4],
        |body, id| {
            let head = body.block(&[Type::I32; 2])?;
            let other = body.block(&[])?;
            let done = body.block(&[Type::I32])?;
            let start = body.block(&[])?;
            let zero = body.zero(Type::I32)?;
            let none = body.int(Type::I32, -1)?;
            let selector = with(body, Binary::And, id, 3)?;
            body.switch(selector, &[(1, start), (2, other)], (done, &[none]))?;
            body.switch_to(start)?;
            body.jump(head, &[zero, zero])?;
            body.switch_to(other)?;
            body.jump(done, &[id])?;
            body.switch_to(head)?;
            let count = body.parameter(head, 0)?;
            let sum = body.parameter(head, 1)?;
            let next = [with(body, Binary::Add, count, 1)?, body.binary(Binary::Add, sum, count)?];
            let goes_on = body.compare(Comparison::ULt, count, id)?;
            body.branch(goes_on, (head, &next), (done, &[sum]))?;
            body.switch_to(done)?;
            body.parameter(done, 0)
        },
    )
}

#[test]
fn a_recursive_function_that_is_defined_on_the_way() -> Result {
    check(
        |id| (1..=id % 8).product(),
        |body, id| {
            let factorial = body.module().function("factorial", &[Type::I32], Type::I32)?;
            let mut inner = body.module().define(factorial)?;
            let n = inner.argument(0)?;
            let one = inner.int(Type::I32, 1)?;
            let small = inner.block(&[])?;
            let large = inner.block(&[])?;
            let is_small = inner.compare(Comparison::ULe, n, one)?;
            inner.branch(is_small, (small, &[]), (large, &[]))?;
            inner.switch_to(small)?;
            inner.ret(Some(one))?;
            inner.switch_to(large)?;
            let less = inner.binary(Binary::Sub, n, one)?;
            let rest = inner.call(factorial, &[less])?;
            let product = inner.binary(Binary::Mul, n, rest)?;
            inner.ret(Some(product))?;
            inner.finish()?;
            with(body, Binary::And, id, 7).and_then(|n| body.call(factorial, &[n]))
        },
    )
}

#[test]
fn waves_exchange_values_through_lds() -> Result {
    for is_dynamic in [false, true] {
        check(
            |id| id ^ 127,
            |body, id| {
                let module = body.module();
                let ty = module.array(Type::I32, 128)?;
                let tile = if is_dynamic { module.dynamic_lds("tile", Type::I32)? } else { module.lds("tile", ty)? };
                let tile = body.address_of(tile)?;
                let item = body.workitem_id(Axis::X)?;
                body.element_address(Type::I32, tile, item).and_then(|own| body.store(own, id))?;
                body.barrier()?;
                let mirrored = with(body, Binary::Xor, item, 127)?;
                body.element_address(Type::I32, tile, mirrored).and_then(|other| body.load(Type::I32, other))
            },
        )?;
    }
    Ok(())
}

#[test]
fn atomic_updates() -> Result {
    use Atomic::*;
    fn on_floats(op: fn(f32, f32) -> f32, a: i32, b: i32) -> i32 {
        op(f32::from_bits(a as u32), f32::from_bits(b as u32)).to_bits() as i32
    }
    let rows: [Row<Atomic, i32, i32>; 13] = [
        (Exchange, |_, b| b),
        (Add, i32::wrapping_add),
        (Sub, i32::wrapping_sub),
        (And, |a, b| a & b),
        (Or, |a, b| a | b),
        (Xor, |a, b| a ^ b),
        (SMin, i32::min),
        (SMax, i32::max),
        (UMin, |a, b| (a as u32).min(b as u32) as i32),
        (UMax, |a, b| (a as u32).max(b as u32) as i32),
        (FAdd, |a, b| on_floats(|a, b| a + b, a, b)),
        (FMin, |a, b| on_floats(f32::min, a, b)),
        (FMax, |a, b| on_floats(f32::max, a, b)),
    ];
    let old = 1.5f32.to_bits() as i32;
    let operand = (-2.75f32).to_bits() as i32;
    for (op, expected) in rows {
        check(
            |_| expected(old, operand),
            |body, id| {
                let ty = if matches!(op, FAdd | FMin | FMax) { Type::F32 } else { Type::I32 };
                let cells = body.module().array(ty, 256)?;
                let cells = body.module().global("cells", cells, &old.to_le_bytes().repeat(256))?;
                let cell = body.address_of(cells).and_then(|cells| body.element_address(ty, cells, id))?;
                let operand = body.int(Type::I32, operand.into()).and_then(|it| body.cast(Cast::Bitcast, it, ty))?;
                body.atomic(op, cell, operand, Ordering::AcqRel, Scope::Device)?;
                let mut access = Access::default();
                access.atomic = Some((Ordering::Acquire, Scope::Device));
                body.load_with(Type::I32, cell, access)
            },
        )?;
    }
    Ok(())
}

#[test]
fn one_work_item_wins_a_compare_and_exchange() -> Result {
    let wins = run(|body, id| {
        let lock = body.module().global("lock", Type::I32, &[])?;
        let lock = body.address_of(lock)?;
        let free = body.zero(Type::I32)?;
        let taken = with(body, Binary::Add, id, 1)?;
        let (_, has_won) = body.compare_exchange(lock, free, taken, Ordering::SeqCst, Scope::System)?;
        body.cast(Cast::ZExt, has_won, Type::I32)
    })?;
    assert_eq!(wins.iter().sum::<i32>(), 1);
    Ok(())
}

#[test]
fn vectors_and_structs_pass_through_the_stack() -> Result {
    check(
        |id| id.count_ones() as i32 + 5,
        |body, id| {
            let pair = Type::vector(Type::I32, 2)?;
            let record = body.module().structure(&[Type::I8, pair])?;
            assert_eq!(body.module().size_of(record)?, 16);
            let blank = body.undefined(pair)?;
            let zero = body.zero(Type::I32)?;
            let fives = body.int(pair, 5)?;
            let vector = body.with_element(blank, zero, id).and_then(|it| body.shuffle(it, fives, &[3, 0]))?;
            let whole = body.zero(record).and_then(|it| body.with_member(it, 1, vector))?;
            let first = body.stack_slot(record)?;
            let second = body.stack_slot(record)?;
            body.store(first, whole)?;
            let size = body.int(Type::I32, 16)?;
            let volatile = body.zero(Type::I1)?;
            body.intrinsic("llvm.memcpy", &[second, first, size, volatile], Type::VOID)?;
            let vector = body.member_address(record, second, 1).and_then(|field| body.load(pair, field))?;
            let one = body.int(Type::I32, 1)?;
            let five = body.element(vector, zero)?;
            let id = body.element(vector, one)?;
            let count = body.intrinsic("llvm.ctpop.i32", &[id], Type::I32)?;
            body.binary(Binary::Add, count, five)
        },
    )
}

#[test]
fn only_relaxed_operations_are_fused() -> Result {
    let x = 1.0 + 2f32.powi(-12);
    for (liberties, expected) in [(&[][..], x * x - 1.0), (&[Relaxation::Contract], x.mul_add(x, -1.0))] {
        check(
            |_| expected.to_bits() as i32,
            |body, _| {
                let cell = body.module().global("x", Type::F32, &x.to_le_bytes())?;
                let address = body.address_of(cell)?;
                let x = body.load(Type::F32, address)?;
                let less = body.float(Type::F32, -1.0)?;
                body.relax(liberties);
                let square = body.binary(Binary::FMul, x, x)?;
                let result = body.binary(Binary::FAdd, square, less)?;
                body.cast(Cast::Bitcast, result, Type::I32)
            },
        )?;
    }
    Ok(())
}
