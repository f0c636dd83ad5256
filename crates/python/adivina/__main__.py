"""`python -m adivina`, for those whose PATH lacks the folder in which pip puts commands."""

import os
import subprocess
import sys
from importlib import metadata


def main() -> None:
    """Hand over to the program that came in this module's wheel."""
    installed = metadata.files("adivina") or []
    programs = (file for file in installed if file.parent.name in ("bin", "Scripts"))
    command = [str(next(programs).locate()), *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    main()
