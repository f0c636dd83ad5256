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
help_mind_solve_first_guess = Empieza con esta propuesta
help_mind_possible_only = Juega solo códigos que puedan ser el secreto
help_mind_solve_from = Empieza tras esta fila; repite la opción para dar varias
help_mind_solve_until_bound = Parar la demostración cuando ningún total pueda bajar de este
help_mind_solve_max_guesses = Encuentra todo secreto con estas propuestas como mucho
help_mind_solve_strategy = Cómo se elige cada propuesta; `entropy`, salvo que una opción necesite `optimal`
help_mind_solve_minimise = Qué minimizar: el total de propuestas, o primero el peor caso y luego el total
help_mind_solve_time = Detenerse tras este tiempo, con el mejor árbol hasta entonces; `search` tiene 60 si no se indica
help_mind_solve_certificate = Escribir la demostración en este archivo, para que la compruebe `mind verify`
help_mind_solve_output = Escribir el árbol en este archivo: comprimido si el nombre acaba en .gz, y para Graphviz si acaba en .dot; con - se imprime en lugar del resumen
help_mind_solve_work = Detiene `search` tras estas rondas, en lugar de --time, para obtener el mismo árbol en cualquier máquina
help_mind_solve_memory = Lo más que `search` u `optimal` pueden guardar en memoria, en MB o con unidad [por defecto: 2GB]
help_mind_solve_checkpoint = Guarda el avance de `optimal` en este archivo cada pocos segundos, y continúa desde él si existe
help_mind_solve_threads = Cuántos hilos usar [por defecto: uno por núcleo]
help_mind_solve_text = Escribe el árbol como texto sangrado, para leerlo o imprimirlo, en lugar de JSON

about_mind_verify = Juega un árbol contra todos los secretos, puntuando de la forma más sencilla
examples_mind_verify =
    Ejemplo:
      adivina mind verify knuth.json
help_mind_verify_tree = Un árbol escrito por `mind solve -o`, o - para stdin
help_mind_verify_certificate = Comprobar también esta demostración de que ningún árbol es mejor

about_mind_hint = Dice cuántos secretos quedan y qué jugar ahora
examples_mind_hint =
    Ejemplo:
      adivina mind hint --board 4x6 1122=1,0 1344=0,1
help_mind_hint_rows = La partida hasta ahora
help_mind_hint_all = Listar todos los secretos que quedan, sean cuantos sean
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
help_mind_play_max_guesses = Terminar la partida tras este número de propuestas

about_mind_puzzle = Crear acertijos: pistas que dejan un único secreto
examples_mind_puzzle =
    Ejemplo:
      adivina mind puzzle --board 3x10 --no-repeats --clues 5 --count 10
help_mind_puzzle_clues = Cuántas pistas tiene cada uno, todas necesarias
help_mind_puzzle_seed = Repetir los mismos acertijos
help_mind_puzzle_count = Cuántos acertijos crear

about_mind_gen = Escribe pruebas para el ejercicio del juez: NN.dat y su NN.out correcto
examples_mind_gen =
    Ejemplo:
      adivina mind gen tests --seed 7
help_mind_gen_dir = Dónde escribirlas; no se sobrescribe ningún otro archivo
help_mind_gen_seed = Vuelve a crear las mismas pruebas [por defecto: una al azar, que se muestra]

about_mind_grade = Califica programas de estudiantes que convierten MIND.DAT en MIND.OUT
examples_mind_grade =
    Ejemplos:
      adivina mind grade moodle.zip --worksheet hoja.csv -o notas.csv --feedback comentarios.zip
      adivina mind grade entregas.zip --canvas notas.csv --out-of 100
      adivina mind grade clase --tests pruebas --lenient
help_mind_grade_submissions = La descarga de una plataforma, una carpeta o un zip con el trabajo de cada estudiante, o un solo archivo
help_mind_grade_tests = Una carpeta de archivos NN.dat [por defecto: las pruebas que escribe `mind gen`]
help_mind_grade_seed = La semilla de las pruebas generadas
help_mind_grade_strict = No tolera costumbres como mind.dat o conio.h, ni perdona los finales de línea o los espacios finales
help_mind_grade_time = El tiempo de procesador de una prueba, y otro tanto por cada 250 propuestas
help_mind_grade_memory = La memoria de una prueba
help_mind_grade_csv = Muestra la tabla como CSV, y nada más
help_mind_grade_cache = Guarda las compilaciones y las ejecuciones en esta carpeta [por defecto: tu carpeta de caché]
help_mind_grade_output = Escribe en este archivo la hoja rellenada; o, si no hay hoja, la tabla como CSV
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
help_contest_check_entry = La participación: su carpeta, un zip, o archivos sueltos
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

about_oracle_next = Dice qué sigue en una secuencia de enteros cualesquiera, y por qué regla
examples_oracle_next =
    Ejemplos:
      adivina oracle next 1 2 6 24 120
      adivina oracle next "1, -3, 9, -27, ..." --count 10
      adivina oracle next b000045.txt
