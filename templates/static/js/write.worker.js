/* @generated from templates/scripts/ */
"use strict";(()=>{var G={fault:"memory-limit",cause:"memory",values:{limit:256}},h=class{constructor(e){this.failure=e}};var Tt=["unsigned","signed","float","boolean"],j=class{constructor(e,t){this.source=t;this.notes=new Map;this.lastLines=new Map;for(let[,r,n]of e.matchAll(/^!(\d+) = (.*)/gm))this.notes.set(Number(r),n);for(let[r,n]of this.notes){if(!n.includes("!DILocation("))continue;let i=this.number(r,"line")??0;for(let a=this.number(r,"scope");a!==void 0&&!((this.lastLines.get(a)??0)>=i);a=this.number(a,"scope"))this.lastLines.set(a,i)}}number(e,t){let r=new RegExp(`[( ]${t}: !?(\\d+)`).exec(this.note(e));return r?Number(r[1]):void 0}isOwn(e){return!this.note(e).includes("DIFlagArtificial")&&this.text(this.number(e,"file"),"filename").endsWith(this.source)}firstLineOf(e){let[,t]=this.note(e).match(/\d+/g)??[];return this.number(Number(t),"line")??0}declared(e){let t=this.note(e).includes("DIGlobalVariable"),r=this.number(e,"scope")??-1,n=/DISubprogram|DILexicalBlock/.test(this.note(r));return{name:this.text(e,"name"),shape:this.shapeOf(this.number(e,"type"),0),line:this.number(e,"line")??0,lastLine:n&&this.lastLines.get(r)||1/0,storage:t?"global":this.number(e,"arg")?"parameter":"local"}}shapeOf(e,t){let r=this.note(e),n=(this.number(e,"size")??0)/8,i=this.number(e,"baseType"),a=o=>this.shapeOf(o,t+1);if(!r||t>6)return{kind:"opaque",size:n};if(r.includes("DIBasicType")){let o=Tt.find(l=>r.includes(`DW_ATE_${l}`));return{kind:o&&n<=8?o:"opaque",size:n}}switch(/tag: DW_TAG_(\w+)/.exec(r)?.[1]){case"pointer_type":return{kind:"pointer",size:4,of:a(i)};case"reference_type":case"rvalue_reference_type":return{kind:"reference",size:4,of:a(i)};case"array_type":return this.list(e,"elements").reduceRight((o,l)=>{let d=this.number(l,"count"),m=this.note(l).includes("count: !");return{kind:"array",of:o,[m?"lengthIn":"length"]:d}},a(i));case"structure_type":case"class_type":return this.classShape(e,n,a);default:return this.shapeOf(i,t)}}classShape(e,t,r){let n=this.isOwn(e),i=n?"":this.text(e,"name").split("<")[0],a=l=>r(this.number(this.list(e,"templateParams")[l],"type"));if(i==="vector"){let l=a(0);return l.kind==="boolean"?{kind:"opaque",size:t}:{kind:"vector",size:t,of:l}}if(/^(?:unordered_)?map$/.test(i))return{kind:"map",size:t,key:a(0),of:a(1)};if(!n&&!["pair","array"].includes(i))return{kind:"opaque",size:t};let o=this.list(e,"elements").filter(l=>/DW_TAG_member(?!.*(?:Static|BitField))/.test(this.note(l))).map(l=>({suffix:i==="array"?"":`.${this.text(l,"name")}`,offset:(this.number(l,"offset")??0)/8,shape:r(this.number(l,"baseType"))}));return{kind:"struct",size:t,members:o}}note(e){return this.notes.get(e??-1)??""}text(e,t){return new RegExp(`[( ]${t}: "([^"]*)"`).exec(this.note(e))?.[1]??""}list(e,t){return(this.note(this.number(e,t)).match(/\d+/g)??[]).map(Number)}};var oe={watch_enter:"",watch_leave:"",watch_line:"i32",watch_variable:"i32, ptr",watch_set:"ptr",watch_end:"ptr",watch_store:"ptr, i32",watch_block:"ptr, i32, i32",watch_item:"ptr, ptr",watch_push:"ptr, i32, i32",watch_output:""},Rt=/^(define [^@]*@("[^"]*"|[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm,Mt=/^(@\S+) = [^"\n]*?\b(?:global|constant) (i\d+ )?.*!dbg !(\d+)/gm,zt=/^\s*#dbg_declare\(ptr (%[^,]+), !(\d+), !DIExpression\((DW_OP_deref)?\)/,Lt=/^\s*store (?:volatile )?(\S+) ([^,]+), ptr (.+), align /,qt=/^\s*(?:(%\S+) = )?(?:tail )?call [^@]*@([\w.$]+)\((.*)\)/,Dt=/^(?:malloc|calloc|_Zn[aw]m)$/,Pt=/^\s*(?:\S+ = )?call [^@]*@_ZN\w+D[12](?:B\w+)?Ev\(ptr [^,]* (%[\w.]+)\)/,Ct=/^_ZNSt3__\d(?:3map|13unordered_map)I\w+ixE/,Ut=/^_ZNSt3__\d6vectorI(NS0_I)?([stijlmxy])\w+(?:9push|12emplace)_back/,Wt={s:2,t:2,x:8,y:8},Ft=/^ptr [^,]*dereferenceable\(\d+\) ([%@][\w.]+|getelementptr [^)]*\)),/,$t=/^(?:v?f?printf|f?puts|f?putc|putchar|f?write|fflush|fclose)(?:_unlocked)?$/,Gt=/^_ZN(St3__\d)(?:13basic_ostreamIc\w+?EE(?:ls|3put|5write)|ls\w*basic_ostream)/,jt=/^(?!cont\d*:|handler\.)[^\s;]+:/,Bt=/^\s*(?:\S+ = (?:phi|alloca) |call void @llvm\.(?:lifetime|stackrestore))|!annotation/,Ht=/^[\s{};]*(?:\/\/.*)?$/,Vt=/^\s*(?:break|continue|goto|return)\b/;function Le(s,e,t){let r=new ae(s,e.split(`
`),t),n=s.replace(Rt,(o,l,d,m)=>[l,...r.through(l,d,m),"}"].join(`
`)),i=[...r.needed].filter(([o])=>!s.includes(`@${o}(`)),a=[...Object.entries(oe).map(([o,l])=>`declare void @${o}(${l})`),...i.map(([o,l])=>`declare ${l} @${o}(ptr)`)];return{ir:[Yt(n),...a].join(`
`),variables:r.variables}}var ae=class{constructor(e,t,r){this.source=t;this.variables=new Map;this.needed=new Map;this.globals=[];this.globalNumbers=new Set;this.results=0;this.info=new j(e,r);for(let[,n,i,a]of e.matchAll(Mt)){let o=this.info.number(Number(a),"var");i&&this.globalNumbers.add(n),o!==void 0&&this.info.isOwn(o)&&this.globals.push(...this.declare(o,n))}}*through(e,t,r){let n=this.info.isOwn(ze(e)),i=n||t.includes("ostream_iterator"),a=new Set(r.match(/%\S+(?= = alloca [^,]+, align)/g)),[,o,l]=/^((?:entry:\n)?(?:.* = alloca .*\n)*)([\s\S]*)/.exec(r)??[];yield o,n&&(yield"call void @watch_enter()"),/^(?:main|__main_argc_argv)$/.test(t)&&(yield*this.globals);let d=0;for(let m of l.split(`
`)){if(m.trimStart().startsWith("#dbg_")){let[,f,_,y]=zt.exec(m)??[];n&&f&&(yield*this.declare(Number(_),f,!!y));continue}jt.test(m)&&(d=0);let c=n?this.lineOf(m):0;c&&c!==d&&(yield`call void @watch_line(i32 ${c})`),d=c||d,n&&/^\s*ret /.test(m)&&(yield"call void @watch_leave()");let u=n&&Pt.exec(m)?.[1];u&&(yield`call void @watch_end(ptr ${u})`),yield m,yield*this.afterStore(m,a,n),i&&(yield*this.afterCall(m))}}declare(e,t,r=!1){let n=this.info.declared(e);return r&&(n.shape={kind:"reference",size:4,of:n.shape}),this.variables.set(e,n),n.name?[`call void @watch_variable(i32 ${e}, ptr ${t})`]:[]}lineOf(e){if(Bt.test(e)||/^\s*\]/.test(e))return 0;let t=this.info.number(ze(e),"line")??0,r=this.source[t-1]??"";if(!/^\s*br label /.test(e))return Ht.test(r)?0:t;let n=/!llvm\.loop !(\d+)/.exec(e)?.[1];return n?this.info.firstLineOf(Number(n)):Vt.test(r)?t:0}*afterStore(e,t,r){let[,n,i,a]=Lt.exec(e)??[];if(!(!a||e.includes("!annotation")||this.globalNumbers.has(a))){if(t.has(a))r&&(yield`call void @watch_set(ptr ${a})`);else if(/^i\d+$/.test(n)){let o=!r||!i.startsWith("%");yield`call void @watch_store(ptr ${a}, i32 ${Number(o)})`}}}*afterCall(e){let[,t,r="",n]=qt.exec(e)??[],i=Gt.exec(r)?.[1],a=Ft.exec(n)?.[1],[,o,l]=Ut.exec(r)??[];if(a&&Ct.test(r))yield`call void @watch_item(ptr ${t}, ptr ${a})`;else if(a&&l)yield`call void @watch_push(ptr ${a}, i32 ${Wt[l]??4}, i32 ${o?1:0})`;else if(Dt.test(r)){let[d,m="1"]=n.split(",").map(c=>c.split(" ").at(-1));yield`call void @watch_block(ptr ${t}, i32 ${d}, i32 ${m})`}else if(i&&t){let d=`_ZN${i}13basic_ostreamIcNS_11char_traitsIcEEE5flushEv`;this.needed.set(d,"ptr"),yield*[`${this.unused()} = call ptr @${d}(ptr ${t})`,"call void @watch_output()"]}else $t.test(r)&&(this.needed.set("fflush","i32"),yield*[`${this.unused()} = call i32 @fflush(ptr null)`,"call void @watch_output()"])}unused(){return`%watch.${this.results++}`}};function ze(s){let e=/!dbg !(\d+)/.exec(s);return e?Number(e[1]):void 0}function Yt(s){return s.replace(/^!.*\n/gm,"").replace(/^declare !dbg !\d+/gm,"declare").replace(/(?:,? ![\w.]+ !\d+)+( \{)?$/gm,"$1")}function B(s){postMessage(s)}function qe(s){let e=Promise.resolve();async function t(r,n){try{B({result:await s[r](...n)})}catch(i){let a=i instanceof Error?i:new Error(String(i));B({error:{name:a.name,message:a.message}})}}self.onmessage=({data:{name:r,given:n}})=>{e=e.then(()=>t(r,n))}}function R(s){return s instanceof Error&&/call stack|too much recursion/i.test(s.message)}var De=/(?<found>[\u3000-\u3002\u3010\u3011\u300a\u300b\u2018-\u201d\uff01-\uff5e])/,Pe=/(?<found>[\u2010-\u2015\u2212]+)/;function Ce(s,e){if(s.cause)return s;for(let[t,r,n=s.fault]of e){let i=r.exec(s.message??"");if(i)return{...s,fault:n,cause:t,values:{...i.groups}}}return s}var Ue=`// All of the C library, with what glibc has and this one lacks. It comes before a C++ program
// whatever that includes, and \`names.ts\` hides what g++ would not have brought in.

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
// declarators in the place of \`= {0}\`. They do as g++ does, which leaves the first row of
// \`int a[n][n] = {0}\` unset but for a[0][0].
#define __ZEROED(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), nullptr)
#define __ZEROED_ROWS(a) *__after_##a = (__builtin_memset(a, 0, sizeof a), \\
    __unset_row(!__builtin_constant_p(sizeof *a), *a + 1, sizeof *a - sizeof **a), nullptr)

inline void __unset_row(bool __varies, void *__rest, size_t __size)
    __attribute__((diagnose_if(__varies, "g++ leaves the first row unset", "warning"))) {
    if (__varies) __builtin_memset(__rest, -1, __size);
}
`;var We=`// Stands before libc++'s <__algorithm/comp.h>. There \`sort\` and \`unique\` compare items as constants.
// GCC's do not, so programs give them an \`operator<\` or an \`operator==\` that is not const.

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
`;var Fe=`// All of the C++ library that contests use, with what libstdc++ has and libc++ lacks. It is
// compiled once for all programs, and \`names.ts\` hides what g++ would not have brought in.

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
`;var $e={"climits limits.h memory:20 bits/stdc++.h":"CHAR_MAX CHAR_MIN INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_LONG_MAX LONG_LONG_MIN LONG_MAX LONG_MIN SHRT_MAX SHRT_MIN UCHAR_MAX UINT_MAX ULLONG_MAX ULONG_LONG_MAX ULONG_MAX USHRT_MAX","ctime time.h iostream ostream istream ios iomanip sstream fstream iterator memory chrono complex ranges:20 bits/stdc++.h":"CLOCKS_PER_SEC asctime clock clock_adjtime clock_getcpuclockid clock_getres clock_gettime clock_nanosleep clock_settime ctime daylight difftime dysize getdate getdate_err gmtime itimerspec localtime mktime nanosleep strftime strptime time timegm timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timespec_get timespec_getres timex timezone tzname tzset","cfloat float.h bits/stdc++.h":"DBL_MAX DBL_MIN FLT_MAX FLT_MIN","cstdio stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"EOF asprintf clearerr clearerr_unlocked cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t cookie_write_function_t ctermid cuserid dprintf fclose fcloseall fdopen feof ferror fflush fgetc fgetpos fgets fileno flockfile fmemopen fopen fopencookie fpos64_t fpos_t fprintf fputc fputs fread freopen fscanf fseek fseeko fsetpos ftell ftello ftrylockfile funlockfile fwrite getc getc_unlocked getchar getchar_unlocked getdelim getline getw obstack obstack_printf obstack_vprintf open_memstream pclose perror popen printf putc putc_unlocked putchar putchar_unlocked puts putw rename renameat renameat2 rewind scanf setbuf setbuffer setlinebuf setvbuf snprintf sprintf sscanf stderr stdin stdout tempnam tmpfile tmpnam ungetc vasprintf vdprintf vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf","cstdlib cmath stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"EXIT_FAILURE EXIT_SUCCESS RAND_MAX a64l abort abs aligned_alloc alloca arc4random arc4random_buf arc4random_uniform at_quick_exit atexit atof atoi atol atoll be16toh be32toh be64toh blkcnt64_t blkcnt_t blksize_t bsearch caddr_t canonicalize_file_name clearenv comparison_fn_t daddr_t dev_t div div_t drand48_data ecvt exit fcvt fd_mask fd_set fsblkcnt64_t fsblkcnt_t fsfilcnt64_t fsfilcnt_t fsid_t gcvt getenv getloadavg getpt getsubopt grantpt htobe16 htobe32 htole16 htole32 id_t initstate ino64_t ino_t key_t l64a labs ldiv ldiv_t le16toh le32toh le64toh llabs lldiv lldiv_t loff_t mblen mbstowcs mbtowc mkdtemp mkostemp mkostemps mkstemp mkstemps mktemp mode_t nlink_t on_exit pselect ptsname putenv qecvt qfcvt qgcvt qsort quad_t quick_exit rand random random_data realpath register_t rpmatch secure_getenv select setenv setstate srand srandom strfromd strfromf strfroml strtod strtof strtol strtold strtoll strtoq strtoul strtoull strtouq suseconds_t system u_char u_int u_int16_t u_int32_t u_int64_t u_int8_t u_long u_quad_t u_short uint ulong unlockpt unsetenv ushort","cstdio cwchar stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"FILE","cmath math.h random complex valarray bits/stdc++.h":"INFINITY M_E M_PI NAN acos acosf acosh acoshf acoshl acosl asin asinf asinh asinhf asinhl asinl atan atan2 atan2f atan2l atanf atanh atanhf atanhl atanl canonicalize canonicalizef canonicalizel cbrt cbrtf cbrtl ceil ceilf ceill copysign copysignf copysignl cos cosf cosh coshf coshl cosl daddl ddivl dfmal dmull double_t drem dremf dreml dsqrtl dsubl erf erfc erfcf erfcl erff erfl exp exp10 exp10f exp10l exp2 exp2f exp2l expf expl expm1 expm1f expm1l fabs fabsf fabsl fadd faddl fdim fdimf fdiml fdiv fdivl ffma ffmal finite finitef finitel float_t floor floorf floorl fma fmaf fmal fmax fmaxf fmaximum fmaximum_mag fmaximum_mag_num fmaximum_mag_numf fmaximum_mag_numl fmaximum_magf fmaximum_magl fmaximum_num fmaximum_numf fmaximum_numl fmaximumf fmaximuml fmaxl fmaxmag fmaxmagf fmaxmagl fmin fminf fminimum fminimum_mag fminimum_mag_num fminimum_mag_numf fminimum_mag_numl fminimum_magf fminimum_magl fminimum_num fminimum_numf fminimum_numl fminimumf fminimuml fminl fminmag fminmagf fminmagl fmod fmodf fmodl fmul fmull fpclassify frexp frexpf frexpl fromfp fromfpf fromfpl fromfpx fromfpxf fromfpxl fsqrt fsqrtl fsub fsubl gamma gammaf gammal getpayload getpayloadf getpayloadl hypot hypotf hypotl ilogb ilogbf ilogbl iscanonical iseqsig isfinite isgreater isgreaterequal isinf isinff isinfl isless islessequal islessgreater isnan isnanf isnanl isnormal issignaling issubnormal isunordered iszero j0 j0f j0l j1 j1f j1l jn jnf jnl ldexp ldexpf ldexpl lgamma lgammaf lgammal llogb llogbf llogbl llrint llrintf llrintl llround llroundf llroundl log log10 log10f log10l log1p log1pf log1pl log2 log2f log2l logb logbf logbl logf logl lrint lrintf lrintl lround lroundf lroundl math_errhandling modf modff modfl nan nanf nanl nearbyint nearbyintf nearbyintl nextafter nextafterf nextafterl nextdown nextdownf nextdownl nexttoward nexttowardf nexttowardl nextup nextupf nextupl pow powf powl remainder remainderf remainderl remquo remquof remquol rint rintf rintl round roundeven roundevenf roundevenl roundf roundl scalb scalbf scalbl scalbln scalblnf scalblnl scalbn scalbnf scalbnl setpayload setpayloadf setpayloadl setpayloadsig setpayloadsigf setpayloadsigl signbit signgam significand significandf significandl sin sincos sincosf sincosl sinf sinh sinhf sinhl sinl sqrt sqrtf sqrtl tan tanf tanh tanhf tanhl tanl tgamma tgammaf tgammal totalorder totalorderf totalorderl totalordermag totalordermagf totalordermagl trunc truncf truncl ufromfp ufromfpf ufromfpl ufromfpx ufromfpxf ufromfpxl y0 y0f y0l y1 y1f y1l yn ynf ynl","cstdint cinttypes stdint.h inttypes.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"INT16_MAX INT16_MIN INT32_MAX INT32_MIN INT64_MAX INT64_MIN INT8_MAX INT8_MIN SIZE_MAX UINT16_MAX UINT32_MAX UINT64_MAX UINT8_MAX int_fast16_t int_fast32_t int_fast64_t int_fast8_t int_least16_t int_least32_t int_least64_t int_least8_t intmax_t uint16_t uint32_t uint64_t uint8_t uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t uint_least8_t uintmax_t uintptr_t","cstddef cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdio.h time.h stdlib.h string.h math.h malloc.h memory.h unistd.h exception algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 ranges:20 span:20 bits/stdc++.h":"NULL","algorithm functional:17,20 valarray bits/stdc++.h":"__gcd adjacent_find all_of any_of binary_search copy_if copy_n count count_if equal_range find find_end find_first_of find_if find_if_not for_each generate generate_n includes inplace_merge is_partitioned is_sorted is_sorted_until max_element merge min_element minmax minmax_element next_permutation none_of nth_element partial_sort partial_sort_copy partition partition_copy partition_point prev_permutation random_shuffle remove_copy remove_copy_if remove_if replace replace_copy replace_copy_if replace_if reverse reverse_copy rotate rotate_copy search search_n set_difference set_intersection set_symmetric_difference set_union shuffle sort stable_partition stable_sort transform unique unique_copy upper_bound","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 ranges:20 span:20 bits/stdc++.h":"__lg back_insert_iterator back_inserter char_traits copy copy_backward equal fill fill_n front_insert_iterator front_inserter insert_iterator inserter is_permutation istreambuf_iterator iter_swap lexicographical_compare lower_bound make_move_iterator make_reverse_iterator max min mismatch move_backward move_iterator ostreambuf_iterator reverse_iterator swap_ranges","csignal unistd.h memory:20 bits/stdc++.h":"access acct alarm brk chdir chown chroot close close_range closefrom confstr copy_file_range crypt daemon dup dup2 dup3 eaccess endusershell environ euidaccess execl execle execlp execv execve execveat execvp execvpe faccessat fchdir fchown fchownat fdatasync fexecve fork fpathconf fsync ftruncate get_current_dir_name getcwd getdomainname getdtablesize getegid getentropy geteuid getgid getgroups gethostid gethostname getlogin getopt getpagesize getpass getpgid getpgrp getpid getppid getresgid getresuid getsid gettid getuid getusershell getwd group_member isatty lchown link linkat lockf lseek nice optarg opterr optind optopt pathconf pause pipe pipe2 pread profil pwrite read readlink readlinkat revoke rmdir sbrk setdomainname setegid seteuid setgid sethostid sethostname setlogin setpgid setpgrp setregid setresgid setresuid setreuid setsid setuid setusershell sleep socklen_t swab symlink symlinkat sync syncfs syscall sysconf tcgetpgrp tcsetpgrp truncate ttyname ttyslot ualarm unlink unlinkat usleep vfork vhangup write","numeric random bits/stdc++.h":"accumulate adjacent_difference inner_product iota partial_sum","cmath:17,20 math.h:17,20 type_traits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"add_const add_cv add_lvalue_reference add_pointer add_rvalue_reference add_volatile aligned_storage aligned_storage_t aligned_union aligned_union_t alignment_of common_type common_type_t conditional conditional_t decay decay_t declval enable_if enable_if_t extent false_type has_virtual_destructor integral_constant is_abstract is_arithmetic is_array is_assignable is_base_of is_class is_compound is_const is_constructible is_convertible is_copy_assignable is_copy_constructible is_default_constructible is_destructible is_empty is_enum is_final is_floating_point is_function is_fundamental is_integral is_literal_type is_lvalue_reference is_member_function_pointer is_member_object_pointer is_member_pointer is_move_assignable is_move_constructible is_null_pointer is_object is_pod is_pointer is_polymorphic is_reference is_rvalue_reference is_same is_scalar is_signed is_standard_layout is_swappable is_swappable_with is_trivial is_union is_unsigned is_void is_volatile make_signed make_signed_t make_unsigned make_unsigned_t rank reference_wrapper remove_all_extents remove_const remove_cv remove_extent remove_pointer remove_reference remove_volatile result_of result_of_t swap true_type underlying_type underlying_type_t void_t","cmath:17,20 math.h:17,20 exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"addressof forward move move_if_noexcept","bits/stdc++.h:20":"adjtime barrier binary_semaphore coroutine_handle coroutine_traits counting_semaphore futimes futimesat getitimer gettimeofday itimerval jthread latch lutimes noop_coroutine noop_coroutine_handle noop_coroutine_promise nostopstate nostopstate_t sem_clockwait sem_close sem_destroy sem_getvalue sem_init sem_open sem_post sem_t sem_timedwait sem_trywait sem_unlink sem_wait setitimer settimeofday source_location stop_callback stop_source stop_token suspend_always suspend_never timeradd timerclear timercmp timerisset timersub utimes","memory:20 bits/stdc++.h":"adopt_lock adopt_lock_t defer_lock defer_lock_t lock_guard mutex try_to_lock try_to_lock_t","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"advance distance next prev","memory bits/stdc++.h":"align allocate_shared atomic auto_ptr auto_ptr_ref bad_weak_ptr const_pointer_cast declare_no_pointers declare_reachable default_delete dynamic_pointer_cast enable_shared_from_this get_deleter get_pointer_safety kill_dependency make_shared make_unique memory_order owner_less pointer_safety raw_storage_iterator shared_ptr static_pointer_cast undeclare_no_pointers undeclare_reachable unique_ptr weak_ptr","cmath:20 math.h:20 exception:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"align_val_t hardware_constructive_interference_size hardware_destructive_interference_size launder","cmath:17,20 math.h:17,20 type_traits:17,20 exception:17,20 utility:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 tuple:17,20 bitset:17,20 numeric:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:17,20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit:17,20 numbers:20 bits/stdc++.h:17,20":"alignment_of_v bool_constant conjunction conjunction_v disjunction disjunction_v extent_v has_unique_object_representations has_unique_object_representations_v has_virtual_destructor_v invoke_result invoke_result_t is_aggregate is_invocable negation negation_v rank_v","memory:20 bits/stdc++.h:20":"allocate_shared_for_overwrite assume_aligned make_obj_using_allocator make_shared_for_overwrite make_unique_for_overwrite uninitialized_construct_using_allocator uses_allocator_construction_args","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map bitset iterator functional:17,20 memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"allocator allocator_traits","stack queue map unordered_set unordered_map tuple functional memory ranges:20 bits/stdc++.h":"allocator_arg allocator_arg_t","bits/stdc++.h:17,20":"any any_cast bad_any_cast chars_format from_chars from_chars_result make_any scoped_lock shared_mutex to_chars to_chars_result","map:17,20 unordered_set:17,20 unordered_map:17,20 tuple:17,20 functional:17,20 memory:17,20 ranges:20 bits/stdc++.h:17,20":"apply make_from_tuple","complex bits/stdc++.h":"arg complex complex_literals conj imag norm polar proj real","array functional:17,20 ranges:20 span:20 bits/stdc++.h":"array","ranges:20 span:20 bits/stdc++.h:20":"as_bytes as_writable_bytes dynamic_extent span","utility:17,20 bits/stdc++.h:17,20":"as_const","cassert assert.h bits/stdc++.h":"assert assert_perror","cmath:20 math.h:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"assignable_from common_reference_with common_with constructible_from convertible_to copy_constructible copyable default_initializable derived_from destructible equality_comparable equality_comparable_with equivalence_relation floating_point integral invocable movable move_constructible predicate ranges regular regular_invocable relation same_as semiregular signed_integral strict_weak_order swappable swappable_with totally_ordered totally_ordered_with unsigned_integral","cmath:17,20 math.h:17,20 random:17,20 complex:17,20 valarray:17,20 bits/stdc++.h:17,20":"assoc_laguerre assoc_laguerref assoc_laguerrel assoc_legendre assoc_legendref assoc_legendrel beta betaf betal comp_ellint_1 comp_ellint_1f comp_ellint_1l comp_ellint_2 comp_ellint_2f comp_ellint_2l comp_ellint_3 comp_ellint_3f comp_ellint_3l cyl_bessel_i cyl_bessel_if cyl_bessel_il cyl_bessel_j cyl_bessel_jf cyl_bessel_jl cyl_bessel_k cyl_bessel_kf cyl_bessel_kl cyl_neumann cyl_neumannf cyl_neumannl ellint_1 ellint_1f ellint_1l ellint_2 ellint_2f ellint_2l ellint_3 ellint_3f ellint_3l expint expintf expintl hermite hermitef hermitel laguerre laguerref laguerrel legendre legendref legendrel riemann_zeta riemann_zetaf riemann_zetal sph_bessel sph_besself sph_bessell sph_legendre sph_legendref sph_legendrel sph_neumann sph_neumannf sph_neumannl","bits/stdc++.h":"async basic_regex c16rtomb c32rtomb c8rtomb call_once cmatch codecvt_mode codecvt_utf16 codecvt_utf8 codecvt_utf8_utf16 condition_variable condition_variable_any consume_header cregex_iterator cregex_token_iterator csub_match cv_status feclearexcept fedisableexcept feenableexcept fegetenv fegetexcept fegetexceptflag fegetmode fegetround feholdexcept femode_t fenv_t feraiseexcept fesetenv fesetexcept fesetexceptflag fesetmode fesetround fetestexcept fetestexceptflag feupdateenv fexcept_t future future_category future_errc future_error future_status generate_header jmp_buf launch little_endian lock longjmp match_results mbrtoc16 mbrtoc32 mbrtoc8 notify_all_at_thread_exit once_flag packaged_task promise recursive_mutex recursive_timed_mutex regex regex_constants regex_error regex_iterator regex_match regex_replace regex_search regex_token_iterator regex_traits scoped_allocator_adaptor setjmp shared_future shared_lock shared_timed_mutex sigjmp_buf siglongjmp sigsetjmp smatch sregex_iterator sregex_token_iterator ssub_match sub_match this_thread thread timed_mutex try_lock type_index unique_lock wregex wsmatch wsregex_iterator wsregex_token_iterator wssub_match","chrono bits/stdc++.h":"atto centi chrono chrono_literals deca deci exa femto giga hecto kilo mega micro milli nano peta pico ratio ratio_add ratio_divide ratio_equal ratio_greater ratio_greater_equal ratio_less ratio_less_equal ratio_multiply ratio_not_equal ratio_subtract tera","cmath:20 math.h:20 exception algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array:20 bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"bad_alloc bad_array_new_length exception get_new_handler new_handler nothrow nothrow_t set_new_handler","exception iostream ostream istream ios iomanip sstream fstream iterator functional memory stdexcept chrono:20 complex optional:17,20 ranges:20 bits/stdc++.h":"bad_cast bad_typeid type_info","exception iostream ostream istream ios iomanip sstream fstream iterator memory stdexcept chrono:20 complex optional:17,20 ranges:20 bits/stdc++.h":"bad_exception current_exception exception_ptr get_terminate get_unexpected make_exception_ptr nested_exception rethrow_exception rethrow_if_nested set_terminate set_unexpected terminate terminate_handler throw_with_nested uncaught_exception uncaught_exceptions unexpected unexpected_handler","functional bits/stdc++.h":"bad_function_call bind function is_bind_expression is_placeholder mem_fn placeholders","optional:17,20 ranges:20 bits/stdc++.h:17,20":"bad_optional_access make_optional nullopt nullopt_t optional","variant:17,20 bits/stdc++.h:17,20":"bad_variant_access get_if holds_alternative monostate variant variant_alternative variant_alternative_t variant_npos variant_size variant_size_v visit","cstring string.h memory.h bits/stdc++.h":"basename bcmp bcopy bzero explicit_bzero ffs ffsl ffsll index memccpy memchr memcmp memcpy memfrob memmem memmove mempcpy memrchr memset rawmemchr rindex sigabbrev_np sigdescr_np stpcpy stpncpy strcasecmp strcasestr strcat strchr strchrnul strcmp strcoll strcpy strcspn strdup strdupa strerror strerrordesc_np strerrorname_np strfry strlen strncasecmp strncat strncmp strncpy strndup strndupa strnlen strpbrk strrchr strsep strsignal strspn strstr strtok strverscmp strxfrm","cmath:20 math.h:20 type_traits:20 exception:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bit:20 numbers:20 bits/stdc++.h:20":"basic_common_reference common_reference common_reference_t is_bounded_array is_constant_evaluated is_corresponding_member is_layout_compatible is_pointer_interconvertible_base_of is_pointer_interconvertible_with_class is_unbounded_array remove_cvref type_identity type_identity_t unwrap_ref_decay unwrap_ref_decay_t unwrap_reference unwrap_reference_t","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"basic_filebuf basic_fstream basic_ifstream basic_ios basic_iostream basic_istream basic_istringstream basic_ofstream basic_ostream basic_ostringstream basic_streambuf basic_string basic_stringbuf basic_stringstream filebuf fpos ios ios_base iostream istream ostream streambuf streamoff streampos streamsize string stringbuf u16streampos u16string u32streampos u32string wfilebuf wfstream wifstream wios wiostream wistream wistringstream wofstream wostream wostringstream wstreambuf wstreampos wstring wstringbuf wstringstream","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 iterator:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 string_view:20 ranges:20 bits/stdc++.h:20":"basic_osyncstream basic_syncbuf osyncstream syncbuf u8streampos u8string u8string_view wosyncstream wsyncbuf","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 bitset:17,20 iterator:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 string_view:17,20 ranges:20 bits/stdc++.h:17,20":"basic_string_view string_view string_view_literals u16string_view u32string_view wstring_view","utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"begin end initializer_list","random bits/stdc++.h":"bernoulli_distribution binomial_distribution cauchy_distribution chi_squared_distribution default_random_engine discard_block_engine discrete_distribution exponential_distribution extreme_value_distribution fisher_f_distribution gamma_distribution generate_canonical geometric_distribution independent_bits_engine knuth_b linear_congruential_engine lognormal_distribution mersenne_twister_engine minstd_rand minstd_rand0 mt19937 negative_binomial_distribution normal_distribution piecewise_constant_distribution piecewise_linear_distribution poisson_distribution random_device ranlux24 ranlux24_base ranlux48_base seed_seq shuffle_order_engine student_t_distribution subtract_with_carry_engine uniform_real_distribution weibull_distribution","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 numeric:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"bidirectional_iterator contiguous_iterator contiguous_iterator_tag default_sentinel default_sentinel_t disable_sized_sentinel_for forward_iterator identity incrementable incrementable_traits indirect_binary_predicate indirect_equivalence_relation indirect_result_t indirect_strict_weak_order indirect_unary_predicate indirectly_comparable indirectly_copyable indirectly_copyable_storable indirectly_movable indirectly_movable_storable indirectly_readable indirectly_readable_traits indirectly_regular_unary_invocable indirectly_swappable indirectly_unary_invocable indirectly_writable input_iterator input_or_output_iterator iter_common_reference_t iter_difference_t iter_reference_t iter_rvalue_reference_t iter_value_t mergeable output_iterator permutable projected random_access_iterator sentinel_for sized_sentinel_for sortable to_address unreachable_sentinel unreachable_sentinel_t weakly_incrementable","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"bidirectional_iterator_tag forward_iterator_tag input_iterator_tag iterator output_iterator_tag random_access_iterator_tag","string iostream ostream istream ios iomanip sstream fstream vector deque forward_list stack queue set map unordered_set unordered_map bitset numeric:17,20 iterator functional memory stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"binary_function binary_negate bind1st bind2nd binder1st binder2nd bit_and bit_not bit_or bit_xor const_mem_fun1_ref_t const_mem_fun1_t const_mem_fun_ref_t const_mem_fun_t divides equal_to greater greater_equal less less_equal logical_and logical_not logical_or mem_fun mem_fun1_ref_t mem_fun1_t mem_fun_ref mem_fun_ref_t mem_fun_t minus modulus multiplies negate not1 not2 not_equal_to plus pointer_to_binary_function pointer_to_unary_function ptr_fun unary_function unary_negate","functional:20 bits/stdc++.h:20":"bind_front","iomanip bits/stdc++.h":"bind_textdomain_codeset bindtextdomain dcgettext dcngettext dgettext dngettext get_money get_time gettext ngettext put_money put_time quoted resetiosflags setbase setfill setiosflags setprecision setw textdomain wbuffer_convert wstring_convert","numeric:20 memory:20 random:20 bit:20 bits/stdc++.h:20":"bit_cast bit_ceil bit_floor bit_width countl_one countl_zero countr_one countr_zero endian has_single_bit popcount rotl rotr","bitset bits/stdc++.h":"bitset","iostream ostream istream ios iomanip sstream fstream iterator memory:20 chrono:20 complex ranges:20 bits/stdc++.h":"boolalpha dec defaultfloat errc error_category error_code error_condition fixed generic_category hex hexfloat internal io_errc iostream_category is_error_code_enum is_error_condition_enum left make_error_code make_error_condition noboolalpha noshowbase noshowpoint noshowpos noskipws nounitbuf nouppercase oct right scientific showbase showpoint showpos skipws system_category system_error unitbuf uppercase","functional:17,20 bits/stdc++.h:17,20":"boyer_moore_horspool_searcher boyer_moore_searcher default_searcher invoke not_fn","cwchar string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"btowc fgetws fputws fwide mbrlen mbrtowc mbsinit mbsnrtowcs mbsrtowcs mbstate_t open_wmemstream wint_t","cstddef:17,20 cmath:17,20 math.h:17,20 utility:20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 bitset:17,20 numeric:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:17,20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 variant:17,20 ranges:20 span:20 bit:17,20 bits/stdc++.h:17,20":"byte","cstdlib cmath stdlib.h math.h malloc.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"calloc free malloc realloc reallocarray valloc","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex string_view:17,20 ranges:20 span:20 bits/stdc++.h":"cbegin cend crbegin crend rbegin rend","iostream bits/stdc++.h":"cerr cin clog cout","algorithm:17,20 functional:17,20 valarray:17,20 bits/stdc++.h:17,20":"clamp for_each_n sample","ctime cstdlib cmath time.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"clock_t clockid_t timer_t timeval","iostream ostream istream ios iomanip sstream fstream iterator memory chrono:20 complex ranges:20 bits/stdc++.h":"clone getcpu setns unshare","utility:20 bits/stdc++.h:20":"cmp_equal cmp_greater cmp_greater_equal cmp_less cmp_less_equal cmp_not_equal in_range","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"codecvt codecvt_base collate ctype ctype_base has_facet locale messages messages_base money_base money_get money_put moneypunct num_get num_put numpunct stod stof stoi stol stold stoll stoul stoull string_literals time_base time_get time_put to_string to_wstring use_facet","cmath:20 math.h:20 utility:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 tuple:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"common_comparison_category common_comparison_category_t compare_partial_order_fallback compare_strong_order_fallback compare_three_way compare_three_way_result compare_three_way_result_t compare_weak_order_fallback is_eq is_gt is_gteq is_lt is_lteq is_neq partial_order partial_ordering strong_order strong_ordering three_way_comparable three_way_comparable_with weak_order weak_ordering","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 ranges:20 span:20 bits/stdc++.h:20":"common_iterator counted_iterator lexicographical_compare_three_way move_sentinel","cmath:20 math.h:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"construct_at","string iostream ostream istream ios iomanip sstream fstream vector deque stack queue bitset iterator functional memory stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"cref ref","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 string_view:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"data empty size","cmath:17,20 math.h:17,20 limits numeric:20 chrono random complex:17,20 valarray:17,20 bits/stdc++.h":"denorm_absent denorm_indeterminate denorm_present float_denorm_style float_round_style round_indeterminate round_to_nearest round_toward_infinity round_toward_neg_infinity round_toward_zero","deque stack queue bits/stdc++.h":"deque","cmath:20 math.h:20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"destroy destroy_at destroy_n","cmath:20 math.h:20 exception:20 algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h:20":"destroying_delete destroying_delete_t","iostream ostream istream ios iomanip sstream fstream iterator memory:20 stdexcept chrono:20 complex ranges:20 bits/stdc++.h":"domain_error invalid_argument length_error logic_error out_of_range overflow_error range_error runtime_error underflow_error","clocale string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"duplocale freelocale lconv localeconv newlocale setlocale uselocale","iostream:20 ostream:20 istream:20 iomanip:20 sstream:20 fstream:20 memory:20 chrono:20 complex:20 bits/stdc++.h:20":"emit_on_flush flush_emit noemit_on_flush","iostream ostream istream iomanip sstream fstream memory:20 chrono:20 complex bits/stdc++.h":"endl ends flush","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 ranges:20 bits/stdc++.h:20":"erase","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 ranges:20 bits/stdc++.h:20":"erase_if","cerrno errno.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"errno error_t program_invocation_name program_invocation_short_name","utility bits/stdc++.h":"exchange rel_ops","numeric:17,20 random:17,20 bits/stdc++.h:17,20":"exclusive_scan gcd inclusive_scan lcm reduce transform_exclusive_scan transform_inclusive_scan transform_reduce","chrono:17,20 bits/stdc++.h:17,20":"filesystem ratio_equal_v ratio_greater_equal_v ratio_greater_v ratio_less_equal_v ratio_less_v ratio_not_equal_v","map unordered_set unordered_map tuple functional memory ranges:20 bits/stdc++.h":"forward_as_tuple ignore make_tuple tie tuple tuple_cat","forward_list bits/stdc++.h":"forward_list","csignal bits/stdc++.h":"fpregset_t greg_t gregset_t gsignal kill killpg mcontext_t psiginfo psignal raise sig_atomic_t sig_t sigaction sigaddset sigaltstack sigandset sigblock sigcontext sigdelset sigemptyset sigevent_t sigfillset siggetmask sighandler_t sighold sigignore siginfo_t siginterrupt sigisemptyset sigismember sigmask signal sigorset sigpause sigpending sigprocmask sigqueue sigrelse sigreturn sigset sigsetmask sigstack sigsuspend sigtimedwait sigval sigval_t sigwait sigwaitinfo ssignal stack_t sysv_signal tgkill ucontext_t","fstream bits/stdc++.h":"fstream ifstream ofstream","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"get","algorithm functional:17,20 memory valarray bits/stdc++.h":"get_temporary_buffer return_temporary_buffer","cstdlib cmath csignal stdlib.h math.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"gid_t uid_t useconds_t","valarray bits/stdc++.h":"gslice gslice_array indirect_array mask_array slice slice_array valarray","string iostream ostream istream ios iomanip sstream fstream vector queue unordered_set unordered_map bitset iterator functional memory stdexcept chrono:20 random complex string_view:17,20 optional:17,20 variant:17,20 ranges:20 bits/stdc++.h":"hash","cinttypes inttypes.h bits/stdc++.h":"imaxabs imaxdiv imaxdiv_t strtoimax strtoumax","cmath:17,20 math.h:17,20 utility:17,20 algorithm:17,20 string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 array:17,20 tuple:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:17,20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 valarray:17,20 string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"in_place in_place_index in_place_index_t in_place_t in_place_type in_place_type_t tuple_size_v","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bits/stdc++.h":"index_sequence index_sequence_for integer_sequence make_index_sequence make_integer_sequence tuple_element tuple_element_t tuple_size","cstdint cinttypes cstdlib cmath stdint.h inttypes.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 ranges:20 bits/stdc++.h":"int16_t int32_t int64_t int8_t","cstdint cinttypes csignal stdint.h inttypes.h unistd.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"intptr_t","algorithm queue functional:17,20 valarray bits/stdc++.h":"is_heap is_heap_until make_heap pop_heap push_heap sort_heap","cctype ctype.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"isalnum isalpha isascii isblank iscntrl isctype isdigit isgraph islower isprint ispunct isspace isupper isxdigit toascii tolower toupper","iterator ranges:20 bits/stdc++.h":"istream_iterator ostream_iterator","iomanip sstream chrono:20 complex bits/stdc++.h":"istringstream ostringstream stringstream","cmath math.h utility:20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit bits/stdc++.h":"iterator_traits","cmath:20 math.h:20 random:20 complex:20 valarray:20 bits/stdc++.h:20":"lerp","list bits/stdc++.h":"list","string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"literals","cctype ctime cstdlib cstring cmath cwchar clocale ctype.h time.h stdlib.h string.h math.h memory.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray string_view:17,20 ranges:20 bits/stdc++.h":"locale_t","cmath:17,20 math.h:17,20 utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset iterator functional memory stdexcept chrono:20 random complex valarray string_view:17,20 ranges:20 span:20 bits/stdc++.h":"make_pair pair piecewise_construct piecewise_construct_t","malloc.h":"mallinfo mallinfo2 malloc_info malloc_stats malloc_trim malloc_usable_size mallopt memalign pvalloc","map bits/stdc++.h":"map multimap","cstddef stddef.h malloc.h exception iostream ostream istream ios iomanip sstream fstream iterator memory stdexcept chrono:20 complex optional:17,20 ranges:20 span:20 bits/stdc++.h":"max_align_t offsetof","numeric:20 random:20 bits/stdc++.h:20":"midpoint","set bits/stdc++.h":"multiset set","cstddef climits cfloat cstdint cinttypes cctype cassert cerrno cstdarg cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdlib.h math.h malloc.h type_traits limits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"nullptr_t ptrdiff_t","algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 iterator:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 valarray:20 string_view:20 ranges:20 span:20 numbers:20 bits/stdc++.h:20":"numbers","cmath:17,20 math.h:17,20 limits algorithm:20 string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 bitset:20 numeric:20 iterator:20 memory:20 stdexcept:20 chrono random complex:17,20 valarray:17,20 string_view:20 ranges:20 span:20 bits/stdc++.h":"numeric_limits","cstdio cstdlib cmath csignal stdio.h stdlib.h math.h malloc.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"off_t ssize_t","ctime cstdlib cmath csignal time.h stdlib.h math.h unistd.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"pid_t","string:17,20 iostream:17,20 ostream:17,20 istream:17,20 ios:17,20 iomanip:17,20 sstream:17,20 fstream:17,20 vector:17,20 deque:17,20 list:17,20 forward_list:17,20 stack:17,20 queue:17,20 set:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 bitset:17,20 iterator:17,20 functional:17,20 memory:20 stdexcept:17,20 chrono:20 random:17,20 complex:17,20 ranges:20 bits/stdc++.h:17,20":"pmr","cmath:17,20 math.h:17,20 algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array bitset numeric:20 iterator functional:17,20 memory stdexcept chrono:20 random complex valarray string_view:17,20 optional:20 variant:20 ranges:20 span:20 bits/stdc++.h":"pointer_traits","queue bits/stdc++.h":"priority_queue queue","memory:17,20 bits/stdc++.h:17,20":"reinterpret_pointer_cast","cstdio stdio.h malloc.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"remove","algorithm:20 valarray:20 bits/stdc++.h:20":"shift_left shift_right","ctime csignal time.h iostream ostream istream ios iomanip sstream fstream iterator memory chrono complex ranges:20 bits/stdc++.h":"sigevent","cstdlib cmath csignal stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory:20 stdexcept chrono:20 random complex valarray ranges:20 bits/stdc++.h":"sigset_t","cstddef climits cfloat cstdint cinttypes cctype cassert cerrno cstdarg cstdio ctime cstdlib cstring cmath cwchar clocale csignal stddef.h stdio.h time.h stdlib.h string.h math.h malloc.h memory.h unistd.h type_traits limits exception utility algorithm string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map array tuple bitset numeric iterator functional memory stdexcept chrono random complex valarray string_view:17,20 optional:17,20 variant:17,20 ranges:20 span:20 bit numbers:20 bits/stdc++.h":"size_t","string:20 iostream:20 ostream:20 istream:20 ios:20 iomanip:20 sstream:20 fstream:20 vector:20 deque:20 list:20 forward_list:20 stack:20 queue:20 set:20 map:20 unordered_set:20 unordered_map:20 array:20 bitset:20 iterator:20 functional:20 memory:20 stdexcept:20 chrono:20 random:20 complex:20 string_view:20 ranges:20 span:20 bits/stdc++.h:20":"ssize","stack bits/stdc++.h":"stack","ctime cstdlib cmath csignal time.h stdlib.h math.h algorithm string iostream ostream istream ios iomanip sstream fstream bitset iterator functional:17,20 memory stdexcept chrono random complex valarray ranges:20 bits/stdc++.h":"time_t timespec","ctime cwchar time.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory stdexcept chrono random complex string_view:17,20 ranges:20 bits/stdc++.h":"tm","array:20 functional:20 ranges:20 span:20 bits/stdc++.h:20":"to_array","cstddef:17,20 ranges:20 span:20 bits/stdc++.h:17,20":"to_integer","iostream ostream istream ios iomanip sstream fstream memory:20 chrono:20 complex bits/stdc++.h":"towctrans towlower towupper","algorithm functional:17,20 random valarray bits/stdc++.h":"uniform_int_distribution","algorithm:20 functional:20 random:20 valarray:20 bits/stdc++.h:20":"uniform_random_bit_generator","vector deque stack queue functional:17,20 memory random bits/stdc++.h":"uninitialized_copy uninitialized_copy_n uninitialized_fill uninitialized_fill_n","vector:17,20 deque:17,20 stack:17,20 queue:17,20 functional:17,20 memory:17,20 random:17,20 bits/stdc++.h:17,20":"uninitialized_default_construct uninitialized_default_construct_n uninitialized_move uninitialized_move_n uninitialized_value_construct uninitialized_value_construct_n","unordered_map functional:17,20 bits/stdc++.h":"unordered_map unordered_multimap","unordered_set bits/stdc++.h":"unordered_multiset unordered_set","string iostream ostream istream ios iomanip sstream fstream vector deque list forward_list stack queue set map unordered_set unordered_map tuple bitset iterator functional memory stdexcept chrono:20 random complex string_view:17,20 ranges:20 bits/stdc++.h":"uses_allocator","stack:17,20 queue:17,20 map:17,20 unordered_set:17,20 unordered_map:17,20 tuple:17,20 functional:17,20 memory:17,20 ranges:20 bits/stdc++.h:17,20":"uses_allocator_v","cstdarg stdarg.h bits/stdc++.h":"va_arg va_copy va_end va_start","cstdarg cstdio stdarg.h stdio.h malloc.h string iostream ostream istream ios iomanip sstream fstream bitset iterator memory:20 stdexcept chrono:20 random complex ranges:20 bits/stdc++.h":"va_list","vector queue functional:17,20 random bits/stdc++.h":"vector","ranges:20 bits/stdc++.h:20":"views","iostream istream iomanip sstream fstream chrono:20 complex bits/stdc++.h":"ws"};var M=[14,17,20],Qt=new Map(Object.entries($e).flatMap(([s,e])=>{let t=s.split(" ").map(r=>r.split(":"));return e.split(" ").map(r=>[r,t])}));function b(s){let e=/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;return s.replace(e,t=>t.replace(/[^\n"]/g," "))}function H(s,e){let t=s.exec(e);return t?e.slice(0,t.index).split(`
`).length:void 0}function S(s){return[...s.replace(/\/\*[\s\S]*?\*\//g,"").matchAll(/^\s*#\s*include\s*[<"]([\w./+]+)[>"]/gm)].map(([,t])=>t)}function V(s,e){return(Qt.get(s)??[]).filter(([,r])=>r?.includes(`${e}`)??!0).map(([r])=>r)}function z(s,e,t){let r=V(s,t);return S(e).some(n=>r.includes(n))}function Ge(s,e){let t=b(s).replace(/^\s*#\s*include.*|(?:\.|->)\s*\w+/gm,""),r=S(s);return[...new Set(t.match(/\w+/g))].filter(n=>{let i=V(n,e);return i.length&&!r.some(a=>i.includes(a))})}var v="main.cpp",E="__own",le={"c-library.h":Ue,"library.h":Fe,__algorithm:{"comp.h":We},bits:{"stdc++.h":"#include <cassert>"},__assertion_handler:`#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`},er={complex:/\b(?:complex|real|imag|arg|norm|conj|polar|proj)\b/,valarray:/valarray|\bslice\b/,forward_list:/forward_list/,regex:/regex/,any:/\bstd::any\b|any_cast/,charconv:/_chars\b/,mutex:/mutex/,thread:/thread\b/,atomic:/atomic/},tr=/^(?:c(?!hrono|omplex|harconv)\w+|\w+\.h)$/;function Y(s,e){let t=s.language==="c"?[]:Ge(s.program,e);return{...s,standard:e,hidden:t}}function je({program:s,standard:e}){return`include/${e===14&&S(s).every(r=>tr.test(r))?"c-library.h":"library.h"}`}function Be(s){let{program:e,language:t,needsFiles:r,hidden:n,lacksMainsType:i}=s,a=r?[]:["#define ONLINE_JUDGE 1"],o=S(e);if(t==="c")return o.includes("stdlib.h")&&a.push("#include <sys/types.h>"),a.join(`
`);let l=o.includes("bits/stdc++.h")?b(e):"",d=Object.entries(er).filter(([,u])=>u.test(l)),m=[...o,...d.map(([u])=>u)];for(let u of m)a.push(`#if __has_include(<${u}>)
#include <${u}>
#endif`);for(let u of[...n,"gets"])a.push(`#undef ${u}`),/[a-z]/.test(u)&&a.push(`#define ${u} ${u}${E}`);return!/namespace\s+std|std\s*::\s*abs|\b(?:math|stdlib)\.h/.test(e)&&!n.includes("abs")&&(a.push(`template <class = void> int abs${E}(int x) { return abs(x); }`),a.push(`#define abs abs${E}`)),i&&a.push("#define main(...) int main(__VA_ARGS__)"),a.join(`
`)}var rr=/^(?=\S+ (?:fatal error|error|warning): )/m,sr=new RegExp(`^${v}:(\\d+):(\\d+):`,"m"),nr=/^\S*prelude\.h:.* note: .*\n(?: .*\n)*|^\d+ \w+ .*generated\.\n|^In file included from .*\n/gm;function ce(s){return s.replace(nr,"").replaceAll(E,"").split(rr).flatMap(t=>{let[,r,n]=/^\S+ (?:fatal )?(error|warning): (.*)/.exec(t)??[],[,i,a]=sr.exec(t)??[],o={line:Number(i)||void 0,column:Number(a)};return r?[{isError:r==="error",...o,text:n,message:t}]:[]})}function D(s,{line:e=1,column:t}){let r=s.split(`
`),n=new TextEncoder().encode(r[e-1]).subarray(0,t-1);return[...r.slice(0,e-1),new TextDecoder().decode(n)].join(`
`)}function L({text:s}){let e=/^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/,t=/^no (?:member|type) named '(\w+)' in (?:namespace 'std(?:::ranges)?'|the global namespace)/;return(e.exec(s)??t.exec(s))?.[1]}function X(s){if(!L(s))return/^no (?:member|type|template) named '(\w+)'/.exec(s.text)?.[1]}function de({text:s}){return/^(?:reference to|redefinition of) '(\w+)' (?:is ambiguous|as different)/.exec(s)?.[1]}var ir=[["odd-space",/error: .*(?:<U\+(?:200B|FEFF)>|Unicode character as whitespace)/],["dash",new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n[^"]*?${Pe.source}`)],["wide",new RegExp(`error: .*(?:U\\+|non-ASCII).*\\n.*?${De.source}`)],["cpp.signed-main",/error: 'main' must return 'int'[\s\S]*from macro 'int'/],["cpp.void-main",/error: 'main' must return 'int'/],["cpp.too-large",/error: (?:array is too large|initial memory too large)/],["cpp.semicolon",/error: expected ';'/],["brackets",/error: (?:expected '[)}\]]'|extraneous closing brace|function definition is not)/],["cpp.windows",/error: '(?<name>[Ww]indows\.h|conio\.h|stdafx\.h|pch\.h|io\.h)' file not found/],["cpp.gcc-only",/error: '(?<name>(?:ext|tr1|bits|sys)\/.*?)' file not found/,"unsupported"],["cpp.gcc-only",/error: .*'(?<name>_Find_\w+|__(?:gnu|builtin|detail)\w*|__float128)'/,"unsupported"],["cpp.gcc-may",/note: non-constexpr function '(?:sqrt|pow|log\d*|ceil|floor|round|strlen|abs)'/,"unsupported"],["cpp.gcc-may",/error: conflicting types[\s\S]*previous implicit declaration/,"unsupported"],["cpp.gcc-may",/call to object of type 'const (?!(?:std::)?(?:less|greater))[\s\S]*not marked const/,"unsupported"],["cpp.too-hard",/error: (?:.*only meant to be used on x86|invalid .* in asm)|depth of 128/,"unsupported"],["cpp.long",/conflicting types .*'u?int64_t'.*long'|conflicting types .*long'.*'u?int64_t'/,"unsupported"],["cpp.header",/error: '(?<name>.+?)' file not found/],["cpp.gets",/error: use of undeclared identifier 'gets'/],["cpp.std",/error: .* '(?<name>\w+)'; did you mean 'std::\k<name>'/],["cpp.undeclared",/error: (?:use of undeclared identifier|unknown type name) '(?<name>.+?)'/],["cpp.taken",/error: (?:reference to|redefinition of) '(?<name>\w+)' (?:is ambiguous|as diff)/],["cpp.twice",/error: redefinition of '(?<name>\w+)'/],["cpp.arrows",/error: invalid operands to binary expression \('(?:std::)?(?:i|o|basic_o)stream/],["no-system",/undefined symbol: (?:fork|pipe|popen|pthread_|socket|exec|\w*setjmp|longjmp|[gs]etrlimit)/,"unsupported"],["cpp.too-hard",/undefined symbol: _[_Z]/,"unsupported"],["cpp.no-body",/undefined symbol: (?<name>.+)/]],ar=[["cpp.i64",/warning: .*\[-Wformat.*\n.*%I64/],["cpp.ampersand",/warning: format specifies type '[\w ]+\*'.* argument has type '[\w ]+'/],["cpp.format",/warning: format specifies type '(?<wanted>.+?)'.* has (?:underlying )?type '(?<found>.+?)'/],["cpp.format",/warning: cannot pass non-.* of type '(?<found>.+?)'.* format string was '(?<wanted>.+?)'/],["cpp.format-count",/warning: (?:more '%' conversions than|data argument not used)/],["cpp.format-unknown",/warning: (?:invalid conversion|incomplete format) specifier/],["cpp.first-row",/warning: g\+\+ leaves the first row unset/],["cpp.no-return",/warning: non-void function does not return a value/],["cpp.uninitialised",/warning: variable '(?<name>\w+)' is (?:used )?uninitialized/]];function He(s,e){let t=e.filter(l=>!s.hidden.includes(X(l)??"")),[r]=t,n=r.line??or(s,r),i={fault:"compile-error",line:n,message:r.message},a=t.map(l=>l.message).join(""),o=r.text.startsWith("function definition")&&!/expected '\}'/.test(a);return s.language==="c"&&o?{fault:"unsupported",cause:"cpp.gcc-may",line:n,message:a}:{...Ce({...i,...lr(s,r)},ir),message:a}}function or({program:s},{text:e}){let[,t]=/undefined symbol: (\w+)/.exec(e)??[];return t?H(new RegExp(`\\b${t}\\b`),b(s)):void 0}function lr(s,e){let{program:t,language:r,standard:n}=s;if(e.text.startsWith("variable-sized object may not"))return r==="c"?{cause:"cpp.vla-in-c"}:{fault:"unsupported",cause:"cpp.vla"};let i=/\bconst\b[^;{]*=[^;]*\b(?:pow|sqrt|log2?|ceil)\s*\(/.test(t);if(e.text.startsWith("variable length array")&&r!=="c"&&i)return{fault:"unsupported",cause:"cpp.gcc-may"};let a=L(e)??de(e)??"",l=M.flatMap(m=>V(a,m)).find(m=>r!=="c"||/^\w+\.h$/.test(m));if(!l)return;let d=z(a,t,n);if(de(e))return d||r==="c"?void 0:{fault:"unsupported",cause:"cpp.taken-here",values:{name:a}};if(!d)return{cause:"cpp.missing-header",values:{name:a,header:l}};if(!(r==="c"||e.text.includes(`'std::${a}'`)))return/using\s+namespace\s+std|std\s*::\s*\w/.test(t)?{fault:"unsupported",cause:"cpp.gcc-only",values:{name:a}}:{cause:"cpp.std",values:{name:a}}}function Ve(s){let e=new Map;for(let[t,r]of ar)for(let{line:n,message:i}of s){let a=r.exec(i);!a||!n||e.has(n)||e.set(n,{line:n,cause:t,values:{...a.groups},message:i})}return[...e.values()].sort((t,r)=>t.line-r.line)}function K(s,e){let t=c=>e().getUint32(c,!0);function r(c){let u=new Uint8Array(e().buffer,c);return new TextDecoder().decode(u.subarray(0,u.indexOf(0)))}let n=c=>r(t(c))===v?t(c+4):void 0,i=c=>r(t(c+12)+4).replace(/^'(.*?)'.*/,"$1");function a(c,u,f){throw new h({fault:"crash",cause:c,values:f,line:u&&n(u)})}function o(c,u=12){let f=n(c),_=r(t(c+u)+4);if(_==="'long'"||f&&/'(?:unsigned )?long'/.test(_))throw new h({fault:"unsupported",cause:"cpp.long",line:f})}function l(c){let u=s.split(`
`)[(n(c)??0)-1]??"";return/[+-]/.test(String.fromCharCode(new TextEncoder().encode(u)[t(c+8)-1]))}function d(c,u){if(l(c))return;let _=e().getUint16(t(c+16)+2,!0)>>1>5?`${e().getBigInt64(u,!0)}`:u;a("cpp.index",c,{index:_,type:i(c)})}let m={__ubsan_handle_out_of_bounds:d,__ubsan_handle_implicit_conversion:c=>o(c,16),__ubsan_handle_float_cast_overflow:c=>o(c,16),__ubsan_handle_divrem_overflow:c=>a("division",c),__ubsan_handle_missing_return:c=>a("cpp.no-return",c),__ubsan_handle_vla_bound_not_positive:c=>a("cpp.length",c),__ubsan_handle_shift_out_of_bounds:c=>o(c),out_of_memory(){throw new h(G)},exception_thrown(c){throw new h({fault:"crash",message:`${r(c).replace(/^\D*\d+/,"")} was thrown`})}};for(let c of["add","sub","mul","negate"])m[`__ubsan_handle_${c}_overflow`]=u=>o(u);for(let c of["1","2","4","8","16","_n"]){let u=(f,_)=>f<4096?"cpp.pointer":_;m[`__asan_report_load${c}`]=f=>a(u(f,"cpp.read")),m[`__asan_report_store${c}`]=f=>a(u(f,"cpp.write"))}return m}var cr=["XMLHttpRequest","WebSocket","WebTransport","EventSource","Worker"];async function Z({folder:s,packed:e}){let t=Object.values(e).reduce((o,l)=>o+l),r=0,n=0;function i(o){r+=o,!(r/t<(n+1)/100)&&(n=Math.floor(100*r/t),B({progress:r/t}))}let a=new Map;await Promise.all(Object.entries(e).map(async([o,l])=>{a.set(o,await dr(`${s}${o}.bin`,l,i))}));for(let o of cr)Reflect.deleteProperty(self,o);return self.fetch=async o=>{let l=String(o).replace(s,""),d=a.get(l);if(!d)throw new TypeError("this page gives a program no network");return a.delete(l),new Response(d,{headers:{"Content-Type":"application/wasm"}})},a}async function dr(s,e,t){let r=await fetch(s);if(!r.ok||!r.body)throw new Error(`${r.status} ${s}`);let n=r.body.pipeThrough(new DecompressionStream("gzip")).getReader(),i=new Uint8Array(e),a=0;for(let o=await n.read();!o.done;o=await n.read())i.set(o.value,a),a+=o.value.length,t(o.value.length);return i}var N=class extends Error{},P;async function Xe(s){await Z(s),P=await import(`${s.folder}bundle.js`),await P.runLLVM(null,{},{fetchProgress(){}})}async function O(s,e){return(await me(s,e)).made}function me(s,e){return Ye(s,e).catch(t=>{if(!(t instanceof WebAssembly.RuntimeError))throw t;return Ye(s,e)})}async function Ye(s,e){let[t,r]=[new J,new J],n=s[0]==="wasm-ld"?P.runLLVM:P.runClang,i={stdout:t.add,stderr:r.add,decodeASCII:!1};try{await n([...s,"-o","-"],e,i)}catch(a){throw a instanceof P.Exit?new N(r.text):a}return{made:t.bytes,said:r.text}}var J=class{constructor(){this.room=new Uint8Array(0);this.length=0;this.add=e=>{if(!e)return;let t=this.length+e.length;if(t>this.room.length){let r=new Uint8Array(2*t);r.set(this.room),this.room=r}this.room.set(e,this.length),this.length=t}}get bytes(){return this.room.slice(0,this.length)}get text(){return new TextDecoder().decode(this.bytes)}};var fe=/^format specifies type (.+) but the argument has (?:underlying )?type (.+) \[/,mr=/#[ \t]*define\s+int\s+long\b(?=[\s\S]*#\s*include\s*<(?:[a-z_]+|bits.*)>)/,pe=new RegExp("(?<!\\blong\\s+)\\blong\\b(?!\\s+(?:long|double|(?:unsigned|int)\\s+long))|\\b\\d+u?lu?\\b","i");function Ke(s,e){let t=new _e(s,e);return{failure:ue("compile-error",s.language==="c"?ur(t):_r(t))??ue("unsupported",fr(t)),doubt:ue("unsupported",pr(t))}}function ur(s){let e=t=>s.warned(/\[-Wvla\]/,r=>r.line===t);return[["cpp.no-main",!s.has(/\bmain\b/)&&{}],["cpp.const-in-c",s.warned(/^variable length array folded/)],["cpp.vla-in-c",s.warned(/empty initializer/,({line:t})=>!!e(t))]]}function _r(s){let{unit:e,code:t}=s,r=!z("sort",e.program,e.standard),n=S(e.program).every(i=>/^(?:stdio|string)\.h$/.test(i));return[["cpp.no-main",!s.has(/\bmain\b/)&&{}],["cpp.early-define",s.has(mr)],["cpp.missing-header",r&&s.has(/\bm(?:ax|in)\s*\(\s*\{/),{name:"max({\u2026})",header:"algorithm"}],["cpp.missing-header",n&&s.has(/\bstd::\w*(?:print|scan)f/),{name:"std::printf",header:"cstdio"}],["cpp.array-parameter",s.warned(/\[-Wvla-cxx/,i=>hr(i,t))],["cpp.captured-array",s.warned(/\[-Wvla-cxx/,i=>gr(i,t))],["compile-error",s.warned(/^constant expression evaluates to .* cannot be narrowed/)]]}function fr(s){return[["cpp.void-main-in-c",s.has(/\bvoid\s+main\b/)],["cpp.order",s.warned(/\[-Wunsequenced/)],["cpp.order",s.has(/\w\s*\((?:[^;()]*,)?\s*(\w+)\(\)\s*,(?:[^;()]*,)?\s*\1\(\)/)],["cpp.unordered",s.goesThrough("unordered_map")],["cpp.format-width",s.warned(fe,e=>Ze(e)==="on Linux")],["cpp.pointer-size",s.has(/\b(?:int|char)\s*\*\s*\*[^;]*alloc\s*\([^;]*sizeof\s*\(\s*int\s*\)/)],["cpp.long",s.has(/int64_t/)&&s.has(/\bm(?:ax|in)\s*\([^;]*\dll\b/i)]]}function pr(s){return[["cpp.format-width",s.warned(fe,e=>Ze(e)==="here")],["cpp.unordered",s.goesThrough("unordered_set")],["cpp.long",s.warned(/conversion .* to .*'(?:unsigned )?long'|^overflow in .* 'long'/)],["cpp.long",s.has(pe)&&s.warned(/^shift count >=/)],["cpp.long",s.has(/\bU?LONG_M(?:AX|IN)\b|(?:sizeof\s*\(|numeric_limits\s*<)\s*long\s*[)>]/)]]}function ue(s,e){let[t,r,n]=e.find(([,i])=>i)??[];return r?{fault:s,cause:t,values:n,...r}:void 0}var _e=class{constructor(e,t){this.unit=e;this.warnings=t;this.code=b(e.program)}has(e){let t=H(e,this.code);return t?{line:t}:void 0}goesThrough(e){let r=`\\b(?:${[...this.code.matchAll(new RegExp(`${e}\\s*<[^;(){}]*>[\\s&]*(\\w+)`,"g"))].map(([,n])=>n).join("|")||"(?!)"})\\b`;return this.has(new RegExp(`for\\s*\\([^;]*:\\s*${r}\\s*\\)|${r}\\.begin\\b`))}warned(e,t=r=>!0){let r=this.warnings.find(n=>e.test(n.text)&&t(n));return r&&{line:r.line,message:r.message}}};function hr(s,e){let t=D(e,s),r=n=>t.split(n).length;return r("{")===r("}")&&r("(")>r(")")}function gr(s,e){let t=D(e,s),r=/(\w+)\s*\[[^\]]*\]\s*\[[^\]]*$/.exec(t)?.[1],n=new RegExp(`\\[&\\][^{;]*\\{(?:(?!\\}\\s*[;)])[^])*\\b${r}\\s*\\[`);return!!r&&n.test(e.slice(t.length))}function Ze({text:s}){let e=fe.exec(s)?.slice(1)??[],t=a=>a.test(e[0])!==a.test(e[1]);if(!e.every(a=>/\b(?:int|long|short|char|bool|size_t)\b/.test(a))||t(/\*/))return;let n=t(/long long/),i=e[0].includes("*")&&t(/long|size_t/);if(n!==i)return n?"here":"on Linux"}var br=128,C=s=>s.join(" ").split(" "),U=C(["clang++ -O1 -Iinclude -fno-finite-loops","-Wno-everything -Werror=unicode-whitespace","-Wformat -Wuninitialized -Wuser-defined-warnings -Wreturn-type -Wno-error=return-mismatch","-Wnon-pod-varargs -Wno-error=non-pod-varargs","-Wunsequenced -Wvla -Wvla-cxx-extension -Wgnu-folding-constant -Wc23-extensions","-Wshift-count-overflow -Winteger-overflow -Wconstant-conversion -Wliteral-conversion","-Wc++11-narrowing -Wno-error=c++11-narrowing","-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION","-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL","-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES","-fconstexpr-depth=128","-fignore-exceptions","-fsanitize=address,array-bounds,integer-divide-by-zero,return,vla-bound -fno-sanitize-merge","-ftrivial-auto-var-init=pattern -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST","-mllvm -asan-force-dynamic-shadow -fno-sanitize-address-globals-dead-stripping","-fsanitize-address-use-after-return=never -fno-sanitize-address-use-after-scope"]),yr=C(["-fsanitize=signed-integer-overflow,unsigned-integer-overflow,shift","-fsanitize=implicit-integer-truncation,float-cast-overflow"]),he=C(["-S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names"]),Je=C(["wasm-ld --strip-all --allow-undefined-file=imports.txt -L/usr/lib/wasm32-wasip1","/usr/lib/wasm32-wasip1/crt1-command.o support.o main.o -lc++ -lc++abi","-lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal","/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a","--wrap=malloc --wrap=calloc --wrap=realloc --wrap=free","--wrap=puts --wrap=vfprintf --wrap=vfscanf",`--stack-first -z stack-size=${br*1048576}`]);function Qe({program:s,language:e,standard:t}){let r=e==="c"?"-xc -std=gnu11":`-std=gnu++${t} -Werror=return-mismatch -include-pch library.pch`;return[...C([r,"-include prelude.h"]),...pe.test(b(s))?yr:[]]}var et=["-g","-gno-column-info","-gomit-unreferenced-methods","-gsimple-template-names"];var wr=[[20,/'auto' not allowed in function|<=>|'(?:concept|requires|consteval|constinit|char8_t)'/],[20,/named '(?:contains|starts_with|ends_with)'|cannot be defaulted|may be defaulted/],[17,/requires template arguments|too few template arguments|'auto' not allowed in template/],[17,/named '(?:try_emplace|insert_or_assign|extract|\w+_v)'|constexpr|constant expression/],[20,/no matching constructor for initialization of '\w+'|constexpr|constant expression/]];function tt(s,e){if(s.language==="c")return;let[t]=e,r=D(s.program,t),n=s.program.slice(r.length);if(/^main\s*\(/.test(n)&&t.text.startsWith("a type specifier is required"))return s.lacksMainsType?void 0:{...s,lacksMainsType:!0};if(t.text.startsWith("variable-sized object may not be initialized")){let i=kr(r,n);return i===s.program?void 0:{...s,program:i}}return vr(s,e)??xr(s,e)}function vr(s,e){let[t]=e,r=L(t),n=l=>!!r&&z(r,s.program,l),i=n(14)&&/^(?:unknown type name|no type named)(?!.*'std::)/.test(t.text),a=l=>n(l)&&!n(s.standard)||l===17&&i||wr.some(([d,m])=>d===l&&m.test(t.text)),o=M.find(l=>l>s.standard&&a(l));return o?Y(s,o):void 0}function xr(s,e){let t=e.map(L),r=e.map(X),n=s.hidden.filter(i=>t.includes(i)||!r.includes(i));return n.length<s.hidden.length?{...s,hidden:n}:void 0}function kr(s,e){let[t="",r]=/(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(b(s))??[],[n,i,a]=/^([^;={]*)=? *\{[{ ]*(0|false)?(?: *\})+/.exec(e)??[];if(!n||!r)return s+e;let o=a&&/\]\s*\[/.test(t+i)?"__ZEROED_ROWS":"__ZEROED";return`${s}${i}, ${o}(${r})${e.slice(n.length)}`}var rt=`// Linked into every program: where WebAssembly's C library differs from Linux's, this follows Linux.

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
    line[strcspn(line, "\\n")] = 0;
    return line;
}
}
`;var st=/^(define [^@]*(@[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm,Sr=/^ {2}(?:(%\S+) = )?(call [^@%]*?(\S+) (@[^(]+)\(.*)/,Er=`
declare ptr @enter_call(i32)
declare void @leave_call()
declare void @finish_call()
@is_inner_call = external global i8
@call_result = external global [16 x i8], align 16
`;function nt(s){let e=new Map;for(let[,,n,i]of s.matchAll(st))i.includes("@llvm.stacksave")||e.set(n,i.match(/@[^(\s]+(?=\()/g)??[]);let t=new Set([...e.keys()].filter(n=>Nr(n,e)));return s.replace(st,(n,i,a,o)=>t.has(a)?`${i.replace(/ #\d+ /," presplitcoroutine$&")}
${Or(o,t)}}`:n)+Er}function Nr(s,e){let t=new Set(e.get(s));for(let r of t)for(let n of e.get(r)??[])t.add(n);return t.has(s)}function Or(s,e){let t=[],r=new Map,n="entry",i="void";function a(){let d=`co.part${t.length}`;t.push(`%${d}.state = call i8 @llvm.coro.suspend(token none, i1 false)`),t.push(`switch i8 %${d}.state, label %co.out [i8 0, label %${d}]`,`${d}:`),r.set(n,d)}let[,o,l]=/^(entry:\n(?:.* = alloca .*\n)*)([\s\S]*)/.exec(s)??[];t.push(o,"%co.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)","%co.size = call i32 @llvm.coro.size.i32()","%co.memory = call ptr @enter_call(i32 %co.size)","%co.frame = call ptr @llvm.coro.begin(token %co.id, ptr %co.memory)"),a();for(let d of l.split(`
`)){n=/^(\S+):/.exec(d)?.[1]??n;let[,m,c,u,f]=Sr.exec(d)??[],[_,y,k]=/^ {2}ret (\S+) ?(.*)/.exec(d)??[];e.has(f)?(t.push("store i8 1, ptr @is_inner_call"),t.push(m?`%co.unready${t.length} = ${c}`:c),a(),m&&t.push(`${m} = load ${u}, ptr @call_result`)):_?(i=y,k&&t.push(`store ${y} ${k}, ptr @call_result`),t.push("call void @leave_call()","br label %co.out")):t.push(d)}return t.push("co.out:","call void @llvm.coro.end(ptr null, i1 false, token none)"),t.push("call void @finish_call()"),i==="void"?t.push(`ret void
`):t.push(`%co.result = load ${i}, ptr @call_result`,`ret ${i} %co.result
`),t.join(`
`).replace(/, %(\S+) \]/g,(d,m)=>`, %${r.get(m)??m} ]`)}var it=`// Linked into every program: the run-time half of AddressSanitizer, which Clang does not ship for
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
    if (size > HEAP_LIMIT) out_of_memory();  // a huge global array costs nothing until it is filled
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
`;var Tr=["at_line","__starts_as_zeros","__cout_was_lost","__cout_overtook_printf"],ot,at=new Map;async function Rr(s){await Xe(s);let e=["-O1","-fno-builtin",`-DHEAP_MEGABYTES=${256}`],t={"support.cpp":it+rt};ot=await O(["clang++",...e,"-c","support.cpp"],t)}async function lt(s,e=Y(s,M[0])){try{let{made:t,said:r}=await ct(e,["-c"]),n=ce(r),{failure:i,doubt:a}=Ke(e,n);return{wasm:i?void 0:await Q(t),unit:e,failure:i,doubt:a,warnings:Ve(n)}}catch(t){let r=t instanceof N?ce(t.message).filter(i=>i.isError):[];if(r.length){let i=tt(e,r);return i?lt(s,i):{unit:e,failure:He(e,r),warnings:[]}}if(!(R(t)||t instanceof WebAssembly.RuntimeError)&&!(t instanceof N))throw t;return{unit:e,failure:{fault:"unsupported",cause:"cpp.too-hard",message:`${t}`},warnings:[]}}}function Mr(s){return be(async()=>{let e=new TextDecoder().decode(await ye(s,"-S","-gline-tables-only")),t={"main.s":qr(e)};return Q(await O(["clang++","-c","-Wa,--no-type-check","main.s"],t))})}function zr(s){return be(async()=>{let e=await ye(s,...he),t={"main.ll":nt(new TextDecoder().decode(e))};return Q(await O([...U,"-c","main.ll"],t))})}function Lr(s){return be(async()=>{let e=[...he,...et,...s.language==="c"?["-fgnu89-inline"]:[]],t=new TextDecoder().decode(await ye(s,...e)),{ir:r,variables:n}=Le(t.replaceAll(`${E}"`,'"'),s.program,v);return{wasm:await Q(await O([...U,"-O0","-c","main.ll"],{"main.ll":r})),variables:n}})}async function be(s){try{return await s()}catch(e){if(!(e instanceof N))throw e;console.warn(e.message);return}}function qr(s){return`.functype at_line (i32) -> ()
${s.split(/^(?=\t\.section\t)/m).filter(r=>!r.startsWith("	.section	.debug_")).join("").replace(/^\t\.loc\t.*\n(?=\t\.functype)/gm,"").replace(/^\t\.loc\t.*?main\.cpp:([1-9]\d*).*/gm,`i32.const $1
call at_line`).replace(/^\tloop\b.*/gm,`$&
i32.const 0
call at_line`).replace(/^\t\.(?:loc|file)\t.*/gm,"")}`}async function ye(s,...e){return(await ct(s,e)).made}async function ct(s,e){let t={include:le,"prelude.h":Be(s),[v]:s.program};return s.language!=="c"&&(t["library.pch"]=await Dr(s)),me([...U,...e,...Qe(s),v],t)}async function Dr(s){let e=[`-std=gnu++${s.standard}`,"-fpch-instantiate-templates","-xc++-header",je(s)],t=at.get(`${e}`)??await O([...U,...e],{include:le});return at.set(`${e}`,t),t}function Q(s){let e=[...Object.keys(K("",()=>new DataView(new ArrayBuffer(0)))),...Tr,...Object.keys(oe)];return O(Je,{"main.o":s,"support.o":ot,"imports.txt":e.join(`
`)})}var dt={load:Rr,compile:lt,compileWithLines:Mr,compileForDepth:zr,compileForRecording:Lr};var Pr=[170,255],ee=class{constructor(e){this.current=e;this.blocks=new Map;this.addresses=new Map;this.maps=new Map}shown(e,t,r=""){let n=this.number(e,t);if(n!==void 0)return[{suffix:r,text:`${e.kind==="boolean"?!!n:n}`,at:t}];if(e.kind==="reference")return this.shown(e.of,this.word(t),r);if(e.kind==="struct")return e.members.flatMap(d=>this.shown(d.shape,t+d.offset,r+d.suffix));if(e.kind!=="vector"||!e.of.kind.endsWith("signed"))return[];let{start:i,length:a,size:o}=this.items(e,t),l=Array.from({length:Math.min(a,10)},(d,m)=>this.number(e.of,i+m*o));return[{suffix:r,text:`{${l.join(", ")}${a>10?", \u2026":""}}`,at:t}]}lastPushed(e,t,r){let n=this.word(e+4);if(!r)return[n-t];let i=this.word(n-12),a=(this.word(n-12+4)-i)/t;return Array.from({length:a>2e3?0:a},(o,l)=>i+l*t)}looksUnset(e,t){if(this.number(e,t)===void 0)return!1;let r=new Uint8Array(this.view.buffer,t,this.sizeOf(e));return Pr.some(n=>r.every(i=>i===n))}startsAboveZero(e){return![0,255].includes(this.view.getUint8(e))}find(e,t,r){switch(e.kind){case"signed":case"unsigned":return t!==r?void 0:{suffix:"",index:[],value:Number(this.number(e,t))};case"reference":return this.find(e.of,this.word(t),r);case"struct":for(let{suffix:n,offset:i,shape:a}of e.members){let o=this.find(a,t+i,r);if(o)return{...o,suffix:n+o.suffix}}return;case"array":case"pointer":case"vector":return this.findAmong(e,t,r);case"map":return this.findByKey(e,t,r);default:return}}findAmong(e,t,r){let{start:n,length:i,size:a}=this.items(e,t),o=i===1&&e.kind==="pointer"&&e.of.kind==="struct",l=e.kind==="array"&&!e.length&&!e.lengthIn,d=m=>{let c=this.find(e.of,n+m*a,r);return!c||o||l?c:{...c,suffix:`[${m}]${c.suffix}`,index:[m,...c.index]}};if(r>=n&&r<n+i*a)return d(Math.floor((r-n)/a));if(!(!we(e.of)||i>2e3))for(let m=0;m<i;m++){let c=d(m);if(c)return c}}findByKey({key:e,of:t},r,n){let i=t.kind==="map"?this.maps.get(n):n,a=i&&this.maps.get(i)===r&&this.find(t,i,n);if(!a)return;let o=Math.max(this.sizeOf(e),t.kind==="map"?4:this.sizeOf(t)),l=this.shown(e,i-o).map(({text:m})=>Number(m));if(!l.length)return;let d=l.length>1?`[{${l.join(", ")}}]`:`[${l}]`;return{...a,suffix:d+a.suffix,index:[...l,...a.index]}}items(e,t){let r=this.sizeOf(e.of);if(e.kind==="array")return{start:t,length:this.lengthOf(e),size:r};let n=this.word(t),i=e.kind==="vector"?this.word(t+4)-n:this.blocks.get(n);return{start:n,length:r&&i&&i>0?Math.floor(i/r):0,size:r}}sizeOf(e){return e.kind==="array"?this.lengthOf(e)*this.sizeOf(e.of):e.size}lengthOf({length:e,lengthIn:t}){let r=this.addresses.get(t??-1);return e??(r?this.word(r):1)}number({kind:e,...t},r){let{view:n}=this,i="size"in t?t.size:0;if(!(r+i>n.byteLength)){if(e==="float")return i===4?n.getFloat32(r,!0):n.getFloat64(r,!0);if(e==="unsigned"||e==="boolean")return n[i===8?"getBigUint64":`getUint${8*i}`](r,!0);if(e==="signed")return n[i===8?"getBigInt64":`getInt${8*i}`](r,!0)}}word(e){return e+4>this.view.byteLength?0:this.view.getUint32(e,!0)}get view(){return this.cached?.buffer.byteLength||(this.cached=this.current()),this.cached}};function we(s){return s.kind==="array"?we(s.of):s.kind==="struct"?s.members.some(e=>we(e.shape)):"of"in s}var Cr=4096;function mt(s,e){return e?e.replace(".",s==="this"?"":`${s}->`):`*${s}`}var re=class{constructor(e,t,r,n){this.watch=e;this.declared=t;this.answer=n;this.entries=[];this.frames=[{line:0,variables:new Map}];this.seen=new Map;this.storesByLine=new Map;this.decoder=new TextDecoder("utf-8",{ignoreBOM:!0});this.isResumed=!1;this.followsGap=!1;this.isEnding=!1;this.lines=0;this.counted=0;this.deeds=0;this.bytesPrinted=0;this.hooks={watch_enter:()=>{this.close(),this.frames.push({line:0,variables:new Map})},watch_leave:()=>{let e=!!this.entry;this.close();for(let t of this.frame.variables.values())t.isGone=!0;this.frames.pop(),e&&this.frame.line&&this.open(!0)},watch_line:e=>this.onLine(e),watch_variable:(e,t)=>this.onVariable(e,t),watch_set:e=>{for(let t of this.frame.variables.values())t.hasValue||=t.address===e},watch_end:e=>{for(let t of this.frame.variables.values())t.address===e&&(this.entry&&this.lookAt(t,this.entry.line),t.isGone=!0)},watch_store:(e,t)=>this.onStore(e,!!t),watch_block:(e,t,r)=>this.memory.blocks.set(e,t*r),watch_item:(e,t)=>this.memory.maps.set(e,t),watch_push:(e,t,r)=>{for(let n of this.memory.lastPushed(e,t,!!r))this.onStore(n,!0)},watch_output:()=>this.onOutput()};this.memory=new ee(r),this.leadUp=e.leadUp,this.deadline=performance.now()+1e3*e.seconds}log(){return!this.entry&&this.frame.line&&this.open(),this.isResumed=!1,this.close(),{entries:this.entries,counted:this.counted}}get frame(){return this.frames[this.frames.length-1]}onLine(e){let{entry:t,frame:r}=this;if(!this.notesNextLine())this.close(),this.followsGap=!0,r.line=e;else if(t?.line!==e||t.stores.length||t.printed){this.close();let n=r.line?void 0:this.frames[this.frames.length-2];r.line=e,n&&this.look(n.line),this.open()}}notesNextLine(){if(++this.lines<=2e4)return!0;this.lines%Cr===0&&performance.now()>this.deadline&&this.windUp();let{leadUp:e,deeds:t}=this;if(!e||t<e.from||t>=e.to)return!1;let r=++this.counted-e.skipped;if(r>5e3&&this.isEnding)throw new h({fault:"timeout"});return r>0&&r<=5e3}windUp(){this.isEnding||(this.isEnding=!0,this.counted=0,this.leadUp={from:0,to:1/0,skipped:0})}onVariable(e,t){let r=this.declared.get(e),{variables:n}=r.storage==="global"?this.frames[0]:this.frame,i=r.storage!=="local",a={...r,id:e,address:t,hasValue:i,values:[]},o=n.get(e);o&&(o.isGone=!0),n.set(e,a),this.memory.addresses.set(e,t),r.storage==="global"&&this.lookAt(a,r.line)}onStore(e,t){let n=(this.memory.startsAboveZero(e)?1:-1)*(2*this.frame.line+Number(t)),i=(this.storesByLine.get(n)??0)+1;this.storesByLine.set(n,i);let a=i<=this.watch.storesPerLine;if(!(!a&&!this.entry))for(let o of this.frames){let l=this.elementIn(o,e);if(!l)continue;let{name:d}=this.elementIn(this.frame,e)??l,{array:m,index:c,value:u}=l;this.note(a,f=>f.stores.push({array:m,name:d,index:c,value:u,isLiteral:t}));return}}elementIn({variables:e},t){for(let{id:r,name:n,shape:i,address:a}of e.values()){let o=this.memory.find(i,a,t);if(o?.index.length)return{...o,name:n==="this"?mt(n,o.suffix):n+o.suffix,array:r+o.suffix.replace(/\[.*?\]/g,"")}}}onOutput(){let e=this.answer()?.subarray(this.bytesPrinted);if(!e?.length)return;this.bytesPrinted+=e.length;let t=this.decoder.decode(e,{stream:!0});this.note(!0,r=>{r.printed+=t})}note(e,t){e&&++this.deeds>=1e5&&this.windUp(),t(this.entry??this.open())}open(e=!1){let{followsGap:t,frames:r,frame:n}=this;t&&this.look(0),this.followsGap=!1,this.isResumed=e;let i={values:[],stores:[],printed:"",deeds:0};return this.entry={line:n.line,depth:r.length,followsGap:t,...i},e&&(this.entry.values=this.visible().flatMap(({values:a})=>a)),this.entry}close(){let{entry:e}=this;if(!e)return;this.entry=void 0;let t=this.look(e.line);this.isResumed&&!e.stores.length&&!e.printed&&`${t}`==`${e.values}`||this.entries.push({...e,values:t,deeds:this.deeds})}look(e){return this.visible().flatMap(t=>this.lookAt(t,e))}lookAt(e,t){if(e.isGone)return e.values;let{name:r,shape:n,address:i}=e,{memory:a}=this;e.hasValue||=!a.looksUnset(n,i);let o=n.kind==="pointer",l=o?a.shown(n.of,a.word(i)):a.shown(n,i);return e.values=l.flatMap(({suffix:d,text:m,at:c})=>{let u=this.seen.get(c),f=u?.owner?.isGone?void 0:u;if(o&&!f&&r!=="this")return[];let _=e.hasValue?m:"?",y=f||o?f?.owner:e,k=f?.text===_?f:{text:_,line:t,owner:y};return this.seen.set(c,k),[[o?mt(r,d):r+d,_,k.line]]}),e.values}visible(){let{line:e,variables:t}=this.frame,r=[...this.frames[0].variables.values(),...t.values()].filter(n=>n.line<=e&&e<=n.lastLine&&!n.name.startsWith("__"));return[...new Map(r.map(n=>[n.name,n])).values()]}};var Wr=32,x=class{constructor(e){this.input=e;this.opened=new Set;this.written=0}opening(e){if(this.opened.add(e),this.input.endsAtOpening?.includes(e))throw new h}writing(e,t,r){this.written+=t,ut(r?16:2,e+t),ut(Wr,this.written)}};function ut(s,e){if(!(e<=s*1048576))throw new h({fault:"output-limit",cause:"output-limit",values:{limit:s}})}function se(s){return new TextDecoder("utf-8",{ignoreBOM:!0}).decode(s)}var I,ft,pt,ne,ht;async function Fr(s,e,t){I=await import(`${s.folder}index.js`),I.OpenFile.prototype.fd_write=$r,ft=await WebAssembly.compile(e),pt=t}function $r(s){let{file:e}=this,t=Number(this.file_pos),r=t+s.length;ne.writing(t,s.length,e===ht);let n=new Uint8Array(e.data.buffer);return r>n.length&&(n=new Uint8Array(2*r),n.set(e.data)),n.set(s,t),e.data=n.subarray(0,Math.max(r,e.data.length)),this.file_pos=BigInt(r),{ret:0,nwritten:s.length}}async function Gr(s,e=new Map){let t=p=>new I.File(new TextEncoder().encode(p)),r=[s.stdin,"",""].map(t);ne=new x(s),ht=r[2];let n=Object.entries(s.files).map(([p,w])=>[p,t(w)]),i=new I.PreopenDirectory(".",new Map(n)),a=i.path_open.bind(i);i.path_open=(p,w,...$)=>(ne.opening(w.replace(/^\.\//,"")),a(p,w,...$));let o=[...r.map(p=>new I.OpenFile(p)),i],l=new I.WASI(["main"],[],o,{debug:!1}),d,m,c=0,u=performance.now(),f=()=>(performance.now()-u)/1e3,_=()=>new DataView(l.inst.exports.memory.buffer),y=s.watch?.answerFile,k=()=>y?i.dir.contents.get(y):r[1],Te=s.watch&&new re(s.watch,e,_,()=>k()?.data),Nt={...K(pt,_),...Te?.hooks,__starts_as_zeros:()=>s.startsAsZeros,__cout_was_lost(){m="unsynced-closed"},__cout_overtook_printf(){m??="unsynced-mixed"},at_line(p){if(d=p||d,++c%1024===0&&f()>s.seconds)throw new h({fault:"timeout"})}},A;try{let p={env:Nt,wasi_snapshot_preview1:l.wasiImport},w=await WebAssembly.instantiate(ft,p),$=l.start(w)&255;$&&(A={fault:"crash",cause:"status",values:{status:$}})}catch(p){A=jr(p)}let Re=p=>se(p.data),Me={};for(let[p,w]of i.dir.contents)w instanceof I.File&&p.endsWith(".out")&&(Me[p]=Re(w));let[Ot,It]=r.slice(1).map(Re);return A&&(A={...A,line:A.line??d}),{printed:Ot,errors:It.slice(-2e5),files:Me,opened:[...ne.opened],mixUp:m,seconds:f(),failure:A,log:Te?.log()}}function jr(s){if(s instanceof h)return s.failure;if(R(s))return{fault:"unsupported",cause:"too-deep"};if(s instanceof WebAssembly.RuntimeError)return{fault:"crash",message:s.message};if(s instanceof RangeError)return G;throw s}var gt={load:Fr,run:Gr};var bt=`"""Sees each piece of a Python program's answer while the line that prints it still runs."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any


def watch_answer(name: str | None, on_text: Callable[[str], None]) -> None:
    """Take the buffers out of each way to the file \`name\`, or else to standard output."""
    real_open, real_write, real_print = builtins.open, os.write, builtins.print

    def is_answer(file: object) -> bool:
        return str(file) in ((name, f"./{name}") if name else ("1", "/dev/stdout"))

    class Answer(io.FileIO):
        def write(self, data: Any) -> int:
            on_text(bytes(data).decode(errors="replace"))
            return super().write(data)

    def open_(file: Any, mode: str = "r", *rest: Any, **how: Any) -> Any:
        if not is_answer(file) or "r" in mode:
            return real_open(file, mode, *rest, **how)
        raw = Answer(file, mode.replace("t", ""), closefd=file != 1)
        return raw if "b" in mode else io.TextIOWrapper(raw, "utf-8", write_through=True)

    def write(descriptor: int, data: Any) -> int:
        if is_answer(descriptor):
            on_text(bytes(data).decode(errors="replace"))
        return real_write(descriptor, data)

    def print_at_once(*values: object, file: Any = None, flush: bool = False, **how: Any) -> None:
        text, file = io.StringIO(), file or sys.stdout
        real_print(*values, file=text, **how)
        # The program may have wrapped the stream in a buffer of its own.
        flush = flush or isinstance(file, io.TextIOWrapper)
        real_print(text.getvalue(), end="", file=file, flush=flush)

    builtins.open = io.open = open_
    builtins.print = print_at_once
    os.write = write
`;var yt=`"""Runs a learner's Python program and notes what each line does. \`log.ts\` describes the log."""

import json
import os
import signal
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NoReturn

import harness
from answer import watch_answer
from stores import Arrays

LOG = "/judge/log"
SHOWN_ITEMS = 10
SHOWN_CHARACTERS = 60
SCALARS = frozenset({int, bool, float, str, type(None)})
BRACKETS = {list: "[]", tuple: "()", set: "{}", deque: "[]"}

Known = tuple[object, str | None, int]  # an unchanging value, its text, and the line that set it


class Recorder:
    def __init__(self, watch: dict[str, Any]) -> None:
        self.opening_left = watch["OPENING_LINES"]
        self.lead_up_lines = watch["LEAD_UP_LINES"]
        self.most_deeds = watch["MOST_DEEDS"]
        self.lead_up = watch.get("leadUp")
        self.arrays = Arrays(watch["storesPerLine"], self.store, lambda: self.entry is not None)
        self.entries: list[dict[str, Any]] = []
        self.deeds = self.counted = 0
        self.is_ending = self.follows_gap = False
        # The line that is running, if it is being noted.
        self.entry: dict[str, Any] | None = None
        self.frame: FrameType | None = None
        self.known: defaultdict[object, dict[str, Known]] = defaultdict(dict)  # by owner
        self.raising: FrameType | None = None

    def on_call(self, frame: FrameType, _event: str, _arg: object) -> Callable[..., Any] | None:
        if not is_shown(frame):
            return None
        if self.entry:
            # It is the calling line that gives the parameters their values.
            self.values_in(frame, self.entry["line"])
            self.close()
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _arg: object) -> Callable[..., Any]:
        if event == "line":
            self.on_line(frame)
        elif event == "exception":
            self.raising = frame
        elif event == "return":
            was_noted = self.entry is not None
            self.close()
            if frame is not self.raising:
                self.known.pop(frame, None)
                if was_noted and (caller := next(shown_frames(frame.f_back), None)):
                    self.open(caller, is_resumed=True)
        return self.on_event

    def on_line(self, frame: FrameType) -> None:
        if self.opening_left > 0:
            self.opening_left -= 1
        elif not self.counts_for_lead_up():
            if self.entry:
                self.close()
            self.follows_gap = True
            return
        entry = self.entry
        is_repeated = entry and self.frame is frame and entry["line"] == frame.f_lineno
        if not is_repeated or entry["stores"] or entry["printed"]:
            self.close()
            self.open(frame)

    def counts_for_lead_up(self) -> bool:
        lead_up = self.lead_up
        if not lead_up or not lead_up["from"] <= self.deeds < lead_up["to"]:
            sys.settrace(None)  # the program runs at its own speed until the lead-up
            return False
        self.counted += 1
        noted = self.counted - lead_up["skipped"]
        if noted > self.lead_up_lines and self.is_ending:
            harness.end(fault="timeout")
        return 0 < noted <= self.lead_up_lines

    def open(self, frame: FrameType, is_resumed: bool = False) -> None:
        if self.follows_gap:
            self.values_in(frame, 0)
        self.frame = frame
        self.entry = {
            "line": frame.f_lineno,
            "depth": sum(1 for _ in islice(shown_frames(frame), 50)),
            "stores": [],
            "printed": "",
            "followsGap": self.follows_gap,
            "before": is_resumed and self.values_in(frame, None),
        }
        self.follows_gap = False

    def close(self) -> None:
        entry, self.entry = self.entry, None
        if not entry:
            return
        entry.update(values=self.values_in(self.frame, entry["line"]), deeds=self.deeds)
        # The rest of a calling line is worth a second moment only if it does something.
        if entry.pop("before") != entry["values"] or entry["stores"] or entry["printed"]:
            self.entries.append(entry)

    def values_in(self, frame: FrameType, line: int | None) -> list[tuple[str, str, int]]:
        """What a frame can see. \`line\` made any changes. Without it, all is as last seen."""
        told = {}
        for owner, prefix, variables in scopes_of(frame):
            known = self.known[owner]
            for name, value in variables.items():
                held, text, changed_at = known.get(name, (self, None, 0))
                if held is not value and line is not None:
                    now = None if str(name).startswith("_") else shown(value)
                    text, changed_at = now, changed_at if now == text else line
                    known[name] = (self if type(value) in BRACKETS else value, text, changed_at)
                if text:
                    told[prefix, name] = (f"{prefix}{name}", text, changed_at)
        return list(told.values())

    def store(self, stores: list[Any], is_deed: bool) -> None:
        self.note("stores", stores, is_deed)

    def print(self, text: str) -> None:
        self.note("printed", text, is_deed=True)

    def note(self, part: str, addition: Any, is_deed: bool) -> None:
        self.deeds += is_deed
        if self.entry:
            self.entry[part] += addition
        elif frame := next(shown_frames(sys._getframe()), None):
            self.follows_gap = self.opening_left <= 0
            self.open(frame)
            self.entry[part] += addition
            self.close()
            self.follows_gap = self.opening_left <= 0
        if self.deeds >= self.most_deeds:
            self.wind_up()
        elif self.lead_up and self.deeds == self.lead_up["from"]:
            self.trace()

    def wind_up(self, *_signal: object) -> None:
        if not self.is_ending:
            self.is_ending = True
            self.counted = 0
            self.lead_up = {"from": 0, "to": sys.maxsize, "skipped": 0}
            self.trace()

    def trace(self) -> None:
        for frame in shown_frames(sys._getframe()):
            frame.f_trace = self.on_event
        sys.settrace(self.on_call)

    def save(self) -> None:
        sys.settrace(None)
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        self.close()
        self.note_crash()
        self.arrays.describe([entry["stores"] for entry in self.entries])
        log = json.dumps({"entries": self.entries, "counted": self.counted})
        os.write(os.open(LOG, os.O_WRONLY | os.O_CREAT), log.encode())

    def note_crash(self) -> None:
        """End on the line that raised, whether it was left out or others ran after it."""
        place, step = None, getattr(sys.exception(), "__traceback__", None)
        while step:
            place, step = step if is_shown(step.tb_frame) else place, step.tb_next
        if place and (self.follows_gap or self.entries[-1]["line"] != place.tb_lineno):
            self.open(place.tb_frame)
            self.entry["line"] = place.tb_lineno
            self.close()


def is_shown(frame: FrameType) -> bool:
    """A lambda or a generator expression counts as part of the line that uses it."""
    code = frame.f_code
    return code.co_filename == harness.PROGRAM and code.co_name not in ("<lambda>", "<genexpr>")


def shown_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        if is_shown(frame):
            yield frame
        frame = frame.f_back


def scopes_of(frame: FrameType) -> list[tuple[object, str, dict[str, Any]]]:
    """Variables by their owner, which other frames may share, and what comes before their names."""
    scopes = [("globals", "", frame.f_globals)]
    code = frame.f_code
    if code.co_name != "<module>":
        own = dict(frame.f_locals)
        shared = {
            name: own.pop(name) for name in code.co_freevars + code.co_cellvars if name in own
        }
        scopes += [("closures", "", shared), (frame, "", own)]
    objects = {
        id(value): (id(value), f"{name}.", vars(value))
        for _, _, variables in scopes
        for name, value in variables.items()
        if type(value).__module__ == "__main__" and type(value).__dictoffset__
    }
    return [*scopes, *objects.values()]


def shown(value: Any) -> str | None:
    """Plain values, and collections of them. Showing any other could run the program's code."""
    kind = type(value)
    if kind in BRACKETS:
        items = list(islice(value, SHOWN_ITEMS))
        if not SCALARS.issuperset(map(type, items)):
            return None
        rest = ["\u2026"] * (len(value) > SHOWN_ITEMS)
        return BRACKETS[kind][0] + ", ".join([*map(shown, items), *rest]) + BRACKETS[kind][1]
    if kind is str and len(value) > SHOWN_CHARACTERS:
        return f"{value[:SHOWN_CHARACTERS]!r}\u2026"
    if kind is int and value.bit_length() > 3 * SHOWN_CHARACTERS:
        return "\u2026"
    return repr(value) if kind in SCALARS else None


def run(watch: dict[str, Any]) -> NoReturn:
    recorder = Recorder(watch)
    harness.code = recorder.arrays.compile(harness.PROGRAM)
    harness.before_end.append(recorder.save)
    watch_answer(watch.get("answerFile"), lambda text: text and recorder.print(text))
    signal.signal(signal.SIGALRM, recorder.wind_up)
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for this file's own calls
    recorder.trace()
    harness.run()
`;var wt=`"""Sees each number that a Python program puts into a list or a dict.

\`sys.settrace\` cannot tell which element a line wrote, so \`a[r][c] = k\` is compiled as
\`__watched__(a, \u2026)[r][c] = k\`. What is evaluated, in which order, and each error stay the same.
"""

import ast
import builtins
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

Site = tuple[str, int, bool]  # the array as it is spelt, the line, and whether a literal is stored


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.is_literal = False

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.is_literal = is_literal(node.value)
        self.generic_visit(node)
        self.is_literal = False
        target = node.targets[0]
        is_named = isinstance(target, ast.Name | ast.Attribute)
        if is_named and isinstance(node.value, ast.ListComp | ast.DictComp | ast.List):
            is_computed = isinstance(node.value, ast.ListComp)
            node.value = call("__made__", node.value, target, not is_computed)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_list = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        return call("__made__", node, node, True) if is_list else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            self.watch(node, self.is_literal)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "append" and node.args:
            self.watch(node.func, is_literal(node.args[0]))
        return node

    def watch(self, node: ast.Subscript | ast.Attribute, literal: bool) -> None:
        is_in_row = isinstance(node.value, ast.Subscript)
        outer = node.value if is_in_row else node
        outer.value = call("__watched__", outer.value, outer.value, literal, is_in_row)


def is_literal(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def call(function: str, value: ast.expr, array: ast.expr, literal: bool, *rest: bool) -> ast.expr:
    site = (ast.unparse(array), array.lineno, literal)
    given = [value, *map(ast.Constant, (site, *rest))]
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), given, []), value)


class Watched:
    """Stands in for a list or a dict during one store."""

    def __init__(self, arrays: "Arrays", items: Any, site: Site, has_rows: bool, row: Any) -> None:
        self.arrays, self.items, self.site = arrays, items, site
        self.has_rows, self.row = has_rows, row

    def __getitem__(self, key: Any) -> Any:
        item = self.items[key]
        if not self.has_rows:
            return item
        return Watched(self.arrays, item, self.site, False, (self.items, key))

    def __setitem__(self, key: Any, value: Any) -> None:
        self.items[key] = value
        self.arrays.stored(self.site, self.row, self.items, key, value)

    def append(self, *values: Any, **how: Any) -> Any:
        result = self.items.append(*values, **how)
        if type(self.items) is list:
            self.arrays.stored(self.site, self.row, self.items, len(self.items) - 1, *values)
        return result


class Arrays:
    def __init__(
        self, quota: int, note: Callable[[list[Any], bool], None], is_noting: Callable[[], bool]
    ) -> None:
        self.quota, self.note, self.is_noting = quota, note, is_noting
        self.counts: Counter[tuple[int, bool]] = Counter()
        # By id, each with the line that first had it. Holding one keeps its id from reuse.
        self.holders: dict[int, tuple[int, Any]] = {}
        self.written: set[int] = set()

    def compile(self, path: str) -> CodeType:
        builtins.__watched__ = lambda items, site, rows: Watched(self, items, site, rows, None)
        builtins.__made__ = self.made
        with open(path, encoding="utf-8") as file:
            tree = Rewriter().visit(ast.parse(file.read()))
        return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)

    def made(self, value: Any, site: Site) -> Any:
        if type(value) in (list, dict) and len(value) <= self.quota:
            self.holders.setdefault(id(value), (site[1], value))
            if not site[2]:
                self.filled(site, None, value)
        return value

    def filled(self, site: Site, row: Any, items: list[Any]) -> None:
        """A list that comes ready-made was filled by the line that brings it."""
        if id(items) in self.written or len(items) > self.quota:
            return
        for key, value in enumerate(items):
            if type(value) is int and value > 0:
                self.stored(site, row, items, key, value)
            elif type(value) is list and not row and any(value):
                self.filled(site, (items, key), value)

    def stored(self, site: Site, row: Any, items: Any, key: Any, value: Any) -> None:
        if type(value) is list and not row:
            self.holders.setdefault(id(items), (site[1], items))
            return self.filled(site, (items, key), value)
        if row and type(value) is str and value.isdecimal() and len(value) < 10:
            value = int(value)
        if type(value) is not int or value.bit_length() > 50:
            return None
        self.counts[site[1], value > 0] += 1
        is_deed = self.counts[site[1], value > 0] <= self.quota
        if is_deed or self.is_noting():
            whole = row[0] if row else items
            self.holders.setdefault(id(whole), (site[1], whole))
            self.written.add(id(items))
            keys = [row[1], key] if row else [key]
            index = [*(place(*row) if row else []), *place(items, key)]
            self.note([(site, whole, items, keys, index, value)], is_deed)
        return None

    def describe(self, noted: Iterable[list[Any]]) -> None:
        """Turn each list of stores into the log's. Only now is it known which lists are rows."""
        rows = defaultdict(list)
        for line, whole in self.holders.values():
            for key, items in pairs(whole):
                if id(items) in self.written and type(key) is int:
                    made_at, _ = self.holders.get(id(items), (line, None))
                    rows[id(items)].append((min(line, made_at), whole, key))
        for stores in noted:
            stores[:] = [told for store in stores for told in described(*store, rows)]


def pairs(whole: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(whole, dict):
        return whole.items()
    return enumerate(whole) if type(whole) is list else ()


def place(items: Any, key: Any) -> list[Any]:
    if type(key) is tuple:
        return list(key)
    return [key + len(items) if type(key) is int and key < 0 and type(items) is list else key]


def described(
    site: Site, whole: Any, items: Any, keys: list[Any], index: list[Any], value: int, rows: Any
) -> list[dict[str, Any]]:
    if any(type(each) is not int for each in index):
        return []
    name, _, literal = site
    places = rows[id(items)]
    if whole is items and places:
        _, whole, row = places[0]
        index = [row, *index]
    store = {
        "array": str(id(whole)),
        "name": name + "".join(f"[{str(key).strip('()')}]" for key in keys),
        "index": index,
        "value": value,
        "isLiteral": literal,
        "isWrapped": any(type(key) is int and key < 0 <= min(index) for key in keys),
    }
    shared = [(line, row) for line, holder, row in places if holder is whole]
    echoes = [
        {**store, "index": [row, *index[1:]], "isEcho": True, "rowMadeAt": line}
        for line, row in shared
        if len(shared) > 1 and row != index[0]
    ]
    return [store, *echoes]
`;var vt=`"""Runs a learner's program inside Pyodide, as \`python main.py\` would.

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
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

PROGRAM = "/program/main.py"
ENDING = "/judge/ending"  # writing to it ends the run
BROWSER_MODULES = ("js", "pyodide", "pyodide_js")

code: types.CodeType
before_end: list[Callable[[], None]] = []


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
    sys.maxsize = 2**63 - 1  # programs take it for infinity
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
    if status is None or (isinstance(status, int) and status % 256 == 0):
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
    while before_end:
        before_end.pop()()
    os.write(os.open(ENDING, os.O_WRONLY | os.O_CREAT), json.dumps(failure or None).encode())
    raise AssertionError("the worker ends the run at that write")
`;var Xr=14,T="/program",F=["/judge/stdin","/judge/stdout","/judge/stderr"],Kr="/judge/ending",Zr="/judge/log",xt=[T,"/tmp","/judge"],Jr=32,Ne={stdin:"",files:{},seconds:1/0},g,ie,kt="",Ae=1/0,Se,W=new x(Ne),Ee;async function Qr(s){let e=await Z(s);await WebAssembly.compile(e.get("pyodide.asm.wasm"));let{loadPyodide:t}=await import(`${s.folder}pyodide.js`),{default:r}=await import(`${s.folder}pyodide.asm.js`);g=await t({indexURL:s.folder,createPyodideModule:r,jsglobals:{}});let{FS:n}=g;n.mkdirTree("/judge"),n.mkdirTree(T);for(let i of F){let a=i.replace("judge","dev");n.unlink(a),n.symlink(i,a)}for(let[i,a]of Object.entries({harness:vt,recorder:yt,stores:wt,answer:bt}))n.writeFile(`${g._api.sitePackages}/${i}.py`,a);g.runPython("import harness; harness.set_up(); import recorder"),ss(),ns(),is(),ie=g._module.HEAPU8.slice(),Ee={bytes:ie.length,files:Oe("/")}}function es(s){kt=s;let{failure:e}=At("harness.import_ahead(); harness.compile_program()",Ne);return e||(ie=g._module.HEAPU8.slice(0,g._module._sbrk(0))),e}function ts(s){let e={OPENING_LINES:2e4,LEAD_UP_LINES:5e3,MOST_DEEDS:1e5},t=s.watch&&JSON.stringify({...s.watch,...e}),r=At(t?`recorder.run(${t})`:"harness.run()",s),n=g._module.HEAPU8.length>Ee.bytes+Jr*1048576;return{...r,isWorn:n||Oe("/")!==Ee.files}}function Oe(s){let{FS:e}=g;return Ie(s).map(r=>{let n=s+r,{mode:i,mtime:a}=e.lstat(n);return xt.includes(n)||n==="/proc"?`${n} ${i}`:`${n} ${i} ${e.isDir(i)?Oe(`${n}/`):Number(a)}`}).join(`
`)}function Ie(s){return g.FS.readdir(s).filter(e=>e!=="."&&e!=="..")}function At(s,e){let{_module:t,FS:r}=g;t.HEAPU8.set(ie),rs(e),W=new x(e);let n=performance.now();Ae=n+1e3*(e.watch??e).seconds,Se=void 0;let i=t.stackSave(),a;try{t._PyRun_SimpleString(t.stringToNewUTF8(s))}catch(_){if(_ instanceof h)a=_.failure;else if(R(_))a={fault:"unsupported",cause:"too-deep"};else throw _}t.stackRestore(i);let o=(performance.now()-n)/1e3,l=[...W.opened].filter(_=>!/^<|\.py$/.test(_));W=new x(Ne);let d=_=>se(r.readFile(_)),m=Ie(T).filter(_=>_.endsWith(".out")&&r.isFile(r.stat(`${T}/${_}`).mode)),c=Object.fromEntries(m.map(_=>[_,d(`${T}/${_}`)])),[u,f]=F.slice(1).map(d);return{printed:u,errors:f.slice(-2e5),files:c,opened:l,seconds:o,failure:a,log:Se}}function rs({stdin:s,files:e}){let{FS:t}=g;for(let r of t.streams)r&&t.close(r);for(let r of xt)St(r);t.chdir(T);for(let[r,n]of Object.entries({...e,"main.py":kt}))t.writeFile(r,n);t.writeFile(F[0],s);for(let[r,n]of F.entries())t.open(n,r?"w":"r")}function St(s){let{FS:e}=g;for(let t of Ie(s)){let r=`${s}/${t}`;e.isDir(e.lstat(r).mode)?(St(r),e.rmdir(r)):e.unlink(r)}}function ss(){let{prototype:s}=WebAssembly.Memory,{grow:e}=s,t=g._module.HEAPU8.length+256*1048576;s.grow=function(r){if(this.buffer.byteLength+r*2**16>t)throw new RangeError("out of memory");return e.call(this,r)}}function ns(){let{FS:s}=g,{open:e,write:t}=s;s.open=(r,...n)=>(r.startsWith(`${T}/`)&&W.opening(r.slice(r.lastIndexOf("/")+1)),e(r,...n)),s.write=(r,n,i,a,...o)=>{let l=()=>JSON.parse(new TextDecoder().decode(n.subarray(i,i+a)));if(r.path===Kr)throw new h(l()??void 0);return r.path===Zr?(Se=l(),a):(W.writing(r.position,a,r.path===F[2]),t(r,n,i,a,...o))}}function is(){let s=0;g.setInterruptBuffer({get 0(){return++s%64||performance.now()<Ae?0:(Ae=1/0,Xr)},set 0(e){}})}var Et={load:Qr,compile:es,run:ts};var as={interpreter:Et,compiler:dt,machine:gt};qe(as[self.name]);})();
