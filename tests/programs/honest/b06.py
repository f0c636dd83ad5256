def comparar(objetivo, propuesta):
    aciertos = 0
    aproximaciones = 0
    resto_objetivo = []
    resto_propuesta = []
    for i in range(5):
        if objetivo[i] == propuesta[i]:
            aciertos = aciertos + 1
        else:
            resto_objetivo.append(objetivo[i])
            resto_propuesta.append(propuesta[i])
    for ficha in resto_propuesta:
        if ficha in resto_objetivo:
            aproximaciones = aproximaciones + 1
            resto_objetivo.remove(ficha)
    return [aciertos, aproximaciones]


with open("MIND.DAT", "r") as fichero:
    lineas = fichero.readlines()

objetivo = lineas[0].split()
propuestas = []
resultados = []
for i in range(1, len(lineas)):
    if lineas[i].strip() != "":
        propuestas.append(lineas[i].split())
        resultados.append(comparar(objetivo, lineas[i].split()))

with open("MIND.OUT", "w") as salida:
    for i in range(len(propuestas)):
        letra = "C"
        for j in range(i):
            if comparar(propuestas[i], propuestas[j]) != resultados[j]:
                letra = "N"
        salida.write(str(resultados[i][0]) + " " + str(resultados[i][1]) + " " + letra + "\n")
