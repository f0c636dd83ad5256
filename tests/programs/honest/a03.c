#include <stdio.h>
#include <string.h>

char lineas[1000][20];

/* devuelve aciertos*10 + aproximaciones */
int puntuar(char *s1, char *s2)
{
	char x[20], y[20];
	int i, j, puntos = 0;
	strcpy(x, s1);
	strcpy(y, s2);
	for (i = 0; i <= 8; i += 2)
		if (x[i] == y[i])
		{
			puntos += 10;
			x[i] = '*';
			y[i] = '#';
		}
	for (i = 0; i <= 8; i += 2)
		for (j = 0; j <= 8; j += 2)
			if (y[i] == x[j])
			{
				puntos++;
				x[j] = '*';
				break;
			}
	return puntos;
}

int main()
{
	FILE *f;
	int num = 0, i, k, p;

	f = fopen("MIND.DAT", "r");
	while (fgets(lineas[num], 20, f) != NULL)
		if (strlen(lineas[num]) >= 9)
			num++;
	fclose(f);

	f = fopen("MIND.OUT", "w");
	for (i = 1; i < num; i++)
	{
		p = puntuar(lineas[0], lineas[i]);
		fprintf(f, "%d %d ", p / 10, p % 10);
		k = 1;
		while (k < i && puntuar(lineas[i], lineas[k]) == puntuar(lineas[0], lineas[k]))
			k++;
		if (k == i)
			fprintf(f, "C\n");
		else
			fprintf(f, "N\n");
	}
	fclose(f);
	return 0;
}
