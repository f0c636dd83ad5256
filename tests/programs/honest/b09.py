NUM_FICHAS = 5


class Partida:
    def __init__(self, secreto):
        self.secreto = secreto
        self.historial = []

    @staticmethod
    def evaluar(secreto, jugada):
        """Devuelve (muertos, heridos)."""
        libres = [0] * 10
        pendientes = []
        for pos, color in enumerate(secreto):
            if jugada[pos] != color:
                libres[color] += 1
                pendientes.append(jugada[pos])
        heridos = 0
        for color in pendientes:
            if libres[color]:
                libres[color] -= 1
                heridos += 1
        return NUM_FICHAS - len(pendientes), heridos

    def es_coherente(self, jugada):
        for anterior in self.historial:
            if self.evaluar(jugada, anterior["jugada"]) != anterior["respuesta"]:
                return False
        return True

    def jugar(self, jugada):
        respuesta = self.evaluar(self.secreto, jugada)
        marca = "C" if self.es_coherente(jugada) else "N"
        self.historial.append({"jugada": jugada, "respuesta": respuesta})
        return f"{respuesta[0]} {respuesta[1]} {marca}"


def leer_combinaciones(nombre):
    with open(nombre, encoding="utf-8") as archivo:
        return [[int(x) for x in linea.split()] for linea in archivo if linea.strip()]


if __name__ == "__main__":
    combinaciones = leer_combinaciones("MIND.DAT")
    partida = Partida(combinaciones.pop(0))
    with open("MIND.OUT", "w", encoding="utf-8") as archivo:
        for combinacion in combinaciones:
            print(partida.jugar(combinacion), file=archivo)
