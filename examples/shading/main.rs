//! A compiler for a small shading language, with gcnc as all of its back end.
//!
//!     cargo run --example shading -- examples/shading/julia.shade julia.ppm [DEVICE_LIBS]
//!
//! A program has functions on `float` and `vec3`, with variables, `if` and `while`. Its `vec3 main(float x, float y)`
//! gives the colour at each point of the unit square. It is compiled to a pixel shader and to a kernel, both run on the
//! emulator, and the picture has the shader's result above the kernel's.

mod entries;
mod expressions;
mod statements;
mod tokens;

use gcn_run::CodeObject;
use gcnc::builder::{Function, Module};
use gcnc::{Compiler, Format, Options, Target};
use std::path::PathBuf;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// Red, green and blue, from 0 to 1.
type Pixel = [f32; 3];

const PROCESSOR: &str = "gfx1030";
const WIDTH: usize = 256;
const HEIGHT: usize = 160;

struct Source<'a> {
    file: &'a str,
    text: &'a str,
    /// The folder with ROCm's `ocml.bc`.
    device_libs: Option<PathBuf>,
}

/// Where the package `rocm-device-libs` has them, if it is installed.
fn debians_device_libs() -> Option<PathBuf> {
    let folder = PathBuf::from(format!("/usr/lib/{}-linux-gnu/amdgcn/bitcode", std::env::consts::ARCH));
    folder.is_dir().then_some(folder)
}

impl Source<'_> {
    fn compile(
        &self,
        add_entry: fn(&mut Module, Function) -> Result<()>,
        triple: &str,
        format: Format,
    ) -> Result<CodeObject> {
        let mut module = Module::new();
        let main = statements::translate(&mut module, self.file, self.text)?;
        add_entry(&mut module, main)?;

        let mut options = Options::default();
        options.optimize_ir = true;
        options.device_libs = self.device_libs.clone();
        let mut compiler = Compiler::new(Target::new(PROCESSOR)?.with_triple(triple)?, options);
        let program = compiler
            .compile_module(module)
            .map_err(|error| format!("{}:{error}", error.file().unwrap_or(self.file)))?;
        Ok(CodeObject::parse(&program.emit(format)?)?)
    }

    /// The shader's picture and the kernel's.
    fn paint(&self) -> Result<[Vec<Pixel>; 2]> {
        let shader = self.compile(entries::add_pixel_shader, "amdgcn-amd-amdpal", Format::Object)?;
        let kernel = self.compile(entries::add_kernel, "amdgcn-amd-amdhsa", Format::CodeObject)?;
        Ok([entries::draw(&shader)?, entries::dispatch(&kernel)?])
    }
}

fn run() -> Result<()> {
    let mut words = std::env::args().skip(1);
    let (Some(file), Some(output)) = (words.next(), words.next()) else {
        return Err("usage: shading PROGRAM PICTURE.ppm [DEVICE_LIBS]".into());
    };
    let device_libs = words.next().map(PathBuf::from).or_else(debians_device_libs);
    let pictures = Source { file: &file, text: &std::fs::read_to_string(&file)?, device_libs }.paint()?;
    let mut bytes = format!("P6 {WIDTH} {} 255\n", 2 * HEIGHT).into_bytes();
    bytes.extend(pictures.concat().as_flattened().iter().map(|channel| (255.0 * channel).round() as u8));
    Ok(std::fs::write(output, bytes)?)
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_paints(text: &str, device_libs: Option<PathBuf>, expected: impl Fn(f32, f32) -> Pixel) {
        for picture in (Source { file: "test.shade", text, device_libs }).paint().unwrap() {
            assert_eq!(picture.len(), WIDTH * HEIGHT);
            for (index, pixel) in picture.into_iter().enumerate() {
                let x = ((index % WIDTH) as f32 + 0.5) * (1.0 / WIDTH as f32);
                let y = ((index / WIDTH) as f32 + 0.5) * (1.0 / HEIGHT as f32);
                let is_near = pixel.iter().zip(expected(x, y)).all(|(got, expected)| (got - expected).abs() < 1e-4);
                assert!(is_near, "at {x}, {y}: {pixel:?} is not {:?}", expected(x, y));
            }
        }
    }

    #[test]
    fn loops_and_functions_give_their_values() {
        let text = "float doublings(float v) { float n = 0; while (v < 1) { v = 2 * v; n = n + 1; } return n; }
            vec3 main(float x, float y) {
                if (x > y) { return vec3(doublings(y), -x, 2) / 4; } else { float x = 0.25; y = sqrt(x); }
                return y - vec3(x, 0, 1);
            }";
        let expected =
            |x: f32, y: f32| if x > y { [-y.log2().floor() / 4.0, -x / 4.0, 0.5] } else { [0.5 - x, 0.5, -0.5] };
        assert_paints(text, None, expected);
    }

    #[test]
    fn the_device_library_gives_what_the_hardware_lacks() {
        let Some(folder) = debians_device_libs() else {
            assert!(std::env::var_os("CI").is_none(), "rocm-device-libs is missing");
            return eprintln!("skipped: rocm-device-libs is missing");
        };
        let text = "vec3 main(float x, float y) { return vec3(atan2(y, x), tanh(x), tan(y)); }";
        assert_paints(text, Some(folder.clone()), |x, y| [y.atan2(x), x.tanh(), y.tan()]);
        let julia = Source { file: "julia.shade", text: include_str!("julia.shade"), device_libs: Some(folder) };
        let [drawn, dispatched] = julia.paint().unwrap();
        assert!(drawn == dispatched);
    }

    #[test]
    fn errors_name_their_places() {
        let error = |text| Source { file: "bad.shade", text, device_libs: None }.paint().unwrap_err().to_string();
        assert!(
            error("vec3 main(float x, float y) {\n  return x;\n}").starts_with("bad.shade:2:3: this function returns")
        );
        let needs_library = error("vec3 main(float x, float y) {\n  return vec3(x, y, tan(x));\n}");
        assert!(needs_library.starts_with("bad.shade:2:21: "), "{needs_library}");
    }
}
