def comparar(objetivo, propuesta):
    aciertos = 0
    resto_obj = []
    resto_prop = []
    for i in range(5):
        if objetivo[i] == propuesta[i]:
            aciertos += 1
        else:
            resto_obj.append(objetivo[i])
            resto_prop.append(propuesta[i])
    aproximaciones = 0
    for ficha in resto_prop:
        if ficha in resto_obj:
            aproximaciones += 1
            resto_obj.remove(ficha)
    return aciertos, aproximaciones


with open("MIND.DAT", "r") as entrada, open("MIND.OUT", "w") as salida:
    objetivo = entrada.readline().split()
    anteriores = []

    for linea in entrada:
        propuesta = linea.split()
        if len(propuesta) == 5:
            ac, ap = comparar(objetivo, propuesta)
            letra = "C"
            for ant in anteriores:
                if comparar(propuesta, ant) != comparar(objetivo, ant):
                    letra = "N"
            salida.write(str(ac) + " " + str(ap) + " " + letra + "\n")
            anteriores.append(propuesta)
