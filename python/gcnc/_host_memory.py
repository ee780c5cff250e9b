"""Finds where NumPy's arrays and PyTorch's tensors are, without importing either."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Region:
    """Bytes of the host's memory. Faults call them `name`."""

    name: str
    start: int
    end: int
    is_writable: bool


def is_array(value: Any) -> bool:
    return hasattr(value, "data_ptr") or hasattr(value, "__array_interface__")


def address_of(array: Any) -> int:
    """Of the first element."""
    return int(array.data_ptr() if hasattr(array, "data_ptr") else array.__array_interface__["data"][0])


def region_of(array: Any, name: str) -> Region:
    """The whole allocation that `array` is a view of, all of which a kernel may reach on a GPU too."""
    if hasattr(array, "untyped_storage"):
        if array.device.type != "cpu":
            raise ValueError(f"{name} is on the device {array.device}, and the emulator needs it in host memory")
        storage = array.untyped_storage()
        return Region(name, storage.data_ptr(), storage.data_ptr() + storage.nbytes(), is_writable=True)
    if hasattr(array, "__array_interface__"):
        _, is_read_only = array.__array_interface__["data"]
        while hasattr(getattr(array, "base", None), "__array_interface__"):
            array = array.base
        return Region(name, *_bounds(array.__array_interface__), is_writable=not is_read_only)
    if hasattr(array, "base"):
        # Triton wraps a tensor so to give it another type.
        return region_of(array.base, name)
    raise TypeError(f"{name} must be a NumPy array or a PyTorch tensor, not {type(array).__name__}")


def _bounds(interface: dict[str, Any]) -> tuple[int, int]:
    start, _ = interface["data"]
    shape = interface["shape"]
    size = int(interface["typestr"][2:].partition("[")[0] or 0)
    if 0 in shape:
        return start, start
    if interface.get("strides") is None:
        for length in shape:
            size *= length
        return start, start + size
    reaches = [(length - 1) * stride for length, stride in zip(shape, interface["strides"], strict=True)]
    lowest = sum(reach for reach in reaches if reach < 0)
    highest = sum(reach for reach in reaches if reach > 0)
    return start + lowest, start + highest + size


def merged(regions: Iterable[Region]) -> list[Region]:
    """Joins those that overlap, and drops those that are empty."""
    result: list[Region] = []
    for region in sorted(regions, key=lambda region: region.start):
        if region.start == region.end:
            continue
        if result and region.start < result[-1].end:
            last = result.pop()
            region = Region(last.name, last.start, max(last.end, region.end), last.is_writable or region.is_writable)
        result.append(region)
    return result
