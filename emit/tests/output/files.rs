//! Whole files: objects against the assembler's, code objects against the linker's.

use crate::llvm::{Llvm, assembler};
use crate::sample::{self, assembly, code_object, declare, empty, everything, function, object, point, variable};
use gcnc_emit::{Error, FileType, Threads, write};
use gcnc_machine::*;

/// What a tool says of a file, without the file's name.
pub fn listing(llvm: &Llvm, tool: &str, file: &str) -> String {
    llvm.run(&format!("{tool} {file}")).replace(file, "")
}

/// Shows only the first line that differs.
#[track_caller]
fn assert_same(own: &str, theirs: &str) {
    assert_eq!(own.lines().zip(theirs.lines()).find(|(a, b)| a != b), None);
    assert_eq!(own.len(), theirs.len());
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.lines().collect();
    lines.sort();
    lines
}

/// The bytes of each section that is no table of names, symbols or relocations, in the order of their names.
fn contents(llvm: &Llvm, file: &str) -> String {
    let is_table = |part: &&str| [".symtab", ".strtab", ".shstrtab", ".rel"].iter().any(|name| part.starts_with(name));
    let all = listing(llvm, "llvm-objdump-22 -s", file);
    let mut sections: Vec<_> = all.split("Contents of section ").filter(|part| !is_table(part)).collect();
    sections.sort();
    sections.concat()
}

pub fn assert_object_matches_assembler(llvm: &Llvm, program: &Program) {
    llvm.write("text.s", &assembly(program).unwrap());
    llvm.write("own.o", &object(program).unwrap());
    llvm.run(&format!("{} -filetype=obj text.s -o mc.o", assembler(program.triple, &program.target)));
    assert_same(&contents(llvm, "own.o"), &contents(llvm, "mc.o"));
    for tool in ["llvm-nm-22 --quiet -S", "llvm-objdump-22 -r"] {
        assert_same(&listing(llvm, tool, "own.o"), &listing(llvm, tool, "mc.o"));
    }
    let header = |file| {
        let is_of_layout = |line: &&str| line.contains("section head") || line.contains("index");
        listing(llvm, "llvm-readelf-22 -h", file).lines().filter(|line| !is_of_layout(line)).collect::<String>()
    };
    assert_eq!(header("own.o"), header("mc.o"));
    // The linker cannot read the other runtimes' relocations.
    if program.triple.os == Os::AmdHsa {
        llvm.run("ld.lld-22 -shared own.o -o own.so");
        llvm.run("ld.lld-22 -shared mc.o -o mc.so");
        assert_same(&contents(llvm, "own.so"), &contents(llvm, "mc.so"));
        let tool = "llvm-readelf-22 -l --notes --dyn-syms -r";
        assert_same(&listing(llvm, tool, "own.so"), &listing(llvm, tool, "mc.so"));
    }
}

#[test]
fn objects_match_the_assembler_on_every_processor() {
    let Some(llvm) = Llvm::find() else { return };
    for target in Subtarget::processors().chain(["gfx90a:sramecc+:xnack-"]) {
        assert_object_matches_assembler(&llvm, &everything(target));
    }
    let target = Subtarget::new("gfx1100", "+wavefrontsize64,+cumode").unwrap();
    assert_object_matches_assembler(&llvm, &Program { target, ..everything("gfx1100") });
}

#[test]
fn objects_match_the_assembler_with_a_section_for_each_symbol() {
    let Some(llvm) = Llvm::find() else { return };
    let mut program = everything("gfx90a");
    program.own_sections = gcnc_machine::OwnSections { functions: true, variables: true };
    assert_object_matches_assembler(&llvm, &program);
}

#[test]
fn objects_match_the_assembler_in_every_version() {
    let Some(llvm) = Llvm::find() else { return };
    for version in [CodeObjectVersion::V4, CodeObjectVersion::V5] {
        assert_object_matches_assembler(&llvm, &Program { version, ..everything("gfx90a") });
    }
    assert_object_matches_assembler(&llvm, &empty("gfx90a"));
}

#[test]
fn objects_match_the_assembler_for_every_runtime() {
    let Some(llvm) = Llvm::find() else { return };
    for os in [Os::Mesa3d, Os::AmdPal, Os::Unknown] {
        for program in [everything("gfx900"), everything("gfx90a"), empty("gfx900")] {
            let program = Program { triple: Triple { os }, ..program };
            assert_object_matches_assembler(&llvm, &program);
            llvm.write("own.hsaco", &code_object(&program).unwrap());
            assert!(llvm.run("llvm-readelf-22 --all own.hsaco").contains(&format!("{}--gfx90", program.triple)));
        }
    }
}

