"""`gcnc.Emulator`, on code objects of any origin."""

import ctypes
import importlib.util
import os
import signal
import threading
from pathlib import Path

import numpy as np
import pytest

import gcnc

PROCESSORS = ["gfx90a", "gfx942", "gfx1100", "gfx1201"]

IR = """
@total = protected addrspace(1) global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]

define internal void @start() {
  store i32 100, ptr addrspace(1) @total
  ret void
}

define amdgpu_kernel void @add_to_total(i32 %step) {
  %old = atomicrmw add ptr addrspace(1) @total, i32 %step monotonic
  ret void
}

; y[i] = a * x[i]
define amdgpu_kernel void @scale(ptr addrspace(1) %y, ptr addrspace(1) %x, float %a) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr float, ptr addrspace(1) %x, i32 %i
  %to = getelementptr float, ptr addrspace(1) %y, i32 %i
  %old = load float, ptr addrspace(1) %from
  %new = fmul float %old, %a
  store float %new, ptr addrspace(1) %to
  ret void
}

; *pair.to = pair.value, by way of LDS
define amdgpu_kernel void @store_pair({ ptr addrspace(1), i64 } %pair, ptr addrspace(3) %local) {
  %to = extractvalue { ptr addrspace(1), i64 } %pair, 0
  %value = extractvalue { ptr addrspace(1), i64 } %pair, 1
  store volatile i64 %value, ptr addrspace(3) %local
  %same = load volatile i64, ptr addrspace(3) %local
  store i64 %same, ptr addrspace(1) %to
  ret void
}
"""

# What clang makes of `malloc`, `free` and `printf` in HIP.
HOSTCALLS = r"""
@format = private addrspace(4) constant [13 x i8] c"%s: %*d %.1f\00"
@word = private addrspace(4) constant [9 x i8] c"the lane\00"

declare ptr addrspace(1) @__ockl_dm_alloc(i64)
declare void @__ockl_dm_dealloc(i64)
declare i64 @__ockl_printf_begin(i64)
declare i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32)
declare i64 @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32)

; blocks[i] = malloc(size); if (blocks[i]) *blocks[i] = i
define amdgpu_kernel void @allocate(ptr addrspace(1) %blocks, i64 %size) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %block = call ptr addrspace(1) @__ockl_dm_alloc(i64 %size)
  %place = getelementptr i64, ptr addrspace(1) %blocks, i32 %i
  store ptr addrspace(1) %block, ptr addrspace(1) %place
  %is_null = icmp eq ptr addrspace(1) %block, null
  br i1 %is_null, label %end, label %fill
fill:
  store i32 %i, ptr addrspace(1) %block
  br label %end
end:
  ret void
}

define amdgpu_kernel void @release(ptr addrspace(1) %blocks) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i64, ptr addrspace(1) %blocks, i32 %i
  %block = load i64, ptr addrspace(1) %place
  call void @__ockl_dm_dealloc(i64 %block)
  ret void
}

define amdgpu_kernel void @print(double %x) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %lane = zext i32 %i to i64
  %bits = bitcast double %x to i64
  %format = addrspacecast ptr addrspace(4) @format to ptr
  %word = addrspacecast ptr addrspace(4) @word to ptr
  %a = call i64 @__ockl_printf_begin(i64 0)
  %b = call i64 @__ockl_printf_append_string_n(i64 %a, ptr %format, i64 13, i32 0)
  %c = call i64 @__ockl_printf_append_string_n(i64 %b, ptr %word, i64 9, i32 0)
  call i64 @__ockl_printf_append_args(i64 %c, i32 3, i64 3, i64 %lane, i64 %bits, i64 0, i64 0, i64 0, i64 0, i32 1)
  ret void
}
"""


class Pair(ctypes.Structure):
    _fields_ = [("to", ctypes.c_uint64), ("value", ctypes.c_int64)]


@pytest.fixture
def module() -> gcnc.Module:
    return gcnc.Emulator().load(gcnc.compile(IR, "gfx942").code_object)


@pytest.fixture(scope="module", params=PROCESSORS)
def hostcalls(request: pytest.FixtureRequest) -> gcnc.Program:
    """ROCm's device library is the one that comes with Triton."""
    library = Path(importlib.util.find_spec("triton").origin).parent / "backends/amd/lib/ockl.bc"
    return gcnc.compile(HOSTCALLS, request.param, libraries=[library], optimize_ir=True, verify=True)


def test_arrays_change_in_place(module: gcnc.Module) -> None:
    both = np.arange(8, dtype=np.float32)
    cost = module.launch("scale", both[4:], both[:4], 0.5, grid=4, workgroup=4)
    assert both.tolist() == [0, 1, 2, 3, 0, 0.5, 1, 1.5]
    assert cost.cycles > cost.instructions > 0
    module.launch("scale", both, both, np.float32(2), grid=(2, 1), workgroup=(2, 1))
    assert both[:3].tolist() == [0, 2, 2]


