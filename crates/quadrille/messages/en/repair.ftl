# What is said of an edit.

repair-passes = It passes { $count } tests.
