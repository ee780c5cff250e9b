//! The inputs of the benchmarks: modules with their launches, compiled by `llc`.

pub mod llvm;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use gcn_run::Launch;

#[derive(clap::Args)]
pub struct Inputs {
    /// A folder with NAME.ir or NAME.ll, and the launches of each in NAME.json
    folder: PathBuf,
    #[arg(long, default_value = "gfx90a")]
    pub mcpu: String,
}

pub struct Module {
    pub name: String,
    pub assembly: String,
    pub launches: Vec<Launch>,
}

impl Inputs {
    /// Leaves out, with a message, the modules that `llc` refuses.
    pub fn modules(&self) -> Result<Vec<Module>, Box<dyn Error>> {
        let mut paths =
            fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "ir" || suffix == "ll"));
        paths.retain(|path| path.with_extension("json").exists());
        paths.sort();
        let mut modules = Vec::new();
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let launches = Launch::parse_all(&fs::read_to_string(path.with_extension("json"))?)?;
            match llvm::compile(&fs::read_to_string(&path)?, &self.mcpu) {
                Ok(assembly) => modules.push(Module { name, assembly, launches }),
                Err(why) => eprintln!("{name} is left out: {}", why.lines().next().unwrap_or_default()),
            }
        }
        Ok(modules)
    }
}
