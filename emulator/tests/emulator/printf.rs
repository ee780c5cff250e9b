//! OpenCL's `printf`, and with it the formats. The Python package's tests call the host through the device libraries.

use gcn_run::{Launch, Options};

use crate::harness::run_ir;
use crate::llvm;

/// What the device library's function comes to in a launch of one work-item.
const ALLOCATE: &str = "
define ptr addrspace(1) @__printf_alloc(i32 %bytes) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %argument = getelementptr i8, ptr addrspace(4) %hidden, i32 72
  %buffer = load ptr addrspace(1), ptr addrspace(4) %argument
  %used = atomicrmw add ptr addrspace(1) %buffer, i32 %bytes monotonic
  %records = getelementptr i8, ptr addrspace(1) %buffer, i32 8
  %record = getelementptr i8, ptr addrspace(1) %records, i32 %used
  ret ptr addrspace(1) %record
}";

fn printed(format: &str, arguments: &str) -> String {
    let length = format.len() + 1;
    let escaped = hex::encode(format).as_bytes().chunks(2).map(|pair| [b"\\", pair].concat()).collect::<Vec<_>>();
    let escaped = String::from_utf8(escaped.concat()).unwrap();
    let ir = format!(
        r#"target triple = "amdgcn-amd-amdhsa"
        @format = private addrspace(4) constant [{length} x i8] c"{escaped}\00"
        @word = private addrspace(4) constant [6 x i8] c"hello\00"
        declare i32 @printf(ptr addrspace(4), ...)
        define amdgpu_kernel void @test() {{
          call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format {arguments})
          ret void
        }}
        {ALLOCATE}"#
    );
    let options = ["-S", "-passes=amdgpu-printf-runtime-binding"].map(String::from);
    let bound = String::from_utf8(llvm::run("opt-22", &options, ir.as_bytes()).unwrap()).unwrap();
    let launch = Launch::new("test", [1; 3], [1; 3], Vec::new());
    run_ir(&bound, "gfx90a", &launch, &Options::default()).unwrap().printed.stdout
}

#[test]
fn conversions_are_those_of_c() {
    needs_llvm!();
    assert_eq!(printed("%d: %5u|%-4x|%#o %c\n", ", i32 -3, i32 7, i32 255, i32 8, i32 65"), "-3:     7|ff  |010 A\n");
    assert_eq!(printed("%hhd %hu %ld 100%%", ", i32 255, i32 -1, i64 -5000000000"), "-1 65535 -5000000000 100%");
    assert_eq!(
        printed("%.2f %+e %g %7s", ", float 1.5, double 1.0e10, double 0.25, ptr addrspace(4) @word"),
        "1.50 +1.000000e+10 0.25   hello"
    );
}

#[test]
fn vectors_print_each_element() {
    needs_llvm!();
    let vectors = ", <3 x float> <float 1.0, float 2.0, float 3.5>, <2 x i16> <i16 -1, i16 2>";
    assert_eq!(printed("%.1v3hlf %v2hd", vectors), "1.0,2.0,3.5 -1,2");
}

#[test]
fn a_format_is_printed_as_it_is_from_where_it_goes_wrong() {
    needs_llvm!();
    assert_eq!(printed("%d and %d", ", i32 1"), "1 and %d");
    assert_eq!(printed("%999999999d", ", i32 1"), "%999999999d");
}
