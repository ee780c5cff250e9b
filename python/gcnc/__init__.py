"""An AMDGPU code generator, and an emulator that runs its code without a GPU.

`gcnc.triton` and `gcnc.tinygrad` put both under those frameworks.
"""

from . import _native
from ._arguments import Local
from ._compiler import Argument, Kernel, Program, compile
from ._emulator import Cost, Emulator, KernelInfo, Module
from ._errors import Error, Fault

__version__ = _native.VERSION

PROCESSORS: tuple[str, ...] = tuple(_native.PROCESSORS)

__all__ = [
    "PROCESSORS",
    "Argument",
    "Cost",
    "Emulator",
    "Error",
    "Fault",
    "Kernel",
    "KernelInfo",
    "Local",
    "Module",
    "Program",
    "compile",
]
