program_played_without = The program played { $rounds } without a fault, using up to { $used } of its { $allowed } processor seconds.
close_limit_may = That is close to the limit: it may run out of time on a slower machine.
careful_prints_more = Careful: it prints more lines than it reads numbers. Each turn takes one line, so its answers fall out of step.
does_not_flush = It does not flush its answers. That works here, but flushing after each one is safer.
own_sequence = its own sequence { $name }
regular_sequence = a regular sequence
random_sequence = a random sequence
keep_every_prediction = keep every prediction between 1 and 1000
round_prediction_print = round the prediction, and print it without a decimal point
print_exactly_one = print exactly one line for each number, and no blank lines
print_only_prediction = print only the prediction on stdout; send any prompt or debugging text to stderr
answer_not_whole = answer { $turn } was { $text }, which is not a whole number from 1 to 1000; { $total } in the round missed that way
numbers_go_up = { $cause }: numbers go up to and include 1000
signal_ended = signal { $signal } ended it
keep_reading_answering = keep reading and answering until the number read is 0
too_slow_round = it is too slow: a round allows { $cpu } processor seconds
too_slow_round_allows = it is too slow: a round allows { $wall } seconds, sleeping included
round_allows_mb = a round allows { $memory } MB, stack included; a recursion without end takes it all
round_allows_threads = a round allows 256 threads or processes, and 20,000 files of { $memory } MB in all, with paths of up to 1024 bytes
end_each_answer = end each answer with a newline
can_read_only = it can read only its own files, has no network, and needs entry.toml to start other programs
mend_error_check = mend the error, and check again
stderr_ended =
    {""}
    its stderr ended with:
    { $stderr }
at_turn_program = at turn { $predictions } of { $name }, the program { $fault }{ $stderr }
answers_some_numbers = it answers some numbers but not all: print and flush one line for every number
answers_only_once =
    it answers only once it has seen the next number: in C, write scanf("%d") and not scanf("%d\n")
prints_nothing_print = it prints nothing: print one line on stdout for each number that it reads
answer_came_only = its answer came only when the input ended: end each answer with a newline and flush it, and read one line at a time
give_folder_sequences = give ten files with a sequence in each; or one file with ten lines, columns, lists, or blocks between blank lines
no_sequences = there are no sequences
sequences_two_places = there are sequences in two places
found_entry_needs = found { $sequences }, but an entry needs exactly { $per_entrant }
sequence_needs_exactly = sequence { $name } has { $numbers }, but needs exactly { $length }
two_sequences_called = two sequences are called { $name }
rename_one = rename one
give_run_command = give run = "COMMAND" and perhaps build = "COMMAND", or else builtin = "NAME"
does_not_say = this does not say one way to run the program
contest_takes_no = this contest takes no built-in oracles
send_program_organiser = send a program; or the organiser sets allow_builtin = true in contest.toml
no_program = there is no program
add_one_source = send the source code, in a language that `adivina languages` lists, or give commands in entry.toml
several_programs = there are several programs: { $sources }
keep_one_give = keep one, or give commands in entry.toml
no_program_recognised = no program was recognised, but one of these may be meant as one: { $files }
send_source_file = send its source file, with entry.toml if its language needs one; or send only the sequences, to keep the earlier program
no_sequences_recognised = no sequences were recognised, but these may be meant as such: { $files }
send_them_plain = send them as text, CSV or a spreadsheet; or send only the program, to keep the earlier sequences
program_is = The program is { $source }.
files_not_used = These files were not used: { $ignored }.
no_sequences_came = No sequences came, so the earlier ones stay.
no_program_came = No program came, so the earlier one stays.
unpack_give_folder = unpack it, and give its folder
not_plain_path = { $name } is not a plain path inside the entry
zip_entry_folder = zip the entry's folder again
not_regular_file = this is not a regular file
two_files_called = two files are called { $name }
rename_one_file = rename one
is_a_link = { $name } is a link
send_file_itself = send the file itself
comes_more_mb = this comes to more than { $most_mb } MB
send_only_source = send only the source code and the sequences
cannot_unpacked = this cannot be unpacked: { $english }
send_again_plain = send it again, as a plain zip with no password
holds_more_files = this holds more than { $most_members } files
program_more_files = the program has more than { $most_files } files or { $most_bytes } MB
send_source_code = send source code only
entry_folder_program = an entry is a folder with a program and its sequences
not_folder = this is not a folder
link_does_not = this link does not lead to a file of the entry
put_file_itself = put the file itself there
remove_it = remove it
file_larger_mb = this file is larger than { $most_bytes } MB
link_would_show = this link would show the program its own sequences
folder_empty = this folder is empty
name_files_sequences = name files of sequences
write_thousand_without = write a thousand as 1000, without a separator
what_ends_round = 0 is what ends a round, so no sequence can hold it; numbers that wrap use 1000 in its place
mend_cell_spreadsheet = mend this cell of the spreadsheet; or, if it is a comment, put a space after the #
sequence_holds_only = a sequence holds only such numbers; start a comment with #
not_whole_number = `{ $shown }` is not a whole number from 1 to 1000
sequence = sequence { $name } has { $numbers }
sequence_needs_at = a sequence needs at least two
some_lines_name = some lines have a name and some have none, so this may be a sequence or a part of one
put_each_sequence = put each sequence on one line, after its name and a colon
file_more_numbers = this file has more than { $most_numbers } numbers
first_column_counts = { $file }: the first column counts the rows, so the second is the sequence
file_more_sequences = this file has more than { $most_sequences } sequences
check_right_file = check that this is the right file
commas_may_decimal = these commas may be decimal commas, or follow row numbers, or only separate the numbers
two_columns_first = there are two columns, and the first may be row numbers with some missing
first_column_counts_may = the first column counts, so it may be row numbers or part of the sequence
may_one_sequence = this may be one sequence, or several in columns
give_sequence_one = give a sequence as one column or as one line, of whole numbers and nothing else
row_empty_cell = this row has an empty cell
fill_missing_value = fill in the missing value
reply_greeting =
    Hello { $name },
    {""}
