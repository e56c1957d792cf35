# The web page. It fills in the blanks itself, so no message here chooses by a number.

## The frame

page-sliding = 滑块拼图
page-monocycle = 独轮车
page-judge = 评测
page-home = Quadrille 简介
page-more = 存档、语言和深浅色
page-theme = 切换深浅色
page-kept = 存档
page-kept-title = 这个浏览器里的存档
page-kept-none = 你玩过的对局、编辑过的局面和粘贴过的文本都会保存在这里。
page-delete = 删除
page-restore = 恢复
page-draft = 编辑中的草稿
page-followed = 跟随
page-rewound = 已退回到第 { $made } 步。
page-kept-risk = 浏览器可能会删除这些存档。使用 Safari 七天而没有访问本页，存档就会被删除，除非已把本页添加到主屏幕。
page-save-all = 全部保存为文件
page-open-all = 打开这样的文件
page-backup-added = 从文件中加入了 { $added } 项，另有 { $known } 项本来就在。
page-backup-skipped = 有 { $damaged } 项已损坏，没有加入。
page-backup-damaged = 这个文件已损坏，或者不是由“全部保存为文件”生成的。存档没有任何改动。
page-backup-too-new = 这个文件来自更新版本的 Quadrille。存档没有任何改动。
page-storage-full = 浏览器的存储已满或被禁用，离开页面后当前内容就会丢失。请在“存档”里删除一些，或者把对局保存成文件。
page-share = 分享
page-share-start = 从头开始的谜题
page-share-position = 当前局面
page-share-texts = 题目、输入和你的输出
page-link = 链接
page-link-copied = 链接已复制。
page-copy-by-hand = 浏览器不允许网页复制，请手动复制选中的链接。
page-link-long = 链接很长，有些聊天软件会把它截断。
page-link-local = 只有在同一端口运行着“quadrille serve”的电脑上才能打开它。
page-link-too-long = 文本太长，无法放进链接。请以文件形式发送。
page-link-broken = 这个链接已损坏，可能在传送时被截断了。请让对方重新发送。
page-no-server = 服务器没有响应。“quadrille serve”还在运行吗？它恢复之后，页面会自动继续。
page-large = 内容超过了网页的 1 MiB 上限。命令行没有这个限制。
page-busy = 同时进行的求解太多了，请稍后再试。
page-slow = 求解超时。可以用更大的 --time-limit 重新启动服务器。
page-no-engine = 网站的一部分没能下载下来。网络恢复之后，页面会自动继续。
page-offline = 2048 求解器的数据需要联网下载一次。请在网络恢复之后再试。
page-no-memory = 求解器停止了，很可能是因为内存不足。请关闭一些其他页面再试。

## The first visit

page-purpose = Quadrille 能给出评测题的标准答案，并求解三种谜题：2048、滑块拼图和独轮车迷宫。
page-check-mine = 检查我的程序
page-check-mine-how = 粘贴你的程序，就能得到评测结果、出错的那一行和修改建议。
page-solve-mine = 求解我的谜题
page-play-any = 玩一局

## Without a network

page-offline-never = 在这个窗口里，或者没有 HTTPS 时，网站无法离线使用。
page-offline-not-yet = 还不能离线使用，页面会继续尝试下载。
page-offline-but-hints = 可以离线使用，但 2048 在 { $sizes } 上的提示除外。
page-offline-fetch = 把它们也下载下来（{ $megabytes } MB）
page-offline-ready = 可以离线使用，包括提示。

## A game

