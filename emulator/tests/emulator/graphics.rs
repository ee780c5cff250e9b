//! Shaders, with values worked out by hand. The interpreter shares the texture unit, and so cannot check it.

use gcn_run::{CodeObject, Error, ExportTarget, Interpreter, Launch, Options, Outcome, Output, Program};
use serde_json::{Value, json};

use crate::llvm;

const PROCESSORS: [&str; 6] = ["gfx600", "gfx803", "gfx900", "gfx1030", "gfx1100", "gfx1201"];

fn launch(args: Value, shader: Value) -> Result<Launch, Error> {
    let launch = json!([{"kernel": "main", "grid": [8, 1, 1], "workgroup": [8, 1, 1], "args": args, "shader": shader}]);
    Ok(Launch::parse_all(&launch.to_string())?.remove(0))
}

/// Runs a pixel shader of 32 VGPRs, whose `v0` and `v1` are the first of the hardware's inputs.
fn assembled(processor: &str, body: &str, launch: &Launch) -> Result<Outcome, Error> {
    // The configuration has the first resource register, the two of the pixel inputs, and the counts of spills.
    let text = format!(
        ".section .AMDGPU.config; .long 0xb028, 0xc7, 0x286cc, 1, 0x286d0, 1, 4, 0, 8, 0
        .text; .globl main; .type main,@function; main: {body}; s_endpgm; .Lend: .size main, .Lend - main\n"
    );
    let arguments = ["-triple=amdgcn--", &format!("-mcpu={processor}"), "-filetype=obj"].map(String::from);
    let object = llvm::run("llvm-mc-22", &arguments, text.replace(';', "\n").as_bytes()).unwrap();
    CodeObject::parse(&object)?.run(launch, &Options::default())
}

#[track_caller]
fn faults(processor: &str, body: &str, expected: Option<&str>) {
    let shader = json!({"vgprs": [0.5, 0.25], "attributes": [[[[1.0, 2.0, 4.0]]]]});
    match (assembled(processor, body, &launch(json!([]), shader).unwrap()), expected) {
        (Ok(_), None) => {}
        (Err(Error::Fault(text)), Some(expected)) if text.contains(expected) => {}
        (other, _) => panic!("{other:?}, and not {expected:?}, from {body}"),
    }
}

/// What each valid pixel has exported to the first target, as floats. Others are NaN.
fn colours(outcome: &Outcome) -> Vec<(usize, [f32; 4])> {
    let real = |output| if let Output::Bits(bits) = output { f32::from_bits(bits) } else { f32::NAN };
    let pixels = outcome.shader.as_ref().unwrap().exports.get(&ExportTarget(0)).into_iter().flatten();
    pixels.map(|(&pixel, channels)| (pixel, channels.map(real))).collect()
}

/// The interpreter's outcome and that of `llc`'s code, for a shader that exports `%result`.
fn both_ways(processor: &str, parameters: &str, body: &str, launch: &Launch) -> [Outcome; 2] {
    let parts: String =
        (0..4).map(|index| format!("%c{index} = extractelement <4 x float> %result, i32 {index}\n")).collect();
    let ir = format!(
        "define amdgpu_ps void @main({parameters}, <2 x float> %inputs) {{
        %u = extractelement <2 x float> %inputs, i32 0\n%v = extractelement <2 x float> %inputs, i32 1\n{body}\n{parts}
        call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %c0, float %c1, float %c2, float %c3, i1 true, i1 true)
        ret void }}"
    );
    let arguments = ["-mtriple=amdgcn-mesa-mesa3d", &format!("-mcpu={processor}"), "-filetype=obj"].map(String::from);
    let object = CodeObject::parse(&llvm::run("llc-22", &arguments, ir.as_bytes()).unwrap()).unwrap();
    let mut interpreter = Interpreter::parse(ir.as_bytes()).unwrap();
    interpreter.processor = Some(processor.into());
    interpreter.strict = true;
    [&interpreter as &dyn Program, &object].map(|program| program.run(launch, &Options::default()).unwrap())
}

