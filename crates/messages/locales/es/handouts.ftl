rules_sheet =
    # { $title }: las reglas

    Tu programa intenta predecir las secuencias secretas de los demás participantes, y los suyos intentan predecir las tuyas.

    ## Qué hay que enviar

    - **Un programa**, en un archivo fuente o en varios: { $languages }. Si prefieres no programar, envía un archivo
      `oracle.formula` con una fórmula como `2*a(n-1) - a(n-2)`.
    - **Diez secuencias** de exactamente 1000 números enteros, cada uno entre 1 y 1000: diez archivos en una carpeta
      `secuencias`, o un archivo `secuencias` con diez líneas, diez listas o diez columnas. Puede ser texto, CSV, `.xlsx` u `.ods`.

    Envíalos en un zip o sueltos, hasta 32 MB en total. Recibirás una respuesta con un resguardo. Puedes enviar un programa
    nuevo, secuencias nuevas, o las dos cosas, hasta que se cierre el concurso.{ $deadline }{ $contact }

    Para cualquier otro lenguaje, o para elegir tus propias órdenes, añade un archivo `entry.toml`. `build` es opcional.
    Pregunta antes si la máquina de la organización tiene tus herramientas.

    ```toml
    build = "cc -O3 main.c modelo.c -o oraculo"
    run = "./oraculo"
    ```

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

    El programa `adivina` es libre, y ejecuta participaciones en Linux (en Windows, con WSL). Pide su paquete a la organización,
    descomprímelo y ejecuta `bin/adivina`. O, con Rust, ejecuta `cargo install --locked --path .` en su carpeta de código.

    ```sh
    adivina contest starter python mi-entrada --lang es    # un programa que funciona y diez secuencias
    adivina contest check mi-entrada --trace --lang es     # qué falla, si algo falla, y una ronda turno a turno
    adivina god rate mi-entrada                            # cuánto ganarían tus secuencias
    ```
starter_settings =
    title = "Oráculo"

    # Cuándo deja `contest add` de aceptar participaciones, con su diferencia respecto a UTC; y adónde se envían.
    # deadline = "2027-06-28T23:59:59-03:00"
    # contact = "club@example.org"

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
statement =
    # Mastermind

    Un jugador esconde una fila secreta de cinco fichas de colores. El otro intenta descubrirla proponiendo filas. Escribe un
    programa que arbitre una partida. Los colores son los dígitos del 0 al 9, y pueden repetirse.

    ## Cómo se juzga una propuesta

    - Un **acierto** es una posición en la que la propuesta y el secreto tienen el mismo color.
    - Una **aproximación** empareja una ficha de la propuesta con una del secreto que tiene su color, pero está en otra posición.
    - Primero se cuentan los aciertos, y ninguna ficha de ninguna de las dos filas se empareja más de una vez.

    Una propuesta es **coherente** si podría ser el secreto, con todo lo que se sabía al hacerla. Es decir: si fuera el
    secreto, cada propuesta anterior habría obtenido los aciertos y aproximaciones que obtuvo. La primera siempre es coherente.

    ## Entrada

    El archivo `MIND.DAT`. Su primera línea es el secreto, y cada una de las demás es una propuesta. Una línea son cinco dígitos,
    con un espacio entre cada dos. Hay como mucho { $most_guesses } propuestas. Pueden repetirse, y seguir después de la ganadora.

    ## Salida

    El archivo `MIND.OUT`, con una línea por propuesta: sus aciertos, sus aproximaciones, y `C` si es coherente o `N` si no
    lo es. Hay un espacio entre cada dos, y nada más.

    ## Ejemplo

    `MIND.DAT`:

    ```text
    { $input }
    ```

    `MIND.OUT`:

    ```text
    { $output }
    ```

    La segunda propuesta no es coherente. Si fuera el secreto, la primera habría obtenido tres aciertos, y obtuvo dos.

    ## Límites

    En cada prueba, { $seconds } s de procesador, y otro tanto por cada { $guesses } propuestas; y { $memory } MB de memoria.

    ## Entrega

    Entrega tu código fuente: un archivo, varios, o tu proyecto en un zip. Abre los dos archivos solo por su nombre, en la
    carpeta actual. Un programa incumple este enunciado si lee la partida del teclado, muestra la respuesta en vez de
    escribirla, pide el nombre de un archivo, o usa una ruta de tu propio ordenador.
rules_deadline = {" "}Se cierra el **{ $deadline }**.
rules_contact = {" "}Envíos y consultas: { $contact }