page-board = 棋盘
page-score = 得分
page-best = 最高分
page-moves = 步数
page-time = 用时
page-optimum = 最优
page-none = 无解
page-empty = 空
page-hint = 提示
page-autoplay = 自动玩
page-solve = 求解
page-stop = 停止
page-hints-on = 一直显示提示
page-multi = 一次推动几个方块只算一步
page-cost = 求解器用 { $seconds } 秒搜索了 { $nodes } 个局面。
page-compact = 从开局起方块的走法
page-size = 大小
page-new-game = 新游戏
page-last-game = 上一局已存档，撤销可以回到上一局。
page-from-link = 这是链接里的局面。你自己的对局还在。
page-resume = 回到对局
page-left-solution = 你偏离了解法。撤销就能找回它。
page-not-own = 这一局不是在这里开的局，或者求解器走过，所以不计入最高分。
page-save = 保存
page-open = 打开
page-rewind = 回到开头（R）
page-undo = 撤销（U）
page-redo = 重做（Y）
page-run = 回放或暂停
page-step = 走一步，没有可重做的就由求解器走（.）
page-moves-made = 已走步数
page-speed = 每秒步数
page-move-of = 第 { $made } 步，共 { $moves } 步
page-north = 北
page-east = 东
page-south = 南
page-west = 西
page-up = ↑ 上
page-down = ↓ 下
page-left = ← 左
page-right = → 右
page-keys-move = 或 WASD、hjkl
page-keys-undo = 撤销、重做
page-keys-hint = 提示、新游戏
page-how-2048 = 按方向键滑动方块。
page-how-2048-touch = 在棋盘上滑动手指来移动方块。
page-how-sliding = 点击方块，或者按方向键。
page-how-sliding-touch = 点一下方块，或者在棋盘上滑动手指。
page-how-monocycle = 按方向键转向和前进。
page-how-monocycle-touch = 在迷宫上滑动手指来转向和前进。
page-rules-2048 = 所有方块一起滑动，相同的会合并。先合成 2048，再看看能走多远。
page-rules-sliding = 把方块推进空格，直到全部按顺序排好。
page-rules-monocycle = 要以终点的颜色到达终点。按方向键转向，已朝该方向时则前进。每次用时 1，前进会让车轮换到下一种颜色。
page-wheel = 车轮着地的颜色是 { $colour }
page-rider = 独轮车位于 { $cell }，朝{ $heading }，颜色 { $colour }。终点位于 { $goal }，颜色 { $wanted }。
page-wrong-colour = 已经到了终点，但车轮的颜色是 { $colour }，而终点要求颜色 { $wanted }。绕一圈再回来吧。
page-solved-already = 这个局面已经完成了。

## The solver

page-thinking = 思考中…
page-at-least = 思考中… 至少需要 { $count } 步。
page-building = 正在建表，以后不用再建：{ $count }%
page-fetching = 正在下载求解器的数据，以后不用再下载：{ $count }%
page-fetching-solver = 正在下载求解器：{ $count } kB
page-smaller-tables = 内存不足，改用较小的表继续搜索。
page-hint-is = 提示：{ $hint }
page-hint-and-length = 提示：{ $hint }。还需 { $length } 步
page-push = 把方块 { $tile } 推向 { $way }。还需 { $length } 步
page-solution = 解法的每一步
page-back = 上一步
page-next = 下一步
page-no-move = 不能走
page-values-are-chances = 每个数字大致是这样走之后还能再撑 250 步的概率。
page-next-tile = 每个数字大致是先这样走、之后一直按提示走，合成 { $tile } 的概率。
page-values-rank = 在这个棋盘上，数字只用来给各个方向排序，越高越好。
page-no-way = 无法到达目标。
page-search-time = 搜索时刻
page-search-at = 搜索到时刻 { $time }
page-search-dots = 格子里的每个圆点，表示到此刻已能以该颜色到达这一格。

## The review of a game of 2048

page-review = 复盘这一局
page-review-short = 复盘
page-reviewing = 正在复盘… 已看 { $count } 步
page-review-graph = 整局的概率变化。选择一步即可跳到那里。
page-review-chance = 已走 { $made } 步。合成 { $tile } 的概率：{ $chance }
page-review-value = 已走 { $made } 步。估值：{ $chance }
page-review-chances = 图中是从每一步起一直按提示走，合成下一个大方块的概率。
page-review-values = 图中是最好一步的估值。这一局算不出合成下一个方块的概率，所以复盘比较粗略。
page-mistakes = 要紧的失误：{ $count } 处。
page-costliest = 要紧的失误：{ $count } 处。下面是损失最大的 { $listed } 处。
page-mistake = 第 { $number } 步：{ $move }。更好的是：{ $best }
page-chance-fell = 合成 { $tile } 的概率：从 { $before } 降到 { $after }
page-value-fell = 估值：从 { $before } 降到 { $after }
page-slips = 第 { $first } 到 { $last } 步中共有 { $slips } 步走差了
page-fatal = 这一步输掉了整局。
page-not-lost = 这一局还没有输。
page-lost-by-mistake = 这一局输在第 { $number } 步。
page-lost-by-slips = 这一局不是输在某一步，而是失误加上运气不好。
page-lost-by-luck = 这一局不是输在某一步，主要是新方块出得不巧。
page-lost-by-odds = 这一局没有输在哪一步，即使求解器来走，也很难走得更远。

