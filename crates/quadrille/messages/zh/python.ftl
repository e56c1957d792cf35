# What only the Python package says.

python-not-a-board = { $name } 必须是列表、数组、文本或路径，而不是 { $kind }
python-too-deep = { $name } 超过了两维；多个棋盘请用批量函数
python-several-boards = 这里有不止一个棋盘；多个棋盘请用批量函数
python-about = { $name }：{ $cause }
python-no-start = 迷宫里没有 `S`：请用 start=(行, 列) 给出起点
python-no-goal = 迷宫里没有 `T` 或 `E`：请用 goal=(行, 列) 给出终点
python-unmarked-maze = 迷宫里需要有 `S` 和 `T`
python-give-width = 一维的棋盘可以用 width= 给出宽度
python-give-exponents = 加上 exponents=True 就会把方块读作指数
python-give-legend = 可以用 wall= 和 road= 指明哪些字符是墙、哪些是路
python-shortest-has-rules = shortest=True 只计算步数，不能同时指定颜色或用时
python-size = 应为尺寸，如 4、"5x3" 或 (5, 3)，宽度在前
python-one-each = { $count } 个环境应各有一个
python-panic = 这是 Quadrille 的缺陷，请报告：{ $cause }
