# `--help`, the manual page and the completions. The command line's `flags/help.rs` tells which id
# goes with which command or flag.

help-quadrille = Exact answers and fast solvers for the monocycle maze, sliding tiles and 2048
help-quadrille-examples =
    Examples:
      quadrille answer uva227 input.txt
      quadrille check uva227 main.cpp
      quadrille play 2048
help-help = Print this message, or the help of a command

## Flags that several commands share

help-flag-help = Print help
help-flag-version = Print the version
help-flag-lang = The language [default: the locale's]
help-flag-problem = The problem; `quadrille problems` describes them
help-flag-file = The input [default: standard input]
help-flag-threads = How many threads to use [default: one for each core]
help-flag-level = The work for a 2048 move: on average at most about 2 µs, 15 µs, 125 µs, 1 ms or 10 ms
help-flag-weights = 2048 weights from `quadrille train` [default: the shipped ones]
help-flag-no-endgame = Play 2048 without the table 2048-endgame, and do not build it
help-flag-from = The start, counted from 0 [default: the picture's S]
help-flag-to = The goal, counted from 0 [default: the picture's T or E]
help-flag-heading = Where the rider faces at the start
help-flag-colour = The colour on the ground at the start
help-flag-goal-colour = The colour to arrive on

## answer

help-answer = Print the judge's exact output for an input
help-answer-examples =
    Example:
      quadrille answer uva227 input.txt
help-answer-prompts = For `monocycle`: ask for each part first, as the classic program does [default on a terminal]

## explain

help-explain = Show step by step how an answer comes about
help-explain-examples =
    Example:
      quadrille explain uva227 input.txt --case 2 --svg moves.svg
help-explain-case = Explain only this case, counted from 1
help-explain-svg = Also draw the case, or the first one, as a picture
help-explain-json = Print one JSON object for each case

## gen

help-gen = Write a valid random input, or a whole test suite
help-gen-examples =
    Examples:
      quadrille gen uva227 --seed 7 --cases 100 > input.txt
      quadrille gen uva227 --suite tests --layout icpc
      quadrille gen poj1077 --suite upload --layout hydro
help-gen-seed = Decides the inputs
help-gen-cases = How many cases the input has [default: 10, where the format allows several]
help-gen-strict = Add inputs beyond the statement, on which accepted programs disagree
help-gen-suite = Write inputs with their answers into this folder, never over existing files
help-gen-layout = How the suite's files are arranged: `oj` has NAME.in and NAME.out. The others are whole problems to import, with a statement, a solution and any checker: `icpc` is an ICPC package with a zip for DOMjudge, `hydro` a folder and a zip for Hydro, and `fps` an XML file for HUSTOJ
help-gen-json = Report on the suite as one JSON object

## check

help-check = Give a solution the judge's verdict, and find its faulty line
help-check-examples =
    The program runs with your own rights, unless you add --confine.

    Examples:
      quadrille check uva227 main.cpp
      quadrille check xtu1239 --strict -- node solution.js
      quadrille check ./tests main.cpp --reference brute.cpp --generator gen.py
help-check-problem = One of Quadrille's problems, or the folder of your own: NAME.in with NAME.out or NAME.ans, or an ICPC package
help-check-source = A C, C++, Python, Java or Rust source file, or an executable
help-check-command = A command that runs the program
help-check-no-fix = Show the line, but not the edit
help-check-save = Where to save the failing input; a name that is taken gets a number [default: PROBLEM-failure.in]
help-check-patch = Save the edit as a diff in the source's own encoding; a name that is taken gets a number
help-check-confine = Keep the program and its compiler from your files and the network, as `grade` does
help-check-json = Print the result as one JSON object

## grade

help-grade = Judge the submissions of a whole class
help-grade-examples =
    On Linux, each submission is kept from your files, from the others and from the network.

    Examples:
      quadrille grade uva227 class --csv marks.csv --reports reports
      quadrille grade uva227=40 ./week3=60 download.zip --roster list.csv --csv marks.csv
      quadrille grade ./lab3 class --reference std.cpp --generator gen.py --search-time 0
help-grade-problem = One of Quadrille's problems, or the folder or zip of your own: tests, or a package of the ICPC, Hydro or Polygon. A homework may have several, each with its points after `=` [default: 100]
help-grade-dir = The class's folder or zip, such as a download from Canvas, Moodle or Chaoxing
help-grade-roster = The class list as CSV, to name the students and show who sent nothing
help-grade-csv = Also write the results as a sheet for Excel
help-grade-reports = Also write an HTML page for each student into this folder, and index.html
help-grade-fix = Show students the edit that mends their program
help-grade-trust = Run the submissions with your own rights, without confinement
help-grade-json = Print one JSON object for each student and problem

## check, grade

help-flag-input = An input of your own, which is tried first. It may be given several times
help-flag-compare = What is forgiven in the output: nothing, white space at the ends of lines, or all white space and letter case [default: as the problem's judge does, and `lines` for a folder of tests]
help-flag-compiler = The compiler or interpreter to use, or its folder
help-flag-flags = More flags for the compiler, such as "-std=c99 -DDEBUG"
help-flag-strict = Also try inputs beyond the statement, and fail a program that has a memory error
help-flag-search-time = The time to search for an edit that passes every test; 0 turns the search off
help-flag-seed = Decides the random inputs
help-flag-tests = How many random inputs follow the designed ones [default: 120; 24 in grade, and where a board is to be solved; 100 from a generator]
help-flag-tolerance = For your own problem: the absolute or relative error that a real number in the output may have, such as 1e-6
help-flag-time-limit = The processor time for one input [default: the judge's, and at least 3 unless the program is machine code]
help-flag-memory-limit = The memory that the program may use [default: the judge's, and 64 more unless the program is machine code]
help-flag-reference = For your own problem: a right solution, which answers new inputs
help-flag-generator = For your own problem: a program that prints a random input. Its first argument is the seed
help-flag-validator = For your own problem: a program that reads an input, and exits with 0 or 42 if it is valid. A failing input is then shrunk further
help-flag-checker = For your own problem: a program that gets the input, output and answer files, and exits with 0 (AC), 1 (WA) or 2 (PE), as in testlib. One for HUSTOJ works too

## solve

help-solve = Find the best route, the shortest solution or the best move
help-solve-examples =
    Example:
      quadrille solve monocycle maze.txt

help-solve-stats = Also print the nodes and the seconds of each search, and a summary of several

help-solve-monocycle = Find the least time through a maze, and draw the route
help-solve-monocycle-examples =
    Examples:
      quadrille solve monocycle maze.txt --from 0,0 --to 4,7 --heading east
      quadrille solve monocycle maze.txt --shortest
      quadrille solve monocycle city.map --scen city.map.scen --json
      quadrille solve monocycle day16.txt --colours 1 --turn-cost 1000 --heading east
help-solve-monocycle-file = A picture (`.` or spaces for road; `#`, `X`, `%`, `*` or `█` for walls; `S` and `T`, `E` or `G`, or `A` and `B`, or `P` and one dot for start and goal), a grid of 0 (road) and 1 (wall), or a Moving AI map [default: standard input]
help-solve-monocycle-shortest = Find the plain shortest path: no colours, and turns are free
help-flag-wall = Other characters that are walls
help-flag-road = Other characters that are road
help-solve-monocycle-colours = How many colours the wheel has; 1 switches colour off
help-solve-monocycle-step-cost = The time to roll one cell
help-solve-monocycle-turn-cost = The time to turn 90°
help-solve-monocycle-scen = Solve every query of a Moving AI scenario file
help-solve-monocycle-json = Print one JSON object for each query

help-solve-sliding = Find the shortest solution, or a short one at any size
help-solve-sliding-examples =
    Examples:
      quadrille solve sliding "8 6 7 2 5 4 3 0 1" --steps
      quadrille solve sliding boards.txt --goal first --optimal --json
      quadrille solve sliding boards.txt --metric multi --notation compact --stats
      quadrille solve sliding "0 1 2/4 5 3/7 8 6" --notation compact --moves L2U2
      quadrille solve sliding "1 1 1/2 2 2/3 3 0" --goal "3 3 2/2 2 1/1 1 0"
help-solve-sliding-file = Boards as you type them, a program prints them or a spreadsheet saves them; or one board in quotes [default: standard input]
help-solve-sliding-width = The number of columns [default: that of the rows; a board on one line is square]
help-solve-sliding-goal = `last` (tiles in order, gap last), `first`, `spiral` or `snail`, a board, or a file that holds one. If its tiles repeat, equal ones are interchangeable [default: the `Goal:` board of FILE, or else last]
help-solve-sliding-time = The time for each board; boards of up to 12 cells are always solved optimally, and so is 4×4 with distinct tiles and single moves
help-solve-sliding-optimal = Search until the length is proved; Ctrl-C prints the best so far
help-solve-sliding-metric = What counts as one move: a `single` tile, or with `multi` a run of tiles that are pushed together
help-solve-sliding-notation = How moves are spelled: U, D, L and R for where the `gap` or the `tile` goes, the `numbers` of the tiles to push, the tiles' runs as `compact` R2D3, or the gap's A, B, L and R as in `uva227`
help-solve-sliding-moves = Your own moves, as --notation spells them. Tells whether they solve the board, compares them with ours, and shortens them
help-solve-sliding-steps = Draw each position
help-solve-sliding-json = Print one JSON object for each board

help-solve-2048 = Find the best move, and the value of each of the four
help-solve-2048-examples =
    A value lies between 0 and 1. It is roughly the chance of lasting the next 250 moves without any
    search. On 4×4, each move also gets its chance of the next large tile. Each position is answered
    as soon as it has arrived.

    Examples:
      quadrille solve 2048 "0 0 2 0  0 4 8 2  4 16 32 64  1024 512 256 128"
      quadrille solve 2048 positions.txt --level 4 --json
help-solve-2048-file = Positions as you type them, a program prints them or a spreadsheet saves them; or one position in quotes [default: standard input]
help-solve-2048-width = The number of columns [default: that of the rows; a position on one line is square]
help-solve-2048-exponents = Read each tile as its exponent: a number or a hexadecimal digit, so that 10 and A are both 1024
help-solve-2048-exact = Solve a board of up to 9 cells outright: each move's expected score, and its chance of each tile
help-solve-2048-json = Print one JSON object for each position

## play

help-play = Play in the terminal, with undo, hints and autoplay
help-play-examples =
    Press ? in a game for its keys. Every move is saved, in the platform's data folder or in
    QUADRILLE_DATA.

    Examples:
      quadrille play 2048
      quadrille play sliding --resume
help-play-file = A position as `solve` reads it, in a file or in quotes, or a saved game [default: a new game]
help-play-size = The board: N for a square, or WIDTHxHEIGHT
help-play-seed = The same seed gives the same game [default: a new one each time]
help-play-resume = Go on with the game that was played last; with FILE, go on saving to that file
help-play-monocycle = Ride to the goal, and arrive on its colour [default size: 13x9]
help-play-monocycle-examples =
    Examples:
      quadrille play monocycle --size 25x19
      quadrille play monocycle maze.txt --heading east
help-play-sliding = Put the tiles in order [default size: 4, or 5 with letters]
help-play-sliding-examples =
    Examples:
      quadrille play sliding --size 3
      quadrille play sliding --letters
help-play-sliding-letters = Letters in place of numbers, as in UVa 227
help-play-2048 = Merge tiles up to 2048, and beyond [default size: 4]
help-play-2048-examples =
    Examples:
      quadrille play 2048 --size 5
      quadrille play 2048 --resume
      quadrille play 2048 --follow
help-play-2048-follow = Get advice for a game that goes on elsewhere, and type where each new tile appears. FILE is its position now [default: an empty board]

## serve

help-serve = Play, edit, solve and judge in a browser
help-serve-examples =
    The first line of output holds the page's address. Only this computer can reach it.

    Example:
      quadrille serve --open
help-serve-port = The port on 127.0.0.1; 0 picks a free one [default: 2048, or a free one if that is taken]
help-serve-open = Open the page in the default browser
help-serve-time-limit = The time after which a solver is stopped and its request refused

## replay

help-replay = Step through a saved or recorded game, or list its worst moves
help-replay-examples =
    In a terminal the arrow keys step, and ? lists the other keys. A pipe gets every position.

    Examples:
      quadrille replay games/level3-seed1-0001.game
      quadrille replay games/random-seed1-0001.game --review
help-replay-file = The game [default: standard input]
help-replay-review = List the worst moves beside the solver's. In 2048, also tell where the game was lost
help-replay-worst = How many moves a review lists at most
help-replay-json = Print one JSON object for each position, or for each move of a review

## autoplay

help-autoplay = Let the computer play games of 2048, and sum them up
help-autoplay-examples =
    Examples:
      quadrille autoplay --games 100 --seed 1 --level 2
      quadrille autoplay --games 1000000 --player random --json
      quadrille autoplay --games 3 --record games
help-autoplay-games = How many games to play
help-autoplay-seed = The same seed gives the same games; different seeds share none
help-autoplay-player = Who plays: the `solver` of `solve 2048`, or `random` legal moves as a baseline
help-autoplay-size = Columns and rows, such as 3 or 4x3, each from 2 to 8 [default: that of the weights, or 4]
help-autoplay-max-moves = Break a game off after so many moves, since one on a large board can last for days
help-autoplay-record = Save each game in this folder, for `quadrille replay`
help-autoplay-json = Print the summary as a JSON object

## train

help-train = Learn 2048 weights from self-play; the defaults make the shipped ones, bit for bit
help-train-examples =
    Training takes one core, and about ten minutes for each 1000M moves. Ctrl-C saves a checkpoint.

    Examples:
      quadrille train --out my.weights --moves 200M
      quadrille train --out my.weights --moves 1000M --resume
      quadrille autoplay --weights my.weights
help-train-out = Where the weights go; the checkpoint is kept beside them, as FILE.checkpoint
help-train-moves = How many moves to learn from in all, such as 500M; rounded up to whole millions [default: as many as made the shipped weights, or 100M]
help-train-seed = The same seed and moves give the same file [default: 1, or the checkpoint's]
help-train-size = Columns and rows, such as 3 or 4x3, each from 2 to 8 [default: 4, or the checkpoint's]
help-train-block = Learn the second 4×4 network, which plays the late stages as a block beside the endgame table
help-train-resume = Go on from the checkpoint
help-train-checkpoint-every = The time between checkpoints
help-train-json = Print the result as a JSON object

## tables

help-tables = Build, list or clear the solvers' tables; the solvers build them when they pay
help-tables-examples =
    Tables live in the platform's cache folder, or in QUADRILLE_CACHE.

    Example:
      quadrille tables build sliding-4x4
help-tables-action = `build` makes the table unless it is there and sound, `list` tests its checksum and shows its state, and `clear` deletes it
help-tables-name = The table, such as sliding-4x4, sliding-5x5 or 2048-endgame [default: all, but 2048-endgame is built only by name]
help-tables-json = Print one JSON object for each table

## problems

help-problems = List the judge problems, or show one's format with an example
help-problems-examples =
    Example:
      quadrille problems uva227
help-problems-name = The problem to show
help-problems-json = Print one JSON object for each problem

## completions and manual

help-completions = Print the script with which a shell completes commands and flags
help-completions-examples =
    Examples:
      quadrille completions bash > ~/.local/share/bash-completion/completions/quadrille
      quadrille completions fish > ~/.config/fish/completions/quadrille.fish
      quadrille completions powershell | Out-String | Invoke-Expression
help-completions-shell = The shell
help-manual = Print the manual page, which covers every command
help-manual-examples =
    Examples:
      quadrille manual | man -l -
      quadrille manual > ~/.local/share/man/man1/quadrille.1
