## What `--help` and the man pages say. Keys are made of a command's words: `about_COMMAND`, `examples_COMMAND`, and
## `help_COMMAND_ARGUMENT`. An argument that several commands share leaves out the words in which they differ.

about = Games of guessing: Mastermind, Oráculo contests and robot names
examples =
    Examples:
      adivina mind judge MIND.DAT
      adivina contest demo
      adivina robot name --add serial-0042

    Exit codes: 0 done, 1 the answer is no, 2 bad usage or input, 3 the machine is at fault.
help_json = Print one JSON document on stdout
help_lang = The language: en or es [default: the contest's, or en]

about_mind = Mastermind: judge, solve and play games
examples_mind =
    Example:
      adivina mind judge MIND.DAT

about_mind_judge = Score each guess of a game, and say whether it is coherent with the earlier ones
examples_mind_judge =
    Examples:
      adivina mind judge                      MIND.DAT to MIND.OUT
      adivina mind judge game.txt --explain
      adivina mind judge --check MIND.OUT     is my own output right?
help_mind_judge_file = The game, or - for stdin: the secret, then a guess on each line [default: MIND.DAT]
help_mind_judge_output = Write the rulings to this file [default: MIND.OUT with no FILE, or else stdout]
help_mind_judge_explain = Print, for each N, the earliest guess that it contradicts and how
help_mind_judge_check = Compare this output of your own with the right one, and write nothing
help_mind_judge_strict = Accept only the rules' exact format: five digits with single spaces
help_mind_judge_symbols = The colours, if they are not digits or colour names: RGBYOW, or oro,plata,cobre

about_mind_solve = Build a strategy for every secret
examples_mind_solve =
    Examples:
      adivina mind solve --board 4x6 --strategy knuth -o knuth.json
      adivina mind solve --board 4x7 --strategy optimal
      adivina mind solve --from 01234=1,2 --from 05617=0,2 -o - --text
help_mind_board = The pegs and colours [default: 5x10]
help_mind_no_repeats = No colour twice in a secret or a guess, as in bulls and cows
help_mind_symbols = The colours, such as RGBYOW or rojo,verde,azul [default: 1..N; from ten colours on, 0..9 and A..F]
help_mind_solve_first_guess = Play this first
help_mind_possible_only = Play only codes that may be the secret
help_mind_solve_from = Start after this row; repeat it for several
help_mind_solve_until_bound = Stop a proof once no total can be below this one
help_mind_solve_max_guesses = Find every secret within this many guesses
help_mind_solve_strategy = How each guess is chosen; `entropy` unless an option needs `optimal`
help_mind_solve_minimise = What to make smallest: the total of guesses, or first the worst case and then the total
help_mind_solve_time = Stop after this long, with the best tree so far; `search` gets 60 unless told
help_mind_solve_certificate = Write the proof to this file, for `mind verify` to check
help_mind_solve_output = Write the tree to this file: compressed if its name ends in .gz, and for Graphviz if in .dot; - prints it in place of the summary
help_mind_solve_work = Stop `search` after this many rounds, in place of --time, for the same tree on every machine
help_mind_solve_memory = The most that `search` or `optimal` may keep in memory, in MB or with a unit [default: 2GB]
help_mind_solve_checkpoint = Save the progress of `optimal` in this file every few seconds, and resume from it if it exists
help_mind_solve_threads = How many threads to use [default: one for each core]
help_mind_solve_text = Write the tree as indented text, to read or print, in place of JSON

about_mind_verify = Play a tree against every secret, with the plain scorer
examples_mind_verify =
    Example:
      adivina mind verify knuth.json
help_mind_verify_tree = A tree that `mind solve -o` wrote, or - for stdin
help_mind_verify_certificate = Also check this proof that no tree is better

about_mind_hint = Say how many secrets are left, and what to play next
examples_mind_hint =
    Example:
      adivina mind hint --board 4x6 1122=1,0 1344=0,1
help_mind_hint_rows = The game so far
help_mind_hint_all = List every secret that is left, however many
help_mind_strategy = How the engine chooses [default: `optimal` where it can in the time, or else `entropy`]
help_mind_time = How long the engine may think about a position
help_mind_tree = Follow this saved tree for as long as the game does; it also sets the board

about_mind_review = Go through a game, comparing each guess with the engine's choice
examples_mind_review =
    Examples:
      adivina mind review MIND.DAT
      adivina mind review --board 4x6 1122=1,0 1344=0,1 3526=1,2
help_mind_review_game = A file in the judge's format, or the game's rows

about_mind_play = Break a code in the terminal, or have the engine break yours
examples_mind_play =
    Examples:
      adivina mind play --board 4x6 --symbols RGBYOW
      adivina mind play --solver
help_mind_play_secret = The code to break [default: a random one]
help_mind_play_solver = Think of a code yourself, and score the engine's guesses
help_mind_play_max_guesses = End the game after this many guesses

about_mind_puzzle = Make puzzles: clues that leave exactly one secret
examples_mind_puzzle =
    Example:
      adivina mind puzzle --board 3x10 --no-repeats --clues 5 --count 10
help_mind_puzzle_clues = How many clues each has, all of them needed
help_mind_puzzle_seed = Make the same puzzles again
help_mind_puzzle_count = How many puzzles to make

about_mind_gen = Write tests for the judging exercise: NN.dat, and the right NN.out
examples_mind_gen =
    Example:
      adivina mind gen tests --seed 7
help_mind_gen_dir = Where to write them; no other file is overwritten
help_mind_gen_seed = Make the same tests again [default: a random one, which is printed]

about_mind_grade = Mark students' programs that turn MIND.DAT into MIND.OUT
examples_mind_grade =
    Examples:
      adivina mind grade moodle.zip --worksheet grades.csv -o filled.csv --feedback feedback.zip
      adivina mind grade submissions.zip --canvas marks.csv --out-of 100
      adivina mind grade class --tests tests --lenient
help_mind_grade_submissions = A platform's download, a folder or a zip with each student's work, or one file
help_mind_grade_tests = A folder of NN.dat files [default: the tests that `mind gen` writes]
help_mind_grade_seed = The seed of the generated tests
help_mind_grade_strict = Tolerate no habits, such as mind.dat or conio.h, and forgive neither line ends nor trailing spaces
help_mind_grade_time = The processor time for a test, and as much again for each 250 guesses
help_mind_grade_memory = The memory for a test
help_mind_grade_csv = Print the table as CSV, and nothing else
help_mind_grade_cache = Keep builds and runs in this folder [default: your cache folder]
help_mind_grade_output = Write the filled worksheet to this file; or without one, the table as CSV
help_jobs = How many programs to run at once [default: one for each core]
help_no_sandbox = Run programs with all your own rights; only for programs that you trust

about_contest = Oráculo: run contests between programs that predict one another's sequences
examples_contest =
    Example:
      adivina contest demo

about_contest_demo = Write the starter contest and play it
examples_contest_demo =
    Example:
      adivina contest demo
help_contest_dir = The contest's folder

about_contest_init = Write a working contest to edit, with starter entries; it overwrites nothing
examples_contest_init =
    Example:
      adivina contest init club

about_contest_rules = Print the rules sheet for entrants, with the contest's present limits
examples_contest_rules =
    Example:
      adivina contest rules club > club/RULES.md

about_contest_starter = Write an entry to start from: a working program, and ten sequences that nobody else has
examples_contest_starter =
    Example:
      adivina contest starter python my-entry
help_contest_starter_language = Its name or extension, such as c, python or js; or formula
help_contest_starter_dir = A new or empty folder

about_contest_check = Check an entry before sending it: its sequences, its build, and how it plays
examples_contest_check =
    Example:
      adivina contest check my-entry
help_contest_check_entry = The entry: its folder, a zip, or loose files
help_contest_check_contest = Use this contest's limits [default: those of the contest that the entry lies in, if any]
help_contest_check_trace = Show a round turn by turn: the one that went wrong, or else the first

about_contest_add = File an entry as it arrived, if it passes the check, and print a reply to send back
examples_contest_add =
    Examples:
      adivina contest add club ana ana.zip
      adivina contest add club bea oracle.py sequences.txt

    It takes up to 32 MB and 2000 files. With only a program, or only sequences, the other half stays as it was.
help_contest_add_name = The entrant's name
help_contest_add_files = What they sent: zips, loose files or a folder

about_contest_run = Build the entries, play every round, and write the results
examples_contest_run =
    Examples:
      adivina contest run club --skip-invalid
      adivina contest run club --nats nats://127.0.0.1:4222
help_contest_run_skip_invalid = Play without the entries that are invalid or do not build
help_contest_run_fresh = Play everything again, keeping only the builds
help_contest_run_anonymous = Show each entrant under a robot name; the key is written to DIR/anonymous-key.csv
help_contest_run_reveal = Put the sequences and the end of each program's stderr in the report
help_nats = The NATS server: nats://HOST:PORT, or tls://HOST:PORT. For USER:PASSWORD or a token, set ADIVINA_NATS_LOGIN
help_nats_creds = A .creds file, or a file with an NKey seed
help_nats_ca = The certificate of the authority that signed the server's; it makes TLS compulsory
help_nats_cert = A certificate for this client
help_nats_key = That certificate's private key

about_contest_close = Freeze the entries and the results as an edition, and go on to the next
examples_contest_close =
    Example:
      adivina contest close club 2026
help_contest_close_name = The edition's name

about_contest_worker = Build and play jobs for the contests on a NATS server, until stopped
examples_contest_worker =
    Example:
      adivina contest worker --nats nats://127.0.0.1:4222

about_oracle = Predict number sequences with the built-in oracles
examples_oracle =
    Example:
      adivina oracle explain sequence.txt

about_oracle_next = Say what comes next in a sequence of any integers, and by what rule
examples_oracle_next =
    Examples:
      adivina oracle next 1 2 6 24 120
      adivina oracle next "1, -3, 9, -27, ..." --count 10
      adivina oracle next b000045.txt
help_oracle_next_terms = The terms; or a b-file, a file of lines `name: n n n`, or - for stdin
help_oracle_next_count = How many terms to give

about_oracle_play = Read a number from each line and print a prediction of the next, until 0 or the end of input
examples_oracle_play =
    Examples:
      adivina oracle play --model stride
      seq 5 5 50 | adivina oracle play
help_oracle_play_model = The oracle; `adivina oracle list` names them
help_oracle_play_formula = Predict by this formula, such as '2*a(n-1) - a(n-2)'; where it has no value, the answer is ?

about_oracle_list = Name the built-in oracles
examples_oracle_list =
    Example:
      adivina oracle list

about_oracle_eval = Measure an oracle's hit rate over files of sequences
examples_oracle_eval =
    Examples:
      adivina oracle eval corpus.txt --model ppm
      adivina oracle eval club/extra/*.txt --entry club/entries/ana
help_oracle_eval_corpora = Files of lines `name: n n n ...`, a contest's sequence files, or folders of them
help_oracle_eval_model = A built-in oracle; `adivina oracle list` names them
help_oracle_eval_entry = The program in this entry's folder, in place of a built-in oracle

about_oracle_explain = Say what rule the champion finds in a sequence, and what it expects next
examples_oracle_explain =
    Examples:
      adivina oracle explain sequence.txt
      echo 1 1 2 3 5 8 13 21 34 55 89 144 | adivina oracle explain -
help_oracle_explain_file = A file of one sequence or several, or - for stdin

about_god = Write and rate the sequences that you bring to a contest
examples_god =
    Example:
      adivina god make my-entry/sequences

about_god_make = Write ten sequences chosen to spread the field, or one from a formula
examples_god_make =
    Examples:
      adivina god make my-entry/sequences
      adivina god make my-entry/sequences --formula 'a(n-1) + a(n-2)' --start 1,1
help_god_make_dir = Where to write 01.txt to 10.txt; nothing is overwritten
help_god_make_seed = Make the same sequences again; anyone who knows the seed can too [default: a secret one]
help_god_make_formula = Write one sequence by this formula, wrapped into 1..1000, under the first free number
help_god_make_start = The formula's first terms
help_god_against = Try the sequences on this contest's entries

about_god_rate = Show what sequences would earn their god, and which oracles they tell apart
examples_god_rate =
    Example:
      adivina god rate my-entry --against last-year
help_god_rate_path = A file of sequences, a folder of them, or an entry

about_robot = Give robots unique, unpredictable names, and keep them
examples_robot =
    Example:
      adivina robot name --add serial-0042
help_robot_registry = The registry's file, or the URL of a site that serves it, with a token in ADIVINA_TOKEN [default: adivina/robots.db in your data folder]

about_robot_add = Add robots, which have no name until they are asked for one
examples_robot_add =
    Example:
      adivina robot add serial-0042 serial-0043
help_robot_ids = Your own text for each robot, such as a serial number; - reads one from each line of stdin

about_robot_name = Print robots' names; the first query draws one
examples_robot_name =
    Example:
      adivina robot name --add serial-0042
help_robot_name_add = Add the robots that are not in the registry yet
help_robot_name_with_id = Print each ID and a tab before its name

about_robot_reset = Wipe robots' names; the next query draws another
examples_robot_reset =
    Example:
      adivina robot reset serial-0042

about_robot_remove = Remove robots; their names go as at a reset
examples_robot_remove =
    Example:
      adivina robot remove serial-0042

about_robot_mint = Add and name many robots at once, all or none
examples_robot_mint =
    Example:
      adivina robot mint 500 --batch order-77 > labels.tsv
help_robot_mint_count = How many robots
help_robot_mint_batch = Remember the batch under this key, so that the same command prints it again

about_robot_list = List the robots and their names
examples_robot_list =
    Example:
      adivina robot list --all --csv > robots.csv
help_robot_list_csv = Print CSV
help_robot_list_all = Add the retired names; in a table, also the reserved ones and who did what

about_robot_status = Show the pattern, and how many names are in use, retired and free
examples_robot_status =
    Example:
      adivina robot status --json

about_robot_whois = Show who has a name or had it, and when
examples_robot_whois =
    Example:
      adivina robot whois rx837
help_robot_whois_name = The name, in any letter case where the pattern allows only one

about_robot_import = Take over IDs, names and notes from a table, all or none
examples_robot_import = 
    Examples:
      adivina robot import fleet.csv
      adivina robot import assets.xlsx --id-column Serial --name-column 'Asset Tag'
      adivina robot import --merge station-b.csv
help_robot_import_file = CSV, .xlsx or .ods, with the columns id and name; others become notes; - reads stdin

about_robot_verify = Look for damage in the whole registry, or in a backup
examples_robot_verify =
    Example:
      adivina robot verify --registry backup.db

about_robot_init = Create a registry with other settings than the defaults
examples_robot_init =
    Examples:
      adivina robot init --pattern 'LAB-[A-Z]{"{"}3{"}"}[0-9]{"{"}2{"}"}' --reuse
      adivina robot init --readable --check-char --avoid rude-words.txt
help_robot_init_pattern = The names, as literals, classes and fixed counts [default: [A-Z]{"{"}2{"}"}[0-9]{"{"}3{"}"}]
help_robot_init_readable = Use a ready pattern without look-alikes such as O and 0: 64 million names like K7W-4HC
help_robot_init_avoid = Never give a name that holds a word or phrase of this file, in any letter case, with or without accents
help_robot_init_check_char = End each name in a character that shows up any one wrong character, or swap of neighbours
help_robot_init_reuse = Return wiped names to the pool, instead of retiring them for ever

about_completions = Print a script that completes adivina's commands in a shell
examples_completions =
    Example:
      adivina completions bash > ~/.local/share/bash-completion/completions/adivina
help_completions_shell = The shell

about_man = Write a man page for each command
examples_man =
    Example:
      adivina man ~/.local/share/man/man1
help_man_dir = Where to write them

## What stands for a value, by its English name.

value_what = WHAT
value_code = CODE
value_contest = CONTEST
value_dir = DIR
value_entry = ENTRY
value_file = FILE
value_guess = GUESS
value_exact = EXACT
value_near = NEAR
value_key = KEY
value_lang = LANG
value_language = LANGUAGE
value_name = NAME
value_out = OUT
value_path = PATH
value_pegsxcolours = PEGSxCOLOURS
value_rounds = ROUNDS
value_seconds = SECONDS
value_size = SIZE
value_submissions = SUBMISSIONS
value_symbols = SYMBOLS
value_tree = TREE
about_languages = List the languages that entries and solutions can be in, and which this machine has
examples_languages =
    Example:
      adivina languages
about_mind_statement = Write the exercise's statement, to hand out
examples_mind_statement =
    Example:
      adivina mind statement -o statement.md
help_mind_statement_output = Write it to this file, in Markdown
help_mind_statement_time = The processor time that `mind grade` will allow
help_mind_statement_memory = The memory that `mind grade` will allow
help_mind_grade_lenient = Overlook reading stdin, printing the answer, paths of the student's computer, and asking for the file's name
help_mind_grade_out_of = The full mark [default: the worksheet's maximum, or 10]
help_mind_grade_worksheet = Moodle's grading worksheet, or Canvas's gradebook, to fill in
help_mind_grade_canvas = Write the marks to this file, for Canvas's gradebook to import
help_mind_grade_column = The assignment in Canvas's gradebook
help_mind_grade_feedback = Write a file for each student here, named so that the platform takes it back
help_mind_grade_fresh = Run everything again
help_contest_add_late = Take it although the deadline has passed
about_contest_replay = Play one entrant's rounds again, and write what they may be told: points, faults and stderr
examples_contest_replay = 
    Examples:
      adivina contest replay club ana -o ana.txt
      adivina contest replay club ana --round bea/03
help_contest_replay_name = The entrant's name
help_contest_replay_round = Play only this round; the organiser's are extra/NAME
help_contest_replay_output = Write it to this file
help_god_field = The oracles to try them on: five simple programs such as a club brings, or every built-in one
value_god = GOD
value_sequence = SEQUENCE
about_serve = Serve a site on which people enter a contest, hand in the exercise and play Mastermind
examples_serve = 
    Examples:
      adivina serve --demo
      adivina serve club
help_serve_dir = The contest's folder [default: none, and only the games are served]
help_serve_listen = The address and port; port 0 picks a free one
help_serve_demo = Serve a new contest in which any visitor may be the organiser
about_contest_invite = Give each person a link to the site; a link that they had stops working
examples_contest_invite = 
    Examples:
      adivina contest invite club ana "Bea Paz" --url https://club.example.org
help_contest_invite_names = The entrants or students
help_contest_invite_url = The site's address, as they will reach it
value_address = ADDRESS
value_term = TERM
help_robot_by = Who the history says did it; at a site, that is the token's station [default: your user name]
help_robot_pool = The pool of names [default: the robot's own, or else `default`]
help_robot_reason = Why, for the history
help_robot_robots = Each robot's ID or name; - reads one from each line of stdin
help_robot_robot = The robot's ID or name
help_robot_pattern = The names, as literals, classes, fixed counts and alternatives
about_robot_assign = Give a robot a chosen name, which must be free or reserved
help_robot_assign_id = The robot, which is added if it is new
help_robot_assign_name = The name; a check character that is left out is added
about_robot_reserve = Keep names from the draw, so that only `assign` gives them
help_robot_reserve_names = The names; - reads one from each line of stdin
help_robot_reserve_undo = Free them again
about_robot_note = Keep notes on a robot
help_robot_note_notes = Each note; with no value, it is removed
about_robot_show = Show a robot's name, notes and history; it never draws a name
about_robot_log = Show who did what to the registry, and why
about_robot_labels = Make sheets of labels, each with a name and its QR code
help_robot_labels_robots = Each robot's ID or name; - reads them from stdin [default: all that have a name]
help_robot_labels_batch = The robots of this batch, with their present names
help_robot_labels_output = The PDF to write
help_robot_labels_sheet = a4-21, a4-14, a4-65, letter-30, letter-10 or letter-80; or Avery's number for one
help_robot_labels_skip = How many labels of the first sheet are used already
about_robot_grow = Draw from another pattern from now on; every name issued stays valid
help_robot_grow_pool = The pool [default: `default`]
help_robot_status_pool = The pool whose pattern and free names to show [default: `default`]
about_robot_pool = Keep several patterns in one registry, such as one for each site
about_robot_pool_add = Add a pool; no name is issued twice, even where patterns overlap
help_robot_pool_add_pool = What --pool will call it
about_robot_pool_list = Show how full each pool is
about_robot_token = Give a station a token for `serve --registry`; one that it had stops working
help_robot_token_station = The station's name, for the history [default: list the stations]
help_robot_token_revoke = Only take its token away
about_robot_backup = Copy the whole registry, safely at any time
help_robot_backup_file = The copy; only an earlier backup is replaced
help_robot_list_output = Write a table to this file: for Excel if it ends in .xlsx, or else CSV
help_robot_import_merge = It is what `list --all --csv` gave for another registry, now or again
help_robot_import_id_column = The heading of the IDs
help_robot_import_name_column = The heading of the names
help_robot_import_date_column = The heading of the dates when they were given
help_robot_import_dates = Whether the day or the month comes first, if no date shows it
help_serve_registry = Serve this registry of robot names to the stations that have a token
examples_robot_assign = 
    Example:
      adivina robot assign serial-0042 RX837
examples_robot_reserve = 
    Example:
      adivina robot reserve RX837 CP300
examples_robot_note = 
    Example:
      adivina robot note serial-0042 room=12 owner=Ana
examples_robot_show = 
    Example:
      adivina robot show serial-0042
examples_robot_log = 
    Example:
      adivina robot log --json
examples_robot_labels = 
    Examples:
      adivina robot labels --batch order-77 -o labels.pdf
      adivina robot labels serial-0042 --sheet letter-30 --skip 4 -o one.pdf
examples_robot_grow = 
    Example:
      adivina robot grow --pattern '[A-Z]{"{"}2{"}"}[0-9]{"{"}4{"}"}'
examples_robot_pool = 
    Examples:
      adivina robot pool add lima --pattern 'LIM-[0-9]{"{"}4{"}"}'
      adivina robot name --add --pool lima serial-0042
examples_robot_pool_add = 
    Example:
      adivina robot pool add lima --pattern 'LIM-[0-9]{"{"}4{"}"}'
examples_robot_pool_list = 
    Example:
      adivina robot pool list
examples_robot_token = 
    Example:
      adivina robot token bench-1
examples_robot_backup = 
    Example:
      adivina robot backup monday.db
value_pool = POOL
value_text = TEXT
value_value = VALUE
value_heading = HEADING
value_order = ORDER
value_sheet = SHEET
value_station = STATION
