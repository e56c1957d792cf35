# `--help`, the manual page and the completions. The command line's `flags/help.rs` tells which id
# goes with which command or flag.

help-quadrille = 独轮车迷宫、滑块拼图和 2048 的标准答案与快速求解器
help-quadrille-examples =
    示例：
      quadrille answer uva227 input.txt
      quadrille check uva227 main.cpp
      quadrille play 2048
help-help = 显示这份帮助，或者某个命令的帮助

## Flags that several commands share

help-flag-help = 显示帮助
help-flag-version = 显示版本
help-flag-lang = 语言 [默认：跟随系统语言]
help-flag-problem = 题目；`quadrille problems` 会介绍每一道题
help-flag-file = 输入文件 [默认：标准输入]
help-flag-threads = 使用多少个线程 [默认：每个核心一个]
help-flag-level = 2048 每一步的思考量：平均至多约 2 µs、15 µs、125 µs、1 ms 或 10 ms
help-flag-weights = `quadrille train` 训练出的 2048 权重 [默认：自带的权重]
help-flag-no-endgame = 玩 2048 时不使用残局表 2048-endgame，也不生成它
help-flag-from = 起点，从 0 开始数 [默认：图中的 S]
help-flag-to = 终点，从 0 开始数 [默认：图中的 T 或 E]
help-flag-heading = 出发时的朝向
help-flag-colour = 出发时着地的颜色
help-flag-goal-colour = 到达时着地的颜色

## answer

help-answer = 输出一份输入的标准答案，与评测机逐字节一致
help-answer-examples =
    示例：
      quadrille answer uva227 input.txt
help-answer-prompts = 用于 `monocycle`：像经典程序那样先提示再读入 [在终端里默认打开]

## explain

help-explain = 一步一步讲解答案是怎样得出的
help-explain-examples =
    示例：
      quadrille explain uva227 input.txt --case 2 --svg moves.svg
help-explain-case = 只讲解这一组数据，从 1 开始数
help-explain-svg = 同时把这组数据（默认第一组）画成图片
help-explain-json = 每组数据输出一个 JSON 对象

## gen

help-gen = 生成一份合法的随机输入，或者一整套测试数据
help-gen-examples =
    示例：
      quadrille gen uva227 --seed 7 --cases 100 > input.txt
      quadrille gen uva227 --suite tests --layout icpc
      quadrille gen poj1077 --suite upload --layout hydro
help-gen-seed = 随机种子，决定生成什么输入
help-gen-cases = 输入里有多少组数据 [默认：格式允许多组时为 10]
help-gen-strict = 加入超出题面的输入；已通过的程序在这些输入上结果不一
help-gen-suite = 把输入和答案写入这个文件夹，不会覆盖已有文件
help-gen-layout = 测试文件的布局：`oj` 是 NAME.in 和 NAME.out。其余三种是可以直接导入的完整题目，带题面、标程和所需的特判程序：`icpc` 是 ICPC 题目包及给 DOMjudge 的 zip，`hydro` 是给 Hydro 的文件夹和 zip，`fps` 是给 HUSTOJ 的 XML 文件
help-gen-json = 用一个 JSON 对象报告这套测试

## check

help-check = 给出评测结果，并找出程序中出错的那一行
help-check-examples =
    程序以你自己的权限运行，除非加上 --confine。

    示例：
      quadrille check uva227 main.cpp
      quadrille check xtu1239 --strict -- node solution.js
      quadrille check ./tests main.cpp --reference brute.cpp --generator gen.py
help-check-problem = Quadrille 内置的题目，或你自己题目的文件夹：NAME.in 配 NAME.out 或 NAME.ans，也可以是 ICPC 题目包
help-check-source = C、C++、Python、Java 或 Rust 源文件，或者可执行文件
help-check-command = 运行这个程序的命令
help-check-no-fix = 只指出哪一行，不给出修改方案
help-check-save = 出错的输入保存到哪里；文件名已被占用时加上编号 [默认：PROBLEM-failure.in]
help-check-patch = 把修改方案保存为 diff，编码与源文件相同；文件名已被占用时加上编号
help-check-confine = 像 `grade` 一样隔离程序及其编译器，使其无法访问你的文件和网络
help-check-json = 用一个 JSON 对象输出结果

## grade

help-grade = 评测全班的提交
help-grade-examples =
    在 Linux 上，每份提交都被隔离，无法访问你的文件、其他提交和网络。

    示例：
      quadrille grade uva227 class --csv marks.csv --reports reports
      quadrille grade uva227=40 ./week3=60 download.zip --roster list.csv --csv marks.csv
      quadrille grade ./lab3 class --reference std.cpp --generator gen.py --search-time 0
