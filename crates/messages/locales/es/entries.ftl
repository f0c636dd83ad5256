program_played_without = El programa jugó { $rounds } sin fallos, y usó hasta { $used } de sus { $allowed } segundos de procesador.
close_limit_may = Está cerca del límite: en una máquina más lenta podría quedarse sin tiempo.
careful_prints_more = Cuidado: escribe más líneas que números lee. Cada turno toma una línea, así que sus respuestas se desfasan.
does_not_flush = No vacía el búfer de salida (flush). Aquí funciona, pero es más seguro hacerlo tras cada respuesta.
own_sequence = su propia secuencia { $name }
regular_sequence = una secuencia regular
random_sequence = una secuencia al azar
keep_every_prediction = mantén cada predicción entre 1 y 1000
round_prediction_print = redondea la predicción, y escríbela sin decimales
print_exactly_one = escribe exactamente una línea por número, y ninguna en blanco
print_only_prediction = escribe solo la predicción en stdout; manda los mensajes y la depuración a stderr
answer_not_whole = la respuesta { $turn } fue { $text }, que no es un número entero entre 1 y 1000; la ronda tuvo { $total } así
numbers_go_up = { $cause }: los números llegan hasta 1000 inclusive
signal_ended = lo terminó la señal { $signal }
keep_reading_answering = sigue leyendo y respondiendo hasta que el número leído sea 0
too_slow_round = es demasiado lento: una ronda permite { $cpu } segundos de procesador
too_slow_round_allows = es demasiado lento: una ronda permite { $wall } segundos, esperas incluidas
round_allows_mb = una ronda permite { $memory } MB, pila incluida; una recursión sin fin los agota
round_allows_threads = una ronda permite 256 hilos o procesos, y 20 000 archivos de { $memory } MB en total, con rutas de hasta 1024 bytes
end_each_answer = termina cada respuesta con un salto de línea
can_read_only = solo puede leer sus propios archivos, no tiene red, y necesita entry.toml para lanzar otros programas
mend_error_check = corrige el error, y vuelve a comprobarlo
stderr_ended =
    {""}
    su stderr acabó con:
    { $stderr }
at_turn_program = en el turno { $predictions } de { $name }, el programa { $fault }{ $stderr }
answers_some_numbers = responde a unos números pero no a todos: escribe una línea por cada número, y vacía el búfer (flush)
answers_only_once =
    solo responde cuando ha visto el número siguiente: en C, escribe scanf("%d") y no scanf("%d\n")
prints_nothing_print = no escribe nada: escribe una línea en stdout por cada número que lea
answer_came_only = su respuesta solo llegó al acabarse la entrada: termina cada una con un salto de línea, vacía el búfer (flush), y lee línea a línea
give_folder_sequences = da diez archivos con una secuencia en cada uno; o un archivo con diez líneas, columnas, listas, o bloques entre líneas en blanco
no_sequences = no hay secuencias
sequences_two_places = hay secuencias en dos sitios
found_entry_needs = hay { $sequences }, pero hacen falta exactamente { $per_entrant }
sequence_needs_exactly = la secuencia { $name } tiene { $numbers }, pero necesita exactamente { $length }
two_sequences_called = hay dos secuencias llamadas { $name }
rename_one = cambia el nombre de una
give_run_command = escribe run = "ORDEN" y quizá build = "ORDEN", o bien builtin = "NOMBRE"
does_not_say = esto no indica una única forma de ejecutar el programa
contest_takes_no = este concurso no admite oráculos incorporados
send_program_organiser = envía un programa; o que la organización ponga allow_builtin = true en contest.toml
no_program = no hay ningún programa
add_one_source = envía el código fuente, en uno de los lenguajes de `adivina languages`, o da las órdenes en entry.toml
several_programs = hay varios programas: { $sources }
keep_one_give = deja solo uno, o indica las órdenes en entry.toml
no_program_recognised = no se ha reconocido ningún programa, pero alguno de estos archivos podría serlo: { $files }
send_source_file = envía su archivo fuente, con entry.toml si su lenguaje lo necesita; o envía solo las secuencias, para mantener el programa anterior
no_sequences_recognised = no se han reconocido secuencias, pero estos archivos podrían serlo: { $files }
send_them_plain = envíalas como texto, CSV u hoja de cálculo; o envía solo el programa, para conservar las secuencias anteriores
program_is = El programa es { $source }.
files_not_used = No se han usado estos archivos: { $ignored }.
no_sequences_came = No han llegado secuencias, así que se mantienen las anteriores.
no_program_came = No ha llegado ningún programa, así que se mantiene el anterior.
unpack_give_folder = descomprímelo, e indica su carpeta
not_plain_path = { $name } no es una ruta normal dentro de la participación
zip_entry_folder = vuelve a comprimir la carpeta
not_regular_file = esto no es un archivo normal
two_files_called = hay dos archivos llamados { $name }
rename_one_file = cambia el nombre de uno
is_a_link = { $name } es un enlace
send_file_itself = envía el propio archivo
comes_more_mb = esto ocupa más de { $most_mb } MB
send_only_source = envía solo el código fuente y las secuencias
cannot_unpacked = esto no se puede descomprimir
send_again_plain = envíalo de nuevo, como un zip normal y sin contraseña
holds_more_files = esto contiene más de { $most_members } archivos
program_more_files = el programa tiene más de { $most_files } archivos o de { $most_bytes } MB
send_source_code = envía solo el código fuente
entry_folder_program = una participación es una carpeta con un programa y sus secuencias
not_folder = esto no es una carpeta
link_does_not = este enlace no lleva a un archivo de la participación
put_file_itself = pon ahí el propio archivo
remove_it = quítalo
file_larger_mb = este archivo ocupa más de { $most_bytes } MB
link_would_show = este enlace mostraría al programa sus propias secuencias
folder_empty = esta carpeta está vacía
name_files_sequences = indica archivos de secuencias
write_thousand_without = escribe mil como 1000, sin separador
what_ends_round = el 0 termina la ronda, así que no cabe en una secuencia; al dar la vuelta se usa 1000 en su lugar
mend_cell_spreadsheet = corrige esta celda de la hoja de cálculo; o, si es un comentario, pon un espacio tras el #
sequence_holds_only = una secuencia solo lleva números así; empieza los comentarios con #
not_whole_number = `{ $shown }` no es un número entero entre 1 y 1000
sequence = la secuencia { $name } tiene { $numbers }
sequence_needs_at = una secuencia necesita al menos dos
some_lines_name = unas líneas tienen nombre y otras no, así que esto puede ser una secuencia o parte de una
put_each_sequence = pon cada secuencia en una sola línea, tras su nombre y dos puntos
file_more_numbers = este archivo tiene más de { $most_numbers } números
first_column_counts = { $file }: la primera columna numera las filas, así que la secuencia es la segunda
file_more_sequences = este archivo tiene más de { $most_sequences } secuencias
check_right_file = comprueba que es el archivo correcto
commas_may_decimal = estas comas pueden ser decimales, o seguir a números de fila, o solo separar los números
two_columns_first = hay dos columnas, y la primera puede ser de números de fila a los que falta alguno
first_column_counts_may = la primera columna cuenta: pueden ser números de fila o parte de la secuencia
may_one_sequence = esto puede ser una secuencia, o varias en columnas
give_sequence_one = pon cada secuencia en una sola columna o en una sola línea, con números enteros y nada más
row_empty_cell = esta fila tiene una celda vacía
fill_missing_value = escribe el valor que falta
reply_greeting =
    Hola, { $name }:
    {""}
