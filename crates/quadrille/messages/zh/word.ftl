# Words that many sentences share.

word-up = 上
word-down = 下
word-left = 左
word-right = 右
word-north = 北
word-east = 东
word-south = 南
word-west = 西
word-between-sentences = {""}
word-two-clauses = { $first }；{ $second }
word-between-clauses = ；
