"""Runs code objects on the CPU."""

import contextlib
import ctypes
import os
import sys
import threading
import weakref
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._arguments import encode, is_passed_by_address
from ._compiler import Program
from ._host_memory import Region, merged, region_of

# A launch uses all cores, so one lock serves all emulators. A fork waits for it, so that no child inherits half a
# launch.
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


@dataclass(frozen=True)
class Cost:
    """The instructions that all the waves of a launch have issued, and the sum of their modelled cycles."""

    instructions: int
    cycles: int


@dataclass(frozen=True)
class KernelInfo:
    """What a code object says of one of its kernels."""

    argument_sizes: list[int]
    vgprs: int
    scratch_bytes: int
    max_workgroup: int | None


class Emulator:
    """An emulated GPU, whose memory lasts from one launch to the next. Each code object says which processor it is.

    The options are those of `gcn-run`. A kernel that breaks a rule raises `Fault`.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        step_limit: int = 100_000_000,
        approximate: bool = False,
        allow_unwritten_stores: bool = False,
    ) -> None:
        self._gpu = _native.Gpu(threads or _cores(), step_limit, approximate, allow_unwritten_stores)
        self._shared: list[Region] = []

    def load(self, code: Program | bytes) -> "Module":
        """Loads a program or any other code object, and runs its constructors."""
        code_object = code.code_object if isinstance(code, Program) else memoryview(code).tobytes()
        with self._running():
            return Module(self, self._gpu.load(code_object))

    def allocate(self, contents: Any) -> int:
        """Returns the address of a new buffer that holds a copy of some bytes or an array, or this many zeros."""
        data = bytes(contents) if isinstance(contents, int) else memoryview(contents).tobytes()
        with _lock:
            return self._gpu.allocate("a buffer", data)

    def free(self, address: int) -> None:
        with _lock:
            self._gpu.free(address)

    def read(self, address: int, size: int) -> bytes:
        with _lock:
            return self._gpu.read(address, size)

    def write(self, address: int, contents: Any) -> None:
        """`contents` is bytes, an array or a NumPy scalar."""
        with _lock:
            self._gpu.write(address, memoryview(contents).tobytes())

    @contextlib.contextmanager
    def sharing(self, *arrays: Any) -> Iterator[None]:
        """Lets launches reach arrays that are not among their arguments, through pointers to the host's memory."""
        regions = [region_of(array, "a shared array") for array in arrays]
        with _lock:
            self._shared += regions
        try:
            yield
        finally:
            with _lock:
                for region in regions:
                    self._shared.remove(region)

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        """Surrounds whatever runs kernels, and passes on what they print."""
        with _lock:
            try:
                yield
            finally:
                for text, stream in zip(self._gpu.take_printed(), (sys.stdout, sys.stderr), strict=True):
                    if text:
                        print(text, end="", file=stream)

    @contextlib.contextmanager
    def _mirroring(self, regions: list[Region]) -> Iterator[None]:
        """Copies the host's memory in, at its own addresses. Unless there is an exception, changes are copied out."""
        originals = {}
        try:
            for region in merged(regions + self._shared):
                contents = _bytes_of(region).raw
                self._gpu.map(region.name, region.start, contents, region.is_writable)
                originals[region] = contents
            yield
            for region, original in originals.items():
                contents = self._gpu.read(region.start, len(original))
                if contents != original:
                    _bytes_of(region).raw = contents
        finally:
            for region in originals:
                self._gpu.free(region.start)

    def _unload(self, module: _native.Module) -> None:
        with self._running():
            self._gpu.unload(module)


class Module:
    """A code object that an emulator has loaded. It is unloaded when it is no longer referred to."""

    def __init__(self, emulator: Emulator, native: _native.Module) -> None:
        self.emulator = emulator
        self._native = native
        self._unload = weakref.finalize(self, emulator._unload, native)
        self._unload.atexit = False

    def unload(self) -> None:
        """Runs its destructors, and frees its memory."""
        self._unload()

    def describe(self, kernel: str) -> KernelInfo:
        with _lock:
            return KernelInfo(**self.emulator._gpu.describe(self._native, kernel))

    def address(self, variable: str) -> int:
        return self._variable(variable)[0]

    def read(self, variable: str) -> bytes:
        return self.emulator.read(*self._variable(variable))

    def write(self, variable: str, contents: Any) -> None:
        """Sets a global variable's first bytes, or all of them, to some bytes, an array or a NumPy scalar."""
        address, size = self._variable(variable)
        given = memoryview(contents).nbytes
        if given > size:
            raise ValueError(f"{variable} has {size} bytes, not {given}")
        self.emulator.write(address, contents)

    def _variable(self, name: str) -> tuple[int, int]:
        with _lock:
            return self.emulator._gpu.variable(self._native, name)

    def launch(
        self,
        kernel: str,
        *arguments: Any,
        grid: int | Sequence[int],
        workgroup: int | Sequence[int],
        lds: int = 0,
        names: Sequence[str] | None = None,
    ) -> Cost:
        """Runs a kernel. `grid` and `workgroup` count work-items, and `lds` the bytes of dynamic LDS.

        An array or tensor is passed as its address, and changed in place unless the kernel faults. An int or float
        takes the size of its parameter. Bytes, NumPy scalars and ctypes structures are passed as they are. Errors
        call the arguments by their `names`.
        """
        sizes = self.describe(kernel).argument_sizes
        if len(arguments) != len(sizes):
            raise TypeError(f"{kernel} takes {len(sizes)} arguments, not {len(arguments)}")
        named = list(zip(arguments, names or [f"argument {index}" for index in range(len(sizes))], strict=True))
        request = {
            "kernel": kernel,
            "grid": _three_dimensions(grid),
            "workgroup": _three_dimensions(workgroup),
            "dimensions": len(grid) if isinstance(grid, Sequence) else 1,
            "lds": lds,
            "arguments": [encode(value, size, name) for (value, name), size in zip(named, sizes, strict=True)],
        }
        regions = [region_of(value, name) for value, name in named if is_passed_by_address(value)]
        with self.emulator._running(), self.emulator._mirroring(regions):
            return Cost(*self.emulator._gpu.launch(self._native, request))


def max_lds(processor: str) -> int:
    """The bytes of LDS that a work-group can have on a processor, which must be one that is emulated."""
    size = _native.max_lds(processor)
    if size is None:
        raise ValueError(f"{processor!r} is not a processor that can be emulated, such as 'gfx942'")
    return size


def _three_dimensions(size: int | Sequence[int]) -> list[int]:
    sizes = list(size) if isinstance(size, Sequence) else [size]
    if not 1 <= len(sizes) <= 3 or not all(0 < size < 1 << 32 for size in sizes):
        raise ValueError(f"a grid or work-group has 1 to 3 sizes from 1 to 2**32 - 1, not {size}")
    return sizes + [1] * (3 - len(sizes))


def _bytes_of(region: Region) -> "ctypes.Array[ctypes.c_char]":
    return (ctypes.c_char * (region.end - region.start)).from_address(region.start)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
