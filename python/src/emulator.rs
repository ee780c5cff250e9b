//! The emulator.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gcn_run::{Access, CodeObject, Launch, Options, Outcome, Printed, Variable};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

pyo3::import_exception!(gcnc._errors, Fault);

/// How long a launch may run before Python sees a signal, such as that of Ctrl-C.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

fn raise(error: gcn_run::Error) -> PyErr {
    match error {
        gcn_run::Error::Invalid(text) => PyValueError::new_err(text),
        gcn_run::Error::Fault(text) => Fault::new_err(text),
    }
}

#[pyfunction]
pub fn max_lds(processor: &str) -> Option<u32> {
    gcn_run::max_lds(processor)
}

#[pyclass(frozen, module = "gcnc._native")]
pub struct Gpu(Mutex<gcn_run::Gpu>);

#[pyclass(frozen, module = "gcnc._native")]
pub struct Module(gcn_run::Module);

#[derive(FromPyObject)]
enum Argument {
    Value(PyBackedBytes),
    /// The size of an array in LDS.
    Local(u32),
}

/// It becomes a dictionary with the fields of `gcnc.KernelInfo`.
#[derive(IntoPyObject)]
struct KernelInfo {
    argument_sizes: Vec<u32>,
    vgprs: u32,
    scratch_bytes: u32,
    max_workgroup: Option<u32>,
}

impl Gpu {
    fn with<T: Send>(
        &self,
        py: Python,
        act: impl FnOnce(&mut gcn_run::Gpu) -> Result<T, gcn_run::Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| {
            let mut gpu = self.0.lock().map_err(|_| PyRuntimeError::new_err("this emulator has crashed earlier"))?;
            act(&mut gpu).map_err(raise)
        })
    }
}

#[pymethods]
impl Gpu {
    #[new]
    fn new(threads: usize, step_limit: u64, approximate: bool, allow_unwritten_stores: bool) -> Self {
        let options = Options {
            threads,
            step_limit,
            approximate,
            allow_unwritten_stores,
            // In Triton's kernels all waves load a scalar that one of them then overwrites, and the others drop it.
            allow_unused_stale_loads: true,
            ..Options::default()
        };
        Self(Mutex::new(gcn_run::Gpu::new(options)))
    }

    fn allocate(&self, py: Python, name: &str, contents: &[u8]) -> PyResult<u64> {
        self.with(py, |gpu| gpu.allocate(name, contents.into()))
    }

    fn map(&self, py: Python, name: &str, address: u64, contents: &[u8], is_writable: bool) -> PyResult<()> {
        let access = if is_writable { Access::ReadWrite } else { Access::ReadOnly };
        self.with(py, |gpu| gpu.map(name, address, contents.into(), access))
    }

    fn free(&self, py: Python, address: u64) -> PyResult<()> {
        self.with(py, |gpu| gpu.free(address).map(drop))
    }

    fn read(&self, py: Python, address: u64, size: usize) -> PyResult<Vec<u8>> {
        self.with(py, |gpu| gpu.read(address, size).map(Vec::from))
    }

    fn write(&self, py: Python, address: u64, contents: &[u8]) -> PyResult<()> {
        self.with(py, |gpu| gpu.write(address, contents))
    }

    fn load(&self, py: Python, code_object: &[u8]) -> PyResult<Module> {
        self.with(py, |gpu| gpu.load(CodeObject::parse(code_object)?)).map(Module)
    }

    fn unload(&self, py: Python, module: &Module) -> PyResult<()> {
        self.with(py, |gpu| gpu.unload(module.0))
    }

    /// The address and the size.
    fn variable(&self, py: Python, module: &Module, name: &str) -> PyResult<(u64, usize)> {
        let Variable { address, size } = self.with(py, |gpu| gpu.variable(module.0, name))?;
        Ok((address, size))
    }

    fn describe(&self, py: Python, module: &Module, kernel: &str) -> PyResult<KernelInfo> {
        let gcn_run::KernelInfo { argument_sizes, vgprs, scratch_bytes, max_workgroup, .. } =
            self.with(py, |gpu| gpu.object(module.0)?.describe(kernel))?;
        Ok(KernelInfo { argument_sizes, vgprs, scratch_bytes, max_workgroup })
    }

    /// Returns the instructions and the cycles.
    fn launch(&self, py: Python, module: &Module, request: Request) -> PyResult<(u64, u64)> {
        let outcome = self.with(py, |gpu| Ok(launch_until_signal(gpu, module.0, &request.into())))??;
        Ok((outcome.instructions.unwrap_or(0), outcome.cycles.unwrap_or(0)))
    }

    /// For standard output and for standard error.
    fn take_printed(&self, py: Python) -> PyResult<(String, String)> {
        let Printed { stdout, stderr } = self.with(py, |gpu| Ok(gpu.take_printed()))?;
        Ok((stdout, stderr))
    }
}

/// Only Python's main thread handles signals, so the launch gets a thread of its own.
fn launch_until_signal(gpu: &mut gcn_run::Gpu, module: gcn_run::Module, launch: &Launch) -> PyResult<Outcome> {
    let is_cancelled = Arc::new(AtomicBool::new(false));
    gpu.options.is_cancelled = is_cancelled.clone();
    let (sender, receiver) = mpsc::channel();
    let outcome = std::thread::scope(|scope| {
        let run = move || sender.send(gpu.launch(module, launch)).expect("the receiver outlives this thread");
        std::thread::Builder::new().spawn_scoped(scope, run)?;
        loop {
            match receiver.recv_timeout(SIGNAL_DELAY) {
                Ok(outcome) => return outcome.map_err(raise),
                Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("the emulator has crashed")),
                Err(RecvTimeoutError::Timeout) => {}
            }
            Python::attach(|py| py.check_signals()).inspect_err(|_| is_cancelled.store(true, Ordering::Relaxed))?;
        }
    });
    is_cancelled.store(false, Ordering::Relaxed);
    outcome
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Request {
    kernel: String,
    grid: [u32; 3],
    workgroup: [u32; 3],
    dimensions: u16,
    lds: u32,
    arguments: Vec<Argument>,
}

impl From<Request> for Launch {
    fn from(Request { kernel, grid, workgroup, dimensions, lds, arguments }: Request) -> Self {
        let args = arguments.into_iter().map(|argument| match argument {
            Argument::Value(bytes) => gcn_run::Argument::Value(bytes.to_vec()),
            Argument::Local(size) => gcn_run::Argument::Local(size),
        });
        Self { dimensions, lds, ..Self::new(kernel, grid, workgroup, args.collect()) }
    }
}
