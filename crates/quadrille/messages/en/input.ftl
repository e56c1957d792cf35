# Errors in what people type or save. The ids are the errors' codes, so they never change.

input-place = line { $line }, column { $column }
input-unexpected = expected { $what }, found { $found }
input-ended = expected { $what }, found the end of the file
input-row-width =
    expected a row of { $width } { $width ->
        [one] cell
       *[other] cells
    }, found { $found }
input-line-too-long = this line is past the limit of 8 MiB
input-unreadable = cannot read: { $cause }
input-not-text = expected text in UTF-8, GBK, or UTF-16 with a byte-order mark; save the file as UTF-8
input-read-as-gbk = this text was read as GBK; if it is in another encoding, save the file as UTF-8
input-two-hints = { $first }; { $second }
input-control-character = expected text, found the control character U+{ $code }
input-after-ctrl-z = expected the end of the file after Ctrl-Z, found more text
input-other = { $cause }

## What was expected

input-any-number = { $what } (a whole number below 2^64)
input-in-range = { $what } from { $least } to { $most }
input-one-of = { $what } ({ $choices })
input-line-end = the end of the line after { $after }
input-file-end = the end of the file after { $after }
input-board = a board
input-tile = a tile
input-row-of = row { $row } of { $rows }
input-rows =
    { $rows } { $rows ->
        [one] row
       *[other] rows
    }

## Mazes and scenarios

input-maze = a maze
input-picture-cell = `.` (road), a wall such as `#`, `S` (start) or `T`, `E` or `G` (goal)
input-second-wall = the walls so far are { $first }, so { $found } may be a wall or a mark on the road
input-second-road = the road so far is { $first }, so { $found } may be road or a wall
input-wall-and-road = { $found } cannot be both a wall and road
input-no-wall = this maze has spaces and none of the usual walls, so the spaces may be its road or its walls
input-lone-mark = `A` and `B` mark the start and the goal only together
input-ghost = this `G` may be the goal, or a ghost of a Pac-Man layout
input-thin-walls = this maze has thin walls, which are lines between its cells, and those are not read
input-thin-walls-hint = draw each wall as a cell of its own, such as `#`
input-spaced-or-road = every second column is blank, and may be road or only set the cells apart
input-margin-or-road = the blank column beside this maze may be a margin, or road that joins two openings
input-dots-hint = write the road as `.`
input-off-column = expected a space, as between the other cells
input-empty-row = the empty lines above this row differ from the others, so one may be a row of road; fill it with spaces, or remove it
input-map-cell = `.`, `G` or `S` (road), `W` (water), or `@`, `O` or `T` (wall)
input-map-size = the map's size
input-map-keyword = `{ $keyword }`
input-map-width = the width
input-map-height = the height
input-map-header-end = the end of the header
input-second-start = expected one start, found a second; the first is at { $first }
input-second-goal = expected one goal, found a second; the first is at { $first }
input-scenario-header = a scenario file's header
input-scenario-version = expected scenario version 1
input-scenario-fields = expected 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), found { $found }
input-scenario-column = a column (x)
input-scenario-row = a row (y)
input-scenario-length = a length

## Sliding boards

input-sliding-cell = a tile (a number or one letter) or a gap (0)
input-part-row =
    expected whole rows of { $width }, found { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
input-cell-count = expected { $cells } cells for a { $side }×{ $side } board, found { $found }
input-too-many-cells = this board is past the limit of { $most } cells
input-gap-hint = write the gap as 0
input-the-gap = the gap
input-the-tile = tile { $tile }
input-repeated = { $tile } appears twice
input-foreign-tile = { $tile } does not belong on a board of the numbers up to { $most }
input-missing = { $tile } is missing
input-wrong-and-missing = { $wrong }, and { $missing }
input-unpaired-goal = this text gives a goal, and it is not clear which boards that is for
input-unpaired-hint = put a `Goal:` board below each start, or one above all the `Start:` boards
input-two-goals = the text gives this board a goal, and another one was asked for
input-no-move = move { $number } is { $found }, which is no move in the notation `{ $notation }`
input-which-tile = move { $number } is { $found }, and several such tiles could be pushed; write the moves as letters

## 2048 positions

input-twenty48-cell = a tile (a power of two from 2 to 2^62), or 0 or . for none
input-twenty48-width = a width is from 2 to 8, and { $width } is not

## Saved games

input-game-start = the start of a saved game
input-game-version = the format's version
input-game-too-new = this game has format { $version }, and this release reads { $known }
input-game-field = the next field
input-game-number = a number for `{ $name }`
input-game-puzzle = a puzzle
input-game-tile = a number, a capital letter or _
input-game-row = a row of { $width } cells, each . or #
input-game-heading = a heading
input-game-move = a legal move, number { $number } of { $count }
input-game-checksum = the checksum
input-game-damaged = the checksum does not match: the game is damaged
## Grids
input-grid-cell = 0 (road), 1 (wall), `S` (start) or `G` (goal)
input-twenty48-exponent = an exponent (a number up to 62, or a hexadecimal digit), or 0 for no tile
input-row-in-brackets = a row in brackets
input-tile-position = { $index }, which is where this tile is listed
input-unclosed = this bracket is never closed
input-too-deep = these brackets are past the limit of { $most } levels
input-other-width =
    the rows have { $found } { $found ->
        [one] cell
       *[other] cells
    }, and the width is given as { $width }
input-other-size =
    this size line says { $first }×{ $second }, and the board has { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width }
input-too-many-rows = this board has more than { $most } rows; put an empty line between boards
input-lone-line =
    expected more rows, or a square board on this line, found one row of { $found } { $found ->
        [one] cell
       *[other] cells
    }
input-lone-line-hint = mark the rows with /
input-cell-too-many = expected { $cells } cells, found { $found }
input-id-hint = if the first number only names the board, put a colon after it
input-second-maze = expected one maze, found the start of a second
input-inferred-shape =
    this board is not square: it is read as { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width }
input-paused = the input paused, so this board is read as { $height } rows; a taller one needs an empty line after it
input-scaled = the map is { $map_width }×{ $map_height }, and is scaled to this query's { $width }×{ $height }
input-title-hint = this line may be a title, but no board follows it
input-row-like-hint = this line looks like a row, so it is not passed over; if it is a title or a comment, remove it or reword it
input-row-or-board = this line may be a row of the board above, or start another; put an empty line between boards
input-unopened = this bracket closes none that is open
input-open-comment = this comment is never closed
input-count-hint = one number above a board is its side; if { $number } counts the boards, remove that line
input-uneven-stack = the boards above have { $rows } rows each, and { $found } are left for this one; put an empty line between boards
input-column-or-list = these { $cells } lines may be one column, or the tiles of a board such as { $height } rows of { $width }
input-column-hint = write each row on a line; a single column needs brackets, as in [[1], [0], [2]]
input-margin-or-gaps = this may be a { $side }×{ $side } board with an empty margin, or { $height } rows of { $width }
input-margin-hint = write the empty cells as 0, or put a size line above the board
input-labels-or-cells = the numbers that count up from here may be a table's labels, or cells
input-brackets-hint = remove the labels, or put the board in brackets
input-table-row = expected the row's label { $index } and { $width } cells
input-decimal-commas = these commas may be decimal commas, or stand between cells
input-decimal-commas-hint = write whole numbers, with a line for each row
input-bitboard = programs differ in whether the first or the last digit of a bitboard is the top left cell
input-bitboard-hint = write the cells row by row from the top left, without `0x`
input-exponents-hint = these may be exponents, in which 1 stands for the tile 2 and 11 for 2048
