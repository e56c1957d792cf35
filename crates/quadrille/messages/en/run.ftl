# Building and running a user's program.

run-cannot-read = cannot read { $name }: { $cause }
run-not-a-file = cannot check { $name }: it is not a file
run-too-large = cannot check { $name }: it is larger than { $most } MB
run-too-many-files = { $name } has more than { $most } files
run-unknown-kind = { $name } is neither executable nor a .c, .cpp, .py, .java or .rs file; give its command after `--`
run-no-tool = { $language } needs `{ $tool }`, which was not found. { $advice } If you have it, name it with `--compiler`.
run-install-mingw = Install Red Panda C++, Dev-C++, Code::Blocks with MinGW, or MSYS2. Visual Studio's compiler (MSVC) is not supported.
run-install-xcode = Install it with `xcode-select --install`.
run-install-gcc = Install your system's packages `gcc` and `g++`.
run-install-python = Install Python 3 from python.org.
run-install-java = Install a JDK.
run-install-rust = Install Rust from rustup.rs.
run-no-such-compiler = `--compiler` names { $name }, which is neither a program nor a folder
run-microsoft-compiler = { $name } builds with Visual Studio's compiler or library (MSVC), which is not supported. Install a GCC, such as that of Red Panda C++, Dev-C++ or MSYS2.
run-other-compiler = `--compiler` names { $name }, which has nothing for { $language }, so { $tool } was used.
run-cannot-start = cannot run { $name }: { $cause }
run-tool-broken = { $tool } fails through no fault of the program, so there is no verdict: { $said }
run-no-room = cannot write in the temporary folder { $folder }, so there is no verdict: { $cause }
run-no-address-space = the program ran out of memory because this system allows it only { $room } MB of address space (`ulimit -v`), so there is no verdict
run-supervisor-lost = the process that watches the program was ended from outside, so there is no verdict
run-compiler-failed = the compiler failed: { $how }
run-compiler-stopped = the compiler did not finish
run-no-main = no class has a `public static void main(String[])`

## How a program ended

run-exit-status = exit status { $status }
run-bad-memory-access = bad memory access (segmentation fault)
run-arithmetic-error = arithmetic error, such as a division by zero
run-stack-overflow = stack overflow
run-small-stack = This system allows only { $most } MB of stack, so a deep recursion may crash here and pass on the judge.
run-aborted = aborted
run-file-too-large = wrote too large a file
run-killed = killed by signal { $signal }
run-too-many-processes = started more than { $most } processes
run-too-much-memory = used more than { $most } MB of memory

## Warnings about the dialect

run-only-old-compiler = Only an old compiler takes this code, so it was built with `{ $flags }`. A new one says, { $error }
run-only-new-compiler = { $judge } reads this code as { $version }, and may answer with a compile error (CE), { $error }
run-error-at = in line { $line }: { $text }
run-converted = The file is saved as { $encoding }, which a judge would not read. It was converted for this check. Save it as UTF-8.
run-cpp-as-c = The file ends in `.c`, but its code is C++, and it was built as such. Submit it as C++.
run-no-supervisor = programs run under a supervisor, and none was found: put the `quadrille` command on the path
run-paste-too-large = { $name } is larger than { $most } KB, which is more than a judge takes

## In a browser

run-browser-cannot = There is no verdict in the browser. { $why }
run-browser-language = It has no compiler for { $language }.
run-browser-exceptions = Line { $line } has `try` or `throw`, and C++ has no exceptions here.
run-browser-system = The program needs `{ $name }`, which programs cannot use here.
run-browser-module = The program needs the module `{ $name }`, which is missing here.
run-browser-too-deep = The program's calls nest more deeply than this browser allows.
run-browser-long = The program mixes `long` with the library's types in a way that needs 64-bit pointers, and they have 32 bits here.
run-browser-compiler = The compiler here is Clang, which rejects the program, but a judge's GCC may take it. Clang says: { $said }
run-browser-no-memory = the browser has too little memory for the program, so there is no verdict
run-browser-memory = used more than { $most } MB of memory, which is all that a program gets in the browser, though the judge allows more
