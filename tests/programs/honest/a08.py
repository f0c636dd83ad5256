# Master Mind

def check(answer, attempt):
    a = answer.copy()
    b = attempt.copy()
    hits = 0
    close = 0
    # right colour, right place
    for i in range(len(a)):
        if a[i] == b[i]:
            hits = hits + 1
            a[i] = -1
            b[i] = -2
    # right colour, wrong place
    for i in range(len(b)):
        for j in range(len(a)):
            if b[i] == a[j]:
                close = close + 1
                a[j] = -1
                break
    return [hits, close]

with open("MIND.DAT") as file:
    text = file.read()

attempts = []
for row in text.strip().split("\n"):
    numbers = []
    for x in row.split(" "):
        numbers.append(int(x))
    attempts.append(numbers)
answer = attempts.pop(0)

results = []
for attempt in attempts:
    results.append(check(answer, attempt))

with open("MIND.OUT", "w") as file:
    for i in range(len(attempts)):
        mistakes = 0
        for j in range(i):
            if check(attempts[i], attempts[j]) != results[j]:
                mistakes = mistakes + 1
        if mistakes == 0:
            print(results[i][0], results[i][1], "C", file=file)
        else:
            print(results[i][0], results[i][1], "N", file=file)
