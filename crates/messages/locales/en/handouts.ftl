rules_sheet =
    # { $title }: the rules

    Your program tries to predict the other entrants' secret sequences, and theirs try to predict yours.

    ## What to send

    - **One program**, as one source file or several: { $languages }. If you would rather not program, send a file
      `oracle.formula` that holds a formula such as `2*a(n-1) - a(n-2)`.
    - **Ten sequences** of exactly 1000 whole numbers, each from 1 to 1000: ten files in a folder `sequences`, or one file
      `sequences` with ten lines, ten lists or ten columns. It may be text, CSV, `.xlsx` or `.ods`.

    Send them in a zip or as loose files, up to 32 MB in all. You will get a reply with a receipt. You may send a new
    program, new sequences, or both, until the contest closes.{ $deadline }{ $contact }

    For any other language, or to choose your own commands, add a file `entry.toml`. `build` is optional. Ask first whether
    the organiser's machine has your tools.

    ```toml
    build = "cc -O3 main.c model.c -o oracle"
    run = "./oracle"
    ```

    ## What your program does

    1. It reads a number from a line of its standard input.
    2. If the number is 0, it ends.
    3. It prints its prediction of the next number on a line, and nothing else, flushes its output, and goes back to step 1.

    It starts afresh in each round, with no network and no files but its own. In a round it may use:

    | processor time | time by the clock | memory |
    |---|---|---|
    | { $cpu } s | { $wall } s | { $memory } MB |

    On a longer sequence the two times are for each 1000 numbers. A program that crashes or passes a limit keeps its
    points, and misses the rest of that round.

    ## Points

    - In each of your ten rounds you are **god**, and everyone else is an **oracle**. In the organiser's extra rounds
      everyone is an oracle.
    - An oracle gets a point for each number that it predicts.
    - The god gets the best oracle's points minus the worst's. So the best sequences are neither too easy nor too hard.
    - The highest total wins.

    ## Try it first

    The program `adivina` is free, and runs entries on Linux (on Windows, under WSL). Ask the organiser for its archive,
    unpack it, and run `bin/adivina`. Or, with Rust, run `cargo install --locked --path .` in its source folder.

    ```sh
    adivina contest starter python my-entry    # a working program and ten sequences
    adivina contest check my-entry --trace     # what is wrong, if anything, and a round turn by turn
    adivina god rate my-entry                  # what your sequences would earn
    ```
starter_settings =
    title = "Oráculo"

    # When `contest add` stops taking entries, with its offset from UTC; and where entries and questions go.
    # deadline = "2027-06-28T23:59:59-03:00"
    # contact = "club@example.org"

    # Of all that is handed to entrants: "en" or "es".
    language = "en"

    # Built-in oracles that play every round for comparison, without a rank. `adivina oracle list` names them.
    guests = ["champion"]

    # Whether an entrant may send a built-in oracle, such as the champion, as their own.
    allow_builtin = false

    # Whether the sequences of closed editions are played as extra rounds.
    keep_sequences = false

    # For each program in each round. The two times are per 1000 numbers on longer sequences.
    # After a change, `adivina contest rules` prints the rules sheet afresh.
    {"["}limits]
    cpu_seconds = 10
    wall_seconds = 30
    memory_mb = 512
statement =
    # Mastermind

    One player hides a secret row of five coloured pegs. The other tries to find it by guessing rows. Write a program that
    judges such a game. Colours are the digits 0 to 9, and may repeat.

    ## Judging a guess

    - An **exact** match is a place in which the guess and the secret have the same colour.
    - A **near** match pairs a peg of the guess with a peg of the secret that has its colour, but is in another place.
    - Exact matches are taken first, and no peg of either row is in more than one match.

    A guess is **coherent** if it could be the secret, given all that was known when it was made. That is: were it the
    secret, every earlier guess would have got the exact and near matches that it did. The first guess is always coherent.

    ## Input

    The file `MIND.DAT`. Its first line is the secret, and each further line is a guess. A line is five digits, with one
    space between each two. There are at most { $most_guesses } guesses. They may repeat, and may go on after one has won.

    ## Output

    The file `MIND.OUT`, with a line for each guess: its exact matches, its near matches, and `C` if it is coherent or `N`
    if it is not. There is one space between each two, and nothing else.

    ## Example

    `MIND.DAT`:

    ```text
    { $input }
    ```

    `MIND.OUT`:

    ```text
    { $output }
    ```

    The second guess is not coherent. Were it the secret, the first guess would have got three exact matches, and it got two.

    ## Limits

    For a test, { $seconds } s of processor time, and as much again for each { $guesses } guesses; and { $memory } MB of memory.

    ## Handing in

    Hand in your source code: one file, several, or your project in a zip. Open both files by their bare names, in the
    current folder. A program breaks this statement if it reads the game from the keyboard, prints its answer in place of
    writing it, asks for a file's name, or uses a path of your own computer.
rules_deadline = {" "}It closes at **{ $deadline }**.
rules_contact = {" "}Entries and questions go to: { $contact }
