# What is said of an edit.

repair-passes-suite = Tests passed: { $suite } of the problem's own. It was tried on no other input, so it may only fit those.
repair-passes-fresh = Tests passed: { $suite } of the problem's own, and { $fresh } random ones that played no part in finding it.
repair-passes-derived = Tests passed: { $suite } of the problem's own, and { $derived } derived from those and answered by the reference.
repair-passes-some-derived = Tests passed: { $suite } of the problem's own, and { $derived } derived from those and answered by the reference. It differs from the reference on { $differing } more, which the statement may not allow.
repair-only-fits = An edit here passes the problem's own tests. It is not shown, because the program then still differs from the reference on other inputs.
repair-accepted-differs = The program differs from the reference on { $count } of { $tried } inputs that were derived from the tests, such as { $input }. If the statement allows that input, the tests miss a fault.
