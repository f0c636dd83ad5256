// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.
#include <stdio.h>

static int predict(int number, int previous) {
    return (2 * number - previous + 999) % 1000 + 1;
}

int main(void) {
    int number, previous = 0;
    while (scanf("%d", &number) == 1 && number != 0) {
        printf("%d\n", predict(number, previous));
        fflush(stdout);
        previous = number;
    }
    return 0;
}
