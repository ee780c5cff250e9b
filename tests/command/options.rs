//! The spellings of options, and where the output goes.

use crate::harness::*;

#[test]
fn options_take_llcs_spellings() {
    let directory = Directory::new();
    let outputs = [
        "saxpy.ir -mcpu=gfx90a -mattr=-xnack -o -",
        "-mcpu gfx90a -mattr -xnack -o - saxpy.ir",
        "--mcpu=gfx90a:xnack- -O2 -filetype=asm -fp-contract=on -o - saxpy.ir",
        "-mcpu=amdgcn-amd-amdhsa--gfx90a:xnack- -o - saxpy.ir",
        "-mcpu=gfx900 --mcpu gfx90a --mattr=-xnack -mtriple=amdgcn-amd-amdhsa -verify -threads=3 -o - -- saxpy.ir",
    ]
    .map(|words| succeeded(directory.gcnc(words)));
    assert_has(&outputs[0], "amdgcn-amd-amdhsa--gfx90a:xnack-");
    assert!(outputs.iter().all(|output| *output == outputs[0]));
    for input in ["", "-"] {
        assert_eq!(succeeded(directory.shell(&format!("$0 {input} -mcpu=gfx90a:xnack- <saxpy.ir"))), outputs[0]);
    }
}

#[test]
fn the_suffix_and_the_format_follow_each_other() {
    const ELF_TYPE: usize = 16;
    let directory = Directory::new();
    for words in ["-O2", "-filetype=obj", "-filetype=hsaco", "-o a.o", "-o a.co", "-o a.txt", "-filetype=asm -o b.o"] {
        assert_eq!(succeeded(directory.gcnc(&format!("saxpy.ir -mcpu=gfx90a {words}"))), b"");
    }
    assert_has(directory.read("saxpy.s"), "s_endpgm");
    assert_eq!([directory.read("saxpy.o")[ELF_TYPE], directory.read("saxpy.hsaco")[ELF_TYPE]], [1, 3]);
    for (named, default) in [("a.o", "saxpy.o"), ("a.co", "saxpy.hsaco"), ("a.txt", "saxpy.s"), ("b.o", "saxpy.s")] {
        assert_eq!(directory.read(named), directory.read(default), "{named}");
    }
}

#[test]
fn the_processor_is_the_functions_unless_one_is_given() {
    let directory = Directory::new();
    directory.write("in.ir", SAXPY.replace("\"64,64\"", "\"64,64\" \"target-cpu\"=\"gfx908\""));
    assert_has(succeeded(directory.gcnc("in.ir -o -")), "--gfx908");
    assert_has(succeeded(directory.gcnc("in.ir -mcpu=gfx942 -o -")), "--gfx942");
}

#[test]
fn a_full_name_gives_the_triple() {
    let directory = Directory::new();
    let name = "amdgcn-amd-amdpal--gfx10-3-generic";
    assert_has(succeeded(directory.gcnc(&format!("saxpy.ir -mcpu={name} -o -"))), &format!("_isa \"{name}\""));
    assert_has(failed(directory.gcnc("saxpy.ir -mcpu=amdgcn-amd-linux--gfx90a"), 2), "is not an AMDGCN triple");
}

#[test]
fn a_generic_target_needs_code_object_version_6() {
    let directory = Directory::new();
    directory.write("in.ir", "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 500}");
    assert_has(failed(directory.gcnc("in.ir -mcpu=gfx9-generic"), 1), "gfx9-generic needs code object version 6");
}

#[test]
fn a_feature_that_the_given_processor_lacks_is_an_error_only_on_the_command_line() {
    let directory = Directory::new();
    directory.write("in.ir", SAXPY.replace("\"64,64\"", "\"64,64\" \"target-features\"=\"+wavefrontsize32\""));
    assert_has(succeeded(directory.gcnc("in.ir -mcpu=gfx900 -o -")), ".wavefront_size: 64");
    let message = failed(directory.gcnc("in.ir -mcpu=gfx900 -mattr=+wavefrontsize32 -o -"), 2);
    assert_has(message, "gfx900 does not support wavefrontsize32");
}

