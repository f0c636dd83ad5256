"""Score Mastermind guesses and say whether each fits the earlier clues."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

Code = tuple[int, ...]


def feedback(secret: Code, guess: Code) -> tuple[int, int]:
    exact = sum(s == g for s, g in zip(secret, guess))
    shared = sum((Counter(secret) & Counter(guess)).values())
    return exact, shared - exact


def judge(secret: Code, guesses: list[Code]) -> Iterator[str]:
    clues: dict[Code, tuple[int, int]] = {}
    for guess in guesses:
        coherent = all(feedback(guess, old) == clue for old, clue in clues.items())
        exact, near = clues[guess] = feedback(secret, guess)
        yield f"{exact} {near} {'C' if coherent else 'N'}\n"


def main() -> None:
    rows = Path("MIND.DAT").read_text().strip().splitlines()
    secret, *guesses = (tuple(map(int, row.split())) for row in rows)
    Path("MIND.OUT").write_text("".join(judge(secret, guesses)))


if __name__ == "__main__":
    main()
