rules_sheet =
    # { $title }: the rules

    Your program tries to predict the other entrants' secret sequences, and theirs try to predict yours.

    ## What to send

    - **One program**, as one source file: { $languages }. If you would rather not program, send a file `oracle.formula`
      that holds a formula such as `2*a(n-1) - a(n-2)`.
    - **Ten sequences** of exactly 1000 whole numbers, each from 1 to 1000: ten files in a folder `sequences`, or ten lines
      in a file `sequences.txt`.

    Send them in a zip or as loose files, up to 32 MB in all. You will get a reply with a receipt. You may send a new
    program, new sequences, or both, until the contest closes.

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

    ```sh
    adivina contest starter python my-entry    # a working program and ten sequences
    adivina contest check my-entry --trace     # what is wrong, if anything, and a round turn by turn
    adivina god rate my-entry                  # what your sequences would earn
    ```
starter_settings =
    title = "Oráculo"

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
