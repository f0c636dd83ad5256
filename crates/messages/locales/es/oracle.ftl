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
