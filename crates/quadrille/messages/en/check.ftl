# What `check` tells about a program.

## Inputs beyond a statement, each as a noun phrase

check-beyond-start-is-goal = start and goal on one cell
check-beyond-no-route = a goal that cannot be reached
check-beyond-goal-on-wall = a goal on a wall
check-beyond-odd-characters = other characters in the maze
check-beyond-tile-z = a tile `Z`
check-beyond-many-moves = a hundred moves or more
check-beyond-no-moves = a puzzle without moves
check-beyond-other-move-letter = a letter that is no move
check-beyond-lower-case-moves = lower-case moves
check-beyond-spaced-moves = spaces among the moves
check-beyond-stripped-row = a row whose trailing gap was stripped
check-beyond-trailing-spaces = spaces after column 5
check-beyond-empty-lines = empty lines between rows
check-beyond-text-after-zero = text after the `0`
check-beyond-odd-tiles = tiles other than 2, 4, …, 1024

## The diagnosis

check-no-final-newline = The output lacks its final newline. This judge is not known to mind, but others do.
check-tests-skipped = The program is slow, so { $skipped } of the random tests were left out. `--tests` runs as many as it says.
check-not-located = The faulty line could not be looked for: { $cause }
check-also-fails = Beyond the statement, it also fails on: { $list }.
check-fails-unmentioned = It fails on inputs that the statement does not rule out, though the judge is not known to have them: { $list }. `--strict` shows one.
check-also-white-space = Its white space is wrong too, which alone would be a presentation error (PE).
check-many-forgive = It is not known whether this judge minds the white space, and many judges forgive the difference. `--compare lines` or `--compare tokens` checks as they do.
check-beyond = This input is beyond the statement: it has { $what }.
check-no-known-mistake = No known mistake fits.
check-only-after-another = It fails only after another case: each case passes on its own.
check-failure-count = It fails on { $failed } of { $tried } inputs.
check-right-but-crashes = The output is right, but the program then crashes or exits with a status other than 0. It may read past the end of the input. In C and C++, declare `int main` and end it with `return 0`.
check-right-but-hangs = The output is right, but the program does not end after it.
check-crashes = The program crashes.
check-hangs = The program does not end in time.
check-floods = The program keeps printing.
check-hungry = The program uses too much memory.
check-prints-nothing = The program prints nothing.
check-wrong-solution = Any solution within the judge's limit is right. { $why }
check-line-fails = Line { $line } does not answer its board: { $why }.
check-line-missing = the output ends before it
check-line-too-many = the input has no board for it
check-is-unsolvable = the board has no solution, so the line must be `{ $words }`
check-is-solvable = the board does have a solution
check-no-move = `{ $found }` is none of the moves `{ $letters }`
check-move-leaves = move { $number }, `{ $found }`, takes the gap out of the frame
check-moves-end-elsewhere = its moves ({ $count }) are legal, but do not end on the goal
check-too-many-moves = it has { $count } moves, and the judge allows { $most }
check-checker-rejects = The checker rejects the output.
check-checker-says = The checker says: “{ $said }”.
check-first-difference = The first difference is in line { $line }, column { $column }: expected { $wanted }, found { $found }.
check-end-of-output = the end of the output
check-end-of-line = the end of the line
check-space = a space
check-says-no-route = words that say that there is no route
check-only-when = It fails only when { $when }.
check-when-no-solution = there is no solution
check-when-moves-span-lines = the moves span lines
check-when-gap-at-edge = the gap starts at an edge
check-when-tiles-merge = tiles merge
check-when-move-goes = a move goes { $way }
check-only-long-routes = It fails only on long routes: none with a time below { $least } failed.
check-only-many-moves = It fails only with many moves: none with fewer than { $least } failed.
check-only-large-tiles = It fails only with large tiles: no result with all tiles below { $least } failed.

## What is judged in an output

check-judged-last-line = Only the last line is judged: its last number, or else that it says there is no route, such as `no route` or `无法到达`. Prompts, earlier lines and the rest of the wording are not.
check-judged-moves = The moves are replayed on the board, so any solution within the judge's limit is right. It need not be the shortest.
check-judged-exactly = Every character is judged, white space too.
check-judged-lines = Every character is judged, except white space at the end of a line and of the output.
check-judged-tokens = The words and numbers are judged. Their letter case and the white space between them are not.

## The report in a terminal

check-accepted = Accepted: all { $passed } tests pass.
check-on-test = { $meaning } on test { $number }.
check-on-named-test = { $meaning } on test { $number } ({ $name }).
check-compile-error = Compile error
check-wrong-answer = Wrong answer
check-presentation-error = Presentation error (only white space differs)
check-wrong-form = Presentation error
check-time-limit = Time limit exceeded
check-runtime-error = Runtime error
check-output-limit = Output limit exceeded
check-memory-limit = Memory limit exceeded
check-input = Input, shrunk (· is a space, ↵ a line end)
check-expected = Expected
check-actual = Actual
check-no-more-output = (end of output)
check-ending = How it ended
check-diagnosis = Diagnosis
check-places = Where to look
check-place-sure = { $place } (sure): { $why }
check-place-likely = { $place } (likely): { $why }
check-place-possible = { $place } (possible): { $why }
check-fix = An edit that passes every test (your file is unchanged)
check-saved = The input is saved. To see how its answer comes about:
check-saved-as = The input is saved as { $path }.
check-flags-need-source = `--flags` is for the compiler, so it needs a source file
check-cannot-confine = `--confine` needs Linux with Landlock, which this system is not. Without it, the program runs with your rights
check-cannot-confine-link = This code came by a link, and this system cannot keep a program from your files, so it is not run. The static site can run C, C++ and Python safely.
