//! Runs LLVM's tools on files in a temporary folder.

use gcnc_machine::{Feature, Subtarget, Triple};
use std::process::{Command, Output};
use tempfile::TempDir;

const TOOLS: [&str; 5] = ["llvm-mc-22", "ld.lld-22", "llvm-objdump-22", "llvm-readelf-22", "llvm-nm-22"];

pub struct Llvm(TempDir);

impl Llvm {
    /// `None` if a tool is missing, which is a failure where `CI` is set.
    pub fn find() -> Option<Self> {
        if let Some(tool) = TOOLS.iter().find(|tool| Command::new(tool).arg("--version").output().is_err()) {
            assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
            eprintln!("skipped: {tool} is missing");
            return None;
        }
        Some(Self(TempDir::new().unwrap()))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// A command line whose words are separated by spaces.
    pub fn output(&self, line: &str) -> Output {
        let mut words = line.split_whitespace();
        Command::new(words.next().unwrap()).args(words).current_dir(self.0.path()).output().unwrap()
    }

    /// What the command prints. It must succeed without a warning.
    pub fn run(&self, line: &str) -> String {
        let output = self.output(line);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.is_empty(), "{line}: {errors}");
        String::from_utf8_lossy(&output.stdout).into()
    }
}

/// The assembler's command line, without its files.
pub fn assembler(triple: Triple, target: &Subtarget) -> String {
    let id = target.to_string();
    let settings = id.split(':').skip(1).map(|setting| setting.split_at(setting.len() - 1));
    let features: String = settings.map(|(name, sign)| format!(" -mattr={sign}{name}")).collect();
    let lanes = if target.has(Feature::TwoPassValu) { " -mattr=+wavefrontsize64" } else { "" };
    let halves = if target.has(Feature::NamedHalves) { " -mattr=+real-true16" } else { "" };
    format!("llvm-mc-22 -triple={triple} -mcpu={}{features}{lanes}{halves}", target.name())
}
