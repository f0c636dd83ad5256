left_out = left out: { $problem }
spread_needs_two = a spread needs two other entries that can play
leave_out_against = leave out --against
folder_sequences_already = this folder has sequences already
remove_one_ten = remove one of the ten, or choose another folder
nothing_overwritten_choose = nothing was overwritten; choose another folder
give_first_terms = give the first terms with --start
entry_needs_exactly = an entry needs exactly { $per_entrant } sequences of { $length } numbers
god_points =
    { $table }

    As god: { $total } of { $most } points.
program_failed_first = the program failed on { $sequences }; on the first, it { $first }
right_last = { $rule }, right on the last { $streak }
found_right_on = { $rule }, right on { $rule_hits } of { $turns }
no_rule_found = no rule found
champion_hit_expects =
    { $name }{ $finding }
    The champion hit { $hits } of { $turns }, and expects: { $next }
line_more_one = this line has more than one value
give_one_number = give one number on each line
heading_file = file
heading_sequences = sequences
heading_hit_rate = hit rate
heading_sequence = sequence
heading_earns = earns
heading_best = best
heading_worst = worst
stage_rating = rating
model_champion = weighs many experts by how well each has been doing
model_last = the latest number again
model_frequent = the most frequent number so far
model_stride = the latest number plus the latest difference
model_ppm = what most often followed the longest context seen before
model_recurrence = a linear recurrence modulo 1000, fitted as it goes
field_club = The field is like a club's: five simple programs ({ $names }). A stronger rival can only raise these points.
field_builtin = The field is every built-in oracle, the champion too. Among simpler rivals, expect far fewer points.
field_contest = The field is the entries of { $contest }.
the_rule_is = Rule: { $rule }
only_a_guess = This is only a guess: the terms bear out no rule that was found.
as_a_formula = For --formula, which wraps into 1 to 1000: { $formula }
the_terms = terms
term_too_long = this term has more than { $most } digits
leave_out_long_terms = give only the terms before it
term_missing = a term is missing here, and only the end of a sequence can be continued
term_in_brackets = what is in these brackets may be a term or a remark
give_terms_before_gap = give only the terms before the gap
term_not_whole = `{ $shown }` is not a whole number written in full
write_terms_plainly = write whole numbers with nothing between their digits, such as: 1, -20, 3000
may_be_thousands = this may be two terms, or one with a separator of thousands
too_many_terms_in_all = it has more than { $most } terms or { $megabytes } MB
each_line_a_sequence = { $file }: each line is taken as a sequence; to join them, end each with a comma
lines_are_joined = { $file }: the lines are taken as one sequence; to keep them apart, end each with ?
no_terms = the sequence `{ $name }` has no terms
too_many_terms = the sequence `{ $name }` has more than { $most } terms
give_only_first_terms = give only its first terms
