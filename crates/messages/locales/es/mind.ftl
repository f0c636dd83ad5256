tree_board = el árbol es para el tablero { $board }
leave_out_board = quita --board y --no-repeats
game_won_secret = La partida está ganada: el secreto es { $guess }.
only_one_secret = Solo queda un secreto. Juega { $guess }.
may_secret = Puede ser el secreto, y { $effect }.
proved_optimal = , que es óptima, y está demostrado
saved_tree_does = , como el árbol guardado
secrets_left_play =
    Quedan { $left } secretos{ $list }
    Juega { $guess }{ $basis }.
    { $reason }
splits_them_into = los reparte en { $groups }, con lo que quedan { $mean } de media y { $worst } en el peor caso
no_secret_fits = ningún secreto encaja con estas pistas
row_cannot_exist = La fila { $row }, { $clue }, no puede darse: { $reason }.
at_least_two = Al menos dos filas están mal.
if_one_row_mis = Si hay una sola fila mal puntuada, lo más probable es esto:
row_should_leaves = {" "} la fila { $row }, { $clue }, debería ser { $feedback }, lo que deja { $secrets }
less_likely = {" "} y { $others } más, de menor probabilidad
exact_near_more = entre aciertos ({ $exact }) y aproximaciones ({ $near }) hay más de { $pegs }
exact_one_peg = con { $exact } en su sitio, la ficha que queda no tiene otro adonde ir
no_secret_gives = ningún secreto da esa respuesta a esta propuesta
game_output_compared = una partida con la que se compara una salida tiene { $most_guesses } propuestas como mucho
line_not_rules = esta línea no tiene el formato del enunciado
write_five_digits = escribe cinco dígitos separados por un único blanco y nada más, o quita --strict
line_word_each = esta línea tiene una palabra por ficha: puede ser un título o un secreto mal escrito
start_title_did = empieza los títulos con #; ¿o querías decir `{ $nearest }`?
no_secret = no hay ningún secreto
write_secret_first = escribe el secreto en la primera línea, como 1 4 4 5 7, y una propuesta en cada una de las siguientes
game_not_saved = la partida no está en el árbol guardado, así que el motor ha elegido por su cuenta
rulings_would_replace = los resultados sustituirían a la partida
give_o_another = da otro nombre a -o
no_mind_dat_folder = no hay ningún MIND.DAT en esta carpeta
name_game_file = indica el archivo de la partida, o - para leer stdin
could_each_game = la partida podría ser cualquiera de estos: { $names }
name_one_them = indica uno de ellos
code_needs = esta combinación tiene { $found }, pero necesita { $pegs }
write_one_each = escribe { $colours }, uno por cada ficha del secreto
code_pegs = una combinación tiene de 1 a { $max_pegs } fichas
put_each_code = pon cada combinación en su propia línea
not_colour_game = `{ $word }` no es un color de esta partida
colours_are = los colores son { $listed }
secret_starts_digit = el secreto empieza por un dígito: escribe toda la partida con dígitos, o toda con nombres
write_digit_from = escribe un dígito del 0 al 9; en una partida con nombres, el más parecido es `{ $nearest }`
write_each_colour = escribe cada color con un dígito del 0 al 9, o indica otros con --symbols
secret_starts_name = el secreto empieza por un nombre: escribe toda la partida con nombres, o toda con dígitos
did_you_mean = ¿querías decir `{ $nearest }`? Para otros colores usa --symbols; empieza los títulos con #
i_hidden_code =
    He escondido una combinación de { $codes }.
    Escribe una propuesta, o pista, deshacer o salir. ● es un acierto y ○ una aproximación.
guess_prompt = propuesta { $number }
secret_was = El secreto era { $code }.
not_guess = No es una propuesta: { $message }; { $help }.
you_broke = ¡Lo has adivinado en { $tries }!
careful_not_coherent =
    Cuidado: no es coherente. Si fuera el secreto, la fila { $turn } habría recibido { $would_get }, y no { $got }.
    Escribe deshacer para retirarla.
think_code_score =
    Piensa una combinación de { $codes }.
    Puntúa cada propuesta con sus aciertos y aproximaciones, como en 1,2; o escribe deshacer o salir.
guess_exact_near = la propuesta { $number } es { $code }; aciertos,aproximaciones
goodbye = Hasta luego.
may_still_yours = La tuya está entre { $codes }.
type_two_numbers = Escribe dos números: los aciertos, y luego las aproximaciones.
engine_broke_it = Lo he adivinado en { $tries }.
score_guess_again =
    Pero { $explanation }
    Vuelve a puntuar esta propuesta, o escribe deshacer para retroceder una fila.
