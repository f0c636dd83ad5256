"""Mastermind: judge a game, get a hint, or build a whole strategy.

A board is written PEGSxCOLOURS, a code as a string, and a row GUESS=EXACT,NEAR. Colours are
digits from 1, or from 0 if there are ten. `symbols`, such as "RGBYOW", gives others.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from typing import Any, Literal

from . import _native
from ._checks import listed, text, within
from ._errors import InputError

__all__ = ["Hint", "Ruling", "Solution", "Strategy", "hint", "judge", "solve"]

Strategy = Literal["knuth", "parts", "expected", "entropy", "first", "search", "optimal"]

_LONGEST_TIME = timedelta(days=366)
_MOST_THREADS = 1024
_MOST_GUESSES = 1000


@dataclass(frozen=True)
class Ruling:
    """What the judge says of one guess."""

    exact: int
    """Pegs of the right colour in the right place."""
    near: int
    """Pegs of a right colour in a wrong place."""
    coherent: bool
    """Whether it could have been the secret, given all the earlier guesses."""


@dataclass(frozen=True)
class Hint:
    """What to play next."""

    guess: str
    candidates: int
    """How many secrets fit the rows."""
    secrets: list[str] | None
    """Those secrets, if there are up to 20 or `all_secrets` asked for them."""
    possible: bool
    """Whether the guess may be the secret."""
    optimal: bool
    """Whether it is proved that no guess does better."""


@dataclass(frozen=True)
class Solution:
    """A strategy for every secret."""

    total: int
    """Guesses, summed over the secrets."""
    worst: int
    """The most guesses that any secret takes."""
    secrets: int
    first_guess: str
    optimal: bool
    """Whether it is proved that no strategy has a lower total."""
    lower_bound: int | None
    """A total that no strategy can beat. The greedy strategies give none."""
    _file: bytes = field(repr=False)

    @cached_property
    def tree(self) -> dict[str, Any]:
        """The tree as its file holds it, so that `json.dump` saves one for the command.

        Under "root", each node has its "guess", and in "next" a node for each "EXACT,NEAR".
        """
        return dict(json.loads(self._file))


def judge(secret: str, guesses: Iterable[str], *, symbols: str | None = None) -> list[Ruling]:
    """Rule on each guess of a game. Codes are in digits, colour names or `symbols`.

    >>> judge("14457", ["23456", "24458"])
    [Ruling(exact=2, near=0, coherent=True), Ruling(exact=3, near=0, coherent=False)]
    """
    rulings = _native.judge(text(secret, "secret"), listed(guesses, "guesses"), symbols)
    return [Ruling(*ruling) for ruling in rulings]


def hint(
    board: str,
    rows: Iterable[str] = (),
    *,
    repeats: bool = True,
    symbols: str | None = None,
    strategy: Strategy | None = None,
    possible_only: bool = False,
    time: float | None = None,
    all_secrets: bool = False,
) -> Hint:
    """Choose the guess that follows `rows`, as `adivina mind hint` does. `time` is in seconds.

    If no secret fits, it raises `NoAnswerError`, which says which row may be wrong.

    >>> hint("4x6", ["1122=1,0"]).candidates
    256
    """
    question = _question(board, rows, repeats, symbols, strategy, possible_only, time)
    found = json.loads(_native.hint(question, all_secrets))
    return Hint(**{name: found[name] for name in Hint.__dataclass_fields__})


def solve(
    board: str,
    strategy: Strategy | None = None,
    *,
    rows: Iterable[str] = (),
    repeats: bool = True,
    symbols: str | None = None,
    possible_only: bool = False,
    first_guess: str | None = None,
    max_guesses: int | None = None,
    time: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Build a strategy for every secret that fits `rows`, as `adivina mind solve` does.

    After `time` seconds, "search" and "optimal" give the best tree that they have.

    >>> best = solve("4x6", strategy="optimal")
    >>> best.total, best.optimal, best.tree["root"]["guess"]
    (5625, True, '1123')
    """
    question = _question(board, rows, repeats, symbols, strategy, possible_only, time)
    if max_guesses is not None:
        max_guesses = within(max_guesses, 1, _MOST_GUESSES, "max_guesses")
    if threads is not None:
        threads = within(threads, 1, _MOST_THREADS, "threads")
    figures, file = _native.solve(question, first_guess, max_guesses, threads or 0)
    return Solution(**json.loads(figures), _file=file)


def _question(
    board: str,
    rows: Iterable[str],
    repeats: bool,
    symbols: str | None,
    strategy: Strategy | None,
    possible_only: bool,
    time: float | None,
) -> dict[str, object]:
    if time is not None and not 0 <= time <= _LONGEST_TIME.total_seconds():
        raise InputError("time must be in seconds, from 0 to a year")
    return {
        "board": text(board, "board"),
        "rows": [text(row, "a row") for row in listed(rows, "rows")],
        "repeats": bool(repeats),
        "symbols": symbols,
        "strategy": strategy,
        "possible_only": bool(possible_only),
        "time": None if time is None else timedelta(seconds=time),
    }
