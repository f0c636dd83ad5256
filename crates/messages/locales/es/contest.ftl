restore_delete_draw = restáuralo, o bórralo para sortear nombres nuevos
edition_closed_already = esta edición ya está cerrada
choose_another_name = elige otro nombre
restore_from_backup = restáuralo de una copia de seguridad
cannot_written = no se puede escribir: { $error }
check_disk_free = revisa el espacio libre del disco y los permisos de la carpeta
left_out_because = { $path }: se omite, porque una participación es una carpeta
left_out_because_name = { $path }: se omite, porque su nombre no acaba en .txt
not_contest_no = esto no es un concurso: no tiene la carpeta `entries`
check_name_start = revisa el nombre, o empieza uno con `adivina contest init`
use_up_bytes = usa hasta { $longest_name } bytes, sin barras ni dos puntos, y sin un punto al principio
cannot_name = { $name } no puede ser un nombre
exists_already_differs = ya existe { $other }, que solo cambia en mayúsculas y minúsculas
spell_same_choose = escríbelo igual, o elige otro nombre
too_easy = demasiado fácil
too_hard = demasiado difícil
format_newer_program = esto tiene el formato { $format }, que es más nuevo que este programa
left_untouched_upgrade = no se ha tocado; actualiza adivina
play_first_adivina = juégalo antes, con `adivina contest run`
no_results_contest = no hay resultados del concurso tal como está ahora
not_what_last = esto no es lo que escribió la última ejecución
fault_with_program_of = para { $owner }: { $message }
built_oracle_cannot =
    un oráculo incorporado no puede ejecutarse
    { $log }
check_limits_leave = comprueba que los límites le dejan margen para arrancar
builds_one_worker = { $player } compila en un trabajador, pero no en otro
give_every_worker = da los mismos compiladores a todos los trabajadores
cannot_play = sin poder jugar: { $entries }
mend_faults_above = corrige los fallos de arriba, o indica --skip-invalid para jugar sin ellas
contest_needs_at = un concurso necesita al menos dos participantes, y este tiene { $entries }
put_each_entry = pon cada participación en su propia carpeta dentro de `entries`
takes_title_language = admite title, language, guests, allow_builtin, keep_sequences y, bajo [limits], cpu_seconds, wall_seconds y memory_mb
adivina_reads_format = este adivina lee el formato 1, no el { $format }; actualízalo
time_number_seconds = un tiempo es un número de segundos entre 0.01 y 86400
memory_whole_number = la memoria es un número entero de megabytes entre 1 y 1048576
nothing_written_choose = no se ha escrito nada; elige una carpeta nueva, o juega este concurso con `adivina contest run`
no_starter = no hay plantilla en { $language }
choose_from = elige entre { $names }
nothing_written_choose_new = no se ha escrito nada; elige una carpeta nueva
exists_already = esto ya existe
rules_md = REGLAS.md
upgrade_adivina = actualiza adivina
store_earlier_plays = el almacén de partidas anteriores está dañado: { $error }
delete_file_everything = borra este archivo; todo se compilará y se jugará de nuevo
froze_their_results =
    Se ha congelado la edición en { $folder }, con { $entries } y sus resultados.
    Las participaciones siguen en la próxima edición, hasta que `contest add` las sustituya.
play_replaced_sequences = Para jugar las secuencias sustituidas como rondas extra, pon keep_sequences = true en contest.toml.
wrote_ten_sequences = Se han escrito { $program } y diez secuencias. Edítalos, y luego: adivina contest check { $folder } --lang es
wrote_contest_starter =
    Se ha escrito un concurso con participaciones de ejemplo, y { $dir } para repartir.
    Archiva las de verdad con: adivina contest add { $folder } NOMBRE ZIP
    Y luego juégalo con:       adivina contest run { $folder }
demo_own_programs = { $message }; los programas de la demostración jugarán sin él
another_run_using = otra ejecución está usando este concurso; se espera a que termine
contest_still_holds = el concurso aún tiene participaciones de ejemplo, cuyas secuencias no son secretas: { $names }; quítalas de `entries`
damaged_what_could = { $path } estaba dañado; lo que no se pudo verificar se ha compilado y jugado de nuevo, así que revisa el disco
two_entrants_each = con dos participantes cada ronda tiene un solo oráculo, así que los dioses no ganan nada
name_as_guest = { $name } (invitado)
failed_every_round = { $names } falló en todas las rondas, lo que sube los puntos de los dioses. Sin { $names }, la clasificación sería:
skipped_invalid = Excluidos por no ser válidos: { $printable }.
without_sandbox = ; sin aislamiento
played_reused_report = { $rounds }. Partidas jugadas: { $played }; reutilizadas: { $reused }{ $msg }. El informe es { $report }
toml_misunderstood = este archivo TOML no se entiende en este punto
json_misunderstood = este archivo JSON está dañado
unknown_oracle = no hay ningún oráculo incorporado llamado { $name }; hay estos: { $all }
pseudonyms_damaged = no se pueden leer los nombres anónimos
extra_round = extra
heading_rank = puesto
heading_entrant = participante
heading_oracle_points = oráculo
heading_god_points = dios
heading_total = total
heading_hit_share = aciertos
heading_fault_list = fallos
no_faults = ninguno
rounds_exited = { $count } terminadas antes de tiempo
rounds_crashed = { $count } con error
rounds_timeout = { $count } sin tiempo
rounds_memory = { $count } sin memoria
rounds_output_limit = { $count } con demasiada salida
