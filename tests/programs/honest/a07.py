from collections import Counter


def score(secret, guess):
    """Return (exact, near) for a guess."""
    exact = sum(s == g for s, g in zip(secret, guess))
    shared = sum((Counter(secret) & Counter(guess)).values())
    return exact, shared - exact


def main():
    with open("MIND.DAT") as f:
        rows = [line.split() for line in f if line.strip()]

    secret = rows[0]
    history = []

    with open("MIND.OUT", "w") as out:
        for guess in rows[1:]:
            exact, near = score(secret, guess)
            ok = all(score(guess, old) == result for old, result in history)
            out.write(f"{exact} {near} {'C' if ok else 'N'}\n")
            history.append((guess, (exact, near)))


if __name__ == "__main__":
    main()
