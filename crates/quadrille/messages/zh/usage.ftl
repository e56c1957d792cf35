# The frame of `--help` and of the manual page, and errors in the command line.

usage-usage = 用法：
usage-commands = 命令：
usage-arguments = 参数：
usage-options = 选项：
usage-default = {" "}[默认：{ $value }]
usage-values = {" "}[可选：{ $values }]
usage-try-help = 更多说明请看 '--help'。

## Errors

usage-wrong = 无法读懂这些参数
usage-no-value = '{ $flag }' 需要一个值
usage-bad-value = '{ $flag }' 的值不能是 '{ $value }'
usage-bad-value-because = '{ $flag }' 的值不能是 '{ $value }'：{ $cause }
usage-extra-value = '{ $flag }' 后面多了一个值 '{ $value }'
usage-unknown-argument = 不认识的参数 '{ $flag }'
usage-unknown-command = 没有 '{ $command }' 这个命令
usage-no-command = '{ $command }' 后面需要一个子命令
usage-missing = 缺少必需的参数：{ $flag }
usage-repeated = '{ $flag }' 只能出现一次
usage-conflict = '{ $flag }' 不能和 '{ $other }' 同时使用
usage-not-text = 有参数不是有效的 UTF-8 文本
usage-similar = 是不是想写 '{ $name }'？
usage-choices = 可选的有 { $values }

## What a value must be

usage-similar-problem = 没有这道题；是不是想写 `{ $nearest }`？
usage-not-a-folder = 没有这个文件夹
usage-no-such-problem = 没有这道题；现有的题目是 { $names }
usage-number = 应为 { $least } 到 { $most } 之间的整数
usage-number-from = 应为不小于 { $least } 的整数
usage-seconds = 应为 0.001 到 10000000 之间的秒数
usage-open-quote = 引号没有闭合
usage-cell = 应为行号和列号，例如 3,14
usage-size = 应为棋盘大小，例如 4 或 5x3
usage-moves = 应为步数，例如 5000000 或 5M

## The manual page

usage-manual-name = 名称
usage-manual-synopsis = 概要
usage-manual-status = 退出码
usage-manual-done = 完成。
usage-manual-negative = 无解，或者发现了程序的错误。
usage-manual-failure = 输入或用法有误。
usage-manual-interrupted = 被中断。
usage-manual-environment = 环境变量
usage-manual-cache = 存放求解器数据表的文件夹，用来代替系统默认的位置。
usage-manual-data = 存放游戏存档的文件夹，用来代替系统默认的位置。
usage-manual-portable = 设为 1 时不使用 AVX2。
usage-manual-no-landlock = 设为 1 时，Quadrille 的行为与在无法隔离程序的系统上相同。
usage-manual-colour = 关闭彩色输出。
