"""Runs the Windows program that ADIVINA_EXE names: see scripts/other-machines."""

import json
import os
import subprocess

import pytest

PATIENCE = 120


class Program:
    command = ("wine", os.environ.get("ADIVINA_EXE"))

    def start(self, *arguments, **options):
        return subprocess.Popen([*self.command, *arguments], **options)

    def run(self, *arguments, code=0, stdin=b""):
        ran = subprocess.run(
            [*self.command, *arguments],
            input=stdin,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        assert ran.returncode == code, ran.stderr.decode()
        return ran

    def text(self, *arguments, **options):
        return self.run(*arguments, **options).stdout.decode()

    def json(self, *arguments, **options):
        return json.loads(self.text(*arguments, "--json", **options))

    def refusal(self, code, *arguments):
        return self.run(*arguments, code=code).stderr.decode()


@pytest.fixture
def adivina(tmp_path, monkeypatch):
    """The program, in a new folder whose name has a space and letters of no single code page."""
    folder = tmp_path / "Mis documentos ñ 名"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("ADIVINA_REGISTRY", "fleet\\robots.db")
    return Program()
