"""The signal comes from a Python thread, which can run only if the call has released the GIL."""

import signal
import subprocess
import sys
import threading
from subprocess import PIPE

import pytest
from adivina import mind, oracle
from adivina.names import Registry

HOLD_LOCK = """
import sqlite3, sys
registry = sqlite3.connect("fleet.db")
registry.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()
"""


def interrupt(call, *arguments, **keywords):
    # A shell's background jobs inherit an ignored SIGINT, and these tests may be one.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call(*arguments, **keywords)
    timer.join()


def test_a_proof_of_hours():
    interrupt(mind.solve, "5x8", "optimal")
    assert mind.solve("4x6", "knuth").total == 5801


def test_a_long_hint():
    interrupt(mind.hint, "6x9", strategy="search", time=3600)


def test_a_long_continuation():
    interrupt(oracle.next_terms, [pow(7, n * n, 10**990) for n in range(300)])


def test_an_interrupted_mint_is_undone():
    fleet = Registry("fleet.db")
    fleet.name("first", add=True)
    with subprocess.Popen([sys.executable, "-c", HOLD_LOCK], stdin=PIPE, stdout=PIPE) as holder:
        holder.stdout.readline()
        interrupt(fleet.mint, 5, batch="monday")
    # A batch of another size would be refused, whichever of the two mints came first.
    assert len(fleet.mint(2, batch="monday")) == 2
    assert fleet.status().in_use == 3
