#include <stdio.h>
#include <stdlib.h>

int main() {
  FILE *fin = fopen("MIND.DAT", "r");
  FILE *fout = fopen("MIND.OUT", "w");
  int code[5], g[5];
  int old[1000][7]; // 5 digits, then black and white
  int left[10];
  int n = 0;

  if (!fin || !fout) {
    printf("file error\n");
    exit(1);
  }

  fscanf(fin, "%d %d %d %d %d", &code[0], &code[1], &code[2], &code[3], &code[4]);

  while (fscanf(fin, "%d %d %d %d %d", &g[0], &g[1], &g[2], &g[3], &g[4]) == 5) {
    int black = 0, white = 0;
    for (int i = 0; i < 10; i++) left[i] = 0;
    for (int i = 0; i < 5; i++) {
      if (g[i] == code[i]) black++;
      else left[code[i]]++;
    }
    for (int i = 0; i < 5; i++) {
      if (g[i] != code[i] && left[g[i]] > 0) {
        white++;
        left[g[i]]--;
      }
    }

    // same thing again but pretending g is the code
    char letter = 'C';
    for (int k = 0; k < n; k++) {
      int black2 = 0, white2 = 0;
      for (int i = 0; i < 10; i++) left[i] = 0;
      for (int i = 0; i < 5; i++) {
        if (old[k][i] == g[i]) black2++;
        else left[g[i]]++;
      }
      for (int i = 0; i < 5; i++) {
        if (old[k][i] != g[i] && left[old[k][i]] > 0) {
          white2++;
          left[old[k][i]]--;
        }
      }
      if (black2 != old[k][5] || white2 != old[k][6]) {
        letter = 'N';
        break;
      }
    }

    fprintf(fout, "%d %d %c\n", black, white, letter);

    for (int i = 0; i < 5; i++) old[n][i] = g[i];
    old[n][5] = black;
    old[n][6] = white;
    n++;
  }

  fclose(fin);
  fclose(fout);
  return 0;
}
