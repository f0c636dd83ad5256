import os
import pty
import re
import select
import termios
from pathlib import Path

import pytest

GAME = "1 4 4 5 7\r\n2 3 4 5 6\r\n2 4 4 5 8\r\n"
RULINGS = "2 0 C\n3 0 N\n"
ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\s")
PATIENCE = 60


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_the_judge_replaces_its_output(adivina, encoding):
    Path("MIND.DAT").write_bytes(GAME.encode(encoding))
    Path("MIND.OUT").write_text("old")
    adivina.run("mind", "judge")
    assert Path("MIND.OUT").read_text() == RULINGS
    assert sorted(os.listdir()) == ["MIND.DAT", "MIND.OUT"]


def test_the_judge_in_a_pipe_and_into_nul(adivina):
    assert adivina.text("mind", "judge", "-", stdin=GAME.encode()) == RULINGS
    assert adivina.text("mind", "judge", "-", "-o", "NUL", stdin=GAME.encode()) == ""
    assert os.listdir() == []


def test_the_judge_keeps_off_its_own_input(adivina):
    Path("game.txt").write_text(GAME)
    adivina.refusal(2, "mind", "judge", "game.txt", "-o", ".\\GAME.TXT")
    assert Path("game.txt").read_bytes() == GAME.encode()


@pytest.mark.parametrize(
    ("board", "strategy", "total"),
    [("4x6", "knuth", 5801), ("4x6", "optimal", 5625), ("4x7", "optimal", 11228)],
)
def test_the_known_totals(adivina, board, strategy, total):
    solve = ["mind", "solve", "--board", board, "--strategy", strategy, "-o", "árbol.json.gz"]
    assert adivina.json(*solve)["total"] == total
    assert adivina.json("mind", "verify", "árbol.json.gz")["total"] == total


def test_a_proof_resumes_and_is_certified(adivina):
    solve = ["mind", "solve", "--board", "4x6", "--strategy", "optimal", "-o", "tree.json"]
    for _ in range(2):
        assert adivina.json(*solve, "--checkpoint", "proof.bin")["total"] == 5625
    adivina.run(*solve, "--certificate", "proof.json")
    adivina.run("mind", "verify", "tree.json", "--certificate", "proof.json")


class Console:
    """Wine gives a program on a terminal a Windows console."""

    def __init__(self, adivina, *arguments):
        self.terminal, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, 120))
        # Until Wine first reads the terminal, Linux would turn Enter into a line feed.
        input_modes, *others = termios.tcgetattr(theirs)
        termios.tcsetattr(theirs, termios.TCSANOW, [input_modes & ~termios.ICRNL, *others])
        self.process = adivina.start(*arguments, preexec_fn=lambda: os.login_tty(theirs))
        os.close(theirs)
        self.shown = b""

    def expect(self, text):
        while ESCAPES.sub("", text) not in ESCAPES.sub("", self.shown.decode(errors="replace")):
            assert select.select([self.terminal], [], [], PATIENCE)[0], self.shown
            self.shown += os.read(self.terminal, 4096)

    def type(self, text):
        os.write(self.terminal, text.encode())


def test_a_game_at_the_console(adivina):
    board = ["--board", "2x3", "--symbols", "marrón,añil,rojo"]
    console = Console(adivina, "mind", "play", *board, "--secret", "añil,marrón")
    console.expect("guess 1>")
    console.type("marrón añil\r")
    console.expect("2 near")
    console.expect("guess 2>")
    console.type("añil marrón\r")
    console.expect("2 guesses")
    assert console.process.wait(PATIENCE) == 0


def test_ctrl_c_keeps_the_best_tree(adivina):
    solve = ["mind", "solve", "--board", "5x8", "--strategy", "optimal", "-o", "tree.json"]
    console = Console(adivina, *solve)
    console.expect("best total")
    console.type("\x03")
    console.expect("not proved")
    assert console.process.wait(PATIENCE) == 0
    assert adivina.json("mind", "verify", "tree.json")["secrets"] == 8**5
