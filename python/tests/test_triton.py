"""Triton's kernels, compiled by gcnc and run on the emulator."""

import inspect
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

import gcnc
import gcnc.triton

PROCESSORS = ["gfx942", "gfx950", "gfx1100", "gfx1201"]


@pytest.fixture(autouse=True)
def emulate(tmp_path: Path) -> Iterator[None]:
    with triton.knobs.cache.scope():
        triton.knobs.cache.dir = str(tmp_path / "cache")
        gcnc.triton.install(emulate="gfx942", strict=True)
        yield


def random(*shape: int) -> np.ndarray:
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def line_of(kernel: triton.JITFunction, text: str) -> str:
    lines, first = inspect.getsourcelines(kernel.fn)
    (index,) = [index for index, line in enumerate(lines) if text in line]
    return f"test_triton.py:{first + index}"


@triton.jit
def multiply_add(x, y, out, n, BLOCK: tl.constexpr) -> None:
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    a = tl.load(x + i, i < n)
    tl.store(out + i, a * a + tl.load(y + i, i < n), i < n)


@triton.jit
def softmax_of_tanh(x, out, columns, BLOCK: tl.constexpr) -> None:
    column = tl.arange(0, BLOCK)
    i = tl.program_id(0) * columns + column
    e = tl.where(column < columns, tl.exp(libdevice.tanh(tl.load(x + i, column < columns))), 0)
    tl.store(out + i, e / tl.sum(e, 0), column < columns)


@triton.jit
def matmul(a, b, c, depth, SIZE: tl.constexpr, STEP: tl.constexpr) -> None:
    i = tl.arange(0, SIZE)
    total = tl.zeros((SIZE, SIZE), tl.float32)
    for start in range(0, depth, STEP):
        k = start + tl.arange(0, STEP)
        total = tl.dot(tl.load(a + i[:, None] * depth + k), tl.load(b + k[:, None] * SIZE + i), total)
    tl.store(c + i[:, None] * SIZE + i, total)


@triton.jit
def double_in_place(x) -> None:
    place = x + tl.program_id(0)
    tl.store(place, 2 * tl.load(place))


@triton.jit
def with_assembler_macro(out) -> None:
    i = tl.arange(0, 64)
    text: tl.constexpr = ".irpc number, 0\nv_add_u32 $0, \\number, $1\n.endr"
    tl.store(out + i, tl.inline_asm_elementwise(text, "=v,v", [i], tl.int32, is_pure=True, pack=1))


@pytest.mark.parametrize("processor", PROCESSORS)
def test_kernels_compute_what_numpy_does(processor: str) -> None:
    gcnc.triton.install(emulate=processor, strict=True)
    x = random(3, 200)
    out = np.zeros_like(x)
    softmax_of_tanh[(3,)](x, out, np.int32(200), BLOCK=256)
    expected = np.exp(np.tanh(x))
    np.testing.assert_allclose(out, expected / expected.sum(1, keepdims=True), rtol=1e-5)

    a = random(32, 96).astype(np.float16)
    b = random(96, 32).astype(np.float16)
    c = np.zeros((32, 32), np.float32)
    kernel = matmul[(1,)](a, b, c=c, depth=96, SIZE=32, STEP=32)
    np.testing.assert_allclose(c, a.astype(np.float32) @ b.astype(np.float32), atol=1e-3)
    assert re.search("v_mfma|v_wmma", kernel.asm["amdgcn"])
    assert kernel.n_regs == kernel.metadata.gcnc["vgprs"] > 0
    assert kernel.n_spills == 0


def test_waves_may_load_a_scalar_that_another_overwrites() -> None:
    x = np.arange(5, dtype=np.float32)
    double_in_place[(5,)](x)
    assert x.tolist() == [0, 2, 4, 6, 8]


def test_options_are_followed() -> None:
    def square_plus(x: float, y: float, **options: bool) -> float:
        out = np.zeros(1, np.float32)
        multiply_add[(1,)](np.float32([x]), np.float32([y]), out, 1, BLOCK=64, **options)
        return out.item()

    assert square_plus(1 + 2**-13, -1, enable_fp_fusion=True) == 2**-12 + 2**-26
    assert square_plus(1 + 2**-13, -1, enable_fp_fusion=False) == 2**-12
    assert square_plus(2**-70, 0, allow_flush_denorm=False) == 2**-140
    assert square_plus(2**-70, 0, allow_flush_denorm=True) == 0


def test_the_cache_tells_the_compilers_apart() -> None:
    x = np.ones(1, np.float32)
    kernels = []
    for compiler in ("gcnc", "llvm", "gcnc"):
        gcnc.triton.install(emulate="gfx942", compiler=compiler)
        kernels.append(double_in_place[(1,)](x))
    assert x == 8
    assert kernels[0].hash == kernels[2].hash != kernels[1].hash
    assert kernels[0].asm["hsaco"] == kernels[2].asm["hsaco"] != kernels[1].asm["hsaco"]


