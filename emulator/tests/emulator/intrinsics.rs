//! The interpreter gives what `llc`'s code gives, for the intrinsics that are defined by an instruction's layout.

use gcn_run::{Argument, Interpreter, Launch, Options, Program, WaveSize};

use crate::harness::{random, run_ir};

/// The bytes that each lane has for each of its arguments, and for its result.
const SLOT: usize = 128;
const MAX_ARGUMENTS: usize = 9;

/// A kernel that stores the result of `call`. In that, a `?` stands for a loaded value, `%global` and `%local` point
/// to a lane's own data, and `%lds` is the start of LDS. Of a call with no result, it stores what `%local` points to.
fn kernel(call: &str, lanes: usize) -> String {
    let (head, arguments) = call.split_once('(').unwrap();
    let mut loads = String::new();
    let mut load = |(index, argument): (usize, &str)| {
        let Some(ty) = argument.strip_suffix('?') else { return argument.to_owned() };
        loads += &format!(
            "%p{index} = getelementptr i8, ptr addrspace(1) %global, i32 {}
            %a{index} = load {ty}, ptr addrspace(1) %p{index}\n",
            index * lanes * SLOT
        );
        format!("{ty} %a{index}")
    };
    let arguments: Vec<_> = arguments.strip_suffix(')').unwrap().split(',').enumerate().map(&mut load).collect();
    let call = format!("call {}({})", head.replace('@', "@llvm.amdgcn."), arguments.join(","));
    let (ty, result) = match head.split_once(" @").unwrap().0 {
        "void" => {
            let wait = "call void @llvm.amdgcn.s.waitcnt(i32 0)";
            ("<4 x i32>", format!("{call}\n{wait}\n%r = load <4 x i32>, ptr addrspace(3) %local"))
        }
        ty => (ty, format!("%r = {call}")),
    };
    format!(
        "@memory = addrspace(3) global [1024 x i8] poison, align 16
        define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
          %id = call i32 @llvm.amdgcn.workitem.id.x()
          %global = getelementptr [{SLOT} x i8], ptr addrspace(1) %in, i32 %id
          %slot = getelementptr [{SLOT} x i8], ptr addrspace(1) %out, i32 %id
          %lds = getelementptr i8, ptr addrspace(3) @memory, i32 0
          %local = getelementptr <4 x i32>, ptr addrspace(3) @memory, i32 %id
          %own = load <4 x i32>, ptr addrspace(1) %global
          store volatile <4 x i32> %own, ptr addrspace(3) %local
          call void @llvm.amdgcn.s.waitcnt(i32 0)
          {loads}{result}
          store {ty} %r, ptr addrspace(1) %slot
          ret void
        }}"
    )
}

#[track_caller]
fn agree(target: &str, calls: &[&str]) {
    let processor = target.split(':').next().unwrap();
    let wave_size = if target.contains("size64") { WaveSize::Wave64 } else { WaveSize::of_processor(processor) };
    let lanes = wave_size as usize;
    // Such bytes make up numbers of moderate size in every format.
    let mut state = 1;
    let input = (0..MAX_ARGUMENTS * lanes * SLOT).map(|_| random(&mut state) as u8 & 0xbf | 0x38).collect();
    let size = [lanes as u32, 1, 1];
    let launch =
        Launch::new("test", size, size, vec![Argument::Buffer(input), Argument::Buffer(vec![0; lanes * SLOT])]);
    for call in calls {
        let ir = kernel(call, lanes);
        let mut interpreter = Interpreter::parse(ir.as_bytes()).unwrap();
        interpreter.processor = Some(processor.into());
        interpreter.wave_size = Some(wave_size);
        interpreter.strict = true;
        let outcomes =
            [interpreter.run(&launch, &Options::default()), run_ir(&ir, target, &launch, &Options::default())];
        let [interpreted, compiled] = outcomes.map(|outcome| outcome.unwrap_or_else(|why| panic!("{call}: {why}")));
        assert!(interpreted.args[1] == compiled.args[1], "{call} on {target}");
    }
}

