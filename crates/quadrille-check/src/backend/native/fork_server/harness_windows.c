/* The fork server's harness for C and C++ on Windows; mod.rs describes the protocol.
 *
 * Windows has no `fork`, so each run takes place in this one process, and the program's variables
 * are put back afterwards. With the linker's `--wrap`, the harness takes over where MinGW would run
 * the constructors, and it gets the calls that would end the process. A crash goes to an exception
 * handler. A run that takes too long is made to crash, by taking its variables away.
 *
 * The heap and the system's libraries are not put back. So the server asks to be replaced from time
 * to time, and whenever one of those may be damaged. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#define PSAPI_VERSION 1
#include <psapi.h>

enum { SLOTS = 1 << 14, PAGE = 4096, MOST_EXIT_CALLS = 1024, MILLION = 1000000 };
enum { MOST_RUNS = 500, MOST_LEAKED_BYTES = 256 << 20 };
enum { POLL_MICROSECONDS = 4000, GRACE_MICROSECONDS = 60000 };

/* The values of `phase`, besides the number of a run that is under way. */
enum { IDLE = 0, STOPPING = -1, STOPPED = -2 };

/* The exception by which `exit` leaves the program. */
#define EXIT_EXCEPTION 0xE0000001u

int quadrille_edit;
char quadrille_on[SLOTS], *quadrille_hits;

int main(int, char **, char **);
void __real___main(void);
int __real_atexit(void (*)(void));

/* A section with variables, and a copy of each of its pages, or null for one that was all zero. */
struct section {
    char *start, **copies;
    size_t pages;
};

struct exit_call {
    void (*function)(void *);
    void *argument;
};

static struct server {
    HANDLE requests, replies, runner;
    DWORD runner_id;
    char *image, *image_end, *stack;
    struct section sections[2];
    SIZE_T first_bytes;
    LONG runs;
    volatile LONG phase;
    volatile LONGLONG limit, measured;
    LONGLONG started;
    int wants_coverage, has_crashed, is_last, exit_count;
    struct exit_call exit_calls[MOST_EXIT_CALLS];
    char hits[SLOTS], request[1 << 16], reply[8 * SLOTS];
    /* The pointer has a section of its own, where the program cannot overwrite it. */
} *server __attribute__((section(".server")));

static void *allocate(size_t bytes) {
    void *memory = VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
    if (!memory) ExitProcess(1);
    return memory;
}

static int is_zero(const char *page) {
    const size_t *words = (const size_t *)page;
    size_t bits = 0;
    for (size_t at = 0; at < PAGE / sizeof bits; at++) bits |= words[at];
    return !bits;
}

static void save(struct section *section, char *start, size_t bytes) {
    section->start = start;
    section->pages = (bytes + PAGE - 1) / PAGE;
    section->copies = allocate((section->pages + 1) * sizeof(char *));
    for (size_t at = 0; at < section->pages; at++) {
        const char *page = start + at * PAGE;
        if (!is_zero(page)) section->copies[at] = memcpy(allocate(PAGE), page, PAGE);
    }
}

static void restore(const struct section *section) {
    for (size_t at = 0; at < section->pages; at++) {
        char *page = section->start + at * PAGE;
        if (section->copies[at]) memcpy(page, section->copies[at], PAGE);
        else if (!is_zero(page)) memset(page, 0, PAGE);
    }
}

static void protect(char *start, size_t bytes, DWORD access) {
    DWORD before;
    VirtualProtect(start, bytes, access, &before);
}

static void protect_variables(DWORD access) {
    for (int at = 0; at < 2; at++) {
        protect(server->sections[at].start, server->sections[at].pages * PAGE, access);
    }
}

static LONGLONG clock_microseconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * MILLION +
           now.QuadPart % rate.QuadPart * MILLION / rate.QuadPart;
}

static LONGLONG processor_microseconds(void) {
    FILETIME born, ended, kernel, user;
    GetThreadTimes(server->runner, &born, &ended, &kernel, &user);
    LONGLONG high = (LONGLONG)kernel.dwHighDateTime + user.dwHighDateTime;
    return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) / 10;
}

static SIZE_T committed_bytes(void) {
    PROCESS_MEMORY_COUNTERS counters;
    BOOL is_known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return is_known ? counters.PagefileUsage : 0;
}

