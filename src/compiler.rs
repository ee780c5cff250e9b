//! Takes a module through the pipeline, its functions side by side.

use crate::inspect::Step;
use crate::pipeline::{self, Halt, Runner, guarded};
use crate::source_map::source_map;
use crate::target::Targets;
use crate::workers::Workers;
use crate::{
    Contraction, Error, ErrorKind, Explanation, Input, Inspection, Options, Program, Target, Trace, builder, input,
};
use gcnc_frontend::ir::{Body, FuncId, Module};
use gcnc_isel::{Bodies, ModuleInfo, Settings};
use gcnc_machine::{OwnSections, Subtarget};
use gcnc_optimize::link::{self, DeviceLibraries, Files, Libraries};
use gcnc_regalloc::Allocator;
use rayon::prelude::*;
use std::sync::Arc;

/// Compiles one module after another, and keeps its buffers, threads and libraries between them.
pub struct Compiler {
    target: Target,
    options: Options,
    allocator: Allocator,
    workers: Option<Arc<Workers>>,
    device_libraries: Option<DeviceLibraries>,
}

impl std::fmt::Debug for Compiler {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Compiler").field("target", &self.target).field("options", &self.options).finish_non_exhaustive()
    }
}

/// A module of fewer values is done before threads have started.
const PARALLEL_VALUES: usize = 2000;

impl Compiler {
    /// This does no work yet.
    pub fn new(target: Target, options: Options) -> Self {
        Self { target, options, allocator: Allocator::default(), workers: None, device_libraries: None }
    }

    /// Compiles a module of LLVM's IR: text, which may end in a NUL, or bitcode. An error in bitcode has no
    /// [place](Error::place), and its message names the function and quotes the instruction instead.
    pub fn compile(&mut self, source: impl AsRef<[u8]>) -> Result<Program, Error> {
        let program = self.inspect(source, &Inspection::default(), &mut Trace::default())?;
        Ok(program.expect("nothing has asked it to stop"))
    }

    /// Links the inputs into one module, and compiles that.
    pub fn compile_all(&mut self, inputs: &[Input]) -> Result<Program, Error> {
        let program = self.inspect_all(inputs, &Inspection::default(), &mut Trace::default())?;
        Ok(program.expect("nothing has asked it to stop"))
    }

    /// Compiles a module from the [`builder`]. An error has the file and the place that
    /// [`locate`](builder::Body::locate) has given its instruction, if any.
    pub fn compile_module(&mut self, module: builder::Module) -> Result<Program, Error> {
        let mut files = Files::after_built_module();
        let locations = module.locations();
        let program = self.run(|_| module.finish(), &mut files, &Inspection::default(), &mut Trace::default());
        Ok(program.map_err(|error| error.placed_in_source(&locations))?.expect("nothing has asked it to stop"))
    }

    /// Like [`compile`](Self::compile), adding what `inspection` asks for to `trace`. There is no program if it
    /// asks to stop early.
    pub fn inspect(
        &mut self,
        source: impl AsRef<[u8]>,
        inspection: &Inspection,
        trace: &mut Trace,
    ) -> Result<Option<Program>, Error> {
        self.inspect_all(&[Input::new("the input", &source)], inspection, trace)
    }

    /// Like [`inspect`](Self::inspect), for inputs that are linked into one module.
    pub fn inspect_all(
        &mut self,
        inputs: &[Input],
        inspection: &Inspection,
        trace: &mut Trace,
    ) -> Result<Option<Program>, Error> {
        let target = self.target.clone();
        let options = self.options.clone();
        let mut files = Files::default();
        trace.explanation = Explanation::default();
        let program = self.run(|files| input::read(inputs, files, &target, &options), &mut files, inspection, trace)?;
        if let Some(program) = program.as_ref().filter(|_| inspection.explain) {
            trace.explanation.complete(&files.joined(), program);
        }
        Ok(program)
    }

    fn run<'a>(
        &mut self,
        read: impl FnOnce(&mut Files<'a>) -> Result<Module, Error>,
        files: &mut Files<'a>,
        inspection: &Inspection,
        trace: &mut Trace,
    ) -> Result<Option<Program>, Error> {
        let options = self.options.clone();
        let mut runner = Runner { options: &options, inspection, function: None, trace: std::mem::take(trace) };
        let module = runner.make(Step::Parse, || read(files));
        let outcome = module.and_then(|module| self.translate(&mut runner, module, files));
        *trace = runner.trace;
        match outcome {
            Ok(program) => Ok(Some(program)),
            Err(Halt::Stopped) => Ok(None),
            Err(Halt::Failed(error)) => {
                // A pass that has panicked may have left anything in the buffers.
                self.allocator = Allocator::default();
                Err(error.located_in(files))
            }
        }
    }

