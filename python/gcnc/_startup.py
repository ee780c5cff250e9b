"""Installs the plug-ins that environment variables ask for, each once its framework has been imported.

`gcnc.pth` imports this module when Python starts, if one of those variables is set.
"""

import importlib.abc
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from . import tinygrad, triton


class AfterImport(importlib.abc.MetaPathFinder):
    """Leaves a module to the other finders, and calls `action` after it has run."""

    def __init__(self, name: str, action: Callable[[], None]) -> None:
        self.name = name
        self.action = action

    def find_spec(self, name: str, path: Any, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec is None or spec.loader is None:
            return spec
        run = spec.loader.exec_module

        def run_and_act(module: ModuleType) -> None:
            run(module)
            if module.__name__ == self.name:
                self.action()

        spec.loader.exec_module = run_and_act  # type: ignore[method-assign]
        return spec


def _choice(variable: str, *choices: str) -> str:
    value = os.environ[variable]
    if value not in choices:
        raise ValueError(f"{variable} is {value!r}, and must be one of 0, {', '.join(choices)}")
    return value


def _install_triton() -> None:
    mode = _choice("GCNC_TRITON", "1", "strict", "llvm")
    compiler: triton.Compiler = "llvm" if mode == "llvm" else "gcnc"
    triton.install(emulate=os.environ.get("GCNC_EMULATE") or None, strict=mode == "strict", compiler=compiler)


def _install_tinygrad() -> None:
    _choice("GCNC_TINYGRAD", "1")
    tinygrad.install(emulate=os.environ.get("GCNC_EMULATE") or None)


if os.environ.get("GCNC_TRITON", "") not in ("", "0"):
    sys.meta_path.insert(0, AfterImport("triton", _install_triton))
if os.environ.get("GCNC_TINYGRAD", "") not in ("", "0"):
    sys.meta_path.insert(0, AfterImport("tinygrad", _install_tinygrad))
