//! The command line, in `llc`'s spellings as well as the usual ones.

use crate::llc::Llc;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, ValueEnum};
use clap_complete::Shell;
use gcnc::{Contraction, Format, Inspection, Options, Pass, Target};
use gcnc_machine::Subtarget;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  gcnc kernel.ir -mcpu=gfx90a -o kernel.s        assembly
  gcnc kernel.ir -mcpu=gfx942 -o kernel.hsaco    a code object that needs no linker
  gcnc kernel.ir -mcpu=gfx90a --stats -o k.o     an object, and what each kernel needs
  gcnc kernel.ir -mcpu=gfx90a --report=k.html    assembly, and a page that explains it

Long options take one dash or two. @FILE stands for the words in that file.
Options that only tune LLVM are ignored, with a warning.";

/// Compiles LLVM's IR, as text or bitcode, for AMD GPUs.
#[derive(Parser)]
#[command(name = "gcnc", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Arguments {
    /// The IR; `-` or none is standard input, and several files are linked into one module
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Where to write; `-` is standard output [default: the input's name with the output's suffix]
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write [default: by the output's suffix]
    #[arg(long)]
    filetype: Option<FileType>,
    /// The processor, or a target id such as gfx90a:xnack- [default: what the functions say]
    #[arg(long, value_name = "PROCESSOR")]
    mcpu: Option<String>,
    /// Features to turn on or off, such as +xnack,-sramecc
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// Overrides the module's triple
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,
    /// 0 skips all that is optional; 1 to 3 are alike
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 2, value_parser = clap::value_parser!(u8).range(..=3))]
    level: u8,
    /// When a multiplication and an addition may be fused
    #[arg(long, value_name = "WHEN", default_value = "on")]
    fp_contract: Fusion,
    /// A cap on each function's VGPRs; the rest spills
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_vgprs: Option<u32>,
    /// A cap on each function's SGPRs; the rest spills
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_sgprs: Option<u32>,
    /// Link in what the module needs from this file, as internal
    #[arg(long = "library", value_name = "FILE")]
    pub libraries: Vec<PathBuf>,
    /// The same for ROCm's device libraries in this folder
    #[arg(long, value_name = "FOLDER")]
    device_libs: Option<PathBuf>,
    /// Of the functions, keep only kernels and shaders visible
    #[arg(long)]
    internalize: bool,
    /// The input is not optimised yet: do that first
    #[arg(long)]
    optimize_ir: bool,
    /// Functions compiled at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Run every verifier after every pass
    #[arg(long)]
    verify: bool,
    /// Print each kernel's registers, memory and occupancy
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true, default_missing_value = "table")]
    pub stats: Option<Statistics>,
    /// Say why the code is as it is
    #[arg(long, value_name = "TOPIC", value_delimiter = ',')]
    pub explain: Vec<Topic>,
    /// Write a page with the explanations, the IR beside its assembly, and the control flow
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Print the code after a pass
    #[arg(long, value_name = "PASS", value_delimiter = ',', value_parser = pass())]
    print_after: Vec<Pass>,
    /// Print the code after every pass
    #[arg(long)]
    print_after_all: bool,
    /// Write the code as it is after a pass, by default to standard output
    #[arg(long, value_name = "PASS", value_parser = pass(), hide_possible_values = true)]
    stop_after: Option<Pass>,
    /// Read machine IR, as --stop-after writes it, run these passes on it, and write it likewise
    #[arg(long, value_name = "PASS", value_delimiter = ',', value_parser = pass(), hide_possible_values = true)]
    #[arg(conflicts_with_all = [
        "filetype", "mcpu", "mattr", "mtriple", "level", "fp_contract", "max_vgprs", "max_sgprs", "stats", "explain",
        "report", "print_after", "print_after_all", "stop_after", "reread", "time_passes", "libraries", "device_libs",
        "internalize", "optimize_ir",
    ])]
    pub run_pass: Vec<Pass>,
    /// Print the machine IR after each pass and read it back, which must change nothing
    #[arg(long)]
    reread: bool,
    /// Print the time that each pass takes
    #[arg(long)]
    time_passes: bool,
    /// Print a script that completes gcnc's options in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
    #[command(flatten)]
    llc: Llc,
}

#[derive(Clone, Copy, ValueEnum)]
enum FileType {
    Asm,
    Obj,
    Hsaco,
    /// Nothing
    Null,
}

