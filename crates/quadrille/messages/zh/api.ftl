# Errors in the page's requests. The ids are the errors' codes, so they never change.

api-no-such-problem = 没有这道题
api-not-a-source = 这个文件不是文本，不可能是源代码
api-no-key = 只有启动服务器的人才能运行程序。请打开 `quadrille serve` 输出的带密钥的地址
api-board-too-large = 网页上的棋盘每边最多 { $most } 格，而这个棋盘是 { $width }×{ $height }
api-review-puzzle = 这里只能复盘 2048 的对局
api-spawn = 新方块只能是 2 或 4，而且要出现在走完一步之后的空格子里

## Links

api-link-field = `{ $field }`：应为{ $what }，实际是 `{ $found }`
api-link-row = 第 { $row } 行：应有 { $width } 格，实际是 { $found } 格
api-link-cell = 第 { $row } 行，第 { $col } 列：应为一个格子，实际是 `{ $found }`
api-link-version = 链接的版本号 1
api-link-puzzle = 谜题名（2048、sliding 或 monocycle）
api-link-spot = 行、列和颜色
api-link-number = 一个数

## The server's refusals, which have short codes of their own

api-malformed = 请求的格式不对（{ $cause }）
api-in-goal = 目标的第 { $line } 行第 { $column } 列：{ $cause }
api-keys = `keys` 只能由 U、D、L、R 组成，每个字母后面可以带次数（如 R2D），最多 { $most } 个
api-foreign = 请求头 { $header } 指向别的网站
api-absent = 没有这个页面
api-large = 请求超过了 1 MiB 的上限；命令行没有这个限制
api-busy = 同时进行的求解太多了，请稍后再试
api-slow = 求解在 { $limit } 后被停止；可以用 --time-limit 放宽
api-several-boards = 文本中有多个棋盘，只取了第一个
api-no-start = 文本没有给出起点，所以暂时放在第一个能走的格子上
api-no-goal = 文本没有给出终点，所以暂时放在最后一个能走的格子上
api-no-ends = 文本没有给出起点和终点，请把它们从角上拖到正确的位置
