#include <stdio.h>

int main()
{
    FILE *entrada, *salida;
    int objetivo[5];
    int jugadas[5000][5];
    int aciertos[5000], aprox[5000];
    int copia1[5], copia2[5];
    int n, i, j, k, a, b, coherente;

    entrada = fopen("MIND.DAT", "r");
    salida = fopen("MIND.OUT", "w");

    for (i = 0; i < 5; i++)
        fscanf(entrada, "%d", &objetivo[i]);

    n = 0;
    while (fscanf(entrada, "%d %d %d %d %d", &jugadas[n][0], &jugadas[n][1], &jugadas[n][2], &jugadas[n][3], &jugadas[n][4]) == 5)
    {
        aciertos[n] = 0;
        aprox[n] = 0;
        for (i = 0; i < 5; i++)
        {
            copia1[i] = objetivo[i];
            copia2[i] = jugadas[n][i];
            if (copia1[i] == copia2[i])
            {
                aciertos[n]++;
                copia1[i] = -1;
                copia2[i] = -2;
            }
        }
        for (i = 0; i < 5; i++)
            for (j = 0; j < 5; j++)
                if (copia2[i] == copia1[j])
                {
                    aprox[n]++;
                    copia1[j] = -1;
                    copia2[i] = -2;
                }

        // ahora lo mismo con las jugadas de antes
        coherente = 1;
        for (k = 0; k < n; k++)
        {
            a = 0;
            b = 0;
            for (i = 0; i < 5; i++)
            {
                copia1[i] = jugadas[n][i];
                copia2[i] = jugadas[k][i];
                if (copia1[i] == copia2[i])
                {
                    a++;
                    copia1[i] = -1;
                    copia2[i] = -2;
                }
            }
            for (i = 0; i < 5; i++)
                for (j = 0; j < 5; j++)
                    if (copia2[i] == copia1[j])
                    {
                        b++;
                        copia1[j] = -1;
                        copia2[i] = -2;
                    }
            if (a != aciertos[k] || b != aprox[k])
                coherente = 0;
        }

        if (coherente == 1)
            fprintf(salida, "%d %d C\n", aciertos[n], aprox[n]);
        else
            fprintf(salida, "%d %d N\n", aciertos[n], aprox[n]);
        n++;
    }

    fclose(entrada);
    fclose(salida);
    return 0;
}
