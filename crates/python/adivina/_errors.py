"""The exceptions, which follow the command's exit codes."""


class Error(Exception):
    """The base of all that adivina raises, but for Python's own `TypeError`."""


class InputError(Error, ValueError):
    """An argument, or the file that it names, cannot be used."""


class UnknownRobotError(InputError, LookupError):
    """The registry has no such robot."""


class NoAnswerError(Error):
    """The question is sound, and has no answer: no secret fits, or the names have run out."""


class MachineError(Error, OSError):
    """The disk, the system or the network is at fault."""
