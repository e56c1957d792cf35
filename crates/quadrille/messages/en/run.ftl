# Building and running a user's program.

run-cannot-read = cannot read { $name }: { $cause }
run-not-a-file = cannot check { $name }: it is not a file
run-unknown-kind = { $name } is neither executable nor a .c, .cpp, .py, .java or .rs file; give its command after `--`
run-no-tool = { $language } needs `{ $tool }`, which is not installed or not on the PATH
run-cannot-start = cannot run { $name }: { $cause }
run-compiler-failed = the compiler failed: { $how }
run-compiler-stopped = the compiler did not finish
run-no-main = no class has a `public static void main(String[])`

## How a program ended

run-exit-status = exit status { $status }
run-bad-memory-access = bad memory access (segmentation fault)
run-arithmetic-error = arithmetic error, such as a division by zero
run-stack-overflow = stack overflow
run-aborted = aborted
run-file-too-large = wrote too large a file
run-killed = killed by signal { $signal }
run-too-many-processes = started more than { $most } processes
run-too-much-memory = used more than { $most } MB of memory
