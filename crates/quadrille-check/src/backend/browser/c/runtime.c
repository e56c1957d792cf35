/* What every program is linked with: a heap with a limit, the variables of a mutant schema, and the
 * functions in which a judge's library differs from this one. A program may have its own of those. */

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
