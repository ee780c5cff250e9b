"""`gcnc.compile`, and what the wheel installs beside it."""

import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gcnc

ONE = """define amdgpu_kernel void @one(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}"""
CALLER = """declare i32 @answer()
define amdgpu_kernel void @ask(ptr addrspace(1) %out) {
  %answer = call i32 @answer()
  store i32 %answer, ptr addrspace(1) %out
  ret void
}"""
CALLEE = "define i32 @answer() {\n  ret i32 42\n}"


def long_kernels(count: int) -> str:
    steps = "".join(f"%v{i + 1} = udiv i32 %v{i}, %d\n" for i in range(400))
    body = f"{{\n{steps}store i32 %v400, ptr addrspace(1) %out\nret void\n}}\n"
    return "".join(
        f"define amdgpu_kernel void @k{i}(ptr addrspace(1) %out, i32 %v0, i32 %d) {body}" for i in range(count)
    )


def test_a_program_has_each_form_and_describes_its_kernels() -> None:
    program = gcnc.compile(ONE, mcpu="gfx942")
    assert "global_store_dword" in program.assembly
    assert program.code_object.startswith(b"\x7fELF")
    assert program.object.startswith(b"\x7fELF") and program.object != program.code_object
    (kernel,) = program.kernels
    assert f".vgpr_count: {kernel.vgprs}" in " ".join(program.assembly.split())
    assert (kernel.name, kernel.arguments[0]) == ("one", gcnc.Argument("out", "global_buffer", 0, 8))
    assert gcnc.compile(ONE.encode(), "gfx942").code_object == program.code_object


def test_an_error_carries_its_place() -> None:
    with pytest.raises(gcnc.Error, match=r"^<ir>:2:3: ") as caught:
        gcnc.compile(ONE.replace("store", "stow"), "gfx942")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, error.file, error.line, error.column) == ("input", "<ir>", 2, 3)


def test_wrong_options_are_refused() -> None:
    with pytest.raises(gcnc.Error, match="gfx9000") as caught:
        gcnc.compile(ONE, "gfx9000")
    assert (caught.value.kind, caught.value.line) == ("target", None)
    with pytest.raises(ValueError, match="fp_contract"):
        gcnc.compile(ONE, "gfx942", fp_contract="yes")
    with pytest.raises(TypeError):
        gcnc.compile(7, "gfx942")
    assert "frobnicate" in gcnc.compile(ONE, "gfx942", mattr="+frobnicate").warnings[0]


def test_modules_and_libraries_are_linked(tmp_path: Path) -> None:
    with pytest.raises(gcnc.Error, match="answer"):
        _ = gcnc.compile(CALLER, "gfx942").code_object
    library = tmp_path / "answer.ll"
    library.write_text(CALLEE)
    for program in (
        gcnc.compile({"a.ll": CALLER, "b.ll": CALLEE}, "gfx942"),
        gcnc.compile(CALLER, "gfx942", libraries=[library], optimize_ir=True),
    ):
        gpu = gcnc.Emulator()
        out = gpu.allocate(4)
        gpu.load(program).launch("ask", out, grid=1, workgroup=1)
        assert gpu.read(out, 1) == bytes([42])
    with pytest.raises(gcnc.Error, match="^b.ll:2:"):
        gcnc.compile({"a.ll": CALLER, "b.ll": CALLEE.replace("ret", "rot")}, "gfx942")


def test_other_threads_run_during_a_compilation() -> None:
    source = long_kernels(8)
    is_compiling = threading.Event()
    has_ended = threading.Event()

    def compile() -> None:
        is_compiling.set()
        gcnc.compile(source, "gfx942")
        has_ended.set()

    # Python now switches threads only where one gives up the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=compile)
        thread.start()
        is_compiling.wait()
        assert not has_ended.is_set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)


def test_threads_and_forked_children_get_the_same_code() -> None:
    source = long_kernels(6)
    expected = gcnc.compile(source, "gfx1100", threads=2).code_object
    with ThreadPoolExecutor(2) as pool:
        others = [pool.submit(lambda: gcnc.compile(source, "gfx1100", threads=2).code_object) for _ in range(2)]
        child = os.fork()
        if child == 0:
            os._exit(gcnc.compile(source, "gfx1100", threads=2).code_object != expected)
    assert os.waitpid(child, 0) == (child, 0)
    assert [other.result() for other in others] == [expected] * 2


def test_both_programs_are_installed(tmp_path: Path) -> None:
    programs = Path(sys.executable).parent
    (tmp_path / "one.ll").write_text(ONE)
    (tmp_path / "one.json").write_text(
        '[{"kernel": "one", "grid": [1,1,1], "workgroup": [1,1,1], "args": [{"i32": [0]}]}]'
    )
    subprocess.run([programs / "gcnc", "one.ll", "-mcpu=gfx942", "-o", "one.hsaco"], cwd=tmp_path, check=True)
    output = subprocess.check_output([programs / "gcn-run", "one.hsaco", "one.json"], cwd=tmp_path)
    assert output.startswith(b'{"args":[{"i32":[1]}]')
