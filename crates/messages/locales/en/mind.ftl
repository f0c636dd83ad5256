tree_board = the tree is for the board { $board }
leave_out_board = leave out --board and --no-repeats
game_won_secret = The game is won: the secret is { $guess }.
only_one_secret = Only one secret is left. Play { $guess }.
may_secret = It may be the secret, and it { $effect }.
proved_optimal = , which is proved optimal
saved_tree_does = , as the saved tree does
secrets_left_play =
    { $left } secrets are left{ $list }
    Play { $guess }{ $basis }.
    { $reason }
splits_them_into = splits them into { $groups }, leaving { $mean } on average and { $worst } at worst
no_secret_fits = no secret fits these clues
row_cannot_exist = Row { $row }, { $clue }, cannot exist: { $reason }.
at_least_two = At least two rows are wrong.
if_one_row_mis = If one row is mis-scored, the likeliest mends are:
row_should_leaves = {" "} row { $row }, { $clue }, should be { $feedback }, which leaves { $secrets }
less_likely = {" "} and { $others } less likely
exact_near_more = { $exact } exact and { $near } near are more than { $pegs }
exact_one_peg = with { $exact } exact, the one peg left has no other place to go
no_secret_gives = no secret gives this guess that feedback
game_output_compared = a game that an output is compared with has at most { $most_guesses } guesses
line_not_rules = this line is not in the rules' format
write_five_digits = write five digits with one space between each two and nothing else, or leave out --strict
line_word_each = this line has a word for each peg, so it could be a title or a mistyped secret
start_title_did = start a title with #; or did you mean `{ $nearest }`?
no_secret = there is no secret
write_secret_first = write the secret on the first line, such as 1 4 4 5 7, and a guess on each later line
game_not_saved = the game is not in the saved tree, so the engine chose by itself
rulings_would_replace = the rulings would replace the game
give_o_another = give -o another name
no_mind_dat_folder = there is no MIND.DAT in this folder
name_game_file = name the game's file, or give - to read stdin
could_each_game = { $names } could each be the game
name_one_them = name one of them
code_needs = this code has { $found }, but needs { $pegs }
write_one_each = write { $colours }, one for each peg of the secret
code_pegs = a code has 1 to { $max_pegs } pegs
put_each_code = put each code on a line of its own
not_colour_game = `{ $word }` is not a colour of this game
colours_are = the colours are { $listed }
secret_starts_digit = the secret starts with a digit: write the whole game in digits, or all of it in names
write_digit_from = write a digit from 0 to 9; in a game of names, the nearest is `{ $nearest }`
write_each_colour = write each colour as one digit from 0 to 9, or name others with --symbols
secret_starts_name = the secret starts with a name: write the whole game in names, or all of it in digits
did_you_mean = did you mean `{ $nearest }`? For other colours use --symbols; start a title with #
i_hidden_code =
    I have hidden a code of { $codes }.
    Type a guess, or hint, undo or quit. ● is an exact match and ○ a near one.
guess_prompt = guess { $number }
secret_was = The secret was { $code }.
not_guess = Not a guess: { $message }; { $help }.
you_broke = You broke it in { $tries }!
careful_not_coherent =
    Careful: that is not coherent. Were it the secret, row { $turn } would have got { $would_get }, not { $got }.
    Type undo to take it back.
think_code_score =
    Think of a code of { $codes }.
    Score each guess with its exact and near matches, as in 1,2; or type undo or quit.
guess_exact_near = guess { $number } is { $code }; exact,near
goodbye = Goodbye.
may_still_yours = { $codes } may still be yours.
type_two_numbers = Type two numbers: the exact matches, and then the near ones.
engine_broke_it = I broke it in { $tries }.
score_guess_again =
    But { $explanation }
    Score this guess again, or type undo to go back a row.
nothing_undo = There is nothing to undo.
row_taken_back = Row { $row } is taken back.
exact_near = { $exact } exact, { $near } near
board_row =
    { $number }  { $code }  { $marks }  { $feedback }  ({ $candidates } left)
    {""}
colours_may_repeat = colours may repeat
no_colour_repeats = no colour repeats
pegs_from_palette = { $pegs } from { $palette }; { $repeats }
against_engine_choices =
    {""}
    Against the engine's choices, these cost { $total } guesses on average.
review_takes_up = a review takes up to { $most_guesses } guesses
use_mind_judge = use `mind judge`
in_code = in { $text }: { $message }
write_pegs_x = write the pegs, an x and the colours, as in 4x6
give_another_board = give another --board, of up to 8 pegs, 16 colours and 20 million codes
board_colours_symbols = the board has { $colours } colours, but there are symbols for { $symbols }
help_with_board = { $help }; the board is { $board }
code_colour_twice = this code has a colour twice
board_allows_no = this board allows no repeats
row_guess_feedback = a row is a guess and its feedback
write_guess_exact = write GUESS=EXACT,NEAR, as in 01234=1,2
write_number_seconds = write a number of seconds, such as 30 or 0.5, up to a year
is_proved_optimal = : proved optimal
not_proved_optimal = : not proved optimal, but no total is below { $bound }
solution_heading = { $strategy } on { $board }, opening with { $first_guess }{ $standing }
not_strategy = { $option } is not for this strategy
write_megabytes_size = write megabytes, as in 500, or a size such as 4GB
average_at_worst =
    { $guesses } for { $secrets }: { $mean } on average, { $worst } at worst

    { $table }
