"""The emulator as tinygrad's AMD device."""

from collections.abc import Sequence
from typing import Any

from tinygrad.device import Allocator, Compiled, Device, Program, TinyELF
from tinygrad.helpers import DEV
from tinygrad.renderer.llvmir import AMDLLVMRenderer

from .._emulator import Emulator, max_lds

# Modelled cycles become time at this rate.
CYCLES_PER_SECOND = 1e9


class EmulatedAllocator(Allocator):
    """A buffer is its address."""

    def _alloc(self, size: int, options: Any) -> int:
        return int(self.dev.emulator.allocate(size))

    def _free(self, address: int, options: Any) -> None:
        self.dev.emulator.free(address)

    def _copyin(self, address: int, source: memoryview) -> None:
        self.dev.emulator.write(address, source)

    def _copyout(self, destination: memoryview, address: int) -> None:
        destination.cast("B")[:] = self.dev.emulator.read(address, destination.nbytes)

    def _offset(self, address: int, size: int, offset: int) -> int:
        return address + offset


class EmulatedProgram(Program):
    def __init__(self, device: "EmulatedDevice", binary: TinyELF) -> None:
        self.module = device.emulator.load(binary.lib)
        self.name = binary.name

    def __call__(
        self,
        *buffers: int,
        global_size: Sequence[int] = (1, 1, 1),
        local_size: Sequence[int] = (1, 1, 1),
        vals: Sequence[int] = (),
        **_: Any,
    ) -> float:
        grid = [groups * items for groups, items in zip(global_size, local_size, strict=True)]
        return (
            self.module.launch(self.name, *buffers, *vals, grid=grid, workgroup=local_size).cycles / CYCLES_PER_SECOND
        )


class EmulatedDevice(Compiled):
    def __init__(self, name: str, processor: str, emulator: Emulator) -> None:
        self.emulator = emulator
        super().__init__(name, EmulatedAllocator(self), [AMDLLVMRenderer], EmulatedProgram, arch=processor)


def replace_amd(processor: str, emulator: Emulator) -> None:
    # It refuses a processor that is not emulated.
    max_lds(processor)
    for name in Device._opened_devices:
        if name.partition(":")[0] == "AMD":
            raise RuntimeError("tinygrad has already opened its AMD device; install the emulator before that")

    def class_of(name: str) -> Any:
        if name.partition(":")[0] != "AMD":
            return type(Device).get_class(Device, name)
        return lambda name: EmulatedDevice(name, processor, emulator)

    Device.get_class = class_of
    if not DEV.device:
        DEV.value = "AMD"
