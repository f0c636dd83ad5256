rules_sheet =
    # { $title }: las reglas

    Tu programa intenta predecir las secuencias secretas de los demás participantes, y los suyos intentan predecir las tuyas.

    ## Qué hay que enviar

    - **Un programa**, en un único archivo fuente: { $languages }. Si prefieres no programar, envía un archivo `oracle.formula`
      con una fórmula como `2*a(n-1) - a(n-2)`.
    - **Diez secuencias** de exactamente 1000 números enteros, cada uno entre 1 y 1000: diez archivos en una carpeta
      `sequences`, o diez líneas en un archivo `sequences.txt`.

    Envíalos en un zip o sueltos, hasta 32 MB en total. Recibirás una respuesta con un resguardo. Puedes enviar un programa
    nuevo, secuencias nuevas, o las dos cosas, hasta que se cierre el concurso.

    ## Qué hace tu programa

    1. Lee un número de una línea de su entrada estándar.
    2. Si el número es 0, termina.
    3. Escribe en una línea su predicción del número siguiente, y nada más, vacía el búfer de salida, y vuelve al paso 1.

    Arranca de cero en cada ronda, sin red y sin más archivos que los suyos. En una ronda puede usar:

    | tiempo de procesador | tiempo de reloj | memoria |
    |---|---|---|
    | { $cpu } s | { $wall } s | { $memory } MB |

    En una secuencia más larga, los dos tiempos son por cada 1000 números. Un programa que falla o supera un límite conserva
    sus puntos, y pierde el resto de esa ronda.

    ## Puntos

    - En cada una de tus diez rondas haces de **dios**, y todos los demás de **oráculo**. En las rondas extra de la
      organización todos hacen de oráculo.
    - Un oráculo gana un punto por cada número que predice.
    - El dios gana los puntos del mejor oráculo menos los del peor. Por eso las mejores secuencias no son ni muy fáciles ni
      muy difíciles.
    - Gana el total más alto.

    ## Pruébalo antes

    ```sh
    adivina contest starter python mi-entrada --lang es    # un programa que funciona y diez secuencias
    adivina contest check mi-entrada --trace --lang es     # qué falla, si algo falla, y una ronda turno a turno
    adivina god rate mi-entrada                            # cuánto ganarían tus secuencias
    ```
starter_settings =
    title = "Oráculo"

    # De todo lo que se entrega a los participantes: "en" o "es".
    language = "es"

    # Oráculos incorporados que juegan todas las rondas para comparar, sin puesto. `adivina oracle list` los nombra.
    guests = ["champion"]

    # Si se puede presentar como propio un oráculo incorporado, como el campeón.
    allow_builtin = false

    # Si las secuencias de las ediciones cerradas se juegan como rondas extra.
    keep_sequences = false

    # Para cada programa en cada ronda. En secuencias más largas, los dos tiempos son por cada 1000 números.
    # Tras un cambio, `adivina contest rules` vuelve a imprimir las reglas.
    {"["}limits]
    cpu_seconds = 10
    wall_seconds = 30
    memory_mb = 512
