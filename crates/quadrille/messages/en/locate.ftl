# Why a line of a user's program is worth a look.

## What a tool says

locate-compile-error = The compiler stops here: { $text }
locate-warning = The compiler warns: { $text }
locate-crash = The program crashes here: { $cause }
locate-stack-overflow = The stack overflows here. A recursion may never end, or a local array may be too large.
locate-spins = The program was still going round here when it was stopped.
locate-bad-index = An index is outside its array: { $text }
locate-writes-past = This writes past the end of `{ $name }`, or before its start.
locate-reads-past = This reads past the end of `{ $name }`, or before its start.
locate-bad-memory = This touches memory that is not the program's ({ $kind }).
locate-container = A container is used outside its bounds, or while it is empty: `{ $text }` does not hold.
locate-undefined = What this does is undefined: { $text }
locate-overflow = A number is too large for its type here, so use a wider one such as `long long`: { $text }
locate-declared = `{ $name }` gets its size here, which may be too small.

## Accidents

locate-opens-file = This opens the file { $file }, but a judge gives no file and reads none. Use standard input and standard output.
locate-stray-output = This prints `{ $words }`, which no right output has. A judge wants no prompt and no debug output, and compares every word.
locate-other-words = This prints `{ $words }`, which no right output has. Every word is compared, so use those of the expected output, or print nothing here.
locate-windows-header = `{ $header }` is a Windows-only header. Remove it, and the calls that need it.
locate-only-on-windows = Line { $line } compiles here, but not on a judge that runs Linux. { $why }
locate-windows-function = `{ $name }` exists only on Windows, and a judge has no keyboard or screen. Remove the call.
locate-microsoft-function = `{ $name }` exists only in Microsoft's Visual C++. Use the standard `{ $standard }`.
locate-full-width = `{ $found }` (U+{ $code }) is a full-width or typographic character. Code needs the ASCII `{ $wanted }`.
locate-python-2 = `{ $old }` is Python 2. In Python 3, write `{ $new }`.

## Warnings

locate-passes-but = The program passes here, but may fail on the judge because of line { $line }. { $why }
locate-depends-on-garbage = The program reads memory that it has never set. Its output is wrong once that memory holds garbage.
locate-only-indices = This compiler has no sanitizers (AddressSanitizer), so the only memory error that was looked for is an index outside its array.
locate-no-sanitizer = This compiler has no sanitizers (AddressSanitizer), so memory errors and the line of a crash were not looked for.
locate-not-searched = No edit was searched for. This system cannot confine the edited programs, and with `{ $part }` they might reach your files.
locate-runs-command = Line { $line } has `{ $call }`. Many judges forbid running commands. Remove it.
locate-waits-for-key = Line { $line } has `{ $call }`. Many judges forbid that, and nobody is there to press a key. Remove it.
locate-java-package = Line { $line } names a package. Most judges, UVa among them, run only a class `Main` without a package. Remove the line.
locate-java-class = Line { $line } calls the main class `{ $name }`. Most judges, UVa among them, need it to be `Main`.

## What the search for an edit found

locate-edit-passes = An edit here makes every test pass.
locate-edit-too = Another edit, here, passes the tests that it was tried on.
locate-edit-nearly = An edit here passes the tests that it was tried on, but it could not be confirmed on all.
locate-edit-helps = An edit here mends { $mended } of { $failed } failing inputs, and breaks none that passed.
locate-no-schema = { $name } cannot be built with many edits at once
