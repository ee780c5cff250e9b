"""gcnc as Triton's AMD back end, and its emulator as Triton's GPU."""

import importlib
from contextlib import AbstractContextManager
from typing import Any, Literal

from .._emulator import Emulator

__all__ = ["FallbackWarning", "install", "sharing"]

Compiler = Literal["gcnc", "llvm"]

OLDEST_TRITON = (3, 6)


class FallbackWarning(UserWarning):
    """gcnc has refused a kernel, and Triton's own LLVM compiles it."""


def install(
    *,
    emulate: str | None = None,
    strict: bool = False,
    compiler: Compiler = "gcnc",
    emulator: Emulator | None = None,
) -> None:
    """From here on, gcnc compiles Triton's kernels for AMD GPUs. A later call replaces this one's choices.

    emulate: a processor such as "gfx942". Launches then run on the CPU, on NumPy arrays or tensors in host memory.
    strict: raise `gcnc.Error` for a kernel that gcnc refuses, instead of leaving it to Triton's LLVM with a warning.
    compiler: with "llvm", Triton compiles as it always does, which shows whose fault an emulated failure is.
    emulator: the one to run on, if it is to have other options than the default.
    """
    if compiler not in ("gcnc", "llvm"):
        raise ValueError(f"the compiler is 'gcnc' or 'llvm', not {compiler!r}")
    # Triton comes first, as importing it may itself call this function.
    triton = importlib.import_module("triton")
    if tuple(map(int, triton.__version__.split(".")[:2])) < OLDEST_TRITON:
        raise ImportError(f"gcnc needs Triton 3.6 or later, and this is {triton.__version__}")

    from triton.backends import Backend, backends
    from triton.backends.amd.driver import HIPDriver

    from . import _backend, _driver

    driver = None if emulate is None else _driver.EmulatedDriver(emulate, emulator or Emulator())
    backend = _backend.backend_class(uses_gcnc=compiler == "gcnc", is_strict=strict)
    backends["amd"] = Backend(backend, HIPDriver if driver is None else _driver.EmulatedDriver)
    _driver.activate(driver)


def sharing(*arrays: Any) -> AbstractContextManager[None]:
    """Lets emulated launches reach arrays that are not among their arguments, through a table of pointers."""
    from . import _driver

    if _driver.active is None:
        raise RuntimeError("nothing is being emulated; call install(emulate=...) first")
    return _driver.active.emulator.sharing(*arrays)
