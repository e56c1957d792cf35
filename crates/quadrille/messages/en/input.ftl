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
input-picture-cell = `.` (road), `#` or `X` (wall), `S` (start), `T`, `E` or `G` (goal)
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
    }, and --width says { $width }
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
input-lone-line-hint = mark the rows with /, or give the width, as with --width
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
