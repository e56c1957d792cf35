# The web page. It fills in the blanks itself, so no message here chooses by a number.

## The frame

page-sliding = Sliding
page-monocycle = Monocycle
page-judge = Judge
page-home = What Quadrille is
page-more = Kept, language and theme
page-theme = Light or dark
page-kept = Kept
page-kept-title = Kept in this browser
page-kept-none = Every game that you play, board that you edit and text that you paste is kept here.
page-delete = Delete
page-restore = Restore
page-draft = A draft in the editor
page-followed = followed
page-rewound = Rewound to move { $made }.
page-kept-risk = A browser may delete all this. Safari does so after seven days of use without a visit, unless the page is on the home screen.
page-save-all = Save all to a file
page-open-all = Open such a file
page-backup-added = Added from the file: { $added }. Here already: { $known }.
page-backup-skipped = Damaged, and left out: { $damaged }.
page-backup-damaged = This file is damaged, or “Save all to a file” did not make it. Nothing has changed.
page-backup-too-new = This file comes from a later version of Quadrille. Nothing has changed.
page-storage-full = The browser's storage is full or switched off, so this is kept only until you leave the page. Delete something under Kept, or save the game to a file.
page-share = Share
page-share-start = The puzzle from its start
page-share-position = This position
page-share-texts = The problem, the input and your output
page-link = Link
page-link-copied = The link is copied.
page-copy-by-hand = The browser does not let the page copy. Please copy the selected link yourself.
page-link-long = It is long, and some chat programs would cut it.
page-link-local = It opens only where “quadrille serve” runs on this port.
page-link-too-long = This text is too long for any link. Please send it as a file.
page-link-broken = This link is broken, perhaps cut short on its way. Ask for it again.
page-no-server = The server does not answer. Is “quadrille serve” still running? The page goes on once it is back.
page-large = This is past the page's limit of 1 MiB. The command line has none.
page-busy = Too many solvers are at work. Try again in a moment.
page-slow = The solver ran out of time. Start the server with a longer --time-limit.
page-no-engine = A part of the site could not be fetched. The page goes on once the network is back.
page-offline = The 2048 player has to be fetched once, and that needs the network. Try again when it is back.
page-no-memory = The solver has stopped, most likely for lack of memory. Close some other pages and try again.

## The first visit

page-purpose = Quadrille gives exact judge answers and solves three puzzles: 2048, sliding tiles and the monocycle maze.
page-check-mine = Check my program
page-check-mine-how = Paste your program, and get the verdict, the faulty line and an edit.
page-solve-mine = Solve my puzzle
page-play-any = Play

## Without a network

page-offline-never = The site cannot be kept for use offline in this window, or without HTTPS.
page-offline-not-yet = Not ready to go offline yet. The page keeps trying.
page-offline-but-hints = Ready to go offline, apart from 2048 hints on { $sizes }.
page-offline-fetch = Fetch those too ({ $megabytes } MB)
page-offline-ready = Ready to go offline, hints included.

## A game

page-board = Board
page-score = Score
page-best = Best
page-moves = Moves
page-time = Time
page-optimum = Optimum
page-none = none
page-empty = empty
page-hint = Hint
page-autoplay = Autoplay
page-solve = Solve
page-stop = Stop
page-hints-on = Keep hints on
page-multi = Count a run of tiles as one move
page-cost = The solver searched { $nodes } positions in { $seconds } s.
page-compact = Where the tiles go, from the start
page-size = Size
page-new-game = New game
page-last-game = The last game is kept, and Undo brings it back.
page-from-link = This position is from a link. Your own game is kept.
page-resume = Go to it
page-left-solution = You have left the solution. Undo brings it back.
page-not-own = This score does not count as your best, since the game was not dealt here or the solver has moved in it.
page-save = Save
page-open = Open
page-rewind = Rewind (R)
page-undo = Undo (U)
page-redo = Redo (Y)
page-run = Replay the moves, or pause
page-step = One step, by the solver if there is none to redo (.)
page-moves-made = Moves made
page-speed = Moves a second
page-move-of = Move { $made } of { $moves }
page-north = North
page-east = East
page-south = South
page-west = West
page-up = ↑ up
page-down = ↓ down
page-left = ← left
page-right = → right
page-keys-move = or WASD, hjkl
page-keys-undo = undo, redo
page-keys-hint = hint, new game
page-how-2048 = Press the arrow keys to slide the tiles.
page-how-2048-touch = Swipe on the board to slide the tiles.
page-how-sliding = Click a tile, or press the arrow keys.
page-how-sliding-touch = Tap a tile, or swipe on the board.
page-how-monocycle = Press the arrow keys to turn and to roll.
page-how-monocycle-touch = Swipe on the maze to turn and to roll.
page-rules-2048 = All tiles slide, and equal ones merge. Make 2048, then go as far as you can.
page-rules-sliding = Push tiles into the gap until they are in order.
page-rules-monocycle = Reach the goal on its colour. An arrow turns you, or rolls if you face that way. Each takes 1, and a roll advances the colour.
page-wheel = The wheel is on colour { $colour }
page-rider = Rider at { $cell }, facing { $heading }, on colour { $colour }. Goal at { $goal }, on colour { $wanted }.
page-wrong-colour = You are on the goal, but on colour { $colour }, and it needs colour { $wanted }. Ride a detour and come back.
page-solved-already = This is solved already.

