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
help_mind_solve_strategy = How each guess is chosen
help_mind_solve_first_guess = Play this first
help_mind_possible_only = Play only codes that may be the secret
help_mind_solve_from = Start after this row; repeat it for several
help_mind_solve_max_guesses = Find every secret within this many guesses
help_mind_solve_time = Stop `search` or `optimal` after this long, with the best tree so far [default: 60 for `search`]
help_mind_solve_work = Stop `search` after this many rounds, in place of --time, for the same tree on every machine
help_mind_solve_memory = The most that `search` or `optimal` may keep in memory, in MB or with a unit [default: 2GB]
help_mind_solve_checkpoint = Save the progress of `optimal` in this file every few seconds, and resume from it if it exists
help_mind_solve_threads = How many threads to use [default: one for each core]
help_mind_solve_output = Write the tree to this file, compressed if its name ends in .gz; - prints it in place of the summary
help_mind_solve_text = Write the tree as indented text, to read or print, in place of JSON

about_mind_verify = Play a tree against every secret, with the plain scorer
examples_mind_verify =
    Example:
      adivina mind verify knuth.json
help_mind_verify_tree = A tree that `mind solve -o` wrote, or - for stdin

about_mind_hint = Say how many secrets are left, and what to play next
examples_mind_hint =
    Example:
      adivina mind hint --board 4x6 1122=1,0 1344=0,1
help_mind_hint_rows = The game so far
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

about_mind_gen = Write tests for the judging exercise: NN.dat, and the right NN.out
examples_mind_gen =
    Example:
      adivina mind gen tests --seed 7
help_mind_gen_dir = Where to write them; no other file is overwritten
help_mind_gen_seed = Make the same tests again [default: a random one, which is printed]

about_mind_grade = Mark students' programs that turn MIND.DAT into MIND.OUT
examples_mind_grade =
    Examples:
      adivina mind grade class -o marks.csv
      adivina mind grade class --tests tests --lang es
help_mind_grade_submissions = A folder with a source file or a subfolder for each student
help_mind_grade_tests = A folder of NN.dat files [default: the tests that `mind gen` writes]
help_mind_grade_seed = The seed of the generated tests
help_mind_grade_strict = Forgive neither line ends nor trailing spaces
help_mind_grade_time = The processor time for a test, and as much again for each 250 guesses
help_mind_grade_memory = The memory for a test
help_mind_grade_csv = Print the table as CSV, and nothing else
help_mind_grade_cache = Keep builds and runs in this folder, so that marking again runs only what has changed
help_mind_grade_output = Also write the table to this file, as CSV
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
help_contest_check_entry = The entry's folder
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
help_god_against = Try the sequences on this contest's entries, in place of the built-in oracles

about_god_rate = Show what sequences would earn their god, and which oracles they tell apart
examples_god_rate =
    Example:
      adivina god rate my-entry --against last-year
help_god_rate_path = A file of sequences, a folder of them, or an entry

about_robot = Give robots unique, unpredictable names, and keep them
examples_robot =
    Example:
      adivina robot name --add serial-0042
help_robot_registry = The registry [default: adivina/robots.db in your data folder]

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
help_robot_list_all = Add the retired names

about_robot_status = Show the pattern, and how many names are in use, retired and free
examples_robot_status =
    Example:
      adivina robot status --json

about_robot_whois = Show who has a name or had it, and when
examples_robot_whois =
    Example:
      adivina robot whois rx837
help_robot_whois_name = The name, in any letter case where the pattern allows only one

about_robot_import = Take over existing IDs and names from a CSV file, all or none
examples_robot_import =
    Example:
      adivina robot import fleet.csv
help_robot_import_file = CSV with the columns id and name, and optionally those of `list --all --csv`; - reads stdin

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
