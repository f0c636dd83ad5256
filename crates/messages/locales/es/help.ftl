about = Juegos de adivinar: Mastermind, concursos de Oráculo y nombres de robots
examples =
    Ejemplos:
      adivina mind judge MIND.DAT
      adivina contest demo
      adivina robot name --add serial-0042

    Códigos de salida: 0 hecho, 1 la respuesta es no, 2 uso o entrada incorrectos, 3 falla la máquina.
help_json = Escribe un documento JSON en stdout
help_lang = El idioma: en o es [por defecto: el del concurso, o en]

about_mind = Mastermind: juzga, resuelve y juega partidas
examples_mind =
    Ejemplo:
      adivina mind judge MIND.DAT

about_mind_judge = Puntúa cada propuesta de una partida y dice si es coherente con las anteriores
examples_mind_judge =
    Ejemplos:
      adivina mind judge                      de MIND.DAT a MIND.OUT
      adivina mind judge game.txt --explain
      adivina mind judge --check MIND.OUT     ¿es correcta mi salida?
help_mind_judge_file = La partida, o - para stdin: el secreto y después una propuesta por línea [por defecto: MIND.DAT]
help_mind_judge_output = Escribe los resultados en este archivo [por defecto: MIND.OUT si no se da ARCHIVO; si se da, stdout]
help_mind_judge_explain = Muestra, para cada N, la primera propuesta a la que contradice y por qué
help_mind_judge_check = Compara esta salida tuya con la correcta, sin escribir nada
help_mind_judge_strict = Acepta solo el formato exacto de las reglas: cinco dígitos separados por un espacio
help_mind_judge_symbols = Los colores, si no son dígitos ni nombres de color: RGBYOW, u oro,plata,cobre

about_mind_solve = Construye una estrategia para todos los secretos
examples_mind_solve =
    Ejemplos:
      adivina mind solve --board 4x6 --strategy knuth -o knuth.json
      adivina mind solve --board 4x7 --strategy optimal
      adivina mind solve --from 01234=1,2 --from 05617=0,2 -o - --text
help_mind_board = Las fichas y los colores [por defecto: 5x10]
help_mind_no_repeats = Ningún color se repite en un secreto ni en una propuesta, como en picas y fijas
help_mind_symbols = Los colores, como RGBYOW o rojo,verde,azul [por defecto: 1..N; desde diez colores, 0..9 y A..F]
help_mind_solve_strategy = Cómo se elige cada propuesta
help_mind_solve_first_guess = Empieza con esta propuesta
help_mind_possible_only = Juega solo códigos que puedan ser el secreto
help_mind_solve_from = Empieza tras esta fila; repite la opción para dar varias
help_mind_solve_max_guesses = Encuentra todo secreto con estas propuestas como mucho
help_mind_solve_time = Detiene `search` u `optimal` tras este tiempo, con el mejor árbol hallado [por defecto: 60 para `search`]
help_mind_solve_work = Detiene `search` tras estas rondas, en lugar de --time, para obtener el mismo árbol en cualquier máquina
help_mind_solve_memory = Lo más que `search` u `optimal` pueden guardar en memoria, en MB o con unidad [por defecto: 2GB]
help_mind_solve_checkpoint = Guarda el avance de `optimal` en este archivo cada pocos segundos, y continúa desde él si existe
help_mind_solve_threads = Cuántos hilos usar [por defecto: uno por núcleo]
help_mind_solve_output = Escribe el árbol en este archivo, comprimido si su nombre acaba en .gz; con -, lo muestra en lugar del resumen
help_mind_solve_text = Escribe el árbol como texto sangrado, para leerlo o imprimirlo, en lugar de JSON

about_mind_verify = Juega un árbol contra todos los secretos, puntuando de la forma más sencilla
examples_mind_verify =
    Ejemplo:
      adivina mind verify knuth.json
help_mind_verify_tree = Un árbol escrito por `mind solve -o`, o - para stdin

about_mind_hint = Dice cuántos secretos quedan y qué jugar ahora
examples_mind_hint =
    Ejemplo:
      adivina mind hint --board 4x6 1122=1,0 1344=0,1
help_mind_hint_rows = La partida hasta ahora
help_mind_strategy = Cómo elige el motor [por defecto: `optimal` si le da tiempo; si no, `entropy`]
help_mind_time = Cuánto puede pensar el motor en cada posición
help_mind_tree = Sigue este árbol guardado mientras la partida lo siga; también fija el tablero

