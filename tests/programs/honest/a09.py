def leer_fichero(nombre):
    combinaciones = []
    with open(nombre) as fich:
        for lin in fich:
            lin = lin.strip().replace(' ', '')
            if lin != '':
                combinaciones.append(lin)
    return combinaciones[0], combinaciones[1:]


def num_aciertos(c1, c2):
    n = 0
    for pos in range(5):
        if c1[pos] == c2[pos]:
            n += 1
    return n


def num_aprox(c1, c2):
    total = 0
    for color in '0123456789':
        total += min(c1.count(color), c2.count(color))
    # los aciertos no cuentan como aproximacion
    return total - num_aciertos(c1, c2)


def es_coherente(jugada, previas, clave):
    for p in previas:
        if num_aciertos(jugada, p) != num_aciertos(clave, p):
            return False
        if num_aprox(jugada, p) != num_aprox(clave, p):
            return False
    return True


# programa principal
clave, jugadas = leer_fichero('MIND.DAT')
texto = ''
for k, jugada in enumerate(jugadas):
    if es_coherente(jugada, jugadas[:k], clave):
        coh = 'C'
    else:
        coh = 'N'
    texto += f'{num_aciertos(clave, jugada)} {num_aprox(clave, jugada)} {coh}\n'

with open('MIND.OUT', 'w') as fich:
    fich.write(texto)
