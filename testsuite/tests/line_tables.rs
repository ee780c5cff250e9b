//! Line tables, as LLVM's tools and `gcn-run` read them.

use gcn_run::{CodeObject, Interpreter, Launch, Program};
use gcnc::{Compiler, Format, Options, Target};
use gcnc_testsuite::llvm;
use object::{Object, ObjectSection};

/// Each marker's literal shows where its instruction is. `middle` was inlined before, and `helper` is by gcnc.
const SOURCE: &str = r#"
define internal void @helper(ptr addrspace(1) %out) alwaysinline !dbg !5 {
  call void asm sideeffect "s_mov_b32 s0, 0x5a5a0002", "~{s0}"(), !dbg !12
  store volatile i32 1, ptr addrspace(1) %out, !dbg !13
  ret void
}

define void @without_lines() {
  ret void
}

define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 inreg %index) !dbg !3 {
  call void asm sideeffect "s_mov_b32 s0, 0x5a5a0001", "~{s0}"(), !dbg !10
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %index, !dbg !10
  call void @helper(ptr addrspace(1) %slot), !dbg !11
  call void asm sideeffect "s_mov_b32 s0, 0x5a5a0003", "~{s0}"(), !dbg !15
  ret void, !dbg !15
}

define weak void @last() !dbg !7 {
  call void asm sideeffect "s_mov_b32 s0, 0x5a5a0004", "~{s0}"(), !dbg !16
  ret void
}

!1 = !DIFile(filename: "main.cl", directory: "/src")
!2 = !DIFile(filename: "/include/a \22b\22.h", directory: "/src")
!3 = distinct !DISubprogram(name: "main", file: !1, line: 9)
!4 = distinct !DISubprogram(name: "middle", linkageName: "middle_v2", file: !2, line: 19)
!5 = distinct !DISubprogram(name: "helper", file: !2, line: 29)
!6 = distinct !DILexicalBlock(scope: !5, file: !2, line: 30)
!7 = distinct !DISubprogram(name: "last", file: !1, line: 39)
!10 = !DILocation(line: 10, column: 1, scope: !3)
!11 = !DILocation(line: 20, column: 2, scope: !4, inlinedAt: !14)
!12 = !DILocation(line: 30, column: 3, scope: !6)
!13 = !DILocation(line: 31, column: 4, scope: !6)
!14 = !DILocation(line: 11, column: 5, scope: !3)
!15 = !DILocation(line: 12, column: 6, scope: !3)
!16 = !DILocation(line: 40, column: 7, scope: !7)
"#;

/// What `llvm-symbolizer` should say of each marker.
const MARKERS: [(u32, &str); 4] = [
    (0x5a5a_0001, "main\n/src/main.cl:10:1"),
    (0x5a5a_0002, "helper\n/include/a \"b\".h:30:3\nmiddle_v2\n/include/a \"b\".h:20:2\nmain\n/src/main.cl:11:5"),
    (0x5a5a_0003, "main\n/src/main.cl:12:6"),
    (0x5a5a_0004, "last\n/src/main.cl:40:7"),
];

fn compile(source: &str, processor: &str, format: Format) -> Vec<u8> {
    let mut compiler = Compiler::new(Target::new(processor).unwrap(), Options::default());
    compiler.compile(source).unwrap().emit(format).unwrap()
}

/// The address and the bytes of the code.
fn text_of(elf: &[u8]) -> (u64, Vec<u8>) {
    let file = object::read::elf::ElfFile64::<object::LittleEndian>::parse(elf).unwrap();
    let text = file.section_by_name(".text").unwrap();
    (text.address(), text.data().unwrap().into())
}

fn assert_markers_are_found(elf: &[u8]) {
    let report = llvm::inspect("llvm-dwarfdump-22", &["--verify"], elf).unwrap();
    assert!(report.contains("No errors") && !report.contains("warning"), "{report}");
    let (start, text) = text_of(elf);
    for (marker, expected) in MARKERS {
        let literal = text.as_chunks().0.iter().position(|&dword| dword == marker.to_le_bytes()).unwrap();
        let address = format!("{:#x}", start + 4 * (literal as u64 - 1));
        let found = llvm::inspect("llvm-symbolizer-22", &[&address, "--obj"], elf).unwrap();
        assert_eq!(found.trim(), expected);
    }
}

#[test]
fn llvm_finds_each_line_and_its_callers_in_every_format() {
    if !llvm::is_installed() {
        return;
    }
    // gfx942 has a prologue before the code, for the preloaded argument.
    for processor in ["gfx942", "gfx1201"] {
        let object = compile(SOURCE, processor, Format::Object);
        let options = ["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}")];
        let assembled = llvm::assemble(&compile(SOURCE, processor, Format::Assembly), &options).unwrap();
        assert_markers_are_found(&compile(SOURCE, processor, Format::CodeObject));
        assert_markers_are_found(&object);
        assert_markers_are_found(&llvm::link(&[object]).unwrap());
        assert_markers_are_found(&llvm::link(&[assembled]).unwrap());
    }
    // Here the addends stand in the sections, and a header before the code.
    let for_mesa = format!("target triple = \"amdgcn-mesa-mesa3d\"\n{SOURCE}");
    assert_markers_are_found(&compile(&for_mesa, "gfx900", Format::Object));
}

#[test]
fn the_code_is_the_same_without_lines() {
    let without = SOURCE.replace("!dbg", "!other");
    for processor in ["gfx90a", "gfx1100"] {
        let [with, without] = [SOURCE, &without].map(|source| compile(source, processor, Format::Object));
        assert_eq!(text_of(&with), text_of(&without));
        assert!(with.len() > without.len());
    }
}

#[test]
fn a_fault_names_its_source_line() {
    let launch =
        r#"[{"kernel": "main", "grid": [1, 1, 1], "workgroup": [1, 1, 1], "args": [{"u32": [0]}, {"u32": 9}]}]"#;
    let launch = Launch::parse_all(launch).unwrap().remove(0);
    let fault = |program: &dyn Program| program.run(&launch, &Default::default()).unwrap_err().to_string();

    let emulated = fault(&CodeObject::parse(&compile(SOURCE, "gfx90a", Format::CodeObject)).unwrap());
    let chain = r#"; at /include/a "b".h:31, called from /include/a "b".h:20, called from /src/main.cl:11"#;
    assert!(emulated.ends_with(chain), "{emulated}");

    let without_markers: Vec<_> = SOURCE.lines().filter(|line| !line.contains(" asm ")).collect();
    let interpreted = fault(&Interpreter::parse(without_markers.join("\n").as_bytes()).unwrap());
    assert!(interpreted.ends_with(r#"; at /include/a "b".h:31"#), "{interpreted}");
}
