//! Has LLVM's own passes look for a missing wait or wait state in the assembly of each `exec/NAME.ir`.
//!
//! The emulator checks only the paths that a launch takes, and only the rules that it knows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gcnc_testsuite::{Build, Case, Level, Through, llvm};
use libtest_mimic::{Failed, Trial};

use crate::files;
use crate::harness::{PROCESSORS, processors};

pub fn trials() -> Vec<Trial> {
    let trial = |processor: String| Trial::test(format!("hazards::{processor}"), move || run(&processor));
    processors(PROCESSORS).into_iter().map(trial).collect()
}

fn run(processor: &str) -> Result<(), Failed> {
    if !llvm::is_installed() {
        return Ok(());
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hazards").join(processor);
    fs::create_dir_all(&folder)?;
    let listings = write_listings(processor, &folder)?;
    let (name, features) =
        Build { through: Through::Gcnc, processor, level: Level::O2, caps: None }.name_and_features();
    let output = Command::new("python3")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/llvm_hazards.py"))
        .arg(format!("--mcpu={name}"))
        .args((!features.is_empty()).then(|| format!("--mattr={features}")))
        .arg("--cache")
        .arg(folder.join("forms.json"))
        .args(listings)
        .output()?;
    if output.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
    }
}

/// One file for each test, with the assembly of all its builds, since starting LLVM's tools is most of the cost.
fn write_listings(processor: &str, folder: &Path) -> Result<Vec<PathBuf>, Failed> {
    let mut listings = Vec::new();
    for path in files::paths() {
        let case = Case::read(&path)?;
        let mut listing = String::new();
        for (number, build) in files::builds(&case, Through::Gcnc, processor).into_iter().enumerate() {
            let assembly = String::from_utf8(build.assembly(&case.ir)?)?;
            // Each build's labels need names of their own.
            listing += &format!("; {build}\n{}", assembly.replace(".LBB", &format!(".LBB{number}_")));
        }
        if !listing.is_empty() {
            let file = folder.join(path.with_extension("s").file_name().unwrap_or_default());
            fs::write(&file, listing)?;
            listings.push(file);
        }
    }
    Ok(listings)
}
