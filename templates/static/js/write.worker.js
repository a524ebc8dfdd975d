/* @generated from templates/scripts/ */
"use strict";(()=>{var M={fault:"memory-limit",cause:"memory",values:{limit:256}},f=class{constructor(r){this.failure=r}};function P(e){postMessage(e)}function Y(e){let r=Promise.resolve();async function t(s,n){try{P({result:await e[s](...n)})}catch(o){let a=o instanceof Error?o:new Error(String(o));P({error:{name:a.name,message:a.message}})}}self.onmessage=({data:{name:s,given:n}})=>{r=r.then(()=>t(s,n))}}function v(e){return e instanceof Error&&/call stack|too much recursion/i.test(e.message)}var A="main.cpp",q="array-bounds,signed-integer-overflow,integer-divide-by-zero,shift,return,vla-bound,bool";function I(e,r){let t=l=>r().getUint32(l,!0);function s(l){let c=new Uint8Array(r().buffer,l);return new TextDecoder().decode(c.subarray(0,c.indexOf(0)))}let n=l=>s(t(l))===A?t(l+4):void 0,o=l=>s(t(l+12)+4).replace(/^'(.*?)'.*/,"$1");function a(l,c,u){throw new f({fault:"crash",cause:l,values:u,line:c&&n(c)})}function i(l){let c=o(l);throw c!=="long"&&a("cpp.overflow",l,{type:c}),new f({fault:"unsupported",cause:"cpp.long",line:n(l)})}function d(l){let c=e.split(`
`)[(n(l)??0)-1]??"";return/[+-]/.test(String.fromCharCode(new TextEncoder().encode(c)[t(l+8)-1]))}function m(l,c){if(d(l))return;let g=r().getUint16(t(l+16)+2,!0)>>1>5?`${r().getBigInt64(c,!0)}`:c;a("cpp.index",l,{index:g,type:o(l)})}let p={__ubsan_handle_out_of_bounds:m,__ubsan_handle_add_overflow_abort:i,__ubsan_handle_sub_overflow_abort:i,__ubsan_handle_mul_overflow_abort:i,__ubsan_handle_negate_overflow_abort:i,__ubsan_handle_shift_out_of_bounds_abort:i,__ubsan_handle_divrem_overflow_abort:l=>a("division",l),__ubsan_handle_missing_return:l=>a("cpp.no-return",l),__ubsan_handle_vla_bound_not_positive_abort:l=>a("cpp.length",l),__ubsan_handle_load_invalid_value_abort:l=>a("cpp.unset",l),out_of_memory(){throw new f(M)},exception_thrown(l){throw new f({fault:"crash",message:`${s(l).replace(/^\D*\d+/,"")} was thrown`})}};for(let l of["1","2","4","8","16","_n"]){let c=(u,g)=>u<4096?"cpp.pointer":g;p[`__asan_report_load${l}`]=u=>a(c(u,"cpp.read")),p[`__asan_report_store${l}`]=u=>a(c(u,"cpp.write"))}return p}var he=["XMLHttpRequest","WebSocket","WebTransport","EventSource","Worker"];async function z({folder:e,packed:r}){let t=Object.values(r).reduce((i,d)=>i+d),s=0,n=0;function o(i){s+=i,!(s/t<(n+1)/100)&&(n=Math.floor(100*s/t),P({progress:s/t}))}let a=new Map;await Promise.all(Object.entries(r).map(async([i,d])=>{a.set(i,await ge(`${e}${i}.bin`,d,o))}));for(let i of he)Reflect.deleteProperty(self,i);return self.fetch=async i=>{let d=String(i).replace(e,""),m=a.get(d);if(!m)throw new TypeError("this page gives a program no network");return a.delete(d),new Response(m,{headers:{"Content-Type":"application/wasm"}})},a}async function ge(e,r,t){let s=await fetch(e);if(!s.ok||!s.body)throw new Error(`${s.status} ${e}`);let n=s.body.pipeThrough(new DecompressionStream("gzip")).getReader(),o=new Uint8Array(r),a=0;for(let i=await n.read();!i.done;i=await n.read())o.set(i.value,a),a+=i.value.length,t(i.value.length);return o}var E=class extends Error{},k;async function V(e){await z(e),k=await import(`${e.folder}bundle.js`),await k.runLLVM(null,{},{fetchProgress(){}})}async function w(e,r){let t=[],s=[],n=i=>d=>i.push(d?.slice()??""),o=e[0]==="wasm-ld"?k.runLLVM:k.runClang,a={stdout:n(t),stderr:n(s),decodeASCII:!1};try{await o([...e,"-o","-"],r,a)}catch(i){throw i instanceof k.Exit?new E(await new Blob(s).text()):i}return new Uint8Array(await new Blob(t).arrayBuffer())}var X=`// Comes before every program. Contest programs are written for GCC, whose library has these.

namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) { return b ? __gcd(b, Number(a % b)) : a; }
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
`;var K=`// GCC's <bits/stdc++.h>, which Clang's library lacks. The parts that are slow to compile and rare
// in contests are added by gcc.ts when a program names them.

#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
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
`;var J={bits:{"stdc++.h":K},__assertion_handler:`#include <__verbose_abort>
    #define _LIBCPP_ASSERTION_HANDLER(message) _LIBCPP_VERBOSE_ABORT("%s", message)`},be=[[/<(?:cmath|math\.h)>/,"y0 y1 yn j0 j1 jn exp log pow round floor ceil"],[/<algorithm>/,"count sort reverse rotate unique merge"],[/<(?:vector|queue)>/,"vector"],[/<(?:deque|queue|stack)>/,"deque"],[/<(?:cstring|string\.h)>/,"index"],...["array","bitset","list","map","queue","set","stack"].map(e=>[new RegExp(`<${e}>`),e])],ve={regex:/regex/,any:/any_cast/,charconv:/_chars\b/,mutex:/mutex/},Ae=/\/\/.*|\/\*[\s\S]*?\*\//g,Ee=/^(?:\s*#\s*(?:include\s*<[\w./+]+>|pragma .*))*/,Q="<bits/stdc++.h>";function Z({program:e,hidden:r}){let s=[...(Ee.exec(e.replace(Ae,""))?.[0]??"").match(/<[\w./+]+>/g)??[]];for(let[n,o]of Object.entries(ve))e.includes(Q)&&o.test(e)&&s.push(`<${n}>`);return[X,...r.map(n=>`#define ${n} hidden_${n}`),...s.map(n=>`#if __has_include(${n})
#include ${n}
#endif`),...r.map(n=>`#undef ${n}`)].join(`
`)}function ee(e,r){let s=[...r.matchAll(/error: (?:reference to|redefinition of) '(\w+)'/g)].map(([,a])=>a).filter(a=>xe(a,e.program)),n=[...new Set([...e.hidden,...s])].sort();if(n.length>e.hidden.length)return{...e,hidden:n};let o=Re(e.program,r);return o===e.program?void 0:{...e,program:o}}function xe(e,r){let t=be.find(([,s])=>s.split(" ").includes(e))?.[0];return t!==void 0&&!t.test(r)&&!r.includes(Q)}function Re(e,r){let[,t,s,n]=/^main\.cpp:(\d+):(\d+): error: (.*)/m.exec(r)??[];if(!n)return e;let o=e.split(`
`),a=new TextEncoder().encode(o[+t-1]).subarray(0,+s-1),i=[...o.slice(0,+t-1),new TextDecoder().decode(a)].join(`
`),d=e.slice(i.length);if(n.startsWith("variable-sized object may not be initialized")){let p=/(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(i)?.[1],l=`, *zeroed_${p} = (__builtin_memset(${p}, 0, sizeof ${p}), nullptr)`;return i+d.replace(/^([^;={]*)=? *\{[{ ]*(?:0|false)?(?: *\})+/,`$1${l}`)}return/^main\s*\(/.test(d)&&!/\bint\s+$/.test(i)?`${i}int ${d}`:e}var te=/^(define [^@]*(@[^(]+)\(.*\{)\n([\s\S]*?)^\}/gm,Se=/^ {2}(?:(%\S+) = )?(call [^@%]*?(\S+) (@[^(]+)\(.*)/,ke=`
declare ptr @enter_call(i32)
declare void @leave_call()
declare void @finish_call()
@is_inner_call = external global i8
@call_result = external global [16 x i8], align 16
`;function re(e){let r=new Map;for(let[,,n,o]of e.matchAll(te))o.includes("@llvm.stacksave")||r.set(n,o.match(/@[^(\s]+(?=\()/g)??[]);let t=new Set([...r.keys()].filter(n=>Oe(n,r)));return e.replace(te,(n,o,a,i)=>t.has(a)?`${o.replace(/ #\d+ /," presplitcoroutine$&")}
${Te(i,t)}}`:n)+ke}function Oe(e,r){let t=new Set(r.get(e));for(let s of t)for(let n of r.get(s)??[])t.add(n);return t.has(e)}function Te(e,r){let t=[],s=new Map,n="entry",o="void";function a(){let m=`co.part${t.length}`;t.push(`%${m}.state = call i8 @llvm.coro.suspend(token none, i1 false)`),t.push(`switch i8 %${m}.state, label %co.out [i8 0, label %${m}]`,`${m}:`),s.set(n,m)}let[,i,d]=/^(entry:\n(?:.* = alloca .*\n)*)([\s\S]*)/.exec(e)??[];t.push(i,"%co.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)","%co.size = call i32 @llvm.coro.size.i32()","%co.memory = call ptr @enter_call(i32 %co.size)","%co.frame = call ptr @llvm.coro.begin(token %co.id, ptr %co.memory)"),a();for(let m of d.split(`
`)){n=/^(\S+):/.exec(m)?.[1]??n;let[,p,l,c,u]=Se.exec(m)??[],[g,T,N]=/^ {2}ret (\S+) ?(.*)/.exec(m)??[];r.has(u)?(t.push("store i8 1, ptr @is_inner_call"),t.push(p?`%co.unready${t.length} = ${l}`:l),a(),p&&t.push(`${p} = load ${c}, ptr @call_result`)):g?(o=T,N&&t.push(`store ${T} ${N}, ptr @call_result`),t.push("call void @leave_call()","br label %co.out")):t.push(m)}return t.push("co.out:","call void @llvm.coro.end(ptr null, i1 false, token none)"),t.push("call void @finish_call()"),o==="void"?t.push(`ret void
`):t.push(`%co.result = load ${o}, ptr @call_result`,`ret ${o} %co.result
`),t.join(`
`).replace(/, %(\S+) \]/g,(m,p)=>`, %${s.get(p)??p} ]`)}var se=`// Linked into every program: what WebAssembly's C library lacks, and the run-time half of
// AddressSanitizer, which Clang does not ship for this target. The compiler checks each access
// against a shadow byte for every 8 bytes of memory. This file keeps those bytes true, and
// \`checks.ts\` receives the reports.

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
    return memset(to, value, size);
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

void *__wrap_malloc(Address size) { return allocate(size, UNSET); }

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

// Programs write \`return !puts(\u2026)\`, which needs the count that Linux gives. Here it would be 0.
int __real_puts(const char *);
int __wrap_puts(const char *text) { return __real_puts(text) < 0 ? -1 : strlen(text) + 1; }

// As on a Linux judge, system("pause") fails and the program goes on.
int system(const char *) { return 127 << 8; }
}
`;var Me=128,D=[["clang++","-O1","-std=gnu++17","-DONLINE_JUDGE","-Iinclude","-fno-finite-loops"],["-Wno-everything","-Werror=unicode-whitespace","-Werror=return-mismatch"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE","-D_WASI_EMULATED_PROCESS_CLOCKS"],["-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION","-D_WASI_EMULATED_SIGNAL"],["-fconstexpr-depth=128"],["-fignore-exceptions"],[`-fsanitize=address,${q}`,"-ftrivial-auto-var-init=pattern"],["-fno-sanitize-recover=all","-fsanitize-recover=array-bounds","-fno-sanitize-merge"],["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],["-mllvm","-asan-force-dynamic-shadow","-fno-sanitize-address-globals-dead-stripping"],["-fsanitize-address-use-after-return=never","-fno-sanitize-address-use-after-scope"]].flat(),Pe=[["wasm-ld","--strip-all","--allow-undefined-file=imports.txt","-L/usr/lib/wasm32-wasip1"],["/usr/lib/wasm32-wasip1/crt1-command.o","support.o","main.o","-lc++","-lc++abi"],["-lc-printscan-long-double","-lc","-lwasi-emulated-process-clocks","-lwasi-emulated-signal"],["/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"],["--wrap=malloc","--wrap=calloc","--wrap=realloc","--wrap=free","--wrap=puts"],["--stack-first","-z",`stack-size=${Me*1048576}`]].flat(),ne,x=new Map,Ie=3;async function ze(e){await V(e);let r=["-O1","-fno-builtin",`-DHEAP_MEGABYTES=${256}`],t={"support.cpp":se};ne=await w(["clang++",...r,"-c","support.cpp"],t)}async function oe(e){try{return{wasm:await F(await G(e,"-c")),unit:e}}catch(r){if(v(r)||r instanceof WebAssembly.RuntimeError)return{failure:{fault:"unsupported",cause:"cpp.too-hard",message:`${r}`}};if(!(r instanceof E))throw r;let s=ee(e,r.message);return s?oe(s):{failure:{fault:"compile-error",line:Number(/^main\.cpp:(\d+):/m.exec(r.message)?.[1])||void 0,message:r.message}}}}function De(e){return ie(async()=>{let r=new TextDecoder().decode(await G(e,"-S","-gline-tables-only")),t={"main.s":Ge(r)};return F(await w(["clang++","-c","-Wa,--no-type-check","main.s"],t))})}function Ce(e){return ie(async()=>{let t=await G(e,...["-S","-emit-llvm","-Xclang","-disable-llvm-passes"],"-fno-discard-value-names"),s={"main.ll":re(new TextDecoder().decode(t))};return F(await w([...D,"-c","main.ll"],s))})}async function ie(e){try{return await e()}catch(r){if(!(r instanceof E))throw r;console.warn(r.message);return}}function Ge(e){return`.functype at_line (i32) -> ()
${e.split(/^(?=\t\.section\t)/m).filter(s=>!s.startsWith("	.section	.debug_")).join("").replace(/^\t\.loc\t.*\n(?=\t\.functype)/gm,"").replace(/^\t\.loc\t.*?main\.cpp:([1-9]\d*).*/gm,`i32.const $1
call at_line`).replace(/^\tloop\b.*/gm,`$&
i32.const 0
call at_line`).replace(/^\t\.(?:loc|file)\t.*/gm,"")}`}async function G(e,...r){if(e.language==="c"){let i=D.map(d=>d.replace("gnu++17","gnu17"));return w([...i,...r,"-xc",A],{[A]:e.program})}let t=Z(e),s={include:J,"preamble.h":t},n=[...D,"-fpch-instantiate-templates","-xc++-header","preamble.h"],o=x.get(t)??await w(n,s);x.delete(t),x.set(t,o),x.size>Ie&&x.delete([...x.keys()][0]);let a={...s,"preamble.pch":o,[A]:e.program};return w([...D,...r,"-include-pch","preamble.pch",A],a)}function F(e){let r=[...Object.keys(I("",()=>new DataView(new ArrayBuffer(0)))),"at_line"];return w(Pe,{"main.o":e,"support.o":ne,"imports.txt":r.join(`
`)})}var ae={load:ze,compile:oe,compileWithLines:De,compileForDepth:Ce};var y,le,ce;async function Fe(e,r,t){y=await import(`${e.folder}index.js`),y.OpenFile.prototype.fd_write=Ue,le=await WebAssembly.compile(r),ce=t}var de=new WeakMap;function Ue(e){let{file:r}=this,t=de.get(r)??2,s=Number(this.file_pos),n=s+e.length;if(n>t*1048576)throw new f({fault:"output-limit",cause:"output-limit",values:{limit:t}});let o=new Uint8Array(r.data.buffer);return n>o.length&&(o=new Uint8Array(2*n),o.set(r.data)),o.set(e,s),r.data=o.subarray(0,Math.max(n,r.data.length)),this.file_pos=BigInt(n),{ret:0,nwritten:e.length}}async function $e(e){let r=_=>new y.File(new TextEncoder().encode(_)),t=[e.stdin,"",""].map(r);de.set(t[2],16);let s=Object.entries(e.files).map(([_,b])=>[_,r(b)]),n=new y.PreopenDirectory(".",new Map(s)),o=[...t.map(_=>new y.OpenFile(_)),n],a=new y.WASI(["main"],[],o,{debug:!1}),i,d=0,m=performance.now(),p=()=>(performance.now()-m)/1e3,l={...I(ce,()=>new DataView(a.inst.exports.memory.buffer)),at_line(_){if(i=_||i,++d%1024===0&&p()>e.seconds)throw new f({fault:"timeout"})}},c;try{let _={env:l,wasi_snapshot_preview1:a.wasiImport},b=await WebAssembly.instantiate(le,_),H=a.start(b);H&&(c={fault:"crash",cause:"status",values:{status:H}})}catch(_){c=Be(_)}let u=_=>new TextDecoder().decode(_.data),g={};for(let[_,b]of n.dir.contents)b instanceof y.File&&(g[_]=u(b));let[T,N]=t.slice(1).map(u);return c&&(c={...c,line:c.line??i}),{printed:T,errors:N.slice(-2e5),files:g,seconds:p(),failure:c}}function Be(e){if(e instanceof f)return e.failure;if(v(e))return{fault:"unsupported",cause:"too-deep"};if(e instanceof WebAssembly.RuntimeError)return{fault:"crash",message:e.message};if(e instanceof RangeError)return M;throw e}var ue={load:Fe,run:$e};var me=`"""Runs a learner's program inside Pyodide, as \`python main.py\` would.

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
    with suppress(Exception), open(PROGRAM, encoding="utf-8") as file:
        for node in ast.walk(ast.parse(file.read())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                for name in sys.stdlib_module_names.intersection(names):
                    with suppress(Exception):
                        importlib.import_module(name)
    gc.freeze()  # so that collecting after a run looks only at the program's objects


def compile_program() -> None:
    global code
    with open(PROGRAM, encoding="utf-8") as file:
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
`;var We=14,S="/program",O=["/judge/stdin","/judge/stdout","/judge/stderr"],je="/judge/ending",He={stdin:"",files:{},seconds:1/0},h,j,pe="",L=1/0;async function Ye(e){let r=await z(e);await WebAssembly.compile(r.get("pyodide.asm.wasm"));let{loadPyodide:t}=await import(`${e.folder}pyodide.js`),{default:s}=await import(`${e.folder}pyodide.asm.js`);h=await t({indexURL:e.folder,createPyodideModule:s,jsglobals:{}});let{FS:n}=h;n.mkdirTree("/judge"),n.mkdirTree(S);for(let o of O){let a=o.replace("judge","dev");n.unlink(a),n.symlink(o,a)}n.writeFile(`${h._api.sitePackages}/harness.py`,me),h.runPython("import harness; harness.set_up()"),Ke(),Je(),Qe(),j=h._module.HEAPU8.slice()}function qe(e){pe=e;let{failure:r}=_e("import_ahead(); harness.compile_program()",He);return r||(j=h._module.HEAPU8.slice(0,h._module._sbrk(0))),r}function Ve(e){return _e("run()",e)}function _e(e,r){let{_module:t,FS:s}=h;t.HEAPU8.set(j),Xe(r);let n=performance.now();L=n+1e3*r.seconds;let o=t.stackSave(),a;try{t._PyRun_SimpleString(t.stringToNewUTF8(`harness.${e}`))}catch(u){if(u instanceof f)a=u.failure;else if(v(u))a={fault:"unsupported",cause:"too-deep"};else throw u}t.stackRestore(o);let i=(performance.now()-n)/1e3,d=u=>new TextDecoder().decode(s.readFile(u)),m=s.readdir(S).filter(u=>s.isFile(s.stat(`${S}/${u}`).mode)),p=Object.fromEntries(m.map(u=>[u,d(`${S}/${u}`)])),[l,c]=O.slice(1).map(d);return{printed:l,errors:c.slice(-2e5),files:p,seconds:i,failure:a}}function Xe({stdin:e,files:r}){let{FS:t}=h;for(let s of t.streams)s&&t.close(s);W(S),W("/tmp"),t.chdir(S);for(let[s,n]of Object.entries({...r,"main.py":pe}))t.writeFile(s,n);t.writeFile(O[0],e);for(let[s,n]of O.entries())t.open(n,s?"w":"r")}function W(e){let{FS:r}=h;for(let t of r.readdir(e).filter(s=>s!=="."&&s!=="..")){let s=`${e}/${t}`;r.isDir(r.lstat(s).mode)?(W(s),r.rmdir(s)):r.unlink(s)}}function Ke(){let{prototype:e}=WebAssembly.Memory,{grow:r}=e,t=h._module.HEAPU8.length+256*1048576;e.grow=function(s){if(this.buffer.byteLength+s*2**16>t)throw new RangeError("out of memory");return r.call(this,s)}}function Je(){let{FS:e}=h,{write:r}=e;e.write=(t,s,n,o,...a)=>{if(t.path===je){let d=new TextDecoder().decode(s.subarray(n,n+o));throw new f(JSON.parse(d)??void 0)}let i=t.path===O[2]?16:2;if(t.position+o>i*1048576)throw new f({fault:"output-limit",cause:"output-limit",values:{limit:i}});return r(t,s,n,o,...a)}}function Qe(){let e=0;h.setInterruptBuffer({get 0(){return++e%64||performance.now()<L?0:(L=1/0,We)},set 0(r){}})}var fe={load:Ye,compile:qe,run:Ve};var Ze={interpreter:fe,compiler:ae,machine:ue};Y(Ze[self.name]);})();
