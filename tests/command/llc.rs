//! The command lines that are written for `llc`.

use crate::harness::*;

fn assembly(directory: &Directory, words: &str) -> Vec<u8> {
    succeeded(directory.gcnc(&format!("-mcpu=gfx90a -o - {words}")))
}

#[test]
fn options_without_effect_change_nothing() {
    let directory = Directory::new();
    let words = "saxpy.ir -relocation-model=pic -code-model small -verify-machineinstrs -function-sections=0 \
        -enable-unsafe-fp-math -enable-no-infs-fp-math=true --enable-no-signed-zeros-fp-math -mtriple=amdgcn-amd-amdhsa";
    assert_eq!(assembly(&directory, words), assembly(&directory, "saxpy.ir"));
}

#[test]
fn options_that_tune_llvm_get_one_warning() {
    let directory = Directory::new();
    let output =
        directory.gcnc("-enable-ipra=0 --global-isel -misched gcn-max-ilp -opaque-pointers saxpy.ir -mcpu=gfx90a");
    let warning =
        "warning: options that only tune LLVM are ignored: -enable-ipra, -global-isel, -misched, -opaque-pointers\n";
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), warning));
    assert_eq!(directory.read("saxpy.s"), assembly(&directory, "saxpy.ir"));
}

#[test]
fn a_misspelt_option_is_an_error_and_so_is_one_that_cannot_be_obeyed() {
    let directory = Directory::new();
    for (words, message) in [
        ("-amdgpu-sdwa-peepholes=0", "unexpected argument"),
        ("-amdgpu-assume-external-call-stack-size=64", "is not supported"),
        ("-march=r600", "invalid value 'r600'"),
        ("-code-model=tiny", "invalid value 'tiny'"),
        ("--amdhsa-code-object-version=3", "invalid value '3'"),
        ("-misched", "needs a value"),
    ] {
        assert_has(failed(directory.gcnc(&format!("saxpy.ir -mcpu=gfx90a {words}")), 2), message);
    }
}

#[test]
fn an_architecture_gives_the_triple_that_a_module_lacks() {
    let directory = Directory::new();
    directory.write("bare.ir", "");
    directory.write("pal.ir", "target triple = \"amdgcn-amd-amdpal\"");
    assert_has(assembly(&directory, "-march=amdgcn bare.ir"), "amdgcn-unknown-unknown--gfx90a");
    assert_has(assembly(&directory, "-march=amdgcn pal.ir"), "amdgcn-amd-amdpal--gfx90a");
}

#[test]
fn features_add_up_and_may_lack_their_sign() {
    let directory = Directory::new();
    assert_has(assembly(&directory, "saxpy.ir -mattr=xnack -mattr=-sramecc"), "gfx90a:sramecc-:xnack+");
}

#[test]
fn a_module_s_own_code_object_version_stands() {
    let directory = Directory::new();
    directory.write("bare.ir", "");
    directory.write("5.ir", "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 500}");
    assert_has(assembly(&directory, "--amdhsa-code-object-version=4 bare.ir"), "code_object_version 4");
    assert_has(assembly(&directory, "--amdhsa-code-object-version=4 5.ir"), "code_object_version 5");
}

#[test]
fn float_options_are_the_attributes_of_functions_that_state_none() {
    let directory = Directory::new();
    let module = |attributes: &str| {
        let text = format!(
            "define amdgpu_kernel void @k(ptr addrspace(1) %out, float %x) {attributes} {{
              %is = fcmp uno float %x, %x
              store i1 %is, ptr addrspace(1) %out
              ret void
            }}"
        );
        directory.write("in.ir", text);
    };
    module("");
    let plain = assembly(&directory, "in.ir");
    for (option, key, on, off) in [
        ("-denormal-fp-math=preserve-sign", "denormal-fp-math", "preserve-sign", "ieee"),
        ("-denormal-fp-math-f32=preserve-sign", "denormal-fp-math-f32", "preserve-sign", "ieee"),
        ("-enable-no-nans-fp-math", "no-nans-fp-math", "true", "false"),
    ] {
        module("");
        let by_option = assembly(&directory, &format!("in.ir {option}"));
        module(&format!("{key:?}={on:?}"));
        assert!(by_option == assembly(&directory, "in.ir"), "{option}");
        module(&format!("{key:?}={off:?}"));
        assert!(plain == assembly(&directory, &format!("in.ir {option}")), "{option}");
    }
    assert_has(assembly(&directory, "in.ir -denormal-fp-math-f32=preserve-sign"), "float_denorm_mode_32 0");
}

#[test]
fn symbols_get_sections_of_their_own_except_in_a_code_object() {
    let directory = Directory::new();
    let variables = "@one = addrspace(1) global i32 1\n@zero = addrspace(1) global i32 0\n\
        @fixed = addrspace(4) constant i32 1\n@named = addrspace(1) global i32 1, section \"own\"\n";
    directory.write("in.ir", format!("{SAXPY}{variables}"));
    let text = assembly(&directory, "in.ir -function-sections -data-sections");
    for section in [".text.saxpy", ".data.one", ".bss.zero", ".rodata.fixed", "own"] {
        assert_has(&text, &format!(".section {section},"));
    }
    let loadable = |words: &str| assembly(&directory, &format!("-filetype=hsaco {words}"));
    assert!(loadable("in.ir -function-sections -data-sections") == loadable("in.ir"));
}

#[test]
fn the_null_format_writes_nothing() {
    let directory = Directory::new();
    assert_eq!(assembly(&directory, "saxpy.ir -filetype=null"), b"");
    assert_eq!(succeeded(directory.gcnc("saxpy.ir -mcpu=gfx90a -filetype=null")), b"");
    assert!(!directory.path("saxpy.o").exists());
}

#[test]
fn a_response_file_stands_for_its_words() {
    let directory = Directory::new();
    directory.write("outer", "@inner\r\n-o 'a b.s'\r\n");
    directory.write("inner", "\"-mcpu=gfx90a\"");
    directory.write("@kernel.ir", SAXPY);
    succeeded(directory.gcnc("@outer @kernel.ir"));
    assert_eq!(directory.read("a b.s"), assembly(&directory, "saxpy.ir"));

    directory.write("inner", "@outer");
    assert_has(failed(directory.gcnc("@outer"), 2), "name each other");
    directory.write("inner", "'open");
    assert_has(failed(directory.gcnc("@outer"), 2), "inner ends inside quotes");
}
