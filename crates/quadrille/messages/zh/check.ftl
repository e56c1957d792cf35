# What `check` tells about a program.

## Inputs beyond a statement, each as a noun phrase

check-beyond-start-is-goal = 起点和终点在同一格
check-beyond-no-route = 终点无法到达
check-beyond-goal-on-wall = 终点在障碍物上
check-beyond-odd-characters = 迷宫中有其他字符
check-beyond-tile-z = 有字母为 `Z` 的方块
check-beyond-many-moves = 移动达到一百步或更多
check-beyond-no-moves = 没有任何移动
check-beyond-other-move-letter = 移动序列中有其他字母
check-beyond-lower-case-moves = 移动指令是小写字母
check-beyond-spaced-moves = 移动序列中有空格
check-beyond-stripped-row = 行末的空格被删掉
check-beyond-trailing-spaces = 第 5 列之后还有空格
check-beyond-empty-lines = 各行之间有空行
check-beyond-text-after-zero = `0` 之后还有内容
check-beyond-odd-tiles = 有 2、4、…、1024 以外的数字

## The diagnosis

check-no-final-newline = 输出的最后缺少换行符。这个评测机未必在意，但别的评测机会判错。
check-tests-skipped = 程序较慢，因此有 { $skipped } 个随机测试没有运行。用 `--tests` 指定数量，就会全部运行。
check-not-located = 无法查找出错的那一行：{ $cause }
check-also-fails = 在题面范围之外，以下情况也会出错：{ $list }。
check-fails-unmentioned = 在以下情况会出错：{ $list }。题面没有排除这些输入，但评测数据中未必有。用 `--strict` 可以看到一个例子。
check-also-white-space = 此外，输出中的空白字符也不对；如果只有这个问题，结果会是格式错误（PE）。
check-many-forgive = 不清楚这个评测机是否在意空白字符，许多评测机会忽略这种差别。可以用 `--compare lines` 或 `--compare tokens` 按它们的方式比较。
check-beyond = 这个输入超出了题面的范围：{ $what }。
check-no-known-mistake = 没有与之相符的常见错误。
check-only-after-another = 只有前面还有别的数据时才会出错：每一组单独运行都是对的。
check-failure-count = 在 { $tried } 个输入中，有 { $failed } 个出错。
check-right-but-crashes = 输出是对的，但程序随后崩溃了，或者返回值不是 0。可能是输入结束后还在读。如果是 C 或 C++，请写 `int main`，并以 `return 0` 结束。
check-right-but-hangs = 输出是对的，但程序之后没有结束。
check-crashes = 程序崩溃了。
check-hangs = 程序没有按时结束。
check-floods = 程序不停地输出。
check-hungry = 程序使用的内存太多。
check-prints-nothing = 程序没有任何输出。
check-wrong-solution = 只要不超过步数限制，任何解都算对。{ $why }
check-line-fails = 第 { $line } 行不是对应局面的答案：{ $why }。
check-line-missing = 输出在这一行之前就结束了
check-line-too-many = 输入里没有和它对应的局面
check-is-unsolvable = 这个局面无解，这一行应该是 `{ $words }`
check-is-solvable = 这个局面其实有解
check-no-move = `{ $found }` 不是 `{ $letters }` 中的任何一种移动
check-move-leaves = 第 { $number } 步 `{ $found }` 让空格移出了边框
check-moves-end-elsewhere = 这 { $count } 步都合法，但走完之后不是目标局面
check-too-many-moves = 一共 { $count } 步，而题目最多允许 { $most } 步
check-checker-rejects = 检查器（checker）不接受这个输出。
check-checker-says = 检查器（checker）的意见：“{ $said }”。
check-first-difference = 第一处不同在第 { $line } 行第 { $column } 列：应为 { $wanted }，实际是 { $found }。
check-end-of-output = 输出结束
check-end-of-line = 换行
check-space = 空格
check-says-no-route = 表示无法到达的话
check-only-when = 只在{ $when }时出错。
check-when-no-solution = 无解
check-when-moves-span-lines = 移动指令分成多行
check-when-gap-at-edge = 空格起初在边上
check-when-tiles-merge = 有方块合并
check-when-move-goes = 向{ $way }移动
check-only-long-routes = 只在路线较长时出错：用时小于 { $least } 的都是对的。
check-only-many-moves = 只在步数较多时出错：少于 { $least } 步的都是对的。
check-only-large-tiles = 只在数字较大时出错：结果中的数字都小于 { $least } 时是对的。

## What is judged in an output

check-judged-last-line = 只评判最后一行：看其中的最后一个数；没有数时，看它是否表示无法到达（如 `无法到达` 或 `no route`）。输入提示语、之前的各行和其余措辞不作评判。
check-judged-moves = 移动会在棋盘上重放，因此评测机限制之内的任何解法都算对，不必最短。
check-judged-exactly = 每个字符都要评判，包括空白。
check-judged-lines = 每个字符都要评判，但行末和输出末尾的空白除外。
check-judged-tokens = 只评判各个单词和数；字母的大小写和其间的空白不作评判。

## The report in a terminal

check-accepted = 通过：{ $passed } 个测试全部正确。
check-on-test = { $meaning }（第 { $number } 个测试）。
check-on-named-test = { $meaning }（第 { $number } 个测试：{ $name }）。
check-compile-error = 编译错误
check-wrong-answer = 答案错误
check-presentation-error = 格式错误，只有空白字符不同
check-wrong-form = 格式错误
check-time-limit = 运行超时
check-runtime-error = 运行时错误
check-output-limit = 输出超限
check-memory-limit = 内存超限
check-input = 缩小后的输入（· 是空格，↵ 是换行）
check-expected = 正确输出
check-actual = 实际输出
check-no-more-output = （输出结束）
check-ending = 结束方式
check-diagnosis = 诊断
check-places = 应该看哪里
check-place-sure = { $place }（确定）：{ $why }
check-place-likely = { $place }（很可能）：{ $why }
check-place-possible = { $place }（有可能）：{ $why }
check-fix = 能通过所有测试的修改（你的文件没有被改动）
check-saved = 输入已保存。要查看答案是怎样得出的：
check-saved-as = 这份输入已保存为 { $path }。
check-flags-need-source = `--flags` 是传给编译器的，因此需要源文件
check-cannot-confine = `--confine` 需要支持 Landlock 的 Linux，本系统不满足。去掉该选项后，程序将以你的权限运行
check-cannot-confine-link = 这段代码来自链接，而这个系统无法阻止程序访问你的文件，因此不会运行它。静态网站可以安全地运行 C、C++ 和 Python。
