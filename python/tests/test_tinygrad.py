"""tinygrad's kernels, compiled by gcnc and run on the emulator. A process can have only one AMD device."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).with_name("tinygrad_program.py")


def run(arguments: list[str], folder: Path, **variables: str) -> str:
    # tinygrad takes this for LLVM and for comgr, and so finds that it has neither.
    empty = folder / "empty.so"
    empty.touch()
    variables |= {"LLVM_PATH": str(empty), "COMGR_PATH": str(empty)}
    variables |= {"CACHEDB": str(folder / "cache.db"), "PARALLEL": "1"}
    return subprocess.check_output([sys.executable, *arguments], env=os.environ | variables, text=True)


@pytest.mark.parametrize("processor", ["gfx942", "gfx1100"])
def test_one_line_installs_it(processor: str, tmp_path: Path) -> None:
    code = (
        f"import gcnc.tinygrad, runpy; gcnc.tinygrad.install(emulate={processor!r}); runpy.run_path({str(PROGRAM)!r})"
    )
    assert run(["-c", code], tmp_path) == f"AMD GcncCompiler {processor}\n"


def test_the_environment_installs_it(tmp_path: Path) -> None:
    assert run([str(PROGRAM)], tmp_path, GCNC_TINYGRAD="1", GCNC_EMULATE="gfx1201") == "AMD GcncCompiler gfx1201\n"


def test_a_real_device_would_prefer_gcnc_to_hip(tmp_path: Path) -> None:
    code = """
import gcnc.tinygrad
from tinygrad.device import Compiled
from tinygrad.renderer.cstyle import HIPCCRenderer
from tinygrad.renderer.llvmir import AMDLLVMRenderer
gcnc.tinygrad.install()
print(type(Compiled("AMD", None, [HIPCCRenderer, AMDLLVMRenderer], None, arch="gfx1100").compiler).__name__)
"""
    assert run(["-c", code], tmp_path) == "GcncCompiler\n"
