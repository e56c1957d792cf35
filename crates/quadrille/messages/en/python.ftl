# What only the Python package says.

python-not-a-board = { $name } must be a list, an array, a text or a path, and not { $kind }
python-too-deep = { $name } has more than two dimensions; the batch forms take many boards
python-several-boards = there is more than one board here; the batch forms take many
python-about = { $name }: { $cause }
python-no-start = the maze has no `S`: give the start as start=(row, column)
python-no-goal = the maze has no `T` or `E`: give the goal as goal=(row, column)
python-unmarked-maze = the maze needs an `S` and a `T`
python-give-width = for a flat board, you can give width=
python-give-exponents = exponents=True reads the tiles as exponents
python-give-legend = wall= and road= say which characters are walls and which are road
python-shortest-has-rules = shortest=True counts only the steps, so it takes no colours and no costs
python-size = expected a size, such as 4, "5x3" or (5, 3), with the width first
python-one-each = expected one for each of the { $count } environments
python-panic = this is a bug in Quadrille, please report it: { $cause }
