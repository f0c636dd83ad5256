# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.
import sys


def predict(number: int, previous: int) -> int:
    return (2 * number - previous + 999) % 1000 + 1


previous = 0
for line in sys.stdin:
    number = int(line)
    if number == 0:
        break
    print(predict(number, previous), flush=True)
    previous = number
