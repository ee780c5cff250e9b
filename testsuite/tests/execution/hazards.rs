//! Has LLVM's own passes look for a missing wait or wait state in the assembly of each `exec/NAME.ir`.
//!
//! The emulator checks only the paths that a launch takes, and only the rules that it knows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gcnc::Inspection;
use gcnc_testsuite::{Case, Through, llvm, name_and_features};
use libtest_mimic::{Failed, Trial};

use crate::files;
use crate::harness::{MAIN_PROCESSOR, PROCESSORS, processors};

pub fn trials() -> Vec<Trial> {
    let trial = |processor: String| Trial::test(format!("hazards::{processor}"), move || check_all(&processor));
    let mut trials: Vec<_> = processors(PROCESSORS).into_iter().map(trial).collect();
    trials.push(Trial::test("hazards::what_is_missing_is_found", what_is_missing_is_found));
    trials
}

fn check_all(processor: &str) -> Result<(), Failed> {
    if !llvm::is_installed() {
        return Ok(());
    }
    let folder = folder(processor)?;
    let findings = ask_llvm(processor, &folder, &write_listings(processor, &folder)?)?;
    findings.map_or(Ok(()), |findings| Err(findings.into()))
}

fn what_is_missing_is_found() -> Result<(), Failed> {
    const CARELESS: &str = ".type careless,@function
        v_readfirstlane_b32 s0, v0
        global_load_dword v1, v0, s[0:1]
        v_mov_b32 v2, v1
        s_endpgm";
    if !llvm::is_installed() {
        return Ok(());
    }
    let folder = folder("careless")?;
    let listing = folder.join("careless.s");
    fs::write(&listing, CARELESS)?;
    let findings = ask_llvm(MAIN_PROCESSOR, &folder, &[listing])?.unwrap_or_default();
    assert!(findings.contains("wants `S_NOP") && findings.contains("wants `S_WAITCNT"), "{findings}");
    Ok(())
}

fn folder(name: &str) -> std::io::Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hazards").join(name);
    fs::create_dir_all(&folder).map(|()| folder)
}

/// What LLVM finds, if anything. The script keeps what it learns of the processor's opcodes in `folder`.
fn ask_llvm(processor: &str, folder: &Path, listings: &[PathBuf]) -> std::io::Result<Option<String>> {
    let (name, features) = name_and_features(processor);
    let output = Command::new("python3")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/llvm_hazards.py"))
        .arg(format!("--mcpu={name}"))
        .args((!features.is_empty()).then(|| format!("--mattr={features}")))
        .arg("--cache")
        .arg(folder.join("forms.json"))
        .args(listings)
        .output()?;
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok((!output.status.success()).then_some(report))
}

/// One file for each test, with the assembly of all its builds, since starting LLVM's tools is most of the cost.
fn write_listings(processor: &str, folder: &Path) -> Result<Vec<PathBuf>, Failed> {
    let mut listings = Vec::new();
    for path in files::paths() {
        let case = Case::read(&path)?;
        // The script knows only the opcodes that name whole registers, and llvm-mc only one wave size at a time.
        let mixes_wave_sizes = ["+wavefrontsize32", "+wavefrontsize64"].iter().all(|size| case.ir.contains(size));
        if case.ir.contains("+real-true16") || mixes_wave_sizes {
            continue;
        }
        let mut listing = String::new();
        for (number, build) in files::builds(&case, Through::Gcnc, processor).into_iter().enumerate() {
            let assembly = build.assembly(&case.ir, &Inspection::default())?;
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
