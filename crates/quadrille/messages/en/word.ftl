# Words that many sentences share.

word-up = up
word-down = down
word-left = left
word-right = right
word-north = north
word-east = east
word-south = south
word-west = west
word-between-sentences = {" "}
word-two-clauses = { $first }; { $second }
word-between-clauses = ;{" "}
