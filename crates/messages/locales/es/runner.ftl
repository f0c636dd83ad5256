other_people_programs = los programas ajenos solo se pueden ejecutar en Linux
programs_run_temporary = los programas se ejecutan en la carpeta temporal: revisa su espacio libre, o apunta TMPDIR a otra
cannot_run_programs = no se pueden ejecutar programas: { $error }
process_watches_them = han matado al proceso que los vigila
machine_too_busy = esta máquina está demasiado ocupada para juzgar: otras tareas dejaron a un programa sin procesador hasta agotar su tiempo
play_not_counted = esa partida no se ha contado; repite la orden cuando la máquina esté más tranquila
kernel_offers_no = el núcleo no ofrece Landlock: { $last_os_error }
divided_zero_took = dividió por cero, o calculó un resto entre cero
check_array_bounds = revisa los límites de sus vectores y sus punteros
aborted_look_failed = abortó: busca una aserción fallida, una excepción que nadie captura, o un vector desbordado
look_division_zero = busca una división por cero, o una función que acaba sin devolver su valor
ended_before_round = terminó antes que la ronda
stopped_error = terminó con un error
crashed = se cerró de golpe
ran_out_processor = agotó el tiempo de procesador
ran_out_time = agotó el tiempo de reloj
waited_input_while = se quedó esperando datos cuando debía una respuesta
ran_out_memory = agotó la memoria
made_too_many = creó demasiados hilos, procesos o archivos
printed_line_over = escribió una línea de más de 4 KiB
install_see_path = instálalo, y comprueba que está en el PATH
not_installed = `{ $name }` no está instalado
needs_linux_later = necesita Linux 5.13 o posterior con Landlock; para ejecutar sin él programas de confianza, indica --no-sandbox
sandbox_not_available = el aislamiento no está disponible: { $reason }
even_correct_program =
    hasta un programa correcto en { $name } falla en esta máquina
    { $log }
check_language_fully = comprueba que el lenguaje está bien instalado, y que los límites le dejan margen para arrancar
kernel_does_not = este núcleo no lo hace cumplir
shell_cannot_run =
    un intérprete de órdenes no puede ejecutarse dentro
    { $log }
write_number_from = escribe un número de 1 a { $most_at_once }
adivina_cannot_find = adivina no encuentra su propio archivo: { $error }
check_proc_mounted = comprueba que /proc está montado
shell_hard_less = el límite duro `{ $limit }` de este intérprete es menor que lo que las reglas dan a un programa; lo jugado con él no se reutiliza sin él
trying_time_outs = repitiendo a solas las partidas dudosas
build_fails_silently = el programa no compila, y no da ningún mensaje
build_fails =
    el programa no compila
    { $log }
build_too_slow =
    el programa no compila: tarda demasiado
    { $log }
build_too_large =
    el programa no compila: necesita demasiada memoria o espacio
    { $log }
build_unfit_path =
    el programa no compila: el nombre de este archivo es demasiado largo, o ya se usa
    { $path }
build_long_command = el programa no compila: una orden ocupa más de { $kibibytes } KiB
temporary_folder_noexec = la carpeta temporal está montada con noexec
stage_building = compilando
stage_playing = jugando
path_leads_out = { $name } sale de su carpeta
keeper_said = el proceso keeper dijo { $report }
heading_language = lenguaje
heading_extensions = extensiones
heading_needs = necesita
heading_installed = instalado
language_installed = sí
language_missing = no
language_missing_from = no: apt install { $packages }
crash_arithmetic = división entre cero
crash_bad_address = violación de segmento
crash_abort = abortado
crash_illegal_instruction = instrucción ilegal
crash_killed = terminado a la fuerza
crash_other_signal = otra señal
use_linux_wsl = deja que una máquina con Linux ejecute `adivina serve`, y usa ese sitio desde un navegador; o usa WSL en Windows