## The solver

page-thinking = Thinking…
page-at-least = Thinking… It takes at least { $count } moves.
page-building = Building a table, which is then kept: { $count }%
page-fetching = Fetching the player, which is then kept: { $count }%
page-fetching-solver = Fetching the solver: { $count } kB
page-smaller-tables = Memory is short, so the search goes on with smaller tables.
page-hint-is = Hint: { $hint }
page-hint-and-length = Hint: { $hint }. Moves to go: { $length }
page-push = Push tile { $tile } { $way }. Moves to go: { $length }
page-solution = The solution's moves
page-back = Back
page-next = Next
page-no-move = no move
page-values-are-chances = Each figure is roughly the chance that the game lasts another 250 moves after that move.
page-next-tile = Each figure is about the chance of { $tile } if you make that move and then follow the hints.
page-values-rank = On this board the figures only rank the moves, and the highest is the best.
page-no-way = There is no way to the goal.
page-search-time = Search time
page-search-at = The search at time { $time }
page-search-dots = A cell has a dot for each colour on which it can be reached by then.

## The review of a game of 2048

page-review = Review this game
page-review-short = Review
page-reviewing = Reviewing… Moves so far: { $count }
page-review-graph = The chance over the game. Choose a move to go there.
page-review-chance = Moves made: { $made }. Chance of { $tile }: { $chance }
page-review-value = Moves made: { $made }. Value: { $chance }
page-review-chances = The graph shows the chance of the next large tile for someone who follows the hints from there on.
page-review-values = The graph shows the value of the best move. This game has no chance of the next tile, so the review is rough.
page-mistakes = Mistakes that mattered: { $count }.
page-costliest = Mistakes that mattered: { $count }. These are the costliest { $listed }.
page-mistake = Move { $number }: { $move }. Better: { $best }
page-chance-fell = Chance of { $tile }: from { $before } to { $after }
page-value-fell = Value: from { $before } to { $after }
page-slips = One of { $slips } slips in moves { $first } to { $last }
page-fatal = This move lost the game.
page-not-lost = The game is not lost.
page-lost-by-mistake = Move { $number } lost the game.
page-lost-by-slips = No single move lost the game. Slips and bad luck added up.
page-lost-by-luck = No single move lost the game. It was mostly bad luck with the new tiles.
page-lost-by-odds = No move lost the game. Even the solver was unlikely to get further.

## Following a game of 2048

page-follow = Follow a game elsewhere
page-follow-this = Follow this game, move by move
page-follow-stop = Stop following
page-follow-move = Move { $way } in your game. Then choose the 2 or the 4 where the new tile appeared.
page-follow-stuck = { $way } changes nothing on this board.
page-follow-no-hint = There is no hint. Press Hint to try again, or choose your move with the arrows.
page-follow-spawn = A new { $tile } in row { $row }, column { $column }
page-follow-other = Made another move? Choose it first:
page-follow-before = Your board before this move

## The end

page-won = You won!
page-made-2048 = You made 2048. Keep going?
page-passed-2048 = 2048 was made by move { $made }.
page-keep-going = Keep going
page-close = Close
page-game-over = Game over
page-final-score = Score: { $score }
page-solved = Solved!
page-arrived = Arrived!
page-final-moves = Moves: { $made }.
page-final-time = Time: { $made }.
page-final-optimum = Optimum: { $length }.
page-perfect = That is the optimum.

## The editors

page-edit = Edit
page-play = Play
page-clear = Clear
page-sort = Put in order
page-cancel = Cancel
page-edit-undo = Undo (Ctrl+Z)
page-edit-redo = Redo (Ctrl+Y)
page-width = Width
page-height = Height
page-type = Type
page-swap = Swap two
page-walls = Walls
page-start = Start
page-goal = Goal
page-heading = Heading
page-start-colour = Start colour
page-goal-colour = Goal colour
page-cell = Row { $row }, column { $column }
page-next-cell = Next cell
page-edit-2048 = Type your tiles into the cells. Space or Enter goes to the next.
page-edit-2048-touch = Tap a cell and type its tile. “Next cell” goes on.
page-edit-empty = Type the tiles of your own game into the cells.
page-edit-paste = Or type or paste the whole board, row by row
page-edit-goal = The goal, if the tiles are not to go in order. Its tiles may repeat
page-edit-sliding = Type your tiles, with 0 for the gap. Space or Enter goes to the next cell.
page-edit-sliding-touch = Tap a cell and type its tile, with 0 for the gap. “Next cell” goes on.
page-edit-monocycle = Drag to paint walls, or to move the start or the goal. The arrows and Space work too.
page-edit-monocycle-touch = Tap or drag to paint walls, or drag the start or the goal.
page-draft-kept = Your draft is still there, under Kept.
page-solvable = This can be solved.
page-own-goal = Its goal is { $goal }, until you press Clear.
page-unsolvable = This cannot be solved. If it is copied rightly, lift out { $one } and { $other } and swap them, which no pushing can do. Then it can be solved.
page-unsolvable-line = This cannot be solved. In a single line, no tile can get past another.

