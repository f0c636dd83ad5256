import sys

for line in sys.stdin:
    number: int = int(line)
    if number == 0:
        break
    print(number)
