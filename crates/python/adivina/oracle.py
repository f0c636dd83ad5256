"""Predict Oráculo's numbers one at a time, or continue a sequence of any integers."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from . import _native
from ._checks import listed, within
from ._errors import InputError

__all__ = ["Continuation", "Model", "Oracle", "continuation", "next_terms"]

Model = Literal["champion", "last", "frequent", "stride", "ppm", "recurrence"]

_MOST_TERMS = 100_000
_MOST_ASKED = 1000


class Oracle:
    """A built-in oracle at work on one sequence of numbers from 1 to 1000.

    >>> oracle = Oracle()
    >>> [oracle.predict_after(number) for number in [1, 1, 2, 3, 5, 8, 13, 21, 34]][-1]
    55
    """

    def __init__(self, model: Model = "champion") -> None:
        """Start with nothing seen. The champion is the strongest."""
        self._oracle = _native.Oracle(model)

    def predict_after(self, latest: int) -> int:
        """Take the latest number of the sequence, and predict the next."""
        return self._oracle.predict_after(_decimal(latest))


@dataclass(frozen=True)
class Continuation:
    """What comes next in a sequence, and why."""

    next: list[int]
    rule: str | None
    """The rule in words, with n counted from 1. `None` if the terms are only a guess."""
    formula: str | None
    """The rule as text for the command's `--formula`, if it can be written so."""


def continuation(terms: Iterable[int], count: int = 5) -> Continuation:
    """Continue `terms` exactly, as `adivina oracle next` does, and give the rule.

    >>> continuation([1, 11, 21, 1211, 111221], 1).rule
    'each term reads out the runs of digits of the one before it'
    """
    given = listed(terms, "terms")
    if not 1 <= len(given) <= _MOST_TERMS:
        raise InputError(f"there must be from 1 to {_MOST_TERMS} terms")
    found, rule, formula = _native.continuation(
        [_decimal(term) for term in given], within(count, 0, _MOST_ASKED, "count")
    )
    return Continuation([int(Decimal(term)) for term in found], rule, formula)


def next_terms(terms: Iterable[int], count: int = 5) -> list[int]:
    """Return the `count` terms after `terms`. They may be a guess: `continuation` tells.

    >>> next_terms([1, 2, 6, 24, 120], 2)
    [720, 5040]
    """
    return continuation(terms, count).next


def _decimal(number: int) -> str:
    # `str` and `int` refuse thousands of digits, and `Decimal` does not.
    return str(Decimal(operator.index(number)))
