# The commands' errors and notes.

command-error = error:{" "}
command-warning = warning:{" "}
command-note = note:{" "}
command-hint = hint:{" "}
command-because = { $what }: { $cause }
command-in-file = { $name }: { $place }: { $cause }
# Editors find the place by this form, so it is the same in every language.
command-located =
    { $name }:{ $line }:{ $column }: { $remark }
    { $snippet }
command-interrupted = interrupted

## Files

command-typing = Reading what you type; end it with Ctrl-D.
command-typing-windows = Reading what you type; end it with Ctrl-Z and Enter.
command-cannot-read = cannot read { $name }
command-cannot-write = cannot write { $name }
command-cannot-use = cannot use { $name }
command-cannot-make-folder = cannot make the folder { $name }
command-reads-folder = cannot read { $name }: it is a folder
command-writes-folder = cannot write { $name }: it is a folder
command-not-a-folder = { $name } is not a folder
command-file-too-large = { $name } is past the limit of { $most } MiB
command-is-the-input = { $name } is the input, so it is not written over
command-not-ours = { $name } was not written by Quadrille, or has been changed since, so it is not written over
command-more-complete = { $name } holds more complete results, so it is not written over
command-holds-something-else = { $name } holds something else, so it is not written over

## answer, explain, gen and check

command-notes-left-out =
    { $count } more { $count ->
        [one] note is
       *[other] notes are
    } left out
command-no-cases = { $name } has no cases
command-no-such-case = there is no case { $wanted }: { $name } has { $cases }
command-picture-of-first = the picture shows case 1; choose another with --case
command-many-answers = many answers are right, so compare with `quadrille check` or a validator
command-one-case = a `{ $problem }` input holds one case; use other seeds or --suite for more
command-suite-exists = { $name } exists already, so nothing was written
command-suite-short-name = an ICPC package's folder has only a-z and 0-9 in its name, so rename { $name } to a name such as `{ $problem }`
command-suite-lower-limits = the limits are lowered to { $seconds } s and { $megabytes } MB, to fit what Hydro allows by default
command-suite-total-limit = HUSTOJ limits the time of all tests together, so the limit is { $seconds } s. If yours has `OJ_TIME_LIMIT_TO_TOTAL=0` or limits each test, set it to { $each } s
command-suite-beyond = the tests that are named `strict` may go beyond the package's statement, so tell the solvers what to expect
command-patch-saved = The edit is saved in { $name }.
command-no-patch = The edit is not saved, because no diff applies to a file in UTF-16. Save the source as UTF-8.
command-no-free-name = every name for the file is taken

## solve and tables

command-no-start = the maze has no `S`: give the start with --from ROW,COL
command-no-goal = the maze has no `T` or `E`: give the goal with --to ROW,COL
command-goal-on-wall = the goal { $to } is on a wall
command-both-from-stdin = the maze and the scenarios cannot both come from standard input
command-goal = --goal takes `last`, `first`, `spiral`, or one board
command-give-width = for a board on one line, you can give --width
command-give-size = for a board on one line, you can give --size
command-give-exponents = --exponents reads the tiles as exponents
command-give-legend = --wall CHARS and --road CHARS say which characters are walls and which are road
command-table-not-kept = cannot keep the table { $table }: { $cause }
command-no-2048-table = the 2048 player needs no table, but it lasts longer after `quadrille tables build 2048-endgame`
command-building-endgame = building the table 2048-endgame, once: it takes about a minute and 700 MB, and --no-endgame plays without it
command-no-cache-folder = there is no cache folder: set QUADRILLE_CACHE
command-no-such-table = no such table; the tables are { $names }
command-tables-folder = the tables live in { $folder }
command-cannot-put-table = cannot put { $name } into { $folder }
command-cannot-clear = cannot clear { $folder }

## play and replay

command-needs-terminal = `play` needs a terminal, and here is none; `quadrille serve` plays in a browser
command-cannot-use-terminal = cannot use the terminal
command-cannot-read-keys = cannot read the keyboard
command-terminal-gone = the terminal is gone
command-resume-needs-file = --resume needs a file that it can write to
command-other-puzzle = this is a saved { $found } game: use `quadrille play { $found }`
command-saved-has-size = { $name } is a saved game, which has its own size and seed
command-other-size = { $name } is { $width }x{ $height }, which is not --size
command-unsolvable = { $name } cannot be solved
command-several-boards = { $name } holds several boards, and the first is played
command-saved-as = saved as { $name }; go on with `quadrille play { $puzzle } --resume`
command-no-data-folder = there is no folder for saved games: set QUADRILLE_DATA
command-no-saved-game = { $folder } has no saved { $puzzle } game
command-cannot-save = cannot save the game in { $folder }
command-best-not-kept = the best score is not kept: { $cause }

## serve

command-cannot-listen = cannot listen on port { $port }
command-no-port = cannot listen on any port
command-key = to check programs in the page, open { $url } and keep that address to yourself
command-how-to-stop = Ctrl-C stops it
command-no-browser = cannot open a browser: { $cause }
command-server-failed = the server failed

## train

command-weights-size = these weights are for { $width }×{ $height }
command-not-block-training = { $name } was begun without --block
command-other-training = { $name } was begun with --size { $width }x{ $height }
command-training-exists = { $name } is there already: go on with --resume, delete it, or choose another --out
command-other-weights = { $name } is not an earlier stage of this training, so it is not written over: move it away, and go on with --resume
command-other-seed = { $name } was begun with --seed { $seed }
command-past-moves = { $name } is past --moves already: it has { $moves }
command-checkpoint = checkpoint at { $moves }M moves, score without search about { $score }k
command-partly-saved = the last moves are not saved; { $name } holds the game as it was before them
command-not-saved = the game is not saved
command-type-again = that board is dropped; start the next one from its first row
