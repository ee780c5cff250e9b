"""Puts gcnc behind tinygrad's renderer of LLVM's IR."""

import functools
from typing import Any

from tinygrad.device import Compiled, CompileError, Compiler
from tinygrad.renderer.llvmir import AMDLLVMRenderer
from tinygrad.runtime.support import compiler_llvm

from .._compiler import Program, build_id, compile
from .._errors import Error
from . import _renderer_in_worker


class GcncCompiler(Compiler):
    def __init__(self, arch: str) -> None:
        self.arch = arch
        self.latest_source: str | None = None
        # The key is the name of a table of SQLite's.
        name = "".join(character if character.isalnum() else f"_{ord(character):x}" for character in arch)
        super().__init__(f"compile_gcnc_{name}_{build_id()}")

    def program(self, source: str) -> Program:
        return compile(source, self.arch, mattr="+cumode", optimize_ir=True, internalize=True)

    def compile(self, source: str) -> bytes:
        try:
            return self.program(source).code_object
        except Error as error:
            raise CompileError(f"gcnc: {error}") from error

    def compile_cached(self, source: str) -> bytes:
        self.latest_source = source
        return bytes(super().compile_cached(source))

    def disassemble(self, code_object: bytes) -> None:
        """tinygrad asks straight after it has compiled. With no disassembler, that source is compiled again."""
        if self.latest_source is not None:
            print(self.program(self.latest_source).assembly)


@functools.cache
def replace_llvm() -> None:
    compiler_llvm.AMDLLVMCompiler = GcncCompiler
    AMDLLVMRenderer.__reduce__ = lambda self: (_renderer_in_worker, (type(self), self.target))

    initialize = Compiled.__init__

    @functools.wraps(initialize)
    def prefer_ir(self: Compiled, device: str, *arguments: Any, **keywords: Any) -> None:
        initialize(self, device, *arguments, **keywords)
        # The device takes the first renderer that works, and would rather write HIP.
        if device.partition(":")[0] == "AMD":
            self.renderers = sorted(self.renderers, key=lambda renderer: renderer is not AMDLLVMRenderer)

    Compiled.__init__ = prefer_ir
