# The library's error types. The ids are the errors' codes, so they never change.

# The system words its own errors in English. $kind is a Rust `io::ErrorKind`.
error-system =
    { $kind ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [AlreadyExists] 文件已经存在
        [IsADirectory] 这是一个文件夹
        [NotADirectory] 路径中有一部分不是文件夹
        [StorageFull] 磁盘已满
        [QuotaExceeded] 超出了磁盘配额
        [FileTooLarge] 文件太大
        [ReadOnlyFilesystem] 文件系统是只读的
        [InvalidFilename] 文件名无效或太长
        [OutOfMemory] 内存不足
        [AddrInUse] 端口已被占用
        [BrokenPipe] 管道已关闭
        [Interrupted] 已中断
       *[other] 系统错误（{ $text }）
    }

## Boards

error-empty-board = 棋盘至少要有一行一列
error-board-too-large = { $height } 行、每行 { $width } 格，超过了上限：{ $limit }
error-maze-limit = 共 67108864 格（8192 × 8192），每边 1048576 格
error-letter-limit = 26 个字母
error-twenty48-limit = 每边 4096 格
error-side = 这个游戏的边长应在 { $least } 到 { $most } 之间，而不是 { $side }
error-ragged = 每行 { $width } 格时，{ $cells } 格排不满整行
error-gaps = 滑块拼图应恰有一个空格，这里却有 { $gaps } 个

## The monocycle

error-start-outside = 起点 { $cell } 在迷宫之外
error-goal-outside = 终点 { $cell } 在迷宫之外
error-start-on-wall = 起点 { $cell } 在障碍物上
error-no-such-colour = 车轮的颜色是 0 到 { $last }，没有颜色 { $colour }
error-too-many-states = 迷宫的格数乘以车轮的颜色数，超过了 { $most } 的上限

## Sliding tiles

error-illegal-move = 位于 { $gap } 的空格不能向{ $way }移动，否则会出框
error-other-size = 棋盘和目标的大小不同
error-duplicate-tile = 方块 { $tile } 出现了两次
error-not-in-goal = 目标里没有方块 { $tile }
error-other-count = 棋盘上有 { $board } 个方块 { $tile }，而目标里有 { $goal } 个
error-puzzle-too-large = 棋盘超过了 406 × 406 的上限，即格数 ×（宽 + 高）不得超过 2^27
error-parity = 每一步都是一次交换，同时让空格移动一格；但这个局面与目标相差 { $swaps } 次交换，空格离它的位置有 { $steps } 格，两者的奇偶性不同
error-out-of-order = 排成一线的方块无法互相越过，而它们的顺序与目标不同
error-no-cache = 没有缓存文件夹
error-no-such-table = 只有 4×4 和 5×5 的表可以预先生成
error-foreign-table-file = { $file } 是链接，或者不是 Quadrille 写的文件，所以没有动它；请把它移走，或用 QUADRILLE_CACHE 指定别的文件夹
error-damaged-sliding-table = 它的文件已损坏或存的是别的内容，棋盘用得着时会重新生成
error-damaged-endgame = 数据表 { $table } 已损坏、无法读取或来自旧版本，建议和概率都不再用它；运行 `quadrille tables build { $table }` 可以重新生成

## 2048

error-overflow = { $tile } + { $tile } 超出了 64 位整数的范围
error-unplayable-size = 棋盘的行数和列数应在 2 到 8 之间，而这个棋盘宽 { $width }、高 { $height }
error-unplayable-tile = 方块应是 2 到 2^62 之间的 2 的幂，而 { $tile } 不是
error-too-large-to-solve = 精确求解最多支持 9 格，且方块之和须小于 32768
error-not-weights = 它不是 2048 的权重文件
error-not-checkpoint = 它不是 2048 训练的检查点
error-file-too-new = 它的格式版本是 { $version }，而本版本只能读取版本 { $known }
error-file-damaged = 它已损坏：内容与校验和或格式不符
error-no-memory-to-unpack = 内存不足，无法解压
error-no-memory-to-train = 内存不足，无法训练

## Answering

error-cannot-write-answer = 无法写出答案
error-stopped = 已被停止
