import os
from pathlib import Path

import pytest


def test_the_protocol_with_windows_line_ends(adivina):
    numbers = "".join(f"{number}\r\n" for number in [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 0])
    assert adivina.text("oracle", "play", stdin=numbers.encode()).split()[-1] == "89"


def test_what_comes_next(adivina):
    found = adivina.json("oracle", "next", "1", "2", "6", "24", "120", "--count", "2")
    assert found["sequences"][0]["next"] == ["720", "5040"]


def test_a_wildcard_works_though_the_shell_expands_none(adivina):
    for name in ["a.txt", "b.txt"]:
        Path(name).write_text("7 7 7 7 7")
    corpora = adivina.json("oracle", "eval", "*.txt", "--model", "last")["corpora"]
    assert [corpus["hit_rate"] for corpus in corpora] == [1, 1]


def test_a_god_makes_sequences_and_rates_them(adivina):
    made = adivina.json("god", "make", "entry\\sequences", "--seed", "1")
    assert len(os.listdir("entry/sequences")) == 10
    assert adivina.json("god", "rate", "entry")["god_points"] == made["god_points"]
    adivina.refusal(2, "god", "make", "entry\\sequences", "--seed", "2")


@pytest.mark.parametrize(
    "command", ["contest demo", "contest run club", "serve --demo --listen 0", "mind grade a.c"]
)
def test_what_needs_linux_says_so_and_points_to_the_site(adivina, command):
    adivina.run("contest", "init", "club")
    Path("a.c").write_text("int main() {}")
    refusal = adivina.refusal(3, *command.split())
    assert "Linux" in refusal
    assert "adivina serve" in refusal
    assert sorted(os.listdir()) == ["a.c", "club"]
