/* The run-time side of AddressSanitizer and UndefinedBehaviorSanitizer, which Clang lacks for this
 * target. It reports in their words, as far as `localize/sanitizer.rs` reads those, and `program.rs`
 * adds the stack.
 *
 * Each 8 bytes of memory have one byte of shadow: 0 if all may be used, 1 to 7 if only the first so
 * many may, and a negative mark otherwise. The compiler's code marks the stack by itself. */

#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GRANULE = 8, PAGE = 1 << 16, HEAP_GAP = 32, ALLOCA_GAP = 32, STACK_FRAME_MAGIC = 0x41B58AB3 };
enum { STACK_LEFT = -0x0f, STACK_RIGHT = -0x0d, GLOBAL = -0x07, HEAP = -0x06, FREED = -0x03, ALLOCA = -0x35 };

struct Global {
    uintptr_t start, size, size_with_gap;
    const char *name, *module;
    uintptr_t unused[3];
};

extern size_t quadrille_heap;
extern char __heap_end;

signed char *__asan_shadow_memory_dynamic_address;
#define SHADOW(address) (__asan_shadow_memory_dynamic_address + (uintptr_t)(address) / GRANULE)

/* The shadow covers the addresses below this. */
static uintptr_t covered;
static const struct Global *globals, *globals_end;

void __asan_init(void) {
    size_t shadow = ((uintptr_t)&__heap_end + quadrille_heap) / (GRANULE - 1) / PAGE * PAGE + PAGE;
    quadrille_heap += shadow;
    __asan_shadow_memory_dynamic_address = sbrk((intptr_t)shadow);
    covered = shadow * GRANULE;
}

static void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

/* Opens `size` bytes from `start` on, and closes the rest up to `end`. */
static void mark(uintptr_t start, size_t size, uintptr_t end, int gap) {
    signed char *last = SHADOW(start + size);
    memset(SHADOW(start), 0, size / GRANULE);
    memset(last, gap, (size_t)(SHADOW(end) - last));
    if (size % GRANULE) *last = size % GRANULE;
}

/* A frame starts with a description: the number of its variables, and of each the offset, the size,
 * the length of the name, and the name. */
static void name_local(uintptr_t address) {
    uintptr_t frame = address / GRANULE * GRANULE;
    while (*SHADOW(frame) != STACK_LEFT || *(uintptr_t *)frame != STACK_FRAME_MAGIC) frame -= GRANULE;
    char *text = ((char **)frame)[1], *name = NULL;
    long offset = (long)(address - frame), least = 1L << 30, is_before = 0;
    for (long left = strtol(text, &text, 10); left > 0; left--) {
        long start = strtol(text, &text, 10), end = start + strtol(text, &text, 10);
        long length = strtol(text, &text, 10), distance = offset < start ? start - offset : offset - end;
        if (distance < least) least = distance, name = text + 1, is_before = offset < start;
        text += length + 1;
    }
    say("'%.*s' <== Memory access %sflows\n", (int)strcspn(name, ": "), name, is_before ? "under" : "over");
}

static void report(uintptr_t address, const char *access) {
    int gap = *SHADOW(address) > 0 ? SHADOW(address)[1] : *SHADOW(address);
    int is_local = gap >= STACK_LEFT && gap <= STACK_RIGHT;
    const char *kind = is_local        ? "stack-buffer-overflow"
                       : gap == GLOBAL ? "global-buffer-overflow"
                       : gap == ALLOCA ? "dynamic-stack-buffer-overflow"
                       : gap == FREED  ? "heap-use-after-free"
                                       : "heap-buffer-overflow";
    say("\nERROR: AddressSanitizer: %s\n%s of memory\n", kind, access);
    if (is_local) name_local(address);
    for (const struct Global *global = globals; global < globals_end; global++)
        if (address - global->start < global->size_with_gap) say("global variable '%s'\n", global->name);
    abort();
}

static void check(const void *start, size_t size, const char *access) {
    uintptr_t end = (uintptr_t)start + size;
    for (uintptr_t at = (uintptr_t)start; at < end && at < covered; at = (at | (GRANULE - 1)) + 1) {
        uintptr_t open_end = at / GRANULE * GRANULE + (uintptr_t)(*SHADOW(at) > 0 ? *SHADOW(at) : 0);
        if (*SHADOW(at) && end > open_end) report(at > open_end ? at : open_end, access);
    }
}

#define ACCESSES(size)                                                \
    void __asan_load##size(void *at) { check(at, size, "READ"); }     \
    void __asan_store##size(void *at) { check(at, size, "WRITE"); }
ACCESSES(1) ACCESSES(2) ACCESSES(4) ACCESSES(8) ACCESSES(16)
void __asan_loadN(void *at, size_t size) { check(at, size, "READ"); }
void __asan_storeN(void *at, size_t size) { check(at, size, "WRITE"); }

#define SET_SHADOW(value) \
    void __asan_set_shadow_##value(void *shadow, size_t size) { memset(shadow, 0x##value, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3) SET_SHADOW(f5) SET_SHADOW(f8)

void __asan_register_globals(const struct Global *first, size_t count) {
    for (globals = globals_end = first; count--; globals_end++)
        mark(globals_end->start, globals_end->size, globals_end->start + globals_end->size_with_gap, GLOBAL);
}
void __asan_unregister_globals(const struct Global *first, size_t count) { (void)first, (void)count; }
void __asan_before_dynamic_init(const char *module) { (void)module; }
void __asan_after_dynamic_init(void) {}
void __asan_handle_no_return(void) {}

