"""Turns one of Triton's launches into one of the emulator's."""

import builtins
import contextlib
import ctypes
import gc
import math
import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .._arguments import POINTER_BYTES, encode_float
from .._emulator import Module
from .._errors import Fault
from .._host_memory import is_array, region_of

FLOAT_BYTES = {"fp16": 2, "fp32": 4, "f32": 4, "fp64": 8, "f64": 8}
# The types that can hold an address, or point to a table of them.
WIDE_INTEGERS = ("i64", "u64", "*i64", "*u64")


@dataclass(frozen=True)
class Function:
    """A loaded kernel."""

    module: Module
    name: str
    count_cycles: Callable[[int], None]


class Argument(NamedTuple):
    name: str
    type: str
    value: Any


class Launcher:
    def __init__(self, source: Any, metadata: Any) -> None:
        self.signature = source.signature
        self.metadata = metadata

    def __call__(
        self,
        x: int,
        y: int,
        z: int,
        stream: int,
        function: Function,
        packed_metadata: Any,
        launch_metadata: Any,
        enter_hook: Callable[[Any], None] | None,
        exit_hook: Callable[[Any], None] | None,
        *values: Any,
    ) -> None:
        arguments: list[Argument] = []
        for (name, type), value in zip(self.signature.items(), values, strict=True):
            arguments += _flatten(Argument(f"`{name}`", type, value))
        if enter_hook is not None:
            enter_hook(launch_metadata)
        if x * y * z > 0:
            self.launch_finding_tensors(function, (x, y, z), arguments)
        if exit_hook is not None:
            exit_hook(launch_metadata)

    def launch_finding_tensors(self, function: Function, groups: Sequence[int], arguments: list[Argument]) -> None:
        """Only a fault shows that integers are pointers. It leaves the tensors as they were, for a second try."""
        try:
            return self.launch(function, groups, arguments)
        except Fault:
            tensors = _tensors_pointed_to(arguments)
            if not tensors:
                raise
        with function.module.emulator.sharing(*tensors):
            self.launch(function, groups, arguments)

    def launch(self, function: Function, groups: Sequence[int], arguments: list[Argument]) -> None:
        emulator = function.module.emulator
        workgroup = self.metadata.num_warps * self.metadata.warp_size
        values = [_value(argument) for argument in arguments]
        names = [argument.name for argument in arguments]
        with contextlib.ExitStack() as cleanup:
            # Each kernel ends with these two pointers.
            for scratch in ("global_scratch", "profile_scratch"):
                size = getattr(self.metadata, f"{scratch}_size", None)
                names.append(scratch)
                values.append(emulator.allocate(size * math.prod(groups)) if size else None)
                if size:
                    cleanup.callback(emulator.free, values[-1])
            grid = (groups[0] * workgroup, groups[1], groups[2])
            cost = function.module.launch(
                function.name, *values, grid=grid, workgroup=workgroup, lds=self.metadata.shared, names=names
            )
        function.count_cycles(cost.cycles)


def _flatten(argument: Argument) -> Iterator[Argument]:
    """The kernel's parameters that stand for one of Python's arguments."""
    name, type, value = argument
    if isinstance(type, tuple):
        for index, (item_type, item) in enumerate(zip(type, value, strict=True)):
            yield from _flatten(Argument(f"item {index} of {name}", item_type, item))
    elif type.startswith("tensordesc"):
        flags = [value.padding == "nan"]
        if hasattr(value, "round_f32_to_tf32"):
            flags.append(value.round_f32_to_tf32)
        yield Argument(name, "*", value.base)
        for number in (*value.shape, *value.strides, *flags, *value.shape, *value.strides):
            yield Argument(name, "integer", number)
    elif type != "constexpr":
        yield argument


def _value(argument: Argument) -> Any:
    name, type, value = argument
    if type.startswith("*"):
        if not (value is None or isinstance(value, int) or is_array(value)):
            raise TypeError(f"{name} must be an array, a tensor or an address")
        return value
    if type in FLOAT_BYTES:
        return encode_float(float(value), FLOAT_BYTES[type])
    if type == "bf16":
        # Triton's own launcher truncates too.
        return encode_float(float(value), 4)[2:]
    return int(value)


def _tensors_pointed_to(arguments: list[Argument]) -> list[Any]:
    """PyTorch's live tensors whose addresses are among the arguments, or in tables that are."""
    torch = sys.modules.get("torch")
    if torch is None:
        return []
    words = set()
    for name, type, value in arguments:
        if isinstance(value, int) and (type in WIDE_INTEGERS or type.startswith("*")):
            words.add(value)
        elif type in WIDE_INTEGERS and is_array(value):
            region = region_of(value, name)
            table = ctypes.string_at(region.start, (region.end - region.start) // POINTER_BYTES * POINTER_BYTES)
            words.update(word for (word,) in struct.iter_unpack("<Q", table))
    words.discard(0)
    if not words:
        return []
    kinds = (torch.Tensor, torch.nn.Parameter)
    tensors = (it for it in gc.get_objects() if builtins.type(it) in kinds and it.is_cpu and it.layout == torch.strided)
    return [tensor for tensor in tensors if tensor.data_ptr() in words]
