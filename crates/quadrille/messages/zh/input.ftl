# Errors in what people type or save. The ids are the errors' codes, so they never change.

input-place = 第 { $line } 行第 { $column } 列
input-unexpected = 应为{ $what }，实际是 { $found }
input-ended = 应为{ $what }，但文件已经结束
input-row-width = 这一行应有 { $width } 格，实际有 { $found } 格
input-line-too-long = 这一行超过了 8 MiB 的上限
input-unreadable = 无法读取：{ $cause }
input-not-text = 应为 UTF-8、GBK 或带 BOM 的 UTF-16 编码的文本；请把文件另存为 UTF-8
input-read-as-gbk = 这段文本是按 GBK 编码读取的；如果它是其他编码，请把文件另存为 UTF-8
input-two-hints = { $first }；{ $second }
input-control-character = 应为文本，实际是控制字符 U+{ $code }
input-after-ctrl-z = Ctrl-Z 之后文件应当结束，但后面还有内容
input-other = { $cause }

## What was expected

input-any-number = { $what }（小于 2^64 的非负整数）
input-in-range = { $what }（{ $least } 到 { $most }）
input-one-of = { $what }（{ $choices }）
input-line-end = { $after }之后的行尾
input-file-end = { $after }之后的文件结尾
input-board = 一个棋盘
input-tile = 一个方块
input-row-of = 第 { $row } 行（共 { $rows } 行）
input-rows = 全部 { $rows } 行

## Mazes and scenarios

input-maze = 一个迷宫
input-picture-cell = 路（`.`）、墙（如 `#`）、起点（`S`）或终点（`T`、`E` 或 `G`）
input-second-wall = 前面的墙是 { $first }，所以 { $found } 可能是墙，也可能是路上的标记
input-second-road = 前面的路是 { $first }，所以 { $found } 可能是路，也可能是墙
input-wall-and-road = { $found } 不能既是墙又是路
input-no-wall = 这个迷宫有空格却没有常见的墙，所以空格可能是路，也可能是墙
input-lone-mark = `A` 和 `B` 同时出现才表示起点和终点
input-ghost = 这个 `G` 可能是终点，也可能是吃豆人地图里的幽灵
input-thin-walls = 这个迷宫的墙是画在格子之间的细线，无法读取
input-thin-walls-hint = 请让每面墙单独占一格，例如写成 `#`
input-spaced-or-road = 每隔一列都是空白，它们可能是路，也可能只是格子之间的间隔
input-margin-or-road = 迷宫旁边的空白列可能是页边空白，也可能是连通两个开口的路
input-dots-hint = 请把路写成 `.`
input-off-column = 这里应为空格，和其他格子之间一样
input-empty-row = 这一行上面的空行数与别处不同，其中可能有一行是路；请用空格把它填满，或者删掉它
input-map-cell = 路（`.`、`G` 或 `S`）、水（`W`）或墙（`@`、`O` 或 `T`）
input-map-size = 地图的尺寸
input-map-keyword = 关键字 `{ $keyword }`
input-map-width = 宽度
input-map-height = 高度
input-map-header-end = 文件头的结尾
input-second-start = 起点只能有一个，这里是第二个；第一个在 { $first }
input-second-goal = 终点只能有一个，这里是第二个；第一个在 { $first }
input-scenario-header = 场景文件的文件头
input-scenario-version = 场景文件的版本应为 1
input-scenario-fields = 应有 9 个字段（分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y、长度），实际有 { $found } 个
input-scenario-column = 列号 x
input-scenario-row = 行号 y
input-scenario-length = 路线的长度

## Sliding boards

input-sliding-cell = 方块（数字或一个字母）或空格（0）
input-part-row = 每行应有 { $width } 格，但 { $cells } 格排不满整行
input-cell-count = { $side }×{ $side } 的棋盘应有 { $cells } 格，实际有 { $found } 格
input-too-many-cells = 这个棋盘超过了 { $most } 格的上限
input-gap-hint = 请把空格写成 0
input-the-gap = 空格
input-the-tile = 方块 { $tile }{" "}
input-repeated = { $tile }出现了两次
input-foreign-tile = { $tile }不属于数字最大为 { $most } 的棋盘
input-missing = { $tile }没有出现
input-wrong-and-missing = { $wrong }，而{ $missing }
input-unpaired-goal = 这段文本给出了目标，但看不出它属于哪些棋盘
input-unpaired-hint = 请在每个初始棋盘下面写一个“目标：”棋盘，或者在所有“初始：”棋盘上面写一个
input-two-goals = 文本给这个棋盘指定了目标，但另外又指定了一个不同的目标
input-no-move = 第 { $number } 步是 { $found }，它不是 `{ $notation }` 写法里的移动
input-which-tile = 第 { $number } 步是 { $found }，但有多个这样的方块可以推动；请用字母写出移动

