//! Each image intrinsic in each dimension, and some with 16-bit operands, 16-bit data or a status.

use gcn_run::{Argument, Launch};
use gcnc_testsuite::generate::Features;
use gcnc_testsuite::{Build, Case, features, wave_size};
use libtest_mimic::Trial;
use serde_json::json;

use crate::harness::{check, options, processors, through, trial};

const PIXELS: usize = 16;

/// Each with its size, its coordinates, and how many of them have derivatives.
const DIMS: [Dim; 8] = [
    ("1d", [16, 1, 1], 1, 1),
    ("2d", [16, 8, 1], 2, 2),
    ("3d", [16, 4, 4], 3, 3),
    ("cube", [16, 16, 6], 3, 2),
    ("1darray", [16, 1, 3], 2, 1),
    ("2darray", [16, 8, 3], 3, 2),
    ("2dmsaa", [16, 4, 1], 3, 0),
    ("2darraymsaa", [16, 4, 3], 4, 0),
];

const ATOMICS: [&str; 12] =
    ["swap", "cmpswap", "add", "sub", "smin", "umin", "smax", "umax", "and", "or", "xor", "inc"];

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct Form: u8 {
        const HALF_ADDRESSES = 1;
        const HALF_DATA = 1 << 1;
        const STATUS = 1 << 2;
        /// Only RDNA has these apart from the other addresses.
        const HALF_SLOPES = 1 << 3;
    }
}

pub fn trials() -> Vec<Trial> {
    let each = |processor: String| {
        DIMS.map(|dim| {
            let processor = processor.clone();
            trial(format!("image::{}::{processor}", dim.0), move || run(dim, &processor))
        })
    };
    processors(&["gfx600", "gfx803", "gfx900", "gfx1030", "gfx1100", "gfx1201"]).into_iter().flat_map(each).collect()
}

fn operations(dim: &str, processor: &str) -> Vec<String> {
    let mut names: Vec<String> = ["load", "store", "getresinfo"].map(String::from).into();
    names.extend(ATOMICS.map(|name| format!("atomic.{name}")));
    if dim.contains("msaa") {
        return names;
    }
    names.extend(["load.mip", "store.mip", "getlod"].map(String::from));
    for level in ["", ".cl", ".b", ".b.cl", ".l", ".lz", ".d", ".d.cl"] {
        for (compare, offset) in [("", ""), (".c", ""), ("", ".o"), (".c", ".o")] {
            names.push(format!("sample{compare}{level}{offset}"));
            let has_gather = offset.is_empty()
                || !["gfx11", "gfx12"].iter().any(|name| processor.starts_with(name))
                || level == ".lz";
            if ["2d", "cube", "2darray"].contains(&dim) && !level.starts_with(".d") && has_gather {
                names.push(format!("gather4{compare}{level}{offset}"));
            }
        }
    }
    names
}

/// A shader's text, one call after another.
#[derive(Default)]
struct Writer {
    text: String,
    values: usize,
    stored: usize,
}

impl Writer {
    fn value(&mut self, ty: &str, instruction: String) -> String {
        self.values += 1;
        self.text += &format!("%v{} = {instruction}\n", self.values);
        format!("{ty} %v{}", self.values)
    }

    /// Below `end`. It differs from pixel to pixel, and from operand to operand.
    fn integer(&mut self, end: u32) -> String {
        let mixed = self.value("i32", format!("mul i32 %id, {}", (self.values as u32).wrapping_mul(0x9e37_79b9) >> 12));
        let shifted = self.value("i32", format!("lshr {mixed}, 7"));
        self.value("i32", format!("urem {shifted}, {end}"))
    }

    fn real(&mut self, ty: &str, step: f32, start: f32) -> String {
        let count = self.integer(8);
        let real = self.value(ty, format!("uitofp {count} to {ty}"));
        let scaled = self.value(ty, format!("fmul {real}, {step:?}"));
        self.value(ty, format!("fadd {scaled}, {start:?}"))
    }

    fn keep(&mut self, value: &str) {
        let offset = self.value("i32", format!("add i32 %offset, {}", 16 * PIXELS * self.stored));
        let suffix = suffix(value.rsplit_once(' ').map_or("", |parts| parts.0));
        self.text += &format!(
            "call void @llvm.amdgcn.raw.buffer.store.{suffix}({value}, <4 x i32> %out, {offset}, i32 0, i32 0)\n"
        );
        self.stored += 1;
    }

