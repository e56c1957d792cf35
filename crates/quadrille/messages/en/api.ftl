# Errors in the page's requests. The ids are the errors' codes, so they never change.

api-no-such-problem = no such problem
api-not-a-source = this file is no text, so it cannot be a source
api-no-key = only the person who started the server may run programs. Open the address with the key, which `quadrille serve` has printed
api-board-too-large = the page takes up to { $most } cells a side, and this board is { $width }×{ $height }
api-review-puzzle = only a game of 2048 is reviewed here
api-spawn = a new tile is a 2 or a 4, on a cell that one move has left empty

## Links

api-link-field = `{ $field }`: expected { $what }, found `{ $found }`
api-link-row = row { $row }: expected { $width } cells, found `{ $found }`
api-link-cell = row { $row }, column { $col }: expected a cell, found `{ $found }`
api-link-version = the link's version, 1
api-link-puzzle = 2048, sliding or monocycle
api-link-spot = a row, a column and a colour
api-link-number = a number

## The server's refusals, which have short codes of their own

api-malformed = { $cause }
api-in-goal = in line { $line }, column { $column } of the goal: { $cause }
api-keys = `keys` is at most { $most } of U, D, L and R, each with a count or without, as in R2D
api-foreign = the { $header } header names another site
api-absent = there is no such page
api-large = the request is past the limit of 1 MiB; the command line has none
api-busy = too many solvers are at work; try again in a moment
api-slow = the solver was stopped after { $limit }; --time-limit allows more
api-several-boards = the text holds several boards, and only the first is taken
api-no-start = the text names no start, so it is put on the first cell of road
api-no-goal = the text names no goal, so it is put on the last cell of road
api-no-ends = the text names no start or goal, so drag them from the corners to their places
