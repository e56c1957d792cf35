# What the commands print as their results.

result-example-input = Example input
result-example-output = Example output
result-address = Quadrille is at { $url }

## gen --suite

result-suite = Wrote { $tests } tests to { $folder }.
result-caught = They catch { $caught } of the { $known } known mistakes:
result-missed = They miss:
result-missed-unless-strict = They miss (--strict goes beyond the statement):
result-forgiven = This judge forgives:
result-sample-input = Sample input
result-sample-output = Sample output

## solve --stats

result-stats = nodes: { $nodes }, seconds: { $seconds }
result-stats-total = In all: { $solved } of { $count } solved, { $optimal } optimally; nodes: { $nodes }, seconds: { $seconds }, nodes a second: { $rate }
result-stats-mean = Mean: length { $length }, nodes { $nodes }, seconds { $seconds }; the slowest took { $slowest }

## solve monocycle

result-least-time = Least time: { $time }
result-rolls-and-turns = { $headline } (rolls: { $rolls }, turns: { $turns })
result-route = Route: { $route }
result-shortest = Shortest path: { $steps }
result-path = Steps: { $path }
result-there-already = The rider is there already.
result-no-route = No route
result-between = { $headline } from { $from } to { $to }.
result-query = { $from } to { $to }: time { $time }, { $route }
result-query-without-route = { $from } to { $to }: no route
result-scale = Each character shows { $rows } rows by { $columns } columns.

## solve sliding

result-optimal =
    { $length } { $length ->
        [one] move
       *[other] moves
    } (optimal): { $moves }
result-short = { $length } moves (the shortest has at least { $bound }): { $moves }
result-solved-already = 0 moves: it is solved already
result-unsolvable = unsolvable: { $reason }
result-with-remedy = { $verdict }. { $remedy }
result-swap = Swapping the tiles { $first } and { $second } would make it solvable
result-other-goal = It can reach the goal `{ $goal }`
result-other-goal-or-swap = It can reach the goal `{ $goal }`, and swapping the tiles { $first } and { $second } would let it reach this one
result-own-equal = Your moves solve the board in { $length }, as few as ours.
result-own-longer = Your moves solve the board in { $length }, which is { $more } more than ours.
result-own-shorter = Your moves solve the board in { $length }, which is { $fewer } fewer than ours.
result-own-unsolved = Your moves are legal, but after all { $length } the board is not solved.
result-own-illegal = Your move { $number }, { $found }, is illegal: no tile can slide like that.
result-own-turned = They solve it the other way round, with letters for where the { $notation ->
        [gap] gap goes
       *[other] tiles go
    }: give --notation { $notation }.
result-own-shortened = Shortened to { $length }: { $moves }
result-start = start

## solve 2048, autoplay and train

result-best = { $name }:{" "}
result-strength = {" "}(level { $level }, { $knowledge })
result-comma = ,{" "}
result-illegal = illegal
result-game-over = game over: no move changes the board
result-next-tile = ; the chance of { $tile } if you then follow the advice:{" "}
result-exact = { $name }: the points to come under perfect play, and the chance of each tile
result-exact-points = points
result-unfinished = Games broken off after { $moves } moves: { $games }. Their scores so far are counted.
result-shipped-weights = shipped weights
result-weights-from = weights from { $name }
result-general-search = general search
result-games =
    { $games } { $games ->
        [one] game
       *[other] games
    }, seed { $seed }, { $player }
result-solver-player = level { $level }, { $knowledge }
result-solver-with-endgame = level { $level }, { $knowledge } and the endgame table
result-random-player = random moves
result-mean = Mean score { $score }
result-scores = { $mean }, best { $best }
result-scores-with-error = { $mean } ± { $error } (standard error), best { $best }
# The columns end after 12, 19 and 29 cells.
result-tile-columns = Largest tile  Games  At least
result-speed =
    { $speed } moves a second on { $threads } { $threads ->
        [one] thread
       *[other] threads
    }
result-trained = { $name }: { $bytes } bytes, from { $moves } moves with seed { $seed }

## replay

result-score = score { $score }
result-rider = S faces { $heading } on colour { $colour }; T wants colour { $wanted }

## tables

result-table = { $name }: { $state }
result-table-size = { $table }, { $size } MB