## The judge

page-problem = Problem
page-example = Example
page-format = Format
page-input = Input
page-your-output = Your program's output
page-invitation = Paste an input to get its exact output. Add your program's output to see where it first differs.
page-text-kept = The text that was here is still there, under Kept.
page-text-long = This text is too long for the page's address. It is kept in this browser, and Share makes a link with all of it.
page-link-lacks-text = This address came without its text, which was too long for it. Ask for the link that Share makes.
page-output = Exact output
page-copy = Copy
page-copied = Copied
page-why = Why
page-enlarge = Enlarge the picture
page-too-large = This case is too large to show here. Use “quadrille explain”.
page-case = Case
page-line = Line { $line }
page-place = Line { $line }, column { $column }
page-go-to-line = Go to the line
page-switch-to = Switch to { $problem }
page-accepted = Accepted
page-wrong-answer = Wrong answer
page-presentation-error = Presentation error: only white space differs
page-expected-line = Expected, line { $line }
page-one-answer = One right answer, line { $line }
page-differs-in-case = The first difference that counts is in case { $case }.
page-only-this-output = The verdict is on this one output: no program is run, so time, memory and crashes are not judged.
page-your-line = Yours, line { $line }
page-end-of-output = end of output
page-space = space
page-line-end = line end
page-tab = tab
page-zero-byte = a zero byte, which ends a string in C
page-no-break-space = no-break space
page-full-width-space = full-width space
page-zero-width-space = zero-width space
page-byte-order-mark = byte-order mark
page-invisible = an invisible character
page-full-width = a full-width { $plain }
page-located = { $place }: { $remark }
page-note-on-paste = Note: { $note }.

## Checking a program

page-my-program = My program
page-my-output = My output
page-own-problem = A problem of my own
page-program = Your program
page-program-hint = Paste your program here, or drop its file.
page-editor-keys = Tab indents. To leave the editor, press Escape and then Tab.
page-code-language = Language
page-detected = { $language } (detected)
page-new-program = New
page-check = Check
page-sample-input = Input of sample { $number }
page-sample-output = Its output
page-own-tests = Samples, reference and generator
page-reference = Reference
page-generator = Generator
page-check-invitation = Paste your program and press Check. You get the verdict, a small input that it fails on, and the line to look at.
page-runs-in-browser = C, C++ and Python run in this browser, and your program never leaves it. The first check fetches a compiler, which is then kept.
page-runs-on-machine = C, C++, Python, Java and Rust run on this computer, with its own compilers.
page-program-from-link = This code came by a link. It runs only when you press Check, and only where it cannot reach your files. For code of your own, press New.
page-program-lacks-text = This address does not hold the program. Ask for the link that Share makes.
page-program-empty = There is no program yet.
page-file-too-large = This file is too large to be a source.
page-share-program = The problem and your program
page-starting = Starting…
page-fetching-compiler = Fetching the checker and its compiler: { $done } of { $whole } MB
page-compiler-offline = The compiler has to be fetched once, and that needs the network. Try again when it is back.
page-checker-stopped = The checker has stopped, most likely for lack of memory. Close some other pages and try again.
page-check-stopped = Stopped. What was found so far is shown.
page-check-outdated = You have changed the program or the problem since this check.
page-no-verdict = No verdict
page-shrunk-input = Input, shrunk (· is a space)
page-expected = Expected
page-actual = Your output
page-how-it-ended = How it ended
page-where = Where to look
page-sure = sure
page-likely = likely
page-possible = possible
page-how-wrong = How the wrong output comes about
page-edit-found = An edit passes every test. You may want to look for it yourself first.
page-edit-compiles = An edit makes the program compile.
page-no-edit = No small edit was found that passes every test.
page-show-edit = Show the edit
page-apply-edit = Apply it
page-undo-edit = Undo the edit
page-warnings = Warnings
page-same-command = On the command line, with your own compiler, the same check is:
page-reference-hint = A right solution, if you have one.
page-generator-hint = If you have one: a program that prints one input for the seed in its first argument.
