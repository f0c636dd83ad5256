restore_delete_draw = restore it, or delete it to draw new names
edition_closed_already = this edition is closed already
choose_another_name = choose another name
restore_from_backup = restore it from a backup
cannot_written = cannot be written: { $error }
check_disk_free = check the disk's free space and the folder's permissions
left_out_because = { $path }: left out, because an entry is a folder
left_out_because_name = { $path }: left out, because its name does not end in .txt
not_contest_no = this is not a contest: it has no folder `entries`
check_name_start = check the name, or start one with `adivina contest init`
use_up_bytes = use up to { $longest_name } bytes, with no slash or colon, and no dot at the start
cannot_name = { $name } cannot be a name
exists_already_differs = { $other } exists already, and differs only in letter case
spell_same_choose = spell it the same, or choose another name
too_easy = too easy
too_hard = too hard
format_newer_program = this has format { $format }, which is newer than this program
left_untouched_upgrade = it was left untouched; upgrade adivina
play_first_adivina = play it first, with `adivina contest run`
no_results_contest = there are no results for the contest as it stands
not_what_last = this is not what the last run wrote
fault_with_program_of = for { $owner }: { $message }
built_oracle_cannot =
    a built-in oracle cannot run
    { $log }
check_limits_leave = check that the limits leave it room to start
builds_one_worker = { $player } builds on one worker, but not on another
give_every_worker = give every worker the same compilers
cannot_play = { $entries } cannot play
mend_faults_above = mend the faults above, or give --skip-invalid to play without them
contest_needs_at = a contest needs at least two entrants, and this has { $entries }
put_each_entry = put each entry in a folder of its own under `entries`
takes_title_language = it takes title, language, guests, allow_builtin, keep_sequences, and under [limits] cpu_seconds, wall_seconds and memory_mb
adivina_reads_format = this adivina reads format 1, not { $format }; upgrade it
time_number_seconds = a time is a number of seconds from 0.01 to 86400
memory_whole_number = memory is a whole number of megabytes from 1 to 1048576
nothing_written_choose = nothing was written; choose a new folder, or play this one with `adivina contest run`
no_starter = there is no starter in { $language }
choose_from = choose from { $names }
nothing_written_choose_new = nothing was written; choose a new folder
exists_already = this exists already
rules_md = RULES.md
upgrade_adivina = upgrade adivina
store_earlier_plays = the store of earlier plays is damaged: { $error }
delete_file_everything = delete this file; everything will be built and played again
froze_their_results =
    Froze { $entries } and their results in { $folder }.
    The entries stay for the next edition, until `contest add` replaces them.
play_replaced_sequences = To play replaced sequences as extra rounds, put keep_sequences = true in contest.toml.
wrote_ten_sequences = Wrote { $program } and ten sequences. Edit them, then: adivina contest check { $folder }
wrote_contest_starter =
    Wrote a contest with starter entries, and { $dir } to hand to entrants.
    File real entries with: adivina contest add { $folder } NAME ZIP
    Then play it with:      adivina contest run { $folder }
demo_own_programs = { $message }; the demo's own programs will play without one
another_run_using = another run is using this contest; waiting for it to finish
contest_still_holds = the contest still holds starter entries, whose sequences are no secret: { $names }; remove them from `entries`
damaged_what_could = { $path } was damaged; what could not be verified was built and played again, so check the disk
two_entrants_each = with two entrants each round has one oracle, so the gods earn nothing
name_as_guest = { $name } (guest)
failed_every_round = { $names } failed in every round, which raises the gods' points. Without { $names }, the standings would be:
skipped_invalid = Skipped as invalid: { $printable }.
without_sandbox = , without a sandbox
played_reused_report = { $rounds }: { $played } played, { $reused } reused{ $msg }. The report is { $report }
toml_misunderstood = { $english }
json_misunderstood = { $english }
unknown_oracle = there is no built-in oracle called { $name }; there are { $all }
pseudonyms_damaged = the anonymous names cannot be read
extra_round = extra
heading_rank = rank
heading_entrant = entrant
heading_oracle_points = oracle
heading_god_points = god
heading_total = total
heading_hit_share = hits
heading_fault_list = faults
no_faults = none
rounds_exited = { $count } exited
rounds_crashed = { $count } crashed
rounds_timeout = { $count } timeout
rounds_memory = { $count } memory
rounds_output_limit = { $count } output_limit
