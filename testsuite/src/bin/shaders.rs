//! Compares what gcnc and `llc` make of folders of shaders.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use gcnc_testsuite::shaders::{self, Verdict};
use gcnc_testsuite::{Build, Case, Level, Through, objects};

/// Compares what gcnc and llc make of folders of shaders.
#[derive(Parser)]
struct Command {
    what: What,
    /// Files of IR, or folders of those that end in .ll
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    #[arg(long)]
    mcpu: String,
    /// In place of each module's own triple
    #[arg(long)]
    mtriple: Option<String>,
    /// Where to write each shader with its launch, as NAME.ir and NAME.json
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    /// All that is not code in the objects
    Objects,
    /// The results and the modelled cycles of an invented launch
    Run,
}

/// A module, by the name of its file.
struct Input {
    name: String,
    ir: String,
}

fn main() -> std::io::Result<ExitCode> {
    let command = Command::parse();
    let mut inputs = Vec::new();
    for path in &command.inputs {
        for file in files(path)? {
            let name = file.file_stem().unwrap_or_default().display().to_string();
            inputs.push(Input { name, ir: with_triple(fs::read_to_string(&file)?, command.mtriple.as_deref()) });
        }
    }
    let differing = match command.what {
        What::Objects => compare_objects(&inputs, &command.mcpu),
        What::Run => run(&inputs, &command)?,
    };
    Ok(if differing == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn files(path: &Path) -> std::io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|suffix| suffix == "ll"));
    files.sort();
    Ok(files)
}

fn with_triple(ir: String, triple: Option<&str>) -> String {
    let Some(triple) = triple else { return ir };
    let rest: Vec<&str> = ir.lines().filter(|line| !line.starts_with("target triple")).collect();
    format!("target triple = \"{triple}\"\n{}\n", rest.join("\n"))
}

/// Gives the number of modules whose objects differ.
fn compare_objects(inputs: &[Input], processor: &str) -> usize {
    let mut compared = 0;
    let mut differing = 0;
    for Input { name, ir } in inputs {
        let object = |through| Build { through, processor, level: Level::O2, caps: None }.object(ir);
        let Ok(llcs) = object(Through::Llc) else { continue };
        let differences = object(Through::Gcnc).and_then(|own| objects::differences(ir, &own, &llcs));
        let lines = differences.unwrap_or_else(|error| vec![error]);
        for line in &lines {
            println!("{name}: {line}");
        }
        compared += 1;
        differing += usize::from(!lines.is_empty());
    }
    println!("{differing} of {compared} objects differ; llc fails on {} more", inputs.len() - compared);
    differing
}

/// Gives the number of shaders whose results differ.
fn run(inputs: &[Input], command: &Command) -> std::io::Result<usize> {
    let mut ratios = Vec::new();
    let mut differing = 0;
    for Input { name, ir } in inputs {
        let (verdict, launch) =
            shaders::compare(ir, &command.mcpu).unwrap_or_else(|error| (Verdict::Differs(error), None));
        match verdict {
            Verdict::NotRun(reason) => println!("{name}: not run: {}", reason.lines().next().unwrap_or_default()),
            Verdict::Differs(difference) => {
                println!("{name}: DIFFERS: {difference}");
                differing += 1;
            }
            Verdict::Agrees(agreement) => {
                let other = if agreement.only_with_interpreter { "the interpreter" } else { "llc's code" };
                let dwords = agreement.written_dwords;
                println!("{name}: agrees with {other} on {dwords} dwords, in {:.2} of the cycles", agreement.cycles);
                ratios.push(agreement.cycles);
            }
        }
        if let (Some(folder), Some(launch)) = (&command.out, launch) {
            fs::create_dir_all(folder)?;
            Case { ir: ir.clone(), launches: vec![launch] }.write(&folder.join(format!("{name}.ir")))?;
        }
    }
    let mean = (ratios.iter().copied().map(f64::ln).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    println!("of {} shaders {} agree and {differing} differ", inputs.len(), ratios.len());
    println!("{mean:.3} of llc's cycles, and at worst {worst:.2}");
    Ok(differing)
}