#[test]
fn bash_completes_options_and_processors() {
    let directory = Directory::new();
    directory.write("script", succeeded(directory.gcnc("--completions bash")));
    let complete = |before: &str, word: &str| {
        let line = format!(
            ". ./script; COMP_WORDS=(gcnc {before} {word}); COMP_CWORD=2; _gcnc gcnc {word} {before}; echo $COMPREPLY"
        );
        succeeded(directory.command("bash").args(["-c", &line]).output().unwrap())
    };
    assert_eq!(complete("saxpy.ir", "--filet"), b"--filetype\n");
    assert_eq!(complete("--mcpu", "gfx942"), b"gfx942\n");
    for shell in ["zsh", "fish"] {
        assert_has(succeeded(directory.gcnc(&format!("--completions {shell}"))), "gfx90a");
    }
}

#[test]
fn an_unknown_feature_gets_one_warning() {
    let directory = Directory::new();
    directory.write("in.ir", "define void @f() \"target-features\"=\"+bogus,+dpp,-sham\" {\nret void\n}");
    let output = directory.gcnc("in.ir -mcpu=gfx90a -mattr=+bogus,-xnack -o out.s");
    let warning = |name: &str| format!("warning: the feature {name:?} is unknown, and is ignored\n");
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), warning("+bogus") + &warning("-sham"));
}

#[test]
fn a_limit_on_registers_that_cannot_be_met_is_raised_only_if_an_attribute_sets_it() {
    let directory = Directory::new();
    let kernel = r#"define amdgpu_kernel void @wide() "amdgpu-num-vgpr"="24" "amdgpu-num-sgpr"="32" {
      %both = call { <32 x i32>, <32 x i32> } asm sideeffect "", "=v,=s"()
      ret void
    }"#;
    directory.write("in.ir", kernel);
    let output = directory.gcnc("in.ir -mcpu=gfx900 --verify -o out.s");
    let warning = "warning: \"wide\" needs more registers than attributes allow it, and gets them\n";
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), warning));
    assert_has(failed(directory.gcnc("in.ir -mcpu=gfx900 --max-vgprs=24"), 1), "needs more VGPRs than it may have");
}

/// Compiles it, and gives the warnings.
fn warnings(ir: &str, options: &str) -> String {
    let directory = Directory::new();
    directory.write("in.ir", ir);
    let output = directory.gcnc(&format!("in.ir {options} --verify -o out.s"));
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(0), "{errors}");
    errors
}

#[test]
fn assembly_gets_its_registers_even_if_the_largest_work_group_then_does_not_fit() {
    let kernel = r#"define amdgpu_kernel void @far() {
      call void asm sideeffect "", "{a[100:131]}"(<32 x float> zeroinitializer)
      ret void
    }"#;
    assert_has(warnings(kernel, "-mcpu=gfx90a"), "\"far\" needs more registers than attributes allow it");
}

#[test]
fn what_a_function_cannot_have_is_warned_of() {
    let shader = "define amdgpu_cs i32 @main() {\n %id = call i32 @llvm.amdgcn.workgroup.id.x()\n ret i32 %id\n}";
    assert_has(
        warnings(shader, "-mcpu=gfx900 -mtriple=amdgcn-amd-amdpal"),
        "\"main\" gets poison from llvm.amdgcn.workgroup.id.x",
    );
    let function = r#"define i64 @now() "target-features"="+s-memtime-inst" {
      %time = call i64 @llvm.amdgcn.s.memtime()
      ret i64 %time
    }"#;
    assert_has(warnings(function, "-mcpu=gfx1100"), "\"now\" asks for s-memtime-inst, which gfx1100 lacks, and traps");
    assert_eq!(warnings(function, "-mcpu=gfx900"), "");
}

#[test]
fn a_call_cannot_change_the_wave_size() {
    let directory = Directory::new();
    let module = r#"define void @wide() "target-features"="+wavefrontsize64" {
      ret void
    }
    define amdgpu_kernel void @narrow() "target-features"="+wavefrontsize32" {
      call void @wide()
      ret void
    }"#;
    directory.write("in.ir", module);
    let message = "in.ir:5:7: error: a wave of 32 lanes cannot call \"wide\"";
    assert_has(failed(directory.gcnc("in.ir -mcpu=gfx1030"), 1), message);
}