## Following a game of 2048

page-follow = 跟随别处的对局
page-follow-this = 一步步跟随这局游戏
page-follow-stop = 停止跟随
page-follow-move = 在你的游戏里走 { $way }，然后在新方块出现的位置点 2 或 4。
page-follow-stuck = 在这个局面下，{ $way } 走不动。
page-follow-no-hint = 没有得到提示。可以按“提示”再试，或者用箭头选择你的走法。
page-follow-spawn = 第 { $row } 行第 { $column } 列出现了 { $tile }
page-follow-other = 如果你走了别的方向，请先选择它：
page-follow-before = 走这一步之前你的棋盘

## The end

page-won = 你赢了！
page-made-2048 = 你合成了 2048。要继续吗？
page-passed-2048 = 到第 { $made } 步已经合成了 2048。
page-keep-going = 继续
page-close = 关闭
page-game-over = 游戏结束
page-final-score = 得分：{ $score }
page-solved = 完成！
page-arrived = 到达！
page-final-moves = 用了 { $made } 步。
page-final-time = 用时 { $made }。
page-final-optimum = 最优是 { $length }。
page-perfect = 这就是最优解。

## The editors

page-edit = 编辑
page-play = 开始玩
page-clear = 清空
page-sort = 按顺序排好
page-cancel = 取消
page-edit-undo = 撤销（Ctrl+Z）
page-edit-redo = 重做（Ctrl+Y）
page-width = 宽
page-height = 高
page-type = 输入
page-swap = 两两交换
page-walls = 墙
page-start = 起点
page-goal = 终点
page-heading = 朝向
page-start-colour = 起点颜色
page-goal-colour = 终点颜色
page-cell = 第 { $row } 行，第 { $column } 列
page-next-cell = 下一格
page-edit-2048 = 把方块填进格子里，按空格或回车跳到下一格。
page-edit-2048-touch = 点一个格子并输入方块，再按“下一格”。
page-edit-empty = 请把你自己对局里的方块填进格子里。
page-edit-paste = 也可以逐行输入或粘贴整个棋盘
page-edit-goal = 目标（不填就是按顺序排好），其中的方块可以重复
page-edit-sliding = 把方块填进格子里，空位填 0。按空格或回车跳到下一格。
page-edit-sliding-touch = 点一个格子并输入方块，空位填 0，再按“下一格”。
page-edit-monocycle = 拖动可以画墙，也可以移动起点和终点。方向键和空格键同样可用。
page-edit-monocycle-touch = 点按或拖动可以画墙，起点和终点也可以拖动。
page-draft-kept = 草稿没有丢，可以在“存档”里找到。
page-solvable = 这个局面有解。
page-own-goal = 它的目标是 { $goal }，按“清空”可以恢复默认的目标。
page-unsolvable = 这个局面无解。如果没有抄错，请把 { $one } 和 { $other } 抠出来对调（光靠推是做不到的），之后就有解了。
page-unsolvable-line = 这个局面无解。只有一行或一列时，方块无法互相越过。

## The judge

