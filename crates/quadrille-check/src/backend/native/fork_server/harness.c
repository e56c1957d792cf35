/* The fork server's harness for C and C++; mod.rs describes the protocol. It is linked into the
 * program as a constructor that runs before all others, and forks once for each request. The child
 * returns from the constructor and so becomes the program.
 *
 * It avoids `open`, `close`, `read` and `write`, since programs often define those names. */

#define _DEFAULT_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 1 << 14, MILLION = 1000000 };

static char unshared_hits[SLOTS];
int quadrille_edit;
char quadrille_on[SLOTS], *quadrille_hits = unshared_hits;

/* These are static, since on the stack they would leave data that a new process does not have. */
static char request[1 << 16], reply[8 * SLOTS];

static void redirect(int stream, const char *name, int flags) {
    dup2(openat(AT_FDCWD, name, flags, 0600), stream);
}

static void limit(int timer, long microseconds) {
    struct itimerval value = {{0, 0}, {microseconds / MILLION, microseconds % MILLION}};
    setitimer(timer, &value, NULL);
}

/* Prepares the child. The standard streams have never been used, so they hold nothing. */
static void become_program(char *fields, char *shared_hits) {
    long microseconds = strtol(fields, &fields, 10);
    if (strtol(fields, &fields, 10)) quadrille_hits = shared_hits;
    quadrille_edit = (int)strtol(fields, &fields, 10);
    while (*fields == ' ') quadrille_on[strtol(fields, &fields, 10) % SLOTS] = 1;
    redirect(0, ".input", O_RDONLY);
    redirect(1, ".output", O_WRONLY | O_CREAT | O_TRUNC);
    limit(ITIMER_PROF, microseconds);
    limit(ITIMER_REAL, 10 * microseconds + MILLION);
}

static void answer(pid_t child, char *shared_hits) {
    int status = 0;
    struct rusage used;
    wait4(child, &status, 0, &used);
    int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    const char *ending = cause == SIGPROF || cause == SIGALRM ? "timeout" : status ? "crash" : "ok";
    long time = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * MILLION + used.ru_utime.tv_usec +
                used.ru_stime.tv_usec;
    char *end = reply + sprintf(reply, "%s %ld", ending, time);
    for (char *hit = shared_hits; (hit = memchr(hit, 1, (size_t)(shared_hits + SLOTS - hit)));) {
        end += sprintf(end, " %d", (int)(hit - shared_hits));
        *hit = 0;
    }
    *end++ = '\n';
    struct iovec whole = {reply, (size_t)(end - reply)};
    if (writev(1, &whole, 1) < 0) _exit(1);
}

__attribute__((constructor(101))) static void serve(void) {
    /* A confined program can share memory only through a file. */
    int file = openat(AT_FDCWD, ".hits", O_RDWR | O_CREAT | O_TRUNC, 0600);
    if (ftruncate(file, SLOTS) < 0) _exit(1);
    char *hits = mmap(NULL, SLOTS, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    for (;;) {
        /* A request is short, and the next comes only after the reply, so one read gets it. */
        struct iovec room = {request, sizeof request - 1};
        ssize_t length = readv(0, &room, 1);
        if (length <= 0 || hits == MAP_FAILED) _exit(0);
        request[length] = 0;
        pid_t child = fork();
        if (child < 0) _exit(1);
        if (child == 0) {
            become_program(strchr(request + sizeof "run", '\t'), hits);
            return;
        }
        answer(child, hits);
    }
}
