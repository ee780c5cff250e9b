//! Runs the program in a directory of its own.

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

pub const GCNC: &str = env!("CARGO_BIN_EXE_gcnc");
pub const SAXPY: &str = include_str!("../../examples/saxpy.ir");

/// A temporary directory, which starts with `saxpy.ir` in it.
pub struct Directory {
    root: tempfile::TempDir,
}

impl Directory {
    pub fn new() -> Self {
        let directory = Self { root: tempfile::tempdir().unwrap() };
        directory.write("saxpy.ir", SAXPY);
        directory
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root.path()).stdin(Stdio::null());
        command
    }

    /// Runs the program with arguments that are separated by spaces.
    pub fn gcnc(&self, words: &str) -> Output {
        self.command(GCNC).args(words.split(' ')).output().unwrap()
    }

    /// Runs a line of `sh` in which `$0` is the program.
    pub fn shell(&self, line: &str) -> Output {
        self.command("sh").args(["-c", line, GCNC]).output().unwrap()
    }
}

pub fn compile(source: impl AsRef<[u8]>) -> Output {
    let directory = Directory::new();
    directory.write("in.ir", source);
    directory.gcnc("in.ir -mcpu=gfx90a -o -")
}

/// Checks that a run succeeded without a message, and returns its standard output.
#[track_caller]
pub fn succeeded(output: Output) -> Vec<u8> {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0));
    output.stdout
}

/// Checks that a run failed with `status` and without output, and returns the first line of its message.
#[track_caller]
pub fn failed(output: Output, status: i32) -> String {
    let text = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{text}");
    assert_eq!(output.stdout, b"", "{text}");
    text.lines().next().unwrap_or_default().into()
}

#[track_caller]
pub fn assert_has(text: impl AsRef<[u8]>, part: &str) {
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
