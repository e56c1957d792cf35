# Compile errors in plain words.

## The edit

compile-edit = 仅能让程序通过编译的修改（你的文件没有改动）
compile-still-fails = 修改后的程序仍然有错。{ $failure }
compile-unconfirmed = 未能确认修改后的程序能通过全部测试。
compile-afterwards = 程序通过编译之后：{ $why }

## Code that was copied from a web page

compile-entity = `{ $entity }` 是网页中 `{ $sign }` 的写法。请把这些符号改回原样。
compile-line-numbers = 各行开头带有行号，它们不是代码的一部分。请删掉行号。
compile-prose = 这段文字不是代码。请删掉它，或把它改成注释。
compile-broken-string = 这个字符串被断成了两行。字符串必须在同一行内结束，换行请写 `\n`。
compile-lost-header = 这个 `#include` 后面没有头文件名。从网页复制代码时，头文件名常常会丢失。

## Names

compile-unknown = 这里不认识 `{ $name }`。请检查拼写，并确认它在这一行之前已经声明，而且不是声明在别的代码块里。
compile-misspelt = 这里不认识 `{ $name }`。是不是想写 `{ $meant }`？
compile-undeclared = 变量 `{ $name }` 在这里还没有声明。使用之前请先声明它的类型。
compile-no-size = `{ $name }` 被用作数组的大小，却没有定义。请把它定义为一个足够大的数。
compile-needs-header = `{ $name }` 来自标准库，需要在文件开头加上 `{ $inclusion }`。
compile-needs-std = `{ $name }` 位于命名空间 `std` 中。请写 `std::{ $name }`，或加上 `using namespace std;`。
compile-defined-later = 函数 `{ $name }` 在声明之前就被调用了。请在第一次调用之前声明它。
compile-no-main = 程序中没有 `main` 函数，而程序要从它开始运行。
compile-misspelt-main = 程序要从 `main` 函数开始运行，而这里写成了 `{ $name }`。
compile-no-header = 找不到头文件 `{ $header }`。请检查拼写，或删掉这一行。
compile-declared-twice = `{ $name }` 被重复声明了。请删掉一处声明，或换一个名字。
compile-digit-first = 名字不能以数字开头。乘法要写 `*`，例如 `2 * n`。

## Signs

compile-missing = 这里缺少 `{ $sign }`。
compile-surplus = 这里多了一个 `{ $sign }`。
compile-other-sign = 这里应该写 `{ $wanted }`，而不是 `{ $found }`。
compile-unclosed = 这一行的 `{ $sign }` 没有闭合。
compile-unopened = 这个 `{ $sign }` 没有对应的左括号。可能是它多余，也可能是漏写了左括号。
compile-unexpected = 编译器没想到这里会出现 `{ $found }`。请看看它前面是否漏写或写错了什么。
compile-invalid = Python 读不懂这一行。请检查这一行和上一行末尾是否漏写或写错了符号。
compile-for-parts = `for` 的括号里有三部分，用 `;` 隔开，例如 `for (i = 0; i < n; i++)`。
compile-bare-condition = `{ $keyword }` 后面的整个条件必须放在一对圆括号里。
compile-lone-else = `else` 必须紧跟在对应的 `if` 之后。两者之间有多条语句时，要用花括号括起来。
compile-if-semicolon = 条件后面的 `;` 让这个 `if` 提前结束了，`else` 因此没有对应的 `if`。请删掉这个 `;`。
compile-open-quote = 这一行有一个引号没有闭合。
compile-needs-indent = `:` 之后的一行必须多缩进一级。
compile-bad-indent = 这一行的缩进与任何代码块都对不上。请让它与同一代码块的其他行对齐。
compile-tabs = 缩进中混用了制表符和空格。请只用空格。

## Values and types

compile-assignment = `=` 是给左边的变量赋值。比较两个值要写 `==`。
compile-remainder = `%` 只能用于整数，而这里有一边是 `float` 或 `double`。
compile-stream = 箭头的方向写反了。应该写 `cin >> x` 和 `cout << x`。
compile-void-main = `main` 必须声明为 `int main`。
compile-element-type = 这个容器需要写明元素的类型，例如 `vector<int>`。
compile-no-value = `{ $name }` 在这里可能还没有值。请在声明时给它一个初值。
compile-lossy = 类型 `{ $kind }` 可能存不下这个值。请换用更大的类型，或用 `({ $kind })` 强制转换。
compile-exception = 这个调用可能抛出 `{ $name }`。请捕获它，或给方法加上 `throws Exception`。
compile-not-static = `main` 这样的 `static` 方法要使用 `{ $name }`，它也必须是 `static` 的。
compile-arguments = 这个调用的参数与函数不符。请对照函数的声明，检查参数的个数和类型。
compile-subscript = `[ ]` 前面必须是数组，里面必须是整数。请检查变量的声明和 `[ ]` 的个数。
compile-index = 数组的下标必须是整数。
compile-array-assignment = 不能用 `=` 给整个数组赋值。请逐个元素赋值，字符串可以用 `strcpy`。
compile-array-size = 无法确定这个变量的大小。数组需要写明大小，例如 `int a[100]`。
compile-operands = 这里的运算符不能用于这些类型的值。请检查运算符两边的类型。
compile-types = 这里有一个值的类型与所需的类型不符。
compile-outside = 这条语句不在它要跳出的循环或函数里。请检查循环或函数在哪里结束。
compile-not-function = 这里 `(` 前面的不是函数。可能漏写了 `*` 或 `;`，也可能有变量与函数同名。
compile-no-return = 这个方法可能执行到末尾也没有遇到 `return`。每一条路径都必须返回一个值。