nothing_undo = No hay nada que deshacer.
row_taken_back = Se ha retirado la fila { $row }.
exact_near = aciertos: { $exact }, aproximaciones: { $near }
board_row =
    { $number }  { $code }  { $marks }  { $feedback }  (posibles: { $candidates })
    {""}
colours_may_repeat = los colores pueden repetirse
no_colour_repeats = ningún color se repite
pegs_from_palette = { $pegs } de entre { $palette }; { $repeats }
against_engine_choices =
    {""}
    Frente a las del motor, estas propuestas cuestan { $total } intentos de media.
review_takes_up = una revisión admite hasta { $most_guesses } propuestas
use_mind_judge = usa `mind judge`
in_code = en { $text }: { $message }
write_pegs_x = escribe las fichas, una x y los colores, como en 4x6
give_another_board = indica otro --board, de hasta 8 fichas, 16 colores y 20 millones de combinaciones
board_colours_symbols = el tablero tiene { $colours } colores, pero hay símbolos para { $symbols }
help_with_board = { $help }; el tablero es { $board }
code_colour_twice = esta combinación repite un color
board_allows_no = este tablero no admite repeticiones
row_guess_feedback = una fila es una propuesta y su respuesta
write_guess_exact = escribe PROPUESTA=ACIERTOS,APROXIMACIONES, como en 01234=1,2
write_number_seconds = escribe un número de segundos, como 30 o 0.5, hasta un año
is_proved_optimal = : es óptima, y está demostrado
not_proved_optimal = : no está demostrado que sea óptima, pero ningún total baja de { $bound }
solution_heading = { $strategy } en { $board }, abriendo con { $first_guess }{ $standing }
not_strategy = { $option } no es para esta estrategia
write_megabytes_size = escribe megabytes, como 500, o un tamaño como 4GB
average_at_worst =
    { $guesses } para { $secrets }: { $mean } de media, { $worst } en el peor caso

    { $table }
give_symbols_rgbyow = indica de 1 a { $max_colours } símbolos, como RGBYOW o rojo,verde,azul
symbol_at_most = un símbolo ocupa { $longest } bytes como mucho
cannot_symbol_use = { $symbol } no puede ser un símbolo: usa letras o dígitos
given_twice_each = `{ $symbol }` aparece dos veces: cada color necesita su propio símbolo
tree_json_adivina = un árbol es el JSON que escribe `adivina mind solve -o`
tree_format_adivina = este árbol tiene el formato { $format }, y este adivina lee el { $format }
from_tree_starts = en `from`: un árbol empieza tras { $most_rows } filas como mucho
unpacks_over_times = descomprimido ocupa más de { $most_expansion } veces su tamaño, o más de { $largest_file } GB, y eso no pasa con ningún árbol
tree_nested_too = este árbol es demasiado profundo: una partida puede tener hasta 60 propuestas
tree_incomplete_file = este árbol está incompleto: el archivo acaba antes de tiempo
tree_damaged = este árbol está dañado ({ $reason })
in_tree_at = en `{ $path }`: { $message }
not_feedback = { $text } no es una respuesta
feedback_two_branches = la respuesta { $feedback } tiene dos ramas
keep_one = deja solo una
tree_finds_every =
    El árbol encuentra todos los secretos.
    { $summary }
