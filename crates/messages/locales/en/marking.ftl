game_only_secret = the game has only { $guesses }, and the secret gets no line
contradicts_guess_got = contradicts guess { $turn } ({ $earlier }), which got { $got }; were the secret { $guess }, it would have got { $would_get }
game_each_gets = the game has { $guesses }, and each gets a line, even after the winning one
line_two_numbers = a line is two numbers and a capital C or N, with one space between each two, and ends in a plain newline
no_places = none
against_secret_guess = against the secret { $secret }, the guess { $guess } gets { $feedback } (places that are exact: { $exact }; near: { $near }); exact matches come first, and no peg is matched twice
this_guess_contradicts = this guess { $why_incoherent }
first_guess_always = the first guess is always coherent
secret_every_earlier = were the secret { $guess }, every earlier guess would have got the feedback that it did
line_should = line { $line } is `{ $found }`, but should be `{ $expected }`: { $reason }
line_missing_should = line { $line } is missing, and should be `{ $expected }`: { $reason }
line_one_too = line { $line } is one too many: { $reason }
one_guess = one guess
rules_example = the rules' example
zeros_nines = zeros and nines
game_played_well = a game played well
guess_made_twice = a guess made twice
guesses_after_winning = guesses after the winning one
only_near_matches = only the near matches disagree
only_exact_matches = only the exact matches disagree
totals_agree_not = the totals agree, but not their parts
only_incoherent_guess = only an incoherent guess disagrees
repeated_colours_decide = repeated colours decide coherence
every_possible_feedback = every possible feedback
many_repeated_colours = many repeated colours
only_first_many = only the first of many guesses disagrees
only_late_one = only a late one of many guesses disagrees
long_random_game = a long random game
never_ended_first = it never ended on the first { $hangs } tests, so it was not run on the rest
wrote_no_empty = it wrote no { $output }, or an empty one; it must read the file { $input } and write the file { $output }, both in capitals
check_opens_capitals = { $last_words }; check that it opens { $input } and { $output } in capitals, and its array bounds
left_out_because_no = { $path }: left out, because it is in no known language
no_submissions_here = there are no submissions here
put_source_file = give the platform's zip, or a folder with a source file, a zip or a folder for each student
written_seed =
    { $table }

    Written to { $folder }, with --seed { $seed }.
test_must_written = a test must be written in digits
mend_file_remove = mend this file, or remove it
no_dat_files = there are no .dat files here
write_some_adivina = write some with `adivina mind gen`
time_from_seconds = --time is from 0.01 to 3600 seconds
passed_x_wrong = . passed   X wrong   ? no output   ! crashed   T time   M memory   - not run
test_with_purpose = test { $name } ({ $purpose }): { $message }
tests_failed = test { $names }: { $message }
output_is_right = { $name } is right: { $lines }.
exact_and_near = { $exact } and { $near }
program_did = the program { $fault }
crash_with_cause = { $crash }; { $cause }
heading_student = student
heading_passed = passed
heading_test = test
heading_test_guesses = guesses
heading_about = about
cache_in_use = waiting for another run that is using this cache
no_program_among = there is no source code among { $files }
waits_for_key = it waits for a key, which nobody presses
habit_letter_case = it does not write { $input } and { $output } in capitals
habit_project_path = it puts a folder of its project before a file's name
habit_beside_script = it looks for files beside itself, and not in the current folder
habit_pause = it waits for a key
habit_own_path = it uses a path of its author's computer
habit_reads_stdin = it reads the keyboard, and not { $input }
habit_prints_answer = it prints its answer, and does not write { $output }
habit_asks_file_name = it asks for the file's name
habit_of_one_system = it uses what only some systems have ({ $code })
habits_tolerated = This cost nothing, but may not work elsewhere: { $habits }.
breach_overlooked = it breaks the statement, which was overlooked: { $breaches }
breach_counted = it breaks the statement: { $breaches }. But for that it would pass { $passed } of the { $total } tests
candidate_passes = { $file } passes { $passed }
program_unclear = it is unclear which program was meant, so each was tried: { $candidates }. The mark is that of { $file }
not_marked = this could not be marked: { $problem }
some_not_marked = these could not be marked, and are left blank in a worksheet: { $names }
feedback_file = feedback.txt
feedback_title = Mastermind: feedback for { $name }
feedback_mark = Mark: { $mark } out of { $out_of }. The program passes { $passed } of the { $total } tests.
fails_likewise = the same
feedback_example =
    To try test { $name } yourself, put this in MIND.DAT:

    { $input }

    MIND.OUT must then be:

    { $output }
decimal_separator = {"."}
comment_all_passed = Passes all { $total } tests.
comment_with_topics = Passes { $passed } of { $total } tests. Failed: { $topics }.
comment_with_message = Passes { $passed } of { $total } tests: { $message }
worksheet_unknown = this is neither a grading worksheet of Moodle's nor a gradebook of Canvas's
worksheet_download = download it as CSV for this same assignment: in Moodle, "Download grading worksheet"; in Canvas, "Export" in the gradebook
worksheet_no_maximum = this has no column of grades followed by one with the maximum grade
worksheet_needs_points = grade the assignment with points, not with a scale, and download the worksheet again
worksheet_has_nobody = none of the students who handed in is in this
worksheet_lacks = the worksheet has no row for: { $names }
worksheet_absent = nothing was handed in, so the row stays as it is, for: { $names }
gradebook_which_column = it is unclear which of its assignments is meant: { $assignments }
gradebook_give_column = give a part of its name with --column
full_mark_is = write a number above 0, such as 10
full_mark_differs = marks are out of { $out_of }, but the worksheet's maximum is { $maximum }
output_named_twice = writing this would overwrite the submissions, or another output
heading_mark = mark
heading_program = program
heading_likeness = alike
student_late = { $name } (late)
lenient_would_raise = Marks that --lenient would raise: { $count }.
similar_programs =
    These programs are alike. That proves nothing, so read them:
    { $table }
worksheet_overruled = the worksheet had other marks, which were replaced, for: { $names }
