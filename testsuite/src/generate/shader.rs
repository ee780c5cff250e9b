//! The pixel shader around the statements, and its launch.

use gcn_run::shader::{Compare, Dim, Dword, Filter, Format, Image, Input, Mask, Named, Returns, Sampler, Shader, Wrap};
use gcn_run::{Argument, Launch};
use gcnc_frontend::ir::{AddrSpace, Scalar};

use super::builder::{Builder, Spread, Val, commas};
use super::memory::INPUT;
use super::types::Ty;
use super::{Features, Program};
use crate::Case;

pub const F32: Ty = Ty::of(Scalar::Float);
pub const ATTRIBUTES: u32 = 3;
/// The dwords that all pixels update.
pub const COUNTERS: u32 = 8;
/// The rows of the image that has a column for each pixel to store to.
pub const ROWS: u32 = 4;

/// Where each descriptor is in the table, in bytes. There are two textures, and two samplers.
#[derive(Clone, Copy)]
pub enum Descriptor {
    Textures = 0,
    Canvas = 64,
    Samplers = 96,
    Outputs = 128,
    Counters = 144,
}

/// What a module has if it is a pixel shader.
#[derive(Clone, Copy)]
pub struct Pixel {
    /// Whether the processor loads an attribute's parameters into registers to interpolate them.
    pub loads_parameters: bool,
    /// Whether derivatives may still follow.
    pub needs_quads: bool,
}

const SCALARS: &str = "i32 inreg %driver, ptr addrspace(6) inreg %table, ptr addrspace(1) inreg %in, \
    ptr addrspace(1) inreg %outputs, i32 inreg %stride, i32 inreg %fixed, i32 inreg %primitives";
/// The hardware's sixteen inputs. The launch puts the pixel's number in the one for its facing.
const VECTORS: &str = "<2 x float>, <2 x float> %weights, <2 x float>, <3 x float>, <2 x float>, <2 x float>, \
    <2 x float>, float, float, float, float, float, i32 %id, i32, i32, i32 %own";
const RESULT: &str = "<{ i32, float, float, float, float }>";

fn format(name: &str) -> Format {
    String::from(name).try_into().expect("the format exists")
}

impl Program {
    pub(super) fn finish_with_shader(mut self) -> Case {
        let budget = self.rng.u32(6..24);
        let returns = self.rng.u32(..4) == 0;
        let mut builder = Builder::new(&mut self, true, budget);
        builder.shader_body(returns);
        let result = if returns { RESULT } else { "void" };
        builder.finish(&format!("define amdgpu_ps {result} @main({SCALARS}, {VECTORS}) #0"));

        let system = ["mesa-mesa3d", "amd-amdpal", "-"][self.rng.usize(..3)];
        let high_address = if self.rng.bool() && self.features.contains(Features::VEGA) { 0xffff_8000 } else { 0 };
        let allocated = self.rng.u16(..) & self.rng.u16(..);
        let attributes =
            format!("\"amdgpu-32bit-address-high-bits\"=\"{high_address}\" \"InitialPSInputAddr\"=\"{allocated}\"");
        let ir = self.module_text(&format!("amdgcn-{system}"), &attributes);
        let items = self.items();
        let stride = self.output_size.next_multiple_of(16);
        let texels = std::iter::repeat_with(|| self.rng.u8(..)).take(1024).collect();
        let zeros = |dwords: u32| vec![0; 4 * dwords as usize];
        let buffers =
            [vec![0xa5; (stride * items) as usize], self.data(INPUT), zeros(COUNTERS), texels, zeros(ROWS * items)];
        let launch = Launch::new("main", [items, 1, 1], [items, 1, 1], buffers.map(Argument::Buffer).into());
        let returns = returns.then_some(Returns { sgprs: 1, vgprs: 4, helpers: false });
        let shader = Shader { high_address, returns, ..self.inputs(stride) };
        Case { ir, launches: vec![Launch { shader: Some(shader), ..launch }] }
    }

    fn inputs(&mut self, stride: u32) -> Shader {
        let items = self.items();
        let table = self.descriptors();
        let rng = &mut self.rng;
        let number = |bits| Input::Number(Dword(bits));
        // The second primitive starts at one of the first quads.
        let primitives = number(1 << rng.u32(16..20));
        let pointers = [Input::Table { table: 0 }, Input::Address { address: 1 }, Input::Address { address: 0 }];
        let sgprs = [&[Input::Named(Named::Driver)], &pointers[..], &[number(stride), number(rng.u32(..)), primitives]]
            .concat();
        let mut vgprs = vec![number(0); 24];
        for weight in &mut vgprs[2..4] {
            *weight = Input::Each { each: (0..items).map(|_| rng.f32().into()).collect() };
        }
        vgprs[20] = Input::Named(Named::Index);
        vgprs[23] = Input::Each { each: (0..items).map(|_| Dword(rng.u32(..))).collect() };
        let percent = [30, 60, 90, 100][rng.usize(..4)];
        let coverage = Mask((0..items).map(|item| item % 32 == 1 || rng.u32(..100) < percent).collect());
        let mut attribute = |_| (0..4).map(|_| [(); 3].map(|()| rng.f32().into())).collect();
        let attributes = (0..2).map(|_| (0..ATTRIBUTES).map(&mut attribute).collect()).collect();
        let wave_size = Some(self.wave_size as u32);
        Shader { sgprs, vgprs, coverage, attributes, tables: vec![table], wave_size, ..Shader::default() }
    }

