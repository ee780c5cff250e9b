//! The builder's shaders, images, attributes and locations.

use gcn_run::{CodeObject, ExportTarget, Launch, Outcome, Output, Program};
use gcnc::builder::*;
use gcnc::{Compiler, Error, Format, Options, Target};
use serde_json::{Value as Json, json};

type Result<T = ()> = std::result::Result<T, Error>;

const PROCESSORS: [&str; 5] = ["gfx803", "gfx900", "gfx1030", "gfx1100", "gfx1201"];

/// Runs eight work-items of `@main`, as it was built and as its text reads, on each processor.
fn run(build: impl Fn(&mut Module) -> Result, args: Json, shader: Json, check: impl Fn(&Outcome)) -> Result {
    let launch = json!([{"kernel": "main", "grid": [8, 1, 1], "workgroup": [8, 1, 1], "args": args, "shader": shader}]);
    let launch = Launch::parse_all(&launch.to_string()).unwrap().remove(0);
    for processor in PROCESSORS {
        let mut module = Module::new();
        build(&mut module)?;
        let mut options = Options::default();
        options.verify = true;
        let mut compiler = Compiler::new(Target::new(processor)?.with_triple("amdgcn--")?, options);
        for program in [compiler.compile(module.to_string())?, compiler.compile_module(module)?] {
            let object = CodeObject::parse(&program.emit(Format::Object)?).unwrap();
            check(&object.run(&launch, &Default::default()).unwrap_or_else(|error| panic!("{processor}: {error}")));
        }
    }
    Ok(())
}

/// Each work-item's export to a target, with None for a channel that is left out.
fn exported(outcome: &Outcome, target: u8) -> Vec<(usize, [Option<f32>; 4])> {
    let float = |output| match output {
        Output::Bits(bits) => Some(f32::from_bits(bits)),
        Output::Absent => None,
        Output::Unknown => panic!("a channel is not defined"),
    };
    let exports = &outcome.shader.as_ref().unwrap().exports[&ExportTarget(target)];
    exports.iter().map(|(&item, channels)| (item, channels.map(float))).collect()
}

fn dwords(outcome: &Outcome, argument: usize) -> Vec<u32> {
    let (words, _) = outcome.args[argument].as_deref().unwrap().as_chunks();
    words.iter().copied().map(u32::from_le_bytes).collect()
}

#[test]
fn a_pixel_shader_interpolates_takes_derivatives_and_discards() -> Result {
    let build = |module: &mut Module| {
        let shader = module.pixel_shader("main", &[Type::F32], Type::VOID)?;
        let mut body = module.define(shader)?;
        let x = body.pixel_input(PixelInput::X)?;
        let stays = body.compare(Comparison::FNe, x, body.argument(0)?)?;
        body.discard_unless(stays)?;
        let smooth = body.interpolate(1, 0, body.pixel_input(PixelInput::LinearCenter)?)?;
        let flat = body.flat_attribute(0, 1)?;
        let square = body.binary(Binary::FMul, x, x)?;
        let across = body.derivative(Axis::X, square)?;
        let down = body.derivative(Axis::Y, square)?;
        body.export(Export::Color(0), [smooth, flat, across, down].map(Some), true)?;
        body.ret(None)?;
        body.finish()
    };
    let each = json!({"each": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]});
    let shader = json!({
        "sgprs": [4.0, 0],
        "vgprs": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, each, 0.5, 0, 0, 0, each],
        "attributes": [[[[0.0, 0.0, 0.0], [9.0, 1.0, 1.0]], [[1.0, 10.0, 100.0]]]],
        "coverage": "1011 1111",
    });
    let pixel = |item: usize| {
        let square = |lane: usize| (lane * lane) as f32;
        let across = square(item | 1) - square(item & !1);
        let down = square(item | 2) - square(item & !2);
        (item, [51.0 + 10.0 * item as f32, 9.0, across, down].map(Some))
    };
    run(build, json!([]), shader, |outcome| assert_eq!(exported(outcome, 0), [0, 2, 3, 5, 6, 7].map(pixel)))
}

#[test]
fn a_vertex_shader_exports_a_position() -> Result {
    let build = |module: &mut Module| {
        let shader = module.shader("main", Stage::Vertex, &[Type::I32], &[Type::I32], Type::VOID)?;
        let mut body = module.define(shader)?;
        let x = body.cast(Cast::UiToFp, body.argument(1)?, Type::F32)?;
        body.export(Export::Position(0), [Some(x), None, None, Some(body.argument(0)?)], true)?;
        body.ret(None)?;
        body.finish()
    };
    let expected: Vec<_> = (0..8).map(|item| (item, [Some(item as f32), None, None, Some(1.5)])).collect();
    run(build, json!([]), json!({"sgprs": [1.5], "vgprs": ["index"]}), |outcome| {
        assert_eq!(exported(outcome, 12), expected)
    })
}

