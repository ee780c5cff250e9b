"""The emulator as the device that Triton launches on."""

import functools
import itertools
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import triton
from triton.backends.amd.driver import ty_to_cpp
from triton.backends.compiler import GPUTarget
from triton.backends.driver import DriverBase
from triton.runtime.autotuner import Autotuner
from triton.runtime.jit import JITFunction

from .._emulator import Emulator, Module, max_lds
from ._launcher import Function, Launcher

MAX_WORKGROUP = 1024
# Modelled cycles become time at this rate.
CYCLES_PER_MILLISECOND = 1_000_000
# Persistent kernels start a work-group for each compute unit, and an emulated one is dear.
COMPUTE_UNITS = 4

# Triton keeps compiled kernels by the number of their device, so each driver has a number of its own.
_device_numbers = itertools.count()

active: "EmulatedDriver | None" = None


class EmulatedDriver(DriverBase):
    launcher_cls = Launcher

    def __init__(self, processor: str, emulator: Emulator) -> None:
        self.lds_bytes = max_lds(processor)
        self.emulator = emulator
        has_short_waves = processor.startswith(("gfx10", "gfx11", "gfx12"))
        self.target = GPUTarget("hip", processor, 32 if has_short_waves else 64)
        self.number = next(_device_numbers)
        self.cycles = 0
        # Triton looks for the methods that load code and describe the device here.
        self.utils = self

    @classmethod
    def is_active(cls) -> bool:
        return True

    def map_python_to_cpp_type(self, type: str) -> str:
        return str(ty_to_cpp(type))

    def get_current_target(self) -> GPUTarget:
        return self.target

    def get_current_device(self) -> int:
        return self.number

    def set_current_device(self, device: int) -> None:
        if device != self.number:
            raise ValueError(f"the emulator is device {self.number}, and there is no device {device}")

    def get_current_stream(self, device: int | None = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_device_properties(self, device: int) -> dict[str, Any]:
        return {
            "arch": self.target.arch,
            "warpSize": self.target.warp_size,
            "max_shared_mem": self.lds_bytes,
            "max_num_regs": 64 * MAX_WORKGROUP,
            "max_threads_per_sm": 2 * MAX_WORKGROUP,
            "multiprocessor_count": COMPUTE_UNITS,
            "cooperativeLaunch": False,
        }

    def load_binary(
        self, name: str, code_object: bytes, lds: int, device: int
    ) -> tuple[Module, Function, int, int, int]:
        """As under HIP, the numbers are the registers, the dwords of scratch and the most work-items."""
        module = self.emulator.load(code_object)
        info = module.describe(name)
        return module, Function(module, name, self.count_cycles), info.vgprs, info.scratch_bytes // 4, MAX_WORKGROUP

    def unload_module(self, module: Module) -> None:
        module.unload()

    def count_cycles(self, cycles: int) -> None:
        self.cycles += cycles

    def get_benchmarker(self) -> Callable[..., Any]:
        return self.benchmark

    def benchmark(self, run: Callable[[], Any], quantiles: Sequence[float] | None = None, **_: Any) -> Any:
        """The autotuner runs each configuration once, and so picks the same one on every machine."""
        before = self.cycles
        run()
        milliseconds = (self.cycles - before) / CYCLES_PER_MILLISECOND
        return milliseconds if quantiles is None else [milliseconds] * len(quantiles)

    # What `triton.testing.do_bench` needs.
    def get_device_interface(self) -> type["HostClock"]:
        return HostClock

    def get_empty_cache_for_benchmark(self) -> None:
        return None

    def clear_cache(self, cache: None) -> None:
        pass


class HostClock:
    """The part of `torch.cuda` that times launches. Each has ended when its call returns."""

    @staticmethod
    def synchronize() -> None:
        pass

    @dataclass
    class Event:
        enable_timing: bool = False
        seconds: float = 0.0

        def record(self) -> None:
            self.seconds = time.perf_counter()

        def elapsed_time(self, end: "HostClock.Event") -> float:
            return 1000 * (end.seconds - self.seconds)


def activate(driver: EmulatedDriver | None) -> None:
    """With None, Triton goes back to the real device."""
    global active
    if driver is not None:
        _accept_numpy()
    if driver is not None or active is not None:
        triton.runtime.driver.set_active(driver)
    active = driver


@functools.cache
def _accept_numpy() -> None:
    """Triton has no hook for new types of argument, so its two ways into a launch are wrapped, once."""
    for kind in (JITFunction, Autotuner):
        kind.run = _with_tensors(kind.run)


def _with_tensors(run: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(run)
    def wrapper(self: Any, *arguments: Any, **keywords: Any) -> Any:
        if active is None:
            return run(self, *arguments, **keywords)
        return run(self, *map(_as_tensor, arguments), **{key: _as_tensor(value) for key, value in keywords.items()})

    return wrapper


def _as_tensor(value: Any) -> Any:
    if isinstance(value, tuple):
        items = [_as_tensor(item) for item in value]
        if all(new is old for new, old in zip(items, value, strict=True)):
            return value
        return value._make(items) if hasattr(value, "_make") else tuple(items)
    if type(value).__module__.partition(".")[0] == "numpy":
        from ._numpy import as_tensor

        return as_tensor(value)
    return value
