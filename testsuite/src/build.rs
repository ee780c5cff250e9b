//! The ways from IR to something that runs.

use std::fmt;
use std::panic::catch_unwind;

use gcn_run::{CodeObject, Interpreter, Options, Outcome, Program, WaveSize};
use gcnc::{Compiler, Format, Inspection, Pass, Target, Trace};
use gcnc_frontend::passes;

use crate::case::is_shader;
use crate::generate::Features;
use crate::{Case, Failure, Stage, llvm};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Through {
    /// gcnc, with its verifiers on, and the emulator
    Gcnc,
    /// llc and the emulator, which tests the emulator, the interpreter and the generator
    Llc,
    /// The front end's passes, its printer and the interpreter
    Passes,
    /// The optimiser, the printer and the strict interpreter
    Optimizer,
    /// gcnc with --optimize-ir and its verifiers on, and the emulator
    Optimized,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    O0,
    O2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    pub vgprs: u32,
    pub sgprs: u32,
}

impl Caps {
    pub const TIGHT: Self = Self { vgprs: 24, sgprs: 32 };
    /// The calling convention needs more than the tight ones leave.
    pub const WITH_CALLS: Self = Self { vgprs: 48, sgprs: 64 };
}

/// After an RDNA processor's name, it asks for waves of 64 lanes.
const WIDE: &str = "-wave64";

/// A processor as `-mcpu` and `-mattr` take it.
pub fn name_and_features(processor: &str) -> (&str, &'static str) {
    let suffixes = [(":xnack-", "-xnack"), (WIDE, "+wavefrontsize64")];
    let suffixed =
        suffixes.into_iter().find_map(|(suffix, features)| Some((processor.strip_suffix(suffix)?, features)));
    suffixed.unwrap_or((processor, ""))
}

/// What the generator may use on a processor.
pub fn features(processor: &str) -> Features {
    let lacks = match processor.get(..4) {
        Some("gfx6") => Features::VEGA | Features::DPP | Features::WAVE_SHIFTS | Features::FLAT,
        Some("gfx7") => Features::VEGA | Features::DPP | Features::WAVE_SHIFTS,
        Some("gfx8") => Features::VEGA,
        _ if processor.ends_with(WIDE) => Features::WAVE_SHIFTS,
        _ => Features::empty(),
    };
    !lacks
}

pub fn wave_size(processor: &str) -> WaveSize {
    if processor.ends_with(WIDE) { WaveSize::Wave64 } else { WaveSize::of_processor(processor) }
}

#[derive(Clone, Copy, Debug)]
pub struct Build<'a> {
    pub through: Through,
    pub processor: &'a str,
    pub level: Level,
    pub caps: Option<Caps>,
}

impl<'a> Build<'a> {
    /// Those that a case should pass.
    pub fn all(through: Through, processor: &'a str, case: &Case) -> Vec<Self> {
        let build = |level, caps| Self { through, processor, level, caps };
        let caps = Some(if case.has_functions() { Caps::WITH_CALLS } else { Caps::TIGHT });
        match through {
            Through::Gcnc => {
                vec![build(Level::O2, None), build(Level::O0, None), build(Level::O2, caps), build(Level::O0, caps)]
            }
            Through::Llc | Through::Passes | Through::Optimizer | Through::Optimized => vec![build(Level::O2, None)],
        }
    }

    pub fn wave_size(self) -> WaveSize {
        wave_size(self.processor)
    }

