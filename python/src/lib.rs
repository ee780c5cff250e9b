//! `gcnc._native`, on which the Python package is built. `gcnc/_native.pyi` has its types.
//!
//! Whatever may take long runs without the GIL. No thread outlives a call, so a process may fork between calls.

mod compiler;
mod emulator;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("PROCESSORS", gcnc::Target::processors().collect::<Vec<_>>())?;
    module.add_function(wrap_pyfunction!(compiler::compile, module)?)?;
    module.add_function(wrap_pyfunction!(emulator::max_lds, module)?)?;
    module.add_class::<compiler::Program>()?;
    module.add_class::<emulator::Gpu>()?;
    module.add_class::<emulator::Module>()
}
