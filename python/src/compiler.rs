//! The compiler.

use std::path::PathBuf;

use gcnc::{Compiler, Contraction, ErrorKind, Format, Input, Library, Options, Target};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

pyo3::import_exception!(gcnc._errors, Error);

fn raise(error: gcnc::Error) -> PyErr {
    let kind = match error.kind() {
        ErrorKind::Input => "input",
        ErrorKind::Target => "target",
        _ => "internal",
    };
    let line = error.place().map(|place| place.line);
    let column = error.place().map(|place| place.column);
    Error::new_err((error.message().to_owned(), kind, line, column, error.file().map(str::to_owned)))
}

/// The keyword arguments of `gcnc.compile`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    mcpu: Option<String>,
    mattr: String,
    mtriple: Option<String>,
    optimize: bool,
    optimize_ir: bool,
    internalize: bool,
    /// The name and the bytes of each.
    libraries: Vec<(String, PyBackedBytes)>,
    device_libs: Option<PathBuf>,
    fp_contract: String,
    max_vgprs: Option<u32>,
    max_sgprs: Option<u32>,
    threads: usize,
    verify: bool,
}

impl Settings {
    fn target(&self) -> Result<Target, gcnc::Error> {
        let target = self.mcpu.as_deref().map_or_else(|| Ok(Target::default()), Target::new)?;
        let target = target.with_features(&self.mattr)?;
        match &self.mtriple {
            Some(triple) => target.with_triple(triple),
            None => Ok(target),
        }
    }

    fn options(self) -> PyResult<Options> {
        let mut options = Options::default();
        options.contraction = match self.fp_contract.as_str() {
            "fast" => Contraction::Fast,
            "on" => Contraction::On,
            "off" => Contraction::Off,
            other => return Err(PyValueError::new_err(format!("fp_contract is fast, on or off, not {other:?}"))),
        };
        options.optimize = self.optimize;
        options.optimize_ir = self.optimize_ir;
        options.internalize = self.internalize;
        options.libraries = self.libraries.iter().map(|(name, bytes)| Library::new(name, bytes.to_vec())).collect();
        options.device_libs = self.device_libs;
        options.max_vgprs = self.max_vgprs;
        options.max_sgprs = self.max_sgprs;
        options.threads = self.threads;
        options.verify = self.verify;
        Ok(options)
    }
}

/// `sources` has the name and the bytes of each.
#[pyfunction]
pub fn compile(py: Python, sources: Vec<(String, PyBackedBytes)>, settings: Settings) -> PyResult<Program> {
    let target = settings.target().map_err(raise)?;
    let options = settings.options()?;
    let inputs: Vec<_> = sources.iter().map(|(name, bytes)| Input::new(name, bytes)).collect();
    py.detach(|| Compiler::new(target, options).compile_all(&inputs)).map(Program).map_err(raise)
}

#[pyclass(frozen, module = "gcnc._native")]
pub struct Program(gcnc::Program);

#[pymethods]
impl Program {
    fn assembly(&self, py: Python) -> PyResult<Vec<u8>> {
        self.emit(py, Format::Assembly)
    }

    fn object(&self, py: Python) -> PyResult<Vec<u8>> {
        self.emit(py, Format::Object)
    }

    fn code_object(&self, py: Python) -> PyResult<Vec<u8>> {
        self.emit(py, Format::CodeObject)
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    fn kernels(&self) -> Vec<Kernel<'_>> {
        self.0.kernels().iter().map(Kernel::new).collect()
    }
}

impl Program {
    fn emit(&self, py: Python, format: Format) -> PyResult<Vec<u8>> {
        py.detach(|| self.0.emit(format)).map_err(raise)
    }
}

/// It becomes a dictionary with the fields of `gcnc.Kernel`.
#[derive(IntoPyObject)]
struct Kernel<'a> {
    name: &'a str,
    instructions: u32,
    vgprs: u32,
    agprs: u32,
    sgprs: u32,
    vgpr_spills: u32,
    sgpr_spills: u32,
    scratch_bytes: u32,
    dynamic_stack: bool,
    lds_bytes: u32,
    occupancy: u32,
    argument_bytes: u32,
    arguments: Vec<Argument<'a>>,
}

#[derive(IntoPyObject)]
struct Argument<'a> {
    name: Option<&'a str>,
    kind: &'a str,
    offset: u32,
    size: u32,
}

impl<'a> Kernel<'a> {
    fn new(kernel: &'a gcnc::Kernel) -> Self {
        let argument = |it: &'a gcnc::Argument| Argument {
            name: it.name.as_deref(),
            kind: it.kind,
            offset: it.offset,
            size: it.size,
        };
        Self {
            name: &kernel.name,
            instructions: kernel.instructions,
            vgprs: kernel.vgprs,
            agprs: kernel.agprs,
            sgprs: kernel.sgprs,
            vgpr_spills: kernel.vgpr_spills,
            sgpr_spills: kernel.sgpr_spills,
            scratch_bytes: kernel.scratch_bytes,
            dynamic_stack: kernel.dynamic_stack,
            lds_bytes: kernel.lds_bytes,
            occupancy: kernel.occupancy,
            argument_bytes: kernel.argument_bytes,
            arguments: kernel.arguments.iter().map(argument).collect(),
        }
    }
}