about_mind_review = Repasa una partida, comparando cada propuesta con la del motor
examples_mind_review =
    Ejemplos:
      adivina mind review MIND.DAT
      adivina mind review --board 4x6 1122=1,0 1344=0,1 3526=1,2
help_mind_review_game = Un archivo en el formato del juez, o las filas de la partida

about_mind_play = Adivina un código en la terminal, o deja que el motor adivine el tuyo
examples_mind_play =
    Ejemplos:
      adivina mind play --board 4x6 --symbols RGBYOW
      adivina mind play --solver
help_mind_play_secret = El código que hay que adivinar [por defecto: uno al azar]
help_mind_play_solver = Piensa tú un código y puntúa las propuestas del motor

about_mind_gen = Escribe pruebas para el ejercicio del juez: NN.dat y su NN.out correcto
examples_mind_gen =
    Ejemplo:
      adivina mind gen tests --seed 7
help_mind_gen_dir = Dónde escribirlas; no se sobrescribe ningún otro archivo
help_mind_gen_seed = Vuelve a crear las mismas pruebas [por defecto: una al azar, que se muestra]

about_mind_grade = Califica programas de estudiantes que convierten MIND.DAT en MIND.OUT
examples_mind_grade =
    Ejemplos:
      adivina mind grade class -o marks.csv
      adivina mind grade class --tests tests --lang es
help_mind_grade_submissions = Una carpeta con un archivo fuente o una subcarpeta por estudiante
help_mind_grade_tests = Una carpeta de archivos NN.dat [por defecto: las pruebas que escribe `mind gen`]
help_mind_grade_seed = La semilla de las pruebas generadas
help_mind_grade_strict = No perdona los finales de línea ni los espacios al final
help_mind_grade_time = El tiempo de procesador de una prueba, y otro tanto por cada 250 propuestas
help_mind_grade_memory = La memoria de una prueba
help_mind_grade_csv = Muestra la tabla como CSV, y nada más
help_mind_grade_cache = Guarda lo compilado y lo ejecutado en esta carpeta, para que al volver a calificar solo se ejecute lo que haya cambiado
help_mind_grade_output = Escribe además la tabla en este archivo, como CSV
help_jobs = Cuántos programas ejecutar a la vez [por defecto: uno por núcleo]
help_no_sandbox = Ejecuta los programas con todos tus permisos; solo para programas de confianza

about_contest = Oráculo: organiza concursos entre programas que predicen las secuencias de los demás
examples_contest =
    Ejemplo:
      adivina contest demo

about_contest_demo = Escribe el concurso de ejemplo y lo juega
examples_contest_demo =
    Ejemplo:
      adivina contest demo
help_contest_dir = La carpeta del concurso

about_contest_init = Escribe un concurso listo para editar, con participaciones de ejemplo; no sobrescribe nada
examples_contest_init =
    Ejemplo:
      adivina contest init club

about_contest_rules = Muestra la hoja de reglas para participantes, con los límites actuales del concurso
examples_contest_rules =
    Ejemplo:
      adivina contest rules club > club/RULES.md

about_contest_starter = Escribe una participación de partida: un programa que funciona y diez secuencias que nadie más tiene
examples_contest_starter =
    Ejemplo:
      adivina contest starter python my-entry
help_contest_starter_language = Su nombre o extensión, como c, python o js; o formula
help_contest_starter_dir = Una carpeta nueva o vacía

about_contest_check = Comprueba una participación antes de enviarla: sus secuencias, su compilación y cómo juega
examples_contest_check =
    Ejemplo:
      adivina contest check my-entry
help_contest_check_entry = La carpeta de la participación
help_contest_check_contest = Usa los límites de este concurso [por defecto: los del concurso que contiene la participación, si lo hay]
help_contest_check_trace = Muestra una ronda turno a turno: la que falló o, si no, la primera

about_contest_add = Archiva una participación tal como llegó, si supera la comprobación, y muestra una respuesta para enviar
examples_contest_add =
    Ejemplos:
      adivina contest add club ana ana.zip
      adivina contest add club bea oracle.py sequences.txt

    Admite hasta 32 MB y 2000 archivos. Con solo un programa, o solo secuencias, la otra mitad queda como estaba.
help_contest_add_name = El nombre de quien participa
help_contest_add_files = Lo que ha enviado: zips, archivos sueltos o una carpeta

about_contest_run = Compila las participaciones, juega todas las rondas y escribe los resultados
examples_contest_run =
    Ejemplos:
      adivina contest run club --skip-invalid
      adivina contest run club --nats nats://127.0.0.1:4222
