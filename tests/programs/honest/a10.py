INPUT_FILE = "MIND.DAT"
OUTPUT_FILE = "MIND.OUT"


def getFeedback(target, proposal):
    correct = 0
    misplaced = 0
    unmatched = {}

    for t, p in zip(target, proposal):
        if t == p:
            correct += 1
        else:
            unmatched[t] = unmatched.get(t, 0) + 1

    for t, p in zip(target, proposal):
        if t != p and unmatched.get(p, 0) > 0:
            unmatched[p] -= 1
            misplaced += 1

    return f"{correct} {misplaced}"


seen = {}
outputLines = []

with open(INPUT_FILE, "r") as inFile:
    target = tuple(map(int, inFile.readline().split()))
    while True:
        proposal = tuple(map(int, inFile.readline().split()))
        if not proposal:
            break

        coherent = True
        for previous, expected in seen.items():
            if getFeedback(proposal, previous) != expected:
                coherent = False
                break

        feedback = getFeedback(target, proposal)
        seen[proposal] = feedback
        outputLines.append(feedback + (" C\n" if coherent else " N\n"))

with open(OUTPUT_FILE, "w") as outFile:
    outFile.writelines(outputLines)
