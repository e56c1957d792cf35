# Why a line of a user's program is worth a look.

## What a tool says

locate-compile-error = 编译器在这里报错：{ $text }
locate-warning = 编译器警告：{ $text }
locate-crash = 程序在这里崩溃：{ $cause }
locate-stack-overflow = 这里发生了栈溢出。可能是递归不会结束，也可能是局部数组太大。
locate-spins = 程序被终止时，还在这里循环。
locate-bad-index = 数组下标越界：{ $text }
locate-writes-past = 这里的写入超出了 `{ $name }` 的范围。
locate-reads-past = 这里的读取超出了 `{ $name }` 的范围。
locate-bad-memory = 这里访问了不属于程序的内存（{ $kind }）。
locate-container = 容器越界，或者在为空时被访问：`{ $text }` 不成立。
locate-undefined = 这里的行为是未定义的：{ $text }
locate-overflow = 这里的数超出了它的类型的范围，请改用 `long long` 等更宽的类型：{ $text }
locate-declared = `{ $name }` 的大小在这里确定，可能太小。

## Accidents

locate-opens-file = 这里打开了文件 { $file }，但评测机不提供也不读取任何文件。请使用标准输入和标准输出。
locate-stray-output = 这里输出了 `{ $words }`，而正确输出中没有这些内容。评测机会逐字比较，不能有输入提示或调试输出。
locate-other-words = 这里输出了 `{ $words }`，而正确输出中没有这些内容。评测机会逐字比较，请改用期望输出中的文字，或删掉这处输出。
locate-windows-header = `{ $header }` 是 Windows 才有的头文件。请删掉它，以及用到它的调用。
locate-only-on-windows = 第 { $line } 行在这里能编译，但在 Linux 评测机上不能。{ $why }
locate-windows-function = `{ $name }` 只在 Windows 上才有，而且评测机没有键盘和屏幕。请删掉这个调用。
locate-microsoft-function = `{ $name }` 只有微软的 Visual C++ 才有。请改用标准的 `{ $standard }`。
locate-full-width = `{ $found }`（U+{ $code }）是全角字符或中文标点，代码中要用半角的 `{ $wanted }`。
locate-python-2 = `{ $old }` 是 Python 2 的写法。Python 3 中要写成 `{ $new }`。

## Warnings

locate-passes-but = 程序在这里通过了，但第 { $line } 行可能使它在评测机上出错。{ $why }
locate-depends-on-garbage = 程序读取了没有初始化的内存。这些内存中一旦是别的值，输出就会出错。
locate-only-indices = 这个编译器没有 sanitizer（AddressSanitizer），因此内存错误中只查找了数组下标越界。
locate-no-sanitizer = 这个编译器没有 sanitizer（AddressSanitizer），因此没有查找内存错误和崩溃的位置。
locate-not-searched = 没有搜索修改方案。这个系统无法隔离修改后的程序，而它们可能通过 `{ $part }` 改动你的文件。
locate-runs-command = 第 { $line } 行有 `{ $call }`。许多评测机禁止执行命令。请删掉它。
locate-waits-for-key = 第 { $line } 行有 `{ $call }`。许多评测机禁止这种调用，而且没有人会去按键。请删掉它。
locate-java-package = 第 { $line } 行声明了 package。包括 UVa 在内的多数评测机只运行不带 package 的 `Main` 类。请删掉这一行。
locate-java-class = 第 { $line } 行把主类命名为 `{ $name }`。包括 UVa 在内的多数评测机要求主类名为 `Main`。

## What the search for an edit found

locate-edit-passes = 修改这里，所有测试都能通过。
locate-edit-too = 也可以修改这里；试过的测试都能通过。
locate-edit-nearly = 修改这里，试过的测试都能通过，但没能在全部测试上确认。
locate-edit-helps = 修改这里，{ $failed } 个出错的输入中有 { $mended } 个能通过，原来通过的也不受影响。
locate-no-schema = { $name } 无法一次编译多处修改