help_oracle_next_terms = Los términos; o un b-file, un archivo de líneas `nombre: n n n`, o - para la entrada estándar
help_oracle_next_count = Cuántos términos dar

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
help_god_against = Prueba las secuencias con las participaciones de este concurso

about_god_rate = Muestra cuánto ganaría un dios con unas secuencias, y a qué oráculos distinguen
examples_god_rate =
    Ejemplo:
      adivina god rate my-entry --against last-year
help_god_rate_path = Un archivo de secuencias, una carpeta de ellos o una participación

about_robot = Da a los robots nombres únicos e impredecibles, y los conserva
examples_robot =
    Ejemplo:
      adivina robot name --add serial-0042
help_robot_registry = El archivo del registro, o la URL de un sitio que lo sirve, con un token en ADIVINA_TOKEN [por omisión: adivina/robots.db en tu carpeta de datos]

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
help_robot_list_all = Añade los nombres retirados; en una tabla, también los reservados y quién hizo qué

about_robot_status = Muestra el patrón y cuántos nombres están en uso, retirados y libres
examples_robot_status =
    Ejemplo:
      adivina robot status --json

about_robot_whois = Muestra quién tiene o tuvo un nombre, y cuándo
examples_robot_whois =
    Ejemplo:
      adivina robot whois rx837
help_robot_whois_name = El nombre, en mayúsculas o minúsculas si el patrón solo admite unas

about_robot_import = Incorpora ID, nombres y notas de una tabla, todos o ninguno
examples_robot_import = 
    Ejemplos:
      adivina robot import fleet.csv
      adivina robot import assets.xlsx --id-column Serial --name-column 'Asset Tag'
      adivina robot import --merge station-b.csv
help_robot_import_file = CSV, .xlsx u .ods, con las columnas id y name; las demás pasan a ser notas; - lee stdin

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

value_what = QUÉ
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
about_languages = Lista los lenguajes que admiten las participaciones y las soluciones, y cuáles tiene esta máquina
examples_languages =
    Ejemplo:
      adivina languages
about_mind_statement = Escribe el enunciado del ejercicio, para repartirlo
examples_mind_statement =
    Ejemplo:
      adivina mind statement -o enunciado.md --lang es
help_mind_statement_output = Lo escribe en este archivo, en Markdown
help_mind_statement_time = El tiempo de procesador que dará `mind grade`
help_mind_statement_memory = La memoria que dará `mind grade`
help_mind_grade_lenient = Pasa por alto leer del teclado, mostrar la respuesta, las rutas del ordenador del estudiante y pedir el nombre del archivo
help_mind_grade_out_of = La nota máxima [por defecto: la de la hoja de calificaciones, o 10]
help_mind_grade_worksheet = La hoja de calificaciones de Moodle, o el libro de calificaciones de Canvas, que hay que rellenar
help_mind_grade_canvas = Escribe las notas en este archivo, para importarlas en el libro de calificaciones de Canvas
help_mind_grade_column = La tarea del libro de calificaciones de Canvas
help_mind_grade_feedback = Escribe aquí un archivo por estudiante, con un nombre que la plataforma acepta de vuelta
help_mind_grade_fresh = Lo ejecuta todo de nuevo
help_contest_add_late = La acepta aunque el plazo haya terminado
about_contest_replay = Juega de nuevo las rondas de un participante, y escribe lo que se le puede contar: puntos, fallos y stderr
examples_contest_replay = 
    Ejemplos:
      adivina contest replay club ana -o ana.txt
      adivina contest replay club ana --round bea/03
help_contest_replay_name = El nombre del participante
help_contest_replay_round = Juega solo esta ronda; las de la organización son extra/NOMBRE
help_contest_replay_output = Lo escribe en este archivo
help_god_field = Los oráculos con los que probarlas: cinco programas sencillos como los de un club, o todos los incorporados
value_god = DIOS
value_sequence = SECUENCIA
about_serve = Sirve un sitio en el que se participa en un concurso, se entrega el ejercicio y se juega al Mastermind
examples_serve = 
    Ejemplos:
      adivina serve --demo
      adivina serve club
help_serve_dir = La carpeta del concurso [por defecto: ninguna, y solo se sirven los juegos]
help_serve_listen = La dirección y el puerto; el puerto 0 toma uno libre
help_serve_demo = Sirve un concurso nuevo en el que cualquier visitante puede organizar
about_contest_invite = Da a cada persona un enlace al sitio; el que tuviera deja de valer
examples_contest_invite = 
    Ejemplos:
      adivina contest invite club ana "Bea Paz" --url https://club.example.org
