"""Games of guessing: Mastermind, predicting sequences, and robot names.

Long calls let other threads run, and Ctrl-C ends them. Contests, marking and the site are
in the `adivina` command, which is installed with this module.
"""

from . import mind, names, oracle
from ._errors import Error, InputError, MachineError, NoAnswerError, UnknownRobotError
from ._native import VERSION

__version__: str = VERSION

__all__ = [
    "Error",
    "InputError",
    "MachineError",
    "NoAnswerError",
    "UnknownRobotError",
    "mind",
    "names",
    "oracle",
]
