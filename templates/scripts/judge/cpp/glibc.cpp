// Linked into every program: where WebAssembly's C library differs from Linux's, this follows Linux.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Windows spells "ll" as "I64". To glibc, that is a flag and a width of 64.
static const char *without_i64(const char *format, const char *meant) {
    const char *found = strstr(format, "%I64");
    if (!found) return format;
    static char respelt[4096];
    if (2 * strlen(format) >= sizeof respelt) return format;
    char *end = respelt;
    for (; found; format = found + 4, found = strstr(format, "%I64"))
        end = stpcpy(static_cast<char *>(mempcpy(end, format, found + 1 - format)), meant);
    strcpy(end, format);
    return respelt;
}

extern "C" {

void __asan_storeN(void *to, size_t size);
int __real_vfprintf(FILE *, const char *, va_list);
int __real_vfscanf(FILE *, const char *, va_list);
int __real_puts(const char *);

// Output to a file or a pipe waits in a buffer, even at the end of a line.
[[gnu::constructor(101)]] static void buffer_output() {
    static char buffer[4096];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

int __wrap_vfprintf(FILE *file, const char *format, va_list values) {
    return __real_vfprintf(file, without_i64(format, "64ll"), values);
}

// scanf("%d", n) crashes on Linux. Here any small number is an address, so each one is checked.
int __wrap_vfscanf(FILE *file, const char *format, va_list places) {
    va_list unchecked;
    va_copy(unchecked, places);
    for (const char *at = format; (at = strchr(at, '%')) && *++at; at++) {
        if (*at == '%' || *at == '*') continue;
        bool is_wide = !strncmp(at, "ll", 2) || !strncmp(at, "lf", 2);
        __asan_storeN(va_arg(unchecked, void *), is_wide ? 8 : *at == 'd' ? 4 : 1);
    }
    return __real_vfscanf(file, without_i64(format, "64"), places);
}

// Programs write `return !puts(…)`, which needs the count that Linux gives. Here it would be 0.
int __wrap_puts(const char *text) { return __real_puts(text) < 0 ? -1 : strlen(text) + 1; }

// The same numbers as on Linux: each is the sum of those 3 and 31 places before it.
static unsigned drawn[31], draws;

[[gnu::weak]] int rand() {
    if (!draws) srand(1);
    unsigned at = draws++;
    return (drawn[at % 31] += drawn[(at - 3) % 31]) >> 1;
}

[[gnu::weak]] void srand(unsigned seed) {
    long long next = int(drawn[0] = seed ? seed : 1);
    for (int at = 1; at < 31; at++) drawn[at] = next = (next * 16807 % RAND_MAX + RAND_MAX) % RAND_MAX;
    for (draws = 3; draws < 313;) rand();
}

// system("pause") fails, and the program goes on.
[[gnu::weak]] int system(const char *) { return 127 << 8; }

// C programs may still call it.
[[gnu::weak]] char *gets(char *line) {
    if (!fgets(line, 1 << 30, stdin)) return nullptr;
    line[strcspn(line, "\n")] = 0;
    return line;
}
}
