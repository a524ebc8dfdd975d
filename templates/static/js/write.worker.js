/* @generated from templates/scripts/ */
"use strict";(()=>{var U={fault:"memory-limit",cause:"memory",values:{limit:256}},g=class{constructor(t){this.failure=t}};function F(e){postMessage(e)}function le(e){let t=Promise.resolve();async function r(s,i){try{F({result:await e[s](...i)})}catch(a){let o=a instanceof Error?a:new Error(String(a));F({error:{name:o.name,message:o.message}})}}self.onmessage=({data:{name:s,given:i}})=>{t=t.then(()=>r(s,i))}}function E(e){return e instanceof Error&&/call stack|too much recursion/i.test(e.message)}var me=/(?<found>[\u3000-\u3002\u3010\u3011\u300a\u300b\u2018-\u201d\uff01-\uff5e])/,de=/(?<found>[\u2010-\u2015\u2212]+)/;function _e(e,t){if(e.cause)return e;for(let[r,s,i=e.fault]of t){let a=s.exec(e.message??"");if(a)return{...e,fault:i,cause:r,values:{...a.groups}}}return e}var ue=`// All of the C library, with what glibc has and this one lacks. It comes before a C++ program
// whatever that includes, and \`names.ts\` hides what g++ would not have brought in.

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <sys/types.h>
#include <unistd.h>

#define LONG_LONG_MAX LLONG_MAX
#define LONG_LONG_MIN LLONG_MIN
#define ULONG_LONG_MAX ULLONG_MAX

// Declared so that a variable of the same name is the error that it is with g++.
extern "C" {
double gamma(double);
int dup(int), fork(), kill(int, int), nice(int), pause(), pipe(int *);
}

// Clang lets no array of variable length have first values. gcc.ts puts one of these second
// declarators in the place of \`= {0}\`. They do as g++ does, which leaves the first row of
// \`int a[n][n] = {0}\` unset but for a[0][0].
#define __ZEROED(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), nullptr)
#define __ZEROED_ROWS(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), \\
    __unset_row(!__builtin_constant_p(sizeof *a), *a + 1, sizeof *a - sizeof **a), nullptr)

inline void __unset_row(bool __varies, void *__rest, size_t __size)
    __attribute__((diagnose_if(__varies, "g++ leaves the first row unset", "warning"))) {
    if (__varies) __builtin_memset(__rest, -1, __size);
}
`;var pe=`// All of the C++ library that contests use, with what libstdc++ has and libc++ lacks. It is
// compiled once for all programs, and \`names.ts\` hides what g++ would not have brought in.

#include "c-library.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <complex>
#include <deque>
#include <forward_list>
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
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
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

extern "C" void __cout_was_lost(), __cout_overtook_printf();  // in checks.ts

// After sync_with_stdio(false), libstdc++ gives cout a buffer of its own, which goes straight to
// the file. What printf holds then comes out of order, and fclose(stdout) leaves this one behind.
template <int __size> class __UnsyncedOutput : public std::streambuf {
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
        std::cout.rdbuf(new __UnsyncedOutput<8191>);
    }
    return __was;
}
`;var fe={"climits limits.h memory:20 bits/stdc++.h":"CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_LONG_MAX LONG_LONG_MIN LONG_MAX LONG_MIN SHRT_MAX SHRT_MIN UCHAR_MAX UINT_MAX ULLONG_MAX ULONG_LONG_MAX ULONG_MAX USHRT_MAX","ctime time.h iostream ostream istream ios iomanip sstream fstream iterator memory chrono complex ranges:20 bits/stdc++.h":"CLOCKS_PER_SEC asctime clock clock_adjtime clock_getcpuclockid clock_getres clock_gettime clock_nanosleep clock_settime ctime daylight difftime dysize getdate getdate_err gmtime itimerspec localtime mktime nanosleep strftime strptime time timegm timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timespec_get timespec_getres timex timezone tzname tzset","cfloat float.h bits/stdc++.h":"DBL_MAX DBL_MIN FLT_MAX FLT_MIN","cstdio stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"EOF asprintf clearerr clearerr_unlocked cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t cookie_write_function_t ctermid cuserid dprintf fclose fcloseall fdopen feof ferror fflush fgetc fgetpos fgets fileno flockfile fmemopen fopen fopencookie fpos64_t fpos_t fprintf fputc fputs fread freopen fscanf fseek fseeko fsetpos ftell ftello ftrylockfile funlockfile fwrite getc getc_unlocked getchar getchar_unlocked getdelim getline getw obstack obstack_printf obstack_vprintf open_memstream pclose perror popen printf putc putc_unlocked putchar putchar_unlocked puts putw rename renameat renameat2 rewind scanf setbuf setbuffer setlinebuf setvbuf snprintf sprintf sscanf stderr stdin stdout tempnam tmpfile tmpnam ungetc vasprintf vdprintf vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf","cstdlib cmath stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"EXIT_FAILURE EXIT_SUCCESS RAND_MAX a64l abort abs aligned_alloc alloca arc4random arc4random_buf arc4random_uniform at_quick_exit atexit atof atoi atol atoll be16toh be32toh be64toh blkcnt64_t blkcnt_t blksize_t bsearch caddr_t canonicalize_file_name clearenv comparison_fn_t daddr_t dev_t div div_t drand48_data ecvt exit fcvt fd_mask fd_set fsblkcnt64_t fsblkcnt_t fsfilcnt64_t fsfilcnt_t fsid_t gcvt getenv getloadavg getpt getsubopt grantpt htobe16 htobe32 htole16 htole32 id_t initstate ino64_t ino_t key_t l64a labs ldiv ldiv_t le16toh le32toh le64toh llabs lldiv lldiv_t loff_t mblen mbstowcs mbtowc mkdtemp mkostemp mkostemps mkstemp mkstemps mktemp mode_t nlink_t on_exit pselect ptsname putenv qecvt qfcvt qgcvt qsort quad_t quick_exit rand random random_data realpath register_t rpmatch secure_getenv select setenv setstate srand srandom strfromd strfromf strfroml strtod strtof strtol strtold strtoll strtoq strtoul strtoull strtouq suseconds_t system u_char u_int u_int16_t u_int32_t u_int64_t u_int8_t u_long u_quad_t u_short uint ulong unlockpt unsetenv ushort","cstdio cwchar stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"FILE","cmath math.h random complex valarray bits/stdc++.h":"INFINITY M_E M_PI NAN acos acosf acosh acoshf acoshl acosl asin asinf asinh asinhf asinhl asinl atan atan2 atan2f atan2l atanf atanh atanhf atanhl atanl canonicalize canonicalizef canonicalizel cbrt cbrtf cbrtl ceil ceilf ceill copysign copysignf copysignl cos cosf cosh coshf coshl cosl daddl ddivl dfmal dmull double_t drem dremf dreml dsqrtl dsubl erf erfc erfcf erfcl erff erfl exp exp10 exp10f exp10l exp2 exp2f exp2l expf expl expm1 expm1f expm1l fabs fabsf fabsl fadd faddl fdim fdimf fdiml fdiv fdivl ffma ffmal finite finitef finitel float_t floor floorf floorl fma fmaf fmal fmax fmaxf fmaximum fmaximum_mag fmaximum_mag_num fmaximum_mag_numf fmaximum_mag_numl fmaximum_magf fmaximum_magl fmaximum_num fmaximum_numf fmaximum_numl fmaximumf fmaximuml fmaxl fmaxmag fmaxmagf fmaxmagl fmin fminf fminimum fminimum_mag fminimum_mag_num fminimum_mag_numf fminimum_mag_numl fminimum_magf fminimum_magl fminimum_num fminimum_numf fminimum_numl fminimumf fminimuml fminl fminmag fminmagf fminmagl fmod fmodf fmodl fmul fmull fpclassify frexp frexpf frexpl fromfp fromfpf fromfpl fromfpx fromfpxf fromfpxl fsqrt fsqrtl fsub fsubl gamma gammaf gammal getpayload getpayloadf getpayloadl hypot hypotf hypotl ilogb ilogbf ilogbl iscanonical iseqsig isfinite isgreater isgreaterequal isinf isinff isinfl isless islessequal islessgreater isnan isnanf isnanl isnormal issignaling issubnormal isunordered iszero j0 j0f j0l j1 j1f j1l jn jnf jnl ldexp ldexpf ldexpl lgamma lgammaf lgammal llogb llogbf llogbl llrint llrintf llrintl llround llroundf llroundl log log10 log10f log10l log1p log1pf log1pl log2 log2f log2l logb logbf logbl logf logl lrint lrintf lrintl lround lroundf lroundl math_errhandling modf modff modfl nan nanf nanl nearbyint nearbyintf nearbyintl nextafter nextafterf nextafterl nextdown nextdownf nextdownl nexttoward nexttowardf nexttowardl nextup nextupf nextupl pow powf powl remainder remainderf remainderl remquo remquof remquol rint rintf rintl round roundeven roundevenf roundevenl roundf roundl scalb scalbf scalbl scalbln scalblnf scalblnl scalbn scalbnf scalbnl setpayload setpayloadf setpayloadl setpayloadsig setpayloadsigf setpayloadsigl signbit signgam significand significandf significandl sin sincos sincosf sincosl sinf sinh sinhf sinhl sinl sqrt sqrtf sqrtl tan tanf tanh tanhf tanhl tanl tgamma tgammaf tgammal totalorder totalorderf totalorderl totalordermag totalordermagf totalordermagl trunc truncf truncl ufromfp ufromfpf ufromfpl ufromfpx ufromfpxf ufromfpxl y0 y0f y0l y1 y1f y1l yn ynf ynl","cstdint cinttypes stdint.h inttypes.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"INT16_MAX INT16_MIN INT32_MAX INT32_MIN INT64_MAX INT64_MIN INT8_MAX INT8_MIN SIZE_MAX UINT16_MAX UINT32_MAX UINT64_MAX UINT8_MAX int_fast16_t int_fast32_t int_fast64_t int_fast8_t int_least16_t int_least32_t int_least64_t int_least8_t intmax_t uint16_t uint32_t uint64_t uint8_t uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t uint_least8_t uintmax_t uintptr_t","cstddef cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdio.h time.h stdlib.h string.h math.h malloc.h memory.h unistd.h exception algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 ranges:20 span:20 bits/stdc++.h":"NULL","algorithm functional:17,20 valarray bits/stdc++.h":"__gcd adjacent_find all_of any_of binary_search copy_if copy_n count count_if equal_range find find_end find_first_of find_if find_if_not for_each generate generate_n includes inplace_merge is_partitioned is_sorted is_sorted_until max_element merge min_element minmax minmax_element next_permutation none_of nth_element partial_sort partial_sort_copy partition partition_copy partition_point prev_permutation random_shuffle remove_copy remove_copy_if remove_if replace replace_copy replace_copy_if replace_if reverse reverse_copy rotate rotate_copy search search_n set_difference set_intersection set_symmetric_difference set_union shuffle sort stable_partition stable_sort transform unique unique_copy upper_bound","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 ranges:20 span:20 bits/stdc++.h":"__lg back_insert_iterator back_inserter char_traits copy copy_backward equal fill fill_n front_insert_iterator front_inserter insert_iterator inserter is_permutation istreambuf_iterator iter_swap lexicographical_compare lower_bound make_move_iterator make_reverse_iterator max min mismatch move_backward move_iterator ostreambuf_iterator reverse_iterator swap_ranges","csignal unistd.h memory:20 bits/stdc++.h":"access acct alarm brk chdir chown chroot close close_range closefrom confstr copy_file_range crypt daemon dup dup2 dup3 eaccess endusershell environ euidaccess execl execle execlp execv execve execveat execvp execvpe faccessat fchdir fchown fchownat fdatasync fexecve fork fpathconf fsync ftruncate get_current_dir_name getcwd getdomainname getdtablesize getegid getentropy geteuid getgid getgroups gethostid gethostname getlogin getopt getpagesize getpass getpgid getpgrp getpid getppid getresgid getresuid getsid gettid getuid getusershell getwd group_member isatty lchown link linkat lockf lseek nice optarg opterr optind optopt pathconf pause pipe pipe2 pread profil pwrite read readlink readlinkat revoke rmdir sbrk setdomainname setegid seteuid setgid sethostid sethostname setlogin setpgid setpgrp setregid setresgid setresuid setreuid setsid setuid setusershell sleep socklen_t swab symlink symlinkat sync syncfs syscall sysconf tcgetpgrp tcsetpgrp truncate ttyname ttyslot ualarm unlink unlinkat usleep vfork vhangup write","numeric random bits/stdc++.h":"accumulate adjacent_difference inner_product iota partial_sum","cmath:17,20 math.h:17,20 type_traits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"add_const add_cv add_lvalue_reference add_pointer add_rvalue_reference add_volatile aligned_storage aligned_storage_t aligned_union aligned_union_t alignment_of common_type common_type_t conditional conditional_t decay decay_t declval enable_if enable_if_t extent false_type has_virtual_destructor integral_constant is_abstract is_arithmetic is_array is_assignable is_base_of is_class is_compound is_const is_constructible is_convertible is_copy_assignable is_copy_constructible is_default_constructible is_destructible is_empty is_enum is_final is_floating_point is_function is_fundamental is_integral is_literal_type is_lvalue_reference is_member_function_pointer is_member_object_pointer is_member_pointer is_move_assignable is_move_constructible is_null_pointer is_object is_pod is_pointer is_polymorphic is_reference is_rvalue_reference is_same is_scalar is_signed is_standard_layout is_swappable is_swappable_with is_trivial is_union is_unsigned is_void is_volatile make_signed make_signed_t make_unsigned make_unsigned_t rank reference_wrapper remove_all_extents remove_const remove_cv remove_extent remove_pointer remove_reference remove_volatile result_of result_of_t swap true_type underlying_type underlying_type_t void_t","cmath:17,20 math.h:17,20 exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"addressof forward move move_if_noexcept","bits/stdc++.h:20":"adjtime barrier binary_semaphore coroutine_handle coroutine_traits counting_semaphore futimes futimesat getitimer gettimeofday itimerval jthread latch lutimes noop_coroutine noop_coroutine_handle noop_coroutine_promise nostopstate nostopstate_t sem_clockwait sem_close sem_destroy sem_getvalue sem_init sem_open sem_post sem_t sem_timedwait sem_trywait sem_unlink sem_wait setitimer settimeofday source_location stop_callback stop_source stop_token suspend_always suspend_never timeradd timerclear timercmp timerisset timersub utimes","memory:20 bits/stdc++.h":"adopt_lock adopt_lock_t defer_lock defer_lock_t lock_guard mutex try_to_lock try_to_lock_t","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"advance distance next prev","memory bits/stdc++.h":"align allocate_shared atomic auto_ptr auto_ptr_ref bad_weak_ptr const_pointer_cast declare_no_pointers declare_reachable default_delete dynamic_pointer_cast enable_shared_from_this get_deleter get_pointer_safety kill_dependency make_shared make_unique memory_order owner_less pointer_safety raw_storage_iterator shared_ptr static_pointer_cast undeclare_no_pointers undeclare_reachable unique_ptr weak_ptr","cmath:20 math.h:20 exception:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"align_val_t hardware_constructive_interference_size hardware_destructive_interference_size launder","cmath:17,20 math.h:17,20 type_traits:17,20 exception:17,20 utility:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 tuple:17,20 bitset:17,20 numeric:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:17,20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit:17,20 numbers:20 bits/stdc++.h:17,20":"alignment_of_v bool_constant conjunction conjunction_v disjunction disjunction_v extent_v has_unique_object_representations has_unique_object_representations_v has_virtual_destructor_v invoke_result invoke_result_t is_aggregate is_invocable negation negation_v rank_v","memory:20 bits/stdc++.h:20":"allocate_shared_for_overwrite assume_aligned make_obj_using_allocator make_shared_for_overwrite make_unique_for_overwrite uninitialized_construct_using_allocator uses_allocator_construction_args","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map bitset iterator functional:17,20 memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"allocator allocator_traits","stack queue map unordered_set unordered_map tuple functional memory ranges:20 bits/stdc++.h":"allocator_arg allocator_arg_t","bits/stdc++.h:17,20":"any any_cast bad_any_cast chars_format from_chars from_chars_result make_any scoped_lock shared_mutex to_chars to_chars_result","map:17,20 unordered_set:17,20 unordered_map:17,20 tuple:17,20 functional:17,20 memory:17,20 ranges:20 bits/stdc++.h:17,20":"apply make_from_tuple","complex bits/stdc++.h":"arg complex complex_literals conj imag norm polar proj real","array functional:17,20 ranges:20 span:20 bits/stdc++.h":"array","ranges:20 span:20 bits/stdc++.h:20":"as_bytes as_writable_bytes dynamic_extent span","utility:17,20 bits/stdc++.h:17,20":"as_const","cassert assert.h bits/stdc++.h":"assert assert_perror","cmath:20 math.h:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"assignable_from common_reference_with common_with constructible_from convertible_to copy_constructible copyable default_initializable derived_from destructible equality_comparable equality_comparable_with equivalence_relation floating_point integral invocable movable move_constructible predicate ranges regular regular_invocable relation same_as semiregular signed_integral strict_weak_order swappable swappable_with totally_ordered totally_ordered_with unsigned_integral","cmath:17,20 math.h:17,20 random:17,20 complex:17,20 valarray:17,20 bits/stdc++.h:17,20":"assoc_laguerre assoc_laguerref assoc_laguerrel assoc_legendre assoc_legendref assoc_legendrel beta betaf betal comp_ellint_1 comp_ellint_1f comp_ellint_1l comp_ellint_2 comp_ellint_2f comp_ellint_2l comp_ellint_3 comp_ellint_3f comp_ellint_3l cyl_bessel_i cyl_bessel_if cyl_bessel_il cyl_bessel_j cyl_bessel_jf cyl_bessel_jl cyl_bessel_k cyl_bessel_kf cyl_bessel_kl cyl_neumann cyl_neumannf cyl_neumannl ellint_1 ellint_1f ellint_1l ellint_2 ellint_2f ellint_2l ellint_3 ellint_3f ellint_3l expint expintf expintl hermite hermitef hermitel laguerre laguerref laguerrel legendre legendref legendrel riemann_zeta riemann_zetaf riemann_zetal sph_bessel sph_besself sph_bessell sph_legendre sph_legendref sph_legendrel sph_neumann sph_neumannf sph_neumannl","bits/stdc++.h":"async basic_regex c16rtomb c32rtomb c8rtomb call_once cmatch codecvt_mode codecvt_utf16 codecvt_utf8 codecvt_utf8_utf16 condition_variable condition_variable_any consume_header cregex_iterator cregex_token_iterator csub_match cv_status feclearexcept fedisableexcept feenableexcept fegetenv fegetexcept fegetexceptflag fegetmode fegetround feholdexcept femode_t fenv_t feraiseexcept fesetenv fesetexcept fesetexceptflag fesetmode fesetround fetestexcept fetestexceptflag feupdateenv fexcept_t future future_category future_errc future_error future_status generate_header jmp_buf launch little_endian lock longjmp match_results mbrtoc16 mbrtoc32 mbrtoc8 notify_all_at_thread_exit once_flag packaged_task promise recursive_mutex recursive_timed_mutex regex regex_constants regex_error regex_iterator regex_match regex_replace regex_search regex_token_iterator regex_traits scoped_allocator_adaptor setjmp shared_future shared_lock shared_timed_mutex sigjmp_buf siglongjmp sigsetjmp smatch sregex_iterator sregex_token_iterator ssub_match sub_match this_thread thread timed_mutex try_lock type_index unique_lock wregex wsmatch wsregex_iterator wsregex_token_iterator wssub_match","chrono bits/stdc++.h":"atto centi chrono chrono_literals deca deci exa femto giga hecto kilo mega micro milli nano peta pico ratio ratio_add ratio_divide ratio_equal ratio_greater ratio_greater_equal ratio_less ratio_less_equal ratio_multiply ratio_not_equal ratio_subtract tera","cmath:20 math.h:20 exception algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array:20 bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"bad_alloc bad_array_new_length exception get_new_handler new_handler nothrow nothrow_t set_new_handler","exception iostream ostream istream ios iomanip sstream fstream iterator functional memory stdexcept chrono:20 complex optional:17,20 ranges:20 bits/stdc++.h":"bad_cast bad_typeid type_info","exception iostream ostream istream ios iomanip sstream fstream iterator memory stdexcept chrono:20 complex optional:17,20 ranges:20 bits/stdc++.h":"bad_exception current_exception exception_ptr get_terminate get_unexpected make_exception_ptr nested_exception rethrow_exception rethrow_if_nested set_terminate set_unexpected terminate terminate_handler throw_with_nested uncaught_exception uncaught_exceptions unexpected unexpected_handler","functional bits/stdc++.h":"bad_function_call bind function is_bind_expression is_placeholder mem_fn placeholders","optional:17,20 ranges:20 bits/stdc++.h:17,20":"bad_optional_access make_optional nullopt nullopt_t optional","variant:17,20 bits/stdc++.h:17,20":"bad_variant_access get_if holds_alternative monostate variant variant_alternative variant_alternative_t variant_npos variant_size variant_size_v visit","cstring string.h memory.h bits/stdc++.h":"basename bcmp bcopy bzero explicit_bzero ffs ffsl ffsll index memccpy memchr memcmp memcpy memfrob memmem memmove mempcpy memrchr memset rawmemchr rindex sigabbrev_np sigdescr_np stpcpy stpncpy strcasecmp strcasestr strcat strchr strchrnul strcmp strcoll strcpy strcspn strdup strdupa strerror strerrordesc_np strerrorname_np strfry strlen strncasecmp strncat strncmp strncpy strndup strndupa strnlen strpbrk strrchr strsep strsignal strspn strstr strtok strverscmp strxfrm","cmath:20 math.h:20 type_traits:20 exception:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bit:20 numbers:20 bits/stdc++.h:20":"basic_common_reference common_reference common_reference_t is_bounded_array is_constant_evaluated is_corresponding_member is_layout_compatible is_pointer_interconvertible_base_of is_pointer_interconvertible_with_class is_unbounded_array remove_cvref type_identity type_identity_t unwrap_ref_decay unwrap_ref_decay_t unwrap_reference unwrap_reference_t","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"basic_filebuf basic_fstream basic_ifstream basic_ios basic_iostream basic_istream basic_istringstream basic_ofstream basic_ostream basic_ostringstream basic_streambuf basic_string basic_stringbuf basic_stringstream filebuf fpos ios ios_base iostream istream ostream streambuf streamoff streampos streamsize string stringbuf u16streampos u16string u32streampos u32string wfilebuf wfstream wifstream wios wiostream wistream wistringstream wofstream wostream wostringstream wstreambuf wstreampos wstring wstringbuf wstringstream","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 iterator:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 string_view:20 ranges:20 bits/stdc++.h:20":"basic_osyncstream basic_syncbuf osyncstream syncbuf u8streampos u8string u8string_view wosyncstream wsyncbuf","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 bitset:17,20 iterator:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 string_view:17,20 ranges:20 bits/stdc++.h:17,20":"basic_string_view string_view string_view_literals u16string_view u32string_view wstring_view","utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"begin end initializer_list","random bits/stdc++.h":"bernoulli_distribution binomial_distribution cauchy_distribution chi_squared_distribution default_random_engine discard_block_engine discrete_distribution exponential_distribution extreme_value_distribution fisher_f_distribution gamma_distribution generate_canonical geometric_distribution independent_bits_engine knuth_b linear_congruential_engine lognormal_distribution mersenne_twister_engine minstd_rand minstd_rand0 mt19937 negative_binomial_distribution normal_distribution piecewise_constant_distribution piecewise_linear_distribution poisson_distribution random_device ranlux24 ranlux24_base ranlux48_base seed_seq shuffle_order_engine student_t_distribution subtract_with_carry_engine uniform_real_distribution weibull_distribution","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"bidirectional_iterator contiguous_iterator contiguous_iterator_tag default_sentinel default_sentinel_t disable_sized_sentinel_for forward_iterator identity incrementable incrementable_traits indirect_binary_predicate indirect_equivalence_relation indirect_result_t indirect_strict_weak_order indirect_unary_predicate indirectly_comparable indirectly_copyable indirectly_copyable_storable indirectly_movable indirectly_movable_storable indirectly_readable indirectly_readable_traits indirectly_regular_unary_invocable indirectly_swappable indirectly_unary_invocable indirectly_writable input_iterator input_or_output_iterator iter_common_reference_t iter_difference_t iter_reference_t iter_rvalue_reference_t iter_value_t mergeable output_iterator permutable projected random_access_iterator sentinel_for sized_sentinel_for sortable to_address unreachable_sentinel unreachable_sentinel_t weakly_incrementable","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"bidirectional_iterator_tag forward_iterator_tag input_iterator_tag iterator output_iterator_tag random_access_iterator_tag","string iostream ostream istream ios iomanip sstream fstream vector deque forward_list stack queue set map unordered_set unordered_map bitset numeric:17,20 iterator functional memory stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"binary_function binary_negate bind1st bind2nd binder1st binder2nd bit_and bit_not bit_or bit_xor const_mem_fun1_ref_t const_mem_fun1_t const_mem_fun_ref_t const_mem_fun_t divides equal_to greater greater_equal less less_equal logical_and logical_not logical_or mem_fun mem_fun1_ref_t mem_fun1_t mem_fun_ref mem_fun_ref_t mem_fun_t minus modulus multiplies negate not1 not2 not_equal_to plus pointer_to_binary_function pointer_to_unary_function ptr_fun unary_function unary_negate","functional:20 bits/stdc++.h:20":"bind_front","iomanip bits/stdc++.h":"bind_textdomain_codeset bindtextdomain dcgettext dcngettext dgettext dngettext get_money get_time gettext ngettext put_money put_time quoted resetiosflags setbase setfill setiosflags setprecision setw textdomain wbuffer_convert wstring_convert","numeric:20 memory:20 random:20 bit:20 bits/stdc++.h:20":"bit_cast bit_ceil bit_floor bit_width countl_one countl_zero countr_one countr_zero endian has_single_bit popcount rotl rotr","bitset bits/stdc++.h":"bitset","iostream ostream istream ios iomanip sstream fstream iterator memory:20 chrono:20 complex ranges:20 bits/stdc++.h":"boolalpha dec defaultfloat errc error_category error_code error_condition fixed generic_category hex hexfloat internal io_errc iostream_category is_error_code_enum is_error_condition_enum left make_error_code make_error_condition noboolalpha noshowbase noshowpoint noshowpos noskipws nounitbuf nouppercase oct right scientific showbase showpoint showpos skipws system_category system_error unitbuf uppercase","functional:17,20 bits/stdc++.h:17,20":"boyer_moore_horspool_searcher boyer_moore_searcher default_searcher invoke not_fn","cwchar string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"btowc fgetws fputws fwide mbrlen mbrtowc mbsinit mbsnrtowcs mbsrtowcs mbstate_t open_wmemstream wint_t","cstddef:17,20 cmath:17,20 math.h:17,20 utility:20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 bitset:17,20 numeric:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:17,20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 variant:17,20 ranges:20 span:20 bit:17,20 bits/stdc++.h:17,20":"byte","cstdlib cmath stdlib.h math.h malloc.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"calloc free malloc realloc reallocarray valloc","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex string_view:17,20 ranges:20 span:20 bits/stdc++.h":"cbegin cend crbegin crend rbegin rend","iostream bits/stdc++.h":"cerr cin clog cout","algorithm:17,20 functional:17,20 valarray:17,20 bits/stdc++.h:17,20":"clamp for_each_n sample","ctime cstdlib cmath time.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"clock_t clockid_t timer_t timeval","iostream ostream istream ios iomanip sstream fstream iterator memory chrono:20 complex ranges:20 bits/stdc++.h":"clone getcpu setns unshare","utility:20 bits/stdc++.h:20":"cmp_equal cmp_greater cmp_greater_equal cmp_less cmp_less_equal cmp_not_equal in_range","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"codecvt codecvt_base collate ctype ctype_base has_facet locale messages messages_base money_base money_get money_put moneypunct num_get num_put numpunct stod stof stoi stol stold stoll stoul stoull string_literals time_base time_get time_put to_string to_wstring use_facet","cmath:20 math.h:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"common_comparison_category common_comparison_category_t compare_partial_order_fallback compare_strong_order_fallback compare_three_way compare_three_way_result compare_three_way_result_t compare_weak_order_fallback is_eq is_gt is_gteq is_lt is_lteq is_neq partial_order partial_ordering strong_order strong_ordering three_way_comparable three_way_comparable_with weak_order weak_ordering","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 ranges:20 span:20 bits/stdc++.h:20":"common_iterator counted_iterator lexicographical_compare_three_way move_sentinel","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"construct_at","string iostream ostream istream ios iomanip sstream fstream vector deque stack queue bitset iterator functional memory stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"cref ref","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 string_view:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"data empty size","cmath:17,20 math.h:17,20 limits numeric:20 chrono random complex:17,20 valarray:17,20 bits/stdc++.h":"denorm_absent denorm_indeterminate denorm_present float_denorm_style float_round_style round_indeterminate round_to_nearest round_toward_infinity round_toward_neg_infinity round_toward_zero","deque stack queue bits/stdc++.h":"deque","cmath:20 math.h:20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"destroy destroy_at destroy_n","cmath:20 math.h:20 exception:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"destroying_delete destroying_delete_t","iostream ostream istream ios iomanip sstream fstream iterator memory:20 stdexcept chrono:20 complex ranges:20 bits/stdc++.h":"domain_error invalid_argument length_error logic_error out_of_range overflow_error range_error runtime_error underflow_error","clocale string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"duplocale freelocale lconv localeconv newlocale setlocale uselocale","iostream:20 ostream:20 istream:20 iomanip:20 sstream:20 fstream:20 memory:20 chrono:20 complex:20 bits/stdc++.h:20":"emit_on_flush flush_emit noemit_on_flush","iostream ostream istream iomanip sstream fstream memory:20 chrono:20 complex bits/stdc++.h":"endl ends flush","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 ranges:20 bits/stdc++.h:20":"erase","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 ranges:20 bits/stdc++.h:20":"erase_if","cerrno errno.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"errno error_t program_invocation_name program_invocation_short_name","utility bits/stdc++.h":"exchange rel_ops","numeric:17,20 random:17,20 bits/stdc++.h:17,20":"exclusive_scan gcd inclusive_scan lcm reduce transform_exclusive_scan transform_inclusive_scan transform_reduce","chrono:17,20 bits/stdc++.h:17,20":"filesystem ratio_equal_v ratio_greater_equal_v ratio_greater_v ratio_less_equal_v ratio_less_v ratio_not_equal_v","map unordered_set unordered_map tuple functional memory ranges:20 bits/stdc++.h":"forward_as_tuple ignore make_tuple tie tuple tuple_cat","forward_list bits/stdc++.h":"forward_list","csignal bits/stdc++.h":"fpregset_t greg_t gregset_t gsignal kill killpg mcontext_t psiginfo psignal raise sig_atomic_t sig_t sigaction sigaddset sigaltstack sigandset sigblock sigcontext sigdelset sigemptyset sigevent_t sigfillset siggetmask sighandler_t sighold sigignore siginfo_t siginterrupt sigisemptyset sigismember sigmask signal sigorset sigpause sigpending sigprocmask sigqueue sigrelse sigreturn sigset sigsetmask sigstack sigsuspend sigtimedwait sigval sigval_t sigwait sigwaitinfo ssignal stack_t sysv_signal tgkill ucontext_t","fstream bits/stdc++.h":"fstream ifstream ofstream","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"get","algorithm functional:17,20 memory valarray bits/stdc++.h":"get_temporary_buffer return_temporary_buffer","cstdlib cmath csignal stdlib.h math.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"gid_t uid_t useconds_t","valarray bits/stdc++.h":"gslice gslice_array indirect_array mask_array slice slice_array valarray","string iostream ostream istream ios iomanip sstream fstream vector queue unordered_set unordered_map bitset iterator functional memory stdexcept chrono:20 random complex string_view:17,20 optional:17,20 variant:17,20 ranges:20 bits/stdc++.h":"hash","cinttypes inttypes.h bits/stdc++.h":"imaxabs imaxdiv imaxdiv_t strtoimax strtoumax","cmath:17,20 math.h:17,20 utility:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 tuple:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"in_place in_place_index in_place_index_t in_place_t in_place_type in_place_type_t tuple_size_v","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"index_sequence index_sequence_for integer_sequence make_index_sequence make_integer_sequence tuple_element tuple_element_t tuple_size","cstdint cinttypes cstdlib cmath stdint.h inttypes.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 ranges:20 bits/stdc++.h":"int16_t int32_t int64_t int8_t","cstdint cinttypes csignal stdint.h inttypes.h unistd.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"intptr_t","algorithm queue functional:17,20 valarray bits/stdc++.h":"is_heap is_heap_until make_heap pop_heap push_heap sort_heap","cctype ctype.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"isalnum isalpha isascii isblank iscntrl isctype isdigit isgraph islower isprint ispunct isspace isupper isxdigit toascii tolower toupper","iterator ranges:20 bits/stdc++.h":"istream_iterator ostream_iterator","iomanip sstream chrono:20 complex bits/stdc++.h":"istringstream ostringstream stringstream","cmath math.h utility:20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit bits/stdc++.h":"iterator_traits","cmath:20 math.h:20 random:20 complex:20 valarray:20 bits/stdc++.h:20":"lerp","list bits/stdc++.h":"list","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"literals","cctype ctime cstdlib cstring cmath cwchar clocale ctype.h time.h stdlib.h string.h math.h memory.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 ranges:20 bits/stdc++.h":"locale_t","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 ranges:20 span:20 bits/stdc++.h":"make_pair pair piecewise_construct piecewise_construct_t","malloc.h":"mallinfo mallinfo2 malloc_info malloc_stats malloc_trim malloc_usable_size mallopt memalign pvalloc","map bits/stdc++.h":"map multimap","cstddef stddef.h malloc.h exception iostream ostream istream ios iomanip sstream fstream iterator memory stdexcept chrono:20 complex optional:17,20 ranges:20 span:20 bits/stdc++.h":"max_align_t offsetof","numeric:20 random:20 bits/stdc++.h:20":"midpoint","set bits/stdc++.h":"multiset set","cstddef climits cfloat cstdint cinttypes cctype cassert cerrno cstdarg cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdlib.h math.h malloc.h type_traits limits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"nullptr_t ptrdiff_t","algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 iterator:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 ranges:20 span:20 numbers:20 bits/stdc++.h:20":"numbers","cmath:17,20 math.h:17,20 limits algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 numeric:20 iterator:20 memory:20 stdexcept:20 chrono random complex:17,20 valarray:17,20 string_view:20 ranges:20 span:20 bits/stdc++.h":"numeric_limits","cstdio cstdlib cmath csignal stdio.h stdlib.h math.h malloc.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"off_t ssize_t","ctime cstdlib cmath csignal time.h stdlib.h math.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"pid_t","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 ranges:20 bits/stdc++.h:17,20":"pmr","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric:20 iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h":"pointer_traits","queue bits/stdc++.h":"priority_queue queue","memory:17,20 bits/stdc++.h:17,20":"reinterpret_pointer_cast","cstdio stdio.h malloc.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"remove","algorithm:20 valarray:20 bits/stdc++.h:20":"shift_left shift_right","ctime csignal time.h iostream ostream istream ios iomanip sstream fstream iterator memory chrono complex ranges:20 bits/stdc++.h":"sigevent","cstdlib cmath csignal stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"sigset_t","cstddef climits cfloat cstdint cinttypes cctype cassert cerrno cstdarg cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdio.h time.h stdlib.h string.h math.h malloc.h memory.h unistd.h type_traits limits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"size_t","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 string_view:20 ranges:20 span:20 bits/stdc++.h:20":"ssize","stack bits/stdc++.h":"stack","ctime cstdlib cmath csignal time.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"time_t timespec","ctime cwchar time.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"tm","array:20 functional:20 ranges:20 span:20 bits/stdc++.h:20":"to_array","cstddef:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"to_integer","iostream ostream istream ios iomanip sstream fstream memory:20 chrono:20 complex bits/stdc++.h":"towctrans towlower towupper","algorithm functional:17,20 random valarray bits/stdc++.h":"uniform_int_distribution","algorithm:20 functional:20 random:20 valarray:20 bits/stdc++.h:20":"uniform_random_bit_generator","vector deque stack queue functional:17,20 memory random bits/stdc++.h":"uninitialized_copy uninitialized_copy_n uninitialized_fill uninitialized_fill_n","vector:17,20 deque:17,20 stack:17,20 queue:17,20 functional:17,20 memory:17,20 random:17,20 bits/stdc++.h:17,20":"uninitialized_default_construct uninitialized_default_construct_n uninitialized_move uninitialized_move_n uninitialized_value_construct uninitialized_value_construct_n","unordered_map functional:17,20 bits/stdc++.h":"unordered_map unordered_multimap","unordered_set bits/stdc++.h":"unordered_multiset unordered_set","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map tuple bitset iterator functional memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"uses_allocator","stack:17,20 queue:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 tuple:17,20 functional:17,20 memory:17,20 ranges:20 bits/stdc++.h:17,20":"uses_allocator_v","cstdarg stdarg.h bits/stdc++.h":"va_arg va_copy va_end va_start","cstdarg cstdio stdarg.h stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"va_list","vector queue functional:17,20 random bits/stdc++.h":"vector","ranges:20 bits/stdc++.h:20":"views","iostream istream iomanip sstream fstream chrono:20 complex bits/stdc++.h":"ws"};var S=[14,17,20],Qe=new Map(Object.entries(fe).flatMap(([e,t])=>{let r=e.split(" ").map(s=>s.split(":"));return t.split(" ").map(s=>[s,r])}));function y(e){let t=/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;return e.replace(t,r=>r.replace(/[^\n"]/g," "))}function q(e){return[...e.replace(/\/\*[\s\S]*?\*\//g,"").matchAll(/^\s*#\s*include\s*[<"]([\w./+]+)[>"]/gm)].map(([,r])=>r)}function C(e,t){return(Qe.get(e)??[]).filter(([,s])=>s?.includes(`${t}`)??!0).map(([s])=>s)}function O(e,t,r){let s=C(e,r);return q(t).some(i=>s.includes(i))}function ge(e,t){let r=y(e).replace(/^\s*#\s*include.*|(?:\.|->)\s*\w+/gm,""),s=q(e);return[...new Set(r.match(/\w+/g))].filter(i=>{let a=C(i,t);return a.length&&!s.some(o=>a.includes(o))})}var w="main.cpp",V="__own",Z={"c-library.h":ue,"library.h":pe,bits:{"stdc++.h":"#include <cassert>"},__assertion_handler:`#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`},et={regex:/regex/,any:/\bstd::any\b|any_cast/,charconv:/_chars\b/,mutex:/mutex/,thread:/thread\b/,atomic:/atomic/,csignal:/\bSIG[A-Z]+\b/},tt=/^(?:c(?!hrono|omplex|harconv)\w+|\w+\.h)$/;function W(e,t){let r=e.language==="c"?[]:ge(e.program,t);return{...e,standard:t,hidden:r}}function he({program:e,standard:t}){return`include/${t===14&&q(e).every(s=>tt.test(s))?"c-library.h":"library.h"}`}function be(e){let{program:t,language:r,needsFiles:s,hidden:i,lacksMainsType:a}=e,o=s?[]:["#define ONLINE_JUDGE 1"],c=q(t);if(r==="c")return c.includes("stdlib.h")&&o.push("#include <sys/types.h>"),o.join(`
`);let _=c.includes("bits/stdc++.h")?y(t):"",m=Object.entries(et).filter(([,n])=>n.test(_)),p=[...i.length?c:[],...m.map(([n])=>n)];for(let n of p)o.push(`#if __has_include(<${n}>)
#include <${n}>
#endif`);for(let n of[...i,"gets"])o.push(`#undef ${n}`),/[a-z]/.test(n)&&o.push(`#define ${n} ${n}${V}`);return a&&o.push("#define main(...) int main(__VA_ARGS__)"),o.join(`
`)}var rt=/^(?=\S+ (?:fatal error|error|warning): )/m,st=new RegExp(`^${w}:(\\d+):(\\d+):`,"m"),it=/^\S*prelude\.h:.* note: .*\n(?: .*\n)*|^\d+ \w+ .*generated\.\n|^In file included from .*\n/gm;function K(e){return e.replace(it,"").replaceAll(V,"").split(rt).flatMap(r=>{let[,s,i]=/^\S+ (?:fatal )?(error|warning): (.*)/.exec(r)??[],[,a,o]=st.exec(r)??[],c={line:Number(a)||void 0,column:Number(o)};return s?[{isError:s==="error",...c,text:i,message:r}]:[]})}function G(e,{line:t=1,column:r}){let s=e.split(`
`),i=new TextEncoder().encode(s[t-1]).subarray(0,r-1);return[...s.slice(0,t-1),new TextDecoder().decode(i)].join(`
`)}function M({text:e}){let t=/^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/,r=/^no (?:member|type) named '(\w+)' in (?:namespace 'std(?:::ranges)?'|the global namespace)/;return(t.exec(e)??r.exec(e))?.[1]}function J({text:e}){return/^(?:reference to|redefinition of) '(\w+)' (?:is ambiguous|as different)/.exec(e)?.[1]}var at=[["odd-space",/error: .*(?:<U\+(?:200B|FEFF)>|Unicode character as whitespace)/],["dash",new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n[^"]*?${de.source}`)],["wide",new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n.*?${me.source}`)],["cpp.void-main",/error: 'main' must return 'int'/],["cpp.too-large",/error: (?:array is too large|initial memory too large)/],["cpp.semicolon",/error: expected ';'/],["brackets",/error: (?:expected '[)}\]]'|extraneous closing brace|function definition is not)/],["cpp.windows",/error: '(?<name>[Ww]indows\.h|conio\.h|stdafx\.h|pch\.h|io\.h)' file not found/],["cpp.gcc-only",/error: '(?<name>(?:ext|tr1|bits|sys)\/.*?)' file not found/,"unsupported"],["cpp.gcc-only",/error: .*'(?<name>_Find_\w+|__(?:gnu|builtin|detail)\w*|__float128)'/,"unsupported"],["cpp.gcc-only",/note: non-constexpr function '(?<name>sqrt|pow|log\d*|ceil|floor|round|strlen|abs)'/,"unsupported"],["cpp.too-hard",/error: (?:.*only meant to be used on x86|invalid .* in asm)|depth of 128/,"unsupported"],["cpp.long",/conflicting types .*'u?int64_t'.*long'|conflicting types .*long'.*'u?int64_t'/,"unsupported"],["cpp.header",/error: '(?<name>.+?)' file not found/],["cpp.gets",/error: use of undeclared identifier 'gets'/],["cpp.std",/error: .* '(?<name>\w+)'; did you mean 'std::\k<name>'/],["cpp.undeclared",/error: (?:use of undeclared identifier|unknown type name) '(?<name>.+?)'/],["cpp.taken",/error: (?:reference to|redefinition of) '(?<name>\w+)' (?:is ambiguous|as diff)/],["cpp.twice",/error: redefinition of '(?<name>\w+)'/],["cpp.arrows",/error: invalid operands to binary expression \('(?:std::)?(?:i|o|basic_o)stream/],["no-system",/undefined symbol: (?:fork|pipe|popen|pthread_|socket|exec|\w*setjmp|longjmp|[gs]etrlimit)/,"unsupported"],["cpp.too-hard",/undefined symbol: _[_Z]/,"unsupported"],["cpp.no-body",/undefined symbol: (?<name>.+)/]],nt=[["cpp.i64",/warning: .*\[-Wformat.*\n.*%I64/],["cpp.ampersand",/warning: format specifies type '[\w ]+\*'.* argument has type '[\w ]+'/],["cpp.format",/warning: format specifies type '(?<wanted>.+?)'.* has (?:underlying )?type '(?<found>.+?)'/],["cpp.format-count",/warning: (?:more '%' conversions than|data argument not used)/],["cpp.format-unknown",/warning: (?:invalid conversion|incomplete format) specifier/],["cpp.first-row",/warning: g\+\+ leaves the first row unset/],["cpp.no-return",/warning: non-void function does not return a value/],["cpp.uninitialised",/warning: variable '(?<name>\w+)' is (?:used )?uninitialized/]];function ye(e,t){let[r]=t,s={fault:"compile-error",line:r.line,message:r.message},i=t.map(a=>a.message).join("");return{..._e({...s,...ot(e,r)},at),message:i}}function ot(e,t){let{program:r,language:s,standard:i}=e;if(t.text.startsWith("variable-sized object may not")&&s!=="c")return{fault:"unsupported",cause:"cpp.vla"};let a=M(t)??J(t)??"",c=S.flatMap(m=>C(a,m)).find(m=>s!=="c"||/^\w+\.h$/.test(m));if(!c)return;let _=O(a,r,i);if(J(t))return _||s==="c"?void 0:{fault:"unsupported",cause:"cpp.taken-here",values:{name:a}};if(!_)return{cause:"cpp.missing-header",values:{name:a,header:c}};if(!(s==="c"||t.text.includes(`'std::${a}'`)))return/using\s+namespace\s+std|std\s*::\s*\w/.test(r)?{fault:"unsupported",cause:"cpp.gcc-only",values:{name:a}}:{cause:"cpp.std",values:{name:a}}}function we(e){let t=new Map;for(let[r,s]of nt)for(let{line:i,message:a}of e){let o=s.exec(a);!o||!i||t.has(i)||t.set(i,{line:i,cause:r,values:{...o.groups},message:a})}return[...t.values()].sort((r,s)=>r.line-s.line)}function j(e,t){let r=n=>t().getUint32(n,!0);function s(n){let l=new Uint8Array(t().buffer,n);return new TextDecoder().decode(l.subarray(0,l.indexOf(0)))}let i=n=>s(r(n))===w?r(n+4):void 0,a=n=>s(r(n+12)+4).replace(/^'(.*?)'.*/,"$1");function o(n,l,u){throw new g({fault:"crash",cause:n,values:u,line:l&&i(l)})}function c(n,l=12){let u=i(n),d=s(r(n+l)+4);if(d==="'long'"||u&&/'(?:unsigned )?long'/.test(d))throw new g({fault:"unsupported",cause:"cpp.long",line:u})}function _(n){let l=e.split(`
`)[(i(n)??0)-1]??"";return/[+-]/.test(String.fromCharCode(new TextEncoder().encode(l)[r(n+8)-1]))}function m(n,l){if(_(n))return;let d=t().getUint16(r(n+16)+2,!0)>>1>5?`${t().getBigInt64(l,!0)}`:l;o("cpp.index",n,{index:d,type:a(n)})}let p={__ubsan_handle_out_of_bounds:m,__ubsan_handle_implicit_conversion:n=>c(n,16),__ubsan_handle_float_cast_overflow:n=>c(n,16),__ubsan_handle_divrem_overflow:n=>o("division",n),__ubsan_handle_missing_return:n=>o("cpp.no-return",n),__ubsan_handle_vla_bound_not_positive:n=>o("cpp.length",n),__ubsan_handle_shift_out_of_bounds:n=>c(n),out_of_memory(){throw new g(U)},exception_thrown(n){throw new g({fault:"crash",message:`${s(n).replace(/^\D*\d+/,"")} was thrown`})}};for(let n of["add","sub","mul","negate"])p[`__ubsan_handle_${n}_overflow`]=l=>c(l);for(let n of["1","2","4","8","16","_n"]){let l=(u,d)=>u<4096?"cpp.pointer":d;p[`__asan_report_load${n}`]=u=>o(l(u,"cpp.read")),p[`__asan_report_store${n}`]=u=>o(l(u,"cpp.write"))}return p}var ct=["XMLHttpRequest","WebSocket","WebTransport","EventSource","Worker"];async function B({folder:e,packed:t}){let r=Object.values(t).reduce((c,_)=>c+_),s=0,i=0;function a(c){s+=c,!(s/r<(i+1)/100)&&(i=Math.floor(100*s/r),F({progress:s/r}))}let o=new Map;await Promise.all(Object.entries(t).map(async([c,_])=>{o.set(c,await lt(`${e}${c}.bin`,_,a))}));for(let c of ct)Reflect.deleteProperty(self,c);return self.fetch=async c=>{let _=String(c).replace(e,""),m=o.get(_);if(!m)throw new TypeError("this page gives a program no network");return o.delete(_),new Response(m,{headers:{"Content-Type":"application/wasm"}})},o}async function lt(e,t,r){let s=await fetch(e);if(!s.ok||!s.body)throw new Error(`${s.status} ${e}`);let i=s.body.pipeThrough(new DecompressionStream("gzip")).getReader(),a=new Uint8Array(t),o=0;for(let c=await i.read();!c.done;c=await i.read())a.set(c.value,o),o+=c.value.length,r(c.value.length);return a}var x=class extends Error{},T;async function ve(e){await B(e),T=await import(`${e.folder}bundle.js`),await T.runLLVM(null,{},{fetchProgress(){}})}async function I(e,t){return(await $(e,t)).made}async function $(e,t){let r=[],s=[],i=c=>_=>c.push(_?.slice()??""),a=e[0]==="wasm-ld"?T.runLLVM:T.runClang,o={stdout:i(r),stderr:i(s),decodeASCII:!1};try{await a([...e,"-o","-"],t,o)}catch(c){throw c instanceof T.Exit?new x(await new Blob(s).text()):c}return{made:new Uint8Array(await new Blob(r).arrayBuffer()),said:await new Blob(s).text()}}var mt=/^format specifies type (.+) but the argument has (?:underlying )?type (.+) \[/,Q=new RegExp("(?<!\\blong\\s+)\\blong\\b(?!\\s+(?:long|double|(?:unsigned|int)\\s+long))|\\b\\d+u?lu?\\b","i");function ke(e,t){let r=y(e.program);function s(n,l){let u=n.exec(r);return u?{...l,line:r.slice(0,u.index).split(`
`).length}:void 0}function i(n,l){let u=t.find(n);return u&&{...l,line:u.line,message:u.message}}let a=n=>l=>n.test(l.text),o=(n,l={})=>({fault:"compile-error",cause:n,values:l}),c=n=>({fault:"unsupported",cause:n});function _(){let n=!O("sort",e.program,e.standard),l=o("cpp.missing-header",{name:"max({\u2026})",header:"algorithm"});return s(/#[ \t]*define\s+int\s+long\b(?=[\s\S]*#\s*include\s*<(?:[a-z_]+|bits.*)>)/,o("cpp.early-define"))??(n?s(/\b(?:max|min)\s*\(\s*\{/,l):void 0)??i(u=>dt(u,r),o("cpp.array-parameter"))??i(a(/^constant expression evaluates to .* cannot be narrowed/),o())}let m=(/\bmain\b/.test(r)?void 0:o("cpp.no-main"))??(e.language==="c"?s(/\bvoid\s+main\b/,c("cpp.void-main-in-c")):_())??i(a(/\[-Wunsequenced/),c("cpp.order"))??i(n=>xe(n)==="on Linux",c("cpp.format-width"))??s(/\*\s*\*[^;]*alloc\s*\([^;]*sizeof\s*\(\s*int\s*\)/,c("cpp.pointer-size"))??(/int64_t/.test(r)?s(/\b(?:max|min)\s*\([^;]*\dll\b/i,c("cpp.long")):void 0),p=i(n=>xe(n)==="here",c("cpp.format-width"))??i(a(/conversion .* to .*'(?:unsigned )?long'/),c("cpp.long"))??(Q.test(r)?i(a(/^shift count >=|^overflow in .* 'long'/),c("cpp.long")):void 0)??s(/\bU?LONG_M(?:AX|IN)\b|(?:sizeof\s*\(|numeric_limits\s*<)\s*long\s*[)>]/,c("cpp.long"));return{failure:m,doubt:p}}function dt(e,t){if(!e.text.includes("[-Wvla-cxx-extension"))return!1;let r=G(t,e),s=i=>r.split(i).length;return s("{")===s("}")&&s("(")>s(")")}function xe({text:e}){let t=mt.exec(e)?.slice(1)??[];if(!t.every(o=>/\b(?:int|long|short|char|bool|size_t)\b/.test(o)))return;let r=o=>new Set(t.map(c=>o.test(c))).size>1,s=r(/\*/)?void 0:t[0]?.includes("*");if(s===void 0)return;let[i,a]=[r(/long long/),s&&r(/long|size_t/)];if(i!==a)return i?"here":"on Linux"}var _t=[[20,/'auto' not allowed in function|<=>|'(?:concept|requires|consteval|constinit|char8_t)'/],[20,/named '(?:contains|starts_with|ends_with)'|cannot be defaulted|may be defaulted/],[17,/requires template arguments|too few template arguments|'auto' not allowed in template/],[17,/named '(?:try_emplace|insert_or_assign|extract|\w+_v)'|constexpr|constant expression/],[20,/no matching constructor for initialization of '\w+'|constexpr|constant expression/]];function Ae(e,t){if(e.language==="c")return;let[r]=t,s=G(e.program,r),i=e.program.slice(s.length);if(/^main\s*\(/.test(i)&&r.text.startsWith("a type specifier is required"))return e.lacksMainsType?void 0:{...e,lacksMainsType:!0};if(r.text.startsWith("variable-sized object may not be initialized")){let a=ft(s,i);return a===e.program?void 0:{...e,program:a}}return ut(e,t)??pt(e,t)}function ut(e,t){let[r]=t,s=M(r),i=c=>!!s&&O(s,e.program,c),a=c=>i(c)&&!i(e.standard)||_t.some(([_,m])=>_===c&&m.test(r.text)),o=S.find(c=>c>e.standard&&a(c));return o?W(e,o):void 0}function pt(e,t){let r=t.map(M),s=t.map(({text:a})=>/^no (?:member|type|template) named '(\w+)'/.exec(a)?.[1]),i=e.hidden.filter(a=>r.includes(a)||!s.includes(a));return i.length<e.hidden.length?{...e,hidden:i}:void 0}function ft(e,t){let[r="",s]=/(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(y(e))??[],[i,a,o]=/^([^;={]*)=? *\{[{ ]*(0|false)?(?: *\})+/.exec(t)??[];if(!i||!s)return e+t;let c=o&&/\]\s*\[/.test(r+a)?"__ZEROED_ROWS":"__ZEROED";return`${e}${a}, ${c}(${s})${t.slice(i.length)}`}var Ee=`// Linked into every program: where WebAssembly's C library differs from Linux's, this follows Linux.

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

// Programs write \`return !puts(\u2026)\`, which needs the count that Linux gives. Here it would be 0.
int __wrap_puts(const char *text) { return __real_puts(text) < 0 ? -1 : strlen(text) + 1; }

// system("pause") fails, and the program goes on.
[[gnu::weak]] int system(const char *) { return 127 << 8; }

// C programs may still call it.
[[gnu::weak]] char *gets(char *line) {
    if (!fgets(line, 1 << 30, stdin)) return nullptr;
    line[strcspn(line, "\\n")] = 0;
    return line;
}
}
`;var Se=/^(define [^@]*(@[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm,ht=/^ {2}(?:(%\S+) = )?(call [^@%]*?(\S+) (@[^(]+)\(.*)/,bt=`
declare ptr @enter_call(i32)
declare void @leave_call()
declare void @finish_call()
@is_inner_call = external global i8
@call_result = external global [16 x i8], align 16
`;function Oe(e){let t=new Map;for(let[,,i,a]of e.matchAll(Se))a.includes("@llvm.stacksave")||t.set(i,a.match(/@[^(\s]+(?=\()/g)??[]);let r=new Set([...t.keys()].filter(i=>yt(i,t)));return e.replace(Se,(i,a,o,c)=>r.has(o)?`${a.replace(/ #\d+ /," presplitcoroutine$&")}
${wt(c,r)}}`:i)+bt}function yt(e,t){let r=new Set(t.get(e));for(let s of r)for(let i of t.get(s)??[])r.add(i);return r.has(e)}function wt(e,t){let r=[],s=new Map,i="entry",a="void";function o(){let m=`co.part${r.length}`;r.push(`%${m}.state = call i8 @llvm.coro.suspend(token none, i1 false)`),r.push(`switch i8 %${m}.state, label %co.out [i8 0, label %${m}]`,`${m}:`),s.set(i,m)}let[,c,_]=/^(entry:\n(?:.* = alloca .*\n)*)([\s\S]*)/.exec(e)??[];r.push(c,"%co.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)","%co.size = call i32 @llvm.coro.size.i32()","%co.memory = call ptr @enter_call(i32 %co.size)","%co.frame = call ptr @llvm.coro.begin(token %co.id, ptr %co.memory)"),o();for(let m of _.split(`
`)){i=/^(\S+):/.exec(m)?.[1]??i;let[,p,n,l,u]=ht.exec(m)??[],[d,R,z]=/^ {2}ret (\S+) ?(.*)/.exec(m)??[];t.has(u)?(r.push("store i8 1, ptr @is_inner_call"),r.push(p?`%co.unready${r.length} = ${n}`:n),o(),p&&r.push(`${p} = load ${l}, ptr @call_result`)):d?(a=R,z&&r.push(`store ${R} ${z}, ptr @call_result`),r.push("call void @leave_call()","br label %co.out")):r.push(m)}return r.push("co.out:","call void @llvm.coro.end(ptr null, i1 false, token none)"),r.push("call void @finish_call()"),a==="void"?r.push(`ret void
`):r.push(`%co.result = load ${a}, ptr @call_result`,`ret ${a} %co.result
`),r.join(`
`).replace(/, %(\S+) \]/g,(m,p)=>`, %${s.get(p)??p} ]`)}var Ie=`// Linked into every program: the run-time half of AddressSanitizer, which Clang does not ship for
// this target. The compiler checks each access against a shadow byte for every 8 bytes of memory.
// This file keeps those bytes true, and \`checks.ts\` receives the reports.

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

using Address = unsigned long;

const Address ADDRESSES = 1 << 30;  // all that the shadow covers
const Address HEAP_LIMIT = HEAP_MEGABYTES << 20;
const Address MARGIN = 32;  // forbidden bytes on each side of a block
const char FORBIDDEN = 0xfa;
const char UNSET = 0xff;  // as -ftrivial-auto-var-init fills local variables

extern "C" signed char *__asan_shadow_memory_dynamic_address;
#define shadow __asan_shadow_memory_dynamic_address
signed char *shadow;
static Address heap_used;
static char unset;  // what is put in the place of UNSET

static void mark(Address start, Address size, char value) {
    memset(shadow + start / 8, value, size / 8);
}

// Allow \`size\` bytes from \`start\`, and forbid what follows up to \`end\`.
static void fence(Address start, Address size, Address end) {
    Address whole = size & ~7;
    mark(start + whole, end - start - whole, FORBIDDEN);
    if (size > whole) shadow[(start + whole) / 8] = size - whole;
}

static Address round_up(Address size) { return (size + MARGIN - 1) & -MARGIN; }

extern "C" {

void __asan_report_load_n(Address, Address);
void __asan_report_store_n(Address, Address);
[[noreturn]] void out_of_memory();
[[noreturn]] void exception_thrown(const char *type);
bool __starts_as_zeros();
void *__real_malloc(Address);
void __real_free(void *);
extern char __heap_base;

int __asan_option_detect_stack_use_after_return;

void __asan_init() {
    if (Address(&__heap_base) > ADDRESSES) out_of_memory();
    // Not a global array, since an object file would spell out each of its zeros.
    shadow = static_cast<signed char *>(sbrk(ADDRESSES / 8));
    if (shadow == (void *)-1) out_of_memory();
    mark(0, 4096, FORBIDDEN);  // null pointers
    unset = __starts_as_zeros() ? 0 : UNSET;
}

struct Global {
    Address start, size, size_with_margin, unused[5];
};

void __asan_register_globals(Global *globals, Address count) {
    for (Global *each = globals; each < globals + count; each++)
        fence(each->start, each->size, each->start + each->size_with_margin);
}

// Local arrays, of fixed and of variable length.
#define SET_SHADOW(value) \\
    void __asan_set_shadow_##value(char *bytes, Address count) { memset(bytes, 0x##value, count); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3)

void __asan_alloca_poison(Address start, Address size) {
    mark(start - MARGIN, MARGIN, FORBIDDEN);
    fence(start, size, start + round_up(size) + MARGIN);
}

void __asan_allocas_unpoison(Address top, Address bottom) {
    if (top && top < bottom) mark(top, bottom - top, 0);
}

// Nothing here returns from an exception or unloads a program.
void __asan_handle_no_return() {}
void __asan_unregister_globals(Global *, Address) {}
void __asan_before_dynamic_init(const char *) {}
void __asan_after_dynamic_init() {}
void __asan_version_mismatch_check_v8() {}

// The library checks a container's indexes itself.
using Place = const void *;
void __sanitizer_annotate_contiguous_container(Place, Place, Place, Place) {}
void __sanitizer_annotate_double_ended_contiguous_container(Place, Place, Place, Place, Place, Place) {}

static bool is_allowed(const void *bytes, Address size) {
    Address start = Address(bytes), end = start + size;
    if (!size) return true;
    if (end < start || end > ADDRESSES) return false;
    for (Address each = start / 8; each < end / 8; each++)
        if (shadow[each]) return false;
    signed char last = shadow[end / 8];
    return end % 8 == 0 || last == 0 || last >= int(end % 8);
}

void __asan_loadN(const void *from, Address size) {
    if (!is_allowed(from, size)) __asan_report_load_n(Address(from), size);
}

void __asan_storeN(void *to, Address size) {
    if (!is_allowed(to, size)) __asan_report_store_n(Address(to), size);
}

void *__asan_memset(void *to, int value, Address size) {
    __asan_storeN(to, size);
    return memset(to, char(value) == UNSET ? unset : value, size);
}

void *__asan_memmove(void *to, const void *from, Address size) {
    __asan_loadN(from, size);
    __asan_storeN(to, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, Address size) {
    return __asan_memmove(to, from, size);
}

// The heap. A block's size is noted in the margin before it.
static Address &size_of(void *block) { return static_cast<Address *>(block)[-1]; }

static void *allocate(Address size, char filling) {
    Address total = MARGIN + round_up(size) + MARGIN;
    if (size > HEAP_LIMIT || (heap_used += total) > HEAP_LIMIT) out_of_memory();
    Address start = Address(__real_malloc(total)) + MARGIN;
    if (start == MARGIN || start + total > ADDRESSES) out_of_memory();
    mark(start - MARGIN, MARGIN, FORBIDDEN);
    mark(start, size, 0);
    fence(start, size, start - MARGIN + total);
    size_of((void *)start) = size;
    return memset((void *)start, filling, size);
}

void *__wrap_malloc(Address size) { return allocate(size, unset); }

void *__wrap_calloc(Address count, Address size) {
    if (size && count > HEAP_LIMIT / size) out_of_memory();
    return allocate(count * size, 0);
}

void __wrap_free(void *block) {
    if (!block) return;
    Address start = Address(block), size = size_of(block);
    bool is_ours = shadow[start / 8 - 1] == FORBIDDEN;  // aligned_alloc's blocks have no margin
    if (!is_ours) return __real_free(block);
    __asan_storeN(block, size);  // freed already?
    mark(start, round_up(size), FORBIDDEN);
    heap_used -= MARGIN + round_up(size) + MARGIN;
    __real_free((void *)(start - MARGIN));
}

void *__wrap_realloc(void *block, Address size) {
    void *moved = __wrap_malloc(size);
    if (block) memcpy(moved, block, size < size_of(block) ? size : size_of(block));
    __wrap_free(block);
    return moved;
}

// The calls that \`recursion.ts\` has moved to the heap. A coroutine's frame starts with \`resume\`.
struct Call {
    Call *caller;
    alignas(16) void (*resume)(void *frame);
};
static Call *innermost;
bool is_inner_call;
alignas(16) char call_result[16];

void *enter_call(Address size) {
    Call *call = static_cast<Call *>(__wrap_malloc(sizeof(Call) + size));
    call->caller = innermost;
    innermost = call;
    return &call->resume;
}

void leave_call() {
    Call *done = innermost;
    innermost = done->caller;
    __wrap_free(done);
}

// An inner call is left to the loop that already runs its caller.
void finish_call() {
    Call *last = is_inner_call ? innermost : innermost->caller;
    is_inner_call = false;
    while (innermost != last) innermost->resume(&innermost->resume);
}

// This Clang cannot unwind the stack, so the first exception ends the run.
struct TypeInfo {
    void *methods;
    const char *name;
};
void *__cxa_allocate_exception(Address size) { return __real_malloc(size); }
void __cxa_throw(void *, TypeInfo *type, void *) { exception_thrown(type->name); }
}
`;var xt=128,te=[["clang++","-O1","-Iinclude","-fno-finite-loops","-Wno-everything","-Werror=unicode-whitespace"],["-Wformat","-Wuninitialized","-Wreturn-type","-Wuser-defined-warnings","-Wno-error=return-mismatch"],["-Wunsequenced","-Wshift-count-overflow","-Winteger-overflow"],["-Wvla-cxx-extension","-Wconstant-conversion","-Wliteral-conversion"],["-Wc++11-narrowing","-Wno-error=c++11-narrowing"],["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE","-D_WASI_EMULATED_PROCESS_CLOCKS"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION","-D_WASI_EMULATED_SIGNAL"],["-fconstexpr-depth=128"],["-fignore-exceptions"],["-fsanitize=address,array-bounds,integer-divide-by-zero,return,vla-bound"],["-fno-sanitize-merge","-ftrivial-auto-var-init=pattern"],["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],["-mllvm","-asan-force-dynamic-shadow","-fno-sanitize-address-globals-dead-stripping"],["-fsanitize-address-use-after-return=never","-fno-sanitize-address-use-after-scope"]].flat(),kt="-fsanitize=signed-integer-overflow,unsigned-integer-overflow,shift,implicit-integer-truncation,float-cast-overflow",At=[["wasm-ld","--strip-all","--allow-undefined-file=imports.txt","-L/usr/lib/wasm32-wasip1"],["/usr/lib/wasm32-wasip1/crt1-command.o","support.o","main.o","-lc++","-lc++abi"],["-lc-printscan-long-double","-lc","-lwasi-emulated-process-clocks","-lwasi-emulated-signal"],["/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],["--wrap=malloc","--wrap=calloc","--wrap=realloc","--wrap=free"],["--wrap=puts","--wrap=vfprintf","--wrap=vfscanf"],["--stack-first","-z",`stack-size=${xt*1048576}`]].flat(),Et=["at_line","__starts_as_zeros","__cout_was_lost","__cout_overtook_printf"],Re,Ne=new Map;async function St(e){await ve(e);let t=["-O1","-fno-builtin",`-DHEAP_MEGABYTES=${256}`],r={"support.cpp":Ie+Ee};Re=await I(["clang++",...t,"-c","support.cpp"],r)}async function ze(e,t=W(e,S[0])){try{let{made:r,said:s}=await Te(t,["-c"]),i=K(s),{failure:a,doubt:o}=ke(t,i);return{wasm:a?void 0:await re(r),unit:t,failure:a,doubt:o,warnings:we(i)}}catch(r){let s=r instanceof x?K(r.message).filter(a=>a.isError):[];if(s.length){let a=Ae(t,s);return a?ze(e,a):{unit:t,failure:ye(t,s),warnings:[]}}if(!(E(r)||r instanceof WebAssembly.RuntimeError)&&!(r instanceof x))throw r;return{unit:t,failure:{fault:"unsupported",cause:"cpp.too-hard",message:`${r}`},warnings:[]}}}function Ot(e){return qe(async()=>{let t=new TextDecoder().decode(await Me(e,"-S","-gline-tables-only")),r={"main.s":Nt(t)};return re(await I(["clang++","-c","-Wa,--no-type-check","main.s"],r))})}function It(e){return qe(async()=>{let r=await Me(e,...["-S","-emit-llvm","-Xclang","-disable-llvm-passes"],"-fno-discard-value-names"),s={"main.ll":Oe(new TextDecoder().decode(r))};return re(await I([...te,"-c","main.ll"],s))})}async function qe(e){try{return await e()}catch(t){if(!(t instanceof x))throw t;console.warn(t.message);return}}function Nt(e){return`.functype at_line (i32) -> ()
${e.split(/^(?=\t\.section\t)/m).filter(s=>!s.startsWith("	.section	.debug_")).join("").replace(/^\t\.loc\t.*\n(?=\t\.functype)/gm,"").replace(/^\t\.loc\t.*?main\.cpp:([1-9]\d*).*/gm,`i32.const $1
call at_line`).replace(/^\tloop\b.*/gm,`$&
i32.const 0
call at_line`).replace(/^\t\.(?:loc|file)\t.*/gm,"")}`}async function Me(e,...t){return(await Te(e,t)).made}async function Te(e,t){let r={include:Z,"prelude.h":be(e),[w]:e.program},s=[...te,...t,"-include","prelude.h"];if(Q.test(y(e.program))&&s.push(kt),e.language==="c")return $([...s,"-std=gnu11","-xc",w],r);let i=await Rt(e);return s.push(`-std=gnu++${e.standard}`,"-Werror=return-mismatch","-include-pch","library.pch"),$([...s,w],{...r,"library.pch":i})}async function Rt(e){let t=[`-std=gnu++${e.standard}`,"-fpch-instantiate-templates","-xc++-header",he(e)],r=Ne.get(`${t}`)??await I([...te,...t],{include:Z});return Ne.set(`${t}`,r),r}function re(e){let t=[...Object.keys(j("",()=>new DataView(new ArrayBuffer(0)))),...Et];return I(At,{"main.o":e,"support.o":Re,"imports.txt":t.join(`
`)})}var Le={load:St,compile:ze,compileWithLines:Ot,compileForDepth:It};var qt=32,v=class{constructor(t){this.input=t;this.opened=new Set;this.written=0}opening(t){if(this.opened.add(t),this.input.endsAtOpening?.includes(t))throw new g}writing(t,r,s){this.written+=r,De(s?16:2,t+r),De(qt,this.written)}};function De(e,t){if(!(t<=e*1048576))throw new g({fault:"output-limit",cause:"output-limit",values:{limit:e}})}function H(e){return new TextDecoder("utf-8",{ignoreBOM:!0}).decode(e)}var k,Ue,Fe,X,Ce;async function Mt(e,t,r){k=await import(`${e.folder}index.js`),k.OpenFile.prototype.fd_write=Tt,Ue=await WebAssembly.compile(t),Fe=r}function Tt(e){let{file:t}=this,r=Number(this.file_pos),s=r+e.length;X.writing(r,e.length,t===Ce);let i=new Uint8Array(t.data.buffer);return s>i.length&&(i=new Uint8Array(2*s),i.set(t.data)),i.set(e,r),t.data=i.subarray(0,Math.max(s,t.data.length)),this.file_pos=BigInt(s),{ret:0,nwritten:e.length}}async function Lt(e){let t=f=>new k.File(new TextEncoder().encode(f)),r=[e.stdin,"",""].map(t);X=new v(e),Ce=r[2];let s=Object.entries(e.files).map(([f,b])=>[f,t(b)]),i=new k.PreopenDirectory(".",new Map(s)),a=i.path_open.bind(i);i.path_open=(f,b,...P)=>(X.opening(b.replace(/^\.\//,"")),a(f,b,...P));let o=[...r.map(f=>new k.OpenFile(f)),i],c=new k.WASI(["main"],[],o,{debug:!1}),_,m,p=0,n=performance.now(),l=()=>(performance.now()-n)/1e3,u={...j(Fe,()=>new DataView(c.inst.exports.memory.buffer)),__starts_as_zeros:()=>e.startsAsZeros,__cout_was_lost(){m="unsynced-closed"},__cout_overtook_printf(){m??="unsynced-mixed"},at_line(f){if(_=f||_,++p%1024===0&&l()>e.seconds)throw new g({fault:"timeout"})}},d;try{let f={env:u,wasi_snapshot_preview1:c.wasiImport},b=await WebAssembly.instantiate(Ue,f),P=c.start(b)&255;P&&(d={fault:"crash",cause:"status",values:{status:P}})}catch(f){d=Dt(f)}let R=f=>H(f.data),z={};for(let[f,b]of i.dir.contents)b instanceof k.File&&f.endsWith(".out")&&(z[f]=R(b));let[Ye,Ve]=r.slice(1).map(R);return d&&(d={...d,line:d.line??_}),{printed:Ye,errors:Ve.slice(-2e5),files:z,opened:[...X.opened],mixUp:m,seconds:l(),failure:d}}function Dt(e){if(e instanceof g)return e.failure;if(E(e))return{fault:"unsupported",cause:"too-deep"};if(e instanceof WebAssembly.RuntimeError)return{fault:"crash",message:e.message};if(e instanceof RangeError)return U;throw e}var We={load:Mt,run:Lt};var Ge=`"""Runs a learner's program inside Pyodide, as \`python main.py\` would.

\`interpreter.ts\` puts the interpreter's memory back before each run, so nothing here cleans up.
"""

import ast
import atexit
import functools
import gc
import importlib
import json
import os
import signal
import sys
import threading
import traceback
import types
from contextlib import suppress
from typing import Any, NoReturn

PROGRAM = "/program/main.py"
ENDING = "/judge/ending"  # writing to it ends the run
BROWSER_MODULES = ("js", "pyodide", "pyodide_js")

code: types.CodeType


def set_up() -> None:
    """Make up for what a browser lacks."""
    # There are no threads. Contest programs start one only to get a deep stack.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
    vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
    # Recursion through C uses the browser's small stack, so take lru_cache's Python version.
    sys.modules["_functools"] = None
    importlib.reload(functools)
    sys.modules.update(dict.fromkeys(BROWSER_MODULES))
    os.system = lambda command: 127 << 8  # as for "pause" on a Linux judge
    os._exit = exit_with
    signal.signal(signal.SIGALRM, time_is_up)
    sys.setrecursionlimit(1000)
    sys.dont_write_bytecode = True
    sys.argv = [PROGRAM]


def import_ahead() -> None:
    """Pyodide compiles a module at each import, which would cost every size that time again."""
    with suppress(Exception), open(PROGRAM, encoding="utf-8-sig") as file:
        for node in ast.walk(ast.parse(file.read())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                for name in sys.stdlib_module_names.intersection(names):
                    with suppress(Exception):
                        importlib.import_module(name)
    gc.freeze()  # so that collecting after a run looks only at the program's objects


def compile_program() -> None:
    global code
    with open(PROGRAM, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except Exception as error:
        end(fault="compile-error", line=getattr(error, "lineno", None), message=describe(error))


def run() -> NoReturn:
    text = {"encoding": "utf-8", "closefd": False}
    sys.stdin = sys.__stdin__ = open(0, **text)  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", **text)  # noqa: SIM115
    sys.stderr = sys.__stderr__ = open(2, "w", errors="backslashreplace", **text)  # noqa: SIM115
    if "random" in sys.modules:
        sys.modules["random"].seed()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PROGRAM
    status: object = 0
    try:
        exec(code, vars(main))
    except SystemExit as asked:
        status = asked.code
    except BaseException as error:
        crash(error, main)
    atexit._run_exitfuncs()
    flush()
    vars(main).clear()  # which closes, and so writes, the files that were left open
    gc.collect()
    flush()
    exit_with(status)


def crash(error: BaseException, main: types.ModuleType) -> NoReturn:
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        vars(main).clear()
    flush()
    end(
        fault="crash",
        line=last_line(traceback.walk_tb(error.__traceback__)),
        message=describe(error),
    )


def exit_with(status: object) -> NoReturn:
    if status in (None, 0):
        end()
    end(fault="crash", cause="status", values={"status": str(status)})


def time_is_up(_signal: int, frame: types.FrameType | None) -> NoReturn:
    flush()
    end(fault="timeout", line=last_line(reversed(list(traceback.walk_stack(frame)))))


def last_line(frames: Any) -> int | None:
    lines = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    return lines[-1] if lines else None


def describe(error: BaseException) -> str:
    """The usual traceback, without this file's frame."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, frames, limit=-8, chain=False)
    return "".join(lines).replace(PROGRAM, "main.py")


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        with suppress(Exception):
            stream.flush()


def end(**failure: object) -> NoReturn:
    os.write(os.open(ENDING, os.O_WRONLY | os.O_CREAT), json.dumps(failure or None).encode())
    raise AssertionError("the worker ends the run at that write")
`;var Ut=14,A="/program",D=["/judge/stdin","/judge/stdout","/judge/stderr"],Ft="/judge/ending",je=[A,"/tmp","/judge"],Ct=32,ne={stdin:"",files:{},seconds:1/0},h,Y,Be="",ie=1/0,L=new v(ne),ae;async function Wt(e){let t=await B(e);await WebAssembly.compile(t.get("pyodide.asm.wasm"));let{loadPyodide:r}=await import(`${e.folder}pyodide.js`),{default:s}=await import(`${e.folder}pyodide.asm.js`);h=await r({indexURL:e.folder,createPyodideModule:s,jsglobals:{}});let{FS:i}=h;i.mkdirTree("/judge"),i.mkdirTree(A);for(let a of D){let o=a.replace("judge","dev");i.unlink(o),i.symlink(a,o)}i.writeFile(`${h._api.sitePackages}/harness.py`,Ge),h.runPython("import harness; harness.set_up()"),$t(),Ht(),Xt(),Y=h._module.HEAPU8.slice(),ae={bytes:Y.length,files:oe("/")}}function Gt(e){Be=e;let{failure:t}=$e("import_ahead(); harness.compile_program()",ne);return t||(Y=h._module.HEAPU8.slice(0,h._module._sbrk(0))),t}function jt(e){let t=$e("run()",e),r=h._module.HEAPU8.length>ae.bytes+Ct*1048576;return{...t,isWorn:r||oe("/")!==ae.files}}function oe(e){let{FS:t}=h;return ce(e).map(s=>{let i=e+s,{mode:a,mtime:o}=t.lstat(i);return je.includes(i)||i==="/proc"?`${i} ${a}`:`${i} ${a} ${t.isDir(a)?oe(`${i}/`):Number(o)}`}).join(`
`)}function ce(e){return h.FS.readdir(e).filter(t=>t!=="."&&t!=="..")}function $e(e,t){let{_module:r,FS:s}=h;r.HEAPU8.set(Y),Bt(t),L=new v(t);let i=performance.now();ie=i+1e3*t.seconds;let a=r.stackSave(),o;try{r._PyRun_SimpleString(r.stringToNewUTF8(`harness.${e}`))}catch(d){if(d instanceof g)o=d.failure;else if(E(d))o={fault:"unsupported",cause:"too-deep"};else throw d}r.stackRestore(a);let c=(performance.now()-i)/1e3,_=[...L.opened].filter(d=>!/^<|\.py$/.test(d));L=new v(ne);let m=d=>H(s.readFile(d)),p=ce(A).filter(d=>d.endsWith(".out")&&s.isFile(s.stat(`${A}/${d}`).mode)),n=Object.fromEntries(p.map(d=>[d,m(`${A}/${d}`)])),[l,u]=D.slice(1).map(m);return{printed:l,errors:u.slice(-2e5),files:n,opened:_,seconds:c,failure:o}}function Bt({stdin:e,files:t}){let{FS:r}=h;for(let s of r.streams)s&&r.close(s);for(let s of je)He(s);r.chdir(A);for(let[s,i]of Object.entries({...t,"main.py":Be}))r.writeFile(s,i);r.writeFile(D[0],e);for(let[s,i]of D.entries())r.open(i,s?"w":"r")}function He(e){let{FS:t}=h;for(let r of ce(e)){let s=`${e}/${r}`;t.isDir(t.lstat(s).mode)?(He(s),t.rmdir(s)):t.unlink(s)}}function $t(){let{prototype:e}=WebAssembly.Memory,{grow:t}=e,r=h._module.HEAPU8.length+256*1048576;e.grow=function(s){if(this.buffer.byteLength+s*2**16>r)throw new RangeError("out of memory");return t.call(this,s)}}function Ht(){let{FS:e}=h,{open:t,write:r}=e;e.open=(s,...i)=>(s.startsWith(`${A}/`)&&L.opening(s.slice(s.lastIndexOf("/")+1)),t(s,...i)),e.write=(s,i,a,o,...c)=>{if(s.path===Ft){let _=new TextDecoder().decode(i.subarray(a,a+o));throw new g(JSON.parse(_)??void 0)}return L.writing(s.position,o,s.path===D[2]),r(s,i,a,o,...c)}}function Xt(){let e=0;h.setInterruptBuffer({get 0(){return++e%64||performance.now()<ie?0:(ie=1/0,Ut)},set 0(t){}})}var Xe={load:Wt,compile:Gt,run:jt};var Yt={interpreter:Xe,compiler:Le,machine:We};le(Yt[self.name]);})();
