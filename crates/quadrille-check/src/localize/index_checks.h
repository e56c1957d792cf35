/* Ends the program at an index that is out of bounds. `index_checks.rs` puts the calls in. */
#include <stdio.h>
#include <stdlib.h>

static long quadrille_index(long long at, long long size, int may_equal, const char *type, int line) {
    if (at < 0 || at >= size + may_equal) {
        fprintf(stderr, "\nindices:%d: runtime error: index %.0f out of bounds for type '%s [%.0f]'\n",
                line, (double)at, type, (double)size);
        exit(1);
    }
    return (long)at;
}
