import json
import multiprocessing
from pathlib import Path
from typing import get_args

import pytest
from adivina import InputError, NoAnswerError, mind


def test_the_rules_own_game():
    rulings = mind.judge("14457", ["23456", "24458", "1 4 4 5 7"])
    assert rulings == [mind.Ruling(2, 0, True), mind.Ruling(3, 0, False), mind.Ruling(5, 0, True)]


def test_codes_may_be_in_names_or_symbols():
    expected = [mind.Ruling(1, 2, True)]
    assert mind.judge("red green blue", ["rojo, azul, verde"]) == expected
    assert mind.judge("RGB", iter(["RBG"]), symbols="RGBY") == expected
    assert mind.hint("4x6", ["red red blue blue=1,0"]).candidates == 256


@pytest.mark.parametrize("guess", ["", " ", "123", "12x4", "1234\n1234"])
def test_a_bad_guess_is_named_and_never_skipped(guess):
    with pytest.raises(InputError, match=r"guesses\[1\]"):
        mind.judge("1234", ["1111", guess])


def test_one_string_is_no_list_and_a_number_is_no_code():
    with pytest.raises(TypeError, match="list"):
        mind.judge("1", "123")
    with pytest.raises(TypeError, match="string"):
        mind.judge(1234, [])


def test_a_hint_is_the_commands(command):
    rows = ["1122=1,0", "1344=0,1", "3526=1,2"]
    printed = json.loads(command("mind", "hint", "--board", "4x6", "--json", *rows).stdout)
    assert vars(mind.hint("4x6", rows)).items() <= printed.items()
    assert len(mind.hint("4x6", rows[:1], all_secrets=True).secrets) == 256


def test_a_contradiction_says_which_row_may_be_wrong():
    with pytest.raises(NoAnswerError, match="row 2"):
        mind.hint("4x6", ["1111=0,0", "1111=1,0"])


def test_the_known_totals():
    knuth = mind.solve("4x6", "knuth")
    assert (knuth.total, knuth.worst, knuth.optimal) == (5801, 5, False)
    assert mind.solve("4x6", "optimal", max_guesses=5, threads=1).total == 5626
    assert mind.solve("4x6", "optimal", possible_only=True).total == 5660
    assert mind.solve("4x6", repeats=False, first_guess="4321").secrets == 360
    with pytest.raises(NoAnswerError):
        mind.solve("4x6", "optimal", max_guesses=3)


def test_every_strategy_is_in_the_type():
    with pytest.raises(InputError) as refusal:
        mind.solve("2x2", "best")
    assert ", ".join(get_args(mind.Strategy)) in str(refusal.value)


def test_the_command_verifies_a_tree(command):
    solution = mind.solve("4x6", rows=["RRGG=1,0"], symbols="RGBYOW")
    Path("tree.json").write_text(json.dumps(solution.tree))
    verified = json.loads(command("mind", "verify", "tree.json", "--json").stdout)
    assert (verified["secrets"], verified["total"]) == (256, solution.total)


@pytest.mark.parametrize(
    "arguments",
    [
        {"board": "4 by 6"},
        {"board": "40x60"},
        {"board": "4x6", "symbols": "AB"},
        {"board": "4x6", "rows": ["1122"]},
        {"board": "4x6", "first_guess": "9999"},
        {"board": "4x6", "time": float("nan")},
        {"board": "4x6", "threads": 0},
        {"board": "4x6", "max_guesses": -1},
    ],
)
def test_bad_arguments_are_value_errors(arguments):
    with pytest.raises(ValueError) as refusal:
        mind.solve(**arguments)
    assert isinstance(refusal.value, InputError)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_solve_after_its_parent_has():
    expected = mind.solve("5x8")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(mind.solve, ["5x8"]).get(timeout=120) == expected