static void send_line(const char *line, size_t length) {
    DWORD written;
    if (!WriteFile(server->replies, line, (DWORD)length, &written, NULL)) ExitProcess(1);
}

/* The watchdog's thread. It must touch no variable of the program or of a static library. */
static DWORD WINAPI watch(void *unused) {
    (void)unused;
    LONG watched = IDLE;
    LONGLONG since = 0, used_before = 0;
    for (;;) {
        Sleep(POLL_MICROSECONDS / 1000);
        LONG phase = server->phase;
        if (phase == IDLE) continue;
        if (phase != watched) {
            watched = phase;
            since = clock_microseconds();
            used_before = processor_microseconds();
        }
        LONGLONG used = processor_microseconds() - used_before;
        LONGLONG limit = phase == STOPPED ? GRACE_MICROSECONDS : server->limit;
        if (phase != STOPPED) server->measured = used;
        if (used < limit && clock_microseconds() - since < 10 * limit + MILLION) continue;
        if (InterlockedCompareExchange(&server->phase, STOPPING, phase) != phase) continue;
        if (phase == STOPPED) {
            send_line("stuck\n", 6);
            TerminateProcess(GetCurrentProcess(), 0);
        }
        protect_variables(PAGE_NOACCESS);
        server->phase = STOPPED;
    }
    return 0;
}

/* Takes the run from the watchdog, and tells whether that has stopped it. */
static int end_run(void) {
    for (;; Sleep(0)) {
        LONG phase = server->phase;
        if (phase == STOPPING) continue;
        if (InterlockedCompareExchange(&server->phase, IDLE, phase) != phase) continue;
        if (phase == STOPPED) protect_variables(PAGE_READWRITE);
        return phase == STOPPED;
    }
}

static char *append(char *end, const char *word) {
    while (*word) *end++ = *word++;
    return end;
}

static char *append_number(char *end, LONGLONG number) {
    *end++ = ' ';
    return end + strlen(_i64toa(number, end, 10));
}

static void answer(void) {
    LONGLONG time = clock_microseconds() - server->started;
    /* The clock also counts the waiting for a processor. */
    if (time > server->measured + POLL_MICROSECONDS) time = server->measured + POLL_MICROSECONDS;
    const char *ending = end_run() ? "timeout" : server->has_crashed ? "crash" : "ok";
    fflush(stdout);
    char *end = append_number(append(server->reply, ending), time);
    for (int slot = 0; server->wants_coverage && slot < SLOTS; slot++) {
        if (server->hits[slot]) end = append_number(end, slot);
    }
    int is_last = server->is_last || server->runs == MOST_RUNS ||
                  committed_bytes() > server->first_bytes + MOST_LEAKED_BYTES;
    end = append(end, is_last ? " last\n" : "\n");
    send_line(server->reply, (size_t)(end - server->reply));
}

/* Waits for a request, and makes the process what a new one would be. */
static void prepare(void) {
    /* A request is short, and the next comes only after the reply, so one read gets it. */
    DWORD length;
    if (!ReadFile(server->requests, server->request, sizeof server->request - 1, &length, NULL) ||
        !length) {
        ExitProcess(0);
    }
    server->request[length] = 0;
    if (!freopen(".input", "r", stdin) || !freopen(".output", "wb", stdout)) ExitProcess(1);
    restore(&server->sections[0]);
    restore(&server->sections[1]);
    srand(1);
    char *fields = strchr(server->request + sizeof "run", '\t');
    server->limit = strtol(fields, &fields, 10);
    server->wants_coverage = (int)strtol(fields, &fields, 10);
    quadrille_edit = (int)strtol(fields, &fields, 10);
    while (*fields == ' ') quadrille_on[strtol(fields, &fields, 10) % SLOTS] = 1;
    quadrille_hits = memset(server->hits, 0, SLOTS);
    server->has_crashed = server->exit_count = 0;
    server->measured = 0;
    server->started = clock_microseconds();
    server->phase = ++server->runs;
}