help-grade-problem = Quadrille 内置的题目，或你自己题目的文件夹或 zip：测试数据，或者 ICPC、Hydro、Polygon 的题目包。一次作业可以有多道题，分值写在 `=` 后面 [默认：100]
help-grade-dir = 全班提交所在的文件夹或 zip，例如从学习通、Canvas 或 Moodle 下载的压缩包
help-grade-roster = CSV 格式的学生名单，用来补全学号和姓名，并显示谁没有提交
help-grade-csv = 同时把结果写成可用 Excel 打开的表格
help-grade-reports = 同时在这个文件夹中为每名学生生成一个 HTML 页面，以及 index.html
help-grade-fix = 在学生的报告中给出修改方案
help-grade-trust = 不隔离，以你自己的权限运行提交的程序
help-grade-json = 为每位学生的每道题输出一个 JSON 对象

## check, grade

help-flag-input = 你自己的输入，最先测试。可以多次指定
help-flag-compare = 比较输出的方式：逐字节比较；忽略行末空白；或者忽略所有空白和大小写 [默认：与该题的评测机相同；测试数据文件夹为 `lines`]
help-flag-compiler = 要使用的编译器或解释器，或它所在的文件夹
help-flag-flags = 额外的编译选项，例如 "-std=c99 -DDEBUG"
help-flag-strict = 也测试超出题面的输入，并把有内存错误的程序判为不通过
help-flag-search-time = 搜索修改方案的时间；0 表示不搜索
help-flag-seed = 随机种子，决定随机输入
help-flag-tests = 在设计好的输入之后再测试多少组随机输入 [默认：120；grade 命令和求解棋盘的题目为 24；使用数据生成器时为 100]
help-flag-tolerance = 用于你自己的题目：输出中的实数允许的绝对或相对误差，例如 1e-6
help-flag-time-limit = 每份输入的 CPU 时间 [默认：与评测机相同；不是机器码的程序至少为 3]
help-flag-memory-limit = 程序可以使用的内存 [默认：与评测机相同；不是机器码的程序多 64]
help-flag-reference = 用于你自己的题目：标程（正确的解法），为新的输入给出答案
help-flag-generator = 用于你自己的题目（对拍）：输出一份随机输入的程序，第一个命令行参数是种子
help-flag-validator = 用于你自己的题目：读入一份输入、合法时以 0 或 42 退出的程序。有了它，出错的输入可以进一步缩小
help-flag-checker = 用于你自己的题目：答案检查器（SPJ），参数为输入、输出和答案文件，按 testlib 的约定以 0（AC）、1（WA）或 2（PE）退出。HUSTOJ 的特判程序也可以

## solve

help-solve = 求最快的路线、最短的解或者最好的一步
help-solve-examples =
    示例：
      quadrille solve monocycle maze.txt

help-solve-stats = 同时输出每次搜索的节点数和秒数；有多次搜索时再输出汇总

help-solve-monocycle = 求穿过迷宫的最短时间，并画出路线
help-solve-monocycle-examples =
    示例：
      quadrille solve monocycle maze.txt --from 0,0 --to 4,7 --heading east
      quadrille solve monocycle maze.txt --shortest
      quadrille solve monocycle city.map --scen city.map.scen --json
      quadrille solve monocycle day16.txt --colours 1 --turn-cost 1000 --heading east
help-solve-monocycle-file = 字符图（`.` 或空格是路；`#`、`X`、`%`、`*` 或 `█` 是墙；起点和终点是 `S` 与 `T`、`E` 或 `G`，或 `A` 与 `B`，或 `P` 与唯一的点）、由 0（路）和 1（墙）组成的方格，或 Moving AI 地图 [默认：标准输入]
help-solve-monocycle-shortest = 只求普通的最短路径：不考虑颜色，转向不计时
help-flag-wall = 表示墙的其他字符
help-flag-road = 表示路的其他字符
help-solve-monocycle-colours = 车轮有几种颜色；1 表示不考虑颜色
help-solve-monocycle-step-cost = 前进一格的用时
help-solve-monocycle-turn-cost = 转向 90° 的用时
help-solve-monocycle-scen = 求解 Moving AI 场景文件里的每一个查询
help-solve-monocycle-json = 每个查询输出一个 JSON 对象

