# What is said of an edit.

repair-passes-suite = 它通过了题目的 { $suite } 个测试。没有用其他输入试过，所以它可能只是恰好符合这些测试。
repair-passes-fresh = 它通过了题目的 { $suite } 个测试，以及寻找修改时没有用到的 { $fresh } 个随机测试。
repair-passes-derived = 它通过了题目的 { $suite } 个测试，以及由这些测试变化而来、由参考程序给出答案的 { $derived } 个测试。
repair-passes-some-derived = 它通过了题目的 { $suite } 个测试，以及由这些测试变化而来、由参考程序给出答案的 { $derived } 个测试。另有 { $differing } 个输入，它的输出与参考程序不同，但这些输入可能不符合题意。
repair-only-fits = 修改这里可以通过题目的测试。但修改后的程序在其他输入上仍与参考程序不同，所以不显示这个修改。
repair-accepted-differs = 在由测试变化而来的 { $tried } 个输入中，有 { $count } 个的输出与参考程序不同，例如 { $input }。如果这个输入符合题意，说明测试漏掉了一个错误。
