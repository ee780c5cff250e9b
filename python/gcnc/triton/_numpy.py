"""Makes NumPy's arrays look enough like PyTorch's tensors for Triton."""

from typing import Any

import numpy

from .._host_memory import region_of


class Tensor(numpy.ndarray):
    def data_ptr(self) -> int:
        return int(self.ctypes.data)

    def ptr_range(self) -> int:
        region = region_of(self, "the array")
        return region.end - region.start

    # The autotuner's `reset_to_zero` and `restore_value` call these.
    def zero_(self) -> None:
        self.fill(0)

    def clone(self) -> Any:
        return self.copy()

    def copy_(self, source: Any) -> None:
        self[...] = source


def as_tensor(value: Any) -> Any:
    """An array becomes a view of the same memory, and a scalar one of Python's numbers."""
    if isinstance(value, numpy.generic):
        return value.item()
    return value.view(Tensor) if isinstance(value, numpy.ndarray) else value
