/* Stubs for the usual calls that reach files or start processes. As on a judge, no file can be
 * read and no command is found. What is written to a file is dropped. */

#define QUADRILLE_FILE(mode) (*(mode) == 'r' ? "" : QUADRILLE_NULL_DEVICE)
#define q_own_fopen(name, mode) fopen(QUADRILLE_FILE(mode), mode)
#define q_own_freopen(name, mode, stream) freopen(QUADRILLE_FILE(mode), mode, stream)
#define q_own_popen(command, mode) fopen(QUADRILLE_NULL_DEVICE, mode)
#define q_own_pclose(stream) fclose(stream)

#ifdef __cplusplus
#define QUADRILLE_IN_STD(name) namespace std { using ::name; }
#else
#define QUADRILLE_IN_STD(name)
#endif
#define QUADRILLE_FAILS(name) \
    static __inline__ int name(const char *path, ...) { return -1; } \
    QUADRILLE_IN_STD(name)

#ifdef QUADRILLE_USES_system
QUADRILLE_FAILS(q_own_system)
#endif
#ifdef QUADRILLE_USES_rename
QUADRILLE_FAILS(q_own_rename)
#endif
#ifdef QUADRILLE_USES_unlink
QUADRILLE_FAILS(q_own_unlink)
#endif
#ifdef QUADRILLE_USES_rmdir
QUADRILLE_FAILS(q_own_rmdir)
#endif
#ifdef QUADRILLE_USES_remove
QUADRILLE_FAILS(q_own_remove)
#ifdef __cplusplus
#include <algorithm>
namespace std {
/* The algorithm of the same name is harmless. */
template <class Iterator, class Value>
Iterator q_own_remove(Iterator first, Iterator last, const Value &value) {
    return std::remove(first, last, value);
}
}
#endif
#endif

#if defined(__cplusplus) && (defined(QUADRILLE_USES_ifstream) || \
    defined(QUADRILLE_USES_ofstream) || defined(QUADRILLE_USES_fstream))
#include <fstream>
namespace std {
template <class Stream, bool writes> struct quadrille_stream : Stream {
    quadrille_stream() {}
    template <class Name> quadrille_stream(const Name &name, ios::openmode mode = ios::openmode()) {
        q_own_open(name, mode);
    }
    template <class Name> void q_own_open(const Name &, ios::openmode mode = ios::openmode()) {
        this->open(writes || (mode & ios::out) ? QUADRILLE_NULL_DEVICE : "");
    }
};
typedef quadrille_stream<ifstream, false> q_own_ifstream;
typedef quadrille_stream<ofstream, true> q_own_ofstream;
typedef quadrille_stream<fstream, false> q_own_fstream;
}
#endif
