//! LLVM 22's tools, as a second opinion.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// Says so where they are missing, and fails for that in CI.
pub fn is_installed() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| {
        ["llc-22", "ld.lld-22"].iter().all(|tool| Command::new(tool).arg("--version").output().is_ok())
    });
    is_required(*FOUND, "LLVM 22's tools")
}

/// Like [`is_installed`], for the tools that write and read the bitcode of one release.
pub fn has_release(release: u32) -> bool {
    let is_found = Command::new(format!("llvm-as-{release}")).arg("--version").output().is_ok();
    is_required(is_found, &format!("LLVM {release}'s tools"))
}

/// Gives `is_found` back. Where that is false, it says that a test is skipped, or in CI fails.
pub fn is_required(is_found: bool, what: &str) -> bool {
    if !is_found {
        assert!(std::env::var_os("CI").is_none(), "{what} are missing");
        eprintln!("skipped: {what} are missing");
    }
    is_found
}

pub fn to_bitcode(release: u32, ir: &str) -> Result<Vec<u8>, String> {
    let opaque = (release == 14 && ir.contains(" ptr ")).then_some("-opaque-pointers");
    run(Command::new(format!("llvm-as-{release}")).args(opaque).args(["-o", "-"]), ir.as_bytes())
}

pub fn to_text(release: u32, bitcode: &[u8]) -> Result<Vec<u8>, String> {
    let tool = || Command::new(format!("llvm-dis-{release}"));
    // LLVM 14 has to be told that the pointers are opaque.
    run(&mut tool(), bitcode).or_else(|_| run(tool().arg("-opaque-pointers"), bitcode))
}

/// From IR to a relocatable object, for HSA unless the module names another triple.
pub fn compile(ir: &str, options: &[&str]) -> Result<Vec<u8>, String> {
    let triple = (!ir.contains("target triple")).then_some("-mtriple=amdgcn-amd-amdhsa");
    run(Command::new("llc-22").args(triple).arg("-filetype=obj").args(options), ir.as_bytes())
}

/// From assembly to a relocatable object.
pub fn assemble(assembly: &[u8], options: &[&str]) -> Result<Vec<u8>, String> {
    run(Command::new("llvm-mc-22").arg("-filetype=obj").args(options), assembly)
}

/// From relocatable objects to a code object.
pub fn link(objects: &[Vec<u8>]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    let mut command = Command::new("ld.lld-22");
    for (index, object) in objects.iter().enumerate() {
        let path = folder.path().join(format!("{index}.o"));
        std::fs::write(&path, object).map_err(|error| error.to_string())?;
        command.arg(path);
    }
    run(command.args(["-shared", "--no-undefined", "-o", "-"]), &[])
}

/// What a tool prints about an object, whose path follows the `options`.
pub fn inspect(tool: &str, options: &[&str], object: &[u8]) -> Result<String, String> {
    let mut file = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    file.write_all(object).map_err(|error| error.to_string())?;
    let output = run(Command::new(tool).args(options).arg(file.path()), &[])?;
    Ok(String::from_utf8_lossy(&output).into())
}

fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, String> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let failed = |error: std::io::Error| format!("{tool}: {error}");
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failed)?;
    // The tools read all their input before they write, so this cannot block for good.
    child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input)).map_err(failed)?;
    let output = child.wait_with_output().map_err(failed)?;
    if output.status.success() { Ok(output.stdout) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}
