# How a wrong output comes about, step by step.

story-title = 在这份输入上发生了什么
story-step = 第 { $line } 行：{ $what }
