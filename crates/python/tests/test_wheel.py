import doctest
import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import adivina
import pytest

MANUAL = Path(__file__).parents[3] / "docs/python.md"
MODULES = [adivina.mind, adivina.oracle, adivina.names]


def test_it_is_an_installed_wheel_for_every_later_python():
    assert Path(sys.prefix) in Path(adivina.__file__).parents
    assert "-abi3-" in metadata.distribution("adivina").read_text("WHEEL")
    files = {file.name for file in metadata.files("adivina")}
    assert files >= {"py.typed", "_native.pyi", "adivina.1", "THIRD-PARTY-LICENSES"}


def test_the_command_is_of_the_same_release(command):
    version = f"adivina {adivina.__version__}\n"
    assert command("--version").stdout == version
    as_module = [sys.executable, "-m", "adivina", "--version"]
    assert subprocess.check_output(as_module, text=True) == version


def test_the_demo_needs_no_compiler(command):
    played = command("contest", "demo", "--json")
    assert len(json.loads(played.stdout)["standings"]) == 3
    assert "leaves out" in played.stderr


@pytest.mark.parametrize("module", MODULES)
def test_the_docstrings_are_true(module):
    results = doctest.testmod(module)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_manual_is_true():
    results = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0
