//! Several inputs, libraries and the device libraries.

use crate::harness::{Directory, assert_has, failed, succeeded};

const KERNEL: &str = "declare i32 @f()
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @f()
  store i32 %x, ptr addrspace(1) %out
  ret void
}";

fn giving(linkage: &str, name: &str, number: u32) -> String {
    format!("define {linkage} i32 @{name}() {{\n  ret i32 {number}\n}}\n")
}

fn with_files(files: &[(&str, &str)]) -> Directory {
    let directory = Directory::new();
    directory.write("k.ll", KERNEL);
    for (name, text) in files {
        directory.write(name, text);
    }
    directory
}

/// The module's text once it is linked and optimised.
fn optimized(directory: &Directory, words: &str) -> String {
    let output = directory.gcnc(&format!("-mcpu=gfx90a --verify --optimize-ir --stop-after=make-selects -o - {words}"));
    String::from_utf8(succeeded(output)).unwrap()
}

#[test]
fn the_strongest_definition_is_kept_and_of_equals_the_first() {
    for (first, second, kept) in [
        ("weak", "", 2),
        ("", "weak", 1),
        ("linkonce_odr", "weak_odr", 2),
        ("linkonce_odr", "linkonce_odr", 1),
        ("available_externally", "linkonce_odr", 2),
        ("internal", "", 2),
    ] {
        let directory = with_files(&[("a.ll", &giving(first, "f", 1)), ("b.ll", &giving(second, "f", 2))]);
        assert_has(optimized(&directory, "k.ll a.ll b.ll --internalize"), &format!("store i32 {kept},"));
    }
}

#[test]
fn a_function_that_another_object_may_replace_is_not_inlined() {
    let directory = with_files(&[("a.ll", &giving("weak", "f", 1))]);
    assert_has(optimized(&directory, "k.ll a.ll"), "call i32 @f()");
}

#[test]
fn internal_symbols_with_one_name_stay_apart() {
    let calling = |name: &str, number| {
        giving("internal", "own", number)
            + &format!("define i32 @{name}() {{\n  %x = call i32 @own()\n  ret i32 %x\n}}")
    };
    let directory = with_files(&[("a.ll", &calling("g", 1)), ("b.ll", &calling("f", 2))]);
    let text = optimized(&directory, "k.ll a.ll b.ll");
    assert_has(&text, "store i32 2,");
    assert_has(&text, "ret i32 1");
}

#[test]
fn a_comdat_is_kept_whole() {
    let group = |linkage: &str, number: u32| {
        format!(
            "$f = comdat any\n@n = {linkage} addrspace(4) constant i32 {number}, comdat($f)
             define linkonce_odr i32 @f() comdat {{\n  %x = load i32, ptr addrspace(4) @n\n  ret i32 %x\n}}"
        )
    };
    let directory = with_files(&[("a.ll", &group("linkonce_odr", 1)), ("b.ll", &group("weak_odr", 2))]);
    assert_has(optimized(&directory, "k.ll a.ll b.ll"), "store i32 1,");
}

#[test]
fn constructors_of_all_inputs_run_by_priority() {
    let constructor = |name: &str, priority: u32| {
        format!(
            "@llvm.global_ctors = appending global [1 x {{i32, ptr, ptr}}] [{{i32, ptr, ptr}} {{i32 {priority}, ptr @{name}, ptr null}}]
             define void @{name}() noinline {{\n  ret void\n}}"
        )
    };
    let directory = with_files(&[("a.ll", &constructor("late", 9)), ("b.ll", &constructor("early", 3))]);
    assert_has(optimized(&directory, "a.ll b.ll"), "call void @early()\n  call void @late()");
}

#[test]
fn a_library_gives_only_what_is_needed_and_yields_to_inputs() {
    let library = giving("", "f", 1) + &giving("", "unused", 5);
    let directory = with_files(&[("lib.ll", &library), ("a.ll", &giving("linkonce_odr", "f", 2))]);
    let text = optimized(&directory, "k.ll --library lib.ll");
    assert_has(&text, "store i32 1,");
    assert!(!text.contains("@f") && !text.contains("@unused"), "{text}");
    assert_has(optimized(&directory, "k.ll a.ll --library lib.ll"), "store i32 2,");
}

#[test]
fn a_library_may_need_an_earlier_one() {
    let outer = "declare i32 @g()\ndefine i32 @f() {\n  %x = call i32 @g()\n  ret i32 %x\n}";
    let directory = with_files(&[("inner.ll", &giving("", "g", 7)), ("outer.ll", outer)]);
    assert_has(optimized(&directory, "k.ll --library inner.ll --library outer.ll"), "store i32 7,");
}

#[test]
fn errors_name_their_files() {
    let strong = giving("", "f", 1);
    let directory =
        with_files(&[("a.ll", &strong), ("b.ll", &strong), ("data.ll", "@f = global i32 0"), ("bad.ll", "\n\nwhat")]);
    for (words, message) in [
        ("k.ll a.ll b.ll", "b.ll:1:13: error: `@f` is defined twice: in a.ll and in b.ll"),
        ("k.ll data.ll", "`@f` is both a function and a variable"),
        ("k.ll saxpy.ir", "k.ll:1:13: error: `@f` is not defined in k.ll or saxpy.ir"),
        ("k.ll bad.ll", "bad.ll:3:1: error:"),
        ("k.ll --library bad.ll", "bad.ll:3:1: error:"),
        ("k.ll --library absent.ll", "cannot read absent.ll"),
        ("k.ll --device-libs .", "is no folder with device libraries"),
    ] {
        assert_has(failed(directory.gcnc(&format!("{words} -mcpu=gfx90a -o -")), 1), message);
    }
}

#[test]
fn the_target_sets_the_control_constants() {
    let library = "@__oclc_ISA_version = external addrspace(4) constant i32
        define i32 @f() {
          %version = load i32, ptr addrspace(4) @__oclc_ISA_version
          %is_rdna = icmp sge i32 %version, 10000
          br i1 %is_rdna, label %rdna, label %other
        rdna:
          %moved = call i32 @llvm.amdgcn.permlanex16(i32 1, i32 2, i32 3, i32 4, i1 false, i1 false)
          ret i32 %moved
        other:
          ret i32 %version
        }";
    let directory = with_files(&[("ockl.bc", library)]);
    assert_has(optimized(&directory, "k.ll --device-libs ."), "store i32 9010,");
    // The instruction that gfx90a lacks is dropped even where nothing is optimised.
    succeeded(directory.gcnc("k.ll --device-libs . -mcpu=gfx90a -O0 -o -"));
    assert_has(succeeded(directory.gcnc("k.ll --device-libs . -mcpu=gfx1030 -o -")), "v_permlanex16_b32");
}

#[test]
fn math_that_the_hardware_lacks_calls_the_library() {
    let caller = "define <2 x float> @g(<2 x float> %x) {
          %y = call <2 x float> @llvm.tan.v2f32(<2 x float> %x)
          ret <2 x float> %y
        }";
    let library = "define float @__ocml_tan_f32(float %x) noinline {\n  ret float %x\n}";
    let directory = with_files(&[("g.ll", caller), ("ocml.bc", library)]);
    assert_eq!(optimized(&directory, "g.ll --device-libs .").matches("call float @__ocml_tan_f32").count(), 2);
    assert_has(failed(directory.gcnc("g.ll -mcpu=gfx90a -o -"), 1), "tan");
}
