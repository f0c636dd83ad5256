# mastermind

def getResult(code, guess):
    # copy so the real lists dont get changed
    c = code[:]
    g = guess[:]
    right = 0
    close = 0
    for x in range(5):
        if c[x] == g[x]:
            right += 1
            c[x] = "used"
            g[x] = "done"
    for x in range(5):
        for y in range(5):
            if g[x] == c[y]:
                close += 1
                c[y] = "used"
                break
    return str(right) + " " + str(close)


with open("MIND.DAT") as inFile:
    data = inFile.read().split()
myCode = data[0:5]
oldGuesses = []
text = ""

pos = 5
while pos < len(data):
    current = data[pos:pos + 5]
    mistakes = 0
    for old in oldGuesses:
        if getResult(myCode, old) != getResult(current, old):
            mistakes += 1
    text += getResult(myCode, current)
    if mistakes == 0:
        text += " C\n"
    else:
        text += " N\n"
    oldGuesses.append(current)
    pos += 5

with open("MIND.OUT", "w") as outFile:
    outFile.write(text)
