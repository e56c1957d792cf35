# Building and running a user's program.

run-cannot-read = 无法读取 { $name }：{ $cause }
run-not-a-file = 无法检查 { $name }：它不是文件
run-too-large = 无法检查 { $name }：它超过了 { $most } MB
run-too-many-files = { $name } 中的文件超过 { $most } 个
run-unknown-kind = { $name } 既不是可执行文件，也不是 .c、.cpp、.py、.java 或 .rs 文件；请把运行它的命令写在 `--` 之后
run-no-tool = { $language } 程序需要 `{ $tool }`，但没有找到它。{ $advice }如果已经安装，请用 `--compiler` 指出它的位置。
run-install-mingw = 请安装小熊猫 C++、Dev-C++、带 MinGW 的 Code::Blocks 或 MSYS2。不支持 Visual Studio 的编译器（MSVC）。
run-install-xcode = 请用 `xcode-select --install` 安装。
run-install-gcc = 请安装系统的 `gcc` 和 `g++` 软件包。
run-install-python = 请从 python.org 安装 Python 3。
run-install-java = 请安装 JDK。
run-install-rust = 请从 rustup.rs 安装 Rust。
run-no-such-compiler = `--compiler` 指定的 { $name } 既不是程序，也不是文件夹
run-microsoft-compiler = { $name } 使用 Visual Studio 的编译器或库（MSVC），不受支持。请安装 GCC，例如小熊猫 C++、Dev-C++ 或 MSYS2 自带的那一个。
run-other-compiler = `--compiler` 指定的 { $name } 不适用于 { $language }，因此使用了 { $tool }。
run-cannot-start = 无法运行 { $name }：{ $cause }
run-tool-broken = { $tool } 无法正常工作，这与程序无关，因此没有评测结果：{ $said }
run-no-room = 无法写入临时文件夹 { $folder }，因此没有评测结果：{ $cause }
run-no-address-space = 系统只允许程序使用 { $room } MB 地址空间（`ulimit -v`），程序因此内存不足，所以没有评测结果
run-supervisor-lost = 负责监视程序的进程被外部终止，因此没有评测结果
run-compiler-failed = 编译器出错：{ $how }
run-compiler-stopped = 编译器没有在限制内完成
run-no-main = 没有哪个类含有 `public static void main(String[])`

## How a program ended

run-exit-status = 退出码为 { $status }
run-bad-memory-access = 非法访问内存（段错误）
run-arithmetic-error = 算术错误，例如除以零
run-stack-overflow = 栈溢出
run-small-stack = 这个系统最多只允许 { $most } MB 的栈，所以很深的递归可能在这里崩溃，却能在评测机上通过。
run-aborted = 异常中止
run-file-too-large = 写入的文件太大
run-killed = 被信号 { $signal } 终止
run-too-many-processes = 启动的进程超过 { $most } 个
run-too-much-memory = 使用的内存超过 { $most } MB

## Warnings about the dialect

run-only-old-compiler = 只有旧编译器才接受这份代码，因此用 `{ $flags }` 编译。新编译器会报错，{ $error }
run-only-new-compiler = { $judge } 按 { $version } 编译这份代码，可能判为编译错误（CE），{ $error }
run-error-at = 第 { $line } 行：{ $text }
run-converted = 文件的编码是 { $encoding }，评测机无法读取。本次检查已自动转换；请另存为 UTF-8。
run-cpp-as-c = 文件的扩展名是 `.c`，但内容是 C++，因此按 C++ 编译。提交时请选择 C++。
run-no-supervisor = 程序需要在监控进程下运行，但没有找到：请把 `quadrille` 命令加入 PATH
run-paste-too-large = { $name } 超过了 { $most } KB，评测机不接受这么长的代码

## In a browser

run-browser-cannot = 在浏览器里无法给出评测结果。{ $why }
run-browser-language = 这里没有 { $language } 的编译器。
run-browser-exceptions = 第 { $line } 行有 `try` 或 `throw`，而这里的 C++ 不支持异常。
run-browser-system = 程序需要 `{ $name }`，而这里的程序不能使用它。
run-browser-module = 程序需要模块 `{ $name }`，而这里没有。
run-browser-too-deep = 程序的调用层数超过了这个浏览器的上限。
run-browser-long = 程序混用了 `long` 和标准库的类型，这种写法需要 64 位指针，而这里的指针只有 32 位。
run-browser-compiler = 这里的编译器是 Clang，它不接受这个程序，但评测机的 GCC 也许接受。Clang 的提示：{ $said }
run-browser-no-memory = 浏览器的内存不足以运行这个程序，因此没有评测结果
run-browser-memory = 使用的内存超过了 { $most } MB，这是程序在浏览器里能用的全部内存，评测机允许的更多
