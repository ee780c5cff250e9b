//! Input as people have it.

use crate::harness::*;

#[test]
fn line_ends_marks_and_tabs_change_nothing() {
    let clean = succeeded(compile(SAXPY));
    let all = format!("\u{feff}{}", SAXPY.trim_end().replace('\n', "\r\n").replace(' ', "\t"));
    let commented = format!("; größer ∑\n{SAXPY}; no last newline");
    for source in [SAXPY.replace('\n', "\r\n"), format!("\u{feff}{SAXPY}"), SAXPY.trim_end().into(), all, commented] {
        assert_eq!(succeeded(compile(&source)), clean, "{source:?}");
    }
}

#[test]
fn text_may_end_in_a_nul() {
    assert_eq!(succeeded(compile(format!("{SAXPY}\0"))), succeeded(compile(SAXPY)));
    assert_has(failed(compile(format!("{SAXPY}\0{SAXPY}")), 1), "found `\\0`");
}

#[test]
fn bitcode_may_come_from_a_file_or_a_pipe() {
    let directory = Directory::new();
    if directory.command("llvm-as-22").args(["saxpy.ir", "-o", "saxpy.bc"]).output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "llvm-as-22 is missing");
        return eprintln!("skipped: llvm-as-22 is missing");
    }
    let expected = succeeded(compile(SAXPY));
    succeeded(directory.gcnc("saxpy.bc -mcpu=gfx90a"));
    assert_eq!(directory.read("saxpy.s"), expected);
    assert_eq!(succeeded(directory.shell("cat saxpy.bc | $0 -mcpu=gfx90a")), expected);
    assert_has(succeeded(directory.gcnc("saxpy.bc -mcpu=gfx90a --explain=divergence")), "%inside");
}

#[test]
fn line_ends_and_marks_move_no_error() {
    for wrong in ["define oops", "\n\ndefine oops"] {
        let marked = format!("\u{feff}{}", wrong.replace('\n', "\r\n"));
        assert_eq!(failed(compile(marked), 1), failed(compile(wrong), 1));
    }
}

#[test]
fn names_and_paths_may_be_any_text() {
    let directory = Directory::new();
    let name = "核 \"ü\"\n; <b>";
    directory.write("größe 核.ir", SAXPY.replace("@saxpy", "@\"核 \\22ü\\22\\0A; <b>\"").replace("%sum", "%\"∑\""));
    let arguments = ["größe 核.ir", "-mcpu=gfx90a", "-filetype=hsaco", "--stats=json"];
    let figures = succeeded(directory.command(GCNC).args(arguments).output().unwrap());
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&figures).unwrap()["kernels"][0]["name"], name);

    use gcn_run::{Argument::*, Program};
    let [x, y, a] = [3f32, 4.0, 2.0].map(|number| number.to_le_bytes().to_vec());
    let launch = gcn_run::Launch::new(
        name,
        [64, 1, 1],
        [64, 1, 1],
        vec![Buffer(y), Buffer(x), Value(a), Value(vec![1, 0, 0, 0])],
    );
    let object = gcn_run::CodeObject::parse(&directory.read("größe 核.hsaco")).unwrap();
    assert_eq!(object.run(&launch, &Default::default()).unwrap().args[0], Some(10f32.to_le_bytes().to_vec()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_need_not_be_utf8() {
    let line = r#"name=$(printf 'caf\351'); cp saxpy.ir $name.ir && $0 $name.ir -mcpu=gfx90a && cat $name.s"#;
    assert_has(succeeded(Directory::new().shell(line)), "s_endpgm");
}

#[test]
fn other_files_are_told_apart() {
    let utf16 =
        |mark: &str, order: fn(u16) -> [u8; 2]| format!("{mark}{SAXPY}").encode_utf16().flat_map(order).collect();
    let directory = Directory::new();
    let cases: [(Vec<u8>, _, _); 10] = [
        (utf16("\u{feff}", u16::to_le_bytes), "UTF-16", "iconv"),
        (utf16("", u16::to_be_bytes), "UTF-16", "iconv"),
        (b"BC\xc0\xde\x35\x14\0\0".into(), "bitcode", "cut short"),
        (b"\x03\x02\x23\x07\0\0\x01\0".into(), "SPIR-V", "llvm-spirv"),
        (b"; SPIR-V\n   OpCapability Kernel\n".into(), "SPIR-V assembly", "LLVM IR"),
        (b"; caf\xe9\n".into(), "not UTF-8", "line 1"),
        (b"__kernel void f() {}".into(), "source code", "clang"),
        (succeeded(compile(SAXPY)), "assembly", "llvm-mc"),
        (succeeded(directory.gcnc("saxpy.ir -mcpu=gfx90a -filetype=obj -o -")), "ELF", "LLVM IR"),
        (format!("target triple = \"x86_64-pc-linux-gnu\"\n{SAXPY}").into(), "x86_64", "made again for AMDGPU"),
    ];
    for (source, what, advice) in cases {
        let line = failed(compile(source), 1);
        assert!(line.contains("error: ") && line.contains(what) && line.contains(advice), "{what}: {line}");
    }
}

#[test]
fn another_targets_ir_is_told_apart_before_what_it_uses() {
    for function in [
        "define i32 @main() {\n%slot = alloca i32\nret i32 0\n}",
        "define ptx_kernel void @k() {\n%id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\nret void\n}",
    ] {
        let line = failed(compile(format!("target triple = \"nvptx64-nvidia-cuda\"\n{function}")), 1);
        assert!(line.contains("another target") && line.contains("nvptx64"), "{line}");
    }
}
