#include <stdio.h>
#define MAX 10000

int comb[MAX][5];   /* la fila 0 es el objetivo */
int total;

void leer(void);
void comparar(int x[], int y[], int *negras, int *blancas);
char coherencia(int fila);

int main(void)
{
	FILE *f;
	int i, negras, blancas;

	leer();
	f = fopen("MIND.OUT", "w");
	for (i = 1; i < total; i++) {
		comparar(comb[0], comb[i], &negras, &blancas);
		fprintf(f, "%d %d %c\n", negras, blancas, coherencia(i));
	}
	fclose(f);
	return 0;
}

void leer(void)
{
	FILE *f;
	int num, leidos = 0;

	f = fopen("MIND.DAT", "r");
	if (f == NULL) {
		printf("Error al abrir el fichero\n");
		return;
	}
	while (fscanf(f, "%d", &num) != EOF) {
		comb[leidos / 5][leidos % 5] = num;
		leidos++;
	}
	total = leidos / 5;
	fclose(f);
}

void comparar(int x[], int y[], int *negras, int *blancas)
{
	int usada[5] = {0, 0, 0, 0, 0};
	int i, j;

	*negras = 0;
	*blancas = 0;
	for (i = 0; i < 5; i++)
		if (x[i] == y[i]) {
			(*negras)++;
			usada[i] = 1;
		}
	for (i = 0; i < 5; i++) {
		if (x[i] != y[i]) {
			j = 0;
			while (j < 5 && (usada[j] || x[j] != y[i]))
				j++;
			if (j < 5) {
				usada[j] = 1;
				(*blancas)++;
			}
		}
	}
}

char coherencia(int fila)
{
	int ant, n1, b1, n2, b2;

	for (ant = 1; ant < fila; ant++) {
		comparar(comb[0], comb[ant], &n1, &b1);
		comparar(comb[fila], comb[ant], &n2, &b2);
		if (n1 != n2 || b1 != b2)
			return 'N';
	}
	return 'C';
}
