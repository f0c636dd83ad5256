#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define PEGS 5
#define COLOURS 10

typedef struct { int peg[PEGS]; } Code;
typedef struct { int exact, near; } Feedback;
typedef struct { Code guess; Feedback fb; } Turn;

static bool read_code(FILE *f, Code *c) {
    for (int i = 0; i < PEGS; i++) {
        if (fscanf(f, "%d", &c->peg[i]) != 1) return false;
    }
    return true;
}

static Feedback score(const Code *secret, const Code *guess) {
    Feedback fb = {0, 0};
    int in_secret[COLOURS] = {0}, in_guess[COLOURS] = {0};

    for (int i = 0; i < PEGS; i++) {
        if (secret->peg[i] == guess->peg[i]) {
            fb.exact++;
        } else {
            in_secret[secret->peg[i]]++;
            in_guess[guess->peg[i]]++;
        }
    }
    for (int c = 0; c < COLOURS; c++) {
        fb.near += in_secret[c] < in_guess[c] ? in_secret[c] : in_guess[c];
    }
    return fb;
}

/* Could this code still be the secret, given the turns so far? */
static bool is_coherent(const Code *code, const Turn *turns, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Feedback fb = score(code, &turns[i].guess);
        if (fb.exact != turns[i].fb.exact || fb.near != turns[i].fb.near) return false;
    }
    return true;
}

int main(void) {
    Code secret, guess;
    FILE *in = fopen("MIND.DAT", "r");
    if (!in || !read_code(in, &secret)) {
        fputs("cannot read MIND.DAT\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *out = fopen("MIND.OUT", "w");
    if (!out) {
        perror("MIND.OUT");
        return EXIT_FAILURE;
    }

    Turn *turns = NULL;
    size_t count = 0, capacity = 0;
    while (read_code(in, &guess)) {
        if (count == capacity) {
            capacity = capacity ? capacity * 2 : 16;
            turns = realloc(turns, capacity * sizeof *turns);
            if (!turns) return EXIT_FAILURE;
        }
        Feedback fb = score(&secret, &guess);
        fprintf(out, "%d %d %c\n", fb.exact, fb.near, is_coherent(&guess, turns, count) ? 'C' : 'N');
        turns[count++] = (Turn){guess, fb};
    }

    free(turns);
    fclose(in);
    fclose(out);
    return EXIT_SUCCESS;
}
