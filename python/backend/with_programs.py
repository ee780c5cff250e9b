"""maturin's build back end, with the programs `gcnc` and `gcn-run` added to each wheel.

maturin puts either an extension or programs in a wheel. These stay native, as starting Python would take longer than
most of their runs.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin

Settings = Mapping[str, Any] | None

build_sdist = maturin.build_sdist
get_requires_for_build_editable = maturin.get_requires_for_build_editable
get_requires_for_build_sdist = maturin.get_requires_for_build_sdist
get_requires_for_build_wheel = maturin.get_requires_for_build_wheel
prepare_metadata_for_build_editable = maturin.prepare_metadata_for_build_editable
prepare_metadata_for_build_wheel = maturin.prepare_metadata_for_build_wheel


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    name: str = maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
    add_to_wheel(Path(wheel_directory, name), build_programs(config_settings))
    return name


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    name: str = maturin.build_editable(wheel_directory, config_settings, metadata_directory)
    add_to_wheel(Path(wheel_directory, name), build_programs(config_settings))
    return name


def build_programs(config_settings: Settings) -> list[str]:
    """Builds them with the profile and for the target that maturin was given, and returns their paths."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--profile", default="release")
    parser.add_argument("--target")
    chosen, _ = parser.parse_known_args(maturin.get_maturin_pep517_args(config_settings))

    # Naming the extension's package too gives all crates the features that they have just been built with.
    command = ["cargo", "build", "--bins", "-p", "gcnc", "-p", "gcn-run", "-p", "gcnc-python"]
    command += ["--profile", chosen.profile, "--message-format=json-render-diagnostics"]
    if chosen.target:
        command += ["--target", chosen.target]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    messages = map(json.loads, output.splitlines())
    return [message["executable"] for message in messages if message.get("executable")]


def add_to_wheel(wheel: Path, programs: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "wheel", "unpack", wheel, "--dest", scratch], check=True)
        (root,) = Path(scratch).iterdir()
        scripts = root / f"{root.name}.data" / "scripts"
        scripts.mkdir(parents=True)
        for program in programs:
            shutil.copy(program, scripts)
        subprocess.run([sys.executable, "-m", "wheel", "pack", root, "--dest-dir", wheel.parent], check=True)
