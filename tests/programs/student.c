/* A solution to the judging exercise, which makes the mistake that MISTAKE names. */
#include <stdio.h>
#include <string.h>

#define IS(name) (strcmp(MISTAKE, name) == 0)

typedef struct { int exact, near; } Feedback;

static int secret[5], guesses[100000][5], coherent[100000];

static Feedback score(const int *code, const int *guess, int is_second_copy) {
    Feedback feedback = {0, 0};
    int left[10] = {0}, present[10] = {0}, offered[10] = {0};
    for (int peg = 0; peg < 5; peg++) {
        present[code[peg]] = 1;
        if (code[peg] == guess[peg]) feedback.exact++;
        else left[code[peg]]++, offered[guess[peg]]++;
    }
    for (int colour = IS("no-zero"); colour < 10 - IS("no-nine"); colour++) {
        if (IS("guess-peg-twice") || (IS("repeats-in-coherence") && is_second_copy)) feedback.near += left[colour] ? offered[colour] : 0;
        else if (IS("secret-peg-twice")) feedback.near += offered[colour] ? left[colour] : 0;
        else if (IS("colour-once")) feedback.near += left[colour] && offered[colour];
        else if (IS("exact-pegs-again")) feedback.near += present[colour] ? offered[colour] : 0;
        else feedback.near += left[colour] < offered[colour] ? left[colour] : offered[colour];
    }
    return feedback;
}

static int agrees(Feedback got, Feedback would_get) {
    if (IS("only-exact")) return got.exact == would_get.exact;
    if (IS("only-near")) return got.near == would_get.near;
    if (IS("only-total")) return got.exact + got.near == would_get.exact + would_get.near;
    if (IS("at-least")) return got.exact == would_get.exact && got.near <= would_get.near;
    return got.exact == would_get.exact && got.near == would_get.near;
}

static int is_checked(int earlier, int turn) {
    if (IS("latest-2")) return earlier >= turn - 2;
    if (IS("latest-10")) return earlier >= turn - 10;
    if (IS("latest-1000")) return earlier >= turn - 1000;
    if (IS("first-1000")) return earlier < 1000;
    if (IS("not-the-first")) return earlier > 0;
    if (IS("not-the-last")) return earlier < turn - 1;
    if (IS("first-and-last")) return earlier == 0 || earlier == turn - 1;
    if (IS("only-coherent")) return coherent[earlier];
    if (IS("not-itself")) return memcmp(guesses[earlier], guesses[turn], sizeof secret) != 0;
    if (IS("not-the-win")) return memcmp(guesses[earlier], secret, sizeof secret) != 0;
    return 1;
}

static int read_code(FILE *in, int *code) {
    return fscanf(in, "%d %d %d %d %d", code, code + 1, code + 2, code + 3, code + 4) == 5;
}

int main(void) {
    FILE *in = fopen("MIND.DAT", "r"), *out = fopen("MIND.OUT", "w");
    if (!in || !out || !read_code(in, secret)) return 1;
    int wins = 0;
    for (int turn = 0; read_code(in, guesses[turn]) && !(IS("room-for-1024") && turn == 1024); turn++) {
        Feedback feedback = score(secret, guesses[turn], 0);
        coherent[turn] = !(IS("once-n-always-n") && turn > 0 && !coherent[turn - 1]) && !(IS("one-win") && wins);
        for (int earlier = 0; earlier < turn; earlier++) {
            Feedback got = score(secret, guesses[earlier], 1), would_get = score(guesses[turn], guesses[earlier], 1);
            if (is_checked(earlier, turn) && !agrees(got, would_get)) coherent[turn] = 0;
        }
        fprintf(out, IS("crlf") ? "%d %d %c \r\n" : "%d %d %c\n", feedback.exact, feedback.near, coherent[turn] ? 'C' : 'N');
        wins += feedback.exact == 5;
        if (IS("stops-at-win") && wins) break;
    }
    return fclose(out);
}