entry_been_accepted = Tu participación en { $title } ha sido aceptada.
entry_could_not =
    No se ha podido aceptar tu participación en { $title }. Si enviaste otra antes, sigue en pie. Corrige esto y envíala de nuevo:
    {""}
earlier_entry_kept = la participación anterior se guarda en { $path }
contest_toml_allow = contest.toml tiene allow_builtin = true, así que cualquiera puede presentar el campeón como propio
nothing_changed = no se ha cambiado nada
entry_ready_send = La participación está lista para enviar.
entry_has_problems = la participación tiene { $problems }
receipt = Resguardo: { $receipt }
no_answer = (ninguna)
hit = acierto
miss = fallo
round_on_sequence =
    Una ronda con { $sequence }:
    { $table }
    {""}
run_command_fails =
    su orden run no se puede iniciar; revisa cómo está escrita, y pon ./ delante de un archivo de la participación
    { $log }
add_so_many = añade { $count }
remove_so_many = quita { $count }
heading_turn = turno
heading_sent = enviado
heading_answer = respuesta
heading_next = siguiente
heading_points = puntos
table_read_by_rows = { $file }: esto parece una tabla, pero tiene 1000 números, así que se lee fila a fila como una sola secuencia
archive_kind_unknown = solo se pueden abrir archivos zip, tar, tar.gz y 7z
larger_than_listed = uno de sus archivos es mayor de lo que declara
no_entry_point = no hay ningún `main` en { $files }, así que no hay nada que ejecutar
add_entry_point = comprueba cómo está escrito `main`, y envía el archivo que lo contiene; en Java es `public static void main(String[] args)`
too_many_students = aquí hay más de { $most } estudiantes
program_is_with = El programa es { $source }, con { $others }.
workbook_unreadable = esto no se puede leer como hoja de cálculo: { $english }
workbook_too_large = esta hoja de cálculo es mucho mayor de lo que se puede tratar
workbook_save_as = guarda solo las celdas necesarias, como .xlsx, .ods o CSV
read_in_columns = { $file }: cada columna se lee como una secuencia, así que la primera empieza por { $start }
row_numbers_columns = { $file }: la línea { $number } solo cuenta, así que se toma como encabezado
row_of_other_width = esta fila tiene { $numbers }, y la mayoría tiene { $width }
sequences_were_made = Se han creado diez secuencias nuevas para ti.
counting_taken_as_numbers = Cuidado: la primera fila o la primera columna cuenta 1, 2, 3, y se ha leído como números. Si solo es un encabezado, falta una fila o una secuencia.
