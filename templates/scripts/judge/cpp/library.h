// All of the C++ library that contests use, with what libstdc++ has and libc++ lacks. It is
// compiled once for all programs, and `names.ts` hides what g++ would not have brought in.

#include "c-library.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#if __cplusplus >= 202002
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

#include <stdio_ext.h>

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) { return b ? __gcd(b, Number(a % b)) : a; }
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}

extern "C" void __cout_was_lost(), __cout_overtook_printf();  // in machine.ts

// After sync_with_stdio(false), libstdc++ gives cin and cout buffers of their own, which go straight
// to the files. What printf holds then comes out of order, and fclose(stdout) leaves cout's behind.
template <int __size> class __Unsynced : public std::streambuf {
    char __held[__size];
    off_t __written = 0;

    int sync() override {
        int __file = fileno(stdout), __count = pptr() - pbase();
        setp(__held, __held + __size);
        if (!__count) return 0;
        if (__fpending(stdout) || lseek(__file, 0, SEEK_CUR) > __written) __cout_overtook_printf();
        __written += __count;
        if (write(__file, __held, __count) == __count) return 0;
        __cout_was_lost();
        return -1;
    }

    int underflow() override {
        int __count = read(fileno(stdin), __held, __size);
        if (__count <= 0) return EOF;
        setg(__held, __held, __held + __count);
        return sgetc();
    }

    int overflow(int __next) override {
        return sync() ? EOF : __next == EOF ? 0 : sputc(__next);
    }
};

// Inlined, it takes the place of libc++'s own, which changes nothing.
[[gnu::always_inline]] inline bool std::ios_base::sync_with_stdio(bool __stays) {
    static bool __is_synced = true;
    bool __was = __is_synced;
    if (__is_synced && !__stays) {
        __is_synced = false;
        std::cin.rdbuf(new __Unsynced<8191>);
        std::cout.rdbuf(new __Unsynced<8191>);
    }
    return __was;
}
