# What is said of an edit.

repair-passes = 它通过了 { $count } 个测试。
