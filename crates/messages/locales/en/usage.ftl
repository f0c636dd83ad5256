## The argument parser's own words. The English of each `clap_` key must be just what the parser writes.

clap_usage = Usage:
clap_commands = Commands:
clap_arguments = Arguments:
clap_options = Options:
clap_some_options = [OPTIONS]
clap_command = <COMMAND>
clap_default = [default:
clap_variable = [env:
about_help = Print this message or the help of the given subcommand(s)
help_help = Print help
help_version = Print version
help_with_values = { $help } [possible values: { $values }]
usage_unknown_argument = the argument `{ $argument }` is unknown
usage_unknown_command = the command `{ $command }` is unknown
usage_no_command = a command is missing
usage_missing = this is missing: { $arguments }
usage_no_value = `{ $argument }` needs a value
usage_bad_value = `{ $value }` is not a value for `{ $argument }`
usage_conflict = `{ $argument }` cannot be used with `{ $other }`
usage_repeated = `{ $argument }` can be given only once
usage_wrong = the arguments are wrong
usage_one_of = choose one of { $values }
usage_see_help = add --help to see how it is used
usage_did_you_mean = did you mean `{ $nearest }`?
