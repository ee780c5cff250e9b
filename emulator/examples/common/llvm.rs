//! Makes code objects with LLVM 22's tools, for the emulator's tests and benchmarks.

use std::io::Write;
use std::process::{Command, Stdio};

const TRIPLE: &str = "amdgcn-amd-amdhsa";

/// From IR to assembly. `target` is a processor, with settings if any, as in `gfx90a:xnack-`.
pub fn compile(ir: &str, target: &str) -> Result<String, String> {
    let assembly =
        run("llc-22", &[vec![format!("-mtriple={TRIPLE}"), "-O2".into()], options(target)].concat(), ir.as_bytes())?;
    String::from_utf8(assembly).map_err(|error| error.to_string())
}

/// From assembly to a loadable code object.
pub fn assemble(assembly: &str, target: &str) -> Result<Vec<u8>, String> {
    let arguments = [vec![format!("-triple={TRIPLE}"), "-filetype=obj".into()], options(target)].concat();
    let object = run("llvm-mc-22", &arguments, assembly.as_bytes())?;
    let mut file = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
    file.write_all(&object).map_err(|error| error.to_string())?;
    run("ld.lld-22", &["-shared", &file.path().to_string_lossy(), "-o", "-"].map(String::from), &[])
}

/// From `gfx90a:xnack-` to `-mcpu=gfx90a -mattr=-xnack`.
fn options(target: &str) -> Vec<String> {
    let mut parts = target.split(':');
    let processor = parts.next().map(|name| format!("-mcpu={name}"));
    let settings =
        parts.map(|setting| setting.split_at(setting.len() - 1)).map(|(name, sign)| format!("-mattr={sign}{name}"));
    processor.into_iter().chain(settings).collect()
}

/// Runs a tool on `input`, and returns its standard output.
pub fn run(tool: &str, arguments: &[String], input: &[u8]) -> Result<Vec<u8>, String> {
    let failed = |error: std::io::Error| format!("{tool}: {error}");
    let mut command = Command::new(tool);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(failed)?;
    // The tools read all their input before they write, so this cannot block for good.
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(input).map_err(failed)?;
    }
    let output = child.wait_with_output().map_err(failed)?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(format!("{tool}: {}", String::from_utf8_lossy(&output.stderr)))
    }
}