help_contest_run_skip_invalid = Juega sin las participaciones que no son válidas o no compilan
help_contest_run_fresh = Vuelve a jugarlo todo, y conserva solo lo compilado
help_contest_run_anonymous = Muestra a cada participante con un nombre de robot; la clave se escribe en CARPETA/anonymous-key.csv
help_contest_run_reveal = Incluye en el informe las secuencias y el final del stderr de cada programa
help_nats = El servidor NATS: nats://HOST:PUERTO o tls://HOST:PUERTO. Para USUARIO:CONTRASEÑA o un token, define ADIVINA_NATS_LOGIN
help_nats_creds = Un archivo .creds, o uno con una semilla NKey
help_nats_ca = El certificado de la autoridad que firmó el del servidor; hace obligatorio TLS
help_nats_cert = Un certificado para este cliente
help_nats_key = La clave privada de ese certificado

about_contest_close = Congela las participaciones y los resultados como una edición, y pasa a la siguiente
examples_contest_close =
    Ejemplo:
      adivina contest close club 2026
help_contest_close_name = El nombre de la edición

about_contest_worker = Compila y juega trabajos de los concursos de un servidor NATS, hasta que se le detenga
examples_contest_worker =
    Ejemplo:
      adivina contest worker --nats nats://127.0.0.1:4222

about_oracle = Predice secuencias de números con los oráculos incluidos
examples_oracle =
    Ejemplo:
      adivina oracle explain sequence.txt

about_oracle_play = Lee un número de cada línea y escribe una predicción del siguiente, hasta un 0 o el final de la entrada
examples_oracle_play =
    Ejemplos:
      adivina oracle play --model stride
      seq 5 5 50 | adivina oracle play
help_oracle_play_model = El oráculo; `adivina oracle list` los enumera
help_oracle_play_formula = Predice con esta fórmula, como '2*a(n-1) - a(n-2)'; donde no tiene valor, responde ?

about_oracle_list = Enumera los oráculos incluidos
examples_oracle_list =
    Ejemplo:
      adivina oracle list

