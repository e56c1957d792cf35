# Errors and notes about a judge problem's input. The ids are their codes, so they never change.

judge-case-count = the number of cases
judge-cases = { $cases } { $cases ->
        [one] case
       *[other] cases
    }
judge-miscount = the first line promises { $promised } { $promised ->
        [one] case
       *[other] cases
    }, but the file has { $found }
judge-part-case = { $count } and part of case { $number }
judge-text-after-end = all that follows `{ $mark }` is ignored
judge-fits-other = this input fits the problem `{ $problem }`

## The monocycle

judge-maze = the maze, one row a line
judge-row-count = the number of rows
judge-column-count = the number of columns
judge-start-row = the start's row
judge-start-column = the start's column
judge-start-colour = the start's colour
judge-start-heading = the start's heading
judge-goal-row = the goal's row
judge-goal-column = the goal's column
judge-goal-colour = the goal's colour
judge-title = this line looks like a title, and this problem's input has none; remove it
judge-no-mark = this maze has no `{ $mark }`
judge-blank-column = every row has a space in this column, which may be a wall or only layout
judge-blank-column-hint = remove the spaces, or write the walls as `X`
judge-origin-hint = rows and columns count from { $origin }
judge-goal-on-wall = the goal { $cell } is on a wall, so there is no route

## Sliding tiles

judge-puzzle-row = row { $row } of the frame
judge-no-gap = expected a gap (a space) in the five rows that end here, found none
judge-row-of-five = expected a row of 5 characters, found { $found }
judge-short-row = expected a row of 5 characters, found 4, and the frame has its gap already
judge-second-gap = expected one gap in the frame, found a second
judge-stripped-row = this row has 4 characters, so the gap is taken to be in column 5
judge-moves = moves (A, B, L, R) ended by `0`
judge-no-move = { $letter } is no move, so there is no final configuration
judge-text-after-zero = the text after `0` is dropped
judge-tile-or-gap = a tile from 1 to { $most }, or `{ $gap }`
judge-repeated = { $tile } appears twice on this board
judge-promised-solvable = this board cannot reach the goal 123804765, and the statement promises that it can

## 2048

judge-side = the board's side
judge-direction = a direction
judge-overflow = { $overflow }, and this move would merge them