    fn translate(&mut self, runner: &mut Runner, mut module: Module, files: &mut Files) -> Result<Program, Halt> {
        module.code_object_version = module.code_object_version.or(self.default_version()?);
        let targets = self.target.resolve(&module)?;
        runner.change(Step::Link, &mut module, |module, _| self.link(module, targets.usual, files))?;
        targets.check_calls(&module)?;
        if self.options.optimize_ir && self.options.optimize {
            // The optimiser reads the module's triple, which the target may override.
            module.triple = Some(targets.triple.to_string());
            runner.table(pipeline::OPTIMIZER, &mut module)?;
        }
        runner.table(pipeline::ON_THE_MODULE, &mut module)?;
        if files.are_several() || !self.libraries().are_none() {
            link::check_complete(&module, self.libraries(), files).map_err(Error::input)?;
        }
        let bodies: Bodies = module.functions.values_mut().map(|function| function.body.take()).collect();
        self.generate(runner, &module, bodies, &targets).map_err(|halt| match halt {
            Halt::Failed(error) => Halt::Failed(error.at_original(&module.locations)),
            Halt::Stopped => Halt::Stopped,
        })
    }

    fn libraries(&self) -> Libraries<'_> {
        Libraries { named: &self.options.libraries, device: self.device_libraries.as_ref() }
    }

    fn link(&mut self, module: &mut Module, target: Subtarget, files: &mut Files) -> Result<(), Error> {
        if let (Some(folder), None) = (&self.options.device_libs, &self.device_libraries) {
            self.device_libraries = Some(DeviceLibraries::in_folder(folder).map_err(Error::input)?);
        }
        if files.are_several() || !self.libraries().are_none() {
            link::add_libraries(module, self.libraries(), target, files).map_err(Error::input)?;
        }
        if self.options.internalize {
            link::internalize(module);
        }
        Ok(())
    }

    fn generate(
        &mut self,
        runner: &mut Runner,
        module: &Module,
        bodies: Bodies,
        targets: &Targets,
    ) -> Result<Program, Halt> {
        let settings = self.settings(targets);
        let lay_out =
            || ModuleInfo::new(module, &bodies, settings, |function| targets.of(function)).map_err(Error::input);
        let info = guarded(|| "the module's layout".into(), lay_out)?;
        let work: Vec<(FuncId, Body)> = bodies.into_iter().filter_map(|(id, body)| Some((id, body?))).collect();
        let values: usize = work.iter().map(|(_, body)| body.values.len()).sum();
        let workers = if work.len() > 1 && values > PARALLEL_VALUES { self.workers() } else { None };

        let compile = |allocator: &mut Allocator, (id, body): (FuncId, Body)| {
            let function = Some(module.functions[id].symbol.name.as_str());
            let mut own = Runner { function, trace: Trace::default(), ..*runner };
            let outcome = pipeline::compile_function(&mut own, &info, id, body, allocator);
            (id, outcome, own.trace)
        };
        let outcomes: Vec<_> = match workers.as_deref().and_then(Workers::pool) {
            Some(pool) => pool.install(|| work.into_par_iter().map_init(Allocator::default, compile).collect()),
            None => work.into_iter().map(|function| compile(&mut self.allocator, function)).collect(),
        };

        let mut compiled = Vec::new();
        let mut warnings = self.target.warnings(module);
        for (id, outcome, trace) in outcomes {
            runner.trace.absorb(trace);
            match outcome {
                Ok((function, own_warnings)) => {
                    compiled.push((id, function));
                    warnings.extend(own_warnings);
                }
                Err(Halt::Stopped) => {}
                Err(failure) => return Err(failure),
            }
        }
        if runner.inspection.stop_after.is_some() {
            return Err(Halt::Stopped);
        }
        let mut machine =
            guarded(|| "the kernels' descriptors".into(), || info.program(compiled).map_err(Error::input))?;
        machine.source_map = source_map(&mut machine.functions, &module.locations);
        machine.own_sections =
            OwnSections { functions: self.options.function_sections, variables: self.options.data_sections };
        Ok(Program::new(machine, warnings, workers))
    }

    /// Starts them when they are first needed, and again in a forked child.
    fn workers(&mut self) -> Option<Arc<Workers>> {
        let are_running = self.workers.as_deref().and_then(Workers::pool).is_some();
        if !are_running && self.options.threads > 1 {
            self.workers = Workers::start(self.options.threads).map(Arc::new);
        }
        self.workers.clone()
    }

    fn default_version(&self) -> Result<Option<u8>, Error> {
        match self.options.code_object_version {
            version @ (None | Some(4..=6)) => Ok(version),
            Some(other) => Err(Error::new(
                ErrorKind::Target,
                format!("code object version {other} is not supported: 4, 5 and 6 are"),
            )),
        }
    }

    fn settings(&self, targets: &Targets) -> Settings {
        let Targets { usual: target, triple, .. } = *targets;
        let Options { optimize, max_vgprs, max_sgprs, .. } = self.options;
        let contraction = match self.options.contraction {
            Contraction::Fast => gcnc_isel::Contraction::Fast,
            Contraction::On => gcnc_isel::Contraction::On,
            Contraction::Off => gcnc_isel::Contraction::Off,
        };
        Settings { target, triple, optimize, contraction, max_vgprs, max_sgprs }
    }
}
