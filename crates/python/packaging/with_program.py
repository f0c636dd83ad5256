"""Maturin's build backend, with the `adivina` program added to the wheel.

Maturin builds a module or a program, not both. A Python entry point would not do for the
program, since the sandbox starts its own executable again, and scripts start it in a loop.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import maturin

DATA = Path("target/wheel/adivina.data")


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    """Build the wheel, and return its file's name."""
    if shutil.which("cargo") is None:
        raise SystemExit("Building the wheel needs Rust. Installing one that is built does not.")
    program = build_program()
    shutil.rmtree(DATA, ignore_errors=True)
    (DATA / "scripts").mkdir(parents=True)
    shutil.copy(program, DATA / "scripts")
    if os.name == "posix":
        subprocess.run(["scripts/share", program, DATA / "data/share"], check=True)
    return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)


def build_program() -> str:
    """Build the program, and return its path."""
    command = ["cargo", "build", "--locked", "--release", "--package", "adivina"]
    built = subprocess.run(
        [*command, "--message-format", "json-render-diagnostics"],
        check=True,
        stdout=subprocess.PIPE,
    )
    paths = (json.loads(line).get("executable") for line in built.stdout.splitlines())
    return str(next(path for path in paths if path))