give_symbols_rgbyow = give 1 to { $max_colours } symbols, as in RGBYOW or rojo,verde,azul
symbol_at_most = a symbol has at most { $longest } bytes
cannot_symbol_use = { $symbol } cannot be a symbol: use letters or digits
given_twice_each = `{ $symbol }` is given twice: each colour needs a symbol of its own
tree_json_adivina = a tree is the JSON that `adivina mind solve -o` writes
tree_format_adivina = this tree has format { $format }, and this adivina reads { $format }
from_tree_starts = in `from`: a tree starts after at most { $most_rows } rows
unpacks_over_times = this unpacks to over { $most_expansion } times its size, or to over { $largest_file } GB, which no tree does
tree_nested_too = this tree is nested too deeply: a game may have up to 60 guesses
tree_incomplete_file = this tree is incomplete: the file ends too early
tree_damaged = this tree is damaged: { $reason }
in_tree_at = in `{ $path }`: { $message }
not_feedback = { $text } is not feedback
feedback_two_branches = the feedback { $feedback } has two branches
keep_one = keep one
tree_finds_every =
    The tree finds every secret.
    { $summary }
tree_fails_secret = the tree fails on the secret { $secret }: it has no guess to play after { $game }
not_written_because = { $path }: not written, because no proof had begun
best_total_lower = best total { $total }, lower bound { $lower_bound }; Ctrl-C stops here
checkpoint_cannot_written = { $path }: the checkpoint cannot be written: { $error }
heading_row = row
heading_guess = guess
heading_got = got
heading_coherent = coherent
heading_before = before
heading_after = after
heading_engine = engine
heading_by = by
heading_cost = cost
heading_guesses = guesses
heading_secrets = secrets
is_coherent = yes
is_not_coherent = no
game_is_won = (won)
basis_proof = optimal
basis_tree = tree
stage_solving = solving
add_strategy = add --strategy { $strategy }
strategies_are = { $english }; there are { $names }
write_feedback = write EXACT,NEAR
tree_text_heading = Mastermind { $board }. Under each guess: its feedback (exact,near), and the guess to play next.
tree_text_after = After { $row }
board_without_repeats = { $size } without repeats
board_pegs = a board has 1 to { $most } pegs, not { $given }
board_colours = a board has 1 to { $most } colours, not { $given }
board_has_no_codes = without repeats, a board needs as many colours as pegs
board_too_large = this board has { $codes } codes, and the limit is 20 million
first_guess_impossible = the first guess cannot be the secret
no_strategy_so_short = no strategy finds every secret in so few guesses
no_tree_so_short = no tree was found that needs so few guesses
too_large_to_prove = this is too large to prove
too_large_to_prove_in = this is too large to prove in less than { $megabytes } MB
checkpoint_unusable = the checkpoint cannot be used: { $english }
threads_unavailable = cannot start the threads: { $english }
cannot_be_secret =
    It cannot be the secret, but { $why }.
    It { $effect }.
    The most telling guess that could win, { $rival }, { $rival_effect }.
it_tells_more = it tells more
none_ends_sooner = no guess that could be ends the game sooner on average, once the later guesses are counted
tree_goes_on_from_it = the saved tree was planned around it
it_leaves_fewer_at_worst = it leaves fewer secrets at worst
it_makes_more_groups = it makes more groups
it_leaves_fewer_on_average = it leaves fewer secrets on average
it_gives_more_bits = its feedback gives more information on average: { $own } bits against { $rival }
it_did_best_of_those_tried = it did best of the guesses that were tried
best_seen_in_time = , the best by `{ $strategy }` of the guesses that there was time to look at
board_taken_to_be = the board is taken to be { $board }, with the colours { $names }; --board and --symbols give another
no_time_to_compare = no time
no_tree_yet = it was stopped before it had any tree
give_it_more_time = give it more --time, or ask `mind hint` for the first guess alone
no_certificate_for_this = no certificate can be written for this
certificate_is_for = a certificate takes no --first-guess, --possible-only, --max-guesses or --minimise worst, and at most 128 million pairs of a secret and a guess, as on 4x10 or 5x6
certificate_not_written = { $path } was not written, because the work was stopped before the certificate was whole
worst_is_proved = : no strategy always does with fewer than { $worst }, and none within that has a smaller total
worst_not_proved = : not proved optimal, but within { $worst } no total is below { $bound }
certificate_holds = The certificate shows that no tree is better.
certificate_shows_only = it shows only that no total is below { $bound }, and the tree's is { $total }
give_certificate_of_solve = give the file that `mind solve --certificate` wrote for this tree's board and rows
certificate_of_format = this certificate is of format { $format }, which this version cannot read
not_a_certificate = this is not a whole certificate: { $english }
certificate_of_another = this certificate is for another board or position than the tree
certificate_lacks_main_claim = the certificate shows nothing: it does not start with a claim about all the secrets
claim_has_false_symmetry = the certificate shows nothing: claim { $claim } lists a symmetry that its secrets do not have
claim_is_unsupported = the certificate shows nothing: claim { $claim } is not shown to hold for the guess { $guess }
certificate_unusable = the certificate shows nothing: it is too large to check, or has a clue that no secret fits
no_puzzle_found = no puzzle with exactly { $clues } was found on this board
try_clues = try about --clues { $usual }, or leave the option out
find_the_code = Find the one code that fits every row. It has { $codes }.
puzzle_number = Puzzle { $number }
puzzle_row = { $guess }  { $feedback }
puzzle_answer = Answer { $number }: { $secret }
you_have_no_guesses_left = You have no guesses left. The secret was { $code }
i_have_no_guesses_left = I have no guesses left. You win.