/* A variable that is read before it is set would otherwise hold what the last run left there. */
__attribute__((noinline)) static void fill_stack(void) {
    char stack[1 << 16];
    memset(stack, 0xFE, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory");
}

static void call_exit_functions(void) {
    while (server->exit_count > 0) {
        struct exit_call call = server->exit_calls[--server->exit_count];
        call.function(call.argument);
    }
}

__attribute__((noinline, noreturn)) static void serve(void) {
    for (;;) {
        char name[] = "main", *arguments[] = {name, NULL};
        prepare();
        fill_stack();
        server->has_crashed = main(1, arguments, arguments + 1) != 0;
        call_exit_functions();
        answer();
    }
}

__attribute__((noreturn)) static void answer_and_serve(void) {
    answer();
    serve();
}

/* Abandons the program's stack, and goes on with the next request. */
static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    char *address = exception->ExceptionRecord->ExceptionAddress;
    int is_crash = code >> 28 == 0xC;
    if (!is_crash && code != EXIT_EXCEPTION) return EXCEPTION_CONTINUE_SEARCH;
    if (server->phase == IDLE || GetCurrentThreadId() != server->runner_id) {
        TerminateProcess(GetCurrentProcess(), code);
    }
    int is_in_library = address < server->image || address >= server->image_end;
    server->has_crashed |= is_crash;
    server->is_last |= is_crash && (is_in_library || code == EXCEPTION_STACK_OVERFLOW);
    /* That is where a call leaves the stack pointer. No caller is there for an unwinder to find. */
    ULONG_PTR stack = ((ULONG_PTR)server->stack & ~(ULONG_PTR)15) - sizeof(void *);
    *(void **)stack = NULL;
#ifdef _WIN64
    exception->ContextRecord->Rsp = stack;
    exception->ContextRecord->Rip = (ULONG_PTR)answer_and_serve;
#else
    exception->ContextRecord->Esp = stack;
    exception->ContextRecord->Eip = (ULONG_PTR)answer_and_serve;
#endif
    return EXCEPTION_CONTINUE_EXECUTION;
}

void __wrap__exit(int status) {
    server->has_crashed = status != 0;
    RaiseException(EXIT_EXCEPTION, 0, 0, NULL);
}

void __wrap_exit(int status) {
    if (!server) ExitProcess((UINT)status);
    call_exit_functions();
    __wrap__exit(status);
}

void __wrap_abort(void) { __wrap__exit(3); }

int __wrap___cxa_atexit(void (*function)(void *), void *argument, void *library) {
    (void)library;
    if (!server || server->exit_count == MOST_EXIT_CALLS) return -1;
    server->exit_calls[server->exit_count++] = (struct exit_call){function, argument};
    return 0;
}

int __wrap_atexit(void (*function)(void)) {
    if (!server) return __real_atexit(function);
    return __wrap___cxa_atexit((void (*)(void *))function, NULL, NULL);
}

static HANDLE duplicate(HANDLE handle) {
    HANDLE own = GetCurrentProcess(), copy = NULL;
    DuplicateHandle(own, handle, own, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return copy;
}

/* Saves the variables, and shields what lies beside them from an index out of bounds. */
static void save_sections(void) {
    char *image = server->image = (char *)GetModuleHandleW(NULL);
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    server->image_end = image + headers->OptionalHeader.SizeOfImage;
    const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    for (int count = headers->FileHeader.NumberOfSections; count > 0; count--, section++) {
        const char *name = (const char *)section->Name;
        char *start = image + section->VirtualAddress;
        size_t bytes = section->Misc.VirtualSize;
        if (!strncmp(name, ".data", 8)) save(&server->sections[0], start, bytes);
        if (!strncmp(name, ".bss", 8)) save(&server->sections[1], start, bytes);
        if (!strncmp(name, ".idata", 8) || !strncmp(name, ".server", 8)) {
            protect(start, bytes, PAGE_READONLY);
        }
    }
}

/* MinGW calls `__main` to run the constructors, before `main` and again at its start. */
void __wrap___main(void) {
    if (server) {
        __real___main();
        return;
    }
    server = allocate(sizeof *server);
    server->requests = duplicate(GetStdHandle(STD_INPUT_HANDLE));
    server->replies = duplicate(GetStdHandle(STD_OUTPUT_HANDLE));
    server->runner = duplicate(GetCurrentThread());
    server->runner_id = GetCurrentThreadId();
    server->stack = __builtin_frame_address(0);
    fill_stack();
    AddVectoredExceptionHandler(1, on_exception);
    if (!CreateThread(NULL, 1 << 20, watch, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL)) {
        ExitProcess(1);
    }
    save_sections();
    server->first_bytes = committed_bytes();
    serve();
}
