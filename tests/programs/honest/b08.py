def blacks(a, b):
    return len([k for k in range(5) if a[k] == b[k]])


def whites(a, b):
    total = 0
    for d in "0123456789":
        total += min(a.count(d), b.count(d))
    return total - blacks(a, b)


with open("MIND.DAT") as f, open("MIND.OUT", "w") as out:
    answer = f.readline().strip().replace(" ", "")
    seen = []
    for line in f:
        attempt = line.strip().replace(" ", "")
        if not attempt:
            continue
        bl = blacks(answer, attempt)
        wh = whites(answer, attempt)
        # pretend this attempt is the answer and replay the old ones
        for prev, pb, pw in seen:
            if blacks(attempt, prev) != pb or whites(attempt, prev) != pw:
                print(bl, wh, "N", file=out)
                break
        else:
            print(bl, wh, "C", file=out)
        seen.append((attempt, bl, wh))
