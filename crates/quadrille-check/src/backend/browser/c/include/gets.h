/* Old compilers declare it, and `runtime.c` has it. */
extern "C" char *gets(char *line);
