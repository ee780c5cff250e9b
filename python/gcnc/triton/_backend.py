"""Triton's AMD back end, with gcnc in the place of LLVM's optimiser, its code generator and the linker."""

import dataclasses
import tempfile
import types
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from triton import knobs
from triton._C.libtriton import amd, ir, llvm
from triton.backends.amd.compiler import HIPBackend
from triton.backends.compiler import BaseBackend

from .._compiler import Program, build_id, compile
from .._errors import Error
from . import FallbackWarning

Metadata = dict[str, Any]

MAX_BUFFER_BYTES = 2**31 - 1

# The kernels whose refusal has been warned of. An autotuner compiles each many times.
_refused: set[str] = set()


class _Without:
    """A module in which the function at a path of names does nothing."""

    def __init__(self, module: Any, *path: str) -> None:
        self._module = module
        self._path = path

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._module, name)
        if name != self._path[0]:
            return value
        return _Without(value, *self._path[1:]) if len(self._path) > 1 else lambda *arguments, **keywords: None


def _make_unoptimised_llir(module: Any, text: str, metadata: Metadata, options: Any) -> str:
    """Runs Triton's own stage, under globals of its own, so that other threads still see the whole of LLVM."""
    stage = HIPBackend.make_llir
    names = {**stage.__globals__, "llvm": _Without(llvm, "optimize_module")}
    if "warp_specialize" not in text:
        # This pass would find nothing to do, but MLIR would then verify the module again, at its largest. For a big
        # kernel that is a third of the stage.
        names["amd"] = _Without(amd, "passes", "ttgpuir", "add_warp_specialize_to_llvm")
    copy = types.FunctionType(stage.__code__, names, stage.__name__, stage.__defaults__, stage.__closure__)
    return str(copy(module, metadata, options))


class _Compilation:
    """The last three stages of one kernel. A user may replace what a stage has made before the next one sees it."""

    def __init__(self, options: Any, is_strict: bool) -> None:
        self.options = options
        self.is_strict = is_strict
        # The IR that the first stage has given, and gcnc's code for the kernel unless gcnc has refused it.
        self.llir: str | None = None
        self.program: Program | None = None

    def make_llir(self, module: Any, metadata: Metadata) -> str:
        # gcnc compiles here already, as after a refusal LLVM must start from the module that this stage uses up.
        name = module.get_entry_func_name()
        original = str(module)
        self.llir = _make_unoptimised_llir(module, original, metadata, self.options)
        self.program = self.compile(self.llir, name)
        if self.program is None:
            self.llir = HIPBackend.make_llir(_parse(original, module.context), metadata, self.options)
        return self.llir

    def make_amdgcn(self, llir: str, metadata: Metadata) -> str:
        if llir != self.llir:
            self.program = self.compile(llir, f"the IR for {metadata['hash']}")
        if self.program is None:
            metadata["gcnc"] = None
            return str(HIPBackend.make_amdgcn(llir, metadata, self.options))
        (kernel,) = self.program.kernels
        metadata["name"] = kernel.name
        metadata["gcnc"] = {key: value for key, value in dataclasses.asdict(kernel).items() if key != "arguments"}
        if knobs.amd.dump_amdgcn:
            print(self.program.assembly)
        return self.program.assembly

    def make_hsaco(self, assembly: str, metadata: Metadata) -> bytes:
        if self.program is not None and assembly == self.program.assembly:
            return self.program.code_object
        metadata["gcnc"] = None
        return bytes(HIPBackend.make_hsaco(assembly, metadata, self.options))

    def compile(self, llir: str, name: str) -> Program | None:
        """None if gcnc refuses the kernel, and LLVM may have it."""
        try:
            if knobs.compilation.enable_asan:
                raise Error("the address sanitizer is not supported")
            program = compile(
                llir,
                self.options.arch,
                optimize_ir=True,
                internalize=True,
                fp_contract="fast" if self.options.enable_fp_fusion else "on",
            )
            # This is where a function that nothing defines shows.
            _ = program.code_object
            return program
        except Error as error:
            refusal = f"gcnc cannot compile {name}: {error.message}"
            if error.line is not None:
                refusal += f", in `{llir.splitlines()[error.line - 1].strip()[:200]}`"
            if self.is_strict:
                raise Error(refusal, error.kind, error.line, error.column, f"{name}.llir") from None
            if name not in _refused:
                _refused.add(name)
                warnings.warn(f"{refusal}; Triton's LLVM compiles it instead", FallbackWarning, stacklevel=1)
            return None


def _parse(text: str, context: Any) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kernel.ttgir")
        path.write_text(text)
        module = ir.parse_mlir_module(str(path), context)
    module.context = context
    return module


class _HostArraysBackend(HIPBackend):
    """Triton's own back end, except that it needs no PyTorch for an array that knows its size."""

    @staticmethod
    def get_tensor_specialization(argument: Any, **keywords: Any) -> str:
        if not hasattr(argument, "ptr_range"):
            return str(HIPBackend.get_tensor_specialization(argument, **keywords))
        is_small = knobs.amd.use_buffer_ops and argument.ptr_range() <= MAX_BUFFER_BYTES
        return str(BaseBackend.get_tensor_specialization(argument, **keywords)) + ("S" if is_small else "")


class _Backend(_HostArraysBackend):
    is_strict = False

    # Triton's `add_stages` calls these three, and then lets the user's hook change the stages.
    make_llir: Callable[..., str]
    make_amdgcn: Callable[..., str]
    make_hsaco: Callable[..., bytes]

    def add_stages(self, stages: dict[str, Any], options: Any, language: Any) -> None:
        # Triton makes a back end for each compilation.
        compilation = _Compilation(options, self.is_strict)
        self.make_llir = lambda module, metadata, _: compilation.make_llir(module, metadata)
        self.make_amdgcn = lambda llir, metadata, _: compilation.make_amdgcn(llir, metadata)
        self.make_hsaco = lambda assembly, metadata, _: compilation.make_hsaco(assembly, metadata)
        super().add_stages(stages, options, language)

    def hash(self) -> str:
        # A strict run must not find what LLVM has compiled for a lenient one.
        return f"{super().hash()}-gcnc-{build_id()}-strict={self.is_strict}"


class _StrictBackend(_Backend):
    is_strict = True


def backend_class(uses_gcnc: bool, is_strict: bool) -> type:
    if not uses_gcnc:
        return _HostArraysBackend
    return _StrictBackend if is_strict else _Backend