/// A compute shader with two images of 8 by 1 texels and a sampler. `texel` gives what it stores in the second image.
fn with_images(
    texel: impl Fn(&mut Body, Image, Value, Value) -> Result<Value>,
    format: &str,
    first: Json,
    check: impl Fn(&Outcome),
) -> Result {
    let build = |module: &mut Module| {
        let descriptor = Type::vector(Type::I32, 8)?;
        let scalars = [descriptor, descriptor, Type::vector(Type::I32, 4)?];
        let shader = module.shader("main", Stage::Compute, &scalars, &[Type::I32], Type::VOID)?;
        module.set_workgroup_size(shader, [8, 1, 1])?;
        let mut body = module.define(shader)?;
        let from = Image { descriptor: body.argument(0)?, dimension: Dimension::Plane };
        let to = Image { descriptor: body.argument(1)?, ..from };
        let sampler = body.argument(2)?;
        let id = body.argument(3)?;
        let value = texel(&mut body, from, sampler, id)?;
        let zero = body.int(Type::I32, 0)?;
        body.store_texel(to, &[id, zero], None, value)?;
        body.ret(None)?;
        body.finish()
    };
    let image = |buffer| json!({"image": buffer, "size": [8, 1, 1], "format": format});
    let shader = json!({"sgprs": [image(0), image(1), {"sampler": {"wrap": "clamp"}}], "vgprs": ["index"]});
    run(build, json!([first, {"u32": [0, 0, 0, 0, 0, 0, 0, 0]}]), shader, check)
}

#[test]
fn images_are_loaded_updated_and_measured() -> Result {
    let texel = |body: &mut Body, image, _, id| {
        let zero = body.int(Type::I32, 0)?;
        let loaded = body.load_texel(Type::I32, image, &[id, zero], Some(zero))?;
        let size = body.image_size(image, zero)?;
        let width = body.element(size, zero)?;
        let old = body.atomic_texel(Atomic::Add, image, &[id, zero], width)?;
        body.binary(Binary::Mul, loaded, old)
    };
    with_images(texel, "32_uint", json!({"u32": [1, 2, 3, 4, 5, 6, 7, 8]}), |outcome| {
        assert_eq!(dwords(outcome, 0), [9, 10, 11, 12, 13, 14, 15, 16]);
        assert_eq!(dwords(outcome, 1), [1, 4, 9, 16, 25, 36, 49, 64]);
    })
}

#[test]
fn images_are_sampled_and_gathered() -> Result {
    let texel = |body: &mut Body, image, sampler, id| {
        let eighth = body.float(Type::F32, 0.125)?;
        let inset = body.float(Type::F32, 0.1)?;
        let column = body.cast(Cast::UiToFp, id, Type::F32)?;
        let u = body.intrinsic("llvm.fma", &[column, eighth, inset], Type::F32)?;
        let zero = body.float(Type::F32, 0.0)?;
        let first = body.int(Type::I32, 0)?;

        let mut shifted = Sampling::default();
        shifted.level = Level::Given(zero);
        shifted.offset = Some(body.int(Type::I32, 2)?);
        let sample = body.sample(image, sampler, &[u, inset], shifted)?;
        let mut plain = Sampling::default();
        plain.level = Level::Zero;
        let corners = body.gather(image, sampler, 0, &[u, inset], plain)?;
        let two_on = body.element(sample, first)?;
        let own = body.element(corners, first)?;
        body.binary(Binary::FMul, two_on, own)
    };
    with_images(texel, "32_float", json!({"f32": [1, 2, 3, 4, 5, 6, 7, 8]}), |outcome| {
        assert_eq!(dwords(outcome, 1), [3.0, 8.0, 15.0, 24.0, 35.0, 48.0, 56.0, 64.0].map(f32::to_bits));
    })
}