#[test]
fn an_export_holds_its_registers_and_exec_until_it_is_waited_for() {
    needs_llvm!();
    let last = "s_waitcnt expcnt(0); exp mrt1 v1, off, off, off done vm";
    let run = |middle: &str, fault| faults("gfx900", &format!("exp mrt0 v0, off, off, off; {middle}; {last}"), fault);
    run("v_mov_b32 v0, 0", Some("v0 is overwritten before the export"));
    run("s_mov_b64 exec, 1", Some("exec_lo is overwritten before the export"));
    run("v_mov_b32 v2, v0", None);
    run("exp mrtz v1, off, off, off; s_waitcnt expcnt(1); v_mov_b32 v0, 0", None);
    run("exp param0 v1, off, off, off; s_waitcnt expcnt(1); v_mov_b32 v0, 0", Some("v0 is overwritten"));
}

#[test]
fn a_pixel_wave_makes_one_last_export() {
    needs_llvm!();
    faults("gfx900", "s_nop 0", Some("ends without an export"));
    faults("gfx1030", "s_nop 0", None);
    faults("gfx1030", "exp mrt0 v0, off, off, off vm", Some("ends without an export"));
    faults(
        "gfx900",
        "exp null off, off, off, off done vm; exp null off, off, off, off done vm",
        Some("follows the one"),
    );
}

#[test]
fn interpolation_waits_for_m0_and_for_its_parameters() {
    needs_llvm!();
    faults("gfx900", "s_mov_b32 m0, 0; v_interp_p1_f32 v2, v0, attr0.x", Some("m0 needs 1 wait state"));
    faults("gfx1030", "v_interp_p1_f32 v2, v0, attr0.x", Some("m0 decides a primitive"));
    let load = "s_mov_b32 m0, 0; lds_param_load v2, attr0.x; v_interp_p10_f32 v3, v2, v0, v2";
    faults("gfx1100", &format!("{load} wait_exp:1"), Some("v2 is read before the parameter load"));
    faults("gfx1100", &format!("{load} wait_exp:0"), None);
}

#[test]
fn each_quad_interpolates_its_own_primitive() {
    needs_llvm!();
    let attributes = json!([[[[1.0, 2.0, 4.0]]], [[[10.0, 20.0, 40.0]]]]);
    let shader = json!({"sgprs": [0x1_0000], "vgprs": [0.5, 0.25], "coverage": "0100 0010", "attributes": attributes});
    for processor in PROCESSORS {
        let steps = match processor {
            "gfx1100" | "gfx1201" => {
                "%p = call float @llvm.amdgcn.lds.param.load(i32 0, i32 0, i32 %m0)
                %first = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %u, float %p)
                %x = call float @llvm.amdgcn.interp.inreg.p2(float %p, float %v, float %first)"
            }
            _ => {
                "%first = call float @llvm.amdgcn.interp.p1(float %u, i32 0, i32 0, i32 %m0)
                %x = call float @llvm.amdgcn.interp.p2(float %first, float %v, i32 0, i32 0, i32 %m0)"
            }
        };
        let body = format!("{steps}\n%result = insertelement <4 x float> zeroinitializer, float %x, i32 0");
        for outcome in both_ways(processor, "i32 inreg %m0", &body, &launch(json!([]), shader.clone()).unwrap()) {
            assert_eq!(colours(&outcome), [(1, [3.0, 0.0, 0.0, 0.0]), (6, [30.0, 0.0, 0.0, 0.0])]);
        }
    }
}

/// A launch with a texture. Its levels are 4 × 4 with the texels 0 to 15, 2 × 2 with 100 to 103, and 200.
fn textured(sampler: Value, coverage: &str, u: Value, v: Value) -> Launch {
    let texels: Vec<u32> = (0..16).chain(100..104).chain([200]).collect();
    let image = json!({"image": 0, "size": [4, 4, 1], "levels": 3, "format": "32_float"});
    launch(
        json!([{"f32": texels}]),
        json!({"sgprs": [image, {"sampler": sampler}], "vgprs": [u, v], "coverage": coverage}),
    )
    .unwrap()
}