entry_been_accepted = Your entry to { $title } has been accepted.
entry_could_not =
    Your entry to { $title } could not be accepted. Any earlier one still stands. Please mend this, and send it again:
    {""}
earlier_entry_kept = the earlier entry is kept in { $path }
contest_toml_allow = contest.toml has allow_builtin = true, so any entrant may send the champion as their own
nothing_changed = nothing was changed
entry_ready_send = The entry is ready to send.
entry_has_problems = the entry has { $problems }
receipt = Receipt: { $receipt }
no_answer = (none)
hit = hit
miss = miss
round_on_sequence =
    A round on { $sequence }:
    { $table }
    {""}
run_command_fails =
    its run command cannot be started; check its spelling, and write ./ before a file of the entry
    { $log }
add_so_many = add { $count }
remove_so_many = remove { $count }
heading_turn = turn
heading_sent = sent
heading_answer = answer
heading_next = next
heading_points = points
table_read_by_rows = { $file }: this looks like a table, but it has 1000 numbers, so it is read row by row as one sequence
archive_kind_unknown = only zip, tar, tar.gz and 7z archives can be opened
larger_than_listed = a file in this is larger than it claims to be
no_entry_point = there is no `main` in { $files }, so there is nothing to start
add_entry_point = check how `main` is spelt, and send the file that has it; in Java it is `public static void main(String[] args)`
too_many_students = this holds more than { $most } students
program_is_with = The program is { $source }, with { $others }.
workbook_unreadable = this cannot be read as a spreadsheet: { $english }
workbook_too_large = this spreadsheet is far larger than can be handled
workbook_save_as = save only the cells that are needed, as .xlsx, .ods or CSV
read_in_columns = { $file }: each column is read as a sequence, so the first starts { $start }
row_numbers_columns = { $file }: line { $number } only counts, so it is taken for headings
row_of_other_width = this row has { $numbers }, and most have { $width }
sequences_were_made = Ten new sequences were made for you.
counting_taken_as_numbers = Careful: the first row or the first column counts 1, 2, 3, and was read as numbers. If it is only a heading, a row or a sequence is missing.
