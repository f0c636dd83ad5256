other_people_programs = other people's programs can be run only on Linux
programs_run_temporary = programs run in the temporary folder: check its free space, or set TMPDIR to another
cannot_run_programs = cannot run programs: { $error }
process_watches_them = the process that watches them was killed
machine_too_busy = this machine is too busy to judge: other work kept a program from the processor until its time ran out
play_not_counted = that play was not counted; run the same command when the machine is quieter
kernel_offers_no = the kernel offers no Landlock: { $last_os_error }
divided_zero_took = it divided by zero, or took a remainder by zero
check_array_bounds = check its array bounds and its pointers
aborted_look_failed = it aborted: look for a failed assertion, an exception that nothing catches, or an overrun array
look_division_zero = look for a division by zero, or a function that ends without returning its value
ended_before_round = ended before the round did
stopped_error = stopped with an error
crashed = crashed
ran_out_processor = ran out of processor time
ran_out_time = ran out of time by the clock
waited_input_while = waited for input while it owed an answer
ran_out_memory = ran out of memory
made_too_many = made too many threads, processes or files
printed_line_over = printed a line of over 4 KiB
install_see_path = install it, and see that it is on the PATH
not_installed = `{ $name }` is not installed
needs_linux_later = it needs Linux 5.13 or later with Landlock; to run programs that you trust without it, give --no-sandbox
sandbox_not_available = the sandbox is not available: { $reason }
even_correct_program =
    even a correct { $name } program fails on this machine
    { $log }
check_language_fully = check that the language is fully installed, and that the limits leave it room to start
kernel_does_not = this kernel does not enforce it
shell_cannot_run =
    a shell cannot run in it
    { $log }
write_number_from = write a number from 1 to { $most_at_once }
adivina_cannot_find = adivina cannot find its own file: { $error }
check_proc_mounted = check that /proc is mounted
shell_hard_less = this shell's hard `{ $limit }` is less than the rules allow a program; what is played under it is not reused without it
trying_time_outs = trying time-outs again, alone
build_fails_silently = the program does not build, and gives no message
build_fails =
    the program does not build
    { $log }
build_too_slow =
    the program does not build: it takes too long
    { $log }
build_too_large =
    the program does not build: it needs too much memory or space
    { $log }
build_unfit_path =
    the program does not build: this file's name is too long, or taken
    { $path }
build_long_command = the program does not build: a command is longer than { $kibibytes } KiB
temporary_folder_noexec = the temporary folder is mounted noexec
stage_building = building
stage_playing = playing
path_leads_out = { $name } leads out of its folder
keeper_said = the keeper said { $report }
heading_language = language
heading_extensions = extensions
heading_needs = needs
heading_installed = installed
language_installed = yes
language_missing = no
language_missing_from = no: apt install { $packages }
crash_arithmetic = division by zero
crash_bad_address = segmentation fault
crash_abort = aborted
crash_illegal_instruction = illegal instruction
crash_killed = killed
crash_other_signal = another signal
use_linux_wsl = let a Linux machine run `adivina serve`, and use that site from a browser; or use WSL on Windows
