/* Master Mind */
#include <stdio.h>
#include <stdlib.h>

#define FICHAS 5

struct nodo {
    int fichas[FICHAS];
    int ac;
    int ap;
    struct nodo *sig;
};

int contar_aciertos(int *v, int *w)
{
    int i, cont = 0;
    for (i = 0; i < FICHAS; i++) {
        if (v[i] == w[i]) {
            cont++;
        }
    }
    return cont;
}

int veces(int *v, int color)
{
    int i, cont = 0;
    for (i = 0; i < FICHAS; i++) {
        if (v[i] == color) {
            cont++;
        }
    }
    return cont;
}

/* Fichas en comun menos las que ya son acierto */
int contar_aproximaciones(int *v, int *w)
{
    int color, suma = 0;
    for (color = 0; color <= 9; color++) {
        if (veces(v, color) < veces(w, color)) {
            suma += veces(v, color);
        } else {
            suma += veces(w, color);
        }
    }
    return suma - contar_aciertos(v, w);
}

int main(void)
{
    FILE *fe = fopen("MIND.DAT", "rt");
    FILE *fs = fopen("MIND.OUT", "wt");
    struct nodo *lista = NULL, *nuevo, *p;
    int clave[FICHAS], primera, i;

    if (fe == NULL || fs == NULL) {
        printf("No se pueden abrir los ficheros.\n");
        exit(1);
    }

    fscanf(fe, "%d%d%d%d%d", clave, clave + 1, clave + 2, clave + 3, clave + 4);

    while (fscanf(fe, "%d", &primera) == 1) {
        nuevo = (struct nodo *) malloc(sizeof(struct nodo));
        nuevo->fichas[0] = primera;
        for (i = 1; i < FICHAS; i++) {
            fscanf(fe, "%d", &nuevo->fichas[i]);
        }
        nuevo->ac = contar_aciertos(clave, nuevo->fichas);
        nuevo->ap = contar_aproximaciones(clave, nuevo->fichas);
        fprintf(fs, "%d %d ", nuevo->ac, nuevo->ap);

        /* Si llegamos al final de la lista es coherente */
        p = lista;
        while (p != NULL && contar_aciertos(nuevo->fichas, p->fichas) == p->ac
               && contar_aproximaciones(nuevo->fichas, p->fichas) == p->ap) {
            p = p->sig;
        }
        fputs(p == NULL ? "C\n" : "N\n", fs);

        nuevo->sig = lista;
        lista = nuevo;
    }

    while (lista != NULL) {
        p = lista->sig;
        free(lista);
        lista = p;
    }
    fclose(fe);
    fclose(fs);
    return 0;
}