tree_fails_secret = el árbol falla con el secreto { $secret }: no tiene propuesta que jugar tras { $game }
not_written_because = { $path }: no se ha escrito, porque no había empezado ninguna demostración
best_total_lower = mejor total { $total }, cota inferior { $lower_bound }; Ctrl-C para aquí
checkpoint_cannot_written = { $path }: no se puede escribir el punto de control: { $error }
heading_row = fila
heading_guess = propuesta
heading_got = respuesta
heading_coherent = coherente
heading_before = antes
heading_after = después
heading_engine = motor
heading_by = según
heading_cost = coste
heading_guesses = intentos
heading_secrets = secretos
is_coherent = sí
is_not_coherent = no
game_is_won = (ganada)
basis_proof = demostración
basis_tree = árbol
stage_solving = resolviendo
add_strategy = añade --strategy { $strategy }
strategies_are = { $english }; las que hay son { $names }
write_feedback = escribe ACIERTOS,APROXIMACIONES
tree_text_heading = Mastermind { $board }. Bajo cada propuesta: su respuesta (aciertos,aproximaciones), y la propuesta que toca jugar.
tree_text_after = Tras { $row }
board_without_repeats = { $size } sin repeticiones
board_pegs = un tablero tiene de 1 a { $most } fichas, no { $given }
board_colours = un tablero tiene de 1 a { $most } colores, no { $given }
board_has_no_codes = sin repeticiones, un tablero necesita tantos colores como fichas
board_too_large = este tablero tiene { $codes } combinaciones, y el límite son 20 millones
first_guess_impossible = la primera propuesta no puede ser el secreto
no_strategy_so_short = ninguna estrategia encuentra todos los secretos en tan pocos intentos
no_tree_so_short = no se ha encontrado ningún árbol que necesite tan pocos intentos
too_large_to_prove = esto es demasiado grande para demostrarlo
too_large_to_prove_in = esto es demasiado grande para demostrarlo con menos de { $megabytes } MB
checkpoint_unusable = el punto de control no sirve: está dañado, es de otro problema, o tiene un formato más nuevo
threads_unavailable = no se pueden arrancar los hilos
cannot_be_secret =
    No puede ser el secreto, pero { $why }.
    Esta propuesta { $effect }.
    La que más informa de las que podrían ganar, { $rival }, { $rival_effect }.
it_tells_more = informa más
none_ends_sooner = ninguna que pueda serlo acaba antes la partida, de media, si se cuentan las propuestas siguientes
tree_goes_on_from_it = el árbol guardado cuenta con ella
it_leaves_fewer_at_worst = deja menos secretos en el peor caso
it_makes_more_groups = forma más grupos
it_leaves_fewer_on_average = deja menos secretos de media
it_gives_more_bits = su respuesta da más información de media: { $own } bits frente a { $rival }
it_did_best_of_those_tried = fue la mejor de las propuestas que se probaron
best_seen_in_time = , la mejor según `{ $strategy }` de las que dio tiempo a mirar
board_taken_to_be = se supone un tablero de { $board }, con los colores { $names }; con --board y --symbols se indica otro
no_time_to_compare = sin tiempo
no_tree_yet = se detuvo antes de tener ningún árbol
give_it_more_time = dale más --time, o pide a `mind hint` solo la primera propuesta
no_certificate_for_this = para esto no se puede escribir un certificado
certificate_is_for = un certificado no admite --first-guess, --possible-only, --max-guesses ni --minimise worst, y llega a 128 millones de pares de secreto y propuesta, como en 4x10 o 5x6
certificate_not_written = no se escribió { $path }, porque el trabajo se detuvo antes de completar el certificado
worst_is_proved = : ninguna estrategia acaba siempre con menos de { $worst }, y ninguna con ese límite tiene un total menor
worst_not_proved = : no está demostrado que sea óptima, pero con { $worst } como máximo ningún total baja de { $bound }
certificate_holds = El certificado demuestra que ningún árbol es mejor.
certificate_shows_only = solo demuestra que ningún total baja de { $bound }, y el del árbol es { $total }
give_certificate_of_solve = indica el archivo que escribió `mind solve --certificate` para el tablero y las filas de este árbol
certificate_of_format = este certificado es del formato { $format }, que esta versión no sabe leer
not_a_certificate = esto no es un certificado completo: { $english }
certificate_of_another = este certificado es de otro tablero u otra posición que el árbol
certificate_lacks_main_claim = el certificado no demuestra nada: no empieza con una afirmación sobre todos los secretos
claim_has_false_symmetry = el certificado no demuestra nada: la afirmación { $claim } usa una simetría que sus secretos no tienen
claim_is_unsupported = el certificado no demuestra nada: la afirmación { $claim } queda sin probar para la propuesta { $guess }
certificate_unusable = el certificado no demuestra nada: es demasiado grande para comprobarlo, o tiene una pista con la que no encaja ningún secreto
no_puzzle_found = no se encontró en este tablero ningún acertijo con exactamente { $clues }
try_clues = prueba con algo como --clues { $usual }, o quita la opción
find_the_code = Encuentra el único código que encaja con todas las filas. Tiene { $codes }.
puzzle_number = Acertijo { $number }
puzzle_row = { $guess }  { $feedback }
puzzle_answer = Solución { $number }: { $secret }
you_have_no_guesses_left = No te quedan intentos. El secreto era { $code }
i_have_no_guesses_left = No me quedan intentos. Ganas tú.
