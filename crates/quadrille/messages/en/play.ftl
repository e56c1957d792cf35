# The games in a terminal.

play-roll = roll
play-turn-left = turn left
play-turn-right = turn right

## What the keys do

play-space-bar = space
play-key-quit = quit
play-key-help = help
play-key-move = move
play-key-undo = undo
play-key-redo = redo
play-key-hint = hint
play-key-autoplay = autoplay
play-key-step = step
play-key-ten = ten moves
play-key-undo-redo = undo, redo
play-key-restart = restart this game
play-key-new = new game
play-key-back-ahead = one move back, ahead
play-key-hundred = a hundred moves
play-key-first-last = first, last move
play-key-hints = hints on, off
play-key-run = autoplay, pause
play-key-one-step = one step of autoplay
play-key-speed = faster, slower
play-key-two = a new 2
play-key-four = a new 4
play-key-other-move = another move

## The screen

play-enlarge = Enlarge the window, or press q.
play-sliding = Sliding
play-monocycle = Monocycle
play-rules-2048 =
    All tiles slide, and equal ones merge.
    Make 2048, then go as far as you can.
play-rules-follow =
    Make the advised move in your own game.
    The board here shows it made already.
    Type the letters where the new tile came.
play-rules-sliding =
    An arrow pushes a tile into the gap.
    Put the tiles in order.
play-rules-monocycle =
    An arrow turns you, or rolls if you face
    that way. Each takes 1, and a roll advances
    the colour. Reach the goal on its colour.
play-won = You won! Keep going?
play-keep-going = Enter keeps going, n deals anew

## The panel. A label has 9 cells, and what follows it 13.

play-moves = Moves
play-optimum = Optimum
play-score = Score
play-best = Best
play-time = Time
play-next = Next
play-running = on
play-paused = paused
play-chance-of = Chance of { $tile }
play-autoplay = Autoplay
play-speed = Speed
play-wheel = Wheel
play-heading = Heading
play-goal = Goal
play-unsolvable = unsolvable
play-no-way = There is no way to the goal.
play-thinking = Hint: thinking…
play-game-over = Game over: no move is left.
play-a-second = { $speed } /s
play-hint = Hint: { $name }
play-follow = Move { $name }, then type the new tile's letter: small for 2, capital for 4
play-follow-start = Type the letters of your two tiles: small for 2, capital for 4
play-hint-and-length = Hint: { $name } ({ $left } to go)
play-solved = Solved! Moves: { $made }.
play-arrived = Arrived! Time: { $made }.
play-perfect = { $outcome } That is the optimum.
play-what-next = { $outcome } u undoes, r restarts, n deals anew.

## The board

play-part = rows { $rows }, columns { $cols }
# It has 4 cells.
play-goal-mark = GOAL

## replay, and its review

play-start = Start
play-move-of = Move { $made } of { $last }: { $name }
play-review = Moves worse than the solver's: { $lapses } of { $moves }
play-move = Move { $number }: { $name }
play-lapse = { $headline } lost { $cost }; the solver plays { $best }
play-lost-moves = { $loss } moves
play-lost-about-moves = about { $loss } moves
play-lost-time = { $loss } in time
play-mistakes = Mistakes that mattered: { $mistakes } in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
play-costliest = { $count } Listed here: the costliest { $listed }.
play-chance-fell = { $headline } took the chance of { $tile } from { $before } to { $after }; the solver plays { $best }
play-value-fell = { $headline } took the value from { $before } to { $after }; the solver plays { $best }
play-slips = It is one of { $slips } slips in moves { $first } to { $last }, which count as one mistake.
play-fatal = This move lost the game.
play-not-lost = The game is not lost.
play-lost-by-mistake = Move { $number } lost the game.
play-lost-by-slips = No single move lost the game. Slips and bad luck added up.
play-lost-by-luck = No single move lost the game. It was mostly bad luck with the new tiles.
play-lost-by-odds = No move lost the game. Even the solver was unlikely to get further.