help_contest_invite_names = Los participantes o estudiantes
help_contest_invite_url = La dirección del sitio, tal como ellos la verán
value_address = DIRECCIÓN
value_term = TÉRMINO
help_robot_by = Quién lo hizo, según el historial; en un sitio, es la estación del token [por omisión: tu nombre de usuario]
help_robot_pool = El grupo de nombres [por omisión: el del robot o, si no, `default`]
help_robot_reason = Por qué, para el historial
help_robot_robots = El ID o el nombre de cada robot; - lee uno de cada línea de stdin
help_robot_robot = El ID o el nombre del robot
help_robot_pattern = Los nombres, con literales, clases, repeticiones fijas y alternativas
about_robot_assign = Da a un robot un nombre elegido, que debe estar libre o reservado
help_robot_assign_id = El robot, que se añade si es nuevo
help_robot_assign_name = El nombre; si falta el carácter de control, se añade
about_robot_reserve = Aparta nombres del sorteo, para que solo los dé `assign`
help_robot_reserve_names = Los nombres; - lee uno de cada línea de stdin
help_robot_reserve_undo = Los libera de nuevo
about_robot_note = Guarda notas sobre un robot
help_robot_note_notes = Cada nota; sin valor, se quita
about_robot_show = Muestra el nombre, las notas y el historial de un robot; nunca sortea un nombre
about_robot_log = Muestra quién hizo qué en el registro, y por qué
about_robot_labels = Hace hojas de etiquetas, cada una con un nombre y su código QR
help_robot_labels_robots = El ID o el nombre de cada robot; - los lee de stdin [por omisión: todos los que tienen nombre]
help_robot_labels_batch = Los robots de este lote, con sus nombres actuales
help_robot_labels_output = El PDF que se escribe
help_robot_labels_sheet = a4-21, a4-14, a4-65, letter-30, letter-10 o letter-80; o el número de Avery de una de ellas
help_robot_labels_skip = Cuántas etiquetas de la primera hoja están ya usadas
about_robot_grow = Sortea con otro patrón a partir de ahora; todo nombre emitido sigue valiendo
help_robot_grow_pool = El grupo [por omisión: `default`]
help_robot_status_pool = El grupo cuyo patrón y nombres libres se muestran [por omisión: `default`]
about_robot_pool = Mantiene varios patrones en un registro, por ejemplo uno por sede
about_robot_pool_add = Añade un grupo; ningún nombre se emite dos veces, aunque los patrones se solapen
help_robot_pool_add_pool = Cómo lo llamará --pool
about_robot_pool_list = Muestra cuánto se ha llenado cada grupo
about_robot_token = Da a una estación un token para `serve --registry`; el que tuviera deja de funcionar
help_robot_token_station = El nombre de la estación, para el historial [por omisión: lista las estaciones]
help_robot_token_revoke = Solo le retira su token
about_robot_backup = Copia el registro entero, con seguridad en cualquier momento
help_robot_backup_file = La copia; solo se reemplaza una copia anterior
help_robot_list_output = Escribe una tabla en este archivo: para Excel si termina en .xlsx y, si no, CSV
help_robot_import_merge = Es lo que dio `list --all --csv` en otro registro, por primera vez o de nuevo
help_robot_import_id_column = El encabezado de los ID
help_robot_import_name_column = El encabezado de los nombres
help_robot_import_date_column = El encabezado de las fechas en que se dieron
help_robot_import_dates = Si va antes el día o el mes, cuando ninguna fecha lo muestra
help_serve_registry = Sirve este registro de nombres de robots a las estaciones que tienen un token
examples_robot_assign = 
    Ejemplo:
      adivina robot assign serial-0042 RX837
examples_robot_reserve = 
    Ejemplo:
      adivina robot reserve RX837 CP300
examples_robot_note = 
    Ejemplo:
      adivina robot note serial-0042 room=12 owner=Ana
examples_robot_show = 
    Ejemplo:
      adivina robot show serial-0042
examples_robot_log = 
    Ejemplo:
      adivina robot log --json
examples_robot_labels = 
    Ejemplos:
      adivina robot labels --batch order-77 -o labels.pdf
      adivina robot labels serial-0042 --sheet letter-30 --skip 4 -o one.pdf
examples_robot_grow = 
    Ejemplo:
      adivina robot grow --pattern '[A-Z]{"{"}2{"}"}[0-9]{"{"}4{"}"}'
examples_robot_pool = 
    Ejemplos:
      adivina robot pool add lima --pattern 'LIM-[0-9]{"{"}4{"}"}'
      adivina robot name --add --pool lima serial-0042
examples_robot_pool_add = 
    Ejemplo:
      adivina robot pool add lima --pattern 'LIM-[0-9]{"{"}4{"}"}'
examples_robot_pool_list = 
    Ejemplo:
      adivina robot pool list
examples_robot_token = 
    Ejemplo:
      adivina robot token bench-1
examples_robot_backup = 
    Ejemplo:
      adivina robot backup monday.db
value_pool = GRUPO
value_text = TEXTO
value_value = VALOR
value_heading = ENCABEZADO
value_order = ORDEN
value_sheet = HOJA
value_station = ESTACIÓN
