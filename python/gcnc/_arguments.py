"""Turns Python's values into a kernel's arguments."""

import math
import struct
import sys
from dataclasses import dataclass
from typing import Any

from ._host_memory import address_of, is_array

POINTER_BYTES = 8
FLOAT_FORMATS = {2: "<e", 4: "<f", 8: "<d"}


@dataclass(frozen=True)
class Local:
    """An argument that points to `size` bytes of LDS."""

    size: int


def is_passed_by_address(value: Any) -> bool:
    return is_array(value) and not _is_numpy_scalar(value)


def _is_numpy_scalar(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.generic)


def encode(value: Any, size: int, name: str) -> bytes | int:
    """The bytes for a parameter of `size` bytes, or else how much LDS it points to."""
    if isinstance(value, Local):
        return value.size
    if _is_numpy_scalar(value):
        return bytes(value.tobytes())
    if is_array(value):
        return address_of(value).to_bytes(POINTER_BYTES, "little")
    if value is None:
        return bytes(size)
    if isinstance(value, int):
        if not -(1 << 8 * size - 1) <= value < 1 << 8 * size:
            raise OverflowError(f"{name} has {size} bytes, which cannot hold {value}")
        return value.to_bytes(size, "little", signed=value < 0)
    if isinstance(value, float):
        if size not in FLOAT_FORMATS:
            raise TypeError(f"{name} has {size} bytes, so it cannot be a float")
        return encode_float(value, size)
    try:
        return memoryview(value).tobytes()
    except TypeError:
        raise TypeError(f"{name} must be an array, a number or bytes, not {type(value).__name__}") from None


def encode_float(value: float, size: int) -> bytes:
    try:
        return struct.pack(FLOAT_FORMATS[size], value)
    except OverflowError:
        # As in C, it rounds to an infinity.
        return struct.pack(FLOAT_FORMATS[size], math.copysign(math.inf, value))
