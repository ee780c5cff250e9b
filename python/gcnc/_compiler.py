"""From LLVM's IR to a program."""

import functools
import hashlib
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from . import _native


@dataclass(frozen=True)
class Argument:
    """One of a kernel's arguments. `kind` is its `.value_kind` in the metadata, such as `global_buffer`."""

    name: str | None
    kind: str
    offset: int
    size: int


@dataclass(frozen=True)
class Kernel:
    """What a kernel needs, with all that it can call. `vgprs` includes the AGPRs, and `sgprs` VCC and the like."""

    name: str
    instructions: int
    vgprs: int
    agprs: int
    sgprs: int
    vgpr_spills: int
    sgpr_spills: int
    scratch_bytes: int
    dynamic_stack: bool
    lds_bytes: int
    occupancy: int
    argument_bytes: int
    arguments: tuple[Argument, ...]


def _kernel(fields: dict[str, Any]) -> Kernel:
    fields["arguments"] = tuple(Argument(**argument) for argument in fields["arguments"])
    return Kernel(**fields)


class Program:
    """A compiled module. Each form of it is written when it is first asked for."""

    def __init__(self, native: _native.Program) -> None:
        self._native = native
        self._assembly: str | None = None
        self._object: bytes | None = None
        self._code_object: bytes | None = None

    # Before Python 3.12, `cached_property` would let only one thread at a time write any program.
    @property
    def assembly(self) -> str:
        if self._assembly is None:
            self._assembly = self._native.assembly().decode()
        return self._assembly

    @property
    def object(self) -> bytes:
        """A relocatable ELF object, for a linker."""
        if self._object is None:
            self._object = self._native.object()
        return self._object

    @property
    def code_object(self) -> bytes:
        """What a runtime loads. It raises `Error` if the module calls a function that it only declares."""
        if self._code_object is None:
            self._code_object = self._native.code_object()
        return self._code_object

    @property
    def kernels(self) -> list[Kernel]:
        return [_kernel(fields) for fields in self._native.kernels()]

    @property
    def warnings(self) -> list[str]:
        """What has been ignored, and may be a mistake."""
        return self._native.warnings()


def compile(
    ir: str | bytes | Mapping[str, str | bytes],
    mcpu: str | None = None,
    *,
    mattr: str = "",
    mtriple: str | None = None,
    optimize: bool = True,
    optimize_ir: bool = False,
    internalize: bool = False,
    libraries: Iterable[str | os.PathLike[str]] = (),
    device_libs: str | os.PathLike[str] | None = None,
    fp_contract: Literal["fast", "on", "off"] = "on",
    max_vgprs: int | None = None,
    max_sgprs: int | None = None,
    threads: int = 1,
    verify: bool = False,
) -> Program:
    """Compiles LLVM's IR, as text or bitcode, or raises `Error`. Other threads run meanwhile.

    A mapping gives several modules by their names, to be linked. The options are those of the command line, and
    `optimize=False` is `-O0`.
    """
    sources = ir if isinstance(ir, Mapping) else {"<ir>": ir}
    settings = {
        "mcpu": mcpu,
        "mattr": mattr,
        "mtriple": mtriple,
        "optimize": optimize,
        "optimize_ir": optimize_ir,
        "internalize": internalize,
        "libraries": [(os.fspath(path), Path(path).read_bytes()) for path in libraries],
        "device_libs": device_libs,
        "fp_contract": fp_contract,
        "max_vgprs": max_vgprs,
        "max_sgprs": max_sgprs,
        "threads": threads,
        "verify": verify,
    }
    return Program(_native.compile([(name, _to_bytes(source)) for name, source in sources.items()], settings))


def _to_bytes(ir: str | bytes) -> bytes:
    return ir.encode() if isinstance(ir, str) else memoryview(ir).tobytes()


@functools.cache
def build_id() -> str:
    """Tells this build from every other, also of the same version, in the key of a cache."""
    digest = hashlib.sha256(Path(_native.__file__).read_bytes())
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
