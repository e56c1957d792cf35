# The frame of `--help` and of the manual page, and errors in the command line.

usage-usage = Usage:{" "}
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
usage-default = {" "}[default: { $value }]
usage-values = {" "}[possible values: { $values }]
usage-try-help = For more information, try '--help'.

## Errors

usage-wrong = the arguments cannot be read
usage-no-value = a value is required for '{ $flag }' but none was supplied
usage-bad-value = invalid value '{ $value }' for '{ $flag }'
usage-bad-value-because = invalid value '{ $value }' for '{ $flag }': { $cause }
usage-extra-value = unexpected value '{ $value }' for '{ $flag }'
usage-unknown-argument = unexpected argument '{ $flag }' found
usage-unknown-command = unrecognized subcommand '{ $command }'
usage-no-command = '{ $command }' requires a subcommand
usage-missing = the following required arguments were not provided: { $flag }
usage-repeated = the argument '{ $flag }' cannot be used multiple times
usage-conflict = the argument '{ $flag }' cannot be used with '{ $other }'
usage-not-text = an argument is not valid UTF-8
usage-similar = did you mean '{ $name }'?
usage-choices = the choices are { $values }

## What a value must be

usage-similar-problem = no such problem; did you mean `{ $nearest }`?
usage-not-a-folder = there is no such folder
usage-no-such-problem = no such problem; the problems are { $names }
usage-number = expected a whole number from { $least } to { $most }
usage-number-from = expected a whole number of at least { $least }
usage-seconds = expected seconds from 0.001 to 10000000
usage-open-quote = a quotation mark is not closed
usage-cell = expected a row and a column, such as 3,14
usage-size = expected a size, such as 4 or 5x3
usage-moves = expected a number of moves, such as 5000000 or 5M

## The manual page

usage-manual-name = NAME
usage-manual-synopsis = SYNOPSIS
usage-manual-status = EXIT STATUS
usage-manual-done = Done.
usage-manual-negative = There is no solution, or a bug was found.
usage-manual-failure = Bad input or usage.
usage-manual-interrupted = Interrupted.
usage-manual-environment = ENVIRONMENT
usage-manual-cache = The folder of the solver's tables, in place of the platform's.
usage-manual-data = The folder of saved games, in place of the platform's.
usage-manual-portable = With 1, AVX2 is not used.
usage-manual-no-landlock = With 1, Quadrille acts as on a system that cannot confine programs.
usage-manual-colour = Switches colour off.