#[test]
fn cdnas_matrix_products() {
    needs_llvm!();
    agree(
        "gfx942",
        &[
            "<16 x float> @mfma.f32.16x16x4f16(<4 x half> ?, <4 x half> ?, <16 x float> ?, i32 1, i32 1, i32 3)",
            "<4 x float> @mfma.f32.16x16x32.fp8.bf8(i64 ?, i64 ?, <4 x float> ?, i32 0, i32 0, i32 0)",
        ],
    );
    agree(
        "gfx950",
        &[
            "<4 x i32> @smfmac.i32.16x16x128.i8(<4 x i32> ?, <8 x i32> ?, <4 x i32> ?, i32 ?, i32 0, i32 0)",
            "<4 x float> @mfma.scale.f32.16x16x128.f8f6f4.v8i32.v6i32(<8 x i32> ?, <6 x i32> ?, <4 x float> ?, i32 1, \
             i32 2, i32 1, i32 2139061631, i32 2, i32 ?)",
        ],
    );
}

#[test]
fn rdnas_matrix_products() {
    needs_llvm!();
    agree(
        "gfx1100",
        &["<16 x half> @wmma.f16.16x16x16.f16.tied.v16f16.v16f16(<16 x half> ?, <16 x half> ?, <16 x half> ?, i1 1)"],
    );
    agree(
        "gfx1201",
        &[
            "<8 x float> @wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32(<2 x i32> ?, <2 x i32> ?, <8 x float> ?)",
            "<8 x i32> @swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i16(i1 1, <2 x i32> ?, i1 0, <4 x i32> ?, \
             <8 x i32> ?, i16 ?, i1 1)",
        ],
    );
    agree(
        "gfx1201:wavefrontsize64+",
        &["<4 x half> @wmma.f16.16x16x16.f16.v4f16.v4f16(<4 x half> ?, <4 x half> ?, <4 x half> ?, i1 0)"],
    );
}

#[test]
fn small_floats() {
    needs_llvm!();
    agree("gfx942", &["i32 @cvt.pk.fp8.f32(float ?, float ?, i32 ?, i1 1)"]);
    agree("gfx1201", &["float @cvt.f32.bf8(i32 ?, i32 3)", "float @dot4.f32.fp8.bf8(i32 ?, i32 ?, float ?)"]);
    agree(
        "gfx950",
        &[
            "<2 x half> @cvt.scalef32.f16.fp8(<2 x half> ?, i32 ?, float ?, i32 2, i1 1)",
            "i32 @cvt.scalef32.sr.fp8.bf16(i32 ?, bfloat ?, i32 ?, float ?, i32 3)",
            "<6 x i32> @cvt.scalef32.2xpk16.fp6.f32(<16 x float> ?, <16 x float> ?, float ?)",
        ],
    );
}

#[test]
fn transposing_loads_and_loads_to_lds() {
    needs_llvm!();
    agree("gfx1201", &["<8 x i16> @global.load.tr.b128.v8i16(ptr addrspace(1) %global)"]);
    agree(
        "gfx950",
        &[
            "<3 x i32> @ds.read.tr6.b96.v3i32(ptr addrspace(3) %local)",
            "void @global.load.lds(ptr addrspace(1) %global, ptr addrspace(3) %lds, i32 2, i32 8, i32 0)",
        ],
    );
}

#[test]
fn permutations_of_lanes() {
    needs_llvm!();
    agree(
        "gfx1201",
        &[
            "i32 @permlanex16.i32(i32 ?, i32 ?, i32 19088743, i32 -1985229329, i1 0, i1 0)",
            "i32 @permlane16.var(i32 ?, i32 ?, i32 ?, i1 0, i1 1)",
            "i32 @mov.dpp8.i32(i32 ?, i32 342391)",
        ],
    );
}
