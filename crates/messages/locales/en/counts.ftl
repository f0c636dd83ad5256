n_jobs =
    { $count ->
        [one] 1 job
       *[other] { $count } jobs
    }
n_rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
n_answers =
    { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
n_sequences =
    { $count ->
        [one] 1 sequence
       *[other] { $count } sequences
    }
n_numbers =
    { $count ->
        [one] 1 number
       *[other] { $count } numbers
    }
n_entries =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
n_guesses =
    { $count ->
        [one] 1 guess
       *[other] { $count } guesses
    }
n_exact =
    { $count ->
        [one] 1 exact
       *[other] { $count } exact
    }
n_near =
    { $count ->
        [one] 1 near
       *[other] { $count } near
    }
n_problems =
    { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
n_bad_answers =
    { $count ->
        [one] 1 bad answer
       *[other] { $count } bad answers
    }
n_groups =
    { $count ->
        [one] 1 group
       *[other] { $count } groups
    }
n_secrets =
    { $count ->
        [one] 1 secret
       *[other] { $count } secrets
    }
n_pegs =
    { $count ->
        [one] 1 peg
       *[other] { $count } pegs
    }
n_colours =
    { $count ->
        [one] 1 colour
       *[other] { $count } colours
    }
n_tries =
    { $count ->
        [one] 1 guess
       *[other] { $count } guesses
    }
n_codes =
    { $count ->
        [one] 1 code
       *[other] { $count } codes
    }
n_lines =
    { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
n_phrases =
    { $count ->
        [one] 1 phrase
       *[other] { $count } phrases
    }
n_faults =
    { $count ->
        [one] 1 fault
       *[other] { $count } faults
    }
n_rows =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
n_names =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
n_words =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
n_entrants =
    { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
n_clues =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
