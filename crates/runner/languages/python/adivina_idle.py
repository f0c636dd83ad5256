"""Stands in for modules that only wait for a key, beep, or move files in and out of Colab."""

from types import SimpleNamespace


def _nothing(*_: object, **__: object) -> dict[str, bytes]:
    return {}


def getch() -> bytes:
    return b"\r"


def getwch() -> str:
    return "\r"


def kbhit() -> bool:
    return True


getche = getch
Beep = MessageBeep = PlaySound = _nothing
files = SimpleNamespace(upload=_nothing, download=_nothing)
drive = SimpleNamespace(mount=_nothing)