def test_a_refused_kernel_goes_to_llvm_unless_strict() -> None:
    out = np.zeros(64, np.int32)
    gcnc.triton.install(emulate="gfx942")
    with pytest.warns(gcnc.triton.FallbackWarning, match="with_assembler_macro.*irpc") as warnings:
        kernels = [with_assembler_macro[(1,)](out, num_warps=warps) for warps in (1, 2)]
    assert [warning.category for warning in warnings].count(gcnc.triton.FallbackWarning) == 1
    assert out.tolist() == list(range(64))
    assert kernels[0].metadata.gcnc is None

    gcnc.triton.install(emulate="gfx942", strict=True)
    with pytest.raises(gcnc.Error, match="with_assembler_macro"):
        with_assembler_macro[(1,)](out, num_warps=1)


def test_an_access_out_of_bounds_names_its_line() -> None:
    x = random(100)
    line = line_of(multiply_add, "a = tl.load")
    with pytest.raises(gcnc.Fault, match=rf"at offset 400 of `x`, which has 400 bytes.*{line}"):
        multiply_add[(1,)](x, random(128), random(128), 101, BLOCK=128)


def test_a_missing_wait_names_its_line(tmp_path: Path) -> None:
    x = random(64)
    kernel = multiply_add[(1,)](x, x, x, 64, BLOCK=64)
    edited = re.sub(r"s_waitcnt vmcnt.*", "", kernel.asm["amdgcn"])
    with triton.knobs.compilation.scope(), triton.knobs.cache.scope():
        triton.knobs.compilation.always_compile = triton.knobs.compilation.override = True
        triton.knobs.cache.override_dir = str(tmp_path)
        folder = Path(triton.runtime.cache.get_override_manager(kernel.src.hash()).cache_dir)
        folder.mkdir(exist_ok=True)
        (folder / "multiply_add.amdgcn").write_text(edited)
        kernel = triton.compile(kernel.src)
    with pytest.raises(gcnc.Fault, match=rf"has been waited for.*{line_of(multiply_add, 'tl.store')}"):
        kernel[(1, 1, 1)](x, x, x, 64, 64)


@pytest.mark.parametrize("processor", ["gfx942", "gfx1201"])
def test_print_and_assert(processor: str, capsys: pytest.CaptureFixture[str]) -> None:
    @triton.jit(debug=True)
    def check(x) -> None:
        values = tl.load(x + tl.arange(0, 64))
        tl.device_print("x", values)
        tl.device_assert(values < 64, "too large")

    gcnc.triton.install(emulate=processor, strict=True)
    x = np.arange(64, dtype=np.float32)
    check[(1,)](x, num_warps=1)
    assert sorted(capsys.readouterr().out.splitlines()) == [f"pid (0, 0, 0) idx ({i:2}) x: {i:f}" for i in range(64)]
    with pytest.raises(gcnc.Fault, match="the kernel traps.*too large"):
        check[(1,)](x + 1, num_warps=1)


def test_tuples_and_tables_of_pointers() -> None:
    @triton.jit
    def gather(table, rest) -> None:
        out, factor = rest
        source = tl.load(table + tl.program_id(0)).to(tl.pointer_type(tl.float32))
        tl.store(out + tl.program_id(0), factor * tl.load(source))

    sources = [np.float32([3]), np.float32([5])]
    out = np.zeros(2, np.float32)
    with gcnc.triton.sharing(*sources):
        gather[(2,)](np.int64([source.ctypes.data for source in sources]), (out, 1.5))
    assert out.tolist() == [4.5, 7.5]


def test_the_autotuner_goes_by_modelled_cycles() -> None:
    configs = [triton.Config({"BLOCK": block}) for block in (16, 1024, 64)]
    tuned = triton.autotune(configs, key=["n"], restore_value=["out"])(multiply_add)
    x = np.arange(1000, dtype=np.float32)
    y = np.ones_like(x)
    tuned[lambda meta: (triton.cdiv(1000, meta["BLOCK"]),)](x, y, y, 1000)
    assert tuned.best_config is configs[1]
    np.testing.assert_array_equal(y, x * x + 1)


def test_threads_compile_without_a_device() -> None:
    def compile(block: int) -> bytes:
        signature = {"x": "*fp32", "y": "*fp32", "out": "*fp32", "n": "i32", "BLOCK": "constexpr"}
        source = triton.compiler.ASTSource(multiply_add, signature, {"BLOCK": block})
        kernel = triton.compile(source, GPUTarget("hip", "gfx1100", 32))
        assert kernel.metadata.gcnc["name"] == "multiply_add"
        return kernel.asm["hsaco"]

    gcnc.triton.install(strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(compile, [128, 256, 512, 1024]))) == 4


def test_the_environment_installs_it(tmp_path: Path) -> None:
    program = tmp_path / "unaware.py"
    program.write_text(
        "import numpy, triton, triton.language as tl\n"
        + inspect.getsource(double_in_place.fn)
        + "x = numpy.float32([21])\n"
        + "metadata = double_in_place[(1,)](x).metadata\n"
        + "print(x[0], metadata.arch, metadata.gcnc['name'])\n"
    )
    variables = {"GCNC_TRITON": "strict", "GCNC_EMULATE": "gfx1201", "TRITON_CACHE_DIR": str(tmp_path)}
    output = subprocess.check_output([sys.executable, program], env=os.environ | variables, text=True)
    assert output == "42.0 gfx1201 double_in_place\n"