const DESCRIPTORS: &str = "<8 x i32> inreg %image, <4 x i32> inreg %sampler";

fn sampling(name: &str, channels: u32, operands: &str) -> String {
    format!(
        "%result = call <4 x float> @llvm.amdgcn.image.{name}.2d.v4f32.f32(i32 {channels}, {operands}, \
        <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)"
    )
}

#[test]
fn a_quads_spread_chooses_the_level() {
    needs_llvm!();
    // From one pixel to the next, the first quad moves one texel and the second moves two.
    let u = json!({"each": [0.125, 0.375, 0.125, 0.375, 0.25, 0.75, 0.25, 0.75]});
    let v = json!({"each": [0.125, 0.125, 0.375, 0.375, 0.25, 0.25, 0.75, 0.75]});
    let launch = textured(json!({"mip": "linear"}), "0001 0010", u, v);
    for processor in PROCESSORS {
        for outcome in both_ways(processor, DESCRIPTORS, &sampling("sample", 15, "float %u, float %v"), &launch) {
            assert_eq!(colours(&outcome), [(3, [5.0, 0.0, 0.0, 1.0]), (6, [102.0, 0.0, 0.0, 1.0])]);
        }
    }
    let sample = "v_mov_b32 v2, v0; v_mov_b32 v3, v1; image_sample v2, v[2:3], s[0:7], s[8:11] dmask:1
        s_waitcnt vmcnt(0); exp mrt0 v2, off, off, off done vm";
    let without_helpers = assembled("gfx900", sample, &launch).unwrap();
    assert_eq!(without_helpers.shader.unwrap().exports[&ExportTarget(0)][&3][0], Output::Unknown);
}

#[test]
fn a_gather_of_halves_needs_four_registers_on_gfx9() {
    needs_llvm!();
    let launch = textured(json!({}), "1", json!(0.5), json!(0.5));
    let gather = |processor, data: &str, dim: &str| {
        let body = format!(
            "image_gather4_lz {data}, v[0:1], s[0:7], s[8:11] dmask:1 {dim} d16; exp null off, off, off, off done vm"
        );
        assembled(processor, &body, &launch).map(drop).map_err(|fault| fault.to_string())
    };
    assert_eq!(gather("gfx900", "v[28:29]", ""), Ok(()));
    assert!(gather("gfx900", "v[30:31]", "").is_err_and(|fault| fault.contains("v33 is past the 32 VGPRs")));
    assert_eq!(gather("gfx1030", "v[62:63]", "dim:SQ_RSRC_IMG_2D"), Ok(()));
}

#[test]
fn samplers_filter_wrap_compare_and_gather() {
    needs_llvm!();
    let red = |red| [red, 0.0, 0.0, 1.0];
    let rows = [
        (json!({"filter": "linear"}), "sample.lz", "float 0.25, float 0.25", red(2.5)),
        (json!({"mip": "linear"}), "sample.l", "float 0.875, float 0.125, float 1.25", red(125.75)),
        (json!({}), "sample.lz", "float 1.375, float 0.0", red(1.0)),
        (json!({"wrap": "mirror"}), "sample.lz", "float 1.375, float 0.0", red(2.0)),
        (json!({"wrap": "clamp"}), "sample.lz", "float 1.375, float 0.0", red(3.0)),
        (json!({"wrap": "border"}), "sample.lz", "float 1.375, float 0.5", red(0.0)),
        (json!({}), "sample.lz.o", "i32 575, float 0.625, float 0.125", red(9.0)),
        (json!({"filter": "linear", "compare": "less"}), "sample.c.lz", "float 4.5, float 0.25, float 0.25", [0.25; 4]),
        (json!({}), "gather4.lz", "float 0.5, float 0.25", [5.0, 6.0, 2.0, 1.0]),
    ];
    for ((sampler, name, operands, expected), processor) in rows.into_iter().zip(PROCESSORS.into_iter().cycle()) {
        let body = sampling(name, if name.starts_with("gather") { 1 } else { 15 }, operands);
        for outcome in both_ways(processor, DESCRIPTORS, &body, &textured(sampler, "1000 0000", json!(0), json!(0))) {
            assert_eq!(colours(&outcome), [(0, expected)], "{name} of {operands}");
        }
    }
}