void __asan_alloca_poison(uintptr_t start, size_t size) {
    mark(start - ALLOCA_GAP, 0, start, ALLOCA);
    mark(start, size, (start + size + 2 * ALLOCA_GAP - 1) / ALLOCA_GAP * ALLOCA_GAP, ALLOCA);
}
void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top && top < bottom) memset(SHADOW(top), 0, (bottom - top) / GRANULE);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    check(from, size, "READ");
    check(to, size, "WRITE");
    return memmove(to, from, size);
}
void *__asan_memcpy(void *to, const void *from, size_t size) { return __asan_memmove(to, from, size); }
void *__asan_memset(void *to, int value, size_t size) {
    check(to, size, "WRITE");
    return memset(to, value, size);
}

/* The library is not built with the checks, so the linker puts these around its functions. */

void *__real_malloc(size_t);
void __real_free(void *);
char *__real_gets(char *), *__real_fgets(char *, int, FILE *);
size_t __real_strlen(const char *);

/* New memory holds garbage, so that a program that reads it unset shows that. */
void *__wrap_malloc(size_t size) {
    char *block = __real_malloc(size + HEAP_GAP < size ? size : size + HEAP_GAP);
    if (!block || !covered) return block;
    mark((uintptr_t)block - GRANULE, 0, (uintptr_t)block, HEAP);
    mark((uintptr_t)block, size, (uintptr_t)block + malloc_usable_size(block), HEAP);
    return memset(block, 0xbe, size < 1000000 ? size : 1000000);
}

void __wrap_free(void *block) {
    if (!block || !covered) return;
    if (*SHADOW(block) == FREED) report((uintptr_t)block, "WRITE");
    mark((uintptr_t)block, 0, (uintptr_t)block + malloc_usable_size(block), FREED);
    __real_free(block);
}

void *__wrap_calloc(size_t count, size_t size) {
    return memset(__wrap_malloc(count * size), 0, count * size);
}

void *__wrap_realloc(void *old, size_t size) {
    void *block = __wrap_malloc(size);
    size_t kept = old ? malloc_usable_size(old) : 0;
    memcpy(block, old, kept < size ? kept : size);
    __wrap_free(old);
    return block;
}

static char *written(char *text) {
    if (text) check(text, __real_strlen(text) + 1, "WRITE");
    return text;
}

size_t __wrap_strlen(const char *text) {
    size_t length = __real_strlen(text);
    check(text, length + 1, "READ");
    return length;
}

char *__wrap_gets(char *line) { return written(__real_gets(line)); }
char *__wrap_fgets(char *line, int size, FILE *file) { return written(__real_fgets(line, size, file)); }
char *__wrap_strcpy(char *to, const char *from) { return __asan_memmove(to, from, __wrap_strlen(from) + 1); }

char *__wrap_strcat(char *to, const char *from) {
    __wrap_strcpy(to + __wrap_strlen(to), from);
    return to;
}

int __wrap_sprintf(char *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsprintf(to, format, arguments);
    va_end(arguments);
    written(to);
    return length;
}

void quadrille_scanned(char *target, size_t size) {
    if (size) check(target, size, "WRITE");
    else written(target);
}

/* The message is "FILE:LINE: libc++ Hardening assertion CONDITION failed: WORDS". */
void quadrille_container_fault(const char *message) {
    const char *condition = strstr(message, "assertion ") + strlen("assertion ");
    say("\nAssertion '%.*s' failed\n", (int)(strstr(condition, " failed: ") - condition), condition);
    abort();
}

struct Place {
    const char *file;
    unsigned line, column;
};

/* The lowest bit of `info` tells whether it is signed, and the others the logarithm of its bits. */
struct Type {
    uint16_t kind, info;
    char name[];
};

struct Operation {
    struct Place place;
    const struct Type *type, *index_type;
};

/* A value that is wider than a pointer comes by its address. */
static long long value_of(const struct Type *type, uintptr_t handle) {
    if (type->info / 2 > 5) return *(long long *)handle;
    return type->info & 1 ? (long long)(int32_t)handle : (long long)handle;
}

static void begin_remark(const struct Operation *operation) {
    say("\n%s:%u: runtime error: ", operation->place.file, operation->place.line);
}

void __ubsan_handle_out_of_bounds(const struct Operation *operation, uintptr_t index) {
    begin_remark(operation);
    say("index %lld out of bounds for type %s\n", value_of(operation->index_type, index), operation->type->name);
    abort();
}

void __ubsan_handle_divrem_overflow(const struct Operation *operation, uintptr_t left, uintptr_t right) {
    (void)left;
    begin_remark(operation);
    say(value_of(operation->type, right) ? "the quotient overflows\n" : "division by zero\n");
    abort();
}

/* A hash overflows on purpose, so the program goes on, and only the first is told. */
static void overflow(const struct Operation *operation, uintptr_t left, char sign, uintptr_t right) {
    static int is_told;
    if (is_told++) return;
    begin_remark(operation);
    const struct Type *type = operation->type;
    say("signed integer overflow: %lld %c %lld cannot be represented in type %s\n", value_of(type, left), sign,
        value_of(type, right), type->name);
}

#define OVERFLOW(name, sign)                                                                             \
    void __ubsan_handle_##name##_overflow(const struct Operation *operation, uintptr_t left, uintptr_t right) { \
        overflow(operation, left, sign, right);                                                          \
    }
OVERFLOW(add, '+') OVERFLOW(sub, '-') OVERFLOW(mul, '*')
void __ubsan_handle_negate_overflow(const struct Operation *operation, uintptr_t value) {
    (void)operation, (void)value;
}