    fn descriptors(&mut self) -> Vec<Input> {
        let image = |image, size, levels, name| {
            Input::Image(Image { image, dim: Dim::Plane, size, levels, format: format(name) })
        };
        let buffer = |buffer| Input::Buffer { buffer, stride: 0, format: format("32_uint") };
        let filter = Filter::Linear;
        let mip = Some(Filter::Linear);
        let compare = Compare::Less;
        let sampler = |wrap| Input::Sampler { sampler: Sampler { filter, mip, wrap, compare, unnormalized: false } };
        vec![
            image(3, [8, 8, 1], 4, "8_8_8_8_unorm"),
            image(3, [16, 4, 1], 5, "16_16_snorm"),
            image(4, [self.items(), ROWS, 1], 1, "32_uint"),
            sampler(Wrap::Repeat),
            sampler(Wrap::Mirror),
            buffer(0),
            buffer(2),
        ]
    }
}

impl Builder<'_> {
    /// The descriptor `index` places after the first of its kind.
    pub fn descriptor(&mut self, first: Descriptor, index: &Val) -> Val {
        let dwords = if matches!(first, Descriptor::Textures | Descriptor::Canvas) { 8 } else { 4 };
        let ty = Ty::I32.times(dwords);
        let pointer = Ty::pointer(AddrSpace::CONSTANT_32);
        let start =
            self.emit(pointer, format_args!("getelementptr inbounds i8, {pointer} %table, i32 {}", first as u32));
        let place = self.emit(pointer, format_args!("getelementptr inbounds {ty}, {start}, {index}"));
        self.emit(ty, format_args!("load {ty}, {place}, align 16"))
    }

    fn shader_body(&mut self, returns: bool) {
        self.line("%offset = mul i32 %id, %stride");
        self.line("%out = getelementptr inbounds i8, ptr addrspace(1) %outputs, i32 %offset");
        self.prologue += "  %spoiled = alloca i32, align 4, addrspace(5)\n  store i32 0, ptr addrspace(5) %spoiled\n";
        for (name, spread) in [("%fixed", Spread::Fixed), ("%id", Spread::Divergent), ("%own", Spread::Divergent)] {
            self.publish(Val::new(Ty::I32, name), spread);
        }
        for entry in &mut self.entries {
            entry.used = true;
        }
        let done = self.label(&[(Ty::I32, Spread::Divergent); 4]);
        self.context.escapes.push(done);
        let with_quads = self.budget * self.choose(&[0, 2, 3, 3, 4]) / 4;
        let without = self.budget - with_quads;
        self.budget = with_quads;
        self.statements(with_quads);
        self.program.pixel = self.program.pixel.map(|pixel| Pixel { needs_quads: false, ..pixel });
        self.budget = without;
        self.statements(without);
        self.jump(done, &[], 0);
        self.enter(done);
        // Without the top bit of its exponent, no colour is a NaN.
        let mut colours = Vec::new();
        for (phi, _) in self.phis(done) {
            let finite = self.with_constant("and", &phi, 0xbfff_ffffu32);
            colours.push(self.cast("bitcast", &finite, F32));
        }
        if returns { self.return_colours(&colours) } else { self.export_colours(&colours) }
    }

    fn return_colours(&mut self, colours: &[Val]) {
        let mut whole = self.named(format_args!("insertvalue {RESULT} poison, i32 %fixed, 0"));
        for (colour, index) in colours.iter().zip(1..) {
            whole = self.named(format_args!("insertvalue {RESULT} {whole}, {colour}, {index}"));
        }
        self.line(format_args!("ret {RESULT} {whole}"));
    }

    fn export_colours(&mut self, colours: &[Val]) {
        self.program
            .declarations
            .insert("declare void @llvm.amdgcn.exp.f32(i32, i32, float, float, float, float, i1, i1)".into());
        let last = self.below(2);
        for target in 0..=last {
            let channels = if target == 0 { 15 } else { 1 + self.below(15) };
            let is_last = target == last;
            let values = commas(colours);
            self.line(format_args!(
                "call void @llvm.amdgcn.exp.f32(i32 {target}, i32 {channels}, {values}, i1 {is_last}, i1 {is_last})"
            ));
        }
        self.line("ret void");
    }
}
