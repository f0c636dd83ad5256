"""Unique, unpredictable robot names, in the registry that `adivina robot` uses."""

import json
import os
import warnings
from dataclasses import dataclass
from typing import Any

from . import _native
from ._checks import text, within

__all__ = ["Registry", "Robot", "Status"]

_LARGEST_COUNT = 2**63 - 1


@dataclass(frozen=True)
class Robot:
    """A robot's ID, which is for ever, and its name."""

    id: str
    name: str


@dataclass(frozen=True)
class Status:
    """How full a registry is. The pattern, capacity and free names are one pool's."""

    pattern: str
    capacity: int
    in_use: int
    retired: int
    free: int


class Registry:
    """A registry in a file, or at the URL of a site, with its token in `ADIVINA_TOKEN`.

    It holds nothing open, so threads and processes may share it. Each call does all or nothing,
    and what it returns is on the disk. A missing file is made, with the default pattern, by the
    first call that adds a robot. For another pattern, run `adivina robot init` first.

    >>> fleet = Registry("fleet.db")
    >>> name = fleet.name("serial-0042", add=True)
    >>> fleet.whois(name)
    'serial-0042'
    """

    def __init__(self, place: str | os.PathLike[str], *, by: str | None = None) -> None:
        """`by` goes into a file's history, in place of the user's name."""
        place = os.fspath(place)
        # A later change of folder must not lead to a second registry.
        self._place = place if "://" in place else os.path.abspath(os.path.expanduser(place))
        self._by = by

    def __repr__(self) -> str:
        return f"Registry({self._place!r})"

    def name(self, id: str, add: bool = False, *, pool: str | None = None) -> str:
        """Return a robot's name, which is drawn the first time that it is asked for.

        A new ID raises `UnknownRobotError`, unless `add` is true.
        """
        task = {"ids": [text(id, "id")], "add": bool(add)}
        return str(self._perform("name", task, create=bool(add), pool=pool)[0]["name"])

    def mint(self, count: int, *, batch: str | None = None, pool: str | None = None) -> list[Robot]:
        """Make and name `count` new robots. The same `batch` gives the same robots again."""
        task = {"count": within(count, 0, _LARGEST_COUNT, "count"), "batch": batch}
        minted = self._perform("mint", task, create=True, pool=pool)
        return [Robot(robot["id"], robot["name"]) for robot in minted]

    def reset(self, robot: str, *, reason: str | None = None) -> None:
        """Wipe the name of a robot, given by ID or by name. It gets a new one when next asked."""
        self._perform("wipe", {"robots": [text(robot, "robot")], "remove": False}, reason=reason)

    def remove(self, robot: str, *, reason: str | None = None) -> None:
        """Take a robot, given by ID or by name, out of the fleet. Its history stays."""
        self._perform("wipe", {"robots": [text(robot, "robot")], "remove": True}, reason=reason)

    def whois(self, name: str) -> str | None:
        """Return the ID of the robot that has this name now, if any has."""
        holder: str | None = self._perform("whois", {"name": text(name, "name")})["id"]
        return holder

    def status(self, *, pool: str | None = None) -> Status:
        """Count the names."""
        found = self._perform("status", None, pool=pool)
        return Status(**{name: found[name] for name in Status.__dataclass_fields__})

    def _perform(
        self,
        name: str,
        task: object,
        *,
        create: bool = False,
        pool: str | None = None,
        reason: str | None = None,
    ) -> Any:
        request = json.dumps({"task": task, "pool": pool, "reason": reason})
        reply, remarks = _native.perform(self._place, self._by, name, request, create)
        for remark in remarks:
            warnings.warn(remark, stacklevel=3)
        return json.loads(reply)
