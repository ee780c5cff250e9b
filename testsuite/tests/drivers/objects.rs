//! All that is not code is the same in gcnc's objects as in `llc`'s, and as in those that are assembled from its text.

use gcnc::Format;
use gcnc_testsuite::shaders::{self, Verdict};
use gcnc_testsuite::{llvm, objects};

use crate::{PROCESSORS, output, source};

const STAGES: [&str; 7] = ["amdgpu_ps", "amdgpu_cs", "amdgpu_vs", "amdgpu_gs", "amdgpu_es", "amdgpu_hs", "amdgpu_ls"];

/// Each has something of the front end's in a register or key that the back end sets too, and a value of each kind.
const PAL_VERSION_2: &str = r#"!amdgpu.pal.metadata.msgpack = !{!0}
!0 = !{!"\82\B0amdpal.pipelines\91\82\AA.registers\82\CD\2C\0B\04\CD\2E\13\08\A5.rest\95\FF\C0\C3\CA\3F\C0\00\00\A0\AEamdpal.version\92\02\06"}"#;
const PAL_VERSION_3: &str = r#"!amdgpu.pal.metadata.msgpack = !{!0}
!0 = !{!"\82\B0amdpal.pipelines\91\81\B0.hardware_stages\82\A3.gs\81\A9.lds_size\CD\10\00\A3.ps\81\A9.lds_size\04\AEamdpal.version\92\03\00"}"#;
const PAL_VERSION_3_6: &str = r#"!amdgpu.pal.metadata.msgpack = !{!0}
!0 = !{!"\81\AEamdpal.version\92\03\06"}"#;
const PAL_REGISTERS: &str = "!amdgpu.pal.metadata = !{!0}\n!0 = !{i32 11275, i32 4, i32 268435456, i32 -2}";

#[track_caller]
fn assert_like_llcs(ir: &str, processor: &str) {
    let own = output(ir, processor, Format::Object);
    let llcs = llvm::compile(ir, &[&format!("-mcpu={processor}")]).unwrap();
    assert_eq!(objects::differences(ir, &own, &llcs).unwrap(), [""; 0], "on {processor}:\n{ir}");

    let triple = ir.split("target triple = \"").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    let options = [&*format!("-mcpu={processor}"), &format!("-triple={triple}")];
    let assembled = llvm::assemble(&output(ir, processor, Format::Assembly), &options).unwrap();
    assert_eq!(objects::differences(ir, &own, &assembled).unwrap(), [""; 0], "assembled for {processor}:\n{ir}");
    for name in [".text", ".note", ".AMDGPU.config", ".AMDGPU.disasm"] {
        assert_eq!(objects::section(&own, name), objects::section(&assembled, name), "{name} on {processor}:\n{ir}");
    }
}

fn every_stage(triple: &str, convention: &str, metadata: &str) -> String {
    format!("target triple = \"{triple}\"\n{}\n{metadata}\n", source("every-stage").replace("CONVENTION", convention))
}

/// Each stage on the first of `processors`, and the two with most to say on the others.
fn compare_stages(triple: &str, metadata: &str, processors: [&str; 4]) {
    if !llvm::is_installed() {
        return;
    }
    for processor in processors {
        for stage in if processor == processors[0] { &STAGES[..] } else { &STAGES[..2] } {
            assert_like_llcs(&every_stage(triple, stage, metadata), processor);
        }
    }
}

#[test]
fn under_radv() {
    compare_stages("amdgcn-mesa-mesa3d", "", PROCESSORS);
}

#[test]
fn under_radeonsi() {
    compare_stages("amdgcn--", "", PROCESSORS);
}

#[test]
fn under_pal_with_each_form_of_metadata() {
    let mut processors = PROCESSORS;
    for metadata in ["", PAL_VERSION_2, PAL_VERSION_3, PAL_VERSION_3_6, PAL_REGISTERS] {
        compare_stages("amdgcn-amd-amdpal", metadata, processors);
        processors.rotate_left(1);
    }
}

/// `llc` gathers a kernel's LDS in one variable, so these have none.
#[test]
fn of_kernels_and_shader_functions() {
    if !llvm::is_installed() {
        return;
    }
    let cases = [
        ("amdgcn-amd-amdhsa", "amdgpu_kernel", ""),
        ("amdgcn-mesa-mesa3d", "amdgpu_kernel", ""),
        ("amdgcn--", "amdgpu_kernel", ""),
        ("amdgcn-amd-amdpal", "amdgpu_kernel", ""),
        ("amdgcn-amd-amdpal", "amdgpu_gfx", PAL_VERSION_2),
        ("amdgcn-amd-amdpal", "amdgpu_gfx", PAL_VERSION_3),
    ];
    for processor in PROCESSORS {
        for (triple, convention, metadata) in cases {
            let ir = every_stage(triple, convention, metadata).replace(" inreg", "");
            let lines: Vec<&str> = ir.lines().filter(|line| !line.contains("addrspace(3)")).collect();
            assert_like_llcs(&lines.join("\n"), processor);
        }
    }
}

#[test]
fn of_the_shaders_that_show_a_rule() {
    if llvm::is_installed() {
        for name in ["dump-code", "lds-symbols", "pal-version-3", "wqm-outputs", "streamout", "flat-input"] {
            assert_like_llcs(&source(name), "gfx1100");
        }
    }
}

#[test]
fn the_comparison_sees_a_difference() {
    let ir = source("lds-symbols");
    let own = output(&ir, "gfx1030", Format::Object);
    let other = output(&ir.replace("[2 x i32]", "[3 x i32]"), "gfx1030", Format::Object);
    let differences = objects::differences(&ir, &own, &other).unwrap();
    assert!(matches!(&differences[..], [line] if line.starts_with("symbol ngg_scratch")), "{differences:?}");
}

#[test]
fn a_launch_is_invented_unless_nothing_is_written() {
    if !llvm::is_installed() {
        return;
    }
    let ir = source("invented");
    for processor in ["gfx900", "gfx1100"] {
        let (verdict, _) = shaders::compare(&ir, processor).unwrap();
        assert!(matches!(verdict, Verdict::Agrees(agreement) if agreement.written_dwords == 64));
    }
    let (verdict, launch) = shaders::compare(&ir.replace("br i1 %inside", "br i1 false"), "gfx900").unwrap();
    assert!(matches!(verdict, Verdict::NotRun(_)) && launch.is_none());
}
