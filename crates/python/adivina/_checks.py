"""Checks of arguments that Python would otherwise take in a surprising way."""

import operator
from collections.abc import Iterable
from typing import TypeVar

from ._errors import InputError

Item = TypeVar("Item")


def listed(items: Iterable[Item], name: str) -> list[Item]:
    """Return `items` as a list. One string would be read letter by letter, so it is refused."""
    if isinstance(items, str | bytes):
        raise TypeError(f"{name} must be a list, not one string")
    return list(items)


def within(number: int, least: int, most: int, name: str) -> int:
    """Return `number`, if it is whole and in range."""
    number = operator.index(number)
    if not least <= number <= most:
        raise InputError(f"{name} must be from {least} to {most}")
    return number


def text(value: str, name: str) -> str:
    """Return `value`, if it is a string. A number would have lost its leading zeros."""
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    return value