page-problem = 题目
page-example = 示例
page-format = 格式说明
page-input = 输入
page-your-output = 你的程序的输出
page-invitation = 粘贴输入，就能得到标准输出。再粘贴你的程序的输出，就能看到第一处不同。
page-text-kept = 原来的文本没有丢，可以在“存档”里找到。
page-text-long = 文本太长，放不进网址。它已保存在这个浏览器里，用“分享”可以生成包含全文的链接。
page-link-lacks-text = 原来的文本太长，没有包含在这个网址里。请让对方用“分享”生成链接。
page-output = 标准输出
page-copy = 复制
page-copied = 已复制
page-why = 讲解
page-enlarge = 放大图片
page-too-large = 这组数据太大，无法在这里讲解。请使用“quadrille explain”。
page-case = 数据组
page-line = 第 { $line } 行
page-place = 第 { $line } 行，第 { $column } 列
page-go-to-line = 跳到这一行
page-switch-to = 切换到 { $problem }
page-accepted = 答案正确
page-wrong-answer = 答案错误
page-presentation-error = 格式错误，只有空白字符不同
page-expected-line = 正确输出第 { $line } 行
page-one-answer = 第 { $line } 行的一种正确答案
page-differs-in-case = 第一处要紧的差异在第 { $case } 组数据。
page-only-this-output = 结果只针对这一份输出：这里不运行程序，因此不评判时间、内存和是否崩溃。
page-your-line = 你的输出第 { $line } 行
page-end-of-output = 输出结束
page-space = 空格
page-line-end = 换行
page-tab = 制表符
page-zero-byte = 零字节，即 C 字符串的结束符
page-no-break-space = 不换行空格
page-full-width-space = 全角空格
page-zero-width-space = 零宽空格
page-byte-order-mark = 字节顺序标记（BOM）
page-invisible = 不可见字符
page-full-width = 全角的 { $plain }
page-located = { $place }：{ $remark }
page-note-on-paste = 注意：{ $note }。

## Checking a program

page-my-program = 我的程序
page-my-output = 我的输出
page-own-problem = 我自己的题目
page-program = 你的程序
page-program-hint = 把程序粘贴到这里，或者把文件拖进来。
page-editor-keys = Tab 键用于缩进。要离开编辑器，请先按 Esc 再按 Tab。
page-code-language = 语言
page-detected = { $language }（自动识别）
page-new-program = 新建
page-check = 检查
page-sample-input = 样例 { $number } 的输入
page-sample-output = 对应的输出
page-own-tests = 样例、标程和数据生成器
page-reference = 标程
page-generator = 数据生成器
page-check-invitation = 粘贴你的程序，然后按“检查”。你会得到评测结果、一组让它出错的小输入，以及应该检查的那一行。
page-runs-in-browser = C、C++ 和 Python 程序都在这个浏览器里运行，你的程序不会被上传。第一次检查时会下载编译器，之后不必再下载。
page-runs-on-machine = C、C++、Python、Java 和 Rust 程序都在这台电脑上运行，使用它自己的编译器。
page-program-from-link = 这段代码来自链接。只有按下“检查”它才会运行，而且只在它接触不到你的文件时运行。要检查自己的代码，请按“新建”。
page-program-lacks-text = 这个地址里没有程序。请向对方索要用“分享”生成的链接。
page-program-empty = 还没有程序。
page-file-too-large = 这个文件太大了，不可能是源代码。
page-share-program = 题目和你的程序
page-starting = 正在启动……
page-fetching-compiler = 正在下载检查器和编译器：{ $done } / { $whole } MB
page-compiler-offline = 编译器需要联网下载一次。请在网络恢复后再试。
page-checker-stopped = 检查器停止了，多半是因为内存不足。请关闭一些别的页面再试。
page-check-stopped = 已停止。下面是目前的结果。
page-check-outdated = 这次检查之后，你改动过程序或题目。
page-no-verdict = 没有评测结果
page-shrunk-input = 缩小后的输入（· 表示空格）
page-expected = 正确输出
page-actual = 你的输出
page-how-it-ended = 结束的方式
page-where = 应该看哪里
page-sure = 确定
page-likely = 很可能
page-possible = 可能
page-how-wrong = 错误的输出是怎样产生的
page-edit-found = 有一个修改能通过所有测试。不妨先自己找找看。
page-edit-compiles = 有一个修改能让程序通过编译。
page-no-edit = 没有找到能通过全部测试的小修改。
page-show-edit = 显示修改
page-apply-edit = 应用修改
page-undo-edit = 撤销修改
page-warnings = 警告
page-same-command = 在命令行里用自己的编译器做同样的检查：
page-reference-hint = 一份正确的程序（可以不填）。
page-generator-hint = 以第一个命令行参数为随机种子、输出一组输入的程序（可以不填）。