/// The expected values are what `llc` 22 gives a kernel with these resources.
#[test]
fn other_runtimes_get_the_registers_that_llc_gives_them() {
    let Some(llvm) = Llvm::find() else { return };
    let mut program = empty("gfx90a");
    let launch_sgprs = LaunchSgprs::all() - LaunchSgprs::PRIVATE_SEGMENT_SIZE - LaunchSgprs::WORKGROUP_INFO;
    let sizes = Descriptor { lds_bytes: 1200, scratch_bytes: 364, kernarg_bytes: 28, ..Descriptor::default() };
    let descriptor = Descriptor { launch_sgprs, last_workitem_id: 2, vgprs: 2, sgprs: 18, ..sizes };
    let symbol = declare(&mut program, b"k", SymbolKind::Function, Binding::Global);
    function(&mut program, symbol, &[], Some(Kernel { descriptor, ..Kernel::default() }));
    let mesa = [
        "01000000 02000000 01000900 00000a00",
        "0010 00010000 00000000",
        "8000af00 9d930100 3f004a00 6c010000",
        "b0040000 00000000 1c000000 00000000",
        "0050 00000000 16000200",
        "0060 00000000 04040406 ffffffff 00000000",
        "48b80000 8000af00 4cb80000 9d930100",
        "60b80000 00700100 04000000 00000000",
    ];
    let pal =
        ["11794:           11468928", "11795:           103325", ".scratch_memory_size: 368", ".sgpr_count:     22"];
    for (os, tool, expected) in
        [(Os::Mesa3d, "llvm-objdump-22 -s", &mesa[..]), (Os::AmdPal, "llvm-readelf-22 --notes", &pal)]
    {
        program.triple = Triple { os };
        llvm.write("own.o", &object(&program).unwrap());
        let found = listing(&llvm, tool, "own.o");
        assert_eq!(expected.iter().find(|&part| !found.contains(part)), None, "{found}");
    }
}

const HOSTILE: [&[u8]; 26] = [
    b"a b",
    b"a\"b",
    b"a\\b",
    b"end\\",
    b"a\n\ts_trap 2\nb",
    b"a\n.end_amdgpu_metadata\n",
    b"a;b//c#d/*e",
    b"v0",
    b"vcc",
    b"exec_lo",
    b"src_scc",
    b"abs",
    b"123",
    b"0x10",
    b"1.5",
    b"true",
    b"n",
    b"~",
    b"- x: [y]",
    b"'",
    b"$a",
    "é\u{2028}😀".as_bytes(),
    b"\t\r\x7f",
    b".end_amdgpu_metadata",
    b".inf",
    b"...",
];

#[test]
fn names_stay_text() {
    let Some(llvm) = Llvm::find() else { return };
    let mut kernels = empty("gfx90a");
    let mut variables = empty("gfx90a");
    for name in HOSTILE {
        let symbol = declare(&mut kernels, name, SymbolKind::Function, Binding::Global);
        let kernel = sample::kernel(&kernels.target, &[name, b"\xff\0"].concat());
        function(&mut kernels, symbol, &[symbol], Some(kernel));
        kernels.printf_formats.push(name.into());
    }
    let mut symbols = Vec::new();
    for name in HOSTILE.into_iter().chain([&b"\xff\xfe"[..], b".LBB0_0", b".LBB_0_end"]) {
        let symbol = variable(&mut variables, name, Binding::Local, Section::Writable, &[1]);
        point(&mut variables, 8, symbol, 0);
        symbols.push(symbol);
    }
    let user = declare(&mut variables, b"user", SymbolKind::Function, Binding::Global);
    function(&mut variables, user, &symbols, None);
    assert_object_matches_assembler(&llvm, &kernels);
    assert_object_matches_assembler(&llvm, &variables);
}

#[test]
fn code_objects_hold_what_the_linker_makes() {
    let Some(llvm) = Llvm::find() else { return };
    let program = everything("gfx90a");
    llvm.write("own.o", &object(&program).unwrap());
    llvm.write("own.hsaco", &code_object(&program).unwrap());
    // With every section at the same address, the linker must resolve each reference to the same bytes.
    let headers = llvm.run("llvm-objdump-22 -h own.hsaco");
    let mut script = String::from("SECTIONS {\n");
    for line in headers.lines().skip(6).filter(|line| !line.contains("tab ")) {
        let name = line.get(4..18).unwrap().trim();
        let address = line.split_whitespace().find(|word| word.len() == 16);
        // The linker's own tables need not have our sizes.
        if !name.contains("hash") && name != ".dynamic" {
            script += &format!("\"{name}\" 0x{} : {{ *(\"{name}\") }}\n", address.unwrap());
        }
    }
    llvm.write("script", (script + ". = 0x100000; .dynamic : { *(.dynamic) } .hash : { *(.hash) } }").as_bytes());
    llvm.run("ld.lld-22 -shared -z norelro --hash-style=sysv -T script own.o -o lld.hsaco");
    let both = |tool| (listing(&llvm, tool, "own.hsaco"), listing(&llvm, tool, "lld.hsaco"));
    for tool in ["llvm-objdump-22 -s -j .text -j .rodata -j .data -j constants -j .note", "llvm-nm-22 -D -S"] {
        let (own, linked) = both(tool);
        assert_same(&own, &linked);
    }
    let (own, linked) = both("llvm-objdump-22 -R");
    assert_eq!(sorted_lines(&own), sorted_lines(&linked));
    assert!(own.contains("R_AMDGPU_ABS64           missing"), "{own}");
}

