// Stands before libc++'s <__algorithm/comp.h>. There `sort` and `unique` compare items as constants.
// GCC's do not, so programs give them an `operator<` or an `operator==` that is not const.

#pragma once

#define __less __less_of_constants
#define __equal_to __equal_to_of_constants
#include_next <__algorithm/comp.h>
#undef __less
#undef __equal_to

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Left = void, class = _Left> struct __less {
    template <class _A, class _B> constexpr bool operator()(_A &&__a, _B &&__b) const { return __a < __b; }
};

struct __equal_to {
    template <class _A, class _B> constexpr bool operator()(_A &&__a, _B &&__b) const { return __a == __b; }
};

_LIBCPP_END_NAMESPACE_STD