help-solve-sliding = 求最短的解；棋盘再大也能给出较短的解
help-solve-sliding-examples =
    示例：
      quadrille solve sliding "8 6 7 2 5 4 3 0 1" --steps
      quadrille solve sliding boards.txt --goal first --optimal --json
      quadrille solve sliding boards.txt --metric multi --notation compact --stats
      quadrille solve sliding "0 1 2/4 5 3/7 8 6" --notation compact --moves L2U2
      quadrille solve sliding "1 1 1/2 2 2/3 3 0" --goal "3 3 2/2 2 1/1 1 0"
help-solve-sliding-file = 棋盘文件，可以是手写的、程序打印的或电子表格保存的；也可以是引号里的一个棋盘 [默认：标准输入]
help-solve-sliding-width = 列数 [默认：由各行决定；写成一行的棋盘是正方形]
help-solve-sliding-goal = 目标：`last`（按顺序排列，空格在最后）、`first`、`spiral` 或 `snail`、一个棋盘，或者存有棋盘的文件。目标里的方块可以重复，相同的方块可以互换 [默认：FILE 里标有“目标：”的棋盘，否则是 last]
help-solve-sliding-time = 每个棋盘的用时；不超过 12 格的棋盘总是求出最优解，方块各不相同且按单块计步的 4×4 也是如此
help-solve-sliding-optimal = 一直搜索到证明最优为止；按 Ctrl-C 输出目前最好的解
help-solve-sliding-metric = 怎样算一步：移动一个方块（`single`），或者一次推动同一行或同一列的几个方块（`multi`）
help-solve-sliding-notation = 移动的写法：用 U、D、L、R 表示空格（`gap`）或方块（`tile`）的方向，写出要推动的方块（`numbers`），把方块的连续移动简写成 R2D3（`compact`），或者像 `uva227` 那样用 A、B、L、R
help-solve-sliding-moves = 你自己的走法，写法由 --notation 决定。会说明它能否解开棋盘，与我们的解比较，并给出缩短后的走法
help-solve-sliding-steps = 画出每一步的局面
help-solve-sliding-json = 每个棋盘输出一个 JSON 对象

help-solve-2048 = 求最好的一步，以及四个方向各自的估值
help-solve-2048-examples =
    估值在 0 到 1 之间，大致是不再搜索也能再走 250 步的概率。
    4×4 棋盘还会给出每个方向合成下一个大方块的概率。每读到一个局面就立即回答。

    示例：
      quadrille solve 2048 "0 0 2 0  0 4 8 2  4 16 32 64  1024 512 256 128"
      quadrille solve 2048 positions.txt --level 4 --json
help-solve-2048-file = 局面文件，可以是手写的、程序打印的或电子表格保存的；也可以是引号里的一个局面 [默认：标准输入]
help-solve-2048-width = 列数 [默认：由各行决定；写成一行的局面是正方形]
help-solve-2048-exponents = 把每个方块读作指数：一个数或一位十六进制数，10 和 A 都表示 1024
help-solve-2048-exact = 精确求解不超过 9 格的棋盘：每个方向的期望得分，以及合成各个方块的概率
help-solve-2048-json = 每个局面输出一个 JSON 对象

## play

help-play = 在终端里玩，可以撤销、提示和自动进行
help-play-examples =
    游戏中按 ? 查看按键。每一步都会保存到系统的数据文件夹或 QUADRILLE_DATA。

    示例：
      quadrille play 2048
      quadrille play sliding --resume
help-play-file = 局面文件或引号里的一个局面（格式同 `solve`），或存档 [默认：新游戏]
help-play-size = 棋盘大小：N 表示正方形，或者写成 宽x高
help-play-seed = 种子相同，游戏就相同 [默认：每次不同]
help-play-resume = 继续上一次的游戏；给出 FILE 时，继续保存到这个文件
help-play-monocycle = 骑到终点，并且以终点的颜色着地 [默认大小：13x9]
help-play-monocycle-examples =
    示例：
      quadrille play monocycle --size 25x19
      quadrille play monocycle maze.txt --heading east
help-play-sliding = 把方块按顺序排好 [默认大小：4，用字母时为 5]
help-play-sliding-examples =
    示例：
      quadrille play sliding --size 3
      quadrille play sliding --letters
help-play-sliding-letters = 像 UVa 227 那样用字母代替数字
help-play-2048 = 合并方块，合成 2048 甚至更大 [默认大小：4]
help-play-2048-examples =
    示例：
      quadrille play 2048 --size 5
      quadrille play 2048 --resume
      quadrille play 2048 --follow
help-play-2048-follow = 为别处正在进行的对局给出建议，由你输入每个新方块出现的位置。FILE 是它现在的局面 [默认：空棋盘]

