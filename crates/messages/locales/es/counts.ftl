n_jobs =
    { $count ->
        [one] 1 trabajo
       *[other] { $count } trabajos
    }
n_rounds =
    { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
n_answers =
    { $count ->
        [one] 1 respuesta
       *[other] { $count } respuestas
    }
n_sequences =
    { $count ->
        [one] 1 secuencia
       *[other] { $count } secuencias
    }
n_numbers =
    { $count ->
        [one] 1 número
       *[other] { $count } números
    }
n_entries =
    { $count ->
        [one] 1 participación
       *[other] { $count } participaciones
    }
n_guesses =
    { $count ->
        [one] 1 propuesta
       *[other] { $count } propuestas
    }
n_exact =
    { $count ->
        [one] 1 acierto
       *[other] { $count } aciertos
    }
n_near =
    { $count ->
        [one] 1 aproximación
       *[other] { $count } aproximaciones
    }
n_problems =
    { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }
n_bad_answers =
    { $count ->
        [one] 1 respuesta no válida
       *[other] { $count } respuestas no válidas
    }
n_groups =
    { $count ->
        [one] 1 grupo
       *[other] { $count } grupos
    }
n_secrets =
    { $count ->
        [one] 1 secreto
       *[other] { $count } secretos
    }
n_pegs =
    { $count ->
        [one] 1 ficha
       *[other] { $count } fichas
    }
n_colours =
    { $count ->
        [one] 1 color
       *[other] { $count } colores
    }
n_tries =
    { $count ->
        [one] 1 intento
       *[other] { $count } intentos
    }
n_codes =
    { $count ->
        [one] 1 combinación
       *[other] { $count } combinaciones
    }
n_lines =
    { $count ->
        [one] 1 línea
       *[other] { $count } líneas
    }
n_phrases =
    { $count ->
        [one] 1 frase
       *[other] { $count } frases
    }
n_faults =
    { $count ->
        [one] 1 fallo
       *[other] { $count } fallos
    }
n_rows =
    { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }
n_names =
    { $count ->
        [one] 1 nombre
       *[other] { $count } nombres
    }
n_words =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
n_entrants =
    { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }
n_clues =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
