left_out = se omite: { $problem }
spread_needs_two = para que haya diferencia hacen falta otras dos participaciones que puedan jugar
leave_out_against = quita --against
folder_sequences_already = esta carpeta ya tiene secuencias
remove_one_ten = quita una de las diez, o elige otra carpeta
nothing_overwritten_choose = no se ha sobrescrito nada; elige otra carpeta
give_first_terms = indica los primeros términos con --start
entry_needs_exactly = una participación necesita exactamente { $per_entrant } secuencias de { $length } números
god_points =
    { $table }

    Como dios: { $total } de { $most } puntos.
program_failed_first = el programa falló en { $sequences }; en la primera, { $first }
right_last = { $rule }; acierta los últimos { $streak }
found_right_on = { $rule }; acierta { $rule_hits } de { $turns }
no_rule_found = no se ha encontrado ninguna regla
champion_hit_expects =
    { $name }{ $finding }
    El campeón acertó { $hits } de { $turns }, y espera: { $next }
line_more_one = esta línea tiene más de un valor
give_one_number = pon un número en cada línea
heading_file = archivo
heading_sequences = secuencias
heading_hit_rate = aciertos
heading_sequence = secuencia
heading_earns = gana
heading_best = mejor
heading_worst = peor
stage_rating = valorando
model_champion = pondera muchos expertos según lo bien que le va a cada uno
model_last = otra vez el último número
model_frequent = el número más frecuente hasta ahora
model_stride = el último número más la última diferencia
model_ppm = lo que más veces siguió al contexto más largo ya visto
model_recurrence = una recurrencia lineal módulo 1000, ajustada sobre la marcha
field_club = Los rivales son como los de un club: cinco programas sencillos ({ $names }). Un rival más fuerte solo puede subir estos puntos.
field_builtin = Los rivales son todos los oráculos incorporados, también el campeón. Con rivales más sencillos, espera muchos menos puntos.
field_contest = Los rivales son las participaciones de { $contest }.
the_rule_is = Regla: { $rule }
only_a_guess = Es solo una conjetura: los términos no confirman ninguna regla encontrada.
as_a_formula = Para --formula, que reduce al rango de 1 a 1000: { $formula }
the_terms = términos
term_too_long = este término tiene más de { $most } cifras
leave_out_long_terms = da solo los términos anteriores
term_missing = aquí falta un término, y solo se puede continuar el final de una secuencia
term_in_brackets = lo que va en estos paréntesis puede ser un término o una nota
give_terms_before_gap = da solo los términos anteriores al hueco
term_not_whole = `{ $shown }` no es un número entero escrito completo
write_terms_plainly = escribe números enteros sin nada entre sus cifras, como: 1, -20, 3000
may_be_thousands = pueden ser dos términos, o uno con separador de miles
too_many_terms_in_all = tiene más de { $most } términos o { $megabytes } MB
each_line_a_sequence = { $file }: cada línea se toma como una secuencia; para unirlas, termina cada una con una coma
lines_are_joined = { $file }: las líneas se toman como una sola secuencia; para separarlas, termina cada una con ?
no_terms = la secuencia `{ $name }` no tiene términos
too_many_terms = la secuencia `{ $name }` tiene más de { $most } términos
give_only_first_terms = da solo sus primeros términos
