# The commands' errors and notes.

command-error = 错误：
command-warning = 警告：
command-note = 注意：
command-hint = 提示：
command-because = { $what }：{ $cause }
command-in-file = { $name }：{ $place }：{ $cause }
# Editors find the place by this form, so it is the same in every language.
command-located =
    { $name }:{ $line }:{ $column }: { $remark }
    { $snippet }
command-interrupted = 已中断

## Files

command-typing = 正在读取键盘输入；输完后按 Ctrl-D。
command-typing-windows = 正在读取键盘输入；输完后按 Ctrl-Z 再按回车。
command-cannot-read = 无法读取 { $name }
command-cannot-write = 无法写入 { $name }
command-cannot-use = 无法使用 { $name }
command-cannot-make-folder = 无法创建文件夹 { $name }
command-reads-folder = 无法读取 { $name }：它是一个文件夹
command-writes-folder = 无法写入 { $name }：它是一个文件夹
command-not-a-folder = { $name } 不是文件夹
command-file-too-large = { $name } 超过了 { $most } MiB 的上限
command-is-the-input = { $name } 是输入文件，所以没有覆盖它
command-not-ours = { $name } 不是 Quadrille 写的，或者后来被修改过，所以没有覆盖它
command-more-complete = { $name } 里的结果更完整，所以没有覆盖它
command-holds-something-else = { $name } 里已有别的内容，所以没有覆盖它

## answer, explain, gen and check

command-notes-left-out = 另有 { $count } 条提醒没有列出
command-no-cases = { $name } 里没有数据
command-no-such-case = 没有第 { $wanted } 组数据：{ $name } 只有 { $cases } 组
command-picture-of-first = 图中画的是第 1 组数据；可以用 --case 选择别的
command-many-answers = 这道题的正确答案不唯一，请用 `quadrille check` 或特判程序来比较
command-one-case = `{ $problem }` 的一份输入只有一组数据；需要更多时请换种子，或者用 --suite
command-suite-exists = { $name } 已经存在，所以什么也没有写入
command-suite-short-name = ICPC 题目包的文件夹名只能含 a-z 和 0-9，请把 { $name } 改成 `{ $problem }` 这样的名字
command-suite-lower-limits = 为了不超出 Hydro 的默认上限，时间和内存限制已降为 { $seconds } 秒和 { $megabytes } MB
command-suite-total-limit = HUSTOJ 限制的是所有测试的总用时，因此时间限制写为 { $seconds } 秒。如果你的 HUSTOJ 设置了 `OJ_TIME_LIMIT_TO_TOTAL=0` 或按单个测试计时，请改为 { $each } 秒
command-suite-beyond = 名字带 `strict` 的测试可能超出题目包里的题面，请事先向做题的人说明
command-patch-saved = 修改方案已保存到 { $name }。
command-no-patch = 修改方案没有保存，因为 diff 无法应用于 UTF-16 文件。请把源文件另存为 UTF-8。
command-no-free-name = 可用的文件名都被占用了

## solve and tables

command-no-start = 迷宫里没有 `S`：请用 --from 行,列 给出起点
command-no-goal = 迷宫里没有 `T` 或 `E`：请用 --to 行,列 给出终点
command-goal-on-wall = 终点 { $to } 在障碍物上
command-both-from-stdin = 迷宫和场景文件不能都来自标准输入
command-goal = --goal 只能是 `last`、`first`、`spiral` 或者一个棋盘
command-give-width = 写成一行的棋盘可以用 --width 给出宽度
command-give-size = 写成一行的棋盘可以用 --size 给出大小
command-give-exponents = 加上 --exponents 就会把方块读作指数
command-give-legend = 可以用 --wall 和 --road 指明哪些字符是墙、哪些是路
command-table-not-kept = 无法保存数据表 { $table }：{ $cause }
command-no-2048-table = 2048 求解器不需要数据表，但运行 `quadrille tables build 2048-endgame` 之后它能走得更远
command-building-endgame = 正在生成残局表 2048-endgame，只需一次：约一分钟，占 700 MB；加 --no-endgame 可以不用它
command-no-cache-folder = 找不到缓存文件夹：请设置 QUADRILLE_CACHE
command-no-such-table = 没有这个数据表；现有的是 { $names }
command-tables-folder = 数据表存放在 { $folder }
command-cannot-put-table = 无法把 { $name } 存入 { $folder }
command-cannot-clear = 无法清理 { $folder }

## play and replay

command-needs-terminal = `play` 需要在终端里运行；用 `quadrille serve` 可以在浏览器里玩
command-cannot-use-terminal = 无法使用终端
command-cannot-read-keys = 无法读取键盘
command-terminal-gone = 终端已经关闭
command-resume-needs-file = --resume 需要一个可以写入的文件
command-other-puzzle = 这是 { $found } 的存档：请用 `quadrille play { $found }`
command-saved-has-size = { $name } 是存档，已经有自己的大小和种子
command-other-size = { $name } 的大小是 { $width }x{ $height }，与 --size 不符
command-unsolvable = { $name } 无解
command-several-boards = { $name } 里有多个棋盘，这里玩第一个
command-saved-as = 已保存为 { $name }；用 `quadrille play { $puzzle } --resume` 可以继续
command-no-data-folder = 找不到存放存档的文件夹：请设置 QUADRILLE_DATA
command-no-saved-game = { $folder } 里没有 { $puzzle } 的存档
command-cannot-save = 无法把游戏保存到 { $folder }
command-best-not-kept = 最高分不会被保存：{ $cause }

## serve

command-cannot-listen = 无法监听端口 { $port }
command-no-port = 没有可以监听的端口
command-key = 要在页面里检查程序，请打开 { $url } ，并且不要把这个地址告诉别人
command-how-to-stop = 按 Ctrl-C 停止
command-no-browser = 无法打开浏览器：{ $cause }
command-server-failed = 服务器出错

## train

command-weights-size = 这些权重用于 { $width }×{ $height }
command-not-block-training = { $name } 开始时没有加 --block
command-other-training = { $name } 是用 --size { $width }x{ $height } 开始的
command-training-exists = { $name } 已经存在：请用 --resume 继续，或者删除它，或者换一个 --out
command-other-weights = { $name } 不是本次训练早先写出的权重，所以没有覆盖它：请把它移走，再用 --resume 继续
command-other-seed = { $name } 是用 --seed { $seed } 开始训练的
command-past-moves = { $name } 已经训练了 { $moves } 步，超过了 --moves
command-checkpoint = 已在 { $moves }M 步保存检查点，不搜索时得分约 { $score }k
command-partly-saved = 最后几步没有保存；{ $name } 中是这几步之前的对局
command-not-saved = 对局没有保存
command-type-again = 这个棋盘已作废；请从第一行开始输入下一个
