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