## 2048 positions

input-twenty48-cell = 方块（2 到 2^62 之间的 2 的幂），或表示空格的 0 或 .
input-twenty48-width = 宽度应在 2 到 8 之间，而不是 { $width }

## Saved games

input-game-start = 存档的开头
input-game-version = 格式的版本号
input-game-too-new = 这个存档的格式版本是 { $version }，而本版本只能读取版本 { $known }
input-game-field = 下一个字段
input-game-number = 字段 `{ $name }` 的数值
input-game-puzzle = 谜题的名称
input-game-tile = 数字、大写字母或 _
input-game-row = 一行 { $width } 个 . 或 #
input-game-heading = 朝向
input-game-move = 合法的第 { $number } 步（共 { $count } 步）
input-game-checksum = 校验和
input-game-damaged = 校验和不符，存档已损坏
## Grids
input-grid-cell = 0（路）、1（墙）、`S`（起点）或 `G`（终点）
input-twenty48-exponent = 指数（不超过 62 的数或一位十六进制数），空格写 0
input-row-in-brackets = 括号中的一行
input-tile-position = { $index }（这个方块在列表中的位置）
input-unclosed = 这个括号没有闭合
input-too-deep = 括号嵌套超过了 { $most } 层的上限
input-other-width = 每行有 { $found } 格，而指定的宽度是 { $width }
input-other-size = 这一行给出的大小是 { $first }×{ $second }，而棋盘有 { $height } 行，每行 { $width } 格
input-too-many-rows = 这个棋盘超过了 { $most } 行；请在棋盘之间留一个空行
input-lone-line = 应有更多的行，或在这一行写出整个正方形棋盘，却只有一行 { $found } 格
input-lone-line-hint = 请用 / 分隔各行
input-cell-too-many = 应有 { $cells } 格，却有 { $found } 格
input-id-hint = 如果第一个数只是棋盘的编号，请在它后面加上冒号
input-second-maze = 应只有一个迷宫，这里却开始了第二个
input-inferred-shape = 这个棋盘不是正方形：按 { $height } 行、每行 { $width } 格读入
input-paused = 输入暂停了，所以这个棋盘按 { $height } 行读入；更高的棋盘需要在后面加一个空行
input-scaled = 地图大小是 { $map_width }×{ $map_height }，已缩放为这个查询的 { $width }×{ $height }
input-title-hint = 这一行可能是标题，但后面没有棋盘
input-row-like-hint = 这一行看起来像棋盘的一行，所以没有跳过；如果它是标题或注释，请删掉或换个写法
input-row-or-board = 这一行可能属于上面的棋盘，也可能是另一个棋盘的开头；请在棋盘之间留一个空行
input-unopened = 这个右括号没有对应的左括号
input-open-comment = 这段注释没有闭合
input-count-hint = 棋盘上方单独的一个数表示边长；如果 { $number } 是棋盘的个数，请删掉这一行
input-uneven-stack = 上面的棋盘各有 { $rows } 行，而留给这个棋盘的有 { $found } 行；请在棋盘之间留一个空行
input-column-or-list = 这 { $cells } 行可能是一列，也可能是一个棋盘（如 { $height } 行、每行 { $width } 格）的全部方块
input-column-hint = 请把棋盘的每一行写在一行里；如果确实是一列，请加上括号，如 [[1], [0], [2]]
input-margin-or-gaps = 这可能是带空白边距的 { $side }×{ $side } 棋盘，也可能是 { $height } 行、每行 { $width } 格的棋盘
input-margin-hint = 请把空格写成 0，或在棋盘上方写出大小
input-labels-or-cells = 从这里开始递增的数可能是表格的行列标号，也可能是格子
input-brackets-hint = 请删掉标号，或把棋盘放进括号里
input-table-row = 应为行号 { $index } 和 { $width } 个格子
input-decimal-commas = 这些逗号可能是小数点，也可能是格子之间的分隔符
input-decimal-commas-hint = 请写成整数，棋盘的每一行占一行
input-bitboard = 位棋盘的左上角是第一位还是最后一位，各个程序的约定不同
input-bitboard-hint = 请从左上角起逐行写出各格，不要写 `0x`
input-exponents-hint = 这些可能是指数，即 1 表示方块 2，11 表示 2048
