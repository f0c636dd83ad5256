#include <stdio.h>
#include <stdbool.h>

#define PEGS 5
#define COLORS 10
#define MAX_TURNS 2000

typedef struct {
    int pegs[PEGS];
    int exact;
    int near;
} Turn;

Turn turns[MAX_TURNS];

bool read_code(FILE *fp, int code[]) {
    for (int i = 0; i < PEGS; i++) {
        if (fscanf(fp, "%d", &code[i]) != 1) {
            return false;
        }
    }
    return true;
}

int count_exact(int a[], int b[]) {
    int count = 0;
    for (int i = 0; i < PEGS; i++) {
        if (a[i] == b[i]) {
            count++;
        }
    }
    return count;
}

/* colors in common, minus the ones already in the right place */
int count_near(int a[], int b[]) {
    int freq_a[COLORS] = {0};
    int freq_b[COLORS] = {0};
    int common = 0;
    for (int i = 0; i < PEGS; i++) {
        freq_a[a[i]]++;
        freq_b[b[i]]++;
    }
    for (int c = 0; c < COLORS; c++) {
        common += freq_a[c] < freq_b[c] ? freq_a[c] : freq_b[c];
    }
    return common - count_exact(a, b);
}

bool is_coherent(int t) {
    for (int i = 0; i < t; i++) {
        if (count_exact(turns[t].pegs, turns[i].pegs) != turns[i].exact) {
            return false;
        }
        if (count_near(turns[t].pegs, turns[i].pegs) != turns[i].near) {
            return false;
        }
    }
    return true;
}

int main(void) {
    FILE *in = fopen("MIND.DAT", "r");
    if (in == NULL) {
        printf("Could not open MIND.DAT\n");
        return 1;
    }
    int secret[PEGS];
    read_code(in, secret);
    int total = 0;
    while (total < MAX_TURNS && read_code(in, turns[total].pegs)) {
        total++;
    }
    fclose(in);

    FILE *out = fopen("MIND.OUT", "w");
    for (int t = 0; t < total; t++) {
        turns[t].exact = count_exact(secret, turns[t].pegs);
        turns[t].near = count_near(secret, turns[t].pegs);
        fprintf(out, "%d %d %c\n", turns[t].exact, turns[t].near, is_coherent(t) ? 'C' : 'N');
    }
    fclose(out);
    return 0;
}
