// All of the C library, with what glibc has and this one lacks. It comes before a C++ program
// whatever that includes, and `names.ts` hides what g++ would not have brought in.

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <sys/types.h>
#include <unistd.h>

// Declared so that a variable of the same name is the error that it is with g++.
extern "C" {
double gamma(double);
int alarm(unsigned), brk(void *), clone(), dup(int), fork();
int kill(int, int), nice(int), pause(), pipe(int *);
}

// Clang lets no array of variable length have first values. gcc.ts puts one of these second
// declarators in the place of `= {0}`. They do as g++ does, which leaves the first row of
// `int a[n][n] = {0}` unset but for a[0][0].
#define __ZEROED(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), nullptr)
#define __ZEROED_ROWS(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), \
    __unset_row(!__builtin_constant_p(sizeof *a), *a + 1, sizeof *a - sizeof **a), nullptr)

inline void __unset_row(bool __varies, void *__rest, size_t __size)
    __attribute__((diagnose_if(__varies, "g++ leaves the first row unset", "warning"))) {
    if (__varies) __builtin_memset(__rest, -1, __size);
}
