//! How a kernel starts, and the limits that its descriptor sets.

use gcn_run::{Argument, CodeObject, Launch, Options, Program};

use crate::harness::{Kernel, bytes, dwords, kernel, random, run_ir};

#[test]
fn registers_past_the_descriptor_are_refused() {
    needs_llvm!();
    kernel("v_mov_b32 v63, 0; v_accvgpr_write_b32 a63, 0; s_mov_b32 s41, 0").passes();
    kernel("v_mov_b32 v64, 0").faults("v64 is past the 64 VGPRs of the kernel descriptor");
    kernel("v_accvgpr_write_b32 a64, 0").faults("a64 is past the 64 AGPRs");
    kernel("s_mov_b32 s42, 0").faults("s42 is past the 48 SGPRs");
    let shift = kernel("v_mov_b32 v7, 1; v_lshlrev_b64 v[2:3], v7, v[0:1]");
    shift.passes();
    for target in ["gfx90a", "gfx942"] {
        Kernel { target, directives: ".amdhsa_next_free_vgpr 8; .amdhsa_accum_offset 8", ..shift.clone() }
            .faults("v7 is the wave's last register");
    }
}

#[test]
fn encodings_that_an_assembler_would_refuse_are_refused() {
    needs_llvm!();
    // v_add_f64 v[3:4], v[0:1], v[0:1]
    let odd_pair = kernel(".long 0xd2800003, 0x00020100");
    odd_pair.faults("the 2 registers from v3 are not aligned");
    odd_pair.on("gfx908").passes();
    // v_add_f32 v2, s8, s9
    kernel(".long 0xd1010002, 0x00001208").faults("2 scalar values are read, but the constant bus carries 1");
    kernel(".long 0xffffffff").faults("0xffffffff is not an instruction of gfx90a");
}

#[test]
fn endless_loops_and_traps_stop() {
    needs_llvm!();
    let mut endless = kernel("top: s_branch top");
    endless.options.step_limit = 1000;
    endless.faults("the step limit of 1000 instructions");
    kernel("s_trap 2").faults("the kernel traps");
}

/// Each work-item writes what it knows of the launch, at its place in a 5 × 3 × 2 grid of 2 × 2 × 2 work-groups.
const SURVEY: &str = r#"
@table = addrspace(1) global [2 x i32] [i32 11, i32 22]
@entry = addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @table, i32 1)

define amdgpu_kernel void @survey(ptr addrspace(1) inreg %out, i32 inreg %value, ptr addrspace(3) %local) {
  %gx = call i32 @llvm.amdgcn.workgroup.id.x()
  %gy = call i32 @llvm.amdgcn.workgroup.id.y()
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %z = call i32 @llvm.amdgcn.workitem.id.z()
  %corner = getelementptr [2 x [5 x [4 x i32]]], ptr addrspace(1) %out, i32 %gy
  %group = getelementptr [2 x [4 x i32]], ptr addrspace(1) %corner, i32 %gx
  %place = getelementptr [3 x [5 x [4 x i32]]], ptr addrspace(1) %group, i32 %z, i32 %y, i32 %x
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %grid.at = getelementptr i8, ptr addrspace(4) %packet, i32 16
  %grid.y = load i32, ptr addrspace(4) %grid.at
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %offset.at = getelementptr i8, ptr addrspace(4) %hidden, i32 OFFSET
  %offset = load i32, ptr addrspace(4) %offset.at
  %pointer = load ptr addrspace(1), ptr addrspace(1) @entry
  %relocated = load i32, ptr addrspace(1) %pointer
  %start = ptrtoint ptr addrspace(3) %local to i32
  %sum = add i32 %value, %start
  %a = insertelement <4 x i32> poison, i32 %grid.y, i32 0
  %b = insertelement <4 x i32> %a, i32 %offset, i32 1
  %c = insertelement <4 x i32> %b, i32 %relocated, i32 2
  %d = insertelement <4 x i32> %c, i32 %sum, i32 3
  store <4 x i32> %d, ptr addrspace(1) %place
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 VERSION}
"#;