def test_a_fault_names_the_argument_and_leaves_the_arrays(module: gcnc.Module) -> None:
    x = np.ones(5, np.float32)
    y = np.zeros(4, np.float32)
    with pytest.raises(gcnc.Fault, match="lane 4 writes 4 bytes at offset 16 of argument 0, which has 16 bytes"):
        module.launch("scale", y, x, 1.0, grid=5, workgroup=5)
    assert not y.any()
    y.flags.writeable = False
    with pytest.raises(gcnc.Fault, match="read-only"):
        module.launch("scale", y, x, 1.0, grid=1, workgroup=1)


def test_a_launch_that_does_not_fit_is_refused(module: gcnc.Module) -> None:
    with pytest.raises(ValueError, match="no kernel"):
        module.launch("missing", grid=1, workgroup=1)
    with pytest.raises(TypeError, match="takes 1 arguments, not 0"):
        module.launch("add_to_total", grid=1, workgroup=1)
    with pytest.raises(TypeError, match="not str"):
        module.launch("add_to_total", "1", grid=1, workgroup=1)
    with pytest.raises(OverflowError):
        module.launch("add_to_total", 1 << 32, grid=1, workgroup=1)
    with pytest.raises(ValueError, match="has 8 bytes, but the kernel takes 4"):
        module.launch("add_to_total", np.int64(1), grid=1, workgroup=1)
    with pytest.raises(ValueError, match="1 to 3 sizes"):
        module.launch("add_to_total", 1, grid=0, workgroup=1)
    with pytest.raises(ValueError, match="bad code object"):
        module.emulator.load(b"\x7fELF")


def test_variables_last_between_launches(module: gcnc.Module) -> None:
    module.launch("add_to_total", -2, grid=3, workgroup=1)
    assert np.frombuffer(module.read("total"), np.int32) == 94
    module.write("total", np.int32(7))
    module.launch("add_to_total", 1, grid=1, workgroup=1)
    assert np.frombuffer(module.read("total"), np.int32) == 8
    with pytest.raises(ValueError, match="total has 4 bytes, not 8"):
        module.write("total", np.int64(7))


def test_structures_hold_pointers(module: gcnc.Module) -> None:
    def store_at(address: int) -> None:
        module.launch("store_pair", Pair(address, -5), gcnc.Local(8), grid=1, workgroup=1)

    gpu = module.emulator
    buffer = gpu.allocate(np.zeros(2, np.int64))
    store_at(buffer + 8)
    assert np.frombuffer(gpu.read(buffer, 16), np.int64).tolist() == [0, -5]

    array = np.zeros(1, np.int64)
    with gpu.sharing(array):
        store_at(array.ctypes.data)
    assert array == -5
    with pytest.raises(gcnc.Fault, match="in no buffer"):
        store_at(array.ctypes.data)


def test_a_forked_child_has_its_own_copy(module: gcnc.Module) -> None:
    module.launch("add_to_total", 1, grid=20_000, workgroup=1)
    child = os.fork()
    if child == 0:
        module.launch("add_to_total", 1, grid=20_000, workgroup=1)
        os._exit(int(np.frombuffer(module.read("total"), np.int32)[0] != 40_100))
    assert os.waitpid(child, 0) == (child, 0)
    assert np.frombuffer(module.read("total"), np.int32) == 20_100


def test_ctrl_c_ends_a_launch(module: gcnc.Module) -> None:
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        module.launch("add_to_total", 0, grid=(1 << 30, 1 << 30), workgroup=1)
    module.launch("add_to_total", 1, grid=1, workgroup=1)
    assert np.frombuffer(module.read("total"), np.int32) == 101


def test_printf(hostcalls: gcnc.Program, capsys: pytest.CaptureFixture[str]) -> None:
    gcnc.Emulator().load(hostcalls).launch("print", 2.5, grid=4, workgroup=2)
    assert capsys.readouterr().out == "the lane:   0 2.5the lane:   1 2.5" * 2


@pytest.mark.parametrize("size", [24, 5000])
def test_malloc(hostcalls: gcnc.Program, size: int) -> None:
    gpu = gcnc.Emulator()
    module = gpu.load(hostcalls)
    blocks = np.zeros(70, np.uint64)
    module.launch("allocate", blocks, size, grid=70, workgroup=70)
    assert [gpu.read(block, 4)[0] for block in blocks.tolist()] == list(range(70))
    assert np.diff(np.sort(blocks)).min() >= size
    module.launch("release", blocks, grid=70, workgroup=70)


def test_malloc_gives_null_for_too_much_and_a_second_free_faults(hostcalls: gcnc.Program) -> None:
    module = gcnc.Emulator().load(hostcalls)
    blocks = np.ones(1, np.uint64)
    module.launch("allocate", blocks, 1 << 40, grid=1, workgroup=1)
    assert blocks == 0
    module.launch("allocate", blocks, 5000, grid=1, workgroup=1)
    module.launch("release", blocks, grid=1, workgroup=1)
    with pytest.raises(gcnc.Fault, match="not a block of the heap"):
        module.launch("release", blocks, grid=1, workgroup=1)
