#include <stdio.h>

#define MAX 1000

int objetivo[5];
int jugadas[MAX][5];
int aciertos[MAX], aprox[MAX];

void comparar(int obj[], int prop[], int *ac, int *ap)
{
    int usadoObj[5] = {0}, usadoProp[5] = {0};
    int i, j;

    *ac = 0;
    *ap = 0;
    // primero los aciertos
    for (i = 0; i < 5; i++) {
        if (obj[i] == prop[i]) {
            (*ac)++;
            usadoObj[i] = 1;
            usadoProp[i] = 1;
        }
    }
    // ahora las aproximaciones
    for (i = 0; i < 5; i++) {
        for (j = 0; j < 5; j++) {
            if (!usadoProp[i] && !usadoObj[j] && prop[i] == obj[j]) {
                (*ap)++;
                usadoProp[i] = 1;
                usadoObj[j] = 1;
            }
        }
    }
}

int main()
{
    FILE *entrada, *salida;
    int n = 0, i, a, b, coherente;

    entrada = fopen("MIND.DAT", "r");
    salida = fopen("MIND.OUT", "w");
    for (i = 0; i < 5; i++)
        fscanf(entrada, "%d", &objetivo[i]);

    while (fscanf(entrada, "%d", &jugadas[n][0]) == 1) {
        for (i = 1; i < 5; i++)
            fscanf(entrada, "%d", &jugadas[n][i]);
        comparar(objetivo, jugadas[n], &aciertos[n], &aprox[n]);
        coherente = 1;
        for (i = 0; i < n; i++) {
            comparar(jugadas[n], jugadas[i], &a, &b);
            if (a != aciertos[i] || b != aprox[i])
                coherente = 0;
        }
        if (coherente)
            fprintf(salida, "%d %d C\n", aciertos[n], aprox[n]);
        else
            fprintf(salida, "%d %d N\n", aciertos[n], aprox[n]);
        n++;
    }
    fclose(entrada);
    fclose(salida);
    return 0;
}