#[derive(Clone, Copy, ValueEnum)]
enum Fusion {
    Fast,
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Statistics {
    Table,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Topic {
    /// Which values differ between lanes, and why
    Divergence,
    /// What limits the waves, and what is in the registers at their peak
    Occupancy,
}

fn pass() -> impl TypedValueParser<Value = Pass> {
    let names = PossibleValuesParser::new(Pass::all().map(Pass::name));
    names.map(|name| Pass::all().find(|pass| pass.name() == name).expect("the name is one of them"))
}

/// `llc` takes a feature without a sign as one to turn on. A name that it does not know stays, to be refused.
fn with_sign(feature: &str) -> String {
    let signed = format!("+{feature}");
    let is_bare = feature.starts_with(char::is_alphanumeric) && Subtarget::unknown_features(&signed).next().is_none();
    if is_bare { signed } else { feature.into() }
}

impl Arguments {
    pub fn completions(&self) -> Option<Vec<u8>> {
        let shell = self.completions?;
        let mut script = Vec::new();
        let processors = PossibleValuesParser::new(Target::processors());
        let mut command = Self::command().mut_arg("mcpu", |option| option.value_parser(processors));
        clap_complete::generate(shell, &mut command, "gcnc", &mut script);
        Some(script)
    }

    pub fn target(&self) -> Result<Target, gcnc::Error> {
        let target = match &self.mcpu {
            Some(processor) => Target::new(processor)?,
            None => Target::default(),
        };
        let features: Vec<String> = self.mattr.iter().flat_map(|list| list.split(',')).map(with_sign).collect();
        let target = target.with_features(&features.join(","))?;
        match (&self.mtriple, &self.llc.march) {
            (Some(triple), _) => target.with_triple(triple),
            (None, Some(architecture)) => target.with_default_triple(&format!("{architecture}--")),
            (None, None) => Ok(target),
        }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.optimize = self.level > 0;
        options.contraction = match self.fp_contract {
            Fusion::Fast => Contraction::Fast,
            Fusion::On => Contraction::On,
            Fusion::Off => Contraction::Off,
        };
        options.max_vgprs = self.max_vgprs;
        options.max_sgprs = self.max_sgprs;
        options.verify = self.verify;
        options.device_libs = self.device_libs.clone();
        options.internalize = self.internalize;
        options.optimize_ir = self.optimize_ir;
        options.threads =
            self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        self.llc.add_to(&mut options);
        options
    }

    pub fn inspection(&self) -> Inspection {
        let mut inspection = Inspection::default();
        inspection.print_after = if self.print_after_all { Pass::all().collect() } else { self.print_after.clone() };
        inspection.print_after.extend(self.stop_after);
        inspection.stop_after = self.stop_after;
        inspection.time = self.time_passes;
        inspection.reread = self.reread;
        inspection.explain = !self.explain.is_empty() || self.report.is_some();
        inspection
    }

    /// None stands for standard input.
    pub fn input_files(&self) -> Vec<Option<&Path>> {
        let files = self.inputs.iter().map(|path| Some(path.as_path()).filter(|path| path.as_os_str() != "-"));
        if self.inputs.is_empty() { vec![None] } else { files.collect() }
    }

    pub fn format(&self) -> Format {
        let by_suffix = || match self.output.as_ref()?.extension()?.to_str()? {
            "o" => Some(FileType::Obj),
            "hsaco" | "co" => Some(FileType::Hsaco),
            _ => None,
        };
        match self.filetype.or_else(by_suffix) {
            Some(FileType::Obj | FileType::Null) => Format::Object,
            Some(FileType::Hsaco) => Format::CodeObject,
            Some(FileType::Asm) | None => Format::Assembly,
        }
    }

    pub fn discards_code(&self) -> bool {
        matches!(self.filetype, Some(FileType::Null))
    }

    /// None for standard output.
    pub fn output_file(&self) -> Option<PathBuf> {
        let suffix = match self.format() {
            Format::Object => "o",
            Format::CodeObject => "hsaco",
            _ => "s",
        };
        let beside_input = || {
            self.input_files()[0]
                .filter(|_| self.stop_after.is_none() && self.run_pass.is_empty())
                .map(|input| input.with_extension(suffix))
        };
        self.output.clone().or_else(beside_input).filter(|path| path.as_os_str() != "-")
    }
}
