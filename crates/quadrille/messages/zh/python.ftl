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
python-flat-stack = 每一行各是一个棋盘；若是一批一维的棋盘，请给出 width=
python-other-size = 应与环境的尺寸 { $width }×{ $height } 相同
python-shuffle-with-board = 每一局都从给定的棋盘开始，所以不会打乱
python-tiles-too-large = 这些方块可能超出观测空间；请改用 board= 创建环境
python-not-exponents = 应为各方块的指数，如 2048 写作 11，空格写作 0
python-not-planes = 应为一层墙，以及各有一个标记的三层：骑手所在格的朝向和颜色，还有终点
python-observation-shape = 应为形状是 { $shape } 的整数
python-board-and-observation = board 和 observation 只能给出一个
python-damaged-pickle = 保存的对象已损坏
python-panic = 这是 Quadrille 的缺陷，请报告：{ $cause }
