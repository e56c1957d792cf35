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
python-flat-stack = each row is a board of its own; for a stack of flat boards, give width=
python-other-size = expected the size of the environment, { $width }×{ $height }
python-shuffle-with-board = every episode starts from the board that is given, so nothing is shuffled
python-tiles-too-large = these tiles could grow past the observation space; make the environment with board= instead
python-not-exponents = expected the exponent of each tile, such as 11 for 2048, and 0 for an empty cell
python-not-planes = expected a plane of walls, and three planes with one mark each: the heading and the colour on the cell of the rider, and the goal
python-observation-shape = expected whole numbers in the shape { $shape }
python-board-and-observation = give a board or an observation, and not both
python-damaged-pickle = the saved object is damaged
python-panic = this is a bug in Quadrille, please report it: { $cause }
