#include <stdio.h>

#define N 5
#define MAXPROP 1500

typedef int tCombinacion[N];
typedef struct {
    int muertos;
    int heridos;
} tResultado;

int leerCombinacion(FILE *fich, tCombinacion c);
int veces(tCombinacion c, int color);
tResultado evaluar(tCombinacion secreta, tCombinacion intento);

int main(void)
{
    tCombinacion secreta, intentos[MAXPROP];
    tResultado res[MAXPROP], aux;
    FILE *fe, *fs;
    int cont, j, vale;

    if ((fe = fopen("MIND.DAT", "r")) == NULL) {
        printf("Error al abrir el fichero\n");
    } else {
        fs = fopen("MIND.OUT", "w");
        leerCombinacion(fe, secreta);
        cont = 0;
        while (leerCombinacion(fe, intentos[cont]) == N) {
            res[cont] = evaluar(secreta, intentos[cont]);
            vale = 1;
            j = 0;
            while (vale && j < cont) {
                aux = evaluar(intentos[cont], intentos[j]);
                vale = (aux.muertos == res[j].muertos) && (aux.heridos == res[j].heridos);
                j++;
            }
            fprintf(fs, "%d %d %c\n", res[cont].muertos, res[cont].heridos, vale ? 'C' : 'N');
            cont++;
        }
        fclose(fs);
        fclose(fe);
    }
    return 0;
}

/* Devuelve cuantas fichas ha podido leer */
int leerCombinacion(FILE *fich, tCombinacion c)
{
    int leidas = 0;
    while (leidas < N && fscanf(fich, "%d", &c[leidas]) == 1)
        leidas++;
    return leidas;
}

int veces(tCombinacion c, int color)
{
    int i, v = 0;
    for (i = 0; i < N; i++)
        if (c[i] == color)
            v++;
    return v;
}

tResultado evaluar(tCombinacion secreta, tCombinacion intento)
{
    tResultado r = {0, 0};
    int i, color;

    for (color = 0; color <= 9; color++) {
        if (veces(secreta, color) < veces(intento, color))
            r.heridos = r.heridos + veces(secreta, color);
        else
            r.heridos = r.heridos + veces(intento, color);
    }
    for (i = 0; i < N; i++) {
        if (secreta[i] == intento[i]) {
            r.muertos++;
            r.heridos--;
        }
    }
    return r;
}