about_oracle_eval = Mide los aciertos de un oráculo en archivos de secuencias
examples_oracle_eval =
    Ejemplos:
      adivina oracle eval corpus.txt --model ppm
      adivina oracle eval club/extra/*.txt --entry club/entries/ana
help_oracle_eval_corpora = Archivos de líneas `nombre: n n n ...`, archivos de secuencias de un concurso, o carpetas de ellos
help_oracle_eval_model = Un oráculo incluido; `adivina oracle list` los enumera
help_oracle_eval_entry = El programa de la carpeta de esta participación, en lugar de un oráculo incluido

about_oracle_explain = Dice qué regla encuentra el campeón en una secuencia y qué espera a continuación
examples_oracle_explain =
    Ejemplos:
      adivina oracle explain sequence.txt
      echo 1 1 2 3 5 8 13 21 34 55 89 144 | adivina oracle explain -
help_oracle_explain_file = Un archivo con una secuencia o varias, o - para stdin

about_god = Escribe y valora las secuencias que llevas a un concurso
examples_god =
    Ejemplo:
      adivina god make my-entry/sequences

about_god_make = Escribe diez secuencias elegidas para separar a los oráculos, o una a partir de una fórmula
examples_god_make =
    Ejemplos:
      adivina god make my-entry/sequences
      adivina god make my-entry/sequences --formula 'a(n-1) + a(n-2)' --start 1,1
help_god_make_dir = Dónde escribir de 01.txt a 10.txt; no se sobrescribe nada
help_god_make_seed = Vuelve a crear las mismas secuencias; quien conozca la semilla también puede [por defecto: una secreta]
help_god_make_formula = Escribe una secuencia con esta fórmula, reducida a 1..1000, con el primer número libre
help_god_make_start = Los primeros términos de la fórmula
help_god_against = Prueba las secuencias con las participaciones de este concurso, en lugar de los oráculos incluidos

about_god_rate = Muestra cuánto ganaría un dios con unas secuencias, y a qué oráculos distinguen
examples_god_rate =
    Ejemplo:
      adivina god rate my-entry --against last-year
help_god_rate_path = Un archivo de secuencias, una carpeta de ellos o una participación

about_robot = Da a los robots nombres únicos e impredecibles, y los conserva
examples_robot =
    Ejemplo:
      adivina robot name --add serial-0042
help_robot_registry = El registro [por defecto: adivina/robots.db en tu carpeta de datos]

about_robot_add = Añade robots, que no tienen nombre hasta que se les pide
examples_robot_add =
    Ejemplo:
      adivina robot add serial-0042 serial-0043
help_robot_ids = Tu propio texto para cada robot, como un número de serie; con -, lee uno de cada línea de stdin

about_robot_name = Muestra los nombres de unos robots; la primera consulta sortea uno
examples_robot_name =
    Ejemplo:
      adivina robot name --add serial-0042
help_robot_name_add = Añade los robots que aún no están en el registro
help_robot_name_with_id = Escribe cada ID y un tabulador antes de su nombre

about_robot_reset = Borra los nombres de unos robots; la siguiente consulta sortea otro
examples_robot_reset =
    Ejemplo:
      adivina robot reset serial-0042

about_robot_remove = Elimina robots; sus nombres se tratan como en un reinicio
examples_robot_remove =
    Ejemplo:
      adivina robot remove serial-0042

about_robot_mint = Añade y nombra muchos robots a la vez, todos o ninguno
examples_robot_mint =
    Ejemplo:
      adivina robot mint 500 --batch order-77 > labels.tsv
help_robot_mint_count = Cuántos robots
help_robot_mint_batch = Recuerda el lote con esta clave, para que la misma orden vuelva a mostrarlo

about_robot_list = Enumera los robots y sus nombres
examples_robot_list =
    Ejemplo:
      adivina robot list --all --csv > robots.csv
help_robot_list_csv = Escribe CSV
help_robot_list_all = Añade los nombres retirados

about_robot_status = Muestra el patrón y cuántos nombres están en uso, retirados y libres
examples_robot_status =
    Ejemplo:
      adivina robot status --json

about_robot_whois = Muestra quién tiene o tuvo un nombre, y cuándo
examples_robot_whois =
    Ejemplo:
      adivina robot whois rx837
help_robot_whois_name = El nombre, en mayúsculas o minúsculas si el patrón solo admite unas

about_robot_import = Incorpora ID y nombres ya existentes desde un archivo CSV, todos o ninguno
examples_robot_import =
    Ejemplo:
      adivina robot import fleet.csv
help_robot_import_file = CSV con las columnas id y name y, si se quiere, las de `list --all --csv`; con -, lee stdin

about_robot_verify = Busca daños en todo el registro, o en una copia de seguridad
examples_robot_verify =
    Ejemplo:
      adivina robot verify --registry backup.db

about_robot_init = Crea un registro con ajustes distintos de los habituales
examples_robot_init =
    Ejemplos:
      adivina robot init --pattern 'LAB-[A-Z]{"{"}3{"}"}[0-9]{"{"}2{"}"}' --reuse
      adivina robot init --readable --check-char --avoid rude-words.txt
help_robot_init_pattern = Los nombres, con literales, clases y repeticiones fijas [por defecto: [A-Z]{"{"}2{"}"}[0-9]{"{"}3{"}"}]
help_robot_init_readable = Usa un patrón ya hecho sin caracteres que se confundan, como O y 0: 64 millones de nombres como K7W-4HC
help_robot_init_avoid = No da nunca un nombre que contenga una palabra o frase de este archivo, en mayúsculas o minúsculas, con o sin tildes
help_robot_init_check_char = Termina cada nombre con un carácter que delata cualquier carácter erróneo, o dos vecinos intercambiados
help_robot_init_reuse = Deja libres los nombres borrados, en lugar de retirarlos para siempre

about_completions = Escribe un script que completa las órdenes de adivina en una shell
examples_completions =
    Ejemplo:
      adivina completions bash > ~/.local/share/bash-completion/completions/adivina
help_completions_shell = La shell

about_man = Escribe una página de manual por cada orden
examples_man =
    Ejemplo:
      adivina man ~/.local/share/man/man1
help_man_dir = Dónde escribirlas

value_code = CÓDIGO
value_contest = CONCURSO
value_dir = CARPETA
value_entry = PARTICIPACIÓN
value_file = ARCHIVO
value_guess = PROPUESTA
value_exact = ACIERTOS
value_near = APROXIMACIONES
value_key = CLAVE
value_lang = IDIOMA
value_language = LENGUAJE
value_name = NOMBRE
value_out = SALIDA
value_path = RUTA
value_pegsxcolours = FICHASxCOLORES
value_rounds = RONDAS
value_seconds = SEGUNDOS
value_size = TAMAÑO
value_submissions = ENTREGAS
value_symbols = SÍMBOLOS
value_tree = ÁRBOL
