//! Creates pipelines in Mesa's RADV, which needs no GPU for that, with gcnc's objects in place of LLVM's.
//!
//! Each pipeline is created twice: once to get the IR of its shaders, and once with gcnc's objects for that IR.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gcnc::Format;
use gcnc_testsuite::objects;

use crate::{output, path};

/// Each processor, with what the versions of Mesa call it.
const FAMILIES: [(&str, &[&str]); 4] =
    [("gfx900", &["vega10"]), ("gfx1030", &["navi21"]), ("gfx1100", &["navi31", "gfx1100"]), ("gfx1201", &["gfx1201"])];
/// Every version of Mesa that Debian has knows the first so many.
const ALWAYS_KNOWN: usize = 3;

const PIPELINES: [&[&str]; 5] = [
    &["sum.comp"],
    &["histogram.comp"],
    &["skin.vert", "cutout.frag"],
    &["skin.vert", "shrink.geom", "cutout.frag"],
    &["skin.vert", "patch.tesc", "patch.tese", "shrink.geom", "cutout.frag"],
];

#[test]
fn radv_reports_gcnc_s_registers_and_code() {
    let folder = tempfile::tempdir().unwrap();
    let driver = match Driver::prepare(folder.path()) {
        Ok(driver) => driver,
        Err(reason) => {
            assert!(std::env::var_os("CI").is_none(), "{reason}");
            return eprintln!("skipped: {reason}");
        }
    };
    for (index, (processor, names)) in FAMILIES.into_iter().enumerate() {
        let knows = |family: &&&str| driver.create(family, PIPELINES[0], folder.path()).is_ok();
        let Some(family) = names.iter().find(knows) else {
            assert!(index >= ALWAYS_KNOWN, "RADV creates no pipeline for {processor}");
            eprintln!("skipped: this RADV cannot compile for {processor} with its LLVM");
            continue;
        };
        for shaders in PIPELINES {
            check_pipeline(&driver, processor, family, shaders);
        }
    }
}

fn check_pipeline(driver: &Driver, processor: &str, family: &str, shaders: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let file = |number: usize, suffix: &str| folder.path().join(format!("{number}.{suffix}"));
    driver.create(family, shaders, folder.path()).unwrap();
    let mut own = Vec::new();
    while let Ok(ir) = fs::read_to_string(file(own.len(), "ll")) {
        if ir.contains("inverse.ballot(<4 x i32>") {
            return eprintln!("skipped: for {shaders:?}, this RADV makes IR that `llc` cannot compile either");
        }
        let object = output(&ir, processor, Format::Object);
        fs::write(file(own.len(), "o"), &object).unwrap();
        own.push(object);
    }

    let context = format!("{shaders:?} on {processor}");
    let executables =
        driver.create(family, shaders, folder.path()).unwrap_or_else(|error| panic!("{context}: {error}"));
    assert!(!own.is_empty() && executables.len() == own.len(), "{context}");
    for executable in executables {
        let has_listing =
            |object: &&Vec<u8>| objects::section(object, ".AMDGPU.disasm") == Ok(executable.listing.as_bytes());
        let object = own.iter().find(has_listing).unwrap_or_else(|| panic!("{context}: RADV shows other code"));
        check_statistics(&executable.statistics, object, &context);
    }
}

/// The shaders have 64 lanes.
fn check_statistics(reported: &BTreeMap<String, u32>, object: &[u8], context: &str) {
    const VGPR_BLOCK: u32 = 4;
    const SGPR_BLOCK: u32 = 8;
    const SCRATCH_RINGS: [u32; 2] = [0xb860, 0x286e8];
    let config = objects::config(object).unwrap();
    let [_, resources] = config[0];
    let vgprs = ((resources & 63) + 1) * VGPR_BLOCK;
    let sgprs = ((resources >> 6 & 15) + 1) * SGPR_BLOCK;
    let has_scratch = config.iter().any(|&[register, value]| SCRATCH_RINGS.contains(&register) && value != 0);

    let context = format!("{context}: {reported:?}");
    assert_eq!(reported["Code size"] as usize, objects::section(object, ".text").unwrap().len(), "{context}");
    assert_eq!(reported["Scratch size"] > 0, has_scratch, "{context}");
    assert_eq!(reported["VGPRs"], vgprs, "{context}");
    // On RDNA the object has no count of SGPRs, and RADV shows that of the inputs.
    assert!(sgprs == SGPR_BLOCK || reported["SGPRs"] == sgprs, "{sgprs} SGPRs in {context}");
}

/// What the driver says of one hardware stage of a pipeline.
struct Executable {
    statistics: BTreeMap<String, u32>,
    listing: String,
}

struct Driver {
    /// It has the program, the library and the SPIR-V.
    folder: PathBuf,
    manifest: PathBuf,
}

fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}: {}", output.status, String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

impl Driver {
    /// Fails where a tool is missing. `RADV_MANIFEST` names another RADV than the system's.
    fn prepare(folder: &Path) -> Result<Self, String> {
        let usual = format!("/usr/share/vulkan/icd.d/radeon_icd.{}.json", std::env::consts::ARCH);
        let manifest = PathBuf::from(std::env::var("RADV_MANIFEST").unwrap_or(usual));
        if !manifest.exists() {
            return Err(format!("{} is missing", manifest.display()));
        }
        let build =
            |source, options: &[&str]| run(Command::new("cc").arg(path(source)).args(options).current_dir(folder));
        build("radv/pipelines.c", &["-lvulkan", "-o", "pipelines"])?;
        build("radv/preload.c", &["-shared", "-fPIC", "-ldl", "-o", "preload.so"])?;
        for shader in PIPELINES.concat() {
            let spirv = folder.join(format!("{shader}.spv"));
            run(Command::new("glslangValidator").arg("-V").arg(path("radv").join(shader)).arg("-o").arg(spirv))?;
        }
        Ok(Self { folder: folder.into(), manifest })
    }

    /// The IR goes to `exchange`, and the objects come from there.
    fn create(&self, family: &str, shaders: &[&str], exchange: &Path) -> Result<Vec<Executable>, String> {
        let report = run(Command::new(self.folder.join("pipelines"))
            .args(shaders.iter().map(|shader| self.folder.join(format!("{shader}.spv"))))
            .env("VK_ICD_FILENAMES", &self.manifest)
            .env("RADV_FORCE_FAMILY", family)
            .env("RADV_DEBUG", "llvm,nocache")
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            .env("LD_PRELOAD", self.folder.join("preload.so"))
            .env("SHADER_FOLDER", exchange))?;
        Ok(report.split("executable\n").skip(1).map(Executable::parse).collect())
    }
}

impl Executable {
    fn parse(report: &str) -> Self {
        let (numbers, listing) = report.split_at(report.find("main:\n").expect("the driver shows the code"));
        let statistic = |line: &str| {
            let (name, value) = line.split_once(": ")?;
            Some((name.into(), value.parse().ok()?))
        };
        Self { statistics: numbers.lines().filter_map(statistic).collect(), listing: listing.into() }
    }
}
