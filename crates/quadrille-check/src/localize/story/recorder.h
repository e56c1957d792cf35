/* Writes the trace of a C or C++ program to standard error. `trace.rs` tells the format. */
#include <stdarg.h>
#include <stdio.h>
#ifdef __cplusplus
#include <cstdlib>
#include <string>
#ifdef QUADRILLE_COUT
#include <iostream>
#endif
#else
void exit(int);
#endif

static struct quadrille_event {
    long time;
    int kind;
    long long whole;
    double real;
    char text[42];
} quadrille_latest[QUADRILLE_PROBES];
static long quadrille_time, quadrille_outputs;

static void quadrille_write(int probe) {
    struct quadrille_event *event = &quadrille_latest[probe];
    char value[100] = "";
    int at;
    if (!event->time) return;
    if (event->kind == '!') value[0] = '!';
    if (event->kind == 'i') sprintf(value, "%lld", event->whole);
    if (event->kind == 'c') sprintf(value, "c%02x", (int)(event->whole & 255));
    if (event->kind == 'f') sprintf(value, "%.7g", event->real);
    if (event->kind == 's') {
        value[0] = 's';
        for (at = 0; event->text[at]; at++) sprintf(value + 1 + 2 * at, "%02x", event->text[at] & 255);
    }
    fprintf(stderr, "\n@trace %ld %d %s\n", event->time, probe, value);
    event->time = 0;
}

__attribute__((destructor)) static void quadrille_flush(void) {
    int probe;
    for (probe = 0; probe < QUADRILLE_PROBES; probe++) quadrille_write(probe);
    fflush(stderr);
}

static void quadrille_record(int probe, int kind, ...) {
    struct quadrille_event *event = &quadrille_latest[probe];
    va_list value;
    va_start(value, kind);
    if (kind == 'i' || kind == 'c') event->whole = va_arg(value, int);
    if (kind == 'u') event->whole = va_arg(value, unsigned);
    if (kind == 'l') event->whole = va_arg(value, long);
    if (kind == 'L') event->whole = va_arg(value, long long);
    if (kind == 'f') event->real = va_arg(value, double);
    if (kind == 's') {
        const char *text = va_arg(value, const char *);
        int at;
        for (at = 0; text && at < 41 && text[at]; at++) event->text[at] = text[at];
        event->text[at] = 0;
    }
    va_end(value);
    event->kind = kind == 'u' || kind == 'l' || kind == 'L' ? 'i' : kind;
    event->time = ++quadrille_time;
    if (quadrille_time <= QUADRILLE_FULL_EVENTS) quadrille_write(probe);
    if (quadrille_time == QUADRILLE_LAST_EVENT) exit(0);
}

static void quadrille_mark(int probe) { quadrille_record(probe, '?'); }

static int quadrille_test(int probe, int holds) {
    quadrille_record(probe, 'i', holds);
    return holds;
}

static void quadrille_output(int probe) {
    if (++quadrille_outputs > QUADRILLE_OUTPUTS) return;
#ifdef QUADRILLE_COUT
    std::cout.flush();
#endif
    fflush(stdout);
    quadrille_record(probe, 'l', ftell(stdout));
    quadrille_flush();
}

#ifdef __cplusplus
template <class T> void quadrille_show(int probe, const T &) { quadrille_mark(probe); }
#define QUADRILLE_SHOW(T, kind, shown) \
    inline void quadrille_show(int probe, T value) { quadrille_record(probe, kind, shown); }
QUADRILLE_SHOW(bool, 'i', value)
QUADRILLE_SHOW(char, 'c', value)
QUADRILLE_SHOW(short, 'i', value)
QUADRILLE_SHOW(int, 'i', value)
QUADRILLE_SHOW(unsigned, 'u', value)
QUADRILLE_SHOW(long, 'l', value)
QUADRILLE_SHOW(unsigned long, 'l', value)
QUADRILLE_SHOW(long long, 'L', value)
QUADRILLE_SHOW(float, 'f', value)
QUADRILLE_SHOW(double, 'f', value)
QUADRILLE_SHOW(const char *, 's', value)
QUADRILLE_SHOW(const std::string &, 's', value.c_str())
template <class T> T &quadrille_value(int probe, T &value) {
    quadrille_show(probe, value);
    return value;
}
template <class T> const T &quadrille_value(int probe, const T &value) {
    quadrille_show(probe, value);
    return value;
}
#else
#define quadrille_value(probe, value) ({ \
    __auto_type quadrille_copy = value; \
    quadrille_record(probe, _Generic(quadrille_copy, _Bool: 'i', char: 'c', short: 'i', int: 'i', \
        unsigned char: 'i', unsigned: 'u', long: 'l', unsigned long: 'l', long long: 'L', float: 'f', \
        double: 'f', char *: 's', const char *: 's', default: '?'), quadrille_copy); \
    quadrille_copy; })
#endif
