# The mistakes that people really make, with their fixes. `mistake-NAME` is for the mistake NAME.

mistake-rows-as-words = Rows are read as words, so the gap splits a row or gets lost. Read whole lines, with `fgets` or `getline`, and not with `%s` or `>>`.
mistake-newline-as-row = The newline after `0` is left unread and becomes the next puzzle's first row. Read the rest of that line after the `0`.
mistake-stops-at-illegal-move = Reading stops at the first illegal move, so the remaining moves are taken for the next puzzle. Set a flag and keep reading up to the `0`.
mistake-moves-on-one-line = Moves are read from one line only, but they may span several. Read characters up to the `0`, and skip newlines.
mistake-edge-too-far = An edge is tested one too far, so the gap may step just outside the frame. Rows and columns must stay within 0 to 4.
mistake-wraps-around = Left and right wrap to the next row. Test the column itself, not only the index from 0 to 24.
mistake-negative-index = A move past the top or the left edge is not caught. Test for a row or column below 0 too: in Python, index -1 is the last item and no error.
mistake-rows-stripped = Rows are stripped of white space, so a gap in column 1 ends up in column 5. Remove only the line end, as with `rstrip("\r\n")`.
mistake-final-position-only = Only the final position is checked for legality. Check every move: once the gap has left the frame, there is no final configuration.
mistake-move-buffer = The moves go into a fixed buffer, which a long list overflows. Carry out each move as you read it.
mistake-any-z-ends = Any `Z` ends the input, even a tile. Stop only at a line that is just `Z`.
mistake-blank-after-last = There is an empty line after the last case. Print the empty line before every case but the first.
mistake-no-blank-between = There is no empty line between cases. Print one before every case but the first.
mistake-trailing-space = There is a space after the last cell of a row. Print spaces only between cells.
mistake-gap-trimmed = A gap at the end of a row is trimmed away. Every row is 9 characters, trailing spaces included.
mistake-cell-once = Each cell is visited only once, or the search state lacks the heading, so the rider cannot turn in a cell or cross it again. Mark row, column, heading and colour together as visited.
mistake-no-colour-in-state = The search state lacks the colour. Mark row, column, heading and colour together as visited, and test the goal's colour.
mistake-no-heading-in-state = The search state lacks the heading. Mark row, column, heading and colour together as visited.
mistake-fewest-cells = The route with the fewest cells is taken for the fastest, but turns take time too. Make each 90° turn a search step of its own.
mistake-half-turn-costs-1 = Turning 180° costs 1, but it takes 2. Allow only the two 90° turns in one step.
mistake-colour-on-turn = The colour advances on a turn. It changes only when the wheel rolls forward.
mistake-small-queue = The queue is too small, and overflows where the maze is open. Give it a slot for every state: rows × columns × 4 × 5.
mistake-start-is-goal = Start = goal is missed. Test the start state too: its answer is 0.
mistake-bounds = The bounds test is off by one or missing, which shows where road touches the maze's edge. Allow exactly the maze's rows and columns, before you look at a cell.
mistake-goal-before-wall = The goal is tested before the wall, so a goal on a wall counts as reached. Test for the wall first.
mistake-rows-cols-swapped = Rows and columns are swapped. The first number is the row, and north and south change the row.
mistake-silent-no-route = Nothing is printed when there is no route. Print the answer for that case once the queue runs empty.
mistake-merges-again = A merged tile merges again in the same move. After a merge, go on past both tiles.
mistake-one-merge-per-line = Only one pair merges in a line. Keep going after the first merge: `2 2 2 2` becomes `4 4`.
mistake-wrong-end = Merging starts from the wrong end. The pair nearest the wall that the tiles move toward merges first.
mistake-no-merge-across-gap = Equal tiles with empty cells between them do not merge. Pack the line first, then merge.
mistake-merge-through-tile = Equal tiles merge through a different tile. Stop looking at the first tile that is not 0.
mistake-up-down-swapped = Up and down are swapped. Up moves the tiles toward the first row.
mistake-no-final-pack = The line is not packed after the merge, so holes remain. Pack it once more after merging.
mistake-last-blank-missing = The last empty line is missing. Print an empty line after every case, the last too.
