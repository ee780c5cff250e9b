//! Each of LLVM's intrinsics that is for every target or for AMDGPU is read, or the manual says why it is not.

use gcnc_testsuite::llvm;
use std::process::Command;

const MANUAL: &str = include_str!("../../docs/ir.md");
const HEADING: &str = "### Intrinsics that are refused";

const OTHER_TARGETS: [&str; 18] = [
    "aarch64",
    "arm",
    "bpf",
    "dx",
    "hexagon",
    "loongarch",
    "mips",
    "nvvm",
    "ppc",
    "r600",
    "riscv",
    "s390",
    "spv",
    "ve",
    "wasm",
    "x86",
    "xcore",
    "xtensa",
];

/// The names without `llvm.`, from the table in the library that `llc` uses.
fn llvm_names() -> Vec<String> {
    let listing = Command::new("sh").args(["-c", "ldd \"$(command -v llc-22)\""]).output().unwrap().stdout;
    let listing = String::from_utf8(listing).unwrap();
    let path = listing.split_whitespace().find(|word| word.contains("/libLLVM")).expect("llc uses a shared library");
    let library = std::fs::read(path).unwrap();
    let start = memchr::memmem::find(&library, b"\0not_intrinsic\0llvm.").expect("the library has the table");
    let entries = library[start + 1..].split(|&byte| byte == 0).skip(1);
    let names = entries.map_while(|entry| str::from_utf8(entry).ok()?.strip_prefix("llvm."));
    let is_ours = |name: &&str| name.split('.').next().is_some_and(|first| !OTHER_TARGETS.contains(&first));
    names.filter(is_ours).map(String::from).collect()
}

/// The patterns in the first column of the manual's table, whose second column is the reason.
fn refused_patterns() -> Vec<&'static str> {
    let (_, section) = MANUAL.split_once(HEADING).expect("the manual has the section");
    let rows = section.lines().take_while(|line| !line.starts_with('#')).filter_map(|line| line.strip_prefix("| `"));
    let mut patterns = Vec::new();
    for row in rows {
        let (names, reason) = row.split_once(" | ").expect("a row has two columns");
        assert!(reason.contains(char::is_alphabetic), "{names} has no reason");
        patterns.extend(names.split('`').step_by(2).filter(|name| !name.is_empty()));
    }
    patterns
}

/// A `*` stands for any text.
fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, rest_of_pattern)) = pattern.split_once('*') else { return pattern == name };
    name.strip_prefix(start).is_some_and(|rest| (0..=rest.len()).any(|skip| fits(rest_of_pattern, &rest[skip..])))
}

/// A known intrinsic is refused here too, but for its arguments.
fn is_known(name: &str) -> bool {
    let module = format!("define void @f() {{\n  call void @llvm.{name}()\n  ret void\n}}");
    gcnc_frontend::parse(&module).err().is_none_or(|error| !error.to_string().contains("unknown or not supported"))
}

#[test]
fn each_intrinsic_is_read_or_explained() {
    if !llvm::is_installed() {
        return;
    }
    let names = llvm_names();
    assert!(names.len() > 1500, "only {} names were found", names.len());
    let (known, unknown): (Vec<_>, Vec<_>) = names.iter().partition(|name| is_known(name));
    let patterns = refused_patterns();
    let is_listed = |name: &str| patterns.iter().any(|pattern| fits(pattern, name));

    let unexplained: Vec<_> = unknown.iter().filter(|name| !is_listed(name)).collect();
    assert!(unexplained.is_empty(), "these are neither read nor in the manual: {unexplained:?}");
    let outdated: Vec<_> = known.iter().filter(|name| is_listed(name)).collect();
    assert!(outdated.is_empty(), "the manual says that these are refused: {outdated:?}");
}
