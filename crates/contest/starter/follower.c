/* Predicts whatever followed this number the last time it came up. */
#include <stdio.h>

int main(void) {
    static int follower[1001];
    int previous = 0;
    int number;
    while (scanf("%d", &number) == 1 && number != 0) {
        follower[previous] = number;
        previous = number;
        printf("%d\n", follower[number] != 0 ? follower[number] : number);
        fflush(stdout);
    }
    return 0;
}
