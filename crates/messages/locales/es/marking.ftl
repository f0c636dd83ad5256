game_only_secret = la partida solo tiene { $guesses }, y el secreto no lleva línea
contradicts_guess_got = contradice la propuesta { $turn } ({ $earlier }), que obtuvo { $got }; si el secreto fuera { $guess }, habría obtenido { $would_get }
game_each_gets = la partida tiene { $guesses }, y cada una lleva su línea, incluso después de la ganadora
line_two_numbers = una línea son dos números y una C o N mayúscula, separados por un único blanco, y acaba en un salto de línea simple
no_places = ninguna
against_secret_guess = frente al secreto { $secret }, la propuesta { $guess } obtiene { $feedback } (posiciones con acierto: { $exact }; con aproximación: { $near }); los aciertos tienen preferencia, y ninguna ficha cuenta dos veces
this_guess_contradicts = esta propuesta { $why_incoherent }
first_guess_always = la primera propuesta siempre es coherente
secret_every_earlier = si el secreto fuera { $guess }, todas las propuestas anteriores habrían obtenido la misma respuesta
line_should = la línea { $line } es `{ $found }`, pero debe ser `{ $expected }`: { $reason }
line_missing_should = falta la línea { $line }, que debe ser `{ $expected }`: { $reason }
line_one_too = sobra la línea { $line }: { $reason }
one_guess = una sola propuesta
rules_example = el ejemplo del enunciado
zeros_nines = ceros y nueves
game_played_well = una partida bien jugada
guess_made_twice = una propuesta repetida
guesses_after_winning = propuestas después de la ganadora
only_near_matches = solo discrepan las aproximaciones
only_exact_matches = solo discrepan los aciertos
totals_agree_not = coinciden los totales, pero no sus partes
only_incoherent_guess = solo discrepa una propuesta incoherente
repeated_colours_decide = los colores repetidos deciden la coherencia
every_possible_feedback = todas las respuestas posibles
many_repeated_colours = muchos colores repetidos
only_first_many = solo discrepa la primera de muchas propuestas
only_late_one = solo discrepa una de las últimas de muchas propuestas
long_random_game = una partida larga al azar
never_ended_first = no terminó en las { $hangs } primeras pruebas, así que no se ejecutó en las demás
wrote_no_empty = no escribió { $output }, o lo dejó vacío; debe leer el archivo { $input } y escribir el archivo { $output }, los dos en mayúsculas
check_opens_capitals = { $last_words }; comprueba que abre { $input } y { $output } en mayúsculas, y los límites de sus vectores
left_out_because_no = { $path }: se omite, porque no está en un lenguaje conocido
no_submissions_here = aquí no hay entregas
put_source_file = da el zip de la plataforma, o una carpeta con un archivo fuente, un zip o una carpeta por estudiante
written_seed =
    { $table }

    Escritas en { $folder }, con --seed { $seed }.
test_must_written = una prueba debe estar escrita con dígitos
mend_file_remove = corrige este archivo, o quítalo
no_dat_files = aquí no hay archivos .dat
write_some_adivina = escribe algunos con `adivina mind gen`
time_from_seconds = --time va de 0.01 a 3600 segundos
passed_x_wrong = . superada   X incorrecta   ? sin salida   ! error   T tiempo   M memoria   - no ejecutada
test_with_purpose = prueba { $name } ({ $purpose }): { $message }
tests_failed = prueba { $names }: { $message }
output_is_right = { $name } es correcto: { $lines }.
exact_and_near = { $exact } y { $near }
program_did = el programa { $fault }
crash_with_cause = { $crash }; { $cause }
heading_student = estudiante
heading_passed = superadas
heading_test = prueba
heading_test_guesses = propuestas
heading_about = tema
cache_in_use = esperando a otra ejecución que está usando esta caché
no_program_among = no hay código fuente entre { $files }
waits_for_key = espera una tecla, que nadie pulsa
habit_letter_case = no escribe { $input } y { $output } en mayúsculas
habit_project_path = pone una carpeta de su proyecto delante del nombre de un archivo
habit_beside_script = busca los archivos junto a sí mismo, y no en la carpeta actual
habit_pause = espera una tecla
habit_own_path = usa una ruta del ordenador de su autor
habit_reads_stdin = lee del teclado, y no de { $input }
habit_prints_answer = muestra la respuesta, y no escribe { $output }
habit_asks_file_name = pide el nombre del archivo
habit_of_one_system = usa algo que solo tienen algunos sistemas ({ $code })
habits_tolerated = Esto no ha restado nada, pero puede no funcionar en otro sitio: { $habits }.
breach_overlooked = incumple el enunciado, lo que se ha pasado por alto: { $breaches }
breach_counted = incumple el enunciado: { $breaches }. De no ser por eso superaría { $passed } de las { $total } pruebas
candidate_passes = { $file } supera { $passed }
program_unclear = no está claro cuál es el programa, así que se han probado todos: { $candidates }. La nota es la de { $file }
not_marked = no se ha podido corregir: { $problem }
some_not_marked = no se ha podido corregir, y queda en blanco en la hoja de calificaciones: { $names }
feedback_file = comentarios.txt
feedback_title = Mastermind: comentarios para { $name }
feedback_mark = Nota: { $mark } sobre { $out_of }. El programa supera { $passed } de las { $total } pruebas.
fails_likewise = lo mismo
feedback_example =
    Para repetir la prueba { $name }, pon esto en MIND.DAT:

    { $input }

    MIND.OUT debe quedar así:

    { $output }
decimal_separator = ,
comment_all_passed = Supera las { $total } pruebas.
comment_with_topics = Supera { $passed } de { $total } pruebas. Falla en: { $topics }.
comment_with_message = Supera { $passed } de { $total } pruebas: { $message }
worksheet_unknown = esto no es una hoja de calificaciones de Moodle ni un libro de calificaciones de Canvas
worksheet_download = descárgala como CSV para esta misma tarea: en Moodle, «Descargar la hoja de calificaciones»; en Canvas, «Exportar» en el libro de calificaciones
worksheet_no_maximum = aquí no hay una columna de calificaciones seguida de otra con la calificación máxima
worksheet_needs_points = califica la tarea con puntuación, no con una escala, y descarga la hoja de nuevo
worksheet_has_nobody = aquí no está ninguno de los estudiantes que han entregado
worksheet_lacks = la hoja de calificaciones no tiene fila para: { $names }
worksheet_absent = sin entrega, así que su fila queda como estaba: { $names }
gradebook_which_column = no está claro a cuál de sus tareas van las notas: { $assignments }
gradebook_give_column = da una parte de su nombre con --column
full_mark_is = escribe un número mayor que 0, como 10
full_mark_differs = las notas son sobre { $out_of }, pero el máximo de la hoja de calificaciones es { $maximum }
output_named_twice = escribir esto sobrescribiría las entregas, u otra salida
heading_mark = nota
heading_program = programa
heading_likeness = parecido
student_late = { $name } (tarde)
lenient_would_raise = Notas que subirían con --lenient: { $count }.
similar_programs =
    Estos programas se parecen. Eso no demuestra nada, así que léelos:
    { $table }
worksheet_overruled = la hoja tenía otras notas, que se han sustituido, para: { $names }
