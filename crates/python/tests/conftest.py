"""These tests are of the installed wheel."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(sys.executable).with_name("adivina")


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the wheel's program, which must succeed, with no compiler in reach."""

    def run(*arguments):
        return subprocess.run(
            [PROGRAM, *arguments], env={"PATH": ""}, capture_output=True, text=True, check=True
        )

    return run


@pytest.fixture
def site():
    """The site of fleet.db, as the first line that it prints."""
    arguments = ["serve", "--registry", "fleet.db", "--listen", "127.0.0.1:0", "--json"]
    with subprocess.Popen([PROGRAM, *arguments], stdout=subprocess.PIPE) as server:
        yield server.stdout.readline()
        server.terminate()
