//! Wrong and unsupported input is refused, at its place.

use crate::{load, place_after};

/// In each text, `^` stands before the place of the error.
fn check(cases: impl IntoIterator<Item = (String, &'static str)>) {
    let mut wrong = Vec::new();
    for (marked, cause) in cases {
        let (before, _) = marked.split_once('^').expect("the place is marked");
        let place = format!("{}: ", place_after(before));
        let error = load(marked.replace('^', "")).err().unwrap_or_default();
        if !error.starts_with(&place) || !error.contains(cause) {
            wrong.push(format!("{marked:.200}\n  gives {error:?}, not {place}{cause}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn in_function((body, cause): (&str, &'static str)) -> (String, &'static str) {
    (format!("define void @f(i32 %a, i1 %c, ptr %p, <2 x i8> %v) {{\nentry:\n{body}\nret void\n}}"), cause)
}

#[test]
fn the_parser_names_what_is_wrong_in_a_function() {
    check(
        [
            ("%x = ^frobnicate i32 %a", "`frobnicate`"),
            ("%x = ^va_arg ptr %p, i32", "not supported"),
            ("%x = add i32 %a, ^%missing", "`%missing` is not defined"),
            ("%x = add i64 ^%a, 1", "has type `i32`, but `i64` is expected"),
            ("^%a = add i32 1, 1", "defined twice"),
            ("%x = load ^x86_fp80, ptr %p", "`x86_fp80` is not supported"),
            ("%x = load fp128, ptr %p\n^%y = fadd fp128 %x, %x", "arithmetic on it is not supported"),
            ("^%x = fpext float 1.0 to fp128", "arithmetic on it is not supported"),
            ("%x = call fp128 ^@llvm.sqrt.f128(fp128 poison)", "arithmetic on it is not supported"),
            ("store fp128 ^0xL12, ptr %p", "32 hexadecimal digits"),
            ("%x = load <2 x ^fp128>, ptr %p", "vectors of `fp128`"),
            ("^call void @llvm.va_start.p0(ptr %p)", "does not take these arguments"),
            ("^call void (i32, ...) %p()", "fewer arguments than its type"),
            ("^musttail call void (...) %p(i32 1)", "not supported on a variadic call"),
            ("^%x = call <2 x i8> @llvm.vector.extract(<2 x i8> %v, i64 2)", "does not take these arguments"),
            ("^call void @llvm.masked.store(<2 x i8> %v, ptr %p, i1 %c)", "does not take these arguments"),
            ("%x = load i32, ptr %p, align ^3", "power of two"),
            ("%x = icmp ^olt i32 %a, 1", "an integer predicate"),
            ("br label ^%a", "not a block"),
            ("fence ^syncscope(\"galaxy\") acquire", "\"galaxy\" is not supported"),
            ("%x = call i32 ^@llvm.amdgcn.workitem.idx()", "did you mean `@llvm.amdgcn.workitem.id.x`?"),
            ("call void ^@nowhere()", "`@nowhere` is not defined"),
            ("br i1 %c, label %l, label %r\nl:\nbr label %r\nr:\n^%x = phi i32 [1, %l]", "one value for each edge"),
        ]
        .map(in_function),
    );
}

#[test]
fn the_verifier_names_what_is_wrong_in_a_function() {
    check(
        [
            ("^%x = fadd i32 %a, %a", "cannot take"),
            ("^%x = zext i32 %a to i16", "cannot take"),
            ("^%x = bitcast i32 %a to i64", "cannot take"),
            ("^%x = add i32 %x, 1", "not defined on every path"),
            (
                "br i1 %c, label %l, label %r\nl:\n%x = add i32 %a, 1\nbr label %r\nr:\n^store i32 %x, ptr %p",
                "every path",
            ),
            ("^br label %entry\nnext:", "the first block"),
            ("^ret i32 %a\nnext:", "returns `void`"),
            ("^switch i32 %a, label %n [i32 1, label %n i32 1, label %n]\nn:", "one case twice"),
            ("^%x = alloca i32, addrspace(3)", "addrspace(5)"),
            ("^%x = load atomic i32, ptr %p release, align 4", "ordering"),
            ("^%x = atomicrmw add ptr %p, i24 1 monotonic", "power of two"),
            ("^%x = call i32 @llvm.ctlz.i32(i32 %a, i1 %c)", "must be a literal"),
            ("^%x = shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4>", "name an element"),
        ]
        .map(in_function),
    );
}

#[test]
fn what_is_wrong_in_a_module_is_named() {
    let cases = [
        ("@a = global i8 0\n^@a = global i8 1", "defined twice"),
        ("@a = global [2 x i8] ^c\"abc\"", "3 bytes"),
        ("@a = global [2 x i8] c^\"ab", "never ends"),
        ("define amdgpu_kernel void ^@k(...) {\nret void\n}", "cannot be variadic"),
        ("^@llvm.global_ctors = appending global i32 0", "must be an array"),
        ("^module asm \"s_nop 0\"", "not supported"),
        ("define amdgpu_kernel i32 ^@k() {\nret i32 0\n}", "must return `void`"),
        ("define amdgpu_kernel void @k() {\n^call amdgpu_kernel void @k()\nret void\n}", "cannot be called"),
        ("define void @f() {\nret void\n^", "the end of the file"),
        ("@a = global <^vscale x 2 x i8> zeroinitializer", "scalable"),
    ];
    check(cases.map(|(text, cause)| (text.into(), cause)));
}

fn many_reversals() -> String {
    let calls = "call <4096 x i8> @llvm.vector.reverse(<4096 x i8> %v)\n".repeat(600);
    format!("define void @f(<4096 x i8> %v) {{\n{calls}ret void\n}}")
}

#[test]
fn input_past_a_limit_or_of_another_kind_is_refused() {
    let load_of = |ty: &str| format!("define void @f(ptr %p) {{\n%x = load {ty}, ptr %p\nret void\n}}").into_bytes();
    for (input, cause) in [
        (load_of("i1025"), "1 to 1024 bits"),
        (load_of("<4097 x i8>"), "1 to 4096 elements"),
        (load_of("[20000 x i8]"), "more members than the limit"),
        (load_of(&format!("{}i8{}", "[1 x ".repeat(100_000), "]".repeat(100_000))), "nested deeper than the limit"),
        (b"@a = global [5000000000 x i8] zeroinitializer".into(), "4 GiB"),
        (b"BC\xc0\xde\x35\x14".into(), "the bitcode is cut short"),
        (many_reversals().into(), "more operations than the limit"),
        (b"\x7fELF\x02\x01".into(), "an ELF file"),
        (b"; one\n; caf\xe9\n".into(), "line 2 has the byte 0xe9"),
        (b"#include <hip/hip_runtime.h>\n".into(), "source code"),
    ] {
        let error = load(input).err().unwrap_or_default();
        assert!(error.contains(cause), "{error:?} lacks {cause:?}");
    }
}

#[test]
fn a_data_layout_that_cannot_be_obeyed_is_refused() {
    check(
        [
            ("^target datalayout = \"E-i64:64\"", "big-endian"),
            ("^target datalayout = \"e-i64:24\"", "`i64:24` of this data layout is malformed"),
            ("@x = global i8 0\n^target datalayout = \"i128:128\"", "must come before"),
            ("target datalayout = \"p3:64:64\"\ndeclare void @f(ptr, ptr addrspace(3)^)", "has 32 bits"),
            ("target datalayout = \"p1:64:64:64:32\"\ndeclare void @f(i8 addrspace(1)*^)", "an index of 64"),
        ]
        .map(|(text, cause)| (text.to_owned(), cause)),
    );
}
