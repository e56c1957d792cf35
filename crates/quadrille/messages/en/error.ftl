# The library's error types. The ids are the errors' codes, so they never change.

# The system words its own errors in English. $kind is a Rust `io::ErrorKind`.
error-system = { $text }

## Boards

error-empty-board = a board needs at least one row and one column
error-board-too-large = { $height } rows of { $width } cells are past the limit of { $limit }
error-maze-limit = 67108864 cells (8192 × 8192) and 1048576 a side
error-letter-limit = 26 letters
error-twenty48-limit = 4096 a side
error-side = a side is from { $least } to { $most } in this game, and { $side } is not
error-ragged = { $cells } cells do not fill rows of { $width }
error-gaps = a sliding board has exactly one gap, but this has { $gaps }

## The monocycle

error-start-outside = the start { $cell } is outside the maze
error-goal-outside = the goal { $cell } is outside the maze
error-start-on-wall = the start { $cell } is on a wall
error-no-such-colour = the wheel has colours 0 to { $last }, so it has no colour { $colour }
error-too-many-states = this maze's cells times the wheel's colours is past the limit of { $most }

## Sliding tiles

error-illegal-move = the gap at { $gap } cannot go { $way }: it would leave the frame
error-other-size = the board and the goal differ in size
error-duplicate-tile = tile { $tile } appears twice
error-not-in-goal = the goal has no tile { $tile }
error-other-count = the board has { $board } of tile { $tile }, but the goal has { $goal }
error-puzzle-too-large = the board is past the limit of 406 × 406, or cells × (width + height) = 2^27
error-parity =
    every move is one swap and takes the gap one step, but this board is { $swaps } { $swaps ->
        [one] swap
       *[other] swaps
    } from the goal and its gap is { $steps } { $steps ->
        [one] step
       *[other] steps
    } from home: one number is odd and the other even
error-out-of-order = tiles in a single line cannot pass each other, and these are not in the goal's order
error-no-cache = there is no cache folder
error-no-such-table = only 4×4 and 5×5 tables are built ahead
error-foreign-table-file = { $file } is a link or a file that Quadrille did not write, so it is left alone; move it away, or name another folder in QUADRILLE_CACHE
error-damaged-sliding-table = its file is damaged or holds something else, so the table is built again when a board needs it
error-damaged-endgame = the table { $table } is damaged, cannot be read or is from an earlier release, so the advice and its chance do without it; `quadrille tables build { $table }` builds it again

## 2048

error-overflow = { $tile } + { $tile } does not fit 64 bits
error-unplayable-size = a board needs 2 to 8 rows and columns, and this one is { $width } wide and { $height } high
error-unplayable-tile = a tile is a power of two from 2 to 2^62, and { $tile } is not
error-too-large-to-solve = an exact answer needs at most 9 cells, and tiles that add up to less than 32768
error-not-weights = it is not a file of 2048 weights
error-not-checkpoint = it is not a checkpoint of 2048 training
error-file-too-new = its format is version { $version }, and this release reads version { $known }
error-file-damaged = it is damaged: its contents do not match its checksum or its format
error-no-memory-to-unpack = there is not enough memory to unpack it
error-no-memory-to-train = there is not enough memory to train

## Answering

error-cannot-write-answer = cannot write the answer
error-stopped = it was stopped