#[test]
fn what_the_hardware_lacks_is_refused() -> Result {
    let mut module = Module::new();
    let shader = module.shader("main", Stage::Vertex, &[Type::vector(Type::I32, 8)?], &[Type::F32], Type::VOID)?;
    let mut body = module.define(shader)?;
    let image = Image { descriptor: body.argument(0)?, dimension: Dimension::Multisampled };
    let x = body.argument(1)?;
    let sampler = body.zero(Type::vector(Type::I32, 4)?)?;
    let message = |error: Error| error.message().to_owned();
    assert!(message(body.sample(image, sampler, &[x; 3], Sampling::default()).unwrap_err()).contains("no such access"));
    assert!(message(body.load_texel(Type::F32, image, &[x], None).unwrap_err()).contains("cannot take"));
    assert!(message(body.pixel_input(PixelInput::X).unwrap_err()).contains("`pixel_shader`"));
    assert!(message(body.export(Export::Color(8), [None; 4], true).unwrap_err()).contains("no export Color(8)"));
    assert!(message(body.export(Export::Depth, [Some(sampler); 4], true).unwrap_err()).contains("a channel is"));
    drop(body);
    assert!(message(crate::compiler().compile_module(module).unwrap_err()).contains("shader \"main\" has no finished"));
    Ok(())
}

#[test]
fn attributes_and_promises_reach_the_ir() -> Result {
    let mut module = Module::new();
    let kernel = module.kernel("k", &[("out", Type::pointer(Space::Global)), ("n", Type::I32)])?;
    module.set_attribute(kernel, "denormal-fp-math-f32", "ieee")?;
    module.set_attribute(kernel, "denormal-fp-math", "preserve-sign")?;
    module.set_passing(kernel, 0, Passing::NoAlias)?;
    assert!(module.set_attribute(kernel, "amdgpu-num-vgprs", "8").is_err());
    assert!(module.set_passing(kernel, 1, Passing::NoAlias).is_err());
    let mut body = module.define(kernel)?;
    let n = body.argument(1)?;
    let double = body.binary(Binary::Add, n, n)?;
    body.promise(double, Promise::NoUnsignedWrap)?;
    assert!(body.promise(n, Promise::NoUnsignedWrap).is_err());
    let address = body.element_address(Type::I32, body.argument(0)?, double)?;
    body.promise(address, Promise::InBounds)?;
    body.store(address, n)?;
    body.ret(None)?;
    body.finish()?;

    let text = module.to_string();
    for part in ["noalias", "add nuw", "getelementptr inbounds"] {
        assert!(text.contains(part), "{text}");
    }
    let assembly = String::from_utf8(crate::compiler().compile_module(module)?.emit(Format::Assembly)?).unwrap();
    assert!(assembly.contains("denorm_mode_32 3") && assembly.contains("denorm_mode_16_64 0"), "{assembly}");
    Ok(())
}

/// A kernel that calls a function at line 7, where `finish` adds what line 3 does.
fn located(finish: impl FnOnce(&mut Body, Value) -> Result) -> Result<gcnc::Program> {
    let mut module = Module::new();
    let inner = module.function("inner", &[Type::pointer(Space::Global)], Type::VOID)?;
    let mut body = module.define(inner)?;
    body.locate("library.toy", 3, 5)?;
    let pointer = body.argument(0)?;
    finish(&mut body, pointer)?;
    body.ret(None)?;
    body.finish()?;
    let kernel = module.kernel("k", &[("out", Type::pointer(Space::Global))])?;
    let mut body = module.define(kernel)?;
    body.locate("main.toy", 7, 1)?;
    body.call(inner, &[body.argument(0)?])?;
    body.ret(None)?;
    body.finish()?;
    crate::compiler().compile_module(module)
}

#[test]
fn a_fault_and_an_error_name_the_source() -> Result {
    let stores_wide = |body: &mut Body, pointer| {
        let wide = body.int(Type::I64, 1)?;
        body.store(pointer, wide)
    };
    let object = CodeObject::parse(&located(stores_wide)?.emit(Format::CodeObject)?).unwrap();
    let launch = Launch::new("k", [1; 3], [1; 3], vec![gcn_run::Argument::Buffer(vec![0; 4])]);
    let fault = object.run(&launch, &Default::default()).unwrap_err().to_string();
    assert!(fault.ends_with("at library.toy:3, called from main.toy:7"), "{fault}");

    let is_for_rdna = |body: &mut Body, pointer| {
        let value = body.load(Type::I32, pointer)?;
        let swapped = body.intrinsic("llvm.amdgcn.permlane64", &[value], Type::I32)?;
        body.store(pointer, swapped)
    };
    let error = located(is_for_rdna).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((error.file(), place.line, place.column), (Some("library.toy"), 3, 5));
    Ok(())
}