#[test]
fn formats_convert_on_the_way_in_and_out() {
    needs_llvm!();
    // Each format has its code up to gfx9, on gfx10 and from gfx11 on, some bytes, and what they stand for.
    let rows = [
        ("8_8_8_8_unorm", [10, 56, 42], "00ff3300", [0.0, 1.0, 0.2, 0.0]),
        ("16_16_snorm", [21, 24, 24], "ff7f0180", [1.0, -1.0, 0.0, 1.0]),
        ("16_16_float", [117, 29, 29], "003c00c0", [1.0, -2.0, 0.0, 1.0]),
        ("2_10_10_10_sscaled", [57, 53, 39], "ff0b3040", [-1.0, 2.0, 3.0, 1.0]),
    ];
    for (format, codes, bytes, expected) in rows {
        let [early, middle, late] = codes;
        for (processor, code) in PROCESSORS.into_iter().zip([early, early, early, middle, late, late]) {
            let body = format!(
                "%result = call <4 x float> @llvm.amdgcn.raw.tbuffer.load.v4f32(<4 x i32> %buffer, i32 0, i32 0, i32 {code}, i32 0)
                call void @llvm.amdgcn.struct.buffer.store.format.v4f32(<4 x float> %result, <4 x i32> %copy, i32 1, i32 0, i32 0, i32 0)"
            );
            let sgprs = json!([{"buffer": 0}, {"buffer": 1, "stride": 4, "format": format}]);
            let args = json!([{"buffer": bytes}, {"buffer": "00", "size": 8}]);
            let launch = launch(args, json!({"sgprs": sgprs, "coverage": "1000 0000"})).unwrap();
            for outcome in both_ways(processor, "<4 x i32> inreg %buffer, <4 x i32> inreg %copy", &body, &launch) {
                assert_eq!(colours(&outcome), [(0, expected)], "{format} on {processor}");
                assert_eq!(hex::encode(outcome.args[1].as_ref().unwrap()), format!("00000000{bytes}"));
            }
        }
    }
}

#[test]
fn bad_launches_are_refused() {
    let interpreter = Interpreter::parse(b"define amdgpu_vs void @main() { ret void }").unwrap();
    let rows = [
        (json!({"sgprs": [{"table": 0}]}), "there is no table 0"),
        (json!({"sgprs": [{"buffer": 1}]}), "no buffer 1"),
        (json!({"sgprs": [{"image": 0, "size": [2, 2, 1]}]}), "needs 64 bytes, and buffer 0 has 4"),
        (json!({"sgprs": [{"image": 0, "size": [0, 1, 1]}]}), "sizes from 1 to 8192"),
        (json!({"sgprs": [{"buffer": 0, "format": "7_float"}]}), "well-formed"),
        (json!({"vgprs": [{"each": []}]}), "at least one number"),
        (json!({"coverage": "12"}), "only 0, 1 and spaces"),
        (json!({"wave_size": 16}), "32 or 64 lanes"),
        (json!({"high_address": 40}), "among the buffers"),
    ];
    for (shader, expected) in rows {
        let outcome =
            launch(json!([{"u32": [1]}]), shader).and_then(|launch| interpreter.run(&launch, &Options::default()));
        assert!(
            matches!(&outcome, Err(Error::Invalid(text)) if text.contains(expected)),
            "{outcome:?} lacks {expected:?}"
        );
    }
}
