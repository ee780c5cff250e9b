"""gcnc as tinygrad's compiler for AMD GPUs, and its emulator as tinygrad's AMD device."""

import importlib
from typing import Any

from .._emulator import Emulator

__all__ = ["install"]


def install(*, emulate: str | None = None, emulator: Emulator | None = None) -> None:
    """From here on, tinygrad's AMD device writes LLVM's IR and gcnc compiles it. Call it before that device is used.

    emulate: a processor such as "gfx942". The AMD device then runs on the CPU, and is the default unless DEV is set.
    emulator: the one to run on, if it is to have other options than the default.
    """
    # tinygrad comes first, as importing it may itself call this function.
    importlib.import_module("tinygrad")

    from . import _compiler, _device

    _compiler.replace_llvm()
    if emulate is not None:
        _device.replace_amd(emulate, emulator or Emulator())


def _renderer_in_worker(kind: type, target: Any) -> Any:
    """tinygrad compiles in processes that it has spawned, where nothing has called `install` yet."""
    install()
    return kind(target)
