#include <stdio.h>
#include <string.h>

char target[32];
char lines[8000][32];
int results[8000];

// returns hits*10 + almost, the digits are at 0,2,4,6,8
int check(char *s, char *t) {
  int left[256] = {0};
  int hits = 0, common = 0;
  for (int p = 0; p <= 8; p += 2)
    left[(int)s[p]]++;
  for (int p = 0; p <= 8; p += 2) {
    if (s[p] == t[p]) hits++;
    if (left[(int)t[p]] > 0) {
      left[(int)t[p]]--;
      common++;
    }
  }
  return hits * 10 + (common - hits);
}

int main() {
  FILE *fin = fopen("MIND.DAT", "r");
  FILE *fout = fopen("MIND.OUT", "w");
  char buf[32];
  int cnt = 0;

  fgets(target, 32, fin);
  while (fgets(buf, 32, fin)) {
    if (strlen(buf) < 9) continue;
    int r = check(target, buf);
    char letter = 'C';
    for (int q = 0; q < cnt; q++) {
      if (check(buf, lines[q]) != results[q]) {
        letter = 'N';
        break;
      }
    }
    fprintf(fout, "%d %d %c\n", r / 10, r % 10, letter);
    strcpy(lines[cnt], buf);
    results[cnt] = r;
    cnt++;
  }
  fclose(fin);
  fclose(fout);
}