    pub fn program(self, ir: &str) -> Result<Box<dyn Program>, Failure> {
        let made = catch_unwind(|| -> Result<Box<dyn Program>, String> {
            let bytes = match self.through {
                Through::Gcnc | Through::Optimized | Through::Llc if ir.lines().any(is_shader) => self.object(ir)?,
                Through::Gcnc | Through::Optimized => self.with_gcnc(ir, Format::CodeObject, &Inspection::default())?,
                Through::Llc => llvm::link(&[self.object(ir)?])?,
                Through::Passes => return Ok(Box::new(self.with_passes(ir)?)),
                Through::Optimizer => return Ok(Box::new(self.with_optimizer(ir)?)),
            };
            Ok(Box::new(CodeObject::parse(&bytes).map_err(|error| error.to_string())?))
        });
        let made = made.unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(format!("panic: {}", message.unwrap_or_default()))
        });
        made.map_err(|message| Failure { stage: Stage::Compiling, message })
    }

    /// A relocatable object.
    pub fn object(self, ir: &str) -> Result<Vec<u8>, String> {
        match self.through {
            Through::Llc => {
                let (processor, features) = name_and_features(self.processor);
                llvm::compile(
                    ir,
                    &[&format!("-mcpu={processor}"), &format!("-mattr={features}"), &format!("-{:?}", self.level)],
                )
            }
            _ => self.with_gcnc(ir, Format::Object, &Inspection::default()),
        }
    }

    /// gcnc's assembly text.
    pub fn assembly(self, ir: &str, inspection: &Inspection) -> Result<String, String> {
        let bytes = self.with_gcnc(ir, Format::Assembly, inspection)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn compiler(self) -> Result<Compiler, gcnc::Error> {
        let mut options = gcnc::Options::default();
        options.optimize_ir = matches!(self.through, Through::Optimizer | Through::Optimized);
        options.optimize = self.level == Level::O2;
        options.verify = true;
        options.max_vgprs = self.caps.map(|caps| caps.vgprs);
        options.max_sgprs = self.caps.map(|caps| caps.sgprs);
        let (processor, features) = name_and_features(self.processor);
        Ok(Compiler::new(Target::new(processor)?.with_features(features)?, options))
    }

    fn with_gcnc(self, ir: &str, format: Format, inspection: &Inspection) -> Result<Vec<u8>, String> {
        let compile = || {
            let program = self.compiler()?.inspect(ir, inspection, &mut Trace::default())?;
            program.expect("nothing has asked it to stop").emit(format)
        };
        compile().map_err(|error| error.message().into())
    }

    /// Strictly, so that a flag which does not hold shows.
    fn with_optimizer(self, ir: &str) -> Result<Interpreter, String> {
        let mut inspection = Inspection::default();
        inspection.stop_after = Pass::all().find(|pass| pass.name() == "remove-unused");
        inspection.print_after.extend(inspection.stop_after);
        let mut trace = Trace::default();
        let outcome = self.compiler().and_then(|mut compiler| compiler.inspect(ir, &inspection, &mut trace));
        outcome.map_err(|error| error.message().to_owned())?;
        let mut interpreter = self.interpreter(&trace.listing)?;
        interpreter.strict = true;
        Ok(interpreter)
    }

    fn interpreter(self, printed: &str) -> Result<Interpreter, String> {
        let mut interpreter = Interpreter::parse(printed.as_bytes()).map_err(|error| format!("printed: {error}"))?;
        interpreter.wave_size = Some(self.wave_size());
        Ok(interpreter)
    }

    fn with_passes(self, ir: &str) -> Result<Interpreter, String> {
        type OnBody = fn(&mut gcnc_frontend::ir::Body, &gcnc_frontend::ir::Types, gcnc_frontend::ir::Convention);
        let on_bodies: [(&str, OnBody); 6] = [
            ("remove_unreachable_blocks", |body, _, _| body.remove_unreachable_blocks()),
            ("promote_slots", |body, types, _| passes::promote_slots(body, types)),
            ("infer_address_spaces", |body, _, convention| passes::infer_address_spaces(body, convention)),
            ("lower_switches", |body, _, _| passes::lower_switches(body)),
            ("make_reducible", |body, _, _| passes::make_reducible(body)),
            ("canonicalize", |body, _, _| drop(body.canonicalize())),
        ];
        let mut module = gcnc_frontend::parse(ir).map_err(|error| error.message)?;
        passes::inline(&mut module, self.level == Level::O2);
        passes::remove_unused(&mut module);
        gcnc_frontend::verify(&module).map_err(|error| format!("after inline: {error}"))?;
        for (name, pass) in on_bodies {
            for function in module.functions.values_mut() {
                if let Some(body) = &mut function.body {
                    pass(body, &module.types, function.signature.convention);
                }
            }
            gcnc_frontend::verify(&module).map_err(|error| format!("after {name}: {error}"))?;
        }
        self.interpreter(&module.to_string())
    }
}

impl Case {
    pub fn check(&self, build: Build, expected: &[Outcome], options: &Options) -> Result<(), Failure> {
        self.check_program(&*build.program(&self.ir)?, expected, options)
    }
}

impl fmt::Display for Build<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} -mcpu={} -{:?}", format!("{:?}", self.through).to_lowercase(), self.processor, self.level)?;
        self.caps.map_or(Ok(()), |Caps { vgprs, sgprs }| write!(f, " --max-vgprs={vgprs} --max-sgprs={sgprs}"))
    }
}