#[test]
fn code_objects_have_the_tables_that_a_loader_reads() {
    let Some(llvm) = Llvm::find() else { return };
    llvm.write("own.hsaco", &code_object(&everything("gfx942")).unwrap());
    let segments = llvm.run("llvm-readelf-22 -l own.hsaco");
    for sections in [".note .dynsym .gnu.hash .hash .dynstr .rela.dyn .rodata constants", ".text", ".data.rel.ro .bss"]
    {
        assert!(segments.contains(&format!(" {sections} \n")), "{segments}");
    }
    for load in segments.lines().filter(|line| line.contains("LOAD")) {
        let numbers: Vec<_> = load.split_whitespace().filter_map(|word| word.strip_prefix("0x")).collect();
        let [offset, address, align] = [0, 1, 5].map(|at| u64::from_str_radix(numbers[at], 16).unwrap());
        assert_eq!(offset % align, address % align);
    }
    assert!(segments.contains("RW  0x2000"), "a variable's alignment is its segment's: {segments}");
    // Each hash table leads to the descriptor, through the dynamic section.
    let found = llvm.run("llvm-readelf-22 --hash-symbols own.hsaco");
    assert_eq!(found.matches(" scale.kd\n").count(), 2, "{found}");
    assert!(!found.contains("hidden") && !found.contains("helper"), "{found}");
    llvm.run("llvm-readelf-22 --all own.hsaco");
}

#[test]
fn threads_do_not_change_the_output() {
    let program = everything("gfx90a");
    for file_type in [FileType::Assembly, FileType::Object, FileType::CodeObject] {
        assert_eq!(write(&program, file_type, Threads::Pool), write(&program, file_type, Threads::Calling));
    }
}

#[test]
fn a_code_object_needs_what_no_loader_supplies() {
    for (kind, visibility, error) in [
        (SymbolKind::Function, Visibility::Default, Error::UndefinedFunction("absent".into())),
        (SymbolKind::Variable, Visibility::Hidden, Error::UndefinedVariable("absent".into())),
    ] {
        let mut program = empty("gfx90a");
        let absent = declare(&mut program, b"absent", kind, Binding::Global);
        program.symbols[absent].visibility = visibility;
        let user = declare(&mut program, b"user", SymbolKind::Function, Binding::Global);
        function(&mut program, user, &[absent], None);
        assert!(error.to_string().contains("\"absent\""));
        assert_eq!(code_object(&program), Err(error));
        assert!(object(&program).is_ok());
    }
}

#[test]
fn what_cannot_be_written_is_refused() {
    let refusal = |change: &dyn Fn(&mut Program)| {
        let mut program = everything("gfx90a");
        change(&mut program);
        assert_eq!(assembly(&program).err(), object(&program).err());
        object(&program).unwrap_err().to_string()
    };
    let named = |name: &'static [u8]| {
        refusal(&|p| {
            variable(p, name, Binding::Global, Section::Writable, &[]);
        })
    };
    assert_eq!(named(b"scale.kd"), "two symbols are named \"scale.kd\"");
    assert_eq!(named(b"table"), "two symbols are named \"table\"");
    assert!(named(b"a\0b").contains("NUL"));
    for name in [&b"constants"[..], b".text", b".note", b".", b".amdgcn.gfx_generation_number"] {
        assert!(named(name).contains("is also a section's"));
    }
    assert!(named(b".Lglobal").contains("local symbols"));
    let section = |name: &'static str| {
        refusal(&|p| {
            variable(p, b"x", Binding::Local, Section::Named { name: name.into(), writable: true }, &[1]);
        })
    };
    assert!(section("a\"b").contains("cannot spell"));
    assert!(section(".note").contains("reserved"));
    assert!(section(".text").contains("writable"));
    assert!(section(".bss").contains("only zeros"));
    assert!(refusal(&|p| p.variables[0].size = u64::MAX).contains("limit"));
    let cycle = |p: &mut Program| p.aliases[1] = Alias { target: p.aliases[0].symbol, ..p.aliases[1] };
    assert_eq!(refusal(&cycle), "the alias \"outer\" names nothing that is defined");
    let unicode = |p: &mut Program| {
        let symbol = declare(p, b"\xff", SymbolKind::Function, Binding::Global);
        function(p, symbol, &[], Some(Kernel::default()));
    };
    assert!(refusal(&unicode).contains("UTF-8"));
}