## serve

help-serve = 在浏览器里玩、编辑、求解和评测
help-serve-examples =
    输出的第一行是网页的地址。只有这台电脑能访问它。

    示例：
      quadrille serve --open
help-serve-port = 127.0.0.1 上的端口；0 表示任选一个空闲端口 [默认：2048，被占用时任选一个]
help-serve-open = 用默认浏览器打开网页
help-serve-time-limit = 超过这个时间就停止求解，并拒绝该请求

## replay

help-replay = 逐步回放存档或录下的对局，或者列出其中最差的几步
help-replay-examples =
    在终端里用方向键逐步回放，按 ? 查看其他按键。写入管道时会输出每一个局面。

    示例：
      quadrille replay games/level3-seed1-0001.game
      quadrille replay games/random-seed1-0001.game --review
help-replay-file = 对局文件 [默认：标准输入]
help-replay-review = 列出最差的几步，并给出求解器的走法。对 2048 还会指出输在哪一步
help-replay-worst = 复盘时最多列出多少步
help-replay-json = 每个局面（复盘时是每一步）输出一个 JSON 对象

## autoplay

help-autoplay = 让电脑玩若干局 2048，并统计结果
help-autoplay-examples =
    示例：
      quadrille autoplay --games 100 --seed 1 --level 2
      quadrille autoplay --games 1000000 --player random --json
      quadrille autoplay --games 3 --record games
help-autoplay-games = 玩多少局
help-autoplay-seed = 种子相同，对局就相同；不同的种子不会有相同的对局
help-autoplay-player = 由谁来玩：`solve 2048` 的求解器（`solver`），或者作为基准的随机走法（`random`）
help-autoplay-size = 列数和行数，如 3 或 4x3，各为 2 到 8 [默认：权重的尺寸，或 4]
help-autoplay-max-moves = 一局走满这么多步就中止，因为大棋盘上的一局可能持续数天
help-autoplay-record = 把每一局存入这个文件夹，供 `quadrille replay` 回放
help-autoplay-json = 用一个 JSON 对象输出统计结果

## train

help-train = 通过自我对弈训练 2048 权重；默认设置得到的正是自带的权重
help-train-examples =
    训练占用一个核心，每 1000M 步约需十分钟。按 Ctrl-C 会保存检查点。

    示例：
      quadrille train --out my.weights --moves 200M
      quadrille train --out my.weights --moves 1000M --resume
      quadrille autoplay --weights my.weights
help-train-out = 权重写到哪里；检查点存放在旁边的 FILE.checkpoint
help-train-moves = 总共训练多少步，例如 500M；向上取整到百万 [默认：自带权重所用的步数，或 100M]
help-train-seed = 种子和步数相同，文件就相同 [默认：1，或检查点的种子]
help-train-size = 列数和行数，如 3 或 4x3，各为 2 到 8 [默认：4，或检查点的尺寸]
help-train-block = 训练第二个 4×4 网络：它配合残局表，用 2×3 方块阵形走后期
help-train-resume = 从检查点继续
help-train-checkpoint-every = 每隔多久保存一次检查点
help-train-json = 用一个 JSON 对象输出结果

## tables

help-tables = 生成、列出或清除求解器的数据表；划算时求解器会自己生成
help-tables-examples =
    数据表存放在系统的缓存文件夹或 QUADRILLE_CACHE。

    示例：
      quadrille tables build sliding-4x4
help-tables-action = `build` 生成数据表（已有且完好时跳过），`list` 检查校验和并显示状态，`clear` 删除它
help-tables-name = 数据表，例如 sliding-4x4、sliding-5x5 或 2048-endgame [默认：全部，但 2048-endgame 只在指名时生成]
help-tables-json = 每个数据表输出一个 JSON 对象

## problems

help-problems = 列出所有题目，或者显示一道题的格式和样例
help-problems-examples =
    示例：
      quadrille problems uva227
help-problems-name = 要显示的题目
help-problems-json = 每道题输出一个 JSON 对象

## completions and manual

help-completions = 输出让 shell 自动补全命令和选项的脚本
help-completions-examples =
    示例：
      quadrille completions bash > ~/.local/share/bash-completion/completions/quadrille
      quadrille completions fish > ~/.config/fish/completions/quadrille.fish
      quadrille completions powershell | Out-String | Invoke-Expression
help-completions-shell = 哪一种 shell
help-manual = 输出手册页，其中介绍了每一个命令
help-manual-examples =
    示例：
      quadrille manual | man -l -
      quadrille manual > ~/.local/share/man/man1/quadrille.1
