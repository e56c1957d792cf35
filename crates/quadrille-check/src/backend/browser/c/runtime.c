/* What every program is linked with: a heap with a limit, the variables of a mutant schema, and the
 * functions in which a judge's library differs from this one. A program may have its own of those. */

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WEAK __attribute__((weak))

enum { SLOTS = 1 << 14, PAGE = 1 << 16 };

/* `program.rs` sets this to the bytes that the heap may have. It becomes all ones if that is too few. */
size_t quadrille_heap;

int quadrille_edit;
char quadrille_on[SLOTS], quadrille_hit_slots[SLOTS], *quadrille_hits = quadrille_hit_slots;

extern char __heap_end;

/* The memory may be larger than the heap, since it is used again for the next run. */
void *sbrk(intptr_t more) {
    static size_t used;
    size_t start = (size_t)&__heap_end + used, size = __builtin_wasm_memory_size(0) * PAGE;
    size_t end = start + (size_t)more;
    if ((size_t)more > quadrille_heap - used ||
        (end > size && __builtin_wasm_memory_grow(0, (end - size + PAGE - 1) / PAGE) == SIZE_MAX)) {
        quadrille_heap = SIZE_MAX;
        __builtin_trap();
    }
    used += (size_t)more;
    return (void *)start;
}

WEAK char *gets(char *line) {
    char *end = line;
    int next;
    while ((next = getchar()) != EOF && next != '\n') *end++ = (char)next;
    if (next == EOF && end == line) return NULL;
    *end = 0;
    return line;
}

/* As a shell answers `pause` or `cls`. */
WEAK int system(const char *command) { return command ? 127 << 8 : 1; }

/* `sanitizers.c` checks each thing that `scanf` has stored. A string has the size 0. */
WEAK void quadrille_scanned(char *target, size_t size) { (void)target, (void)size; }

/* The letter of the next conversion in `format` that stores something, if there is one. */
static const char *next_conversion(const char **format) {
    while (*format && (*format = strchr(*format, '%'))) {
        const char *flags = *format + 1, *letter = flags + strspn(flags, "*0123456789hlLzjt");
        if (!*letter) break;
        *format = *letter == '[' && letter[1] ? strchr(letter + 2, ']') : letter + 1;
        if (*flags != '*' && *letter != '%') return letter;
    }
    return NULL;
}

/* A forgotten `&` often gives a null pointer. A judge crashes when it stores there, but this library
 * would skip it, so it gets another bad address. Here a `va_list` points at an array of the arguments. */
int __wrap_scanf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char **targets = arguments;
    const char *rest = format, *letter;
    for (char **target = targets; next_conversion(&rest); target++)
        if (!*target) *target = (char *)8;
    int count = vscanf(format, arguments);
    for (int left = count; left > 0 && (letter = next_conversion(&format)); left -= *letter != 'n') {
        size_t size = *letter == 'c' || letter[-1] == 'h' ? 1 : letter[-1] == 'l' ? 8 : 4;
        quadrille_scanned(*targets++, *letter == 's' || *letter == '[' ? 0 : size);
    }
    va_end(arguments);
    return count;
}

typedef int Comparison(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, Comparison *compare, char *spare) {
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items, *right = middle, *next = spare;
    for (; left < middle; next += size) {
        char **least = right == end || compare(left, right) <= 0 ? &left : &right;
        memcpy(next, *least, size);
        *least += size;
    }
    memcpy(items, spare, (size_t)(next - spare));
}

/* A judge's is a merge sort. Many programs pass only because that is stable, and forgives a comparison
 * that never gives less than zero. */
WEAK void qsort(void *items, size_t count, size_t size, Comparison *compare) {
    char *spare = malloc(count * size);
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