#[test]
fn ids_arguments_and_relocations_in_each_code_object_version() {
    needs_llvm!();
    let args = vec![Argument::Buffer(vec![0; 30 * 16]), Argument::Value(bytes([1000])), Argument::Local(8)];
    let launch = Launch { offset: [7, 8, 9], lds: 20, ..Launch::new("survey", [5, 3, 2], [2, 2, 2], args) };
    for (target, version, offset_y) in [
        ("gfx900", "400", "8"),
        ("gfx90a", "500", "48"),
        ("gfx942", "600", "48"),
        ("gfx1030", "500", "48"),
        ("gfx1100", "600", "48"),
    ] {
        let ir = SURVEY.replace("VERSION", version).replace("OFFSET", offset_y);
        let outcome = run_ir(&ir, target, &launch, &Options::default()).unwrap();
        assert_eq!(dwords(outcome.args[0].as_ref().unwrap()), [3, 8, 22, 1032].repeat(30), "{target}");
    }
}

#[test]
fn slack_lets_a_kernel_run_past_a_buffer() {
    needs_llvm!();
    let object = CodeObject::parse(&kernel("global_store_dword v1, v0, s[8:9]").object()).unwrap();
    let mut launch = Launch::new("test", [3, 1, 1], [3, 1, 1], vec![Argument::Buffer(vec![9; 8])]);
    assert!(object.run(&launch, &Options::default()).is_err());
    launch.slack = 4;
    assert_eq!(object.run(&launch, &Options::default()).unwrap().args, [Some(bytes([0, 1]))]);
}

#[test]
fn damaged_code_objects_never_panic() {
    needs_llvm!();
    let original =
        kernel("global_load_dword v2, v1, s[8:9]; s_waitcnt 0; v_add_f32 v2, v2, v2; ds_write_b32 v1, v2").object();
    let launch = Launch::new("test", [64, 1, 1], [64, 1, 1], vec![Argument::Buffer(vec![0; 256])]);
    let options = Options { step_limit: 1000, ..Options::default() };
    let mut refused = 0;
    for (index, flip) in (0..original.len()).zip([0x01, 0x80, 0xff].into_iter().cycle()) {
        let mut damaged = original.clone();
        damaged[index] ^= flip;
        refused += usize::from(CodeObject::parse(&damaged).and_then(|object| object.run(&launch, &options)).is_err());
    }
    assert!(refused > 100 && CodeObject::parse(&original[..original.len() / 2]).is_err());
}

#[test]
fn random_instructions_never_panic() {
    needs_llvm!();
    /// Stands where the random instruction goes.
    const MARK: [u32; 2] = [0x1234_5678, 0x9abc_def0];
    let launch = Launch::new("test", [64, 1, 1], [64, 1, 1], vec![Argument::Buffer(vec![0; 256])]);
    let options = Options { step_limit: 100, ..Options::default() };
    let mut state = 1u64;
    for target in ["gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100"] {
        let fill =
            |index: i32| format!("v_mul_lo_u32 v{index}, v{}, v1; s_mov_b32 s{}, {};", index - 1, 10 + index, -index);
        let body = format!("{} s_nop 7; .long {}, {}", (2..16).map(fill).collect::<String>(), MARK[0], MARK[1]);
        let mut image = kernel(&body).on(target).object();
        let at = image.windows(8).position(|window| window == bytes(MARK)).unwrap();
        let mut ran = 0;
        for round in 0..5000 {
            // Every other round keeps the register numbers low enough to exist.
            let mask = if round % 2 == 0 { u64::MAX } else { 0xec3e_1f0f_ffff_ff0f };
            image[at..at + 8].copy_from_slice(&(random(&mut state) & mask).to_le_bytes());
            ran += usize::from(CodeObject::parse(&image).unwrap().run(&launch, &options).is_ok());
        }
        assert!(ran > 20, "only {ran} ran on {target}");
    }
}
