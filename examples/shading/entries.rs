//! The two ways to run a program: a pixel shader and a kernel, each with what launches it on the emulator.

use crate::{HEIGHT, Pixel, Result, WIDTH};
use gcn_run::{Argument, CodeObject, ExportTarget, Launch, Output, Program};
use gcnc::builder::{Axis, Binary, Body, Cast, Export, Function, Module, PixelInput, Space, Type, Value};
use serde_json::json;

/// Calls `main` for the centre of a pixel, with coordinates from 0 to 1. Gives red, green and blue.
fn colour(body: &mut Body, main: Function, position: [Value; 2]) -> Result<Vec<Value>> {
    let mut coordinates = Vec::new();
    for (along, size) in position.into_iter().zip([WIDTH, HEIGHT]) {
        let step = body.float(Type::F32, 1.0 / size as f64)?;
        coordinates.push(body.binary(Binary::FMul, along, step)?);
    }
    let colour = body.call(main, &coordinates)?;
    let mut channels = Vec::new();
    for index in 0..3 {
        let index = body.int(Type::I32, index)?;
        channels.push(body.element(colour, index)?);
    }
    Ok(channels)
}

/// Its one scalar argument is the table in which PAL keeps the descriptor of scratch memory.
pub fn add_pixel_shader(module: &mut Module, main: Function) -> Result<()> {
    let shader = module.pixel_shader("paint", &[Type::I32], Type::VOID)?;
    let mut body = module.define(shader)?;
    let position = [body.pixel_input(PixelInput::X)?, body.pixel_input(PixelInput::Y)?];
    let channels = colour(&mut body, main, position)?;
    body.export(Export::Color(0), std::array::from_fn(|index| channels.get(index).copied()), true)?;
    body.ret(None)?;
    Ok(body.finish()?)
}

/// Draws row by row, and plays the rasteriser's part.
pub fn draw(object: &CodeObject) -> Result<Vec<Pixel>> {
    let centres: Vec<f64> = (0..WIDTH).map(|column| column as f64 + 0.5).collect();
    let mut pixels = Vec::new();
    for row in 0..HEIGHT {
        // Sixteen dwords of other inputs come before the position.
        let mut vgprs = vec![json!(0); 16];
        vgprs.extend([json!({"each": centres}), json!(row as f64 + 0.5)]);
        let shader = json!({"sgprs": ["driver", 0], "vgprs": vgprs});
        let launch = json!([{"kernel": "paint", "grid": [WIDTH, 1, 1], "workgroup": [WIDTH, 1, 1], "shader": shader}]);
        let outcome = object.run(&Launch::parse_all(&launch.to_string())?[0], &Default::default())?;
        let outputs = outcome.shader.ok_or("the shader has no outputs")?;
        for channels in outputs.exports[&ExportTarget(0)].values() {
            let &[Output::Bits(red), Output::Bits(green), Output::Bits(blue), _] = channels else {
                return Err("a colour is not defined".into());
            };
            pixels.push([red, green, blue].map(f32::from_bits));
        }
    }
    Ok(pixels)
}

/// Each work-group paints a row.
pub fn add_kernel(module: &mut Module, main: Function) -> Result<()> {
    let kernel = module.kernel("paint", &[("picture", Type::pointer(Space::Global))])?;
    module.set_workgroup_size(kernel, [WIDTH as u32, 1, 1])?;
    let pixel_type = module.array(Type::F32, 3)?;
    let row_type = module.array(pixel_type, WIDTH as u64)?;
    let mut body = module.define(kernel)?;
    let column = body.workitem_id(Axis::X)?;
    let row = body.workgroup_id(Axis::Y)?;

    let half = body.float(Type::F32, 0.5)?;
    let mut position = [column, row];
    for along in &mut position {
        let edge = body.cast(Cast::UiToFp, *along, Type::F32)?;
        *along = body.binary(Binary::FAdd, edge, half)?;
    }
    let row_start = body.element_address(row_type, body.argument(0)?, row)?;
    let pixel = body.element_address(pixel_type, row_start, column)?;
    for (index, channel) in (0..).zip(colour(&mut body, main, position)?) {
        let address = body.member_address(pixel_type, pixel, index)?;
        body.store(address, channel)?;
    }
    body.ret(None)?;
    Ok(body.finish()?)
}

pub fn dispatch(object: &CodeObject) -> Result<Vec<Pixel>> {
    let picture = Argument::Buffer(vec![0; WIDTH * HEIGHT * size_of::<Pixel>()]);
    let launch = Launch::new("paint", [WIDTH as u32, HEIGHT as u32, 1], [WIDTH as u32, 1, 1], vec![picture]);
    let outcome = object.run(&launch, &Default::default())?;
    let (words, _) = outcome.args[0].as_deref().unwrap_or_default().as_chunks();
    let (pixels, _) = words.as_chunks();
    Ok(pixels.iter().map(|pixel| pixel.map(f32::from_le_bytes)).collect())
}