    /// With the suffixes that their types add to the name. Each pixel has a column of its own.
    fn integer_operands(&mut self, count: usize, form: Form) -> (Vec<String>, String) {
        let mut operands: Vec<_> =
            (0..count).map(|index| if index == 0 { "i32 %id".into() } else { self.integer(3) }).collect();
        if !form.contains(Form::HALF_ADDRESSES) {
            return (operands, ".i32".into());
        }
        operands = operands.into_iter().map(|operand| self.value("i16", format!("trunc {operand} to i16"))).collect();
        (operands, ".i16".into())
    }

    fn real_operands(&mut self, name: &str, (dim, _, coordinates, axes): Dim, form: Form) -> (Vec<String>, String) {
        let has = |word| name.split('.').any(|part| part == word);
        let real = |halves: Form| if form.intersects(halves) { "half" } else { "float" };
        let address = real(Form::HALF_ADDRESSES);
        let slope = real(Form::HALF_ADDRESSES | Form::HALF_SLOPES);
        let mut operands = Vec::new();
        let mut types = Vec::new();
        operands.extend(has("o").then(|| self.integer(0x40_0000)));
        operands.extend(has("b").then(|| self.real(address, 0.25, -1.0)));
        operands.extend(has("c").then(|| self.real("float", 0.125, 0.0)));
        operands.extend((0..2 * axes).filter(|_| has("d")).map(|_| self.real(slope, 0.03125, 0.0)));
        let start = if dim == "cube" { 1.0 } else { 0.0 };
        operands
            .extend((0..coordinates).map(|axis| {
                if axis < axes { self.real(address, 0.0625, start) } else { self.real(address, 0.5, 0.0) }
            }));
        operands.extend((has("l") || has("cl")).then(|| self.real(address, 0.375, 0.0)));
        types.extend(has("b").then_some(address).into_iter().chain(has("d").then_some(slope)).chain([address]));
        (operands, types.into_iter().map(|ty| format!(".{}", suffix(ty))).collect())
    }

    fn call(&mut self, name: &str, dim: Dim, form: Form, channels: u32) {
        let is_atomic = name.starts_with("atomic");
        let is_store = name.starts_with("store");
        let has_sampler = ["sample", "gather", "getlod"].iter().any(|start| name.starts_with(start));
        let channels = if name.starts_with("gather") { 1 << channels.trailing_zeros() } else { channels };
        let count = if name.starts_with("gather") { 4 } else { channels.count_ones() };
        let element = if form.contains(Form::HALF_DATA) { "half" } else { "float" };
        let ty = if is_atomic {
            "i32".into()
        } else if count == 1 {
            element.into()
        } else {
            format!("<{count} x {element}>")
        };
        let mut args: Vec<String> =
            (0..usize::from(is_atomic) + usize::from(name.ends_with("cmpswap"))).map(|_| self.integer(4)).collect();
        if is_store {
            let mut data = if count == 1 { self.real(element, 0.125, 0.0) } else { format!("{ty} poison") };
            for index in (0..count).filter(|_| count > 1) {
                let component = self.real(element, 0.125, 0.0);
                data = self.value(&ty, format!("insertelement {data}, {component}, i32 {index}"));
            }
            args.push(data);
        }
        args.extend((!is_atomic).then(|| format!("i32 {channels}")));
        let (operands, types) = match name {
            _ if has_sampler => self.real_operands(name, dim, form),
            "getresinfo" => self.integer_operands(1, form),
            _ => self.integer_operands(dim.2 + usize::from(name.ends_with("mip")), form),
        };
        args.extend(operands);
        args.push(format!(
            "<8 x i32> %{}",
            if is_atomic {
                "counters"
            } else if is_store {
                "canvas"
            } else {
                "texture"
            }
        ));
        args.extend(has_sampler.then(|| "<4 x i32> %sampler, i1 false".into()));
        args.push(format!("i32 {}, i32 0", u8::from(form.contains(Form::STATUS))));
        let (result, first) = if form.contains(Form::STATUS) {
            (format!("{{{ty}, i32}}"), format!("sl_{}i32s", suffix(&ty)))
        } else {
            (ty.clone(), suffix(&ty))
        };
        let callee = format!("@llvm.amdgcn.image.{name}.{}.{first}{types}({})", dim.0, args.join(", "));
        if is_store {
            self.text += &format!("call void {callee}\n");
            return;
        }
        let mut data = self.value(&result, format!("call {result} {callee}"));
        if form.contains(Form::STATUS) {
            let status = self.value("i32", format!("extractvalue {data}, 1"));
            self.keep(&status);
            data = self.value(&ty, format!("extractvalue {data}, 0"));
        }
        for index in 0..if is_atomic { 1 } else { count } {
            let part = if ty.starts_with('<') {
                self.value(element, format!("extractelement {data}, i32 {index}"))
            } else {
                data.clone()
            };
            self.keep(&part);
        }
    }
}

type Dim = (&'static str, [u32; 3], usize, usize);

fn suffix(ty: &str) -> String {
    ty.replace('<', "v").replace(" x ", "").replace('>', "").replace("float", "f32").replace("half", "f16")
}

fn case(dim: Dim, processor: &str) -> Case {
    let mut writer = Writer::default();
    for (name, number) in operations(dim.0, processor).iter().zip(0u32..) {
        let mut varied = Form::from_bits_truncate((number * 5 % 15 + number / 3) as u8);
        let has_data = !name.starts_with("atomic") && !name.starts_with("get");
        if !features(processor).contains(Features::VEGA) {
            varied.remove(Form::HALF_ADDRESSES);
        }
        let has_halves = !processor.starts_with("gfx6") && !processor.starts_with("gfx7");
        varied.set(Form::HALF_DATA, varied.contains(Form::HALF_DATA) && has_data && has_halves);
        let may_fail =
            has_data && !name.starts_with("store") && !(name.starts_with("gather") && varied.contains(Form::HALF_DATA));
        varied.set(Form::STATUS, varied.contains(Form::STATUS) && may_fail);
        varied.set(Form::HALF_SLOPES, varied.contains(Form::HALF_SLOPES) && processor.starts_with("gfx1"));
        writer.call(name, dim, Form::empty(), 15);
        writer.call(name, dim, varied, 1 + number * 7 % 15);
    }
    let ir = format!(
        "target triple = \"amdgcn-amd-amdpal\"
        define amdgpu_ps void @main(i32 inreg %driver, <8 x i32> inreg %texture, <8 x i32> inreg %canvas, <8 x i32> inreg %counters, \
        <4 x i32> inreg %sampler, <4 x i32> inreg %out, <2 x i32> %inputs) {{
          %id = extractelement <2 x i32> %inputs, i32 0
          %offset = mul i32 %id, 16
          {}
          call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %id, i32 0, i32 0, i32 0, i1 true, i1 true)
          ret void
        }}\n",
        writer.text
    );
    let image = |buffer, format| json!({"image": buffer, "dim": dim.0, "size": dim.1, "levels": 4, "format": format});
    let sampler = json!({"sampler": {"filter": "linear", "mip": "linear", "compare": "less"}});
    let shader = json!({
        "sgprs": ["driver", image(1, "8_8_8_8_unorm"), image(2, "8_8_8_8_unorm"), image(3, "32_uint"), sampler, {"buffer": 0}],
        "vgprs": ["index", 0],
        "coverage": "1111 0001 0110 1000",
    });
    let mut rng = fastrand::Rng::with_seed(1);
    let texels: Vec<u8> = std::iter::repeat_with(|| rng.u8(..)).take(8192).collect();
    let buffers = [vec![0; 16 * PIXELS * writer.stored], texels.clone(), texels, [1, 0, 0, 0].repeat(2048)];
    let size = [PIXELS as u32, 1, 1];
    let launch = Launch::new("main", size, size, buffers.map(Argument::Buffer).into());
    Case { ir, launches: vec![Launch { shader: serde_json::from_value(shader).expect("it is well formed"), ..launch }] }
}

fn run(dim: Dim, processor: &str) -> Vec<String> {
    let case = case(dim, processor);
    let mut builds = Build::all(through(), processor, &case);
    builds.retain(|build| build.caps.is_none());
    let expected = case.interpret(wave_size(processor), &options());
    check(&format!("image-{}-{processor}", dim.0), &case, &builds, expected, &options()).into_iter().collect()
}
